//! What a step asks, and whether an answer is right.

use serde::Serialize;

use super::marking::{Grade, Graded};
use super::sections::{Field, Section, spaced};
use crate::engine::Result;
use crate::engine::text::real;
use crate::link::{Link, Mode};

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub text: String,
    /// A prediction is settled by the run, and any honest one counts.
    pub is_prediction: bool,
    /// With none, the answer is typed.
    pub choices: Vec<AnswerChoice>,
    /// The figure of the step's own run that is the answer, such as `dead ends`.
    pub measure: Option<String>,
    /// The typed answers that are right. With none, the teacher is left to read the answer.
    #[serde(skip)]
    pub(super) answers: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct AnswerChoice {
    pub text: String,
    #[serde(skip)]
    pub(super) is_right: bool,
    #[serde(skip)]
    pub(super) because: String,
}

impl Question {
    pub(super) fn read(step: &Section, link: &Link) -> Result<Option<Self>> {
        let is_answer = |it: &&Field| ["right", "wrong", "answer", "measure"].contains(&it.key);
        let answers: Vec<&Field> = step.fields.iter().filter(is_answer).collect();
        let choices = choices(step)?;
        let asked = match (step.field("ask"), step.field("predict"), answers.first()) {
            (None, None, None) => return Ok(None),
            (None, None, Some(answer)) => return Err(answer.lacks("ask")),
            (Some(_), Some(it), _) => return Err(it.fault("a step has \"ask:\" or \"predict:\"")),
            (Some(asked), ..) | (_, Some(asked), _) => asked,
        };
        let (is_prediction, measure) = (asked.key == "predict", step.field("measure"));
        let why = if answers.len() > choices.len().max(1) {
            "a question takes choices, or \"answer:\", or \"measure:\""
        } else if choices.len() == 1 {
            "a question needs two choices or more"
        } else if !choices.is_empty() && !choices.iter().any(|it| it.is_right) {
            "none of its choices is \"right:\""
        } else if is_prediction && link.mode.is_challenge() {
            "a challenge has no run to settle a prediction"
        } else if measure.is_some() && !matches!(link.mode, Mode::Play) {
            "\"measure:\" needs the link of one solver's run"
        } else {
            let typed = step.field("answer").into_iter().flat_map(|it| it.words.split('|'));
            return Ok(Some(Self {
                text: asked.text()?,
                is_prediction,
                choices,
                measure: measure.map(|it| it.words.to_lowercase()),
                answers: typed.map(|it| it.trim().into()).collect(),
            }));
        };
        Err(asked.fault(why))
    }

    /// The answer to a choice is its text. `measured` is the run's figure, where one is asked for.
    pub fn mark(&self, answer: &str, measured: &str) -> Graded {
        let graded = |is_right, why: &str| {
            Graded::new(if is_right { Grade::Right } else { Grade::Wrong }, why)
        };
        if answer.trim().is_empty() {
            return Graded::new(Grade::Missing, "");
        }
        if !self.choices.is_empty() {
            return match self.choices.iter().find(|it| it.text == spaced(answer)) {
                Some(choice) => graded(choice.is_right, &choice.because),
                None => graded(false, "That is none of the choices."),
            };
        }
        let measured = self.measure.as_ref().map(|_| measured);
        let right: Vec<&str> = self.answers.iter().map(String::as_str).chain(measured).collect();
        let Some(&first) = right.first() else { return Graded::new(Grade::Answered, "") };
        let is_right = right.iter().any(|right| matches(right, answer));
        let why = match (is_right, self.is_prediction) {
            (true, _) => String::new(),
            (_, true) => format!("It is {}.", first.replace("..", " to ")),
            _ if number(answer).is_none() && right.iter().all(|it| range(it).is_some()) => {
                "Give a number alone, in digits.".into()
            }
            _ if measured.is_some() => "Count on the step's own run, at its end.".into(),
            _ => String::new(),
        };
        graded(is_right, &why)
    }
}

fn choices(step: &Section) -> Result<Vec<AnswerChoice>> {
    let mut choices: Vec<AnswerChoice> = Vec::new();
    for field in &step.fields {
        match (field.key, choices.last_mut()) {
            ("right" | "wrong", _) => {
                let (text, is_right) = (spaced(&field.text()?), field.key == "right");
                if choices.iter().any(|it| it.text == text) {
                    return Err(field.fault("this choice appears twice"));
                }
                choices.push(AnswerChoice { text, is_right, because: String::new() });
            }
            ("because", Some(choice)) if choice.because.is_empty() => {
                choice.because = field.text()?;
            }
            ("because", _) => return Err(field.fault("\"because:\" must follow a choice")),
            _ => {}
        }
    }
    Ok(choices)
}

/// Numbers go by value. In words, case, hyphens and the punctuation of a sentence do not matter.
fn matches(right: &str, answer: &str) -> bool {
    let plain = |text: &str| {
        let kept = |it: &char| !it.is_whitespace() && !"-.,;:!?'’\"“”".contains(*it);
        text.to_lowercase().chars().filter(kept).collect::<String>()
    };
    match range(right) {
        Some((low, high)) => number(answer).is_some_and(|it| low <= it && it <= high),
        None => plain(right) == plain(answer),
    }
}

fn range(text: &str) -> Option<(f64, f64)> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    Some((number(low)?, number(high)?))
}

/// 3,125 and 3 125 are grouped, but 0,5 and 0,125 have a decimal comma.
fn number(text: &str) -> Option<f64> {
    let text = text.trim().trim_end_matches('.').replace('−', "-");
    let whole = text.split('.').next()?;
    let is_grouped = whole.split([',', ' ']).skip(1).all(|group| group.len() == 3)
        && !text.trim_start_matches('-').starts_with('0');
    real(&if is_grouped { text.replace([',', ' '], "") } else { text.replace(',', ".") })
}

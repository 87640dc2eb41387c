//! Marks a student's work against the teacher's copy of a lesson. Nothing but the work is believed:
//! a board is checked, a run is replayed, and an encoding is marked. All of that can take time.

mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Serialize;

use super::check::Goal;
use super::task::Progress;
use super::{Check, Lesson, LessonStep};
use crate::engine::words::{counted, grouped, pick, unknown};
use crate::engine::{Deadline, Effort, Error, Outcome, Result, Runner};
use crate::link::{self, Link};
use crate::puzzles::exercise_of;
use crate::sat::exercise::mark;
use crate::sat::exercise::run::CLAUSES;
pub use table::ClassRow;

/// Of a run that is measured, and of the last restart of one that is replayed.
const MOST_STEPS: u64 = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Right,
    /// A prediction, or an answer that is left to the teacher.
    Answered,
    Wrong,
    Undecided,
    Missing,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Graded {
    pub grade: Grade,
    pub why: String,
}

impl Graded {
    pub(super) fn new(grade: Grade, why: impl ToString) -> Self {
        Self { grade, why: why.to_string() }
    }
}

pub struct Marker {
    pub lesson: Lesson,
    /// By step.
    measured: Vec<Option<Result<String>>>,
    /// By step and text, since a class writes few different ones.
    encodings: BTreeMap<String, Graded>,
}

impl Marker {
    pub fn new(lesson: Lesson) -> Self {
        Self { measured: vec![None; lesson.steps.len()], encodings: BTreeMap::new(), lesson }
    }

    /// Finds the faults that reading cannot, since the page reads a lesson without the solvers.
    pub fn vet(&mut self) -> Result<()> {
        for index in 0..self.lesson.steps.len() {
            self.measure(index)?;
            let LessonStep { link, task: Some(task), .. } = &self.lesson.steps[index] else {
                continue;
            };
            let check = Check::read(&task.check, &link::open(link).link.setup)?;
            if let Some(rule) = &check.rule {
                let exercise = exercise_of(&check.task)?;
                pick("rule", rule, (exercise.rules)(exercise.board), |it| it.name)
                    .map_err(|it| it.within(format!("step {}", index + 1)))?;
            }
        }
        Ok(())
    }

    /// The figure that a step asks for, if it asks for one. Steps count from 0.
    pub fn measure(&mut self, index: usize) -> Result<String> {
        let step = &self.lesson.steps[index];
        let Some(name) = step.question.as_ref().and_then(|it| it.measure.as_ref()) else {
            return Ok(String::new());
        };
        let run = || measure(link::open(&step.link).link, name);
        let place = format!("step {}", index + 1);
        self.measured[index].get_or_insert_with(run).clone().map_err(|it| it.within(place))
    }

    pub fn question(&mut self, index: usize, answer: &str) -> Option<Graded> {
        let measured = self.measure(index);
        let question = self.lesson.steps[index].question.as_ref()?;
        let Graded { grade, why } = match measured {
            Ok(measured) => question.mark(answer, &measured),
            Err(error) => Graded::new(Grade::Undecided, error),
        };
        Some(match (question.is_prediction, grade) {
            (true, Grade::Right) => Graded::new(Grade::Answered, "The prediction came true."),
            (true, Grade::Wrong) => Graded::new(Grade::Answered, "The run went otherwise."),
            _ => Graded { grade, why },
        })
    }

    /// `work` is a link, or empty.
    pub fn task(&mut self, index: usize, work: &str) -> Option<Graded> {
        let step = &self.lesson.steps[index];
        let (words, start) = (&step.task.as_ref()?.check, link::open(&step.link).link);
        if work.is_empty() {
            return Some(Graded::new(Grade::Missing, ""));
        }
        let graded = link::open(work).strictly().and_then(|work| {
            let check = Check::read(words, &start.setup)?;
            if check.goal != Goal::Encoding {
                return judge(&check, &start, &work);
            }
            let text = work.setup.settings.spelling(CLAUSES.info.name).unwrap_or_default();
            let key = format!("{index} {text}");
            if !self.encodings.contains_key(&key) {
                let graded = encoding(&check, &text);
                self.encodings.insert(
                    key.clone(),
                    graded.unwrap_or_else(|it| Graded::new(Grade::Undecided, it)),
                );
            }
            Ok(self.encodings[&key].clone())
        });
        Some(graded.unwrap_or_else(|it| Graded::new(Grade::Wrong, format!("Damaged: {it}"))))
    }
}

fn measure(Link { setup, moment, .. }: Link, name: &str) -> Result<String> {
    let start = || Runner::new(setup.clone(), moment.restart);
    let mut runner = start()?;
    runner.seek(MOST_STEPS, &mut Deadline::never());
    if runner.ending().is_none() {
        let most = grouped(MOST_STEPS);
        return Err(Error::new(format!("a run that is measured must end within {most} steps")));
    }
    let statistics = runner.frame(None).statistics.into_iter();
    let mut figures: Vec<_> = statistics.map(|it| (it.label.to_lowercase(), it.value)).collect();
    figures.push(("steps".into(), grouped(runner.total())));
    if setup.has_tree() {
        let mut effort = Effort::default();
        effort.work(&mut start()?.ending_at_proof(), &mut Deadline::never());
        figures.push(("nodes".into(), grouped(effort.nodes)));
        figures.push(("dead ends".into(), grouped(effort.dead_ends)));
    }
    let names: Vec<&str> = figures.iter().map(|it| it.0.as_str()).collect();
    let found = figures.iter().find(|it| it.0 == name);
    Ok(found.ok_or_else(|| unknown("measure", name, &names))?.1.clone())
}

/// On the step's own board, whatever the student's has become.
fn encoding(check: &Check, text: &str) -> Result<Graded> {
    if text.trim().is_empty() {
        return Ok(Graded::new(Grade::Missing, ""));
    }
    let marking = exercise_of(&check.task)?.mark(text, check.rule.as_deref(), mark::MOST_STEPS)?;
    let grade = marking.right.map(|is_right| if is_right { Grade::Right } else { Grade::Wrong });
    Ok(Graded::new(grade.unwrap_or(Grade::Undecided), marking.why))
}

fn judge(check: &Check, start: &Link, work: &Link) -> Result<Graded> {
    let Link { setup, moment, mode, .. } = work;
    let has_run = moment.restart > 0 || moment.step > 0;
    if start.mode.is_challenge() && (has_run || !mode.is_challenge()) {
        return Ok(Graded::new(Grade::Wrong, "This task is to be done by hand, as a challenge."));
    }
    let hoped = if check.goal == Goal::Impossible { Outcome::Impossible } else { Outcome::Solved };
    let mut progress = check.judge(setup, work.position(), has_run.then_some(hoped))?;
    // Only a run that would do the task is worth its replay.
    if has_run && progress == Progress::Done && (check.names_a_way() || hoped != Outcome::Solved) {
        let mut runner = Runner::new(setup.clone(), moment.restart)?;
        runner.seek_in_restart(moment.step.min(MOST_STEPS), &mut Deadline::never());
        progress = check.judge(setup, &runner.position(), runner.ending().map(|it| it.outcome))?;
        if progress != Progress::Done && moment.revision != setup.solver.revision {
            return Ok(Graded::new(Grade::Undecided, "The run is of another release's solver."));
        }
        if runner.step() == MOST_STEPS && runner.ending().is_none() {
            let why = format!("A run is replayed for {} steps at most.", grouped(MOST_STEPS));
            return Ok(Graded::new(Grade::Undecided, why));
        }
    }
    let hints = mode.hints_used(setup).filter(|&used| used > 0);
    Ok(match progress {
        Progress::Done => {
            let why = hints.map(|used| format!("With {}.", counted(used, "hint")));
            Graded::new(Grade::Right, why.unwrap_or_default())
        }
        Progress::Astray(why) => Graded::new(Grade::Wrong, why),
        Progress::Open if !has_run && work.position() == start.position() => {
            Graded::new(Grade::Missing, "")
        }
        Progress::Open => Graded::new(Grade::Wrong, "Begun, and not finished."),
    })
}

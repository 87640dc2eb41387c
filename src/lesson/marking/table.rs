//! The table of a class: a row for each hand-in, also one that cannot be marked.

use itertools::Itertools;
use serde::Serialize;

use super::{Grade, Graded, Marker};
use crate::compare::csv_field;
use crate::engine::Result;
use crate::engine::words::{inert, quoted};
use crate::lesson::hand_in::HandIn;

const LONGEST_NAME: usize = 100;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct ClassRow {
    pub file: String,
    pub name: String,
    /// The title of the lesson that it was made for.
    pub lesson: String,
    /// Why there are no steps, or what else the teacher should know.
    pub note: String,
    /// How many of the lesson's questions and tasks are right or answered, and of how many.
    pub done: usize,
    pub of: usize,
    pub steps: Vec<MarkedStep>,
    /// The same, as a line under [`Marker::csv_header`].
    #[serde(skip)]
    pub csv: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct MarkedStep {
    pub link: String,
    pub answer: String,
    pub question: Option<Graded>,
    pub task: Option<Graded>,
}

impl MarkedStep {
    pub fn parts(&self) -> impl Iterator<Item = &Graded> {
        self.question.iter().chain(&self.task)
    }
}

impl Marker {
    pub fn rows(&mut self, file: &str, bytes: Result<&[u8]>) -> Vec<ClassRow> {
        HandIn::all_in(bytes).into_iter().map(|hand_in| self.row(file, hand_in)).collect()
    }

    fn row(&mut self, file: &str, hand_in: HandIn) -> ClassRow {
        let HandIn { lesson, name, steps: handed, fault } = hand_in;
        let titles: Vec<String> = self.lesson.steps.iter().map(|it| it.title.clone()).collect();
        let refusal = match fault {
            Some(fault) => Some(format!("Damaged, or no hand-in: {fault}")),
            None if lesson != self.lesson.title => {
                Some(format!("For another lesson: {}", quoted(&lesson)))
            }
            None if !handed.iter().any(|it| titles.contains(&it.title)) => {
                Some("For another lesson of the same title".into())
            }
            None => None,
        };
        let mut steps = Vec::new();
        for (index, title) in titles.iter().enumerate().filter(|_| refusal.is_none()) {
            // The teacher may since have moved a step, or given it another title.
            let here = handed.get(index);
            let work = here.into_iter().chain(&handed).find(|it| it.title == *title);
            let work = work.or(here.filter(|it| !titles.contains(&it.title)));
            let (link, answer) =
                work.map(|it| (it.link.clone(), it.answer.clone())).unwrap_or_default();
            let (question, task) = (self.question(index, &answer), self.task(index, &link));
            steps.push(MarkedStep { link, answer, question, task });
        }
        let is_same = handed.iter().map(|it| &it.title).eq(&titles);
        let note = if is_same { "" } else { "Made with another edition of the lesson" };
        let parts =
            self.lesson.steps.iter().flat_map(|it| [it.question.is_some(), it.task.is_some()]);
        let is_done = |it: &&Graded| matches!(it.grade, Grade::Right | Grade::Answered);
        let mut row = ClassRow {
            file: file.into(),
            name: inert(&name, LONGEST_NAME),
            lesson,
            note: refusal.unwrap_or(note.into()),
            done: steps.iter().flat_map(MarkedStep::parts).filter(is_done).count(),
            of: parts.filter(|&is_set| is_set).count(),
            steps,
            csv: String::new(),
        };
        row.csv = self.csv_record(&row);
        row
    }

    pub fn csv_header(&self) -> String {
        let mut names = Vec::from(["name", "file", "note", "done", "of"].map(String::from));
        for (number, step) in (1..).zip(&self.lesson.steps) {
            let asked = step.question.iter().flat_map(|_| ["question", "answer"]);
            let columns = asked.chain(step.task.iter().map(|_| "task"));
            names.extend(columns.map(|column| format!("step {number} {column}")));
        }
        names.join(",") + "\n"
    }

    fn csv_record(&self, row: &ClassRow) -> String {
        let done = if row.steps.is_empty() { String::new() } else { row.done.to_string() };
        let mut fields = vec![text(&row.name), text(&row.file), text(&row.note), done];
        fields.push(row.of.to_string());
        let grade = |it: &Graded| format!("{:?}", it.grade).to_lowercase();
        for step in &row.steps {
            fields.extend(step.question.iter().flat_map(|it| [grade(it), text(&step.answer)]));
            fields.extend(step.task.iter().map(grade));
        }
        fields.resize(self.csv_header().split(',').count(), String::new());
        fields.iter().join(",") + "\n"
    }
}

/// A student's words, which neither a spreadsheet nor a terminal may act on.
fn text(words: &str) -> String {
    csv_field(&inert(words, usize::MAX))
}

//! Lessons, for the page.

use wasm_bindgen::prelude::*;

use super::link::Link;
use super::{Answer, Setup, from_js, to_js};
use crate::lesson::marking;
use crate::lesson::{self, Check, Lesson};

/// Throws for a file that is too large, so that it need not be loaded to find that out.
#[wasm_bindgen(js_name = checkLessonSize)]
pub fn check_lesson_size(bytes: f64) -> Answer<()> {
    if bytes > lesson::LARGEST_FILE_BYTES as f64 { Err(lesson::too_large().into()) } else { Ok(()) }
}

#[wasm_bindgen(js_name = lessonText)]
pub fn lesson_text(bytes: &[u8]) -> Answer<String> {
    Ok(lesson::text_of(bytes)?)
}

#[wasm_bindgen(js_name = readLesson, unchecked_return_type = "Lesson")]
pub fn read_lesson(text: &str) -> Answer {
    to_js(&Lesson::read(text)?)
}

#[wasm_bindgen(js_name = judgeTask, unchecked_return_type = "Progress")]
pub fn judge_task(
    check: &str,
    task: &Setup,
    now: &Setup,
    position: &str,
    #[wasm_bindgen(unchecked_param_type = "Outcome | undefined")] outcome: JsValue,
) -> Answer {
    let check = Check::read(check, &task.0)?;
    to_js(&check.judge(&now.0, &now.0.parse(position)?, from_js(outcome)?)?)
}

/// `step` counts from 0. `measured` is what a worker's [`Marker::measure`] gave, where it is needed.
#[wasm_bindgen(js_name = markAnswer, unchecked_return_type = "Graded | undefined")]
pub fn mark_answer(lesson: &str, step: usize, answer: &str, measured: &str) -> Answer {
    let question = Lesson::read(lesson)?.steps.swap_remove(step).question;
    to_js(&question.map(|it| it.mark(answer, measured)))
}

#[wasm_bindgen(js_name = challengeAsLesson)]
pub fn challenge_as_lesson(link: &Link) -> String {
    lesson::challenge::as_lesson(&link.inner)
}

#[wasm_bindgen(js_name = linkToHandIn)]
pub fn link_to_hand_in(puzzle: &str, text: &str) -> String {
    crate::link::link_to_hand_in(puzzle, text)
}

/// For workers alone. Steps count from 0.
#[wasm_bindgen]
pub struct Marker(marking::Marker);

#[wasm_bindgen]
impl Marker {
    #[wasm_bindgen(constructor)]
    pub fn new(lesson: &str) -> Answer<Marker> {
        Ok(Self(marking::Marker::new(Lesson::read(lesson)?)))
    }

    pub fn vet(&mut self) -> Answer<()> {
        Ok(self.0.vet()?)
    }

    pub fn measure(&mut self, step: usize) -> Answer<String> {
        Ok(self.0.measure(step)?)
    }

    #[wasm_bindgen(unchecked_return_type = "Graded | undefined")]
    pub fn task(&mut self, step: usize, work: &str) -> Answer {
        to_js(&self.0.task(step, work))
    }

    #[wasm_bindgen(unchecked_return_type = "[row: ClassRow, csv: string][]")]
    pub fn rows(&mut self, file: &str, bytes: &[u8]) -> Answer {
        let rows = self.0.rows(file, Ok(bytes));
        to_js(&rows.iter().map(|row| (row, &row.csv)).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = csvHeader)]
    pub fn csv_header(&self) -> String {
        self.0.csv_header()
    }
}

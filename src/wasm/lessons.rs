//! Lessons and challenges, for the page.

use wasm_bindgen::prelude::*;

use super::{Answer, from_js, setup_of, to_js};
use crate::lesson::{self, Check, Lesson, challenge};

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
    #[wasm_bindgen(unchecked_param_type = "Check")] check: JsValue,
    task: &str,
    now: &str,
    position: &str,
    is_refuted: bool,
) -> Answer {
    to_js(&from_js::<Check>(check)?.judge(
        &setup_of(task)?,
        &setup_of(now)?,
        position,
        is_refuted,
    )?)
}

/// The link to the start of a challenge, without its framing.
#[wasm_bindgen(js_name = challengeOn)]
pub fn challenge_on(link: &str) -> Answer<String> {
    Ok(challenge::on(&setup_of(link)?)?.fragment())
}

#[wasm_bindgen(js_name = challengeMove)]
pub fn challenge_move(task: &str, position: &str, proposed: &str) -> Answer<String> {
    Ok(challenge::after_move(&setup_of(task)?, position, &setup_of(proposed)?)?)
}

/// A puzzle that is not played by hand has no piece to miss.
#[wasm_bindgen(js_name = missingPiece)]
pub fn missing_piece(task: &str, position: &str) -> Answer<Option<String>> {
    Ok(challenge::missing(&setup_of(task)?, position).unwrap_or(None))
}

//! A position to solve by hand. The setup's `given` is the task, and never changes; the student's
//! work is the link's `shown`.

use crate::engine::words::inert;
use crate::engine::{Error, Piece, Position, Result, SettingInfo, Setup};
use crate::link::Link;

/// To be handed in and marked, a challenge is a lesson of one step, whose title tells it from others.
pub fn as_lesson(link: &Link) -> String {
    let Setup { puzzle, settings, given, .. } = &link.setup;
    let size = settings.spelling("size").unwrap_or_default();
    let step = inert(&format!("Size {size} {given}"), 90);
    let start = Link { mode: link.mode.clone(), ..Link::new(link.setup.clone()) }.fragment();
    let title = puzzle.info.title;
    format!(
        "lesson: Challenge: {title}\nstep: {step}\nlink: {start}\ntask: Solve it.\ncheck: solved\n"
    )
}

/// The start of a challenge on what the user put there, or why that makes none.
pub fn on(setup: &Setup) -> Result<Setup> {
    let refusal = |why: String| Error::new(format!("This makes no challenge: {why}"));
    let pieces = setup.pieces(&setup.given).map_err(|it| refusal(format!("{it}.")))?;
    let given = if pieces.is_empty() { setup.parse("")? } else { setup.given.clone() };
    let verdict = setup.check(&given);
    if verdict.complete {
        return Err(refusal("it is solved already. Take something off the board.".into()));
    }
    if let Some(problem) = verdict.problems.first() {
        return Err(refusal(format!("it breaks a rule already. {problem}.")));
    }
    setup.amended("given", &given.to_string())
}

/// What a change from `position` to `proposed` leaves on the board. Clearing it leaves the task.
pub fn after_move(task: &Setup, position: &Position, proposed: &Setup) -> Result<Position> {
    if let Some(change) = changed_rule(task, proposed) {
        return Err(Error::new(change));
    }
    if proposed.given.is_blank() && *position != task.given {
        return Ok(task.given.clone());
    }
    match lost_piece(task, &proposed.given)? {
        Some(Piece { name, .. }) => Err(Error::new(format!("The task gives {name}, so it stays."))),
        None => Ok(proposed.given.clone()),
    }
}

/// A sentence on a given piece that a position lacks. A link edited by hand can lack one.
pub fn missing(task: &Setup, position: &Position) -> Result<Option<String>> {
    let sentence = |Piece { name, .. }| format!("The task gives {name}, which is missing.");
    Ok(lost_piece(task, position)?.map(sentence))
}

/// A sentence on the first way in which `other` is not the task's puzzle, with the task's settings.
pub fn changed_rule(task: &Setup, other: &Setup) -> Option<String> {
    let info = &task.puzzle.info;
    if info.name != other.puzzle.info.name {
        return Some(format!("The task is for \"{}\".", info.title));
    }
    changed_setting(task, other, "stay", |it| !it.is_hidden() && info.settings.contains(it))
}

/// A sentence on the first setting that matters, and that `other` does not have as the task does.
pub fn changed_setting(
    task: &Setup,
    other: &Setup,
    verb: &str,
    matters: impl Fn(&SettingInfo) -> bool,
) -> Option<String> {
    let differs = |it: &SettingInfo| task.settings.value(it.name) != other.settings.value(it.name);
    let mut settings = task.puzzle.info.settings.iter().chain(task.solver.settings);
    let SettingInfo { name, label, .. } = settings.find(|it| matters(it) && differs(it))?;
    let value = task.settings.spelling(name).filter(|value| !value.is_empty());
    Some(format!("In this task, {label} must {verb} {}.", value.as_deref().unwrap_or("empty")))
}

fn lost_piece(task: &Setup, position: &Position) -> Result<Option<Piece>> {
    let present = std::collections::BTreeSet::from_iter(task.pieces(position)?);
    Ok(task.pieces(&task.given)?.into_iter().find(|piece| !present.contains(piece)))
}

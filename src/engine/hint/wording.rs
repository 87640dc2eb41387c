//! Puts what an inquiry found into degrees, each of which tells a little more.

use super::inquiry::{Finding, Inquiry};
use super::{Followed, Hint, Lead, Peg, Remark};
use crate::engine::frame::{Layer, Mark};
use crate::engine::position::Position;
use crate::engine::setup::Setup;
use crate::engine::words::{capitalised, counted, listed};

const UNDECIDED: &str = "A few seconds of search did not settle whether this can be finished.";

pub fn hint(inquiry: &Inquiry, finding: &Finding) -> Hint {
    let Finding { completable, solution, .. } = finding;
    let mut hint = Hint {
        completable: *completable,
        add: Vec::new(),
        remove: Vec::new(),
        minimal: finding.is_minimal || finding.is_hopeless,
        degrees: Vec::new(),
        next: None,
        solution: solution.clone(),
    };
    let setup = &inquiry.setup;
    match (completable, solution) {
        _ if setup.check(&setup.given).complete => hint.say("This is solved already."),
        _ if finding.is_hopeless => hint.say(
            "This cannot be finished, and no piece is to blame: the empty board has no solution.",
        ),
        (Some(true), Some(solution)) => hint.lead_on(inquiry, solution),
        (None, _) => {
            hint.say(UNDECIDED);
            hint.take_back(inquiry, finding);
            // Nothing is proved against them.
            hint.remove.clear();
        }
        _ => {
            hint.say(match finding.blames_task {
                true => "This cannot be finished: what is given has no solution.",
                false => "This cannot be finished as it stands.",
            });
            hint.degrees.push(obstacle(inquiry, finding));
            hint.take_back(inquiry, finding);
        }
    }
    hint
}

impl Hint {
    fn say(&mut self, text: &str) {
        self.degrees.push(Remark::new(text, Vec::new()));
    }

    fn lead_on(&mut self, inquiry: &Inquiry, solution: &Position) {
        let Inquiry { coach, setup, pegs, .. } = inquiry;
        let Lead { look, mut step, next } = (coach.lead)(setup, solution);
        let after = (coach.pegs)(&Setup { given: next.clone(), ..setup.clone() });
        let new = after.into_iter().filter(|peg| pegs.iter().all(|old| old.piece != peg.piece));
        self.add = new.map(|peg| peg.value).collect();
        self.say(if pegs.is_empty() {
            "This can be solved."
        } else {
            "This can still be finished."
        });
        step.layers.splice(..0, look.layers.iter().cloned());
        self.degrees.extend([look, step]);
        let action = if coach.is_path { "Draw it" } else { "Place it" };
        self.next = Some(Followed { action, given: next.clone(), shown: next });
    }

    fn take_back(&mut self, inquiry: &Inquiry, finding: &Finding) {
        const MOST_NAMED: usize = 12;
        let (going, noun) = (going(inquiry, finding), inquiry.coach.piece);
        let names = match going[..] {
            [] => return,
            [only] => only.piece.name.clone(),
            _ if inquiry.coach.is_path => format!("the last {}", counted(going.len(), noun)),
            _ => {
                let places = going.iter().take(MOST_NAMED).map(|peg| peg.place.clone());
                let more = (going.len() > MOST_NAMED)
                    .then(|| format!("{} more", going.len() - MOST_NAMED));
                format!("the {noun}s on {}", listed(places.chain(more), "and"))
            }
        };
        let text = match (finding.completable, finding.is_minimal) {
            (None, _) => format!("To be sure of a way to finish, take back {names}."),
            (_, true) => format!("Take back {names}."),
            (_, false) => format!("Take back {names}. Fewer may do, but time ran out."),
        };
        let marks = Layer::marks(Mark::Active, "Take back", going.iter().map(|peg| peg.spot));
        self.degrees.push(Remark::new(text, vec![marks]));
        self.remove = going.iter().map(|peg| peg.value.clone()).collect();
        let action = if going.len() == 1 { "Take it back" } else { "Take them back" };
        let rest = inquiry.keeping(&finding.kept);
        self.next = Some(Followed { action, given: rest.clone(), shown: rest });
    }
}

/// Why the board cannot be finished, as far as that can be seen, and how much must go.
fn obstacle(inquiry: &Inquiry, finding: &Finding) -> Remark {
    let Inquiry { coach, setup, .. } = inquiry;
    let broken = setup.check(&setup.given).problems.into_iter().next();
    let seen = broken.map(|it| Remark::new(it, Vec::new())).or_else(|| (coach.dead_end)(setup));
    let hidden = "no rule is broken yet, but every way on comes to a dead end";
    let Remark { text, layers } = seen.unwrap_or_else(|| Remark::new(hidden, Vec::new()));
    let cure = match going(inquiry, finding).len() {
        0 => "A few seconds of search did not settle what to take back.".into(),
        1 if coach.is_path => format!("It is enough to take back the last {}.", coach.piece),
        count => format!("It is enough to take back {}.", counted(count, coach.piece)),
    };
    Remark::new(format!("{}. {cure}", capitalised(&text)), layers)
}

fn going<'a>(inquiry: &'a Inquiry, finding: &Finding) -> Vec<&'a Peg> {
    let pegs = inquiry.pegs.iter().zip(&finding.kept);
    pegs.filter(|&(_, &stays)| !stays).map(|(peg, _)| peg).collect()
}

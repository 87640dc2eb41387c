//! Whether a challenge allows hints, and how many have been used: the key `hints`.

use super::Mode;
use crate::engine::{Error, Result, Setup, whole_number};

const MOST_COUNTED: u32 = 1_000_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum HintRule {
    /// The link does not say. Then only a puzzle with gentle hints gives any.
    #[default]
    Unstated,
    Off,
    Used(u32),
}

impl HintRule {
    pub fn read(text: &str) -> Result<Self> {
        let used = whole_number("hints", text, MOST_COUNTED.into());
        match (text, used) {
            ("off", _) => Ok(Self::Off),
            ("on", _) => Ok(Self::Used(0)),
            (_, Ok(used)) => Ok(Self::Used(used as u32)),
            _ => Err(Error::new("expected on, off, or the number of hints used")),
        }
    }
}

impl Mode {
    /// With so many hints used, or none allowed. The link says so only where it has to.
    pub fn challenge(setup: &Setup, used: Option<u32>) -> Self {
        let unstated = Self::Challenge { hints: HintRule::Unstated };
        let hints = used.map_or(HintRule::Off, |used| HintRule::Used(used.min(MOST_COUNTED)));
        if unstated.hints_used(setup) == used { unstated } else { Self::Challenge { hints } }
    }

    pub fn is_challenge(&self) -> bool {
        matches!(self, Self::Challenge { .. })
    }

    /// `None` unless it is a challenge that allows hints.
    pub fn hints_used(&self, setup: &Setup) -> Option<u32> {
        let has_gentle_hints = !setup.gentle_hints()?.is_empty();
        match self {
            Self::Challenge { hints: HintRule::Used(used) } => Some(*used),
            Self::Challenge { hints: HintRule::Unstated } if has_gentle_hints => Some(0),
            _ => None,
        }
    }

    /// The value of the key `hints`.
    pub fn hints(&self) -> String {
        match self {
            Self::Challenge { hints: HintRule::Used(used) } => used.to_string(),
            Self::Challenge { hints: HintRule::Off } => "off".into(),
            _ => String::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::link::open;

    #[test]
    fn a_challenge_has_hints_where_its_link_says_so_and_in_nine_dots() {
        for (fragment, used) in [
            ("#queens?mode=challenge", None),
            ("#queens?mode=challenge&hints=on", Some(0)),
            ("#queens?mode=challenge&hints=7", Some(7)),
            ("#nine-dots?mode=challenge", Some(0)),
            ("#nine-dots?mode=challenge&hints=off", None),
            ("#automorphic?mode=challenge&hints=on", None),
        ] {
            let written = open(fragment).strictly().unwrap().fragment();
            let link = open(&written).strictly().unwrap();
            assert_eq!(link.mode.hints_used(&link.setup), used, "{fragment}");
            assert_eq!(written.contains("hints="), fragment.contains("hints="));
        }
    }
}

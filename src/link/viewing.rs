//! How a run is watched: the keys `panel` and `speed`. Neither has any bearing on the run.

use crate::engine::words::{grouped, quoted};
use crate::engine::{Error, Result};

const FASTEST: u64 = 100_000;

/// What is missing is left to the page.
#[derive(Clone, Default)]
pub struct Viewing {
    pub panel: Option<String>,
    pub speed: Option<String>,
}

/// Any name will do, since the page makes panels of its own, and passes over one that it lacks.
pub fn read_panel(text: &str) -> Result<String> {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    if (1..=40).contains(&text.len()) && text.bytes().all(is_allowed) {
        return Ok(text.into());
    }
    Err(Error::new(format!("{} is not a panel's name, such as tree or method", quoted(text))))
}

pub fn read_speed(text: &str) -> Result<String> {
    match text.parse() {
        Ok(rate @ 1..=FASTEST) => Ok(rate.to_string()),
        _ if text == "auto" || text == "max" => Ok(text.into()),
        _ => Err(Error::new(format!(
            "{} is not auto, max, or a number of steps a second from 1 to {}",
            quoted(text),
            grouped(FASTEST)
        ))),
    }
}

#[cfg(test)]
mod tests {
    use crate::link::open;

    #[test]
    fn a_link_keeps_its_panel_and_speed_and_gains_neither() {
        let written = |text| open(text).strictly().unwrap().fragment();
        let [plain, full] = ["#queens?seed=1", "#queens?speed=03&seed=1&panel=tree"].map(written);
        assert_eq!(full.replace("&panel=tree&speed=3&", "&"), plain);
        assert_ne!(full, plain);
    }

    #[test]
    fn a_bad_panel_or_speed_is_named_and_the_rest_opens() {
        for part in ["speed=0", "speed=100001", "speed=fast", "speed=", "panel=", "panel=<b>"] {
            let opened = open(&format!("#queens?{part}&seed=5"));
            assert_eq!((opened.problems.len(), opened.link.setup.seed), (1, 5), "{part}");
            assert!(opened.problems[0].to_string().contains(&part[..5]), "{part}");
        }
    }
}

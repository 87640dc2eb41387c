//! What the page's shell asks about links and positions. A link stands for the setup throughout.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{Answer, from_js, setup_of, to_js};
use crate::engine::puzzle::Advice;
use crate::link::{self, Framing, Link, hidden};
use crate::puzzles;

/// A link, taken apart.
#[derive(Serialize, tsify::Tsify)]
pub struct Scene {
    /// The link to the start of the run.
    link: String,
    puzzle: &'static str,
    solver: &'static str,
    /// As text, since it may be too large for a JavaScript number.
    seed: String,
    #[tsify(type = "Record<string, string>")]
    settings: std::collections::BTreeMap<&'static str, String>,
    given: String,
    advice: Option<Advice>,
    /// How many restarts a solution takes on average, where that is known.
    #[serde(rename = "meanRestarts")]
    mean_restarts: Option<f64>,
    /// Why the solver will not start.
    refusal: Option<Advice>,
}

impl Scene {
    pub(super) fn of(link: &Link) -> Self {
        let setup = &link.setup;
        let takes_size = setup.puzzle.about().solvers.iter().find(|solver| setup.fits(solver));
        let refusal = setup.check_size().err().map(|error| Advice {
            text: error.to_string(),
            solver: takes_size.map(|solver| solver.name),
        });
        // Collecting would bring another copy of the standard sort.
        let mut settings = std::collections::BTreeMap::new();
        settings.extend(setup.declared().map(|it| (it.name, setup.settings.text(it.name).into())));
        Self {
            link: Link::new(setup.clone()).fragment(),
            puzzle: setup.puzzle.about().name,
            solver: setup.solver.name,
            seed: setup.seed.to_string(),
            settings,
            given: setup.given.clone(),
            advice: setup.puzzle.advice(setup),
            mean_restarts: setup.puzzle.mean_restarts(setup),
            refusal,
        }
    }
}

/// Where in a run a link points.
#[derive(Serialize, tsify::Tsify)]
pub struct Place {
    shown: Option<String>,
    restart: u64,
    step: u64,
    revision: u64,
}

#[derive(Serialize, tsify::Tsify)]
pub struct OpenedLink {
    scene: Scene,
    place: Place,
    framing: Framing,
    problems: Vec<String>,
    notes: Vec<String>,
}

#[wasm_bindgen(unchecked_return_type = "About[]")]
pub fn catalogue() -> Answer {
    to_js(&puzzles::ALL.iter().map(|puzzle| puzzle.about()).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = openLink, unchecked_return_type = "OpenedLink")]
pub fn open_link(address: &str) -> Answer {
    let link::Opened { link, framing, problems, notes } = link::open(address);
    let scene = Scene::of(&link);
    let Link { shown, restart, step, revision, .. } = link;
    let problems = problems.iter().map(ToString::to_string).collect();
    let place = Place { shown, restart, step, revision };
    to_js(&OpenedLink { scene, place, framing, problems, notes })
}

/// The scene with one key changed: a setting, `solver`, `seed`, `preset` or `given`.
#[wasm_bindgen(unchecked_return_type = "Scene")]
pub fn amend(link: &str, key: &str, value: &str) -> Answer {
    to_js(&Scene::of(&Link::new(setup_of(link)?).amended(key, value)?))
}

#[wasm_bindgen(js_name = anotherSolution, unchecked_return_type = "Scene")]
pub fn another_solution(link: &str, solved: String) -> Answer {
    to_js(&Scene::of(&Link::at(setup_of(link)?, 0, 0, solved).for_another_solution()?))
}

#[wasm_bindgen(js_name = linkTo)]
pub fn link_to(
    link: &str,
    shown: Option<String>,
    restart: f64,
    step: f64,
    revision: f64,
) -> Answer<String> {
    let [restart, step, revision] = [restart, step, revision].map(|number| number as u64);
    Ok(Link { setup: setup_of(link)?, shown, restart, step, revision }.fragment())
}

/// A link with the keys that say how the page presents it.
#[wasm_bindgen]
pub fn framed(
    link: &str,
    #[wasm_bindgen(unchecked_param_type = "Framing")] framing: JsValue,
) -> Answer<String> {
    Ok(from_js::<Framing>(framing)?.around(link))
}

/// A framing whose rivals and trials suit its mode and the link's setup.
#[wasm_bindgen(js_name = fitFraming, unchecked_return_type = "Framing")]
pub fn fit_framing(
    link: &str,
    #[wasm_bindgen(unchecked_param_type = "Framing")] framing: JsValue,
) -> Answer {
    let mut framing: Framing = from_js(framing)?;
    if !(framing.mode.is_empty() && framing.vs.is_empty() && framing.trials.is_empty()) {
        framing.fit(&setup_of(link)?);
    }
    to_js(&framing)
}

/// The parts that a link's `hide` can name.
#[wasm_bindgen(js_name = pageParts, unchecked_return_type = "PagePart[]")]
pub fn page_parts() -> Answer {
    to_js(&hidden::PARTS.as_slice())
}

/// A link that the page wrote, with these parts hidden and no others.
#[wasm_bindgen]
pub fn hiding(link: &str, parts: &str) -> Answer<String> {
    let link::Opened { link, mut framing, .. } = link::open(link);
    framing.hide = hidden::tidy(parts)?;
    Ok(framing.around(&link.fragment()))
}

#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> String {
    crate::engine::random::fresh_seed().to_string()
}

#[wasm_bindgen(unchecked_return_type = "Verdict")]
pub fn check(link: &str, position: &str) -> Answer {
    let setup = setup_of(link)?;
    to_js(&setup.puzzle.check(&setup, position)?)
}

//! The page's handle to a whole link. A change gives a new handle, and leaves the old one as it is.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::setup::Setup;
use super::{Answer, from_js, to_js};
use crate::link::plan::Plan;
use crate::link::viewing::Viewing;
use crate::link::{self, Mode, contenders, hidden};

/// How far a run has come.
#[derive(Serialize, Deserialize, tsify::Tsify)]
pub struct Moment {
    #[tsify(optional)]
    shown: Option<String>,
    restart: u64,
    step: u64,
    revision: u64,
}

/// Who takes part in a race or an experiment, and how.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lineup {
    labels: Vec<String>,
    has_room: bool,
    trials: u64,
    max_steps: u64,
    varied: Option<&'static str>,
    values: Vec<String>,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Link {
    pub(super) inner: link::Link,
    /// Of the text that was opened: the parts that could not be used.
    #[wasm_bindgen(readonly)]
    pub problems: Vec<String>,
    #[wasm_bindgen(readonly)]
    pub notes: Vec<String>,
    /// Every link that Pegboard writes has a seed.
    #[wasm_bindgen(readonly, js_name = hasSeed)]
    pub has_seed: bool,
}

impl From<link::Link> for Link {
    fn from(inner: link::Link) -> Self {
        Self { inner, problems: Vec::new(), notes: Vec::new(), has_seed: true }
    }
}

#[wasm_bindgen]
impl Link {
    /// Opens as much of an address as is sound.
    pub fn open(address: &str) -> Link {
        let link::Opened { link, problems, notes, pairs } = link::open(address);
        let has_seed = pairs.iter().any(|(key, _)| key == "seed");
        let problems = problems.iter().map(ToString::to_string).collect();
        Self { inner: link, problems, notes, has_seed }
    }

    #[wasm_bindgen(getter)]
    pub fn text(&self) -> String {
        self.inner.fragment()
    }

    #[wasm_bindgen(getter)]
    pub fn setup(&self) -> Setup {
        Setup(self.inner.setup.clone())
    }

    /// Nothing, at the start of the run.
    #[wasm_bindgen(getter, unchecked_return_type = "Moment | undefined")]
    pub fn moment(&self) -> Answer {
        let link::Moment { shown, restart, step, revision } = self.inner.moment.clone();
        let shown = shown.map(|shown| shown.to_string());
        let has_begun = shown.is_some() || restart > 0 || step > 0;
        to_js(&has_begun.then_some(Moment { shown, restart, step, revision }))
    }

    #[wasm_bindgen(
        getter,
        unchecked_return_type = r#""play"|"challenge"|"race"|"lockstep"|"experiment""#
    )]
    pub fn mode(&self) -> String {
        self.inner.mode.name().into()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "LessonPlace | undefined")]
    pub fn lesson(&self) -> Answer {
        to_js(&self.inner.lesson)
    }

    #[wasm_bindgen(getter)]
    pub fn hidden(&self) -> Vec<String> {
        self.inner.hidden.iter().map(|part| part.name.into()).collect()
    }

    #[wasm_bindgen(getter)]
    pub fn panel(&self) -> Option<String> {
        self.inner.viewing.panel.clone()
    }

    #[wasm_bindgen(getter)]
    pub fn speed(&self) -> Option<String> {
        self.inner.viewing.speed.clone()
    }

    /// The link's own setup first. There are none but in a race or an experiment.
    #[wasm_bindgen(getter)]
    pub fn contenders(&self) -> Vec<Setup> {
        self.inner.mode.contenders().iter().cloned().map(Setup).collect()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Lineup")]
    pub fn lineup(&self) -> Answer {
        let mode = &self.inner.mode;
        let Plan { trials, max_steps, range } = mode.plan().cloned().unwrap_or_default();
        let varied = range.as_ref().map(|range| range.setting);
        to_js(&Lineup {
            labels: contenders::titles(mode.contenders(), varied),
            has_room: mode.contenders().len() < mode.most_contenders(),
            trials,
            max_steps,
            varied,
            values: range.map(|range| range.values).unwrap_or_default(),
        })
    }

    /// As a link spells them.
    #[wasm_bindgen(getter, js_name = storedLineup, unchecked_return_type = "{ vs: string, trials: string }")]
    pub fn stored_lineup(&self) -> Answer {
        let mode = &self.inner.mode;
        to_js(&serde_json::json!({ "vs": mode.vs(), "trials": mode.trials() }))
    }

    /// The start of another run, in the same mode.
    #[wasm_bindgen(js_name = withSetup)]
    pub fn with_setup(&self, setup: &Setup) -> Link {
        self.inner.with_setup(setup.0.clone()).into()
    }

    #[wasm_bindgen(js_name = withMoment)]
    pub fn with_moment(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Moment | undefined")] moment: JsValue,
    ) -> Answer<Link> {
        let moment = match from_js(moment)? {
            Some(Moment { shown, restart, step, revision }) => {
                let shown = shown.map(|shown| self.inner.setup.parse(&shown)).transpose()?;
                link::Moment { shown, restart, step, revision }
            }
            None => link::Moment::start_of(&self.inner.setup),
        };
        Ok(link::Link { moment, ..self.inner.clone() }.into())
    }

    /// Any contenders and plan stay, as far as the new mode takes them.
    #[wasm_bindgen(js_name = withMode)]
    pub fn with_mode(&self, name: &str) -> Answer<Link> {
        let mode = if name == Mode::Play.name() { Mode::Play } else { Mode::named(name)? };
        Ok(self.in_mode(mode.with(self.contenders_or_own(), self.inner.mode.plan())))
    }

    /// From a `storedLineup`. What does not suit the setup is passed over.
    #[wasm_bindgen(js_name = withLineup)]
    pub fn with_lineup(&self, vs: &str, trials: &str) -> Link {
        let own = &self.inner.setup;
        let contenders = contenders::all(own, vs).unwrap_or_else(|_| vec![own.clone()]);
        let plan = Plan::read_leniently(&contenders, trials);
        self.in_mode(self.inner.mode.with(contenders, Some(&plan)))
    }

    /// Puts a solver and its settings in a contender's place.
    #[wasm_bindgen(js_name = withContender)]
    pub fn with_contender(&self, index: usize, setup: &Setup) -> Link {
        let mut contenders = self.contenders_or_own();
        contenders[index] = setup.0.clone();
        self.with_contenders(contenders)
    }

    #[wasm_bindgen(js_name = withoutContender)]
    pub fn without_contender(&self, index: usize) -> Link {
        let mut contenders = self.contenders_or_own();
        if contenders.len() > 1 {
            contenders.remove(index);
        }
        self.with_contenders(contenders)
    }

    #[wasm_bindgen(js_name = withNewContender)]
    pub fn with_new_contender(&self) -> Link {
        let mut contenders = self.contenders_or_own();
        contenders.push(contenders::newcomer(&contenders));
        self.with_contenders(contenders)
    }

    /// Takes the value of `trials`. Throws where the contenders cannot follow it.
    #[wasm_bindgen(js_name = withPlan)]
    pub fn with_plan(&self, typed: &str) -> Answer<Link> {
        let contenders = self.contenders_or_own();
        let plan = Plan::read(&contenders, typed)?;
        Ok(self.in_mode(self.inner.mode.with(contenders, Some(&plan))))
    }

    #[wasm_bindgen(js_name = withLesson)]
    pub fn with_lesson(
        &self,
        #[wasm_bindgen(unchecked_param_type = "LessonPlace | undefined")] lesson: JsValue,
    ) -> Answer<Link> {
        Ok(link::Link { lesson: from_js(lesson)?, ..self.inner.clone() }.into())
    }

    #[wasm_bindgen(js_name = withHidden)]
    pub fn with_hidden(&self, names: Vec<String>) -> Answer<Link> {
        Ok(link::Link { hidden: hidden::read(&names.join(","))?, ..self.inner.clone() }.into())
    }

    #[wasm_bindgen(js_name = withViewing)]
    pub fn with_viewing(&self, panel: Option<String>, speed: Option<String>) -> Link {
        link::Link { viewing: Viewing { panel, speed }, ..self.inner.clone() }.into()
    }

    fn in_mode(&self, mode: Mode) -> Link {
        link::Link { mode, ..self.inner.clone() }.into()
    }

    fn contenders_or_own(&self) -> Vec<crate::engine::Setup> {
        match self.inner.mode.contenders() {
            [] => vec![self.inner.setup.clone()],
            contenders => contenders.to_vec(),
        }
    }

    fn with_contenders(&self, contenders: Vec<crate::engine::Setup>) -> Link {
        let (first, mode) = (contenders[0].clone(), &self.inner.mode);
        self.in_mode(mode.with(contenders, mode.plan())).with_setup(&Setup(first))
    }
}

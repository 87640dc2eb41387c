//! Many seeds for each contender. Trials have numbers, so any thread or worker can take any of them.

use super::trial::{Trial, TrialOutcome, TrialResult};
use crate::engine::words::grouped;
use crate::engine::{Clock, Error, Result, Scale, Setup};
use crate::link::plan::Plan;
use crate::link::{Link, Mode, contenders};

const MOST_TRIALS_IN_ALL: u64 = 1_000_000;
/// Each contender at each value has its own copy of the setup, which may hold a large formula.
const MOST_BYTES_IN_ALL: u64 = 256 << 20;

/// The steps that test one whole candidate, whichever solver takes them, and what they are called
/// as work. Other names, such as "move", are shared by methods that do unlike things.
const CANDIDATE_TESTS: [(&str, &str); 2] = [("genome", "evaluations"), ("draw", "draws")];
const TIME: &str = "seconds";

pub struct Experiment {
    pub(super) link: String,
    pub(super) plan: Plan,
    pub(super) contenders: usize,
    /// For each value of the range in turn, every contender.
    pub(super) groups: Vec<Group>,
    /// What work is counted in.
    pub(super) unit: &'static str,
    /// Where scores are compared instead.
    pub(super) scale: Option<Scale>,
}

/// The trials of one contender at one value of the range.
pub(super) struct Group {
    pub label: String,
    pub title: String,
    pub value: Option<String>,
    pub setup: Setup,
    /// Trial n has the link's seed plus n.
    pub runs: Vec<Option<TrialResult>>,
}

/// What a report calls a contender: scripts get its name in a link, and the page its title.
#[derive(Clone, Copy)]
pub enum Naming {
    Label,
    Title,
}

impl Experiment {
    pub fn new(contenders: &[Setup], plan: Plan) -> Result<Self> {
        let varied = plan.range.as_ref().map(|range| range.setting);
        let values = match &plan.range {
            Some(range) => range.values.iter().cloned().map(Some).collect(),
            None => vec![None],
        };
        check_extent(contenders, values.len() as u64, plan.trials)?;
        let (labels, mut groups) = (contenders::labels(contenders, varied), Vec::new());
        let titles = contenders::titles(contenders, varied);
        for value in &values {
            for ((setup, label), title) in contenders.iter().zip(&labels).zip(&titles) {
                let setup = ready(setup, varied.zip(value.as_deref()));
                let setup = setup.map_err(|error| error.within(label))?;
                let runs = vec![None; plan.trials as usize];
                let (label, title, value) = (label.clone(), title.clone(), value.clone());
                groups.push(Group { label, title, value, setup, runs });
            }
        }
        let mode = Mode::Experiment { contenders: contenders.to_vec(), plan: plan.clone() };
        let link = Link { mode, ..Link::new(contenders[0].clone()) }.fragment();
        let (unit, scale) = (unit_of(contenders), super::scores::scale_of(contenders));
        Ok(Self { link, plan, contenders: contenders.len(), groups, unit, scale })
    }

    /// The number of trials in all.
    pub fn total(&self) -> usize {
        self.groups.len() * self.plan.trials as usize
    }

    pub fn start(&self, index: usize, clock: Clock) -> Result<Trial> {
        let (group, number) = self.group_and_number(index);
        let group = &self.groups[group];
        let trial =
            Trial::new(group.setup_of(number), self.plan.max_steps, self.scale.is_some(), clock);
        trial.map_err(|error| error.within(&group.label))
    }

    /// Fails now where some contender's settings contradict each other, and not after hours.
    #[cfg(feature = "cli")]
    pub fn check_starts(&self) -> Result<()> {
        let start = |it: &Group| {
            crate::engine::Runner::new(it.setup.clone(), 0).map_err(|error| error.within(&it.label))
        };
        self.groups.iter().try_for_each(|group| start(group).map(drop))
    }

    pub fn record(&mut self, index: usize, run: TrialResult) {
        let (group, number) = self.group_and_number(index);
        self.groups[group].runs[number] = Some(run);
    }

    /// The link to the start of one trial of one row of the report.
    pub fn link_to(&self, row: usize, number: usize) -> String {
        Link::new(self.groups[row].setup_of(number)).fragment()
    }

    pub fn compares_time(&self) -> bool {
        self.unit == TIME
    }

    /// Contenders take turns, so that a busy spell of the machine slows them all alike.
    fn group_and_number(&self, index: usize) -> (usize, usize) {
        let (turn, trials) = (index / self.contenders, self.plan.trials as usize);
        (turn / trials * self.contenders + index % self.contenders, turn % trials)
    }

    /// What counts as success for the contenders at one value: a solution or, where none of them
    /// has found one, a proof that there is none.
    pub(super) fn goal_of(&self, row: usize) -> TrialOutcome {
        let peers = &self.groups[row - row % self.contenders..][..self.contenders];
        let any = |end| peers.iter().any(|group| group.count(end) > 0);
        if any(TrialOutcome::Impossible) && !any(TrialOutcome::Solved) {
            TrialOutcome::Impossible
        } else {
            TrialOutcome::Solved
        }
    }

    pub(super) fn work_of(&self, run: &TrialResult) -> f64 {
        if self.compares_time() { run.seconds } else { run.steps as f64 }
    }

    /// The work of each trial so far, in rising order. A failure's is infinite.
    pub(super) fn works(&self, row: usize, measure: impl Fn(&TrialResult) -> f64) -> Vec<f64> {
        let goal = self.goal_of(row);
        let work =
            |run: &TrialResult| if run.outcome == goal { measure(run) } else { f64::INFINITY };
        let mut works: Vec<f64> = self.groups[row].done().map(work).collect();
        works.sort_unstable_by(f64::total_cmp);
        works
    }
}

impl Group {
    pub fn name(&self, naming: Naming) -> String {
        match naming {
            Naming::Label => self.label.clone(),
            Naming::Title => self.title.clone(),
        }
    }

    pub fn done(&self) -> impl Iterator<Item = &TrialResult> {
        self.runs.iter().flatten()
    }

    pub fn count(&self, outcome: TrialOutcome) -> usize {
        self.done().filter(|run| run.outcome == outcome).count()
    }

    pub fn seed_of(&self, number: usize) -> u64 {
        self.setup.seed.wrapping_add(number as u64)
    }

    fn setup_of(&self, number: usize) -> Setup {
        Setup { seed: self.seed_of(number), choices: Vec::new(), ..self.setup.clone() }
    }
}

fn check_extent(contenders: &[Setup], values: u64, trials: u64) -> Result<()> {
    let rows = values * contenders.len() as u64;
    if rows * trials > MOST_TRIALS_IN_ALL {
        let (most, total) = (grouped(MOST_TRIALS_IN_ALL), grouped(rows * trials));
        return Err(Error::new(format!("an experiment has at most {most} trials, not {total}")));
    }
    let setup = &contenders[0];
    let settings = setup.settings.iter().map(|(_, value)| value.to_string().len());
    if rows * (setup.given.to_string().len() + settings.sum::<usize>()) as u64 > MOST_BYTES_IN_ALL {
        return Err(Error::new(format!(
            "{rows} copies of this position, one for each contender and value, would pass the \
             limit of {} MB",
            MOST_BYTES_IN_ALL >> 20
        )));
    }
    Ok(())
}

/// A contender with the range's value, if it has that setting. Fails where it is too large.
fn ready(contender: &Setup, change: Option<(&str, &str)>) -> Result<Setup> {
    let setup = match change.filter(|(name, _)| contender.settings.value(name).is_some()) {
        Some((name, value)) => contender.amended(name, value)?,
        None => contender.clone(),
    };
    setup.check_size()?;
    Ok(setup)
}

/// Steps where a step means the same to every contender, and time otherwise.
fn unit_of(contenders: &[Setup]) -> &'static str {
    let first = contenders[0].solver;
    match CANDIDATE_TESTS.iter().find(|(step, _)| *step == first.step_name) {
        Some((step, unit)) if contenders.iter().all(|it| it.solver.step_name == *step) => unit,
        _ if contenders.iter().all(|it| it.solver.name == first.name) => "steps",
        _ => TIME,
    }
}

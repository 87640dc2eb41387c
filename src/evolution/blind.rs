//! Blind guessing: draw a random genome, score it, and forget it. A genetic algorithm is worth its
//! trouble only where it beats this. As there, **a step is exactly one fitness evaluation**.

use super::picture::signed;
use super::settings::{Parameters, Selection, Tuning, simple_ga};
use super::{Evolution, Individual, Representation};
use crate::engine::words::{counted, grouped};
use crate::engine::{
    Bar, Event, EventKind, Layer, Outcome, Panel, Picture, Restart, Setting, Settings, Solver,
    SolverInfo, Spot, Statistic, Step, Tone,
};

pub fn info(tuning: Tuning) -> SolverInfo {
    SolverInfo {
        name: "blind",
        title: "Blind guessing",
        summary: "Draws random genomes until one is a solution, and learns nothing on the way \
                  (random search). This is what a genetic algorithm has to beat.",
        credit: "Random search has no one inventor.",
        pseudocode: &[
            ("start", "repeat:"),
            ("guess", "  draw a random genome, and score it"),
            ("solved", "  if it is a solution: solved"),
            ("limit", "at the limit, stop on the best guess"),
        ],
        revision: 1,
        settings: &[MOST_GUESSES.info],
        presets: &[],
        round_name: None,
        panels: &[GUESSES],
        events: |_| &[EventKind::Best, EventKind::Solution],
        ..simple_ga(tuning)
    }
}

const MOST_GUESSES: Setting<Option<u64>> =
    Setting::whole_or("guesses", 1..=1_000_000_000_000_000, "unlimited")
        .with_default(10_000_000)
        .described("Guess limit", "Stop after this many guesses.");

const GUESSES: Panel = Panel {
    name: "guesses",
    title: "Guesses",
    about: "The guesses will pile up here by their fitness. See how far from that pile a solution lies.",
};

#[derive(Clone)]
pub struct Blind<R: Representation> {
    /// A population of one, which the puzzle knows how to draw: the newest guess, or at the limit
    /// the best.
    shown: Evolution<R>,
    best: Option<Individual<R::Gene>>,
    is_new_best: bool,
    /// How many guesses have lost 0 points, 1 point, and so on.
    tally: Vec<u64>,
    most_guesses: Option<u64>,
}

impl<R: Representation> Solver for Blind<R> {
    type Position = R::Position;

    fn step(&mut self) -> Step {
        let Evolution { representation, random, children, evaluations, .. } = &mut self.shown;
        let genome = representation.random_genome(random);
        let guess = Individual { fitness: representation.fitness(&genome), genome };
        *evaluations += 1;

        let lost = -guess.fitness as usize;
        self.tally.resize(self.tally.len().max(lost + 1), 0);
        self.tally[lost] += 1;
        let is_solved = representation.is_solution(&guess);
        self.is_new_best = self.best.as_ref().is_none_or(|best| guess.fitness > best.fitness);
        if is_solved || self.is_new_best {
            self.best = Some(guess.clone());
        }
        let is_last = Some(*evaluations) == self.most_guesses;
        children.clear();
        children.extend(if is_last { self.best.clone() } else { Some(guess) });
        if is_solved {
            Step::solved()
        } else if is_last {
            let effort = counted(*evaluations, "evaluation");
            let reason = format!("no solution in {effort}. That does not prove there is none.");
            Step::end(Outcome::Stopped, reason)
        } else {
            Step::Continue
        }
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        if self.is_new_best {
            report(Event::NewBest);
        }
    }

    fn position(&self) -> R::Position {
        self.shown.position()
    }

    fn line(&self) -> &'static str {
        match self.shown.newest() {
            Some(guess) if self.shown.representation.is_solution(guess) => "solved",
            _ if self.is_at_limit() => "limit",
            Some(_) => "guess",
            None => "start",
        }
    }

    fn picture(&self, focus: Option<Spot>) -> Picture {
        let guesses = grouped(self.shown.evaluations);
        let mut layers = self.shown.picture(focus).layers;
        // One genome has no generations to plot.
        layers.retain(|layer| !matches!(layer, Layer::Series { .. }));
        let mut statistics = vec![Statistic::new("Evaluations", &guesses)];
        let (Some(shown), Some(best)) = (self.shown.newest(), &self.best) else {
            return Picture { sentence: "Every genome will be random.".into(), statistics, layers };
        };
        let [fitness, best] = [shown.fitness, best.fitness].map(signed);
        let sentence = match self.is_at_limit() {
            true => format!("This was the best of all the guesses, with fitness {best}."),
            false => format!("Guess {guesses} has fitness {fitness}. The best so far has {best}."),
        };
        statistics.push(Statistic::new("Best fitness", best));
        layers.push(histogram(&self.tally, -shown.fitness as usize));
        Picture { sentence, statistics, layers }
    }
}

impl<R: Representation> Blind<R> {
    /// Fitness must be 0 less a whole number of points.
    pub fn new(representation: R, settings: &Settings, restart: Restart) -> Self {
        let no_breeding = Parameters {
            population: 1,
            selection: Selection::Best,
            crossover: 0.0,
            mutation: 0.0,
            twins: None,
            generations: None,
            stall: None,
            restarts: None,
        };
        Self {
            shown: Evolution::new(representation, no_breeding, restart),
            best: None,
            is_new_best: false,
            tally: Vec::new(),
            most_guesses: settings.get(&MOST_GUESSES),
        }
    }

    fn is_at_limit(&self) -> bool {
        Some(self.shown.evaluations) == self.most_guesses
    }
}

/// The worst on the left. Solutions have a bar of their own, however wide the others are.
fn histogram(tally: &[u64], shown: usize) -> Layer {
    const MOST_BARS: usize = 30;
    let width = tally.len().div_ceil(MOST_BARS);
    let counts = [tally[0]].into_iter().chain(tally[1..].chunks(width).map(|it| it.iter().sum()));
    let bar = |(index, count): (usize, u64)| {
        let (note, tone) = match index {
            0 => ("goal", Tone::Good),
            _ if index == shown.div_ceil(width) => ("this one", Tone::Active),
            _ => ("", Tone::Plain),
        };
        let label = signed(0.0 - (index * width) as f64);
        Bar { label, note: note.into(), value: count as f64, text: grouped(count), tone }
    };
    let mut bars: Vec<Bar> = counts.enumerate().map(bar).collect();
    bars.reverse();
    let title = "The guesses so far, by fitness".into();
    Layer::Columns { panel: GUESSES, title, across: "Fitness".into(), bars }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Layer, Outcome};
    use crate::testing::finish;

    #[test]
    fn it_hits_as_often_as_counting_says() {
        // 8 of the 9! squares of order 3 are magic, and 2 of the 100 pairs of digits (25, 76) will do.
        for (puzzle, one_in, runs) in
            [("magic-square?size=3", 45_360, 12), ("automorphic?size=2", 50, 300)]
        {
            let steps = |seed| finish(&format!("#{puzzle}&solver=blind&seed={seed}")).total();
            let ratio = (1..=runs).map(steps).sum::<u64>() as f64 / (runs * one_in) as f64;
            // Three standard errors of the mean of so many geometric waits.
            assert!((ratio - 1.0).abs() < 3.0 / (runs as f64).sqrt(), "{puzzle}: {ratio}");
        }
    }

    #[test]
    fn it_stops_on_its_best_guess_with_every_guess_in_a_bar() {
        for puzzle in
            ["magic-square?size=6", "sudoku?size=9", "nine-dots?size=4", "self-describing?size=10"]
        {
            let frame = finish(&format!("#{puzzle}&solver=blind&seed=1&guesses=200")).frame(None);
            assert_eq!((frame.ending.unwrap().outcome, frame.total), (Outcome::Stopped, 200));
            let Some(Layer::Columns { bars, .. }) = frame.layers.last() else { panic!("{puzzle}") };
            assert_eq!(bars.iter().map(|bar| bar.value).sum::<f64>(), 200.0);
            assert_eq!(bars.iter().rfind(|bar| bar.value > 0.0).unwrap().note, "this one");
        }
    }
}

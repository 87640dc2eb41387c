//! The parts of a frame that every puzzle can show: the population, and how a child was made.

use super::breed::{Origin, Tournament};
use super::{Evolution, Representation};
use crate::engine::words::{counted, grouped};
use crate::engine::{Layer, Panel, Picture, Statistic, TokenRow, Tone};

pub const POPULATION: Panel = Panel {
    name: "population",
    title: "Population",
    about: "The genomes of each generation will stand here, with how the newest was bred.",
};
pub const FITNESS: Panel = Panel {
    name: "fitness",
    title: "Fitness",
    about: "The best and the mean fitness will be plotted here, generation by generation.",
};

/// A frame lists no more of the population than this many genes.
const MOST_GENES: usize = 1200;

impl<R: Representation> Evolution<R> {
    pub fn picture_with(&self, layers: Vec<Layer>) -> Picture {
        let mut statistics = self.work_statistics();
        if let Some(best) = self.best() {
            statistics.push(Statistic::new("Best fitness", signed(best.fitness)));
        }
        if self.parameters.twins.is_some_and(|twins| twins.adapts) {
            let probability = format!("{:.2}", self.twin_probability());
            statistics.push(Statistic::new("Twin probability", probability));
        }
        Picture { sentence: self.sentence(), statistics, layers }
    }

    pub fn work_statistics(&self) -> Vec<Statistic> {
        vec![
            Statistic::new("Generation", grouped(self.generation)),
            Statistic::new("Evaluations", grouped(self.evaluations)),
        ]
    }

    pub fn fitness_plot(&self) -> Option<Layer> {
        self.best()?;
        let now = (self.generation as f64, self.best_and_mean_now());
        Some(self.best_and_mean.layer(FITNESS, "Generation", ["Best", "Mean"], now))
    }

    /// Whether the last step carried the elite over.
    pub fn kept_the_elite(&self) -> bool {
        self.newest.as_ref().is_some_and(|offspring| matches!(offspring.origin, Origin::Elite))
    }

    /// A row for each individual. Parents that have yet to be replaced are faint.
    pub fn population_rows(&self, panel: Panel) -> Layer {
        let born = self.children.len();
        let page = (MOST_GENES / self.best().map_or(1, |best| best.genome.len())).clamp(1, 100);
        let first = born.saturating_sub(1) / page * page;
        let rows =
            self.population().enumerate().skip(first).take(page).map(|(index, individual)| {
                let head = match index {
                    0 if self.generation > 0 => "elite".into(),
                    _ if index == self.best_child => "best".into(),
                    _ => (index + 1).to_string(),
                };
                let tone = match index {
                    _ if index >= born => Tone::Faint,
                    _ if index == self.best_child => Tone::Good,
                    _ if index + 1 == born && !self.is_full() => Tone::Active,
                    _ => Tone::Plain,
                };
                let genes = if tone == Tone::Faint { tone } else { Tone::Plain };
                TokenRow {
                    tone,
                    ..self.row(&head, &individual.genome, Some(individual.fitness), |_| genes)
                }
            });
        let title = format!("Generation {}, with fitness", grouped(self.generation));
        Layer::Tokens { panel, title, rows: rows.collect() }
    }

    /// How the newest child was made, from the tournaments to its mutations.
    pub fn offspring_rows(&self) -> Layer {
        let title = "The newest genome".into();
        let (Some(offspring), Some(child)) = (&self.newest, self.newest()) else {
            return Layer::Tokens { panel: POPULATION, title, rows: Vec::new() };
        };
        let plain = |head, genome| self.row(head, genome, None, |_| Tone::Plain);
        let mut rows = match &offspring.origin {
            Origin::Random => vec![plain("random", &offspring.genome)],
            Origin::Elite => vec![plain("elite", &offspring.genome)],
            Origin::Copy(tournament) => {
                let mut rows = self.tournament_rows(*tournament, Tone::Plain);
                rows.push(plain("copy", &offspring.genome));
                rows
            }
            Origin::Cross { tournaments: [first, second], cut } => {
                let mut rows = self.tournament_rows(*first, Tone::Plain);
                rows.extend(self.tournament_rows(*second, Tone::Other));
                rows.push(self.crossed_row(&offspring.genome, *cut));
                rows
            }
            Origin::Sibling { parents, cut } => {
                self.sibling_rows(*parents, &offspring.genome, *cut)
            }
            Origin::Twin { parents, cut, sibling } => {
                let mut rows = self.sibling_rows(*parents, sibling, *cut);
                rows.push(self.changed_row("twin", sibling, &offspring.genome));
                rows
            }
        };
        if child.genome != offspring.genome {
            rows.push(self.changed_row("mutated", &offspring.genome, &child.genome));
        }
        rows.last_mut().expect("every origin has a row").tail = signed(child.fitness);
        Layer::Tokens { panel: POPULATION, title, rows }
    }

    fn sentence(&self) -> String {
        let (Some(offspring), Some(child)) = (&self.newest, self.newest()) else {
            return format!(
                "The first {} will be random.",
                counted(self.parameters.population, "genome")
            );
        };
        let changes = |before: &[R::Gene], after: &[R::Gene]| {
            counted(before.iter().zip(after).filter(|(a, b)| a != b).count(), "gene")
        };
        let origin = match &offspring.origin {
            Origin::Random => "A random genome joins the first generation".into(),
            Origin::Elite => "The elite, the best so far, is carried over unchanged".into(),
            Origin::Copy(_) => "The winner of a tournament is copied".into(),
            Origin::Cross { cut, .. } => {
                format!("The winners of two tournaments are cut after gene {cut} and crossed")
            }
            Origin::Sibling { cut, .. } => format!(
                "For twins, the second best and a random mate are cut after gene {cut} and crossed"
            ),
            Origin::Twin { sibling, .. } => {
                format!(
                    "That child gets a twin, with {} changed",
                    changes(sibling, &offspring.genome)
                )
            }
        };
        let mutation = match child.genome == offspring.genome {
            true => String::new(),
            false => format!("; mutation changes {}", changes(&offspring.genome, &child.genome)),
        };
        format!("{origin}{mutation}. Its fitness is {}.", signed(child.fitness))
    }

    fn tournament_rows(&self, tournament: Tournament, tone: Tone) -> Vec<TokenRow> {
        let winner = self.parent_row("winner", tournament.winner, tone);
        let loser = tournament.runner_up.map(|rank| self.parent_row("beats", rank, Tone::Faint));
        [winner].into_iter().chain(loser).collect()
    }

    fn sibling_rows(&self, parents: [usize; 2], child: &[R::Gene], cut: usize) -> Vec<TokenRow> {
        let name = |rank| if rank == 1 { "2nd best" } else { "mate" };
        vec![
            self.parent_row(name(parents[0]), parents[0], Tone::Plain),
            self.parent_row(name(parents[1]), parents[1], Tone::Other),
            self.crossed_row(child, cut),
        ]
    }

    fn parent_row(&self, head: &str, rank: usize, tone: Tone) -> TokenRow {
        self.row(head, &self.parents[rank].genome, Some(self.parents[rank].fitness), |_| tone)
    }

    fn crossed_row(&self, child: &[R::Gene], cut: usize) -> TokenRow {
        let tone = |index| if index < cut { Tone::Plain } else { Tone::Other };
        self.row(&format!("cut at {cut}"), child, None, tone)
    }

    fn changed_row(&self, head: &str, before: &[R::Gene], after: &[R::Gene]) -> TokenRow {
        let tone = |index| if before[index] == after[index] { Tone::Plain } else { Tone::Active };
        self.row(head, after, None, tone)
    }

    fn row(
        &self,
        head: &str,
        genome: &[R::Gene],
        fitness: Option<f64>,
        tone: impl Fn(usize) -> Tone,
    ) -> TokenRow {
        let token = |(index, &gene)| (self.representation.gene_text(gene), tone(index));
        TokenRow {
            head: head.into(),
            tokens: genome.iter().enumerate().map(token).collect(),
            tail: fitness.map(signed).unwrap_or_default(),
            tone: Tone::Plain,
        }
    }
}

fn signed(fitness: f64) -> String {
    fitness.to_string().replace('-', "−")
}

//! The population as small boards, best first, beside the newest genome and its parents.

use super::breed::{Offspring, Origin, Tournament};
use super::picture::{POPULATION, signed};
use super::{Evolution, Individual, Representation};
use crate::engine::words::grouped;
use crate::engine::{Layer, SmallBoard, Tone};

/// A member of the family comes with a tone for each gene, and one of the gallery without.
type Draw<'a> = dyn Fn(&[u8], Option<&[Tone]>) -> SmallBoard + 'a;

/// How a puzzle draws a genome.
pub struct Drawer<'a> {
    pub draw: &'a Draw<'a>,
    /// What its own tones mean.
    pub key: &'a [(&'a str, Tone)],
    /// How many genomes a frame can afford.
    pub most: usize,
}

const OF_SECOND_PARENT: Tone = Tone::Other;
const MUTATED: Tone = Tone::Active;
const CHANGED_IN_TWIN: Tone = Tone::Given;

impl<R: Representation<Gene = u8>> Evolution<R> {
    pub fn population_boards(&self, drawer: &Drawer) -> Option<Layer> {
        let breeding = Breeding { drawer, parents: &self.parents, children: &self.children };
        let operators = [
            (
                "From parent 2",
                OF_SECOND_PARENT,
                self.parameters.crossover > 0.0 || self.parameters.twins.is_some(),
            ),
            ("Mutated", MUTATED, self.parameters.mutation > 0.0),
            ("Twin's change", CHANGED_IN_TWIN, self.parameters.twins.is_some()),
        ];
        let used = operators.into_iter().filter(|it| it.2).map(|(text, tone, _)| (text, tone));
        Some(Layer::Boards {
            panel: POPULATION,
            title: "The newest genome".into(),
            family: breeding.family(self.newest.as_ref()?, self.newest()?),
            gallery_title: format!("Generation {}: rank, fitness", grouped(self.generation)),
            gallery: breeding.gallery(),
            gallery_size: self.parameters.population,
            places: self.parameters.population.min(drawer.most),
            key: used
                .chain(drawer.key.iter().copied())
                .map(|(text, tone)| (text.into(), tone))
                .collect(),
        })
    }
}

/// The same for every puzzle, so that it is compiled once.
struct Breeding<'a> {
    drawer: &'a Drawer<'a>,
    /// Best first.
    parents: &'a [Individual<u8>],
    /// The newest last.
    children: &'a [Individual<u8>],
}

impl Breeding<'_> {
    /// The children by rank, and then the parents that they have yet to replace.
    fn gallery(&self) -> Vec<SmallBoard> {
        // Each joins after all that are as fit.
        let mut ranked: Vec<usize> = Vec::new();
        for (index, child) in self.children.iter().enumerate() {
            let rank = ranked.partition_point(|&it| self.children[it].fitness >= child.fitness);
            ranked.insert(rank, index);
        }
        let newest = self.children.len() - 1;
        let board = |it: &Individual<u8>, head, tone| SmallBoard {
            head,
            tail: signed(it.fitness),
            tone,
            ..(self.drawer.draw)(&it.genome, None)
        };
        let shown =
            (1..).zip(ranked).filter(|&(rank, index)| rank <= self.drawer.most || index == newest);
        let children = shown.map(|(rank, index)| {
            let tone = if index == newest { Tone::Active } else { Tone::Plain };
            board(&self.children[index], rank.to_string(), tone)
        });
        let old = self.parents.iter().take(self.drawer.most).skip(self.children.len());
        children.chain(old.map(|it| board(it, "old".into(), Tone::Faint))).collect()
    }

    /// The parents, and under them the newest child. A twin has its sibling beside it.
    fn family(&self, offspring: &Offspring<u8>, child: &Individual<u8>) -> Vec<Vec<SmallBoard>> {
        let genes = &offspring.genome;
        let mut tones = vec![Tone::Plain; genes.len()];
        let mut sibling_board = None;
        let (parents, head, note) = match &offspring.origin {
            Origin::Random => (Vec::new(), "Random", "It has no parents".into()),
            Origin::Elite => (Vec::new(), "Elite", "The best so far, unchanged".into()),
            Origin::Copy(won) => (
                vec![self.parent("Parent", won.winner, how_won(won), &tones)],
                "Child",
                "Copied".into(),
            ),
            Origin::Cross { tournaments, cut } => {
                let ranks = tournaments.map(|it| it.winner);
                tones = self.inherited(genes, ranks[1], *cut);
                (
                    self.couple(ranks, tournaments.each_ref().map(how_won), *cut),
                    "Child",
                    cut_after(*cut),
                )
            }
            Origin::Sibling { parents, cut } => {
                tones = self.inherited(genes, parents[1], *cut);
                (self.couple(*parents, parents.map(why_chosen), *cut), "Child", cut_after(*cut))
            }
            Origin::Twin { parents, cut, sibling } => {
                let inherited = self.inherited(sibling, parents[1], *cut);
                sibling_board = Some(self.member("Sibling", cut_after(*cut), sibling, &inherited));
                mark_changes(&mut tones, sibling, genes, CHANGED_IN_TWIN);
                (
                    self.couple(*parents, parents.map(why_chosen), *cut),
                    "Twin",
                    "A changed copy".into(),
                )
            }
        };
        mark_changes(&mut tones, genes, &child.genome, MUTATED);
        let newest = SmallBoard {
            tail: signed(child.fitness),
            tone: Tone::Active,
            ..self.member(head, note, &child.genome, &tones)
        };
        let children = sibling_board.into_iter().chain([newest]).collect();
        if parents.is_empty() { vec![children] } else { vec![parents, children] }
    }

    fn couple(
        &self,
        ranks: [usize; 2],
        [first, second]: [String; 2],
        cut: usize,
    ) -> Vec<SmallBoard> {
        let tail = self.inherited(&self.parents[ranks[1]].genome, ranks[1], cut);
        vec![
            self.parent("Parent 1", ranks[0], first, &vec![Tone::Plain; tail.len()]),
            self.parent("Parent 2", ranks[1], second, &tail),
        ]
    }

    fn parent(&self, head: &str, rank: usize, note: String, tones: &[Tone]) -> SmallBoard {
        let Individual { genome, fitness } = &self.parents[rank];
        SmallBoard { tail: signed(*fitness), ..self.member(head, note, genome, tones) }
    }

    fn member(&self, head: &str, note: String, genome: &[u8], tones: &[Tone]) -> SmallBoard {
        SmallBoard { head: head.into(), note, ..(self.drawer.draw)(genome, Some(tones)) }
    }

    /// Past the cut a gene is the second parent's, unless a permutation had to be repaired there.
    fn inherited(&self, genome: &[u8], second: usize, cut: usize) -> Vec<Tone> {
        let is_theirs =
            |locus: usize| locus >= cut && genome[locus] == self.parents[second].genome[locus];
        (0..genome.len())
            .map(|it| if is_theirs(it) { OF_SECOND_PARENT } else { Tone::Plain })
            .collect()
    }
}

fn how_won(tournament: &Tournament) -> String {
    let rival = tournament.runner_up.filter(|&rank| rank != tournament.winner);
    let beat = rival.map_or(String::new(), |rank| format!(", beat {}", rank + 1));
    format!("Rank {}{beat}", tournament.winner + 1)
}

/// The twin operator holds no tournament.
fn why_chosen(rank: usize) -> String {
    if rank == 1 { "The 2nd best".into() } else { format!("Rank {}, by lot", rank + 1) }
}

fn cut_after(cut: usize) -> String {
    format!("Cut after gene {cut}")
}

fn mark_changes(tones: &mut [Tone], before: &[u8], after: &[u8], tone: Tone) {
    (0..tones.len()).filter(|&it| before[it] != after[it]).for_each(|it| tones[it] = tone);
}

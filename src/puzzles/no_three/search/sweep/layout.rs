//! Which word of a set stands for which constraint, and which bit for which orbit.

use super::bit_set::{MOST_VECTORS, Ranks, Shape, Vector, set_bit};

/// An orbit that a sweep can place, by its index among them.
pub type Candidate = u16;
/// A place in a set.
pub type Bit = u16;

const MOST_BITS: usize = 256 * MOST_VECTORS;

/// What a bit stands for.
#[derive(Clone, Copy, Default)]
pub struct Member {
    pub candidate: Candidate,
    /// The candidate's other bit, or this one again where it has only one.
    pub twin: Bit,
}

pub struct Layout {
    pub shape: Shape,
    members: [Member; MOST_BITS],
    /// For each word, one after another, the set that says that it is filled: its members are ruled
    /// out, and both its slots are taken.
    whole_words: Vec<Vector>,
    pub ranks: Ranks,
}

impl Default for Layout {
    fn default() -> Self {
        let (shape, whole_words, ranks) = Default::default();
        Self { shape, members: [Member::default(); _], whole_words, ranks }
    }
}

impl Layout {
    /// Starts afresh, with a word for each weight. The words past those count as filled.
    #[inline(always)]
    pub fn begin(&mut self, shape: Shape, weights: impl ExactSizeIterator<Item = u32>) {
        (self.shape, self.ranks) = (shape, Ranks::default());
        self.whole_words.clear();
        self.whole_words.resize(weights.len() * shape.vectors, Vector::default());
        for (word, weight) in weights.enumerate() {
            shape.set_rank(word, weight, &mut self.ranks);
            let whole = &mut self.whole_words[word * shape.vectors..];
            set_bit(whole, shape.position(word, shape.half_filled()));
            set_bit(whole, shape.position(word, shape.filled()));
        }
    }

    /// `shape` is given again, so that a caller that knows it has the divisions done for it.
    #[inline(always)]
    pub fn add(&mut self, shape: Shape, candidate: Candidate, [first, second]: [Bit; 2]) {
        for (bit, twin) in [(first, second), (second, first)] {
            self.members[usize::from(bit)] = Member { candidate, twin };
            let whole = &mut self.whole_words[usize::from(bit) / shape.word_bits * shape.vectors..];
            set_bit(whole, bit.into());
            set_bit(whole, twin.into());
        }
    }

    #[inline(always)]
    pub fn member(&self, bit: Bit) -> Member {
        self.members[usize::from(bit) % MOST_BITS]
    }

    #[inline(always)]
    pub fn whole_word(&self, word: usize) -> &[Vector] {
        &self.whole_words[word * self.shape.vectors..][..self.shape.vectors]
    }
}

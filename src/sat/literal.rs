//! Variables, and literals: a variable or its negation.

use std::ops::Not;

/// Counted from 0, and written from 1.
pub type Variable = usize;

/// Twice the variable, plus one if it is negated, so that a literal can index a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Literal(pub(super) u32);

impl Literal {
    /// The literal that holds where `variable` has `value`.
    pub const fn new(variable: Variable, value: bool) -> Self {
        Self((variable as u32) << 1 | !value as u32)
    }

    pub const fn positive(variable: Variable) -> Self {
        Self::new(variable, true)
    }

    pub fn variable(self) -> Variable {
        (self.0 >> 1) as usize
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// As DIMACS writes it: from 1, and negative where it is negated.
    pub fn number(self) -> i32 {
        let number = self.variable() as i32 + 1;
        if self.is_positive() { number } else { -number }
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

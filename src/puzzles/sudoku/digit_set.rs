//! A set of digits in one word, for the loops that try many grids.

/// Bit `d` stands for the digit `d`.
pub type DigitSet = u16;

pub fn set_of(digits: impl Iterator<Item = u8>) -> DigitSet {
    digits.fold(0, |set, digit| set | 1 << digit)
}

pub fn holds(set: DigitSet, digit: u8) -> bool {
    set >> digit & 1 == 1
}

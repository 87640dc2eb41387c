//! The solvers' arithmetic, on a number as a list of digits. The checker uses none of it.

pub fn text(digits: &[u8]) -> String {
    digits.iter().map(|digit| char::from(digit + b'0')).collect()
}

/// How many of a number's last digits its square ends in, by long multiplication.
pub fn digits_kept_by_squaring(digits: &[u8]) -> usize {
    let from_right = |place: usize| u32::from(digits[digits.len() - 1 - place]);
    let mut carry = 0;
    let agrees = |&place: &usize| {
        let column =
            carry + (0..=place).map(|it| from_right(it) * from_right(place - it)).sum::<u32>();
        carry = column / 10;
        column % 10 == from_right(place)
    };
    (0..digits.len()).take_while(agrees).count()
}

/// By how much a number's digits miss the counts that they claim, in all.
pub fn miscount(digits: &[u8]) -> u32 {
    let mut counts = [0u8; 10];
    digits.iter().for_each(|&digit| counts[usize::from(digit)] += 1);
    digits.iter().zip(counts).map(|(digit, count)| u32::from(digit.abs_diff(count))).sum()
}

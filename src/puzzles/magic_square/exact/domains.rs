//! A cell's *domain* is the numbers with which each line through it can still reach the magic sum.
//! On 3×3, a row that starts with 1 needs 14 more, and as 9 is the largest, 2, 3 and 4 are out.

use crate::puzzles::magic_square::square::Square;

/// Bit `k` stands for the number `k + 1`.
pub type NumberSet = u64;

/// For each empty cell: the numbers that fit, and the fewest empty cells in a line through it.
pub fn domains(square: &Square, lines: &[Vec<usize>]) -> Vec<(NumberSet, usize)> {
    let cells = &square.cells;
    let all = up_to(cells.len());
    let unused = cells.iter().filter(|&&it| it > 0).fold(all, |set, &it| set & !only(it.into()));
    let rising: Vec<usize> = members(unused).collect();
    let mut options = vec![(unused, usize::MAX); cells.len()];
    for line in lines {
        let empty = line.iter().filter(|&&cell| cells[cell] == 0).count();
        let sum: usize = line.iter().map(|&cell| usize::from(cells[cell])).sum();
        let fitting = fitting(&rising, empty, square.magic_sum().saturating_sub(sum));
        line.iter().for_each(|&cell| {
            options[cell] = (options[cell].0 & fitting, options[cell].1.min(empty))
        });
    }
    options
}

/// The unused numbers that can be one of `count` which sum to `due`.
fn fitting(rising: &[usize], count: usize, due: usize) -> NumberSet {
    let Some(others) = count.checked_sub(1) else { return 0 };
    let least: usize = rising[..others].iter().sum();
    let most: usize = rising[rising.len() - others..].iter().sum();
    let fits = |&&number: &&usize| {
        (least + number..=most + number).contains(&due)
            && (others != 1 || (due != 2 * number && rising.binary_search(&(due - number)).is_ok()))
    };
    rising.iter().filter(fits).fold(0, |set, &number| set | only(number))
}

pub fn only(number: usize) -> NumberSet {
    1 << (number - 1)
}

fn up_to(largest: usize) -> NumberSet {
    NumberSet::MAX >> (64 - largest)
}

pub fn members(set: NumberSet) -> impl Iterator<Item = usize> {
    (1..=64).filter(move |&number| set & only(number) != 0)
}

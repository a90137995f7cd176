//! Random classic solution grids, by Gibbs sampling. `docs/generating.md` has the method and its test.
//!
//! Reordering the three digits of each column within a band leaves every column and box valid, so
//! a band can be drawn uniformly from all the orders that make its rows valid too. Doing that to
//! bands and stacks in turn converges on the uniform distribution, without any search whose order
//! could leave a trace.

use ninefold_base::Random;
use ninefold_kernel::Digits;

/// How often the bands, or the stacks, are drawn.
const ROUNDS: usize = 3;

/// The three digits of each column of a band.
type Columns = [[u8; 3]; 9];

/// A choice of digits from the [`Columns`] of a band, with the bit `3 * column + place` for each.
type Picks = u32;

/// The mask of all nine digits.
const ALL_DIGITS: usize = 0x1ff;

pub(crate) fn draw(random: &mut Random) -> Digits {
    let mut grid = deal(random);
    for _ in 0..ROUNDS {
        for band in 0..3 {
            redraw_band(&mut grid, band, random);
        }
        grid = transposed(&grid);
    }
    grid
}

fn transposed(grid: &Digits) -> Digits {
    std::array::from_fn(|index| grid[index % 9 * 9 + index / 9])
}

/// Deals the digits so that columns and boxes are valid, with every division of the columns' digits among
/// the bands equally likely. The rows are not valid yet.
fn deal(random: &mut Random) -> Digits {
    let mut grid = [0; 81];
    for stack in 0..3 {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut digits);
        // From one band to the next, a digit moves on by one column or by two. Each column must receive three
        // digits, so all columns move the same number by one. Of the 56 ways to do that, 1 moves none, 27
        // move one, 27 move two, and 1 moves all three.
        let moved_by_one = match random.below(56) {
            0 => 0,
            1..28 => 1,
            28..55 => 2,
            _ => 3,
        };
        for (column, column_digits) in digits.as_chunks::<3>().0.iter().enumerate() {
            let offset = random.below(3);
            for (place, &digit) in column_digits.iter().enumerate() {
                let step = if (place + offset) % 3 < moved_by_one { 1 } else { 2 };
                for band in 0..3 {
                    let top = 27 * band + 3 * stack + (column + band * step) % 3;
                    let free = [top, top + 9].into_iter().find(|&cell| grid[cell] == 0);
                    grid[free.unwrap_or(top + 18)] = digit;
                }
            }
        }
    }
    grid
}

/// Reorders the digits within each column of a band, uniformly among the orders that make its rows valid.
/// Returns the number of those orders. By König's theorem there is always one.
fn redraw_band(grid: &mut Digits, band: usize, random: &mut Random) -> usize {
    let cells = &mut grid[27 * band..][..27];
    let columns: Columns = std::array::from_fn(|column| [0, 9, 18].map(|row| cells[row + column]));

    // Two valid rows that share no pick leave a third valid row.
    let [firsts, seconds] = valid_rows(&columns);
    let partners = |first: Picks| seconds.iter().filter(move |&&second| first & second == 0);
    let pair_count: usize = firsts.iter().map(|&first| partners(first).count()).sum();
    let mut pairs =
        firsts.iter().flat_map(|&first| partners(first).map(move |&second| [first, second]));
    let [first, second] = pairs.nth(random.below(pair_count)).expect("the pairs were counted");
    let mut rows = [first, second, !(first | second)];
    random.shuffle(&mut rows);

    for (row, picks) in cells.chunks_mut(9).zip(rows) {
        for (column, cell) in row.iter_mut().enumerate() {
            *cell = columns[column][(picks >> (3 * column)).trailing_zeros() as usize];
        }
    }
    // The three rows can come in six orders.
    6 * pair_count
}

/// The part of a row that lies in one box: a digit from each of its three columns.
#[derive(Clone, Copy)]
struct Triad {
    /// The three digits, as a mask.
    digits: usize,
    picks: Picks,
}

/// The 27 triads of a box, ordered by their place in its first column.
fn triads(columns: &Columns, box_index: usize) -> [Triad; 27] {
    let [left, middle, right]: [[Triad; 3]; 3] = std::array::from_fn(|index| {
        let column = 3 * box_index + index;
        std::array::from_fn(|place| Triad {
            digits: 1 << (columns[column][place] - 1),
            picks: 1 << (3 * column + place),
        })
    });
    let mut triads = [Triad { digits: 0, picks: 0 }; 27];
    let mut count = 0;
    for first in left {
        for second in middle {
            for third in right {
                triads[count] = Triad {
                    digits: first.digits | second.digits | third.digits,
                    picks: first.picks | second.picks | third.picks,
                };
                count += 1;
            }
        }
    }
    triads
}

/// The rows of nine different digits that start with the first column's first digit, and those
/// that start with its second.
fn valid_rows(columns: &Columns) -> [Vec<Picks>; 2] {
    let left_triads = triads(columns, 0);
    let middle_triads = triads(columns, 1);
    // For the mask of six digits, the picks of the right triad that has the other three, or else 0.
    let mut completions: [Picks; ALL_DIGITS + 1] = [0; ALL_DIGITS + 1];
    for right in triads(columns, 2) {
        completions[!right.digits & ALL_DIGITS] = right.picks;
    }
    [&left_triads[..9], &left_triads[9..18]].map(|lefts| {
        // A branch on validity would often be mispredicted. So every row is written, and only a valid one
        // advances the count. With 256 entries, a `u8` index needs no bounds check.
        let mut rows = [0; 256];
        let mut count = 0u8;
        for left in lefts {
            for middle in &middle_triads {
                let right_picks = completions[(left.digits | middle.digits) & ALL_DIGITS];
                rows[usize::from(count)] = left.picks | middle.picks | right_picks;
                count += u8::from(right_picks != 0);
            }
        }
        rows[..usize::from(count)].to_vec()
    })
}

#[cfg(test)]
mod tests {
    use ninefold_core::Grid;

    use super::*;

    /// Counts the rectangles of four cells in one band whose two digits could be swapped.
    fn rectangles(grid: &Digits) -> f64 {
        let at = |row: usize, column: usize| grid[9 * row + column];
        let pairs = || (0..9).flat_map(|first| (0..first).map(move |second| (first, second)));
        let mut count = 0.0;
        for (lower, upper) in pairs().filter(|(lower, upper)| lower / 3 == upper / 3) {
            for (right, left) in pairs() {
                if at(upper, left) == at(lower, right) && at(upper, right) == at(lower, left) {
                    count += 1.0;
                }
            }
        }
        count
    }

    /// One round, weighted by its number of choices, is exactly uniform. The weights must add up
    /// to the known number of grids, and they give the true mean that `draw` must match.
    #[test]
    fn grids_are_as_uniform_ones_are() {
        const SAMPLES: u64 = 40_000;
        let mut total_weight = 0.0;
        let mut weighted_sum = 0.0;
        let mut unweighted = 0.0;
        // The mean numbers of rectangles in the bands of a drawn grid, and in its stacks.
        let mut drawn = [0.0; 2];
        for sample in 0..SAMPLES {
            let mut random = Random::new([sample, 0, 0, 0]);
            let mut grid = deal(&mut random);
            let mut weight = 1.0;
            for band in 0..3 {
                weight *= redraw_band(&mut grid, band, &mut random) as f64;
            }
            total_weight += weight;
            weighted_sum += weight * rectangles(&grid);
            unweighted += rectangles(&grid) / SAMPLES as f64;

            let grid = draw(&mut random);
            assert!(!grid.contains(&0) && Grid::classic(grid).clash().is_none());
            drawn[0] += rectangles(&grid) / SAMPLES as f64;
            drawn[1] += rectangles(&transposed(&grid)) / SAMPLES as f64;
        }
        // A stack can be dealt in 1680 ways for its first band, times 56 for the others.
        let grids = (1680.0f64 * 56.0).powi(3) * total_weight / SAMPLES as f64;
        let mean = weighted_sum / total_weight;
        println!(
            "{grids:e} grids; rectangles: uniform {mean}, one round {unweighted}, drawn {drawn:?}"
        );
        assert!((grids / 6.671e21 - 1.0).abs() < 0.01, "Felgenhauer and Jarvis counted 6.671e21");
        assert!(drawn.iter().all(|drawn| (drawn - mean).abs() < 0.08));
        assert!((unweighted - mean).abs() > 0.3, "the test must be able to see a bias");
    }
}

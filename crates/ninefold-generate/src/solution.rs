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

/// A choice of digits from a band: bit `3 * column + place` for each.
type Picks = u32;

pub(super) fn draw(random: &mut Random) -> Digits {
    let mut grid = deal(random);
    for _ in 0..ROUNDS {
        (0..3).for_each(|band| _ = redraw_band(&mut grid, band, random));
        grid = std::array::from_fn(|index| grid[index % 9 * 9 + index / 9]);
    }
    grid
}

/// Valid columns and boxes, with every division of the columns' digits among the bands equally
/// likely. The rows are not valid yet.
fn deal(random: &mut Random) -> Digits {
    let mut grid = [0; 81];
    for stack in 0..3 {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        random.shuffle(&mut digits);
        // In the second band, a digit moves one column on or two, and each column must get three.
        // So each column sends as many one on: in 1, 27, 27 and 1 of the 56 ways, none to all.
        let way = random.below(56);
        let one_on = [1, 28, 55].into_iter().filter(|&first| way >= first).count();
        for (column, digits) in digits.as_chunks::<3>().0.iter().enumerate() {
            let offset = random.below(3);
            for (place, &digit) in digits.iter().enumerate() {
                let step = if (place + offset) % 3 < one_on { 1 } else { 2 };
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

/// Returns the number of bands that it chose from. By König's theorem there is always one.
fn redraw_band(grid: &mut Digits, band: usize, random: &mut Random) -> usize {
    let cells = &mut grid[27 * band..][..27];
    let columns: Columns = std::array::from_fn(|column| [0, 9, 18].map(|row| cells[row + column]));
    let [firsts, seconds] = valid_rows(&columns);
    let partners = |first: Picks| seconds.iter().filter(move |&&second| first & second == 0);
    let ways: usize = firsts.iter().map(|&first| partners(first).count()).sum();
    let mut pairs =
        firsts.iter().flat_map(|&first| partners(first).map(move |&second| [first, second]));
    let [first, second] = pairs.nth(random.below(ways)).expect("the ways were counted");
    let mut rows = [first, second, !(first | second)];
    random.shuffle(&mut rows);
    for (row, picks) in cells.chunks_mut(9).zip(rows) {
        for (column, cell) in row.iter_mut().enumerate() {
            *cell = columns[column][(picks >> (3 * column)).trailing_zeros() as usize];
        }
    }
    6 * ways
}

/// The rows of nine different digits that start with the first column's first digit, and those
/// that start with its second.
fn valid_rows(columns: &Columns) -> [Vec<Picks>; 2] {
    let triads = |block: usize| -> [(usize, Picks); 27] {
        std::array::from_fn(|choice| {
            let places = (3 * block..).zip([choice / 9, choice / 3 % 3, choice % 3]);
            places.fold((0, 0), |(digits, picks), (column, place)| {
                (digits | 1 << (columns[column][place] - 1), picks | 1 << (3 * column + place))
            })
        })
    };
    let (left, middle) = (triads(0), triads(1));
    let mut completion: [Picks; 512] = [0; 512];
    triads(2).into_iter().for_each(|(digits, picks)| completion[!digits & 511] = picks);
    [&left[..9], &left[9..18]].map(|starts| {
        // Every row is written, and only a valid one is kept: a branch here would be a coin toss.
        let (mut rows, mut count) = ([0; 256], 0u8);
        for &(digits, picks) in starts {
            for &(more_digits, more_picks) in &middle {
                let rest = completion[(digits | more_digits) & 511];
                rows[usize::from(count)] = picks | more_picks | rest;
                count += u8::from(rest != 0);
            }
        }
        rows[..usize::from(count)].to_vec()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninefold_core::Grid;

    /// Four cells of a band, or of a stack, whose two digits could be swapped.
    fn rectangles(grid: &Digits, [across, down]: [usize; 2]) -> f64 {
        let at = |line: usize, place: usize| grid[down * line + across * place];
        let pairs = || (0..9).flat_map(|first| (0..first).map(move |second| (first, second)));
        let swappable =
            |(a, b)| pairs().filter(move |&(c, d)| at(a, c) == at(b, d) && at(a, d) == at(b, c));
        pairs().filter(|(a, b)| a / 3 == b / 3).flat_map(swappable).count() as f64
    }

    /// One round, weighted by its number of choices, is exactly uniform. The weights must add up
    /// to the known number of grids, and they give the true mean that `draw` must match.
    #[test]
    fn grids_are_as_uniform_ones_are() {
        const SAMPLES: u64 = 40_000;
        let (mut weights, mut weighted, mut unweighted, mut drawn) = (0.0, 0.0, 0.0, [0.0; 2]);
        for sample in 0..SAMPLES {
            let mut random = Random::new([sample, 0, 0, 0]);
            let mut grid = deal(&mut random);
            let weight: f64 =
                (0..3).map(|band| redraw_band(&mut grid, band, &mut random) as f64).product();
            weights += weight;
            weighted += weight * rectangles(&grid, [1, 9]);
            unweighted += rectangles(&grid, [1, 9]) / SAMPLES as f64;

            let grid = draw(&mut random);
            assert!(!grid.contains(&0) && Grid::classic(grid).clash().is_none());
            drawn[0] += rectangles(&grid, [1, 9]) / SAMPLES as f64;
            drawn[1] += rectangles(&grid, [9, 1]) / SAMPLES as f64;
        }
        let grids = (1680.0f64 * 56.0).powi(3) * weights / SAMPLES as f64;
        let mean = weighted / weights;
        println!(
            "{grids:e} grids; rectangles: uniform {mean}, one round {unweighted}, drawn {drawn:?}"
        );
        assert!((grids / 6.671e21 - 1.0).abs() < 0.01, "Felgenhauer and Jarvis counted 6.671e21");
        assert!(drawn.iter().all(|drawn| (drawn - mean).abs() < 0.08));
        assert!((unweighted - mean).abs() > 0.3, "the test must be able to see a bias");
    }
}

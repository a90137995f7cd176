//! Takes givens out of a solution of any size and rules.
//!
//! An orbit goes if the general search proves the solution still unique, within so many guesses. If
//! the result is harder than the level or the technique that is asked for, the orbits that made it so come back.

use ninefold_base::{Budget, CellSet, Digit, DigitSet, Wide};
use ninefold_core::{Grid, Puzzle};
use ninefold_logic::rate::{Level, is_solved_up_to};
use ninefold_logic::technique::Technique;
use ninefold_search::{ChoiceTable, Descent, Event, Order};

/// So many that a puzzle up to 9x9 ends minimal, for all that was ever seen.
const GUESSES_UP_TO_NINE: u32 = 1 << 20;
/// A large puzzle that is minimal takes minutes to prove, and nobody could solve it.
const GUESSES_ABOVE_NINE: u32 = 2;

/// The orbits are tried in order.
pub(super) fn thin(
    solution: &Grid,
    orbits: &[CellSet<Wide>],
    fewest_clues: usize,
    (level, needs): (Option<Level>, Option<Technique>),
    budget: &Budget,
) -> Grid {
    let guesses = match level {
        Some(Level::Easy | Level::Medium) => 0,
        _ if solution.size() <= 9 => GUESSES_UP_TO_NINE,
        None | Some(Level::Hard) if needs.is_none() => 0,
        _ => GUESSES_ABOVE_NINE,
    };
    let net = ChoiceTable::prepared(solution.rules());
    let mut trial = Trial::new(solution, &net, guesses, budget);
    let (mut clues, mut removed) = (solution.digits().len(), Vec::new());
    for &orbit in orbits.iter().take_while(|_| budget.check().is_ok()) {
        if clues >= fewest_clues + orbit.len() && trial.remove(orbit) {
            clues -= orbit.len();
            removed.push(orbit);
        }
    }
    let without = |blanks: CellSet<Wide>| solution.keeping(|given| !blanks.contains(given.cell));
    without(match needs.or(level.and_then(|level| level.ceiling(false))) {
        Some(ceiling) => most_that_fit(&removed, |blanks| {
            budget.check().is_ok()
                && is_solved_up_to(ceiling, &Puzzle::new(without(blanks)), budget)
        }),
        None => removed.into_iter().collect(),
    })
}

/// The union of the orbits that, taken in order, each still fit. The first run is found by halving.
fn most_that_fit(orbits: &[CellSet<Wide>], fits: impl Fn(CellSet<Wide>) -> bool) -> CellSet<Wide> {
    let first = |count: usize| orbits[..count].iter().copied().collect();
    if orbits.is_empty() || fits(first(orbits.len())) {
        return first(orbits.len());
    }
    let run = Vec::from_iter(1..orbits.len()).partition_point(|&count| fits(first(count)));
    let add = |blanks, &orbit| if fits(blanks | orbit) { blanks | orbit } else { blanks };
    orbits[run + 1..].iter().fold(first(run), add)
}

struct Trial<'a> {
    solution: &'a Grid,
    net: &'a ChoiceTable,
    descent: Descent<'a>,
    /// The digit of each given, and every digit for a blank.
    cells: Vec<DigitSet>,
    /// For each digit of each house, its cell in the solution.
    homes: Vec<u16>,
    guesses: u32,
    budget: &'a Budget,
}

impl<'a> Trial<'a> {
    fn new(
        solution: &'a Grid,
        net: &'a ChoiceTable,
        guesses: u32,
        budget: &'a Budget,
    ) -> Trial<'a> {
        let descent = Descent::new(net, Order::Near(solution.digits()));
        let cells = solution.filled().map(|filled| DigitSet::of(filled.digit)).collect();
        let mut homes =
            Vec::from_iter((0..net.house_count).flat_map(|house| net.members(house)).copied());
        homes.chunks_mut(net.size).for_each(|cells| {
            cells.sort_unstable_by_key(|&cell| solution.digits()[usize::from(cell)])
        });
        Trial { solution, net, descent, cells, homes, guesses, budget }
    }

    /// Blanks the cells if the solution is then still unique, and tells whether it is.
    fn remove(&mut self, orbit: CellSet<Wide>) -> bool {
        let size = self.solution.size();
        let indexes = || orbit.iter().map(|cell| cell.index_in(size));
        let is_spare = indexes().all(|index| self.blank(index));
        if !is_spare {
            indexes().for_each(|index| self.cells[index] = DigitSet::of(self.digit(index)));
        }
        is_spare
    }

    fn blank(&mut self, index: usize) -> bool {
        let all = DigitSet::up_to(self.solution.size());
        self.cells[index] = all;
        if self.is_single(index) {
            return true;
        }
        // To refute the other digits is a guess of its own, so without any the puzzle must solve itself.
        let (digits, proof) = match self.guesses {
            0 => (all, Event::Solution),
            _ => (all.without(self.digit(index)), Event::Exhausted),
        };
        self.cells[index] = digits;
        self.descent.start(&self.cells);
        self.cells[index] = all;
        self.descent.advance_within(self.guesses, self.budget) == proof
    }

    /// Whether the givens at once force this blank, as a naked or a hidden single.
    fn is_single(&self, index: usize) -> bool {
        let (net, digit) = (self.net, self.digit(index));
        let is_blank = |cell: usize| self.cells[cell].single().is_none();
        let givens_of = |house: usize| -> DigitSet {
            net.members(house)
                .iter()
                .filter_map(|&cell| self.cells[usize::from(cell)].single())
                .collect()
        };
        let seats = net.seats.of(index);
        let seen: DigitSet = seats.iter().map(|seat| givens_of(seat.house.into())).collect();
        let is_barred = |cell: usize| {
            let mut houses = net.seats.of(cell).iter().map(|seat| usize::from(seat.house));
            houses.any(|house| !is_blank(self.homes[net.size * house + digit.index()].into()))
        };
        let is_only_place = |house: usize| {
            net.members(house)
                .iter()
                .map(|&cell| usize::from(cell))
                .all(|cell| cell == index || !is_blank(cell) || is_barred(cell))
        };
        seen.len() + 1 == net.size || seats.iter().any(|seat| is_only_place(seat.house.into()))
    }

    fn digit(&self, index: usize) -> Digit {
        Digit::from_index(usize::from(self.solution.digits()[index]) - 1)
    }
}

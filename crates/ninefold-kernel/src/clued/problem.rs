//! A puzzle's constraints as the sweep reads them. A cell is its index in reading order, and a set of
//! digits has a bit for each, the lowest being digit 1.

/// The constraints of a puzzle. A full grid is a solution if, and only if, it meets them all.
#[derive(Default)]
pub struct Problem {
    /// The number of rows, and of digits.
    pub size: usize,
    /// The groups of cells that differ, with the houses first.
    pub groups: Vec<Group>,
    /// How many of the groups are houses.
    pub house_count: usize,
    /// Groups that overlap. These add no constraint, and only speed up the search.
    pub crossings: Vec<Crossing>,
    /// Cells that see part of a group. These too only speed up the search.
    pub pointings: Vec<Pointing>,
    /// The constraints between two cells, in the order in which a sweep applies them.
    pub links: Vec<Link>,
    /// Sets of cells that are known to differ, of which the sums are made.
    pub parts: Vec<Vec<u16>>,
    /// The linear constraints.
    pub sums: Vec<Sum>,
    /// The constraints of any other form.
    pub automata: Vec<Automaton>,
}

/// Cells whose digits differ.
pub struct Group {
    /// Its cells. If there are as many as digits, the group is a house.
    pub cells: Vec<u16>,
    /// Unless this is empty, the digits are one of these sets.
    pub sets: Vec<u32>,
}

/// Two groups that share cells. If either needs a digit in the shared cells, the other holds it
/// there too, and so loses it in its remaining cells.
pub struct Crossing {
    /// The indexes of the two groups.
    pub groups: [usize; 2],
    /// The cells that only the first has, and then those that only the second has.
    pub rests: [Vec<u16>; 2],
}

/// Cells that see some of a group. They cannot hold a digit that the group needs there.
pub struct Pointing {
    /// The index of the group.
    pub group: usize,
    /// The cells of the group that the targets do not see.
    pub unseen: Vec<u16>,
    /// The cells outside the group that see all its other cells.
    pub targets: Vec<u16>,
}

/// A relation in which the digit of one cell limits those of some others.
pub struct Link {
    /// The cell whose digit sets the limit.
    pub from: u16,
    /// The cells that are limited.
    pub to: Vec<u16>,
    /// Each row is some digits of `from`, and the digits that they allow in `to`.
    pub rows: Vec<[u32; 2]>,
}

/// One term of a sum: the digits of a part, times a weight.
#[derive(Clone, Copy)]
pub struct Term {
    /// The index of the part.
    pub part: u32,
    /// How many times each digit counts. This is never 0.
    pub weight: i32,
}

/// A linear constraint. Digits count from 0 here, so each is worth one less than it shows.
pub struct Sum {
    /// The terms that are added up.
    pub terms: Vec<Term>,
    /// What the terms add up to.
    pub total: i32,
}

/// A transition of an automaton, which reads the digit of one cell.
#[derive(Clone, Copy)]
pub struct Move {
    /// The state before the cell.
    pub from: u32,
    /// The state after the cell.
    pub to: u32,
    /// The digits on which the move may be taken.
    pub digits: u32,
}

/// A constraint that holds if some path of moves from state 0 to state 1 reads the digits of the cells.
pub struct Automaton {
    /// The cells, in the order in which they are read. A cell may come twice.
    pub cells: Vec<u16>,
    /// The moves that read each cell.
    pub layers: Vec<Vec<Move>>,
    /// One more than the highest state.
    pub state_count: usize,
}

impl Problem {
    pub(super) fn has_sums(&self) -> bool {
        !self.sums.is_empty()
    }

    /// Whether every set of digits and every intermediate sum fits in a 16-bit lane.
    pub(super) fn fits_16_bits(&self) -> bool {
        // The factor 2 is there because the sweep subtracts one bound of a sum from another.
        let reach = |sum: &Sum| {
            let weights = sum.terms.iter().map(|term| {
                i64::from(term.weight.abs()) * self.parts[term.part as usize].len() as i64
            });
            i64::from(sum.total.abs()) + 2 * 16 * weights.sum::<i64>()
        };
        self.size <= 16 && self.sums.iter().all(|sum| reach(sum) <= i16::MAX.into())
    }

    /// A measure of the time that one sweep takes.
    pub(super) fn work(&self) -> usize {
        let groups = self.groups.iter().map(|group| group.cells.len() * (2 + group.sets.len()));
        let links = self.links.iter().map(|link| link.rows.len() + link.to.len());
        let parts = self.parts.iter().map(|cells| 4 * cells.len());
        let moves = self.automata.iter().flat_map(|automaton| &automaton.layers).map(Vec::len);
        groups.chain(links).chain(parts).chain(moves).sum::<usize>()
            + 6 * self.crossings.len()
            + 3 * self.pointings.len()
            + 6 * self.sums.len()
    }
}

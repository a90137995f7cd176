//! A puzzle's constraints as the sweep reads them. A cell is its index in reading order, and a set of
//! digits has a bit for each, the lowest being digit 1.

/// Any solution meets them all, and a full grid that meets them all is a solution.
#[derive(Default)]
pub struct Problem {
    /// The number of rows, and of digits.
    pub size: usize,
    /// The houses first.
    pub groups: Vec<Group>,
    /// How many of them are houses.
    pub house_count: usize,
    /// They only speed up the search.
    pub crossings: Vec<Crossing>,
    /// So do these.
    pub pointings: Vec<Pointing>,
    /// In the order in which they are followed.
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
    /// With as many as there are digits, it is a house.
    pub cells: Vec<u16>,
    /// Unless this is empty, the digits are one of these sets.
    pub sets: Vec<u32>,
}

/// Two groups that share cells. A digit that one needs there is in the other, and nowhere else in it.
pub struct Crossing {
    /// Their indexes.
    pub groups: [usize; 2],
    /// The cells that only the first has, and then those that only the second has.
    pub rests: [Vec<u16>; 2],
}

/// Cells that see some of a group. They cannot hold a digit that the group needs there.
pub struct Pointing {
    /// Its index.
    pub group: usize,
    /// Its cells that they do not see.
    pub unseen: Vec<u16>,
    /// The cells outside it.
    pub targets: Vec<u16>,
}

/// What one cell's digit leaves for some others.
pub struct Link {
    /// The one cell.
    pub from: u16,
    /// The others.
    pub to: Vec<u16>,
    /// Digits of the one cell, each set with what it allows in the others.
    pub rows: Vec<[u32; 2]>,
}

/// A part, whose digits each count so many times.
#[derive(Clone, Copy)]
pub struct Term {
    /// Its index.
    pub part: u32,
    /// It is never 0.
    pub weight: i32,
}

/// A digit counts as one less here, so the lowest is 0.
pub struct Sum {
    /// What is added up.
    pub terms: Vec<Term>,
    /// What it adds up to.
    pub total: i32,
}

/// Reads one of some digits, and leads from one state to another.
#[derive(Clone, Copy)]
pub struct Move {
    /// A state before the cell.
    pub from: u32,
    /// A state after it.
    pub to: u32,
    /// The digits.
    pub digits: u32,
}

/// Some path of moves from state 0 to state 1 reads the digits of the cells.
pub struct Automaton {
    /// A cell may come twice.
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

    pub(super) fn fits_16_bits(&self) -> bool {
        // The sweep works out differences of two such numbers.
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
        let moves = self.automata.iter().flat_map(|it| &it.layers).map(Vec::len);
        groups.chain(links).chain(parts).chain(moves).sum::<usize>()
            + 6 * self.crossings.len()
            + 3 * self.pointings.len()
            + 6 * self.sums.len()
    }
}

//! A puzzle's cells and houses, and which cells must differ.

use std::collections::BTreeMap;

use crate::terms::{Candidate, Cell, Constraint, House, Number};

pub struct Geometry {
    size: usize,
    houses: BTreeMap<House, Vec<Cell>>,
    /// The houses of each cell. This list and the next two are in reading order.
    houses_at: Vec<Vec<House>>,
    /// For each cell, the cells that must differ from it.
    peers: Vec<Vec<Cell>>,
    /// For each cell, the peers that share no house with it.
    far_peers: Vec<Vec<Cell>>,
}

impl Geometry {
    /// `groups` are further sets of cells that must differ. All cells must lie in the grid.
    pub fn new(size: usize, houses: BTreeMap<House, Vec<Cell>>, groups: &[Vec<Cell>]) -> Geometry {
        let mut houses_at = vec![Vec::new(); size * size];
        for (&house, cells) in &houses {
            for &cell in cells {
                houses_at[reading_index(cell, size)].push(house);
            }
        }
        let mut peers = peers_within(houses.values(), size);
        let mut far_peers = peers_within(groups.iter(), size);
        for (peers, far_peers) in peers.iter_mut().zip(&mut far_peers) {
            far_peers.retain(|cell| !peers.contains(cell));
            peers.extend_from_slice(far_peers);
            peers.sort_unstable();
        }
        Geometry { size, houses, houses_at, peers, far_peers }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn digits(&self) -> impl Iterator<Item = Number> + Clone + use<> {
        (0..self.size).map(Number::at)
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Cell::at(index / size, index % size))
    }

    /// Every digit in every cell, ordered by cell and then by digit.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> + use<> {
        let digits = self.digits();
        self.cells().flat_map(move |cell| digits.clone().map(move |digit| cell.with(digit)))
    }

    /// The cell's place in reading order, or `None` if it lies outside the grid.
    pub fn cell_index(&self, cell: Cell) -> Option<usize> {
        let is_inside = cell.row.index() < self.size && cell.column.index() < self.size;
        if is_inside { Some(reading_index(cell, self.size)) } else { None }
    }

    /// The place among all [candidates](Self::candidates), or `None` if the grid has no such cell
    /// or digit.
    pub fn candidate_index(&self, candidate: Candidate) -> Option<usize> {
        let cell = self.cell_index(candidate.cell())?;
        let digit = candidate.digit.index();
        if digit < self.size { Some(self.size * cell + digit) } else { None }
    }

    /// The cells of each house.
    pub fn houses(&self) -> impl Iterator<Item = &[Cell]> {
        self.houses.values().map(Vec::as_slice)
    }

    /// The cells of a house. There are none if the puzzle has no such house.
    pub fn cells_of(&self, house: House) -> &[Cell] {
        self.houses.get(&house).map_or(&[], Vec::as_slice)
    }

    /// The cell's row, its column, its block, and then any other houses that hold it.
    pub fn houses_at(&self, cell: Cell) -> &[House] {
        self.cell_index(cell).map_or(&[], |index| &self.houses_at[index])
    }

    pub fn is_in_house(&self, cell: Cell, house: House) -> bool {
        self.houses_at(cell).contains(&house)
    }

    /// The houses that hold all the cells, lines first. There are none if there is no cell.
    pub fn common_houses<'c>(&self, cells: impl IntoIterator<Item = &'c Cell>) -> Vec<House> {
        let mut cells = cells.into_iter();
        let Some(&first) = cells.next() else { return Vec::new() };
        let mut houses = self.houses_at(first).to_vec();
        for &cell in cells {
            houses.retain(|&house| self.is_in_house(cell, house));
        }
        houses
    }

    /// The cells that must differ from this one, in reading order.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        self.cell_index(cell).map_or(&[], |index| &self.peers[index])
    }

    /// The peers that share no house with the cell, such as those a knight's move away.
    pub fn far_peers(&self, cell: Cell) -> &[Cell] {
        self.cell_index(cell).map_or(&[], |index| &self.far_peers[index])
    }

    pub fn are_peers(&self, first: Cell, second: Cell) -> bool {
        self.peers(first).binary_search(&second).is_ok()
    }

    /// Whether two candidates see each other, so that they cannot both hold.
    pub fn sees(&self, first: Candidate, second: Candidate) -> bool {
        if first.digit == second.digit {
            self.are_peers(first.cell(), second.cell())
        } else {
            first.cell() == second.cell()
        }
    }

    /// The candidates of a constraint, whether still possible or not. There are none if the puzzle
    /// has no such constraint.
    pub fn members(&self, constraint: Constraint) -> Vec<Candidate> {
        let mut members: Vec<_> = match constraint {
            Constraint::Cell(cell) => self.digits().map(|digit| cell.with(digit)).collect(),
            Constraint::Digit(house, digit) => {
                self.cells_of(house).iter().map(|cell| cell.with(digit)).collect()
            }
            Constraint::Apart([first, second], digit) if self.are_peers(first, second) => {
                vec![first.with(digit), second.with(digit)]
            }
            Constraint::Apart(..) => Vec::new(),
        };
        members.retain(|&member| self.candidate_index(member).is_some());
        members
    }

    pub fn is_member(&self, candidate: Candidate, constraint: Constraint) -> bool {
        match constraint {
            Constraint::Cell(cell) => cell == candidate.cell(),
            Constraint::Digit(house, digit) => {
                digit == candidate.digit && self.is_in_house(candidate.cell(), house)
            }
            Constraint::Apart(..) => self.members(constraint).contains(&candidate),
        }
    }

    /// Divides different cells into a few cliques: groups in which every two cells are peers.
    pub fn cliques(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let mut rest = cells.to_vec();
        let mut cliques = Vec::new();
        while !rest.is_empty() {
            let mut clique = Vec::new();
            // The fullest house goes in first, so that a stray peer cannot keep its cells out.
            if let Some(house) = self.fullest_house(&rest) {
                self.grow_clique(&mut clique, &mut rest, |cell| self.is_in_house(cell, house));
            }
            self.grow_clique(&mut clique, &mut rest, |_| true);
            cliques.push(clique);
        }
        cliques
    }

    /// The house that holds the most of these cells.
    fn fullest_house(&self, cells: &[Cell]) -> Option<House> {
        let mut houses = Vec::from_iter(cells.iter().flat_map(|&cell| self.houses_at(cell)));
        houses.sort_unstable();
        let longest_run = houses.chunk_by(|a, b| a == b).max_by_key(|run| run.len())?;
        Some(*longest_run[0])
    }

    /// Moves each eligible cell from `rest` to the clique, if it is a peer of all that are there.
    fn grow_clique(
        &self,
        clique: &mut Vec<Cell>,
        rest: &mut Vec<Cell>,
        is_eligible: impl Fn(Cell) -> bool,
    ) {
        rest.retain(|&cell| {
            let joins =
                is_eligible(cell) && clique.iter().all(|&other| self.are_peers(other, cell));
            if joins {
                clique.push(cell);
            }
            !joins
        });
    }
}

fn reading_index(cell: Cell, size: usize) -> usize {
    size * cell.row.index() + cell.column.index()
}

/// For each cell of the grid, the other cells that share one of the groups with it, in order.
fn peers_within<'a>(groups: impl Iterator<Item = &'a Vec<Cell>>, size: usize) -> Vec<Vec<Cell>> {
    let mut peers = vec![Vec::new(); size * size];
    for group in groups {
        for &cell in group {
            peers[reading_index(cell, size)].extend(group.iter().filter(|&&other| other != cell));
        }
    }
    for cells in &mut peers {
        cells.sort_unstable();
        cells.dedup();
    }
    peers
}

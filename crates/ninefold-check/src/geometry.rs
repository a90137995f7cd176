//! A puzzle's cells, houses and clues, and which cells must differ.

use std::collections::{BTreeMap, BTreeSet};

use crate::Check;
use crate::clues::{Clue, Part};
use crate::terms::{Candidate, Cell, House, Number};

pub struct Geometry {
    size: usize,
    houses: BTreeMap<House, Vec<Cell>>,
    /// These three are by cell, in reading order.
    houses_at: Vec<Vec<House>>,
    peers: Vec<Vec<Cell>>,
    /// The peers that share no house with it.
    far_peers: Vec<Vec<Cell>>,
    /// One for each of the record's rules, and `None` if that is no clue.
    clues: Vec<Option<Clue>>,
    /// The cells of their parts.
    under_clues: BTreeSet<Cell>,
}

impl Geometry {
    /// `groups` are further cells that must differ. All cells must lie in the grid.
    pub fn new(size: usize, houses: BTreeMap<House, Vec<Cell>>, groups: &[Vec<Cell>]) -> Geometry {
        let index = |cell: Cell| size * cell.row.index() + cell.column.index();
        let peers_in = |lists: &mut dyn Iterator<Item = &Vec<Cell>>| {
            let mut peers = vec![Vec::new(); size * size];
            for cells in lists {
                for &cell in cells {
                    peers[index(cell)].extend(cells.iter().filter(|&&other| other != cell));
                }
            }
            for cells in &mut peers {
                cells.sort_unstable();
                cells.dedup();
            }
            peers
        };
        let (near, mut far_peers): (Vec<Vec<Cell>>, _) =
            (peers_in(&mut houses.values()), peers_in(&mut groups.iter()));
        far_peers
            .iter_mut()
            .zip(&near)
            .for_each(|(far, near)| far.retain(|cell| !near.contains(cell)));
        let mut houses_at = vec![Vec::new(); size * size];
        for (&house, cells) in &houses {
            cells.iter().for_each(|&cell| houses_at[index(cell)].push(house));
        }
        let peers =
            if groups.is_empty() { near } else { peers_in(&mut houses.values().chain(groups)) };
        let (clues, under_clues) = Default::default();
        Geometry { size, houses, houses_at, peers, far_peers, clues, under_clues }
    }

    /// Clues come last, since reading them takes the peers.
    pub fn with_clues(mut self, clues: Vec<Option<Clue>>) -> Geometry {
        let parts = clues.iter().flatten().flat_map(|clue| &clue.parts);
        self.under_clues.extend(parts.flat_map(|part| &part.cells));
        Geometry { clues, ..self }
    }

    pub fn clues(&self) -> impl Iterator<Item = &Clue> {
        self.clues.iter().flatten()
    }

    /// By its place among the rules, from 1.
    pub fn clue(&self, number: usize) -> Check<&Clue> {
        let clue = self.clues.get(number.wrapping_sub(1)).and_then(Option::as_ref);
        clue.ok_or_else(|| format!("the puzzle has no clue {number}"))
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.clues().flat_map(|clue| &clue.parts)
    }

    pub fn has_clue_at(&self, cell: Cell) -> bool {
        self.under_clues.contains(&cell)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn digits(&self) -> impl Iterator<Item = Number> + Clone + use<> {
        (0..self.size).map(Number::at)
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let size = self.size;
        (0..size * size).map(move |index| Cell::at(index / size, index % size))
    }

    /// By cell, then digit.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> + use<> {
        let digits = self.digits();
        self.cells().flat_map(move |cell| digits.clone().map(move |digit| cell.with(digit)))
    }

    /// Its place in reading order, if the grid has it.
    pub fn cell_index(&self, Cell { row, column }: Cell) -> Option<usize> {
        (row.max(column).index() < self.size).then(|| self.size * row.index() + column.index())
    }

    /// Its place among all [candidates](Self::candidates), if it is one.
    pub fn index(&self, candidate: Candidate) -> Option<usize> {
        let cell =
            self.cell_index(candidate.cell()).filter(|_| candidate.digit.index() < self.size);
        Some(self.size * cell? + candidate.digit.index())
    }

    pub fn houses(&self) -> impl Iterator<Item = &[Cell]> {
        self.houses.values().map(Vec::as_slice)
    }

    pub fn cells_of(&self, house: House) -> &[Cell] {
        self.houses.get(&house).map_or(&[], Vec::as_slice)
    }

    /// Its row, its column, its block, and any others.
    pub fn houses_at(&self, cell: Cell) -> &[House] {
        self.cell_index(cell).map_or(&[], |index| &self.houses_at[index])
    }

    /// The cells that must differ from it, in order.
    pub fn peers(&self, cell: Cell) -> &[Cell] {
        self.cell_index(cell).map_or(&[], |index| &self.peers[index])
    }

    pub fn far_peers(&self, cell: Cell) -> &[Cell] {
        self.cell_index(cell).map_or(&[], |index| &self.far_peers[index])
    }

    /// Divides different cells into a few groups, in each of which all are peers.
    pub fn cliques(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let (mut rest, mut cliques) = (cells.to_vec(), Vec::new());
        while !rest.is_empty() {
            // The fullest house comes first, lest a stray peer keep the cells of that house out.
            let mut houses = Vec::from_iter(rest.iter().flat_map(|&cell| self.houses_at(cell)));
            houses.sort_unstable();
            let fullest = houses.chunk_by(|a, b| a == b).max_by_key(|same| same.len());
            let (house, mut clique) = (fullest.map(|same| same[0]), Vec::<Cell>::new());
            for needs_house in [true, false] {
                rest.retain(|&cell| {
                    let joins = (!needs_house || house.is_some_and(|it| it.contains(cell, self)))
                        && clique.iter().all(|other| other.sees(cell, self));
                    clique.extend(joins.then_some(cell));
                    !joins
                });
            }
            cliques.push(clique);
        }
        cliques
    }
}

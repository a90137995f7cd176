//! Turns the constraints on pairs of cells into the kernel's links.
//!
//! A *link* leads from one cell to some others, with a table of the digits that they may hold for each
//! digit of that cell. A constraint on a pair gives a link in each direction.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_base::{Digit, DigitSet};
use ninefold_core::rules::{Constraint, Layout, Relation};
use ninefold_kernel::clued::Link;

use super::cell_index::{CellIndex, index_of};
use super::peer_matrix::PeerMatrix;

/// A new table is compared with this many of the latest ones. Most relations are symmetric, so it often
/// equals one of them.
const RECENT_TABLES: usize = 16;

/// Each row holds some digits of the cell that a link starts from, and the digits that those allow.
type Table = Vec<[u32; 2]>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Direction {
    /// From the first cell of a pair to the second.
    Forward,
    Backward,
}

/// The links run forward along each line and then backward, so that one sweep of the kernel carries a bound
/// from end to end.
pub(super) fn build(layout: &Layout, peers: &PeerMatrix) -> Vec<Link> {
    let size = layout.size();
    let pairs = layout.clues().iter().filter_map(|clue| match &clue.constraint {
        Constraint::Pair { cells, relation } => {
            Some((cells.map(|cell| index_of(cell, size)), relation))
        }
        _ => None,
    });
    let mut builder = LinkBuilder::new(size, peers);
    for ([first, second], relation) in pairs.clone() {
        builder.add(first, second, relation, Direction::Forward);
    }
    for ([first, second], relation) in pairs.rev() {
        builder.add(second, first, relation, Direction::Backward);
    }
    builder.links
}

/// All that a table depends on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct TableKey {
    /// The pairs along a line share one relation, so its address identifies it.
    relation: *const Relation,
    direction: Direction,
    must_differ: bool,
}

struct LinkBuilder<'a> {
    size: usize,
    peers: &'a PeerMatrix,
    tables: Vec<Table>,
    table_numbers: BTreeMap<TableKey, usize>,
    links: Vec<Link>,
    /// The link that leads from a cell with the table of some number.
    link_numbers: BTreeMap<(CellIndex, usize), usize>,
}

impl<'a> LinkBuilder<'a> {
    fn new(size: usize, peers: &'a PeerMatrix) -> LinkBuilder<'a> {
        LinkBuilder {
            size,
            peers,
            tables: Vec::new(),
            table_numbers: BTreeMap::new(),
            links: Vec::new(),
            link_numbers: BTreeMap::new(),
        }
    }

    /// Links one cell to another. If it already has a link with the same table, that link gains a target.
    fn add(
        &mut self,
        from: CellIndex,
        to: CellIndex,
        relation: &Arc<Relation>,
        direction: Direction,
    ) {
        let table = self.table_number(relation, direction, self.peers.are_peers(from, to));
        let link = *self.link_numbers.entry((from, table)).or_insert_with(|| {
            self.links.push(Link { from, to: Vec::new(), rows: self.tables[table].clone() });
            self.links.len() - 1
        });
        self.links[link].to.push(to);
    }

    fn table_number(
        &mut self,
        relation: &Arc<Relation>,
        direction: Direction,
        must_differ: bool,
    ) -> usize {
        let key = TableKey { relation: Arc::as_ptr(relation), direction, must_differ };
        *self.table_numbers.entry(key).or_insert_with(|| {
            let table = tabulate(relation, direction, must_differ, self.size);
            let mut recent = self.tables.len().saturating_sub(RECENT_TABLES)..self.tables.len();
            recent.find(|&number| self.tables[number] == table).unwrap_or_else(|| {
                self.tables.push(table);
                self.tables.len() - 1
            })
        })
    }
}

/// The table of a relation in one direction. Digits that allow the same digits share a row.
fn tabulate(relation: &Relation, direction: Direction, must_differ: bool, size: usize) -> Table {
    let mut table = Table::new();
    for digit in Digit::up_to(size) {
        let mut allowed: DigitSet = match direction {
            Direction::Forward => relation.after(digit),
            Direction::Backward => {
                Digit::up_to(size).filter(|&other| relation.after(other).contains(digit)).collect()
            }
        };
        if must_differ {
            allowed.remove(digit);
        }
        let digit_bit = DigitSet::of(digit).bits();
        match table.iter_mut().find(|[_, row_allows]| *row_allows == allowed.bits()) {
            Some([row_digits, _]) => *row_digits |= digit_bit,
            None => table.push([digit_bit, allowed.bits()]),
        }
    }
    table
}

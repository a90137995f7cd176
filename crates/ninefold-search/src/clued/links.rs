//! The constraints on two cells, as what each cell's digit leaves for the other.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold_base::{Digit, DigitSet};
use ninefold_core::rules::{Constraint, Layout, Relation};
use ninefold_kernel::clued::Link;

use super::{Peers, index};

/// First along each line and then back, so that one sweep carries a bound from end to end.
pub(super) fn of(layout: &Layout, peers: &Peers) -> Vec<Link> {
    let size = layout.size();
    let pairs = layout.clues().iter().filter_map(|clue| match &clue.constraint {
        Constraint::Pair { cells, relation } => {
            Some((cells.map(|cell| index(cell, size)), relation))
        }
        _ => None,
    });
    let forth = pairs.clone().map(|(cells, relation)| (cells, relation, false));
    let back = pairs.rev().map(|([first, second], relation)| ([second, first], relation, true));

    let (mut tables, mut known) = (Vec::new(), BTreeMap::new());
    let (mut links, mut places) = (Vec::<Link>::new(), BTreeMap::new());
    for ([from, to], relation, is_back) in forth.chain(back) {
        let must_differ = peers.differ(from, to);
        let table =
            *known.entry((Arc::as_ptr(relation), is_back, must_differ)).or_insert_with(|| {
                let rows = rows(relation, is_back, must_differ, size);
                // Most relations are the same both ways.
                let recent = tables.len().saturating_sub(16);
                (recent..tables.len()).find(|&table| tables[table] == rows).unwrap_or_else(|| {
                    tables.push(rows);
                    tables.len() - 1
                })
            });
        let place = *places.entry((from, table)).or_insert_with(|| {
            links.push(Link { from, to: Vec::new(), rows: tables[table].clone() });
            links.len() - 1
        });
        links[place].to.push(to);
    }
    links
}

/// Digits that allow the same share a row.
fn rows(relation: &Relation, is_back: bool, must_differ: bool, size: usize) -> Vec<[u32; 2]> {
    let mut rows: Vec<[u32; 2]> = Vec::new();
    for own in Digit::up_to(size) {
        let allowed: DigitSet = match is_back {
            true => {
                Digit::up_to(size).filter(|&other| relation.after(other).contains(own)).collect()
            }
            false => relation.after(own),
        };
        let allowed = if must_differ { allowed.without(own) } else { allowed }.bits();
        match rows.iter_mut().find(|[_, known]| *known == allowed) {
            Some([digits, _]) => *digits |= 1 << own.index(),
            None => rows.push([1 << own.index(), allowed]),
        }
    }
    rows
}

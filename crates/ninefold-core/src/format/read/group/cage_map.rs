//! A killer as it is typed from print: a map with a letter for each cage, and then the sums.
//!
//! ```text
//! AABB      A=3 B=7 C=7 ...   by letter; or
//! CCDD      sums 3 7 7 ...    in the order in which the cages first appear
//! ```
//!
//! Sums in order let a letter serve again for a cage that does not touch it.

use ninefold_base::Cell;
use ninefold_syntax::maps::{self, CageSum, is_outside};

use crate::format::read::regions;
use crate::rules::Rule;

/// Whether the map has more cages than sums.
pub(super) fn lacks_sums(labels: &[String], sums: &[CageSum]) -> bool {
    sums.len() < cages(labels, sums).len()
}

/// A rule for each cage of a square map, or the reason why the sums do not fit it.
pub(crate) fn rules(labels: &[String], sums: &[CageSum]) -> Result<Vec<Rule>, String> {
    let cages = cages(labels, sums);
    if are_in_order(sums) {
        with_sums_in_order(cages, sums)
    } else {
        with_sums_by_label(cages, labels, sums)
    }
}

fn with_sums_in_order(cages: Vec<Vec<Cell>>, sums: &[CageSum]) -> Result<Vec<Rule>, String> {
    if sums.len() != cages.len() {
        return Err(format!(
            "the map has {} cages, and {} sums follow it",
            cages.len(),
            sums.len()
        ));
    }
    Ok(cages
        .into_iter()
        .zip(sums)
        .map(|(cells, sum)| regions::cage(Some(sum.total), cells))
        .collect())
}

fn with_sums_by_label(
    cages: Vec<Vec<Cell>>,
    labels: &[String],
    sums: &[CageSum],
) -> Result<Vec<Rule>, String> {
    for CageSum { label, total } in sums {
        match label {
            Some(label) if labels.contains(label) => {}
            Some(label) => {
                return Err(format!("the map has no cage `{label}` for the sum {total}"));
            }
            None => return Err(format!("the sum {total} has no letter, and others have")),
        }
    }
    let size = labels.len().isqrt();
    let patches = maps::patches(labels);
    let patch_of = |cell: Cell| patches[cell.index_in(size)];
    let mut rules = Vec::new();
    for cells in cages {
        let first = cells[0];
        let label = &labels[first.index_in(size)];
        if let Some(apart) = cells.iter().find(|&&cell| patch_of(cell) != patch_of(first)) {
            return Err(format!(
                "the cage `{label}` is in pieces, at {first} and {apart}; if it is meant so, give it as `cage SUM CELLS`"
            ));
        }
        let own = Vec::from_iter(sums.iter().filter(|sum| sum.label.as_ref() == Some(label)));
        let [sum] = own[..] else {
            return Err(format!("the cage `{label}` at {first} has {} sums, not one", own.len()));
        };
        rules.push(regions::cage(Some(sum.total), cells));
    }
    Ok(rules)
}

fn are_in_order(sums: &[CageSum]) -> bool {
    sums.iter().all(|sum| sum.label.is_none())
}

/// The cells of each cage. With sums in order, a cage is a connected patch of one label. Otherwise it
/// is all the cells of one label.
fn cages(labels: &[String], sums: &[CageSum]) -> Vec<Vec<Cell>> {
    let size = labels.len().isqrt();
    if are_in_order(sums) {
        let patches = labels.iter().zip(maps::patches(labels));
        maps::grouped(size, patches.map(|(label, patch)| (!is_outside(label)).then_some(patch)))
    } else {
        maps::by_label(labels)
    }
}

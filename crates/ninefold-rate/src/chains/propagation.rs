//! Follows one assumption, in the order that Sudoku Explainer does.

use super::grid::{Statement, WorkingGrid};
use super::inner;
use super::kind::ChainKind;
use super::nested::Nesting;
use super::outcome::{Cause, OFF, ON, Outcome};

/// Replaces `outcome` with what follows from an assumption. Statements deeper than `most_depth` may
/// be left out.
///
/// A statement that is on is followed whenever one is waiting, and otherwise one that is off. Other
/// techniques are tried only once both queues are empty.
pub(super) fn propagate(
    start: &WorkingGrid,
    assumption: Statement,
    kind: ChainKind,
    most_depth: u32,
    nesting: &mut impl Nesting,
    outcome: &mut Outcome,
) {
    outcome.clear();
    outcome.derive(assumption, Cause::Assumed, 1);

    let level = if let ChainKind::Dynamic(level) = kind { level } else { 0 };
    let in_cell = kind != ChainKind::Nishio;
    let mut grid = start.clone();
    let mut next_on = 0;
    let mut next_off = 0;
    while outcome.conflict.is_none() {
        if let Some(&on) = outcome.queues[ON].get(next_on) {
            next_on += 1;
            let depth = outcome.derivation(on).depth + 1;
            grid.turned_off(on, in_cell, |off| outcome.derive(off, Cause::Seen(on), depth));
        } else if let Some(&off) = outcome.queues[OFF].get(next_off) {
            next_off += 1;
            let depth = outcome.derivation(off).depth + 1;
            if level == 0 && u32::from(depth) > most_depth {
                break;
            }
            grid.turned_on(off, in_cell, true, |on, unit| {
                outcome.derive(on, Cause::Last(unit), depth)
            });
            if kind != ChainKind::Multiple {
                grid.delete(off);
            }
        } else if level == 0 || !inner::add_removals(start, &grid, level, nesting, outcome) {
            break;
        }
    }
}

//! Follows one assumption, in the order that Sudoku Explainer does.

use super::board::{Board, Statement};
use super::outcome::{Cause, Outcome};
use super::{ChainKind, Chains, inner};

impl Chains {
    /// Takes an "on" whenever one is waiting, else an "off". Statements deeper than `most_depth`
    /// may be left out.
    pub(super) fn propagate(
        &mut self,
        start: &Board,
        assumption: Statement,
        kind: ChainKind,
        most_depth: u32,
    ) -> Box<Outcome> {
        let mut outcome = self.spare.pop().unwrap_or_else(Outcome::new);
        outcome.clear();
        outcome.derive(assumption, Cause::Assumed, 1);

        let level = if let ChainKind::Dynamic(level) = kind { level } else { 0 };
        let in_cell = kind != ChainKind::Nishio;
        let mut board = start.clone();
        let (mut offs_taken, mut ons_taken) = (0, 0);
        while outcome.conflict.is_none() {
            if let Some(&on) = outcome.queues[1].get(ons_taken) {
                ons_taken += 1;
                let depth = outcome.known(on).depth + 1;
                board.turned_off(on, in_cell, |off| outcome.derive(off, Cause::Seen(on), depth));
            } else if let Some(&off) = outcome.queues[0].get(offs_taken) {
                offs_taken += 1;
                let depth = outcome.known(off).depth + 1;
                if level == 0 && u32::from(depth) > most_depth {
                    break;
                }
                board.turned_on(off, in_cell, true, |on, unit| {
                    outcome.derive(on, Cause::Last(unit), depth)
                });
                if kind != ChainKind::Multiple {
                    board.delete(off);
                }
            } else if level == 0 || !inner::contribute(self, start, &board, level, &mut outcome) {
                break;
            }
        }
        outcome
    }
}

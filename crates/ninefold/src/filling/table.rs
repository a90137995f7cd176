//! A puzzle's clues as demands. It is made once, when a technique first asks.

use std::sync::{Arc, OnceLock};

use super::demand::Demand;
use super::part::Part;
use super::regions::Regions;
use super::sheet::Peers;
use crate::model::{CellSet, Wide};
use crate::rules::{Constraint, RuleKind, Rules};

/// A longer line is taken in overlapping stretches of half as many constraints.
const LONGEST_WHOLE_LINE: usize = 12;

pub(crate) struct ClueTable {
    pub peers: Peers,
    /// One for each constraint, in the order of the rules.
    pub pieces: Vec<Piece>,
    /// One for each clue as a player sees it: a whole cage or line.
    pub wholes: Vec<Demand>,
    pub(super) regions: OnceLock<Regions>,
}

/// A demand with one part.
pub(crate) type Piece = Demand;

impl ClueTable {
    pub fn new(rules: &Rules) -> ClueTable {
        let (layout, size) = (rules.layout(), rules.size());
        let (peers, mut pieces, mut wholes) = (Peers::new(layout), Vec::new(), Vec::new());
        for clues in layout.clues().chunk_by(|a, b| a.rule == b.rule) {
            let (rule, start) = (&rules.list()[clues[0].rule], pieces.len());
            let is_global = !rule.kind().takes_cells();
            for clue in clues {
                let cells: CellSet<Wide> = clue.constraint.cells().into_iter().collect();
                let is_pair = matches!(clue.constraint, Constraint::Pair { .. });
                pieces.push(Demand {
                    cells: cells.iter().collect(),
                    parts: vec![Arc::new(Part::of(&clue.constraint, &peers, size))],
                    rules: vec![clue.rule],
                    leftovers: Vec::new(),
                    names_cells: is_global || is_pair && clues.len() > 1 && !points(rule.kind()),
                });
            }
            let own = &pieces[start..];
            let joined = |pieces: &[Piece]| pieces.iter().fold(Demand::default(), Demand::and);
            if is_global {
                wholes.extend(own.iter().filter(|piece| piece.cells.len() > 2).cloned());
            } else if rule.cells().len() > LONGEST_WHOLE_LINE && own[0].names_cells {
                let length = (LONGEST_WHOLE_LINE / 2).min(own.len());
                wholes.extend(own.windows(length).step_by(length.div_ceil(2)).map(joined));
            } else {
                let (mut whole, parts) = (Demand::default(), joined(own));
                rule.groups().flatten().for_each(|&cell| whole.add_cell(cell));
                whole = whole.and(&parts);
                // Such as the middle of a palindrome, which is in no part.
                whole.names_cells = whole.cells.len() > parts.cells.len();
                wholes.push(whole);
            }
        }
        ClueTable { peers, pieces, wholes, regions: OnceLock::new() }
    }
}

/// Such a clue is about a whole house, though it comes down to pairs of cells.
fn points(kind: RuleKind) -> bool {
    use RuleKind as Kind;
    [Kind::NUMBERED_ROOM, Kind::COLUMN_INDEXER, Kind::ROW_INDEXER, Kind::BOX_INDEXER]
        .contains(&kind)
}

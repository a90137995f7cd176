//! A puzzle's clues as demands. It is made once, when a technique first asks.

use std::sync::{Arc, OnceLock};

use ninefold_base::{CellSet, Wide};
use ninefold_core::rules::{Constraint, Prepared, Rule, RuleKind, Rules};

use super::demand::Demand;
use super::part::Part;
use super::regions::Regions;
use ninefold_core::rules::Peers;

/// A longer line is taken in overlapping stretches of half as many constraints.
const LONGEST_WHOLE_LINE: usize = 12;

pub(crate) struct ClueTable {
    pub peers: Peers,
    /// One for each constraint, in the order of the rules.
    pub pieces: Vec<Piece>,
    wholes: OnceLock<Vec<Demand>>,
    pub(super) regions: OnceLock<Regions>,
}

/// A demand with one part.
pub(crate) type Piece = Demand;

impl ClueTable {
    /// The table for these rules.
    pub fn prepared(rules: &Rules) -> Arc<ClueTable> {
        thread_local!(static LAST: Prepared<ClueTable> = const { Prepared::none() });
        LAST.with(|last| last.get(rules, ClueTable::new))
    }

    fn new(rules: &Rules) -> ClueTable {
        let (layout, size) = (rules.layout(), rules.size());
        let (peers, mut pieces) = (Peers::new(layout), Vec::with_capacity(layout.clues().len()));
        for clues in layout.clues().chunk_by(|a, b| a.rule == b.rule) {
            let rule = &rules.list()[clues[0].rule];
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
        }
        ClueTable { peers, pieces, wholes: OnceLock::new(), regions: OnceLock::new() }
    }

    /// The easiest techniques need none.
    pub fn wholes(&self, rules: &Rules) -> &[Demand] {
        let by_rule = self.pieces.chunk_by(|a, b| a.rules == b.rules);
        self.wholes.get_or_init(|| {
            by_rule.flat_map(|own| wholes_of(&rules.list()[own[0].rules[0]], own)).collect()
        })
    }
}

/// One for each clue that a player sees in a rule's pieces.
fn wholes_of(rule: &Rule, pieces: &[Piece]) -> Vec<Demand> {
    let joined = |pieces: &[Piece]| pieces.iter().fold(Demand::default(), Demand::and);
    if !rule.kind().takes_cells() {
        pieces.iter().filter(|piece| piece.cells.len() > 2).cloned().collect()
    } else if rule.cells().len() > LONGEST_WHOLE_LINE && pieces[0].names_cells {
        let length = (LONGEST_WHOLE_LINE / 2).min(pieces.len());
        pieces.windows(length).step_by(length.div_ceil(2)).map(joined).collect()
    } else {
        let (mut whole, parts) = (Demand::default(), joined(pieces));
        rule.groups().flatten().for_each(|&cell| whole.add_cell(cell));
        whole = whole.and(&parts);
        // Such as the middle of a palindrome, which is in no part.
        whole.names_cells = whole.cells.len() > parts.cells.len();
        vec![whole]
    }
}

/// Such a clue is about a whole house, though it comes down to pairs of cells.
fn points(kind: RuleKind) -> bool {
    use RuleKind as Kind;
    [Kind::NUMBERED_ROOM, Kind::COLUMN_INDEXER, Kind::ROW_INDEXER, Kind::BOX_INDEXER]
        .contains(&kind)
}

//! A puzzle's clues as subproblems. The table is made once, when a technique first asks for it.

use std::sync::{Arc, OnceLock};

use ninefold_base::{CellSet, Wide};
use ninefold_core::Marks;
use ninefold_core::rules::{Constraint, Peers, Prepared, Reasoning, Rule, Rules};

use super::implied_sums::{ImpliedSums, SumLimits};
use super::propagator::Propagator;
use super::regions::Regions;
use super::subproblem::Subproblem;

/// A line with more cells than this is taken in overlapping stretches.
const LONGEST_WHOLE_LINE: usize = 12;
/// How many constraints such a stretch has.
const STRETCH_LENGTH: usize = LONGEST_WHOLE_LINE / 2;

pub(crate) struct ClueTable {
    pub peers: Peers,
    /// A subproblem for each constraint, in the order of the rules. Each has one propagator and one rule.
    pub constraints: Vec<Subproblem>,
    /// The last two are made on first use, since the easiest techniques need neither.
    whole_clues: OnceLock<Vec<Subproblem>>,
    regions: OnceLock<Regions>,
}

impl ClueTable {
    /// The table for these rules.
    pub fn prepared(rules: &Rules) -> Arc<ClueTable> {
        thread_local!(static LAST: Prepared<ClueTable> = const { Prepared::none() });
        LAST.with(|last| last.get(rules, ClueTable::new))
    }

    fn new(rules: &Rules) -> ClueTable {
        let layout = rules.layout();
        let peers = Peers::new(layout);
        let mut constraints = Vec::with_capacity(layout.clues().len());
        for clues_of_rule in layout.clues().chunk_by(|a, b| a.rule == b.rule) {
            let kind = rules.list()[clues_of_rule[0].rule].kind();
            // An index clue is about a whole house, though it comes down to pairs of cells.
            let has_stretches = clues_of_rule.len() > 1 && kind.reasoning() != Reasoning::Index;
            for clue in clues_of_rule {
                let cells: CellSet<Wide> = clue.constraint.cells().into_iter().collect();
                let is_pair = matches!(clue.constraint, Constraint::Pair { .. });
                let propagator = Propagator::new(&clue.constraint, &peers, rules.size());
                constraints.push(Subproblem {
                    cells: cells.iter().collect(),
                    propagators: vec![Arc::new(propagator)],
                    rules: vec![clue.rule],
                    implied_sums: Vec::new(),
                    names_cells: !kind.takes_cells() || (is_pair && has_stretches),
                });
            }
        }
        ClueTable { peers, constraints, whole_clues: OnceLock::new(), regions: OnceLock::new() }
    }

    /// A subproblem for each clue as a player sees it, such as a whole cage or a whole line.
    pub fn whole_clues(&self, rules: &Rules) -> &[Subproblem] {
        self.whole_clues.get_or_init(|| {
            let mut whole_clues = Vec::new();
            for of_rule in self.constraints.chunk_by(|a, b| a.rules == b.rules) {
                let rule = &rules.list()[of_rule[0].rules[0]];
                whole_clues.extend(whole_clues_of(rule, of_rule));
            }
            whole_clues
        })
    }

    /// The sums that the rule of 45 gives in a position, those from the smallest regions first.
    pub fn implied_sums(
        &self,
        rules: &Rules,
        marks: &Marks,
        empty: &CellSet<Wide>,
        limits: SumLimits,
    ) -> Vec<Subproblem> {
        let regions = self.regions.get_or_init(|| Regions::new(&self.constraints, rules));
        ImpliedSums { regions, layout: rules.layout(), peers: &self.peers, marks, empty }
            .find(limits)
    }
}

/// Joins the constraints of one rule into the clues that a player sees.
fn whole_clues_of(rule: &Rule, constraints: &[Subproblem]) -> Vec<Subproblem> {
    if !rule.kind().takes_cells() {
        // A rule of the whole grid has a clue for each constraint that is more than a pair.
        return constraints
            .iter()
            .filter(|constraint| constraint.cells.len() > 2)
            .cloned()
            .collect();
    }
    if rule.cells().len() > LONGEST_WHOLE_LINE && constraints[0].names_cells {
        let length = STRETCH_LENGTH.min(constraints.len());
        let stretches = constraints.windows(length).step_by(length.div_ceil(2));
        return stretches.map(Subproblem::union).collect();
    }
    let constrained = Subproblem::union(constraints);
    let mut whole = Subproblem::default();
    for &cell in rule.groups().flatten() {
        whole.add_cell(cell);
    }
    whole.include(&constrained);
    // A clue can have a cell that is in no constraint, such as the middle of a palindrome.
    whole.names_cells = whole.cells.len() > constrained.cells.len();
    vec![whole]
}

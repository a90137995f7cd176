//! Dots, X and V, and the negative constraints on the edges that have none.
//!
//! Sudoku Maker frees an edge from a negative constraint by rules of its own. So a rule such as
//! `all-white-dots` is stated only if it forbids no more than those do, and each edge on which it forbids less
//! gets a `relation`.

use ninefold_base::Cell;

use super::constraint::Constraint;
use super::kind::Kind;
use crate::error::SheetError;
use crate::sheet::StatedRule;

/// What the digits on an edge have: a difference, a ratio or a sum.
#[derive(Clone, Copy, PartialEq)]
struct Measure {
    kind: Kind,
    value: i32,
}

const CONSECUTIVE: Measure = Measure { kind: Kind::Difference, value: 1 };
const DOUBLE: Measure = Measure { kind: Kind::Ratio, value: 2 };
const V: Measure = Measure { kind: Kind::Xv, value: 5 };
const X: Measure = Measure { kind: Kind::Xv, value: 10 };

/// The most clues that may stand on one edge.
const MOST_ON_AN_EDGE: usize = 8;

impl Measure {
    fn fits(self, [first, second]: [i32; 2]) -> bool {
        match self.kind {
            Kind::Difference => (first - second).abs() == self.value,
            Kind::Ratio => first.min(second).checked_mul(self.value) == Some(first.max(second)),
            _ => first + second == self.value,
        }
    }

    /// An XV clue of any other value is a blank, which only frees its edge.
    fn is_stated(self) -> bool {
        self.kind != Kind::Xv || self == X || self == V
    }
}

#[derive(Clone, Copy)]
struct Clue {
    measure: Measure,
    /// The index of its constraint.
    owner: usize,
    /// Whether a dot frees its edge from the negative constraint of the other colour.
    overrides: bool,
}

impl Clue {
    /// Whether it frees its edge from the negative constraint with this index, which forbids these measures.
    fn frees(self, owner: usize, forbidden: &[Measure], highest: i32) -> bool {
        let Measure { kind, value } = self.measure;
        let explains = |other: &Measure| match (kind, other.kind) {
            (Kind::Difference, Kind::Difference) => value == 1 && other.value == 1,
            (Kind::Difference, Kind::Ratio) => self.overrides,
            (Kind::Ratio, Kind::Difference) => {
                let mut lows = 1..=highest / value.max(1);
                self.overrides && lows.any(|low| other.fits([low, low.saturating_mul(value)]))
            }
            _ => false,
        };
        self.owner == owner || forbidden.iter().any(explains)
    }
}

struct Edge {
    cells: [Cell; 2],
    clues: Vec<Clue>,
    /// What the negative constraints forbid here.
    forbidden: Vec<Measure>,
}

impl Edge {
    /// The pairs of digits that fit its clues, and none of these measures.
    fn pairs(&self, forbidden: &[Measure], highest: i32) -> Vec<[i32; 2]> {
        let mut pairs = Vec::new();
        for first in 1..=highest {
            for second in (1..=highest).filter(|&second| second != first) {
                let pair = [first, second];
                let fits = |clue: &Clue| !clue.measure.is_stated() || clue.measure.fits(pair);
                if self.clues.iter().all(fits)
                    && !forbidden.iter().any(|measure| measure.fits(pair))
                {
                    pairs.push(pair);
                }
            }
        }
        pairs
    }
}

/// One of our rules for the whole grid.
struct Negative {
    id: &'static str,
    forbids: Vec<Measure>,
    /// The kinds of clue that free an edge from it.
    freed_by: &'static [Kind],
}

impl Negative {
    fn forbids_on(&self, edge: &Edge) -> &[Measure] {
        let frees =
            |clue: &Clue| clue.measure.is_stated() && self.freed_by.contains(&clue.measure.kind);
        if edge.clues.iter().any(frees) { &[] } else { &self.forbids }
    }

    /// Whether the link asks for it, and it forbids nothing that the link allows.
    fn holds(&self, edges: &[Edge], highest: i32) -> bool {
        let is_asked = |measure| edges.iter().any(|edge| edge.forbidden.contains(measure));
        let holds_on = |edge: &Edge| {
            let is_forbidden =
                |&pair| self.forbids_on(edge).iter().any(|measure| measure.fits(pair));
            !edge.pairs(&edge.forbidden, highest).iter().any(is_forbidden)
        };
        self.forbids.iter().any(is_asked) && edges.iter().all(holds_on)
    }
}

pub(super) fn clue_rules(constraint: &Constraint) -> Result<Vec<StatedRule>, SheetError> {
    let mut rules = Vec::new();
    for clue in constraint.list("clues") {
        let measure = Measure { kind: constraint.kind, value: constraint.number(&clue["value"])? };
        let cells = vec![constraint.edge(clue)?.to_vec()];
        rules.push(match measure {
            Measure { kind: Kind::Difference, value } => {
                constraint.rule("white-dot", &[value], cells)
            }
            Measure { kind: Kind::Ratio, value } => constraint.rule("black-dot", &[value], cells),
            X => constraint.rule("x", &[], cells),
            V => constraint.rule("v", &[], cells),
            _ => continue,
        });
    }
    Ok(rules)
}

/// The rules that the negative constraints and the non-consecutive constraint come to together.
pub(super) fn negative_rules(
    constraints: &[Constraint],
    size: usize,
) -> Result<Vec<StatedRule>, SheetError> {
    let highest = size as i32;
    let edges = edges_of(constraints, size)?;
    let mut negatives = candidates(constraints, &edges);
    negatives.retain(|negative| negative.holds(&edges, highest));
    // Where both hold, `non-consecutive` says all that `all-white-dots` does.
    negatives.dedup_by(|later, earlier| later.forbids == earlier.forbids);
    let unseen = |id, values, groups| StatedRule { id, values, groups, needs_drawing: false };
    let mut rules = Vec::new();
    for negative in &negatives {
        rules.push(unseen(negative.id, Vec::new(), Vec::new()));
    }
    for edge in edges.iter().filter(|edge| !edge.forbidden.is_empty()) {
        let covered =
            Vec::from_iter(negatives.iter().flat_map(|rule| rule.forbids_on(edge)).copied());
        let allowed = edge.pairs(&edge.forbidden, highest);
        if allowed != edge.pairs(&covered, highest) {
            rules.push(unseen("relation", allowed.concat(), vec![edge.cells.to_vec()]));
        }
    }
    Ok(rules)
}

fn candidates(constraints: &[Constraint], edges: &[Edge]) -> Vec<Negative> {
    const DOTS: &[Kind] = &[Kind::Difference, Kind::Ratio];
    let mut ratios = Vec::new();
    for clue in edges.iter().flat_map(|edge| &edge.clues) {
        if clue.measure.kind == Kind::Ratio && !ratios.contains(&clue.measure) {
            ratios.push(clue.measure);
        }
    }
    if ratios.is_empty() {
        ratios.push(DOUBLE);
    }
    let mut candidates = Vec::new();
    if constraints.iter().any(|constraint| constraint.kind == Kind::NonConsecutive) {
        candidates.push(Negative {
            id: "non-consecutive",
            forbids: vec![CONSECUTIVE],
            freed_by: &[],
        });
    }
    candidates.extend([
        Negative { id: "all-white-dots", forbids: vec![CONSECUTIVE], freed_by: DOTS },
        Negative { id: "all-black-dots", forbids: ratios, freed_by: DOTS },
        Negative { id: "all-xv", forbids: vec![V, X], freed_by: &[Kind::Xv] },
    ]);
    candidates
}

/// Every edge between two cells, with its clues and what is forbidden there.
fn edges_of(constraints: &[Constraint], size: usize) -> Result<Vec<Edge>, SheetError> {
    let mut edges = Vec::new();
    for cell in Cell::all_in(size) {
        for other in [(0, 1), (1, 0)].into_iter().filter_map(|step| cell.moved(step, size)) {
            edges.push(Edge { cells: [cell, other], clues: Vec::new(), forbidden: Vec::new() });
        }
    }
    let is_on_edges = |constraint: &Constraint| {
        matches!(constraint.kind, Kind::Difference | Kind::Ratio | Kind::Xv | Kind::NonConsecutive)
    };
    let active =
        constraints.iter().filter(|constraint| is_on_edges(constraint) && !constraint.is_ignored());
    let active = Vec::from_iter(active);
    for (owner, constraint) in active.iter().enumerate() {
        add_clues(constraint, owner, &mut edges)?;
    }
    for (owner, constraint) in active.iter().enumerate() {
        let forbidden = forbidden_by(constraint)?;
        for edge in &mut edges {
            if !edge.clues.iter().any(|clue| clue.frees(owner, &forbidden, size as i32)) {
                add_new(&forbidden, &mut edge.forbidden);
            }
        }
    }
    Ok(edges)
}

fn add_clues(constraint: &Constraint, owner: usize, edges: &mut [Edge]) -> Result<(), SheetError> {
    let kind = constraint.kind;
    let flag =
        if kind == Kind::Ratio { "overrideNegativeDifferences" } else { "overrideNegativeRatios" };
    let overrides = constraint.fields[flag] == true;
    for clue in constraint.list("clues") {
        let cells = constraint.edge(clue)?;
        let measure = Measure { kind, value: constraint.number(&clue["value"])? };
        let edge = &mut edges[edges.partition_point(|edge| edge.cells < cells)];
        if edge.clues.len() == MOST_ON_AN_EDGE {
            return Err(SheetError::TooLarge(
                "this puzzle is over the limit of 8 clues on one edge",
            ));
        }
        edge.clues.push(Clue { measure, owner, overrides });
    }
    Ok(())
}

fn forbidden_by(constraint: &Constraint) -> Result<Vec<Measure>, SheetError> {
    if constraint.kind == Kind::NonConsecutive {
        return Ok(vec![CONSECUTIVE]);
    }
    let mut forbidden = Vec::new();
    for value in constraint.list("negative") {
        let value = constraint.number(value)?;
        // No two digits have any other difference, ratio or sum.
        if (1..2 * constraint.size as i32).contains(&value) {
            add_new(&[Measure { kind: constraint.kind, value }], &mut forbidden);
        }
    }
    Ok(forbidden)
}

fn add_new(measures: &[Measure], known: &mut Vec<Measure>) {
    for measure in measures {
        if !known.contains(measure) {
            known.push(*measure);
        }
    }
}

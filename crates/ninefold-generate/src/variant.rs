//! The size and the rules that are asked for.
//!
//! Some of the rules are *fixed*, and are the same in every puzzle. The others *vary*: they are written
//! without cells, and each puzzle gets its own. Each kind's descriptor says which it is.

use std::collections::BTreeSet;

use ninefold_base::{Budget, Random, stable_hash};
use ninefold_core::Grid;
use ninefold_core::rules::{Generated, Rule, RuleError, RuleKind, Rules};

use crate::{classic_solution, jigsaw, variant_solution};

#[derive(Clone, Debug)]
pub(crate) struct Variant {
    pub size: usize,
    pub rules: Vec<Rule>,
}

impl Default for Variant {
    fn default() -> Variant {
        Variant { size: 9, rules: Vec::new() }
    }
}

impl Variant {
    /// Whether it is a classic 9x9, perhaps with rules that only restate that.
    pub fn is_classic(&self) -> bool {
        if self.size != 9 || self.draws_regions() || self.has_clues() {
            return false;
        }
        self.rules.is_empty() || self.fixed_rules().is_ok_and(|rules| rules.is_classic())
    }

    pub fn has_clues(&self) -> bool {
        self.rules.iter().any(|rule| rule.kind().is_clue())
    }

    /// Whether each puzzle gets jigsaw regions of its own.
    pub fn draws_regions(&self) -> bool {
        jigsaw::is_asked_for(&self.rules)
    }

    /// What the size and the rules add to a seed, however the rules are written. With no further rule that
    /// is 0, since two sizes cannot share a solution.
    pub fn seed_key(&self) -> u64 {
        if self.rules.is_empty() {
            return 0;
        }
        let mut lines = BTreeSet::new();
        if let Ok(fixed) = self.fixed_rules() {
            lines.extend(fixed.iter().map(Rule::to_string));
        }
        lines.extend(
            self.rules.iter().filter(|rule| varies(rule)).map(|rule| rule.kind().to_string()),
        );
        if lines.is_empty() {
            return 0;
        }
        let text = format!("size {}\n{}", self.size, Vec::from_iter(lines).join("\n"));
        stable_hash(text.as_bytes())
    }

    /// The rules that are the same in every puzzle.
    pub fn fixed_rules(&self) -> Result<Rules, RuleError> {
        Rules::new(self.size)?.with(self.rules.iter().filter(|rule| !varies(rule)).cloned())
    }

    /// The kinds of clue that are drawn afresh for each puzzle, in the order in which they are drawn.
    pub fn drawn_kinds(&self) -> Vec<RuleKind> {
        let mut kinds = RuleKind::drawn_clues();
        kinds.retain(|&kind| self.asks_for(kind) || self.gives_all_of(kind));
        kinds
    }

    /// The drawn kinds of which a puzzle need not show every clue that holds.
    pub fn removable_kinds(&self) -> Vec<RuleKind> {
        let mut kinds = RuleKind::drawn_clues();
        kinds.retain(|&kind| self.asks_for(kind) && !self.gives_all_of(kind));
        kinds
    }

    /// The negative rules, which say that all the marks of some kinds are given. They hold only once those
    /// marks have been drawn, so they play no part in choosing the solution.
    pub fn negative_rules(&self) -> Vec<Rule> {
        let is_negative = |kind: RuleKind| matches!(kind.generation(), Generated::AllGiven(_));
        RuleKind::all()
            .filter(|&kind| is_negative(kind) && self.asks_for(kind))
            .map(Rule::new)
            .collect()
    }

    /// A random full grid under the fixed rules and any new regions, unless none is found soon.
    pub fn random_solution(&self, random: &mut Random, budget: &Budget) -> Option<Grid> {
        let rules = self.fixed_rules().ok()?;
        if self.draws_regions() {
            jigsaw::random_solution(&rules, random, budget)
        } else if rules.is_classic() && self.has_clues() {
            Some(Grid::classic(classic_solution::draw(random)))
        } else {
            variant_solution::draw(&rules, random, budget)
        }
    }

    /// Whether a negative rule says that all the marks of this kind are given.
    fn gives_all_of(&self, kind: RuleKind) -> bool {
        self.rules.iter().any(|rule| match rule.kind().generation() {
            Generated::AllGiven(marks) => varies(rule) && marks.contains(&kind),
            _ => false,
        })
    }

    /// Whether a rule of this kind is asked for without cells.
    fn asks_for(&self, kind: RuleKind) -> bool {
        self.rules.contains(&Rule::new(kind))
    }
}

/// Whether a rule that is asked for comes out differently in each puzzle.
fn varies(rule: &Rule) -> bool {
    rule.kind().generation() != Generated::Fixed && *rule == Rule::new(rule.kind())
}

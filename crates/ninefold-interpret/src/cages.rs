//! Prose says in two breaths what a killer cage asks: that its digits have a sum, and that they differ.

use ninefold_base::{Cell, CompactSort};
use ninefold_core::rules::{Rule, RuleKind, Trial};

/// Makes one cage of each sum whose cells also must differ.
pub(crate) fn merge(rules: &mut Vec<Rule>, trial: &mut Trial) {
    let is_cage = |rule: &Rule| rule.kind() == RuleKind::CAGE;
    let distinct = Vec::from_iter(rules.iter().filter(|rule| is_cage(rule)).map(sorted_cells));
    for rule in
        rules.iter_mut().filter(|rule| rule.kind() == RuleKind::SUM && rule.values().len() == 1)
    {
        let cage =
            Rule::new(RuleKind::CAGE).with_values([rule.value()]).with_cells(sorted_cells(rule));
        if distinct.contains(&sorted_cells(rule)) && trial.admits(&cage) {
            *rule = cage;
        }
    }
    let summed = Vec::from_iter(
        rules.iter().filter(|rule| is_cage(rule) && !rule.values().is_empty()).map(sorted_cells),
    );
    rules.retain(|rule| {
        !is_cage(rule) || !rule.values().is_empty() || !summed.contains(&sorted_cells(rule))
    });
}

/// What is left of a cage whose digits may repeat.
pub(crate) fn with_repeats(cage: &Rule) -> Option<Rule> {
    let total = *cage.values().first()?;
    Some(Rule::new(RuleKind::SUM).with_values([total]).with_cells(sorted_cells(cage)))
}

fn sorted_cells(rule: &Rule) -> Vec<Cell> {
    let mut cells = rule.cells().to_vec();
    cells.compact_sort();
    cells
}

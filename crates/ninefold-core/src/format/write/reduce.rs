//! What one rule reduces to, for a notation that has no name for it.

use ninefold_base::{Cell, HouseKind};

use crate::rules::{Constraint, Rule, Rules};

/// The houses and the smaller groups of cells that the rule makes differ.
pub(super) fn all_different_groups(rule: &Rule, rules: &Rules) -> Vec<Vec<Cell>> {
    let own = index_of(rule, rules);
    let layout =
        rules.layout_keeping(&|index| index == own || rules.list()[index].kind().shapes_blocks());
    let common_kinds = [HouseKind::Row, HouseKind::Column, layout.block_kind()];
    let houses = layout.houses().iter().filter(|house| !common_kinds.contains(&house.kind()));
    let houses = houses.map(|&house| layout.cells(house));
    houses.chain(layout.groups().map(|group| group.cells)).map(<[Cell]>::to_vec).collect()
}

/// All else that the rule asks.
pub(super) fn constraints_of<'a>(
    rule: &Rule,
    rules: &'a Rules,
) -> impl Iterator<Item = &'a Constraint> + use<'a> {
    rules.layout().clues_of(index_of(rule, rules)).iter().map(|clue| &clue.constraint)
}

fn index_of(rule: &Rule, rules: &Rules) -> usize {
    rules.list().partition_point(|other| other < rule)
}

//! Lines under any relation of two cells, which is given as a table.

use ninefold_base::Cell;
use ninefold_base::constraints::MOST_RULES;
use ninefold_sheet::StatedRule;

use super::constraint::IssConstraint;
use super::types::{BITS_PER_SYMBOL, KEY_SYMBOLS};
use crate::error::GameError;
use crate::rules;

/// The first argument is the table. After it, an empty argument or a name after `_` starts another line.
pub(super) fn rules_of(constraint: IssConstraint) -> Result<Vec<StatedRule>, GameError> {
    let size = constraint.size;
    let is_older = constraint.name.starts_with("Binary");
    let binds_all = constraint.name.ends_with('X');
    let (key, rest) = constraint.split_first();
    let pairs = allowed_pairs(key, size, is_older).ok_or_else(|| constraint.damaged())?;
    let words = Vec::from_iter(rest.arguments.split('~'));
    let lines = words.split(|word| word.is_empty() || word.starts_with('_'));
    let mut rules = Vec::new();
    for names in lines.filter(|names| names.len() > 1).take(MOST_RULES + 1) {
        let cells: Vec<_> =
            names.iter().map(|name| constraint.cell(name)).collect::<Result<_, _>>()?;
        let rule = named_rule(&pairs, &cells, binds_all, size).unwrap_or_else(|| {
            let id = if binds_all && cells.len() > 2 { "relation-all" } else { "relation" };
            rules::with_values(id, pairs.iter().flatten().copied())
        });
        rules.push(StatedRule { groups: vec![cells], ..rule });
    }
    Ok(rules)
}

fn all_pairs(size: usize) -> impl Iterator<Item = [i32; 2]> {
    (1..=size as i32).flat_map(move |first| (1..=size as i32).map(move |second| [first, second]))
}

/// Decodes a key. In an older one, the last two of the [`KEY_SYMBOLS`] are swapped.
fn allowed_pairs(key: &str, size: usize, is_older: bool) -> Option<Vec<[i32; 2]>> {
    let mut bits = Vec::new();
    for symbol in key.bytes() {
        let mut number = KEY_SYMBOLS.iter().position(|&known| known == symbol)?;
        if is_older && number >= KEY_SYMBOLS.len() - 2 {
            number ^= 1;
        }
        bits.extend((0..BITS_PER_SYMBOL).map(|place| number & (1 << place) != 0));
    }
    Some(
        all_pairs(size)
            .zip(bits)
            .filter(|&(_, is_allowed)| is_allowed)
            .map(|(pair, _)| pair)
            .collect(),
    )
}

/// The rule that players know by a name and a picture, if the table is just that.
fn named_rule(
    pairs: &[[i32; 2]],
    cells: &[Cell],
    binds_all: bool,
    size: usize,
) -> Option<StatedRule> {
    let is_table_of = |allows: &dyn Fn(i32, i32) -> bool| {
        all_pairs(size).filter(|&[a, b]| allows(a, b)).eq(pairs.iter().copied())
    };
    let has_repeat = || (1..cells.len()).any(|index| cells[..index].contains(&cells[index]));
    // Under a dot, the first pair is 1 and the digit that tells the dot's number.
    let &[_, partner] = pairs.first()?;
    let may_be_dot = partner > 1 && matches!(*cells, [a, b] if a.borders(b));
    if is_table_of(&|a, b| a <= b) {
        Some(rules::bare("slow-thermo"))
    } else if binds_all && is_table_of(&|a, b| (a - b).abs() > 1) && !has_repeat() {
        Some(rules::bare("nabner"))
    } else if may_be_dot && is_table_of(&|a, b| (a - b).abs() == partner - 1) {
        Some(rules::with_values("white-dot", [partner - 1]))
    } else if may_be_dot && is_table_of(&|a, b| a == partner * b || b == partner * a) {
        Some(rules::with_values("black-dot", [partner]))
    } else {
        None
    }
}

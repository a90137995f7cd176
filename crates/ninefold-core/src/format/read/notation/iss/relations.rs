//! Lines under any relation of two cells, which is given as a table.

use ninefold_base::Cell;

use super::cell;
use super::clues::Constraint;
use crate::format::iss_types::KEY_SYMBOLS;
use crate::format::read::ReadError;
use crate::rules::{MOST_RULES, Rule, RuleKind};

/// An empty argument, or a name after `_`, starts another line.
pub(super) fn add(constraint: Constraint, rules: &mut Vec<Rule>) -> Result<(), ReadError> {
    let ((key, rest), size) = (constraint.split_first(), constraint.size);
    let pairs = pairs(key, size, constraint.name.starts_with("Binary"))
        .ok_or_else(|| constraint.damaged())?;
    let (words, binds_all) =
        (Vec::from_iter(rest.arguments.split('~')), constraint.name.ends_with('X'));
    let lines = words
        .split(|word| word.is_empty() || word.starts_with('_'))
        .filter(|names| names.len() > 1);
    for names in lines.take(MOST_RULES + 1) {
        let cells: Vec<_> = names.iter().map(|name| cell(name, size)).collect::<Result<_, _>>()?;
        let kind =
            if binds_all && cells.len() > 2 { RuleKind::RELATION_ALL } else { RuleKind::RELATION };
        let own = || Rule::new(kind).with_values(pairs.iter().flatten().copied());
        rules.push(named(&pairs, &cells, binds_all, size).unwrap_or_else(own).with_cells(cells));
    }
    Ok(())
}

fn all_pairs(size: usize) -> impl Iterator<Item = [i32; 2]> {
    (1..=size as i32).flat_map(move |first| (1..=size as i32).map(move |second| [first, second]))
}

/// An older key has its last two symbols swapped.
fn pairs(key: &str, size: usize, is_older: bool) -> Option<Vec<[i32; 2]>> {
    let bits = |symbol| {
        let bits = KEY_SYMBOLS.iter().position(|&known| known == symbol)?;
        Some(if is_older && bits >= 62 { bits ^ 1 } else { bits })
    };
    let sixes: Vec<usize> = key.bytes().map(bits).collect::<Option<_>>()?;
    let is_allowed =
        |index: usize| sixes.get(index / 6).is_some_and(|six| six >> (index % 6) & 1 == 1);
    Some(
        all_pairs(size)
            .enumerate()
            .filter(|&(index, _)| is_allowed(index))
            .map(|(_, pair)| pair)
            .collect(),
    )
}

/// The rule that players know by a name and a picture, if the table is just that.
fn named(pairs: &[[i32; 2]], cells: &[Cell], binds_all: bool, size: usize) -> Option<Rule> {
    let is = |allows: &dyn Fn(i32, i32) -> bool| {
        all_pairs(size).filter(|&[a, b]| allows(a, b)).eq(pairs.iter().copied())
    };
    let (&[_, partner], is_edge) = (pairs.first()?, matches!(*cells, [a, b] if a.borders(b)));
    if is(&|a, b| a <= b) {
        Some(Rule::new(RuleKind::SLOW_THERMO))
    } else if binds_all
        && is(&|a, b| (a - b).abs() > 1)
        && (1..cells.len()).all(|at| !cells[..at].contains(&cells[at]))
    {
        Some(Rule::new(RuleKind::NABNER))
    } else if is_edge && partner > 1 && is(&|a, b| (a - b).abs() == partner - 1) {
        Some(Rule::new(RuleKind::WHITE_DOT).with_values([partner - 1]))
    } else if is_edge && partner > 1 && is(&|a, b| a == partner * b || b == partner * a) {
        Some(Rule::new(RuleKind::BLACK_DOT).with_values([partner]))
    } else {
        None
    }
}

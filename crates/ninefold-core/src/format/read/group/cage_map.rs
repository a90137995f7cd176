//! A killer as it is typed from print: a map with a letter for each cage, and then the sums.
//!
//! ```text
//! AABB      A=3 B=7 C=7 ...   by letter; or
//! CCDD      sums 3 7 7 ...    in the order in which the cages first appear
//! ```
//!
//! Sums in order let a letter serve again for a cage that does not touch it.

use ninefold_base::Cell;

use crate::format::read::line::CageSum;
use crate::format::read::regions::{self, is_outside};
use crate::rules::Rule;

/// The sums on a line, if it has nothing else. Each is written as `7`, `A=7`, `A: 7`, `A 7` or `A7`.
pub(super) fn sums(text: &str) -> Option<Vec<CageSum>> {
    let text = normalized(text);
    let rest = match text.split_once([' ', '=']) {
        Some((first, rest)) if is_heading(first) => rest,
        _ => &text,
    };
    let mut words = rest.split(' ').filter(|word| !is_heading(word.trim_end_matches('=')));
    let mut sums = Vec::new();
    while let Some(word) = words.next() {
        let sum = if let Some((label, total)) = word.split_once('=') {
            labelled_sum(label, total)?
        } else if is_total(word) {
            CageSum { label: None, total: word.parse().ok()? }
        } else if word.len() <= 2 && !word.ends_with(char::is_numeric) {
            labelled_sum(word, words.next()?)?
        } else {
            let (label, total) = word.split_at(word.find(char::is_numeric)?);
            labelled_sum(label, total)?
        };
        sums.push(sum);
    }
    Some(sums)
}

/// The text with one space between words, and a bare `=` between each label and its sum.
fn normalized(text: &str) -> String {
    let words = text.split(|sign: char| sign.is_whitespace() || ",;\"".contains(sign));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words.join(" ").replace(':', "=").replace(" =", "=").replace("= ", "=")
}

fn is_heading(word: &str) -> bool {
    ["sums", "sum", "totals"].iter().any(|heading| heading.eq_ignore_ascii_case(word))
}

fn is_total(word: &str) -> bool {
    word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn labelled_sum(label: &str, total: &str) -> Option<CageSum> {
    if !(1..=2).contains(&label.chars().count()) || !is_total(total) {
        return None;
    }
    Some(CageSum { label: Some(label.to_owned()), total: total.parse().ok()? })
}

/// Whether the map has more cages than sums.
pub(super) fn lacks_sums(labels: &[String], sums: &[CageSum]) -> bool {
    sums.len() < cages(labels, sums).len()
}

/// A rule for each cage of a square map, or the reason why the sums do not fit it.
pub(crate) fn rules(labels: &[String], sums: &[CageSum]) -> Result<Vec<Rule>, String> {
    let cages = cages(labels, sums);
    if are_in_order(sums) {
        with_sums_in_order(cages, sums)
    } else {
        with_sums_by_label(cages, labels, sums)
    }
}

fn with_sums_in_order(cages: Vec<Vec<Cell>>, sums: &[CageSum]) -> Result<Vec<Rule>, String> {
    if sums.len() != cages.len() {
        return Err(format!(
            "the map has {} cages, and {} sums follow it",
            cages.len(),
            sums.len()
        ));
    }
    Ok(cages
        .into_iter()
        .zip(sums)
        .map(|(cells, sum)| regions::cage(Some(sum.total), cells))
        .collect())
}

fn with_sums_by_label(
    cages: Vec<Vec<Cell>>,
    labels: &[String],
    sums: &[CageSum],
) -> Result<Vec<Rule>, String> {
    for CageSum { label, total } in sums {
        match label {
            Some(label) if labels.contains(label) => {}
            Some(label) => {
                return Err(format!("the map has no cage `{label}` for the sum {total}"));
            }
            None => return Err(format!("the sum {total} has no letter, and others have")),
        }
    }
    let size = labels.len().isqrt();
    let patches = regions::patches(labels);
    let patch_of = |cell: Cell| patches[cell.index_in(size)];
    let mut rules = Vec::new();
    for cells in cages {
        let first = cells[0];
        let label = &labels[first.index_in(size)];
        if let Some(apart) = cells.iter().find(|&&cell| patch_of(cell) != patch_of(first)) {
            return Err(format!(
                "the cage `{label}` is in pieces, at {first} and {apart}; if it is meant so, give it as `cage SUM CELLS`"
            ));
        }
        let own = Vec::from_iter(sums.iter().filter(|sum| sum.label.as_ref() == Some(label)));
        let [sum] = own[..] else {
            return Err(format!("the cage `{label}` at {first} has {} sums, not one", own.len()));
        };
        rules.push(regions::cage(Some(sum.total), cells));
    }
    Ok(rules)
}

fn are_in_order(sums: &[CageSum]) -> bool {
    sums.iter().all(|sum| sum.label.is_none())
}

/// The cells of each cage. With sums in order, a cage is a connected patch of one label. Otherwise it
/// is all the cells of one label.
fn cages(labels: &[String], sums: &[CageSum]) -> Vec<Vec<Cell>> {
    let size = labels.len().isqrt();
    if are_in_order(sums) {
        let patches = labels.iter().zip(regions::patches(labels));
        regions::grouped(size, patches.map(|(label, patch)| (!is_outside(label)).then_some(patch)))
    } else {
        regions::by_label(labels)
    }
}

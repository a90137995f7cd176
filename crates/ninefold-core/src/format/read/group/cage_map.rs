//! A killer as it is typed from print: a map with a letter for each cage, and then the sums.
//!
//! ```text
//! AABB      A=3 B=7 C=7 ...   by letter; or
//! CCDD      sums 3 7 7 ...    in the order in which the cages first appear
//! ```
//!
//! Sums in order let a letter serve again for a cage that does not touch it.

use ninefold_base::Cell;

use crate::format::read::regions::{self, is_outside};
use crate::rules::Rule;

/// A sum, and the label that stands before it, if one does.
type Sum = (Option<String>, i32);

/// The sums on a line, if it has nothing else.
pub(super) fn sums(text: &str) -> Option<Vec<Sum>> {
    let words = text.split(|sign: char| sign.is_whitespace() || ",;\"".contains(sign));
    let text = Vec::from_iter(words.filter(|word| !word.is_empty()))
        .join(" ")
        .replace(':', "=")
        .replace(" =", "=")
        .replace("= ", "=");
    let is_heading =
        |head: &str| ["sums", "sum", "totals"].iter().any(|it| it.eq_ignore_ascii_case(head));
    let rest = text
        .split_once([' ', '='])
        .filter(|(head, _)| is_heading(head))
        .map_or(&*text, |(_, rest)| rest);
    let (mut words, mut sums) =
        (rest.split(' ').filter(|word| !is_heading(word.trim_end_matches('='))), Vec::new());
    let is_number = |word: &str| word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_digit());
    while let Some(word) = words.next() {
        let (label, number) = match word.split_once('=') {
            Some((label, number)) => (Some(label), number),
            None if is_number(word) => (None, word),
            None if word.len() <= 2 && !word.ends_with(char::is_numeric) => {
                (Some(word), words.next()?)
            }
            None => word
                .split_at_checked(word.find(char::is_numeric)?)
                .map(|(label, number)| (Some(label), number))?,
        };
        let is_sum =
            is_number(number) && label.is_none_or(|label| (1..=2).contains(&label.chars().count()));
        sums.push((label.map(String::from), number.parse().ok().filter(|_| is_sum)?));
    }
    Some(sums)
}

/// Whether the map still lacks a sum.
pub(super) fn awaits_sums(labels: &[String], sums: &[Sum]) -> bool {
    sums.is_empty() || sums.len() < cages(labels, is_in_order(sums)).len()
}

pub fn rules(labels: &[String], sums: &[Sum]) -> Result<Vec<Rule>, String> {
    let (size, cages) = (labels.len().isqrt(), cages(labels, is_in_order(sums)));
    if is_in_order(sums) {
        if sums.len() != cages.len() {
            return Err(format!(
                "the map has {} cages, and {} sums follow it",
                cages.len(),
                sums.len()
            ));
        }
        return Ok(cages
            .into_iter()
            .zip(sums)
            .map(|(cells, &(_, total))| regions::cage(Some(total), cells))
            .collect());
    }
    if let Some((label, total)) =
        sums.iter().find(|(label, _)| label.as_ref().is_none_or(|it| !labels.contains(it)))
    {
        return Err(match label {
            Some(label) => format!("the map has no cage `{label}` for the sum {total}"),
            None => format!("the sum {total} has no letter, and others have"),
        });
    }
    let patches = regions::patches(labels);
    let cage = |cells: Vec<Cell>| {
        let label = &labels[cells[0].index_in(size)];
        let own = Vec::from_iter(sums.iter().filter(|sum| sum.0.as_ref() == Some(label)));
        let is_apart =
            |cell: &&Cell| patches[cell.index_in(size)] != patches[cells[0].index_in(size)];
        match (&own[..], cells.iter().find(is_apart)) {
            (_, Some(apart)) => Err(format!(
                "the cage `{label}` is in pieces, at {} and {apart}; if it is meant so, give it as `cage SUM CELLS`",
                cells[0]
            )),
            ([(_, total)], _) => Ok(regions::cage(Some(*total), cells)),
            (own, _) => {
                Err(format!("the cage `{label}` at {} has {} sums, not one", cells[0], own.len()))
            }
        }
    };
    cages.into_iter().map(cage).collect()
}

fn is_in_order(sums: &[Sum]) -> bool {
    sums.iter().all(|(label, _)| label.is_none())
}

fn cages(labels: &[String], may_share_labels: bool) -> Vec<Vec<Cell>> {
    let patches =
        regions::patches(labels).into_iter().map(|patch| may_share_labels.then_some(patch));
    let keys =
        labels.iter().zip(patches).map(|key| Some(key).filter(|(label, _)| !is_outside(label)));
    regions::grouped(labels.len().isqrt(), keys)
}

//! Clues on two cells at a time: dots, the neighbours on a line, and the edges that have no dot.

use std::collections::BTreeMap;

use ninefold_base::{Candidate, Cell, CompactSort, DigitSet};

use super::view::proof;
use super::wording::{among, focus_on, in_cells, rule_sentence, standing};
use super::{Move, Offer, View};
use crate::filling::{Demand, Piece, Sheet};
use crate::technique::Flow;
use crate::technique::words::{Focus, Words};

/// The pairs that rule something out, and what they do.
#[derive(Default)]
struct Finding {
    pairs: Demand,
    lost: Vec<Candidate>,
}

impl Finding {
    fn add(&mut self, pair: &Piece, lost: impl Iterator<Item = Candidate>) {
        let count = self.lost.len();
        for candidate in lost {
            self.lost.extend((!self.lost.contains(&candidate)).then_some(candidate));
        }
        if self.lost.len() > count {
            self.pairs = std::mem::take(&mut self.pairs).and(pair);
        }
    }
}

/// First the digits that no partner could ever suit, and then what each cell does to its partners.
pub(super) fn find(view: &View, pairs: &[&Piece], offer: Offer) -> Flow {
    let all = DigitSet::up_to(view.sheet.size());
    let (mut scratch, blank) = (view.sheet.clone(), Sheet::from_fn(view.sheet.size(), |_| all));
    let (mut lonely, mut by_source) = (BTreeMap::new(), BTreeMap::new());
    for &pair in pairs {
        let lost = view.glance(pair, &mut scratch);
        if lost.is_empty() {
            continue;
        }
        let mut ever = blank.clone();
        pair.parts[0].narrow(&mut ever, view.peers);
        let (rule, is_lonely) = (pair.rules[0], |it: &Candidate| !ever[it.cell].contains(it.digit));
        // A rule of the whole grid is taken a cell at a time.
        if view.rule(pair).kind().takes_cells() && lost.iter().any(is_lonely) {
            let finding: &mut Finding = lonely.entry(rule).or_default();
            finding.add(pair, lost.iter().copied().filter(is_lonely));
            continue;
        }
        for &source in &pair.cells {
            let finding: &mut Finding = by_source.entry((rule, source)).or_default();
            finding.add(pair, lost.iter().copied().filter(|it| it.cell != source));
        }
    }
    let lonely = lonely.into_values().map(|finding| (finding, None));
    let others = by_source.into_iter().map(|((_, source), finding)| (finding, Some(source)));
    let mut found = Vec::from_iter(lonely.chain(others).filter_map(|(finding, source)| {
        Some((view.move_for(finding.lost)?, finding.pairs, source))
    }));
    found.compact_sort_by_key(|(next, _, source)| {
        (source.map(|it| view.sheet[it].len()), next.order())
    });
    found.into_iter().try_for_each(|(next, pairs, source)| {
        offer(&next, &|| (proof(&pairs, &[]), describe(view, &pairs, source, &next)))
    })
}

fn describe(view: &View, pairs: &Demand, source: Option<Cell>, next: &Move) -> Words {
    let (rule, lost) = (rule_sentence(view, pairs), view.lost(next));
    let Some(source) = source else {
        let inference = format!(". No digit can go with {}", in_cells(&lost));
        return Words { focus: focus_on(view, pairs), pattern: rule, inference };
    };
    let focus = match view.rule(pairs).kind().takes_cells() {
        true => focus_on(view, pairs),
        false => Focus::Clue(format!("the neighbours of {source}"), pairs.cells.clone()),
    };
    Words {
        focus,
        pattern: format!("{rule}. {source} is {}", among(view.sheet[source])),
        inference: format!(", so {}", standing(view, &lost)),
    }
}

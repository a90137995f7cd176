//! What the chains from every candidate of a cell, or from every place of a digit in a house, rule out.

use std::collections::BTreeMap;

use ninefold_base::{Candidate, CandidateSet, CompactSort, Digit, Wide};

use super::chain::{Node, case, ruled_out};
use super::web::Web;
use crate::proof::{Cases, Constraint, Fact};

/// A person does not follow more chains side by side.
const MOST_CASES: usize = 5;
/// Of the shortest, so many are written out.
const CONTENDERS: usize = 12;

/// `trees` has the links that each candidate leads to, the nearest first.
pub(super) fn find(web: &Web, trees: &BTreeMap<Candidate, Vec<Node>>) -> Vec<Cases> {
    let (view, mut best) = (web.view, BTreeMap::new());
    let reach = |tree: &[Node]| tree.iter().flat_map(|node| ruled_out(web, node.link)).collect();
    let reaches: BTreeMap<Candidate, CandidateSet<Wide>> =
        trees.iter().map(|(&start, tree)| (start, reach(tree))).collect();
    let end_for = |start: &Candidate, target: Candidate| {
        let rules_it_out = |node: &Node| ruled_out(web, node.link).any(|other| other == target);
        trees[start].iter().position(rules_it_out).expect("the tree rules it out")
    };
    let in_house =
        |&house| Digit::up_to(view.sheet.size()).map(move |it| Constraint::Digit(house, it));
    let in_houses = view.rules.layout().houses().iter().flat_map(in_house);
    for truth in view.empty.iter().map(Constraint::Cell).chain(in_houses) {
        let starts = web.members(truth, &view.sheet);
        let each: Option<Vec<_>> = starts.iter().map(|start| reaches.get(start).copied()).collect();
        let each = each.filter(|each| (2..=MOST_CASES).contains(&each.len()));
        for target in each.into_iter().flatten().reduce(|a, b| a & b).unwrap_or_default().iter() {
            let size: usize =
                starts.iter().map(|it| 1 + trees[it][end_for(it, target)].length).sum();
            let known = best.entry(target).or_insert((size, truth));
            *known = (size, truth).min(*known);
        }
    }
    let mut best = Vec::from_iter(best);
    best.compact_sort_by_key(|&(_, (size, _))| size);
    let cases = |(target, (_, truth)): (Candidate, (usize, Constraint))| {
        let starts = web.members(truth, &view.sheet);
        let cases = starts.iter().map(|it| case(web, &trees[it], &[end_for(it, target)], None));
        Cases { split: Some(truth), cases: cases.collect(), then: vec![Fact::is_not(target)] }
    };
    best.into_iter().take(CONTENDERS).map(cases).collect()
}

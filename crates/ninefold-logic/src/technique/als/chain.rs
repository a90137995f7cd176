//! Almost locked sets in a row, each joined to the next by a restricted digit. If the first set lacks
//! some digit, each set in turn is locked, and the last one holds that digit.

use std::ops::RangeInclusive;

use ninefold_base::{Budget, CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry};

use super::graph::{Als, AlsGraph};
use super::pattern::{
    Pattern, closing_sentence, opening_sentence, report_smallest_first, restriction_links,
    seeing_all, shared_house, with_closing_links,
};
use crate::position::Position;
use crate::proof::{Proof, Reason, Role, SET_NAMES};
use crate::technique::links::cell_truths;
use crate::technique::words::{Focus, Words, a, and, or};
use crate::technique::{Descriptor, Figure, Flow, Report, finder, without_repeats};

pub(in crate::technique) static ALS_XZ: Descriptor = Descriptor {
    id: "als-xz",
    aliases: &[],
    name: "ALS-XZ",
    group: "als",
    summary: "Two almost locked sets share a digit that only one of them can hold. Any other digit that they share must then be in one of them, so no cell that sees all its places there can hold it.",
    find: finder!(find_pairs),
    figure: Figure::Sets,
    example: ":::26..+3+7+89...+3..8..6+89...6.3+2..87....4..9.5...8.2.3+8....+9....1+6+8+3..+2.7+5+1491....+325+7:124 424 524 125 425 641 245 945 254 454 168 472 473 494 495",
    near_miss: ":::26..+3+7+89...+3..8..6+89...6.3+2..87....4..9.5...8.2.3+8....+9....1+6+8+3..+2.7+5+1491....+325+7:124 424 524 125 425 245 945 254 454 168 472 473 494 495",
};

pub(in crate::technique) static ALS_XY_WING: Descriptor = Descriptor {
    id: "als-xy-wing",
    name: "ALS-XY-wing",
    summary: "This is an XY-wing of three almost locked sets. The middle one takes a digit from one of the outer two, so a digit that those share must be in one of them.",
    find: finder!(|position, budget, report| find_chains(position, budget, 3..=3, report)),
    example: ":::+1+534..+6...+62....158..615.3.5.91..+3..+37....1..6.+1..3..7..+6.....1.+1+5+786.23...9.+156.:219 927 437 937 467 471 771 272 472 477 491 292 492",
    near_miss: ":::+1+534..+6...+62....158..615.3.5.91..+3..+37....1..6.+1..3..7..+6.....1.+1+5+786.23...9.+156.:219 927 937 467 471 771 272 472 477 491 292 492",
    ..ALS_XZ
};

pub(in crate::technique) static ALS_CHAIN: Descriptor = Descriptor {
    id: "als-chain",
    name: "ALS chain",
    summary: "Four or more almost locked sets each share a digit with the next, which only one of the two can hold. A digit that the first and the last share must then be in one of them.",
    find: finder!(|position, budget, report| find_chains(
        position,
        budget,
        4..=SET_NAMES.len(),
        report
    )),
    example: ":::..+8..+4.....3.65+4+814...8.....+3.42.+51+85.....3.4.8+4.+536...95.4.8..+8.653+9.+4.+3+4.....+59:918 219 719 938 239 739 953 154 754 954 961 271 674 676 278 778 279 779 194 294 794 196 296 796",
    near_miss: ":::..+8..+4.....3.65+4+814...8.....+3.42.+51+85.....3.4.8+4.+536...95.4.8..+8.653+9.+4.+3+4.....+59:918 219 719 938 239 739 953 154 754 954 961 674 676 278 778 279 779 194 294 794 196 296 796",
    ..ALS_XZ
};

/// How many sets to try in the search for one target's smallest chain.
const MOST_TRIES: usize = 2000;

struct AlsChain<G: Geometry> {
    sets: Vec<CellSet<G>>,
    /// The restricted digits between each set and the next. Only a chain of two sets can have two.
    restricted: Vec<DigitSet>,
    targets: CandidateSet<G>,
}

/// Two sets are searched apart from longer chains, because two restricted digits remove more.
fn find_pairs<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let graph = AlsGraph::new(position);
    let mut chains = Vec::new();
    for (index, group) in graph.groups.iter().enumerate() {
        for &other_group in group.conflicts.iter().filter(|&&other| other > index) {
            for &other_set in &graph.groups[other_group].sets {
                for &set in &group.sets {
                    let first = &graph.sets[set.min(other_set)];
                    let second = &graph.sets[set.max(other_set)];
                    chains.extend(pair(&graph, first, second, group.digit));
                }
            }
        }
    }
    report_smallest_first(position, chains, report)
}

/// The chain of two sets, if they remove something. So that it is found only once, `digit` must be
/// their lowest restricted digit.
fn pair<G: Geometry>(
    graph: &AlsGraph<G>,
    first: &Als<G>,
    second: &Als<G>,
    digit: Digit,
) -> Option<AlsChain<G>> {
    let other_common = (first.linkable & second.linkable).without(digit);
    if other_common.is_empty() {
        return None;
    }
    let restricted = graph.restricted(first, second);
    if restricted.first() != Some(digit) {
        return None;
    }
    // With two restricted digits each set lacks one of them, and so holds all its other digits.
    let is_doubly_linked = restricted.single().is_none();
    let digits = if is_doubly_linked { first.linkable | second.linkable } else { other_common };
    let targets_of = |digit| {
        let seeing_first = graph.seen_by(first, digit);
        let seeing_second = graph.seen_by(second, digit);
        if is_doubly_linked && !restricted.contains(digit) {
            seeing_first | seeing_second
        } else {
            seeing_first & seeing_second
        }
    };
    if digits.iter().all(|digit| targets_of(digit).is_empty()) {
        return None;
    }
    Some(AlsChain {
        sets: vec![first.cells, second.cells],
        restricted: vec![restricted],
        targets: digits
            .iter()
            .map(|digit| CandidateSet::of_digit(digit, targets_of(digit)))
            .collect(),
    })
}

/// Reports the chains of each number of sets in turn, with the smallest one for each new target.
fn find_chains<G: Geometry>(
    position: &Position<G>,
    budget: &Budget,
    lengths: RangeInclusive<usize>,
    report: Report<G>,
) -> Flow {
    let graph = AlsGraph::new(position);
    let mut reaches = Vec::from_iter(position.digits().map(|digit| Reach::new(&graph, digit)));
    let mut removed = CandidateSet::EMPTY;
    without_repeats(report, |report| {
        for length in lengths {
            let mut chains = Vec::new();
            for reach in &mut reaches {
                if G::SIDE > 9 && budget.check().is_err() {
                    break;
                }
                for target in reach.targets(length) - removed.cells_of(reach.digit) {
                    chains.extend(reach.smallest_chain(position, target, length));
                }
            }
            for chain in &chains {
                removed = removed | chain.targets;
            }
            report_smallest_first(position, chains, report)?;
        }
        Flow::Continue(())
    })
}

/// Which places of one digit each group can rule out through a chain, worked out for all places at
/// once. A set may come up twice in these chains, so they only guide the search for real ones.
struct Reach<'a, G: Geometry> {
    graph: &'a AlsGraph<G>,
    digit: Digit,
    /// `if_held[n][group]` has the places that are ruled out through `n` further sets, if the group
    /// holds its digit.
    if_held: Vec<Vec<CellSet<G>>>,
    /// The same if the group lacks its digit. The group's own set is not one of the `n`.
    if_lacked: Vec<Vec<CellSet<G>>>,
}

impl<'a, G: Geometry> Reach<'a, G> {
    fn new(graph: &'a AlsGraph<G>, digit: Digit) -> Reach<'a, G> {
        let mut direct = vec![CellSet::EMPTY; graph.groups.len()];
        for group in graph.groups_of(digit) {
            direct[group] = graph.groups[group].seen_by;
        }
        Reach { graph, digit, if_held: vec![direct], if_lacked: Vec::new() }
    }

    /// The places that would rule themselves out through a chain of this many sets.
    fn targets(&mut self, length: usize) -> CellSet<G> {
        while self.if_lacked.len() < length {
            self.lengthen();
        }
        let mut targets = CellSet::EMPTY;
        for group in self.graph.groups_of(self.digit) {
            targets |= self.if_lacked[length - 1][group] & self.graph.groups[group].seen_by;
        }
        targets
    }

    /// Extends both tables to chains of one more set.
    fn lengthen(&mut self) {
        let AlsGraph { sets, groups, .. } = self.graph;
        if let Some(if_lacked) = self.if_lacked.last() {
            // If a group holds its digit, each group in conflict with it lacks the digit.
            let mut if_held = Vec::with_capacity(groups.len());
            for group in groups {
                if_held.push(group.conflicts.iter().map(|&other| if_lacked[other]).collect());
            }
            self.if_held.push(if_held);
        }
        let if_held = &self.if_held[self.if_lacked.len()];
        let mut if_lacked = vec![CellSet::EMPTY; groups.len()];
        for set in sets {
            // A set that lacks one digit holds each of the others, so each of its groups rules out
            // what any other one would.
            let [once, twice] = CellSet::once_and_twice(set.groups().map(|group| if_held[group]));
            if once.is_empty() {
                continue;
            }
            for group in set.groups() {
                if_lacked[group] |= twice | (once - if_held[group]);
            }
        }
        self.if_lacked.push(if_lacked);
    }

    /// The chain of this many sets with the fewest cells that removes the digit from `target`.
    fn smallest_chain(
        &self,
        position: &Position<G>,
        target: Cell,
        length: usize,
    ) -> Option<AlsChain<G>> {
        let graph = self.graph;
        let mut search = PathSearch {
            reach: self,
            target,
            path: Vec::new(),
            best: None,
            tries_left: MOST_TRIES,
        };
        for group in graph.groups_of(self.digit) {
            if graph.groups[group].seen_by.contains(target) {
                search.enter(group, length - 1, 0);
            }
        }
        let (_, path) = search.best?;
        let sets = Vec::from_iter(path.iter().map(|visit| graph.sets[visit.set].cells));
        let entry_digit = |visit: &Visit| DigitSet::of(graph.groups[visit.entry].digit);
        let restricted = Vec::from_iter(path[1..].iter().map(entry_digit));

        // The chain may remove more than the target that it was sought for.
        let first = sets[0];
        let last = sets[length - 1];
        let digits = (position.digits_of(first) - restricted[0])
            & (position.digits_of(last) - restricted[length - 2]);
        Some(AlsChain { targets: seeing_all(position, first | last, digits), sets, restricted })
    }
}

/// A set on a path through the graph.
#[derive(Clone, Copy)]
struct Visit {
    set: usize,
    /// The group by which the path enters the set, whose digit the set then lacks.
    entry: usize,
}

/// A depth-first search for a path of different sets, with as few cells as possible, that rules out
/// the target.
struct PathSearch<'a, G: Geometry> {
    reach: &'a Reach<'a, G>,
    target: Cell,
    path: Vec<Visit>,
    /// The best path so far, after its number of cells.
    best: Option<(usize, Vec<Visit>)>,
    tries_left: usize,
}

impl<G: Geometry> PathSearch<'_, G> {
    /// Extends the path by each set of the group `entry`, and then by `further` more sets.
    fn enter(&mut self, entry: usize, further: usize, cells_before: usize) {
        let Reach { graph, if_held, if_lacked, .. } = self.reach;
        if !if_lacked[further][entry].contains(self.target) {
            return;
        }
        for &set in &graph.groups[entry].sets {
            let cells = cells_before + graph.sets[set].size;
            // Each further set has a cell at least, and the group's later sets are no smaller.
            let is_beaten = self.best.as_ref().is_some_and(|&(best, _)| cells + further >= best);
            if is_beaten || self.tries_left == 0 {
                return;
            }
            self.tries_left -= 1;
            // A path of three sets or more may end by coming back to its first.
            let may_close = further == 0 && self.path.len() >= 3;
            let barred = if may_close { &self.path[1..] } else { &self.path[..] };
            if barred.iter().any(|visit| visit.set == set) {
                continue;
            }
            self.path.push(Visit { set, entry });
            for exit in graph.sets[set].groups() {
                if exit == entry || !if_held[further][exit].contains(self.target) {
                    continue;
                }
                if further == 0 {
                    self.best = Some((cells, self.path.clone()));
                } else {
                    for &next in &graph.groups[exit].conflicts {
                        self.enter(next, further - 1, cells);
                    }
                }
            }
            self.path.pop();
        }
    }
}

impl<G: Geometry> Pattern<G> for AlsChain<G> {
    fn size(&self) -> usize {
        self.sets.iter().map(|cells| cells.len()).sum()
    }

    fn targets(&self) -> CandidateSet<G> {
        self.targets
    }

    /// Each set is cited with its links to the next, even if the chain has used them before.
    fn proof(&self, position: &Position<G>) -> Proof {
        let mut proof = Proof::default();
        for (pair, &digits) in self.sets.windows(2).zip(&self.restricted) {
            let links = restriction_links(position, digits, [pair[0], pair[1]]);
            let truths = cell_truths(pair[0]).collect();
            proof = proof.and(Reason::Cover { role: Role::Set, truths, links });
        }
        let last = self.sets[self.sets.len() - 1];
        let proof = proof.and_cover(Role::Set, cell_truths(last), []);
        with_closing_links(proof, position, &[self.sets[0], last], self.targets)
    }

    fn words(&self, position: &Position<G>) -> Words {
        let joins = 0..self.restricted.len();
        let restrictions =
            Vec::from_iter(joins.map(|index| self.describe_restriction(index, position)));
        let is_doubly_linked = self.restricted[0].len() == 2;
        Words {
            focus: Focus::Digits(self.restricted.iter().copied().collect()),
            pattern: format!(
                "{}. {}",
                opening_sentence(&self.sets, position),
                restrictions.join("; ")
            ),
            inference: if is_doubly_linked {
                self.describe_double_link()
            } else {
                self.describe_steps()
            },
        }
    }
}

impl<G: Geometry> AlsChain<G> {
    /// Says which digits the set with this index and the next cannot both have.
    fn describe_restriction(&self, index: usize, position: &Position<G>) -> String {
        let cells = self.sets[index] | self.sets[index + 1];
        let name = |digit| match shared_house(position, digit, cells) {
            Some(house) => format!("the {digit} of {house}"),
            None => format!("{}, whose places in them all see each other", a(digit)),
        };
        let digits = or(self.restricted[index].iter().map(name));
        format!("{} and {} cannot both have {digits}", SET_NAMES[index], SET_NAMES[index + 1])
    }

    /// The inference from two sets with two restricted digits.
    fn describe_double_link(&self) -> String {
        let digits = self.restricted[0];
        format!(
            ". So one lacks {}, and each holds all its other digits. A cell that sees all the places of one of those in its set, or of {} in both sets, is not that digit",
            Vec::from_iter(digits.iter().map(|digit| digit.to_string())).join(" and the other "),
            or(digits)
        )
    }

    /// The inference that follows the chain from its first set to its last.
    fn describe_steps(&self) -> String {
        let last = self.sets.len() - 1;
        let removed = self.targets.digits();
        let held_by = |index: usize| {
            let digits = if index == last { removed } else { self.restricted[index] };
            and(digits.iter().map(a))
        };
        let mut steps = format!("If A lacks {}, it has {}", or(removed), held_by(0));
        for (index, lacked) in (1..).zip(&self.restricted) {
            steps +=
                &format!(", so {} has no {lacked} and has {}", SET_NAMES[index], held_by(index));
        }
        format!(". {steps}. {}", closing_sentence(removed, &[SET_NAMES[0], SET_NAMES[last]]))
    }
}

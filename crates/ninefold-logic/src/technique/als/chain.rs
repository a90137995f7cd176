//! Almost locked sets in a row, each joined to the next by a restricted digit. If the first lacks
//! a digit, each in turn is locked, and the last has it.

use std::ops::RangeInclusive;

use ninefold_base::{Budget, CandidateSet, Cell, CellSet, Digit, DigitSet, Geometry};

use super::graph::{Graph, Set};
use super::{
    Pattern, concluded, home_of, introduction, report_smallest_first, restrictions, seeing_all,
    trapping,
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
    summary: "Two almost locked sets cannot both hold x, so one of them holds z. With two such digits, both sets are locked.",
    find: finder!(find_pairs),
    figure: Figure::Sets,
    example: ":::26..+3+7+89...+3..8..6+89...6.3+2..87....4..9.5...8.2.3+8....+9....1+6+8+3..+2.7+5+1491....+325+7:124 424 524 125 425 641 245 945 254 454 168 472 473 494 495",
    near_miss: ":::26..+3+7+89...+3..8..6+89...6.3+2..87....4..9.5...8.2.3+8....+9....1+6+8+3..+2.7+5+1491....+325+7:124 424 524 125 425 245 945 254 454 168 472 473 494 495",
};

pub(in crate::technique) static ALS_XY_WING: Descriptor = Descriptor {
    id: "als-xy-wing",
    name: "ALS-XY-wing",
    summary: "An almost locked set holds x or y, and either locks another set, so one of those two holds z.",
    find: finder!(|position, budget, report| find_chains(position, budget, 3..=3, report)),
    example: ":::+1+534..+6...+62....158..615.3.5.91..+3..+37....1..6.+1..3..7..+6.....1.+1+5+786.23...9.+156.:219 927 437 937 467 471 771 272 472 477 491 292 492",
    near_miss: ":::+1+534..+6...+62....158..615.3.5.91..+3..+37....1..6.+1..3..7..+6.....1.+1+5+786.23...9.+156.:219 927 937 467 471 771 272 472 477 491 292 492",
    ..ALS_XZ
};

pub(in crate::technique) static ALS_CHAIN: Descriptor = Descriptor {
    id: "als-chain",
    name: "ALS chain",
    summary: "Four or more almost locked sets each lock the next, so the first or the last holds a digit that they share.",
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

struct Chain<G: Geometry> {
    sets: Vec<CellSet<G>>,
    /// The restricted digits between each set and the next.
    joints: Vec<DigitSet>,
    targets: CandidateSet<G>,
}

impl<G: Geometry> Pattern<G> for Chain<G> {
    fn size(&self) -> usize {
        self.sets.iter().map(|cells| cells.len()).sum()
    }

    fn targets(&self) -> CandidateSet<G> {
        self.targets
    }

    /// Each set is cited with its links to the next, even if the chain has used them before.
    fn proof(&self, position: &Position<G>) -> Proof {
        let mut proof = Proof::default();
        for (pair, joint) in self.sets.windows(2).zip(&self.joints) {
            let links = restrictions(position, *joint, [pair[0], pair[1]]);
            let truths = cell_truths(pair[0]).collect();
            proof = proof.and(Reason::Cover { role: Role::Set, truths, links });
        }
        let ends = [self.sets[0], self.sets[self.joints.len()]];
        let proof = proof.and_cover(Role::Set, cell_truths(ends[1]), []);
        concluded(proof, position, &ends, self.targets)
    }

    fn words(&self, position: &Position<G>) -> Words {
        describe(self, position)
    }
}

/// Two sets are searched apart from longer chains, because two joints between them remove more.
fn find_pairs<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    let graph = Graph::new(position);
    let mut chains = Vec::new();
    for (index, group) in graph.groups.iter().enumerate() {
        let rivals = group.rivals.iter().filter(|&&rival| rival > index);
        for &second in rivals.flat_map(|&rival| &graph.groups[rival].sets) {
            for &first in &group.sets {
                let [first, second] = [first.min(second), first.max(second)];
                chains.extend(pair(&graph, &graph.sets[first], &graph.sets[second], group.digit));
            }
        }
    }
    report_smallest_first(position, chains, report)
}

/// The two sets, if `joint` is their lowest restricted digit and they remove something.
fn pair<G: Geometry>(
    graph: &Graph<G>,
    first: &Set<G>,
    second: &Set<G>,
    joint: Digit,
) -> Option<Chain<G>> {
    let others = (first.exposed & second.exposed).without(joint);
    if others.is_empty() {
        return None;
    }
    let joints = Some(graph.restricted(first, second)).filter(|all| all.first() == Some(joint))?;
    let is_double = joints.single().is_none();
    let digits = if is_double { first.exposed | second.exposed } else { others };
    let cells = |digit| {
        let [a, b] = [first, second].map(|set| graph.seen_by(set, digit));
        if is_double && !joints.contains(digit) { a | b } else { a & b }
    };
    digits.iter().any(|digit| !cells(digit).is_empty()).then(|| Chain {
        sets: vec![first.cells, second.cells],
        joints: vec![joints],
        targets: digits.iter().map(|digit| CandidateSet::of_digit(digit, cells(digit))).collect(),
    })
}

fn find_chains<G: Geometry>(
    position: &Position<G>,
    budget: &Budget,
    lengths: RangeInclusive<usize>,
    report: Report<G>,
) -> Flow {
    let graph = Graph::new(position);
    let mut reaches: Vec<_> = position.digits().map(|digit| Reach::new(&graph, digit)).collect();
    let mut settled = CandidateSet::EMPTY;
    without_repeats(report, |report| {
        for length in lengths {
            let mut chains = Vec::new();
            for reach in reaches.iter_mut().take_while(|_| G::SIDE == 9 || budget.check().is_ok()) {
                for target in reach.targets(length) - settled.cells_of(reach.digit) {
                    chains.extend(reach.smallest_chain(position, target, length));
                }
            }
            settled = chains.iter().fold(settled, |settled, chain| settled | chain.targets);
            report_smallest_first(position, chains, report)?;
        }
        Flow::Continue(())
    })
}

/// Where chains that end in one digit lead, worked out for all its places at once.
struct Reach<'a, G: Geometry> {
    graph: &'a Graph<G>,
    digit: Digit,
    /// For a number of further sets and a group that holds its digit, the places ruled out.
    if_held: Vec<Vec<CellSet<G>>>,
    /// For a number of further sets and a group that lacks its digit, the places ruled out.
    if_lacked: Vec<Vec<CellSet<G>>>,
}

impl<'a, G: Geometry> Reach<'a, G> {
    fn new(graph: &'a Graph<G>, digit: Digit) -> Reach<'a, G> {
        let mut direct = vec![CellSet::EMPTY; graph.groups.len()];
        graph.groups_of(digit).for_each(|group| direct[group] = graph.groups[group].seen_by);
        Reach { graph, digit, if_held: vec![direct], if_lacked: Vec::new() }
    }

    /// The places that rule themselves out through this many sets, if a set may come up twice.
    fn targets(&mut self, length: usize) -> CellSet<G> {
        while self.if_lacked.len() < length {
            self.lengthen();
        }
        let returning =
            |group: usize| self.if_lacked[length - 1][group] & self.graph.groups[group].seen_by;
        self.graph.groups_of(self.digit).map(returning).collect()
    }

    fn lengthen(&mut self) {
        let Graph { sets, groups, .. } = self.graph;
        if let Some(if_lacked) = self.if_lacked.last() {
            let rivals = groups.iter().map(|group| &group.rivals);
            let reached =
                |rivals: &Vec<usize>| rivals.iter().map(|&rival| if_lacked[rival]).collect();
            self.if_held.push(rivals.map(reached).collect());
        }
        let if_held = &self.if_held[self.if_lacked.len()];
        let mut if_lacked = vec![CellSet::EMPTY; groups.len()];
        for set in sets {
            // A set that lacks one digit holds each of the others.
            let [once, twice] = CellSet::once_and_twice(set.groups().map(|group| if_held[group]));
            if !once.is_empty() {
                set.groups().for_each(|group| if_lacked[group] |= twice | (once - if_held[group]));
            }
        }
        self.if_lacked.push(if_lacked);
    }

    fn smallest_chain(
        &self,
        position: &Position<G>,
        target: Cell,
        length: usize,
    ) -> Option<Chain<G>> {
        let graph = self.graph;
        let mut walk =
            Walk { reach: self, target, path: Vec::new(), best: None, tries_left: MOST_TRIES };
        for group in graph.groups_of(self.digit) {
            if graph.groups[group].seen_by.contains(target) {
                walk.enter(group, length - 1, 0);
            }
        }
        let (_, path) = walk.best?;
        let sets: Vec<_> = path.iter().map(|stop| graph.sets[stop.set].cells).collect();
        let joints: Vec<_> =
            path[1..].iter().map(|stop| DigitSet::of(graph.groups[stop.entry].digit)).collect();
        let (first, last) = (sets[0], sets[length - 1]);
        let digits = (position.digits_of(first) - joints[0])
            & (position.digits_of(last) - joints[length - 2]);
        Some(Chain { targets: seeing_all(position, first | last, digits), sets, joints })
    }
}

/// A set of a chain, and the group that it lacks.
#[derive(Clone, Copy)]
struct Stop {
    set: usize,
    entry: usize,
}

/// A search for different sets, as few cells as possible, along ways that reach the target.
struct Walk<'a, G: Geometry> {
    reach: &'a Reach<'a, G>,
    target: Cell,
    path: Vec<Stop>,
    /// With its number of cells.
    best: Option<(usize, Vec<Stop>)>,
    tries_left: usize,
}

impl<G: Geometry> Walk<'_, G> {
    fn enter(&mut self, entry: usize, further: usize, cells: usize) {
        let Reach { graph, if_held, if_lacked, .. } = self.reach;
        if !if_lacked[further][entry].contains(self.target) {
            return;
        }
        for &set in &graph.groups[entry].sets {
            let cells = cells + graph.sets[set].size;
            let is_beaten = self.best.as_ref().is_some_and(|&(best, _)| cells + further >= best);
            if is_beaten || self.tries_left == 0 {
                return;
            }
            self.tries_left -= 1;
            // A chain of three sets or more may end by coming back to its first.
            let may_close = further == 0 && self.path.len() >= 3;
            if self.path.iter().skip(usize::from(may_close)).any(|stop| stop.set == set) {
                continue;
            }
            self.path.push(Stop { set, entry });
            for exit in graph.sets[set].groups() {
                if exit == entry || !if_held[further][exit].contains(self.target) {
                    continue;
                }
                match further.checked_sub(1) {
                    Some(further) => (graph.groups[exit].rivals.iter())
                        .for_each(|&rival| self.enter(rival, further, cells)),
                    None => self.best = Some((cells, self.path.clone())),
                }
            }
            self.path.pop();
        }
    }
}

fn describe<G: Geometry>(
    Chain { sets, joints, targets }: &Chain<G>,
    position: &Position<G>,
) -> Words {
    let (last, removed) = (joints.len(), targets.digits());
    let conflicts = joints.iter().enumerate().map(|(index, &joint)| {
        let digits = or(joint.iter().map(|digit| {
            match home_of(position, digit, sets[index] | sets[index + 1]) {
                Some(house) => format!("the {digit} of {house}"),
                None => format!("{}, whose places in them all see each other", a(digit)),
            }
        }));
        format!("{} and {} cannot both have {digits}", SET_NAMES[index], SET_NAMES[index + 1])
    });
    let inference = if joints[0].len() == 2 {
        format!(
            ". So one lacks {}, and each holds all its other digits. A cell that sees all the places of one of those in its set, or of {} in both sets, is not that digit",
            Vec::from_iter(joints[0].iter().map(|digit| digit.to_string())).join(" and the other "),
            or(joints[0])
        )
    } else {
        let held = |index: usize| match index == last {
            true => and(removed.iter().map(a)),
            false => and(joints[index].iter().map(a)),
        };
        let steps = (1..=last).map(|index| {
            format!(
                ", so {} has no {} and has {}",
                SET_NAMES[index],
                joints[index - 1],
                held(index)
            )
        });
        format!(
            ". If A lacks {}, it has {}{}. {}",
            or(removed),
            held(0),
            String::from_iter(steps),
            trapping(removed, &[SET_NAMES[0], SET_NAMES[last]])
        )
    };
    Words {
        focus: Focus::Digits(joints.iter().copied().collect()),
        pattern: format!(
            "{}. {}",
            introduction(sets, position),
            Vec::from_iter(conflicts).join("; ")
        ),
        inference,
    }
}

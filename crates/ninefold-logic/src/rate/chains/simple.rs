//! Simple chains and cycles: breadth-first on an unchanged board, every statement with one parent.

use std::ops::Range;

use ninefold_base::classic::ClassicCell;
use ninefold_base::{CandidateSet, CellSet, Digit, bits};
use ninefold_core::Grid;

use super::board::{Board, Statement, Unit, is_pair};
use super::{Best, Nested, conclusion, length_bonus, with_statement};
use crate::proof::Conclusions;
use crate::technique::Technique;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pass {
    /// Within one digit.
    X,
    /// Cycles whose strong links are cells.
    Y,
    Mixed,
}

/// Lower is better, and an earlier field counts before a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The rating, in halves of its tenths.
    twentieths: u16,
    complexity: u32,
    pass: Pass,
}

fn rank(pass: Pass, is_cycle: bool, complexity: u32) -> Rank {
    let is_x_chain = pass == Pass::X && !is_cycle;
    let base = match pass {
        Pass::Mixed => 70,
        _ if is_x_chain => 66,
        _ => 65,
    };
    let tenths = base + u16::from(length_bonus(complexity));
    // Sudoku Explainer's floating-point sums put these a hair below a mixed chain's.
    let is_just_below = is_x_chain && matches!(tenths, 72 | 74 | 77);
    Rank { twentieths: 2 * tenths - u16::from(is_just_below), complexity, pass }
}

/// A candidate that is off, and one that this turns on.
#[derive(Clone, Copy)]
struct Link {
    off: Statement,
    on: Statement,
    unit: Unit,
}

/// For each statement, the links that follow from it, in the order of the search.
struct Graph {
    links: Vec<Link>,
    from: Vec<Range<u16>>,
}

impl Graph {
    fn new(board: &Board, pass: Pass) -> Graph {
        let mut graph =
            Graph { links: Vec::with_capacity(1024), from: vec![0..0; Statement::COUNT] };
        // Only the candidates that turn another on are worth turning off.
        let mut linked = board.clone();
        for off in board.open().map(Statement::opposite) {
            let first = graph.links.len();
            board.turned_on(off, pass != Pass::X, pass != Pass::Y, |on, unit| {
                if graph.links[first..].iter().all(|link| link.on != on) {
                    graph.links.push(Link { off, on, unit });
                }
            });
            graph.from[off.index()] = first as u16..graph.links.len() as u16;
            if first == graph.links.len() {
                linked.delete(off);
            }
        }
        for on in board.open() {
            let first = graph.links.len();
            linked.turned_off(on, pass != Pass::X, |off| {
                for link in graph.from[off.index()].clone() {
                    graph.links.push(graph.links[usize::from(link)]);
                }
            });
            graph.from[on.index()] = first as u16..graph.links.len() as u16;
        }
        graph
    }

    fn links(&self, statement: Statement) -> &[Link] {
        let Range { start, end } = self.from[statement.index()];
        &self.links[start.into()..end.into()]
    }
}

struct Walk<'a> {
    board: &'a Board,
    by_digit: [CellSet; 9],
    pass: Pass,
    taken: Vec<Taken>,
    /// The number of the last walk to reach each statement.
    reached: Vec<u16>,
    walks: u16,
}

/// A link that a walk has followed.
#[derive(Clone, Copy)]
struct Taken {
    link: Link,
    /// The index of the link before it, or `START`.
    before: usize,
    /// The number of links up to here.
    length: u32,
}

const START: usize = usize::MAX;

/// What a search is for.
trait Goal {
    /// Whether a chain of this rank would still be of use.
    fn wants(&self, rank: Rank) -> bool;
    /// Whether this assumption might lead to its own opposite.
    fn doubts(&self, assumption: Statement) -> bool;
    fn take(&mut self, rank: Rank, conclusions: Conclusions, path: &mut dyn Iterator<Item = Link>);
}

impl Walk<'_> {
    fn path(&self, last: usize) -> impl Iterator<Item = Link> + Clone {
        let before =
            |&index: &usize| Some(self.taken[index].before).filter(|&before| before != START);
        std::iter::successors(Some(last).filter(|&last| last != START), before)
            .map(|index| self.taken[index].link)
    }

    /// The searches for cycles and for a contradiction visit the same statements in the same
    /// order, so one walk serves both.
    fn from(&mut self, graph: &Graph, start: Statement, goal: &mut impl Goal) {
        let has_strong_link = !graph.links(start.opposite()).is_empty();
        let seeks_cycles = start.is_on()
            && has_strong_link
            && (self.pass != Pass::Y || is_pair(self.board.cells[start.cell()]));
        let mut seeks_chain = self.pass != Pass::Y && goal.doubts(start);
        self.walks += 1;
        self.taken.clear();
        self.reached[start.index()] = self.walks;
        let (mut statement, mut last, mut length) = (start, START, 1);
        let (mut next, mut judged) = (0, 0);
        while seeks_cycles || seeks_chain {
            if std::mem::replace(&mut judged, length) != length
                && !goal.wants(rank(self.pass, seeks_cycles, 2 * length))
            {
                return;
            }
            for &link in graph.links(statement) {
                if link.on == start {
                    if seeks_cycles
                        && length > 1
                        && self.path(last).all(|earlier| earlier.off != link.off)
                    {
                        self.close_cycle(link, last, length, goal);
                    }
                } else if std::mem::replace(&mut self.reached[link.on.index()], self.walks)
                    != self.walks
                {
                    self.taken.push(Taken { link, before: last, length });
                    let refutes = if start.is_on() {
                        self.sees(link.on, start)
                    } else {
                        link.on == start.opposite()
                    };
                    if seeks_chain && refutes {
                        seeks_chain = false;
                        let rank =
                            rank(self.pass, false, 2 * length + 2 * u32::from(start.is_on()));
                        if goal.wants(rank) {
                            goal.take(
                                rank,
                                conclusion(start.opposite()),
                                &mut self.path(self.taken.len() - 1),
                            );
                        }
                    }
                }
            }
            let Some(taken) = self.taken.get(next) else { return };
            (statement, last, length) = (taken.link.on, next, taken.length + 1);
            next += 1;
        }
    }

    fn sees(&self, a: Statement, b: Statement) -> bool {
        if a.digit() == b.digit() {
            a.candidate().cell.peers().contains(b.candidate().cell)
        } else {
            self.pass != Pass::X && a.cell() == b.cell()
        }
    }

    /// A digit goes from the cells outside the cycle that see it both on and off.
    fn close_cycle(&self, link: Link, last: usize, length: u32, goal: &mut impl Goal) {
        let rank = rank(self.pass, true, 2 * length);
        let mut path = [link].into_iter().chain(self.path(last));
        let (mut inside, mut seen, mut digits) = (CellSet::EMPTY, [[CellSet::EMPTY; 2]; 9], 0u16);
        for statement in path.clone().flat_map(|link| [link.off, link.on]) {
            let cell = statement.candidate().cell;
            inside.insert(cell);
            seen[statement.digit()][usize::from(statement.is_on())] |= cell.peers();
            digits |= 1 << statement.digit();
        }
        let mut targets = CandidateSet::EMPTY;
        for digit in bits(digits) {
            let cells = (seen[digit][0] & seen[digit][1] & self.by_digit[digit]) - inside;
            if !cells.is_empty() {
                targets = targets | CandidateSet::of_digit(Digit::from_index(digit), cells);
            }
        }
        if !targets.is_empty() && goal.wants(rank) {
            goal.take(rank, Conclusions::Remove(targets), &mut path);
        }
    }
}

fn search(board: &Board, goal: &mut impl Goal) {
    let mut by_digit = [CellSet::EMPTY; 9];
    board.open().for_each(|on| by_digit[on.digit()].insert(on.candidate().cell));
    let mut walk = Walk {
        board,
        by_digit,
        pass: Pass::X,
        taken: Vec::with_capacity(256),
        reached: vec![0; Statement::COUNT],
        walks: 0,
    };
    for pass in [Pass::X, Pass::Y, Pass::Mixed] {
        if goal.wants(rank(pass, true, 4)) {
            walk.pass = pass;
            let graph = Graph::new(board, pass);
            for start in board
                .open()
                .flat_map(|on| [on, on.opposite()])
                .filter(|&start| !graph.links(start).is_empty())
            {
                walk.from(&graph, start, goal);
            }
        }
    }
}

pub(super) fn best(board: &Board, solution: &Grid) -> Option<Best> {
    struct Lowest<'a> {
        solution: &'a Grid,
        best: Option<(Rank, Conclusions)>,
    }
    impl Goal for Lowest<'_> {
        fn wants(&self, rank: Rank) -> bool {
            self.best.as_ref().is_none_or(|(lowest, _)| rank < *lowest)
        }

        fn doubts(&self, assumption: Statement) -> bool {
            !assumption.holds_in(self.solution)
        }

        fn take(
            &mut self,
            rank: Rank,
            conclusions: Conclusions,
            _: &mut dyn Iterator<Item = Link>,
        ) {
            self.best = Some((rank, conclusions));
        }
    }
    let mut lowest = Lowest { solution, best: None };
    search(board, &mut lowest);
    let (Rank { twentieths, pass, .. }, conclusions) = lowest.best?;
    let technique = match pass {
        Pass::X => Technique::X_CHAIN,
        Pass::Y => Technique::XY_CHAIN,
        Pass::Mixed => Technique::AIC,
    };
    Some(Best { tenths: twentieths.div_ceil(2) as u8, technique: Some(technique), conclusions })
}

pub(super) fn all(board: &Board) -> Vec<Nested> {
    struct Every<'a> {
        board: &'a Board,
        chains: Vec<(Rank, Nested)>,
    }
    impl Goal for Every<'_> {
        fn wants(&self, _: Rank) -> bool {
            true
        }

        fn doubts(&self, _: Statement) -> bool {
            true
        }

        fn take(
            &mut self,
            rank: Rank,
            conclusions: Conclusions,
            path: &mut dyn Iterator<Item = Link>,
        ) {
            let off = |candidate: ninefold_base::Candidate| {
                Statement::off(candidate.cell.index(), candidate.digit.index())
            };
            let removals = match conclusions {
                Conclusions::Place(placed) => self.board.removed_by(off(placed).opposite()),
                Conclusions::Remove(targets) => targets.iter().map(off).collect(),
            };
            let mut identity = removals.iter().copied().fold(0, with_statement).rotate_left(7);
            let units = path
                .inspect(|link| {
                    identity = with_statement(with_statement(identity, link.off), link.on)
                })
                .map(|link| link.unit)
                .collect();
            self.chains
                .push((rank, Nested { removals, units, complexity: rank.complexity, identity }));
        }
    }
    let mut every = Every { board, chains: Vec::new() };
    search(board, &mut every);
    every.chains.sort_by_key(|(rank, _)| *rank);
    super::without_repeats(every.chains.into_iter().map(|(_, chain)| chain))
}

//! Simple chains and cycles. They are found breadth-first on a grid that does not change, so each
//! statement follows from just one other.

use std::iter;
use std::ops::Range;

use ninefold_base::classic::ClassicCell;
use ninefold_base::{Candidate, CandidateSet, CellSet, Digit, bits};
use ninefold_core::Grid;
use ninefold_logic::proof::Conclusions;
use ninefold_logic::technique::Technique;

use super::grid::{Statement, Unit, WorkingGrid, is_pair};
use super::kind::length_bonus;
use super::nested::{ChainCost, NestedChain, with_statement, without_repeats};
use super::outcome::{OFF, ON};
use crate::rating::RatedStep;

/// The step of the best simple chain or cycle.
pub(super) fn best(grid: &WorkingGrid, solution: &Grid) -> Option<RatedStep> {
    let mut collector = BestChain { solution, best: None };
    search(grid, &mut collector);
    let (rank, conclusions) = collector.best?;
    let technique = match rank.pass {
        Pass::X => Technique::X_CHAIN,
        Pass::Y => Technique::XY_CHAIN,
        Pass::Mixed => Technique::AIC,
    };
    Some(RatedStep { tenths: rank.twentieths.div_ceil(2) as u8, technique, conclusions })
}

/// Every simple chain and cycle that removes something that no better one does, the best first.
pub(super) fn all(grid: &WorkingGrid) -> Vec<NestedChain> {
    let mut collector = AllChains { grid, chains: Vec::new() };
    search(grid, &mut collector);
    collector.chains.sort_by_key(|(rank, _)| *rank);
    without_repeats(collector.chains.into_iter().map(|(_, chain)| chain))
}

/// The links that one pass of the search may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pass {
    /// Only links within one digit.
    X,
    /// Only cells as strong links. This pass looks for cycles alone.
    Y,
    /// Any link.
    Mixed,
}

/// Orders simple chains. Lower is better, and an earlier field counts before a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SimpleRank {
    /// The rating, in halves of a tenth.
    twentieths: u16,
    complexity: u32,
    pass: Pass,
}

impl SimpleRank {
    fn new(pass: Pass, is_cycle: bool, complexity: u32) -> SimpleRank {
        let is_x_chain = pass == Pass::X && !is_cycle;
        let base = match pass {
            Pass::Mixed => 70,
            _ if is_x_chain => 66,
            _ => 65,
        };
        let tenths = base + u16::from(length_bonus(complexity));
        // Sudoku Explainer adds in floating point, which puts these just below a mixed chain with
        // the same rating.
        let falls_short = is_x_chain && matches!(tenths, 72 | 74 | 77);
        SimpleRank { twentieths: 2 * tenths - u16::from(falls_short), complexity, pass }
    }
}

/// A strong link: if the one candidate of `unit` is off, the other is on.
#[derive(Clone, Copy)]
struct Link {
    off: Statement,
    on: Statement,
    unit: Unit,
}

/// For each statement, the strong links that it sets off, in the order of the search. A candidate
/// that is off sets off its own links. One that is on sets off those of the candidates that it sees.
struct ImplicationGraph {
    links: Vec<Link>,
    /// Each statement's range of `links`.
    ranges: Box<[Range<u16>; Statement::COUNT]>,
}

impl ImplicationGraph {
    fn new(grid: &WorkingGrid, pass: Pass) -> ImplicationGraph {
        let in_cell = pass != Pass::X;
        let in_houses = pass != Pass::Y;
        let mut links: Vec<Link> = Vec::with_capacity(1024);
        let mut ranges = Box::new([const { 0..0 }; Statement::COUNT]);

        // Only the candidates that turn another on are worth turning off, so this keeps just those.
        let mut strongly_linked = grid.clone();
        for off in grid.open_candidates().map(Statement::opposite) {
            let first = links.len();
            grid.turned_on(off, in_cell, in_houses, |on, unit| {
                if links[first..].iter().all(|link| link.on != on) {
                    links.push(Link { off, on, unit });
                }
            });
            ranges[off.index()] = first as u16..links.len() as u16;
            if first == links.len() {
                strongly_linked.delete(off);
            }
        }

        for on in grid.open_candidates() {
            let first = links.len();
            strongly_linked.turned_off(on, in_cell, |off| {
                for index in ranges[off.index()].clone() {
                    links.push(links[usize::from(index)]);
                }
            });
            ranges[on.index()] = first as u16..links.len() as u16;
        }
        ImplicationGraph { links, ranges }
    }

    fn links(&self, statement: Statement) -> &[Link] {
        let Range { start, end } = self.ranges[statement.index()];
        &self.links[start.into()..end.into()]
    }
}

/// Receives the chains that the search finds, and tells it which ones to look for.
trait Collector {
    /// Whether a chain of this rank would still be of use.
    fn wants(&self, rank: SimpleRank) -> bool;

    /// Whether this assumption might lead to its own opposite.
    fn may_be_false(&self, assumption: Statement) -> bool;

    /// Takes a chain. `path` gives its links from the last to the first.
    fn add(
        &mut self,
        rank: SimpleRank,
        conclusions: Conclusions,
        path: &mut dyn Iterator<Item = Link>,
    );
}

/// Keeps only the best chain.
struct BestChain<'a> {
    solution: &'a Grid,
    best: Option<(SimpleRank, Conclusions)>,
}

impl Collector for BestChain<'_> {
    fn wants(&self, rank: SimpleRank) -> bool {
        self.best.as_ref().is_none_or(|(best_rank, _)| rank < *best_rank)
    }

    fn may_be_false(&self, assumption: Statement) -> bool {
        !assumption.holds_in(self.solution)
    }

    fn add(
        &mut self,
        rank: SimpleRank,
        conclusions: Conclusions,
        _: &mut dyn Iterator<Item = Link>,
    ) {
        self.best = Some((rank, conclusions));
    }
}

/// Keeps every chain, as a step for an outer chain.
struct AllChains<'a> {
    grid: &'a WorkingGrid,
    chains: Vec<(SimpleRank, NestedChain)>,
}

impl Collector for AllChains<'_> {
    fn wants(&self, _: SimpleRank) -> bool {
        true
    }

    fn may_be_false(&self, _: Statement) -> bool {
        true
    }

    fn add(
        &mut self,
        rank: SimpleRank,
        conclusions: Conclusions,
        path: &mut dyn Iterator<Item = Link>,
    ) {
        let off = |Candidate { cell, digit }| Statement::off(cell.index(), digit.index());
        let removals = match conclusions {
            Conclusions::Place(placed) => self.grid.removed_by(off(placed).opposite()),
            Conclusions::Remove(targets) => targets.iter().map(off).collect(),
        };
        // The rotation tells a removal apart from the same statement on the path.
        let mut identity = removals.iter().copied().fold(0, with_statement).rotate_left(7);
        let mut units = Vec::new();
        for link in path {
            identity = with_statement(identity, link.off);
            identity = with_statement(identity, link.on);
            units.push(link.unit);
        }
        let cost = ChainCost { identity, complexity: rank.complexity };
        self.chains.push((rank, NestedChain { removals, units, cost }));
    }
}

/// The complexity of the shortest cycle, which has two strong links.
const LEAST_COMPLEXITY: u32 = 4;

/// Makes the three passes, each from every statement in turn.
fn search(grid: &WorkingGrid, collector: &mut impl Collector) {
    let mut places = [CellSet::EMPTY; 9];
    for on in grid.open_candidates() {
        places[on.digit()].insert(on.candidate().cell);
    }
    let mut search = BreadthFirst {
        grid,
        places,
        pass: Pass::X,
        queue: Vec::with_capacity(256),
        run: 0,
        reached_in: [0; Statement::COUNT],
    };
    for pass in [Pass::X, Pass::Y, Pass::Mixed] {
        if !collector.wants(SimpleRank::new(pass, true, LEAST_COMPLEXITY)) {
            continue;
        }
        search.pass = pass;
        let graph = ImplicationGraph::new(grid, pass);
        for on in grid.open_candidates() {
            for start in [on, on.opposite()] {
                if !graph.links(start).is_empty() {
                    search.run_from(&graph, start, collector);
                }
            }
        }
    }
}

/// A breadth-first search, which keeps its memory from one starting statement to the next.
struct BreadthFirst<'a> {
    grid: &'a WorkingGrid,
    /// The places of each digit, among the cells that have several candidates.
    places: [CellSet; 9],
    pass: Pass,
    /// The links that the current run has followed, in order.
    queue: Vec<QueuedLink>,
    /// The number of the current run. Numbers are not reused, so `reached_in` is never cleared.
    run: u16,
    /// For each statement, the number of the last run that reached it.
    reached_in: [u16; Statement::COUNT],
}

#[derive(Clone, Copy)]
struct QueuedLink {
    link: Link,
    /// The index in the queue of the link before it, or `NO_PARENT`.
    parent: usize,
    /// The number of links from the start, this one included.
    length: u32,
}

/// The parent of a link that follows from the starting statement itself.
const NO_PARENT: usize = usize::MAX;

impl BreadthFirst<'_> {
    /// Looks for the cycles through `start`, and for the first chain that refutes it. Both searches
    /// visit the same statements in the same order, so one run serves both.
    ///
    /// This is the rater's hottest loop. It is compiled apart from its caller and from the rare offers, so that
    /// its variables stay in registers.
    #[inline(never)]
    fn run_from(
        &mut self,
        graph: &ImplicationGraph,
        start: Statement,
        collector: &mut impl Collector,
    ) {
        let has_strong_link = !graph.links(start.opposite()).is_empty();
        let seeks_cycles = start.is_on()
            && has_strong_link
            && (self.pass != Pass::Y || is_pair(self.grid.cells[start.cell()]));
        let mut seeks_chain = self.pass != Pass::Y && collector.may_be_false(start);
        self.run += 1;
        let run = self.run;
        self.queue.clear();
        self.reached_in[start.index()] = run;

        // The statement to follow next, the link that led to it, and the length with one more link.
        let mut statement = start;
        let mut parent = NO_PARENT;
        let mut length = 1;
        let mut next_in_queue = 0;
        let mut wanted_length = 0;
        while seeks_cycles || seeks_chain {
            if length != wanted_length {
                if !collector.wants(SimpleRank::new(self.pass, seeks_cycles, 2 * length)) {
                    return;
                }
                wanted_length = length;
            }
            for &link in graph.links(statement) {
                if link.on == start {
                    if seeks_cycles
                        && length > 1
                        && self.path(parent).all(|earlier| earlier.off != link.off)
                    {
                        self.offer_cycle(link, parent, length, collector);
                    }
                } else if self.reached_in[link.on.index()] != run {
                    self.reached_in[link.on.index()] = run;
                    self.queue.push(QueuedLink { link, parent, length });
                    if seeks_chain && self.refutes(link.on, start) {
                        seeks_chain = false;
                        self.offer_chain(start, length, collector);
                    }
                }
            }
            let Some(queued) = self.queue.get(next_in_queue) else { return };
            statement = queued.link.on;
            parent = next_in_queue;
            length = queued.length + 1;
            next_in_queue += 1;
        }
    }

    /// The links from the one at this index of the queue back to the start.
    fn path(&self, last: usize) -> impl Iterator<Item = Link> + Clone {
        let as_link = |index: usize| (index != NO_PARENT).then_some(index);
        let indexes =
            iter::successors(as_link(last), move |&index| as_link(self.queue[index].parent));
        indexes.map(|index| self.queue[index].link)
    }

    /// Whether a candidate that is on contradicts the starting statement.
    fn refutes(&self, on: Statement, start: Statement) -> bool {
        if !start.is_on() {
            on == start.opposite()
        } else if on.digit() == start.digit() {
            on.candidate().cell.peers().contains(start.candidate().cell)
        } else {
            self.pass != Pass::X && on.cell() == start.cell()
        }
    }

    /// Offers the chain that ends with the last link of the queue, and refutes `start`.
    #[inline(never)]
    fn offer_chain(&self, start: Statement, length: u32, collector: &mut impl Collector) {
        // A start that is on, and its opposite, are two statements besides those of the links.
        let complexity = 2 * length + 2 * u32::from(start.is_on());
        let rank = SimpleRank::new(self.pass, false, complexity);
        if collector.wants(rank) {
            let mut path = self.path(self.queue.len() - 1);
            collector.add(rank, start.opposite().to_conclusions(), &mut path);
        }
    }

    /// Offers the cycle that this link closes. It removes a digit from each cell outside it that
    /// sees the digit both on and off.
    #[inline(never)]
    fn offer_cycle(&self, link: Link, parent: usize, length: u32, collector: &mut impl Collector) {
        let rank = SimpleRank::new(self.pass, true, 2 * length);
        let mut path = iter::once(link).chain(self.path(parent));
        let mut in_cycle = CellSet::EMPTY;
        let mut digits = 0u16;
        // For each digit, the cells that see it `OFF` and those that see it `ON`.
        let mut seeing = [[CellSet::EMPTY; 2]; 9];
        for statement in path.clone().flat_map(|link| [link.off, link.on]) {
            let cell = statement.candidate().cell;
            in_cycle.insert(cell);
            digits |= 1 << statement.digit();
            seeing[statement.digit()][usize::from(statement.is_on())] |= cell.peers();
        }
        let mut targets = CandidateSet::EMPTY;
        for digit in bits(digits) {
            let cells = (seeing[digit][OFF] & seeing[digit][ON] & self.places[digit]) - in_cycle;
            if !cells.is_empty() {
                targets = targets | CandidateSet::of_digit(Digit::from_index(digit), cells);
            }
        }
        if !targets.is_empty() && collector.wants(rank) {
            collector.add(rank, Conclusions::Remove(targets), &mut path);
        }
    }
}

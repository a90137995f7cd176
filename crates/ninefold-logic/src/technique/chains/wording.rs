//! A chain in Eureka notation, and in plain words.

use ninefold_base::{Cell, CellSet, Geometry, HouseKind};

use crate::position::Position;
use crate::proof::{Chain, ChainNode, Join, ProofConstraint};
use crate::technique::words::{Focus, Words, and, or};

/// The words of a chain or loop, which the reader follows one inference at a time.
pub(super) fn describe<G: Geometry>(chain: &Chain<G>, position: &Position<G>) -> Words {
    let kind = if chain.is_loop() { "loop" } else { "chain" };
    Words {
        focus: Focus::Digits(chain.digits()),
        pattern: format!("Follow the {kind} {}", eureka(chain, position)),
        inference: format!(". If {}. {}", inferences_in_words(chain, position), outcome(chain)),
    }
}

/// The words of a chain of two conjugate pairs, which the reader sees at a glance.
pub(super) fn describe_two_pairs<G: Geometry>(chain: &Chain<G>, position: &Position<G>) -> Words {
    let digit = chain.nodes[0].digit;
    let [start, from, to, end] = [0, 1, 2, 3].map(|index| or(chain.nodes[index].cells));
    let [first, second] = [0, 2].map(|index| and(chain.joins[index].house()));
    let link = match chain.joins[1] {
        Join::Weak(ProofConstraint::Apart([a, b], _)) => and(position.rules().layout().bond(a, b)),
        join => format!("also in {}", and(join.house())),
    };
    Words {
        focus: Focus::digit(digit),
        pattern: format!(
            "In {first}, {digit} can only go in {start} or {from}, and in {second} only in {to} or {end}, which makes the chain {}",
            eureka(chain, position)
        ),
        inference: format!(
            ". If {start} is not {digit}, {from} is; then {to}, {link}, is not, so {end} is. {}",
            outcome(chain)
        ),
    }
}

/// The chain in Eureka notation, as in `(5)r1c2=(5)r1c7 - (5=3)r3c8`. An `=` is a strong inference,
/// and a `-` is a weak one.
fn eureka<G: Geometry>(chain: &Chain<G>, position: &Position<G>) -> String {
    let term =
        |node: ChainNode<G>| format!("({}){}", node.digit, eureka_cells(node.cells, position));
    let mut terms = Vec::new();
    for (join, [from, to]) in chain.inferences() {
        let within =
            |cells| format!("({}={}){}", from.digit, to.digit, eureka_cells(cells, position));
        match join {
            Join::Weak(_) => {}
            Join::Strong(ProofConstraint::Cell(_)) => terms.push(within(from.cells)),
            Join::Strong(_) => terms.push(format!("{}={}", term(from), term(to))),
            Join::Set(cells) => terms.push(within(cells)),
        }
    }
    if chain.is_loop() {
        terms.push(term(chain.nodes[0]));
    }
    terms.join(" - ")
}

/// Cells of one house in Eureka notation: `r1c23` or `r12c3` in a line, `b1p159` by their places in a
/// box, or else each in full. Above 9x9, commas separate the numbers.
fn eureka_cells<G: Geometry>(cells: CellSet<G>, position: &Position<G>) -> String {
    let numbers = |number: &dyn Fn(Cell) -> usize| {
        let mut numbers: Vec<_> = cells.iter().map(|cell| number(cell).to_string()).collect();
        numbers.dedup();
        numbers.join(if position.size() > 9 { "," } else { "" })
    };
    match position.houses_containing(cells).next() {
        Some(line) if line.kind().is_line() => {
            format!("r{}c{}", numbers(&Cell::row), numbers(&Cell::column))
        }
        Some(block) if block.kind() == HouseKind::Box => {
            let place = |cell| position.members(block).partition_point(|&other| other <= cell);
            format!("b{}p{}", block.index() + 1, numbers(&place))
        }
        _ => Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(","),
    }
}

/// The chain's inferences in words, as in "r1c2 is not 5, r1c7 is (row 1); then r3c8 is not 5, so it
/// is 3".
fn inferences_in_words<G: Geometry>(chain: &Chain<G>, position: &Position<G>) -> String {
    let mut clauses: Vec<String> = Vec::new();
    for (join, [from, to]) in chain.inferences() {
        let consequence = match join {
            Join::Weak(_) => continue,
            Join::Strong(ProofConstraint::Cell(_)) => format!("it is {}", to.digit),
            Join::Strong(truth) => format!("{} is ({})", or(to.cells), and(truth.house())),
            Join::Set(cells) => {
                let rest = and(position.digits_of(cells).without(from.digit));
                format!("{} must hold {rest}, with {} in {}", and(cells), to.digit, or(to.cells))
            }
        };
        let so = if clauses.is_empty() { "" } else { "so " };
        clauses.push(format!("{}, {so}{consequence}", denial(from)));
    }
    clauses.join("; then ")
}

/// Says that a node is false.
fn denial<G: Geometry>(ChainNode { digit, cells }: ChainNode<G>) -> String {
    format!("{} {} not {digit}", and(cells), if cells.len() == 1 { "is" } else { "are" })
}

/// Says that a node is true.
fn assertion<G: Geometry>(ChainNode { digit, cells }: ChainNode<G>) -> String {
    format!("{} is {digit}", or(cells))
}

/// The last sentence, which says what the chain proves.
fn outcome<G: Geometry>(chain: &Chain<G>) -> String {
    let [first, last] = chain.ends();
    if chain.is_loop() {
        let has_set = chain.joins.iter().any(|join| matches!(join, Join::Set(_)));
        let sets = if has_set { ", and each set of cells needs its other digits" } else { "" };
        format!(
            "If instead {}, the same steps run backward round the loop. Either way one side of each weak link (-) is true{sets}, which rules out whatever sees both sides",
            assertion(first)
        )
    } else if first == last {
        format!("That contradicts itself, so {}", assertion(first))
    } else if first.digit == last.digit {
        let both = if (first.cells | last.cells).len() == 2 { "both" } else { "them all" };
        let either = ChainNode { cells: first.cells | last.cells, ..first };
        format!("So {}, and a cell that sees {both} is not", assertion(either))
    } else {
        format!(
            "So {} or {}, and a candidate that clashes with both is false",
            assertion(first),
            assertion(last)
        )
    }
}

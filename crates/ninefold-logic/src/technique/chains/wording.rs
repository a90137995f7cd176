//! A chain in Eureka notation, and in plain words.

use ninefold_base::{Cell, CellSet, DigitSet, Geometry, HouseKind};

use crate::position::Position;
use crate::proof::{Chain, Constraint, Join, Node};
use crate::technique::words::{Focus, Words, and, or};

pub(super) fn describe<G: Geometry>(chain: &Chain<G>, position: &Position<G>) -> Words {
    let kind = if chain.is_loop() { "loop" } else { "chain" };
    Words {
        focus: Focus::Digits(chain.digits()),
        pattern: format!("Follow the {kind} {}", eureka(chain, position)),
        inference: format!(". If {}. {}", walk(chain, position), outcome(chain)),
    }
}

/// Two conjugate pairs are seen at a glance, rather than followed.
pub(super) fn describe_two_pairs<G: Geometry>(chain: &Chain<G>, position: &Position<G>) -> Words {
    let digit = chain.nodes[0].digit;
    let [start, from, to, end] = [0, 1, 2, 3].map(|index| or(chain.nodes[index].cells));
    let [first, second] = [0, 2].map(|index| and(chain.joins[index].house()));
    let link = match chain.joins[1] {
        Join::Weak(Constraint::Apart([a, b], _)) => and(position.rules().layout().bond(a, b)),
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

/// `(5)r1c2=(5)r1c7 - (5=3)r3c8`: `=` is a strong inference and `-` a weak one.
fn eureka<G: Geometry>(chain: &Chain<G>, position: &Position<G>) -> String {
    let term = |node: Node<G>| format!("({}){}", node.digit, compact(node.cells, position));
    let strong = |(join, [from, to]): (Join<G>, [Node<G>; 2])| {
        let within = |cells| format!("({}={}){}", from.digit, to.digit, compact(cells, position));
        match join {
            Join::Weak(_) => None,
            Join::Strong(Constraint::Cell(_)) => Some(within(from.cells)),
            Join::Strong(_) => Some(format!("{}={}", term(from), term(to))),
            Join::Set(cells) => Some(within(cells)),
        }
    };
    let mut terms: Vec<_> = chain.inferences().filter_map(strong).collect();
    terms.extend(chain.is_loop().then(|| term(chain.nodes[0])));
    terms.join(" - ")
}

/// Cells of one house: `r1c23`, `r12c3`, by their places in a box as `b1p159`, or else each in
/// full. Above 9x9, commas part the numbers.
fn compact<G: Geometry>(cells: CellSet<G>, position: &Position<G>) -> String {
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

/// "r1c2 is not 5, r1c7 is (row 1); then r3c8 is not 5, so it is 3"
fn walk<G: Geometry>(chain: &Chain<G>, position: &Position<G>) -> String {
    let mut clauses: Vec<String> = Vec::new();
    for (join, [from, to]) in chain.inferences() {
        let consequence = match join {
            Join::Weak(_) => continue,
            Join::Strong(Constraint::Cell(_)) => format!("it is {}", to.digit),
            Join::Strong(truth) => format!("{} is ({})", or(to.cells), and(truth.house())),
            Join::Set(cells) => {
                let digits: DigitSet = cells.iter().map(|cell| position.candidates(cell)).collect();
                let rest = and(digits.without(from.digit));
                format!("{} must hold {rest}, with {} in {}", and(cells), to.digit, or(to.cells))
            }
        };
        let so = if clauses.is_empty() { "" } else { "so " };
        clauses.push(format!("{}, {so}{consequence}", denial(from)));
    }
    clauses.join("; then ")
}

fn denial<G: Geometry>(Node { digit, cells }: Node<G>) -> String {
    format!("{} {} not {digit}", and(cells), if cells.len() == 1 { "is" } else { "are" })
}

fn claim<G: Geometry>(Node { digit, cells }: Node<G>) -> String {
    format!("{} is {digit}", or(cells))
}

fn outcome<G: Geometry>(chain: &Chain<G>) -> String {
    let [first, last] = chain.ends();
    if chain.is_loop() {
        let has_set = chain.joins.iter().any(|join| matches!(join, Join::Set(_)));
        let sets = if has_set { ", and each set of cells needs its other digits" } else { "" };
        format!(
            "If instead {}, the same steps run backward round the loop. Either way one side of each weak link (-) is true{sets}, which rules out whatever sees both sides",
            claim(first)
        )
    } else if first == last {
        format!("That contradicts itself, so {}", claim(first))
    } else if first.digit == last.digit {
        let both = if (first.cells | last.cells).len() == 2 { "both" } else { "them all" };
        let either = Node { cells: first.cells | last.cells, ..first };
        format!("So {}, and a cell that sees {both} is not", claim(either))
    } else {
        format!(
            "So {} or {}, and a candidate that clashes with both is false",
            claim(first),
            claim(last)
        )
    }
}

//! Naked and hidden pairs, triples and quads: some cells of a house, and as many digits that must fill
//! them.

use ninefold_base::{CandidateSet, DigitSet, Geometry, House};

use super::cell_subsets::Subset;
use super::words::{self, Focus, Words};
use super::{Argument, Descriptor, Figure, Flow, Report, finder, locked_sets, report_removal};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint};

pub(super) static NAKED_PAIR: Descriptor = Descriptor {
    id: "naked-pair",
    aliases: &[],
    name: "Naked pair",
    group: "subsets",
    summary: "If two cells of a house have only two candidates between them, no other cell of that house can hold those digits.",
    find: finder!(|position, report| find(position, SubsetKind::Naked, 2, report)),
    figure: Figure::Houses,
    example: ":::...+3.2.9+6+9..56....+3..8+97.457.3...+95....+9.+34...+29.5.3.859.+23....2....+56.+91.7..+9+52.:229 642 652 653 664 666 788",
    near_miss: ":::...+3.2.9+6+9..56....+3..8+97.457.3...+95....+9.+34...+29.5.3.859.+23....2....+56.+91.7..+9+52.:229 642 652 653 664 788",
};

pub(super) static NAKED_TRIPLE: Descriptor = Descriptor {
    id: "naked-triple",
    name: "Naked triple",
    summary: "If three cells of a house have only three candidates between them, no other cell of that house can hold those digits.",
    find: finder!(|position, report| find(position, SubsetKind::Naked, 3, report)),
    example: ":::.4...3..2........5.9...7..8..+9.+3....4+13+27685+98+6+2.9+5+37..21..4+5..9...1.4..68+435...+7:424 625 825 226 128 628 928 434 635 138 638 147 148 448 649 378 678 884 388 688",
    near_miss: ":::.4...3..2........5.9...7..8..+9.+3....4+13+27685+98+6+2.9+5+37..21..4+5..9...1.4..68+435...+7:424 625 825 226 128 628 928 635 138 638 147 148 448 649 378 678 884 388 688",
    ..NAKED_PAIR
};

pub(super) static NAKED_QUAD: Descriptor = Descriptor {
    id: "naked-quad",
    name: "Naked quad",
    summary: "If four cells of a house have only four candidates between them, no other cell of that house can hold those digits.",
    find: finder!(|position, report| find(position, SubsetKind::Naked, 4, report)),
    example: ":::.45..+3...6....2.+592.+9571+6+4...+4....+6..+637+1.29.192..6.8.4....95..+3.8...+916+9......3.:814 815 822 127 827 542 344 844 345 545 845 747 549 749 367 369 494 495 496 896",
    near_miss: ":::.45..+3...6....2.+592.+9571+6+4...+4....+6..+637+1.29.192..6.8.4....95..+3.8...+916+9......3.:814 815 822 127 827 542 344 844 345 545 845 747 549 749 367 369 494 495 496",
    ..NAKED_PAIR
};

pub(super) static HIDDEN_PAIR: Descriptor = Descriptor {
    id: "hidden-pair",
    name: "Hidden pair",
    summary: "If two digits can only go in the same two cells of a house, those cells can hold nothing else.",
    find: finder!(|position, report| find(position, SubsetKind::Hidden, 2, report)),
    example: ":::+1..+82.5..+5.7...+8.+228..+5..4.+3....8.+5.8..79+3.2.+9+71+26+54+83+7..+9.4.68+498.+76+2.56+1+35+8+2..+4:422 124 125 134 737 937 442 443 147 647 149 649 652 653",
    near_miss: ":::+1..+82.5..+5.7...+8.+228..+5..4.+3....8.+5.8..79+3.2.+9+71+26+54+83+7..+9.4.68+498.+76+2.56+1+35+8+2..+4:422 125 134 737 937 442 443 147 647 149 649 652 653",
    ..NAKED_PAIR
};

pub(super) static HIDDEN_TRIPLE: Descriptor = Descriptor {
    id: "hidden-triple",
    name: "Hidden triple",
    summary: "If three digits can only go in the same three cells of a house, those cells can hold nothing else.",
    find: finder!(|position, report| find(position, SubsetKind::Hidden, 3, report)),
    example: ":::......1...89..6.2...7.....8..1..25.6+6524......9.+6+51...4.3.7.6+8....1+6+4...+9.+6+283..5:212 315 915 516 916 318 418 718 918 325 331 531 132 232 335 435 935 338 438 938 742 344 944 956 979 281 781",
    near_miss: ":::......1...89..6.2...7.....8..1..25.6+6524......9.+6+51...4.3.7.6+8....1+6+4...+9.+6+283..5:212 315 915 516 916 318 418 918 325 331 531 132 232 335 435 935 338 438 938 742 344 944 956 979 281 781",
    ..HIDDEN_PAIR
};

pub(super) static HIDDEN_QUAD: Descriptor = Descriptor {
    id: "hidden-quad",
    name: "Hidden quad",
    summary: "If four digits can only go in the same four cells of a house, those cells can hold nothing else.",
    find: finder!(|position, report| find(position, SubsetKind::Hidden, 4, report)),
    example: ":::2.+4...+5+9.1.95+47+28..5.9...+4.+4..2..768.1...3+9+24...+4....56.....47.54+7..96.....7+6+4+8+5.:361 362 363 165 166 874 875 876",
    near_miss: ":::2.+4...+5+9.1.95+47+28..5.9...+4.+4..2..768.1...3+9+24...+4....56.....47.54+7..96.....7+6+4+8+5.:361 362 363 165 874 875 876",
    ..HIDDEN_PAIR
};

/// The two ways in which cells and digits can be locked together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubsetKind {
    /// The cells have no other digits.
    Naked,
    /// The digits have no other places in the house.
    Hidden,
}

impl<G: Geometry> Subset<G> {
    /// The candidates that a naked or hidden subset rules out, whether the position still has them or not.
    pub fn excluded(
        self,
        position: &Position<G>,
        kind: SubsetKind,
        house: House,
    ) -> CandidateSet<G> {
        match kind {
            SubsetKind::Naked => {
                CandidateSet::product(position.cells(house) - self.cells, self.digits)
            }
            SubsetKind::Hidden => {
                CandidateSet::product(self.cells, position.all_digits() - self.digits)
            }
        }
    }
}

/// Visits the subsets of a house that remove something, given the candidates of its cells in order.
pub fn in_house<G: Geometry>(
    position: &Position<G>,
    house: House,
    candidates: G::PerDigit<DigitSet>,
    kind: SubsetKind,
    size: usize,
    mut visit: impl FnMut(Subset<G>) -> Flow,
) -> Flow {
    let by_cell = G::per_digit(|place| candidates[place].bits());
    let mut visit_masks = |places, digits| {
        visit(Subset {
            cells: position.cells_at(house, places),
            digits: DigitSet::from_bits(digits),
            places,
        })
    };
    match kind {
        SubsetKind::Naked => locked_sets::for_each::<G>(&by_cell, size, &mut visit_masks),
        SubsetKind::Hidden => {
            let by_digit = locked_sets::transposed::<G>(&by_cell);
            locked_sets::for_each::<G>(&by_digit, size, &mut |digits, places| {
                visit_masks(places, digits)
            })
        }
    }
}

fn find<G: Geometry>(
    position: &Position<G>,
    kind: SubsetKind,
    size: usize,
    report: Report<G>,
) -> Flow {
    for house in position.houses() {
        in_house(position, house, position.candidates_in(house), kind, size, |subset| {
            let targets = subset.excluded(position, kind, house) & position.all_candidates();
            report_removal(report, targets, || argument(kind, house, subset))
        })?;
    }
    Flow::Continue(())
}

fn argument<G: Geometry>(kind: SubsetKind, house: House, subset: Subset<G>) -> Argument {
    let cells = subset.cells.iter().map(ProofConstraint::Cell);
    let digits = subset.digits.iter().map(|digit| ProofConstraint::Digit(house, digit));
    match kind {
        SubsetKind::Naked => (Proof::cover(cells, digits), describe_naked(house, subset)),
        SubsetKind::Hidden => (Proof::cover(digits, cells), describe_hidden(house, subset)),
    }
}

fn describe_naked<G: Geometry>(house: House, Subset { cells, digits, .. }: Subset<G>) -> Words {
    let count = words::number(cells.len());
    Words {
        focus: Focus::House(house),
        pattern: format!("In {house}, {} can only be {}", words::and(cells), words::or(digits)),
        inference: format!(
            ". These {count} cells use up those {count} digits, so no other cell of {house} has them"
        ),
    }
}

fn describe_hidden<G: Geometry>(house: House, Subset { cells, digits, .. }: Subset<G>) -> Words {
    let count = words::number(cells.len());
    Words {
        focus: Focus::House(house),
        pattern: format!(
            "In {house}, the digits {} can only go in {}",
            words::and(digits),
            words::and(cells)
        ),
        inference: format!(
            ". These {count} digits fill those {count} cells, which leaves no room for any other"
        ),
    }
}

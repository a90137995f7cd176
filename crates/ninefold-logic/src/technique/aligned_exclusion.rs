//! Aligned exclusion: list the ways to fill two or three cells, and strike out each way that would
//! leave nothing for an *excluder*, a cell that sees them all.
//!
//! The order of the search is that of Sudoku Explainer, whose ratings depend on it.

use ninefold_base::classic::NINE_DIGITS;
use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Classic, Digit, DigitSet, Geometry};

use super::links::{LinkChooser, cell_truths, minimal};
use super::words::{Focus, Words, and, or};
use super::{Argument, Descriptor, Figure, Flow, Report, finder, report_removal, without_repeats};
use crate::position::Position;
use crate::proof::{Proof, ProofConstraint, Role};

pub(super) static ALIGNED_EXCLUSION: Descriptor = Descriptor {
    id: "aligned-exclusion",
    aliases: &["aligned-pair-exclusion", "aligned-triple-exclusion"],
    name: "Aligned exclusion",
    group: "als",
    summary: "List the ways to fill two or three cells, and cross out each that leaves no candidate for a cell that sees them all. A candidate that is in no remaining way can go.",
    find: finder!(find),
    figure: Figure::Lines,
    example: ":::5+3.+62+4......5+173.6+6.1+983...+7+56+2+984+3+19+83+4+7165+21..+3+6+5+98+741.+8+5.7+6+3+3+6..4......5.+36...:813",
    near_miss: ":::5+3.+62+4......5+173.6+6.1+983...+7+56+2+984+3+19+83+4+7165+21..+3+6+5+98+741.+8+5.7+6+3+3+6..4......5.+36...:",
};

fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    // The tables here are for nine digits, and larger grids have too many triples.
    if G::SIDE > 9 {
        return Flow::Continue(());
    }
    without_repeats(report, |report| {
        find_of_size(position, 2, report)?;
        find_of_size(position, 3, report)
    })
}

/// Reports the aligned pairs if `size` is 2, and the aligned triples if it is 3.
pub fn find_of_size<G: Geometry>(position: &Position<G>, size: usize, report: Report<G>) -> Flow {
    // A cell with more candidates than there are aligned cells cannot be emptied by them.
    let excluders: CellSet<G> = (2..=size).map(|count| position.cells_with(count)).collect();
    let search = ExclusionSearch { position, excluders, lacking: LackingCells::new(position) };
    let mut earlier = CellSet::EMPTY;
    for second in position.empty_cells() {
        for first in earlier & seeing_two(position, excluders & position.peers(second)) {
            let common = excluders & position.peers(first) & position.peers(second);
            if size == 2 {
                search.try_cells([first, second], common, report)?;
            } else {
                search.try_triples([first, second], common, report)?;
            }
        }
        earlier.insert(second);
    }
    Flow::Continue(())
}

/// The cells that see at least two of these.
fn seeing_two<G: Geometry>(position: &Position<G>, cells: CellSet<G>) -> CellSet<G> {
    let [_, twice] = CellSet::once_and_twice(cells.iter().map(|cell| position.peers(cell)));
    twice
}

/// For any set of digits, the cells that have none of them. One table would have 512 entries to fill,
/// so there is one for the five low digits and one for the four high ones.
struct LackingCells<G: Geometry> {
    low: [CellSet<G>; 1 << LOW_DIGITS],
    high: [CellSet<G>; 1 << (9 - LOW_DIGITS)],
}

const LOW_DIGITS: usize = 5;

impl<G: Geometry> LackingCells<G> {
    fn new(position: &Position<G>) -> LackingCells<G> {
        LackingCells { low: Self::table(position, 0), high: Self::table(position, LOW_DIGITS) }
    }

    /// The table whose masks start at the digit with this index.
    fn table<const N: usize>(position: &Position<G>, first_digit: usize) -> [CellSet<G>; N] {
        let mut table = [CellSet::<G>::ALL; N];
        for mask in 1..N {
            let lowest = Digit::from_index(first_digit + mask.trailing_zeros() as usize);
            let without_lowest = mask & (mask - 1);
            table[mask] = table[without_lowest] - position.places(lowest);
        }
        table
    }

    /// The cells that have no candidate but these.
    fn all_but(&self, digits: DigitSet) -> CellSet<G> {
        let others = (NINE_DIGITS - digits).bits() as usize;
        self.low[others % (1 << LOW_DIGITS)] & self.high[others >> LOW_DIGITS]
    }
}

/// In its methods, `common` is the excluders that all the aligned cells see.
struct ExclusionSearch<'a, G: Geometry> {
    position: &'a Position<G>,
    excluders: CellSet<G>,
    lacking: LackingCells<G>,
}

impl<G: Geometry> ExclusionSearch<'_, G> {
    /// Reports the triples that add a third cell to this pair.
    fn try_triples(
        &self,
        [first, second]: [Cell; 2],
        common: CellSet<G>,
        report: Report<G>,
    ) -> Flow {
        let position = self.position;
        // Nearly all triples remove nothing, so only the others are put in order.
        let mut useful = CellSet::EMPTY;
        for third in self.third_cells(first, second, common) {
            if self.excluded([first, second, third], common & position.peers(third)).is_some() {
                useful.insert(third);
            }
        }
        if useful.is_empty() {
            return Flow::Continue(());
        }
        let seeing_first = position.in_peer_order(first, useful);
        let seeing_second = position.in_peer_order(second, useful - position.peers(first));
        for third in seeing_first.chain(seeing_second) {
            self.try_cells([first, second, third], common & position.peers(third), report)?;
        }
        Flow::Continue(())
    }

    /// The cells that could complete a triple. Each is itself an excluder, and sees one of the pair.
    #[inline]
    fn third_cells(&self, first: Cell, second: Cell, common: CellSet<G>) -> CellSet<G> {
        let position = self.position;
        let mut thirds = self.excluders
            & seeing_two(position, common)
            & (position.peers(first) | position.peers(second));
        for (cell, other) in [(first, second), (second, first)] {
            thirds.remove(cell);
            // A triple in which this cell could be the third has come up with an earlier pair.
            if self.excluders.contains(cell) {
                let earlier = CellSet::<Classic>::from_bits((1 << G::slot(cell)) - 1).convert();
                if position.sees(cell, other) {
                    thirds -= earlier;
                } else {
                    thirds -= earlier & position.peers(cell);
                }
            }
        }
        thirds
    }

    /// Reports these aligned cells, if they lose a candidate.
    fn try_cells<const N: usize>(
        &self,
        cells: [Cell; N],
        common: CellSet<G>,
        report: Report<G>,
    ) -> Flow {
        let Some(excluded) = self.excluded(cells, common) else { return Flow::Continue(()) };
        let mut targets = CandidateSet::EMPTY;
        for (cell, digits) in cells.into_iter().zip(excluded) {
            targets = targets | CandidateSet::product(CellSet::of(cell), digits);
        }
        report_removal(report, targets, || {
            argument(self.position, CellSet::from_iter(cells), common, targets)
        })
    }

    /// For each of two or three cells, the candidates that are in no way of filling them all. This is
    /// `None` if every candidate is in one.
    fn excluded<const N: usize>(
        &self,
        cells: [Cell; N],
        common: CellSet<G>,
    ) -> Option<[DigitSet; N]> {
        let options = cells.map(|cell| self.position.candidates(cell));
        let at_risk = common & self.lacking.all_but(options.into_iter().collect());
        // Whatever a single excluder can remove, a naked subset or a wing removes too.
        if at_risk.is_empty() || at_risk.single().is_some() {
            return None;
        }
        // The digits that two of the cells, given by their indexes, cannot share.
        let unshared = |one: usize, other: usize| {
            if self.position.sees(cells[one], cells[other]) { NINE_DIGITS } else { DigitSet::EMPTY }
        };
        let last = N - 1;
        let mut unused = options;
        for in_first in options[0].iter().map(DigitSet::of) {
            // A pair has no middle cell, so its first cell plays that part too.
            let middle_options =
                if N == 2 { in_first } else { options[1] - (in_first & unshared(1, 0)) };
            for in_middle in middle_options.iter().map(DigitSet::of) {
                let mut last_options = options[last]
                    - (in_first & unshared(last, 0))
                    - (in_middle & unshared(last, last - 1));
                for excluder in at_risk {
                    let left = self.position.candidates(excluder) - in_first - in_middle;
                    last_options &= NOT_EMPTYING[left.bits() as usize];
                }
                if !last_options.is_empty() {
                    unused[0] -= in_first;
                    unused[last - 1] -= in_middle;
                    unused[last] -= last_options;
                }
            }
            if unused == [DigitSet::EMPTY; N] {
                return None;
            }
        }
        Some(unused)
    }
}

/// For each set of candidates that an excluder may have left, the digits that one more cell can take
/// without emptying it.
static NOT_EMPTYING: [DigitSet; 512] = {
    let mut table = [NINE_DIGITS; 512];
    table[0] = DigitSet::EMPTY;
    let mut digit = 0;
    while digit < 9 {
        table[1 << digit] = DigitSet::from_bits(!(1 << digit));
        digit += 1;
    }
    table
};

/// The proof and the words. They cite only the excluders and the links that the targets need.
fn argument<G: Geometry>(
    position: &Position<G>,
    aligned: CellSet<G>,
    common: CellSet<G>,
    targets: CandidateSet<G>,
) -> Argument {
    let mut chooser = LinkChooser::new(position);
    chooser.each_rules_out(position.candidates_of(aligned), aligned | common);
    let all_links = chooser.links();

    let suffice = |excluders: &[Cell], links: &[ProofConstraint]| {
        targets.iter().all(|target| {
            let others = aligned.without(target.cell).iter().chain(excluders.iter().copied());
            !can_fill(position, &Vec::from_iter(others), links, &mut vec![target])
        })
    };
    let excluders = minimal(Vec::from_iter(common), |excluders| suffice(excluders, &all_links));
    let links = minimal(all_links, |links| suffice(&excluders, links));

    let excluders = CellSet::from_iter(excluders);
    let proof = Proof::default().and_cover(Role::Pivot, cell_truths(aligned), []);
    let proof = proof.and_cover(Role::Base, cell_truths(excluders), links);
    (proof, describe(position, aligned, excluders, targets))
}

/// Whether the cells can all be filled without breaking a link, given the candidates in `chosen`.
fn can_fill<G: Geometry>(
    position: &Position<G>,
    cells: &[Cell],
    links: &[ProofConstraint],
    chosen: &mut Vec<Candidate>,
) -> bool {
    let Some((&cell, rest)) = cells.split_first() else { return true };
    let holds = |link: &ProofConstraint, candidate: Candidate| {
        link.digit() == Some(candidate.digit) && link.cells(position).contains(candidate.cell)
    };
    for digit in position.candidates(cell) {
        let candidate = Candidate::new(cell, digit);
        let breaks =
            |link| holds(link, candidate) && chosen.iter().any(|&other| holds(link, other));
        if links.iter().any(breaks) {
            continue;
        }
        chosen.push(candidate);
        let can_fill_rest = can_fill(position, rest, links, chosen);
        chosen.pop();
        if can_fill_rest {
            return true;
        }
    }
    false
}

fn describe<G: Geometry>(
    position: &Position<G>,
    aligned: CellSet<G>,
    excluders: CellSet<G>,
    targets: CandidateSet<G>,
) -> Words {
    let listed = |cells: CellSet<G>| {
        and(cells.iter().map(|cell| format!("{cell} ({})", or(position.candidates(cell)))))
    };
    let rest = match targets.cells().single() {
        Some(cell) => and(aligned.without(cell)),
        None if aligned.len() == 2 => "the other cell".to_owned(),
        None => "the other two".to_owned(),
    };
    let has_peers = aligned.iter().any(|cell| !(position.peers(cell) & aligned).is_empty());
    Words {
        focus: Focus::Digits(position.digits_of(excluders)),
        pattern: format!(
            "The cells {} {} see {}",
            listed(aligned),
            if aligned.len() == 2 { "both" } else { "all" },
            listed(excluders)
        ),
        inference: format!(
            ". With {}, every way to fill {rest} {}leaves nothing for {}",
            or(targets.iter()),
            if has_peers { "repeats a digit in a house or " } else { "" },
            or(excluders)
        ),
    }
}

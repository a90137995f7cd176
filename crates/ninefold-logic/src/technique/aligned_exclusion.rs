//! Aligned exclusion: list the ways to fill two or three cells, and strike out each way that would
//! leave nothing for an *excluder*, a cell that sees them all.
//!
//! The order of the search is that of Sudoku Explainer, whose ratings depend on it.

use ninefold_base::classic::NINE_DIGITS;
use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Classic, Digit, DigitSet, Geometry};

use super::links::{Rivals, cell_truths, pared};
use super::words::{Focus, Words, and, or};
use super::{Argument, Descriptor, Figure, Flow, Report, finder, report_removal, without_repeats};
use crate::position::Position;
use crate::proof::{Constraint, Proof, Role};

pub(super) static ALIGNED_EXCLUSION: Descriptor = Descriptor {
    id: "aligned-exclusion",
    aliases: &["aligned-pair-exclusion", "aligned-triple-exclusion"],
    name: "Aligned exclusion",
    group: "als",
    summary: "Every way to fill two or three cells that uses some candidate would empty a cell that sees them all.",
    find: finder!(find),
    figure: Figure::Lines,
    example: ":::5+3.+62+4......5+173.6+6.1+983...+7+56+2+984+3+19+83+4+7165+21..+3+6+5+98+741.+8+5.7+6+3+3+6..4......5.+36...:813",
    near_miss: ":::5+3.+62+4......5+173.6+6.1+983...+7+56+2+984+3+19+83+4+7165+21..+3+6+5+98+741.+8+5.7+6+3+3+6..4......5.+36...:",
};

/// Its tables are for nine digits, and larger grids have too many triples.
fn find<G: Geometry>(position: &Position<G>, report: Report<G>) -> Flow {
    if G::SIDE > 9 {
        return Flow::Continue(());
    }
    without_repeats(report, |report| {
        [2, 3].into_iter().try_for_each(|size| find_of_size(position, size, report))
    })
}

/// Pairs if `size` is 2, and otherwise triples.
pub(crate) fn find_of_size<G: Geometry>(
    position: &Position<G>,
    size: usize,
    report: Report<G>,
) -> Flow {
    let excluders: CellSet<G> = (2..=size).map(|count| position.cells_with(count)).collect();
    let finder = Excluders { position, excluders, lacking: Lacking::new(position) };
    let mut earlier = CellSet::EMPTY;
    for second in position.empty_cells() {
        for first in earlier & seeing_two(position, excluders & position.peers(second)) {
            let common = excluders & position.peers(first) & position.peers(second);
            match size {
                2 => finder.try_cells([first, second], common, report)?,
                _ => finder.try_thirds([first, second], common, report)?,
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

/// For each set of the five low digits, and of the four high ones, the cells that have none of it.
struct Lacking<G: Geometry>([CellSet<G>; 32], [CellSet<G>; 16]);

impl<G: Geometry> Lacking<G> {
    fn new(position: &Position<G>) -> Lacking<G> {
        let mut lacking = Lacking([CellSet::<G>::ALL; 32], [CellSet::<G>::ALL; 16]);
        for (table, lowest) in [(&mut lacking.0[..], 0), (&mut lacking.1[..], 5)] {
            for digits in 1..table.len() {
                let digit = Digit::from_index(lowest + digits.trailing_zeros() as usize);
                table[digits] = table[digits & (digits - 1)] - position.places(digit);
            }
        }
        lacking
    }

    /// The cells that have no candidate but these.
    fn all_but(&self, digits: DigitSet) -> CellSet<G> {
        let others = (NINE_DIGITS - digits).bits() as usize;
        self.0[others % 32] & self.1[others / 32]
    }
}

struct Excluders<'a, G: Geometry> {
    position: &'a Position<G>,
    excluders: CellSet<G>,
    lacking: Lacking<G>,
}

impl<G: Geometry> Excluders<'_, G> {
    /// The third cell is an excluder that one of the pair sees.
    fn try_thirds(&self, pair: [Cell; 2], common: CellSet<G>, report: Report<G>) -> Flow {
        let ([first, second], position) = (pair, self.position);
        let mut thirds = self.excluders
            & seeing_two(position, common)
            & (position.peers(first) | position.peers(second));
        for (cell, other) in [(first, second), (second, first)] {
            thirds.remove(cell);
            // A triple in which this cell could be the third has come up with an earlier pair.
            if self.excluders.contains(cell) {
                let before = CellSet::<Classic>::from_bits((1 << G::slot(cell)) - 1).convert();
                thirds -= if position.peers(cell).contains(other) {
                    before
                } else {
                    before & position.peers(cell)
                };
            }
        }
        // Nearly all triples remove nothing, so only the others are put in order.
        let triple = |third: Cell| ([first, second, third], common & position.peers(third));
        let removes = |&third: &Cell| {
            let (cells, common) = triple(third);
            self.excluded(cells, common).is_some()
        };
        let productive: CellSet<G> = thirds.iter().filter(removes).collect();
        if productive.is_empty() {
            return Flow::Continue(());
        }
        (position.in_peer_order(first, productive))
            .chain(position.in_peer_order(second, productive - position.peers(first)))
            .map(triple)
            .try_for_each(|(cells, common)| self.try_cells(cells, common, report))
    }

    fn try_cells<const N: usize>(
        &self,
        cells: [Cell; N],
        common: CellSet<G>,
        report: Report<G>,
    ) -> Flow {
        let Some(excluded) = self.excluded(cells, common) else { return Flow::Continue(()) };
        let in_cell = |(&cell, digits)| CandidateSet::product(CellSet::of(cell), digits);
        let targets = cells.iter().zip(excluded).map(in_cell).collect();
        report_removal(report, targets, || {
            argument(self.position, cells.into_iter().collect(), common, targets)
        })
    }

    /// For each cell, the candidates that are in no way of filling them all, if there are any.
    fn excluded<const N: usize>(
        &self,
        cells: [Cell; N],
        common: CellSet<G>,
    ) -> Option<[DigitSet; N]> {
        let options = cells.map(|cell| self.position.candidates(cell));
        let at_risk = common & self.lacking.all_but(options.into_iter().collect());
        // What one excluder can do is a naked subset or a wing.
        if at_risk.is_empty() || at_risk.single().is_some() {
            return None;
        }
        let taken_from = |cell: usize, by: usize| match self.position.sees(cells[cell], cells[by]) {
            true => NINE_DIGITS,
            false => DigitSet::EMPTY,
        };
        let last = N - 1;
        let mut unused = options;
        for x in options[0].iter().map(DigitSet::of) {
            // A pair has no middle cell, so its first digit stands in.
            let middle = if N == 2 { x } else { options[1] - (x & taken_from(1, 0)) };
            for y in middle.iter().map(DigitSet::of) {
                let mut fitting =
                    options[last] - (x & taken_from(last, 0)) - (y & taken_from(last, last - 1));
                for excluder in at_risk {
                    fitting &= sparing(self.position.candidates(excluder) - x - y);
                }
                if !fitting.is_empty() {
                    unused[0] -= x;
                    unused[last - 1] -= y;
                    unused[last] -= fitting;
                }
            }
            if unused == [DigitSet::EMPTY; N] {
                return None;
            }
        }
        Some(unused)
    }
}

/// The digits that can be taken from an excluder with these left, without emptying it.
fn sparing(left: DigitSet) -> DigitSet {
    SPARING[left.bits() as usize]
}

static SPARING: [DigitSet; 512] = {
    let mut sparing = [NINE_DIGITS; 512];
    sparing[0] = DigitSet::EMPTY;
    let mut digit = 0;
    while digit < 9 {
        sparing[1 << digit] = DigitSet::from_bits(!(1 << digit));
        digit += 1;
    }
    sparing
};

/// Cites only the excluders and the links that the targets need.
fn argument<G: Geometry>(
    position: &Position<G>,
    aligned: CellSet<G>,
    common: CellSet<G>,
    targets: CandidateSet<G>,
) -> Argument {
    let links_with = |excluders: &[Cell]| {
        let cells = aligned | excluders.iter().copied().collect();
        let mut rivals = Rivals::new(position);
        let candidates = position.candidates_of(aligned);
        rivals.aiming(candidates, cells);
        rivals.links([].into_iter())
    };
    let suffice = |excluders: &[Cell], links: &[Constraint]| {
        targets.iter().all(|target| {
            let others = aligned.without(target.cell).iter().chain(excluders.iter().copied());
            !can_fill(position, &Vec::from_iter(others), links, &mut vec![target])
        })
    };
    let all_links = links_with(&Vec::from_iter(common));
    let excluders = pared(Vec::from_iter(common), |excluders| suffice(excluders, &all_links));
    let links = pared(all_links, |links| suffice(&excluders, links));
    let excluders = CellSet::from_iter(excluders);
    let proof = Proof::default().and_cover(Role::Pivot, cell_truths(aligned), []).and_cover(
        Role::Base,
        cell_truths(excluders),
        links,
    );
    (proof, describe(position, aligned, excluders, targets))
}

/// Whether the cells can all be filled, after the digits `chosen`, without breaking a link.
fn can_fill<G: Geometry>(
    position: &Position<G>,
    cells: &[Cell],
    links: &[Constraint],
    chosen: &mut Vec<Candidate>,
) -> bool {
    let Some((&cell, rest)) = cells.split_first() else { return true };
    position.candidates(cell).iter().any(|digit| {
        let has = |link: &Constraint, other: Candidate| {
            link.digit() == Some(other.digit) && link.cells(position).contains(other.cell)
        };
        let candidate = Candidate::new(cell, digit);
        let is_taken = (links.iter().filter(|link| has(link, candidate)))
            .any(|link| chosen.iter().any(|&other| has(link, other)));
        chosen.push(candidate);
        let fits = !is_taken && can_fill(position, rest, links, chosen);
        chosen.pop();
        fits
    })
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
    let rest = match (targets.cells().single().map(|cell| aligned.without(cell)), aligned.len()) {
        (Some(others), _) => and(others),
        (None, 2) => "the other cell".to_owned(),
        (None, _) => "the other two".to_owned(),
    };
    let clash = aligned.iter().any(|cell| !(position.peers(cell) & aligned).is_empty());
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
            if clash { "repeats a digit in a house or " } else { "" },
            or(excluders)
        ),
    }
}

//! What follows from one of a deadly pattern's escapes being true: types 1 to 4.

use ninefold_base::{CandidateSet, CellSet, Digit, DigitSet, Geometry, House};

use crate::position::Position;
use crate::proof::{Constraint, Deadly, Role};
use crate::technique::words::Words;
use crate::technique::{Flow, Report, report_removal};

/// How a step uses the escapes.
#[derive(Clone, Copy)]
pub(super) enum Escape<G: Geometry> {
    /// Type 1.
    LoneCell,
    /// Type 2.
    LoneDigit,
    /// Type 3, with the subset's other cells.
    Subset(CellSet<G>),
    /// Type 4.
    ConjugatePair(House, Digit),
    /// Type 6, with the two lines in which the digit can only go in the corners.
    XWing([House; 2], Digit),
}

/// The words of one kind of pattern.
pub(super) type Describe<G> = fn(&Deadly<G>, Escape<G>, &Position<G>) -> Words;

/// Reports one type of conclusion.
pub(super) type Rule<G> = fn(&Deadly<G>, &Position<G>, Describe<G>, Report<G>) -> Flow;

pub(super) fn types_1_to_4<G: Geometry>() -> [Rule<G>; 4] {
    [type_1, type_2, type_4, type_3]
}

/// Tries each rule on all the patterns before the next rule.
pub(super) fn apply<G: Geometry>(
    rules: &[Rule<G>],
    patterns: &[Deadly<G>],
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    for rule in rules {
        patterns.iter().try_for_each(|deadly| rule(deadly, position, describe, report))?;
    }
    Flow::Continue(())
}

/// The candidates of the pattern in the cells that can escape it.
fn beside_escapes<G: Geometry>(deadly: &Deadly<G>, position: &Position<G>) -> CandidateSet<G> {
    let in_cells = position.candidates_of(deadly.escapes.cells());
    deadly.pattern & in_cells
}

/// If only one cell can escape, it loses the digits of the pattern.
pub(crate) fn by_lone_cell<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
) -> CandidateSet<G> {
    match deadly.escapes.cells().single() {
        Some(_) => beside_escapes(deadly, position),
        None => CandidateSet::EMPTY,
    }
}

/// If several cells can escape by one digit only, those that see them all lose it.
pub(crate) fn by_lone_digit<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
) -> CandidateSet<G> {
    match deadly.escapes.digits().single() {
        Some(digit) if deadly.escapes.len() > 1 => seeing_all(&deadly.escapes, digit, position),
        _ => CandidateSet::EMPTY,
    }
}

/// If two cells can escape and one of them must take a digit of the pattern, the other escapes.
/// Gives that conjugate pair, and what it removes.
pub(crate) fn by_conjugate_pair<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
) -> Option<((House, Digit), CandidateSet<G>)> {
    let cells = Some(deadly.escapes.cells()).filter(|cells| cells.len() == 2)?;
    let inner = beside_escapes(deadly, position);
    inner.digits().iter().filter(|&digit| inner.cells_of(digit) == cells).find_map(|digit| {
        let house = position
            .houses_containing(cells)
            .find(|&house| position.places_in(house, digit) == cells)?;
        Some(((house, digit), inner - CandidateSet::of_digit(digit, cells)))
    })
}

/// The naked subsets of a house in which the escapes, all in that house, act as one cell. Gives
/// the other cells, in ascending order of their masks, and the `size` digits.
pub(crate) fn naked_subsets<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    house: House,
    size: usize,
) -> impl Iterator<Item = (CellSet<G>, DigitSet)> {
    let extra = deadly.escapes.digits();
    let others = (position.cells(house) & position.empty_cells()) - deadly.escapes.cells();
    let fitting: CellSet<G> =
        others.iter().filter(|&cell| (position.candidates(cell) | extra).len() <= size).collect();
    choose(fitting, size - 1)
        .map(move |cells| (cells, position.digits_of(cells) | extra))
        .filter(move |(_, digits)| digits.len() == size)
}

/// Each way to keep `count` of these cells, in ascending order of their masks. They are at most 31.
pub(crate) fn choose<G: Geometry>(
    cells: CellSet<G>,
    count: usize,
) -> impl Iterator<Item = CellSet<G>> {
    // Gosper's step, to the next number with as many bits.
    let next = |&kept: &u32| {
        let carried = kept + (kept & kept.wrapping_neg());
        (kept != 0).then(|| carried | (carried ^ kept) >> (kept.trailing_zeros() + 2))
    };
    let end = 1 << cells.len();
    let masks =
        std::iter::successors(Some((1 << count) - 1), next).take_while(move |&kept| kept < end);
    masks.map(move |kept| {
        cells
            .iter()
            .zip(0..)
            .filter(|(_, place)| kept >> place & 1 == 1)
            .map(|(cell, _)| cell)
            .collect()
    })
}

pub(super) fn type_1<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    report_removal(report, by_lone_cell(deadly, position), || {
        let proof = deadly.proof().and_cover(Role::Base, [], escaping_cells(deadly));
        (proof, describe(deadly, Escape::LoneCell, position))
    })
}

/// Includes a rectangle's type 5, whose escapes lie on a diagonal.
pub(super) fn type_2<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    let targets = by_lone_digit(deadly, position);
    report_removal(report, targets, || {
        let proof = deadly.proof().and_cover(
            Role::Base,
            [],
            links(position, &deadly.escapes, &targets, None),
        );
        (proof, describe(deadly, Escape::LoneDigit, position))
    })
}

/// Reports a larger subset only if it removes something new.
pub(super) fn type_3<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    let (escaping, extra) = (deadly.escapes.cells(), deadly.escapes.digits());
    if escaping.len() < 2 || extra.len() < 2 {
        return Flow::Continue(());
    }
    let mut removed = CandidateSet::EMPTY;
    for size in extra.len()..if G::SIDE > 9 { 5 } else { 8 } {
        for house in position.houses_containing(escaping) {
            for (cells, digits) in naked_subsets(deadly, position, house, size) {
                let in_cells = position.all_candidates() & CandidateSet::product(cells, digits);
                let members = in_cells | deadly.escapes;
                let seeing = digits.iter().map(|digit| seeing_all(&members, digit, position));
                let targets =
                    seeing.collect::<CandidateSet<G>>() - CandidateSet::product(escaping, digits);
                if in_cells.digits() != digits || (targets - removed).is_empty() {
                    continue;
                }
                removed = removed | targets;
                report_removal(report, targets, || {
                    let truths = cells.iter().map(Constraint::Cell);
                    let links = links(position, &members, &targets, Some(house));
                    let proof = deadly.proof().and_cover(Role::Pivot, truths, links);
                    (proof, describe(deadly, Escape::Subset(cells), position))
                })?;
            }
        }
    }
    Flow::Continue(())
}

pub(super) fn type_4<G: Geometry>(
    deadly: &Deadly<G>,
    position: &Position<G>,
    describe: Describe<G>,
    report: Report<G>,
) -> Flow {
    let Some(((house, digit), targets)) = by_conjugate_pair(deadly, position) else {
        return Flow::Continue(());
    };
    report_removal(report, targets, || {
        let pair = Constraint::Digit(house, digit);
        let proof = deadly.proof().and_cover(Role::Base, [pair], escaping_cells(deadly));
        (proof, describe(deadly, Escape::ConjugatePair(house, digit), position))
    })
}

pub(super) fn escaping_cells<G: Geometry>(deadly: &Deadly<G>) -> impl Iterator<Item = Constraint> {
    deadly.escapes.cells().iter().map(Constraint::Cell)
}

/// The candidates for a digit that see all its members.
fn seeing_all<G: Geometry>(
    members: &CandidateSet<G>,
    digit: Digit,
    position: &Position<G>,
) -> CandidateSet<G> {
    CandidateSet::of_digit(digit, position.seeing_all(digit, members.cells_of(digit)))
}

/// Links that join each target to all the members with its digit, and none to spare. The members
/// of a subset, which lies in `home`, are joined to one another too.
fn links<G: Geometry>(
    position: &Position<G>,
    members: &CandidateSet<G>,
    targets: &CandidateSet<G>,
    home: Option<House>,
) -> Vec<Constraint> {
    let mut links = Vec::new();
    for digit in members.digits() {
        let (members, targets) = (members.cells_of(digit), targets.cells_of(digit));
        let others = if home.is_some() { targets | members } else { targets };
        let mut pairs: Vec<CellSet<G>> = (members.iter())
            .flat_map(|a| others.without(a).iter().map(move |b| CellSet::from_iter([a, b])))
            .collect();
        for pair in
            pairs.extract_if(.., |&mut pair| position.houses_containing(pair).next().is_none())
        {
            links.extend(Constraint::holding(position, digit, pair));
        }
        let mut houses: Vec<House> =
            position.houses().filter(|&house| Some(house) != home).collect();
        houses.extend(home);
        for house in houses.clone() {
            let rest = || houses.iter().filter(|&&other| other != house);
            if pairs.iter().all(|pair| rest().any(|&other| pair.is_subset(position.cells(other)))) {
                houses.retain(|&other| other != house);
            }
        }
        links.extend(houses.into_iter().map(|house| Constraint::Digit(house, digit)));
    }
    links
}

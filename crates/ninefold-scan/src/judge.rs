//! Chooses the best reading of what was seen, and decides which of its cells can be trusted.
//!
//! Having one solution proves little: with a given dropped, two puzzles in five still have one. So a cell is
//! trusted only if its alternatives are unlikely, or would leave no proper puzzle. Where the givens are not
//! proper, the likeliest repair that makes them so is offered as a guess.

use ninefold_base::{Cell, DigitSet};
use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_vision::{Role, Sighting};

use crate::doubt::{Doubt, Subject, cells_of, cells_where};
use crate::reading::Reading;
use crate::result::{Scan, ScanStatus};
use crate::unread;

/// A cell is doubtful if the alternatives that the rules allow have more than this chance between them.
const MOST_CHANCE_OF_ALLOWED_ALTERNATIVES: f32 = 0.025;
/// It is also doubtful if all its alternatives together have more than this chance.
const MOST_CHANCE_OF_ERROR: f32 = 0.45;
/// An entry that differs from the solution is either the player's mistake or misread, so it must be far clearer.
const MOST_CHANCE_OF_ERROR_IN_MISTAKE: f32 = 0.004;
/// Above all, it must look nothing like the solution's digit.
const MOST_CHANCE_OF_ANSWER_IN_MISTAKE: f32 = 0.0002;
/// Few puzzles have more givens. A larger group of digits may be the entries of a game that is far along.
const MOST_USUAL_GIVENS: usize = 45;

/// A reading whose givens have exactly one solution.
struct ProperReading<'a> {
    reading: Reading<'a>,
    solution: Grid,
}

/// The scan of what was seen. If that has no proper reading, the grid may have been found a row or a column
/// off, so its neighbours are tried too.
pub(crate) fn judge(sighting: &Sighting, rules: &Rules) -> Scan {
    if let Some(scan) = proper_scan(sighting, rules) {
        return scan;
    }
    for neighbor in sighting.neighbors() {
        if let Some(scan) = proper_scan(&neighbor, rules) {
            return scan;
        }
    }
    let reading = Reading::likeliest(sighting, rules, sighting.splits[0]);
    report(sighting, rules, &reading, vec![doubt_about_improper(&reading)])
}

/// The scan of the likeliest proper reading, if there is one.
fn proper_scan(sighting: &Sighting, rules: &Rules) -> Option<Scan> {
    let ProperReading { reading, solution } = proper_reading(sighting, rules)?;
    let mut doubts = Vec::new();
    doubts.extend(Doubt::about(
        Subject::Digits,
        "this picture is not clear enough to be sure",
        |index| is_unclear(&reading, index, solution.digits()[index]),
    ));
    doubts.extend(doubt_about_roles(sighting, &reading));
    doubts.extend(doubt_about_lost_answers(sighting, &reading, &solution));
    Some(report(sighting, rules, &reading, doubts))
}

/// Tries each way to tell givens from entries: first with the digits as they were seen, and then with repairs.
fn proper_reading<'a>(sighting: &'a Sighting, rules: &'a Rules) -> Option<ProperReading<'a>> {
    let as_seen = sighting.splits.iter().map(|&roles| Reading::likeliest(sighting, rules, roles));
    let repaired = as_seen.clone().filter_map(Reading::repaired);
    for reading in as_seen.chain(repaired) {
        if let Some(solution) = reading.unique_solution() {
            return Some(ProperReading { reading, solution });
        }
    }
    None
}

/// Whether a cell of a proper reading may be misread. `answer` is its digit in the solution.
fn is_unclear(reading: &Reading, index: usize, answer: u8) -> bool {
    let digit = reading.digits[index];
    let mut chance_of_allowed = 0.0;
    for alternative in reading.alternatives(index) {
        // A player could have entered anything, but has seldom entered anything but the answer.
        let is_allowed = if digit == 0 {
            alternative.digit == answer
        } else if reading.roles[index] == Role::Entry {
            alternative.digit == answer || alternative.digit == 0
        } else {
            reading.with_digit(index, alternative.digit).is_proper()
        };
        if is_allowed {
            chance_of_allowed += alternative.chance;
        }
    }
    if chance_of_allowed > MOST_CHANCE_OF_ALLOWED_ALTERNATIVES {
        return true;
    }
    let is_mistake = digit != 0 && digit != answer;
    if is_mistake {
        reading.chance_of_error(index) > MOST_CHANCE_OF_ERROR_IN_MISTAKE
            || reading.chance(index, answer) > MOST_CHANCE_OF_ANSWER_IN_MISTAKE
    } else {
        reading.chance_of_error(index) > MOST_CHANCE_OF_ERROR
    }
}

/// A doubt about the digits of a proper reading that could as well be entries as givens, or the reverse.
fn doubt_about_roles(sighting: &Sighting, reading: &Reading) -> Option<Doubt> {
    let swapped = reading_with_swapped_roles(sighting, reading);
    Doubt::about(Subject::Digits, "some digits in this picture may be givens or entries", |index| {
        if swapped.is_some_and(|swapped| swapped.is_given(index) != reading.is_given(index)) {
            return true;
        }
        // A digit without which there would be several solutions is a given, whatever it looks like.
        let has_unsure_role = reading.digits[index] != 0 && reading.roles[index] == Role::Unsure;
        has_unsure_role && reading.with_digit(index, 0).is_proper()
    })
}

/// For a reading with unusually many givens, a plausible one in which those are the entries.
///
/// Almost any large part of a solution is a proper puzzle, so being proper does not make it the givens.
fn reading_with_swapped_roles<'a>(
    sighting: &Sighting,
    reading: &Reading<'a>,
) -> Option<Reading<'a>> {
    let given_count = (0..81).filter(|&index| reading.is_given(index)).count();
    if given_count <= MOST_USUAL_GIVENS {
        return None;
    }
    let likeliest_roles = sighting.splits[0];
    for &roles in &sighting.splits {
        let shares_a_given = (0..81).any(|index| {
            reading.digits[index] != 0
                && reading.roles[index] == Role::Given
                && roles[index] == Role::Given
        });
        let other = reading.with_roles(roles);
        if !shares_a_given && (roles == likeliest_roles || other.is_proper()) {
            return Some(other);
        }
    }
    None
}

/// A doubt about the cells whose pencil marks lack the solution's digit. A faint mark is overlooked more often than
/// a player strikes out the wrong one. A wrong entry explains the lack, though, in the cells that see it.
fn doubt_about_lost_answers(
    sighting: &Sighting,
    reading: &Reading,
    solution: &Grid,
) -> Option<Doubt> {
    if !are_marks_in_puzzle(sighting, reading) {
        return None;
    }
    let possible = Marks::plain(&Grid::of(solution.rules(), &reading.digits));
    let cause = "some pencil marks in this picture may be misread";
    Doubt::about(Subject::PencilMarks, cause, |index| {
        let cell = Cell::from_index_in(9, index);
        let unmarked = possible[cell] - DigitSet::from_bits(sighting.marks[index].into());
        reading.digits[index] == 0
            && solution.digit(cell).is_some_and(|answer| unmarked.contains(answer))
    })
}

/// Pencil marks are part of the puzzle only if every blank has some. A few are just reminders.
fn are_marks_in_puzzle(sighting: &Sighting, reading: &Reading) -> bool {
    (0..81).all(|index| reading.digits[index] != 0 || sighting.marks[index] != 0)
}

/// Says what is wrong with givens that are not proper, and names the cells that are unclear or that clash.
fn doubt_about_improper(reading: &Reading) -> Doubt {
    // With no solution to go by, every alternative counts as allowed.
    let mut cells = cells_where(|index| {
        reading.roles[index] == Role::Unsure
            || reading.chance_of_error(index) > MOST_CHANCE_OF_ALLOWED_ALTERNATIVES
    });
    cells.extend(reading.givens().clashes().flat_map(|clash| clash.cells()));
    let cause = if reading.solutions().is_empty() {
        "the givens, as read from this picture, have no solution"
    } else {
        "the givens, as read from this picture, have several solutions, so a digit or a rule may be missing"
    };
    Doubt { subject: Subject::Digits, cause, cells }
}

/// Makes the scan of a reading, with the doubts about that and about anything that was not read.
fn report(
    sighting: &Sighting,
    rules: &Rules,
    reading: &Reading,
    reading_doubts: Vec<Doubt>,
) -> Scan {
    let are_marks_in_puzzle = are_marks_in_puzzle(sighting, reading);

    // The first doubt gives the message. What was not read goes first, since a missed rule would explain the rest.
    let mut doubts = unread::doubts(sighting, rules, are_marks_in_puzzle);
    doubts.extend(reading_doubts);
    let doubtful = cells_of(doubts.iter());
    let doubtful_marks =
        cells_of(doubts.iter().filter(|doubt| doubt.subject == Subject::PencilMarks));
    let refusal = doubts.first().map(|doubt| doubt.refusal(&doubtful));

    let grid = Grid::of(rules, &reading.digits);
    let marks = pencil_marks(sighting, &grid, are_marks_in_puzzle);
    let puzzle_marks = marks
        .as_ref()
        .filter(|_| are_marks_in_puzzle)
        .map(|marks| trusted_marks(marks, &grid, &doubtful_marks));
    Scan {
        unread: None,
        status: if refusal.is_some() { ScanStatus::Doubtful } else { ScanStatus::Sure },
        puzzle: Puzzle::from_parts(reading.givens(), grid, puzzle_marks),
        marks,
        refusal,
        doubtful,
        doubtful_marks,
        has_other_marks: doubts.iter().any(|doubt| doubt.subject == Subject::OtherMarks),
        corners: Some(
            sighting.corners().map(|corner| corner.map(|coordinate| coordinate.round() as i32)),
        ),
        straightened: sighting.straightened(Scan::STRAIGHTENED_SIDE),
    }
}

/// Gives the doubtful cells their plain candidates, so that no hint blames the player for a mark that was misread.
fn trusted_marks(marks: &Marks, grid: &Grid, doubtful: &[Cell]) -> Marks {
    let plain = Marks::plain(grid);
    Marks::from_fn(9, |cell| if doubtful.contains(&cell) { plain[cell] } else { marks[cell] })
}

/// The pencil marks that were seen in the grid's blanks, or `None` if there are none. A blank without any gets
/// its plain candidates.
fn pencil_marks(sighting: &Sighting, grid: &Grid, are_marks_in_puzzle: bool) -> Option<Marks> {
    let is_drawn_on = unread::cells_drawn_on(grid.rules());
    let mut marks = Marks::plain(grid);
    let mut has_any = false;
    for (index, cell) in grid.cells().enumerate() {
        // A few small digits within a rule's drawing more likely belong to it than to the player.
        let is_part_of_clue = is_drawn_on[index] && !are_marks_in_puzzle;
        let seen = sighting.marks[index];
        if seen != 0 && !is_part_of_clue && grid.get(cell).is_none() {
            marks[cell] = DigitSet::from_bits(seen.into());
            has_any = true;
        }
    }
    has_any.then_some(marks)
}

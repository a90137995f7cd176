//! Games on a 6x6 grid.

use ninefold_base::{Budget, Cell, CellSet, Digit, Wide};
use ninefold_core::{Grid, Marks, Presentation, Puzzle};

use super::check::Finding;
use super::clues::description;
use super::game::{Game, Standing};
use crate::explain::{Explainer, Hint};

const SOLUTION: &str = "123456456123231564564231312645645312";

/// A puzzle whose givens start with these cells.
fn puzzle(givens: &str, lines: &str) -> Puzzle {
    format!("{givens:.<36}\n{lines}").parse().unwrap()
}

fn solved_by(givens: &str, lines: &str) -> Puzzle {
    puzzle(givens, &format!("{lines}\nsolution: {SOLUTION}"))
}

fn doubtful(set: Puzzle, description: &str) -> Puzzle {
    let presentation = Presentation {
        unread: vec!["a blue line".to_owned()],
        description: Some(description.to_owned()),
        ..set.presentation().clone()
    };
    set.with_presentation(presentation)
}

fn grid(start: &str) -> Grid {
    let digits = format!("{start:.<36}").replace('.', "0");
    Grid::from_digits(&Vec::from_iter(digits.bytes().map(|byte| byte - b'0'))).unwrap()
}

fn game(set: &Puzzle, entries: &str) -> Game {
    Game::new(set, &grid(entries))
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row, column).unwrap()
}

fn names(cells: CellSet<Wide>) -> String {
    Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(" ")
}

fn candidates(game: &Game, row: usize, column: usize) -> String {
    game.candidates()[cell(row, column)].iter().map(|digit| digit.to_string()).collect()
}

/// The game's candidates without one.
fn erasing(game: &Game, row: usize, column: usize, digit: u8) -> Marks {
    let mut marks = game.candidates();
    marks[cell(row, column)].remove(Digit::new(digit).unwrap());
    marks
}

fn checked(game: &Game, marks: Option<&Marks>) -> (Finding, String) {
    let checked = game.check(marks, &Budget::default());
    (checked.finding, checked.mistakes.iter().map(ToString::to_string).collect())
}

fn finding(set: &Puzzle, entries: &str) -> Finding {
    checked(&game(set, entries), None).0
}

fn hint(game: &Game) -> Hint {
    game.hint(None, &Budget::default(), &|position| Explainer::new().hint(position))
}

#[test]
fn a_sure_puzzle_is_judged_by_its_rules() {
    let set = solved_by("", "thermo r1c1 r1c2");
    assert_eq!(names(game(&set, "21..2").clashes()), "r1c1 r1c2 r1c5");
    assert_eq!(game(&set, &SOLUTION[..35]).standing(), Standing::Open);
    let swapped = |a, b| SOLUTION.replace(a, "x").replace(b, a).replace('x', b);
    assert_eq!(game(&set, &swapped("5", "6")).standing(), Standing::Solved);
    assert_eq!(game(&set, &swapped("1", "2")).standing(), Standing::Wrong);
}

#[test]
fn a_kind_of_rule_that_the_stored_solution_breaks_is_distrusted_whole() {
    let set = doubtful(solved_by("", "cage 9 r1c1 r1c2\ncage 9 r2c1 r2c2\nv r1c2 r1c3"), "?");
    assert_eq!(names(game(&set, "......12").clashes()), "");
    assert_eq!(names(game(&set, ".12").clashes()), "r1c2 r1c3");
    assert_eq!(candidates(&game(&set, "1"), 1, 6), "23456");
    assert!(game(&set, "").clues().iter().all(|clue| clue.combinations.is_none()));
    assert_eq!(game(&set, SOLUTION).standing(), Standing::Solved);
    assert_eq!(checked(&game(&set, "13"), None).1, "The 3 in r1c2 is wrong: erase it.");
}

#[test]
fn one_row_that_repeats_is_not_told_from_the_others() {
    // Two digits of a column have changed places, within their box.
    let stored = format!("423456156123{}", &SOLUTION[12..]);
    let set =
        doubtful(puzzle("", "").with_stored_solution(&grid(&stored)), "Normal sudoku rules apply.");
    let played = game(&set, "............2");
    assert_eq!(candidates(&played, 3, 6), "123456");
    assert_eq!(candidates(&played, 6, 1), "13456");
    assert_eq!(game(&set, &stored).standing(), Standing::Solved);
    assert_eq!(game(&set, SOLUTION).standing(), Standing::Wrong);
    assert!(hint(&played).obstacle().unwrap().contains("usual rules"));
}

#[test]
fn with_no_solution_only_the_usual_rules_are_trusted_and_only_if_they_are_stated() {
    let set = puzzle("", "v r1c1 r1c2");
    let usual = doubtful(set.clone(), "Normal sudoku rules apply. Blue lines are odd.");
    assert_eq!(names(game(&usual, "12...2").clashes()), "r1c2 r1c6");
    assert_eq!(game(&usual, SOLUTION).standing(), Standing::Full);
    assert_eq!(finding(&usual, "12"), Finding::Unchecked);
    assert!(!hint(&game(&usual, SOLUTION)).is_solved());
    let unusual = doubtful(set, "Normal sudoku rules almost apply.");
    assert_eq!(names(game(&unusual, "12...2").clashes()), "");
    assert_eq!(candidates(&game(&unusual, "1"), 1, 2), "123456");
}

#[test]
fn a_solution_with_blanks_proves_nothing_of_them() {
    let stored = SOLUTION.replace('6', ".");
    let set = doubtful(puzzle("", "").with_stored_solution(&grid(&stored)), "?");
    assert_eq!(names(game(&set, "1....1").clashes()), "");
    assert_eq!(finding(&set, "12"), Finding::Right);
    assert_eq!(finding(&set, "12...6"), Finding::Unchecked);
    assert_eq!(finding(&set, "13...6"), Finding::Mistakes);
    assert_eq!(game(&set, &stored).standing(), Standing::Solved);
    assert_eq!(game(&set, SOLUTION).standing(), Standing::Full);
    let begun = doubtful(puzzle("", "").with_stored_solution(&grid("12")), "?");
    assert_eq!(game(&begun, "12").standing(), Standing::Open);
}

#[test]
fn only_what_is_in_view_rules_anything_out() {
    let set = solved_by("1.3", "cage 9 r1c4 r1c5\nv r2c5 r2c6\nfog: clear r1c1 r2c5 r2c6");
    let played = game(&set, "...31");
    assert_eq!(candidates(&game(&set, ""), 1, 3), "23456");
    assert_eq!(names(played.clashes()), "r1c1 r1c5");
    let clues = Vec::from_iter(played.clues().iter().map(|clue| description(clue.rule)));
    assert_eq!(clues, ["V"]);
    assert!(game(&solved_by("", "v r1c2 r1c3\nfog: clear r1c2"), "").clues().is_empty());
    assert_eq!(description(game(&set, "...4").clues()[0].rule), "Killer cage of 9");
}

#[test]
fn an_entry_on_a_hidden_given_is_like_any_other_until_the_given_shows() {
    let set = solved_by(&format!("1.{}", &SOLUTION[2..30]), "fog: clear");
    assert_eq!(game(&set, "1").fogged().len(), 35);
    let wrong = game(&set, "5");
    assert_eq!(wrong.fogged().len(), 36);
    assert_eq!(checked(&wrong, None).1, "The 5 in r1c1 is wrong: erase it.");
    assert_eq!(hint(&wrong).mistakes().len(), 1);
    assert_eq!(finding(&set, "52"), Finding::Right);
    assert_eq!(candidates(&game(&set, "52"), 1, 1), "1");
}

#[test]
fn the_fog_lifts_only_for_the_right_grid() {
    let set = solved_by(&SOLUTION[..34], "fog: clear");
    let last = |digits| game(&set, &format!("{digits:.>36}"));
    assert_eq!((last("12").standing(), last("12").fogged().len()), (Standing::Solved, 0));
    assert_eq!((last("21").standing(), last("21").fogged().len()), (Standing::Open, 36));
}

#[test]
fn a_candidate_is_missing_only_if_the_player_erased_it() {
    let set = puzzle(&format!("...{}", &SOLUTION[3..30]), "");
    let played = game(&set, "2");
    let wrong_entry = "The 2 in r1c1 is wrong: erase it.";
    assert_eq!(checked(&played, Some(&played.candidates())).1, wrong_entry);
    let missing = "The candidate 3 is missing from r1c3: put it back.";
    assert_eq!(
        checked(&played, Some(&erasing(&played, 1, 3, 3))).1,
        [wrong_entry, missing].concat()
    );
}

#[test]
fn with_several_solutions_a_digit_is_wrong_only_if_none_has_it() {
    let set = puzzle("", "thermo r1c1 r1c2");
    assert_eq!(finding(&set, "56"), Finding::SeveralSolutions);
    assert_eq!(checked(&game(&set, "6.1"), None).1, "The 6 in r1c1 is wrong: erase it.");
    assert_eq!(checked(&game(&set, "32"), None), (Finding::Mistakes, String::new()));
    assert_eq!(finding(&puzzle("6", "thermo r1c1 r1c2"), ""), Finding::NoSolution);
}

#[test]
fn the_first_marks_of_a_pencil_mark_puzzle_settle_it() {
    let empty = grid("");
    let mut marks = Marks::plain(&grid(SOLUTION));
    marks[cell(1, 1)].insert(Digit::new(2).unwrap());
    let set = Puzzle::from_parts(empty.clone(), empty, Some(marks));
    assert_eq!(candidates(&game(&set, ""), 1, 1), "12");
    assert_eq!(finding(&set, "1"), Finding::Right);
    let hint = hint(&game(&set, "2"));
    assert_eq!(hint.mistakes()[0].to_string(), "The 2 in r1c1 is wrong: erase it.");
    assert_eq!((hint.problem(), hint.steps().len()), (None, 1));
}

#[test]
fn a_hint_leaves_out_a_misread_rule() {
    let lines = "even r1c1\ndrawing: oval 0.5,0.5 size=0.8,0.8 fill=#cfcfcf\nunread: a circle";
    let text = format!("{:.<36}\n{lines}\nsolution: {SOLUTION}", ".23456");
    let reader = ninefold::Reader::new(text.as_bytes()).keep_doubtful(true);
    let set = reader.only().unwrap().into_puzzle();
    let placed = hint(&game(&set, "")).steps()[0].placement().unwrap();
    assert_eq!((placed.cell, placed.digit()), (cell(1, 1), 1));
}

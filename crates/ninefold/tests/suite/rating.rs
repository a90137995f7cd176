//! Ratings, levels and canonical forms.

use ninefold::{Grid, Level, Puzzle, RateError, Rater, Score, SolveError, Solver};

use crate::common::*;

fn score(text: &str) -> Score {
    text.parse().unwrap()
}

/// Transposed, with its bands and its digits rotated.
fn disguised(grid: &Grid) -> Grid {
    let source = |cell: usize| (cell % 9 * 9 + cell / 9 + 27) % 81;
    let relabel = |digit: u8| if digit == 0 { 0 } else { digit % 9 + 1 };
    let digits = Vec::from_iter((0..81).map(|cell| relabel(grid.digits()[source(cell)])));
    Grid::from_digits(&digits).unwrap()
}

/// Checks a table whose rows have a grid, a tab, and the grid's canonical form.
fn assert_canonical_forms(name: &str) {
    let table = testdata(name);
    assert!(!table.is_empty());
    for row in table.lines() {
        assert_eq!(puzzle(&row[..81]).givens().canonical().unwrap().to_string(), &row[82..]);
    }
}

#[test]
fn ratings_are_those_of_sudoku_explainer() {
    let table = testdata("rated.tsv");
    let rows = Vec::from_iter(table.lines().filter(|row| row.contains("\tse121\t")));
    assert!(!rows.is_empty());
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let rating = Rater::new().rate(&puzzle(fields[0])).unwrap();
        assert_eq!(rating.to_string(), fields[1..4].join("/"), "{row}");
        assert!(rating.hardest().is_some(), "{row}");
    }
}

#[test]
fn a_limit_changes_no_rating_below_it() {
    let puzzles = proper_puzzles();
    let ratings = Rater::new().rate_batch(&puzzles);
    for limit in ["1.2", "2.3", "4.5", "6.6", "7.2"].map(score) {
        for (limited, rating) in
            Rater::new().up_to(limit).rate_batch(&puzzles).into_iter().zip(&ratings)
        {
            assert_eq!(
                limited,
                if rating.unwrap().er() > limit { Err(RateError::Above(limit)) } else { *rating }
            );
        }
    }
}

#[test]
fn levels_end_where_the_docs_say() {
    use Level::*;
    let levels =
        ["1.5", "1.7", "2.5", "2.6", "4.4", "4.5", "7.4", "7.5"].map(|text| score(text).level());
    assert_eq!(levels, [Easy, Medium, Medium, Hard, Hard, Expert, Expert, Extreme]);
    assert!(["7.25", "-1", "21", "NaN", "hard"].iter().all(|text| text.parse::<Score>().is_err()));
}

#[test]
fn only_a_proper_puzzle_has_a_rating() {
    assert_eq!(
        Rater::new().rate(&puzzle(&".".repeat(81))),
        Err(RateError::Solve(SolveError::MultipleSolutions))
    );
    assert!(matches!(
        Rater::new().canonical(true).rate(&puzzle(&"1".repeat(81))),
        Err(RateError::Solve(SolveError::Clash(_)))
    ));
    assert_eq!(Rater::new().rate(&puzzle(SOLUTION)).unwrap().to_string(), "0.0/0.0/0.0");
}

#[test]
fn canonical_forms_are_those_of_brute_force() {
    assert_canonical_forms("minlex.tsv");
}

/// Full grids have a search of their own. The file holds what the search by rows gives for them.
#[test]
fn a_full_grid_has_the_form_that_the_search_by_rows_gives() {
    assert_canonical_forms("minlex-full.tsv");
}

#[test]
fn a_disguise_changes_neither_the_canonical_form_nor_its_rating_nor_the_effort() {
    let solution = Solver::new().solve(&puzzle(PUZZLE)).unwrap();
    let prefix = |length: usize| {
        Grid::from_digits(&[&solution.digits()[..length], &vec![0; 81 - length]].concat()).unwrap()
    };
    let mut rated = 0;
    for grid in
        (0..=81).map(prefix).chain(proper_puzzles().iter().map(|puzzle| puzzle.givens().clone()))
    {
        let form = grid.canonical().unwrap();
        assert_eq!([disguised(&grid).canonical(), form.canonical()], [Ok(form.clone()), Ok(form)]);
        let rate =
            |grid: Grid| Rater::new().canonical(true).up_to(score("7.4")).rate(&Puzzle::new(grid));
        let effort = |grid: &Grid| Rater::new().effort(&Puzzle::new(grid.clone()));
        assert_eq!(effort(&disguised(&grid)), effort(&grid));
        let disguised_rating = rate(disguised(&grid));
        assert_eq!(disguised_rating, rate(grid));
        rated += usize::from(disguised_rating.is_ok());
    }
    // Two equal errors would show nothing about ratings.
    assert!(rated > 10);
}

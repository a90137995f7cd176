use ninefold::{Grid, Level, Puzzle, RateError, Rater, Score, SolveError, Solver};

use crate::common::*;

fn score(text: &str) -> Score {
    text.parse().unwrap()
}

/// Transposed, with its bands and its digits rotated.
fn disguised(grid: &Grid) -> Grid {
    let digit = |cell: usize| grid.digits()[(cell % 9 * 9 + cell / 9 + 27) % 81];
    Grid::from_digits(&Vec::from_iter(
        (0..81).map(digit).map(|digit| if digit == 0 { 0 } else { digit % 9 + 1 }),
    ))
    .unwrap()
}

#[test]
fn ratings_are_those_of_sudoku_explainer() {
    for row in testdata("rated.tsv").lines().filter(|row| row.contains("\tse121\t")) {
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
    for row in testdata("minlex.tsv").lines() {
        assert_eq!(puzzle(&row[..81]).givens().canonical().unwrap().to_string(), &row[82..]);
    }
}

/// Full grids have a search of their own. The file holds what the search by rows gives for them.
#[test]
fn a_full_grid_has_the_form_that_the_search_by_rows_gives() {
    for row in testdata("minlex-full.tsv").lines() {
        assert_eq!(puzzle(&row[..81]).givens().canonical().unwrap().to_string(), &row[82..]);
    }
}

#[test]
fn a_disguise_changes_neither_the_canonical_form_nor_its_rating_nor_the_effort() {
    let solution = Solver::new().solve(&puzzle(PUZZLE)).unwrap();
    let prefix = |length: usize| {
        Grid::from_digits(&[&solution.digits()[..length], &vec![0; 81 - length]].concat()).unwrap()
    };
    for grid in
        (0..=81).map(prefix).chain(proper_puzzles().iter().map(|puzzle| puzzle.givens().clone()))
    {
        let form = grid.canonical().unwrap();
        assert_eq!([disguised(&grid).canonical(), form.canonical()], [Ok(form.clone()), Ok(form)]);
        let rate =
            |grid: Grid| Rater::new().canonical(true).up_to(score("7.4")).rate(&Puzzle::new(grid));
        let effort = |grid: &Grid| Rater::new().effort(&Puzzle::new(grid.clone()));
        assert_eq!(effort(&disguised(&grid)), effort(&grid));
        assert_eq!(rate(disguised(&grid)), rate(grid));
    }
}

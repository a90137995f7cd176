//! What the generator promises of its puzzles, and of its seeds.

use std::collections::HashSet;

use ninefold::{
    Engine, Explainer, GenerateError, Generator, Grid, Level, Puzzle, Rater, Rule, RuleKind, Score,
    Solver, Symmetry, Technique,
};

/// Counts up to two solutions, by another search than the generator's own.
fn solutions(givens: Grid) -> u64 {
    Solver::new().engine(Engine::Dlx).count(&Puzzle::new(givens), 2).unwrap()
}

/// The cell that a symmetry maps this one to, worked out apart from the library.
fn image(symmetry: Symmetry, cell: usize) -> usize {
    let row = cell / 9;
    let column = cell % 9;
    match symmetry.name() {
        "none" => cell,
        "rotational" => 80 - cell,
        "mirror" => 9 * row + 8 - column,
        "diagonal" => 9 * column + row,
        "quarter-turn" => 9 * column + 8 - row,
        other => panic!("no test for {other}"),
    }
}

fn score(text: &str) -> Score {
    text.parse().unwrap()
}

#[test]
fn puzzles_are_proper_symmetric_and_minimal_for_their_symmetry() {
    for symmetry in Symmetry::all() {
        for puzzle in Generator::new(1).symmetry(symmetry).generate_batch(0..25).unwrap() {
            let digits = puzzle.givens().digits();
            assert_eq!(solutions(puzzle.givens().clone()), 1);
            for mut cell in (0..81).filter(|&cell| digits[cell] != 0) {
                let mut fewer = digits.to_vec();
                for _ in 0..4 {
                    assert_ne!(digits[cell], 0, "{symmetry}: {}", puzzle.givens());
                    fewer[cell] = 0;
                    cell = image(symmetry, cell);
                }
                assert_eq!(solutions(Grid::from_digits(&fewer).unwrap()), 2);
            }
        }
    }
}

#[test]
fn levels_take_turns_and_ratings_stay_in_range() {
    let levels = Vec::from_iter(Level::all());
    let puzzles = Generator::new(2).levels(levels.clone()).generate_batch(0..15).unwrap();
    for (puzzle, &level) in puzzles.iter().zip(levels.iter().cycle()) {
        assert_eq!(Rater::new().rate(puzzle).unwrap().level(), level);
    }
    let range = score("3.0")..=score("4.2");
    for puzzle in Generator::new(2).rating(range.clone()).generate_batch(0..10).unwrap() {
        assert!(range.contains(&Rater::new().rate(&puzzle).unwrap().er()));
    }
}

#[test]
fn clue_counts_are_met_and_the_puzzles_stay_proper() {
    for symmetry in Symmetry::all() {
        for clues in [28, 37, 80] {
            let generator = Generator::new(3).symmetry(symmetry).clues(clues..=clues);
            for puzzle in generator.generate_batch(0..3).unwrap() {
                assert_eq!(puzzle.givens().filled().count(), clues);
                assert_eq!(solutions(puzzle.givens().clone()), 1);
            }
        }
    }
}

#[test]
fn a_needed_technique_is_needed_and_enough_and_a_drill_starts_at_it() {
    for id in ["hidden-single", "pointing", "x-wing", "xy-wing", "skyscraper"] {
        let needed: Technique = id.parse().unwrap();
        let solves = |puzzle: &Puzzle, allowed: &dyn Fn(&Technique) -> bool| {
            let explainer = Explainer::new().using(Technique::all().filter(allowed).collect());
            explainer.deduce(puzzle).unwrap().is_solved()
        };
        let generator = Generator::new(4).needs(needed);
        let puzzle = generator.generate(0).unwrap();
        assert!(!solves(&puzzle, &|other| *other < needed), "{id}");
        assert!(solves(&puzzle, &|other| *other <= needed), "{id}");
        let drill = generator.drill(true).generate(0).unwrap();
        assert_eq!(drill.givens(), puzzle.givens());
        assert_eq!(Explainer::new().hint(&drill).steps()[0].technique(), needed);
    }
}

#[test]
fn a_puzzle_depends_only_on_the_seed_its_number_and_the_options() {
    let generator = Generator::new(5).level(Level::Hard);
    let all = generator.generate_batch(0..40).unwrap();
    assert_eq!(generator.clone().threads(3).generate_batch(0..40).unwrap(), all);
    assert_eq!(generator.generate_batch(25..40).unwrap(), all[25..]);
    assert_eq!(generator.generate(7).unwrap(), all[7]);
    let others = Generator::new(6).level(Level::Hard).generate_batch(0..40).unwrap();
    let forms = all.iter().chain(&others).map(|puzzle| puzzle.givens().canonical().unwrap());
    assert_eq!(HashSet::<Grid>::from_iter(forms).len(), 80);
}

#[test]
fn an_impossible_request_is_refused_and_a_rare_one_runs_out_of_budget() {
    let any = || Generator::new(1);
    let refusals = [
        (any().clues(16..=16), "from 17 to 80"),
        (any().clues(30..=30).symmetry(Symmetry::QuarterTurn), "multiple of 4"),
        (any().level(Level::Easy).rating(score("3")..=score("4")), "no such rating"),
        (any().rating(score("4")..=score("3")), "lower rating first"),
        (any().level(Level::Easy).needs("x-wing".parse().unwrap()), "at least 3.2"),
        (any().clues(80..=80).level(Level::Hard), "at most 1.2"),
        (any().clues(76..=78).needs("x-wing".parse().unwrap()), "at most 1.2"),
        (any().drill(true), "name the technique"),
    ];
    for (generator, reason) in refusals {
        let error = generator.generate(0).unwrap_err();
        assert!(
            matches!(error, GenerateError::Impossible { .. }) && error.to_string().contains(reason),
            "{error}"
        );
    }
    assert!(any().clues(76..=80).level(Level::Easy).generate(0).is_ok());
    let rare = any().clues(17..=17).budget(500).generate(0);
    assert!(matches!(rare, Err(GenerateError::Undecided { .. })));
}

#[test]
fn rules_key_the_seed_however_they_are_written() {
    let make = |rules: &[&str]| {
        let generator =
            Generator::new(1).size(6).rules(rules.iter().map(|rule| rule.parse().unwrap()));
        generator.generate(0).unwrap()
    };
    assert_eq!(make(&["thermo", "diagonal"]), make(&["diagonal-up", "thermo", "diagonal-down"]));
    assert_eq!(make(&["boxes 2 3"]), make(&[]));
    let answer = |rules| Solver::new().solve(&make(rules)).unwrap().digits().to_vec();
    assert_ne!(answer(&["thermo"]), answer(&["arrow"]));
    assert_ne!(answer(&["thermo"]), answer(&[]));
}

#[test]
fn every_kind_of_clue_whose_descriptor_says_it_is_drawn_gets_drawn() {
    let kinds = RuleKind::drawn_clues();
    assert!(!kinds.is_empty());
    for kind in kinds {
        let generator = Generator::new(1).size(6).rules([Rule::new(kind)]).budget(1000);
        let puzzle = generator.generate(0).unwrap_or_else(|error| panic!("{kind}: {error}"));
        assert!(puzzle.rules().iter().any(|rule| rule.kind() == kind), "{kind}");
        assert!(Solver::new().solve(&puzzle).is_ok(), "{kind}");
    }
}

#[test]
fn a_large_pattern_is_no_samurai() {
    for (size, blank) in [(12, '.'), (16, '.'), (16, '0')] {
        let is_given = |cell: usize| cell % 7 != 3;
        let text = String::from_iter(
            (0..size * size).map(|cell| if is_given(cell) { 'x' } else { blank }),
        );
        let puzzle = Generator::new(1).pattern(text.parse().unwrap()).generate(0).unwrap();
        let filled = Vec::from_iter(puzzle.givens().digits().iter().map(|&digit| digit != 0));
        assert_eq!(filled, Vec::from_iter((0..size * size).map(is_given)));
    }
}

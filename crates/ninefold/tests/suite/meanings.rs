//! What a player may say of the things that were not read of a link, and what becomes of the puzzle.

use ninefold::{Budget, Cell, Format, Puzzle, Reader, Solver};
use ninefold_base::CellSet;
use ninefold_interpret::{Answer, Doubts, Item, Refusal};
use serde_json::{Value, json};

use crate::interpreting::{circle, line, read, sheet};

const ORANGE: &str = "#f7a040";
const FROGS: &str = "Frogs hop along the drawings.";
const EMPTY: &str = "....................................";

/// These givens have two solutions, which differ in r1c1, r1c2, r3c1 and r3c2.
const GIVENS: &str = "..343412..434321";
const SOLUTION: &str = "1234341221434321";

/// The puzzle as the page keeps it.
fn kept(puzzle: &Puzzle) -> Puzzle {
    let record = puzzle.to_text(Format::Json);
    Reader::new(record.as_bytes()).keep_doubtful(true).only().unwrap().into_puzzle()
}

fn opened(givens: &str, prose: &str, fields: Value) -> Puzzle {
    kept(&read(&sheet(givens, prose, fields)))
}

fn items(puzzle: &Puzzle) -> Vec<Item> {
    Doubts::of(puzzle, CellSet::EMPTY).items(&Budget::new()).unwrap()
}

fn ids(item: &Item) -> Vec<&str> {
    item.meanings.iter().map(|meaning| meaning.id.as_str()).collect()
}

fn names(cells: &[Cell]) -> String {
    Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ")
}

fn rules(puzzle: &Puzzle) -> String {
    Vec::from_iter(puzzle.rules().iter().map(ToString::to_string)).join("; ")
}

/// Answers the first item whose phrase has these words.
fn mean(puzzle: &Puzzle, words: &str, meaning: &str, values: &[i32]) -> Result<Puzzle, Refusal> {
    let item = items(puzzle).iter().position(|item| item.phrase.contains(words)).unwrap();
    let answer = Answer { item, meaning, values };
    Ok(kept(&Doubts::of(puzzle, CellSet::EMPTY).answer(&answer, &Budget::new())?.puzzle))
}

fn cage(cells: Value, label: &str) -> Value {
    json!({"cells": cells, "value": label})
}

#[test]
fn like_drawings_are_one_item_without_those_that_were_read() {
    let lines = [
        line("11 12 13", ORANGE),
        line("31 32", ORANGE),
        line("32 33", ORANGE),
        line("51 52", ORANGE),
    ];
    let fields = json!({"lines": lines, "underlays": [circle("11", 0.8, ORANGE, "")]});
    let prose = format!("Digits increase along thermometers from the bulb. {FROGS}");
    let puzzle = opened(EMPTY, &prose, fields);
    let [sentence, lines] = &items(&puzzle)[..] else { panic!("{:?}", puzzle.unread()) };
    assert_eq!(sentence.phrase, format!("the sentence “{FROGS}”"));
    assert_eq!(lines.phrase, "the 2 orange lines");
    assert_eq!(names(&lines.cells), "r3c1 r3c2 r3c3 r5c1 r5c2");
    assert!(ids(lines).ends_with(&["decoration", "covered"]) && !ids(lines).contains(&"arrow"));

    let meant = mean(&puzzle, "lines", "whispers", &[2]).unwrap();
    assert_eq!(
        rules(&meant),
        "thermo r1c1 r1c2 r1c3; whispers 2 r3c1 r3c2 r3c3; whispers 2 r5c1 r5c2"
    );
    let unconfirmed = "a meaning that a player gave, and that nothing in the link confirms";
    assert_eq!(meant.unread(), [&puzzle.unread()[0], unconfirmed]);
    assert_eq!(meant.presentation().drawings, puzzle.presentation().drawings);
}

#[test]
fn a_meaning_fits_its_figure_and_takes_the_number_of_its_label() {
    let cages = [cage(json!([[0, 0], [0, 1]]), "6"), cage(json!([[2, 0], [2, 1]]), "10")];
    let fields = json!({
        "cages": cages,
        "lines": [line("51 52 53", "#cfcfcf")],
        "underlays": [circle("51", 0.8, "#cfcfcf", "")],
        "overlays": [circle("15 16", 0.3, "#3080f0", "")],
    });
    let puzzle = opened(EMPTY, FROGS, fields);
    for (words, meaning, values, expected) in [
        ("2 cages", "cage", &[][..], "cage 6 r1c1 r1c2; cage 10 r3c1 r3c2"),
        ("2 cages", "product", &[], "product 6 r1c1 r1c2; product 10 r3c1 r3c2"),
        ("grey line", "thermo", &[], "thermo r5c1 r5c2 r5c3"),
        ("grey circle", "odd", &[], "odd r5c1"),
        ("blue dot", "sum", &[7], "sum 7 r1c5 r1c6"),
    ] {
        assert_eq!(rules(&mean(&puzzle, words, meaning, values).unwrap()), expected);
    }
    let with_thermo = mean(&puzzle, "grey line", "thermo", &[]).unwrap();
    assert!(items(&with_thermo).iter().all(|item| !item.phrase.contains("grey")));
    assert_eq!(mean(&puzzle, "2 cages", "renban", &[]), Err(Refusal::NotOffered));
    assert_eq!(mean(&puzzle, "2 cages", "cage", &[5]), Err(Refusal::TakesNoNumbers));
    assert_eq!(mean(&puzzle, "blue dot", "sum", &[]), Err(Refusal::NeedsNumbers("sum")));
    assert_eq!(mean(&puzzle, "blue dot", "sum", &[13]), Err(Refusal::CannotHold));
}

#[test]
fn the_stored_solution_judges_a_meaning_but_has_no_say_in_what_is_offered() {
    let lines = json!([line("11 12", ORANGE)]);
    let puzzle = opened(GIVENS, FROGS, json!({"lines": lines, "metadata": {"solution": SOLUTION}}));
    let without_solution = opened(GIVENS, FROGS, json!({"lines": lines}));
    assert_eq!(ids(&items(&puzzle)[1]), ids(&items(&without_solution)[1]));

    let sure = mean(&puzzle, "line", "thermo", &[]).unwrap();
    assert_eq!(Solver::new().solve(&sure).unwrap().to_string(), SOLUTION);
    assert_eq!(mean(&puzzle, "line", "thermo-reversed", &[]), Err(Refusal::BrokenBySolution));
    assert_eq!(mean(&without_solution, "line", "even", &[]), Err(Refusal::BrokenByGivens));

    let dismissed = mean(&puzzle, "line", "decoration", &[]).unwrap();
    let dismissed = mean(&dismissed, "sentence", "covered", &[]).unwrap();
    assert!(dismissed.unread()[0].starts_with("some rule may be missing"));

    let mut with_code = puzzle.presentation().clone();
    with_code.unread.push("a rule in JavaScript named \"Frogs\"".to_owned());
    let with_code = mean(&puzzle.with_presentation(with_code), "line", "thermo", &[]).unwrap();
    let with_code = mean(&with_code, "sentence", "covered", &[]).unwrap();
    assert!(with_code.is_doubtful() && items(&with_code)[0].meanings.is_empty());
}

#[test]
fn with_no_stored_solution_a_word_counts_only_if_the_link_speaks_for_it_and_it_has_no_rival() {
    let finished = |prose: &str, fields: Value, words: &str, meaning: &str| {
        let meant = mean(&opened(GIVENS, prose, fields), words, meaning, &[]).unwrap();
        assert!(meant.is_doubtful());
        mean(&meant, "sentence", "covered", &[]).unwrap()
    };
    let cages = json!({"cages": [cage(json!([[0, 0], [1, 1]]), "5")]});
    let sure = finished("Frogs in a cage sum to its clue.", cages.clone(), "the cage", "cage");
    assert_eq!(Solver::new().solve(&sure).unwrap().to_string(), SOLUTION);
    assert!(finished(FROGS, cages, "the cage", "cage").is_doubtful());

    // Each direction gives one solution.
    for meaning in ["thermo", "thermo-reversed"] {
        let lines = json!({"lines": [line("11 12", ORANGE)]});
        assert!(
            finished("Frogs increase along a thermometer.", lines, "line", meaning).is_doubtful()
        );
    }
}

#[test]
fn nothing_under_the_fog_shows_in_an_item() {
    let fogged = CellSet::from_iter(Cell::all_in(6).filter(|cell| cell.column() > 2));
    let seen = |fields: Value| {
        let puzzle = opened(EMPTY, FROGS, fields);
        Doubts::of(&puzzle, fogged).items(&Budget::new()).unwrap()
    };
    let hidden_cage = [cage(json!([[5, 4], [5, 5]]), "7")];
    let short = seen(json!({"lines": [line("11 12 13", ORANGE)], "cages": hidden_cage}));
    let long = seen(json!({
        "lines": [line("11 12 13 14 15 16 26 25", ORANGE), line("44 45", ORANGE)],
        "underlays": [circle("25", 0.8, ORANGE, "")],
    }));
    assert_eq!(format!("{short:?}"), format!("{long:?}"));
    assert_eq!(short[1].phrase, "the orange line in view");
    assert_eq!(names(&short[1].cells), "r1c1 r1c2");
    assert_eq!(short[2].phrase, "something that is still under the fog");
}

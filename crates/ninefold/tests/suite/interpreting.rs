//! Links whose rules are drawn, and written in prose.

use ninefold::{Puzzle, ReadErrorKind, Reader, Rule, Rules, Solver};
use serde_json::{Value, json};

const GREY: &str = "#cfcfcf";
const GREEN: &str = "#a3e048";
const PURPLE: &str = "#d23be7";
const BLUE: &str = "#34bbe6";

const THERMOS: &str = "Digits increase along thermometers from the bulb.";
const ARROWS: &str = "Digits along an arrow sum to the number in its circle or pill.";
const RENBANS: &str = "A purple line holds consecutive digits in any order.";

/// With one thermometer from r1c1 to r1c2, a 4x4 with these givens has one solution. Without, it has two.
const GIVENS: &str = "..343412..434321";
const SOLUTION: &str = "1234341221434321";
const OTHER_SOLUTION: &str = "2134341212434321";

/// SudokuPad's JSON for a grid with the usual boxes. The lists of `fields` are added to it.
pub fn sheet(givens: &str, prose: &str, fields: Value) -> Value {
    let size = givens.len().isqrt();
    let width = size / size.isqrt();
    let cell = |given: char| given.to_digit(10).map_or(json!({}), |digit| json!({"value": digit}));
    let cells = Vec::from_iter(givens.chars().map(cell));
    let mut regions = vec![Vec::new(); size];
    for index in 0..size * size {
        let band = index / size / (size / width);
        regions[band * (size / width) + index % size / width].push([index / size, index % size]);
    }
    let mut sheet = fields;
    sheet["cells"] = cells.chunks(size).collect();
    sheet["regions"] = json!(regions);
    sheet["metadata"]["rules"] = json!(prose);
    sheet
}

fn link(sheet: &Value) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(sheet.to_string().as_str()))
}

pub fn read(sheet: &Value) -> Puzzle {
    Reader::new(link(sheet).as_bytes()).keep_doubtful(true).only().unwrap().into_puzzle()
}

/// The middle of the cells with these rows and columns, such as `12` for r1c2. A 0 lies outside the grid.
fn at(cells: &str) -> [f32; 2] {
    let names = Vec::from_iter(cells.split(' ').map(str::as_bytes));
    let mean = |figure: usize| {
        names.iter().map(|name| f32::from(name[figure] - b'0') - 0.5).sum::<f32>()
            / names.len() as f32
    };
    [mean(0), mean(1)]
}

pub fn line(cells: &str, color: &str) -> Value {
    json!({"wayPoints": Vec::from_iter(cells.split(' ').map(at)), "color": color, "thickness": 8})
}

pub fn circle(cells: &str, diameter: f32, fill: &str, text: &str) -> Value {
    json!({
        "center": at(cells), "width": diameter, "height": diameter, "rounded": true,
        "backgroundColor": fill, "borderColor": "#000000", "text": text,
    })
}

fn text(cells: &str, text: &str) -> Value {
    json!({"center": at(cells), "width": 0.25, "height": 0.25, "text": text})
}

fn shade(cell: &str, fill: &str) -> Value {
    json!({"center": at(cell), "width": 1, "height": 1, "backgroundColor": fill})
}

fn thermo() -> Value {
    json!({"lines": [line("11 12", GREY)], "underlays": [circle("11", 0.8, GREY, "")]})
}

/// Checks that an empty 6x6 with this prose and these drawings is read as these rules, with nothing left over.
#[track_caller]
fn assert_read(prose: &str, fields: Value, rules: &str) {
    let puzzle = read(&sheet(&".".repeat(36), prose, fields));
    let expected = rules.split(';').map(|rule| rule.parse::<Rule>().unwrap());
    assert_eq!(puzzle.rules(), &Rules::new(6).unwrap().with(expected).unwrap());
    let [objection] = puzzle.unread() else { panic!("{:?}", puzzle.unread()) };
    assert!(objection.contains("more than one grid"), "{objection}");
}

#[test]
fn each_sentence_states_just_its_rules_or_is_unread() {
    let table = include_str!("../../../../testdata/wordings.tsv");
    let mut faults = Vec::new();
    for (expected, sentence) in table.lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
        let statement = ninefold_core::rules::statement(sentence, &Rules::default());
        let claims = statement.claims.iter().filter(|claim| !Rules::default().holds(claim));
        let mut kinds = Vec::from_iter(claims.map(|claim| claim.kind));
        kinds.sort_unstable();
        kinds.dedup();
        let found = match (statement.unread.is_empty(), kinds.is_empty()) {
            (false, _) => "?".to_owned(),
            (true, true) => "-".to_owned(),
            (true, false) => kinds.join(" "),
        };
        if found != expected {
            faults.push(format!("{found}, not {expected}: {sentence}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_thermometer_may_come_in_pieces_run_backwards_and_branch() {
    let lines = [line("13 11", GREY), line("13 23", GREY), line("41 42 43 42 52", GREY)];
    let bulbs = [circle("11", 0.8, GREY, ""), circle("41", 0.8, GREY, "")];
    let rules = "thermo r1c1 r1c2 r1c3 r2c3; thermo r4c1 r4c2 r4c3; thermo r4c1 r4c2 r5c2";
    assert_read(THERMOS, json!({"lines": lines, "underlays": bulbs}), rules);
}

#[test]
fn an_arrow_starts_at_a_rim_at_a_pill_or_on_another_arrow() {
    let from_rim = json!({"wayPoints": [[0.5, 0.9], [0.5, 3.7]], "color": GREY, "thickness": 2});
    let arrows = [from_rim, line("12 22", GREY), line("52 55 64", GREY)];
    let mut pill = circle("51 52", 0.8, "#ffffff", "");
    pill["width"] = json!(1.8);
    let fields = json!({"arrows": arrows, "overlays": [circle("11", 0.8, "#ffffff", ""), pill]});
    let rules = "arrow r1c1-r1c4; arrow r1c1 r1c2 r2c2; arrow r5c1 r5c2 / r5c3-r5c5 r6c4";
    assert_read(ARROWS, fields, rules);
}

#[test]
fn each_line_gets_the_rule_of_its_colour() {
    let lines = json!({"lines": [line("11 13", GREEN), line("31 53", PURPLE)]});
    let prose = "Pink lines are palindromes. Neighbours on a lime line differ by at least 2.";
    assert_read(prose, lines.clone(), "whispers 2 r1c1-r1c3; palindrome r3c1-r5c3");
    let prose = "Green lines are renbans, and purple lines are German whispers.";
    assert_read(prose, lines.clone(), "renban r1c1-r1c3; whispers r3c1-r5c3");
    // With no colour named, custom decides.
    let prose = "Renban lines hold consecutive digits. Digits on a whisper differ by at least 3.";
    assert_read(prose, lines, "whispers 3 r1c1-r1c3; renban r3c1-r5c3");
}

#[test]
fn a_line_may_branch_be_closed_or_carry_two_rules() {
    let branching = json!({"lines": [line("11 13", PURPLE), line("12 22", PURPLE)]});
    assert_read(RENBANS, branching, "renban r1c1 r1c2 r1c3 r2c2");
    let ring = json!({"lines": [line("13 15 25 23 13", BLUE)]});
    let prose = "Box borders divide the blue line into segments with the same sum.";
    assert_read(prose, ring, "region-sum r1c4 r1c5 r2c5 r2c4 r2c3 r1c3");
    let prose = "Digits on a green line differ by at least 2. Digits do not repeat on these lines.";
    let rules = "whispers 2 r1c3 r2c4 r3c5; cage r1c3 r2c4 r3c5";
    assert_read(prose, json!({"lines": [line("13 35", GREEN)]}), rules);
}

#[test]
fn marks_on_edges_and_corners_are_read_with_their_labels() {
    let mut turned_sign = text("51 61", ">");
    turned_sign["angle"] = json!(270);
    let marks = [
        circle("11 12", 0.3, "#ffffff", ""),
        circle("15 16", 0.3, "#000000", "3"),
        text("31 32", "V"),
        turned_sign,
        circle("33 44", 0.7, "#ffffff", "1\u{2009}2"),
    ];
    let prose = "A white dot joins consecutive digits, and a black dot joins digits in the given ratio. \
        A V joins digits that sum to 5. Inequality signs point to the smaller digit. \
        Digits in a circle appear in the four cells around it. Not all dots are given.";
    let rules = "white-dot r1c1 r1c2; black-dot 3 r1c5 r1c6; v r3c1 r3c2; greater-than r6c1 r5c1; quadruple 1 2 r3c3";
    assert_read(prose, json!({"overlays": marks}), rules);
}

#[test]
fn a_number_outside_belongs_to_its_arrow_or_else_to_its_row() {
    let pointer =
        json!({"wayPoints": [[-0.4, 2.6], [-0.1, 2.9]], "color": "#000000", "thickness": 2});
    let fields = json!({"arrows": [pointer], "overlays": [text("03", "9"), text("47", "5")]});
    let prose = "A clue with an arrow outside the grid is the sum of its diagonal. \
        Other clues outside the grid are the sum of the digits between the 1 and the 6.";
    assert_read(prose, fields, "little-killer 9 r1c4 r2c5; sandwich 5 r4c6 r4c5");
}

#[test]
fn the_prose_says_whether_a_cage_may_repeat_a_digit() {
    let cage =
        |label: &str| json!({"cages": [{"cells": [[0, 2], [1, 2], [1, 3]], "value": label}]});
    let sums = "Digits in a cage sum to its total.";
    assert_read(sums, cage("7"), "cage 7 r1c3 r2c3 r2c4");
    assert_read(&format!("{sums} Digits may repeat."), cage("7"), "sum 7 r1c3 r2c3 r2c4");
    assert_read(sums, cage("<8"), "cage r1c3 r2c3 r2c4; sum-among 6 7 3 4 5 r1c3 r2c3 r2c4");
}

#[test]
fn shaded_areas_are_regions_or_clones() {
    let shades = ["11", "12", "44", "45"].map(|cell| shade(cell, GREY));
    let fields = json!({"underlays": shades});
    assert_read("The shaded areas are clones.", fields.clone(), "clone r1c1 r1c2 / r4c4 r4c5");
    assert_read("Grey cells are odd.", fields, "odd r1c1 r1c2 r4c4 r4c5");
}

#[test]
fn a_reading_with_everything_accounted_for_and_one_solution_is_sure() {
    let text = link(&sheet(GIVENS, THERMOS, thermo()));
    let puzzle = Reader::new(text.as_bytes()).only().unwrap().into_puzzle();
    assert!(Solver::new().solve(&puzzle).unwrap().to_string().starts_with("12"));
    let error = text.parse::<Puzzle>().unwrap_err();
    assert!(error.reason().contains("Reader"), "{error}");
    // Custom stands in for prose.
    assert!(!read(&sheet(GIVENS, "", thermo())).is_doubtful());
}

#[test]
fn whatever_is_left_over_is_quoted_and_refuses_a_verdict() {
    let mut with_line = thermo();
    with_line["lines"].as_array_mut().unwrap().push(line("41 43", GREEN));
    let with_sentence = format!("{THERMOS} No corner is prime.");
    for (sheet, left_over) in [
        (sheet(GIVENS, THERMOS, with_line), "the green line at r4c1"),
        (sheet(GIVENS, &with_sentence, thermo()), "the sentence \"No corner is prime.\""),
    ] {
        let error = Reader::new(link(&sheet).as_bytes()).only().unwrap_err();
        assert_eq!(
            (error.kind(), error.unread()),
            (ReadErrorKind::Doubtful, &[left_over.to_owned()][..])
        );
        let as_read = Reader::new(link(&sheet).as_bytes()).as_read(true).only().unwrap();
        assert_eq!(as_read.puzzle().rules().iter().count(), 1);
    }
}

#[test]
fn a_stored_solution_bears_a_reading_out_or_speaks_against_it() {
    let with_solution = |prose: &str, solution: &str| {
        let mut sheet = sheet(GIVENS, prose, thermo());
        sheet["metadata"]["solution"] = json!(solution);
        read(&sheet)
    };
    let partly_read = format!("{THERMOS} No corner is a wormhole.");
    assert!(!with_solution(&partly_read, SOLUTION).is_doubtful());
    assert!(with_solution(&partly_read, OTHER_SOLUTION).is_doubtful());
    assert!(with_solution(THERMOS, OTHER_SOLUTION).unread()[0].contains("stored solution"));
}

#[test]
fn the_prose_has_a_say_in_rules_that_are_stated_as_data() {
    let read = |prose: &str| {
        let grid = vec![vec![json!({}); 6]; 6];
        let palindromes = json!([{"lines": [["R1C3", "R2C4", "R3C5"]]}]);
        let text = json!({"size": 6, "grid": grid, "palindrome": palindromes, "ruleset": prose})
            .to_string();
        let puzzle = Reader::new(text.as_bytes()).keep_doubtful(true).only().unwrap().into_puzzle();
        (format!("{:?}", puzzle.rules()), puzzle.is_doubtful(), text.parse::<Puzzle>().is_ok())
    };
    let restated = read("Normal sudoku rules apply. Grey lines read the same in both directions.");
    assert_eq!(restated, ("6x6; palindrome r1c3 r2c4 r3c5".to_owned(), false, true));
    let redefined = read("Grey lines hold consecutive digits in any order.");
    assert_eq!(redefined, ("6x6; renban r1c3 r2c4 r3c5".to_owned(), true, false));
}

#[test]
fn a_stated_line_stays_with_the_sentence_that_names_its_rule() {
    let file = json!({
        "size": 6,
        "grid": vec![vec![json!({}); 6]; 6],
        "palindrome": [{"lines": [["R1C3", "R2C4", "R3C5"]]}],
        "renban": [{"lines": [["R6C1", "R6C2"]]}],
        "ruleset": "Grey lines are palindromes. A purple renban holds consecutive digits.",
    });
    let text = file.to_string();
    let record = Reader::new(text.as_bytes()).keep_doubtful(true).only().unwrap();
    let rules = format!("{:?}", record.puzzle().rules());
    assert_eq!(rules, "6x6; renban r6c1 r6c2; palindrome r1c3 r2c4 r3c5");
}

#[test]
fn thousands_of_drawings_are_left_unread() {
    let lines = vec![line("11 44 14 41", GREY); 2000];
    let puzzle = read(&sheet(GIVENS, THERMOS, json!({"lines": lines})));
    assert!(puzzle.unread()[0].contains("too many"), "{:?}", puzzle.unread());
}

#[test]
fn a_sentence_takes_no_figure_that_it_is_not_about() {
    let kinds = |prose: &str| {
        let statement = ninefold_core::rules::statement(prose, &Rules::default());
        (Vec::from_iter(statement.claims.iter().map(|claim| claim.kind)), statement.unread.len())
    };
    for usual in
        ["Place a digit from 1 to 9 in each cell.", "Fill every cell with a digit from 1-9."]
    {
        assert_eq!(kinds(&format!("{RENBANS} {usual}")), (vec!["renban"], 0), "{usual}");
    }
    let little_killer = "A clue outside the grid is the sum of the indicated diagonal.";
    let (claimed, unread) =
        kinds(&format!("{little_killer} Digits cannot repeat along these diagonals."));
    assert!(claimed.contains(&"little-killer") && !claimed.contains(&"diagonal"), "{claimed:?}");
    assert_eq!(unread, 1);
    let (claimed, _) =
        kinds(&format!("{little_killer} Digits cannot repeat on the main diagonals."));
    assert!(claimed.contains(&"diagonal"));
}

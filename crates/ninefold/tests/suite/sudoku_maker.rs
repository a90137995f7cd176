//! The links and the JSON of Sudoku Maker.

use ninefold::{Format, Puzzle, ReadError, ReadErrorKind, Reader};
use ninefold_sheet::{Color, Drawing};
use serde_json::{Value, json};

use crate::common::puzzle;

const SOLVED: &str = "123456456123231564564231312645645312";

/// A 6x6 with the usual boxes, and these further constraints.
fn file(constraints: &[Value]) -> Value {
    let boxes = Vec::from_iter((0..36).map(|cell| cell / 12 * 2 + cell % 6 / 3));
    let all = [&[json!({"type": 0}), json!({"type": 1, "regions": boxes})], constraints].concat();
    json!({"formatVersion": "1.5.0", "puzzle": {"size": 6, "cells": [], "constraints": all}})
}

fn payload(file: &Value) -> String {
    lz_str::compress_to_encoded_uri_component(&file.to_string())
}

fn link(file: &Value) -> String {
    format!("https://sudokumaker.app/?puzzle={}", payload(file))
}

/// The rules that are stated as data, whatever else there is.
fn read(text: &str) -> Result<Puzzle, ReadError> {
    Ok(Reader::new(text.as_bytes()).keep_doubtful(true).only()?.puzzle().clone())
}

fn parsed(file: &Value) -> Puzzle {
    puzzle(&link(file))
}

#[track_caller]
fn assert_states(constraints: &[Value], rules: &str) {
    assert_eq!(parsed(&file(constraints)), puzzle(&format!("size 6\n{rules}")));
}

#[test]
fn a_payload_counts_on_any_host_and_alone() {
    let file = file(&[json!({"type": 13})]);
    let elsewhere = format!("https://example.org/play?puzzle={}&from=chat", payload(&file));
    for text in [link(&file), elsewhere, payload(&file), file.to_string(), format!("{file:#}")] {
        assert_eq!(puzzle(&text), puzzle("size 6\nanti-knight"), "{text}");
    }
}

/// Each key is the rules that its constraint must state.
fn assert_each_states(cases: Value) {
    for (rules, constraint) in cases.as_object().unwrap() {
        assert_states(std::slice::from_ref(constraint), rules);
    }
}

#[test]
fn each_type_for_the_grid_or_its_cells_states_its_rule() {
    assert_each_states(json!({
        "diagonal-down": {"type": 10},
        "diagonal-up": {"type": 11},
        "anti-king": {"type": 12},
        "": {"type": 13, "disabled": true},
        "disjoint": {"type": 14},
        "non-consecutive": {"type": 15},
        "global-entropy": {"type": 16, "groups": [0b110, 0b11000, 0b1100000]},
        "global-mod": {"type": 16, "groups": [0b10010, 0b100100, 0b1001000]},
        "even r1c2 r2c1": {"type": 100, "cells": [1, 6]},
        "odd r6c6": {"type": 101, "cells": [35]},
        "maximum r2c2": {"type": 102, "cells": [7]},
        "minimum r2c2": {"type": 103, "cells": [7]},
        "white-dot 2 r1c1 r1c2": {"type": 200, "clues": [{"edge": 1, "value": 2}]},
        "black-dot r2c3 r3c3": {"type": 201, "clues": [{"edge": 20, "value": 2}]},
        "x r2c1 r2c2": {"type": 202, "clues": [{"edge": 13, "value": 10}, {"edge": 1, "value": 0}]},
        "thermo r1c3 r1c2": {"type": 300, "thermometers": [[2, 1], [9]]},
        "slow-thermo r1c3 r2c4": {"type": 300, "slow": true, "thermometers": [[2, 9]]},
        "cage 7 r1c1 r1c2\ncage r1c3 r2c4": {"type": 301, "cages": [
            {"cells": [0, 1], "value": 7}, {"cells": [2, 9], "value": 0},
        ]},
        "clone r1c1 / r3c4": {"type": 302, "groups": [[0, 15]]},
        "quadruple 1 4 r1c2": {"type": 303, "clues": [{"corner": 9, "digits": [1, 4]}]},
        "extra-region r1c1 r3c4": {"type": 305, "cells": [0, 15]},
        "counting-circles r1c1 r3c4": {"type": 306, "cells": [0, 15]},
    }));
}

#[test]
fn each_type_of_line_or_outside_clue_states_its_rule() {
    assert_each_states(json!({
        "renban r1c1 r1c2 r1c3 r2c2": {"type": 400, "lines": [[0, 1, 2], [1, 7]]},
        "whispers 2 r1c1 r1c2": {"type": 401, "minDifference": 2, "lines": [[0, 1]]},
        "palindrome r2c3 r3c4": {"type": 402, "lines": [[8, 15]]},
        "between r1c1 r1c2 r1c3": {"type": 403, "lines": [[0, 1, 2]]},
        "region-sum r1c3 r1c4 r2c4 r2c3": {"type": 404, "lines": [[2, 3, 9, 8]]},
        "equal-sum r1c3 r2c3 / r1c4 r2c4":
            {"type": 404, "singleRegionTotals": true, "lines": [[2, 3, 9, 8]]},
        "equal-sum r1c2 r1c3 / r1c4 r2c4 / r3c4": {"type": 404, "lines": [[1, 2, 3], [3, 9, 15]]},
        "entropic r1c1 r1c2": {"type": 406, "groups": [0b1100000, 0b110, 0b11000], "lines": [[0, 1]]},
        "modular 2 r1c1 r1c2": {"type": 406, "groups": [0b101010, 0b1010100], "lines": [[0, 1]]},
        "relation 1:5 1:6 5:1 6:1 r1c1 r1c2":
            {"type": 406, "groups": [0b10, 0b1100000], "lines": [[0, 1]]},
        "lockout r1c1 r1c2 r1c3": {"type": 407, "lines": [[0, 1, 2]]},
        "arrow r1c1 r1c2 / r2c1 r3c1 r4c2\narrow r1c1 r1c2 / r2c3 r3c4 r4c5": {
            "type": 408,
            "bulbsWithArrows": [{"bulbCells": [1, 0], "arrows": [[0, 6, 12, 19], [1, 8, 15, 22]]}],
        },
        "double-arrow r1c1 r1c2 r1c3": {"type": 409, "lines": [[0, 1, 2]]},
        "little-killer 7 r1c2 r2c1\nlittle-killer 9 r3c6 r2c5": {"type": 500, "clues": [
            {"outerCell": 3, "diagonal": 1, "value": 7},
            {"outerCell": 39, "diagonal": -1, "value": 9},
            {"outerCell": 4, "diagonal": 1},
        ]},
        "sandwich 0 r2": {"type": 501, "clues": [{"outerCell": 16, "value": 0}]},
        "x-sum 8 r6c3": {"type": 502, "clues": [{"outerCell": 59, "value": 8}]},
        "skyscraper 2 r2c6": {"type": 503, "clues": [{"outerCell": 23, "value": 2}]},
        "numbered-room 3 c2": {"type": 504, "clues": [{"outerCell": 2, "value": 3}]},
        "row-indexer r1c2": {"type": 600, "cells": [1]},
        "column-indexer r1c2": {"type": 601, "cells": [1]},
    }));
}

#[test]
fn a_negative_constraint_frees_the_edges_that_sudoku_maker_frees() {
    let white = |negative: &[i32], overrides: bool| {
        let clues = json!([{"edge": 1, "value": 1}]);
        json!({"type": 200, "clues": clues, "negative": negative, "overrideNegativeRatios": overrides})
    };
    let black = |negative: &[i32], overrides: bool| {
        let clues = json!([{"edge": 5, "value": 2}]);
        json!({"type": 201, "clues": clues, "negative": negative, "overrideNegativeDifferences": overrides})
    };
    let dots = "white-dot r1c1 r1c2\nblack-dot r1c5 r1c6";
    assert_states(
        &[white(&[1], true), black(&[2], true)],
        &format!("{dots}\nall-white-dots\nall-black-dots"),
    );
    assert_states(
        &[white(&[], true), black(&[], true), json!({"type": 15})],
        &format!("{dots}\nall-white-dots"),
    );
    // The black dot no longer allows 1 and 2.
    assert_states(
        &[white(&[1], true), black(&[], false)],
        &format!("{dots}\nall-white-dots\nrelation 2:4 4:2 3:6 6:3 r1c5 r1c6"),
    );
    assert_states(&[json!({"type": 202, "clues": [], "negative": [5, 10]})], "all-xv");
}

#[test]
fn a_negative_constraint_with_no_name_is_kept_edge_by_edge() {
    let clues = json!([{"edge": 1, "value": 10}]);
    let only_x = parsed(&file(&[json!({"type": 202, "clues": clues, "negative": [10]})]));
    let only_x = only_x.to_text(Format::Rules);
    let relations = Vec::from_iter(only_x.lines().filter(|line| line.starts_with("relation")));
    assert_eq!(relations.len(), 59);
    // A 4 may stand beside a 1, but not beside a 6.
    assert!(relations.iter().all(|line| line.contains(" 4 1 4 2 4 3 4 5 5 1 ")));
    assert!(!only_x.contains("all-xv"));
}

#[test]
fn the_working_grid_is_only_the_stored_solution() {
    let mut file = file(&[]);
    let cells = SOLVED.bytes().map(|figure| json!({"value": figure - b'0', "candidates": 6}));
    file["puzzle"]["cells"] = cells.collect();
    file["puzzle"]["cells"][1]["given"] = true.into();
    file["puzzle"]["name"] = "Morning".into();
    let whole = parsed(&file);
    assert_eq!(whole, puzzle(&format!(".2{:.<34}", "")));
    assert_eq!(whole.presentation().solution.as_ref().unwrap().to_string(), SOLVED);
    assert_eq!(whole.presentation().title.as_deref(), Some("Morning"));

    file["puzzle"]["cells"][0] = json!({});
    assert_eq!(parsed(&file), whole);
    assert!(parsed(&file).presentation().solution.is_none());
}

#[test]
fn code_keeps_a_link_doubtful_even_if_the_stored_solution_is_the_only_one() {
    let mut file = file(&[json!({"type": 1000, "definition": {"name": "Knights"}})]);
    let cells = SOLVED.bytes().map(|figure| json!({"value": figure - b'0', "given": true}));
    file["puzzle"]["cells"] = cells.collect();
    file["puzzle"]["cells"][0]["given"] = false.into();
    let doubtful = read(&link(&file)).unwrap();
    let converted = doubtful.to_text(Format::FPuzzles);
    for text in [link(&file), converted] {
        assert!(Reader::new(text.as_bytes()).only().is_err(), "{text}");
        assert!(read(&text).unwrap().unread().join("; ").contains("Knights"), "{text}");
    }
}

#[test]
fn the_first_version_writes_zero_for_a_blank() {
    let mut sudoku =
        file(&[json!({"type": 502, "clues": [{"outerCell": 1, "value": 0}]})])["puzzle"].take();
    sudoku["cells"] = json!([{"given": true, "value": 0}]);
    assert_eq!(parsed(&json!({"formatVersion": "1.0.0", "sudoku": sudoku})), puzzle("size 6"));
}

#[test]
fn a_custom_puzzle_has_only_the_rules_that_it_lists() {
    let custom = |highest: u8, constraints: Value| {
        let puzzle = json!({
            "type": "custom", "width": 6, "height": 6, "maxDigit": highest, "cells": [], "constraints": constraints,
        });
        read(&link(&json!({"formatVersion": "1.5.0", "puzzle": puzzle})))
    };
    assert_eq!(custom(6, json!([{"type": 2003}])).unwrap(), puzzle("size 6\nno-boxes"));
    assert!(custom(6, json!([])).unwrap_err().to_string().contains("digits may repeat"));
    assert!(custom(9, json!([{"type": 2003}])).unwrap_err().to_string().contains("digits 1 to 9"));
}

fn kept(puzzle: Value) -> Result<Puzzle, ninefold::ReadError> {
    let link = link(&json!({"formatVersion": "1.5.0", "puzzle": puzzle}));
    Ok(ninefold::Reader::new(link.as_bytes()).keep_doubtful(true).only()?.into_puzzle())
}

#[test]
fn the_digits_0_to_9_keep_only_the_rules_that_do_not_reckon() {
    let with = |constraint: Value| {
        let cells = json!([{"given": true, "value": 0}, {"given": true, "value": 9}]);
        let constraints = json!([{"type": 2003}, {"type": 13}, constraint]);
        let puzzle = json!({
            "type": "custom", "width": 10, "height": 10, "minDigit": 0, "cells": cells, "constraints": constraints,
        });
        kept(puzzle).unwrap()
    };
    let plain = with(json!({"type": 0}));
    assert!(plain.givens().to_string().starts_with("09.") && !plain.is_doubtful());
    let with_even_cell = with(json!({"type": 100, "cells": [5]}));
    assert_eq!(with_even_cell.rules(), plain.rules());
    assert_eq!(with_even_cell.unread(), ["its clues and its rules, since its digits start at 0"]);
}

#[test]
fn a_margin_is_cropped_if_extra_regions_are_the_rows_and_columns_within_it() {
    let id = |row: usize, column: usize| 6 * row + column;
    let in_box = |id: usize| {
        let is_inside = [id / 6, id % 6].iter().all(|line| (1..=4).contains(line));
        if is_inside { (2 * ((id / 6 - 1) / 2) + (id % 6 - 1) / 2) as i32 } else { -1 }
    };
    let mut constraints = vec![
        json!({"type": 1, "regions": Vec::from_iter((0..36).map(in_box))}),
        json!({"type": 400, "lines": [[id(1, 1), id(2, 2)]]}),
    ];
    for line in 1..=4 {
        constraints.push(
            json!({"type": 305, "cells": Vec::from_iter((1..=4).map(|step| id(line, step)))}),
        );
        constraints.push(
            json!({"type": 305, "cells": Vec::from_iter((1..=4).map(|step| id(step, line)))}),
        );
    }
    let mut cells = vec![json!({}); 36];
    cells[id(1, 2)] = json!({"given": true, "value": 3});
    let with = |constraints: &[Value]| {
        kept(json!({
            "type": "custom", "width": 6, "height": 6, "maxDigit": 4, "cells": cells, "constraints": constraints,
        }))
    };
    let cropped = with(&constraints).unwrap();
    assert_eq!(cropped, puzzle(".3..............\nrenban r1c1 r2c2"));
    assert!(cropped.is_doubtful());
    constraints.pop();
    assert!(with(&constraints).unwrap_err().to_string().contains("digits 1 to 4"));
}

#[test]
fn a_rule_about_boxes_in_a_grid_without_any_is_left_unread() {
    let grid = vec![vec![json!({"region": null}); 4]; 4];
    let text =
        json!({"size": 4, "grid": grid, "regionsumline": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]});
    let text = text.to_string();
    let record = ninefold::Reader::new(text.as_bytes()).keep_doubtful(true).only().unwrap();
    assert!(record.puzzle().unread()[0].starts_with("a rule about boxes"));
}

#[test]
fn what_no_rule_says_is_named() {
    let cases = json!({
        "a rule in JavaScript named \"Knights\"": {"type": 1000, "definition": {"name": "Knights"}},
        "sequence lines": {"type": 405, "lines": [[0, 1, 2]]},
        "look-and-say cages": {"type": 304, "cages": [{"cells": [0, 1], "value": "12"}]},
        "the unknown type 777": {"type": 777},
        "the option `twisted` of renban lines": {"type": 400, "lines": [[0, 1]], "twisted": true},
        "every square of four cells": {"type": 16, "groups": [0b1110, 0b1110000]},
        "quadruples": {"type": 303, "clues": [{"corner": 1, "digits": [1]}]},
        "X-sums": {"type": 502, "clues": [{"outerCell": 0, "value": 8}]},
        "which its solver ignores": {"type": 13, "solverIgnored": true},
    });
    for (phrase, constraint) in cases.as_object().unwrap() {
        let link = link(&file(std::slice::from_ref(constraint)));
        let unread = read(&link).unwrap().unread().join("; ");
        assert!(unread.contains(phrase), "{unread}");
        assert!(link.parse::<Puzzle>().is_err(), "{phrase}");
    }
}

#[test]
fn a_stated_line_keeps_its_colour_and_a_cosmetic_one_is_no_rule() {
    let style = json!({"color": "#12345680", "thickness": 0.25});
    let stated = parsed(&file(&[json!({"type": 400, "lines": [[0, 7]], "style": style})]));
    let line = json!([{"x": 0.5, "y": 0.5}, {"x": 1.5, "y": 1.5}]);
    let cosmetic = link(&file(&[json!({"type": 2000, "lines": [line], "style": style})]));
    let drawings = &stated.presentation().drawings;
    let [Drawing::Line(drawn)] = &drawings[..] else { panic!("{drawings:?}") };
    assert_eq!(drawn.color, Some(Color { rgb: 0x123456, alpha: 0x80 }));
    assert_eq!(drawn.width, 0.25);
    assert!(cosmetic.parse::<Puzzle>().is_err());
    assert_eq!(read(&cosmetic).unwrap().presentation().drawings, *drawings);
}

#[test]
fn fog_has_its_lights_and_triggers() {
    let fog =
        |constraints: &[Value]| parsed(&file(constraints)).presentation().fog.clone().unwrap();
    let names =
        |cells: &[ninefold::Cell]| Vec::from_iter(cells.iter().map(ToString::to_string)).join(" ");
    let usual = fog(&[json!({"type": 4000, "cells": [7]})]);
    assert_eq!(names(&usual.clear), "r2c2");
    assert!(usual.triggers.is_empty());

    let custom = fog(&[json!({
        "type": 4001, "patterns": [3], "overrides": [0],
        "triggers": [{"label": "A", "cells": [0, 1]}],
        "effects": [{"label": "A", "cells": [35]}, {"label": "B", "cells": [34]}],
    })]);
    let first =
        custom.triggers[..2].iter().map(|trigger| [names(&trigger.cells), names(&trigger.clears)]);
    assert_eq!(Vec::from_iter(first), [["r1c1 r1c2", "r6c6"], ["r1c2", "r2c4 r3c1 r3c3"]]);
}

#[test]
fn a_bad_link_is_refused_with_its_fault() {
    let whole = link(&file(&[json!({"type": 13})]));
    assert!(read(&whole[..whole.len() - 20]).unwrap_err().to_string().contains("cut short"));
    let outside = read(&link(&file(&[json!({"type": 100, "cells": [36]})]))).unwrap_err();
    assert!(outside.to_string().contains("even cells: 36 names no place"), "{outside}");
    let many = read(&file(&vec![json!({"type": 13}); 2000]).to_string()).unwrap_err();
    assert_eq!(many.kind(), ReadErrorKind::TooLarge);
}

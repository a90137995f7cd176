//! The files of the apps that people play in, and grids as programs write them.

use std::fs;

use ninefold::{Cell, Puzzle, ReadErrorKind, Reader};
use serde_json::json;

use crate::common::*;
use crate::reading::{kinds, read, rows};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../testdata/imports");

/// The names of the files that have an expected reading.
fn samples() -> Vec<String> {
    let names = fs::read_dir(FOLDER)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter_map(|name| Some(name.strip_suffix(".expected")?.to_owned())).collect()
}

fn puzzles(text: &str) -> Vec<Puzzle> {
    Reader::new(text.as_bytes()).map(|record| record.unwrap().into_puzzle()).collect()
}

fn marks(puzzle: &Puzzle, row: usize, column: usize) -> String {
    let cell = Cell::new(row, column).unwrap();
    let here = puzzle.candidates().filter(|candidate| candidate.cell() == cell);
    here.map(|candidate| candidate.digit().to_string()).collect()
}

/// The rows of `PUZZLE`, with this text for a blank.
fn numbers(blank: &str) -> Vec<Vec<String>> {
    let cell = |symbol: char| symbol.to_string().replace('.', blank);
    rows().iter().map(|row| row.chars().map(cell).collect()).collect()
}

#[test]
fn every_sample_gives_its_reading_however_it_is_saved() {
    assert_eq!(samples().len(), 22);
    for name in samples() {
        let text = testdata(&format!("imports/{name}"));
        let expected = testdata(&format!("imports/{name}.expected"));
        let clean = Vec::from_iter(
            Reader::new(text.as_bytes()).map(|record| record.map(|record| record.into_puzzle())),
        );
        for (reading, expected) in clean.iter().zip(expected.lines()) {
            match reading {
                Ok(puzzle) if expected == "variant" => {
                    let solution = ninefold::Solver::new().solve(puzzle).unwrap().to_string();
                    assert_eq!(solution, testdata(&format!("imports/{name}.solution")).trim());
                }
                Ok(puzzle) => assert_eq!(puzzle.givens().to_string(), expected, "{name}"),
                Err(error) => assert!(
                    expected == "variant" && error.reason().contains("cages"),
                    "{name}: {error}"
                ),
            }
        }
        assert_eq!(clean.len(), expected.lines().count(), "{name}");
        let copies = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            text.trim_end().to_owned(),
            text.replace('\n', "  \n"),
            text.lines().map(|line| format!("  {line}\n")).collect(),
            format!("\n\n{text}\n\n"),
            format!("My games\n{text}"),
        ];
        for copy in copies {
            let readings = Reader::new(copy.as_bytes())
                .map(|record| record.ok().map(|record| record.into_puzzle()));
            assert!(
                readings.eq(clean.iter().cloned().map(Result::ok)),
                "{name}: {:?}\n{copy}",
                read(&copy)
            );
        }
    }
}

#[test]
fn a_saved_game_keeps_its_entries() {
    let mut count = 0;
    for name in samples() {
        let Ok(expected) = fs::read_to_string(format!("{FOLDER}/{name}.grid")) else { continue };
        let grids = puzzles(&testdata(&format!("imports/{name}")));
        assert!(
            grids.iter().map(|puzzle| puzzle.grid().to_string()).eq(expected.lines()),
            "{name}"
        );
        count += 1;
    }
    assert_eq!(count, 11);
}

#[test]
fn a_saved_game_keeps_its_marks() {
    for (name, row, column, expected) in [
        ("01b-simple-sudoku-few-moves.ss", 3, 9, "169"),
        ("02-simple-sudoku-clipboard.txt", 7, 4, "9"),
        ("02-simple-sudoku-clipboard.txt", 5, 3, "14"),
        ("03-libresudoku-backup.json", 1, 6, "235"),
        ("07-opensudoku-v2-notes.opensudoku", 2, 4, "58"),
        ("10-sudokuwiki-162.txt", 1, 3, "29"),
        ("18-ksudoku.xml", 4, 9, "1245"),
    ] {
        let game = &puzzles(&testdata(&format!("imports/{name}")))[0];
        assert_eq!(marks(game, row, column), expected, "{name}");
    }
    let gnome =
        json!({"cells": [{"position": [0, 1], "value": 0, "fixed": false, "earmarks": [2, 7]}]});
    assert_eq!(marks(&puzzle(&gnome.to_string()), 1, 2), "27");
}

#[test]
fn a_bad_move_loses_only_its_game() {
    let game = testdata("imports/01b-simple-sudoku-few-moves.ss");
    let records = read(format!("{}{game}", game.replace("I172", "I002")));
    assert_eq!(records, ["line 15: the move I002 changes a given", &read(&game)[0]]);
}

#[test]
fn lists_are_read_however_a_program_prints_them() {
    let joined = |blank, open: &str, comma: &str, between: &str, close: &str| {
        let rows =
            numbers(blank).into_iter().map(|row| format!("{open}{}{close}", row.join(comma)));
        Vec::from_iter(rows).join(between)
    };
    for text in [
        format!("[{}]", joined("None", "[", ", ", ", ", "]")),
        format!("[{}]", joined("None", "[", ", ", ",\n ", "]")),
        format!("[{}]", joined("None", "[", ",\n  ", ",\n ", "]")),
        format!("[{}]", joined("null", "", ", ", ", ", "")),
        format!("[\n{}\n]", joined("0", "", ",\n", ",\n", "")),
        format!("grid = ({})", joined("0", "(", ", ", ",\n        ", ")")),
        format!("int grid[9][9] = {{{}}};", joined("0", "{", ",", ",\n", "}")),
        format!("```python\nboard = [\n{},\n]\n```", joined("0", "    [", ", ", ",\n", "]")),
        format!("array([{}], dtype=int8)", joined("0", "[", ", ", ",\n       ", "]")),
        format!("Input: board = [{}]", joined("", "['", "','", ",", "']")),
        format!("[code]\n{}\n[/code]", rows().join("\n")),
        format!("[code]{}[/code]", rows().join("\n")),
        format!("<pre>\n{}</pre>", rows().join("<br>\n")),
    ] {
        let record = Reader::new(text.as_bytes())
            .only()
            .unwrap_or_else(|error| panic!("{error} in\n{text}"));
        assert_eq!((record.puzzle(), record.title()), (&puzzle(PUZZLE), None), "{text}");
    }
    let titled = format!("Monday\n```text\n{}\n```", rows().join("\n"));
    assert_eq!(Reader::new(titled.as_bytes()).only().unwrap().title(), Some("Monday"));
}

#[test]
fn a_json_list_may_be_of_any_length() {
    for count in [3, 5000, 120_000] {
        let mut list = vec![PUZZLE; count];
        list[count - 2] = &PUZZLE[1..];
        let object = json!({"name": "é".repeat(9), "puzzles": list});
        for text in [object.to_string(), serde_json::to_string_pretty(&object).unwrap()] {
            let mut records = read(text + "\n" + PUZZLE);
            let error = records.remove(count - 2);
            assert!(error.starts_with(&format!("line 1: record {}", count - 1)), "{error}");
            assert!(records == vec![PUZZLE; count]);
        }
    }
    assert_eq!(read(json!([PUZZLE, PUZZLE]).to_string()), [PUZZLE; 2]);
    assert_eq!(read(json!({"puzzles": [numbers("0"), numbers(".")]}).to_string()), [PUZZLE; 2]);
}

#[test]
fn our_own_record_is_read_whatever_the_size_of_its_steps() {
    let steps = vec![json!({"text": "a".repeat(1000)}); 20_000];
    assert_eq!(read(json!({"format": 1, "puzzle": PUZZLE, "steps": steps}).to_string()), [PUZZLE]);
}

#[test]
fn a_refusal_names_the_size_the_variant_or_the_program() {
    let scf = testdata("imports/09-sudokupad-scf.txt").trim().to_owned();
    let ksudoku = testdata("imports/18-ksudoku.xml");
    let hsol = format!("PK\x03\x04{}SudokuData", "\0".repeat(26));
    for (text, name) in [
        ("5x6:a2_3c1e4b5_6zb", "30x30"),
        ("3x3k:zzzc,_aa_a_aaa,3_12a15", "walls"),
        ("9j:d5_9_4_7b9d8e2,aabb_cc", "walls"),
        ("3x3db#123456789012345", "seed"),
        ("https://www.dailykillersudoku.com/puzzle/24536", "killer"),
        (&format!("https://example.org/killer/?p={}", PUZZLE.replace('.', "0")), "killer"),
        (&ksudoku.replace("Plain", "XSudoku"), "XSudoku"),
        (&ksudoku.replace("order=\"9\"", "order=\"36\""), "36x36"),
        (&testdata("imports/14-classic-named-style.ipuz").replace("colortext", "dashed"), "cages"),
        (&hsol, ".hsol"),
        ("<?xml version=\"1.0\"?>\n<java class=\"java.beans.XMLDecoder\"></java>", ".hsol"),
    ] {
        let [error] = &read(text)[..] else { panic!("{:?} from\n{text}", read(text)) };
        assert!(error.contains(name), "{error} from\n{text}");
    }
    assert_eq!(kinds(&scf[..scf.len() - 12]), [Some(ReadErrorKind::Link)]);
}

#[test]
fn sheets_with_no_gaps_are_cut_in_nines_whichever_rows_are_blank() {
    let without_row =
        |row: usize| format!("{}{}{}", &PUZZLE[..9 * row], ".".repeat(9), &PUZZLE[9 * row + 9..]);
    let sheet = |line: &String| {
        let cells = Vec::from_iter(line.chars().map(|cell| cell.to_string().replace('.', "")));
        cells.chunks(9).map(|row| row.join(",") + "\n").collect::<String>()
    };
    let pairs = (0..81).map(|pair| vec![without_row(pair / 9), without_row(pair % 9)]);
    let many = Vec::from_iter(
        (0..1000)
            .map(|number| if number % 7 == 3 { without_row(number % 9) } else { PUZZLE.into() }),
    );
    for grids in pairs.chain([many]) {
        assert!(read(grids.iter().map(sheet).collect::<String>()) == grids, "{:?}", &grids[..2]);
    }
    let sample = testdata("imports/13-debian-sudoku.csv");
    assert_eq!(read(format!("Week 3,,,,,,,,\n,,,,,,,,\n{sample}")), read(&sample));
    for count in 2..20 {
        assert_eq!(
            read(vec![sheet(&PUZZLE.into()); count].join(",,,,,,,,\n")),
            vec![PUZZLE; count]
        );
    }
}

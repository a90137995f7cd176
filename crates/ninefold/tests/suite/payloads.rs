//! Finding the payload of a link, however it has been passed on.

use ninefold::{ReadErrorKind, Reader, Solver};
use serde_json::json;

use crate::common::{PUZZLE, testdata};
use crate::reading::{kinds, read};

/// `PUZZLE` in SudokuPad's short code.
const CODE: &str = "5NlQ19j9mGca3OIN1bWGk2m41TjS79";

/// `PUZZLE` in SudokuPad's own JSON.
fn native(id: &str) -> String {
    let cell =
        |symbol: char| symbol.to_digit(10).map_or(json!({}), |digit| json!({"value": digit}));
    let cells = Vec::from_iter(PUZZLE.chars().map(cell));
    let place = |number: usize, seat: usize| [number / 3 * 3 + seat / 3, number % 3 * 3 + seat % 3];
    let regions =
        Vec::from_iter((0..9).map(|number| Vec::from_iter((0..9).map(|seat| place(number, seat)))));
    json!({"id": id, "cells": Vec::from_iter(cells.chunks(9)), "regions": regions}).to_string()
}

/// A payload that has both `+` and `//` in it.
fn awkward_payload() -> String {
    lz_str::compress_to_base64(&native("a\u{ffff}b\u{fbef}c\u{efbe}d\u{befb}"))
}

#[test]
fn a_payload_counts_however_it_is_passed_on() {
    let payload = awkward_payload();
    assert!(payload.contains('+') && payload.contains("//"), "{payload}");
    let encoded = payload.replace('/', "%2F").replace('+', "%2B");
    for text in [
        format!("scl{payload}"),
        format!("ctc{}", payload.replace('+', " ")),
        format!("See https://example.org/play/scl{payload}."),
        format!("https://sudokupad.app/scl{}?setting-nogrid=1", payload.replace("//", "/")),
        format!("https://sudokupad.app/scl{} from a friend", payload.replace('+', " ")),
        format!("https://sudokupad.app/?puzzleid=scl{encoded}&setting-a=1"),
        format!("https://example.org/?to=sudokupad.app%2Fscl{}", encoded.replace('%', "%25")),
        format!("https://sudokupad.app/scl{payload}?{}", "a".repeat(100_000)),
        native("a"),
        format!("scf{CODE}"),
        format!("https://example.org/sudoku/classic{CODE}?a=1"),
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text:.300}");
    }
    let without_last_blanks = format!("https://sudokupad.app/scf{}", &CODE[..CODE.len() - 2]);
    assert_eq!(read(without_last_blanks), [PUZZLE.replace("..79", "....")]);
}

#[test]
fn a_link_with_no_whole_puzzle_says_why() {
    let cut = format!("scl{}", &awkward_payload()[..200]);
    for (id, cause) in [
        (cut.as_str(), "cut short"),
        (&cut[..20], "cut short"),
        ("scf5NlQ19j9mGca3OIN", "cut short"),
        ("scl7h2k9ab", "only a name"),
        ("ctc-monthly-7", "only a name"),
        ("scfjustsomelongername", "only a name"),
        ("classic-with-a-Twist-no-2", "only a name"),
    ] {
        let link = format!("https://sudokupad.app/{id}");
        assert_eq!(kinds(&link), [Some(ReadErrorKind::Link)], "{link}");
        assert!(read(&link)[0].contains(cause), "{link}");
    }
    assert_eq!(kinds(format!("{cut}{}", "A".repeat(600_000))), [Some(ReadErrorKind::TooLarge)]);
}

#[test]
fn each_link_that_invites_a_wrong_reading_gives_its_count_or_names_the_cause() {
    let cases = testdata("misread-links/cases.tsv");
    for case in cases.lines().skip(1) {
        let [file, count, cause] = Vec::from_iter(case.split('\t'))[..] else { panic!("{case}") };
        match Reader::new(testdata(&format!("misread-links/{file}")).as_bytes()).only() {
            Ok(record) => {
                let solutions = Solver::new().solutions(record.puzzle(), 1000).unwrap();
                assert_eq!(solutions.len().to_string(), count, "{file}");
            }
            Err(error) => {
                assert!(cause != "-" && error.reason().contains(cause), "{file}: {error}")
            }
        }
    }
    assert_eq!(cases.lines().count(), 18);
}

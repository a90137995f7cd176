//! Reading and writing other sizes and rules.

use ninefold::{Format, Generator, Puzzle, Reader, RuleKind, Solver};
use ninefold_core::format::json_line;

use crate::common::{PUZZLE, puzzle};

const SMALL: &str = ".26...5..........5..5.43.....2..15..";
const REGIONS: &str = "AAABBBAABBCBADDCCCDDECCFDDEEFFEEEFFF";

/// Each record's digits and rules, or its error.
fn read(text: &str) -> Vec<String> {
    let shown = |puzzle: &Puzzle| {
        let kinds = puzzle.rules().iter().map(|rule| format!(" {}", rule.kind()));
        json_line(puzzle.givens()) + &String::from_iter(kinds)
    };
    let records = Reader::new(text.as_bytes());
    records
        .map(|record| {
            record.map_or_else(|error| error.to_string(), |record| shown(record.puzzle()))
        })
        .collect()
}

fn rows(line: &str, between: &str, cell: impl Fn(char) -> String) -> String {
    let cells = Vec::from_iter(line.chars().map(cell));
    cells.chunks(line.len().isqrt()).map(|row| row.join(between) + "\n").collect()
}

/// The rules that a format refuses in their examples. The global ones need a 9x9 in `iss`.
const NOT_IN_ISS: &str = "global-entropy global-mod sum-among product product-arrow distinct-count \
    mixed-parity";
/// The rules whose examples `iss` has only as the pairs or lists of digits that they reduce to.
const AS_PAIRS_IN_ISS: &str =
    "all-white-dots all-black-dots minimum maximum entropic relation-all box-indexer one-of";

#[test]
fn each_rule_is_in_just_the_formats_that_the_table_says() {
    for kind in RuleKind::all() {
        let is_in = |list: &str| list.split_whitespace().any(|id| id == kind.id());
        let example = kind.example();
        for format in Format::all() {
            let must_hold = match format {
                Format::Rules | Format::Json | Format::FPuzzles => true,
                Format::Iss => !is_in(NOT_IN_ISS),
                _ => false,
            };
            assert_eq!(
                format.check(example.rules()).is_ok(),
                must_hold,
                "`{kind}` in {format}: see NOT_IN_ISS"
            );
            if !must_hold {
                continue;
            }
            let back = puzzle(&example.to_text(format));
            let is_as_pairs = format == Format::Iss && is_in(AS_PAIRS_IN_ISS);
            assert_eq!(back == example, !is_as_pairs, "`{kind}` in {format}: see AS_PAIRS_IN_ISS");
            assert_eq!(back.givens().digits(), example.givens().digits());
            let [found, expected] =
                [&back, &example].map(|puzzle| Solver::new().solve(puzzle).unwrap());
            assert_eq!(found.digits(), expected.digits(), "`{kind}` in {format}");
        }
        assert_eq!(example.to_string().parse(), Ok(example));
    }
}

#[test]
fn each_size_is_in_just_the_formats_that_the_table_says() {
    for size in 4..=25 {
        let generator = Generator::new(1).size(size).clues(size * size * 3 / 4..=size * size - 1);
        let plain = generator.generate(0).unwrap();
        for format in Format::all() {
            let must_hold = match format {
                Format::Cells | Format::Marks | Format::Sukaku | Format::Hodoku => size == 9,
                Format::Iss => size <= 16,
                _ => true,
            };
            assert_eq!(format.check(plain.rules()).is_ok(), must_hold, "{size} in {format}");
            // These two read a cell that has one candidate as a given.
            if must_hold && !matches!(format, Format::Marks | Format::Sukaku) {
                assert_eq!(puzzle(&plain.to_text(format)), plain, "{size} in {format}");
            }
        }
        assert_eq!(plain.to_string().parse(), Ok(plain));
    }
}

#[test]
fn a_refusal_names_the_rule() {
    let diagonal = puzzle(&format!("{PUZZLE}\ndiagonal"));
    assert!(Format::Line.check(diagonal.rules()).unwrap_err().to_string().contains("`diagonal`"));
}

#[test]
fn a_grid_reads_the_same_however_it_is_typed() {
    for size in [4, 6, 8, 12, 16, 25] {
        let generator =
            Generator::new(2).size(size).clues(size * size * 2 / 3..=size * size * 2 / 3);
        let line = json_line(generator.generate(0).unwrap().givens());
        let number = |blank: &'static str| {
            move |symbol: char| symbol.to_digit(36).map_or(blank.into(), |value| value.to_string())
        };
        let mut texts = vec![
            rows(&line, "", String::from),
            rows(&line, " ", String::from).to_lowercase(),
            rows(&line.replace('.', "-"), "", String::from),
            rows(&line, " ", number("0")),
            rows(&line, ",", number("")),
            rows(&line, ";", number("")).replace('\n', "\r\n"),
            rows(&line, "\t", number("")),
            rows(&line, ",", number("0"))
                .replace('\n', if size == 8 || size == 25 { "\n" } else { ",\n" }),
            rows(&line, " | ", number(".")),
            format!("[[{}]]", rows(&line, ", ", number("None")).trim().replace('\n', "],\n [")),
        ];
        let letter = |symbol: char| {
            symbol.to_digit(36).map_or('.', |value| char::from(b'@' + value as u8)).into()
        };
        texts.extend((size > 9).then(|| rows(&line, "", letter)));
        for text in texts {
            assert_eq!(read(&text), [&*line], "{text}");
            assert_eq!(
                read(&format!("Monday\n{text}\n\n{text}\n{PUZZLE}")),
                [&line, &line, PUZZLE],
                "{text}"
            );
        }
    }
}

#[test]
fn an_alphabet_is_told_from_its_symbols_and_echoed() {
    let line = json_line(Generator::new(2).size(16).generate(0).unwrap().givens());
    let lowered = |symbol: char| {
        symbol.to_digit(36).map_or('.', |value| char::from_digit(value - 1, 16).unwrap()).into()
    };
    let hexadoku = rows(&line, "", lowered);
    assert_eq!(read(&hexadoku), [&*line]);
    let solution = Solver::new().solve(&puzzle(&hexadoku)).unwrap().to_string();
    assert!(solution.contains('0') && solution.contains('f') && !solution.contains(['g', 'G']));
    assert!(
        read(&rows(&json_line(&Solver::new().solve(&puzzle(&line)).unwrap()), "", lowered))[0]
            .contains("0 may be a blank")
    );
}

#[test]
fn rules_are_read_from_under_the_grid() {
    let grid = rows(SMALL, "", String::from);
    let map = rows(REGIONS, " ", String::from);
    for (text, rules) in [
        (format!("{grid}diagonal\nAnti King"), "diagonal anti-king"),
        (format!("Sunday\n{grid}\nANTI-KNIGHT\n"), "anti-knight"),
        (format!("{grid}jigsaw\n{map}"), "jigsaw"),
        (format!("Jigsaw sudoku\n{grid}\n{map}"), "jigsaw"),
        (format!("{SMALL}\njigsaw {REGIONS}"), "jigsaw"),
        (format!("{SMALL}{REGIONS}"), "jigsaw"),
        (format!("{grid}Rules: diagonal, anti-king"), "diagonal anti-king"),
        (format!("{SMALL} {REGIONS}"), "jigsaw"),
        (format!("{SMALL}\n{REGIONS}"), "jigsaw"),
        (format!("{grid}extra-region R1C1-R3C3"), "extra-region"),
        (
            format!("{grid}extra regions\nA.....\n.A....\n..A...\n......\n....BB\n.....B"),
            "extra-region extra-region",
        ),
        (".2|6.|..\n5.|..|..\n..|..|.5\n..|5.|43\n..|..|.2\n..|15|..".to_owned(), "boxes"),
    ] {
        assert_eq!(read(&text), [format!("{SMALL} {rules}")], "{text}");
    }
}

#[test]
fn a_fault_names_its_line_and_loses_no_other_puzzle() {
    let grid = rows(SMALL, "", String::from);
    for (text, fault) in [
        (
            format!("{grid}extra-region r1c1 r7c1"),
            "line 7: `extra-region` at r1c1: r7c1 is outside",
        ),
        (format!("{grid}diagonal\ncastle r1c1 r2c2"), "line 8: unknown rule `castle`"),
        (
            format!("{grid}jigsaw\n{}", rows(&REGIONS.replacen('A', "B", 1), "", String::from)),
            "cells, not 6",
        ),
        (grid.replacen("5.....", "5....", 1), "line 2: this row of a 6x6 has 5 cells"),
        (grid.replacen('5', "7", 1), "line 2, column 1: `7` in r2c1 is no digit"),
        (rows(SMALL, ",", String::from).replacen("5,.,.,.", "5,N/A,.,.", 1), "`N/A` in r2c2"),
        (format!("{grid}anti-night"), "line 7: unknown rule `anti-night`"),
        (".NFA~VgGv~R1C1.Shape~6x6".to_owned(), "NFA"),
        (".Shape~6x6.Regex~1~R1C1".to_owned(), "Regex"),
        (".Shape~6x8.~R1C1_1".to_owned(), "6x8"),
    ] {
        let records = read(&format!("{text}\n\n{grid}"));
        assert!(
            records.len() == 2 && records[0].contains(fault) && records[1] == SMALL,
            "{records:?}"
        );
    }
}

#[test]
fn the_notations_of_other_programs_give_their_rules() {
    let solo = "4j:b3_4c1h,dabb_a";
    for (text, expected) in [
        ("2x2:d2f4_1b3", "....2......41..3"),
        ("2x2x:d2f4_1b3", "....2......41..3 diagonal"),
        (".Shape~4x4\n.AntiKing\n.~R1C2_3", ".3.............. anti-king"),
        ("[[1,0,0,4],[0,4,0,0],[0,0,2,0],[2,0,0,3]]", "1..4.4....2.2..3"),
        ("................", "................"),
    ] {
        assert_eq!(read(text), [expected], "{text}");
    }
    assert!(read(solo)[0].contains("walls"));
    assert_eq!(read(&format!("X9B{}", "00".repeat(81))), [".".repeat(81) + " diagonal"]);
}

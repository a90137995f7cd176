//! Reading and writing sums, lines and dots.

use ninefold::{Format, Puzzle, ReadErrorKind, Reader, Record, Solver};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::clues::{example_file, random_puzzles};
use crate::common::{PUZZLE, puzzle};

const MAP: &str = "AABB\nCDDE\nCFFE\nGGHH";
const CAGES: &str = "cage 3 r1c1 r1c2; cage 7 r1c3 r1c4; cage 5 r2c1 r3c1; cage 5 r2c2 r2c3; cage 5 r2c4 r3c4; \
    cage 5 r3c2 r3c3; cage 7 r4c1 r4c2; cage 3 r4c3 r4c4";

fn record(text: &str) -> Record {
    Reader::new(text.as_bytes()).only().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn rules_in(text: &str) -> String {
    Vec::from_iter(record(text).puzzle().rules().iter().map(ToString::to_string)).join("; ")
}

fn f_puzzles(fields: Value) -> String {
    let mut puzzle = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4]});
    puzzle.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&*puzzle.to_string()))
}

#[test]
fn each_format_keeps_the_solutions_and_ours_keep_the_rules() {
    for (_, puzzle, solutions) in random_puzzles(5, 4) {
        for format in [Format::Rules, Format::Json, Format::Iss, Format::FPuzzles] {
            let back = record(&puzzle.to_text(format));
            assert_eq!(back.warning(), None, "{puzzle}");
            assert!(back.puzzle() == &puzzle || format == Format::Iss, "{puzzle}");
            let found = Solver::new().solutions(back.puzzle(), usize::MAX).unwrap();
            assert!(
                found.len() == solutions.len()
                    && found.iter().all(|grid| solutions.contains(grid.digits())),
                "{format} {puzzle}"
            );
        }
    }
    let own = puzzle("size 4\nlunchbox 2 r1c1-r1c3");
    assert!(Format::Line.check(own.rules()).unwrap_err().to_string().contains("`lunchbox`"));
}

#[test]
fn a_killer_reads_the_same_however_it_is_typed() {
    let lines = CAGES.replace("; ", "\n");
    for text in [
        format!("size 4\n{lines}"),
        format!("Killer 4x4\n\n{}", lines.to_uppercase().replace(" R", ", R")),
        format!("....\n....\n....\n....\n{lines}"),
        format!("................\n{lines}"),
        format!("size 4\n# from the paper\n- {}", CAGES.replace("; ", " # checked\n- ")),
        format!("0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n\n{lines}"),
        format!("size 4\ncages\n{MAP}\nA=3 B=7 C=5 D=5\nE=5 F=5 G=7 H=3"),
        format!("size 4\ncages\n{MAP}\n\nA: 3, B: 7, C: 5, D: 5, E: 5, F: 5, G: 7, H: 3"),
        format!("size 4\ncages\n{MAP}\nH 3\nA 3\nB 7\nC 5\nD 5\nE 5\nF 5\nG 7"),
        format!("size 4\ncages\n{MAP}\nsums 3 7 5 5\n5 5 7 3"),
        format!("....\n....\n....\n....\nkiller\n{MAP}\n3,7,5,5,5,5,7,3"),
        "size 4\ncages:\na a b b\nb c c a\nb d d a\na a b b\nsums: 3 7 5 5 5 5 7 3".to_owned(),
    ] {
        for text in [text.replace('\n', "\r\n"), text] {
            assert_eq!(rules_in(&text), CAGES, "{text}");
            let all = Vec::from_iter(
                Reader::new(format!("{PUZZLE}\n\n{text}\n\n{text}\n\n{PUZZLE}").as_bytes())
                    .map(Result::unwrap),
            );
            assert_eq!(
                Vec::from_iter(all.iter().map(|record| record.puzzle().rules().iter().len())),
                [0, 8, 8, 0],
                "{text}"
            );
        }
    }
}

#[test]
fn a_rule_may_be_typed_short() {
    for (typed, normalized) in [
        ("sandwich 5 r2", "sandwich 5 r2c1-r2c4"),
        ("Skyscraper 2 column 3", "skyscraper 2 r1c3-r4c3"),
        ("x-sum 5 r2c4", "x-sum 5 r2c4-r2c1"),
        ("little killer 6 r1c2 r2c3", "little-killer 6 r1c2 r2c3 r3c4"),
        ("arrow r1c1-r3c3", "arrow r1c1 / r2c2 r3c3"),
        ("thermo r1c1 r1c2 / r1c1 r2c1", "thermo r1c1 r1c2; thermo r1c1 r2c1"),
        ("white dot r1c3-r1c1", "white-dot r1c1 r1c2; white-dot r1c2 r1c3"),
        ("quad 31 r2c2", "quadruple 1 3 r2c2 r2c3 r3c2 r3c3"),
        ("whispers r1c1 r2c2", "whispers 2 r1c1 r2c2"),
    ] {
        assert_eq!(rules_in(&format!("size 4\n{typed}")), normalized);
    }
}

#[test]
fn a_faulty_clue_is_named_with_its_line_and_cell() {
    for (text, fault) in [
        ("cage 3 r1c1 r1c5", "line 2: `cage` at r1c1: r1c5 is outside the 4x4 grid"),
        (
            "cage 3 r1c1 r1c2\ncage 8 r2c1 r2c2",
            "line 3: `cage` at r2c1: its sum cannot be 8, only from 3 to 7",
        ),
        ("cage 3 r1c1 r1c1", "r1c1 is listed twice"),
        ("cage 3 r1c1r1c2", "line 2: `cage`: `r1c1r1c2` is no number"),
        ("cage 3 r1c1 r1c2\n7 r1c3 r1c4", "line 3: this line names cells, but no rule"),
        ("cage 3 A1 A2", "line 2: `cage`"),
        (&format!("cages\n{MAP}\n3 7 5 5 5 5 7 3\n1"), "8 cages, and 9 sums"),
        ("cage 3 r1c0", "line 2: `cage`: `r1c0`"),
        ("cage 99999999999 r1c1", "line 2: `cage`"),
        ("thermo r1c1-r1c4-r2c4", "its 5 cells cannot rise"),
        ("white-dot r1c1 r2c2", "r1c1 and r2c2 share no edge"),
        ("sandwich 4 r1", "line 2: `sandwich` at r1c1: no digits"),
        ("sandwich 2 r5", "r5c1 is outside"),
        ("x-sum 4 r1c1", "give the first two cells"),
        ("little-killer 4 r2c2 r3c3", "from the edge"),
        ("cage 3 r1c1 r1c2\nmagic-square r2c2 r2c3", "line 3: unknown rule `magic-square`"),
        (&format!("cages\n{MAP}\n3 7 5"), "line 2: the map has 8 cages, and 3 sums"),
        (&format!("cages\n{MAP}\nA=3 B=7"), "the cage `C` at r2c1 has 0 sums"),
        (
            &format!("cages\n{}\nA=3 B=7 C=5 D=5 E=5 F=5 G=7", MAP.replace('H', "A")),
            "in pieces, at r1c1 and r4c3",
        ),
    ] {
        let all = Vec::from_iter(Reader::new(format!("size 4\n{text}\n\n{PUZZLE}").as_bytes()));
        assert!(
            all.len() == 2
                && all[0].as_ref().is_err_and(|error| error.to_string().contains(fault))
                && all[1].is_ok(),
            "{text}\n{all:?}"
        );
    }
}

#[test]
fn too_many_clues_are_refused() {
    let many = "cage 3 r1c1 r1c2\n".repeat(20_000);
    let sandwiches = String::from_iter(
        (100..200)
            .flat_map(|sum| (1..=25).map(move |row| format!("sandwich {sum} r{row}\n")))
            .take(80),
    );
    for (text, fault) in [
        (format!("size 9\n{many}"), "at most 5000 rules"),
        (".Cage~3~R1C1~R1C2".repeat(20_000), "at most 5000 rules"),
        (format!("size 25\n{sandwiches}"), "too many to work with"),
    ] {
        assert!(text.parse::<Puzzle>().unwrap_err().to_string().contains(fault), "{fault}");
    }
}

#[test]
fn other_programs_killers_give_their_cages() {
    let killer = puzzle(&example_file("killer.txt"));
    let cages = Vec::from_iter(
        killer.rules().iter().map(|cage| (cage.values()[0], cage.groups().next().unwrap())),
    );
    let cells =
        Vec::from_iter(Solver::new().solve(&killer).unwrap().filled().map(|entry| entry.cell()));
    let cage_of = |cell| cages.iter().position(|(_, cells)| cells.contains(cell)).unwrap();
    let sum_at = |cell| {
        Some(cages[cage_of(cell)]).filter(|(_, cells)| cells[0] == *cell).map_or(0, |(sum, _)| sum)
    };
    let numbered = String::from_iter(
        cells
            .iter()
            .map(|cell| format!("{}:", 256 * cages[cage_of(cell)].0 + cage_of(cell) as i32)),
    );
    let mut colors = Vec::new();
    for (_, own) in &cages {
        let touches = |other: &[ninefold::Cell]| {
            own.iter().any(|a| {
                other
                    .iter()
                    .any(|b| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1)
            })
        };
        colors.push(
            (1..)
                .find(|color| {
                    cages
                        .iter()
                        .zip(&colors)
                        .all(|((_, other), used)| used != color || !touches(other))
                })
                .unwrap(),
        );
    }
    let colored = String::from_iter(cells.iter().map(|cell| colors[cage_of(cell)].to_string()));
    let sums = String::from_iter(cells.iter().map(|cell| format!("{:02}", sum_at(cell))));
    let figures = |code: i32| {
        [3, 2, 1, 0]
            .map(|place| char::from_digit((code / 36i32.pow(place) % 36) as u32, 36).unwrap())
    };
    let packed = String::from_iter(
        cells
            .iter()
            .flat_map(|cell| figures((colors[cage_of(cell)] - 1) << 16 | sum_at(cell) << 10)),
    );
    let place = |cell: &ninefold::Cell| json!({"row": cell.row() - 1, "col": cell.column() - 1, "value": 5});
    let listed = Value::from_iter(cages.iter().map(
        |(sum, cells)| json!({"sum": sum, "cells": Value::from_iter(cells.iter().map(place))}),
    ));
    let board = json!({"uid": 1, "type": "Killer9x9", "initialBoard": "0".repeat(81), "killerCages": listed.to_string()});
    for text in [
        format!("3x3::k:{numbered}"),
        format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={colored},{sums}"),
        format!("L9B{packed}"),
        killer.to_text(Format::FPuzzles).replace('+', " "),
        json!({"backupSchemeVersion": 1, "boards": [board]}).to_string(),
    ] {
        assert_eq!(puzzle(&text), killer, "{text}");
    }
    let solo = "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a";
    assert_eq!(puzzle(&format!("https://example.org/js/solo.html#{solo}")), puzzle(solo));
    let pointed = format!("{}{}", "j<<<<<<<<".repeat(8), "3<g<<<<<<");
    assert!(rules_in(&pointed).ends_with("cage 3 r9c1 r9c2; cage 42 r9c3-r9c9"));
    assert!(
        pointed.replace("3<", "><").parse::<Puzzle>().unwrap_err().to_string().contains("circle")
    );
    assert_eq!(
        rules_in("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a").split("; ").next(),
        Some("cage 3 r1c1 r1c2")
    );
}

#[test]
fn the_keys_of_f_puzzles_are_read_as_its_solvers_read_them() {
    let dot = json!([{"cells": ["R1C1", "R1C2"]}]);
    for (fields, rules) in [
        (json!({"nonconsecutive": true}), "non-consecutive"),
        (
            json!({"nonconsecutive": true, "negative": ["ratio"], "ratio": dot}),
            "black-dot r1c1 r1c2; all-white-dots; all-black-dots",
        ),
        (
            json!({"killercage": [{"cells": ["R1C2", "R1C1"], "value": ""}], "xv": dot}),
            "cage r1c1 r1c2",
        ),
        (
            json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R2C2"], ["R1C1", "R2C1", "R3C1"]]}]}),
            "arrow r1c1 / r2c1 r3c1; arrow r1c1 / r2c2",
        ),
        (
            json!({"sandwichsum": [{"cell": "R0C2", "value": "0"}, {"cell": "R1C0"}]}),
            "sandwich 0 r1c2-r4c2",
        ),
        (
            json!({"littlekillersum": [{"cell": "R5C2", "direction": "UR", "value": 4}]}),
            "little-killer 4 r4c3 r3c4",
        ),
        (json!({"whispers": [{"lines": [["R1C1", "R2C2"], ["R3C3"]]}]}), "whispers 2 r1c1 r2c2"),
    ] {
        assert_eq!(rules_in(&f_puzzles(fields)), rules);
    }
}

#[test]
fn what_may_stand_for_a_rule_is_named() {
    let lines =
        json!([{"lines": [["R1C1", "R2C2"]], "outlineC": "#ff0000", "isNewConstraint": true}]);
    for (fields, cause) in [
        (json!({"chaosconstruction": true}), "chaosconstruction"),
        (json!({"line": lines}), "line"),
        (json!({"grid": vec![vec![json!({"c": "#ff0000"}); 4]; 4]}), "not fully understood"),
        (json!({"ruleset": "Red cells are lucky."}), "Red cells are lucky"),
    ] {
        let error = Reader::new(f_puzzles(fields).as_bytes()).only().unwrap_err();
        assert!(
            error.kind() == ReadErrorKind::Doubtful && error.reason().contains(cause),
            "{error}"
        );
    }
    let shown = json!({"renban": lines, "line": lines, "cage": [{"value": "source: An editor"}]});
    assert_eq!(rules_in(&f_puzzles(shown)), "renban r1c1 r2c2");
}

#[test]
fn a_sudokupad_link_gives_its_givens_regions_and_cages() {
    let regions = "[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]";
    let zipped = format!(
        "{{id:'a',ce:[[,{{v:2}},,],[,,,],[,,,],[,,,]],re:[{regions}],ca:[{{v:'title: It\\'s \"small\"'}},{{ce:[[3,2],[3,3]],v:3,sum:3,unique:t}}],\
        metadata:{{antiknight:t}}}}"
    );
    let link = format!(
        "https://sudokupad.app/scl{}?setting-nogrid=1",
        lz_str::compress_to_base64(&*zipped)
    );
    assert_eq!(rules_in(&link), "anti-knight; cage 3 r4c3 r4c4");
    let record = record(&link);
    assert_eq!((record.title(), record.unread()), (Some("It's \"small\""), None));
    assert!(record.puzzle().givens().to_string().starts_with(".2.."));
}

/// Whatever is read must also be searched, drawn and written.
#[test]
fn no_damaged_text_causes_a_panic() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(6);
    let mut texts = vec![
        example_file("killer.txt"),
        "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a".to_owned(),
        "j<<<<<<<<".repeat(9),
    ];
    for (_, puzzle, _) in random_puzzles(6, 1) {
        let link = puzzle.to_text(Format::FPuzzles);
        let unpacked = link
            .split_once("fpuzzles")
            .and_then(|(_, payload)| lz_str::decompress_from_base64(payload));
        texts.extend(
            [Format::Rules, Format::Iss, Format::Json].map(|format| puzzle.to_text(format)),
        );
        texts.extend(unpacked.map(|units| String::from_utf16_lossy(&units)));
    }
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(4000, |rounds| rounds.parse().unwrap());
    let mut read = 0;
    for _ in 0..rounds {
        let mut bytes = texts.choose(&mut random).unwrap().clone().into_bytes();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..bytes.len());
            let other = texts.choose(&mut random).unwrap().as_bytes();
            let piece = &other[random.random_range(0..other.len())..];
            match random.random_range(0..4) {
                0 if at > 0 => {
                    drop(bytes.drain(at..bytes.len().min(at + random.random_range(1..12))))
                }
                1 => drop(
                    bytes.splice(at..at, piece.iter().copied().take(random.random_range(1..30))),
                ),
                _ if bytes[at].is_ascii_digit() => bytes[at] = random.random_range(b'0'..=b'9'),
                _ => bytes[at] = piece[0],
            }
        }
        for puzzle in Reader::new(&bytes[..]).flatten().map(Record::into_puzzle) {
            let budget = ninefold::Budget::new().time_limit(std::time::Duration::from_millis(20));
            let _ = Solver::new().budget(budget).conflict(&puzzle);
            ninefold::Document::position(&puzzle).to_svg();
            for format in Format::all() {
                puzzle.to_text(format);
            }
            assert_eq!(
                puzzle.to_string().parse::<Puzzle>().map(|back| back.rules().clone()).as_ref(),
                Ok(puzzle.rules())
            );
            read += 1;
        }
    }
    assert!(read > rounds / 20, "{read}");
}

#[test]
fn a_map_stops_taking_sums_once_it_has_more_than_cells() {
    let text = format!("size 4\ncages\n{MAP}\n{}", "1 2 3\n".repeat(1000));
    let error = Reader::new(text.as_bytes()).next().unwrap().unwrap_err();
    assert!(error.to_string().contains("the map has 8 cages, and 18 sums follow it"), "{error}");
}

#[test]
fn pointers_at_the_end_of_a_killer_are_no_fence_of_code() {
    let killer = "0".repeat(9) + &"0````````".repeat(8);
    for (before, after) in [("", ""), ("```", "```"), ("[code]", "[/code]")] {
        assert_eq!(record(&format!("{before}{killer}{after}")).puzzle().rules().iter().len(), 15);
    }
}

#[test]
fn a_long_diagonal_has_the_one_name_that_the_interactive_solver_knows() {
    for (start, name) in [("r9c1 r8c2", "R1C9"), ("r9c9 r8c8", "R1C1")] {
        let text = puzzle(&format!("size 9\nlittle-killer 40 {start}")).to_text(Format::Iss);
        assert!(text.contains(&format!(".LittleKiller~40~{name}")), "{text}");
    }
}

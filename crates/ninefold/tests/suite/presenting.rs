//! A puzzle keeps its words, drawings, fog and stored solution, and a doubtful one stays doubtful.

use ninefold::{Format, Minimizer, Puzzle, ReadErrorKind, Reader, Record, Solver};
use ninefold_core::format::text_to_correct;

use crate::common::{PUZZLE, SOLUTION, puzzle};

/// A text as the format `rules` writes it, with every kind of labelled line.
const DRAWN: &str = r#"title: Killer Queen
author: Ann
description: Digits rise along thermometers.
description:
description: Clear the fog.
rules: complete
1...
..2.
.3..
...4
odd r1c1
solution: 12343.2.........
fog: clear r1c1 r1c2
fog: r1c1 clears r2c1 r2c2
drawing: line 0.5,0.5 2.5,-0.25 color=#cfcfcf80 width=0.25
drawing: arrow 0,0 1,1 color=#000000 fill=#ff0000 width=0.05 over
drawing: oval 0.5,0.5 size=0.8,1.8 fill=#cfcfcf angle=45
drawing: rectangle 1,1 size=1,1 color=#000000 width=0.1
drawing: text 3,-0.5 size=0.4 color=#000000 "a \"b\"\nc"
drawing: cage r0c1 r1c1 color=#000000 "<10""#;

fn records(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes()).keep_doubtful(true).map(Result::unwrap).collect()
}

fn doubtful() -> Puzzle {
    records(&DRAWN.replace("rules: complete", "unread: a green line\nrules: incomplete"))[0]
        .puzzle()
        .clone()
}

#[test]
fn every_labelled_line_survives_each_format_that_keeps_them() {
    let drawn = puzzle(DRAWN);
    assert_eq!(drawn.title(), Some("Killer Queen"));
    assert_eq!(drawn.author(), Some("Ann"));
    assert_eq!(drawn.description(), Some("Digits rise along thermometers.\n\nClear the fog."));
    for format in [Format::Rules, Format::Json, Format::Csv] {
        assert_eq!(puzzle(&drawn.to_text(format)).to_text(Format::Rules), DRAWN, "{format}");
    }
    assert_eq!(puzzle(&drawn.to_string()).to_text(Format::Rules), DRAWN);
}

#[test]
fn any_words_read_back_exactly_in_a_file_of_several_puzzles() {
    let long = "thermo r1c1 r1c2\n".repeat(300);
    let texts = [
        "Killer Sudoku",
        "\"quoted\"",
        " spaces ",
        "a\r\nb\n\n",
        "# no comment",
        "puzzle,solution,,",
        "rules: diagonal",
        "\u{1b}[2J\u{0}\u{85}\u{feff}\u{a0}…",
        "https://example.com/a",
        "1234</pre>",
        "6x6",
        PUZZLE,
        &long,
    ];
    for format in [Format::Rules, Format::Json] {
        let described = |text: &&str| {
            let titled = puzzle(PUZZLE).with_title(*text).with_author(*text);
            titled.with_description(*text).to_text(format) + "\n"
        };
        let file = String::from_iter(texts.iter().map(described)) + "\n" + PUZZLE;
        assert!(!file.contains('\u{1b}'));
        let read = records(&file);
        assert_eq!(read.len(), texts.len() + 1);
        for (record, text) in read.iter().zip(texts) {
            let words = [record.title(), record.puzzle().author(), record.puzzle().description()];
            assert_eq!(words, [Some(text); 3]);
            assert_eq!(*record.puzzle(), puzzle(PUZZLE));
        }
        assert_eq!(read[texts.len()].title(), None);
    }
}

#[test]
fn typed_words_stand_above_or_below_their_grid() {
    let read = records(&format!("TITLE: One\n{PUZZLE}\nAuthor: Ann\n\n{PUZZLE}\ntitle: Two"));
    let words =
        Vec::from_iter(read.iter().map(|record| (record.title(), record.puzzle().author())));
    assert_eq!(words, [(Some("One"), Some("Ann")), (Some("Two"), None)]);
}

#[test]
fn typed_words_and_drawings_may_stand_for_a_rule() {
    for line in ["title: Killer Sudoku", "description: thermo r1c1 r1c2", "drawing: line 0,0 1,1"] {
        for text in [format!("{line}\n{PUZZLE}"), format!("{PUZZLE}\n{line}")] {
            assert!(text.parse::<Puzzle>().unwrap_err().may_be_classic(), "{text}");
            assert_eq!(puzzle(&format!("{text}\nrules: complete")), puzzle(PUZZLE));
        }
    }
    assert!(format!("Windoku\nrules: complete\n{PUZZLE}").parse::<Puzzle>().is_err());
    assert!(format!("{DRAWN}\nwormhole").parse::<Puzzle>().is_err());
}

#[test]
fn a_bad_labelled_line_is_an_error() {
    for (line, reason) in [
        ("drawing: line 0,0", "at least two points"),
        ("drawing: line 0,0 1,NaN", "`1,NaN` is no part"),
        ("fog: clear r5c1", "r5c1, which is outside"),
        (&format!("solution: {SOLUTION}"), "not a grid of 4x4"),
    ] {
        let error = format!("{DRAWN}\n{line}").parse::<Puzzle>().unwrap_err();
        assert!(error.reason().contains(reason), "{error}");
    }
}

#[test]
fn a_full_grid_after_a_plain_puzzle_is_still_a_record_of_its_own() {
    assert_eq!(records(&format!("Puzzle: {PUZZLE}\nSolution: {SOLUTION}")).len(), 2);
    let solved = format!(r#"{{"format":1,"puzzle":"{PUZZLE}","solution":"{SOLUTION}"}}"#);
    assert_eq!(records(&solved)[0].stated_solution().as_deref(), Some(SOLUTION));
    assert_eq!(puzzle(&solved).stored_solution(), None);
}

#[test]
fn no_format_makes_a_doubtful_puzzle_sure() {
    let classic = records(&format!("unread: a green line\n{PUZZLE}"))[0].puzzle().clone();
    for doubtful in [doubtful(), classic] {
        let texts = Format::all().map(|format| doubtful.to_text(format));
        for text in texts.chain([doubtful.to_string()]) {
            assert_eq!(
                text.parse::<Puzzle>().unwrap_err().kind(),
                ReadErrorKind::Doubtful,
                "{text}"
            );
            assert_eq!(records(&text)[0].puzzle().unread(), ["a green line"]);
        }
        assert!(doubtful.to_string().starts_with(r#"{"format":3,"#));
        assert!(doubtful.disguise(1, 0).is_err());
        assert!(Record::from(doubtful).with_puzzle(puzzle(SOLUTION)).puzzle().is_doubtful());
    }
}

#[test]
fn a_reading_to_correct_is_doubtful_until_it_is_complete_and_warns_while_its_comments_remain() {
    let text = text_to_correct(&doubtful()) + "\neven r4c4";
    assert!(text.contains("change `incomplete` above to `complete`"));
    let refusal = Reader::new(text.as_bytes()).only().unwrap_err();
    assert_eq!(refusal.unread(), ["a green line"]);

    let text = text.replace("rules: incomplete", "rules: complete");
    let record = Reader::new(text.as_bytes()).only().unwrap();
    assert_eq!(record.puzzle().rules().iter().count(), 2);
    assert_eq!(record.unread(), Some("a green line"));
    assert!(record.warning().is_some());

    let cleaned = text.replace("# unread: a green line", "");
    let cleaned = Reader::new(cleaned.as_bytes()).only().unwrap();
    assert_eq!(cleaned.puzzle(), record.puzzle());
    assert_eq!(cleaned.warning(), None);
}

#[test]
fn a_solution_under_a_small_grid_on_one_line_is_stored() {
    let stored = puzzle("..343412..434321\nsolution: 1234341221434321");
    assert_eq!(stored.stored_solution().unwrap().to_string(), "1234341221434321");
}

#[test]
fn a_changed_puzzle_keeps_what_is_still_true() {
    let solution = puzzle(SOLUTION).givens().clone();
    let titled = puzzle(PUZZLE).with_title("Spring").with_stored_solution(&solution);
    let changed = [titled.disguise(1, 0).unwrap(), Minimizer::new().minimize(&titled).unwrap()];
    for copy in changed {
        assert_eq!(copy.title(), Some("Spring"));
        assert_eq!(copy.stored_solution(), Some(&Solver::new().solve(&copy).unwrap()));
    }
    let other = records(DRAWN).remove(0).with_puzzle(puzzle("2... ..1. .3.. ...4"));
    let text = "title: Killer Queen\nauthor: Ann\nrules: complete\n2...\n..1.\n.3..\n...4";
    assert_eq!(other.puzzle().to_text(Format::Rules), text);
    assert_eq!(other.stated_solution(), None);
}

#[test]
fn a_stray_line_among_rules_refuses_their_puzzle() {
    for stray in ["XX-", "XX-\n5..3....1", "\nXX-\n", "5.3E+80", "0 0 1 1 5", &PUZZLE[1..]] {
        for below in ["even r1c4", "diagonal"] {
            let text = format!("{PUZZLE}\n\n{PUZZLE}\nodd r1c1\n{stray}\n{below}");
            let read = Vec::from_iter(Reader::new(text.as_bytes()).map(|record| record.is_ok()));
            assert_eq!(read, [true, false], "{text}");
        }
    }
}

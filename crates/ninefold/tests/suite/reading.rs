//! The plain formats, as people type them and as ninefold writes them.

use std::io::Read;

use ninefold::{Format, Puzzle, ReadError, ReadErrorKind, Reader, Record};

use crate::common::*;

/// Each record's givens, or its error.
pub fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    collect(Reader::new(input.as_ref()))
}

/// The same as [`read`], for a reader that has options.
pub fn collect(reader: Reader<impl Read>) -> Vec<String> {
    let describe = |record: Result<Record, ReadError>| match record {
        Ok(record) => record.puzzle().givens().to_string(),
        Err(error) => error.to_string(),
    };
    reader.map(describe).collect()
}

/// The kind of each record's error, or `None` for a good record.
pub fn kinds(input: impl AsRef<[u8]>) -> Vec<Option<ReadErrorKind>> {
    Reader::new(input.as_ref()).map(|record| record.err().map(|error| error.kind())).collect()
}

/// `PUZZLE` in this format.
pub fn written(format: Format) -> String {
    puzzle(PUZZLE).to_text(format) + "\n"
}

/// The nine rows of `PUZZLE`.
pub fn rows() -> Vec<String> {
    written(Format::Grid).lines().map(String::from).collect()
}

#[test]
fn plain_formats_survive_a_round_trip() {
    let mut puzzles = random_puzzles(3, 600);
    puzzles.extend([SOLUTION, &".".repeat(81)].map(puzzle));
    for format in [Format::Line, Format::Grid, Format::Spaced, Format::Boxed, Format::Cells] {
        for puzzle in &puzzles {
            let record = Reader::new(puzzle.to_text(format).as_bytes()).next().unwrap().unwrap();
            assert_eq!(
                (record.puzzle(), record.format(), record.warning()),
                (puzzle, format, None)
            );
        }
        for separator in ["\n\n", "\n"] {
            let texts: Vec<_> =
                puzzles[..600].iter().map(|puzzle| puzzle.to_text(format)).collect();
            let back: Vec<Puzzle> = Reader::new(texts.join(separator).as_bytes())
                .map(|record| record.unwrap().into_puzzle())
                .collect();
            assert_eq!(back, puzzles[..600], "{format}");
        }
    }
}

#[test]
fn spaces_are_blanks_and_rows_may_be_cut_short() {
    for puzzle in proper_puzzles() {
        let grid = puzzle.to_text(Format::Grid);
        let styles: [fn(&str) -> String; 3] = [
            |row| row.replace('.', " "),
            |row| row.replace('.', " ").trim_end().into(),
            |row| row.trim_end_matches('.').into(),
        ];
        for style in styles {
            let text: String = grid.lines().map(|row| style(row) + "\n").collect();
            let expected = puzzle.givens().to_string();
            assert_eq!(read(&text), [expected.as_str()], "{text}");
            assert_eq!(read(format!("{text}\n{text}")), [expected.as_str(); 2], "{text}");
        }
    }
}

#[test]
fn an_empty_line_that_could_be_either_of_two_rows_is_an_error() {
    let eight: String = rows()[..8].iter().map(|row| row.replace('.', " ") + "\n").collect();
    assert!(read(format!("Title\n\n{eight}\n"))[0].contains("write that row as nine dots"));
}

#[test]
fn a_bad_grid_shifts_no_other() {
    let damaged = |damage: fn(&mut Vec<String>)| {
        let mut rows = rows();
        damage(&mut rows);
        let records = read(format!("{0}\n{1}\n\n{0}", written(Format::Grid), rows.join("\n")));
        assert_eq!([&records[0], &records[2]], [PUZZLE; 2]);
        assert_eq!(records.len(), 3);
        records[1].clone()
    };
    assert_eq!(damaged(|rows| rows.truncate(8)), "line 11: this grid has 8 rows, not 9");
    assert_eq!(damaged(|rows| rows.push(rows[1].clone())), "line 11: this grid has 10 rows, not 9");
    assert_eq!(
        damaged(|rows| rows[2].push('4')),
        "line 13, column 10: this row has 10 cells, not 9"
    );
    assert_eq!(
        damaged(|rows| rows[0] = "53.q7....".into()),
        "line 11, column 4: stray 'q' where a digit or a blank should be"
    );
    assert_eq!(
        damaged(|rows| rows[0] = "53.x7....".into()),
        "line 11, column 4: stray 'x' where a digit or a blank should be"
    );
}

#[test]
fn a_typing_error_in_a_spaced_grid_is_an_error() {
    for (wrong, message) in [
        ("5 3 0 0", "8 cells"),
        ("5 3 0 0 7 7", "10 cells"),
        ("5 3 0 0 10", "one digit"),
        ("5 3 0 0 12", "one digit"),
        ("5 3 0 0 -7", "one digit"),
    ] {
        let records = read(written(Format::Spaced).replacen("5 3 0 0 7", wrong, 1));
        assert!(
            records.len() == 1
                && records[0].starts_with("line 1, column")
                && records[0].contains(message),
            "{records:?}"
        );
    }
}

#[test]
fn a_bad_cell_list_loses_only_itself() {
    let good = written(Format::Cells).replace("-2", "-1");
    let faults = [
        ("0 3 0 0 5", "the box row must be 0, 1 or 2, not 3"),
        ("0 0 0 0 0", "the digit must be 1 to 9, not 0"),
        ("0 0 0 0", "a cell is five numbers"),
        ("0 0 x 0 5", "the column in the box must be"),
        ("0 0 0 0 4", "r1c1 is given twice, as 4 and as 5"),
    ];
    for (line, message) in faults {
        let records = read(format!("{line}\n{good}{good}{line}\n{good}{}", written(Format::Cells)));
        assert_eq!(records.len(), 4, "{records:?}");
        assert!(records[0].starts_with("line ") && records[2].contains(message), "{records:?}");
        assert_eq!([&records[1], &records[3]], [PUZZLE; 2]);
    }
}

#[test]
fn a_cell_list_without_its_end_is_read_with_a_warning() {
    let record = Reader::new(&b"0 0 0 0 9\n"[..]).next().unwrap().unwrap();
    assert!(record.warning().unwrap().contains("cut short"));
}

#[test]
fn records_do_not_depend_on_how_the_bytes_arrive() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }
    let formats =
        [Format::Line, Format::Line, Format::Boxed, Format::Grid, Format::Cells, Format::Spaced];
    let text = formats.map(written).join("\n").replace('\n', "\r\n");
    assert_eq!(collect(Reader::new(Trickle(text.as_bytes()))), [PUZZLE; 6]);
}

#[test]
fn an_expected_format_refuses_another() {
    let text = written(Format::Line) + &written(Format::Boxed);
    assert_eq!(
        collect(Reader::new(text.as_bytes()).format(Format::Grid)),
        ["line 1: this record is in the format `line`, not `grid`", PUZZLE]
    );
}

#[test]
fn input_without_a_puzzle_says_so() {
    for text in ["", "\n\n", "Dear reader,\n\n2024-01-15\n# nothing\n"] {
        assert_eq!(kinds(text), [Some(ReadErrorKind::NoPuzzle)]);
    }
}

#[test]
fn a_puzzle_that_autocorrect_changed_is_read_or_reported_but_never_skipped() {
    for text in [
        PUZZLE.replace("...", "…"),
        PUZZLE.replace('.', "–"),
        rows().join("\n").replace("...", "…"),
    ] {
        assert_eq!(read(format!("{PUZZLE}\n\n{text}\n")), [PUZZLE; 2], "{text}");
    }
    for text in [
        PUZZLE.replace('.', "-").replace("--", "—"),
        PUZZLE.replace('.', "o"),
        PUZZLE.replace("..", "▪"),
    ] {
        assert_eq!(
            kinds(format!("{PUZZLE}\n1. {text}\n")),
            [None, Some(ReadErrorKind::Malformed)],
            "{text}"
        );
    }
}

#[test]
fn a_json_object_may_wrap_its_puzzles() {
    for list in [format!(r#"{{"puzzle": "{PUZZLE}"}}"#), format!(r#""{PUZZLE}""#)] {
        let wrapped = |more| format!("{{\n{more},\n\"puzzles\": [\n{list},\n{list}\n]\n}}\n");
        assert_eq!(read(wrapped(format!(r#""solutions": ["{SOLUTION}"]"#))), [PUZZLE; 2]);
        assert_eq!(kinds(wrapped(r#""diagonal": true"#.into())), [Some(ReadErrorKind::Variant); 2]);
    }
}

#[test]
fn an_error_tells_its_problem_from_its_advice() {
    let error_of = |text: String| text.parse::<Puzzle>().unwrap_err();
    let as_parameter = |name: &str| format!("`{name}`");

    let titled = error_of(format!("Killer Sudoku\n{PUZZLE}"));
    assert!(titled.may_be_classic() && !titled.needs_column());
    assert!(titled.problem().ends_with("(its title says \"killer sudoku\")"), "{titled}");
    let reworded =
        titled.to_string().replace("--rules", "`rules`").replace("--classic", "`classic`");
    assert_eq!(titled.with_option_names(as_parameter).to_string(), reworded);

    let table = error_of(format!("a,b\n{PUZZLE},{PUZZLE}"));
    assert!(table.needs_column() && !table.may_be_classic());
    assert_eq!(table.problem(), "the columns `a` and `b` both hold puzzles");
    assert_eq!(
        table.with_option_names(as_parameter).to_string(),
        "line 2: the columns `a` and `b` both hold puzzles; choose one with `column`"
    );

    let short = error_of(PUZZLE[1..].to_owned());
    assert_eq!(short.problem(), short.reason());
    assert_eq!(short.clone().with_option_names(as_parameter), short);
}

//! Files that other programs and people wrote.

use ninefold::{Format, ReadErrorKind, Reader, Record};
use serde_json::{Value, json};

use crate::common::*;
use crate::reading::{collect, kinds, read, rows, written};

/// `PUZZLE` with zeros for blanks.
fn zeros() -> String {
    PUZZLE.replace('.', "0")
}

fn numbers() -> Vec<Vec<u8>> {
    puzzle(PUZZLE).givens().digits().chunks(9).map(<[u8]>::to_vec).collect()
}

/// `PUZZLE` as a spreadsheet. `before` gives the text that starts the row with each index.
fn sheet(delimiter: &str, before: impl Fn(usize) -> String) -> String {
    let cells = |row: &String| {
        Vec::from_iter(row.chars().map(|cell| cell.to_string().replace('.', ""))).join(delimiter)
    };
    rows().iter().enumerate().map(|(index, row)| before(index) + &cells(row) + "\n").collect()
}

fn f_puzzles_link(extra: Value) -> String {
    let cell =
        |&digit: &u8| if digit == 0 { json!({}) } else { json!({"value": digit, "given": true}) };
    let grid = Vec::from_iter(numbers().iter().map(|row| Vec::from_iter(row.iter().map(cell))));
    let mut object = json!({"size": 9, "grid": grid});
    object.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&object.to_string()))
}

fn ipuz(extra: Value) -> String {
    let mut object = json!({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"], "puzzle": numbers()});
    object.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    serde_json::to_string_pretty(&object).unwrap()
}

fn only_record(text: &str) -> Record {
    let [record] = Vec::from_iter(Reader::new(text.as_bytes())).try_into().unwrap();
    record.unwrap()
}

/// Many ways to write `PUZZLE`.
fn spellings() -> Vec<String> {
    let zeros = zeros();
    let lines = rows();
    let packed: String = zeros.chars().map(|digit| format!("0{digit}")).collect();
    let mut spellings = vec![
        format!("0000183b305c {zeros}  1.2"),
        format!("123456789012 {zeros} {SOLUTION} 10.4"),
        format!("{SOLUTION},{PUZZLE}"),
        format!("Puzzle #7: {PUZZLE} ED=9.6/9.4/2.6 # was {}", &PUZZLE[1..]),
        format!("{PUZZLE}:826"),
        format!("{PUZZLE}:1:{SOLUTION}"),
        format!("# {SOLUTION}\n// 1 2 3\n\"{PUZZLE}\","),
        lines.join(" "),
        lines.join("/"),
        format!("# Sudoku X-Wing practice, diagonal symmetry\n{PUZZLE}"),
        format!("{:?}", numbers()),
        numbers().iter().map(|row| format!(" {row:?},\n")).collect::<String>(),
        format!("2\nGrid 01\n{}END", written(Format::Grid).replace('.', "0")),
        format!("1\n{}0", written(Format::Spaced)),
        format!("25.12.2024\n{}Simple Sudoku 4.2n", written(Format::Grid)),
        format!(
            "[Puzzle]\n{}[State]\n{}",
            written(Format::Grid),
            written(Format::Grid).replacen('.', "4", 1)
        ),
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            written(Format::Spaced)
                .lines()
                .zip('A'..)
                .map(|(row, label)| format!("{label} {row}\n"))
                .collect::<String>()
        ),
        format!(
            "{}\n\n{}\n\n{}",
            lines[..3].join("\n"),
            lines[3..6].join("\n"),
            lines[6..].join("\n")
        ),
        lines
            .iter()
            .map(|row| format!("|{}|{}|{}|\n", &row[..3], &row[3..6], &row[6..]).replace('.', " "))
            .collect::<String>(),
        format!("|---|---|\n{}", sheet(" | ", |_| "| ".into()).replace('\n', " |\n")),
        format!("My sudoku,,,,,,,,\n,,,,,,,,\n{},,,,,,,,", sheet(",", |_| String::new())),
        format!(",0,1,2,3,4,5,6,7,8\n{}", sheet(",", |row| format!("{row},"))),
        format!(";A;B;C;D;E;F;G;H;I\n{}", sheet(";", |row| format!("{};", row + 1))),
        sheet("\t", |_| "\t".into()),
        format!("quizzes,solutions\n{zeros},{SOLUTION}"),
        format!("id;Solution;start\n7;{SOLUTION};{zeros};\n10 puzzles generated in 0.7 seconds."),
        format!("source\tquestion\tanswer\n\"a \"\"b\"\"\nc\"\t{PUZZLE}\t{SOLUTION}"),
        format!(
            "<?xml version='1.0'?>\n<opensudoku><name>2024</name>\n<!--\n<game data='{SOLUTION}'/>\n-->\n<game\n data=\"{zeros}\" /></opensudoku>"
        ),
        format!(
            "<opensudoku version='2'><folder><game data='version: 1&#10;{}'/></folder></opensudoku>",
            zeros
                .chars()
                .map(|digit| format!("{digit}|-|{}|", u8::from(digit == '0')))
                .collect::<String>()
        ),
        format!("ipuz({})", ipuz(json!({"title": "a } b"}))),
        format!("[\n{},\n]", json!({"id": 3, "board": numbers()})),
        json!({"format": "1.0", "puzzle": PUZZLE}).to_string(),
        format!("puzzle,clues\n{PUZZLE},30\nMade in 2 seconds,"),
        json!([{"puzzle": zeros, "solution": SOLUTION}]).to_string(),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}&x=1"),
        format!("see sudokuwiki.org/sudoku.htm?bd=S9B{packed}"),
        format!("https://sudokuexchange.com/play/?d=3&s={zeros}"),
        format!("https://sudoku.coach/en/solver/{zeros}"),
        f_puzzles_link(json!({"ruleset": "Normal sudoku rules apply.", "antiknight": false})),
        f_puzzles_link(json!({}))
            .replace("f-puzzles.com/?load=", "sudokupad.app/fpuzzles")
            .replace('+', "%2B"),
    ];
    spellings.extend(
        ["0", "-", "_", "*", "X", ":", "?"].iter().flat_map(|blank| {
            [PUZZLE.replace('.', blank), written(Format::Grid).replace('.', blank)]
        }),
    );
    spellings.extend(
        Format::all().filter(|format| !format.keeps_marks() || format.keeps_entries()).map(written),
    );
    spellings
}

#[test]
fn every_spelling_gives_the_same_puzzle_however_it_is_saved() {
    for text in spellings() {
        let utf16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(read(utf16), [PUZZLE], "{text}");
        let variants = [
            text.replace('\n', "\r\n"),
            format!("\u{feff}{text}\n"),
            text.trim_end_matches('\n').to_owned(),
            text.replace('\n', "  \n"),
            text.replace(' ', "\u{a0}"),
            format!("\n\n{text}\n\n\n"),
            format!("Sudoku 12, week 3 (from https://example.org/2024)\n{text}"),
            text.replace("quizzes", "QUIZZES")
                .replace("puzzle\n", "Puzzle\n")
                .replace("Solution", "SOLUTION"),
        ];
        for variant in variants {
            assert_eq!(read(&variant), [PUZZLE], "{variant}");
        }
    }
}

#[test]
fn a_line_that_is_nearly_a_puzzle_is_an_error_in_its_place() {
    let with = |at: usize, symbol: &str| format!("{}{symbol}{}", &PUZZLE[..at], &PUZZLE[at + 1..]);
    let cases = [
        (PUZZLE[1..].to_owned(), "column 80: this puzzle has 80 cells"),
        (format!("{PUZZLE}5"), "column 82: this puzzle has 82 cells"),
        (with(40, "q"), "column 41: stray 'q'"),
        (with(0, "O"), "column 1: stray 'O'"),
        (with(80, "x"), "column 81: stray 'x'"),
        (with(40, " "), "40 cells"),
        (format!("{} 1", &PUZZLE[1..]), "80 cells"),
        (format!("{},{SOLUTION}", &zeros()[1..]), "80 cells"),
        (format!("{},{SOLUTION}", &zeros()[..50]), "50 cells"),
        (PUZZLE[..20].to_owned(), "20 cells"),
        (format!("{PUZZLE} {}", with(0, "1")), "a second puzzle"),
        (written(Format::Spaced).replace('\n', " ")[2..].to_owned(), "80 cells"),
    ];
    for (line, message) in cases {
        for (before, place) in [(String::new(), 0), (format!("{PUZZLE}\n"), 1)] {
            let mut records = read(format!("{before}{line}\n{PUZZLE}"));
            let error = records.remove(place);
            assert!(
                error.starts_with(&format!("line {}", place + 1)) && error.contains(message),
                "{line}: {error}"
            );
            assert_eq!(records, vec![PUZZLE; place + 1]);
        }
    }
}

#[test]
fn what_cannot_be_read_says_what_it_is() {
    use ReadErrorKind::*;
    let cases = [
        (ipuz(json!({"puzzle": vec![[0; 30]; 30]})), OtherSize),
        ("5x6:a2_3c1e4b5_6zb".to_owned(), OtherSize),
        (format!("# Sudoku-X, no. 4\n{PUZZLE}"), Variant),
        (format!("puzzle,rules\n{PUZZLE},Digits on a thermometer increase"), Variant),
        (ipuz(json!({"kind": ["http://ipuz.org/crossword#1"]})), Variant),
        (ipuz(json!({"kind": ["http://ipuz.org/sudoku/diagonalsudoku#1"]})), Variant),
        (ipuz(json!({"cages": [{"value": 3}]})), Variant),
        (f_puzzles_link(json!({"magicsquare": [{"cell": "R1C1"}]})), Doubtful),
        (format!("https://www.sudokuwiki.org/sudokux.aspx?bd={}", zeros()), Variant),
        (format!("Q9B{}", "00".repeat(81)), Variant),
        ("https://sudoku.coach/en/s/3Ab9".to_owned(), Link),
        ("https://f-puzzles.com/?id=yh5ks7dm".to_owned(), Link),
        ("https://sudokupad.app/d8f7tq2x".to_owned(), Link),
        (f_puzzles_link(json!({}))[..100].to_owned(), Link),
        ("<svg xmlns='http://www.w3.org/2000/svg'>\n<text>5</text></svg>".to_owned(), Binary),
        ("%PDF-1.7\n".to_owned(), Binary),
        ("GIF89a\0\0".to_owned(), Binary),
        (f_puzzles_link(json!({"title": "a".repeat(2 << 20)})), TooLarge),
        (format!("{{\"a\":{}", "[".repeat(100_000)), TooLarge),
        ("1".repeat(9 << 20), TooLarge),
    ];
    for (text, kind) in cases {
        assert_eq!(kinds(&text), [Some(kind)], "{text:.300}: {:.300}", read(&text).join("\n"));
    }
    assert_eq!(read("1".repeat(9 << 20) + "\n" + PUZZLE)[1], PUZZLE);
}

#[test]
fn a_table_carries_its_other_columns_and_loses_only_its_bad_rows() {
    let text = format!(
        "id,puzzle,note\n1,{PUZZLE},\"a, b\"\n2,5.3E+80,\n3,{PUZZLE},\"open\n4,,\n5,{PUZZLE},a,b\n6,{PUZZLE}\n"
    );
    let records = read(text.replace("\n4,,", &format!("\n4,{PUZZLE},\n4,,")));
    assert!(
        records[1].contains("line 3: column `puzzle`") && records[1].contains("as a number"),
        "{records:?}"
    );
    assert_eq!(
        records[2..],
        [
            "line 4: a quote in this row is never closed",
            PUZZLE,
            "line 6: column `puzzle`: \"\" is not a puzzle",
            "line 7: this row has 4 fields, but the header has 3",
            PUZZLE
        ]
    );
    let first = Reader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(Vec::from_iter(first.columns()), [("id", "1"), ("note", "a, b")]);
}

#[test]
fn two_columns_of_puzzles_need_a_choice() {
    let other = PUZZLE.replacen('5', ".", 1);
    let text = format!("before,after\n{other},{PUZZLE}\n");
    assert!(read(&text)[0].contains("choose one with --column"));
    for column in ["AFTER", "2"] {
        assert_eq!(collect(Reader::new(text.as_bytes()).column(column)), [PUZZLE]);
    }
    assert_eq!(collect(Reader::new(format!("{other},{PUZZLE}").as_bytes()).column("2")), [PUZZLE]);
    assert!(
        collect(Reader::new(text.as_bytes()).column("later"))[0]
            .contains("the columns are before, after")
    );
}

#[test]
fn a_bad_json_line_loses_only_itself() {
    let good = written(Format::Json);
    for cut in [40, 107, good.len() - 2] {
        let records = read(format!("{good}{}\n{good}", &good[..cut]));
        assert!(
            records.len() == 3 && records[1].starts_with("line 2") && records[2] == PUZZLE,
            "{records:?}"
        );
    }
}

#[test]
fn forum_annotations_change_no_pencil_mark() {
    let plain = written(Format::Marks);
    let annotated = plain
        .replacen("124 ", "*124#", 1)
        .replacen("26 ", "a2-6 ", 1)
        .replacen(" 7 ", " 7* ", 1)
        .replacen("148 ", "1(48) ", 1);
    assert_ne!(annotated, plain);
    assert_eq!(only_record(&annotated).puzzle(), only_record(&plain).puzzle());
    let entered = only_record(&plain.replacen("124 ", "u4 ", 1)).into_puzzle();
    assert_eq!(Vec::from_iter(entered.entries().map(|entry| entry.to_string())), ["4 in r1c3"]);
}

#[test]
fn a_word_in_a_sheet_is_a_bad_cell_and_not_a_title() {
    assert_eq!(
        read(sheet(",", |_| String::new()).replacen("7", "NaN", 1)),
        ["line 1, column 7: stray 'N' where a digit or a blank should be"]
    );
}

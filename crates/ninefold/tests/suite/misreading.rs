//! Text is read as the puzzle that it states, or is refused. It is never read as another.

use std::io::Read;

use ninefold::{Format, Generator, Puzzle, ReadError, Reader, Record, Rule, RuleKind, Solver};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::json;

use crate::clues::random_puzzles;
use crate::common::*;
use crate::reading::{read, rows};

const EMPTY: &str = "....\n....\n....\n....\n";

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../testdata/misread/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each record's number of solutions, or its error.
fn counted(reader: Reader<&[u8]>) -> Vec<String> {
    let count = |record: Record| Solver::new().count(record.puzzle(), 1000).unwrap().to_string();
    reader.map(|record| record.map_or_else(|error| error.to_string(), count)).collect()
}

fn counts(text: impl AsRef<[u8]>) -> Vec<String> {
    counted(Reader::new(text.as_ref()))
}

/// The error of a text that must give nothing else.
fn refusal(text: impl AsRef<[u8]>) -> ReadError {
    let text = text.as_ref();
    match &Vec::from_iter(Reader::new(text))[..] {
        [Err(error)] => error.clone(),
        other => panic!("{other:?} from\n{}", String::from_utf8_lossy(text)),
    }
}

fn rules(names: &[&str]) -> Vec<Rule> {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

#[test]
fn each_sample_gives_its_count_or_a_refusal_that_names_the_cause() {
    let cases = testdata("misread/cases.tsv");
    for case in cases.lines().skip(1) {
        let [file, count, cause] = Vec::from_iter(case.split('\t'))[..] else { panic!("{case}") };
        let [found] = &counts(sample(file))[..] else { panic!("{file}") };
        assert!(found == count || cause != "-" && found.contains(cause), "{file}: {found}");
    }
    assert_eq!(cases.lines().count(), 19);
}

#[test]
fn a_rule_is_understood_wherever_people_write_it() {
    for (text, count) in [
        (format!("{EMPTY}diagonal-up diagonal-down"), "48"),
        (format!("{EMPTY}Diagonal Up, Diagonal Down"), "48"),
        (format!("{EMPTY}diagonal # both"), "48"),
        (format!("{EMPTY}odd r1c1 odd r1c2"), "48"),
        (format!("{EMPTY}odd r1c1; even r1c2"), "96"),
        (format!("{EMPTY}r1c1 r1c2 odd"), "48"),
        (format!("{EMPTY}size 4\ndiagonal"), "48"),
        (format!("{EMPTY}by Ann\n\nCages:\ncage 3 r1c1 r1c2"), "48"),
        (format!("{EMPTY}\n.Diagonal~1\n\n.Diagonal~-1"), "48"),
        ("size 4".to_owned(), "288"),
        ("size 4 diagonal".to_owned(), "48"),
        ("Size: 4x4\n\ndiagonal\n".to_owned(), "48"),
        ("................\ndiagonal".to_owned(), "48"),
        ("................ odd r1c1".to_owned(), "144"),
        ("................\t48\trules: diagonal".to_owned(), "48"),
        (".Shape~4x4 odd r1c1".to_owned(), "144"),
        (".Shape~4x4\n.Cage~3~R1C1\n~R1C2 # the corner".to_owned(), "48"),
        (json!({"puzzle": "1...............", "rules": "diagonal"}).to_string(), "12"),
        (json!({"rules": [{"rule": "diagonal"}], "puzzles": [vec![[0; 4]; 4]]}).to_string(), "48"),
        ("puzzle,rules\n1...............,odd r1c2; diagonal".to_owned(), "4"),
    ] {
        assert_eq!(counts(&text), [count], "{text}");
        assert_eq!(counted(Reader::new(text.as_bytes()).classic(true)), [count], "{text}");
    }
}

#[test]
fn a_line_that_may_be_a_rule_is_reported() {
    for (line, cause) in [
        ("diagnoal", "did you mean `diagonal`"),
        ("Anti-Knigth", "did you mean `anti-knight`"),
        ("Sandwhich 5 r3", "did you mean `sandwich`"),
        ("wormhole", "wormhole"),
        ("magic-square", "magic"),
        ("diagonal wormhole", "wormhole"),
        ("wormhole (1,1) (2,2)", "wormhole"),
        ("Wormhole r1c1", "Wormhole"),
        ("odd r1c1 wormhole r2c2", "wormhole"),
        ("sandwich 5", "`sandwich`"),
        ("Thermo 11 12 13", "`thermo`"),
        ("r1c1 + r1c2 = 5", "names cells"),
        ("the cell r1c1 is odd", "r1c1 is odd"),
        ("Digits increase along grey lines.", "increase"),
        ("Rules: every red cell is doubled", "doubled"),
        ("cage r1c1 r1c2\n3", "number"),
        (".Wormhole", "Wormhole"),
    ] {
        let error = refusal(format!("{EMPTY}{line}\n"));
        assert!(error.to_string().contains(cause), "{line}: {error}");
    }
    for text in [
        format!("cage 3 r1c1 r1c2\n{EMPTY}"),
        format!("size 4\ndiagonal\n{EMPTY}"),
        format!("{PUZZLE} wormhole r1c3"),
        format!("{PUZZLE} # thermo r1c3 r1c4"),
        json!({"puzzle": PUZZLE, "rules": ["wormhole"]}).to_string(),
        json!({"puzzle": PUZZLE, "rules": "Die Ziffern steigen entlang jeder Linie."}).to_string(),
        json!({"puzzle": PUZZLE, "lockout": [["r1c1", "r1c2"]]}).to_string(),
    ] {
        refusal(text);
    }
}

#[test]
fn a_name_between_two_grids_is_never_dropped() {
    // `E` is an empty 4x4, and `|` a line end. It has 288 solutions, or 48 with diagonals.
    for (lines, expected) in [
        ("E|diagonal|E", ["48", "288"]),
        ("E|Diagonal||E", ["48", "288"]),
        ("Monday|E|diagonal|Tuesday|E", ["48", "288"]),
        ("E||Diagonal|E", ["288", "refused"]),
        ("Monday|E|Diagonal|E", ["288", "refused"]),
        ("E|Diagonal|E", ["refused", "refused"]),
        ("E||diagonal||E", ["refused", "refused"]),
    ] {
        let found = counts(lines.replace("E", EMPTY.trim_end()).replace('|', "\n"));
        let shown = found.iter().map(|found| if found.len() > 3 { "refused" } else { found });
        assert_eq!(Vec::from_iter(shown), expected, "{lines}");
    }
}

#[test]
fn ordinary_titles_and_captions_refuse_nothing() {
    let grid = rows().join("\n");
    let variant = format!("{EMPTY}cage 3 r1c1 r1c2");
    for words in [
        "easy",
        "END",
        "by Ann Smith",
        "Good luck!",
        "Difficulty: hard",
        "Size: 9x9",
        "2024-01-15",
        "17",
        "Even harder",
        "Sudoku for Windows",
        "Even Sudoku experts fail",
        "Hint: start at r2c2",
        "Naked Single: r1c3=4",
        "# cage 3 r1c1 r1c2",
        "# each line has 81 digits",
        "Fill the grid so that every row, column and box contains the digits 1 to 9.",
    ] {
        for (puzzle, count) in [(PUZZLE, "1"), (&grid, "1"), (&variant, "48")] {
            assert_eq!(counts(format!("{words}\n{puzzle}\n")), [count], "{words} above {puzzle}");
            assert_eq!(counts(format!("{puzzle}\n{words}\n")), [count], "{words} under {puzzle}");
        }
    }
}

#[test]
fn a_heading_of_several_lines_is_no_map_and_no_puzzle() {
    for heading in
        ["Killer\nby Ann\nMonday\nhard", "Size: 4x4\nKiller Sudoku\n", "Size: 4x4\nDaily\n"]
    {
        assert_eq!(counts(format!("{heading}\n{EMPTY}cage 3 r1c1 r1c2")), ["48"], "{heading}");
    }
    assert_eq!(counts(format!("{EMPTY}cages\nAA..\n....\n....\n....\nA=3")), ["48"]);
}

#[test]
fn every_rule_is_known_in_a_title_and_answered_only_by_itself() {
    for kind in RuleKind::all().filter(|kind| kind.id() != "boxes") {
        let title = format!("{} Sudoku", kind.id().to_uppercase());
        assert!(refusal(format!("{title}\n{PUZZLE}")).may_be_classic(), "{title}");
        let own = format!("{title}\n{}", kind.example().to_text(Format::Rules));
        assert_eq!(own.parse(), Ok(kind.example()), "{title}");
    }
    let read_with = |title: &str, names: &[&str]| {
        let text = format!("{title}\n{EMPTY}");
        Reader::new(text.as_bytes()).rules(rules(names)).only().is_ok()
    };
    assert!(read_with("Sudoku X", &["diagonal"]));
    assert!(read_with("Sudoku X-Sums", &["x-sum 3 r1"]));
    assert!(!read_with("X-Sums Sudoku", &["diagonal"]));
    assert!(!read_with("Diagonal Sudoku", &["anti-king"]));
    assert!(!read_with("Anti-Knight Killer Sudoku", &["anti-knight"]));
    assert!(!read_with("Thermo and Diagonal Sudoku", &["diagonal"]));
}

#[test]
fn the_users_rules_add_to_those_of_the_text() {
    let text = format!("{EMPTY}cage 3 r1c1 r1c2");
    assert_eq!(counted(Reader::new(text.as_bytes()).rules(rules(&["diagonal"]))), ["8"]);
}

#[test]
fn nothing_becomes_another_size_by_accident() {
    let in_grid = |row: usize, column: usize| {
        let is_central = (6..15).contains(&row) && (6..15).contains(&column);
        is_central || !(9..12).contains(&row) && !(9..12).contains(&column)
    };
    let samurai = |gap: &str| {
        let cell = |row: usize, column: usize| {
            if in_grid(row, column) {
                PUZZLE[row % 9 * 9 + column % 9..][..1].replace('.', "0")
            } else {
                gap.to_owned()
            }
        };
        let row = |row| String::from_iter((0..21).map(|column| cell(row, column))) + "\n";
        String::from_iter((0..21).map(row))
    };
    let padded = format!("id,puzzle\n1,{:0<81}", "530070000600195");
    for (text, cause) in [
        (samurai("."), "samurai"),
        (samurai("0"), "samurai"),
        (samurai(" "), "samurai"),
        (samurai(""), "samurai"),
        (samurai(".").replace('\n', ""), "samurai"),
        (samurai("").replace('\n', ""), "samurai"),
        (PUZZLE[4..].replace('.', "0"), "leading zeros"),
        ("5.3E+80".to_owned(), "spreadsheet"),
        ("id;sudoku\n1;5,3007E+80".to_owned(), "spreadsheet"),
        (r#"{"puzzle": 5.3e80}"#.to_owned(), "spreadsheet"),
        (padded, "spreadsheet"),
        ("a_b_aa_c__".repeat(10), "other code"),
    ] {
        let error = refusal(&text);
        assert!(error.reason().contains(cause), "{error} from\n{text}");
    }
    for (start, name) in
        [(&b"\x93NUMPY\x01\0"[..], ".npy"), (b"PAR1\x15\x04", "Parquet"), (b"\x1f\x8b\x08", "gzip")]
    {
        assert!(refusal([start, PUZZLE.as_bytes()].concat()).reason().contains(name), "{name}");
    }
}

#[test]
fn a_saved_game_of_solo_keeps_the_moves_that_were_not_undone() {
    let save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n\
        PARAMS  :3:3x3\nCPARAMS :3:2x2\nDESC    :9:d2f4_1b3\nNSTATES :1:5\nSTATEPOS:1:4\n\
        MOVE    :6:R1,0,3\nMOVE    :6:P0,0,4\nMOVE    :6:P2,0,1\nMOVE    :6:R3,0,2\n";
    let game = puzzle(save);
    assert_eq!(game.givens().to_string(), "....2......41..3");
    assert_eq!(Vec::from_iter(game.entries().map(|entry| entry.to_string())), ["3 in r1c2"]);
    let in_r1c3 = game.candidates().filter(|mark| mark.cell().to_string() == "r1c3");
    assert_eq!(Vec::from_iter(in_r1c3.map(|mark| mark.digit())), [1]);
    assert!(refusal(save.replace("4:Solo", "4:Keen")).reason().contains("Keen"));
}

#[test]
fn ordinary_files_are_read() {
    assert_eq!(counts(sample("bad-record-first.txt"))[1..], ["1", "1"]);
    assert_eq!(counts(sample("ditto-marks.tsv")), ["1"; 4]);
    let listed = format!("board = {}\n{EMPTY}", json!(vec![[0; 9]; 9]));
    assert_eq!(counts(listed), ["1000", "288"]);
    let after_cells = format!("{}\n{EMPTY}", puzzle(PUZZLE).to_text(Format::Cells));
    assert_eq!(counts(after_cells), ["1", "288"]);
    assert_eq!(counts("_ _ _ _\n".repeat(4)), ["288"]);
    let record = Reader::new(&sample("windows-1252.csv")[..]).only().unwrap();
    assert_eq!(Vec::from_iter(record.columns()), [("name", "Café Müller – n°1")]);
    let dittos = format!("puzzle\ttype\n{PUZZLE}\tkiller\n{PUZZLE}\t\"\n");
    assert!(Reader::new(dittos.as_bytes()).all(|record| record.is_err()));
    let digits_as_map = "1...\n....\n....\n....\n\n1112\n3122\n3324\n3444\n";
    assert_eq!(puzzle(digits_as_map).rules().iter().next().unwrap().kind().id(), "jigsaw");
}

#[test]
fn the_interactive_solvers_text_may_be_cut_at_any_constraint() {
    let mut random = Pcg64::seed_from_u64(30);
    let killers = Generator::new(3).rules(rules(&["killer"]));
    let texts = Vec::from_iter((0..3).map(|number| {
        killers.generate(number).unwrap().to_text(Format::Iss).replace(".Shape~9x9", "")
    }));
    assert_eq!(read(texts.join("\n")).len(), 3);
    for text in &texts {
        for chance in [0.1, 0.5, 1.0] {
            let mut cut =
                |part| format!("{}.{part}", ["", "\n"][random.random_bool(chance) as usize]);
            let lines = String::from_iter(text.split('.').skip(1).map(&mut cut));
            assert_eq!(puzzle(&lines), puzzle(text), "{lines}");
        }
    }
}

/// Gives a line at a time, as a terminal does.
struct Typed<'a>(&'a [u8]);

impl Read for Typed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let line = self.0.iter().position(|&byte| byte == b'\n').map_or(self.0.len(), |at| at + 1);
        let length = line.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

fn in_batches(input: impl Read) -> Vec<Result<Puzzle, ReadError>> {
    let mut reader = Reader::new(input);
    let mut puzzles = Vec::new();
    loop {
        let batch = reader.next_batch(50);
        if batch.is_empty() {
            return puzzles;
        }
        puzzles.extend(batch.into_iter().map(|record| record.map(Record::into_puzzle)));
    }
}

#[test]
fn a_grid_keeps_its_rules_wherever_the_input_is_cut() {
    let diagonal = puzzle(&format!("{PUZZLE}\ndiagonal"));
    for padding in 0..92 {
        let text = "\n".repeat(padding) + &format!("{PUZZLE}\ndiagonal\n").repeat(60);
        let wide =
            Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [text.as_bytes(), &wide] {
            assert!(in_batches(bytes) == vec![Ok(diagonal.clone()); 60], "{padding}");
        }
    }
    let killer = format!("{EMPTY}cage 3 r1c1 r1c2\ncage 7 r4c1 r4c2\n");
    assert_eq!(in_batches(Typed(killer.as_bytes())), [Ok(puzzle(&killer))]);
    let late = format!("{PUZZLE}\ndiagonal\n");
    assert_eq!(Reader::new(Typed(late.as_bytes())).only().unwrap().puzzle(), &diagonal);
    assert!(matches!(in_batches(Typed(late.as_bytes()))[..], [Ok(_), Err(_)]));
}

/// The line with one typing error in the name that starts it.
fn misspelt(line: &str, random: &mut Pcg64) -> String {
    let (name, rest) = line.split_at(line.find(' ').unwrap_or(line.len()));
    let mut letters = Vec::from_iter(name.chars());
    let place = random.random_range(0..letters.len());
    let letter = random.random_range('a'..='z');
    match random.random_range(0..4) {
        0 if letters.len() > 1 => _ = letters.remove(place),
        1 if place > 0 => letters.swap(place - 1, place),
        2 => letters[place] = letter,
        _ => letters.insert(place, letter),
    }
    let name = String::from_iter(letters);
    // A typing error that spells another rule makes another puzzle, which no reader could tell.
    if name.parse::<RuleKind>().is_ok() { line.to_owned() } else { name + rest }
}

/// Makes one change that leaves the lines' meaning clear to a person: reorders, joins, splits or
/// misspells them, adds a gap or a comment, or writes one in capitals.
fn damage(lines: &mut Vec<String>, random: &mut Pcg64) {
    let place = random.random_range(0..lines.len());
    match random.random_range(0..6) {
        0 => lines.shuffle(random),
        1 if place > 0 && !lines[place - 1].contains('#') => {
            let joined = lines.remove(place);
            lines[place - 1] += &format!("{}{joined}", [" ", ", ", "; "].choose(random).unwrap());
        }
        2 => {
            let gaps = Vec::from_iter(lines[place].match_indices([' ', '-']).map(|(at, _)| at));
            if let Some(&gap) = gaps.choose(random) {
                let rest = lines[place].split_off(gap + 1);
                lines.insert(place + 1, rest);
            }
        }
        3 if lines[place].starts_with(char::is_alphabetic) => {
            lines[place] = misspelt(&lines[place], random);
        }
        4 => lines.insert(place, ["", "# checked"].choose(random).unwrap().to_string()),
        _ => lines[place] = lines[place].to_uppercase(),
    }
}

#[test]
fn damaged_rule_lines_give_the_same_puzzle_or_an_error() {
    let mut random = Pcg64::seed_from_u64(31);
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(6000, |rounds| rounds.parse().unwrap());
    let mut puzzles = Vec::from_iter(RuleKind::all().map(RuleKind::example));
    puzzles.extend(random_puzzles(31, 1).into_iter().map(|(_, puzzle, _)| puzzle));
    let mut same = 0;
    let mut misread = Vec::new();
    for _ in 0..rounds {
        let mut original = puzzles.choose(&mut random).unwrap().clone();
        let more = rules(&["anti-king", "diagonal-up", "no-boxes", "non-consecutive"]);
        original = original.with_rules(more.choose(&mut random).cloned()).unwrap_or(original);
        let grid = Puzzle::new(ninefold::Grid::from_digits(original.givens().digits()).unwrap());
        let mut lines = Vec::from_iter(original.rules().iter().map(Rule::to_string));
        for _ in 0..random.random_range(1..=2) {
            damage(&mut lines, &mut random);
        }
        let format = *[Format::Line, Format::Grid, Format::Spaced].choose(&mut random).unwrap();
        let text = format!("{}\n{}\n", grid.to_text(format), lines.join("\n"));
        let readings = Vec::from_iter(Reader::new(text.as_bytes()).flatten());
        same += readings.len();
        if readings.iter().any(|record| record.puzzle() != &original) {
            misread.push(text);
        }
    }
    assert!(
        misread.is_empty(),
        "{}:\n{}",
        misread.len(),
        misread[..misread.len().min(20)].join("\n")
    );
    assert!(same > rounds / 3, "{same}");
}

#[test]
fn an_x_sum_that_is_cut_in_two_refuses_its_puzzle() {
    for start in ["x-", "X-"] {
        let text = format!("1..4.4....2.2..3\ndiagonal\n{start}\nsum 4 r1c1-r1c4\n");
        let readings = Vec::from_iter(Reader::new(text.as_bytes()));
        assert!(matches!(readings[..], [Err(_)]), "{readings:?}");
    }
}

#[test]
fn every_format_of_a_variant_reads_back_as_that_puzzle() {
    for original in RuleKind::all().map(RuleKind::example) {
        // ISS has some rules only as the pairs that they come down to.
        for format in Format::all().filter(|&format| format != Format::Iss) {
            let back = puzzle(&original.to_text(format));
            assert_eq!(back.rules(), original.rules(), "{format} {original}");
            assert!(
                back.givens() == original.givens() || format.keeps_marks(),
                "{format} {original}"
            );
        }
    }
}

#[test]
fn the_interactive_solver_is_given_only_what_it_accepts() {
    let written = |text: &str| puzzle(text).to_text(Format::Iss);
    assert_eq!(
        written("size 6\narrow r1c2 r2c1 / r3c1 r4c2"),
        ".Shape~6x6.Sum~0_=_-10_-1_1_1~R1C2~R2C1~R3C1~R4C2"
    );
    let relation = written("size 4\nrelation-all 1:2 1:3 2:3 r1c1 r1c2 r1c3");
    assert_eq!((relation.matches(".Pair~").count(), counts(&relation)), (3, vec!["12".to_owned()]));
    for text in ["size 6\nglobal-mod", "size 4\nquadruple 1 r1c1\nquadruple 2 r1c1"] {
        assert!(Format::Iss.check(puzzle(text).rules()).is_err(), "{text}");
    }
}

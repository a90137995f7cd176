//! Lines that overlap or run on are told apart wherever ninefold draws them.

use ninefold::{Format, Puzzle};
use ninefold_sheet::{Drawing, Line};

const SENTENCE: &str = "Some lines overlap or meet, and each counts by itself.";

fn puzzle(rules: &str) -> Puzzle {
    format!("size 6\n{}", rules.replace("; ", "\n")).parse().unwrap()
}

fn lines(drawings: &[Drawing]) -> Vec<Line> {
    let line = |drawing: &Drawing| match drawing {
        Drawing::Line(line) => Some(line.clone()),
        _ => None,
    };
    drawings.iter().filter_map(line).collect()
}

#[test]
fn lines_on_the_same_cells_run_side_by_side() {
    for rules in [
        "renban r1c1 r1c2 r1c3; renban r1c4 r1c3 r1c2",
        "renban r1c1 r1c2 r1c3; renban r1c3 r1c4 r1c5",
        "renban r1c1 r1c2 r1c3; nabner r1c1 r1c2",
        "palindrome r1c1 r1c2 r2c3; palindrome r1c1 r1c2 r1c3 r2c4",
    ] {
        let puzzle = puzzle(rules);
        let [first, second] = &lines(&puzzle.rules().drawings(&|_| true))[..] else { panic!() };
        let in_top_row = |line: &Line| line.points.iter().map(|at| at.y).fold(1.0, f32::min);
        assert!((in_top_row(first) - in_top_row(second)).abs() > first.width, "{rules}");

        // SudokuPad would draw the key for palindromes through the centres.
        let link = puzzle.to_text(Format::FPuzzles);
        let payload = lz_str::decompress_from_base64(link.split_once("/fpuzzles").unwrap().1);
        let json = String::from_utf16(&payload.unwrap()).unwrap();
        assert!(!json.contains("\"palindrome\":") && json.contains(SENTENCE), "{json}");
        assert_eq!(link.parse::<Puzzle>().unwrap(), puzzle);
        assert_eq!(puzzle.rules().sentences().last().unwrap(), SENTENCE);
    }
}

#[test]
fn lines_that_cannot_be_mistaken_keep_to_the_centres() {
    for rules in [
        "renban r2c1 r2c2 r2c3; renban r1c2 r2c2 r3c2",
        "whispers r1c1 r1c2 r1c3; whispers r1c2 r1c3 r1c4",
        "renban r1c1 r1c2; nabner r1c2 r1c3",
    ] {
        let puzzle = puzzle(rules);
        for line in lines(&puzzle.rules().drawings(&|_| true)) {
            assert!(line.points.iter().all(|at| at.x.fract() == 0.5 && at.y.fract() == 0.5));
        }
        assert_ne!(puzzle.rules().sentences().last().unwrap(), SENTENCE);
    }
}

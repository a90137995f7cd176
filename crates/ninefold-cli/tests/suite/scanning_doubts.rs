//! A picture is sure only if its marks, its split of givens from entries and all its other ink are accounted for.

use image::{ImageFormat, RgbImage};
use ninefold::{
    Candidate, Cell, Document, Generator, Puzzle, Rule, RuleKind, Scan, ScanStatus, Scanner, Solver,
};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::common::*;
use crate::drawn::{Board, LIGHT, Theme};
use crate::scanning::{assert_sure, begun, file_of, index_of, piped, scan};

const INK: &str = "cages or lines";
/// Small signs may be a clue or unclear pencil marks, and the words for both say so.
const LABEL: &str = "clue";
const ROLES: &str = "givens or entries";
const SHADING: &str = "shaded cells";
const BORDERS: &str = "thick lines";
const OUTSIDE: &str = "clues outside";

/// One clue of each kind that is drawn, the words of its doubt, and a cell that must be named.
const DRAWN: [(&str, &str, &str); 55] = [
    ("no-boxes", BORDERS, "r1c3"),
    ("diagonal", INK, "r1c9"),
    ("diagonal-down", INK, "r2c2"),
    ("diagonal-up", INK, "r9c1"),
    ("windoku", SHADING, "r2c2"),
    ("extra-region r4c2 r4c3 r5c2 r5c3", SHADING, "r4c2"),
    ("cage r1c3 r1c4", INK, "r1c3"),
    ("sum 10 r1c3 r1c4", INK, "r1c4"),
    ("thermo r1c2 r1c1", INK, "r1c1"),
    ("slow-thermo r1c3 r1c4", INK, "r1c3"),
    ("arrow r1c6 / r2c7 r1c8", INK, "r2c7"),
    ("double-arrow r4c2 r4c3 r4c4", INK, "r4c3"),
    ("white-dot r1c2 r1c3", INK, "r1c3"),
    ("black-dot r1c8 r1c9", INK, "r1c8"),
    ("x r1c3 r1c4", INK, "r1c3"),
    ("v r3c1 r4c1", INK, "r3c1"),
    ("greater-than r1c4 r1c3", INK, "r1c3"),
    ("odd r1c1", INK, "r1c1"),
    ("even r1c3", INK, "r1c3"),
    ("minimum r5c5", LABEL, "r5c5"),
    ("maximum r1c7", LABEL, "r1c7"),
    ("quadruple 5 9 r4c2", LABEL, "r4c2"),
    ("clone r1c3 / r4c7", LABEL, "r4c7"),
    ("same-digits r1c3 / r4c7", LABEL, "r4c7"),
    ("equal-sum r1c3 / r4c7", LABEL, "r4c7"),
    ("renban r1c1 r1c2 r1c3", INK, "r1c2"),
    ("whispers r1c7 r1c8", INK, "r1c7"),
    ("nabner r1c7 r2c8", INK, "r2c8"),
    ("palindrome r1c3 r2c4 r3c5", INK, "r3c5"),
    ("zipper r4c2 r4c3 r4c4", INK, "r4c3"),
    ("between r4c2 r4c3 r4c4", INK, "r4c3"),
    ("lockout r4c2 r4c3 r4c4", INK, "r4c3"),
    ("region-sum r4c3 r4c4", INK, "r4c3"),
    ("entropic r4c2 r4c3 r4c4", INK, "r4c3"),
    ("modular r4c2 r4c3 r4c4", INK, "r4c3"),
    ("relation 1 2 2 3 r4c2 r4c3", INK, "r4c3"),
    ("relation-all 1 2 2 3 r4c2 r4c3", INK, "r4c3"),
    ("little-killer 50 r1c1 r2c2", OUTSIDE, "r1c1"),
    ("x-sum 25 r1c1-r1c9", OUTSIDE, "r1c1"),
    ("skyscraper 3 r9c4-r1c4", OUTSIDE, "r9c4"),
    ("numbered-room 7 r5c9-r5c1", OUTSIDE, "r5c9"),
    ("sandwich 0 r1c6-r9c6", OUTSIDE, "r1c6"),
    ("lunchbox 5 r4c2 r4c3 r4c4", INK, "r4c3"),
    ("column-indexer r1c3", LABEL, "r1c3"),
    ("box-indexer r1c3", LABEL, "r1c3"),
    ("row-indexer r1c1", LABEL, "r1c1"),
    ("counting-circles r1c8", INK, "r1c8"),
    ("sum-among 7 13 r1c3 r1c4", INK, "r1c4"),
    ("product 12 r1c3 r1c4", INK, "r1c4"),
    ("product-arrow r1c6 / r2c7 r1c8", INK, "r2c7"),
    ("one-of 2 3 5 r1c3", INK, "r1c3"),
    ("contains 4 r1c3 r1c4", INK, "r1c4"),
    ("distinct-count 2 r1c3 r1c4", INK, "r1c4"),
    ("mixed-parity r1c3 r4c7", LABEL, "r4c7"),
    ("sum-line r4c2 r4c3 r4c4", INK, "r4c3"),
];

/// The kinds of rule that are not in [`DRAWN`]. The first two only move the thick lines, as
/// `no-boxes` does, and the others leave no ink in the grid.
const NOT_DRAWN: &str = "jigsaw boxes disjoint anti-knight anti-king non-consecutive \
    all-white-dots all-black-dots all-xv global-entropy global-mod";

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

fn with_rule(text: &str) -> Puzzle {
    PUZZLE.parse::<Puzzle>().unwrap().with_rules([rule(text)]).unwrap()
}

/// The document's pixels alone, as a screenshot of it would have them.
fn pixels_of(document: &Document, dpi: u32) -> RgbImage {
    image::load_from_memory(&document.to_png(dpi).unwrap()).unwrap().into_rgb8()
}

fn scan_with(rules: &[&str], picture: &RgbImage) -> Scan {
    let scanner = Scanner::new().rules(rules.iter().map(|text| rule(text)));
    scanner.scan(picture, picture.width() as usize, picture.height() as usize).unwrap()
}

#[track_caller]
fn assert_doubted(scan: &Scan, cause: &str, cell: &str) {
    let names_cell = scan.doubtful().iter().any(|doubtful| doubtful.to_string() == cell);
    let names_cause = scan.reason().is_some_and(|reason| reason.contains(cause));
    let is_doubtful = scan.status() == ScanStatus::Doubtful;
    assert!(is_doubtful && names_cause && names_cell, "{cause} at {cell}: {scan:?}");
    if ![LABEL, ROLES].contains(&cause) {
        assert!(scan.to_json().contains(r#""has_other_marks":true"#), "{scan:?}");
    }
}

fn candidates() -> Vec<Candidate> {
    PUZZLE.parse::<Puzzle>().unwrap().candidates().collect()
}

#[test]
fn no_kind_of_rule_is_missing_from_the_tables() {
    for kind in RuleKind::all() {
        let is_drawn = DRAWN.iter().any(|(text, ..)| rule(text).kind() == kind);
        let is_not_drawn = NOT_DRAWN.split(' ').any(|id| id == kind.id());
        assert_ne!(is_drawn, is_not_drawn, "`{kind}` must be in either DRAWN or NOT_DRAWN");
    }
}

#[test]
fn one_drawn_clue_of_any_kind_is_doubted_where_it_is() {
    let resolutions = [60, 96, 150, 220].into_iter().cycle();
    for ((text, cause, cell), dpi) in DRAWN.into_iter().zip(resolutions) {
        let document = Document::position(&with_rule(text));
        assert_doubted(&scan(&pixels_of(&document, dpi)), cause, cell);
        assert_doubted(&scan(&pixels_of(&document.plain(), dpi)), cause, cell);
    }
}

#[test]
fn a_jigsaw_is_doubted_at_its_odd_borders() {
    let mut regions = Vec::from_iter((0..81).map(|index| index / 27 * 3 + index % 9 / 3));
    regions.swap(2, 21);
    let cells_of = |region: usize| {
        let indexes = Vec::from_iter((0..81).filter(|&index| regions[index] == region));
        indexes.into_iter().map(|index| Cell::new(index / 9 + 1, index % 9 + 1).unwrap())
    };
    let jigsaw = (0..9).map(cells_of).fold(rule("jigsaw"), Rule::with_cells);
    let document = Document::position(&with_rule(&jigsaw.to_string()));
    assert_doubted(&scan(&pixels_of(&document, 96)), BORDERS, "r1c3");
}

#[test]
fn a_stated_rule_accounts_for_its_own_ink_and_no_other() {
    let thermo = "thermo r1c2 r1c3 r1c4";
    let renban = "renban r4c6 r5c6 r6c6";
    let one = pixels_of(&Document::position(&with_rule(thermo)), 96);
    assert_eq!(scan_with(&[thermo], &one).into_sure_puzzle().unwrap(), with_rule(thermo));
    let both = with_rule(thermo).with_rules([rule(renban)]).unwrap();
    let scan = scan_with(&[thermo], &pixels_of(&Document::position(&both), 96));
    assert_doubted(&scan, INK, "r4c6");
    assert!(!scan.doubtful().contains(&Cell::new(1, 3).unwrap()), "{scan:?}");
}

#[test]
fn a_photo_of_lines_or_shading_is_doubted() {
    let mut random = Pcg64::seed_from_u64(1);
    for (text, cause, cell) in
        [("renban r4c2 r4c3 r5c3 r6c3", INK, "r5c3"), ("windoku", SHADING, "r2c2")]
    {
        let mut board = Board::new(PUZZLE, PUZZLE, LIGHT);
        let drawn = pixels_of(&Document::position(&with_rule(text)).plain(), 90);
        board.picture.fill(255);
        image::imageops::replace(&mut board.picture, &drawn, 66, 66);
        assert_doubted(&scan(&board.photograph(&mut random)), cause, cell);
    }
}

#[test]
fn our_own_file_reads_back_with_its_rules() {
    for name in ["anti-knight", "disjoint", "windoku"] {
        let puzzle = Generator::new(1).rules([rule(name)]).generate(0).unwrap();
        let file = Document::position(&puzzle).plain().to_png(96).unwrap();
        assert_eq!(
            Scanner::new().scan_file(&file[..]).unwrap().into_sure_puzzle().unwrap(),
            puzzle
        );
        let solution = Solver::new().solve(&puzzle).unwrap();
        assert_eq!(piped("solve --to line", &file), (0, format!("{solution}\n")));
    }
    let caged = with_rule("cage 10 r1c3 r1c4");
    let file = Document::position(&caged).to_png(150).unwrap();
    assert_eq!(Scanner::new().scan_file(&file[..]).unwrap().into_sure_puzzle().unwrap(), caged);
}

#[test]
fn a_rule_with_no_drawing_is_never_dropped() {
    let mut document = Document::position(&with_rule("anti-knight")).plain();
    let (code, text) = piped("solve", &document.to_png(96).unwrap());
    assert!(code == 2 && text.contains("no solution"), "{text}");
    document.append(Document::position(&PUZZLE.parse().unwrap()).plain());
    let (code, text) = piped("solve", &document.to_png(96).unwrap());
    assert!(code == 2 && text.contains("differ from grid to grid"), "{text}");
}

#[test]
fn highlights_and_shaded_boxes_are_no_rule() {
    let box_of = |index: usize| index / 27 * 3 + index % 9 / 3;
    let mut board = Board::new(PUZZLE, &begun(), LIGHT);
    for index in 0..81 {
        if index == 40 {
            board.shade(index, [150, 200, 240]);
        } else if index / 9 == 4 || index % 9 == 4 || box_of(index) == 4 {
            board.shade(index, [215, 228, 240]);
        } else if box_of(index) % 2 == 0 {
            board.shade(index, [228; 3]);
        }
    }
    assert_sure(&scan(&board.picture), PUZZLE, &begun());
}

#[test]
fn a_keypad_and_a_score_are_no_outside_clues() {
    let mut board = Board::new(PUZZLE, PUZZLE, LIGHT);
    for (key, column) in ('1'..='9').zip(0u8..).filter(|&(key, _)| key != '4') {
        board.write(key, [f32::from(column) + 0.5, 9.6], 0.6, LIGHT.entry);
    }
    for (symbol, x) in "Score7".chars().zip([3.25, 3.49, 3.72, 3.92, 4.12, 4.5]) {
        board.write(symbol, [x, -0.5], 0.5, LIGHT.given);
    }
    assert_sure(&scan(&board.picture), PUZZLE, PUZZLE);
}

#[test]
fn our_own_marks_are_read_back_at_any_resolution() {
    let puzzle: Puzzle = format!(":0000:x:{PUZZLE}:113 214::").parse().unwrap();
    for dpi in [72, 150, 300] {
        for document in [Document::position(&puzzle), Document::position(&puzzle).plain()] {
            assert_eq!(
                scan(&pixels_of(&document, dpi)).into_sure_puzzle().unwrap(),
                puzzle,
                "{dpi}"
            );
        }
    }
}

#[test]
fn marks_are_read_wherever_the_app_puts_them() {
    // The first keypad is high and to the left, and the second touches the lines.
    for (start, pitch) in [([0.17, 0.17], 0.26), ([0.14, 0.16], 0.35)] {
        let mut board = Board::new(PUZZLE, PUZZLE, LIGHT);
        for candidate in &candidates()[1..] {
            let key = usize::from(candidate.digit()) - 1;
            let index = index_of(candidate.cell());
            let x = (index % 9) as f32 + start[0] + pitch * (key % 3) as f32;
            let y = (index / 9) as f32 + start[1] + pitch * (key / 3) as f32;
            board.write(char::from(b'1' + key as u8), [x, y], 0.3, [140; 3]);
        }
        let scan = scan(&board.picture);
        assert_sure(&scan, PUZZLE, PUZZLE);
        assert!(scan.puzzle().has_marks());
        assert_eq!(Vec::from_iter(scan.puzzle().candidates()), candidates()[1..]);
    }
}

#[test]
fn a_mark_that_cannot_be_read_is_doubted_and_the_player_not_blamed() {
    // The answer in r1c3 is 4, and its mark is out of its place.
    let mut board = Board::new(PUZZLE, PUZZLE, LIGHT);
    for candidate in candidates() {
        match (index_of(candidate.cell()), candidate.digit()) {
            (2, 4) => board.write('4', [2.35, 0.68], 0.32, LIGHT.given),
            (index, digit) => board.mark(index, digit.into()),
        }
    }
    let (code, text) = piped("hint", &file_of(&board.picture, ImageFormat::Png));
    assert!(code == 2 && text.contains("not clear, or are part of a clue; check r1c3"), "{text}");
}

#[test]
fn marks_that_lack_the_answer_are_doubted_and_left_out_of_the_reading() {
    let mut board = Board::new(PUZZLE, PUZZLE, LIGHT);
    for candidate in candidates() {
        let index = index_of(candidate.cell());
        // The answer in r1c3 is 4.
        if (index, candidate.digit()) != (2, 4) {
            board.mark(index, candidate.digit().into());
        }
    }
    let scan = scan(&board.picture);
    let fields = r#""doubtful_marks":[{"row":1,"column":3}],"has_other_marks":false"#;
    assert!(scan.status() == ScanStatus::Doubtful && scan.to_json().contains(fields), "{scan:?}");
    assert_eq!(Vec::from_iter(scan.puzzle().candidates()), candidates());
}

#[test]
fn entries_on_a_textured_board_stay_entries() {
    let wood = Theme { paper: [215, 195, 160], given: [53, 21, 3], entry: [141, 38, 5], ..LIGHT };
    let mut picture = Board::new(PUZZLE, &begun(), wood).picture;
    for (x, y, pixel) in picture.enumerate_pixels_mut().filter(|(.., pixel)| pixel.0 == wood.paper)
    {
        let grain = ((x * 7 + y * 13) % 11 + x / 24 + y / 37) as u8;
        pixel.0 = wood.paper.map(|level| level - grain);
    }
    assert_sure(&scan(&picture), PUZZLE, &begun());
}

#[test]
fn a_coloured_mistake_does_not_make_the_other_entries_givens() {
    let mut grid = begun();
    let mut board = Board::new(&grid, &grid, LIGHT);
    for (index, _) in PUZZLE.char_indices().filter(|&(_, given)| given != '.') {
        board.shade(index, [222; 3]);
    }
    board.write('1', [1.5, 3.5], 0.8, [220, 30, 30]);
    grid.replace_range(28..29, "1");
    assert_sure(&scan(&board.picture), PUZZLE, &grid);
}

#[test]
fn the_entries_of_a_finished_game_do_not_pass_for_its_givens() {
    let swapped = Theme { given: LIGHT.entry, entry: LIGHT.given, ..LIGHT };
    let scan = scan(&Board::new(PUZZLE, SOLUTION, swapped).picture);
    assert_doubted(&scan, ROLES, "r1c1");
}

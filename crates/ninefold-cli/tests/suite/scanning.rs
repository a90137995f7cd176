//! Puzzles from pictures, in the library and on the command line.

use std::io::Cursor;

use assert_cmd::Command;
use image::{ImageFormat, RgbImage, imageops};
use ninefold::{Cell, Generator, Puzzle, ReadErrorKind, Scan, ScanStatus, Scanner, Solver};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::common::*;
use crate::drawn::{Board, DARK, LIGHT, Theme};

pub fn scan(picture: &RgbImage) -> Scan {
    Scanner::new().scan(picture, picture.width() as usize, picture.height() as usize).unwrap()
}

pub fn file_of(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Runs a command with the file on its standard input. Returns the exit code, and all that it writes.
pub fn piped(command: &str, file: &[u8]) -> (i32, String) {
    let output = Command::new(BINARY).args(words(command)).write_stdin(file).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

pub fn index_of(cell: Cell) -> usize {
    9 * (cell.row() - 1) + cell.column() - 1
}

/// The puzzle with its first three rows filled in.
pub fn begun() -> String {
    [&SOLUTION[..27], &PUZZLE[27..]].concat()
}

#[track_caller]
pub fn assert_sure(scan: &Scan, givens: &str, grid: &str) {
    let puzzle = scan.puzzle();
    assert_eq!(
        (scan.status(), &*puzzle.givens().to_string(), &*puzzle.grid().to_string()),
        (ScanStatus::Sure, givens, grid),
        "{scan:?}"
    );
}

#[test]
fn our_own_pictures_are_read_back_turned_blurred_and_darkened() {
    let mut random = Pcg64::seed_from_u64(1);
    for puzzle in Generator::new(1).generate_batch(0..8).unwrap() {
        let line = puzzle.to_string();
        assert_sure(&scan(&Board::new(&line, &line, LIGHT).photograph(&mut random)), &line, &line);
    }
}

#[test]
fn a_screenshot_keeps_its_entries_in_any_theme_and_turn() {
    let boxes_only = Theme { lines: [0, 2, 0], ..DARK };
    for theme in [LIGHT, DARK, boxes_only] {
        assert_sure(&scan(&Board::new(PUZZLE, &begun(), theme).picture), PUZZLE, &begun());
    }
    let upright = Board::new(PUZZLE, &begun(), LIGHT).picture;
    for turned in [imageops::rotate90, imageops::rotate180, imageops::rotate270] {
        assert_sure(&scan(&turned(&upright)), PUZZLE, &begun());
    }
}

#[test]
fn a_keypad_is_not_taken_for_a_row() {
    let mut board = Board::new(PUZZLE, PUZZLE, Theme { lines: [0; 3], ..LIGHT });
    for (key, column) in ('1'..='9').zip(0u8..) {
        board.write(key, [f32::from(column) + 0.5, 9.5], 0.8, LIGHT.given);
    }
    assert_sure(&scan(&board.picture), PUZZLE, PUZZLE);
}

#[test]
fn pencil_marks_count_only_when_every_empty_cell_has_some() {
    let candidates = Vec::from_iter(PUZZLE.parse::<Puzzle>().unwrap().candidates());
    let with_marks = |marks: &[ninefold::Candidate]| {
        let mut board = Board::new(PUZZLE, PUZZLE, LIGHT);
        for mark in marks {
            board.mark(index_of(mark.cell()), mark.digit().into());
        }
        scan(&board.picture)
    };
    let full = with_marks(&candidates[1..]);
    assert_sure(&full, PUZZLE, PUZZLE);
    assert_eq!(Vec::from_iter(full.puzzle().candidates()), candidates[1..]);
    let few = with_marks(&candidates[1..3]);
    assert!(
        !few.puzzle().has_marks()
            && few.to_json().contains(r#""candidates":"....5......3.......2.4....."#)
    );
}

#[test]
fn a_wrong_entry_is_named_and_never_repaired() {
    let wrong = begun().replacen("534", "531", 1);
    let picture = Board::new(PUZZLE, &wrong, DARK).picture;
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let (code, text) = piped("hint --brief", &file_of(&picture, format));
        assert!(code == 1 && text.contains("The 1 in r1c3 is wrong"), "{format:?}: {text}");
    }
}

#[test]
fn givens_that_clash_are_doubtful_and_stop_other_commands() {
    let clashing = PUZZLE.replacen("53.", "535", 1);
    let picture = Board::new(&clashing, &clashing, LIGHT).picture;
    assert_eq!(scan(&picture).doubtful(), [Cell::new(1, 1).unwrap(), Cell::new(1, 3).unwrap()]);
    let file = file_of(&picture, ImageFormat::Png);
    let (code, text) = piped("solve", &file);
    assert!(code == 2 && text.contains("check r1c1 and r1c3"), "{text}");
    let (code, text) = piped("scan --to json", &file);
    assert!(
        code == 1 && text.contains(&format!(r#""puzzle":"{clashing}","status":"doubtful""#)),
        "{text}"
    );
}

#[test]
fn what_is_no_classic_puzzle_is_never_sure() {
    let mut killer = Board::new(PUZZLE, PUZZLE, LIGHT);
    for index in [2, 15, 28, 46, 56, 72] {
        killer.cage(index);
    }
    assert!(scan(&killer.picture).reason().unwrap().contains("cages or lines"));
    let small = "1..4.4....2.2..3";
    let large = "5.8..A.3".repeat(32);
    let empty = ".".repeat(81);
    for grid in [small, &large, &empty] {
        assert_eq!(
            scan(&Board::new(grid, grid, LIGHT).picture).status(),
            ScanStatus::Unreadable,
            "{grid}"
        );
    }
    for (width, height) in [(1, 1), (1, 900), (900, 2), (300, 300)] {
        let noise =
            RgbImage::from_fn(width, height, |x, y| image::Rgb([(x * y * 37 % 256) as u8; 3]));
        assert_eq!(scan(&noise).status(), ScanStatus::Unreadable);
    }
}

#[test]
fn a_variant_is_sure_only_with_its_rules() {
    let diagonal = || ["diagonal".parse().unwrap()];
    let puzzle = Generator::new(1).rules(diagonal()).clues(24..=24).generate(0).unwrap();
    let line = puzzle.givens().to_string();
    let picture = Board::new(&line, &line, LIGHT).picture;
    assert!(scan(&picture).reason().unwrap().contains("several solutions"));
    let solved = piped("solve --rules diagonal --to line", &file_of(&picture, ImageFormat::Png));
    assert_eq!(solved, (0, format!("{}\n", Solver::new().solve(&puzzle).unwrap())));
}

#[test]
fn corners_choose_between_two_grids() {
    let other = disguised(PUZZLE);
    let [left, right] = [PUZZLE, &other].map(|line| Board::new(line, line, LIGHT).picture);
    let mut both = RgbImage::new(2 * left.width(), left.height());
    imageops::replace(&mut both, &left, 0, 0);
    imageops::replace(&mut both, &right, left.width().into(), 0);
    let file = file_of(&both, ImageFormat::Png);
    assert_eq!(
        piped("scan --corners 60,75,580,60,570,580,65,570", &file),
        (0, format!("{PUZZLE}\n"))
    );
    assert_eq!(
        piped("scan --corners 710,570,1220,580,1225,65,705,70", &file),
        (0, format!("{other}\n"))
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let [png, jpeg] = [ImageFormat::Png, ImageFormat::Jpeg]
        .map(|format| file_of(&Board::new(PUZZLE, PUZZLE, LIGHT).picture, format));
    let huge =
        b"GIF89a\xff\xff\xff\xff\0\0\0\x2c\0\0\0\0\x01\0\x01\0\x80\0\0\0\0\0\0\x02\x02\x44\x01\0;";
    let files: [(&[u8], _, _); 5] = [
        (&png[..png.len() / 2], ReadErrorKind::Binary, "damaged"),
        (&jpeg[..jpeg.len() * 9 / 10], ReadErrorKind::Binary, "damaged"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", ReadErrorKind::Binary, "HEIC"),
        (b"II*\0\x08\0\0\0", ReadErrorKind::Binary, "no JPEG, PNG, WebP or GIF"),
        (huge, ReadErrorKind::TooLarge, "the limit is 64 million"),
    ];
    for (file, kind, cause) in files {
        assert_eq!(Scanner::new().scan_file(file).unwrap_err().kind(), kind);
        for (code, text) in [piped("hint", file), piped("scan", file)] {
            assert!(code == 2 && text.contains(cause), "{text}");
        }
    }
    assert_eq!(Scanner::new().scan(&[0; 10], 2, 2).unwrap_err().kind(), ReadErrorKind::Malformed);
}

#[test]
fn a_picture_with_its_rules_stated_is_answered_in_words() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command| run_in(folder.path(), &words(command), "");
    let drawn = run("generate --seed 1 --rules anti-knight --level easy --plain -o knight.png");
    assert_eq!(drawn.code, 0, "{}", drawn.err);
    let hinted = run("hint knight.png --rules anti-knight --brief");
    assert!(hinted.code == 0 && hinted.out.starts_with("Hint"), "{}{}", hinted.out, hinted.err);
}

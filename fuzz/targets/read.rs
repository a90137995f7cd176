//! The readers of puzzles and of patterns must not panic or hang, and a puzzle must survive a round trip through JSON.

#![no_main]

use std::collections::HashSet;

use ninefold::{Candidate, Format, Grid, Pattern, Puzzle, Reader};

/// The givens, the grid and the marks. It leaves out the marks that a filled cell rules out, since a
/// variant's record drops those.
fn kept_by_json(puzzle: &Puzzle) -> (Grid, Grid, Vec<Candidate>) {
    let open = HashSet::<_>::from_iter(puzzle.without_marks().candidates());
    let marks = puzzle.candidates().filter(|mark| open.contains(mark));
    (puzzle.givens().clone(), puzzle.grid().clone(), marks.collect())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut records = 0;
    for record in Reader::new(bytes) {
        records += 1;
        if let Ok(record) = record {
            let back: Puzzle = record.puzzle().to_text(Format::Json).parse().unwrap();
            assert_eq!(kept_by_json(&back), kept_by_json(record.puzzle()));
        }
    }
    let _ = str::from_utf8(bytes).map(str::parse::<Pattern>);
    assert!(records > 0, "input with no record must say so");
});

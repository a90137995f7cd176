//! The readers of puzzles and of patterns must not panic or hang, and a puzzle must survive a round trip through JSON.

#![no_main]

use ninefold::{Format, Pattern, Puzzle, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut records = 0;
    for record in Reader::new(bytes) {
        records += 1;
        if let Ok(record) = record {
            let back: Puzzle = record.puzzle().to_text(Format::Json).parse().unwrap();
            assert_eq!(&back, record.puzzle());
        }
    }
    let _ = str::from_utf8(bytes).map(str::parse::<Pattern>);
    assert!(records > 0, "input with no record must say so");
});

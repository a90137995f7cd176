//! The reader must not panic or hang, and what it reads must survive a round trip through JSON.

#![no_main]

use ninefold::{Format, Puzzle, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut records = 0;
    for record in Reader::new(bytes) {
        records += 1;
        if let Ok(record) = record {
            let back: Puzzle = record.puzzle().to_text(Format::Json).parse().unwrap();
            assert_eq!(&back, record.puzzle());
        }
    }
    assert!(records > 0, "input with no record must say so");
});

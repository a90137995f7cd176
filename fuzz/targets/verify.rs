//! The checker must not panic or hang.

#![no_main]

libfuzzer_sys::fuzz_target!(|json: &str| {
    let _ = ninefold_check::verify(json);
});

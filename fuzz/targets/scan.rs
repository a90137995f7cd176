//! The reader of pictures must not panic or hang.

#![no_main]

// The first two bytes are the width and a choice of corners, and the rest are grey pixels.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [width @ 1..=255, turn, pixels @ ..] = bytes else { return };
    let (width, turn) = (usize::from(*width), f32::from(*turn));
    let height = pixels.len() / width;
    let (right, bottom) = (width as f32, height as f32);
    let mut scanner = ninefold::Scanner::new();
    if turn >= 128.0 {
        scanner =
            scanner.corners([[turn - 192.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]]);
    }
    scanner.scan(&pixels[..width * height], width, height.max(1)).map(|scan| scan.to_json()).ok();
});

//! The reader of pictures must not panic or hang.

#![no_main]

// The first two bytes are the width and a choice of corners, and the rest are grey pixels.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [width @ 1..=255, turn, pixels @ ..] = bytes else { return };
    let width = usize::from(*width);
    let turn = f32::from(*turn);
    let height = pixels.len() / width;
    let right = width as f32;
    let bottom = height as f32;
    let mut scanner = ninefold::Scanner::new();
    if turn >= 128.0 {
        scanner =
            scanner.corners([[turn - 192.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]]);
    }
    if let Ok(scan) = scanner.scan(&pixels[..width * height], width, height.max(1)) {
        let _ = scan.to_json();
    }
});

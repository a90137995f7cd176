//! The WebAssembly side of the JavaScript package. A fault is thrown as its JSON.

use ninefold::Cancel;
use ninefold_bridge::values;
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one request.
#[wasm_bindgen]
pub fn call(name: &str, text: &str, options: &str) -> Result<String, String> {
    ninefold_bridge::call(name, text, options, &Cancel::new()).map_err(|fault| fault.to_json())
}

/// Every record of a file.
#[wasm_bindgen]
pub fn read(file: &[u8], options: &str) -> Result<String, String> {
    ninefold_bridge::reader(file, options).map(values::records).map_err(|fault| fault.to_json())
}

/// What was read from a picture.
#[wasm_bindgen(getter_with_clone)]
pub struct Scanned {
    /// Its record, and its position as text.
    pub json: String,
    /// A square of RGBA, or nothing.
    pub straightened: Vec<u8>,
}

/// Reads a puzzle from pixels.
#[wasm_bindgen]
pub fn scan(pixels: &[u8], width: usize, height: usize, options: &str) -> Result<Scanned, String> {
    let scan = ninefold_bridge::scanner(options).and_then(|it| Ok(it.scan(pixels, width, height)?));
    let scan = scan.map_err(|fault| fault.to_json())?;
    let (_, straightened) = scan.straightened().unwrap_or_default();
    Ok(Scanned { json: values::scan(&scan), straightened: straightened.to_vec() })
}

//! The WebAssembly side of the JavaScript package. A fault is thrown as its JSON.

use ninefold::Cancel;
use ninefold_protocol::calls::{self, Fault};
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one request.
#[wasm_bindgen]
pub fn call(name: &str, text: &str, options: &str) -> Result<String, String> {
    calls::call(name, text, options, &Cancel::new()).map_err(|fault| fault.to_json())
}

/// Every record of a file.
#[wasm_bindgen]
pub fn read(file: &[u8], options: &str) -> Result<String, String> {
    calls::reader(file, options).map(calls::records_json).map_err(|fault| fault.to_json())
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
    read_picture(pixels, width, height, options)
}

/// Throws the number of a part that is not loaded. The build puts a call of this in place of that part's gates.
#[wasm_bindgen]
pub fn lack(part: u32) {
    wasm_bindgen::throw_val(part.into());
}

#[inline(never)] // A gate in web/parts.json.
fn read_picture(
    pixels: &[u8],
    width: usize,
    height: usize,
    options: &str,
) -> Result<Scanned, String> {
    let scanner = calls::scanner(options).map_err(|fault| fault.to_json())?;
    let scan = scanner.scan(pixels, width, height).map_err(|error| Fault::from(error).to_json())?;
    let (_, straightened) = scan.straightened().unwrap_or_default();
    Ok(Scanned { json: calls::scan_json(&scan), straightened: straightened.to_vec() })
}

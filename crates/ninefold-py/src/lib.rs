//! The native side of the Python package, `ninefold._core`. It only converts data and shares out work.

mod batch;
mod puzzles;
mod reader;
mod reasoned;
mod threads;

use ninefold::Cancel;
use ninefold_protocol::calls::{self, Fault};
use pyo3::prelude::*;
use pyo3::types::PyString;

/// The exception that the package has for a fault.
fn raise(py: Python, fault: Fault) -> PyErr {
    let error = || py.import("ninefold._errors")?.call_method1("error_of_json", (fault.to_json(),));
    match error() {
        Ok(error) => PyErr::from_value(error),
        Err(failure) => failure,
    }
}

#[pyfunction]
fn call(name: String, text: &Bound<PyString>, options: String) -> PyResult<String> {
    let py = text.py();
    let text = text.to_string_lossy().into_owned();
    let is_quick = is_quick(&name, &text, &options);
    let answer = move |cancel: &Cancel| calls::call(&name, &text, &options, cancel);
    let answer = if is_quick {
        py.detach(|| answer(&Cancel::new()))
    } else {
        threads::interruptibly(py, answer)?
    };
    answer.map_err(|fault| raise(py, fault))
}

/// Whether a call is sure to end within milliseconds. Most such calls take less time than it does to
/// start a thread. Any rule has letters, and a larger grid has more cells.
fn is_quick(name: &str, text: &str, options: &str) -> bool {
    const CLASSIC_CELLS: usize = 81;
    /// A classic grid in any layout is shorter.
    const LONGEST: usize = 400;
    let is_cell = |symbol: &char| !symbol.is_ascii_whitespace() && !"|+-,".contains(*symbol);
    matches!(name, "solve" | "canonical" | "convert" | "parse")
        && !options.contains("\"rules\"")
        && text.len() <= LONGEST
        && !text.contains(char::is_alphabetic)
        && (text.len() <= CLASSIC_CELLS || text.chars().filter(is_cell).count() <= CLASSIC_CELLS)
}

#[pyfunction]
fn generate(py: Python, options: String, threads: Option<usize>) -> PyResult<Vec<String>> {
    let threads = threads::count(threads);
    let make = move |cancel: &Cancel| calls::generate(&options, threads, cancel);
    threads::interruptibly(py, make)?.map_err(|fault| raise(py, fault))
}

/// The bytes are pixels if there is a width and a height, and otherwise a file.
#[pyfunction]
fn scan(
    py: Python,
    bytes: &[u8],
    size: Option<(usize, usize)>,
    options: String,
) -> PyResult<String> {
    // The thread may outlive the call, so it holds nothing of Python's.
    let bytes = bytes.to_vec();
    let read = move |_: &Cancel| {
        let scanner = calls::scanner(&options)?;
        let scan = match size {
            Some((width, height)) => scanner.scan(&bytes, width, height),
            None => scanner.scan_file(&bytes[..]),
        };
        Ok(calls::scan_json(&scan?))
    };
    threads::interruptibly(py, read)?.map_err(|fault| raise(py, fault))
}

#[pymodule]
mod _core {
    #[pymodule_export]
    use super::{
        batch::are_texts, batch::batch, call, generate, reader::Reader, reasoned::Reasoned, scan,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

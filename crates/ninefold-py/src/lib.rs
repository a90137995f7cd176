//! The native side of the Python package, `ninefold._core`. It only converts data and shares out work.

mod batch;
mod puzzles;
mod reader;
mod reasoned;
mod threads;

use ninefold::Cancel;
use ninefold_bridge::Fault;
use pyo3::prelude::*;
use pyo3::types::PyString;

/// The exception that the package has for a fault.
fn raise(py: Python, fault: Fault) -> PyErr {
    let error = || py.import("ninefold._errors")?.call_method1("error_of_json", (fault.to_json(),));
    error().map_or_else(|failure| failure, PyErr::from_value)
}

#[pyfunction]
fn call(name: String, text: &Bound<PyString>, options: String) -> PyResult<String> {
    let (py, text) = (text.py(), text.to_string_lossy().into_owned());
    let is_quick = matches!(&*name, "solve" | "canonical" | "convert" | "parse");
    let answer = move |cancel: &Cancel| ninefold_bridge::call(&name, &text, &options, cancel);
    let answer = match is_quick {
        true => py.detach(|| answer(&Cancel::new())),
        false => threads::interruptibly(py, answer)?,
    };
    answer.map_err(|fault| raise(py, fault))
}

#[pyfunction]
fn generate(py: Python, options: &str, threads: Option<usize>) -> PyResult<Vec<String>> {
    let mut generation =
        ninefold_bridge::generate(options, threads::count(threads), &Cancel::new())
            .map_err(|fault| raise(py, fault))?;
    let mut puzzles = Vec::new();
    while let Some(found) = py.detach(|| generation.next()) {
        puzzles.extend(found.map_err(|fault| raise(py, fault))?);
        py.check_signals()?;
    }
    Ok(puzzles)
}

/// The bytes are pixels if there is a width and a height, and otherwise a file.
#[pyfunction]
fn scan(py: Python, bytes: &[u8], size: Option<(usize, usize)>, options: &str) -> PyResult<String> {
    let read = || {
        let scanner = ninefold_bridge::scanner(options)?;
        let scan = match size {
            Some((width, height)) => scanner.scan(bytes, width, height),
            None => scanner.scan_file(bytes),
        };
        Ok(ninefold_bridge::values::scan(&scan?))
    };
    py.detach(read).map_err(|fault| raise(py, fault))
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

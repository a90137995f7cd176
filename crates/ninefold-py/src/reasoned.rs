//! A result of the human techniques, kept on this side so that it can be drawn later.

use std::sync::Arc;

use ninefold_protocol::calls;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::{raise, threads};

#[pyclass(frozen)]
pub struct Reasoned(Arc<calls::Reasoned>);

#[pymethods]
impl Reasoned {
    #[new]
    fn new(name: String, text: &Bound<PyString>, options: String) -> PyResult<Reasoned> {
        let py = text.py();
        let text = text.to_string_lossy().into_owned();
        let reasoned = threads::interruptibly(py, move |cancel| {
            calls::Reasoned::new(&name, &text, &options, cancel)
        });
        reasoned?.map(Arc::new).map(Reasoned).map_err(|fault| raise(py, fault))
    }

    fn to_json(&self, py: Python) -> PyResult<String> {
        let reasoned = self.0.clone();
        threads::interruptibly(py, move |_| reasoned.to_json())
    }

    fn draw(&self, py: Python, kind: String, options: String) -> PyResult<String> {
        let reasoned = self.0.clone();
        threads::interruptibly(py, move |_| reasoned.draw(&kind, &options))?
            .map_err(|fault| raise(py, fault))
    }
}

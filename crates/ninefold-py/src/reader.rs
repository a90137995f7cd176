//! The library's reader, over a Python file.

use std::io::{self, Read};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use ninefold_bridge::values;
use pyo3::prelude::*;

use crate::raise;
use crate::threads::next_size;

const LARGEST_BATCH: usize = 4096;

struct File {
    file: Py<PyAny>,
    /// The reader would keep only an exception's words, and Ctrl-C must stay what it is.
    failures: Sender<PyErr>,
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = Python::attach(|py| {
            py.check_signals()?;
            let bytes = self.file.call_method1(py, "read", (buffer.len(),))?;
            Ok(bytes.extract::<&[u8]>(py)?.read(buffer))
        });
        read.unwrap_or_else(|failure| {
            let _ = self.failures.send(failure);
            Err(io::ErrorKind::Other.into())
        })
    }
}

#[pyclass(frozen)]
pub struct Reader(Mutex<State>);

struct State {
    reader: ninefold::Reader<File>,
    failures: Receiver<PyErr>,
    /// Python sees Ctrl-C between batches, so they are small while records are slow to read.
    batch_size: usize,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(py: Python, file: Py<PyAny>, options: &str) -> PyResult<Reader> {
        let (failures, failed) = mpsc::channel();
        let reader = ninefold_bridge::reader(File { file, failures }, options)
            .map_err(|fault| raise(py, fault))?;
        Ok(Reader(State { reader, failures: failed, batch_size: 1 }.into()))
    }

    /// The next records and faults, as a JSON list. It is empty at the end. A bare record is its puzzle.
    fn next_batch(&self, py: Python, is_bare: bool) -> PyResult<String> {
        py.detach(|| {
            let mut state = self.0.lock().expect("the reader does not panic");
            let size = state.batch_size;
            let began = Instant::now();
            let records = state.reader.next_batch(size);
            state.batch_size = next_size(size, LARGEST_BATCH, began);
            let list = if is_bare { values::puzzles } else { values::records };
            state.failures.try_recv().map_or_else(|_| Ok(list(records)), Err)
        })
    }
}

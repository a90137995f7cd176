//! The library's reader, over a Python file.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use ninefold_protocol::calls;
use pyo3::prelude::*;

use crate::raise;
use crate::threads::SIGNAL_INTERVAL;

const RECORDS_A_BATCH: usize = 4096;
/// A piece is small, since one record with many clues takes as long to read as thousands of classic ones.
const RECORDS_A_PIECE: usize = 16;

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
pub struct Reader(std::sync::Mutex<(ninefold::Reader<File>, Receiver<PyErr>)>);

#[pymethods]
impl Reader {
    #[new]
    fn new(py: Python, file: Py<PyAny>, options: &str) -> PyResult<Reader> {
        let (failures, failed) = mpsc::channel();
        let reader = calls::reader(File { file, failures }, options, &ninefold::Cancel::new())
            .map_err(|fault| raise(py, fault))?;
        Ok(Reader((reader, failed).into()))
    }

    /// The next records and faults, as a JSON list. It is empty at the end. A bare record is its puzzle.
    fn next_batch(&self, py: Python, is_bare: bool) -> PyResult<String> {
        py.detach(|| {
            let (reader, failed) = &mut *self.0.lock().expect("the reader does not panic");
            // Python sees Ctrl-C between batches, so none may take long.
            let began = Instant::now();
            let mut records = Vec::new();
            loop {
                let piece = reader.next_batch(RECORDS_A_PIECE);
                let has_caught_up = piece.len() < RECORDS_A_PIECE;
                records.extend(piece);
                if has_caught_up
                    || records.len() >= RECORDS_A_BATCH
                    || began.elapsed() > SIGNAL_INTERVAL
                {
                    break;
                }
            }
            let list = if is_bare { calls::puzzles_json } else { calls::records_json };
            match failed.try_recv() {
                Ok(failure) => Err(failure),
                Err(_) => Ok(list(records)),
            }
        })
    }
}

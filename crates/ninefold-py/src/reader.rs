//! The library's reader, over a Python file.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use ninefold::{Cancel, ReadError, Record};
use ninefold_core::format::{Judge, TextReader};
use ninefold_protocol::calls;
use pyo3::prelude::*;

use crate::raise;
use crate::threads::{self, Division, SIGNAL_INTERVAL};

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

type Reading = Result<Record, ReadError>;

#[pyclass(frozen)]
pub struct Reader {
    source: Mutex<Source>,
    judge: Judge,
}

struct Source {
    reader: TextReader<File>,
    failures: Receiver<PyErr>,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(py: Python, file: Py<PyAny>, options: &str) -> PyResult<Reader> {
        let (sender, failures) = mpsc::channel();
        let file = File { file, failures: sender };
        let reader = calls::reader(file, options).map_err(|fault| raise(py, fault))?;
        let reader = reader.into_text_reader().defer_judging();
        Ok(Reader { judge: reader.judge(), source: Source { reader, failures }.into() })
    }

    /// The next records and faults, as a JSON list. It is empty at the end. A bare record is its puzzle.
    fn next_batch(&self, py: Python, is_bare: bool) -> PyResult<String> {
        let mut records =
            py.detach(|| self.source.lock().expect("the reader does not panic").next_records())?;
        if records.iter().any(Judge::is_awaited_by) {
            records = self.judged(py, &records)?;
        }
        let list = if is_bare { calls::puzzles_json } else { calls::records_json };
        Ok(py.detach(|| list(records)))
    }
}

impl Reader {
    /// Judges the links on other threads, so that Ctrl-C can stop their searches.
    fn judged(&self, py: Python, deferred: &[Reading]) -> PyResult<Vec<Reading>> {
        let cancel = Cancel::new();
        let judge = self.judge.clone().cancelled_by(&cancel);
        let judge_piece = |indexes: Range<usize>| {
            let mut piece = deferred[indexes].to_vec();
            for reading in &mut piece {
                judge.settle(reading);
            }
            piece
        };
        let division = Division {
            items: deferred.len(),
            threads: threads::count(None),
            largest_piece: RECORDS_A_PIECE,
            cancel,
        };
        let mut pieces = BTreeMap::new();
        division.run(py, judge_piece, |start, piece| {
            pieces.insert(start, piece);
            Ok(())
        })?;
        Ok(pieces.into_values().flatten().collect())
    }
}

impl Source {
    fn next_records(&mut self) -> PyResult<Vec<Reading>> {
        // Python sees Ctrl-C between batches, so none may take long.
        let began = Instant::now();
        let mut records = Vec::new();
        loop {
            let piece = self.reader.next_batch(RECORDS_A_PIECE);
            let has_caught_up = piece.len() < RECORDS_A_PIECE;
            records.extend(piece);
            if has_caught_up
                || records.len() >= RECORDS_A_BATCH
                || began.elapsed() > SIGNAL_INTERVAL
            {
                break;
            }
        }
        match self.failures.try_recv() {
            Ok(failure) => Err(failure),
            Err(_) => Ok(records),
        }
    }
}

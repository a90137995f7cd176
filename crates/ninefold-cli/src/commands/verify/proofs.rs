//! Cuts the inputs of `verify` into JSON records, in bounded memory.
//!
//! A record is one line or, if it was pretty-printed, the lines from a lone `{` to its `}`.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;
use ninefold_check::SIZE_LIMIT;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::input::Input;
use crate::stream::{Batch, Source};

/// The most bytes that are read for one record. It is just over what the checker accepts, so that a
/// line's end has room.
const LONGEST_RECORD: u64 = SIZE_LIMIT as u64 + 16;

/// A batch ends once it holds this much, so that large records are spread over the threads.
const BATCH_BYTES: usize = 256 << 10;

const BUFFER_BYTES: usize = 64 << 10;

/// One record of `explain` or `hint`.
pub struct Proof {
    /// The record's place in its input, from 1.
    pub number: u64,
    /// The record's JSON, or the reason why it could not be read.
    pub json: Result<String, String>,
}

/// The records of all inputs.
pub struct ProofSource {
    inputs: VecDeque<Input>,
    current: Option<ProofReader>,
}

impl ProofSource {
    pub fn new(inputs: Vec<Input>) -> ProofSource {
        ProofSource { inputs: inputs.into(), current: None }
    }
}

impl Source for ProofSource {
    type Item = Proof;

    fn next_batch(&mut self, size: usize) -> Option<Batch<Proof>> {
        let mut reader = match self.current.take() {
            Some(reader) => reader,
            None => {
                let input = self.inputs.pop_front()?;
                let name = input.name().into();
                match input.open() {
                    Ok(bytes) => ProofReader { name, text: decode(bytes), records_read: 0 },
                    Err(error) => return Some(Batch::failed(name, error, 0)),
                }
            }
        };
        let mut batch = Batch::new(reader.name.clone(), Vec::new(), 0);
        match reader.fill(&mut batch.items, size) {
            Ok(may_have_more) if may_have_more => self.current = Some(reader),
            Ok(_) if reader.records_read == 0 => {
                batch.io_error = Some(io::Error::other("there is no record in this input"));
            }
            Ok(_) => {}
            Err(error) => batch.io_error = Some(error),
        }
        Some(batch)
    }
}

/// The input that is being read.
struct ProofReader {
    name: Arc<str>,
    text: BufReader<Box<dyn Read + Send>>,
    records_read: u64,
}

impl ProofReader {
    /// Adds the records that have arrived, and waits only for the first. Returns whether more may
    /// follow.
    fn fill(&mut self, proofs: &mut Vec<Proof>, most: usize) -> io::Result<bool> {
        let mut bytes = 0;
        while let Some(json) = self.read_record()? {
            bytes += json.as_ref().map_or(0, String::len);
            self.records_read += 1;
            proofs.push(Proof { number: self.records_read, json });
            if proofs.len() == most || bytes >= BATCH_BYTES || self.text.buffer().is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The next record's [JSON](Proof::json), or `None` at the end of the input.
    fn read_record(&mut self) -> io::Result<Option<Result<String, String>>> {
        loop {
            let mut line = Vec::new();
            let length = self.text.by_ref().take(LONGEST_RECORD).read_until(b'\n', &mut line)?;
            if length == 0 {
                return Ok(None);
            }
            if length as u64 == LONGEST_RECORD {
                self.text.skip_until(b'\n')?;
                let reason = format!("the record is over the limit of {} MiB", SIZE_LIMIT >> 20);
                return Ok(Some(Err(reason)));
            }
            match String::from_utf8_lossy(&line).trim() {
                "" => continue,
                "{" => return Ok(Some(self.read_rest_of_object())),
                record => return Ok(Some(Ok(record.to_owned()))),
            }
        }
    }

    /// Reads a pretty-printed record, whose opening brace has been read already.
    fn read_rest_of_object(&mut self) -> Result<String, String> {
        let object = b"{".chain(self.text.by_ref().take(LONGEST_RECORD));
        match Box::<RawValue>::deserialize(&mut serde_json::Deserializer::from_reader(object)) {
            Ok(record) => Ok(record.get().to_owned()),
            Err(error) => {
                // There is no telling where the next record starts.
                self.text = decode(Box::new(io::empty()));
                Err(format!("this is not JSON, and the rest of this input is skipped: {error}"))
            }
        }
    }
}

/// Drops a byte order mark, and turns UTF-16 into UTF-8.
fn decode(bytes: Box<dyn Read + Send>) -> BufReader<Box<dyn Read + Send>> {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    BufReader::with_capacity(BUFFER_BYTES, Box::new(text))
}

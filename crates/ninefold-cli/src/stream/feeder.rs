//! Reads the inputs one after another, as batches.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::{Format, Record};
use ninefold_core::format::TextReader;
use ninefold_core::format::lines::{after_lines, between_lines, held_record};

use super::input::ReadOptions;
use super::slices::{BYTES_PER_LINE, Contents, FileFrom, Lending, Slice};
use super::{Batch, Input, Source};
use crate::options::Common;

/// What the start of the input says about the output.
#[derive(Clone, Copy, Default)]
pub struct Preview<'a> {
    pub first: Option<&'a Record>,
    pub is_alone: bool,
}

pub struct Feeder {
    inputs: VecDeque<Input>,
    options: Arc<ReadOptions>,
    current: Option<Current>,
    previewed: VecDeque<Batch>,
    /// The length of the inputs that are done.
    bytes_done: u64,
    /// How many times lending has ended.
    spell: u64,
}

/// The input that is being read.
struct Current {
    name: Arc<str>,
    file: Option<Arc<File>>,
    reader: TextReader<Counted>,
    /// The offset at which the reader started, and the one that it has read up to.
    started_at: u64,
    read_up_to: Arc<AtomicU64>,
    /// The reader's last batch was a long run of one-line puzzles, so more are likely.
    is_in_run: bool,
    lending: Option<Lending>,
}

/// How many records a preview looks through for a readable one.
const PREVIEW: usize = 256;

/// A job that takes fewer at a time is too slow for its reading to matter.
const FEWEST_LENT: usize = 256;

const BYTE_ORDER_MARK: u64 = 3;

impl Feeder {
    pub fn new(inputs: Vec<Input>, common: &Common) -> Feeder {
        let options = ReadOptions {
            format: common.from,
            column: common.column.clone(),
            is_classic: common.classic,
            rules: common.rules.clone(),
        };
        Feeder {
            inputs: inputs.into(),
            options: options.into(),
            current: None,
            previewed: VecDeque::new(),
            bytes_done: 0,
            spell: 0,
        }
    }

    /// Waits for the first record, and looks at those that came with it.
    pub fn preview(&mut self) -> Preview<'_> {
        while let Some(batch) = self.read(PREVIEW) {
            let is_readable = batch.puzzles().next().is_some();
            self.previewed.push_back(batch);
            if is_readable || self.inputs.is_empty() {
                break;
            }
        }
        let mut records = self.previewed.iter().flat_map(|batch| &batch.records);
        let is_alone = records.clone().count() == 1 && self.inputs.is_empty();
        Preview { first: records.find_map(|record| record.as_ref().ok()), is_alone }
    }

    fn read(&mut self, size: usize) -> Option<Batch> {
        loop {
            if let Some(current) = &mut self.current {
                let records = current.reader.next_batch(size);
                let progress = self.bytes_done + current.read_up_to.load(Ordering::Relaxed);
                if !records.is_empty() {
                    current.is_in_run = is_long_run(&records);
                    return Some(Batch::new(current.name.clone(), records, progress));
                }
                (self.bytes_done, self.current) = (progress, None);
            }
            let input = self.inputs.pop_front()?;
            let (name, file) = (input.name().into(), input.open_regular().map(Arc::new));
            let bytes = match &file {
                Some(file) => Ok(from_offset(file, 0)),
                None => input.open_stream(),
            };
            match bytes {
                Ok(bytes) => self.current = Some(self.start(name, file, bytes, 0)),
                Err(error) => {
                    let batch = Batch::new(name, Vec::new(), self.bytes_done);
                    return Some(Batch { failure: Some(error), ..batch });
                }
            }
        }
    }

    fn start(
        &self,
        name: Arc<str>,
        file: Option<Arc<File>>,
        bytes: Box<dyn Read + Send>,
        offset: u64,
    ) -> Current {
        let read_up_to = Arc::new(AtomicU64::new(offset));
        let reader = self.options.reader(Counted { bytes, total: read_up_to.clone() });
        Current {
            name,
            file,
            reader,
            started_at: offset,
            read_up_to,
            is_in_run: false,
            lending: None,
        }
    }
}

impl Current {
    fn start_lending(&self) -> Option<Lending> {
        let place = between_lines(&self.reader).filter(|_| self.is_in_run)?;
        let read = self.read_up_to.load(Ordering::Relaxed) - self.started_at;
        // Any other difference means that the text is not UTF-8.
        let mark = read.checked_sub(place.bytes_read).filter(|&mark| mark <= BYTE_ORDER_MARK)?;
        let offset = self.started_at + mark + place.offset;
        Some(Lending {
            start: offset,
            lent: offset,
            returned: offset,
            next_line: offset,
            lines: place.lines,
        })
    }
}

impl Source for Feeder {
    fn next(&mut self, size: usize) -> Option<Batch> {
        match self.previewed.front_mut() {
            Some(batch) if batch.records.len() > size => {
                let records = batch.records.drain(..size).collect();
                Some(Batch::new(batch.source.clone(), records, batch.progress))
            }
            _ => self.previewed.pop_front().or_else(|| self.read(size)),
        }
    }

    fn lend(&mut self, size: usize) -> Option<Slice> {
        let current = self.current.as_mut().filter(|_| self.previewed.is_empty())?;
        let file = current.file.clone()?;
        if current.lending.is_none() && size >= FEWEST_LENT {
            current.lending = current.start_lending();
        }
        let lending = current.lending.as_mut()?;
        let start = lending.lent;
        lending.lent += size as u64 * BYTES_PER_LINE;
        let options = self.options.clone();
        Some(Slice { file, options, start, end: lending.lent, spell: self.spell })
    }

    fn awaits_earlier(&self, slice: &Slice) -> bool {
        let lending = self.current.as_ref().and_then(|current| current.lending.as_ref());
        slice.spell == self.spell && lending.is_some_and(|lending| lending.returned < slice.start)
    }

    fn take_back(&mut self, slice: &Slice, contents: Contents) -> Option<Batch> {
        let current = self.current.as_mut().filter(|_| slice.spell == self.spell)?;
        let (name, lending) = (current.name.clone(), current.lending.as_mut()?);
        let (offset, lines) = (lending.next_line, lending.lines);
        let is_first = slice.start == lending.start;
        let Some((run, next_line)) = contents else {
            (current.lending, current.is_in_run) = (None, false);
            self.spell += 1;
            if !is_first {
                let bytes = from_offset(&slice.file, offset);
                let mut current = self.start(name, Some(slice.file.clone()), bytes, offset);
                current.reader = after_lines(current.reader, lines);
                self.current = Some(current);
            }
            return None;
        };
        (lending.returned, lending.next_line) = (slice.end, next_line);
        lending.lines += run.lines();
        let mut records = run.after(lines);
        if let Some(held) = held_record(&mut current.reader) {
            records.insert(0, held);
        }
        Some(Batch::new(name, records, self.bytes_done + next_line))
    }
}

fn is_long_run(records: &[Result<Record, ninefold::ReadError>]) -> bool {
    let [Ok(first), .., Ok(last)] = records else { return false };
    let lines = (last.line() - first.line() + 1) as usize;
    last.format() == Format::Line && lines == records.len() && lines >= FEWEST_LENT
}

fn from_offset(file: &Arc<File>, offset: u64) -> Box<dyn Read + Send> {
    Box::new(FileFrom { file: file.clone(), offset })
}

struct Counted {
    bytes: Box<dyn Read + Send>,
    total: Arc<AtomicU64>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.total.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}

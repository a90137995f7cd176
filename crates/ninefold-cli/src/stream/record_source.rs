//! Reads the puzzles of all inputs, one input after another, as batches of records. Their links are not judged
//! yet, so that each thread can judge its own.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::Format;
use ninefold_core::format::lines::{after_lines, between_lines, held_record};
use ninefold_core::format::{Judge, TextReader};
use positioned_io::ReadAt;

use super::batch::{Batch, ReadResult};
use super::plan::Preview;
use super::slices::{Slice, SliceContents};
use super::source::Source;
use crate::input::{Input, ReadOptions};

/// How many records of an input the preview looks through for one that can be read.
const PREVIEW_SIZE: usize = 256;

/// The fewest lines in a slice. A job that takes fewer at a time is too slow for reading to matter.
const SMALLEST_SLICE: usize = 256;

/// The length of a classic puzzle with its line end.
const BYTES_PER_LINE: u64 = 82;

/// The length of the byte order mark in UTF-8.
const BOM_BYTES: u64 = 3;

pub struct RecordSource {
    /// The inputs that have not been opened yet.
    inputs: VecDeque<Input>,
    options: Arc<ReadOptions>,
    current: Option<OpenInput>,
    /// The batches that the preview has read, and that have not been handed out yet.
    previewed: VecDeque<Batch>,
    /// The total length of the inputs that have been read to their ends.
    bytes_done: u64,
    /// How many times slicing has ended.
    epoch: u64,
}

/// The input that is being read.
struct OpenInput {
    name: Arc<str>,
    /// The input's file, if it is a regular one. Only such a file can be sliced.
    file: Option<Arc<File>>,
    /// The sequential reader, which rests while the file is being sliced.
    reader: TextReader<CountingReader>,
    /// The offset at which the reader started.
    start_offset: u64,
    /// The offset up to which the reader has taken bytes from the input.
    read_offset: Arc<AtomicU64>,
    /// Whether the reader's last batch was a long run of one-line puzzles, so that more are likely.
    is_in_line_run: bool,
    slicing: Option<Slicing>,
}

/// How far the slicing of a file has come. All offsets are in bytes from the start of the file.
struct Slicing {
    /// The offset at which the sequential reader stopped, and the first slice starts.
    start: u64,
    /// The end of the last slice that was claimed.
    claimed_end: u64,
    /// The end of the last slice that was finished.
    finished_end: u64,
    /// The offset of the first line that is in no finished slice.
    next_line_offset: u64,
    /// How many lines stand before that one.
    lines_before: u64,
}

impl RecordSource {
    pub fn new(inputs: Vec<Input>, options: ReadOptions) -> RecordSource {
        RecordSource {
            inputs: inputs.into(),
            options: options.into(),
            current: None,
            previewed: VecDeque::new(),
            bytes_done: 0,
            epoch: 0,
        }
    }

    /// Waits for the first record, and looks at those that came with it.
    pub fn preview(&mut self, judge: &Judge) -> Preview<'_> {
        while let Some(mut batch) = self.read_batch(PREVIEW_SIZE) {
            let has_puzzle = batch.items.iter_mut().any(|reading| {
                judge.settle(reading);
                reading.is_ok()
            });
            self.previewed.push_back(batch);
            if has_puzzle || self.inputs.is_empty() {
                break;
            }
        }
        let count: usize = self.previewed.iter().map(|batch| batch.items.len()).sum();
        Preview {
            first: self.previewed.iter().flat_map(Batch::records).next(),
            declared_format: self.options.format(),
            is_single: count == 1 && self.inputs.is_empty(),
        }
    }

    /// Reads a batch with the sequential reader, and moves on to the next input when one ends.
    fn read_batch(&mut self, size: usize) -> Option<Batch> {
        loop {
            if let Some(current) = &mut self.current {
                let records = current.reader.next_batch(size);
                let progress = self.bytes_done + current.read_offset.load(Ordering::Relaxed);
                if !records.is_empty() {
                    current.is_in_line_run = is_long_line_run(&records);
                    return Some(Batch::new(current.name.clone(), records, progress));
                }
                self.bytes_done = progress;
                self.current = None;
            }
            let input = self.inputs.pop_front()?;
            match OpenInput::open(&input, &self.options) {
                Ok(opened) => self.current = Some(opened),
                Err(error) => {
                    return Some(Batch::failed(input.name().into(), error, self.bytes_done));
                }
            }
        }
    }
}

impl Source for RecordSource {
    type Item = ReadResult;

    fn next_batch(&mut self, size: usize) -> Option<Batch> {
        match self.previewed.front_mut() {
            Some(batch) if batch.items.len() > size => {
                let records = batch.items.drain(..size).collect();
                Some(Batch::new(batch.input_name.clone(), records, batch.progress))
            }
            Some(_) => self.previewed.pop_front(),
            None => self.read_batch(size),
        }
    }

    fn claim_slice(&mut self, size: usize) -> Option<Slice> {
        if !self.previewed.is_empty() {
            return None;
        }
        let current = self.current.as_mut()?;
        let file = current.file.clone()?;
        if current.slicing.is_none() && size >= SMALLEST_SLICE {
            current.slicing = current.start_slicing();
        }
        let slicing = current.slicing.as_mut()?;
        let start = slicing.claimed_end;
        let end = start + size as u64 * BYTES_PER_LINE;
        slicing.claimed_end = end;
        Some(Slice { file, options: self.options.clone(), start, end, epoch: self.epoch })
    }

    fn has_unfinished_slice_before(&self, slice: &Slice) -> bool {
        let slicing = self.current.as_ref().and_then(|current| current.slicing.as_ref());
        slice.epoch == self.epoch
            && slicing.is_some_and(|slicing| slicing.finished_end < slice.start)
    }

    fn finish_slice(&mut self, slice: &Slice, contents: Option<SliceContents>) -> Option<Batch> {
        if slice.epoch != self.epoch {
            return None;
        }
        let current = self.current.as_mut()?;
        let slicing = current.slicing.as_mut()?;
        let Some(SliceContents { lines, next_line_offset }) = contents else {
            current.stop_slicing(slice);
            self.epoch += 1;
            return None;
        };

        let lines_before = slicing.lines_before;
        slicing.finished_end = slice.end;
        slicing.next_line_offset = next_line_offset;
        slicing.lines_before += lines.lines();
        let mut records = lines.after(lines_before);
        // The sequential reader held back its last record, in case rules were to follow it.
        if let Some(held) = held_record(&mut current.reader) {
            records.insert(0, held);
        }
        Some(Batch::new(current.name.clone(), records, self.bytes_done + next_line_offset))
    }
}

impl OpenInput {
    fn open(input: &Input, options: &ReadOptions) -> io::Result<OpenInput> {
        let name = input.name().into();
        Ok(match input.open_regular_file() {
            Some(file) => OpenInput::of_file(name, Arc::new(file), 0, options),
            None => OpenInput::of_stream(name, input.open_stream()?, 0, options),
        })
    }

    fn of_file(name: Arc<str>, file: Arc<File>, offset: u64, options: &ReadOptions) -> OpenInput {
        let bytes = Box::new(OffsetReader { file: file.clone(), offset });
        OpenInput { file: Some(file), ..OpenInput::of_stream(name, bytes, offset, options) }
    }

    fn of_stream(
        name: Arc<str>,
        bytes: Box<dyn Read + Send>,
        start_offset: u64,
        options: &ReadOptions,
    ) -> OpenInput {
        let read_offset = Arc::new(AtomicU64::new(start_offset));
        OpenInput {
            name,
            file: None,
            reader: options
                .reader(CountingReader { bytes, total: read_offset.clone() })
                .defer_judging(),
            start_offset,
            read_offset,
            is_in_line_run: false,
            slicing: None,
        }
    }

    /// Starts slicing where the sequential reader stands, if that is in a run of one-line puzzles.
    fn start_slicing(&self) -> Option<Slicing> {
        if !self.is_in_line_run {
            return None;
        }
        let place = between_lines(&self.reader)?;
        // The reader counts decoded bytes. In UTF-8, only a byte order mark is lost in decoding. Any
        // other difference means another encoding, in which its offsets are not those of the file.
        let encoded_bytes = self.read_offset.load(Ordering::Relaxed) - self.start_offset;
        let lost_bytes = encoded_bytes.checked_sub(place.bytes_read)?;
        if lost_bytes > BOM_BYTES {
            return None;
        }
        let offset = self.start_offset + lost_bytes + place.offset;
        Some(Slicing {
            start: offset,
            claimed_end: offset,
            finished_end: offset,
            next_line_offset: offset,
            lines_before: place.lines,
        })
    }

    /// Goes back to sequential reading, at the first line of a slice that could not be read.
    fn stop_slicing(&mut self, failed: &Slice) {
        self.is_in_line_run = false;
        let Some(slicing) = self.slicing.take() else { return };
        // If the very first slice failed, the sequential reader still stands in the right place.
        if failed.start != slicing.start {
            let name = self.name.clone();
            let offset = slicing.next_line_offset;
            let mut resumed =
                OpenInput::of_file(name, failed.file.clone(), offset, &failed.options);
            resumed.reader = after_lines(resumed.reader, slicing.lines_before);
            *self = resumed;
        }
    }
}

/// Whether the records are enough for a slice, and stand one on each line.
fn is_long_line_run(records: &[ReadResult]) -> bool {
    let [Ok(first), .., Ok(last)] = records else { return false };
    let lines = (last.line() - first.line() + 1) as usize;
    last.format() == Format::Line && lines == records.len() && lines >= SMALLEST_SLICE
}

/// Reads a file from an offset, without moving the cursor that the file's other users share.
struct OffsetReader {
    file: Arc<File>,
    offset: u64,
}

impl Read for OffsetReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read_at(self.offset, buffer)?;
        self.offset += count as u64;
        Ok(count)
    }
}

/// Adds the number of bytes that it reads to a shared total.
struct CountingReader {
    bytes: Box<dyn Read + Send>,
    total: Arc<AtomicU64>,
}

impl Read for CountingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.total.fetch_add(count as u64, Ordering::Relaxed);
        Ok(count)
    }
}

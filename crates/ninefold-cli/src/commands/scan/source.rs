//! The inputs of `scan`: each is one picture, or a text with any number of links.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

use ninefold::{ReadError, ReadErrorKind, Record};
use ninefold_core::format::TextReader;
use ninefold_scan::is_known_picture;

use crate::input::{Input, ReadOptions};
use crate::stream::{Batch, Source};

type Bytes = Box<dyn Read + Send>;

/// One thing to scan. The thread that takes it decodes the picture, or judges the link.
pub enum Scannable {
    Picture(RefCell<Bytes>),
    Link(Result<Record, ReadError>),
    /// An input that cannot be opened or holds nothing to scan, with the reason.
    BadFile(String),
}

pub struct ScanSource {
    inputs: std::vec::IntoIter<Input>,
    options: ReadOptions,
    /// The text that is being read, with its name.
    text: Option<(Arc<str>, TextReader<Bytes>)>,
}

impl ScanSource {
    pub fn new(inputs: Vec<Input>, options: ReadOptions) -> ScanSource {
        ScanSource { inputs: inputs.into_iter(), options, text: None }
    }

    fn next_links(&mut self, size: usize) -> Option<Batch<Scannable>> {
        let (name, reader) = self.text.as_mut()?;
        let links = Vec::from_iter(reader.next_batch(size).into_iter().map(scannable));
        (!links.is_empty()).then(|| Batch::new(name.clone(), links, 0))
    }
}

impl Source for ScanSource {
    type Item = Scannable;

    fn next_batch(&mut self, size: usize) -> Option<Batch<Scannable>> {
        loop {
            if let Some(links) = self.next_links(size) {
                return Some(links);
            }
            self.text = None;
            let input = self.inputs.next()?;
            let name = input.name().into();
            let item = match open(&input) {
                Ok(Opened::Picture(bytes)) => Scannable::Picture(bytes.into()),
                Ok(Opened::Text(bytes)) => {
                    self.text = Some((name, self.options.reader(bytes).defer_judging()));
                    continue;
                }
                Err(error) => Scannable::BadFile(error.to_string()),
            };
            return Some(Batch::new(name, vec![item], 0));
        }
    }
}

enum Opened {
    Picture(Bytes),
    Text(Bytes),
}

fn open(input: &Input) -> io::Result<Opened> {
    let mut bytes = Box::new(BufReader::new(input.open_stream()?));
    let is_picture = is_known_picture(bytes.fill_buf()?);
    Ok(if is_picture { Opened::Picture(bytes) } else { Opened::Text(bytes) })
}

fn scannable(reading: Result<Record, ReadError>) -> Scannable {
    match reading {
        Err(error) if error.kind() == ReadErrorKind::NoPuzzle => Scannable::BadFile(
            "this is no JPEG, PNG, WebP or GIF picture, and holds no link".into(),
        ),
        reading => Scannable::Link(reading),
    }
}

//! What an input argument names: standard input, a file, or a puzzle itself.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytes;
use ninefold::Record;
use ninefold_protocol::is_meant_as_puzzle;

use super::read_options::ReadOptions;

/// The most bytes that [`Input::read_text`] accepts.
const LONGEST_TEXT: usize = 1 << 20;

/// One input of a command.
#[derive(Clone)]
pub enum Input {
    Standard,
    File(PathBuf),
    /// The argument is the puzzle itself.
    Text(String),
}

impl Input {
    /// The inputs that the arguments name. With no argument, that is standard input.
    pub fn all(arguments: &[OsString]) -> Vec<Input> {
        if arguments.is_empty() {
            return vec![Input::Standard];
        }
        arguments.iter().map(|argument| Input::new(argument)).collect()
    }

    pub fn new(argument: &OsStr) -> Input {
        match argument.to_str() {
            Some("-") => Input::Standard,
            Some(text) if !Path::new(text).exists() && is_meant_as_puzzle(text) => {
                Input::Text(text.to_owned())
            }
            _ => Input::File(argument.into()),
        }
    }

    /// The name by which messages refer to the input.
    pub fn name(&self) -> String {
        match self {
            Input::Standard => "<stdin>".to_owned(),
            Input::File(path) => path.display().to_string(),
            Input::Text(_) => "<argument>".to_owned(),
        }
    }

    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Input::Standard => Box::new(io::stdin()),
            Input::File(path) => Box::new(File::open(path)?),
            Input::Text(text) => Box::new(Cursor::new(text.clone())),
        })
    }

    /// Opens an input whose puzzles are answered as they arrive.
    #[cfg(unix)]
    pub fn open_stream(&self) -> io::Result<Box<dyn Read + Send>> {
        use std::os::fd::AsFd;

        let file = match self {
            Input::Standard => io::stdin().as_fd().try_clone_to_owned()?.into(),
            Input::File(path) => File::open(path)?,
            Input::Text(_) => return self.open(),
        };
        Ok(Box::new(super::debounce::DebouncedReader::new(file)))
    }

    /// Opens an input whose puzzles are answered as they arrive.
    #[cfg(not(unix))]
    pub fn open_stream(&self) -> io::Result<Box<dyn Read + Send>> {
        self.open()
    }

    /// Opens the input if it is a regular file, which can be read at any offset.
    pub fn open_regular_file(&self) -> Option<File> {
        match self {
            Input::File(path) if path.is_file() => File::open(path).ok(),
            _ => None,
        }
    }

    /// Reads the whole of a short text, such as a book's settings.
    pub fn read_text(&self) -> Result<String> {
        let name = self.name();
        let encoded = self.open().with_context(|| name.clone())?;
        let mut decoded = DecodeReaderBytes::new(encoded).take(LONGEST_TEXT as u64 + 1);
        let mut bytes = Vec::new();
        decoded.read_to_end(&mut bytes).with_context(|| name.clone())?;
        ensure!(bytes.len() <= LONGEST_TEXT, "{name}: it is over the limit of 1 MiB");

        let text = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            anyhow!("{name}:{line}: this is not UTF-8; save the file in that encoding")
        })?;
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    }

    /// Reads the records of an input that must be wholly readable. Each error names the input.
    pub fn records(
        &self,
        options: &ReadOptions,
    ) -> Result<impl Iterator<Item = Result<Record>> + use<>> {
        let name = self.name();
        let reader = options.reader(self.open().with_context(|| name.clone())?);
        Ok(reader.map(move |record| record.with_context(|| name.clone())))
    }

    /// The input's length in bytes. A stream has none.
    pub fn length(&self) -> Option<u64> {
        match self {
            Input::Standard => None,
            Input::File(path) => {
                let metadata = path.metadata().ok()?;
                metadata.is_file().then_some(metadata.len())
            }
            Input::Text(text) => Some(text.len() as u64),
        }
    }

    /// Whether a person types or pastes the input.
    pub fn is_interactive(&self) -> bool {
        matches!(self, Input::Standard) && io::stdin().is_terminal()
    }
}

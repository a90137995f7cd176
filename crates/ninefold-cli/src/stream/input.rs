//! What the input arguments name.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytes;
use ninefold::{Format, ReadErrorKind, Reader, Record, Rule};
use ninefold_core::format::TextReader;

/// What the user has said about the inputs.
#[derive(Default)]
pub struct ReadOptions {
    pub format: Option<Format>,
    pub column: Option<String>,
    pub is_classic: bool,
    pub rules: Vec<Rule>,
}

impl ReadOptions {
    pub fn reader<R: Read>(&self, bytes: R) -> TextReader<R> {
        let mut reader = TextReader::new(bytes)
            .binary_files(ninefold_scan::read_picture)
            .classic(self.is_classic)
            .rules(self.rules.clone());
        if let Some(format) = self.format {
            reader = reader.format(format);
        }
        if let Some(column) = &self.column {
            reader = reader.column(column);
        }
        reader
    }
}

#[derive(Clone)]
pub enum Input {
    Standard,
    File(PathBuf),
    /// The puzzle itself.
    Text(String),
}

impl Input {
    pub fn all(arguments: &[OsString]) -> Vec<Input> {
        if arguments.is_empty() {
            vec![Input::Standard]
        } else {
            arguments.iter().map(Input::new).collect()
        }
    }

    pub fn new(argument: &OsString) -> Input {
        let is_puzzle = |text: &&str| {
            let first = Reader::new(text.as_bytes()).next();
            text.starts_with('{')
                || !matches!(first, Some(Err(error)) if error.kind() == ReadErrorKind::NoPuzzle || text.len() < 16)
        };
        match argument.to_str() {
            Some("-") => Input::Standard,
            text => match text.filter(|text| !Path::new(text).exists()).filter(is_puzzle) {
                Some(text) => Input::Text(text.to_owned()),
                None => Input::File(argument.into()),
            },
        }
    }

    /// How messages name it.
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

    /// The same for puzzles that may be answered as they arrive.
    pub fn open_stream(&self) -> io::Result<Box<dyn Read + Send>> {
        #[cfg(unix)]
        {
            use std::os::fd::AsFd;
            let file = match self {
                Input::Standard => io::stdin().as_fd().try_clone_to_owned()?.into(),
                Input::File(path) => File::open(path)?,
                Input::Text(_) => return self.open(),
            };
            Ok(Box::new(super::patient::Patient::new(file)))
        }
        #[cfg(not(unix))]
        self.open()
    }

    /// All of a short text, such as settings.
    pub fn text(&self) -> Result<String> {
        const LONGEST: usize = 1 << 20;
        let (name, mut bytes) = (self.name(), Vec::new());
        let mut read =
            |file| DecodeReaderBytes::new(file).take(LONGEST as u64 + 1).read_to_end(&mut bytes);
        self.open().and_then(&mut read).with_context(|| name.clone())?;
        ensure!(bytes.len() <= LONGEST, "{name}: it is over the limit of 1 MiB");
        let text = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
            anyhow!("{name}:{line}: this is not UTF-8; save the file in that encoding")
        })?;
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    }

    /// Its records, for a command that cannot go on without any one of them.
    pub fn records(
        &self,
        options: &ReadOptions,
    ) -> Result<impl Iterator<Item = Result<Record>> + use<>> {
        let name = self.name();
        let reader = options.reader(self.open().with_context(|| name.clone())?);
        Ok(reader.map(move |record| record.with_context(|| name.clone())))
    }

    /// The file, if it can be read at any offset.
    pub fn open_regular(&self) -> Option<File> {
        match self {
            Input::File(path) if path.is_file() => File::open(path).ok(),
            _ => None,
        }
    }

    /// Its length in bytes, unless it is a stream.
    pub fn length(&self) -> Option<u64> {
        match self {
            Input::Standard => None,
            Input::File(path) => {
                path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
            }
            Input::Text(text) => Some(text.len() as u64),
        }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self, Input::Standard) && io::stdin().is_terminal()
    }
}

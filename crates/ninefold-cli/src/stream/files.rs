//! The files that a run writes and reads. None may be both, under any name.
//!
//! All that a run may write is known from its options. Every file that it reads is admitted here
//! before anything is written, whether an argument, an option or a book's settings name it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use same_file::Handle;

use super::{Input, NumberedFiles};
use crate::options::Output;

pub struct Files {
    /// The existing files that the run may write to, each with its name for messages. The key is a
    /// hash of the file's identity, since thousands of pictures cannot all be held open.
    written: HashMap<u64, String>,
    hasher: RandomState,
}

impl Files {
    /// For a command that writes one file, or a picture for each record.
    pub fn of(output: &Output) -> Files {
        let numbered = NumberedFiles::named_by(output);
        Files::new(output, numbered.map(|files| files.existing(&[NumberedFiles::picture])))
    }

    /// For a book, whose pictures come with those of their answers and with a list.
    pub fn of_book(output: &Output) -> Files {
        let numbered = NumberedFiles::named_by(output).map(|files| {
            let mut paths = files.existing(&[NumberedFiles::picture, NumberedFiles::answer]);
            paths.push(files.path(&files.list()));
            paths
        });
        Files::new(output, numbered)
    }

    fn new(output: &Output, numbered: Option<Vec<PathBuf>>) -> Files {
        let mut files = Files { written: HashMap::new(), hasher: RandomState::new() };
        let named = output.file.clone().filter(|path| path != "-");
        let paths = numbered.or(named.map(|path| vec![path]));
        // A shell's `>>` may lead standard output to an input, which would then never end.
        if paths.is_none() {
            files.add(Handle::stdout().ok(), "standard output".to_owned());
        }
        for path in paths.into_iter().flatten() {
            files.add(handle_of(&path), path.display().to_string());
        }
        files
    }

    /// The inputs that a command's arguments name.
    pub fn admit_arguments(&self, arguments: &[OsString]) -> Result<Vec<Input>> {
        Input::all(arguments).into_iter().map(|input| self.admit(input)).collect()
    }

    /// The input, unless the run would write to it.
    pub fn admit(&self, input: Input) -> Result<Input> {
        let handle = match &input {
            _ if self.written.is_empty() => None,
            Input::Standard => Handle::stdin().ok(),
            Input::File(path) => handle_of(path),
            Input::Text(_) => None,
        };
        let Some(output) = self.key(handle).and_then(|key| self.written.get(&key)) else {
            return Ok(input);
        };
        let name = input.name();
        let alias = if name == *output { String::new() } else { format!(", as {name}") };
        bail!(
            "{output} would be written, and is also an input{alias}; give the output another name"
        )
    }

    fn add(&mut self, handle: Option<Handle>, name: String) {
        if let Some(key) = self.key(handle) {
            self.written.insert(key, name);
        }
    }

    /// Only a regular file has one. A terminal may well be both read and written.
    fn key(&self, handle: Option<Handle>) -> Option<u64> {
        let handle = handle?;
        let is_regular = handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file());
        is_regular.then(|| self.hasher.hash_one(handle))
    }
}

/// Opening a named pipe would wait for its other end, so only a regular file is opened.
fn handle_of(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

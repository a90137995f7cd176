//! Keeps a run from writing to a file that it reads, under any name.
//!
//! All that a run may write is known from its options. Every file that it reads is checked here
//! before anything is written, whether an argument, an option or a book's settings name it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use same_file::Handle;

use super::numbered::NumberedFiles;
use crate::input::Input;
use crate::options::Output;

#[derive(Default)]
pub struct OverwriteGuard {
    /// The name of each existing file that the run may write to. The key is a hash of the file's
    /// handle, since a handle keeps its file open, and there may be thousands of pictures.
    outputs: HashMap<u64, String>,
    hasher: RandomState,
}

impl OverwriteGuard {
    /// The guard of a command that writes one file, or a picture for each record.
    pub fn new(output: &Output) -> OverwriteGuard {
        match NumberedFiles::named_by(output) {
            Some(files) => Self::for_paths(&files.existing(&[NumberedFiles::picture_name])),
            None => Self::for_single_file(output),
        }
    }

    /// The guard of a book, whose pictures come with those of their answers and with a list.
    pub fn for_book(output: &Output) -> OverwriteGuard {
        let Some(files) = NumberedFiles::named_by(output) else {
            return Self::for_single_file(output);
        };
        let mut paths = files.existing(&[NumberedFiles::picture_name, NumberedFiles::answer_name]);
        paths.push(files.path(&files.list_name()));
        Self::for_paths(&paths)
    }

    fn for_single_file(output: &Output) -> OverwriteGuard {
        let mut guard = OverwriteGuard::default();
        match &output.file {
            Some(path) if path != "-" => guard.add_path(path),
            // A shell's `>>` may lead standard output to an input, which would then never end.
            _ => guard.add_output(Handle::stdout().ok(), "standard output".to_owned()),
        }
        guard
    }

    fn for_paths(paths: &[PathBuf]) -> OverwriteGuard {
        let mut guard = OverwriteGuard::default();
        for path in paths {
            guard.add_path(path);
        }
        guard
    }

    /// The inputs that a command's arguments name, unless the run would write to one of them.
    pub fn check_arguments(&self, arguments: &[OsString]) -> Result<Vec<Input>> {
        Input::all(arguments).into_iter().map(|input| self.check(input)).collect()
    }

    /// Returns the input, unless the run would write to it.
    pub fn check(&self, input: Input) -> Result<Input> {
        if self.outputs.is_empty() {
            return Ok(input);
        }
        let handle = match &input {
            Input::Standard => Handle::stdin().ok(),
            Input::File(path) => handle_of(path),
            Input::Text(_) => None,
        };
        let Some(output) = self.key(handle).and_then(|key| self.outputs.get(&key)) else {
            return Ok(input);
        };
        let name = input.name();
        let alias = if name == *output { String::new() } else { format!(", as {name}") };
        bail!(
            "{output} would be written, and is also an input{alias}; give the output another name"
        )
    }

    fn add_path(&mut self, path: &Path) {
        self.add_output(handle_of(path), path.display().to_string());
    }

    fn add_output(&mut self, handle: Option<Handle>, name: String) {
        if let Some(key) = self.key(handle) {
            self.outputs.insert(key, name);
        }
    }

    /// Only a regular file has a key, since a terminal may well be both read and written.
    fn key(&self, handle: Option<Handle>) -> Option<u64> {
        let handle = handle?;
        let is_regular = handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file());
        is_regular.then(|| self.hasher.hash_one(handle))
    }
}

/// Opens only a regular file, since opening a named pipe would wait for its other end.
fn handle_of(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

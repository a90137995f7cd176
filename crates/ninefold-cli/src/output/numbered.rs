//! A file for each picture, where `-o` has `{n}` in its name.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::sink::Sink;
use crate::options::{Output, Target};

const PLACEHOLDER: &str = "{n}";

/// The pattern of the files' names. Only the user's pattern and a number go into a name, so no text
/// of an input can choose where a file is written.
pub struct NumberedFiles {
    folder: PathBuf,
    /// The name without its extension. It holds the placeholder.
    stem: String,
    /// The extension with its dot, or nothing.
    extension: String,
}

/// Gives the name of one kind of file for a number.
type Naming = fn(&NumberedFiles, u64) -> String;

impl NumberedFiles {
    /// The pattern of `-o`, if it holds the placeholder and the output is a picture.
    pub fn named_by(output: &Output) -> Option<NumberedFiles> {
        if !output.requested_target().is_some_and(Target::is_picture) {
            return None;
        }
        let path = output.file.as_ref()?;
        let name = path.file_name()?.to_str()?;
        let placeholder_end = name.rfind(PLACEHOLDER)? + PLACEHOLDER.len();
        let stem_end = match name[placeholder_end..].rfind('.') {
            Some(dot) => placeholder_end + dot,
            None => name.len(),
        };
        Some(NumberedFiles {
            folder: path.with_file_name(""),
            stem: name[..stem_end].to_owned(),
            extension: name[stem_end..].to_owned(),
        })
    }

    /// The name of a record's picture.
    pub fn picture_name(&self, number: u64) -> String {
        self.stem_with(number) + &self.extension
    }

    /// The name of the picture of an answer in a book.
    pub fn answer_name(&self, number: u64) -> String {
        self.stem_with(number) + "-answer" + &self.extension
    }

    /// The name of a book's list of its pictures.
    pub fn list_name(&self) -> String {
        self.stem_with("list") + ".csv"
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The existing files that one of these namings gives for some number.
    pub fn existing(&self, namings: &[Naming]) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(self.path(".")) else { return Vec::new() };
        let mut paths = Vec::new();
        for entry in entries.flatten() {
            for number in self.possible_numbers(&entry.file_name().to_string_lossy()) {
                paths.extend(namings.iter().map(|naming| self.path(&naming(self, number))));
            }
        }
        // The names are looked up and not compared, so the file system decides whether case counts.
        paths.retain(|path| path.exists());
        paths
    }

    /// The numbers that may stand for the placeholder in this name. There can be several, since the
    /// pattern may have digits of its own after the placeholder.
    fn possible_numbers(&self, name: &str) -> Vec<u64> {
        let start = self.stem.find(PLACEHOLDER).expect("the stem holds the placeholder");
        (start + 1..)
            .map_while(|end| name.get(start..end)?.parse().ok())
            .filter(|&number| number > 0)
            .collect()
    }

    /// Writes one whole file, and creates its folder if that is missing.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path(name);
        let context = || format!("cannot write {}", path.display());
        fs::create_dir_all(&self.folder).with_context(context)?;
        let mut file = Sink::open(Some(&path))?;
        file.write_all(bytes).with_context(context)?;
        file.commit()
    }

    fn stem_with(&self, number: impl ToString) -> String {
        self.stem.replace(PLACEHOLDER, &number.to_string())
    }
}

//! A file for each picture, where `-o` has `{n}` in its name.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Destination;
use crate::options::{Output, Target};

const NUMBER: &str = "{n}";

/// Nothing but the user's pattern and a number goes into a name.
pub struct NumberedFiles {
    folder: PathBuf,
    stem: String,
    extension: String,
}

/// Gives the name of one kind of file for a number.
type Naming = fn(&NumberedFiles, u64) -> String;

impl NumberedFiles {
    pub fn named_by(output: &Output) -> Option<NumberedFiles> {
        let path = output
            .file
            .as_ref()
            .filter(|_| Target::named_by(output).is_some_and(Target::is_picture))?;
        let name = path.file_name()?.to_str()?;
        let end = name.rfind(NUMBER)? + NUMBER.len();
        let (stem, extension) =
            name.split_at(name[end..].rfind('.').map_or(name.len(), |dot| end + dot));
        Some(NumberedFiles {
            folder: path.with_file_name(""),
            stem: stem.to_owned(),
            extension: extension.to_owned(),
        })
    }

    /// The name of a record's picture.
    pub fn picture(&self, number: u64) -> String {
        self.stem(number) + &self.extension
    }

    /// The name of the picture of a book's answer.
    pub fn answer(&self, number: u64) -> String {
        self.stem(number) + "-answer" + &self.extension
    }

    /// The name of a book's list of its pictures.
    pub fn list(&self) -> String {
        self.stem("list") + ".csv"
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// The files that have one of these names already, for any number.
    pub fn existing(&self, namings: &[Naming]) -> Vec<PathBuf> {
        let start = self.stem.find(NUMBER).expect("the stem has a place for the number");
        let mut paths = Vec::new();
        for entry in fs::read_dir(self.path(".")).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            // The pattern may have digits of its own after the number, so each length is tried.
            let numbers = (start + 1..).map_while(|end| name.get(start..end)?.parse().ok());
            for number in numbers.filter(|&number| number > 0) {
                paths.extend(namings.iter().map(|naming| self.path(&naming(self, number))));
            }
        }
        // The file system decides whether letter case counts.
        paths.retain(|path| path.exists());
        paths
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path(name);
        let cannot = || format!("cannot write {}", path.display());
        fs::create_dir_all(&self.folder).with_context(cannot)?;
        let mut file = Destination::open(Some(&path))?;
        file.write_all(bytes).with_context(cannot)?;
        file.commit()
    }

    fn stem(&self, number: impl ToString) -> String {
        self.stem.replace(NUMBER, &number.to_string())
    }
}

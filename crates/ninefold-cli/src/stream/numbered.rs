//! A file for each picture, where `-o` has `{n}` in its name.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Destination, Input};
use crate::options::{Output, Target};

const NUMBER: &str = "{n}";

/// Nothing but the user's pattern and a number goes into a name.
pub struct NumberedFiles {
    folder: PathBuf,
    stem: String,
    pub extension: String,
    inputs: Vec<Input>,
}

impl NumberedFiles {
    pub fn named_by(output: &Output, inputs: &[Input]) -> Option<NumberedFiles> {
        let path = output
            .file
            .as_ref()
            .filter(|_| Target::named_by(output).is_some_and(Target::is_picture))?;
        let name = path.file_name()?.to_str()?;
        let end = name.rfind(NUMBER)? + NUMBER.len();
        let (stem, extension) =
            name.split_at(name[end..].rfind('.').map_or(name.len(), |dot| end + dot));
        let (folder, inputs) = (path.with_file_name(""), inputs.to_vec());
        Some(NumberedFiles {
            folder,
            stem: stem.to_owned(),
            extension: extension.to_owned(),
            inputs,
        })
    }

    /// A name without its extension.
    pub fn stem(&self, number: impl ToString) -> String {
        self.stem.replace(NUMBER, &number.to_string())
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.folder.join(name);
        let cannot = || format!("cannot write {}", path.display());
        fs::create_dir_all(&self.folder).with_context(cannot)?;
        let mut file = Destination::open(Some(&path), &self.inputs)?;
        file.write_all(bytes).with_context(cannot)?;
        file.commit()
    }
}

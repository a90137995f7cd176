//! The files that a book's settings name.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::table::Item;
use crate::input::Input;
use crate::output::OverwriteGuard;

/// The folder of a file of settings. It gives out no file that the run would write to.
pub struct Folder<'a> {
    path: PathBuf,
    files: &'a OverwriteGuard,
}

impl<'a> Folder<'a> {
    pub fn of(settings: &Path, files: &'a OverwriteGuard) -> Folder<'a> {
        Folder { path: settings.with_file_name(""), files }
    }

    pub fn file(&self, name: &str) -> Result<PathBuf> {
        let path = self.path.join(name);
        self.files.check(Input::File(path.clone()))?;
        Ok(path)
    }

    /// The file that a setting names.
    pub fn file_of(&self, item: &Item) -> Result<PathBuf> {
        self.file(item.text()?).map_err(|error| item.error(error))
    }
}

//! The files that a book's settings name.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::input::Input;
use crate::output::OverwriteGuard;

pub fn is_settings_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// The folder of a file of settings, from which the settings name other files.
pub struct Folder<'a> {
    path: PathBuf,
    guard: &'a OverwriteGuard,
}

impl<'a> Folder<'a> {
    pub fn of(settings: &Path, guard: &'a OverwriteGuard) -> Folder<'a> {
        Folder { path: settings.with_file_name(""), guard }
    }

    /// The path of a file that is to be read, unless the run would write to it.
    pub fn resolve(&self, name: &str) -> Result<PathBuf> {
        let path = self.path.join(name);
        self.guard.check(Input::File(path.clone()))?;
        Ok(path)
    }
}

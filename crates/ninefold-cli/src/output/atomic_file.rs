//! An output file that is written under a temporary name until it is complete.
//!
//! The end result is that of a shell's `>`: the file keeps its owner, its permissions and its hard
//! links, and a file that the user may not write is refused.

use std::fs::{File, Metadata};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::signals::{defer_signals, remove_on_signal};

const TEMPORARY_PREFIX: &str = ".ninefold-";

pub struct AtomicFile {
    temporary: NamedTempFile<File>,
    path: PathBuf,
    /// The existing file at `path`, if the output must be copied into it. That is so where a rename
    /// would lose its owner or its links, or cannot be done.
    copy_target: Option<File>,
}

impl AtomicFile {
    /// Starts to write the file at `path`, which must be absolute and must not be a link.
    pub fn create(path: PathBuf) -> io::Result<AtomicFile> {
        let existing = match File::options().write(true).open(&path) {
            Ok(file) => Some(file),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let sibling = create_temporary_in(path.parent().unwrap_or(&path));
        let file = match (sibling, existing) {
            (sibling, None) => AtomicFile { temporary: sibling?, path, copy_target: None },
            (Ok(temporary), Some(existing)) => {
                let old = existing.metadata()?;
                let new = temporary.as_file().metadata()?;
                temporary.as_file().set_permissions(old.permissions())?;
                let copy_target = if can_rename_over(&old, &new) { None } else { Some(existing) };
                AtomicFile { temporary, path, copy_target }
            }
            // The file may be written, but its folder may not.
            (Err(_), copy_target) => {
                let temporary = NamedTempFile::with_prefix(TEMPORARY_PREFIX)?;
                AtomicFile { temporary, path, copy_target }
            }
        };
        remove_on_signal(file.temporary.path().to_owned())?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn writer(&mut self) -> &mut impl Write {
        &mut self.temporary
    }

    /// Puts what has been written at the file's own path.
    pub fn commit(mut self) -> io::Result<()> {
        let Some(mut target) = self.copy_target else {
            self.temporary.persist(&self.path)?;
            return Ok(());
        };
        self.temporary.rewind()?;
        // Halfway through the copy, the file holds neither the old text nor the new.
        defer_signals(|| {
            let length = io::copy(self.temporary.as_file_mut(), &mut target)?;
            target.set_len(length)
        })
    }
}

/// Creates a temporary file with the permissions of any new file. By default it would be private.
fn create_temporary_in(folder: &Path) -> io::Result<NamedTempFile<File>> {
    tempfile::Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, |path| File::create_new(path))
}

/// Whether the new file can take the old one's name without any loss.
#[cfg(unix)]
fn can_rename_over(old: &Metadata, new: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;

    // Another device means that the file is mounted by itself, as in a container.
    old.nlink() == 1 && old.uid() == new.uid() && old.gid() == new.gid() && old.dev() == new.dev()
}

#[cfg(not(unix))]
fn can_rename_over(_old: &Metadata, _new: &Metadata) -> bool {
    true
}

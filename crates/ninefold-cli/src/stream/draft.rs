//! An output file that is written under another name until it is complete.
//!
//! The end result is that of a shell's `>`: the file keeps its owner, its permissions and its other
//! names, and one that the user may not write is refused.

use std::fs::{File, Metadata};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::signals::{deferring_signals, remove_on_signal};

pub struct Draft {
    pub file: NamedTempFile<File>,
    path: PathBuf,
    /// The file itself, where renaming the draft over it would lose something, or cannot be done.
    overwritten: Option<File>,
}

impl Draft {
    /// `path` is absolute, and no link.
    pub fn new(path: PathBuf) -> io::Result<Draft> {
        let existing = match File::options().write(true).open(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            opened => Some(opened?),
        };
        let beside = create_in(path.parent().unwrap_or(&path));
        let (file, overwritten) = match (beside, existing) {
            (beside, None) => (beside?, None),
            (Ok(beside), Some(existing)) => {
                let (old, new) = (existing.metadata()?, beside.as_file().metadata()?);
                beside.as_file().set_permissions(old.permissions())?;
                (beside, (!can_replace(&old, &new)).then_some(existing))
            }
            (Err(_), existing) => (NamedTempFile::with_prefix(".ninefold-")?, existing),
        };
        remove_on_signal(file.path().to_owned())?;
        Ok(Draft { file, path, overwritten })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn publish(mut self) -> io::Result<()> {
        let Some(mut target) = self.overwritten else {
            return Ok(self.file.persist(&self.path).map(drop)?);
        };
        self.file.rewind()?;
        // Halfway through the copy, the file holds neither the old text nor the new.
        deferring_signals(|| {
            let length = io::copy(self.file.as_file_mut(), &mut target)?;
            target.set_len(length)
        })
    }
}

/// With the permissions of any new file, where a temporary one would be private.
fn create_in(folder: &Path) -> io::Result<NamedTempFile<File>> {
    tempfile::Builder::new().prefix(".ninefold-").make_in(folder, |draft| File::create_new(draft))
}

#[cfg(unix)]
fn can_replace(old: &Metadata, new: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;

    // Another device means that the file is mounted by itself, as containers do.
    old.nlink() == 1 && (old.uid(), old.gid(), old.dev()) == (new.uid(), new.gid(), new.dev())
}

#[cfg(not(unix))]
fn can_replace(_old: &Metadata, _new: &Metadata) -> bool {
    true
}

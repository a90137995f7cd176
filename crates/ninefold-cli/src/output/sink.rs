//! One stream of output: standard output, a device, or a file that appears once it is complete.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::atomic_file::AtomicFile;

/// The most symbolic links that are followed for one path, as in Linux.
const MOST_LINKS: usize = 40;

pub enum Sink {
    Standard(io::Stdout),
    /// A device, a pipe or an open descriptor. None of those can be replaced by renaming a file.
    Stream(Box<dyn Write + Send>),
    File(AtomicFile),
}

impl Sink {
    /// Opens a path for writing. No path, or `-`, means standard output.
    pub fn open(path: Option<&Path>) -> Result<Sink> {
        match path {
            Some(path) if path != "-" => {
                Sink::open_path(path).with_context(|| format!("cannot write {}", path.display()))
            }
            _ => Ok(Sink::Standard(io::stdout())),
        }
    }

    /// Follows links one at a time, since the last may dangle, and any may be an open descriptor.
    fn open_path(path: &Path) -> Result<Sink> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            if is_descriptor(&path) {
                return Sink::open_descriptor(&path);
            } else if path.is_symlink() {
                path = path.with_file_name("").join(fs::read_link(&path)?);
            } else if path.exists() && !path.is_file() {
                return Ok(Sink::Stream(Box::new(File::options().write(true).open(path)?)));
            } else {
                return Ok(Sink::File(AtomicFile::create(path)?));
            }
        }
        bail!("its links go round in a circle")
    }

    /// Never truncates the file, since whoever opened the descriptor has already chosen whether to.
    fn open_descriptor(path: &Path) -> Result<Sink> {
        Ok(match path.file_name().and_then(|number| number.to_str()) {
            Some("1") => Sink::Standard(io::stdout()),
            Some("2") => Sink::Stream(Box::new(io::stderr())),
            _ => Sink::Stream(Box::new(File::options().append(true).open(path)?)),
        })
    }

    /// Ends the output. A file keeps its old contents unless this is called.
    pub fn commit(mut self) -> Result<()> {
        self.flush()?;
        if let Sink::File(file) = self {
            let path = file.path().to_owned();
            file.commit().with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Sink::Standard(output) => output,
            Sink::Stream(stream) => stream,
            Sink::File(file) => file.writer(),
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// Whether the path names an open descriptor, as `/dev/fd/1` does. `/dev/stdout` is a link to that.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
    folder.is_some() && folder == fs::canonicalize("/dev/fd").ok()
}

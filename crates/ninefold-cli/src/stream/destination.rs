//! Standard output, or a file that appears only once it is complete.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use clap::ColorChoice;

use super::draft::Draft;
use super::numbered::NumberedFiles;
use crate::options::{Output, Target};

/// As Linux has it.
const MOST_LINKS: usize = 40;

pub enum Destination {
    Standard(io::Stdout),
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Stream(Box<dyn Write + Send>),
    File(Draft),
    /// It takes pictures alone.
    Numbered(NumberedFiles, io::Sink),
}

/// Left to choose, it honours `NO_COLOR`, and colours only a terminal.
pub fn wants_color(choice: ColorChoice, is_standard_output: bool) -> bool {
    match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => {
            is_standard_output
                && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
        }
    }
}

impl Destination {
    pub fn of(output: &Output) -> Result<Destination> {
        if let Some(files) = NumberedFiles::named_by(output) {
            return Ok(Destination::Numbered(files, io::sink()));
        }
        Destination::open(output.file.as_deref())
    }

    /// Refuses to send a terminal what it cannot show.
    pub fn check(&self, target: Target) -> Result<()> {
        if matches!(target, Target::Pdf | Target::Png) && self.is_terminal() {
            bail!("a {} is not for a terminal; name a file with -o", target.name().to_uppercase());
        }
        Ok(())
    }

    pub fn open(path: Option<&Path>) -> Result<Destination> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Destination::Standard(io::stdout()));
        };
        Destination::create(path).with_context(|| format!("cannot write {}", path.display()))
    }

    /// Follows links one at a time, since the last may dangle, and any may be an open descriptor.
    fn create(path: &Path) -> Result<Destination> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            if is_descriptor(&path) {
                return Destination::descriptor(&path);
            } else if path.is_symlink() {
                path = path.with_file_name("").join(fs::read_link(&path)?);
            } else if path.exists() && !path.is_file() {
                return Ok(Destination::Stream(Box::new(File::options().write(true).open(path)?)));
            } else {
                return Ok(Destination::File(Draft::new(path)?));
            }
        }
        bail!("its links go round in a circle")
    }

    /// Whoever opened it has chosen already whether it is emptied or added to.
    fn descriptor(path: &Path) -> Result<Destination> {
        Ok(match path.file_name().and_then(|number| number.to_str()) {
            Some("1") => Destination::Standard(io::stdout()),
            Some("2") => Destination::Stream(Box::new(io::stderr())),
            _ => Destination::Stream(Box::new(File::options().append(true).open(path)?)),
        })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Destination::Standard(output) if output.is_terminal())
    }

    /// Without this, a file keeps what it had.
    pub fn commit(mut self) -> Result<()> {
        self.flush()?;
        if let Destination::File(draft) = self {
            let path = draft.path().to_owned();
            draft.publish().with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    fn stream(&mut self) -> &mut dyn Write {
        match self {
            Destination::Standard(output) => output,
            Destination::Stream(file) => file,
            Destination::File(draft) => &mut draft.file,
            Destination::Numbered(_, nowhere) => nowhere,
        }
    }
}

/// Such as `/dev/fd/1`, where `/dev/stdout` leads.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
    folder.is_some() && folder == fs::canonicalize("/dev/fd").ok()
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush()
    }
}

//! Where a command's output goes: into one stream, or into a file for each picture.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail};
use clap::ColorChoice;

use super::numbered::NumberedFiles;
use super::sink::Sink;
use crate::options::{Output, Target};

pub enum Destination {
    Single(Sink),
    /// These files take only pictures. Any bytes that are written to the destination are dropped.
    Numbered(NumberedFiles),
}

impl Destination {
    /// Opens the destination that `-o` names.
    pub fn open(output: &Output) -> Result<Destination> {
        match NumberedFiles::named_by(output) {
            Some(files) => Ok(Destination::Numbered(files)),
            None => Ok(Destination::Single(Sink::open(output.file.as_deref())?)),
        }
    }

    /// A destination that drops all output.
    pub fn discard() -> Destination {
        Destination::Single(Sink::Stream(Box::new(io::sink())))
    }

    /// Refuses to send a terminal what it cannot show.
    pub fn check_target(&self, target: Target) -> Result<()> {
        if matches!(target, Target::Pdf | Target::Png) && self.is_terminal() {
            bail!("a {} is not for a terminal; name a file with -o", target.name().to_uppercase());
        }
        Ok(())
    }

    pub fn is_numbered(&self) -> bool {
        matches!(self, Destination::Numbered(_))
    }

    pub fn is_standard_output(&self) -> bool {
        matches!(self, Destination::Single(Sink::Standard(_)))
    }

    pub fn is_terminal(&self) -> bool {
        self.is_standard_output() && io::stdout().is_terminal()
    }

    /// Ends the output. A single file keeps its old contents unless this is called.
    pub fn commit(self) -> Result<()> {
        match self {
            Destination::Single(sink) => sink.commit(),
            Destination::Numbered(_) => Ok(()),
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Destination::Single(sink) => sink.write(bytes),
            Destination::Numbered(_) => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Destination::Single(sink) => sink.flush(),
            Destination::Numbered(_) => Ok(()),
        }
    }
}

/// Whether to write in colour. `auto` colours only a terminal, and honours `NO_COLOR`.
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

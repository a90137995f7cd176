//! Standard output, or a file that appears only once it is complete.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ColorChoice;
use tempfile::NamedTempFile;

use super::input::Input;

pub enum Destination {
    Standard(io::Stdout),
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    File {
        draft: NamedTempFile<File>,
        path: PathBuf,
    },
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
    pub fn open(path: Option<&Path>, inputs: &[Input]) -> Result<Destination> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Destination::Standard(io::stdout()));
        };
        if path.is_file() && inputs.iter().any(|input| input.is_same_file(path)) {
            bail!("{} is also an input; give the output another name", path.display());
        }
        Destination::create(path).with_context(|| format!("cannot write {}", path.display()))
    }

    fn create(path: &Path) -> Result<Destination> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return Ok(Destination::Stream(File::options().write(true).open(path)?));
        }
        // A link keeps pointing where it did.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().context("it has no folder")?;
        let draft = tempfile::Builder::new()
            .prefix(".ninefold-")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Some(file) = existing {
            draft.as_file().set_permissions(file.permissions())?;
        }
        let draft_path = draft.path().to_owned();
        ctrlc::set_handler(move || {
            let _ = fs::remove_file(&draft_path);
            std::process::exit(130);
        })?;
        Ok(Destination::File { draft, path })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Destination::Standard(output) if output.is_terminal())
    }

    /// Without this, a file keeps what it had.
    pub fn commit(mut self) -> Result<()> {
        self.flush()?;
        if let Destination::File { draft, path } = self {
            draft.persist(&path).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    fn stream(&mut self) -> &mut dyn Write {
        match self {
            Destination::Standard(output) => output,
            Destination::Stream(file) => file,
            Destination::File { draft, .. } => draft,
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream().flush()
    }
}

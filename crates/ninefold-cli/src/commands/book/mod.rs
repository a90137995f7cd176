//! `book`: a print-ready PDF with answers, from puzzles or from a file of settings.
//!
//! With settings, `volume` reads each section's `request`, and the `selector` finds its puzzles.
//! Otherwise `from_inputs` collects them. Either way, `writer` writes the book.

mod from_inputs;
mod request;
mod schedule;
mod selector;
mod settings;
mod used;
mod volume;
mod writer;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold::{Book, Length, PdfError, Typeface};

use crate::exit::Exit;
use crate::options::{Common, Target, escape_help, offer_targets, seed_or_random};
use crate::output::{OverwriteGuard, Sink};
use settings::is_settings_file;
use volume::VolumeLoader;
use writer::BookWriter;

const TARGETS: &[Target] = &[Target::Pdf, Target::Png, Target::Svg, Target::CSV];

const SETTINGS_HELP: &str = "\
An INPUT that ends in .toml holds the settings of a whole book, with its sections and front matter:
  ninefold book --starter -o book.toml
  ninefold book book.toml -o book.pdf
  ninefold book book.toml -o 'pictures/puzzle-{n}.png' --plain";

#[derive(Args)]
#[command(mut_arg("to", offer_targets(TARGETS)), after_help = escape_help(SETTINGS_HELP))]
pub struct PrintBook {
    /// Write a commented file of settings to start from
    #[arg(long, conflicts_with_all = ["inputs", "to"])]
    starter: bool,

    /// The title, for the first page and the foot of the others [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The puzzles on a page, from 1 to 12 [default: 4]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// Extra margin on the bound side of each page, such as 6mm or 0.25in [default: 6mm]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,

    /// Put the easier levels first, and within a level the puzzles that take less effort
    #[arg(long)]
    sort: bool,

    #[command(flatten)]
    common: Common,
}

impl PrintBook {
    pub fn run(&self) -> Result<Exit> {
        if self.starter {
            return self.write_starter();
        }
        self.common.output.check_target(TARGETS)?;
        match self.common.inputs.iter().map(Path::new).find(|path| is_settings_file(path)) {
            Some(path) => self.print_from_settings(path),
            None => self.print_from_inputs(),
        }
    }

    fn write_starter(&self) -> Result<Exit> {
        let path = self.common.output.file.as_deref();
        if let Some(path) = path
            && path.is_file()
            && is_settings_file(path)
        {
            let is_empty = path.metadata()?.len() == 0;
            ensure!(is_empty, "{} holds settings already; give another name", path.display());
        }
        let seed = seed_or_random(None)?;
        let starter = include_str!("starter.toml").replace("SEED", &seed.to_string());
        let mut sink = Sink::open(path)?;
        sink.write_all(starter.as_bytes())?;
        sink.commit()?;
        Ok(Exit::Answered)
    }

    fn print_from_settings(&self, path: &Path) -> Result<Exit> {
        ensure!(
            self.common.inputs.len() == 1,
            "a file of settings is the only input; name others in it, as `puzzles`"
        );
        ensure!(
            !self.has_design_flags(),
            "with a file of settings, the title, paper, layout, order and rules are set there"
        );
        let writer = BookWriter::open(&self.common.output)?;
        let guard = OverwriteGuard::for_book(&self.common.output);
        let volume = VolumeLoader::new(&self.common, &guard).load(path)?;
        writer.write(&volume.book, &volume.typeface).map_err(|error| volume.locate(error))?;
        Ok(Exit::Answered)
    }

    /// Whether a flag is given for something that a file of settings decides.
    fn has_design_flags(&self) -> bool {
        self.title.is_some()
            || self.per_page.is_some()
            || self.gutter.is_some()
            || self.sort
            || self.common.output.paper.is_some()
            || !self.common.rule_options.rules.is_empty()
    }

    fn print_from_inputs(&self) -> Result<Exit> {
        let output = &self.common.output;
        let book = self.empty_book()?;
        let inputs = OverwriteGuard::for_book(output).check_arguments(&self.common.inputs)?;
        let writer = BookWriter::open(output)?;
        let (book, exit) = from_inputs::add_inputs(book, inputs, &self.common)?;
        if exit == Exit::Answered {
            writer.write(&book, &Typeface::default())?;
        }
        Ok(exit)
    }

    /// A book with the design of the flags.
    fn empty_book(&self) -> Result<Book> {
        let paper = self.common.output.paper.unwrap_or_default();
        let mut book = Book::new().paper(paper).sort(self.sort).budget(self.common.budget());
        if let Some(title) = &self.title {
            book = book.title(title);
        }
        if let Some(gutter) = self.gutter {
            book = book.gutter(gutter);
        }
        if let Some(count) = self.per_page {
            book = book.per_page(count);
        }
        // Laying out the empty book shows any fault of the flags before a puzzle is read.
        match book.to_pdf() {
            Ok(_) => Ok(book),
            Err(error @ PdfError::MissingGlyph(_)) => Err(error).context("--title"),
            Err(error) => Err(error.into()),
        }
    }
}

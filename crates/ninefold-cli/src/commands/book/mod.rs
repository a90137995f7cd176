//! `book`: a print-ready PDF with answers, from puzzles or from a file of settings.

mod binding;
mod choosing;
mod folder;
mod publishing;
mod series;
mod settings;
mod table;
mod taken;
mod wish;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;
use ninefold::{Book, Length, PdfError};

use crate::exit::Exit;
use crate::options::{Common, Target, escape_help, offer_targets, seed_or_random};
use crate::output::{OverwriteGuard, Sink};
use publishing::Publisher;
use settings::Shelf;

/// The PDF is held in memory.
const MOST_PUZZLES: usize = 10_000;

const TARGETS: [Target; 4] = [Target::Pdf, Target::Png, Target::Svg, Target::CSV];

const SETTINGS_HELP: &str = "\
An INPUT that ends in .toml holds the settings of a whole book, with its sections and front matter:
  ninefold book --starter -o book.toml
  ninefold book book.toml -o book.pdf
  ninefold book book.toml -o 'pictures/puzzle-{n}.png' --plain";

#[derive(Args)]
#[command(mut_arg("to", offer_targets(&TARGETS)), after_help = escape_help(SETTINGS_HELP))]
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
        self.common.output.check_target(&TARGETS)?;
        match self.common.inputs.iter().map(Path::new).find(|path| is_settings(path)) {
            Some(path) => self.print_settings(path),
            None => self.print_inputs(),
        }
    }

    fn write_starter(&self) -> Result<Exit> {
        let path = self.common.output.file.as_deref();
        if let Some(path) = path.filter(|path| path.is_file() && is_settings(path)) {
            ensure!(
                path.metadata()?.len() == 0,
                "{} holds settings already; give another name",
                path.display()
            );
        }
        let starter =
            include_str!("starter.toml").replace("SEED", &seed_or_random(None)?.to_string());
        let mut destination = Sink::open(path)?;
        destination.write_all(starter.as_bytes())?;
        destination.commit().map(|()| Exit::Answered)
    }

    fn print_settings(&self, path: &Path) -> Result<Exit> {
        let Common { inputs, output, rules, .. } = &self.common;
        ensure!(
            inputs.len() == 1,
            "a file of settings is the only input; name others in it, as `puzzles`"
        );
        let has_layout = self.per_page.is_some() || self.gutter.is_some() || output.paper.is_some();
        ensure!(
            !has_layout && self.title.is_none() && !self.sort && rules.is_empty(),
            "with a file of settings, the title, paper, layout, order and rules are set there"
        );
        let publisher = Publisher::new(output)?;
        let files = OverwriteGuard::for_book(output);
        let volume = Shelf::new(&self.common, &files).open(path)?;
        publisher.publish(&volume.book, &volume.typeface).map_err(|error| volume.locate(error))?;
        Ok(Exit::Answered)
    }

    fn print_inputs(&self) -> Result<Exit> {
        let output = &self.common.output;
        let mut book = Book::new().paper(output.paper.unwrap_or_default()).sort(self.sort);
        book = book.budget(self.common.budget());
        book = self.title.iter().fold(book, |book, title| book.title(title));
        book = self.gutter.into_iter().fold(book, Book::gutter);
        book = self.per_page.into_iter().fold(book, Book::per_page);
        // An empty book shows any fault of the options before a puzzle is read.
        match book.to_pdf() {
            Err(error @ PdfError::MissingGlyph(_)) => Err(error).context("--title")?,
            pdf => pdf?,
        };
        let inputs = OverwriteGuard::for_book(output).check_arguments(&self.common.inputs)?;
        let publisher = Publisher::new(output)?;
        let (book, status) = binding::bind(book, inputs, &self.common)?;
        if status == Exit::Answered {
            publisher.publish(&book, &Default::default())?;
        }
        Ok(status)
    }
}

fn is_settings(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

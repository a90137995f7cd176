//! Reads a file of settings into a book. `starter.toml` shows every key.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Error, Result, anyhow, bail};
use ninefold::{Book, PdfError, Section, Typeface};

use super::choosing::Chooser;
use super::folder::Folder;
use super::is_settings;
use super::series::Calendar;
use super::table::{Count, Item, Place, Table};
use super::taken::Taken;
use super::wish::Wish;
use crate::input::{Input, ReadOptions};
use crate::options::Common;
use crate::output::{OverwriteGuard, missing_glyph};

/// In bytes. The largest fonts for Chinese have a fifth of it.
const LARGEST_FONT: u64 = 128 << 20;

/// A book, with what is needed to name the line of a fault in it.
pub struct Volume {
    pub book: Book,
    pub typeface: Typeface,
    /// Its puzzles, and all that it excludes.
    taken: Taken,
    text: String,
    /// The line of the preset, or else the first.
    place: Place,
    sections: Vec<Place>,
}

impl Volume {
    pub fn locate(&self, error: Error) -> Error {
        if let Some(symbol) = missing_glyph(&error) {
            let has_it = |line: &str| line.contains(symbol) && !line.trim_start().starts_with('#');
            let line = self.text.lines().position(has_it).map_or(1, |index| index + 1);
            return Place { line, ..self.place.clone() }
                .error(format!("{error}; name one that has it as `font`"));
        }
        match error.downcast_ref() {
            Some(&PdfError::Section { index, .. }) => self.sections[index].error(error),
            Some(_) => self.place.error(error),
            None => error,
        }
    }
}

/// The volumes of a series, each of which is made once, however many others exclude it.
pub struct Shelf<'a> {
    common: &'a Common,
    files: &'a OverwriteGuard,
    /// `None` while it is being made.
    volumes: HashMap<PathBuf, Option<Rc<Volume>>>,
}

impl<'a> Shelf<'a> {
    pub fn new(common: &'a Common, files: &'a OverwriteGuard) -> Shelf<'a> {
        Shelf { common, files, volumes: HashMap::new() }
    }

    pub fn open(&mut self, path: &Path) -> Result<Rc<Volume>> {
        let text = self.files.check(Input::File(path.to_owned()))?.read_text()?;
        let key = fs::canonicalize(path)?;
        match self.volumes.get(&key) {
            Some(Some(volume)) => return Ok(volume.clone()),
            Some(None) => bail!("{} would exclude itself", path.display()),
            None => self.volumes.insert(key.clone(), None),
        };
        let volume = Rc::new(self.make(path, text)?);
        self.volumes.insert(key, Some(volume.clone()));
        Ok(volume)
    }

    /// Every key is checked before any puzzle is made.
    fn make(&mut self, path: &Path, text: String) -> Result<Volume> {
        let mut top = Table::parse(&path.display().to_string(), &text)?;
        let folder = Folder::of(path, self.files);
        let preset = top.take("preset");
        let place = preset.as_ref().map_or(&top.place, |item| &item.place).clone();
        let mut book = design(&mut top)?.budget(self.common.budget());
        if let Some(preset) = preset {
            book = book.preset(preset.parse()?);
        }
        let typeface = typeface(&mut top, &folder)?;
        let (seed, exclude) = (top.get("seed")?.unwrap_or(1), top.take("exclude"));
        let calendar = Calendar::of(top.take("dates"))?;
        let tables = top.take("section").map_or(Ok(Vec::new()), Item::tables)?;
        top.finish("a book")?;
        if tables.is_empty() {
            return Err(
                place.error("the book has no [[section]]; `ninefold book --starter` shows one")
            );
        }
        let mut sections = Vec::new();
        for mut table in tables {
            let (section, wish) = (section(&mut table)?, Wish::of(&mut table, &folder)?);
            let is_from_file = wish.is_from_file();
            sections.push((section, wish));
            table.finish(if is_from_file { "a section with `puzzles`" } else { "a section" })?;
        }

        let taken = exclude.map_or(Ok(Taken::default()), |item| self.excluded(&item, &folder))?;
        let (mut chooser, mut places) = (Chooser::new(self.common, seed, taken), Vec::new());
        book = book.typeface(typeface.clone());
        for (index, (section, wish)) in sections.into_iter().enumerate() {
            book.start(section.sort(wish.is_sorted));
            for (turn, puzzle) in chooser.choose(&wish, index)?.iter().enumerate() {
                let name = wish.series.day(turn).map(|day| calendar.name(day)).unwrap_or_default();
                book.push_named(puzzle, &name).map_err(|error| wish.place.error(error))?;
            }
            places.push(wish.place);
        }
        Ok(Volume { book, typeface, taken: chooser.taken, text, place, sections: places })
    }

    fn excluded(&mut self, item: &Item, folder: &Folder) -> Result<Taken> {
        let mut excluded = Taken::default();
        let mut add = |path: PathBuf| -> Result<()> {
            if is_settings(&path) {
                excluded.exclude_all(&self.open(&path)?.taken);
                return Ok(());
            }
            // The headings in an earlier volume's list may name any variant.
            let options = ReadOptions { is_classic: true, ..ReadOptions::default() };
            let input = Input::File(path);
            for record in input.records(&options)? {
                let record = record?;
                let at = || format!("{}:{}", input.name(), record.line());
                excluded.exclude(record.puzzle(), &self.common.budget()).with_context(at)?;
            }
            Ok(())
        };
        item.texts()?
            .iter()
            .try_for_each(|name| add(folder.file(name)?))
            .map_err(|error| item.error(error))?;
        Ok(excluded)
    }
}

fn design(top: &mut Table) -> Result<Book> {
    let mut book =
        Book::new().how_to_play(true).contents(true).answer_pages(true).techniques(false);
    let texts = [
        ("title", Book::title as fn(Book, &str) -> Book),
        ("subtitle", Book::subtitle),
        ("author", Book::author),
        ("copyright", Book::copyright),
    ];
    for (key, set) in texts {
        book = top.apply(key, book, |book, text: String| set(book, &text))?;
    }
    let switches = [
        ("how_to_play", Book::how_to_play as fn(Book, bool) -> Book),
        ("contents", Book::contents),
        ("answer_pages", Book::answer_pages),
        ("techniques", Book::techniques),
        ("large_print", Book::large_print),
    ];
    for (key, set) in switches {
        book = top.apply(key, book, set)?;
    }
    book = top.apply("paper", book, Book::paper)?;
    book = top.apply("gutter", book, Book::gutter)?;
    book = top.apply("per_page", book, |book, PerPage(count)| book.per_page(count))?;
    book =
        top.apply("answers_per_page", book, |book, PerPage(count)| book.answers_per_page(count))?;
    for label in top.take("labels").map_or(Ok(Vec::new()), Item::leaves)? {
        book = book.label(&label.key, label.text()?).map_err(|error| label.place.error(error))?;
    }
    Ok(book)
}

fn section(table: &mut Table) -> Result<Section> {
    let mut section = Section::new(&table.get::<String>("heading")?.unwrap_or_default());
    section = table.apply("text", section, |section, text: String| section.text(&text))?;
    section = table.apply("divider", section, Section::divider)?;
    section =
        table.apply("per_page", section, |section, PerPage(count)| section.per_page(count))?;
    table.apply("answers_per_page", section, |section, PerPage(count)| {
        section.answers_per_page(count)
    })
}

fn typeface(top: &mut Table, folder: &Folder) -> Result<Typeface> {
    let mut typeface = Typeface::default();
    for (key, is_bold) in [("font", false), ("bold_font", true)] {
        let Some(item) = top.take(key) else { continue };
        let path = folder.file_of(&item)?;
        let unusable =
            |reason: &dyn std::fmt::Display| item.error(anyhow!("{}: {reason}", path.display()));
        let file = fs::metadata(&path).map_err(|error| unusable(&error))?;
        if !file.is_file() || file.len() > LARGEST_FONT {
            return Err(unusable(&"give a file of at most 128 MiB"));
        }
        let file = fs::read(&path).map_err(|error| unusable(&error))?;
        let read = if is_bold { typeface.with_bold(file) } else { Typeface::new(file) };
        typeface = read.map_err(|error| unusable(&error))?;
    }
    Ok(typeface)
}

struct PerPage(usize);

impl std::str::FromStr for PerPage {
    type Err = String;

    fn from_str(text: &str) -> Result<PerPage, String> {
        let count = text.parse().ok().filter(|&Count(count)| count <= 12);
        count
            .map(|Count(count)| PerPage(count))
            .ok_or_else(|| format!("a page holds from 1 to 12 grids, not `{text:.40}`"))
    }
}

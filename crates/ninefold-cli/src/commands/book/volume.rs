//! Makes a book from its file of settings, and those of the earlier volumes that it excludes.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Error, Result, bail, ensure};
use ninefold::{Book, PdfError, Typeface};

use super::request::SectionRequest;
use super::schedule::DateFormat;
use super::selector::Selector;
use super::settings::{ContentKeys, DesignKeys, Folder, One, Place, Table, is_settings_file};
use super::used::UsedPuzzles;
use crate::input::{Input, ReadOptions};
use crate::options::Common;
use crate::output::{OverwriteGuard, missing_glyph};

const DEFAULT_SEED: u64 = 1;

/// The largest font file, in bytes. The largest fonts for Chinese have a fifth of it.
const LARGEST_FONT: u64 = 128 << 20;

/// A book, with what is needed to name the line of a fault in its settings.
pub struct Volume {
    pub book: Book,
    pub typeface: Typeface,
    /// The book's puzzles, and all that it excludes.
    used: UsedPuzzles,
    /// The text of the settings.
    text: String,
    /// The line that is blamed for a fault of the whole book: that of the preset, or else the first.
    book_place: Place,
    section_places: Vec<Place>,
}

impl Volume {
    /// Adds the line of the settings that caused an error in laying out the book.
    pub fn locate(&self, error: Error) -> Error {
        if let Some(symbol) = missing_glyph(&error) {
            let uses_symbol =
                |line: &str| line.contains(symbol) && !line.trim_start().starts_with('#');
            let line = self.text.lines().position(uses_symbol).map_or(1, |index| index + 1);
            let place = Place { line, ..self.book_place.clone() };
            return place.error(format!("{error}; name one that has it as `font`"));
        }
        match error.downcast_ref() {
            Some(&PdfError::Section { index, .. }) => self.section_places[index].error(error),
            Some(_) => self.book_place.error(error),
            None => error,
        }
    }
}

/// Makes each volume of a series once, however many others exclude it.
pub struct VolumeLoader<'a> {
    common: &'a Common,
    guard: &'a OverwriteGuard,
    /// The volumes by their canonical paths. A volume is `None` while it is being made.
    volumes: HashMap<PathBuf, Option<Rc<Volume>>>,
}

impl<'a> VolumeLoader<'a> {
    pub fn new(common: &'a Common, guard: &'a OverwriteGuard) -> VolumeLoader<'a> {
        VolumeLoader { common, guard, volumes: HashMap::new() }
    }

    pub fn load(&mut self, path: &Path) -> Result<Rc<Volume>> {
        let text = self.guard.check(Input::File(path.to_owned()))?.read_text()?;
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

    fn make(&mut self, path: &Path, text: String) -> Result<Volume> {
        let folder = Folder::of(path, self.guard);
        let mut top = Table::parse(&path.display().to_string(), &text)?;
        // Every key is checked before any puzzle is made.
        let settings = Settings::read(&mut top, &folder)?;

        let mut excluded = UsedPuzzles::default();
        for name in &settings.exclude {
            folder
                .resolve(name)
                .and_then(|path| self.exclude_file(path, &mut excluded))
                .map_err(|error| top.error("exclude", error))?;
        }

        let mut book = settings.book.budget(self.common.budget());
        let mut selector = Selector::new(self.common, settings.seed, excluded);
        for (number, request) in settings.sections.iter().enumerate() {
            book.start(request.section.clone());
            for (index, puzzle) in selector.select(request, number)?.iter().enumerate() {
                let date = request.schedule.date(index).map(|date| settings.dates.format(date));
                book.push_named(puzzle, &date.unwrap_or_default())
                    .map_err(|error| request.place.error(error))?;
            }
        }
        Ok(Volume {
            book,
            typeface: settings.typeface,
            used: selector.into_used(),
            text,
            book_place: top.place_of("preset"),
            section_places: settings.sections.into_iter().map(|request| request.place).collect(),
        })
    }

    /// Excludes the puzzles of an earlier volume's settings, or of any file of puzzles.
    fn exclude_file(&mut self, path: PathBuf, excluded: &mut UsedPuzzles) -> Result<()> {
        if is_settings_file(&path) {
            excluded.exclude_all(&self.load(&path)?.used);
            return Ok(());
        }
        // The headings in an earlier volume's list may name any variant.
        let options = ReadOptions::ignoring_words();
        let input = Input::File(path);
        for record in input.records(&options)? {
            let record = record?;
            excluded
                .exclude(record.puzzle(), &self.common.budget())
                .with_context(|| format!("{}:{}", input.name(), record.line()))?;
        }
        Ok(())
    }
}

/// All that a file of settings says, once it has been checked.
struct Settings {
    /// The book's design, with no sections yet.
    book: Book,
    typeface: Typeface,
    seed: u64,
    exclude: Vec<String>,
    dates: DateFormat,
    sections: Vec<SectionRequest>,
}

impl Settings {
    fn read(top: &mut Table, folder: &Folder) -> Result<Settings> {
        let mut book = top.read::<DesignKeys>()?.into_book();
        for table in top.tables("labels")? {
            for label in table.leaves()? {
                book = book
                    .label(&label.path, &label.text)
                    .map_err(|error| label.place.error(error))?;
            }
        }
        let content: ContentKeys = top.read()?;
        let typeface = load_typeface(&content, top, folder)?;
        let mut dates = DateFormat::default();
        for mut table in top.tables("dates")? {
            dates.update(&mut table)?;
        }
        let mut section_tables = top.tables("section")?;
        top.refuse_unknown_keys("a book")?;

        if section_tables.is_empty() {
            let reason = "the book has no [[section]]; `ninefold book --starter` shows one";
            return Err(top.place_of("preset").error(reason));
        }
        let sections = section_tables.iter_mut().map(|table| SectionRequest::read(table, folder));
        Ok(Settings {
            book: book.typeface(typeface.clone()),
            typeface,
            seed: content.seed.map_or(DEFAULT_SEED, One::into_inner),
            exclude: content.exclude.map_or(Vec::new(), |names| names.as_slice().to_vec()),
            dates,
            sections: sections.collect::<Result<_>>()?,
        })
    }
}

fn load_typeface(keys: &ContentKeys, top: &Table, folder: &Folder) -> Result<Typeface> {
    let mut typeface = Typeface::default();
    if let Some(One(name)) = &keys.font {
        typeface =
            load_font(name, folder, Typeface::new).map_err(|error| top.error("font", error))?;
    }
    if let Some(One(name)) = &keys.bold_font {
        typeface = load_font(name, folder, |bytes| typeface.with_bold(bytes))
            .map_err(|error| top.error("bold_font", error))?;
    }
    Ok(typeface)
}

fn load_font(
    name: &str,
    folder: &Folder,
    parse: impl FnOnce(Vec<u8>) -> Result<Typeface, ninefold::InvalidFont>,
) -> Result<Typeface> {
    let path = folder.resolve(name)?;
    let context = || path.display().to_string();
    let bytes = read_font_file(&path).with_context(context)?;
    parse(bytes).with_context(context)
}

fn read_font_file(path: &Path) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    ensure!(metadata.is_file() && metadata.len() <= LARGEST_FONT, "give a file of at most 128 MiB");
    Ok(fs::read(path)?)
}

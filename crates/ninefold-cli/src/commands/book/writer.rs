//! Writes a book: as one PDF, as a list of its puzzles, or as that list with a picture for each.

use std::io::{self, Write};

use anyhow::{Result, ensure};

use ninefold::{Book, Document, Puzzle, Typeface};
use ninefold_books::{BookPuzzle, SettersWords};
use ninefold_core::Presentation;

use crate::options::{Output, Target};
use crate::output::{Destination, NumberedFiles, PictureEncoder, table_row};

const COLUMNS: [&str; 8] =
    ["number", "section", "caption", "answer_caption", "grade", "note", "puzzle", "solution"];

/// A list has these columns too if any of its puzzles has such words.
const SETTERS_COLUMNS: [&str; 3] = ["title", "author", "description"];

/// Layout programs take a column whose name starts with `@` for the names of pictures' files.
const PICTURE_COLUMNS: &str = "@puzzle_picture,@answer_picture";

pub struct BookWriter<'a> {
    output: &'a Output,
    target: Target,
    destination: Destination,
}

impl<'a> BookWriter<'a> {
    /// Opens the destination, so that a fault in it shows before any puzzle is made.
    pub fn open(output: &'a Output) -> Result<BookWriter<'a>> {
        let target = output.requested_target().unwrap_or(Target::Pdf);
        let destination = Destination::open(output)?;
        if matches!(target, Target::Png | Target::Svg) {
            ensure!(
                destination.is_numbered(),
                "a book's pictures get a file each; name them as in -o 'pictures/puzzle-{{n}}.{}'",
                target.name()
            );
        }
        destination.check_target(target)?;
        Ok(BookWriter { output, target, destination })
    }

    pub fn write(mut self, book: &Book, typeface: &Typeface) -> Result<()> {
        if matches!(self.target, Target::Pdf | Target::Png)
            && !self.output.quiet
            && let Some(symbol) = book.lacking_symbol()
        {
            let _ = writeln!(
                io::stderr(),
                "warning: the font lacks {symbol:?}, and shows a box for each such character; a file of settings can name another `font`"
            );
        }
        if let Destination::Numbered(files) = &self.destination {
            return self.write_pictures(book, typeface, files);
        }
        let bytes = if self.target == Target::Pdf { book.to_pdf()? } else { self.list(book) };
        self.destination.write_all(&bytes)?;
        self.destination.commit()
    }

    fn list(&self, book: &Book) -> Vec<u8> {
        let delimiter = self.output.delimiter();
        let entries = book.puzzles();
        let columns = columns(&entries);
        let mut list = table_row(columns.iter().copied(), delimiter);
        for entry in entries {
            list.extend(list_row(&entry, &columns, &[], delimiter));
        }
        list
    }

    fn write_pictures(
        &self,
        book: &Book,
        typeface: &Typeface,
        files: &NumberedFiles,
    ) -> Result<()> {
        let entries = book.puzzles();
        let columns = columns(&entries);
        // The header is written as it is, since `table_row` would take `@` for a formula's start.
        let mut list = format!("{},{PICTURE_COLUMNS}\n", columns.join(",")).into_bytes();
        for entry in entries {
            let puzzle_name = files.picture_name(entry.number as u64);
            let answer_name = files.answer_name(entry.number as u64);
            files.write(&puzzle_name, &self.draw(&entry.puzzle, &entry.caption, typeface)?)?;
            files
                .write(&answer_name, &self.draw(&entry.answer, &entry.answer_caption, typeface)?)?;
            list.extend(list_row(&entry, &columns, &[&puzzle_name, &answer_name], b','));
        }
        files.write(&files.list_name(), &list)
    }

    fn draw(&self, puzzle: &Puzzle, caption: &str, typeface: &Typeface) -> Result<Vec<u8>> {
        let mut picture = Document::position(puzzle).plain();
        if !self.output.plain {
            picture = picture.title(caption);
        }
        PictureEncoder::new(self.target, self.output).encode(&picture.typeface(typeface.clone()))
    }
}

fn columns(entries: &[BookPuzzle]) -> Vec<&'static str> {
    let has_words = |entry| setters_values(entry).iter().any(|value| !value.is_empty());
    let mut columns = COLUMNS.to_vec();
    if entries.iter().any(has_words) {
        columns.extend(SETTERS_COLUMNS);
    }
    columns
}

fn setters_values(entry: &BookPuzzle) -> [String; SETTERS_COLUMNS.len()] {
    let SettersWords { title, author, description } = SettersWords::of(&entry.puzzle);
    // A layout program takes each line for a record.
    [title, author, Vec::from_iter(description.split_whitespace()).join(" ")]
}

/// The values of the columns, and then the names of any pictures.
fn list_row(
    entry: &BookPuzzle,
    columns: &[&str],
    picture_names: &[&str],
    delimiter: u8,
) -> Vec<u8> {
    let number = entry.number.to_string();
    let puzzle = entry.puzzle.clone().with_presentation(Presentation::default()).to_string();
    let solution = entry.answer.grid().to_string();
    let values: [&str; COLUMNS.len()] = [
        &number,
        &entry.heading,
        &entry.caption,
        &entry.answer_caption,
        &entry.grade,
        &entry.kind,
        &puzzle,
        &solution,
    ];
    let words = setters_values(entry);
    let all_values = values.into_iter().chain(words.iter().map(String::as_str));
    table_row(all_values.take(columns.len()).chain(picture_names.iter().copied()), delimiter)
}

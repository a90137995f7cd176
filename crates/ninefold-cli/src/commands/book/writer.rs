//! Writes a book: as one PDF, as a list of its puzzles, or as that list with a picture for each.

use std::io::Write;

use anyhow::{Result, ensure};

use ninefold::{Book, Document, Puzzle, Typeface};
use ninefold_books::BookPuzzle;

use crate::options::{Output, Target};
use crate::output::{Destination, NumberedFiles, PictureEncoder, table_row};

const COLUMNS: [&str; 8] =
    ["number", "section", "caption", "answer_caption", "grade", "note", "puzzle", "solution"];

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
        if let Destination::Numbered(files) = &self.destination {
            return self.write_pictures(book, typeface, files);
        }
        let bytes = if self.target == Target::Pdf { book.to_pdf()? } else { self.list(book) };
        self.destination.write_all(&bytes)?;
        self.destination.commit()
    }

    fn list(&self, book: &Book) -> Vec<u8> {
        let delimiter = self.output.delimiter();
        let mut list = table_row(COLUMNS, delimiter);
        for entry in book.puzzles() {
            list.extend(list_row(&entry, &[], delimiter));
        }
        list
    }

    fn write_pictures(
        &self,
        book: &Book,
        typeface: &Typeface,
        files: &NumberedFiles,
    ) -> Result<()> {
        // The header is written as it is, since `table_row` would take `@` for a formula's start.
        let mut list = format!("{},{PICTURE_COLUMNS}\n", COLUMNS.join(",")).into_bytes();
        for entry in book.puzzles() {
            let puzzle_name = files.picture_name(entry.number as u64);
            let answer_name = files.answer_name(entry.number as u64);
            files.write(&puzzle_name, &self.draw(&entry.puzzle, &entry.caption, typeface)?)?;
            files
                .write(&answer_name, &self.draw(&entry.answer, &entry.answer_caption, typeface)?)?;
            list.extend(list_row(&entry, &[&puzzle_name, &answer_name], b','));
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

/// The values of [`COLUMNS`], and then the names of any pictures.
fn list_row(entry: &BookPuzzle, picture_names: &[&str], delimiter: u8) -> Vec<u8> {
    let number = entry.number.to_string();
    let puzzle = entry.puzzle.to_string();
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
    table_row(values.iter().chain(picture_names).copied(), delimiter)
}

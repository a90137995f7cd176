//! Writes a book: as one PDF, as a list of its puzzles, or as that list with a picture for each.

use std::io::Write;

use anyhow::{Result, ensure};
use ninefold::front_ends::BookPuzzle;
use ninefold::{Book, Document, Puzzle, Typeface};

use crate::options::{Output, Target};
use crate::output::{Destination, NumberedFiles, PictureEncoder, table_row};

const COLUMNS: &str = "number,section,caption,answer_caption,grade,note,puzzle,solution";
/// Layout programs take a column whose name starts with `@` for the files of pictures.
const PICTURE_COLUMNS: &str = "@puzzle_picture,@answer_picture";

pub struct Publisher<'a> {
    output: &'a Output,
    target: Target,
    destination: Destination,
}

impl<'a> Publisher<'a> {
    pub fn new(output: &'a Output) -> Result<Publisher<'a>> {
        let target = output.requested_target().unwrap_or(Target::Pdf);
        let destination = Destination::open(output)?;
        ensure!(
            !matches!(target, Target::Png | Target::Svg)
                || matches!(destination, Destination::Numbered(..)),
            "a book's pictures get a file each; name them as in -o 'pictures/puzzle-{{n}}.{}'",
            target.name()
        );
        destination.check_target(target)?;
        Ok(Publisher { output, target, destination })
    }

    pub fn publish(mut self, book: &Book, typeface: &Typeface) -> Result<()> {
        let bytes = match &self.destination {
            Destination::Numbered(files) => return self.write_pictures(book, typeface, files),
            _ if self.target == Target::Pdf => book.to_pdf()?,
            _ => {
                let delimiter = self.output.delimiter();
                let mut list = table_row(COLUMNS.split(','), delimiter);
                for listed in book.puzzles() {
                    list.extend(row(&listed, &[], delimiter));
                }
                list
            }
        };
        self.destination.write_all(&bytes)?;
        self.destination.commit()
    }

    fn write_pictures(
        &self,
        book: &Book,
        typeface: &Typeface,
        files: &NumberedFiles,
    ) -> Result<()> {
        let encoder = PictureEncoder::new(self.target, self.output);
        let write = |puzzle: &Puzzle, caption: &str, name: String| -> Result<String> {
            let bare = Document::position(puzzle).plain();
            let picture = if self.output.plain { bare } else { bare.title(caption) };
            files.write(&name, &encoder.encode(&picture.typeface(typeface.clone()))?)?;
            Ok(name)
        };
        let mut list = format!("{COLUMNS},{PICTURE_COLUMNS}\n").into_bytes();
        for listed in book.puzzles() {
            let number = listed.number as u64;
            let names = [
                write(&listed.puzzle, &listed.caption, files.picture_name(number))?,
                write(&listed.answer, &listed.answer_caption, files.answer_name(number))?,
            ];
            list.extend(row(&listed, &names, b','));
        }
        files.write(&files.list_name(), &list)
    }
}

fn row(listed: &BookPuzzle, pictures: &[String], delimiter: u8) -> Vec<u8> {
    let BookPuzzle { heading, caption, answer_caption, grade, kind, .. } = listed;
    let [number, puzzle, solution] =
        [listed.number.to_string(), listed.puzzle.to_string(), listed.answer.grid().to_string()];
    let values = [&number, heading, caption, answer_caption, grade, kind, &puzzle, &solution];
    table_row(values.into_iter().chain(pictures).map(String::as_str), delimiter)
}

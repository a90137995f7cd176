//! Writes a book: as one PDF, as a list of its puzzles, or as that list with a picture for each.

use std::io::Write;

use anyhow::{Result, ensure};
use ninefold::front_ends::BookPuzzle;
use ninefold::{Book, Document, Puzzle, Typeface};

use crate::options::{Output, Target};
use crate::stream::{Destination, Input, NumberedFiles, Painter, csv_row};

const COLUMNS: &str = "number,section,caption,answer_caption,grade,note,puzzle,solution";
/// Layout programs take a column whose name starts with `@` for the files of pictures.
const PICTURE_COLUMNS: &str = "@puzzle_picture,@answer_picture";

pub struct Publisher<'a> {
    output: &'a Output,
    target: Target,
    destination: Destination,
}

impl<'a> Publisher<'a> {
    pub fn new(output: &'a Output, inputs: &[Input]) -> Result<Publisher<'a>> {
        let (target, destination) =
            (Target::named_by(output).unwrap_or(Target::Pdf), Destination::of(output, inputs)?);
        ensure!(
            !matches!(target, Target::Png | Target::Svg)
                || matches!(destination, Destination::Numbered(..)),
            "a book's pictures get a file each; name them as in -o 'pictures/puzzle-{{n}}.{}'",
            target.name()
        );
        destination.check(target)?;
        Ok(Publisher { output, target, destination })
    }

    pub fn publish(mut self, book: &Book, typeface: &Typeface) -> Result<()> {
        let bytes = match &self.destination {
            Destination::Numbered(files, _) => return self.write_pictures(book, typeface, files),
            _ if self.target == Target::Pdf => book.to_pdf()?,
            _ => {
                let rows = book.puzzles().into_iter().flat_map(|listed| row(&listed, &[]));
                format!("{COLUMNS}\n").bytes().chain(rows).collect()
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
        let painter = Painter::new(self.target, self.output);
        let write = |puzzle: &Puzzle, caption: &str, stem: String| -> Result<String> {
            let (bare, name) = (Document::position(puzzle).plain(), stem + &files.extension);
            let picture = if self.output.plain { bare } else { bare.title(caption) };
            files.write(&name, &painter.paint_whole(&picture.typeface(typeface.clone()))?)?;
            Ok(name)
        };
        let mut list = format!("{COLUMNS},{PICTURE_COLUMNS}\n").into_bytes();
        for listed in book.puzzles() {
            let stem = files.stem(listed.number);
            let names = [
                write(&listed.puzzle, &listed.caption, stem.clone())?,
                write(&listed.answer, &listed.answer_caption, stem + "-answer")?,
            ];
            list.extend(row(&listed, &names));
        }
        files.write(&(files.stem("list") + ".csv"), &list)
    }
}

fn row(listed: &BookPuzzle, pictures: &[String]) -> Vec<u8> {
    let BookPuzzle { heading, caption, answer_caption, grade, kind, .. } = listed;
    let [number, puzzle, solution] =
        [listed.number.to_string(), listed.puzzle.to_string(), listed.answer.grid().to_string()];
    let values = [&number, heading, caption, answer_caption, grade, kind, &puzzle, &solution];
    csv_row(values.into_iter().chain(pictures).map(String::as_str))
}

//! A folder of its own for a test, with the settings of a book in it.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::common::*;
use crate::measuring::{Page, measure};

pub struct Desk(TempDir);

impl Desk {
    /// A new folder, with these settings in `book.toml`.
    pub fn with(settings: &str) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        desk.write("book.toml", settings);
        desk
    }

    pub fn example(name: &str) -> Desk {
        Desk::with(&fs::read_to_string(root().join("examples/books").join(name)).unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn run(&self, command: &str) -> Run {
        run_in(self.0.path(), &words(command), "")
    }

    /// The output of a run that must succeed.
    #[track_caller]
    pub fn make(&self, command: &str) -> String {
        let run = self.run(command);
        assert_eq!(run.code, 0, "{command}: {}", run.err);
        run.out
    }

    pub fn pages(&self) -> Vec<Page> {
        self.make("book book.toml -o book.pdf");
        measure(&self.read("book.pdf"))
    }

    /// One column of the list of the book's puzzles.
    pub fn listed(&self, name: &str) -> Vec<String> {
        column(self.make("book book.toml --to csv").as_bytes(), name)
    }
}

pub fn column(table: &[u8], name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(table);
    let index = reader.headers().unwrap().iter().position(|header| header == name).unwrap();
    reader.records().map(|row| row.unwrap()[index].to_owned()).collect()
}

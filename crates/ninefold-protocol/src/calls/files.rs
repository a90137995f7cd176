//! Reading the puzzles of a file, and the puzzle of a picture or a link.

use std::io::Read;

use ninefold::{ReadError, Reader, Record, Scan, Scanner};
use serde::Serialize;

use super::fault::Fault;
use crate::options::{GivenOptions, InputOptions, RuleOptions, ScanOptions, TimeOptions};
use crate::results::{PuzzleRecord, puzzle_text, record_text, to_json};

/// A reader with these JSON options. It hands out doubtful puzzles, whose text keeps their doubt.
pub fn reader<R: Read>(input: R, options: &str) -> Result<Reader<R>, Fault> {
    let mut given = GivenOptions::parse(options)?;
    let budget = given.take::<TimeOptions>()?.budget();
    let rule_options: RuleOptions = given.take()?;
    let input_options: InputOptions = given.take_last()?;
    Ok(input_options.configure(rule_options.reader(input, &budget).keep_doubtful(true)))
}

/// An item of the list that reading a file gives.
#[derive(Serialize)]
#[serde(untagged)]
enum Item<T> {
    Read(T),
    Unreadable(Fault),
}

/// A JSON list of records and faults.
pub fn records_json(records: impl IntoIterator<Item = Result<Record, ReadError>>) -> String {
    list_json(records, PuzzleRecord::of)
}

/// As [`records_json`], with each record's puzzle alone, which is several times faster.
pub fn puzzles_json(records: impl IntoIterator<Item = Result<Record, ReadError>>) -> String {
    list_json(records, record_text)
}

fn list_json<T: Serialize>(
    records: impl IntoIterator<Item = Result<Record, ReadError>>,
    convert: fn(&Record) -> T,
) -> String {
    let items = records.into_iter().map(|record| match record {
        Ok(record) => Item::Read(convert(&record)),
        Err(error) => Item::Unreadable(error.into()),
    });
    to_json(&Vec::from_iter(items))
}

/// A scanner with these JSON options.
pub fn scanner(options: &str) -> Result<Scanner, Fault> {
    let mut given = GivenOptions::parse(options)?;
    // Only a link's search can take long enough to need the time limit.
    given.take::<TimeOptions>()?;
    let rule_options: RuleOptions = given.take()?;
    let scan_options: ScanOptions = given.take_last()?;
    Ok(scan_options.scanner(rule_options.rules()))
}

/// A JSON list: the record of a scan, its reading as text to correct, why it is not sure, and its puzzle as text
/// that keeps any doubt.
pub fn scan_json(scan: &Scan) -> String {
    to_json(&(scan.record(), scan.to_text(), scan.problem(), puzzle_text(scan.puzzle())))
}

//! `scan`: the best reading of each picture or link, sure or not.

mod source;

use anyhow::Result;
use clap::Args;
use ninefold::{Format, ReadError, Record, ScanStatus, Scanner};
use ninefold_core::format::Judge;
use ninefold_protocol::options::ScanOptions;
use ninefold_protocol::results::ScanRecord;
use serde::Serialize;

use super::convert::write_puzzle;
use crate::exit::Exit;
use crate::options::{Common, Target};
use crate::stream::{self, Answers, Batch, Job};
use source::{ScanSource, Scannable};

const INPUTS_HELP: &str =
    "JPEG, PNG, WebP or GIF files, links, or files of links [default: standard input]";
const TO_HELP: &str = "The output format [default: from the extension of -o, or else one line \
    that keeps the entries and marks, and for a link `rules`]";
const TIME_LIMIT_HELP: &str =
    "Give up on judging a link after this long, and call it doubtful [default: no limit]";

#[derive(Args)]
#[command(
    mut_arg("inputs", |argument| argument.help(INPUTS_HELP)),
    mut_arg("to", |flag| flag.help(TO_HELP)),
    mut_arg("time_limit", |flag| flag.help(TIME_LIMIT_HELP)),
    mut_arg("from", |flag| flag.hide(true)),
    mut_arg("as_read", |flag| flag.hide(true)),
)]
pub struct Scan {
    #[command(flatten)]
    options: ScanOptions,

    #[command(flatten)]
    common: Common,
}

impl Scan {
    pub fn run(&self) -> Result<Exit> {
        let mut options = self.common.read_options();
        options.keeps_doubtful = true;
        // That option would hide the very thing that a scan reports.
        options.rule_options.as_read = false;
        let job = ScanJob {
            scanner: self.options.scanner(options.rule_options.rules()),
            judge: options.judge(),
            is_target_requested: self.common.output.requested_target().is_some(),
        };
        stream::run_with_source(&self.common, |inputs| ScanSource::new(inputs, options), &job)
    }
}

struct ScanJob {
    scanner: Scanner,
    judge: Judge,
    is_target_requested: bool,
}

impl Job<Scannable> for ScanJob {
    fn answer(&self, batch: &Batch<Scannable>, answers: &mut Answers) {
        let file = &batch.input_name;
        for item in &batch.items {
            match item {
                Scannable::Picture(bytes) => match self.scanner.scan_file(&mut *bytes.borrow_mut())
                {
                    Ok(scan) => self.write_picture(&scan, file, answers),
                    Err(error) => write_bad_file(&error.to_string(), file, answers),
                },
                Scannable::Link(reading) => self.write_link(reading.clone(), file, answers),
                Scannable::BadFile(reason) => write_bad_file(reason, file, answers),
            }
        }
    }
}

impl ScanJob {
    fn write_picture(&self, scan: &ninefold::Scan, file: &str, answers: &mut Answers) {
        report(scan, file, answers);
        if answers.target() == Target::JSON {
            answers.json_alone(&Located { result: scan.record(), file, line: None });
        } else if scan.status() == ScanStatus::Unreadable {
            answers.placeholder(1, scan.reason().unwrap_or_default());
        } else if self.is_target_requested {
            write_puzzle(&Record::from(scan.puzzle().clone()), answers);
        } else {
            answers.text(&scan.to_text());
        }
    }

    fn write_link(
        &self,
        mut reading: Result<Record, ReadError>,
        file: &str,
        answers: &mut Answers,
    ) {
        self.judge.settle(&mut reading);
        let line = reading.as_ref().map_or_else(|error| error.line().unwrap_or(1), Record::line);
        let scan = ninefold::Scan::of_link(reading.clone());
        report(&scan, &format!("{file}:{line}"), answers);
        let located = || Located { result: scan.record(), file, line: Some(line) };
        match (reading, answers.target()) {
            (Err(_), Target::JSON) => answers.json_alone(&located()),
            (Err(error), _) => answers.placeholder(line, error.reason()),
            (Ok(record), Target::JSON) => answers.json(&record, &located()),
            (Ok(_), Target::Format(Format::Rules)) => answers.text(&scan.to_text()),
            // An empty line parts it from the next reading, as in the format `rules`.
            (Ok(_), _) if !self.is_target_requested => answers.text(&(scan.to_text() + "\n")),
            (Ok(record), _) => write_puzzle(&record, answers),
        }
    }
}

/// Says why a scan is not sure, and sets the exit code.
fn report(scan: &ninefold::Scan, place: &str, answers: &mut Answers) {
    let Some(reason) = scan.reason() else { return };
    let is_unreadable = scan.status() == ScanStatus::Unreadable;
    let exit = if is_unreadable { Exit::Unreadable } else { Exit::NoAnswer };
    answers.error(exit, format_args!("{place}: {reason}"));
}

/// Reports a file that could not be opened, or that holds nothing to scan.
fn write_bad_file(reason: &str, file: &str, answers: &mut Answers) {
    answers.error(Exit::Unreadable, format_args!("{file}: {reason}"));
    if answers.target() == Target::JSON {
        answers.json_alone(&Located { result: ScanRecord::unreadable(reason), file, line: None });
    } else {
        answers.placeholder(1, reason);
    }
}

/// A scan's record, with where its picture or its link is.
#[derive(Serialize)]
struct Located<'a> {
    #[serde(flatten)]
    result: ScanRecord,
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
}

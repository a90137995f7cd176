//! `scan`: the best reading of each picture, sure or not.

use anyhow::Result;
use clap::Args;
use ninefold::{Record, ScanStatus};
use ninefold_protocol::options::ScanOptions;
use ninefold_protocol::results::ScanRecord;
use serde::Serialize;

use super::convert::write_puzzle;
use crate::exit::Exit;
use crate::input::Input;
use crate::options::{Common, Target};
use crate::stream::{self, Answers, Batch, Job, Source};

const INPUTS_HELP: &str = "JPEG, PNG, WebP or GIF files [default: standard input]";
const TO_HELP: &str = "The output format \
    [default: from the extension of -o, or else one line that keeps the entries and marks]";

#[derive(Args)]
#[command(
    mut_arg("inputs", |argument| argument.value_name("FILE").help(INPUTS_HELP)),
    mut_arg("to", |flag| flag.help(TO_HELP)),
    mut_arg("from", |flag| flag.hide(true)),
    mut_arg("column", |flag| flag.hide(true)),
    mut_arg("classic", |flag| flag.hide(true)),
    mut_arg("time_limit", |flag| flag.hide(true)),
)]
pub struct Scan {
    #[command(flatten)]
    options: ScanOptions,

    #[command(flatten)]
    common: Common,
}

impl Scan {
    pub fn run(&self) -> Result<Exit> {
        stream::run_with_source(&self.common, |inputs| PictureSource(inputs.into_iter()), self)
    }

    fn scan(&self, input: &Input) -> Result<ninefold::Scan> {
        let scanner = self.options.scanner(self.common.rule_options.rules());
        Ok(scanner.scan_file(input.open()?)?)
    }

    fn write(&self, scan: &ninefold::Scan, file: &str, answers: &mut Answers) {
        let is_unreadable = scan.status() == ScanStatus::Unreadable;
        if let Some(reason) = scan.reason() {
            let exit = if is_unreadable { Exit::Unreadable } else { Exit::NoAnswer };
            answers.error(exit, format_args!("{file}: {reason}"));
        }
        if answers.target() == Target::JSON {
            answers.json_alone(&WithFile { result: scan.record(), file });
        } else if is_unreadable {
            answers.placeholder(1, scan.reason().unwrap_or_default());
        } else if self.common.output.requested_target().is_some() {
            write_puzzle(&Record::from(scan.puzzle().clone()), answers);
        } else {
            answers.text(&scan.puzzle().to_string());
        }
    }
}

impl Job<Input> for Scan {
    fn answer(&self, batch: &Batch<Input>, answers: &mut Answers) {
        for input in &batch.items {
            match self.scan(input) {
                Ok(scan) => self.write(&scan, &batch.input_name, answers),
                Err(error) => write_bad_file(&error.to_string(), &batch.input_name, answers),
            }
        }
    }
}

/// Reports a file that could not be opened, or that is not a picture.
fn write_bad_file(reason: &str, file: &str, answers: &mut Answers) {
    answers.error(Exit::Unreadable, format_args!("{file}: {reason}"));
    if answers.target() == Target::JSON {
        answers.json_alone(&WithFile { result: ScanRecord::unreadable(reason), file });
    } else {
        answers.placeholder(1, reason);
    }
}

#[derive(Serialize)]
struct WithFile<'a> {
    #[serde(flatten)]
    result: ScanRecord,
    file: &'a str,
}

/// Gives each input a batch of its own. The thread that takes the batch opens and decodes it.
struct PictureSource(std::vec::IntoIter<Input>);

impl Source for PictureSource {
    type Item = Input;

    fn next_batch(&mut self, _size: usize) -> Option<Batch<Input>> {
        let input = self.0.next()?;
        Some(Batch::new(input.name().into(), vec![input], 0))
    }
}

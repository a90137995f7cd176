//! `scan`: the best reading of each picture, sure or not.

use std::io;

use anyhow::Result;
use clap::Args;
use ninefold::front_ends::{Envelope, Status};
use ninefold::{Record, ScanStatus, Scanner};

use super::convert;
use crate::exit::Exit;
use crate::input::Input;
use crate::options::{Common, Target};
use crate::output::sanitize;
use crate::stream::{self, Answers, Batch, Job, Source};

#[derive(Args)]
#[command(
    mut_arg("inputs", |it| it.value_name("FILE").help("JPEG, PNG, WebP or GIF files [default: standard input]")),
    mut_arg("to", |it| it.help("The output format [default: from the extension of -o, or else one line that keeps the entries and marks]")),
    mut_arg("from", |it| it.hide(true)),
    mut_arg("column", |it| it.hide(true)),
    mut_arg("classic", |it| it.hide(true)),
    mut_arg("time_limit", |it| it.hide(true)),
)]
pub struct Scan {
    /// Where the grid is, if it is missed: x and y of each corner in pixels, in order around it
    #[arg(long, value_name = "X,Y,X,Y,X,Y,X,Y", value_parser = corners, allow_hyphen_values = true)]
    corners: Option<[[f32; 2]; 4]>,

    #[command(flatten)]
    common: Common,
}

fn corners(text: &str) -> Result<[[f32; 2]; 4], &'static str> {
    let numbers = text.split([',', ' ']).filter(|it| !it.is_empty()).map(|it| it.parse().ok());
    match numbers.collect::<Option<Vec<f32>>>().as_deref().map(<[f32]>::as_chunks) {
        Some((&[a, b, c, d], [])) => Ok([a, b, c, d]),
        _ => Err("give eight numbers, separated by commas"),
    }
}

/// A batch for each input, which the thread that takes it reads.
struct Pictures(std::vec::IntoIter<Input>);

impl Source for Pictures {
    type Item = Input;

    fn next_batch(&mut self, _: usize) -> Option<Batch<Input>> {
        let input = self.0.next()?;
        Some(Batch::new(input.name().into(), vec![input], 0))
    }
}

impl Scan {
    pub fn run(&self) -> Result<Exit> {
        stream::run_with_source(&self.common, |inputs| Pictures(inputs.into_iter()), self)
    }

    fn read(&self, input: &Input) -> io::Result<ninefold::Scan> {
        let mut scanner = Scanner::new().rules(self.common.rules.clone());
        if let Some(corners) = self.corners {
            scanner = scanner.corners(corners);
        }
        scanner.scan_file(input.open()?).map_err(io::Error::other)
    }
}

impl Job<Input> for Scan {
    fn answer(&self, batch: &Batch<Input>, answers: &mut Answers) {
        let Some(input) = batch.items.first() else { return };
        let (scan, is_json) = (self.read(input), answers.target() == Target::JSON);
        let (status, reason) = match &scan {
            Ok(scan) => (scan.status(), scan.reason().map(String::from)),
            Err(error) => (ScanStatus::Unreadable, Some(error.to_string())),
        };
        if let Some(message) =
            reason.as_ref().map(|reason| format!("{}: {reason}", batch.input_name))
        {
            answers.error(
                if status == ScanStatus::Doubtful { Exit::NoAnswer } else { Exit::Unreadable },
                message,
            );
        }
        match scan {
            _ if is_json => {
                let failed = || {
                    Envelope::labelled(None, Status::Unreadable)
                        .field("grid", ())
                        .field("doubtful", [(); 0])
                        .field("message", &reason)
                };
                let record =
                    scan.map_or_else(|_| failed(), |scan| Envelope::reopened(scan.to_json()));
                answers.text(&sanitize::json(&record.field("file", &*batch.input_name).finish()));
            }
            Ok(scan) if status != ScanStatus::Unreadable => {
                match self.common.output.requested_target() {
                    Some(_) => convert::write(&Record::from(scan.puzzle().clone()), answers),
                    None => answers.text(&scan.puzzle().to_string()),
                }
            }
            _ => answers.placeholder(1, &reason.unwrap_or_default()),
        }
    }
}

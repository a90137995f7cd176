//! `verify`: checks the steps in the JSON of `explain` and `hint`.

use std::io::{self, BufRead, BufReader, Read, Write};

use anyhow::{Result, bail};
use clap::Args;
use encoding_rs_io::DecodeReaderBytesBuilder;
use ninefold::Format;
use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;

use crate::args::Common;
use crate::stream::{Destination, Input, Status, Target};

/// Just over what the checker accepts.
const RECORD_LIMIT: u64 = 9 << 20;

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    common: Common,
}

/// What is needed of a record to report on it.
#[derive(Default, Deserialize)]
struct Label {
    puzzle: Option<String>,
}

impl Verify {
    pub fn run(&self) -> Result<Status> {
        if !matches!(
            self.common.output.to,
            None | Some(Target::Text | Target::Format(Format::Line | Format::Json))
        ) {
            bail!("this command writes line or json");
        }
        let inputs = Input::all(&self.common.inputs);
        let mut output = Destination::open(self.common.output.file.as_deref(), &inputs)?;
        let (mut status, mut records) = (Status::Answered, 0);
        for input in &inputs {
            let before = records;
            let mut report = |record: Result<&str, String>| {
                records += 1;
                let place = format!("{}: record {}", input.name(), records - before);
                status = status.max(self.report(record, &place, &mut output)?);
                Ok(())
            };
            let fault = match input.open() {
                Ok(bytes) => for_each_record(bytes, &mut report).map(|()| {
                    (records == before).then(|| "there is no record in this input".to_owned())
                })?,
                Err(error) => Some(error.to_string()),
            };
            if let Some(fault) = fault {
                complain(&format!("{}: {fault}", input.name()));
                status = Status::Unreadable;
            }
        }
        if records > 0 {
            output.commit()?;
        }
        Ok(status)
    }

    fn report(
        &self,
        record: Result<&str, String>,
        place: &str,
        output: &mut Destination,
    ) -> Result<Status> {
        let label: Label = record
            .as_ref()
            .ok()
            .and_then(|json| serde_json::from_str(json).ok())
            .unwrap_or_default();
        let puzzle =
            label.puzzle.filter(|puzzle| puzzle.len() == 81 && !puzzle.contains(char::is_control));
        let (status, word, steps, fault) = match record.map(ninefold_check::verify) {
            Ok(Ok(verified)) => (Status::Answered, "verified", verified.steps(), None),
            Ok(Err(error)) if error.is_unreadable() => {
                (Status::Unreadable, "unreadable", 0, Some((None, error.to_string())))
            }
            Ok(Err(error)) => {
                (Status::NoAnswer, "rejected", 0, Some((error.step(), error.to_string())))
            }
            Err(message) => (Status::Unreadable, "unreadable", 0, Some((None, message))),
        };
        if let Some((_, message)) =
            fault.as_ref().filter(|_| !self.common.output.quiet || status == Status::Unreadable)
        {
            complain(&format!("{place}: {message}"));
        }
        let as_json = self.common.output.to == Some(Target::Format(Format::Json));
        let label = puzzle.as_deref().filter(|_| status != Status::Unreadable).unwrap_or("-");
        let line = match fault {
            None if as_json => json!({"format": 1, "puzzle": puzzle, "status": word, "steps": steps}).to_string(),
            Some((step, message)) if as_json => json!({"format": 1, "puzzle": puzzle, "status": word, "step": step, "message": message}).to_string(),
            None => format!("{label}\t{word}\t{steps} steps"),
            Some(_) => format!("{label}\t{word}"),
        };
        writeln!(output, "{line}")?;
        Ok(status)
    }
}

fn complain(message: &str) {
    let _ = writeln!(io::stderr(), "{}", message.replace(char::is_control, "\u{fffd}"));
}

/// A record is a line or, if it was pretty-printed, the lines from a lone `{` to its `}`.
fn for_each_record(
    bytes: impl Read,
    report: &mut dyn FnMut(Result<&str, String>) -> Result<()>,
) -> Result<()> {
    let mut input = BufReader::with_capacity(
        1 << 16,
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes),
    );
    let mut line = Vec::new();
    loop {
        line.clear();
        let length = input.by_ref().take(RECORD_LIMIT).read_until(b'\n', &mut line)?;
        match String::from_utf8_lossy(&line).trim() {
            _ if length == 0 => return Ok(()),
            _ if length as u64 == RECORD_LIMIT => {
                report(Err("the record is over the limit of 8 MiB".to_owned()))?;
                input.skip_until(b'\n')?;
            }
            "" => {}
            "{" => {
                let mut rest = serde_json::Deserializer::from_reader(
                    b"{".chain(input.by_ref().take(RECORD_LIMIT)),
                );
                match Box::<RawValue>::deserialize(&mut rest) {
                    Ok(record) => report(Ok(record.get()))?,
                    // There is no telling where the next record starts.
                    Err(error) => return report(Err(format!("this is not JSON: {error}"))),
                }
            }
            record => report(Ok(record))?,
        }
    }
}

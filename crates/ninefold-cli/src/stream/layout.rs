//! The output format of a run, and what stands before, between and after its records.

use anyhow::Result;
use ninefold::{Budget, Format, TextStyle};

use super::feeder::Preview;
use super::{Destination, Job, Painter, inert, wants_color};
use crate::options::{Common, Output, Target};

pub struct Layout {
    pub target: Target,
    /// Whether the user asked for it. Otherwise a puzzle that it cannot hold is written as `rules`.
    pub is_named: bool,
    pub is_quiet: bool,
    /// For finding out why a puzzle has no solution.
    pub budget: Budget,
    pub text_style: TextStyle,
    pub painter: Painter,
    pub is_plain: bool,
    /// Whether each picture gets a file.
    pub is_numbered: bool,
    /// What parts the fields of a table.
    delimiter: u8,
    /// The job's CSV columns, and then the input's.
    pub own_columns: Vec<String>,
    pub carried_columns: Vec<String>,
    /// How many of the job's stand after the input's.
    pub trailing_columns: usize,
}

impl Layout {
    pub fn new(
        output: &Output,
        job: &dyn Job,
        preview: Preview,
        common: Option<&Common>,
        destination: &Destination,
    ) -> Result<Layout> {
        let from = common.and_then(|common| common.from);
        let shape = preview.first.map(|record| record.format()).or(from).unwrap_or(Format::Line);
        let is_plain =
            preview.first.is_none_or(|record| Format::Line.check(record.puzzle().rules()).is_ok());
        // Nobody reads a solution from a link.
        let shape = match shape {
            Format::Iss | Format::FPuzzles => {
                if is_plain {
                    Format::Line
                } else {
                    Format::Rules
                }
            }
            shape => shape,
        };
        let drawn = (destination.is_terminal()
            && preview.is_alone
            && matches!(shape, Format::Line | Format::Rules))
        .then_some(Target::Text);
        let targets = job.targets();
        let wishes = [Target::named_by(output), drawn, Some(job.follow(shape))];
        let target = wishes
            .into_iter()
            .flatten()
            .find(|target| targets.contains(target))
            .unwrap_or(targets[0]);
        destination.check(target)?;
        let carried = preview.first.into_iter().flat_map(|record| record.columns());
        Ok(Layout {
            target,
            is_named: Target::named_by(output).is_some(),
            is_quiet: output.quiet,
            budget: common.map_or(Budget::new(), Common::budget),
            painter: Painter::new(target, output),
            is_plain: output.plain,
            is_numbered: matches!(destination, Destination::Numbered(..)),
            delimiter: output.delimiter(),
            text_style: job
                .text_style()
                .color(wants_color(output.color, matches!(destination, Destination::Standard(_)))),
            own_columns: ["puzzle"]
                .iter()
                .chain(job.columns())
                .map(|name| name.to_string())
                .collect(),
            carried_columns: carried.map(|(name, _)| name.to_owned()).collect(),
            trailing_columns: job.trailing_columns(),
        })
    }

    pub fn header(&self) -> Vec<u8> {
        if self.target != Target::Format(Format::Csv) {
            return Vec::new();
        }
        let mut names = self.own_columns.clone();
        for carried in &self.carried_columns {
            let mut name = carried.clone();
            while !name.is_empty() && names.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
                name.insert_str(0, "input_");
            }
            names.push(name);
        }
        self.row(names.iter().map(String::as_str).collect())
    }

    /// The values are the job's, and then the input's.
    pub fn row(&self, mut values: Vec<&str>) -> Vec<u8> {
        values[self.own_columns.len() - self.trailing_columns..].rotate_left(self.trailing_columns);
        table_row(values.into_iter(), self.delimiter)
    }

    pub fn separator(&self) -> &'static str {
        match self.target {
            Target::Format(
                Format::Grid | Format::Spaced | Format::Boxed | Format::Marks | Format::Rules,
            )
            | Target::Text => "\n",
            Target::Format(Format::Cells) => "-1\n",
            _ => "",
        }
    }

    pub fn trailer(&self) -> &'static str {
        if self.target == Target::Format(Format::Cells) { "-2\n" } else { "" }
    }
}

pub fn table_row<'a>(values: impl Iterator<Item = &'a str>, delimiter: u8) -> Vec<u8> {
    let mut row =
        csv::WriterBuilder::new().delimiter(delimiter).buffer_capacity(256).from_writer(Vec::new());
    row.write_record(values.map(inert::field)).expect("writing to memory cannot fail");
    row.into_inner().expect("writing to memory cannot fail")
}

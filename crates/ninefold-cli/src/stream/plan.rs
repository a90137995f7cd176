//! The output format of a run, and what stands before, between and after its records.

use ninefold::{Budget, Format, Record, TextStyle};

use crate::options::{Output, Target};
use crate::output::{Destination, PictureEncoder, table_row, wants_color};

/// What the start of the input says about the output.
#[derive(Clone, Copy, Default)]
pub struct Preview<'a> {
    /// The first record that could be read.
    pub first: Option<&'a Record>,
    /// The format that `--from` names.
    pub declared_format: Option<Format>,
    /// Whether there is one record, as far as is known.
    pub is_single: bool,
}

impl Preview<'_> {
    /// The format that the output should follow.
    pub fn format(&self) -> Format {
        let format = self.first.map(Record::format).or(self.declared_format);
        let fits_line =
            self.first.is_none_or(|record| Format::Line.check(record.puzzle().rules()).is_ok());
        match format {
            None => Format::Line,
            // A link is never answered with a link, since nobody can read a solution from one.
            Some(Format::Iss | Format::FPuzzles) if fits_line => Format::Line,
            Some(Format::Iss | Format::FPuzzles) => Format::Rules,
            Some(format) => format,
        }
    }

    /// Whether the input is one puzzle in a format that a person would rather see drawn.
    pub fn is_single_bare_puzzle(&self) -> bool {
        self.is_single && matches!(self.format(), Format::Line | Format::Rules)
    }
}

/// All that is decided about the output before the first answer is written.
pub struct OutputPlan {
    pub target: Target,
    /// Whether the user asked for the target. If not, a puzzle that it cannot hold is written in the
    /// format `rules`.
    pub is_target_requested: bool,
    pub is_quiet: bool,
    /// The budget for finding out why a puzzle has no solution.
    pub budget: Budget,
    pub text_style: TextStyle,
    pub encoder: PictureEncoder,
    /// Whether pictures show the bare grid.
    pub is_plain: bool,
    /// Whether each picture gets a file.
    pub is_numbered: bool,
    /// The job's CSV columns, which follow the column `puzzle`.
    pub job_columns: Vec<&'static str>,
    /// The input's other columns, which follow the job's.
    pub input_columns: Vec<String>,
    delimiter: u8,
}

impl OutputPlan {
    pub fn new(
        target: Target,
        output: &Output,
        destination: &Destination,
        text_style: TextStyle,
        job_columns: Vec<&'static str>,
        preview: Preview,
    ) -> OutputPlan {
        let input_columns = match preview.first {
            Some(record) => record.columns().map(|(name, _)| name.to_owned()).collect(),
            None => Vec::new(),
        };
        OutputPlan {
            target,
            is_target_requested: output.requested_target().is_some(),
            is_quiet: output.quiet,
            budget: Budget::new(),
            text_style: text_style
                .color(wants_color(output.color, destination.is_standard_output())),
            encoder: PictureEncoder::new(target, output),
            is_plain: output.plain,
            is_numbered: destination.is_numbered(),
            job_columns,
            input_columns,
            delimiter: output.delimiter(),
        }
    }

    /// What stands before the first record. Only a table has a header.
    pub fn header(&self) -> Vec<u8> {
        if self.target != Target::CSV {
            return Vec::new();
        }
        let mut names = vec!["puzzle".to_owned()];
        names.extend(self.job_columns.iter().map(|&name| name.to_owned()));
        for input_column in &self.input_columns {
            let mut name = input_column.clone();
            while !name.is_empty() && names.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
                name.insert_str(0, "input_");
            }
            names.push(name);
        }
        self.row(names.iter().map(String::as_str))
    }

    /// One row of the table, with the delimiter that the output file's name calls for.
    pub fn row<'a>(&self, values: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
        table_row(values, self.delimiter)
    }

    /// What stands between two records.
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

    /// What stands after the last record.
    pub fn trailer(&self) -> &'static str {
        if self.target == Target::Format(Format::Cells) { "-2\n" } else { "" }
    }
}

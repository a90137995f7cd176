//! The outputs that `--to` can name.

use std::sync::LazyLock;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ValueEnum};
use ninefold::Format;

/// An output: a format that can be read back, text for people, or a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Format(Format),
    Text,
    Svg,
    Html,
    Pdf,
    Png,
}

impl Target {
    pub const LINE: Target = Target::Format(Format::Line);
    pub const CSV: Target = Target::Format(Format::Csv);
    pub const JSON: Target = Target::Format(Format::Json);

    /// The targets of a command whose answer is a list of steps.
    pub const FOR_STEPS: &[Target] =
        &[Target::Text, Target::JSON, Target::Svg, Target::Html, Target::Pdf, Target::Png];

    /// The targets of a command whose answer is a few values.
    pub const FOR_VALUES: &[Target] = &[Target::LINE, Target::CSV, Target::JSON];

    pub fn all() -> &'static [Target] {
        static ALL: LazyLock<Vec<Target>> = LazyLock::new(|| {
            let drawn = [Target::Text, Target::Svg, Target::Html, Target::Pdf, Target::Png];
            Format::all().map(Target::Format).chain(drawn).collect()
        });
        &ALL
    }

    /// The target that a file's extension stands for. The extension must be in lower case.
    pub fn of_extension(extension: &str) -> Option<Target> {
        match extension {
            "csv" | "tsv" => Some(Target::CSV),
            "json" | "jsonl" => Some(Target::JSON),
            "svg" => Some(Target::Svg),
            "html" | "htm" => Some(Target::Html),
            "pdf" => Some(Target::Pdf),
            "png" => Some(Target::Png),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Target::Format(format) => format.name(),
            Target::Text => "text",
            Target::Svg => "svg",
            Target::Html => "html",
            Target::Pdf => "pdf",
            Target::Png => "png",
        }
    }

    /// Whether the records are drawn, and go into one document or into a file each.
    pub fn is_picture(self) -> bool {
        matches!(self, Target::Svg | Target::Html | Target::Pdf | Target::Png)
    }
}

impl ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Target] {
        Target::all()
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

/// Makes the help of a command's `--to` list only these targets. The others still parse, so that
/// their error can say what the command writes.
pub fn offer_targets(offered: &'static [Target]) -> impl FnOnce(Arg) -> Arg {
    let values = Target::all()
        .iter()
        .map(|target| PossibleValue::new(target.name()).hide(!offered.contains(target)));
    let parser = PossibleValuesParser::new(values).try_map(|name| Target::from_str(&name, true));
    |flag| flag.value_parser(parser)
}

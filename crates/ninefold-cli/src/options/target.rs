//! The outputs that `--to` can name.

use std::sync::LazyLock;

use anyhow::{Result, bail};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ValueEnum};
use ninefold::Format;

use super::Output;

/// Under these extensions, text would be a file that its own program cannot open. Any other gets text.
const FOREIGN: &str = "7z ai arrow avif bmp bz2 db doc docx eps epub feather gif gz h5 heic ico indd jpeg jpg \
    jxl mobi npy npz odg odp ods odt parquet pkl ppt pptx ps psd rtf sqlite svgz tar tif tiff webp xls xlsx xz zip zst";

/// What `--to` names.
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
    pub const FOR_STEPS: [Target; 6] = [
        Target::Text,
        Target::Format(Format::Json),
        Target::Svg,
        Target::Html,
        Target::Pdf,
        Target::Png,
    ];

    pub const FOR_VALUES: [Target; 3] =
        [Target::Format(Format::Line), Target::Format(Format::Csv), Target::Format(Format::Json)];

    pub fn all() -> impl Iterator<Item = Target> {
        Format::all().map(Target::Format).chain([
            Target::Text,
            Target::Svg,
            Target::Html,
            Target::Pdf,
            Target::Png,
        ])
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

    /// Whether its records are drawn, and then go into one document or into a file each.
    pub fn is_picture(self) -> bool {
        matches!(self, Target::Svg | Target::Html | Target::Pdf | Target::Png)
    }

    /// What `--to` asks for, or else the extension of `-o`.
    pub fn named_by(output: &Output) -> Option<Target> {
        output.to.or_else(|| Target::of_extension(output))
    }

    /// Refuses an output that is not among these.
    pub fn check(output: &Output, targets: &[Target]) -> Result<()> {
        let names = Vec::from_iter(targets.iter().map(|target| target.name())).join(", ");
        let extension = extension(output).unwrap_or_default();
        match Target::named_by(output) {
            Some(target) if targets.contains(&target) => Ok(()),
            Some(target) if output.to.is_some() => {
                bail!("this command cannot write `{}`; it writes {names}", target.name())
            }
            None if FOREIGN.split(' ').all(|foreign| foreign != extension) => Ok(()),
            _ => bail!("-o names a file of {extension}, but this command writes {names}"),
        }
    }

    fn of_extension(output: &Output) -> Option<Target> {
        match &*extension(output)? {
            "csv" | "tsv" => Some(Target::Format(Format::Csv)),
            "json" | "jsonl" => Some(Target::Format(Format::Json)),
            "svg" => Some(Target::Svg),
            "html" | "htm" => Some(Target::Html),
            "pdf" => Some(Target::Pdf),
            "png" => Some(Target::Png),
            _ => None,
        }
    }
}

impl Output {
    /// What parts the fields of a table.
    pub fn delimiter(&self) -> u8 {
        if extension(self).is_some_and(|extension| extension == "tsv") { b'\t' } else { b',' }
    }
}

fn extension(output: &Output) -> Option<String> {
    Some(output.file.as_ref()?.extension()?.to_str()?.to_ascii_lowercase())
}

impl ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Target] {
        static ALL: LazyLock<Vec<Target>> = LazyLock::new(|| Target::all().collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

/// Makes a command's `--to` list only these. The others still parse, so that their error can say
/// what the command writes.
pub fn writes(targets: &'static [Target]) -> impl FnOnce(Arg) -> Arg {
    let values = Target::all()
        .map(|target| PossibleValue::new(target.name()).hide(!targets.contains(&target)));
    |flag| {
        flag.value_parser(
            PossibleValuesParser::new(values).try_map(|name| Target::from_str(&name, true)),
        )
    }
}

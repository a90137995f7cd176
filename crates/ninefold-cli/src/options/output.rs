//! The flags that say where the output goes, and in which format.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, ColorChoice};
use ninefold::Paper;
use ninefold_protocol::options::flags::INPUT_AND_OUTPUT;

use super::target::Target;

const FILE_HELP: &str = "Write to a file, which appears only once it is complete. \
    With `{n}` in its name, each picture gets a file";

const MOST_THREADS: usize = 1024;

/// Text is never written under these extensions, since the programs that own them could not open
/// it. Any other extension that names none of our formats gets text.
const FOREIGN_EXTENSIONS: &[&str] = &[
    "7z", "ai", "arrow", "avif", "bmp", "bz2", "db", "doc", "docx", "eps", "epub", "feather",
    "gif", "gz", "h5", "heic", "ico", "indd", "jpeg", "jpg", "jxl", "mobi", "npy", "npz", "odg",
    "odp", "ods", "odt", "parquet", "pkl", "ppt", "pptx", "ps", "psd", "rtf", "sqlite", "svgz",
    "tar", "tif", "tiff", "webp", "xls", "xlsx", "xz", "zip", "zst",
];

#[derive(Args)]
pub struct Output {
    /// The output format [default: from the extension of -o, or else the input's shape]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = INPUT_AND_OUTPUT)]
    pub to: Option<Target>,

    #[arg(short = 'o', long = "output", value_name = "FILE", help_heading = INPUT_AND_OUTPUT)]
    #[arg(help = escape_help(FILE_HELP))]
    pub file: Option<PathBuf>,

    /// The page size of a PDF: a4, a5, letter, or a trim size such as 6x9in or 129x198mm [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = INPUT_AND_OUTPUT)]
    pub paper: Option<Paper>,

    /// The dots an inch of a PNG, in which a classic board is about six inches wide
    #[arg(long, value_name = "N", default_value = "150", help_heading = INPUT_AND_OUTPUT)]
    #[arg(value_parser = clap::value_parser!(u32).range(10..=2400))]
    pub dpi: u32,

    /// In a picture, draw the bare grid, with no labels, legend or words
    #[arg(long, help_heading = INPUT_AND_OUTPUT)]
    pub plain: bool,

    /// The number of threads [default: one for each core]
    #[arg(short = 'j', long, value_name = "N", help_heading = INPUT_AND_OUTPUT)]
    pub threads: Option<NonZeroUsize>,

    /// Show no progress, warnings or verdicts on standard error; only errors
    #[arg(short, long, help_heading = INPUT_AND_OUTPUT)]
    pub quiet: bool,

    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto", help_heading = INPUT_AND_OUTPUT)]
    pub color: ColorChoice,
}

impl Output {
    pub fn threads(&self) -> usize {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        threads.map_or(1, usize::from).min(MOST_THREADS)
    }

    /// The target that the user asked for, with `--to` or else with the extension of `-o`.
    pub fn requested_target(&self) -> Option<Target> {
        self.to.or_else(|| Target::of_extension(&self.extension()?))
    }

    /// Refuses a request for any output but the supported ones.
    pub fn check_target(&self, supported: &[Target]) -> Result<()> {
        let names = Vec::from_iter(supported.iter().map(|target| target.name())).join(", ");
        let extension = self.extension().unwrap_or_default();
        match self.requested_target() {
            Some(target) if supported.contains(&target) => Ok(()),
            Some(target) if self.to.is_some() => {
                bail!("this command cannot write `{}`; it writes {names}", target.name())
            }
            None if !FOREIGN_EXTENSIONS.contains(&extension.as_str()) => Ok(()),
            _ => bail!("-o names a file of {extension}, but this command writes {names}"),
        }
    }

    /// The byte that separates the fields of a table.
    pub fn delimiter(&self) -> u8 {
        if self.extension().as_deref() == Some("tsv") { b'\t' } else { b',' }
    }

    /// The extension of the output file, in lower case.
    fn extension(&self) -> Option<String> {
        Some(self.file.as_ref()?.extension()?.to_str()?.to_ascii_lowercase())
    }
}

/// Keeps `{n}` in a help text. Clap would take it for a line break, so an invisible change of
/// style is put inside it.
pub fn escape_help(help: &str) -> String {
    help.replace("{n}", "{n\x1b[0m}")
}

//! Recognises the binary files in which people keep puzzles, so that the error can say what to do.

use super::{ReadError, ReadErrorKind};

/// The first bytes of each kind of file, with what it is and what to do. Any tool for that follows a bar.
const SIGNATURES: [(&[u8], &str); 9] = [
    (b"\x93NUMPY", "a NumPy array (.npy)|; load it with NumPy and pass it to the Python package"),
    (b"PAR1\x15", "a Parquet file; save it as CSV|, or read it with the Python package and Dask"),
    (b"\x1f\x8b", "gzip data; unpack it first|, as with `gunzip`"),
    (b"\x28\xb5\x2f\xfd", "Zstandard data; unpack it first|, as with `unzstd`"),
    (b"\xfd7zXZ\0", "xz data; unpack it first|, as with `unxz`"),
    (b"BZh91AY&SY", "bzip2 data; unpack it first|, as with `bunzip2`"),
    (b"PK\x03\x04", "a ZIP archive, or a workbook such as .xlsx; unpack it, or save it as CSV"),
    (b"\xd0\xcf\x11\xe0", "a workbook or document such as .xls; save it as CSV or text"),
    (b"SQLite format 3\0", "an SQLite database; export its puzzles as CSV"),
];

/// Where a ZIP archive has the name of its first entry.
const ZIP_FIRST_NAME: usize = 30;

pub(super) fn has_signature(start: &[u8]) -> bool {
    description(start).is_some()
}

fn description(start: &[u8]) -> Option<&'static str> {
    SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)).map(|&(_, what)| what)
}

/// The error for a binary file that starts with these bytes.
pub(super) fn refusal(start: &[u8]) -> ReadError {
    let first_entry = start.get(ZIP_FIRST_NAME..).filter(|_| start.starts_with(b"PK"));
    if first_entry.is_some_and(|name| name.starts_with(b"SudokuData")) {
        return ReadError::hodoku_solution();
    }
    let what = description(start).unwrap_or("a picture or another binary file, not UTF-8 text");
    let (what, tool) = what.split_once('|').unwrap_or((what, ""));
    ReadError::new(ReadErrorKind::Binary, format!("this is {what}")).advising_tool(tool)
}

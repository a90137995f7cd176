//! Splits one row of a CSV file into its fields.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// The characters that may separate the fields of a table.
pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// Splits rows at one delimiter, except inside quotes.
pub struct Splitter {
    /// Boxed, since its tables are large.
    reader: Box<Reader>,
    delimiter: char,
}

impl Splitter {
    /// The delimiter must be one of [`DELIMITERS`].
    pub fn new(delimiter: char) -> Splitter {
        let reader = ReaderBuilder::new().delimiter(delimiter as u8).build();
        Splitter { reader: Box::new(reader), delimiter }
    }

    /// The character at which it splits.
    pub fn delimiter(&self) -> char {
        self.delimiter
    }

    /// The fields without their quotes. `None` if the row ends inside a quoted field.
    pub fn split(&mut self, row: &str) -> Option<Vec<String>> {
        let input = [row.as_bytes(), b"\n"].concat();
        let is_delimiter = |byte: &&u8| DELIMITERS.contains(&char::from(**byte));
        let most_fields = input.iter().filter(is_delimiter).count() + 1;
        let mut bytes = vec![0; input.len()];
        let mut ends = vec![0; most_fields];
        self.reader.reset();
        let (result, _, _, count) = self.reader.read_record(&input, &mut bytes, &mut ends);
        if result != ReadRecordResult::Record {
            return None;
        }
        let mut fields = Vec::with_capacity(count);
        let mut start = 0;
        for &end in &ends[..count] {
            fields.push(String::from_utf8_lossy(&bytes[start..end]).into_owned());
            start = end;
        }
        Some(fields)
    }
}

//! Writes the rows of a table.

use ninefold_core::format::spreadsheet;

/// The writer's own default is 8 KiB, which is too much to allocate for each row.
const BUFFER_BYTES: usize = 256;

/// One row of a CSV or TSV table, with its line end.
pub fn table_row<'a>(values: impl IntoIterator<Item = &'a str>, delimiter: u8) -> Vec<u8> {
    let mut row = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .buffer_capacity(BUFFER_BYTES)
        .from_writer(Vec::new());
    row.write_record(values.into_iter().map(spreadsheet::guarded))
        .expect("writing to memory cannot fail");
    row.into_inner().expect("writing to memory cannot fail")
}

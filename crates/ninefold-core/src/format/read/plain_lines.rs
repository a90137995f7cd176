//! The fast path: runs of lines that are 81 digits and dots, as most lines of most large files are.
//! They skip the pipeline.

use std::io::Read;

use ninefold_syntax::maps;
use ninefold_syntax::source::Source;

use super::classic_grid::plain_grid;
use super::{Reading, Record};
use crate::format::Format;
use crate::model::Grid;

/// Adds up to `most` plain lines to a batch. A line is taken only if the next is plain too, since
/// anything else may add a rule to it.
#[inline]
pub(super) fn take<R: Read>(source: &mut Source<R>, most: usize, batch: &mut Vec<Reading>) {
    let mut rest = source.lines_ahead();
    let mut last = rest;
    let mut count = 0;
    while count <= most
        && let Some((grid, after)) = plain_line(rest)
    {
        batch.push(Ok(Record::new(grid, Format::Line, source.line() + count as u64)));
        last = rest;
        rest = after;
        count += 1;
    }
    // The last line has only shown that nothing adds to the one before it, and is left unread.
    if count > 0 {
        batch.pop();
        source.consume_lines(count as u64 - 1, last.len());
    }
}

/// Whether the next line is a plain one.
#[inline]
pub(super) fn is_next<R: Read>(source: &Source<R>) -> bool {
    plain_line(source.lines_ahead()).is_some()
}

/// Whether the next line is a plain one, and the line after it is still on its way.
pub(super) fn awaits_following_line<R: Read>(source: &Source<R>) -> bool {
    let Some((_, rest)) = plain_line(source.lines_ahead()) else { return false };
    let has_no_line = rest.len() <= 81 && memchr::memchr2(b'\n', b'\r', rest).is_none();
    has_no_line && !source.has_ended() && (source.has_filled_buffer() || !rest.is_empty())
}

/// The grid on the first line and the bytes after that line, if it is 81 digits and dots.
#[inline(always)]
fn plain_line(bytes: &[u8]) -> Option<(Grid, &[u8])> {
    let (cells, [b'\r', b'\n', rest @ ..] | [b'\n' | b'\r', rest @ ..]) =
        bytes.split_first_chunk()?
    else {
        return None;
    };
    // A jigsaw's map has each label nine times. A puzzle has more blanks than that, and nearly
    // always within its first rows.
    let blanks: u8 = cells[..48].iter().map(|&byte| u8::from(byte <= b'0')).sum();
    if blanks <= 9 && is_map(cells) {
        return None;
    }
    Some((plain_grid(cells)?, rest))
}

#[cold]
fn is_map(cells: &[u8; 81]) -> bool {
    maps::is_map(cells)
}

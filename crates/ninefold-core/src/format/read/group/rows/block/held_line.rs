//! The lines that a block holds.

use ninefold_syntax::rows::Row;

use crate::format::read::line::{Line, LineKind};

#[derive(Clone)]
pub(super) enum HeldLine {
    Row(Row),
    /// The number of a line that is as wide as a row, but has only spaces, bars or delimiters. It is
    /// a row of blanks, or a gap.
    WideGap(u64),
    /// The number of a line with nothing on it, or only a few spaces.
    Empty(u64),
    /// A line that is not a row and ends no grid, such as a comment.
    Other(Box<Line>),
}

impl HeldLine {
    pub fn row(&self) -> Option<&Row> {
        if let HeldLine::Row(row) = self { Some(row) } else { None }
    }

    pub fn is_row(&self) -> bool {
        matches!(self, HeldLine::Row(_))
    }

    pub fn is_wide_gap(&self) -> bool {
        matches!(self, HeldLine::WideGap(_))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, HeldLine::Empty(_))
    }

    pub fn is_other(&self) -> bool {
        matches!(self, HeldLine::Other(_))
    }

    pub fn may_be_heading(&self) -> bool {
        self.row().is_some_and(|row| row.may_be_heading)
    }

    /// What the later stages see of it, if it belongs to no grid.
    pub fn to_line(&self) -> Line {
        match self {
            HeldLine::Row(row) => Line::without_text(LineKind::LoneNumber, row.line),
            HeldLine::WideGap(line) | HeldLine::Empty(line) => {
                Line::without_text(LineKind::Gap, *line)
            }
            HeldLine::Other(line) => (**line).clone(),
        }
    }
}

/// The index of the first row.
pub(super) fn first_row(lines: &[HeldLine]) -> Option<usize> {
    lines.iter().position(HeldLine::is_row)
}

/// How many rows the lines start with.
pub(super) fn run_length(lines: &[HeldLine]) -> usize {
    lines.iter().take_while(|line| line.is_row()).count()
}

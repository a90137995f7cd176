//! Says whether a line between two grids belongs to the one above or to the one below.
//!
//! That is hardest for a rule's bare name, which may as well be a title:
//!
//! | It stands | `diagonal` | `Diagonal` | `Sudoku X` |
//! |---|---|---|---|
//! | Last in the input, or with a gap only below it | Rule | Rule | Rule |
//! | With a gap only above it | Title | Title | Title |
//! | Between gaps | Unclear | Title | Title |
//! | Touching both, where the grid above has no title | Rule | Unclear | Title |
//! | Touching both, where it has one | Unclear | Title | Title |

use super::open_record::OpenRecord;
use crate::format::read::ReadError;
use crate::format::read::line::Line;

/// What follows the lines that are being settled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Grid,
    End,
}

#[derive(Clone, Copy)]
pub(super) enum LineRole {
    /// A name that states a rule of the grid above.
    Rule,
    /// Other words about the grid above.
    Caption,
    /// Part of the heading of the grid below.
    Title { touches_above: bool },
    /// A name that may as well be a rule as a title.
    Unclear,
}

impl LineRole {
    /// The role of the line at this place among those under a record.
    pub fn of(lines: &[Line], place: usize, above: &OpenRecord, next: Next) -> LineRole {
        let line = &lines[place];
        let touches_above = !lines[..place].iter().any(Line::is_gap);
        let touches_below = next == Next::Grid && !lines[place..].iter().any(Line::is_gap);
        let belongs_above = next == Next::End || (touches_above && !touches_below);
        let title = LineRole::Title { touches_above };
        let is_id = !line.has_capital();
        if !line.is_names() {
            // With no rule under it, a line such as "Size: 9x9" is only part of the next grid's heading.
            if next == Next::Grid && above.has_implied_grid() && !above.has_rules() && !is_id {
                return LineRole::Title { touches_above: false };
            }
            return if belongs_above { LineRole::Caption } else { title };
        }
        if belongs_above || (above.has_implied_grid() && !touches_below) {
            return LineRole::Rule;
        }
        if !is_id && line.text.to_lowercase().contains("sudoku") {
            return title;
        }
        if !touches_above {
            return if touches_below || !is_id { title } else { LineRole::Unclear };
        }
        // It touches both grids. It is needed as a title only if the grid above has one, and the grid
        // below has no other.
        let has_title_below = lines[place..].iter().any(|line| line.words().is_some());
        let is_title_expected = above.is_titled() && !has_title_below;
        if is_id && !is_title_expected {
            LineRole::Rule
        } else if !is_id && is_title_expected {
            title
        } else {
            LineRole::Unclear
        }
    }
}

pub(super) fn unclear(line: &Line) -> ReadError {
    let reason = format!(
        "`{:.40}` may be a rule of the grid above or the title of the next; leave an empty line on \
         one side of it only",
        line.text.trim()
    );
    ReadError::malformed(reason).on_line(line.number)
}

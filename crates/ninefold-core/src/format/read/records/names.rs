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

use super::open::Open;
use crate::format::read::ReadError;
use crate::format::read::classify::{Kind, Line};

/// What follows the lines that are being settled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Grid,
    End,
}

#[derive(Clone, Copy)]
pub(super) enum Role {
    /// A name that states a rule of the grid above.
    Rule,
    /// Other words about the grid above.
    Caption,
    Title {
        touches_above: bool,
    },
    Unclear,
}

/// Of the line at this place among those under a record.
pub(super) fn role(lines: &[Line], place: usize, above: &Open, next: Next) -> Role {
    let line = &lines[place];
    let touches_above = !lines[..place].iter().any(Line::is_gap);
    let touches_below = next == Next::Grid && !lines[place..].iter().any(Line::is_gap);
    let belongs_above = next == Next::End || touches_above && !touches_below;
    let title = Role::Title { touches_above };
    let is_id = !line.text.contains(char::is_uppercase);
    if !matches!(line.kind, Kind::Names(..)) {
        // With no rule under it, a line such as "Size: 9x9" is only part of the next grid's heading.
        if next == Next::Grid && above.stands_for_grid() && !above.has_rules() && !is_id {
            return Role::Title { touches_above: false };
        }
        return if belongs_above { Role::Caption } else { title };
    }
    let is_heading = line.text.to_lowercase().contains("sudoku") && !is_id;
    let has_title_below = lines[place..].iter().any(|line| line.words().is_some());
    if belongs_above || above.stands_for_grid() && !touches_below {
        Role::Rule
    } else if is_heading || !touches_above && (touches_below || !is_id) {
        title
    } else if !touches_above {
        Role::Unclear
    } else if is_id && (has_title_below || !above.is_titled()) {
        Role::Rule
    } else if !is_id && above.is_titled() && !has_title_below {
        title
    } else {
        Role::Unclear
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

//! What the command line and the bindings share, so that each option and each field of a record is
//! declared once.
//!
//! This is **no public API**. It changes with any release, and the front ends pin this crate exactly.

mod failure;
mod records;
mod settings;
mod values;
mod workbench;

pub use crate::format::lines::{LineRun, after_lines, between_lines, held_record};
pub use crate::format::{Envelope, FORMAT, Place, Status, json_line, rules_field, solution_text};
pub use crate::model::line_of;
#[cfg(feature = "pdf")]
pub use crate::render::BookPuzzle;
pub use failure::{Failure, conflict_value};
pub use records::{
    RATING_FIELDS, RatingExtras, position_fields, rating_or_grade, rule_fields, technique_fields,
};
pub use settings::{Configurable, Setting, Shape};
pub use values::{OptionValue, rules_named};
pub use workbench::{Redundant, disguised, minimized, narrowed_record, step_rows, sukaku_of};

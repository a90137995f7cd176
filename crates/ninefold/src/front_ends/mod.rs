//! What the command line and the bindings share, so that each option and each field of a record is
//! declared once.
//!
//! This is **no public API**. It changes with any release, and the front ends pin this crate exactly.

mod failure;
mod records;
mod settings;
mod values;
mod workbench;

pub use failure::{Failure, conflict_value};
#[cfg(feature = "pdf")]
pub use ninefold_books::BookPuzzle;
pub use ninefold_core::format::{
    Envelope, FORMAT, Place, Status, json_line, rules_field, solution_text,
};
pub use ninefold_core::line_of;
pub use records::{
    RATING_FIELDS, RatingExtras, position_fields, rating_or_grade, rule_fields, technique_fields,
};
pub use settings::{Configurable, Setting, Shape};
pub use values::{OptionValue, rules_named};
pub use workbench::{Redundant, disguised, minimized, narrowed_record, step_rows, sukaku_of};

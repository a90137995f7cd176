//! One struct for the result of each command. Its fields are those of the JSON, in their order.
//!
//! A *record* is what `--to json` writes for one puzzle, and starts with a [`Header`]. The records of
//! the library's own results are declared in its crates, since their `to_json` is public API.

mod catalogue;
mod checking;
mod editing;
mod failure;
mod learning;
mod playing;
mod position;
mod rating;
mod reading;
mod records;
mod rule_editor;
mod steps;
mod text;
mod unread;

pub use catalogue::{Listed, RuleDetails, RuleEntry, TechniqueEntry};
pub use checking::{
    AuditRecord, Finding, Redundant, RedundantRecord, Verdict, Verified, VerifyRecord,
};
pub use editing::{Edited, Review};
pub use failure::{Failure, FailureRecord, WrittenConflict};
pub use learning::{Drill, Judgement, Track};
pub use ninefold_core::format::json::{
    ConvertRecord, Header, PositionRecord, Status, WrittenPosition, json_line, to_json,
};
pub use ninefold_logic::explain::{ExplanationRecord, HintRecord, SweepRecord};
pub use ninefold_scan::ScanRecord;
pub use playing::{Checked, Screen, Survey};
pub use position::Position;
pub use rating::{AboveRecord, Difficulty, RateRecord};
pub use reading::{Page, PuzzleRecord};
pub use records::{CountRecord, GenerateRecord, SolveRecord, UnreadableRecord};
pub use steps::{StepRow, TechniqueUses};
pub use text::{puzzle_text, record_text};
pub use unread::{Meant, Unread};

//! The validated state on which techniques work, and what its rules say of its cells.

mod memo;
mod rule_table;
mod sight;
mod state;

pub(crate) use memo::Memo;
pub use state::Position;

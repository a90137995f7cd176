//! Reads one line as a row of cells. Which rows make a grid is for the reader to decide.

mod classic;
mod nested_lists;
mod row;
mod sized;

pub use classic::{LineShape, OTHER_SIDES};
pub use nested_lists::{Listed, NestedLists};
pub use row::{Row, RowCell, Slot, Style};
pub use sized::{SizedRow, is_frame};

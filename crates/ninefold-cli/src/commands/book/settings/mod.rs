//! Reads a book's settings from TOML. `starter.toml` shows every key.
//!
//! To add a setting, add a field to one of the structs in `keys`, and use it.

mod folder;
mod keys;
mod place;
mod table;
mod values;

pub use folder::{Folder, is_settings_file};
pub use keys::{ContentKeys, DateKeys, DesignKeys, SectionKeys};
pub use place::Place;
pub use table::Table;
pub use values::{Count, Date, Levels, One, Words};

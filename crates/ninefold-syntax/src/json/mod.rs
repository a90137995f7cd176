//! JSON in bounded memory: [`JsonText`] finds where a value ends, and [`Item`] takes it apart.

mod abbreviated;
mod item;
mod text;
mod values;

pub use abbreviated::expand_abbreviated;
pub use item::{Fields, Item, Object};
pub use text::{JsonText, has_long_string};
pub use values::{field, is_set, items, text_of, whole_number};

//! JSON in bounded memory: [`JsonText`] finds where a value ends, and [`Item`] takes it apart.

mod item;
mod text;

pub use item::{Fields, Item, Object};
pub use text::{JsonText, has_long_string};

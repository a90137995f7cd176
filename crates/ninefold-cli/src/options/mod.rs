//! The flags that several commands share.

mod common;
mod declared;
mod output;
mod target;
mod values;

pub use common::Common;
pub use declared::{Declared, Using, ends};
pub use output::Output;
pub use target::{Target, offer_targets};
pub use values::{escape_help, parse_seconds, seed_or_random};

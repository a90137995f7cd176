//! The flags that several commands share. Those that the packages have too come from
//! `ninefold_protocol::options`.

mod common;
mod output;
mod seed;
mod target;

pub use common::Common;
pub use output::{Output, escape_help};
pub use seed::seed_or_random;
pub use target::{Target, offer_targets};

//! Writes bytes to standard output and to files, so that no file is lost or left half written.

mod atomic_file;
mod destination;
mod numbered;
mod overwrite_guard;
mod picture;
pub mod sanitize;
mod signals;
mod sink;
mod table;

pub use destination::{Destination, wants_color};
pub use numbered::NumberedFiles;
pub use overwrite_guard::OverwriteGuard;
pub use picture::{PictureEncoder, missing_glyph};
pub use sink::Sink;
pub use table::table_row;

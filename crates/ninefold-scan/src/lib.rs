//! A puzzle from a picture. `ninefold-vision` says what each cell seems to hold, and `judge` says how far the
//! rules bear that out. A link's reading, which `ninefold-interpret` judges, is reported in the same way.

#![forbid(unsafe_code)]

mod doubt;
#[cfg(feature = "files")]
mod file;
mod judge;
mod reading;
mod result;
mod scanner;
mod unread;

#[cfg(feature = "files")]
pub use file::{is_known_picture, read_picture};
pub use result::{Scan, ScanRecord, ScanStatus};
pub use scanner::Scanner;

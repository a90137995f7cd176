//! Documents as PDF, with the font embedded.

mod canvas;
mod document;
mod error;
mod paper;

pub use canvas::Canvas;
pub use error::PdfError;
pub use paper::{InvalidSize, Length, Paper};

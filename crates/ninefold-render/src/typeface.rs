//! The fonts that a PDF or a PNG is set in.

use std::fmt;
use std::sync::Arc;

use super::face::Face;

pub(super) const REGULAR: usize = 0;
pub(super) const BOLD: usize = 1;
pub(super) const ITALIC: usize = 2;

/// The files of the built-in font, at the indexes above.
pub(super) const BUILT_IN: [&[u8]; 3] = [
    include_bytes!("../fonts/Inter-Regular.otf"),
    include_bytes!("../fonts/Inter-Bold.otf"),
    include_bytes!("../fonts/Inter-Italic.otf"),
];

/// A font of your own, from TrueType or OpenType files. What it lacks is set in the built-in
/// one, Inter, which is also the default.
#[derive(Clone, Default)]
pub struct Typeface {
    /// The regular file, and perhaps the bold.
    pub(super) files: Vec<Arc<Vec<u8>>>,
}

/// A file that is no font with outlines.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is no TrueType or OpenType font")]
#[non_exhaustive]
pub struct InvalidFont;

impl Typeface {
    /// The font in this file. Of a collection, that is the first.
    pub fn new(file: Vec<u8>) -> Result<Typeface, InvalidFont> {
        Ok(Typeface { files: vec![checked(file)?] })
    }

    /// The same with this file for headings and givens.
    pub fn with_bold(mut self, file: Vec<u8>) -> Result<Typeface, InvalidFont> {
        self.files.resize_with(1, || Arc::new(BUILT_IN[REGULAR].to_vec()));
        self.files.push(checked(file)?);
        Ok(self)
    }
}

fn checked(file: Vec<u8>) -> Result<Arc<Vec<u8>>, InvalidFont> {
    Face::open(&file).ok_or(InvalidFont)?;
    Ok(Arc::new(file))
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Typeface").field("files", &self.files.len()).finish()
    }
}

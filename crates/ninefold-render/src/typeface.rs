//! The fonts that a PDF or a PNG is set in.

use std::fmt;
use std::sync::Arc;

/// Regular, bold and italic.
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
        self.files.resize_with(1, || Arc::new(BUILT_IN[0].to_vec()));
        self.files.push(checked(file)?);
        Ok(self)
    }
}

fn checked(file: Vec<u8>) -> Result<Arc<Vec<u8>>, InvalidFont> {
    let tables = rustybuzz::Face::from_slice(&file, 0).ok_or(InvalidFont)?.tables().clone();
    let has_outlines = tables.glyf.is_some() || tables.cff.is_some() || tables.cff2.is_some();
    has_outlines.then(|| Arc::new(file)).ok_or(InvalidFont)
}

impl fmt::Debug for Typeface {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Typeface").field("files", &self.files.len()).finish()
    }
}

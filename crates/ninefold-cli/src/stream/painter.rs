//! Turns a document into the bytes of a picture.

use anyhow::{Result, bail};
use ninefold::{Document, Paper, PdfError, PngError};

use crate::options::{Output, Target};

#[derive(Clone, Copy)]
pub struct Painter {
    target: Target,
    paper: Paper,
    dpi: u32,
}

impl Painter {
    pub fn new(target: Target, output: &Output) -> Painter {
        Painter { target, paper: output.paper.unwrap_or_default(), dpi: output.dpi }
    }

    /// Titles that the font cannot show are left out, with a warning.
    pub fn paint(self, document: Document, warn: impl FnOnce(String)) -> Result<Vec<u8>> {
        self.paint_whole(&document).or_else(|error| match missing_glyph(&error) {
            Some(_) => {
                warn(format!("warning: titles are left out: {error}"));
                self.paint_whole(&document.title(""))
            }
            None => Err(error),
        })
    }

    pub fn paint_whole(self, document: &Document) -> Result<Vec<u8>> {
        Ok(match self.target {
            Target::Svg => (document.to_svg() + "\n").into(),
            Target::Pdf => document.to_pdf(self.paper)?,
            Target::Png => match document.to_png(self.dpi) {
                Err(error @ PngError::Size { .. }) => {
                    bail!(
                        "{error}; lower --dpi, or give each puzzle a file with -o 'puzzle-{{n}}.png'"
                    )
                }
                png => png?,
            },
            _ => document.to_html().into(),
        })
    }
}

/// The character for want of which a picture failed, if that is why.
pub fn missing_glyph(error: &anyhow::Error) -> Option<char> {
    match (error.downcast_ref(), error.downcast_ref()) {
        (Some(&PdfError::MissingGlyph(symbol)), _) | (_, Some(&PngError::MissingGlyph(symbol))) => {
            Some(symbol)
        }
        _ => None,
    }
}

//! Turns a document into the bytes of an SVG, HTML, PDF or PNG file.

use anyhow::{Result, bail};
use ninefold::{Document, Paper, PdfError, PngError};

use crate::options::{Output, Target};

#[derive(Clone, Copy)]
pub struct PictureEncoder {
    target: Target,
    paper: Paper,
    dpi: u32,
}

impl PictureEncoder {
    pub fn new(target: Target, output: &Output) -> PictureEncoder {
        PictureEncoder { target, paper: output.paper.unwrap_or_default(), dpi: output.dpi }
    }

    pub fn encode(self, document: &Document) -> Result<Vec<u8>> {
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

    /// Encodes the document. If the font cannot show its titles, it warns and leaves them out. It also warns
    /// if the font shows any of a setter's characters as a box.
    pub fn encode_or_drop_titles(
        self,
        document: Document,
        warn: impl FnOnce(String),
    ) -> Result<Vec<u8>> {
        match self.encode(&document) {
            Err(error) if missing_glyph(&error).is_some() => {
                warn(format!("warning: titles are left out: {error}"));
                self.encode(&document.title(""))
            }
            encoded => {
                if matches!(self.target, Target::Pdf | Target::Png)
                    && let Some(symbol) = document.lacking_symbol()
                {
                    warn(format!(
                        "warning: the font lacks {symbol:?}, and shows a box for each such character; svg and html show them all"
                    ));
                }
                encoded
            }
        }
    }
}

/// The character that the font lacks, if that is what the error is about.
pub fn missing_glyph(error: &anyhow::Error) -> Option<char> {
    if let Some(&PdfError::MissingGlyph(symbol)) = error.downcast_ref() {
        return Some(symbol);
    }
    if let Some(&PngError::MissingGlyph(symbol)) = error.downcast_ref() {
        return Some(symbol);
    }
    None
}

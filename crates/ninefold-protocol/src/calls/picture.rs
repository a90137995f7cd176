//! Writes a document in the form that a drawing function names.

use ninefold::{Document, TextStyle};

use crate::results::{Page, to_json};

/// The document as `svg`, `text`, `html` or else `pages`, in JSON.
pub(super) fn picture_json(form: &str, document: &Document) -> String {
    match form {
        "svg" => to_json(&document.to_svg()),
        "text" => to_json(&document.to_text(&TextStyle::new())),
        "html" => to_json(&document.to_html()),
        _ => to_json(&Vec::from_iter(document.pages().iter().map(Page::of))),
    }
}

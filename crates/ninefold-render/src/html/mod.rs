//! A document as one self-contained HTML file.

use quick_xml::escape::escape;

use crate::document::Document;
use crate::page::Page;

impl Document {
    /// One self-contained file that steps with buttons and arrow keys, and prints a page a sheet.
    pub fn to_html(&self) -> String {
        format!(
            include_str!("page.html"),
            title = escape(self.first_title()),
            style = include_str!("page.css"),
            sections = String::from_iter(self.pages.iter().map(section)),
            script = include_str!("page.js")
        )
    }
}

fn section(page: &Page) -> String {
    let attributes = if page.single.is_some() { " data-single" } else { "" };
    let board = page.board_svg();
    let mut words = element("h1", page.title.as_deref().unwrap_or(""));
    words += &element("h2", &page.heading);
    for paragraph in &page.paragraphs {
        words += &element("p", paragraph);
    }
    format!("<section{attributes}>{board}<div>{words}</div></section>\n")
}

/// An element with this text, or nothing if the text is empty.
fn element(tag: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<{tag}>{}</{tag}>", escape(text)) }
}

//! Pages as one self-contained HTML file.

use quick_xml::escape::escape;

use super::{Document, Page, svg};

pub(super) fn document(document: &Document) -> String {
    let title = escape(document.first_title());
    let sections: String = document.pages.iter().map(section).collect();
    format!(
        include_str!("page.html"),
        title = title,
        style = include_str!("page.css"),
        sections = sections,
        script = include_str!("page.js")
    )
}

fn section(page: &Page) -> String {
    let element = |tag: &str, text: &str| {
        if text.is_empty() { String::new() } else { format!("<{tag}>{}</{tag}>", escape(text)) }
    };
    let paragraphs: String =
        page.paragraphs.iter().map(|paragraph| element("p", paragraph)).collect();
    format!(
        "<section{}>{}<div>{}{}{paragraphs}</div></section>\n",
        if page.single.is_some() { " data-single" } else { "" },
        svg::board(page),
        element("h1", page.title.as_deref().unwrap_or("")),
        element("h2", &page.heading),
    )
}

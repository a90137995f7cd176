//! What the notations of many programs are written in: links, JSON and XML. Nothing here knows any
//! one program.

mod json_fields;
mod json_text;
pub(super) mod json_values;
mod link;
mod xml;

pub(super) use json_fields::{Fields, Item};
pub(super) use json_text::{JsonText, has_long_string};
pub(super) use link::Link;
pub(super) use xml::{Element, Found, XmlText};

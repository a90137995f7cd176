//! Which pages of a document are drawn, and how.

use ninefold::{Document, Stage, TextStyle};
use serde_json::Value;

use crate::{Fault, Options, values};

pub(crate) struct Picture {
    title: Option<String>,
    page: Option<usize>,
    shows_candidates: bool,
    is_plain: bool,
    pub stage: Stage,
}

impl Picture {
    pub fn new(options: &mut Options, has_stages: bool) -> Result<Picture, Fault> {
        let number = if has_stages { options.one::<usize>("stage")? } else { None };
        let stage =
            number.map_or(Some(Stage::Move), |number| Stage::all().nth(number.checked_sub(1)?));
        let stage = stage.ok_or_else(|| Fault::option("`stage` is from 1 to 4"))?;
        Ok(Picture {
            title: options.one("title")?,
            page: options.one("page")?,
            shows_candidates: options.flag("candidates")?,
            is_plain: options.flag("plain")?,
            stage,
        })
    }

    pub fn draw(&self, kind: &str, mut document: Document) -> Value {
        if let Some(page) = self.page {
            document = document.pages().get(page).cloned().into_iter().collect();
        }
        if self.is_plain {
            document = document.plain();
        }
        if let Some(title) = &self.title {
            document = document.title(title);
        }
        if self.shows_candidates {
            document = document.with_candidates();
        }
        match kind {
            "svg" => document.to_svg().into(),
            "text" => document.to_text(&TextStyle::new()).into(),
            "html" => document.to_html().into(),
            _ => document.pages().iter().map(values::page).collect(),
        }
    }
}

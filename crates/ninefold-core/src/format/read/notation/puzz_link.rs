//! The links of puzz.link, and of any other site that runs pzprjs.

use ninefold_sheet::puzz_link;

use super::signature::Notation;
use crate::format::Format;
use crate::format::read::link::Link;
use crate::format::read::{Reading, sheets};

pub(super) struct PuzzLink;

impl Notation for PuzzLink {
    /// The query of some other page may look alike, so a fault counts only on the page of pzprjs.
    fn link(&self, link: &Link) -> Option<Reading> {
        let (page, query) = link.text().split_once('?')?;
        let is_its_page = page.ends_with("/p") || page.ends_with("/p.html");
        let sheet = puzz_link::read(query).filter(|sheet| sheet.is_ok() || is_its_page);
        sheet.map(|sheet| sheets::record(sheet?, Format::Rules))
    }
}

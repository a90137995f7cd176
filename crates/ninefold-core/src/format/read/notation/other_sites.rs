//! Links that cannot be read, and what to say about them.

use ninefold_syntax::symbols;

use super::signature::Notation;
use crate::format::read::link::Link;
use crate::format::read::{ReadError, Reading, rule_names};

const SHORTENERS: [&str; 5] = ["tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd"];

pub(super) struct OtherSites;

impl Notation for OtherSites {
    /// A link in a title, with no digits, only says where the puzzle is from.
    fn link(&self, link: &Link) -> Option<Reading> {
        let mut runs = link.text().split(|symbol| !symbols::is_cell(symbol));
        let has_digits = runs.any(|run| run.len() >= 81);
        let page = link.text().split(['?', '#']).next().unwrap_or_default();
        let variant = rule_names::variant_in_address(page).or_else(|| {
            ["type", "variant", "mode"]
                .iter()
                .find_map(|name| rule_names::variant_in_address(&link.parameter(name)?))
        });
        Some(Err(match variant {
            Some(variant) if has_digits || link.is_alone => ReadError::variant(variant),
            _ if has_digits => ReadError::link(
                "this kind of link is not known, and may have variant rules; if it has none, give \
                 its 81 digits alone",
            ),
            _ if link.is_alone && SHORTENERS.contains(&&*link.site) => Link::only_a_name(),
            _ => return None,
        }))
    }
}

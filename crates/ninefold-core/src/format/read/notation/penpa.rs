//! The links of Penpa+, on any host, and their parameters alone.

use ninefold_sheet::penpa;

use super::signature::Notation;
use crate::format::Format;
use crate::format::read::link::Link;
use crate::format::read::{Reading, sheets};

/// No puzzle takes less. Another site's page may have parameters of the same names.
const SHORTEST_PARAMETERS: usize = 100;

pub(super) struct Penpa;

impl Notation for Penpa {
    fn word(&self, word: &str) -> Option<Reading> {
        let parameters = word.trim_start_matches(['#', '?']);
        (parameters.starts_with("m=") && word.len() >= SHORTEST_PARAMETERS)
            .then(|| read(parameters))?
    }

    /// Newer links have the parameters in their fragment.
    fn link(&self, link: &Link) -> Option<Reading> {
        let pair = |name: &str| Some(format!("{name}={}&", link.parameter(name)?));
        let query = String::from_iter(["m", "p", "a", "l"].into_iter().filter_map(pair));
        let parameters = query + &link.fragment().unwrap_or_default();
        (parameters.len() >= SHORTEST_PARAMETERS || link.text().contains("penpa"))
            .then(|| read(&parameters))?
    }
}

fn read(parameters: &str) -> Option<Reading> {
    penpa::read(parameters).map(|sheet| sheets::record(sheet?, Format::Rules))
}

//! The places in which a notation can show its signature.

use ninefold_syntax::json::{Fields, Object};
use ninefold_syntax::xml::Element;

use crate::format::read::Reading;
use crate::format::read::link::Link;

/// One program's way to write puzzles. A method returns `None` unless it sees the signature. Once it
/// has, any fault is an error. The caller sets the record's line.
pub(super) trait Notation: Sync {
    /// Reads a whole line.
    fn line(&self, _line: &str) -> Option<Reading> {
        None
    }

    /// Reads one word of a line.
    fn word(&self, _word: &str) -> Option<Reading> {
        None
    }

    /// Reads a word that is a link.
    fn link(&self, _link: &Link) -> Option<Reading> {
        None
    }

    /// Reads a JSON object that holds many puzzles.
    fn collection(&self, _fields: &Fields) -> Option<Vec<Reading>> {
        None
    }

    /// Reads a JSON object that is one puzzle.
    fn object(&self, _object: &Object) -> Option<Reading> {
        None
    }

    /// How to read each game of an XML file that has this root element.
    fn xml(&self, _root: &str) -> Option<GameReader> {
        None
    }
}

/// Takes an element `game`, followed by those inside it.
pub(crate) type GameReader = fn(&[Element]) -> Reading;

//! The notation of f-puzzles, in a file or unpacked from a link.

use ninefold_sheet::f_puzzles::{self, Key};
use ninefold_sheet::unsealed;
use ninefold_syntax::json::{Object, field};

use super::signature::Notation;
use crate::format::Format;
use crate::format::f_puzzles_keys::{key_named, read_own_key};
use crate::format::read::link::Link;
use crate::format::read::{Reading, sheets};

pub(super) struct FPuzzles;

impl Notation for FPuzzles {
    /// A whole payload counts on any site, and `SudokuPad` has found it by now.
    fn link(&self, link: &Link) -> Option<Reading> {
        if link.site != "f-puzzles.com" {
            return None;
        }
        let long = link.parameter("load").map(|_| Err(Link::damaged()));
        long.or_else(|| link.parameter("id").map(|_| Err(Link::only_a_name())))
    }

    fn object(&self, object: &Object) -> Option<Reading> {
        field(object, "grid")?[0][0].is_object().then(|| read(object))
    }
}

pub(super) fn read(object: &Object) -> Reading {
    let mut sheet = unsealed(object, &|data| f_puzzles::read(data, declared_key))?;
    read_own_key(object, &mut sheet)?;
    sheets::record(sheet, Format::FPuzzles)
}

fn declared_key(name: &str) -> Option<Key> {
    let (kind, key) = key_named(name)?;
    let takes_value = kind.takes_values();
    Some(Key { id: kind.id(), form: key.form, takes_value, is_built_in: key.is_built_in })
}

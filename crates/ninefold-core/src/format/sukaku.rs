//! Pencil marks as one line, which both the format `sukaku` and JSON write.

use ninefold_base::{Alphabet, Digit};

use crate::model::Marks;

/// A place for every candidate of every cell.
pub fn sukaku(marks: &Marks) -> String {
    let mut text = String::with_capacity(marks.size().pow(3));
    for candidates in marks.as_slice() {
        for digit in Digit::up_to(marks.size()) {
            let is_present = candidates.contains(digit);
            text.push(if is_present { Alphabet::STANDARD.character(digit) } else { '.' });
        }
    }
    text
}

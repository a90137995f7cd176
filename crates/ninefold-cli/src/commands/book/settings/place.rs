//! Where something stands in a file of settings, for its errors.

use std::fmt::{self, Display};
use std::rc::Rc;

use anyhow::{Error, anyhow};

use crate::output::sanitize;

/// A line of a file.
#[derive(Clone)]
pub struct Place {
    pub file: Rc<str>,
    pub line: usize,
}

impl Place {
    pub fn error(&self, reason: impl Display) -> Error {
        anyhow!("{self}: {}", sanitize::line(&format!("{reason:#}")))
    }

    /// An error in the value of the key on this line.
    pub fn key_error(&self, key: &str, reason: impl Display) -> Error {
        self.error(format!("`{key}`: {reason:#}"))
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Finds the line of a byte offset in a file.
pub struct LineIndex {
    file: Rc<str>,
    line_ends: Vec<usize>,
}

impl LineIndex {
    pub fn new(file: &str, text: &str) -> LineIndex {
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        LineIndex { file: file.into(), line_ends }
    }

    pub fn place_of(&self, offset: usize) -> Place {
        let lines_before = self.line_ends.partition_point(|&end| end < offset);
        Place { file: self.file.clone(), line: lines_before + 1 }
    }
}

//! The words that go with a puzzle: its setter's own, and ours where the setter gave none.

use ninefold_core::Puzzle;
use ninefold_core::format::ReadError;

use crate::safe_text::harmless;

/// A description is cut after this many characters, or lines. Few are a tenth as long.
const LONGEST_DESCRIPTION: usize = 12_000;
const MOST_LINES: usize = 200;
/// A title or a name is cut to this many characters.
pub(crate) const LONGEST_TITLE: usize = 200;

const DOUBT: &str = "Not all of this puzzle's rules were read.";

/// What a puzzle's setter wrote, in a form that is safe to show. Each part may be empty.
pub struct SettersWords {
    /// The puzzle's name, on one line.
    pub title: String,
    /// The setter's name, on one line.
    pub author: String,
    /// The rules, with their line ends, but with no two empty lines in a row.
    pub description: String,
}

impl SettersWords {
    /// The words of a puzzle.
    pub fn of(puzzle: &Puzzle) -> SettersWords {
        let presentation = puzzle.presentation();
        let name = |text: &Option<String>| {
            harmless(text.as_deref().unwrap_or("")).trim().chars().take(LONGEST_TITLE).collect()
        };
        SettersWords {
            title: name(&presentation.title),
            author: name(&presentation.author),
            description: tidy(presentation.description.as_deref().unwrap_or("")),
        }
    }
}

fn tidy(description: &str) -> String {
    let mut text = String::new();
    let mut line_count = 0;
    let mut room = LONGEST_DESCRIPTION;
    for line in description.trim().lines() {
        let line = harmless(line);
        let line = line.trim();
        if line.is_empty() && text.ends_with("\n\n") {
            continue;
        }
        let length = line.chars().count();
        text.extend(line.chars().take(room));
        line_count += 1;
        if length > room || line_count > MOST_LINES {
            return text + "…";
        }
        room -= length;
        text.push('\n');
    }
    text.trim().to_owned()
}

/// The paragraphs that introduce a puzzle: who set it, and its rules unless everyone knows them.
pub(crate) fn introduction(puzzle: &Puzzle) -> Vec<String> {
    let SettersWords { author, description, .. } = SettersWords::of(puzzle);
    let rules = puzzle.rules();
    let mut paragraphs = Vec::new();
    if !author.is_empty() {
        paragraphs.push(format!("by {author}"));
    }
    if !description.is_empty() {
        paragraphs.push(description);
    } else if puzzle.is_doubtful() {
        paragraphs.push(DOUBT.to_owned());
    } else if !rules.is_plain() || rules.size() > 9 {
        paragraphs.push(rules.sentences().join(" "));
    }
    paragraphs
}

/// A sentence for the steps of a doubtful puzzle.
pub(crate) fn doubt(puzzle: &Puzzle) -> Option<String> {
    if !puzzle.is_doubtful() {
        return None;
    }
    let error = ReadError::doubtful(puzzle.unread());
    Some(harmless(&format!(
        "The steps use only the rules that were read, since {}.",
        error.problem()
    )))
}

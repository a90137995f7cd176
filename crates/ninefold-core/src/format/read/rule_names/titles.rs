//! The names of variants in titles and comments.

use std::ops::Range;

use super::doubt::Doubt;
use super::lexicon::{self, Name, Strength};
use super::prose;
use super::words::{LONGEST_NAME, has, has_word, words};
use crate::rules::RuleKind;

/// Beside a common name, these words show that it names a variant.
pub(super) const VARIANT_NOUNS: &str =
    "sudoku sudokus doku variant variants rule rules constraint constraints";
/// After any name, these words show that it names a technique, a symmetry or a level.
const OTHER_NOUNS: &str = "wing wings cycle cycles chain chains colors colours coloring colouring ray \
    symmetry symmetric symmetrical level difficulty";
/// A common name names a variant if its title has only these words, numbers and other names.
const FILLERS: &str =
    "no nr easy medium hard expert extreme daily type variant and with line lines";
/// Alone, these name a technique or stand for anything.
const NEVER_ALONE: &str =
    "x xv skyscraper skyscrapers offset clone clones comparison quadruple quadruples";
const DENIALS: &str = "no not non without";

/// The names in a title after this many are not looked at.
const MOST_NAMES: usize = 32;

/// A name, and the words of a title that spell it.
struct Mention {
    words: Range<usize>,
    name: Name,
}

/// A doubt for each variant that a title or comment names. Its evidence is the name in quotes.
pub(crate) fn doubts_in(text: &str) -> Vec<Doubt> {
    if !has_word(text) {
        return Vec::new();
    }
    let words = words(text);
    let title = Title { mentions: mentions(&words), is_demand: prose::is_demand(&words), words };
    let mut doubts = Vec::from_iter(title.mentions.iter().filter_map(|name| title.doubt(name)));
    if doubts.is_empty()
        && title.is_demand
        && let Some(kinds) = prose::kinds_demanded(&title.words)
    {
        doubts.push(Doubt::of_kinds(format!("\"{:.80}\"", text.trim()), kinds));
    }
    doubts
}

/// The longest names, from left to right.
fn mentions(words: &[String]) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut start = 0;
    while start < words.len() && mentions.len() < MOST_NAMES {
        match longest_name_at(start, words) {
            Some(mention) if !loses_last_word(&mention, words) => {
                start = mention.words.end;
                mentions.push(mention);
            }
            _ => start += 1,
        }
    }
    mentions
}

fn longest_name_at(start: usize, words: &[String]) -> Option<Mention> {
    let mut ends = (start + 1..=words.len().min(start + LONGEST_NAME)).rev();
    ends.find_map(|end| {
        let name = lexicon::look_up(&words[start..end].concat())?;
        Some(Mention { words: start..end, name })
    })
}

/// Whether a name's last word belongs to the next name instead, as the X does in "Sudoku X-Sums".
fn loses_last_word(mention: &Mention, words: &[String]) -> bool {
    let last = mention.words.end - 1;
    mention.words.len() > 1
        && longest_name_at(last, words)
            .is_some_and(|next| next.words.len() > 1 && !has(VARIANT_NOUNS, &words[last + 1]))
}

struct Title {
    words: Vec<String>,
    mentions: Vec<Mention>,
    /// It is a sentence that asks something of the digits, so a common name counts anywhere in it.
    is_demand: bool,
}

impl Title {
    fn doubt(&self, mention: &Mention) -> Option<Doubt> {
        if self.is_explained_away(mention) {
            return None;
        }
        let quoted = self.words[self.evidence_for(mention)?].join(" ");
        let mut kinds = mention.name.kinds.clone();
        if mention.name.strength == Strength::Weak {
            // An everyday word such as "sum" fits every rule that is described with it.
            let word = &self.words[mention.words.start];
            let uses_word = |kind: &RuleKind| kind.stems().any(|stem| stem == word);
            kinds.extend(RuleKind::all().filter(uses_word));
        }
        Some(Doubt::of_kinds(format!("\"{quoted}\""), kinds))
    }

    /// Whether the name is denied, or is that of a technique, a symmetry or a level.
    fn is_explained_away(&self, mention: &Mention) -> bool {
        let earlier = self.words[..mention.words.start].iter().rev();
        let previous = earlier.map(String::as_str).find(|word| !has("a an the", word));
        let is_symmetry = self.words[mention.words.end - 1].starts_with("diagonal")
            && self.words.iter().any(|word| word.starts_with("symmetr"));
        has(DENIALS, previous.unwrap_or(""))
            || has(OTHER_NOUNS, self.word(mention.words.end))
            || is_symmetry
    }

    /// The words that show that a name means a variant, if any do.
    fn evidence_for(&self, mention: &Mention) -> Option<Range<usize>> {
        let own = mention.words.clone();
        let letters = self.words[own.clone()].concat();
        let is_common = mention.name.strength == Strength::Common;
        let needs_no_noun = self.is_demand || self.has_only_fillers(0..self.words.len());
        if mention.name.strength == Strength::Sure
            || (is_common && needs_no_noun && !has(NEVER_ALONE, &letters))
        {
            return Some(own);
        }
        // In "Killer and Thermo Sudoku", the noun serves both names.
        let is_in_list = |index: &usize| self.is_in_name(*index) || self.is_joiner(*index);
        let after = (own.end..).find(|index| !is_in_list(index))?;
        let before = (0..own.start).rfind(|index| !is_in_list(index));
        let ends_in_noun = has(VARIANT_NOUNS, self.word(after - 1)) && after > own.end;
        if ends_in_noun {
            return Some(own.start..after);
        }
        if has(VARIANT_NOUNS, self.word(after)) {
            // "Even Sudoku experts fail" goes on as a sentence.
            let goes_on = !self.is_filler(after + 1)
                && !has("by for from of puzzle puzzles", self.word(after + 1));
            return (is_common || !goes_on).then_some(own.start..after + 1);
        }
        let noun = before.filter(|&index| has(VARIANT_NOUNS, self.word(index)))?;
        let ends_title = letters.len() > 1 && self.has_only_fillers(after..self.words.len());
        (is_common || ends_title).then_some(noun..own.end)
    }

    /// The word at this index, or an empty one past the end.
    fn word(&self, index: usize) -> &str {
        self.words.get(index).map_or("", String::as_str)
    }

    fn is_in_name(&self, index: usize) -> bool {
        self.mentions.iter().any(|mention| mention.words.contains(&index))
    }

    fn is_joiner(&self, index: usize) -> bool {
        has("and line lines", self.word(index))
    }

    fn is_filler(&self, index: usize) -> bool {
        let word = self.word(index);
        has(FILLERS, word) || !word.contains(char::is_alphabetic) || side_in(word).is_some()
    }

    fn has_only_fillers(&self, mut indexes: Range<usize>) -> bool {
        let is_in_strong_name = |index: usize| {
            let is_strong = |mention: &&Mention| mention.name.strength > Strength::Weak;
            self.mentions.iter().filter(is_strong).any(|mention| mention.words.contains(&index))
        };
        indexes.all(|index| self.is_filler(index) || is_in_strong_name(index))
    }
}

/// Whether a title says that what follows has the usual rules.
pub(crate) fn says_classic(text: &str) -> bool {
    words(text).iter().any(|word| has("classic standard normal regular plain", word))
}

/// The size that a title such as `Killer 6x6` gives.
pub(crate) fn size_in(title: &str) -> Option<usize> {
    words(title).iter().find_map(|word| side_in(word))
}

fn side_in(word: &str) -> Option<usize> {
    let (rows, columns) = word.split_once('x')?;
    rows.parse().ok().filter(|_| rows == columns)
}

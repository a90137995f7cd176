//! The parts of a step's sentence, and phrases that all families use.

use std::fmt::Display;

pub use ninefold_base::words::{and, or};
use ninefold_base::{Alphabet, Candidate, Cell, Digit, DigitSet, House, HouseKind};

/// A step's text is its pattern, its inference, a colon, and its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// Where a first hint points.
    pub focus: Focus,
    /// What there is to see, without what follows from it, and without a full stop.
    pub pattern: String,
    /// What follows. It starts with its own punctuation, as in ", so ...", and has none at its end.
    pub inference: String,
}

/// Where a first hint tells the player to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    /// One house.
    House(House),
    /// The places of some digits.
    Digits(DigitSet),
    /// A clue, with its name in a sentence and its cells.
    Clue(String, Vec<Cell>),
}

impl Focus {
    /// The focus on the places of one digit.
    pub fn digit(digit: Digit) -> Focus {
        Focus::Digits(DigitSet::of(digit))
    }

    /// The first hint, such as "Look at row 3."
    pub fn sentence(&self) -> String {
        match self {
            Focus::House(house) => format!("Look at {house}."),
            Focus::Digits(digits) => format!("Look at where {} can go.", and(*digits)),
            Focus::Clue(name, _) => format!("Look at {name}."),
        }
    }
}

/// Joins clauses as "a, b, and c", or as "a; b; and c" if they hold lists of their own.
pub(crate) fn clauses(mut clauses: Vec<String>) -> String {
    let has_lists = clauses.len() > 2 && clauses.iter().any(|clause| clause.contains(" and "));
    if let [_, .., last] = &mut clauses[..] {
        last.insert_str(0, "and ");
    }
    clauses.join(if has_lists { "; " } else { ", " })
}

/// The words with their first letter in upper case.
pub fn capitalized(words: impl Display) -> String {
    let mut words = words.to_string();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// Names some houses, as in "rows 2 and 5" or "row 2 and box 5".
pub fn houses(houses: impl IntoIterator<Item = House>) -> String {
    let houses = Vec::from_iter(houses);
    let [first, _, ..] = houses[..] else { return and(houses) };
    let kind = first.kind();
    if houses.iter().any(|house| house.kind() != kind) {
        and(houses)
    } else if kind == HouseKind::Diagonal && houses.len() == 2 {
        "both diagonals".to_owned()
    } else {
        format!("{} {}", kind.plural(), and(houses.iter().map(|house| house.index() + 1)))
    }
}

/// The size of a pattern as a word, such as "two". Above nine it is written in figures.
pub(crate) fn number(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).map_or_else(|| count.to_string(), |&name| name.to_owned())
}

/// Words the removal of candidates, which must be in reading order, as in
/// "remove 1 and 2 from r1c2; 3 from r1c3". Digits that go from the same cells are named together.
pub(crate) fn removals(removed: &[Candidate]) -> String {
    let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    let removed_digits: DigitSet = removed.iter().map(|candidate| candidate.digit).collect();
    for digit in removed_digits {
        let of_digit = removed.iter().filter(|candidate| candidate.digit == digit);
        let cells = Vec::from_iter(of_digit.map(|candidate| candidate.cell));
        match groups.iter_mut().find(|(_, known)| *known == cells) {
            Some((digits, _)) => digits.insert(digit),
            None => groups.push((DigitSet::of(digit), cells)),
        }
    }
    let parts: Vec<_> = groups
        .into_iter()
        .map(|(digits, cells)| format!("{} from {}", and(digits), and(cells)))
        .collect();
    format!("remove {}", parts.join("; "))
}

/// A digit with its indefinite article: "a 5", "an 8" or "an F".
pub(crate) fn a(digit: Digit) -> String {
    const SPOKEN_WITH_A_VOWEL: [&str; 15] =
        ["8", "11", "18", "A", "E", "F", "H", "I", "L", "M", "N", "O", "R", "S", "X"];
    let name = Alphabet::in_use().name(digit);
    let has_vowel = SPOKEN_WITH_A_VOWEL.iter().any(|known| known.eq_ignore_ascii_case(name));
    format!("{} {name}", if has_vowel { "an" } else { "a" })
}

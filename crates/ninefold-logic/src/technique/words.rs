//! The parts of a step's sentence, and phrases that all families use.

use std::fmt::Display;

pub use ninefold_base::words::and;
pub use ninefold_base::words::or;
use ninefold_base::{Alphabet, Candidate, Cell, Digit, DigitSet, House, HouseKind};

/// A step's text is its pattern, its inference, a colon, and its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    pub focus: Focus,
    /// What there is to see, without what follows from it, and without a full stop.
    pub pattern: String,
    /// What follows. It starts with its own punctuation, as in ", so ...", and has none at its end.
    pub inference: String,
}

/// Where a first hint tells the player to look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    House(House),
    Digits(DigitSet),
    /// What it is called, and its cells.
    Clue(String, Vec<Cell>),
}

impl Focus {
    pub fn digit(digit: Digit) -> Focus {
        Focus::Digits(DigitSet::of(digit))
    }

    pub fn sentence(&self) -> String {
        match self {
            Focus::House(house) => format!("Look at {house}."),
            Focus::Digits(digits) => format!("Look at where {} can go.", and(*digits)),
            Focus::Clue(name, _) => format!("Look at {name}."),
        }
    }
}

/// "a; b; and c" for clauses that hold lists of their own, or else "a, b, and c"
pub(crate) fn clauses(mut clauses: Vec<String>) -> String {
    let has_lists = clauses.len() > 2 && clauses.iter().any(|clause| clause.contains(" and "));
    if let [_, .., last] = &mut clauses[..] {
        last.insert_str(0, "and ");
    }
    clauses.join(if has_lists { "; " } else { ", " })
}

pub fn capitalized(words: impl Display) -> String {
    let mut words = words.to_string();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// "rows 2 and 5", or "row 2 and box 5"
pub fn houses(houses: impl IntoIterator<Item = House>) -> String {
    match &Vec::from_iter(houses)[..] {
        [first, second] if [first, second].map(|it| it.kind()) == [HouseKind::Diagonal; 2] => {
            "both diagonals".to_owned()
        }
        all @ [first, _, ..] if all.iter().all(|house| house.kind() == first.kind()) => {
            format!("{} {}", first.kind().plural(), and(all.iter().map(|house| house.index() + 1)))
        }
        all => and(all),
    }
}

/// "two", "three" and so on, for the size of a pattern.
pub(crate) fn number(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).map_or_else(|| count.to_string(), |&name| name.to_owned())
}

/// "remove 1 and 2 from r1c2; 3 from r1c3", for candidates in reading order.
pub(crate) fn removals(removed: &[Candidate]) -> String {
    let mut groups: Vec<(DigitSet, Vec<Cell>)> = Vec::new();
    for digit in removed.iter().map(|candidate| candidate.digit).collect::<DigitSet>() {
        let cells = Vec::from_iter(removed.iter().filter(|it| it.digit == digit).map(|it| it.cell));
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

/// "a 5", "an 8", "an F"
pub(crate) fn a(digit: Digit) -> String {
    const SPOKEN_WITH_A_VOWEL: [&str; 15] =
        ["8", "11", "18", "A", "E", "F", "H", "I", "L", "M", "N", "O", "R", "S", "X"];
    let name = Alphabet::in_use().name(digit);
    let has_vowel = SPOKEN_WITH_A_VOWEL.iter().any(|it| it.eq_ignore_ascii_case(name));
    format!("{} {name}", if has_vowel { "an" } else { "a" })
}

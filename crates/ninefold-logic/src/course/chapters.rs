//! The order in which a person learns the techniques. It keeps relatives together, where the registry sorts by
//! difficulty alone.

use super::terms::{Term, terms_in};
use crate::technique::Technique;

/// A run of lessons, from the first thing to learn to the last.
pub struct Track {
    /// `classic` or `variant`.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
    chapters: &'static [Chapter],
}

struct Chapter {
    name: &'static str,
    /// The terms that its worked examples use, besides those in each technique's name and summary.
    words: &'static str,
    techniques: &'static [Technique],
}

/// One technique, as a learner meets it.
pub struct Lesson {
    /// What it teaches.
    pub technique: Technique,
    /// The name of its chapter.
    pub chapter: &'static str,
    /// The terms that it uses, and those that explain them.
    pub terms: Vec<&'static Term>,
    /// The text of a position in which the technique applies.
    pub example: &'static str,
}

/// A learner has yet to meet pencil marks, so both singles are shown on a grid that has none.
const BARE_GRID: &str =
    "5.1...92.64..27.858..9..14..58.....3...39.8.4.6387.25...5...6.9..658...23....1.78";

impl Track {
    /// Its lessons, in order.
    pub fn lessons(&self) -> Vec<Lesson> {
        let mut lessons = Vec::new();
        for chapter in self.chapters {
            lessons.extend(chapter.techniques.iter().map(|&technique| chapter.lesson(technique)));
        }
        lessons
    }
}

impl Chapter {
    fn lesson(&self, technique: Technique) -> Lesson {
        let example = if technique.is_single() { BARE_GRID } else { technique.example_text() };
        // An example names the rules of its clues, and every step names cells.
        let text = [technique.name(), technique.summary(), self.words, example, "r4c7"].join(". ");
        Lesson { technique, chapter: self.name, terms: terms_in(&text), example }
    }
}

/// Makes a chapter of its name, its words, and the names of its techniques in the registry.
macro_rules! chapter {
    ($name:literal, $words:literal, $($technique:ident),+) => {
        Chapter { name: $name, words: $words, techniques: &[$(Technique::$technique),+] }
    };
}

/// Every technique is in one of these.
pub static TRACKS: [Track; 2] = [
    Track { id: "classic", name: "Classic Sudoku", chapters: CLASSIC },
    Track { id: "variant", name: "Variants", chapters: VARIANT },
];

#[rustfmt::skip]
const CLASSIC: &[Chapter] = &[
    chapter!("Singles", "box", HIDDEN_SINGLE, NAKED_SINGLE),
    chapter!("Where a box meets a line", "candidate", POINTING, CLAIMING),
    chapter!("Pairs, triples and quads", "candidate",
        NAKED_PAIR, HIDDEN_PAIR, NAKED_TRIPLE, HIDDEN_TRIPLE, NAKED_QUAD, HIDDEN_QUAD),
    chapter!("Fish", "fish, candidate", X_WING, SWORDFISH, JELLYFISH),
    chapter!("Patterns of one digit", "see, chain", SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH, EMPTY_RECTANGLE),
    chapter!("Wings", "see", XY_WING, XYZ_WING, W_WING, WXYZ_WING),
    chapter!("Counting on one solution", "deadly pattern, see, candidate",
        UNIQUE_RECTANGLE, HIDDEN_RECTANGLE, AVOIDABLE_RECTANGLE, UNIQUE_LOOP, BUG),
    chapter!("Coloring", "color, see", COLOR_TRAP, COLOR_WRAP, COLOR_WING, MEDUSA),
    chapter!("Fish with fins", "fin, see", FINNED_X_WING, FINNED_SWORDFISH, FINNED_JELLYFISH, FRANKEN_FISH),
    chapter!("Chains", "chain, see", REMOTE_PAIR, X_CHAIN, XY_CHAIN, AIC),
    chapter!("Almost locked sets", "almost locked set, see",
        ALS_XZ, SUE_DE_COQ, ALS_XY_WING, ALS_CHAIN, DEATH_BLOSSOM, ALIGNED_EXCLUSION),
    chapter!("Trying a candidate", "forcing, house", NISHIO, FORCING_CHAIN, FORCING_NET),
    chapter!("Patterns of the hardest puzzles", "candidate, house", SK_LOOP, MULTI_SECTOR_LOCKED_SET, EXOCET),
];

#[rustfmt::skip]
const VARIANT: &[Chapter] = &[
    chapter!("One clue at a time", "candidate",
        CAGE_COMBINATIONS, THERMOMETER_RANGE, DOT_PAIRS, XV_PAIRS, ARROW_BOUNDS, RENBAN_RANGE,
        WHISPER_NEIGHBORS, SANDWICH_SUM, LITTLE_KILLER_SUM, CLUE_DIGITS),
    chapter!("Diagonals and jigsaws", "candidate", GENERALIZED_INTERSECTION, LAW_OF_LEFTOVERS),
    chapter!("Adding up houses", "rule of 45, cage, candidate",
        RULE_OF_45, INNIES_OUTIES, INNIE_OUTIE_DIFFERENCE, SPLIT_CAGE),
    chapter!("Clues and what is around them", "candidate",
        REQUIRED_DIGIT, CLUE_FILLINGS, CLUE_IN_HOUSE, TWO_CLUES, HOUSE_FILLINGS),
    chapter!("Trying a candidate through clues", "forcing", CLUE_CHAIN, CLUE_COLORING),
];

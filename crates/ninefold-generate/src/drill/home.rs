//! Where each technique is at home: the kind of puzzle in which it comes up soon.

use ninefold_core::rules::Rule;
use ninefold_logic::technique::Technique;
use ninefold_rate::Level;

/// A small grid with clues is made in milliseconds, and is clear at a glance.
pub(super) const SMALL: usize = 6;
/// No palindrome is drawn afresh, so these lie in every such puzzle.
const PALINDROMES: &[&str] =
    &["palindrome r2c2 r3c3 r3c4", "palindrome r5c3 r5c4 r6c4", "palindrome r1c3 r1c4 r2c5"];
const KILLER: &[&str] = &["cage"];
const KROPKI: &[&str] = &["white-dot", "black-dot"];

pub(super) struct Home {
    pub size: usize,
    rules: &'static [&'static str],
    /// Whether the technique cannot do without those rules, whatever others there are.
    pub needs_its_rules: bool,
    /// How hard its puzzles may be. `None` stands for the level of the technique itself, as does any smaller size.
    pub level: Option<Level>,
    /// The hardest technique that is played out first. `None` stands for all the easier ones, but some of
    /// those nearly always get there before a technique that a person may well see sooner.
    pub after: Option<Technique>,
}

impl Home {
    pub fn of(technique: Technique) -> Home {
        let classic =
            Home { size: 9, rules: &[], needs_its_rules: false, level: None, after: None };
        let best_in = |rules| Home { size: SMALL, rules, ..classic };
        let only_in = |rules| Home { needs_its_rules: true, ..best_in(rules) };
        let unbounded = Some(Level::Extreme);
        match technique {
            Technique::CAGE_COMBINATIONS => only_in(KILLER),
            Technique::THERMOMETER_RANGE => only_in(&["thermo"]),
            Technique::ARROW_BOUNDS => only_in(&["arrow"]),
            Technique::DOT_PAIRS => only_in(KROPKI),
            Technique::XV_PAIRS => only_in(&["x", "v"]),
            Technique::SANDWICH_SUM => only_in(&["sandwich"]),
            Technique::LITTLE_KILLER_SUM => only_in(&["little-killer"]),
            Technique::RENBAN_RANGE => only_in(&["renban"]),
            Technique::WHISPER_NEIGHBORS => only_in(&["whispers"]),
            Technique::CLUE_DIGITS => only_in(PALINDROMES),
            Technique::RULE_OF_45 => Home { size: 9, ..only_in(KILLER) },
            Technique::INNIES_OUTIES
            | Technique::INNIE_OUTIE_DIFFERENCE
            | Technique::SPLIT_CAGE => Home { size: 9, level: unbounded, ..only_in(KILLER) },
            Technique::GENERALIZED_INTERSECTION => best_in(&["diagonal"]),
            Technique::LAW_OF_LEFTOVERS => only_in(&["jigsaw"]),
            Technique::REQUIRED_DIGIT => best_in(&["renban"]),
            Technique::CLUE_CHAIN => Home { level: unbounded, ..best_in(&["renban"]) },
            Technique::CLUE_COLORING => {
                Home { level: unbounded, after: Some(Technique::XY_CHAIN), ..only_in(PALINDROMES) }
            }
            Technique::HOUSE_FILLINGS => {
                Home { level: unbounded, after: Some(Technique::TWO_CLUES), ..best_in(KROPKI) }
            }
            Technique::HIDDEN_QUAD => Home { after: Some(Technique::HIDDEN_TRIPLE), ..classic },
            Technique::ALS_XY_WING | Technique::ALS_CHAIN => {
                Home { after: Some(Technique::ALS_XZ), ..classic }
            }
            Technique::SK_LOOP | Technique::MULTI_SECTOR_LOCKED_SET | Technique::EXOCET => {
                Home { after: Some(Technique::AIC), ..classic }
            }
            _ if technique.is_classic() => classic,
            _ => best_in(&["arrow"]),
        }
    }

    pub fn rules(&self) -> Vec<Rule> {
        self.rules.iter().map(|rule| rule.parse().expect("the homes are tested")).collect()
    }
}

/// The rules of the puzzles in which a technique comes up most readily. A classic technique has none.
pub fn home_rules(technique: Technique) -> Vec<Rule> {
    Home::of(technique).rules()
}

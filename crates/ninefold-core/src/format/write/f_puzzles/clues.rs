//! Decides how a link states and shows each rule, so that the player sees every clue once.

use std::collections::HashSet;

use ninefold_sheet::{Color, Drawing, Entry, colored_lines};

use super::keys;
use crate::model::Puzzle;
use crate::rules::sketch::{INK, TAG, lanes};
use crate::rules::{Rule, RuleKind, Rules, Shape};

/// The keys that SudokuPad draws by itself. It shows nothing for any other.
const DRAWN_KEYS: &str = "diagonal+ diagonal- extraregion killercage thermometer arrow difference ratio xv \
    odd even minimum maximum quadruple clone palindrome betweenline littlekillersum sandwichsum";

pub(super) struct Clues<'a> {
    /// The rules that are stated under keys.
    pub entries: Vec<Entry>,
    /// The rules that have no key, or whose key would be drawn where or how it must not be.
    pub without_key: Vec<&'a Rule>,
    /// All of the picture that no key draws.
    pub drawings: Vec<Drawing>,
}

impl Clues<'_> {
    pub fn of(puzzle: &Puzzle) -> Clues<'_> {
        let rules = puzzle.rules();
        let picture = picture(puzzle);
        let in_picture = HashSet::<String>::from_iter(picture.iter().map(look));
        let crowded = crowded_places(rules);
        let mut drawn_by_keys = HashSet::new();
        let mut clues = Clues { entries: Vec::new(), without_key: Vec::new(), drawings: picture };
        for (rule, lane) in rules.iter().zip(lanes(rules.list())) {
            let Some(entries) = keys::entries(rule, rules) else {
                clues.without_key.push(rule);
                continue;
            };
            if entries.iter().any(|(key, _)| DRAWN_KEYS.split(' ').any(|drawn| drawn == *key)) {
                // The key may only take the place of the same clue in its usual look.
                let usual = usual_looks(rule, rules);
                let is_crowded = lane.is_some()
                    || place(rule, rules).is_some_and(|place| crowded.contains(&place));
                if is_crowded || !usual.iter().all(|look| in_picture.contains(look)) {
                    clues.without_key.push(rule);
                    continue;
                }
                drawn_by_keys.extend(usual);
            }
            clues.entries.extend(entries);
        }
        clues.drawings.retain(|drawing| !drawn_by_keys.contains(&look(drawing)));
        clues
    }
}

/// The setter's drawings, or else our own in the colours that the setter's words name.
fn picture(puzzle: &Puzzle) -> Vec<Drawing> {
    let presentation = puzzle.presentation();
    if !presentation.drawings.is_empty() {
        return presentation.drawings.clone();
    }
    let rules = puzzle.rules();
    let mut drawings = rules.drawings(&|_| true);
    for named in colored_lines(presentation.description.as_deref().unwrap_or_default()) {
        let Some(kind) = kind_of_line(&named.sentence, rules) else { continue };
        if kind.sentence().contains(&format!("{} line", named.name)) {
            continue;
        }
        let Some(usual) = kind.stripe_color().map(Color::opaque) else { continue };
        for drawing in &mut drawings {
            let color = match drawing {
                Drawing::Line(line) => &mut line.color,
                Drawing::Shape(shape) => &mut shape.fill,
                _ => continue,
            };
            if *color == Some(usual) {
                *color = Some(named.color);
            }
        }
    }
    drawings
}

/// The one kind of line in the puzzle that a sentence has the most words for.
fn kind_of_line(sentence: &str, rules: &Rules) -> Option<RuleKind> {
    let is_line = |kind: &RuleKind| rules.has(*kind) && kind.arguments().shape == Shape::Line;
    let kinds = Vec::from_iter(RuleKind::all().filter(is_line));
    let score = |kind: &RuleKind| kind.stems().filter(|stem| sentence.contains(stem)).count();
    // The word "line" alone says nothing.
    let best = kinds.iter().map(score).max().filter(|&best| best > 1)?;
    let mut fitting = kinds.into_iter().filter(|kind| score(kind) == best);
    fitting.next().filter(|_| fitting.next().is_none())
}

/// What we draw for a rule, but for its tags, which no key draws.
fn usual_looks(rule: &Rule, rules: &Rules) -> Vec<String> {
    let is_tag =
        |drawing: &Drawing| matches!(drawing, Drawing::Text(text) if text.color.rgb == TAG);
    let drawings = rules.drawings(&|other| std::ptr::eq(other, rule));
    drawings.iter().filter(|drawing| !is_tag(drawing)).map(look).collect()
}

/// It is the same for drawings that a player cannot tell apart.
fn look(drawing: &Drawing) -> String {
    let mut drawing = drawing.clone();
    if let Drawing::Cage(cage) = &mut drawing {
        cage.cells.sort_unstable();
        if cage.color == Color::BLACK {
            cage.color.rgb = INK;
        }
    }
    drawing.to_string()
}

/// The places outside the grid that several clues look from. Keys would draw those on top of each other.
fn crowded_places(rules: &Rules) -> HashSet<String> {
    let mut taken = HashSet::new();
    let places = rules.iter().filter_map(|rule| place(rule, rules));
    places.filter(|place| !taken.insert(place.clone())).collect()
}

fn place(rule: &Rule, rules: &Rules) -> Option<String> {
    let is_outside = matches!(rule.kind().arguments().shape, Shape::RowOrColumn | Shape::Diagonal);
    is_outside.then(|| keys::in_ring(rule, rules.size()))?
}

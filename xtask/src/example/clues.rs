//! The example of a technique for clues is a diagram: the digits of a position in a generated puzzle, with
//! only the clues that its step reads.

use ninefold::{Explainer, Generator, Level, Puzzle, Rule, Step, Technique};

/// The example and its near miss, if the puzzle with this number has them.
pub fn example(technique: Technique, number: u64) -> Option<(String, String)> {
    let (size, kinds) = design(technique);
    let rules = kinds.iter().map(|kind| kind.parse::<Rule>().expect("the ids are those of rules"));
    let puzzle =
        Generator::new(0).size(size).rules(rules).level(Level::Hard).generate(number).ok()?;
    // Small puzzles seldom need the harder techniques, unless those in between are left out.
    let limit = technique.min("innies-outies".parse().expect("it is an id"));
    let using = Technique::all().filter(|&other| other == technique || other < limit);
    let mut digits = puzzle.givens().digits().to_vec();
    for step in Explainer::new().using(using.collect()).explain(&puzzle).ok()?.steps() {
        if step.technique() == technique
            && let Some(found) = diagram(&digits, &puzzle, step)
        {
            return Some(found);
        }
        for placed in step.placements() {
            digits[(placed.cell().row() - 1) * size + placed.cell().column() - 1] = placed.digit();
        }
    }
    None
}

/// Small grids make clear pictures, but the rule of 45 has its name from the 9x9.
fn design(technique: Technique) -> (usize, &'static [&'static str]) {
    match technique.id() {
        "rule-of-45" | "innies-outies" => (9, &["cage"]),
        "thermometer-range" => (6, &["thermo"]),
        "arrow-bounds" | "clue-fillings" => (6, &["arrow"]),
        "dot-pairs" | "clue-chain" | "house-fillings" => (6, &["white-dot", "black-dot"]),
        "xv-pairs" => (6, &["x", "v"]),
        "sandwich-sum" => (6, &["sandwich"]),
        "little-killer-sum" => (6, &["little-killer"]),
        "renban-range" | "required-digit" => (6, &["renban"]),
        "whisper-neighbors" => (6, &["whispers"]),
        _ => (6, &["cage"]),
    }
}

/// The position with only the clues that the step needs, and a near miss that lacks one of its digits.
fn diagram(digits: &[u8], puzzle: &Puzzle, step: &Step) -> Option<(String, String)> {
    let only = Explainer::new().using([step.technique()].into_iter().collect());
    let steps_of = |text: &str| -> Vec<String> {
        let hint = text.parse().map(|position| only.hint_all(&position));
        hint.iter().flat_map(|hint| hint.steps()).map(Step::text).collect()
    };
    let has_step = |clues: &[String]| steps_of(&written(digits, clues)).contains(&step.text());
    let mut clues = Vec::from_iter(puzzle.rules().iter().map(Rule::to_string));
    if !has_step(&clues) {
        return None;
    }
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !has_step(&clues) {
            clues.insert(index, clue);
        }
    }
    let without =
        |index: usize| written(&[&digits[..index], &[0], &digits[index + 1..]].concat(), &clues);
    let near_miss = (0..digits.len()).map(without).find(|text| steps_of(text).is_empty())?;
    Some((written(digits, &clues), near_miss))
}

fn written(digits: &[u8], clues: &[String]) -> String {
    let symbol = |&digit: &u8| if digit == 0 { '.' } else { char::from(b'0' + digit) };
    format!("{}\n{}", String::from_iter(digits.iter().map(symbol)), clues.join("\n"))
}

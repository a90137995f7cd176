//! Any cells that must differ. With as many cells as digits, they are a house.

use ninefold_prose::Figure::{Cage, Line, Shading};
use ninefold_prose::Wording;

use crate::rules::descriptor::{Category, Descriptor, Takes};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::sketch::{Sketch, letter};
use crate::rules::{Rule, RuleKind};

pub(super) static EXTRA_REGION: Descriptor = Descriptor {
    id: "extra-region",
    category: Category::AllDifferent,
    aliases: &["extra", "extra-regions", "all-different"],
    sure_names: &["windoku", "hyper-sudoku"],
    common_names: &[
        "hyper",
        "nrc",
        "asterisk",
        "argyle",
        "girandola",
        "center-dot",
        "centre-dot",
        "all-different",
    ],
    label: Some("extra regions"),
    stems: "windoku hyper nrc extra region addition shaded grey asterisk argyle girandola cent",
    wordings: &[Wording::on(&[Shading, Line, Cage])
        .glossed("No digit repeats in it")
        .named("extra region")
        .saying(&["1 $|1 through $"])
        .unless("between|sandwich|sum|diagonal")
        .with_words("once through extra complete full set distinct window 4")],
    sentence: "No digit repeats in a shaded region.",
    definition: "These cells differ. Under `extra-regions`, a map gives several, with `.` for a cell in none",
    usage: "CELLS",
    takes: Takes::REGION,
    example: ".6......553...16..82...79....5.2.................9.4....25...36..78...949......1.\nextra-region r2c5 r3c3 r3c7 r5c2 r5c5 r5c8 r7c3 r7c7 r8c5",
    constrain: |rule, plan| {
        let cells = rule.cells();
        let has_repeat = cells.windows(2).any(|pair| pair[0] == pair[1]);
        if cells.len() == plan.size() && !has_repeat {
            plan.extra_house(cells)
        } else {
            plan.distinct(cells, "in one extra region")
        }
    },
    sketch,
    iss: Some(IssType::new("AllDifferent", IssForm::Cells)),
    f_puzzles: Some(FPuzzlesKey::new("extraregion", FPuzzlesForm::Cells)),
    ..Descriptor::DEFAULT
};

/// Among several, a house has its number, and a smaller region a letter.
fn sketch(rule: &Rule, sketch: &mut Sketch) {
    sketch.shade(rule.cells());
    let regions = sketch.rules_of(RuleKind::EXTRA_REGION);
    if regions.len() == 1 && sketch.rules_of(RuleKind::WINDOKU).is_empty() {
        return;
    }
    let is_house = |region: &Rule| region.cells().len() == sketch.size;
    let earlier = &regions[..sketch.index_of(rule)];
    let index = earlier.iter().filter(|other| is_house(other) == is_house(rule)).count();
    let tag = if is_house(rule) { (index + 1).to_string() } else { letter(index) };
    sketch.tag(rule.cells(), tag);
}

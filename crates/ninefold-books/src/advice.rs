//! How a reader gets started on the puzzles of a book.

use ninefold_core::rules::{RuleKind, Rules};

/// Where to start with the commonest clues. Each tip holds at every size.
const TIPS: [(&[RuleKind], &str); 9] = [
    (
        &[RuleKind::CAGE],
        "Small cages with a very low or very high sum have few choices: two cells that add up to 3 hold \
        1 and 2. Every row and column has the same total, so the cages that lie within one tell what its \
        other cells add up to.",
    ),
    (
        &[RuleKind::THERMO],
        "A long thermometer leaves few choices: its bulb must be low, and its tip high.",
    ),
    (&[RuleKind::ARROW], "A long arrow needs low digits along it, and a high one in its circle."),
    (&[RuleKind::RENBAN], "One digit on a renban line keeps all the others close to it."),
    (
        &[RuleKind::WHISPERS],
        "A whisper line needs digits that are far apart, so try the lowest and the highest.",
    ),
    (
        &[RuleKind::WHITE_DOT, RuleKind::BLACK_DOT],
        "A digit beside a dot leaves at most two choices for the cell across it.",
    ),
    (&[RuleKind::X, RuleKind::V], "A digit beside an X or a V tells the one across it."),
    (
        &[RuleKind::SANDWICH],
        "A very large sandwich sum keeps the 1 and the highest digit far apart, and a 0 puts them side by side.",
    ),
    (
        &[RuleKind::LITTLE_KILLER],
        "A short diagonal with a very low or very high sum has few choices.",
    ),
];

/// The paragraphs for a book whose puzzles have these rules.
pub(super) fn paragraphs<'a>(all: impl Iterator<Item = &'a Rules> + Clone) -> Vec<String> {
    let houses = houses(all.clone(), "or");
    let from_givens = format!(
        "with a digit that is given often, and look for a {houses} that has only one place left for it."
    );
    let from_clues =
        "with the clues that leave the fewest choices, since few digits are given, or none.";
    let has_clues = all.clone().any(Rules::has_clues);
    let has_plain = all.clone().any(|rules| !rules.has_clues());
    let start = match (has_plain, has_clues) {
        (_, false) => format!("Start {from_givens} When that runs out, pencil"),
        (false, true) => format!("Start {from_clues} Pencil"),
        (true, true) => format!(
            "Where a puzzle has only digits, start {from_givens} In the others, start {from_clues} When that runs out, pencil"
        ),
    };
    let mut paragraphs = vec![format!(
        "No puzzle needs a guess. {start} into each cell the digits that could still go there, and strike them out as you learn more."
    )];
    for (kinds, tip) in TIPS {
        if all.clone().any(|rules| kinds.iter().any(|&kind| rules.has(kind))) {
            paragraphs.push(tip.to_owned());
        }
    }
    paragraphs
}

/// Such as `row, column or box`, with each kind of block that any of these rules have.
pub(super) fn houses<'a>(all: impl Iterator<Item = &'a Rules>, conjunction: &str) -> String {
    let mut names = vec!["row", "column"];
    for block in all.filter_map(|rules| rules.layout().blocks().first()) {
        if !names.contains(&block.kind().name()) {
            names.push(block.kind().name());
        }
    }
    let (last, others) = names.split_last().expect("there are rows and columns");
    format!("{} {conjunction} {last}", others.join(", "))
}

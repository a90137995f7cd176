//! How a reader gets started on the puzzles of a book.

use std::collections::BTreeSet;

use ninefold_core::rules::Rules;

/// The paragraphs of advice, given the rules of each puzzle: where to start, and then a tip for each kind of
/// clue that has one.
pub(crate) fn paragraphs(all_rules: &[&Rules]) -> Vec<String> {
    let mut paragraphs = vec![where_to_start(all_rules)];
    let mut tips = BTreeSet::new();
    for rules in all_rules {
        tips.extend(rules.iter().filter_map(|rule| rule.kind().tip()));
    }
    paragraphs.extend(tips.iter().map(|tip| tip.text.to_owned()));
    paragraphs
}

fn where_to_start(all_rules: &[&Rules]) -> String {
    let houses = house_names(all_rules, "or");
    let from_givens = format!(
        "with a digit that is given often, and look for a {houses} that has only one place left for it."
    );
    let from_clues =
        "with the clues that leave the fewest choices, since few digits are given, or none.";
    let start = if !all_rules.iter().any(|rules| rules.has_clues()) {
        format!("Start {from_givens} When that runs out, pencil")
    } else if all_rules.iter().all(|rules| rules.has_clues()) {
        format!("Start {from_clues} Pencil")
    } else {
        format!(
            "Where a puzzle has only digits, start {from_givens} In the others, start {from_clues} When that runs out, pencil"
        )
    };
    format!(
        "No puzzle needs a guess. {start} into each cell the digits that could still go there, and strike them out as you learn more."
    )
}

/// Such as `row, column or box`, with each kind of block that any of these rules have.
pub(crate) fn house_names(all_rules: &[&Rules], conjunction: &str) -> String {
    let mut names = vec!["row", "column"];
    for rules in all_rules {
        if let Some(block) = rules.layout().blocks().first()
            && !names.contains(&block.kind().name())
        {
            names.push(block.kind().name());
        }
    }
    let (last, others) = names.split_last().expect("there are rows and columns");
    format!("{} {conjunction} {last}", others.join(", "))
}

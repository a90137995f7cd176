//! A puzzle with its presentation, in the formats `rules` and `csv`.

use ninefold_sheet::Labelled;
use ninefold_syntax::spreadsheet;

use super::grids;
use crate::format::Record;
use crate::model::Puzzle;

/// The format `rules`. A doubtful puzzle stays doubtful.
pub(super) fn rules_text(puzzle: &Puzzle) -> String {
    let mut heading = words(puzzle);
    heading.extend(puzzle.unread().iter().cloned().map(Labelled::Unread));
    if puzzle.is_doubtful() {
        heading.push(Labelled::Incomplete);
    } else if puzzle.is_presented() {
        heading.push(Labelled::Complete);
    }
    joined(puzzle, &heading, Vec::new())
}

/// A link's reading in the format `rules`, for a person to correct. What was not read stands in comments under the
/// rules. The text is doubtful until the person has said that its rules are complete.
pub fn text_to_correct(puzzle: &Puzzle) -> String {
    if !puzzle.is_doubtful() {
        return rules_text(puzzle);
    }
    let heading = [words(puzzle), vec![Labelled::Incomplete]].concat();
    let comments = puzzle.unread().iter().cloned().map(Labelled::UnreadComment);
    joined(puzzle, &heading, [Labelled::Advice].into_iter().chain(comments).collect())
}

fn words(puzzle: &Puzzle) -> Vec<Labelled> {
    let mut lines = Vec::from_iter(puzzle.title().map(|title| Labelled::Title(title.into())));
    lines.extend(puzzle.author().map(|author| Labelled::Author(author.into())));
    if let Some(description) = puzzle.description() {
        lines.extend(description.split('\n').map(|line| Labelled::Description(line.into())));
    }
    lines
}

/// The heading, the grid with its rules, the lines below those, and last what people seldom edit.
fn joined(puzzle: &Puzzle, heading: &[Labelled], mut below: Vec<Labelled>) -> String {
    let presentation = puzzle.presentation();
    below.extend(presentation.column("solution").map(Labelled::Solution));
    below.extend(presentation.fog.clone().map(Labelled::Fog));
    below.extend(presentation.drawings.iter().cloned().map(Labelled::Drawing));
    let mut lines = Vec::from_iter(heading.iter().map(Labelled::to_string));
    lines.push(grids::with_rules(puzzle.givens()));
    lines.extend(below.iter().map(Labelled::to_string));
    lines.join("\n")
}

/// The format `csv`.
pub(super) fn table(puzzle: &Puzzle) -> String {
    let mut header = "puzzle".to_owned();
    let mut row = spreadsheet::field(&Record::from(puzzle.clone()).table_cell());
    for name in puzzle.presentation().columns() {
        header += &format!(",{name}");
        row += &format!(
            ",{}",
            spreadsheet::field(&puzzle.presentation().column(name).unwrap_or_default())
        );
    }
    format!("{header}\n{row}")
}

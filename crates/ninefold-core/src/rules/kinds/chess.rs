//! Cells that a chess piece could move between must differ.

use ninefold_base::Cell;
use ninefold_prose::Figure::Grid;
use ninefold_prose::Wording;

use crate::rules::RuleError;
use crate::rules::descriptor::{Category, Descriptor};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::plan::Plan;

pub(super) static ANTI_KNIGHT: Descriptor = Descriptor {
    id: "anti-knight",
    name: Some("Anti-knight"),
    category: Category::AllDifferent,
    sure_names: &["knights-move"],
    common_names: &["knight", "chess"],
    label: Some("anti-knight"),
    stems: "knight s move chess apart",
    wordings: &[Wording::on(&[Grid])
        .named("anti knight|knight rule|knight move rule|knight sudoku")
        .saying(&[
            "knight",
            "not .. same|same .. not|distinct|different|differ|not .. knight .. away|\
            not .. knight .. apart",
        ])
        .unless("sum|consecutive|least|not anti")
        .with_words(
            "anti chess move apart away join see another repeat share distance step direction \
            sideways l shape reach attack within 1 2",
        )],
    sentence: "Cells a chess knight's move apart have different digits.",
    definition: "Cells a knight's move apart differ",
    example: ".5....9438..9..51.............6....9...7.4...4....2.............98..6..5675....8.\nanti-knight",
    constrain: |_, plan| {
        keep_apart(plan, &[(1, -2), (1, 2), (2, -1), (2, 1)], "a knight's move apart")
    },
    iss: Some(IssType::new("AntiKnight", IssForm::Nothing)),
    f_puzzles: Some(FPuzzlesKey::new("antiknight", FPuzzlesForm::Flag)),
    ..Descriptor::DEFAULT
};

pub(super) static ANTI_KING: Descriptor = Descriptor {
    id: "anti-king",
    name: Some("Anti-king"),
    category: Category::AllDifferent,
    aliases: &["no-touch", "touchless"],
    sure_names: &["kings-move"],
    common_names: &["chess", "no-touch", "touchless"],
    label: Some("anti-king"),
    stems: "king s move chess apart touch adjacent diagonal orthogonal neighbo",
    wordings: &[Wording::on(&[Grid])
        .named("anti king|king rule|king move rule|king sudoku")
        .saying(&[
            "king|touch .. diagonally|diagonally adjacent|diagonally touch|touch corner",
            "not .. same|same .. not|distinct|different|not .. king .. away|not .. king .. apart",
        ])
        .unless("sum|consecutive|least|not anti")
        .with_words(
            "anti chess move apart away join see another repeat share adjacent orthogonal even \
            corner distance reach attack corner",
        )],
    sentence: "Cells that touch at a corner have different digits.",
    definition: "Cells that touch at a corner differ",
    example: ".8.561..35..2...67.2......9...4........7.9........8...6......3.84...3..21..972.8.\nanti-king",
    // The king's other moves stay in a row or a column.
    constrain: |_, plan| keep_apart(plan, &[(1, -1), (1, 1)], "a king's move apart"),
    iss: Some(IssType::new("AntiKing", IssForm::Nothing)),
    f_puzzles: Some(FPuzzlesKey::new("antiking", FPuzzlesForm::Flag)),
    ..Descriptor::DEFAULT
};

/// `moves` are those that lead down, so that each pair comes once.
fn keep_apart(
    plan: &mut Plan,
    moves: &[(isize, isize)],
    phrase: &'static str,
) -> Result<(), RuleError> {
    let size = plan.size();
    for cell in Cell::all_in(size) {
        for other in moves.iter().filter_map(|&step| cell.moved(step, size)) {
            plan.distinct(&[cell, other], phrase)?;
        }
    }
    Ok(())
}

//! A position as its player sees it through the fog.

use ninefold_base::{Candidate, CellSet, DigitSet, Wide};
use ninefold_core::{Grid, Marks, Puzzle};

use super::clear::clear_cells;
use super::rules_in_view::RulesInView;
use crate::proof::{Proof, Reason};

/// A position with only the rules and the givens that are in view, and with what it takes to relate it to the
/// whole puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seen {
    /// The smaller puzzle on which the techniques work. The cell of a hidden given is empty in it.
    pub position: Puzzle,
    /// The puzzle with all its rules and givens, but with the candidates that the player can work out.
    pub whole: Puzzle,
    clear: CellSet<Wide>,
    in_view: RulesInView,
}

impl Seen {
    /// What the player sees once the mistakes in `played` are put right, or `None` if no fog is left.
    pub fn new(played: &Puzzle, corrected: &Puzzle) -> Option<Seen> {
        let size = played.rules().size();
        let clear = clear_cells(corrected).filter(|clear| clear.len() < size * size)?;
        let plain = played.plain_marks();
        let written = played.all_marks();
        let restored = corrected.all_marks();
        // Marks that the player has not touched are the plain ones, which hidden givens and cages have narrowed.
        let marks = Marks::from_fn(size, |cell| {
            let is_untouched = (plain[cell] - written[cell]).is_empty();
            if is_untouched { DigitSet::up_to(size) } else { written[cell] | restored[cell] }
        });
        Some(Seen::of(corrected, &marks, clear, RulesInView::new(played.rules(), clear)))
    }

    /// `puzzle` has the digits and the presentation. Its own marks play no part.
    fn of(puzzle: &Puzzle, marks: &Marks, clear: CellSet<Wide>, in_view: RulesInView) -> Seen {
        let is_in_view = |filled: &Candidate| {
            clear.contains(filled.cell) || puzzle.givens().digit(filled.cell).is_none()
        };
        let seen =
            |grid: &Grid| Grid::filled_with(&in_view.rules, grid.filled().filter(is_in_view));
        let grid = seen(puzzle.grid());
        let plain = Marks::plain(&grid);
        let marks = Marks::from_fn(grid.size(), |cell| plain[cell] & marks[cell]);
        let whole =
            Puzzle::from_parts(puzzle.givens().clone(), puzzle.grid().clone(), Some(marks.clone()));
        let position = Puzzle::from_parts(seen(puzzle.givens()), grid, Some(marks));
        Seen { position, whole: whole.presented_as(puzzle), clear, in_view }
    }

    /// What the player sees after a move, given the digit that it places and the candidates that it leaves.
    pub fn after(&self, placed: Option<Candidate>, marks: &Marks) -> Seen {
        let givens = self.whole.givens();
        let mut grid = self.whole.grid().clone();
        if let Some(placed) = placed {
            grid.set(placed.cell, Some(placed.digit));
        }
        let mut puzzle = Puzzle::from_parts(givens.clone(), grid, None).presented_as(&self.whole);
        if let Some(placed) = placed.filter(|placed| givens.digit(placed.cell).is_some()) {
            let mut presentation = puzzle.presentation().clone();
            if let Some(fog) = &mut presentation.fog {
                fog.enter_given(placed.cell);
            }
            puzzle = puzzle.with_presentation(presentation);
        }
        let clear = clear_cells(&puzzle).unwrap_or(self.clear);
        let in_view = if clear == self.clear {
            self.in_view.clone()
        } else {
            RulesInView::new(givens.rules(), clear)
        };
        Seen::of(&puzzle, marks, clear, in_view)
    }

    /// Whether any cell is still under the fog.
    pub fn has_fog(&self) -> bool {
        self.clear.len() < self.whole.rules().size().pow(2)
    }

    /// The digits and the candidates that the player sees, under all the rules and with the presentation. It is
    /// only for pictures, which draw the fog over the clues.
    pub fn shown(&self) -> Puzzle {
        let rules = self.whole.rules();
        let givens = Grid::of(rules, self.position.givens().digits());
        let grid = Grid::of(rules, self.position.grid().digits());
        Puzzle::from_parts(givens, grid, Some(self.position.all_marks())).presented_as(&self.whole)
    }

    /// A proof from this position, as it cites the rules of the whole puzzle.
    pub fn citing_whole(&self, proof: &Proof) -> Proof {
        proof.renumbered(&self.in_view.sources)
    }

    /// Whether a proof from this position keeps its shape when it cites the rules of the whole puzzle. It does not
    /// if it takes for separate two things that are one clue under the fog.
    pub fn can_cite(&self, proof: &Proof) -> bool {
        let Some(Reason::Clue(cited)) = proof.0.last() else { return true };
        let sources = &self.in_view.sources;
        for (place, &index) in cited.rules.iter().enumerate() {
            let is_other_piece =
                |&other: &usize| other != index && sources[other].rule == sources[index].rule;
            if cited.rules[..place].iter().any(is_other_piece) {
                return false;
            }
        }
        let [index] = cited.rules[..] else { return true };
        let piece = self.in_view.rules.list()[index].cells();
        let clue = self.whole.rules().list()[sources[index].rule].cells();
        cited.cells.iter().all(|cell| piece.contains(cell) || !clue.contains(cell))
    }
}

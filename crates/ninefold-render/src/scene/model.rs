//! The scene, and the accents and lines that it is made of.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, CompactSort, Digit, House, Wide};
use ninefold_core::{Grid, Puzzle};
use ninefold_logic::explain::clear_cells;
use ninefold_logic::position::Position;

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub puzzle: Puzzle,
    /// The cells whose givens and clues the player cannot see yet.
    pub fogged: CellSet<Wide>,
    /// The candidates to show, if any are shown.
    pub candidates: Option<CandidateSet<Wide>>,
    /// The cells and houses that must hold something, or where to look.
    pub shaded: CellSet<Wide>,
    /// The cells of the clues that a step cites.
    pub cited: CellSet<Wide>,
    /// The houses that can hold something only once.
    pub outlined: Vec<House>,
    /// The filled cells that are at fault.
    pub wrong: CellSet<Wide>,
    /// The filled cells that leave a single no other choice.
    pub blockers: CellSet<Wide>,
    /// The empty cells that cannot take a hidden single's digit.
    pub blocked: CellSet<Wide>,
    /// Each leads from a blocker to the farthest cell that it blocks.
    pub rays: Vec<[Cell; 2]>,
    /// A later accent on a candidate hides an earlier one.
    pub accents: Vec<(Candidate, Accent)>,
    pub lines: Vec<Line>,
    /// The proof's constraints in words, for a terminal, which cannot draw them.
    pub constraints: Vec<String>,
    /// Whether it shows a step, whose words can stand without it.
    pub is_step: bool,
}

/// The part that a candidate plays. Each accent has a shape or a sign of its own, besides its colour.
///
/// A legend lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Accent {
    Pattern,
    Pivot,
    /// Either end of a chain.
    End,
    /// A way out of a deadly pattern.
    Escape,
    Fin,
    /// One of the colours A to D, counted from 0.
    Color(usize),
    Assumed,
    /// It is true under an assumption.
    ThenTrue,
    /// It is false under an assumption.
    ThenFalse,
    /// One of the sets A to H, counted from 0.
    Set(usize),
    Placed,
    Removed,
    /// The player has erased it, though it is the solution.
    Missing,
}

impl Accent {
    /// Its words in a legend.
    pub fn meaning(self) -> &'static str {
        match self {
            Accent::Pattern => "pattern",
            Accent::Pivot => "pivot",
            Accent::End => "end of the chain",
            Accent::Escape => "escape",
            Accent::Fin => "fin",
            Accent::Color(index) => ["color A", "color B", "color C", "color D"][index % 4],
            Accent::Assumed => "assumed",
            Accent::ThenTrue => "then true",
            Accent::ThenFalse => "then false",
            Accent::Set(index) => {
                ["set A", "set B", "set C", "set D", "set E", "set F", "set G", "set H"][index]
            }
            Accent::Placed => "placed",
            Accent::Removed => "removed",
            Accent::Missing => "missing",
        }
    }
}

/// A link between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub ends: [Candidate; 2],
    /// At least one end of a strong link is true, and at most one end of a weak link.
    pub is_strong: bool,
    /// Whether it points at its second end.
    pub has_arrow: bool,
}

impl Line {
    /// A weak link with no arrow.
    pub(super) fn weak(ends: [Candidate; 2]) -> Line {
        Line { ends, is_strong: false, has_arrow: false }
    }
}

impl Scene {
    /// The filled cells, and the pencil marks if the puzzle has its own.
    pub fn bare(puzzle: &Puzzle) -> Scene {
        Scene {
            puzzle: puzzle.clone(),
            fogged: fogged_cells(puzzle),
            candidates: puzzle.has_marks().then(|| puzzle.candidates().collect()),
            shaded: CellSet::EMPTY,
            cited: CellSet::EMPTY,
            outlined: Vec::new(),
            wrong: CellSet::EMPTY,
            blockers: CellSet::EMPTY,
            blocked: CellSet::EMPTY,
            rays: Vec::new(),
            accents: Vec::new(),
            lines: Vec::new(),
            constraints: Vec::new(),
            is_step: false,
        }
    }

    pub fn with_candidates(puzzle: &Puzzle) -> Scene {
        let mut scene = Scene::bare(puzzle);
        scene.show_candidates();
        scene
    }

    pub fn of_position(position: &Position<Wide>, shows_candidates: bool) -> Scene {
        Scene {
            candidates: shows_candidates.then(|| position.all_candidates()),
            ..Scene::bare(&position.to_puzzle())
        }
    }

    /// The same scene over a puzzle with the same digits. A position has no drawings and no fog of its own.
    pub fn showing(self, puzzle: &Puzzle) -> Scene {
        Scene { puzzle: puzzle.clone(), fogged: fogged_cells(puzzle), ..self }
    }

    /// The digit that is seen in a cell. An entry lies over the fog, and a given under it.
    pub fn shown_digit(&self, cell: Cell) -> Option<Digit> {
        let is_hidden = self.fogged.contains(cell) && self.is_given(cell);
        self.puzzle.grid().digit(cell).filter(|_| !is_hidden)
    }

    pub fn shown_digits(&self) -> impl Iterator<Item = Candidate> {
        self.puzzle.grid().filled().filter(|filled| self.shown_digit(filled.cell).is_some())
    }

    /// The candidates outside the fog. Those in it would tell which of its cells hold givens.
    pub fn shown_candidates(&self) -> CandidateSet<Wide> {
        self.candidates.unwrap_or_default() - CandidateSet::in_cells(self.fogged)
    }

    pub fn show_candidates(&mut self) {
        if self.candidates.is_some() {
            return;
        }
        let mut seen = self.puzzle.clone();
        if !self.fogged.is_empty() && !seen.has_marks() {
            // A given under the fog must rule nothing out.
            seen = Puzzle::new(Grid::filled_with(seen.rules(), self.shown_digits()));
        }
        self.candidates = Some(seen.candidates().collect());
    }

    /// The digit that is placed, if no candidates are shown. It is then drawn at full size.
    pub fn full_size_placement(&self) -> Option<Candidate> {
        if self.candidates.is_some() {
            return None;
        }
        let &(placed, _) = self.accents.iter().find(|(_, accent)| *accent == Accent::Placed)?;
        Some(placed)
    }

    /// Gives each of these candidates an accent.
    pub fn accent(&mut self, candidates: CandidateSet<Wide>, accent: Accent) {
        self.accents.extend(candidates.iter().map(|candidate| (candidate, accent)));
    }

    /// The accents of a candidate, the latest first.
    pub fn accents_of(&self, candidate: Candidate) -> impl Iterator<Item = Accent> {
        let own = self.accents.iter().rev().filter(move |&&(other, _)| other == candidate);
        own.map(|&(_, accent)| accent)
    }

    /// The candidates that have any accent.
    pub fn accented(&self) -> CandidateSet<Wide> {
        self.accents.iter().map(|&(candidate, _)| candidate).collect()
    }

    /// The accents in use, for a legend.
    pub fn legend(&self) -> Vec<Accent> {
        let mut accents = Vec::from_iter(self.accents.iter().map(|&(_, accent)| accent));
        accents.compact_sort();
        accents.dedup();
        accents
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens().digit(cell).is_some()
    }

    /// Adds a line, unless the very same one is there already.
    pub(super) fn add_line_once(&mut self, line: Line) {
        if !self.lines.contains(&line) {
            self.lines.push(line);
        }
    }
}

/// The cells that are under fog. A full grid has none, unless it differs from the stored solution.
pub(crate) fn fogged_cells(puzzle: &Puzzle) -> CellSet<Wide> {
    let grid = puzzle.grid();
    let is_right =
        || puzzle.stored_solution().is_none_or(|stored| stored.first_missing_from(grid).is_none());
    match clear_cells(puzzle) {
        Some(clear) if !(grid.is_full() && is_right()) => {
            CellSet::from_iter(Cell::all_in(puzzle.rules().size())) - clear
        }
        _ => CellSet::EMPTY,
    }
}

/// How many rows and columns two cells are apart.
pub(super) fn distance(from: Cell, to: Cell) -> usize {
    from.row().abs_diff(to.row()) + from.column().abs_diff(to.column())
}

/// The two candidates, one from each group, that lie closest together.
pub(super) fn nearest_pair(
    first_group: impl Iterator<Item = Candidate>,
    second_group: impl Iterator<Item = Candidate>,
) -> Option<[Candidate; 2]> {
    let seconds = Vec::from_iter(second_group);
    let pairs = first_group.flat_map(|first| seconds.iter().map(move |&second| [first, second]));
    pairs.min_by_key(|[first, second]| distance(first.cell, second.cell))
}

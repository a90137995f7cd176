//! The pencil-and-paper routine: singles, house by house, with a report after each pass.

use ninefold_base::{DigitSet, Geometry, House, HouseKind, with_geometry};
use ninefold_core::format::json::{PositionRecord, Status, to_json};
use ninefold_core::format::sukaku;
use ninefold_core::{Grid, Marks, Puzzle};
use ninefold_search::SolveError;
use serde::Serialize;

use super::explainer::Explainer;
use super::start::starting_position;
use crate::position::Position;
use crate::technique::Flow;
use crate::technique::Technique;
use crate::technique::subsets::{self, SubsetKind};

/// The reports of a house sweep: the initial load, and then one for each pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    givens: Grid,
    passes: Vec<(String, Marks)>,
    is_ambiguous: bool,
}

impl Sweep {
    /// Each report's title, such as `Iteration 2, columns`, and its pencil marks. A cell with one
    /// candidate is an entry.
    pub fn passes(&self) -> impl Iterator<Item = (&str, Puzzle)> {
        self.passes.iter().map(|(title, marks)| (title.as_str(), self.position(marks)))
    }

    /// Whether every cell ends with one candidate.
    pub fn is_solved(&self) -> bool {
        self.passes.last().is_some_and(|(_, marks)| is_solved(marks))
    }

    /// The record that `ninefold explain --sweep --to json` writes.
    pub fn to_json(&self) -> String {
        to_json(&self.record())
    }
}

#[doc(hidden)]
impl Sweep {
    /// Each report's title and its pencil marks. The first is the initial load.
    pub fn titled_marks(&self) -> &[(String, Marks)] {
        &self.passes
    }

    /// Whether the puzzle has several solutions.
    pub fn is_ambiguous(&self) -> bool {
        self.is_ambiguous
    }

    /// The fields of its JSON.
    pub fn record(&self) -> SweepRecord<'_> {
        let (_, last_marks) = self.passes.last().expect("a sweep has its initial load");
        let passes = self
            .passes()
            .map(|(title, position)| Pass { title, candidates: sukaku(&position.all_marks()) });
        SweepRecord {
            end: PositionRecord::new(&self.position(last_marks), Status::of_end(self.is_solved())),
            passes: passes.collect(),
        }
    }

    /// The puzzle with these marks, in which each cell with one candidate is filled.
    pub fn position(&self, marks: &Marks) -> Puzzle {
        Puzzle::from_parts(
            self.givens.clone(),
            Grid::filled_with(self.givens.rules(), marks.singles()),
            Some(marks.clone()),
        )
    }
}

/// The record of `ninefold explain --sweep --to json`.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(extend("x-statuses" = ["solved", "stuck"])))]
pub struct SweepRecord<'a> {
    #[serde(flatten)]
    end: PositionRecord,
    /// The initial load, and then a report for each pass.
    passes: Vec<Pass<'a>>,
}

/// One report of a sweep.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Pass<'a> {
    /// Which pass it follows, such as `Iteration 2, columns`.
    title: &'a str,
    /// The pencil marks after that pass.
    candidates: String,
}

impl Explainer {
    /// Sweeps the rows, the columns and the boxes for singles, until the grid is solved or a whole
    /// iteration changes nothing. Every blank starts with every candidate, unless it has marks.
    /// The houses of further rules come after the boxes. Rules that are no houses play no part.
    ///
    /// Of the techniques given to [`using`](Self::using), the subsets are tried in each house too.
    pub fn sweep(&self, puzzle: &Puzzle) -> Result<Sweep, SolveError> {
        with_geometry!(puzzle.rules(), G => self.sweep_in::<G>(puzzle))
    }

    fn sweep_in<G: Geometry>(&self, puzzle: &Puzzle) -> Result<Sweep, SolveError> {
        let (position, is_ambiguous) = starting_position::<G>(puzzle, &self.budget.started())?;
        let mut subsets = Vec::new();
        if self.using.is_some() {
            subsets.extend(self.allowed().filter_map(Technique::subset_shape));
        }
        let load = |cell| puzzle.grid().digit(cell).map_or(position.all_digits(), DigitSet::of);
        let mut marks =
            puzzle.marks().cloned().unwrap_or_else(|| Marks::from_fn(position.size(), load));
        let mut passes = vec![("Initial load".to_owned(), marks.clone())];
        let mut kinds: Vec<HouseKind> = position.houses().rev().map(House::kind).collect();
        kinds.dedup();
        'iterations: for iteration in 1.. {
            let before = marks.clone();
            for &kind in &kinds {
                for house in position.houses_of(kind) {
                    apply_singles(&position, &mut marks, house);
                    for &(subset_kind, size) in &subsets {
                        apply_subsets(&position, &mut marks, house, subset_kind, size);
                    }
                }
                passes.push((format!("Iteration {iteration}, {}", kind.plural()), marks.clone()));
                if is_solved(&marks) {
                    break 'iterations;
                }
            }
            if marks == before {
                break;
            }
        }
        Ok(Sweep { givens: puzzle.givens().clone(), passes, is_ambiguous })
    }
}

fn is_solved(marks: &Marks) -> bool {
    marks.as_slice().iter().all(|digits| digits.len() == 1)
}

/// Applies the naked and then the hidden singles of a house. Each change takes effect at once.
fn apply_singles<G: Geometry>(position: &Position<G>, marks: &mut Marks, house: House) {
    for cell in position.cells(house) {
        if let Some(digit) = marks[cell].single() {
            for other in position.cells(house).without(cell) {
                marks[other].remove(digit);
            }
        }
    }
    for digit in position.digits() {
        let mut places = position.cells(house).iter().filter(|&cell| marks[cell].contains(digit));
        if let (Some(cell), None) = (places.next(), places.next()) {
            marks[cell] = DigitSet::of(digit);
        }
    }
}

/// Applies every subset of one kind and size that a house has.
fn apply_subsets<G: Geometry>(
    position: &Position<G>,
    marks: &mut Marks,
    house: House,
    kind: SubsetKind,
    size: usize,
) {
    let candidates = G::per_digit(|place| {
        position.members(house).get(place).map_or(DigitSet::EMPTY, |&cell| marks[cell])
    });
    let _ = subsets::in_house(position, house, candidates, kind, size, |subset| {
        for excluded in subset.excluded(position, kind, house).iter() {
            marks[excluded.cell].remove(excluded.digit);
        }
        Flow::Continue(())
    });
}

//! Judges the readings of a sheet by a search, and by its stored solution.

use ninefold_base::Budget;
use ninefold_core::format::Interpretation;
use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Puzzle};
use ninefold_search::{SolveError, Solver};
use ninefold_sheet::Sheet;

use crate::reading::{Evidence, Reading};

/// Reads a sheet whose stated rules are those of the puzzle, and says whether the reading is sure.
///
/// It is sure if everything is accounted for and, unless all its rules are data, there is exactly one solution.
/// It is also sure if the rules that were read have one solution, and that is the stored one. `suspicion` is a
/// further reason for doubt, which either of those searches lays to rest.
pub fn interpret(
    sheet: &Sheet,
    puzzle: &Puzzle,
    suspicion: Option<String>,
    budget: &Budget,
) -> Interpretation {
    let judge = Judge::new(puzzle, budget);
    let evidence = Evidence::of(sheet, puzzle.rules());
    let likeliest = evidence.likeliest();
    let is_all_data = likeliest.is_complete() && !likeliest.needs_search && suspicion.is_none();
    if is_all_data && judge.fits_stored(&likeliest.rules) {
        return sure(likeliest);
    }

    // Code may do anything, and the grid that is stored beside it is only the setter's work in progress.
    let can_be_borne_out = judge.stored().is_some_and(Grid::is_full) && !sheet.has_code;
    let mut tried: Vec<Rules> = Vec::new();
    let mut first_objection = None;
    if can_be_borne_out || evidence.is_prose_read() {
        for reading in std::iter::once(likeliest.clone()).chain(evidence.alternatives()) {
            if tried.contains(&reading.rules) || !(reading.is_complete() || can_be_borne_out) {
                continue;
            }
            let Some(objection) = judge.objection(&reading.rules) else { return sure(reading) };
            first_objection.get_or_insert(objection);
            if matches!(objection, Objection::OutOfTime) {
                break;
            }
            tried.push(reading.rules);
        }
    }

    let mut unread = likeliest.unread();
    if let Some(objection) = first_objection.filter(|_| unread.is_empty()) {
        unread.push(objection.phrase(&likeliest.rules));
    }
    unread.extend(suspicion);
    Interpretation { rules: likeliest.rules, unread, is_sure: false }
}

fn sure(reading: Reading) -> Interpretation {
    Interpretation { unread: reading.unread(), rules: reading.rules, is_sure: true }
}

/// Tries rules on the givens and the stored solution of a puzzle.
pub(crate) struct Judge<'a> {
    puzzle: &'a Puzzle,
    solver: Solver,
}

impl<'a> Judge<'a> {
    pub fn new(puzzle: &'a Puzzle, budget: &Budget) -> Judge<'a> {
        Judge { puzzle, solver: Solver::within(&budget.started()) }
    }

    fn stored(&self) -> Option<&Grid> {
        self.puzzle.stored_solution()
    }

    fn fits_stored(&self, rules: &Rules) -> bool {
        self.stored().is_none_or(|stored| rules.admit(stored))
    }

    /// What speaks against some rules. The player's entries and marks have no say.
    fn objection(&self, rules: &Rules) -> Option<Objection> {
        self.solution(rules).err()
    }

    /// The one solution of some rules, unless something speaks against them.
    pub fn solution(&self, rules: &Rules) -> Result<Grid, Objection> {
        if !self.fits_stored(rules) {
            return Err(Objection::OtherSolution);
        }
        let givens = Grid::of(rules, self.puzzle.givens().digits());
        match self.solver.solve(&Puzzle::new(givens)) {
            Ok(solution) => {
                let differing =
                    self.stored().and_then(|stored| stored.first_missing_from(&solution));
                if differing.is_some() { Err(Objection::OtherSolution) } else { Ok(solution) }
            }
            Err(SolveError::MultipleSolutions) => Err(Objection::SeveralGrids),
            Err(error) if error.is_undecided() => Err(Objection::OutOfTime),
            Err(_) => Err(Objection::NoGrid),
        }
    }
}

/// Why a reading that accounts for everything is not sure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Objection {
    NoGrid,
    SeveralGrids,
    OtherSolution,
    OutOfTime,
}

impl Objection {
    /// It blames the reading, and is no verdict on the setter's puzzle.
    pub fn phrase(self, rules: &Rules) -> String {
        let mut names = Vec::from_iter(rules.iter().map(|rule| rule.kind().name().to_lowercase()));
        names.dedup();
        let read = if names.is_empty() {
            "the usual rules".to_owned()
        } else {
            format!("what was read ({})", names.join(", "))
        };
        format!("{} {read}", self.opening())
    }

    /// The objection that has this phrase.
    pub fn of_phrase(phrase: &str) -> Option<Objection> {
        use Objection::{NoGrid, OtherSolution, OutOfTime, SeveralGrids};
        let all = [NoGrid, SeveralGrids, OtherSolution, OutOfTime];
        all.into_iter().find(|objection| phrase.starts_with(objection.opening()))
    }

    /// Its phrase, up to the words for the rules.
    pub fn opening(self) -> &'static str {
        match self {
            Objection::NoGrid => "some rule may be misread, since no grid fits",
            Objection::SeveralGrids => "some rule may be missing, since more than one grid fits",
            Objection::OtherSolution => {
                "some rule may be misread, since the stored solution does not fit"
            }
            Objection::OutOfTime => "the time ran out before a search could check",
        }
    }
}

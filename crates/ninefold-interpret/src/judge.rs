//! Judges the readings of a sheet by a search, and by its stored solution.

use ninefold_base::Budget;
use ninefold_core::format::Interpretation;
use ninefold_core::rules::Rules;
use ninefold_core::{Grid, Puzzle};
use ninefold_search::{SolveError, Solver};
use ninefold_sheet::Sheet;

use crate::binding::Convention;
use crate::reading::{Evidence, Reading};

/// The conventions that are tried, likeliest first.
const CONVENTIONS: [Convention; 4] = {
    let usual =
        Convention { keeps_pieces_apart: false, cages_may_repeat: false, shares_marks: false };
    [
        usual,
        Convention { keeps_pieces_apart: true, ..usual },
        Convention { cages_may_repeat: true, ..usual },
        Convention { shares_marks: true, ..usual },
    ]
};

/// Reads a sheet whose stated rules are those of the puzzle, and says whether the reading is sure.
///
/// It is sure if everything is accounted for and, unless all its rules are data, there is exactly one solution.
/// It is also sure if the rules that were read have one solution, and that is the stored one.
pub fn interpret(
    sheet: &Sheet,
    puzzle: &Puzzle,
    suspicion: Option<String>,
    budget: &Budget,
) -> Interpretation {
    let evidence = Evidence::of(sheet, puzzle.rules());
    let judge = Judge { puzzle, solver: Solver::within(&budget.started()) };
    let first = evidence.reading(Convention::default(), false);
    let unread_of = |reading: &Reading| [reading.unread(), sheet.unread.clone()].concat();
    if unread_of(&first).is_empty()
        && !first.needs_search
        && suspicion.is_none()
        && judge.fits_stored(&first.rules)
    {
        return Interpretation { rules: first.rules, unread: Vec::new(), is_sure: true };
    }

    let has_whole_solution = puzzle.presentation().solution.as_ref().is_some_and(Grid::is_full);
    let mut tried: Vec<Rules> = Vec::new();
    let mut first_objection = None;
    for is_guessing in [false, true] {
        for convention in CONVENTIONS {
            let reading = evidence.reading(convention, is_guessing);
            let unread = unread_of(&reading);
            if tried.contains(&reading.rules) || !(unread.is_empty() || has_whole_solution) {
                continue;
            }
            match judge.objection(&reading.rules) {
                None => return Interpretation { rules: reading.rules, unread, is_sure: true },
                Some(objection) => first_objection.get_or_insert(objection),
            };
            tried.push(reading.rules);
        }
    }

    let mut unread = unread_of(&first);
    if unread.is_empty() {
        unread.push(format!(
            "{}, so one of them may be misread or missing",
            first_objection.unwrap_or_default().replace("{}", &named(&first.rules))
        ));
    }
    unread.extend(suspicion);
    Interpretation { rules: first.rules, unread, is_sure: false }
}

struct Judge<'a> {
    puzzle: &'a Puzzle,
    solver: Solver,
}

impl Judge<'_> {
    fn stored(&self) -> Option<&Grid> {
        self.puzzle.presentation().solution.as_ref()
    }

    fn fits_stored(&self, rules: &Rules) -> bool {
        self.stored().is_none_or(|stored| rules.admit(stored))
    }

    /// What speaks against some rules, as a phrase with a place for their names.
    fn objection(&self, rules: &Rules) -> Option<&'static str> {
        if !self.fits_stored(rules) {
            return Some("its stored solution does not fit {}");
        }
        let givens = Grid::of(rules, self.puzzle.givens().digits());
        match self.solver.solve(&Puzzle::new(givens)) {
            Ok(solution)
                if self
                    .stored()
                    .is_some_and(|stored| stored.first_missing_from(&solution).is_some()) =>
            {
                Some("its stored solution does not fit {}")
            }
            Ok(_) => None,
            Err(SolveError::MultipleSolutions) => Some("more than one grid fits {}"),
            Err(error) if error.is_undecided() => Some("the search ran out of time on {}"),
            Err(_) => Some("no grid fits {}"),
        }
    }
}

/// Such as "the rules that were read (thermometer, arrow)".
fn named(rules: &Rules) -> String {
    let mut names = Vec::from_iter(rules.iter().map(|rule| rule.kind().name().to_lowercase()));
    names.dedup();
    if names.is_empty() {
        "the usual rules".to_owned()
    } else {
        format!("the rules that were read ({})", names.join(", "))
    }
}

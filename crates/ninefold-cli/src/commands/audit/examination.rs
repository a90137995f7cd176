//! What can be told about one record without the others. All threads do this at once.

use ninefold::{Budget, Grid, Level, Rater, Record, SolveError, Solver};
use ninefold_protocol::results::{Failure, Redundant, Status};

use super::faults::{Fault, FaultKind, compare_solutions, describe_redundancy};
use crate::identity::Identity;

/// Larger puzzles are not tested for minimality. None for people is minimal, and a test can take hours.
const LARGEST_MINIMALITY_TEST: usize = 9;

/// The verdict on one readable record.
#[derive(Default)]
pub struct Examination {
    pub faults: Vec<Fault>,
    /// The level of a proper puzzle.
    pub level: Option<Level>,
    /// What a proper puzzle could do without, unless it is too large to tell.
    pub redundant: Option<Redundant>,
    /// Whether the record is not a puzzle, but the solution of an earlier one.
    pub is_answer: bool,
    /// The summary takes this, to check an answer that comes later in the file.
    pub solution: Option<Grid>,
    /// The summary takes this, to find duplicates.
    pub identity: Option<Identity>,
}

impl Examination {
    pub fn of(record: &Record, solution: Result<Grid, SolveError>, budget: &Budget) -> Examination {
        let budget = budget.started();
        let identity = Identity::of(record.puzzle(), &budget);
        let mut examination = Examination { identity: Some(identity), ..Examination::default() };
        let examined = match &solution {
            Ok(solution) => examination.examine_proper(record, solution, &budget),
            Err(error) => Err(*error),
        };
        if let Err(error) = examined {
            examination.add_verdict(record, error, &budget);
        }
        examination.solution = solution.ok();
        examination
    }

    pub fn add(&mut self, kind: FaultKind, message: String) {
        self.faults.push(Fault { kind, message });
    }

    /// The worst kind of fault that fails the audit.
    pub fn failure(&self) -> Option<FaultKind> {
        self.faults.iter().map(|fault| fault.kind).filter(|kind| kind.is_failure()).min()
    }

    pub fn status(&self) -> Status {
        match self.failure() {
            Some(kind) => kind.status(),
            None if self.is_answer => Status::Solution,
            None => Status::Ok,
        }
    }

    fn examine_proper(
        &mut self,
        record: &Record,
        solution: &Grid,
        budget: &Budget,
    ) -> Result<(), SolveError> {
        if let Some(stated) = record.stated_solution()
            && let Some(difference) = compare_solutions(&stated, solution)
        {
            self.add(FaultKind::WrongSolution, difference);
        }
        if solution.size() <= LARGEST_MINIMALITY_TEST {
            let redundant = Redundant::of(record.puzzle(), &Solver::new().budget(budget.clone()))?;
            if let Some(message) = describe_redundancy(&redundant) {
                self.add(FaultKind::NonMinimal, message);
            }
            self.redundant = Some(redundant);
        }
        self.level = Some(Rater::new().budget(budget.clone()).level(record.puzzle())?);
        Ok(())
    }

    fn add_verdict(&mut self, record: &Record, error: SolveError, budget: &Budget) {
        if error.is_undecided() {
            return self.add(FaultKind::Undecided, "the time ran out".to_owned());
        }
        let kind = match error {
            SolveError::MultipleSolutions => FaultKind::MultipleSolutions,
            _ => FaultKind::NoSolution,
        };
        let failure = Failure::new(record.puzzle(), record.unread(), error).examined(budget);
        self.add(kind, failure.to_string());
    }
}

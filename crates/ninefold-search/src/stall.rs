//! Tells a search that is thrashing from one that is busy listing many solutions.

/// An engine that finds fewer solutions than this in one turn has stalled.
const FEWEST_SOLUTIONS_PER_TURN: u64 = 16;

/// Follows an engine's progress on one puzzle.
#[derive(Default)]
pub(crate) struct StallDetector {
    solutions_before_turn: u64,
}

impl StallDetector {
    /// Call this after each turn, with the number of solutions that the engine has found in all.
    pub fn has_stalled(&mut self, solutions: u64) -> bool {
        let found_in_turn = solutions - self.solutions_before_turn;
        self.solutions_before_turn = solutions;
        found_in_turn < FEWEST_SOLUTIONS_PER_TURN
    }
}

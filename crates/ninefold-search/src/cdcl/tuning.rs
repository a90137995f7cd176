//! The settings of the solver's heuristics.

/// How learnt clauses are ranked when the worse half of them is deleted.
#[derive(Clone, Copy)]
pub(super) enum ClauseRanking {
    /// By literal block distance: the number of decision levels among a clause's literals.
    Lbd,
    Length,
}

/// Settings that suit one kind of problem.
#[derive(Clone, Copy)]
pub(crate) struct Tuning {
    /// Each conflict adds this many times as much activity as the one before, so that old ones fade.
    pub(super) activity_growth: f32,
    /// Whether a decision gives a variable the value that it last had, rather than always true.
    pub(super) saves_phases: bool,
    pub(super) clause_ranking: ClauseRanking,
    /// Each reduction of the learnt clauses waits this many more conflicts than the one before.
    pub(super) reduction_interval_growth: u64,
}

impl Tuning {
    /// For a small grid that is mostly free, with one part that is broken or nearly so.
    pub const SMALL_GRID: Tuning = Tuning {
        activity_growth: 1.05,
        saves_phases: true,
        clause_ranking: ClauseRanking::Lbd,
        reduction_interval_growth: 300,
    };
    /// For a large grid that is hard all over.
    pub const LARGE_GRID: Tuning = Tuning {
        activity_growth: 1.02,
        saves_phases: false,
        clause_ranking: ClauseRanking::Length,
        reduction_interval_growth: 100,
    };
}

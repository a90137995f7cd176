//! Chooses which step comes next, for explanations, hints and sweeps.

mod deduce;
mod doubt;
mod essential;
mod examine;
mod explainer;
mod explanation;
mod hint;
mod hint_record;
mod judge;
mod mistakes;
mod next_digit;
mod repairs;
mod shown;
mod stage;
mod start;
mod step_list;
mod sweep;
mod walk;

pub use deduce::Deduction;
pub use explainer::Explainer;
pub use explanation::{Explanation, ExplanationRecord};
pub use hint::{Hint, HintStart};
pub use hint_record::{HintRecord, WrittenMistake};
pub use judge::{PlayerMove, Ruling};
pub use mistakes::{Mistake, MistakeKind};
pub use shown::ShownStep;
pub use stage::Stage;
pub use start::starting_position;
pub use sweep::{Sweep, SweepRecord};

pub use crate::fog::clear_cells;

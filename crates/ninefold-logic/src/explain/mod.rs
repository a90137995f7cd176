//! Chooses which step comes next, for explanations, hints and sweeps.

mod deduce;
mod essential;
mod examine;
mod explainer;
mod explanation;
mod fog;
mod hint;
mod hint_record;
mod mistakes;
mod next_digit;
mod repairs;
mod stage;
mod start;
mod step_list;
mod sweep;

pub use deduce::Deduction;
pub use explainer::Explainer;
pub use explanation::{Explanation, ExplanationRecord};
pub use fog::clear_cells;
pub use hint::{Hint, HintStart};
pub use hint_record::HintRecord;
pub use mistakes::{Mistake, MistakeKind};
pub use stage::Stage;
pub use start::starting_position;
pub use sweep::{Sweep, SweepRecord};

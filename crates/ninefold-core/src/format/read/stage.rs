//! What a stage of reading is, and what passes between the stages.

use super::Reading;
use super::line::Line;

/// What one stage hands to the next.
pub(super) enum Part {
    /// A line that no earlier stage has taken.
    Line(Line),
    Record(Reading),
    /// Nothing more has arrived, and someone may be waiting. A stage gives out what is complete. It
    /// swallows the pause if it holds something that may yet add to the last record.
    Pause,
    /// The input has ended, so a stage gives out all that it holds.
    End,
}

pub(super) trait Stage {
    /// Takes one part, and adds to `out` the parts that are now ready for the next stage.
    fn take(&mut self, part: Part, out: &mut Vec<Part>);

    /// Whether a puzzle on one line would pass through unchanged, and nothing waits before it.
    fn is_idle(&self) -> bool;
}

//! The exit codes.

/// An exit code. A run ends with the worst that any of its records earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Every puzzle got its answer.
    #[default]
    Answered = 0,
    /// A puzzle has no answer, or fails a check.
    NoAnswer = 1,
    /// The usage is wrong, a record cannot be read, or a file cannot be read or written.
    Unreadable = 2,
}

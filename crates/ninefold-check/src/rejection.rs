//! How a check says that it has failed.

/// The outcome of a check. `Err` says why the step or the record is rejected.
pub type Check<T = ()> = Result<T, String>;

/// Fails the enclosing check, with a formatted reason, unless a condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !($condition) {
            return Err(format!($($reason)+));
        }
    };
}

//! The techniques as a course for a learner: lessons in order, and a teacher's answer to a drill.

mod chapters;
mod feedback;
mod terms;
#[cfg(test)]
mod tests;

pub use chapters::{Lesson, TRACKS, Track};
pub use feedback::{Feedback, Verdict, moves_between};
pub use terms::Term;

//! The four stages in which a hint gives a step away.

use crate::technique::Step;

/// How much of a step a hint gives away. Each stage adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Where to look.
    Look,
    /// Which technique applies.
    Technique,
    /// The pattern.
    Pattern,
    /// The move, and why it follows.
    Move,
}

impl Stage {
    /// Every stage, in order.
    pub fn all() -> impl Iterator<Item = Stage> {
        Stage::ALL.into_iter()
    }
}

#[doc(hidden)]
impl Stage {
    /// Every stage, in order.
    pub const ALL: [Stage; 4] = [Stage::Look, Stage::Technique, Stage::Pattern, Stage::Move];
}

impl Step {
    /// What a hint says about this step at one stage.
    pub fn hint(&self, stage: Stage) -> String {
        match stage {
            Stage::Look => self.speak(|| self.words().focus.sentence()),
            Stage::Technique => {
                format!("{}. {}", self.technique().name(), self.technique().summary())
            }
            Stage::Pattern => format!("{}.", self.words().pattern),
            Stage::Move => self.text(),
        }
    }
}

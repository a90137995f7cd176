//! Why a size or a rule is refused, and where.

use std::fmt;

use ninefold_base::Cell;

use super::kind::RuleKind;

/// The advice that follows the name of an unknown rule. It is of use only on the command line.
pub const WHERE_RULES_ARE_LISTED: &str = "; `ninefold rules` lists them";

/// A size or a rule that is unknown, or cannot be as it is written.
///
/// ```
/// use ninefold::{RuleErrorKind, Rules};
///
/// let error = Rules::new(4)?.with(["thermo r1c1 r1c5".parse()?]).unwrap_err();
/// assert_eq!(error.kind(), RuleErrorKind::OutsideGrid);
/// assert_eq!(error.reason(), "r1c5 is outside the 4x4 grid");
/// assert_eq!(error.to_string(), "`thermo` at r1c1: r1c5 is outside the 4x4 grid");
/// # Ok::<(), ninefold::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    kind: RuleErrorKind,
    reason: String,
    rule: Option<RuleKind>,
    cell: Option<Cell>,
    suggestion: Option<RuleKind>,
}

/// The kinds of [`RuleError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleErrorKind {
    /// No grid has this size.
    UnsupportedSize,
    /// No rule has this name.
    UnknownRule,
    /// The text cannot be read as a rule.
    Syntax,
    /// The rule has too few or too many numbers, groups or cells.
    WrongArguments,
    /// One of its cells is outside the grid.
    OutsideGrid,
    /// The rule, or the puzzle with it, is past a limit.
    TooLarge,
    /// Its numbers or cells make no sense for it, such as a sum that its cells cannot have.
    Invalid,
    /// A disguise would break the rule.
    NoDisguise,
}

impl RuleErrorKind {
    /// Its permanent name, such as `unknown-rule`.
    pub fn id(self) -> &'static str {
        match self {
            RuleErrorKind::UnsupportedSize => "unsupported-size",
            RuleErrorKind::UnknownRule => "unknown-rule",
            RuleErrorKind::Syntax => "syntax",
            RuleErrorKind::WrongArguments => "wrong-arguments",
            RuleErrorKind::OutsideGrid => "outside-grid",
            RuleErrorKind::TooLarge => "too-large",
            RuleErrorKind::Invalid => "invalid",
            RuleErrorKind::NoDisguise => "no-disguise",
        }
    }
}

impl RuleError {
    /// What sort of thing is wrong.
    pub fn kind(&self) -> RuleErrorKind {
        self.kind
    }

    /// What is wrong, in words that name no place and give no advice.
    pub fn reason(&self) -> &str {
        &self.reason
    }

    /// The kind of the rule at fault.
    pub fn rule(&self) -> Option<RuleKind> {
        self.rule
    }

    /// The first cell of the rule at fault.
    pub fn cell(&self) -> Option<Cell> {
        self.cell
    }

    /// The rule that an unknown name probably means.
    pub fn suggestion(&self) -> Option<RuleKind> {
        self.suggestion
    }

    pub(crate) fn new(kind: RuleErrorKind, reason: impl Into<String>) -> RuleError {
        RuleError { kind, reason: reason.into(), rule: None, cell: None, suggestion: None }
    }

    pub(crate) fn unknown(name: &str, suggestion: Option<RuleKind>) -> RuleError {
        let reason = format!("unknown rule `{name:.40}`");
        RuleError { suggestion, ..RuleError::new(RuleErrorKind::UnknownRule, reason) }
    }

    pub(crate) fn syntax(reason: impl Into<String>) -> RuleError {
        RuleError::new(RuleErrorKind::Syntax, reason)
    }

    pub(super) fn wrong_arguments(reason: impl Into<String>) -> RuleError {
        RuleError::new(RuleErrorKind::WrongArguments, reason)
    }

    pub(super) fn too_large(reason: impl Into<String>) -> RuleError {
        RuleError::new(RuleErrorKind::TooLarge, reason)
    }

    pub(super) fn invalid(reason: impl Into<String>) -> RuleError {
        RuleError::new(RuleErrorKind::Invalid, reason)
    }

    /// The same error, in a rule of this kind that starts at this cell.
    pub(super) fn in_rule(self, rule: RuleKind, cell: Option<Cell>) -> RuleError {
        RuleError { rule: Some(rule), cell, ..self }
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.rule, self.cell) {
            (Some(rule), Some(cell)) => write!(f, "`{rule}` at {cell}: ")?,
            (Some(rule), None) => write!(f, "`{rule}`: ")?,
            (None, _) => {}
        }
        f.write_str(&self.reason)?;
        if let Some(suggestion) = self.suggestion {
            write!(f, "; did you mean `{suggestion}`?")?;
        } else if self.kind == RuleErrorKind::UnknownRule {
            f.write_str(WHERE_RULES_ARE_LISTED)?;
        }
        Ok(())
    }
}

impl std::error::Error for RuleError {}

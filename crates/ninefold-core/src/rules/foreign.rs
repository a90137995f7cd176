//! How a descriptor names its rule in the notations of other programs, for both reading and writing.

pub(crate) use ninefold_foreign::iss::IssForm;
pub(crate) use ninefold_sheet::f_puzzles::Form as FPuzzlesForm;

use super::rule::Rule;

/// A type of constraint in the Interactive Sudoku Solver.
#[derive(Clone, Copy)]
pub(crate) struct IssType {
    pub name: &'static str,
    pub form: IssForm,
    /// The number that the type has if none is written, where that need not be ours.
    pub default_number: Option<i32>,
    /// Whether the type means the same as this rule, in a grid of this size.
    pub can_state: fn(&Rule, usize) -> bool,
}

impl IssType {
    pub const fn new(name: &'static str, form: IssForm) -> IssType {
        IssType { name, form, default_number: None, can_state: |_, _| true }
    }

    pub const fn with_default(self, number: i32) -> IssType {
        IssType { default_number: Some(number), ..self }
    }

    pub const fn only_if(self, can_state: fn(&Rule, usize) -> bool) -> IssType {
        IssType { can_state, ..self }
    }
}

/// A key of f-puzzles, or of one of its extensions.
#[derive(Clone, Copy)]
pub(crate) struct FPuzzlesKey {
    pub key: &'static str,
    pub form: FPuzzlesForm,
    /// Whether the sites draw it themselves. Any other line or outside clue is written with a drawing.
    pub is_built_in: bool,
    /// For a key that takes no number, the one that it stands for in a grid of this size.
    pub fixed_number: Option<fn(usize) -> i32>,
}

impl FPuzzlesKey {
    pub const fn new(key: &'static str, form: FPuzzlesForm) -> FPuzzlesKey {
        FPuzzlesKey { key, form, is_built_in: false, fixed_number: None }
    }

    pub const fn built_in(self) -> FPuzzlesKey {
        FPuzzlesKey { is_built_in: true, ..self }
    }

    pub const fn always(self, number: fn(usize) -> i32) -> FPuzzlesKey {
        FPuzzlesKey { fixed_number: Some(number), ..self }
    }
}

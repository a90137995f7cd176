//! What a kind of rule declares of its key.

/// A key of f-puzzles, or of one of its extensions.
#[derive(Clone, Copy)]
pub struct Key {
    /// The id of the kind of rule that it states.
    pub id: &'static str,
    /// What its value is.
    pub form: Form,
    /// Whether that kind of rule takes a number.
    pub takes_value: bool,
    /// Whether the sites draw its lines or outside clues themselves. Any others come with cosmetic entries.
    pub is_built_in: bool,
}

/// What a key's value is: `true`, or a list of items of one form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// `true`
    Flag,
    /// `{cell}`
    Cell,
    /// `{cells, value}`
    Cells,
    /// `{lines, value}`
    Lines,
    /// `{cell, value}`, with the cell in the ring around the grid.
    Outside,
}

//! What a setter is told. They have seen no line of rules, so none is quoted.

use ninefold_core::rules::{Rule, RuleError, RuleKind};

/// Why an edit cannot be made, in a whole sentence.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(super) String);

impl Refusal {
    /// The refusal of the clue that is being added.
    pub fn of_clue(error: &RuleError) -> Refusal {
        let reason = error.reason().replace('`', "");
        match error.rule() {
            Some(kind) => Refusal::about(kind, &reason),
            None => Refusal(format!("That cannot be added: {reason}.")),
        }
    }

    /// The refusal of an edit that leaves a clue elsewhere in the puzzle without what it needs.
    pub(super) fn of_other_clue(error: &RuleError) -> Refusal {
        let Some(kind) = error.rule() else { return Refusal::of_clue(error) };
        let place = error.cell().map(|cell| format!(" at {cell}")).unwrap_or_default();
        Refusal(format!("{}{place} must be removed first, since {}.", kind.name(), error.reason()))
    }

    pub(super) fn about(kind: RuleKind, reason: &str) -> Refusal {
        Refusal(format!("{}: {reason}.", kind.name()))
    }
}

/// Checks that a clue has as many groups, cells and numbers as its kind takes.
pub(super) fn check_amounts(clue: &Rule) -> Result<(), Refusal> {
    let takes = clue.kind().arguments();
    let groups = clue.groups().len();
    let values = clue.values().len();
    let numbers = takes.numbers.unwrap_or_default().replace(' ', " and ");
    let misfit = clue.groups().map(<[_]>::len).find(|count| !takes.cells.contains(count));
    let reason = if groups > 0 && !clue.kind().takes_cells() {
        "it holds in the whole grid, so it takes no cells".to_owned()
    } else if groups == 0 && clue.kind().takes_cells() {
        "pick its cells first".to_owned()
    } else if groups < *takes.groups.start() {
        format!("pick at least {} groups of cells", takes.groups.start())
    } else if misfit.is_some_and(|count| count < *takes.cells.start()) {
        format!("pick at least {} cells", takes.cells.start())
    } else if misfit.is_some() {
        format!("pick at most {} cells", takes.cells.end())
    } else if values < *takes.values.start() {
        format!("type its {numbers}")
    } else if values > *takes.values.end() {
        match takes.values.end() {
            0 => "it takes no number".to_owned(),
            1 => format!("it takes only one {numbers}"),
            most => format!("it takes at most {most} numbers"),
        }
    } else {
        return Ok(());
    };
    Err(Refusal::about(clue.kind(), &reason))
}

/// What a sentence calls a rule, such as `the 15 cage at r1c2`.
pub(super) fn name(rule: &Rule) -> String {
    let kind = rule.kind();
    let lacks_number = rule.values().is_empty() && kind.is_cage();
    match rule.place() {
        Some(_) if kind.has_noun() && !lacks_number => rule.name(),
        Some(cell) => format!("the {} at {cell}", kind.name().to_lowercase()),
        None => format!("the {} rule", kind.label().unwrap_or(kind.id())),
    }
}

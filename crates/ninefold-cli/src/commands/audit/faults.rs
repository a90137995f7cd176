//! The kinds of fault that an audit finds, and the words for each.

use std::fmt::Display;

use ninefold::{Cell, Grid};
use ninefold_protocol::results::{Redundant, Status, json_line};

/// The most cells or clues that one message names.
const MOST_NAMED: usize = 6;

/// The kinds of fault, from the worst to the mildest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FaultKind {
    Unreadable,
    NoSolution,
    MultipleSolutions,
    WrongSolution,
    Duplicate,
    Undecided,
    NonMinimal,
}

impl FaultKind {
    pub const ALL: [FaultKind; 7] = [
        FaultKind::Unreadable,
        FaultKind::NoSolution,
        FaultKind::MultipleSolutions,
        FaultKind::WrongSolution,
        FaultKind::Duplicate,
        FaultKind::Undecided,
        FaultKind::NonMinimal,
    ];

    /// Whether it fails the audit. A puzzle need not be minimal.
    pub fn is_failure(self) -> bool {
        self != FaultKind::NonMinimal
    }

    /// What JSON and CSV call it.
    pub fn status(self) -> Status {
        match self {
            FaultKind::Unreadable => Status::Unreadable,
            FaultKind::NoSolution => Status::NoSolution,
            FaultKind::MultipleSolutions => Status::MultipleSolutions,
            FaultKind::WrongSolution => Status::WrongSolution,
            FaultKind::Duplicate => Status::Duplicate,
            FaultKind::Undecided => Status::Undecided,
            FaultKind::NonMinimal => Status::NonMinimal,
        }
    }

    /// What the text report calls it.
    pub fn label(self) -> &'static str {
        match self {
            FaultKind::Unreadable => "unreadable",
            FaultKind::NoSolution => "unsolvable",
            FaultKind::MultipleSolutions => "ambiguous",
            FaultKind::WrongSolution => "wrong solution",
            FaultKind::Duplicate => "duplicate",
            FaultKind::Undecided => "undecided",
            FaultKind::NonMinimal => "non-minimal",
        }
    }
}

/// One thing that is wrong with a record. Faults sort with the worst first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
}

/// Says how the solution that a file states differs from the true one, if it does.
pub fn compare_solutions(stated: &str, solution: &Grid) -> Option<String> {
    // A spreadsheet turns a number of 81 digits into something like 5.34679E+80.
    if stated.to_lowercase().replace('+', "").ends_with("e80") {
        return Some(format!(
            "the file's is {stated:.30}; a spreadsheet may have saved it as a number"
        ));
    }
    let stated_cells = stated.chars().count();
    let cells = solution.digits().len();
    if stated_cells != cells {
        return Some(format!("the file's has {stated_cells} cells, not {cells}"));
    }
    // The standard symbols are right too, whatever the puzzle's own are.
    if stated == json_line(solution) {
        return None;
    }
    let differing = differing_cells(stated, solution);
    if differing.is_empty() {
        return None;
    }
    Some(format!("the file's differs in {}", shortened_list(&differing)))
}

fn differing_cells(stated: &str, solution: &Grid) -> Vec<Cell> {
    let true_symbols = solution.to_string();
    let symbol_pairs = stated.chars().zip(true_symbols.chars());
    let mut cells = Vec::new();
    for (filled, (stated_symbol, true_symbol)) in solution.filled().zip(symbol_pairs) {
        if !stated_symbol.eq_ignore_ascii_case(&true_symbol) {
            cells.push(filled.cell());
        }
    }
    cells
}

/// Names the givens and the clues that a puzzle could do without, if there are any.
pub fn describe_redundancy(redundant: &Redundant) -> Option<String> {
    let mut names = Vec::from_iter(redundant.givens.iter().map(|given| given.cell().to_string()));
    names.extend(redundant.clue_names());
    match names.len() {
        0 => None,
        1 => Some(format!("it stays proper without {}", names[0])),
        _ => Some(format!("it stays proper without any one of {}", shortened_list(&names))),
    }
}

fn shortened_list(items: &[impl Display]) -> String {
    let named = Vec::from_iter(items.iter().take(MOST_NAMED).map(ToString::to_string)).join(", ");
    if items.len() > MOST_NAMED {
        format!("{named} and {} more", items.len() - MOST_NAMED)
    } else {
        named
    }
}

//! What the names of CSV columns and JSON fields say about their contents.

fn letters(name: &str) -> String {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A name that no title would have.
pub(super) fn is_surely_puzzle(name: &str) -> bool {
    let names = [
        "puzzle",
        "puzzles",
        "quiz",
        "quizzes",
        "quizstring",
        "question",
        "givens",
        "initialboard",
    ];
    names.contains(&&*letters(name))
}

pub(super) fn is_puzzle(name: &str) -> bool {
    is_surely_puzzle(name)
        || ["sudoku", "board", "grid", "problem", "mission", "input"].contains(&&*letters(name))
}

pub(super) fn is_solution(name: &str) -> bool {
    ["solution", "solved", "answer"].iter().any(|word| letters(name).contains(word))
}

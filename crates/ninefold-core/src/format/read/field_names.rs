//! What the names of CSV columns and JSON fields say about their contents.

/// Names for a puzzle that would not be a title by themselves.
const SURE_PUZZLE_NAMES: [&str; 8] =
    ["puzzle", "puzzles", "quiz", "quizzes", "quizstring", "question", "givens", "initialboard"];
const LIKELY_PUZZLE_NAMES: [&str; 6] = ["sudoku", "board", "grid", "problem", "mission", "input"];
const SOLUTION_WORDS: [&str; 3] = ["solution", "solved", "answer"];

pub(super) fn is_surely_puzzle(name: &str) -> bool {
    SURE_PUZZLE_NAMES.contains(&letters(name).as_str())
}

pub(super) fn is_puzzle(name: &str) -> bool {
    is_surely_puzzle(name) || LIKELY_PUZZLE_NAMES.contains(&letters(name).as_str())
}

pub(super) fn is_solution(name: &str) -> bool {
    let letters = letters(name);
    SOLUTION_WORDS.iter().any(|word| letters.contains(word))
}

/// The letters and figures of a name, in lower case.
fn letters(name: &str) -> String {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

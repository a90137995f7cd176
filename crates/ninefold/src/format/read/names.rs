//! What the names of CSV columns and JSON fields say about their contents.

use super::ReadError;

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

/// Refuses a field that adds rules. Of prose that it cannot judge, it returns a warning.
pub(super) fn check_classic(name: &str, value: &str) -> Result<Option<String>, ReadError> {
    const STRUCTURES: [&str; 8] = [
        "variant",
        "constraints",
        "cages",
        "regions",
        "zones",
        "diagonal",
        "diagonals",
        "visualelements",
    ];
    let key = letters(name);
    let is_prose = key == "rules" || key == "ruleset";
    if !is_prose && !STRUCTURES.contains(&&*key) {
        return Ok(None);
    }
    let text = value.to_lowercase();
    let words: Vec<_> = text
        .split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let is_usual = words.iter().all(|word| USUAL_WORDS.split(' ').any(|usual| usual == *word));
    // A lone 1 is a flag that is set, and a list of numbers is a map of regions.
    if is_usual && (text.contains(char::is_alphabetic) || words.iter().all(|word| *word == "0")) {
        Ok(None)
    } else if is_prose
        && !words.iter().any(|word| VARIANT_STEMS.split(' ').any(|stem| word.starts_with(stem)))
    {
        Ok(Some(format!("read as a classic Sudoku, though its rules say: {value:.200}")))
    } else {
        Err(ReadError::variant(format_args!("in `{}`", name.trim())))
    }
}

/// Enough to state the usual rules, and no others.
const USUAL_WORDS: &str = "0 1 3 3x3 9 9x9 a all and appear appears applies apply are block blocks box boxes cell \
    cells classic column columns contain contains digit digits each empty every exactly false fill from grid in into \
    it just must no none normal null number numbers of once only or place plain region regular repeat repeats row \
    rows rules s so standard such sudoku that the through to vanilla with";

/// How the words start that variants are described with.
const VARIANT_STEMS: &str = "addition adjacent also anti arrow between cage cannot chess circle clone consecutive \
    diagonal differ disjoint dot equal even extra fog greater grey hyper increas irregular jigsaw killer king knight \
    kropki less line magic neighbo odd orthogonal outside palindrom parity product queen ratio renban sandwich \
    shaded skyscraper sum thermo total touch whisper windoku xv";

/// The name of a variant that a title uses. Words such as "diagonal" also name symmetries.
pub(super) fn variant_in_title(title: &str) -> Option<&'static str> {
    const NAMES: [&str; 14] = [
        "sudoku x",
        "x sudoku",
        "diagonal sudoku",
        "killer sudoku",
        "jigsaw",
        "irregular sudoku",
        "windoku",
        "hyper sudoku",
        "anti knight",
        "antiknight",
        "anti king",
        "kropki",
        "thermo sudoku",
        "sandwich sudoku",
    ];
    let words = format!(
        " {} ",
        title.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), " ")
    )
    .replace(" x wing ", " ");
    NAMES.into_iter().find(|name| words.contains(&format!(" {name} ")))
}

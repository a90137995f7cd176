//! Cuts text into words, and looks them up in lists.

/// The most words in a rule's name, as in "all white dots" or "knight's move".
pub(crate) const LONGEST_NAME: usize = 3;

/// The runs of letters and digits, in lower case.
pub(crate) fn words(text: &str) -> Vec<String> {
    let runs = text.split(|symbol: char| !symbol.is_alphanumeric());
    runs.filter(|run| !run.is_empty()).map(str::to_lowercase).collect()
}

/// Whether the text has enough letters in a row to name anything.
pub(crate) fn has_word(text: &str) -> bool {
    text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_alphabetic))
}

/// Whether a list, separated by spaces, has this word.
pub(crate) fn has(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

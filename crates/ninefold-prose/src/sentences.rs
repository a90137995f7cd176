//! Cuts prose into sentences, and a sentence into its parts.

/// A full stop after one of these does not end a sentence.
const ABBREVIATIONS: [&str; 9] = ["e", "e.g", "eg", "i", "i.e", "ie", "ex", "etc", "vs"];

const LONGEST_ABBREVIATION: usize = 3;

/// These open an example, which adds nothing to its rule.
const EXAMPLES: [&str; 9] = [
    "e.g",
    "eg",
    "ex",
    "so for example",
    "so, for example",
    "for example",
    "for instance",
    "example",
    "such as",
];

/// These open a restatement of what has just been said.
const RESTATEMENTS: [&str; 12] = [
    "for the avoidance of doubt",
    "to clarify",
    "i.e",
    "ie",
    "in other words",
    "that is,",
    "this means",
    "which means",
    "meaning",
    "thus",
    "hence",
    "for clarity",
];

/// These may stand between two clauses.
const CONJUNCTIONS: [&str; 6] = [", ", " and ", " while ", " whereas ", " but ", " & "];

const LONGEST_HEADING: usize = 48;

/// The sentences of some prose, as the setter wrote them. A heading on a line of its own stays with the sentence
/// under it.
pub(crate) fn split(prose: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    let mut is_in_brackets = false;
    for (place, symbol) in prose.char_indices() {
        let end = place + symbol.len_utf8();
        let before = &prose[start..place];
        let after = &prose[end..];
        let is_end = match symbol {
            '(' | ')' => {
                is_in_brackets = symbol == '('
                    && after
                        .find(['(', ')', '\n'])
                        .is_some_and(|next| after[next..].starts_with(')'));
                symbol == ')' && before.ends_with('.')
            }
            '\n' => !before.trim_end().ends_with(':') && !is_wrapped(before, after),
            '•' => true,
            '.' | '!' | ';' if is_in_brackets => false,
            '.' => ends_at_full_stop(before, after),
            '!' | ';' => true,
            _ => false,
        };
        if is_end {
            sentences.push(&prose[start..end]);
            start = end;
        }
    }
    sentences.push(&prose[start..]);
    sentences
        .into_iter()
        .map(without_bullet)
        .filter(|text| text.contains(char::is_alphabetic))
        .collect()
}

/// Whether a line break only wraps a long sentence.
fn is_wrapped(before: &str, after: &str) -> bool {
    before.len() > LONGEST_HEADING
        && before.trim_end().ends_with(|last: char| last.is_lowercase() || last == ',')
        && after.starts_with(char::is_lowercase)
}

fn ends_at_full_stop(before: &str, after: &str) -> bool {
    let tail =
        &before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_ABBREVIATION + 1))..];
    let last_word = tail.rsplit([' ', '(', '\n']).next().unwrap_or_default();
    let is_abbreviation = ABBREVIATIONS.iter().any(|short| last_word.eq_ignore_ascii_case(short));
    !is_abbreviation && !after.starts_with(|next: char| next.is_lowercase() || next.is_numeric())
}

/// Drops a mark such as `-` or `2)` from the start.
fn without_bullet(sentence: &str) -> &str {
    let text = sentence
        .trim_start_matches(|symbol: char| !symbol.is_alphanumeric() && symbol != '(')
        .trim_end();
    let after_number = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    after_number.strip_prefix([')', ':']).map_or(text, str::trim_start)
}

/// The heading of a sentence such as "Renban: the digits…", and the rest.
pub(crate) fn split_heading(sentence: &str) -> Option<(&str, &str)> {
    let separators = [": ", ":\n", ":*", " - ", " – ", " — "];
    let (place, separator) =
        separators.iter().filter_map(|mark| Some((sentence.find(mark)?, mark))).min()?;
    (place <= LONGEST_HEADING).then(|| (&sentence[..place], &sentence[place + separator.len()..]))
}

pub(crate) fn without_examples(sentence: &str) -> String {
    without_asides(sentence, &EXAMPLES)
}

pub(crate) fn without_restatements(sentence: &str) -> String {
    without_asides(sentence, &RESTATEMENTS)
}

/// Drops each aside that starts with one of the openings. One in brackets ends with them, and any other with the
/// sentence.
fn without_asides(sentence: &str, openings: &[&str]) -> String {
    let mut text =
        sentence.to_ascii_lowercase().replace("i. e.", " i.e.").replace("e. g.", " e.g.");
    while let Some(start) = openings.iter().filter_map(|opening| find_words(&text, opening)).min() {
        let is_in_brackets = text[..start].rfind('(') > text[..start].rfind(')');
        let length = text[start..].find(')').filter(|_| is_in_brackets);
        text.replace_range(start..length.map_or(text.len(), |length| start + length), "");
    }
    text
}

/// Where some whole words stand in a text.
fn find_words(text: &str, words: &str) -> Option<usize> {
    text.match_indices(words).map(|(start, _)| start).find(|&start| {
        !text[..start].ends_with(|last: char| last.is_alphanumeric() || last == '/')
            && !text[start + words.len()..].starts_with(char::is_alphanumeric)
    })
}

/// The places at which a new clause may start.
pub(crate) fn clause_starts(sentence: &str) -> Vec<usize> {
    let starts_clause =
        |place: &usize| CONJUNCTIONS.iter().any(|word| sentence[*place..].starts_with(word));
    sentence.char_indices().map(|(place, _)| place).filter(starts_clause).collect()
}

//! The phrases for what was not read. They are all that a doubtful puzzle keeps of it, so they are read back too.

const SENTENCE: &str = "the sentence \"";
const MORE: &str = " more like it";

pub(crate) fn of_sentence(sentence: &str) -> String {
    format!("{SENTENCE}{}\"", Vec::from_iter(sentence.split_whitespace()).join(" "))
}

/// The sentence that a phrase quotes, if it is about one.
pub(crate) fn sentence_in(phrase: &str) -> Option<&str> {
    phrase.strip_prefix(SENTENCE)?.strip_suffix('"')
}

/// The whereabouts are those of the first.
pub(crate) fn of_drawings(name: &str, whereabouts: &str, count: usize) -> String {
    match count {
        1 => format!("the {name} {whereabouts}"),
        _ => format!("the {name} {whereabouts}, and {}{MORE}", count - 1),
    }
}

/// The phrase for the first alone of the drawings that a phrase is about, and how many those are.
pub(crate) fn first_and_count(phrase: &str) -> (&str, usize) {
    let parts = phrase.strip_suffix(MORE).and_then(|rest| rest.rsplit_once(", and "));
    let counted = parts.and_then(|(first, more)| Some((first, more.parse::<u16>().ok()?)));
    counted.map_or((phrase, 1), |(first, more)| (first, usize::from(more) + 1))
}

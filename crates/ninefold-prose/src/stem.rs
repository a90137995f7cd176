//! Takes the endings off English words. It only has to give the forms of one word the same stem.

/// Words whose stem would be that of another word.
const UNCHANGED: [&str; 5] = ["dotted", "filled", "note", "noted", "numbered"];

const SHORTEST_STEM: usize = 3;

pub(crate) fn stem(word: &str) -> String {
    if UNCHANGED.contains(&word) || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return word.to_owned();
    }
    let mut stem = word.to_owned();
    if let Some(start) = word.strip_suffix("ies").or(word.strip_suffix("ied"))
        && start.len() >= SHORTEST_STEM
    {
        return format!("{start}y");
    }
    if !word.ends_with("ss") && !word.ends_with("us") {
        strip(&mut stem, "s");
    }
    if !strip(&mut stem, "ing") && !strip(&mut stem, "ed") {
        strip(&mut stem, "e");
    }
    if let [.., before, last] = stem.as_bytes()
        && before == last
        && stem.len() > SHORTEST_STEM
    {
        stem.pop();
    }
    stem
}

/// Returns whether the word had the ending, and could spare it.
fn strip(word: &mut String, ending: &str) -> bool {
    let can_strip = word.ends_with(ending) && word.len() >= ending.len() + SHORTEST_STEM;
    if can_strip {
        word.truncate(word.len() - ending.len());
    }
    can_strip
}

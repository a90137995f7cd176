//! The abbreviated JSON that SudokuPad writes: `{ce:[[,{v:5}]],c:#0}` stands for
//! `{"cells":[[{},{"value":5}]],"color":"#0"}`.

use serde_json::Value;

/// The same value as plain JSON, given the short and the long form of each key. `None` if a string in
/// it is never closed.
pub fn expand_abbreviated(text: &str, keys: &[(&str, &str)]) -> Option<String> {
    let mut json = String::new();
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '{' | '}' | '[' | ']' | ',' | ':' => {
                // An empty object is written as nothing, and an empty list is not written at all.
                if matches!(first, ',' | ']') && json.ends_with(['[', ',']) {
                    json += "{}";
                }
                json.push(first);
                1
            }
            '\'' | '"' => quoted(rest, first, &mut json)?,
            _ => {
                let (word, after) =
                    rest.split_at(rest.find(['}', ']', ',', ':']).unwrap_or(rest.len()));
                json += &bare(word, after.starts_with(':'), keys).to_string();
                word.len()
            }
        };
        rest = &rest[length..];
    }
    Some(json)
}

/// Adds the string with which the text starts, and returns its length there.
fn quoted(text: &str, quote: char, json: &mut String) -> Option<usize> {
    let mut symbols = text.char_indices().skip(1);
    json.push('"');
    loop {
        match symbols.next()? {
            (end, symbol) if symbol == quote => {
                json.push('"');
                return Some(end + 1);
            }
            (_, '\\') => match symbols.next()?.1 {
                '\'' => json.push('\''),
                escaped => json.extend(['\\', escaped]),
            },
            (_, '"') => *json += "\\\"",
            (_, symbol) => json.push(symbol),
        }
    }
}

/// The value of a word without quotes: a key, a number, `t`, `f` or a colour.
fn bare(word: &str, is_key: bool, keys: &[(&str, &str)]) -> Value {
    match word {
        _ if is_key => {
            keys.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long).into()
        }
        "t" | "f" => (word == "t").into(),
        // A colour has lost its `#`, and may look like a number.
        _ if word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit()) => word.into(),
        _ => serde_json::from_str(word).unwrap_or_else(|_| word.into()),
    }
}

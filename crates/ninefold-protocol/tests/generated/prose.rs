//! Turns names and lines of help into the words of comments and docs.

use crate::schema::Field;

/// The language of a package.
#[derive(Clone, Copy)]
pub enum Language {
    TypeScript,
    Python,
}

impl Language {
    /// How it spells the option with this name in snake case.
    pub fn spell(self, name: &str) -> String {
        let Language::TypeScript = self else { return name.to_owned() };
        let mut words = name.split('_');
        let mut spelling = words.next().unwrap_or_default().to_owned();
        for word in words {
            let (initial, rest) = word.split_at(1);
            spelling += &initial.to_uppercase();
            spelling += rest;
        }
        spelling
    }

    /// An option's doc comment, with the flags that it mentions spelt as options.
    pub fn option_doc(self, option: &Field) -> String {
        let help = with_flags_as_code(&option.doc, |flag| self.spell(&flag.replace('-', "_")));
        sentences(&help, option.default.as_deref())
    }
}

/// A line of help as whole sentences, the last of which gives any default.
pub fn sentences(help: &str, default: Option<&str>) -> String {
    let stated = help.strip_suffix(']').and_then(|help| help.rsplit_once(" [default"));
    match (stated, default) {
        (Some((meaning, rest)), _) => match rest.strip_prefix(": ") {
            Some(default) => format!("{meaning}. The default is {default}."),
            None => format!("{meaning}. It is the default{rest}."),
        },
        (None, Some(default)) => format!("{help}. The default is {default}."),
        (None, None) => format!("{}.", help.trim_end_matches('.')),
    }
}

/// Puts each bare flag in backticks. `spell` gets its name without the dashes.
pub fn with_flags_as_code(help: &str, spell: impl Fn(&str) -> String) -> String {
    let mut words = Vec::new();
    let mut is_in_code = false;
    for word in help.split(' ') {
        match word.strip_prefix("--") {
            Some(rest) if !is_in_code => {
                let flag = rest.trim_end_matches([',', ';', '.']);
                words.push(format!("`{}`{}", spell(flag), &rest[flag.len()..]));
            }
            _ => words.push(word.to_owned()),
        }
        is_in_code ^= word.matches('`').count() % 2 == 1;
    }
    words.join(" ")
}

/// Names the values that something can have, as in "`a`, `b` or `c`".
pub fn alternatives(values: &[String]) -> String {
    let quoted = Vec::from_iter(values.iter().map(|value| format!("`{value}`")));
    match &quoted[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}

/// Breaks a text into lines of at most this width.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

//! What forums, web pages and programs put around a grid. It is no title, and holds no cell.

use crate::format::read::notation::ends_in_killer;

const TAGS: [&str; 14] = [
    "[code]", "[/code]", "<code>", "</code>", "<pre>", "</pre>", "<p>", "</p>", "<br>", "<br/>",
    "<br />", "```", "\"\"\"", "'''",
];

/// Takes the tags off the ends of a line that has cells between them.
pub(super) fn without_tags(line: &str) -> &str {
    let starts = |text: &str, tag: &str| {
        text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag))
    };
    let ends = |text: &str, tag: &str| {
        text.len()
            .checked_sub(tag.len())
            .and_then(|at| text.get(at..))
            .is_some_and(|end| end.eq_ignore_ascii_case(tag))
    };
    let mut inner = line;
    while let Some(tag) = TAGS.iter().find(|tag| starts(inner.trim_start(), tag)) {
        inner = &inner.trim_start()[tag.len()..];
    }
    while let Some(tag) = TAGS.iter().find(|tag| ends(inner.trim_end(), tag))
        && !ends_in_killer(inner)
    {
        inner = &inner[..inner.trim_end().len() - tag.len()];
    }
    let has_cells = inner.contains(|symbol: char| symbol.is_ascii_digit()) || inner.contains("...");
    if has_cells { inner } else { line }
}

/// Whether a line of words is a tag, a fence, a section's name or part of a program.
pub(super) fn is_code(line: &str) -> bool {
    let is_tag = line.starts_with('<') && line.ends_with('>') && !has_text_between_tags(line);
    let bracketed =
        line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::to_lowercase);
    let is_forum_tag = bracketed.is_some_and(|tag| {
        tag == "puzzle"
            || ["/", "code", "quote", "spoiler", "hidden", "pre"]
                .iter()
                .any(|name| tag.starts_with(name) && !tag.contains(' '))
    });
    let opens_value = line.ends_with(['[', '{', '(', '=', '\\'])
        || line.ends_with("\"\"\"")
        || line.ends_with("'''");
    let is_statement = line.ends_with(");")
        || ["import ", "def ", "print("].iter().any(|start| line.starts_with(start));
    is_tag
        || is_forum_tag
        || opens_value
        || is_statement
        || line.starts_with("```")
        || line.starts_with("~~~")
}

fn has_text_between_tags(line: &str) -> bool {
    line.split('>').any(|part| !part.split('<').next().unwrap_or_default().trim().is_empty())
}

//! The markup that forums, web pages and programs put around a grid. It is never a title, and it
//! holds no cell.

const TAGS: [&str; 14] = [
    "[code]", "[/code]", "<code>", "</code>", "<pre>", "</pre>", "<p>", "</p>", "<br>", "<br/>",
    "<br />", "```", "\"\"\"", "'''",
];

/// How the names of a forum's tags start. The slash starts every closing tag.
const FORUM_TAGS: [&str; 6] = ["/", "code", "quote", "spoiler", "hidden", "pre"];

/// Removes the tags from both ends of a line, if it has cells between them.
///
/// `ends_in_cells` tells whether a text ends in cells that only look like a closing tag.
pub fn without_tags(line: &str, ends_in_cells: impl Fn(&str) -> bool) -> &str {
    let mut inner = line;
    while let Some(rest) = TAGS.iter().find_map(|tag| strip_opening_tag(inner.trim_start(), tag)) {
        inner = rest;
    }
    while let Some(rest) = TAGS.iter().find_map(|tag| strip_closing_tag(inner.trim_end(), tag))
        && !ends_in_cells(inner)
    {
        inner = rest;
    }
    let has_cells = inner.contains(|symbol: char| symbol.is_ascii_digit()) || inner.contains("...");
    if has_cells { inner } else { line }
}

#[inline]
fn strip_opening_tag<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(tag.len())?;
    start.eq_ignore_ascii_case(tag).then_some(rest)
}

#[inline]
fn strip_closing_tag<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(tag.len())?)?;
    end.eq_ignore_ascii_case(tag).then_some(rest)
}

/// Whether a line of words is a tag, a code fence, a section's name or part of a program.
pub fn is_code(line: &str) -> bool {
    let is_html_tag = line.starts_with('<') && line.ends_with('>') && !has_text_between_tags(line);
    let is_fence = line.starts_with("```") || line.starts_with("~~~");
    let opens_value = line.ends_with(['[', '{', '(', '=', '\\'])
        || line.ends_with("\"\"\"")
        || line.ends_with("'''");
    let is_statement = line.ends_with(");")
        || ["import ", "def ", "print("].iter().any(|start| line.starts_with(start));
    is_html_tag || is_forum_tag(line) || is_fence || opens_value || is_statement
}

fn is_forum_tag(line: &str) -> bool {
    let Some(tag) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
        return false;
    };
    let tag = tag.to_lowercase();
    tag == "puzzle" || (!tag.contains(' ') && FORUM_TAGS.iter().any(|name| tag.starts_with(name)))
}

fn has_text_between_tags(line: &str) -> bool {
    line.split('>').any(|part| !part.split('<').next().unwrap_or_default().trim().is_empty())
}

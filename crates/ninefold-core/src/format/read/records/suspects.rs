//! Judges the words that stand where a rule could: under a grid, or among its rules.
//!
//! Captions such as "by Ann" or "END" stand there too. So a line is suspect if it is written as a
//! rule would be. It takes less to be suspect where rules are expected: where the grid already has
//! some, or has too few givens to do without.

use super::open_record::OpenRecord;
use crate::format::read::line::{Line, LineKind};
use crate::format::read::rule_names::{self, Doubt, LONGEST_NAME, words};
use crate::format::read::{ReadError, statement};
use crate::rules::{Rule, RuleKind};

/// Judges a line above a rule. `next` is the kind of that rule, if it is on the very next line.
pub(super) fn judge_between_rules(line: &Line, next: Option<RuleKind>, open: &mut OpenRecord) {
    let is_subheading = statement::leading_name(&line.text).is_some_and(|(kind, numbers)| {
        let is_set_apart = line.has_capital() || line.text.contains(':');
        numbers == 0 && (Some(kind) == next || is_set_apart)
    });
    // `X-` names a rule too, but is the start of a longer name.
    let is_cut = line
        .text
        .trim_end()
        .strip_suffix('-')
        .is_some_and(|start| start.ends_with(char::is_alphabetic));
    if (is_subheading && !is_cut) || !judge(line, true, open) {
        add_doubts(line, open);
    }
}

/// Judges a line under the last rule. Returns whether it may be a rule, and so cannot be a title.
pub(super) fn judge_caption(line: &Line, open: &mut OpenRecord) -> bool {
    let is_suspect = judge(line, open.has_rules() || open.is_sparse(), open);
    if !is_suspect {
        add_doubts(line, open);
    }
    is_suspect
}

/// Judges a line that also touches the next grid. Returns whether it may be a rule. It is taken for
/// that grid's title, unless it names a cell or the grid above has rules and no title.
pub(super) fn judge_touching_title(line: &Line, open: &mut OpenRecord) -> bool {
    let may_be_rule = statement::has_cell(&line.text) || (open.has_rules() && !open.is_titled());
    may_be_rule
        && !line.has_capital()
        && !matches!(line.kind, LineKind::LoneNumber)
        && judge(line, true, open)
}

/// The doubts about a title, an author or a description that stands under its grid.
pub(super) fn doubts_of_labelled(line: &Line, open: &OpenRecord) -> Vec<Doubt> {
    let mut doubts = line.doubts().to_vec();
    let expects_rules = open.has_rules() || open.is_sparse();
    if doubts.is_empty() && line.words().is_some() && is_like_a_rule(&line.text, expects_rules) {
        doubts.push(statement::unknown_rule(&line.text));
    }
    Doubt::all_said_by(&doubts, &format!("line {}", line.number))
}

fn add_doubts(line: &Line, open: &mut OpenRecord) {
    open.add_doubts(Doubt::all_said_by(line.doubts(), &format!("line {}", line.number)));
}

/// Refuses the record if the line may be a rule, and returns whether it may.
fn judge(line: &Line, expects_rules: bool, open: &mut OpenRecord) -> bool {
    let doubt = match line.kind {
        LineKind::LoneNumber if open.last_rule_lacks_number() => {
            Doubt::of_unknown("a number alone".to_owned())
        }
        LineKind::Words(_) => {
            if let Some(error) = incomplete_rule(line) {
                open.fail(error);
                return true;
            }
            // A title's own doubts say which rules would answer it.
            let is_title = !line.doubts().is_empty() && line.has_capital();
            if is_title || !is_like_a_rule(&line.text, expects_rules) {
                return false;
            }
            statement::unknown_rule(&line.text)
        }
        _ => return false,
    };
    open.add_doubts([doubt.said_by(&format!("line {}", line.number))]);
    true
}

/// The error for a known rule whose cells are left out or in another notation, such as `sandwich 5` or
/// `Thermo 11 12 13`. With a capital and one number at most, it is a title: "Killer 12".
fn incomplete_rule(line: &Line) -> Option<ReadError> {
    let (kind, numbers) = statement::leading_name(&line.text)?;
    let is_title = line.has_capital() && numbers < 2;
    // "killer" alone is a word for hard too, and the user may say so.
    let is_word = numbers == 0 && line.text.trim() != kind.id() && !line.doubts().is_empty();
    if rule_names::has_ordinary_word(&line.text) || is_title || is_word {
        return None;
    }
    let reason = match Rule::new(kind).tried_on(9, &mut 0) {
        Err(usage) => usage.to_string(),
        Ok(_) => format!("`{kind}` takes no numbers"),
    };
    Some(ReadError::malformed(reason).on_line(line.number))
}

/// Whether words that parse as no known rule are written as one would be.
fn is_like_a_rule(text: &str, expects_rules: bool) -> bool {
    let words = words(text);
    if statement::has_cell(text) {
        let is_sentence = words.iter().any(|word| rule_names::is_function_word(word));
        return !rule_names::is_advice(&words) && (expects_rules || !is_sentence);
    }
    let text = text.trim();
    let is_plain =
        text.chars().all(|sign| sign.is_ascii_alphanumeric() || " -_,;+&".contains(sign));
    if !is_plain || rule_names::has_ordinary_word(text) {
        return false;
    } else if text.ends_with('-') || RuleKind::all().any(|kind| kind.id().to_uppercase() == text) {
        // It is half of a rule that was cut in two, or a rule's id in capitals.
        return true;
    }
    let names = text.split(' ').filter(|word| word.contains(char::is_alphabetic)).count();
    let has_name = words.iter().any(|word| rule_names::is_name(word));
    let is_one_word = !text.contains(' ') && !text.contains(char::is_numeric);
    if text.contains(char::is_uppercase) {
        let has_strong_name = words.iter().any(|word| rule_names::kinds_named(word).is_some());
        expects_rules && (is_one_word || (has_strong_name && names <= LONGEST_NAME))
    } else {
        has_name || (names <= LONGEST_NAME && (expects_rules || is_one_word))
    }
}

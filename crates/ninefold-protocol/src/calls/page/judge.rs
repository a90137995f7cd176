//! The page's `judge`.

use ninefold::{Grid, Technique};
use ninefold_base::{Alphabet, Digit, DigitSet};
use ninefold_core::Marks;
use ninefold_core::rules::Rules;
use ninefold_logic::course::{Feedback, moves_between};
use serde::Deserialize;

use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::options::{OptionError, Parsed};
use crate::results::{Judgement, to_json};

#[derive(Deserialize)]
struct JudgeOptions {
    technique: Parsed<Technique>,
    entries: String,
    candidates: Option<String>,
}

pub(super) fn judge(request: &mut Request) -> Result<String, Fault> {
    let options: JudgeOptions = request.last_options()?;
    let start = request.puzzle()?;
    let entries = entries(&options.entries, start.rules())?;
    let shown = options.candidates.map(|text| marks(&text, start.rules())).transpose()?;
    let moves = moves_between(&start, &entries, shown.as_ref());
    let feedback = Feedback::of(*options.technique, &start, &moves, &request.budget)?;
    Ok(to_json(&Judgement::of(feedback)))
}

fn entries(text: &str, rules: &Rules) -> Result<Grid, OptionError> {
    let digits = digits("entries", text, rules.size(), rules.size().pow(2))?;
    let values = Vec::from_iter(digits.iter().map(|digit| digit.map_or(0, Digit::value)));
    Ok(Grid::of(rules, &values))
}

fn marks(text: &str, rules: &Rules) -> Result<Marks, OptionError> {
    let digits = digits("candidates", text, rules.size(), rules.size().pow(3))?;
    let of_cell = |places: &[Option<Digit>]| DigitSet::from_iter(places.iter().flatten().copied());
    Ok(digits.chunks(rules.size()).map(of_cell).collect())
}

fn digits(
    option: &str,
    text: &str,
    size: usize,
    count: usize,
) -> Result<Vec<Option<Digit>>, OptionError> {
    let refusal =
        || OptionError::invalid(option, format!("give {count} of this grid's digits or dots"));
    let mut digits = Vec::new();
    for symbol in text.chars() {
        let digit = Alphabet::STANDARD.digit(symbol).filter(|digit| digit.index() < size);
        if digit.is_none() && symbol != '.' {
            return Err(refusal());
        }
        digits.push(digit);
    }
    if digits.len() == count { Ok(digits) } else { Err(refusal()) }
}

#[cfg(test)]
mod tests {
    use ninefold::Cancel;
    use serde_json::{Value, json};

    use crate::calls::call;

    fn answer(name: &str, text: &str, options: &Value) -> Value {
        let json = call(name, text, &options.to_string(), &Cancel::new());
        serde_json::from_str(&json.unwrap_or_else(|fault| fault.to_json())).unwrap()
    }

    #[test]
    fn the_page_can_take_a_drill_from_the_course_and_have_it_judged() {
        let technique = &answer("course", "", &json!({}))[1]["lessons"][0]["technique"];
        let options = json!({"technique": technique, "seed": "7", "size": 4, "rules": ["killer"]});
        let drill = answer("drill", "", &options);
        let puzzle = drill["puzzle"].as_str().unwrap();
        let start = answer("parse", puzzle, &json!({}));
        let judged = |entries: &Value| {
            let options = json!({"technique": technique, "entries": entries, "candidates": start["candidates"]});
            answer("judge", puzzle, &options)
        };
        assert_eq!(judged(&start["grid"])["verdict"], "none");
        assert_eq!(judged(&json!("1".repeat(16)))["verdict"], "wrong");
        assert_eq!(judged(&json!("5".repeat(16)))["status"], "option");
        assert_eq!(judged(&json!("1"))["status"], "option");
    }
}

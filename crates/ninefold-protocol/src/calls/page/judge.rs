//! The page's `judge`.

use ninefold::Technique;
use ninefold_logic::course::{Feedback, moves_between};
use serde::Deserialize;

use super::game::{entries_of, marks_of};
use crate::calls::fault::Fault;
use crate::calls::request::Request;
use crate::options::Parsed;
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
    let entries = entries_of(&options.entries, &start)?;
    let shown = marks_of("candidates", options.candidates.as_deref(), &start)?;
    let moves = moves_between(&start, &entries, shown.as_ref());
    let feedback = Feedback::of(*options.technique, &start, &moves, &request.budget)?;
    Ok(to_json(&Judgement::of(feedback)))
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

//! The results of the page's `course`, `drill` and `judge`.

use ninefold::Rule;
use ninefold_core::format::json::WrittenCell;
use ninefold_generate::drill;
use ninefold_logic::course;
use serde::Serialize;

/// A run of lessons, in a learner's order.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Track {
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["classic", "variant"])))]
    id: &'static str,
    name: &'static str,
    lessons: Vec<Lesson>,
}

impl Track {
    pub(crate) fn of(track: &course::Track) -> Track {
        let lessons = track.lessons().into_iter().map(Lesson::of).collect();
        Track { id: track.id, name: track.name, lessons }
    }
}

/// One technique, as a learner meets it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Lesson {
    /// The technique's id.
    technique: &'static str,
    name: &'static str,
    /// The name of its chapter. The lessons of a chapter follow one another.
    chapter: &'static str,
    summary: &'static str,
    /// The terms that it uses, the newest first.
    terms: Vec<Term>,
    /// A position in which the technique applies.
    example: &'static str,
    /// The rules of the puzzles in which it comes up most readily. A classic technique has none.
    home_rules: Vec<String>,
}

impl Lesson {
    fn of(lesson: course::Lesson) -> Lesson {
        let technique = lesson.technique;
        let terms = lesson.terms.iter().map(|term| Term { term: term.name, meaning: term.meaning });
        Lesson {
            technique: technique.id(),
            name: technique.name(),
            chapter: lesson.chapter,
            summary: technique.summary(),
            terms: terms.collect(),
            example: lesson.example,
            home_rules: drill::home_rules(technique).iter().map(Rule::to_string).collect(),
        }
    }
}

/// A word of the field, in a beginner's words.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Term {
    term: &'static str,
    meaning: &'static str,
}

/// A new position with one solution, in which a technique applies.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Drill {
    /// The position, with its entries and marks.
    puzzle: String,
    /// Whether it is played with candidates, and not on a bare grid.
    has_candidates: bool,
    /// What a hint would do there. Either kind of move may be right.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["placement", "elimination"])))]
    asks: &'static str,
    /// What to find, for the player.
    task: &'static str,
}

impl Drill {
    pub(crate) fn of(drill: &drill::Drill) -> Drill {
        Drill {
            puzzle: drill.position.to_string(),
            has_candidates: drill.has_candidates,
            asks: if drill.places_digit { "placement" } else { "elimination" },
            task: drill.task,
        }
    }
}

/// What a player's answer to a drill is worth.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Judgement {
    /// That of the worst move. A move is `true` if the solution agrees, but the technique does not give it.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = ["none", "right", "true", "wrong"])))]
    verdict: &'static str,
    paragraphs: Vec<String>,
    /// The cells of the moves that decided the verdict.
    cells: Vec<WrittenCell>,
}

impl Judgement {
    pub(crate) fn of(feedback: course::Feedback) -> Judgement {
        let verdict = match feedback.verdict {
            course::Verdict::None => "none",
            course::Verdict::Right => "right",
            course::Verdict::True => "true",
            course::Verdict::Wrong => "wrong",
        };
        let cells = feedback.cells.into_iter().map(WrittenCell::from).collect();
        Judgement { verdict, paragraphs: feedback.paragraphs, cells }
    }
}

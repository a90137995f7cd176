//! What Python's results need besides their fields: their methods, and how they show and compare.

/// A frozen data class with the fields of a result.
pub struct Class {
    pub name: &'static str,
    /// The result whose fields it has, if that has another name.
    pub source: Option<&'static str>,
    /// Its docstring, where that of the result will not do.
    pub doc: Option<&'static str>,
    /// Hand-written classes that give it methods, or a result that it extends.
    pub bases: &'static str,
    /// The fields of the JSON that it lacks.
    pub without: &'static [&'static str],
    /// The expression that `str` gives.
    pub text: Option<&'static str>,
    /// Defaults by field. An optional field has an empty one anyway. A required field needs one here if
    /// it was added after its class, since older pickles lack it.
    pub defaults: &'static [(&'static str, &'static str)],
    /// Further arguments of `dataclasses.field`, by field.
    pub settings: &'static [(&'static str, &'static str)],
}

const fn class(name: &'static str) -> Class {
    Class {
        name,
        source: None,
        doc: None,
        bases: "",
        without: &[],
        text: None,
        defaults: &[],
        settings: &[],
    }
}

/// For a field that is too long to show.
const NO_REPR: &str = "repr=False";
const SCORES: &[(&str, &str)] = &[("er", "nan"), ("ep", "nan"), ("ed", "nan")];

/// A class comes after those that it uses.
pub const CLASSES: &[Class] = &[
    class("Cell"),
    Class { bases: "Cell", ..class("Move") },
    Class { bases: "Move", ..class("Mistake") },
    Class {
        bases: "ShownAsSvg, PrintsAsPuzzle",
        without: &["drawings", "fog", "rules_complete"],
        text: Some("self._picture.puzzle"),
        defaults: &[("clashes", "()"), ("size", "9")],
        settings: &[("candidates", NO_REPR), ("description", NO_REPR), ("solution", NO_REPR)],
        ..class("Position")
    },
    Class { text: Some("self.message"), ..class("Conflict") },
    Class {
        bases: "ShownAsSvg",
        without: &["proof", "seen"],
        text: Some("self.text"),
        ..class("Step")
    },
    Class {
        bases: "RecordedPosition, ShownAsSvg",
        settings: &[("candidates", NO_REPR)],
        ..class("Deduction")
    },
    Class {
        bases: "RecordedPosition, ShownAsSvg",
        settings: &[("candidates", NO_REPR)],
        ..class("Narrowed")
    },
    class("Redundant"),
    Class {
        bases: "RecordedPosition, ShownAsSteps",
        without: &["start"],
        settings: &[("candidates", NO_REPR), ("steps", NO_REPR)],
        ..class("Explanation")
    },
    Class { settings: &[("candidates", NO_REPR)], ..class("Pass") },
    Class {
        bases: "RecordedPosition, ShownAsSteps",
        settings: &[("candidates", NO_REPR), ("passes", NO_REPR)],
        ..class("Sweep")
    },
    class("Repair"),
    Class {
        bases: "Recorded, ShownAsSvg",
        without: &["first_candidates", "player", "start", "independent"],
        settings: &[("steps", NO_REPR), ("repairs", NO_REPR)],
        ..class("Hint")
    },
    Class {
        defaults: &[("on_trust", "()")],
        settings: &[("on_trust", "compare=False")],
        ..class("Verified")
    },
    Class {
        source: Some("Difficulty"),
        doc: Some("How hard a puzzle is. Outside classic 9x9, the three scores are NaN."),
        without: &["explained", "effort"],
        defaults: SCORES,
        ..class("Rating")
    },
    Class {
        source: Some("Difficulty"),
        doc: Some("A rating with the fields that are given only on request."),
        bases: "Rating",
        defaults: SCORES,
        ..class("DetailedRating")
    },
    class("Technique"),
    Class {
        source: Some("PuzzleRecord"),
        bases: "PrintsAsPuzzle",
        text: Some("self.puzzle"),
        defaults: &[("format", "None")],
        settings: &[("columns", "hash=False"), ("format", "repr=False, compare=False")],
        ..class("Record")
    },
    Class { without: &["editor"], settings: &[("example", NO_REPR)], ..class("RuleKind") },
    Class {
        defaults: &[("corners", "None"), ("doubtful_marks", "()"), ("has_other_marks", "False")],
        settings: &[
            ("candidates", NO_REPR),
            ("corners", NO_REPR),
            ("description", NO_REPR),
            ("solution", NO_REPR),
        ],
        ..class("ScanRecord")
    },
];

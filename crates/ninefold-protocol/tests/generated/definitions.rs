//! The types that both packages have, under the names that the packages give them.

use ninefold_protocol::schema::{options as option_schemas, results as result_schemas};

use crate::schema::{Definition, Type, texts};

/// The types that each package declares by hand, since it takes them in forms of its own.
pub const HAND_WRITTEN: [&str; 4] = ["Corners", "PuzzleLike", "RuleLike", "Stage"];

/// The structs of options, and the enums that they use.
pub fn options() -> Vec<Definition> {
    let mut definitions = Vec::new();
    for (name, schema) in &option_schemas().definitions {
        let definition = Definition::of(name, schema);
        match name.as_str() {
            name if HAND_WRITTEN.contains(&name) => {}
            // The format is a positional parameter.
            "ConvertOptions" => definitions.push(definition.without(&["to"])),
            // What is shown decides which other options are taken, so each package declares it.
            "DrawOptions" => definitions.push(Definition {
                name: "StyleOptions".to_owned(),
                doc: "How a picture looks.".to_owned(),
                ..definition.without(&["show"])
            }),
            "Show" => {}
            _ => definitions.push(definition),
        }
    }
    definitions
}

/// The groups of options that a function takes besides those of its own struct.
pub fn shared_groups(options: &Definition) -> &'static [&'static str] {
    match options.name.as_str() {
        "TimeOptions" | "RuleOptions" | "StageOptions" | "StyleOptions" | "DisguiseOptions" => &[],
        "GenerateOptions" => &["TimeOptions"],
        _ => &["TimeOptions", "RuleOptions"],
    }
}

/// The names of the options whose type passes this test.
pub fn option_names(options: &[Definition], has_type: fn(&Type) -> bool) -> Vec<&str> {
    let mut names = Vec::new();
    for field in options.iter().flat_map(|definition| &definition.fields) {
        if has_type(&field.kind) && !names.contains(&field.name.as_str()) {
            names.push(field.name.as_str());
        }
    }
    names
}

/// The results, and the types in them.
pub fn results() -> Vec<Definition> {
    let mut definitions = Vec::new();
    for (name, schema) in &result_schemas().definitions {
        let definition = Definition::of(package_name(name), schema);
        match name.as_str() {
            // A fault becomes an exception, a row stays plain data, and a record has its own statuses.
            "Fault" | "OptionError" | "StepRow" | "Status" => {}
            "PositionRecord" => definitions.extend(position_records(&definition)),
            _ if schema["x-statuses"].is_array() => {
                definitions.push(record(definition, texts(&schema["x-statuses"])));
            }
            _ => definitions.push(definition),
        }
    }
    definitions
}

fn package_name(name: &str) -> &str {
    match name {
        "ExplanationRecord" => "Explanation",
        "HintRecord" => "Hint",
        "RedundantRecord" => "Redundant",
        "RuleDetails" => "RuleKind",
        "SweepRecord" => "Sweep",
        "TechniqueEntry" => "Technique",
        _ => name,
    }
}

/// The results of `deduce` and of `candidates`, which share one struct.
fn position_records(shared: &Definition) -> [Definition; 2] {
    let variant = |name: &str, doc: &str, statuses: &[&str]| {
        let renamed = Definition { name: name.to_owned(), doc: doc.to_owned(), ..shared.clone() };
        record(renamed, statuses.iter().map(ToString::to_string).collect())
    };
    [
        variant("Deduction", "The grid as far as logic takes it.", &["solved", "stuck"]),
        variant(
            "Narrowed",
            "A position with just the candidates that occur in some solution.",
            &["narrowed"],
        ),
    ]
}

/// Narrows the header that all records share to what this record can have.
fn record(mut definition: Definition, statuses: Vec<String>) -> Definition {
    definition.field_mut("puzzle").is_nullable = statuses.contains(&"unreadable".to_owned());
    definition.field_mut("status").kind = Type::Choice(statuses);
    definition
}

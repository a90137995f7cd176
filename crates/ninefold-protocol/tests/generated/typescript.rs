//! Writes the TypeScript types of the options and the results.

use crate::definitions::{HAND_WRITTEN, option_names, shared_groups};
use crate::prose::{Language, wrapped};
use crate::schema::{Definition, Field, Type};

const COMMENT_WIDTH: usize = 120;

pub fn module(notice: &str, options: &[Definition], results: &[Definition]) -> String {
    let mut parts = vec![
        format!("// {notice}\n"),
        format!("import type {{ {} }} from \"./inputs.js\";\n", HAND_WRITTEN.join(", ")),
        name_list(
            "PUZZLE_OPTIONS",
            "The options that take a puzzle.",
            &option_names(options, |kind| kind.is("PuzzleLike")),
        ),
        name_list(
            "PUZZLE_LIST_OPTIONS",
            "The options that take several puzzles.",
            &option_names(options, |kind| kind.is_list_of("PuzzleLike")),
        ),
    ];
    for definition in options.iter().chain(results).filter(|definition| definition.is_enum()) {
        let alias = format!("export type {} = {};\n", definition.name, choice(&definition.choices));
        // An enum may serve both an option and a result.
        if !parts.contains(&alias) {
            parts.push(alias);
        }
    }
    for definition in options.iter().filter(|definition| !definition.is_enum()) {
        let members: String = definition.fields.iter().map(option_member).collect();
        parts.push(interface(definition, shared_groups(definition), &members));
    }
    for definition in results.iter().filter(|definition| !definition.is_enum()) {
        let members: String = definition.fields.iter().map(result_member).collect();
        parts.push(interface(definition, &[], &members));
    }
    parts.join("\n")
}

fn name_list(constant: &str, doc: &str, names: &[&str]) -> String {
    let names = Vec::from_iter(names.iter().map(|name| Language::TypeScript.spell(name)));
    format!("{}export const {constant}: readonly string[] = {names:?};\n", comment(doc, ""))
}

fn interface(definition: &Definition, bases: &[&str], members: &str) -> String {
    let doc = comment(&definition.doc, "");
    let name = &definition.name;
    if members.is_empty() {
        format!("{doc}export type {name} = {};\n", bases.join(" & "))
    } else if bases.is_empty() {
        format!("{doc}export interface {name} {{\n{members}}}\n")
    } else {
        format!("{doc}export interface {name} extends {} {{\n{members}}}\n", bases.join(", "))
    }
}

fn option_member(option: &Field) -> String {
    let doc = comment(&Language::TypeScript.option_doc(option), "  ");
    let name = Language::TypeScript.spell(&option.name);
    let kind = match &option.kind {
        // A seed has 64 bits, and a number holds only 53.
        Type::Integer if name == "seed" => "number | bigint".to_owned(),
        Type::List(item) => {
            let takes_text = item.is("PuzzleLike") || item.is("RuleLike");
            let single = if takes_text { &Type::Text } else { &**item };
            format!("{} | readonly {}[]", written(single), as_item(item))
        }
        other => written(other),
    };
    format!("{doc}  {name}?: {kind};\n")
}

fn result_member(field: &Field) -> String {
    let optional = if field.is_required { "" } else { "?" };
    let null = if field.is_nullable { " | null" } else { "" };
    let doc = comment(&field.doc, "  ");
    format!("{doc}  {}{optional}: {}{null};\n", field.name, written(&field.kind))
}

fn written(kind: &Type) -> String {
    match kind {
        Type::Null => "null".to_owned(),
        Type::Boolean => "boolean".to_owned(),
        Type::Integer | Type::Number => "number".to_owned(),
        Type::Text => "string".to_owned(),
        Type::Unknown => "unknown".to_owned(),
        Type::Choice(values) => choice(values),
        Type::Named(name) => name.clone(),
        Type::List(item) => format!("{}[]", as_item(item)),
        Type::Pair(item) => format!("[{0}, {0}]", written(item)),
        Type::Range(end) => format!("{0} | readonly [{0}, {0}]", written(end)),
        Type::Map(value) => format!("Record<string, {}>", written(value)),
        Type::Union(kinds) => Vec::from_iter(kinds.iter().map(written)).join(" | "),
    }
}

/// A type as it stands before `[]`.
fn as_item(kind: &Type) -> String {
    match kind {
        Type::Choice(_) | Type::Range(_) | Type::Union(_) => format!("({})", written(kind)),
        _ => written(kind),
    }
}

fn choice(values: &[String]) -> String {
    Vec::from_iter(values.iter().map(|value| format!("{value:?}"))).join(" | ")
}

fn comment(doc: &str, indent: &str) -> String {
    match &wrapped(doc, COMMENT_WIDTH)[..] {
        [] => String::new(),
        [line] => format!("{indent}/** {line} */\n"),
        lines => {
            let body = lines.join(&format!("\n{indent} * "));
            format!("{indent}/**\n{indent} * {body}\n{indent} */\n")
        }
    }
}

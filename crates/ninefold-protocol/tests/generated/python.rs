//! Writes Python's options as typed dictionaries, and its results as data classes.

use crate::definitions::{option_names, shared_groups};
use crate::prose::{Language, alternatives, wrapped};
use crate::python_classes::{CLASSES, Class};
use crate::schema::{Definition, Field, Type, find};

const DOCSTRING_WIDTH: usize = 90;

/// A long name must not make the linter fail on a file that nobody may edit.
const LINTER_SETTINGS: &str = "# fmt: off\n# ruff: noqa: E501";

const OPTIONS_HEAD: &str = r#""""What the functions take. An option that is None has its default."""

from collections.abc import Iterable
from typing import TypedDict

from ._text import Corners, PuzzleLike, RuleLike
"#;

const RESULTS_HEAD: &str = r#""""What the functions return. The fields have the names of the command line's JSON."""

from dataclasses import dataclass, field
from math import nan
from typing import Any

from typing_extensions import Self

from ._drawing import Recorded, RecordedPosition, ShownAsSteps, ShownAsSvg
from ._text import PrintsAsPuzzle
"#;

/// The fields of a record that only its `to_json` keeps.
const JSON_ONLY: [&str; 8] =
    ["format", "size", "rules", "alphabet", "drawings", "fog", "rules_complete", "seen"];

pub fn options_module(notice: &str, options: &[Definition]) -> String {
    let puzzles = option_names(options, |kind| kind.is("PuzzleLike"));
    let puzzle_lists = option_names(options, |kind| kind.is_list_of("PuzzleLike"));
    let mut parts = vec![format!(
        "# {notice}\n{LINTER_SETTINGS}\n{OPTIONS_HEAD}\n\
         PUZZLE_OPTIONS = {puzzles:?}\n\"\"\"The options that take a puzzle.\"\"\"\n\
         PUZZLE_LIST_OPTIONS = {puzzle_lists:?}\n\"\"\"The options that take several puzzles.\"\"\"\n"
    )];
    for definition in options.iter().filter(|definition| !definition.is_enum()) {
        match definition.name.as_str() {
            // These two are parameters of their own, since Dask treats them otherwise.
            "GenerateOptions" => {
                parts.push(typed_dict(&definition.without(&["seed", "skip"]), options));
            }
            "RateOptions" => {
                parts.push(typed_dict(definition, options));
                parts.push(typed_dict(&plain_rate_options(definition), options));
            }
            _ => parts.push(typed_dict(definition, options)),
        }
    }
    parts.join("\n\n")
}

/// The overloads of `rate` tell its two results apart by these options.
fn plain_rate_options(rate_options: &Definition) -> Definition {
    Definition {
        name: "PlainRateOptions".to_owned(),
        doc: "The options with which `rate` gives a plain `Rating`.".to_owned(),
        ..rate_options.without(&["explained", "effort"])
    }
}

fn typed_dict(definition: &Definition, all: &[Definition]) -> String {
    let groups = shared_groups(definition);
    let bases = if groups.is_empty() { "TypedDict".to_owned() } else { groups.join(", ") };
    let mut text = format!("class {}({bases}, total=False):\n", definition.name);
    text += &docstring(&definition.doc);
    if !definition.fields.is_empty() {
        text += "\n";
    }
    for option in &definition.fields {
        text += &format!("    {}: {}\n", option.name, option_type(&option.kind, all));
        text += &docstring(&with_choices(&Language::Python.option_doc(option), &option.kind, all));
    }
    text
}

fn option_type(kind: &Type, all: &[Definition]) -> String {
    match kind {
        Type::Boolean => written(kind, all),
        Type::List(item) if matches!(**item, Type::Integer | Type::Number) => {
            format!("{0} | Iterable[{0}] | None", written(item, all))
        }
        Type::List(item) => format!("str | Iterable[{}] | None", written(item, all)),
        _ => format!("{} | None", written(kind, all)),
    }
}

pub fn results_module(notice: &str, results: &[Definition]) -> String {
    let mut parts = vec![format!("# {notice}\n{LINTER_SETTINGS}\n{RESULTS_HEAD}")];
    parts.extend(CLASSES.iter().map(|class| data_class(class, results)));
    parts.join("\n\n")
}

fn data_class(class: &Class, all: &[Definition]) -> String {
    let mut definition = find(all, class.source.unwrap_or(class.name)).without(class.without);
    if definition.fields.iter().any(|field| field.name == "status") {
        definition = definition.without(&JSON_ONLY);
    }
    let bases = if class.bases.is_empty() { String::new() } else { format!("({})", class.bases) };
    let mut text = format!("@dataclass(frozen=True, kw_only=True)\nclass {}{bases}:\n", class.name);
    text += &docstring(class.doc.unwrap_or(&definition.doc));
    text += "\n";
    for field in &definition.fields {
        text += &declaration(class, field, all);
        text += &docstring(&with_choices(&field.doc, &field.kind, all));
    }
    if let Some(expression) = class.text {
        text += &format!("\n    def __str__(self) -> str:\n        return {expression}\n");
    }
    text += "\n    @classmethod\n    def _from_json(cls, fields: dict[str, Any]) -> Self:\n";
    text += "        return cls(\n";
    for field in &definition.fields {
        text += &format!("            {}={},\n", field.name, from_json(class, field, all));
    }
    text + "        )\n"
}

fn declaration(class: &Class, field: &Field, all: &[Definition]) -> String {
    let default = default(class, field);
    let none = if field.is_nullable || default == Some("None") { " | None" } else { "" };
    let value = match (default, entry(class.settings, field)) {
        (None, None) => String::new(),
        (Some(default), None) => format!(" = {default}"),
        (None, Some(settings)) => format!(" = field({settings})"),
        (Some(default), Some(settings)) => format!(" = field(default={default}, {settings})"),
    };
    format!("    {}: {}{none}{value}\n", field.name, written(&field.kind, all))
}

fn default(class: &Class, field: &Field) -> Option<&'static str> {
    let empty = match field.kind {
        _ if field.is_required => None,
        Type::List(_) => Some("()"),
        Type::Boolean => Some("False"),
        _ => Some("None"),
    };
    entry(class.defaults, field).or(empty)
}

fn entry(entries: &[(&str, &'static str)], field: &Field) -> Option<&'static str> {
    entries.iter().find(|(name, _)| *name == field.name).map(|&(_, value)| value)
}

/// The expression that takes a field's value from the parsed JSON `fields`.
fn from_json(class: &Class, field: &Field, all: &[Definition]) -> String {
    let key = format!("{:?}", field.name);
    let raw = format!("fields[{key}]");
    let default = default(class, field).unwrap_or("None");
    match converted(&raw, &field.kind, all) {
        None if field.is_required => raw,
        None if default == "None" => format!("fields.get({key})"),
        None => format!("fields.get({key}, {default})"),
        Some(value) if field.is_required && !field.is_nullable => value,
        Some(value) => format!("{value} if fields.get({key}) else {default}"),
    }
}

/// The expression that makes tuples of a value's lists and results of its objects, if it has any.
fn converted(value: &str, kind: &Type, all: &[Definition]) -> Option<String> {
    match kind {
        Type::Named(name) if !find(all, name).is_enum() => {
            Some(format!("{name}._from_json({value})"))
        }
        Type::List(item) | Type::Pair(item) => Some(match converted("item", item, all) {
            Some(item) => format!("tuple({item} for item in {value})"),
            None => format!("tuple({value})"),
        }),
        _ => None,
    }
}

fn written(kind: &Type, all: &[Definition]) -> String {
    match kind {
        Type::Null => "None".to_owned(),
        Type::Boolean => "bool".to_owned(),
        Type::Integer => "int".to_owned(),
        Type::Number => "float".to_owned(),
        Type::Text | Type::Choice(_) => "str".to_owned(),
        Type::Unknown => "Any".to_owned(),
        Type::Named(_) if !choices(kind, all).is_empty() => "str".to_owned(),
        Type::Named(name) if name == "Stage" => "int".to_owned(),
        Type::Named(name) => name.clone(),
        Type::List(item) => format!("tuple[{}, ...]", written(item, all)),
        Type::Pair(item) => format!("tuple[{0}, {0}]", written(item, all)),
        Type::Range(end) => format!("{0} | tuple[{0} | None, {0} | None]", written(end, all)),
        Type::Map(value) => format!("dict[str, {}]", written(value, all)),
        Type::Union(kinds) => {
            Vec::from_iter(kinds.iter().map(|kind| written(kind, all))).join(" | ")
        }
    }
}

/// An enum is a plain `str`, so the docstring names its values.
fn with_choices(doc: &str, kind: &Type, all: &[Definition]) -> String {
    match (choices(kind, all), kind) {
        ([], _) => doc.to_owned(),
        (values, Type::List(_)) => format!("{doc} Each is {}.", alternatives(values)),
        (values, _) => format!("{doc} It is {}.", alternatives(values)),
    }
}

fn choices<'a>(kind: &'a Type, all: &'a [Definition]) -> &'a [String] {
    match kind {
        Type::Choice(values) => values,
        Type::List(item) => choices(item, all),
        _ => match all.iter().find(|definition| kind.is(&definition.name)) {
            Some(definition) => &definition.choices,
            None => &[],
        },
    }
}

fn docstring(doc: &str) -> String {
    match &wrapped(doc, DOCSTRING_WIDTH)[..] {
        [] => String::new(),
        [line] => format!("    \"\"\"{line}\"\"\"\n"),
        lines => format!("    \"\"\"{}\n    \"\"\"\n", lines.join("\n    ")),
    }
}

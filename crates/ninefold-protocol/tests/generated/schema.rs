//! Reads the part of JSON Schema that this crate's structs use.

use serde_json::Value;

/// The type of a field, or of an item in it.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Null,
    Boolean,
    Integer,
    Number,
    Text,
    /// Any JSON.
    Unknown,
    /// One of these texts.
    Choice(Vec<String>),
    /// A type that has a definition of its own.
    Named(String),
    List(Box<Type>),
    Pair(Box<Type>),
    /// One value, or the lowest and the highest.
    Range(Box<Type>),
    /// An object whose keys are data.
    Map(Box<Type>),
    Union(Vec<Type>),
}

/// An option, or a field of a result.
#[derive(Clone)]
pub struct Field {
    /// Its name in snake case.
    pub name: String,
    pub doc: String,
    /// Its type, apart from `null`.
    pub kind: Type,
    pub is_required: bool,
    /// Whether it can be present and `null`.
    pub is_nullable: bool,
    /// Its default, if that is a number.
    pub default: Option<String>,
}

/// A struct, or an enum without data.
#[derive(Clone)]
pub struct Definition {
    pub name: String,
    pub doc: String,
    /// A struct's fields.
    pub fields: Vec<Field>,
    /// An enum's values.
    pub choices: Vec<String>,
}

impl Definition {
    pub fn of(name: &str, schema: &Value) -> Definition {
        let required = texts(&schema["required"]);
        let mut fields = Vec::new();
        for (name, property) in schema["properties"].as_object().into_iter().flatten() {
            fields.push(Field::of(name, property, required.contains(name)));
        }
        Definition { name: name.to_owned(), doc: doc(schema), fields, choices: choices(schema) }
    }

    pub fn is_enum(&self) -> bool {
        !self.choices.is_empty()
    }

    pub fn field_mut(&mut self, name: &str) -> &mut Field {
        let found = self.fields.iter_mut().find(|field| field.name == name);
        found.unwrap_or_else(|| panic!("{} has no field `{name}`", self.name))
    }

    /// A copy that lacks these fields.
    pub fn without(&self, names: &[&str]) -> Definition {
        let mut copy = self.clone();
        copy.fields.retain(|field| !names.contains(&field.name.as_str()));
        copy
    }
}

/// The definition with this name, which must exist.
pub fn find<'a>(definitions: &'a [Definition], name: &str) -> &'a Definition {
    let found = definitions.iter().find(|definition| definition.name == name);
    found.unwrap_or_else(|| panic!("there is no type `{name}`"))
}

impl Field {
    fn of(name: &str, schema: &Value, is_required: bool) -> Field {
        let mut alternatives = alternatives(schema);
        let takes_null = alternatives.contains(&Type::Null);
        alternatives.retain(|alternative| *alternative != Type::Null);
        Field {
            name: name.to_owned(),
            doc: doc(schema),
            kind: Type::any_of(alternatives),
            is_required,
            // An `Option` that is not required is left out where it is `None`.
            is_nullable: takes_null && (is_required || schema["x-nullable"] == true),
            default: schema["default"].as_number().map(ToString::to_string),
        }
    }
}

impl Type {
    fn of(schema: &Value) -> Type {
        Type::any_of(alternatives(schema))
    }

    fn any_of(alternatives: Vec<Type>) -> Type {
        match &alternatives[..] {
            [] => Type::Unknown,
            [only] => only.clone(),
            [one, Type::Pair(end)] if *one == **end => Type::Range(end.clone()),
            _ => Type::Union(alternatives),
        }
    }

    /// Whether it is the named type.
    pub fn is(&self, name: &str) -> bool {
        matches!(self, Type::Named(own) if own == name)
    }

    /// Whether it is a list of the named type.
    pub fn is_list_of(&self, name: &str) -> bool {
        matches!(self, Type::List(item) if item.is(name))
    }
}

/// The types that a schema allows. There are none if it allows anything.
fn alternatives(schema: &Value) -> Vec<Type> {
    if let Some(reference) = schema["$ref"].as_str() {
        return vec![Type::Named(reference.trim_start_matches("#/$defs/").to_owned())];
    }
    if let Some(schemas) = schema["anyOf"].as_array() {
        return schemas.iter().flat_map(alternatives).collect();
    }
    let item = || Box::new(Type::of(&schema["items"]));
    let type_named = |name: String| match name.as_str() {
        "null" => Type::Null,
        "boolean" => Type::Boolean,
        "integer" => Type::Integer,
        "number" => Type::Number,
        "string" if choices(schema).is_empty() => Type::Text,
        "string" => Type::Choice(choices(schema)),
        "array" if schema["minItems"] == 2 && schema["maxItems"] == 2 => Type::Pair(item()),
        "array" => Type::List(item()),
        "object" => Type::Map(Box::new(Type::of(&schema["additionalProperties"]))),
        _ => panic!("JSON Schema has no type `{name}`"),
    };
    texts(&schema["type"]).into_iter().map(type_named).collect()
}

/// The values of an enum. They stand under `oneOf` if they have doc comments.
fn choices(schema: &Value) -> Vec<String> {
    match schema["oneOf"].as_array() {
        Some(variants) => variants.iter().flat_map(|variant| texts(&variant["const"])).collect(),
        None => texts(&schema["enum"]),
    }
}

fn doc(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}

/// One text, a list of them, or nothing, as a list.
pub fn texts(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

//! JSON Schemas of the options and the results, from which the packages' types and the reference
//! tables are generated.
//!
//! They give each option in its plainest form. [`GivenOptions`](crate::options::GivenOptions) lists
//! the other forms that are taken, such as one value in place of a list.

use std::borrow::Cow;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::calls::Fault;
use crate::options::{
    Bound, Bounds, ConvertOptions, Corners, CountOptions, DisguiseOptions, DrawOptions,
    ExplainOptions, GenerateOptions, GridSource, HintOptions, InputOptions, MinimizeOptions,
    OptionValue, Parsed, RateOptions, RuleOptions, ScanOptions, SolveOptions, StageOptions,
    TechniqueOptions, TimeOptions,
};
use crate::results;

/// The schemas of some types, with all the named types that they refer to.
#[derive(Serialize)]
pub struct Schemas {
    /// Each type's schema by its name, with its fields in the order of their declaration.
    #[serde(rename = "$defs")]
    pub definitions: Map<String, Value>,
}

/// The schemas of the structs of options. A group's fields stand among those of its struct.
pub fn options() -> Schemas {
    let mut generator = SchemaSettings::default().for_deserialize().into_generator();
    generator.subschema_for::<TimeOptions>();
    generator.subschema_for::<RuleOptions>();
    generator.subschema_for::<InputOptions>();
    generator.subschema_for::<SolveOptions>();
    generator.subschema_for::<CountOptions>();
    generator.subschema_for::<TechniqueOptions>();
    generator.subschema_for::<ExplainOptions>();
    generator.subschema_for::<HintOptions>();
    generator.subschema_for::<StageOptions>();
    generator.subschema_for::<RateOptions>();
    generator.subschema_for::<GenerateOptions>();
    generator.subschema_for::<MinimizeOptions>();
    generator.subschema_for::<DisguiseOptions>();
    generator.subschema_for::<ConvertOptions>();
    generator.subschema_for::<ScanOptions>();
    generator.subschema_for::<DrawOptions>();
    Schemas { definitions: generator.take_definitions(true) }
}

/// The schemas of the packages' results. A field that is not `required` may be left out.
///
/// `x-statuses` lists the statuses that a record can have. `x-nullable` marks a field that may be both
/// left out and `null`. Of the records here, only that of a scan can have `null` as its `puzzle`.
pub fn results() -> Schemas {
    let mut generator = SchemaSettings::default().for_serialize().into_generator();
    generator.subschema_for::<results::Position>();
    generator.subschema_for::<results::PositionRecord>();
    generator.subschema_for::<results::ExplanationRecord>();
    generator.subschema_for::<results::HintRecord>();
    generator.subschema_for::<results::SweepRecord>();
    generator.subschema_for::<results::Difficulty>();
    generator.subschema_for::<results::RedundantRecord>();
    generator.subschema_for::<results::WrittenConflict>();
    generator.subschema_for::<results::Verified>();
    generator.subschema_for::<results::StepRow>();
    generator.subschema_for::<results::ScanRecord>();
    generator.subschema_for::<results::Unread>();
    generator.subschema_for::<results::Meant>();
    generator.subschema_for::<results::PuzzleRecord>();
    generator.subschema_for::<results::Page>();
    generator.subschema_for::<results::Survey>();
    generator.subschema_for::<results::Checked>();
    generator.subschema_for::<results::Screen>();
    generator.subschema_for::<results::TechniqueEntry>();
    generator.subschema_for::<results::Track>();
    generator.subschema_for::<results::Drill>();
    generator.subschema_for::<results::Judgement>();
    generator.subschema_for::<results::RuleDetails>();
    generator.subschema_for::<results::Edited>();
    generator.subschema_for::<results::Review>();
    generator.subschema_for::<Fault>();
    Schemas { definitions: generator.take_definitions(true) }
}

impl<T: OptionValue> JsonSchema for Parsed<T> {
    fn schema_name() -> Cow<'static, str> {
        T::TYPE_NAME.unwrap_or(T::JSON_TYPE).into()
    }

    fn inline_schema() -> bool {
        T::TYPE_NAME.is_none()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let mut schema = json_schema!({"type": T::JSON_TYPE});
        if !T::choices().is_empty() {
            schema.insert("enum".to_owned(), T::choices().into());
        }
        schema
    }
}

impl<T: Bound> JsonSchema for Bounds<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("Bounds_of_{}", T::JSON_TYPE).into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let one = generator.subschema_for::<Parsed<T>>();
        let pair = generator.subschema_for::<[Parsed<T>; 2]>();
        json_schema!({"anyOf": [one, pair]})
    }
}

/// The packages turn every other form of a puzzle into text.
impl JsonSchema for GridSource {
    fn schema_name() -> Cow<'static, str> {
        "PuzzleLike".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "string"})
    }
}

/// The packages take four pairs, and send their eight numbers.
impl JsonSchema for Corners {
    fn schema_name() -> Cow<'static, str> {
        "Corners".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<[f32; 2]>::json_schema(generator)
    }
}

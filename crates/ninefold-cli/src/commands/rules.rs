//! `rules`: the catalogue of rules.

use clap::{Args, ColorChoice, ValueEnum};
use ninefold::{Document, Format, Rule, RuleKind, TextStyle};
use ninefold_protocol::options::{OptionValue, RuleFamily};
use ninefold_protocol::results::{Listed, RuleEntry, to_json};

use crate::output::wants_color;

#[derive(Args)]
pub struct ListRules {
    /// The rule to show an example of
    #[arg(value_name = "ID", value_parser = NamedKinds::parse)]
    family: Option<NamedKinds>,

    /// The output format; `rules` gives the example as a file to solve, and svg and html draw it
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    to: ListFormat,

    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

#[derive(Clone, Copy, ValueEnum)]
enum ListFormat {
    Text,
    Json,
    Rules,
    Svg,
    Html,
}

/// One kind of rule, or the two kinds of a family such as `kropki`.
#[derive(Clone)]
struct NamedKinds(Vec<RuleKind>);

impl NamedKinds {
    fn parse(name: &str) -> Result<NamedKinds, String> {
        if let Ok(kind) = name.parse() {
            return Ok(NamedKinds(vec![kind]));
        }
        let RuleFamily(rules) = RuleFamily::from_text(name)?;
        Ok(NamedKinds(rules.iter().map(Rule::kind).collect()))
    }
}

impl ListRules {
    pub fn text(&self) -> String {
        let mut kinds = Vec::from_iter(RuleKind::all());
        if let Some(NamedKinds(named)) = &self.family {
            kinds.retain(|kind| named.contains(kind));
        }
        match self.to {
            ListFormat::Json => kinds.into_iter().map(json_line).collect(),
            ListFormat::Rules => written_examples(&kinds),
            ListFormat::Svg => drawn_examples(&kinds).to_svg() + "\n",
            ListFormat::Html => drawn_examples(&kinds).to_html(),
            ListFormat::Text if self.family.is_none() => kinds.into_iter().map(summary).collect(),
            ListFormat::Text => {
                let style = TextStyle::new().color(wants_color(self.color, true));
                let drawn = drawn_examples(&kinds).to_text(&style);
                format!("{drawn}\n\nIn the format `rules`:\n\n{}", written_examples(&kinds))
            }
        }
    }
}

/// Two lines: how the rule is written, and what it asks.
fn summary(kind: RuleKind) -> String {
    format!("{}\n    {}\n", kind.usage(), kind.sentence())
}

fn json_line(kind: RuleKind) -> String {
    to_json(&Listed::new(RuleEntry::of(kind))) + "\n"
}

fn written_examples(kinds: &[RuleKind]) -> String {
    let examples = kinds.iter().map(|kind| kind.example().to_text(Format::Rules) + "\n");
    Vec::from_iter(examples).join("\n")
}

fn drawn_examples(kinds: &[RuleKind]) -> Document {
    let mut document = Document::default();
    for kind in kinds {
        document.append(Document::position(&kind.example()).title(&kind.usage()));
    }
    document
}

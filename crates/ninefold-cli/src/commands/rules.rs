//! `rules`: the catalogue of rules.

use clap::{Args, ColorChoice};
use ninefold::front_ends::{FORMAT, rule_fields, rules_named};
use ninefold::{Document, Format, Rule, RuleKind, TextStyle};
use serde_json::json;

use crate::output::wants_color;

#[derive(Args)]
pub struct Catalogue {
    /// The rule to show an example of
    #[arg(value_name = "ID", value_parser = family)]
    family: Option<Family>,
    /// The output format; `rules` gives the example as a file to solve, and svg and html draw it
    #[arg(long, value_name = "FORMAT", default_value = "text", value_parser = ["text", "json", "rules", "svg", "html"])]
    to: String,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

/// One kind of rule, or the two of `kropki` or `xv`.
#[derive(Clone)]
struct Family(Vec<RuleKind>);

fn family(name: &str) -> Result<Family, String> {
    let pair = |_| Ok(Family(rules_named(name)?.iter().map(Rule::kind).collect()));
    name.parse().map(|kind| Family(vec![kind])).or_else(pair)
}

impl Catalogue {
    pub fn text(&self) -> String {
        let chosen = RuleKind::all()
            .filter(|kind| self.family.as_ref().is_none_or(|it| it.0.contains(kind)));
        let typed = |kind: RuleKind| kind.example().to_text(Format::Rules) + "\n";
        match (self.to.as_str(), &self.family) {
            ("json", _) => chosen.map(object).collect(),
            ("rules", _) => Vec::from_iter(chosen.map(typed)).join("\n"),
            ("svg", _) => examples(chosen).to_svg() + "\n",
            ("html", _) => examples(chosen).to_html(),
            (_, Some(Family(kinds))) => {
                let drawn = examples(chosen)
                    .to_text(&TextStyle::new().color(wants_color(self.color, true)));
                let texts = Vec::from_iter(kinds.iter().copied().map(typed));
                format!("{drawn}\n\nIn the format `rules`:\n\n{}", texts.join("\n"))
            }
            (_, None) => table(),
        }
    }
}

/// For each rule, how it is written and what it asks.
fn table() -> String {
    RuleKind::all().map(|kind| format!("{}\n    {}\n", kind.usage(), kind.sentence())).collect()
}

fn object(kind: RuleKind) -> String {
    let mut object = json!({"format": FORMAT});
    for (name, value) in rule_fields(kind) {
        object[name] = value.into();
    }
    format!("{object}\n")
}

fn examples(kinds: impl Iterator<Item = RuleKind>) -> Document {
    let mut document = Document::default();
    kinds
        .for_each(|kind| document.append(Document::position(&kind.example()).title(&kind.usage())));
    document
}

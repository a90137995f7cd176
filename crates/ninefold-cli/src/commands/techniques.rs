//! `techniques`: the catalogue.

use clap::{Args, ColorChoice};
use ninefold::front_ends::{FORMAT, OptionValue, technique_fields};
use ninefold::{Document, Explainer, Stage, Technique, Techniques, TextStyle};
use serde_json::json;

use crate::output::wants_color;

#[derive(Args)]
pub struct Catalogue {
    /// Techniques and groups to show a worked example of, separated by commas
    #[arg(value_name = "LIST", value_parser = Techniques::from_text)]
    examples: Option<Techniques>,

    /// The output format; svg and html always show examples
    #[arg(long, value_name = "FORMAT", default_value = "text", value_parser = ["text", "json", "svg", "html"])]
    to: String,

    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
}

impl Catalogue {
    pub fn text(&self) -> String {
        let chosen = self.examples.clone().unwrap_or_default();
        match self.to.as_str() {
            "json" => chosen.iter().map(object).collect(),
            "svg" => examples(&chosen).to_svg() + "\n",
            "html" => examples(&chosen).to_html(),
            _ if self.examples.is_some() => {
                examples(&chosen).to_text(&TextStyle::new().color(wants_color(self.color, true)))
                    + "\n"
            }
            _ => table(),
        }
    }
}

/// A line for each technique, the easiest first: its id, its group and its idea.
fn table() -> String {
    let width = |column: fn(Technique) -> &'static str| {
        Technique::all().map(|technique| column(technique).len()).max().unwrap_or(0)
    };
    let (ids, groups) = (width(Technique::id), width(Technique::group));
    let line = |technique: Technique| {
        format!("{technique:ids$}  {:groups$}  {}\n", technique.group(), technique.summary())
    };
    Technique::all().map(line).collect()
}

fn object(technique: Technique) -> String {
    let mut object = json!({"format": FORMAT});
    for (name, value) in technique_fields(technique) {
        object[name] = value.into();
    }
    format!("{object}\n")
}

fn examples(techniques: &Techniques) -> Document {
    let mut document = Document::default();
    for technique in techniques.iter() {
        let hint =
            Explainer::new().using([technique].into_iter().collect()).hint(&technique.example());
        document.append(Document::hint(&hint, Stage::Move).title(technique.name()));
    }
    document
}

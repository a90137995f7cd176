//! `techniques`: the catalogue of techniques.

use clap::{Args, ColorChoice, ValueEnum};
use ninefold::{Document, Explainer, Stage, Technique, Techniques, TextStyle};
use ninefold_protocol::options::OptionValue;
use ninefold_protocol::results::{Listed, TechniqueEntry, to_json};

use crate::output::wants_color;

#[derive(Args)]
pub struct ListTechniques {
    /// Techniques and groups to show a worked example of, separated by commas
    #[arg(value_name = "LIST", value_parser = Techniques::from_text)]
    examples: Option<Techniques>,

    /// The output format; svg and html always show examples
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
    Svg,
    Html,
}

impl ListTechniques {
    pub fn text(&self) -> String {
        // The default set has every technique.
        let techniques = self.examples.clone().unwrap_or_default();
        match self.to {
            ListFormat::Json => techniques.iter().map(json_line).collect(),
            ListFormat::Svg => worked_examples(&techniques).to_svg() + "\n",
            ListFormat::Html => worked_examples(&techniques).to_html(),
            ListFormat::Text if self.examples.is_none() => table(),
            ListFormat::Text => {
                let style = TextStyle::new().color(wants_color(self.color, true));
                worked_examples(&techniques).to_text(&style) + "\n"
            }
        }
    }
}

/// A line for each technique, the easiest first, with its id, its group and its idea.
fn table() -> String {
    let id_width = column_width(Technique::id);
    let group_width = column_width(Technique::group);
    let mut table = String::new();
    for technique in Technique::all() {
        let TechniqueEntry { id, group, summary, .. } = TechniqueEntry::of(technique);
        table += &format!("{id:id_width$}  {group:group_width$}  {summary}\n");
    }
    table
}

fn column_width(column: fn(Technique) -> &'static str) -> usize {
    Technique::all().map(|technique| column(technique).len()).max().unwrap_or(0)
}

fn json_line(technique: Technique) -> String {
    to_json(&Listed::new(TechniqueEntry::of(technique))) + "\n"
}

fn worked_examples(techniques: &Techniques) -> Document {
    let mut document = Document::default();
    for technique in techniques.iter() {
        let explainer = Explainer::new().using(Techniques::from_iter([technique]));
        let hint = explainer.hint(&technique.example());
        document.append(Document::hint(&hint, Stage::Move).title(technique.name()));
    }
    document
}

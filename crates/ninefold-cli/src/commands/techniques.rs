//! `techniques`: the catalogue.

use ninefold::Technique;

/// A line for each technique, the easiest first: its id, its group and its idea.
pub fn table() -> String {
    let width = |column: fn(Technique) -> &'static str| {
        Technique::all().map(|technique| column(technique).len()).max().unwrap_or(0)
    };
    let (ids, groups) = (width(Technique::id), width(Technique::group));
    let line = |technique: Technique| {
        format!("{technique:ids$}  {:groups$}  {}\n", technique.group(), technique.summary())
    };
    Technique::all().map(line).collect()
}

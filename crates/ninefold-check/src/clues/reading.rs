//! Reads the clues among a record's rules, in two stages.
//!
//! Some clues make their cells peers, and the parts of a sum depend on which cells are peers. So
//! the clues are parsed first, then the geometry is built, and only then are they read as parts.

use std::collections::BTreeSet;

use super::builder::PartsBuilder;
use super::clue::{Clue, Clues};
use super::kind::ClueKind;
use super::kinds;
use super::stated::Stated;
use crate::geometry::Geometry;
use crate::record::Rule;
use crate::rejection::Check;
use crate::terms::Cell;

/// The clues of a record, each in a form that suits its kind.
pub struct StatedClues<'a> {
    /// One entry for each of the record's rules. It is `None` if that rule is not a clue.
    by_rule: Vec<Option<(Stated<'a>, ClueKind)>>,
}

impl<'a> StatedClues<'a> {
    pub fn parse(rules: &'a [Rule], size: usize) -> Check<StatedClues<'a>> {
        let mut by_rule = Vec::new();
        for rule in rules {
            let Some(kind) = kinds::find(&rule.rule) else {
                by_rule.push(None);
                continue;
            };
            let clue = Stated::parse(rule, size)?;
            require!(kind.accepts(&clue), "a `{}` has the wrong numbers or cells", clue.id);
            by_rule.push(Some((clue, kind)));
        }
        Ok(StatedClues { by_rule })
    }

    /// Whether the rule with this index is a clue.
    pub fn is_clue(&self, index: usize) -> bool {
        self.by_rule[index].is_some()
    }

    /// The cells of each clue that forbids repeats.
    pub fn peer_groups(&self) -> impl Iterator<Item = Vec<Cell>> {
        let clues = self.by_rule.iter().flatten();
        clues.filter(|(_, kind)| kind.makes_peers).map(|(clue, _)| clue.distinct_cells())
    }

    /// Gives each clue its meaning. `blocks` are the boxes or regions, each in reading order.
    pub fn read(&self, blocks: &[Vec<Cell>], geometry: &Geometry) -> Check<Clues> {
        let all_clues = Vec::from_iter(self.by_rule.iter().flatten().map(|(clue, _)| clue));
        let mut builder = PartsBuilder::new(&all_clues, blocks, geometry);
        let mut by_rule = Vec::new();
        for rule in &self.by_rule {
            by_rule.push(match rule {
                Some((clue, kind)) => Some(read_clue(clue, kind, &mut builder)?),
                None => None,
            });
        }
        Ok(Clues::new(by_rule))
    }
}

fn read_clue(clue: &Stated, kind: &ClueKind, builder: &mut PartsBuilder) -> Check<Clue> {
    let equation = (kind.equation_of)(clue);
    if let Some(equation) = &equation {
        builder.equation(equation)?;
    }
    (kind.add_parts)(clue, builder)?;
    let parts = builder.take_parts();

    let mut cells = BTreeSet::new();
    cells.extend(clue.groups.iter().flatten().chain(&clue.cells));
    let own_cells = if cells.is_empty() {
        None
    } else {
        cells.extend(parts.iter().flat_map(|part| &part.cells));
        Some(cells)
    };
    Ok(Clue { id: clue.id.to_owned(), own_cells, parts, equation })
}

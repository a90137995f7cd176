//! The reasons that rest on clues: a sum that the rule of 45 gives, and a citation of clues whose
//! fillings all agree with a conclusion.

use ninefold_base::{Cell, House};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use super::constraint::ProofConstraint;
use super::fact::Fact;

/// A sum from the rule of 45: the total of some houses, less that of some clues that state a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImpliedSum {
    /// The houses whose digits are added up.
    pub houses: Vec<House>,
    /// The clues that are subtracted, by their indexes among the puzzle's rules.
    pub rules: Vec<usize>,
    /// The cells that are left over, filled or not, with their weights: 1 for an innie, and -1 for
    /// an outie.
    pub terms: Vec<(Cell, i32)>,
    /// What the weighted cells add up to.
    pub total: i32,
}

/// The clues and the sums that some cells must meet together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Citation {
    /// The clues, by their indexes among the puzzle's rules.
    pub rules: Vec<usize>,
    /// The sums, by their indexes among the proof's implied sums.
    pub sums: Vec<usize>,
    /// The cells that are filled together.
    pub cells: Vec<Cell>,
    /// Whether the JSON lists the cells. It need not if they are just those of the clues and sums.
    pub names_cells: bool,
}

/// An inference from clues, within a case.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct ByClue {
    /// The earlier facts that it rests on.
    pub from: Vec<Fact>,
    /// The clues that it rests on.
    #[serde(flatten)]
    pub cited: Citation,
    /// The facts that every filling agrees with. If this is empty, there is no filling.
    pub then: Vec<Fact>,
}

impl ImpliedSum {
    pub(super) fn write_fields<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        let house = |house: &House| json!({house.kind().key(): house.index() + 1});
        let clue = |rule: &usize| json!({"clue": rule + 1, "times": -1});
        let term = |&(cell, weight): &(Cell, i32)| {
            let row = cell.row();
            let column = cell.column();
            json!({"row": row, "column": column, "times": weight})
        };
        object.serialize_entry("houses", &Value::from_iter(self.houses.iter().map(house)))?;
        object.serialize_entry("clues", &Value::from_iter(self.rules.iter().map(clue)))?;
        object.serialize_entry("cells", &Value::from_iter(self.terms.iter().map(term)))?;
        object.serialize_entry("total", &self.total)
    }
}

impl Citation {
    pub(super) fn write_fields<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        for (key, indexes) in [("clues", &self.rules), ("sums", &self.sums)] {
            if !indexes.is_empty() {
                let numbers = Vec::from_iter(indexes.iter().map(|index| index + 1));
                object.serialize_entry(key, &numbers)?;
            }
        }
        if self.names_cells {
            object.serialize_entry("cells", &Vec::from_iter(self.truths()))?;
        }
        Ok(())
    }

    /// The truths that the citation rests on, which say that each of its cells has a digit.
    pub fn truths(&self) -> impl Iterator<Item = ProofConstraint> {
        self.cells.iter().copied().map(ProofConstraint::Cell)
    }
}

impl Serialize for Citation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.write_fields(&mut object)?;
        object.end()
    }
}

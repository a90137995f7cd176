//! The reasons that read clues: a sum that the rule of 45 leaves, and that no filling allows something.

use ninefold_base::{Cell, House};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use super::{Constraint, Fact};

/// Some houses, less some clues that say what their cells add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftover {
    pub houses: Vec<House>,
    /// By index.
    pub rules: Vec<usize>,
    /// The innies weigh 1 and the outies -1, whether they are filled or not.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

/// The clues and the sums that some cells must meet together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Citation {
    /// By index among the puzzle's rules.
    pub rules: Vec<usize>,
    /// By index among the proof's leftovers.
    pub sums: Vec<usize>,
    pub cells: Vec<Cell>,
    /// The cells go without saying if they are just those of the clues and sums.
    pub names_cells: bool,
}

/// Given earlier facts, every filling agrees with `then`. If that is empty there is no filling.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct ByClue {
    pub from: Vec<Fact>,
    #[serde(flatten)]
    pub cited: Citation,
    pub then: Vec<Fact>,
}

impl Leftover {
    pub(super) fn write_fields<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        let house = |house: &House| json!({house.kind().key(): house.index() + 1});
        let clue = |rule: &usize| json!({"clue": rule + 1, "times": -1});
        let term = |&(cell, weight): &(Cell, i32)| json!({"row": cell.row(), "column": cell.column(), "times": weight});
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
                object.serialize_entry(key, &Vec::from_iter(indexes.iter().map(|it| it + 1)))?;
            }
        }
        match self.names_cells {
            true => object.serialize_entry("cells", &Vec::from_iter(self.truths())),
            false => Ok(()),
        }
    }

    /// Each of its cells has a digit.
    pub fn truths(&self) -> impl Iterator<Item = Constraint> {
        self.cells.iter().copied().map(Constraint::Cell)
    }
}

impl Serialize for Citation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.write_fields(&mut object)?;
        object.end()
    }
}

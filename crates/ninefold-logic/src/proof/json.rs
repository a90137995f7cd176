//! A proof as the JSON that the checker reads.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::{Proof, ProofConstraint, Reason};

impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        match self {
            Reason::Cover { role, truths, links } => {
                object.serialize_entry("reason", "cover")?;
                object.serialize_entry("role", role)?;
                object.serialize_entry("truths", truths)?;
                object.serialize_entry("links", links)?;
            }
            Reason::Colors(colors) => {
                object.serialize_entry("reason", "colors")?;
                object.serialize_entry("colors", colors)?;
            }
            Reason::Chain(chain) => {
                object.serialize_entry("reason", "chain")?;
                object.serialize_entry("nodes", &chain.nodes)?;
                object.serialize_entry("joins", &chain.joins)?;
            }
            Reason::Cases(cases) => {
                object.serialize_entry("reason", "cases")?;
                if let Some(split) = &cases.split {
                    object.serialize_entry("split", split)?;
                }
                object.serialize_entry("cases", &cases.cases)?;
                object.serialize_entry("then", &cases.then)?;
            }
            Reason::Deadly(pattern) => {
                object.serialize_entry("reason", "deadly")?;
                object.serialize_entry("pattern", pattern)?;
            }
            Reason::Sum(implied_sum) => {
                object.serialize_entry("reason", "sum")?;
                implied_sum.write_fields(&mut object)?;
            }
            Reason::Clue(cited) => {
                object.serialize_entry("reason", "clue")?;
                cited.write_fields(&mut object)?;
            }
            Reason::Fins(fins) => {
                object.serialize_entry("reason", "fins")?;
                object.serialize_entry("fins", fins)?;
            }
        }
        object.end()
    }
}

impl Serialize for ProofConstraint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            ProofConstraint::Cell(cell) => {
                serializer.collect_map([("row", cell.row()), ("column", cell.column())])
            }
            ProofConstraint::Digit(house, digit) => serializer.collect_map([
                (house.kind().key(), house.index() + 1),
                ("digit", digit.value().into()),
            ]),
            ProofConstraint::Apart(cells, digit) => {
                let mut object = serializer.serialize_map(Some(2))?;
                object.serialize_entry("cells", &cells.map(ProofConstraint::Cell))?;
                object.serialize_entry("digit", &digit.value())?;
                object.end()
            }
        }
    }
}

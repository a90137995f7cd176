//! A chain, as JSON has it.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::terms::{Candidates, Cell, Constraint};

/// A node is true if one of its candidates is. Join `i` leads from node `i` to the next, and in a
/// loop the last join leads back to the first node.
#[derive(Deserialize)]
pub struct Chain {
    pub nodes: Vec<Candidates>,
    pub joins: Vec<Join>,
}

impl Chain {
    pub fn is_loop(&self) -> bool {
        self.joins.len() == self.nodes.len()
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Join {
    Strong(Constraint),
    /// A strong inference between two digits of an almost locked set.
    Set(BTreeSet<Cell>),
    Weak(Constraint),
}

//! One figure of a puzzle, drawn or stated.

use ninefold_base::Cell;
use ninefold_core::rules::{Rule, Rules};
use ninefold_prose::{Claim, Figure};

use crate::palette::Paint;

#[derive(Clone, Debug)]
pub(crate) struct Instance {
    pub paint: Paint,
    /// One group of cells, or for an arrow two.
    pub groups: Vec<Vec<Cell>>,
    pub label: String,
    /// The indexes of the elements that it is made of.
    pub elements: Vec<usize>,
    /// The rule that the link states for it as data.
    pub stated: Option<Rule>,
}

impl Instance {
    pub fn new(paint: Paint, cells: Vec<Cell>, elements: Vec<usize>) -> Instance {
        Instance { paint, groups: vec![cells], label: String::new(), elements, stated: None }
    }

    /// The figures of one kind that a link states as data. A setter may use the tool of one rule to draw another,
    /// so the prose has a say in these too.
    pub fn all_stated(figure: Figure, stated: &Rules) -> Vec<Instance> {
        let is_drawn_so = |rule: &&Rule| {
            figure.is_drawn()
                && rule.kind().figure() == Some(figure)
                && (rule.groups().len() == 1 || figure == Figure::Arrow)
        };
        let instance = |rule: &Rule| Instance {
            paint: Paint::GREY,
            groups: rule.groups().map(<[Cell]>::to_vec).collect(),
            label: match figure {
                Figure::Letter => rule.kind().id().to_owned(),
                _ => Vec::from_iter(rule.values().iter().map(i32::to_string)).join(" "),
            },
            elements: Vec::new(),
            stated: Some(rule.clone()),
        };
        stated.iter().filter(is_drawn_so).map(instance).collect()
    }

    pub fn cells(&self) -> &[Cell] {
        &self.groups[0]
    }

    pub fn is_stated_by(&self, claim: &Claim) -> bool {
        self.stated.as_ref().is_some_and(|rule| rule.is_stated_by(claim))
    }
}

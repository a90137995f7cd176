//! Why a step's conclusions hold. `docs/proofs.md` defines each reason.

use ninefold_base::{CandidateSet, CellSet, Geometry, Wide};

use super::{Cases, Chain, Citation, Constraint, Leftover};
use crate::position::Position;

/// The part that some truths play in their pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Base,
    /// What the rest of the pattern turns on.
    Pivot,
    /// Cells of one house that act together. Words and pictures give each set a letter.
    Set,
}

/// The letters of a proof's sets, in order. No proof has more sets than this.
pub const SET_NAMES: [char; 8] = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Cites constraints of the position.
    Cover { role: Role, truths: Vec<Constraint>, links: Vec<Constraint> },
    /// By the reasons before it, one colour is all true and the other all false.
    Colors(Box<[CandidateSet<Wide>; 2]>),
    /// One end is true; in a loop, one side of every weak join.
    Chain(Chain<Wide>),
    /// What follows under assumptions.
    Cases(Cases),
    /// The solution is unique, so it does not lie within this pattern.
    Deadly(Box<CandidateSet<Wide>>),
    /// The candidates that spoil a fish. Each rules out its digit in the cells that it sees.
    Fins(Box<CandidateSet<Wide>>),
    /// These cells have this sum, which later reasons may cite.
    Sum(Box<Leftover>),
    /// No filling of these clues is against the conclusions.
    Clue(Box<Citation>),
}

impl Reason {
    pub fn colors<G: Geometry>(colors: [CandidateSet<G>; 2]) -> Reason {
        Reason::Colors(Box::new(colors.map(|color| color.convert())))
    }
}

/// Reasons from which the conclusions follow. Each may rest on those before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof(pub Vec<Reason>);

impl Proof {
    /// A proof that starts from these base truths.
    pub fn cover(
        truths: impl IntoIterator<Item = Constraint>,
        links: impl IntoIterator<Item = Constraint>,
    ) -> Proof {
        Proof::default().and_cover(Role::Base, truths, links)
    }

    /// Cites further constraints, leaving out the links that are cited already.
    pub fn and_cover(
        self,
        role: Role,
        truths: impl IntoIterator<Item = Constraint>,
        links: impl IntoIterator<Item = Constraint>,
    ) -> Proof {
        let mut fresh: Vec<Constraint> = Vec::new();
        for link in links {
            if !fresh.contains(&link) && self.links().all(|cited| cited != link) {
                fresh.push(link);
            }
        }
        self.and(Reason::Cover { role, truths: truths.into_iter().collect(), links: fresh })
    }

    pub fn and(mut self, reason: Reason) -> Proof {
        self.0.push(reason);
        self
    }

    /// The role, truths and links of each cover.
    pub fn covers(&self) -> impl Iterator<Item = (Role, &[Constraint], &[Constraint])> + Clone {
        self.0.iter().filter_map(|reason| match reason {
            Reason::Cover { role, truths, links } => Some((*role, &truths[..], &links[..])),
            _ => None,
        })
    }

    pub fn truths(&self) -> impl Iterator<Item = Constraint> + Clone {
        self.covers().flat_map(|(_, truths, _)| truths).copied()
    }

    /// The cells of the truths that have this role.
    pub fn cells_in(&self, role: Role, position: &Position<Wide>) -> CellSet<Wide> {
        let covers = self.covers().filter(|&(other, ..)| other == role);
        covers.flat_map(|(_, truths, _)| truths).map(|truth| truth.cells(position)).collect()
    }

    /// The cells of each set, and the links that are cited with it.
    pub fn sets<G: Geometry>(&self) -> impl Iterator<Item = (CellSet<G>, &[Constraint])> + Clone {
        let sets = self.covers().filter(|&(role, ..)| role == Role::Set);
        sets.map(|(_, truths, links)| {
            (truths.iter().filter_map(|truth| truth.cell()).collect(), links)
        })
    }

    pub fn links(&self) -> impl Iterator<Item = Constraint> + Clone {
        self.covers().flat_map(|(.., links)| links).copied()
    }

    pub fn chain(&self) -> Option<&Chain<Wide>> {
        self.0
            .iter()
            .find_map(|reason| if let Reason::Chain(chain) = reason { Some(chain) } else { None })
    }

    pub fn cases(&self) -> Option<&Cases> {
        if let Some(Reason::Cases(cases)) = self.0.last() { Some(cases) } else { None }
    }

    pub fn leftovers(&self) -> impl Iterator<Item = &Leftover> + Clone {
        self.0.iter().filter_map(|it| if let Reason::Sum(sum) = it { Some(&**sum) } else { None })
    }

    pub fn fins(&self) -> CandidateSet<Wide> {
        if let Some(Reason::Fins(fins)) = self.0.last() { **fins } else { CandidateSet::EMPTY }
    }

    pub fn colors(&self) -> impl Iterator<Item = &[CandidateSet<Wide>; 2]> + Clone {
        self.0.iter().filter_map(|reason| {
            if let Reason::Colors(colors) = reason { Some(&**colors) } else { None }
        })
    }
}

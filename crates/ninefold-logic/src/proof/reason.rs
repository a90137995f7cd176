//! Why a step's conclusions hold. `docs/proofs.md` defines each reason.

use ninefold_base::{CandidateSet, CellSet, Geometry, Wide};

use super::cases::Cases;
use super::chain::Chain;
use super::clue::{Citation, ImpliedSum};
use super::constraint::ProofConstraint;
use crate::position::Position;

/// The part that some truths play in their pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The main part of the pattern, such as the base lines of a fish.
    Base,
    /// The part whose candidates decide the rest, such as the pivot of a wing.
    Pivot,
    /// Cells of one house that act together. Words and pictures give each set a letter.
    Set,
}

/// The letters of a proof's sets, in order. No proof has more sets than this.
pub const SET_NAMES: [char; 8] = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];

/// One part of a proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Cites constraints of the position.
    Cover {
        /// The part that the truths play in the pattern.
        role: Role,
        /// Constraints of which at least one candidate is true.
        truths: Vec<ProofConstraint>,
        /// Constraints of which at most one candidate is true.
        links: Vec<ProofConstraint>,
    },
    /// By the earlier reasons, one colour is all true and the other all false.
    Colors(Box<[CandidateSet<Wide>; 2]>),
    /// One end of the chain is true. In a loop, one side of every weak join is.
    Chain(Chain<Wide>),
    /// What follows under assumptions.
    Cases(Cases),
    /// The solution is unique, so it does not lie within this pattern.
    Deadly(Box<CandidateSet<Wide>>),
    /// The fins of a fish. Each rules out its digit in the cells that it sees.
    Fins(Box<CandidateSet<Wide>>),
    /// Some cells have a known sum, which later reasons may cite.
    Sum(Box<ImpliedSum>),
    /// Every filling of these clues agrees with the conclusions.
    Clue(Box<Citation>),
}

impl Reason {
    /// The reason for two colours of any geometry.
    pub fn colors<G: Geometry>(colors: [CandidateSet<G>; 2]) -> Reason {
        Reason::Colors(Box::new(colors.map(|color| color.convert())))
    }

    /// The reason for a chain of any geometry.
    pub(crate) fn chain<G: Geometry>(chain: &Chain<G>) -> Reason {
        Reason::Chain(chain.convert())
    }
}

/// Reasons from which the conclusions follow. Each may rest on those before it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof(pub Vec<Reason>);

impl Proof {
    /// A proof that starts from these base truths.
    pub fn cover(
        truths: impl IntoIterator<Item = ProofConstraint>,
        links: impl IntoIterator<Item = ProofConstraint>,
    ) -> Proof {
        Proof::default().and_cover(Role::Base, truths, links)
    }

    /// Cites further constraints, leaving out the links that are cited already.
    pub fn and_cover(
        self,
        role: Role,
        truths: impl IntoIterator<Item = ProofConstraint>,
        links: impl IntoIterator<Item = ProofConstraint>,
    ) -> Proof {
        let mut new_links: Vec<ProofConstraint> = Vec::new();
        for link in links {
            if !new_links.contains(&link) && self.links().all(|cited| cited != link) {
                new_links.push(link);
            }
        }
        self.and(Reason::Cover { role, truths: truths.into_iter().collect(), links: new_links })
    }

    /// Adds a reason at the end.
    pub fn and(mut self, reason: Reason) -> Proof {
        self.0.push(reason);
        self
    }

    /// The role, truths and links of each cover.
    pub fn covers(
        &self,
    ) -> impl Iterator<Item = (Role, &[ProofConstraint], &[ProofConstraint])> + Clone {
        self.0.iter().filter_map(|reason| match reason {
            Reason::Cover { role, truths, links } => Some((*role, &truths[..], &links[..])),
            _ => None,
        })
    }

    /// The truths of all its covers.
    pub fn truths(&self) -> impl Iterator<Item = ProofConstraint> + Clone {
        self.covers().flat_map(|(_, truths, _)| truths).copied()
    }

    /// The cells of the truths that have this role.
    pub fn cells_in(&self, role: Role, position: &Position<Wide>) -> CellSet<Wide> {
        let covers = self.covers().filter(|&(other, ..)| other == role);
        covers.flat_map(|(_, truths, _)| truths).map(|truth| truth.cells(position)).collect()
    }

    /// The cells of each set, and the links that are cited with it.
    pub fn sets<G: Geometry>(
        &self,
    ) -> impl Iterator<Item = (CellSet<G>, &[ProofConstraint])> + Clone {
        let sets = self.covers().filter(|&(role, ..)| role == Role::Set);
        sets.map(|(_, truths, links)| {
            (truths.iter().filter_map(|truth| truth.cell()).collect(), links)
        })
    }

    /// The links of all its covers.
    pub fn links(&self) -> impl Iterator<Item = ProofConstraint> + Clone {
        self.covers().flat_map(|(.., links)| links).copied()
    }

    /// The proof's chain, if it has one.
    pub fn chain(&self) -> Option<&Chain<Wide>> {
        self.0.iter().find_map(|reason| match reason {
            Reason::Chain(chain) => Some(chain),
            _ => None,
        })
    }

    /// The cases that the proof ends with, if it does.
    pub fn cases(&self) -> Option<&Cases> {
        match self.0.last() {
            Some(Reason::Cases(cases)) => Some(cases),
            _ => None,
        }
    }

    /// The sums that the proof derives by the rule of 45, in order.
    pub fn implied_sums(&self) -> impl Iterator<Item = &ImpliedSum> + Clone {
        self.0.iter().filter_map(|reason| match reason {
            Reason::Sum(sum) => Some(sum.as_ref()),
            _ => None,
        })
    }

    /// The fins that the proof ends with. Only a finned fish has any.
    pub fn fins(&self) -> CandidateSet<Wide> {
        match self.0.last() {
            Some(Reason::Fins(fins)) => **fins,
            _ => CandidateSet::EMPTY,
        }
    }

    /// The two colours of each cluster that the proof colours.
    pub fn colors(&self) -> impl Iterator<Item = &[CandidateSet<Wide>; 2]> + Clone {
        self.0.iter().filter_map(|reason| match reason {
            Reason::Colors(colors) => Some(colors.as_ref()),
            _ => None,
        })
    }
}

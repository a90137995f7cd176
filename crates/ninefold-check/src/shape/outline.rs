//! A step's reasons, gathered by kind, and the tests of them that many shapes share.

use std::collections::BTreeSet;

use crate::geometry::Geometry;
use crate::record::{Reason, Role, Step, Sum};
use crate::rejection::Check;
use crate::replayed::ReplayedGrid;
use crate::terms::{Candidate, Candidates, Cell, Constraint, House, Number};

pub struct Shape<'a> {
    pub step: &'a Step,
    pub grid: &'a ReplayedGrid<'a>,
    pub geometry: &'a Geometry,
    pub truths: Vec<Constraint>,
    /// The role of each truth.
    pub roles: Vec<Role>,
    pub links: Vec<Constraint>,
    pub colors: Vec<&'a [Candidates; 2]>,
    pub sums: Vec<&'a Sum>,
}

impl<'a> Shape<'a> {
    pub fn of(step: &'a Step, grid: &'a ReplayedGrid) -> Check<Shape<'a>> {
        let mut shape = Shape {
            step,
            grid,
            geometry: grid.geometry,
            truths: Vec::new(),
            roles: Vec::new(),
            links: Vec::new(),
            colors: Vec::new(),
            sums: Vec::new(),
        };
        // Sets may overlap, and may be joined by the same link. What they share counts once.
        let mut truths_of_sets = BTreeSet::new();
        let mut links_of_sets = BTreeSet::new();
        for reason in &step.proof {
            match reason {
                Reason::Cover { role, truths, links } => {
                    for &truth in truths {
                        if *role != Role::Set || truths_of_sets.insert(truth) {
                            shape.truths.push(truth);
                            shape.roles.push(*role);
                        }
                    }
                    for &link in links {
                        if *role != Role::Set || links_of_sets.insert(link) {
                            shape.links.push(link);
                        }
                    }
                }
                Reason::Colors { colors } => shape.colors.push(colors),
                Reason::Sum(sum) => shape.sums.push(sum),
                _ => {}
            }
        }
        for cited in [&shape.truths, &shape.links] {
            require!(
                BTreeSet::from_iter(cited).len() == cited.len(),
                "it cites a constraint twice"
            );
        }
        Ok(shape)
    }

    pub fn require_only_covers(&self) -> Check {
        require!(
            self.step.proof.iter().all(|reason| matches!(reason, Reason::Cover { .. })),
            "it needs covers alone"
        );
        Ok(())
    }

    /// Requires that the proof is covers alone, with this many truths and links.
    pub fn require_counts(&self, truths: usize, links: usize) -> Check {
        self.require_only_covers()?;
        require!(
            self.truths.len() == truths && self.links.len() == links,
            "it needs {truths} truths and {links} links"
        );
        Ok(())
    }

    pub fn require_removal(&self) -> Check {
        require!(self.step.placements.is_empty(), "it removes candidates, and places nothing");
        Ok(())
    }

    /// Requires that the proof removes candidates by covers alone, and that each link is of a digit.
    pub fn require_plain_covers(&self) -> Check {
        self.require_only_covers()?;
        require!(
            self.links.iter().all(|link| link.digit().is_some()),
            "its links must be digits in houses"
        );
        self.require_removal()
    }

    /// Requires that every truth and link is of the same digit.
    pub fn require_one_digit(&self) -> Check {
        let cited = self.truths.iter().chain(&self.links);
        let digits = BTreeSet::from_iter(cited.map(|constraint| constraint.digit()));
        require!(digits.len() == 1 && !digits.contains(&None), "it needs one digit throughout");
        Ok(())
    }

    /// Requires that every candidate of every truth is in a link.
    pub fn require_no_fin(&self) -> Check {
        for candidate in self.candidates_of_truths() {
            require!(
                self.links.iter().any(|&link| self.geometry.is_member(candidate, link)),
                "{candidate} lies outside its links"
            );
        }
        Ok(())
    }

    pub fn candidates_of_truths(&self) -> impl Iterator<Item = Candidate> {
        self.truths.iter().flat_map(|&truth| self.grid.candidates(truth))
    }

    /// The truths in this role that are cells.
    pub fn cells_in(&self, role: Role) -> Vec<Cell> {
        let truths = self.truths.iter().zip(&self.roles).filter(|&(_, &other)| other == role);
        truths.filter_map(|(truth, _)| truth.cell()).collect()
    }

    /// The digits that are candidates in any of the cells.
    pub fn digits_in(&self, cells: &[Cell]) -> BTreeSet<Number> {
        let candidates =
            cells.iter().flat_map(|&cell| self.grid.candidates(Constraint::Cell(cell)));
        candidates.map(|candidate| candidate.digit).collect()
    }

    /// Whether the candidate sees at least one of the others.
    pub fn sees_any(&self, candidate: Candidate, others: &Candidates) -> bool {
        others.iter().any(|&other| self.geometry.sees(candidate, other))
    }
}

/// Whether every constraint is a digit in a house that passes the test.
pub fn all_houses(constraints: &[Constraint], test: impl Fn(House) -> bool) -> bool {
    constraints.iter().all(|constraint| constraint.house().is_some_and(&test))
}

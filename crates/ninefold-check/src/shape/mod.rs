//! Citing everything would prove anything, so each proof must also have its technique's shape.

mod als;
mod basic;
mod chains;
mod clues;
mod coloring;
mod exotic;
mod fish;
mod forcing;
mod medusa;
mod uniqueness;
mod wings;

use std::collections::BTreeSet;

use crate::Check;
use crate::board::Board;
use crate::geometry::Geometry;
use crate::record::{Reason, Role, Step, Sum};
use crate::terms::{Candidates, Constraint, House, Number};

pub fn check(step: &Step, board: &Board) -> Check {
    let shape = Shape::of(step, board)?;
    let fits = match step.technique.as_str() {
        "naked-single" => basic::single(&shape, |truth| truth.cell().is_some()),
        "hidden-single" => basic::single(&shape, |truth| truth.house().is_some()),
        "pointing" => basic::intersection(&shape, true),
        "claiming" => basic::intersection(&shape, false),
        "generalized-intersection" => basic::generalized_intersection(&shape),
        "law-of-leftovers" => basic::leftovers(&shape),
        "naked-pair" => basic::naked_subset(&shape, 2),
        "naked-triple" => basic::naked_subset(&shape, 3),
        "naked-quad" => basic::naked_subset(&shape, 4),
        "hidden-pair" => basic::hidden_subset(&shape, 2),
        "hidden-triple" => basic::hidden_subset(&shape, 3),
        "hidden-quad" => basic::hidden_subset(&shape, 4),
        "x-wing" => basic::fish(&shape, 2),
        "swordfish" => basic::fish(&shape, 3),
        "jellyfish" => basic::fish(&shape, 4),
        "empty-rectangle" => basic::empty_rectangle(&shape),
        "remote-pair" => coloring::remote_pair(&shape),
        "unique-rectangle" => uniqueness::unique_rectangle(&shape),
        "hidden-rectangle" => uniqueness::hidden_rectangle(&shape),
        "avoidable-rectangle" => uniqueness::avoidable_rectangle(&shape),
        "unique-loop" => uniqueness::unique_loop(&shape),
        "bug" => uniqueness::bug(&shape),
        "color-trap" => coloring::trap(&shape),
        "color-wrap" => coloring::wrap(&shape),
        "color-wing" => coloring::wing(&shape),
        "xy-wing" => wings::three_cell_wing(&shape, 2),
        "xyz-wing" => wings::three_cell_wing(&shape, 3),
        "w-wing" => wings::w_wing(&shape),
        "wxyz-wing" => wings::four_cell_wing(&shape),
        "sue-de-coq" => als::sue_de_coq(&shape),
        "als-xz" => als::chain(&shape, 2..=2),
        "als-xy-wing" => als::chain(&shape, 3..=3),
        "als-chain" => als::chain(&shape, 4..=16),
        "death-blossom" => als::death_blossom(&shape),
        "aligned-exclusion" => wings::aligned_exclusion(&shape),
        "skyscraper" => chains::skyscraper(&shape),
        "two-string-kite" => chains::two_string_kite(&shape),
        "turbot-fish" => chains::turbot_fish(&shape),
        "x-chain" => chains::x_chain(&shape),
        "xy-chain" => chains::xy_chain(&shape),
        "medusa" => medusa::medusa(&shape),
        "aic" => chains::aic(&shape),
        "nishio" => forcing::nishio(&shape),
        "forcing-chain" => forcing::chain(&shape),
        "forcing-net" => forcing::net(&shape),
        "finned-x-wing" => fish::finned(&shape, 2),
        "finned-swordfish" => fish::finned(&shape, 3),
        "finned-jellyfish" => fish::finned(&shape, 4),
        "franken-fish" => fish::franken(&shape),
        "sk-loop" => exotic::sk_loop(&shape),
        "multi-sector-locked-set" => exotic::multi_sector(&shape),
        "exocet" => exotic::exocet(&shape),
        "clue-chain" => clues::chain(&shape),
        "clue-coloring" => clues::coloring(&shape),
        other => match clues::technique(other) {
            Some(fits) => fits(&shape),
            None => return Err(format!("`{other:.40}` is no technique that this checker knows")),
        },
    };
    fits.map_err(|fault| {
        format!("its proof does not have the shape of `{}`: {fault}", step.technique)
    })
}

/// A step's reasons, gathered by kind.
struct Shape<'a> {
    step: &'a Step,
    board: &'a Board<'a>,
    geometry: &'a Geometry,
    truths: Vec<Constraint>,
    /// The role of each truth.
    roles: Vec<Role>,
    links: Vec<Constraint>,
    colors: Vec<&'a [Candidates; 2]>,
    sums: Vec<&'a Sum>,
}

impl<'a> Shape<'a> {
    fn of(step: &'a Step, board: &'a Board) -> Check<Shape<'a>> {
        let mut shape = Shape {
            step,
            board,
            geometry: board.geometry,
            truths: Vec::new(),
            roles: Vec::new(),
            links: Vec::new(),
            colors: Vec::new(),
            sums: Vec::new(),
        };
        let mut in_sets = BTreeSet::new();
        for reason in &step.proof {
            match reason {
                Reason::Cover { role, truths, links } => {
                    // Sets may overlap, and may be joined by the same link.
                    let mut is_new =
                        |cited, is_link| *role != Role::Set || in_sets.insert((cited, is_link));
                    shape.truths.extend(truths.iter().filter(|&&truth| is_new(truth, false)));
                    shape.roles.resize(shape.truths.len(), *role);
                    shape.links.extend(links.iter().filter(|&&link| is_new(link, true)));
                }
                Reason::Colors { colors } => shape.colors.push(colors),
                Reason::Chain(_) => {}
                Reason::Sum(sum) => {
                    require!(
                        clues::technique(&step.technique).is_some()
                            || ["clue-chain", "forcing-net"].contains(&step.technique.as_str()),
                        "only a technique for clues may cite a sum"
                    );
                    shape.sums.push(sum);
                }
                Reason::Clue(_) => require!(
                    clues::technique(&step.technique).is_some(),
                    "only a technique for clues may cite a clue"
                ),
                Reason::Cases(_) => require!(
                    forcing::TECHNIQUES.contains(&step.technique.as_str()),
                    "only a forcing technique may reason by cases"
                ),
                Reason::Deadly { .. } => require!(
                    uniqueness::FAMILY.contains(&step.technique.as_str()),
                    "only a uniqueness technique may cite a deadly pattern"
                ),
                Reason::Fins { .. } => {
                    require!(
                        fish::FAMILY.contains(&step.technique.as_str()),
                        "only a fish has fins"
                    )
                }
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

    /// The proof is covers alone, with this many truths and links.
    fn counts(&self, truths: usize, links: usize) -> Check {
        require!(
            self.step.proof.iter().all(|reason| matches!(reason, Reason::Cover { .. })),
            "it needs covers alone"
        );
        require!(
            (self.truths.len(), self.links.len()) == (truths, links),
            "it needs {truths} truths and {links} links"
        );
        Ok(())
    }

    fn removes(&self) -> Check {
        require!(self.step.placements.is_empty(), "it removes candidates, and places nothing");
        Ok(())
    }

    /// The digit of every truth and link.
    fn one_digit(&self) -> Check<Number> {
        let digits: BTreeSet<_> =
            self.truths.iter().chain(&self.links).map(|constraint| constraint.digit()).collect();
        match Vec::from_iter(digits)[..] {
            [Some(digit)] => Ok(digit),
            _ => Err("it needs one digit throughout".to_owned()),
        }
    }

    /// Every candidate of every truth is in a link.
    fn has_no_fin(&self) -> Check {
        for candidate in self.truths.iter().flat_map(|&truth| self.board.candidates(truth)) {
            require!(
                self.links.iter().any(|link| link.contains(candidate, self.geometry)),
                "{candidate} lies outside its links"
            );
        }
        Ok(())
    }
}

fn all_houses(constraints: &[Constraint], test: impl Fn(House) -> bool) -> bool {
    constraints.iter().all(|constraint| constraint.house().is_some_and(&test))
}

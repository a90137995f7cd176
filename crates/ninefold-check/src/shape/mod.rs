//! Checks that a proof has the shape of the technique that it names.
//!
//! A proof that cites the whole grid could justify any true conclusion, so soundness is not enough.
//! To add a technique, give its id an arm in [`check`].

mod als;
mod basic;
mod chains;
mod clues;
mod coloring;
mod exotic;
mod fish;
mod forcing;
mod medusa;
mod outline;
mod uniqueness;
mod wings;

use outline::Shape;

use crate::record::{Reason, Step};
use crate::rejection::Check;
use crate::replayed::ReplayedGrid;

pub fn check(step: &Step, grid: &ReplayedGrid) -> Check {
    for reason in &step.proof {
        check_is_allowed(reason, &step.technique)?;
    }
    let shape = Shape::of(step, grid)?;
    let fits = match step.technique.as_str() {
        "naked-single" => basic::single(&shape, |truth| truth.cell().is_some()),
        "hidden-single" => basic::single(&shape, |truth| truth.house().is_some()),
        "pointing" => basic::pointing(&shape),
        "claiming" => basic::claiming(&shape),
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

/// Some kinds of reason are so strong that only certain techniques may use them.
fn check_is_allowed(reason: &Reason, technique: &str) -> Check {
    match reason {
        Reason::Cover { .. } | Reason::Colors { .. } | Reason::Chain(_) => {}
        Reason::Sum(_) => require!(
            clues::technique(technique).is_some()
                || ["clue-chain", "forcing-net"].contains(&technique),
            "only a technique for clues may cite a sum"
        ),
        Reason::Clue(_) => require!(
            clues::technique(technique).is_some(),
            "only a technique for clues may cite a clue"
        ),
        Reason::Cases(_) => require!(
            forcing::FAMILY.contains(&technique),
            "only a forcing technique may reason by cases"
        ),
        Reason::Deadly { .. } => require!(
            uniqueness::FAMILY.contains(&technique),
            "only a uniqueness technique may cite a deadly pattern"
        ),
        Reason::Fins { .. } => require!(fish::FAMILY.contains(&technique), "only a fish has fins"),
    }
    Ok(())
}

//! Whether the setter's words speak for a meaning. Custom does not, since words that were not read may overrule it.

use ninefold_core::rules::RuleKind;
use ninefold_prose::{Claim, Figure};

use super::offers::Offer;
use crate::element::Element;
use crate::palette::NEAR;

/// Whether the setter's words name the rule, with the player's numbers, and give it no other colour than this one.
pub(super) fn is_named(
    offer: Offer,
    drawing: &Element,
    told: &[i32],
    claims: &[Claim],
    size: usize,
) -> bool {
    claims.iter().filter(|claim| !claim.is_customary()).any(|claim| {
        let is_same_rule = std::ptr::eq(claim.wording, offer.wording)
            || (is_killer(offer) && RuleKind::of_claim(claim) == RuleKind::SUM);
        let is_same_figure = [offer.figure, Figure::Thermo].contains(&claim.figure);
        let is_same_color = claim.tints.is_empty()
            || claim.tints.iter().any(|&tint| drawing.paint.misfit(tint) < NEAR);
        let has_same_numbers =
            told.is_empty() || claim.numbers_without_label(size).is_some_and(|own| own == told);
        is_same_rule && is_same_figure && is_same_color && has_same_numbers
    })
}

/// Prose speaks of a killer cage as a sum.
fn is_killer(offer: Offer) -> bool {
    offer.kind == RuleKind::CAGE && offer.figure == Figure::Cage
}

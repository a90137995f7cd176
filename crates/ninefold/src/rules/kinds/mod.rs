//! One file for each rule, or for a few that are alike, and the registry that enrols them.

mod blocks;
mod chess;
mod diagonal;
mod disjoint;
mod extra_region;
mod windoku;

use super::kind::Descriptor;
use super::{Rule, RuleKind};

/// Enrols each kind, and gives it a constant such as `RuleKind::WINDOKU`.
macro_rules! registry {
    ($($name:ident in $module:ident,)+) => {
        pub(super) static REGISTRY: &[&Descriptor] = &[$(&$module::$name),+];

        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "named as the descriptors are")]
        enum Place {
            $($name),+
        }

        impl RuleKind {
            $(pub(crate) const $name: RuleKind = RuleKind(Place::$name as u8);)+
        }
    };
}

// Those that shape the blocks come first, since others depend on them.
registry! {
    JIGSAW in blocks,
    BOXES in blocks,
    NO_BOXES in blocks,
    DIAGONAL in diagonal,
    DIAGONAL_DOWN in diagonal,
    DIAGONAL_UP in diagonal,
    WINDOKU in windoku,
    DISJOINT in disjoint,
    EXTRA_REGION in extra_region,
    ANTI_KNIGHT in chess,
    ANTI_KING in chess,
}

/// Rewrites settled rules in their shortest form, so that every notation gives the same puzzle.
pub(super) fn simplify(rules: &mut Vec<Rule>, size: usize) {
    blocks::simplify(rules, size);
    diagonal::simplify(rules);
    windoku::simplify(rules, size);
}

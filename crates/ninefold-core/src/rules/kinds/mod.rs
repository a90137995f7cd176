//! One file for each rule, or for a few that are alike, and the registry that enrols them.
//!
//! To add a rule, write its [`Descriptor`] in a new file and enrol it below. `region_sum.rs` is a short
//! one to copy. The checker needs its own reading of the rule, and the tests then name each of their
//! tables that lacks it. `UPDATE_GENERATED=1 cargo test -p ninefold descriptors` adds it to the docs.

mod arrow;
mod between;
mod blocks;
mod cage;
mod chess;
mod classes;
mod counting;
mod diagonal;
mod difference;
mod disjoint;
mod edge;
mod extra_region;
mod extreme;
mod holding;
mod indexer;
mod marked_cage;
mod matching;
mod mirror;
mod negative;
mod outside;
mod parity;
mod parts;
mod product;
mod quadruple;
mod region_sum;
mod relation;
mod sandwich;
mod thermo;
mod totals;
mod windoku;

use super::descriptor::Descriptor;
use super::kind::RuleKind;

/// Enrols each kind, and gives it a constant such as `RuleKind::WINDOKU`.
macro_rules! registry {
    ($($name:ident in $module:ident,)+) => {
        pub(super) static REGISTRY: &[&Descriptor] = &[$(&$module::$name),+];

        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "named as the descriptors are")]
        enum Place {
            $($name),+
        }

        #[doc(hidden)]
        impl RuleKind {
            $(pub const $name: RuleKind = RuleKind(Place::$name as u8);)+
        }
    };
}

// A puzzle's rules are applied and written in this order, so the kinds go by their category.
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
    CAGE in cage,
    SUM in cage,
    SUM_AMONG in totals,
    PRODUCT in product,
    THERMO in thermo,
    SLOW_THERMO in thermo,
    ARROW in arrow,
    DOUBLE_ARROW in arrow,
    PRODUCT_ARROW in product,
    WHITE_DOT in edge,
    BLACK_DOT in edge,
    X in edge,
    V in edge,
    GREATER_THAN in edge,
    NON_CONSECUTIVE in negative,
    ALL_WHITE_DOTS in negative,
    ALL_BLACK_DOTS in negative,
    ALL_XV in negative,
    ODD in parity,
    EVEN in parity,
    ONE_OF in holding,
    MINIMUM in extreme,
    MAXIMUM in extreme,
    QUADRUPLE in quadruple,
    CONTAINS in holding,
    DISTINCT_COUNT in holding,
    MIXED_PARITY in holding,
    CLONE in matching,
    SAME_DIGITS in matching,
    EQUAL_SUM in matching,
    RENBAN in difference,
    WHISPERS in difference,
    NABNER in difference,
    PALINDROME in mirror,
    ZIPPER in mirror,
    BETWEEN in between,
    LOCKOUT in between,
    REGION_SUM in region_sum,
    SUM_LINE in totals,
    ENTROPIC in classes,
    MODULAR in classes,
    GLOBAL_ENTROPY in classes,
    GLOBAL_MOD in classes,
    RELATION in relation,
    RELATION_ALL in relation,
    LITTLE_KILLER in outside,
    X_SUM in outside,
    SKYSCRAPER in outside,
    NUMBERED_ROOM in outside,
    SANDWICH in sandwich,
    LUNCHBOX in sandwich,
    COLUMN_INDEXER in indexer,
    ROW_INDEXER in indexer,
    BOX_INDEXER in indexer,
    COUNTING_CIRCLES in counting,
}

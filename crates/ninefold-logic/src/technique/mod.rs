//! The human techniques: one file for each family, and the registry that enrols them.
//!
//! `finder` says how a technique reports its instances.

pub(crate) mod aligned_exclusion;
mod als;
pub mod blockers;
mod catalog;
pub(crate) mod cell_subsets;
mod chains;
mod clues;
mod coloring;
mod empty_rectangle;
mod exocet;
mod finder;
mod finned_fish;
pub(crate) mod fish;
mod forcing;
mod generalized_intersection;
pub(crate) mod intersections;
mod leftovers;
mod links;
mod locked_sets;
mod medusa;
mod multi_sector;
mod remote_pair;
mod singles;
mod step;
pub(crate) mod subsets;
#[cfg(test)]
mod tests;
pub(crate) mod uniqueness;
mod w_wing;
pub(crate) mod wings;
pub mod words;

pub use catalog::{Technique, Techniques, UnknownTechnique};
pub(crate) use finder::{Argument, Flow, Found, Report};
use finder::{Finder, by_classic_rules, finder, report_placement, report_removal, without_repeats};
pub use step::Step;
pub(crate) use step::StepRecord;

/// Enrols each technique, and gives it a constant such as `Technique::X_WING`.
macro_rules! registry {
    ($($name:ident in $($module:ident)::+,)+) => {
        static REGISTRY: &[&Descriptor] = &[$(&$($module)::+::$name),+];

        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "named as the descriptors are")]
        enum Place {
            $($name),+
        }

        #[doc(hidden)]
        impl Technique {
            $(pub const $name: Technique = Technique::at(Place::$name as u8);)+
        }
    };
}

// From the easiest to the hardest.
registry! {
    NAKED_SINGLE in singles,
    HIDDEN_SINGLE in singles,
    CAGE_COMBINATIONS in clues::one_clue,
    THERMOMETER_RANGE in clues::one_clue,
    ARROW_BOUNDS in clues::one_clue,
    DOT_PAIRS in clues::one_clue,
    XV_PAIRS in clues::one_clue,
    SANDWICH_SUM in clues::one_clue,
    LITTLE_KILLER_SUM in clues::one_clue,
    RENBAN_RANGE in clues::one_clue,
    WHISPER_NEIGHBORS in clues::one_clue,
    CLUE_DIGITS in clues::one_clue,
    RULE_OF_45 in clues::forty_five,
    POINTING in intersections,
    CLAIMING in intersections,
    GENERALIZED_INTERSECTION in generalized_intersection,
    REQUIRED_DIGIT in clues::required,
    NAKED_PAIR in subsets,
    HIDDEN_PAIR in subsets,
    INNIES_OUTIES in clues::forty_five,
    LAW_OF_LEFTOVERS in leftovers,
    CLUE_FILLINGS in clues::together,
    NAKED_TRIPLE in subsets,
    HIDDEN_TRIPLE in subsets,
    INNIE_OUTIE_DIFFERENCE in clues::forty_five,
    CLUE_IN_HOUSE in clues::in_house,
    NAKED_QUAD in subsets,
    HIDDEN_QUAD in subsets,
    SPLIT_CAGE in clues::together,
    TWO_CLUES in clues::together,
    X_WING in fish,
    SWORDFISH in fish,
    JELLYFISH in fish,
    SKYSCRAPER in chains::turbot,
    TWO_STRING_KITE in chains::turbot,
    TURBOT_FISH in chains::turbot,
    REMOTE_PAIR in remote_pair,
    EMPTY_RECTANGLE in empty_rectangle,
    XY_WING in wings,
    XYZ_WING in wings,
    W_WING in w_wing,
    UNIQUE_RECTANGLE in uniqueness,
    HIDDEN_RECTANGLE in uniqueness,
    AVOIDABLE_RECTANGLE in uniqueness,
    UNIQUE_LOOP in uniqueness,
    BUG in uniqueness,
    COLOR_TRAP in coloring,
    COLOR_WRAP in coloring,
    COLOR_WING in coloring,
    FINNED_X_WING in finned_fish,
    FINNED_SWORDFISH in finned_fish,
    FINNED_JELLYFISH in finned_fish,
    WXYZ_WING in wings,
    SUE_DE_COQ in als,
    X_CHAIN in chains,
    XY_CHAIN in chains,
    CLUE_CHAIN in forcing,
    CLUE_COLORING in forcing,
    MEDUSA in medusa,
    ALS_XZ in als,
    AIC in chains,
    ALS_XY_WING in als,
    ALS_CHAIN in als,
    DEATH_BLOSSOM in als,
    ALIGNED_EXCLUSION in aligned_exclusion,
    HOUSE_FILLINGS in clues::in_house,
    FRANKEN_FISH in finned_fish,
    NISHIO in forcing,
    FORCING_CHAIN in forcing,
    SK_LOOP in multi_sector,
    MULTI_SECTOR_LOCKED_SET in multi_sector,
    EXOCET in exocet,
    FORCING_NET in forcing,
}

/// All that there is to know about a technique.
pub(crate) struct Descriptor {
    /// Permanent: it is stored in users' scripts and JSON.
    id: &'static str,
    aliases: &'static [&'static str],
    name: &'static str,
    group: &'static str,
    summary: &'static str,
    /// Reports every instance that would change the position, the simplest first.
    find: Finder,
    figure: Figure,
    /// A position, in any format, in which it applies.
    example: &'static str,
    /// The example with a candidate put back or, if it has no marks, a given taken out, after which it applies nowhere.
    #[cfg_attr(not(test), expect(dead_code, reason = "kept beside the example, for the tests"))]
    near_miss: &'static str,
}

/// How a picture shows the constraints of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Truths are shaded, and links outlined.
    Houses,
    /// Both are lines between candidates.
    Lines,
    /// The proof starts with a chain, whose inferences are arrows.
    Chain,
    /// Lines join whole sets of cells.
    Sets,
}

//! The list of all techniques, and `Technique`, which is an index into it.

use std::fmt;

use ninefold_base::{Budget, Geometry};
use ninefold_core::Puzzle;

use super::descriptor::{Descriptor, Figure};
use super::finder::{Flow, Report};
use super::subsets::SubsetKind;
use crate::position::Position;

/// Lists the descriptors in `REGISTRY`, and gives each a constant such as `Technique::X_WING`.
macro_rules! registry {
    ($($name:ident in $($module:ident)::+,)+) => {
        static REGISTRY: &[&Descriptor] = &[$(&super::$($module)::+::$name),+];

        /// Numbers the techniques, so that each constant can hold its index in `REGISTRY`.
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "named as the descriptors are")]
        enum Index {
            $($name),+
        }

        #[doc(hidden)]
        impl Technique {
            $(pub const $name: Technique = Technique(Index::$name as u8);)+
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

/// A way of reasoning that a person can follow. It displays as its id.
///
/// Techniques sort from the easiest to the hardest. Ids are permanent, but that order is not.
///
/// ```
/// let technique: ninefold::Technique = "hidden-single".parse()?;
/// assert_eq!((technique.name(), technique.group()), ("Hidden single", "singles"));
/// # Ok::<(), ninefold::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Technique(u8);

impl Technique {
    /// Every technique, the easiest first.
    pub fn all() -> impl Iterator<Item = Technique> {
        (0..REGISTRY.len() as u8).map(Technique)
    }

    /// Its permanent name in options and JSON, such as `naked-single`.
    pub fn id(self) -> &'static str {
        self.descriptor().id
    }

    /// Its name for people, such as `Naked single`.
    pub fn name(self) -> &'static str {
        self.descriptor().name
    }

    /// The name of its group, such as `singles`.
    pub fn group(self) -> &'static str {
        self.descriptor().group
    }

    /// The idea, in a sentence or two.
    pub fn summary(self) -> &'static str {
        self.descriptor().summary
    }

    /// A position in which it applies.
    pub fn example(self) -> Puzzle {
        self.example_text().parse().expect("the examples are tested")
    }

    pub(crate) fn example_text(self) -> &'static str {
        self.descriptor().example
    }

    /// The kind and size of the subsets that the technique finds, if it is of that family.
    pub(crate) fn subset_shape(self) -> Option<(SubsetKind, usize)> {
        match self {
            Technique::NAKED_PAIR => Some((SubsetKind::Naked, 2)),
            Technique::NAKED_TRIPLE => Some((SubsetKind::Naked, 3)),
            Technique::NAKED_QUAD => Some((SubsetKind::Naked, 4)),
            Technique::HIDDEN_PAIR => Some((SubsetKind::Hidden, 2)),
            Technique::HIDDEN_TRIPLE => Some((SubsetKind::Hidden, 3)),
            Technique::HIDDEN_QUAD => Some((SubsetKind::Hidden, 4)),
            _ => None,
        }
    }

    /// The technique's index in the registry.
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn descriptor(self) -> &'static Descriptor {
        REGISTRY[self.index()]
    }
}

#[doc(hidden)]
impl Technique {
    /// Whether it is the naked or the hidden single.
    pub fn is_single(self) -> bool {
        matches!(self, Technique::NAKED_SINGLE | Technique::HIDDEN_SINGLE)
    }

    /// Whether it can apply to a classic puzzle.
    pub fn is_classic(self) -> bool {
        self.group() != "variants" && !self.reads_clues()
    }

    /// Whether it reasons about sums, lines or other clues.
    pub fn reads_clues(self) -> bool {
        self.group() == "clues"
    }

    /// How a picture shows its proofs.
    pub fn figure(self) -> Figure {
        self.descriptor().figure
    }

    /// The number of classic techniques that are easier. Adding a technique for variants therefore
    /// changes the rank of no classic one.
    pub fn rank(self) -> usize {
        Technique::all()
            .filter(|other| other.is_classic() && other.difficulty() < self.difficulty())
            .count()
    }

    /// Orders techniques as a person tries them. Without pencil marks, a naked single is harder to
    /// see than a hidden one.
    pub fn difficulty(self) -> u8 {
        match self {
            Technique::HIDDEN_SINGLE => Technique::NAKED_SINGLE.0,
            Technique::NAKED_SINGLE => Technique::HIDDEN_SINGLE.0,
            other => other.0,
        }
    }

    /// Reports the technique's instances. Once the budget has run out, it may miss some.
    pub fn find<G: Geometry>(
        self,
        position: &Position<G>,
        budget: &Budget,
        report: Report<G>,
    ) -> Flow {
        self.descriptor().find.of::<G>()(position, budget, report)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

//! The human techniques, with a module for each family.
//!
//! A family defines a `Descriptor` for each of its techniques, and `registry` lists them all.
//! `finder` says how a technique reports its instances.

pub mod aligned_exclusion;
mod als;
pub mod blockers;
mod catalog;
pub(crate) mod cell_subsets;
mod chains;
mod clues;
mod coloring;
mod descriptor;
mod empty_rectangle;
mod exocet;
mod finder;
mod finned_fish;
pub mod fish;
mod forcing;
mod generalized_intersection;
pub mod intersections;
mod leftovers;
mod links;
mod locked_sets;
mod medusa;
mod multi_sector;
mod registry;
mod remote_pair;
mod singles;
mod step;
pub mod subsets;
#[cfg(test)]
mod tests;
pub mod uniqueness;
mod w_wing;
pub mod wings;
pub mod words;

pub use catalog::{Techniques, UnknownTechnique};
use descriptor::Descriptor;
pub use descriptor::Figure;
pub(crate) use finder::Argument;
use finder::{Finder, by_classic_rules, finder, report_placement, report_removal, without_repeats};
pub use finder::{Flow, Found, Report};
pub use registry::Technique;
pub use step::Step;
pub(crate) use step::StepRecord;

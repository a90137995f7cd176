//! The library, used as a program would use it.

mod budgets;
mod chains;
mod checking;
mod claims;
mod clue_formats;
mod clue_oracle;
mod clue_steps;
mod clues;
mod common;
mod disguises;
mod essential;
mod explaining;
mod forcing;
mod foreign;
mod generating;
mod imports;
mod misreading;
mod named_rules;
mod pictures;
mod rating;
mod reading;
mod solving;
mod teaching;
mod uniqueness;
mod variant_formats;
mod variants;

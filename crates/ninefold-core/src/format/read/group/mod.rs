//! The stages that group lines: each knows one kind of text that spans several.

pub(super) mod cage_map;
mod games;
pub(super) mod iss;
mod maps;
mod rows;
mod sized_grids;
mod widths;

pub(super) use games::Games;
pub(super) use iss::IssTexts;
pub(super) use maps::Maps;
pub(super) use rows::Rows;
pub(super) use sized_grids::SizedGrids;

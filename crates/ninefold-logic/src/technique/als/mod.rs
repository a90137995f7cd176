//! Almost locked sets (ALS): cells of one house with one digit more than cells, so that just one of
//! their digits is missing.
//!
//! A digit of two sets is *restricted* if all its places in one see all its places in the other.
//! One of the two must then lack it, and so hold all its other digits. Sets may share cells.
//!
//! ```text
//! A = r1c1, r1c2 with 1, 2, 7        1 is restricted: row 1 holds both sets' 1s.
//! B = r1c5, r2c5 with 1, 4, 7        So A is 2 and 7, or B is 4 and 7: one of them has a 7,
//!                                    and a cell that sees all their 7s is not 7.
//! ```
//!
//! `graph` finds the sets and their restricted digits once, and each technique walks that graph.
//! `pattern` has what the techniques share in reporting, proving and wording what they find.

mod chain;
mod death_blossom;
mod graph;
mod pattern;
mod sue_de_coq;

pub(super) use chain::{ALS_CHAIN, ALS_XY_WING, ALS_XZ};
pub(super) use death_blossom::DEATH_BLOSSOM;
pub(super) use sue_de_coq::SUE_DE_COQ;

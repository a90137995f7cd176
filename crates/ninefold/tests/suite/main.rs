//! The library, used as a program would use it.

mod chains;
mod checking;
mod common;
mod explaining;
mod foreign;
mod pictures;
mod rating;
mod reading;
mod solving;

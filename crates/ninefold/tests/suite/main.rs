//! The library, used as a program would use it.

mod chains;
mod checking;
mod common;
mod essential;
mod explaining;
mod forcing;
mod foreign;
mod generating;
mod pictures;
mod rating;
mod reading;
mod solving;
mod uniqueness;

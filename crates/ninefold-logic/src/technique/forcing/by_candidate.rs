//! A table with a value for each candidate.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use ninefold_base::{Candidate, Geometry};

pub(super) struct ByCandidate<G, T>(Vec<T>, PhantomData<G>);

impl<G: Geometry, T: Default> ByCandidate<G, T> {
    /// Every value starts as the default.
    pub fn new() -> Self {
        ByCandidate(std::iter::repeat_with(T::default).take(G::SIDE.pow(3)).collect(), PhantomData)
    }
}

impl<G: Geometry, T> Index<Candidate> for ByCandidate<G, T> {
    type Output = T;

    fn index(&self, Candidate { cell, digit }: Candidate) -> &T {
        &self.0[G::SIDE * G::slot(cell) + digit.index()]
    }
}

impl<G: Geometry, T> IndexMut<Candidate> for ByCandidate<G, T> {
    fn index_mut(&mut self, Candidate { cell, digit }: Candidate) -> &mut T {
        &mut self.0[G::SIDE * G::slot(cell) + digit.index()]
    }
}

//! Sets of a graph's nodes, by their numbers.

use ninefold_base::bits;

/// A bit set of nodes. Two sets that are combined must have room for the same number of nodes.
#[derive(Clone)]
pub(super) struct NodeSet(Box<[u64]>);

impl NodeSet {
    pub fn with_room_for(nodes: usize) -> NodeSet {
        NodeSet(vec![0; nodes.div_ceil(64)].into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn insert(&mut self, node: usize) {
        self.0[node / 64] |= 1 << (node % 64);
    }

    pub fn union_with(&mut self, other: &NodeSet) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word |= other;
        }
    }

    pub fn intersect_with(&mut self, other: &NodeSet) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= other;
        }
    }

    pub fn subtract(&mut self, other: &NodeSet) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= !other;
        }
    }

    pub fn retain(&mut self, is_kept: impl Fn(usize) -> bool) {
        for (index, word) in self.0.iter_mut().enumerate() {
            for bit in bits(*word) {
                if !is_kept(64 * index + bit) {
                    *word &= !(1 << bit);
                }
            }
        }
    }

    /// The lowest node that is in both.
    pub fn first_shared(&self, other: &NodeSet) -> Option<usize> {
        let shared = self.0.iter().zip(&other.0).map(|(word, other)| word & other);
        let (index, word) = shared.enumerate().find(|&(_, word)| word != 0)?;
        Some(64 * index + word.trailing_zeros() as usize)
    }

    /// Visits the nodes in ascending order.
    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, &word) in self.0.iter().enumerate() {
            for bit in bits(word) {
                visit(64 * index + bit);
            }
        }
    }
}

//! Sets of a graph's nodes, by their numbers.

/// Sets that meet in an operation have room for the same number of nodes.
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

    pub fn add(&mut self, other: &NodeSet) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    pub fn keep(&mut self, other: &NodeSet) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }

    pub fn subtract(&mut self, other: &NodeSet) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }

    pub fn retain(&mut self, is_kept: impl Fn(usize) -> bool) {
        self.clone().for_each(|node| self.0[node / 64] ^= u64::from(!is_kept(node)) << (node % 64));
    }

    /// The lowest node that is in both.
    pub fn first_shared(&self, other: &NodeSet) -> Option<usize> {
        let shared = self.0.iter().zip(&other.0).map(|(word, other)| word & other);
        let (index, word) = shared.enumerate().find(|&(_, word)| word != 0)?;
        Some(64 * index + word.trailing_zeros() as usize)
    }

    pub fn for_each(&self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.iter().copied().enumerate() {
            while word != 0 {
                visit(64 * index + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }
}

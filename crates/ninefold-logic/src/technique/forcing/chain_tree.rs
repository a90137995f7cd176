//! The shortest chains from one assumption, as the tree of a breadth-first search.

/// A `Link` is a fact in a chain, and a `Cause` is why it follows from the link before.
pub(super) struct ChainTree<Link, Cause> {
    /// The assumption comes first, and no node comes after one with a longer chain.
    pub nodes: Vec<Node<Link, Cause>>,
}

pub(super) struct Node<Link, Cause> {
    pub link: Link,
    /// How many inferences lead to it from the assumption.
    pub length: usize,
    /// The index of the node before it, and the cause. The assumption has none.
    pub parent: Option<(usize, Cause)>,
}

impl<Link, Cause: Copy> ChainTree<Link, Cause> {
    pub fn new(assumption: Link) -> Self {
        ChainTree { nodes: vec![Node { link: assumption, length: 0, parent: None }] }
    }

    /// Adds a link that follows from the node with the index `parent`, and returns its index.
    #[inline]
    pub fn add(&mut self, link: Link, parent: usize, cause: Cause) -> usize {
        let length = self.nodes[parent].length + 1;
        self.nodes.push(Node { link, length, parent: Some((parent, cause)) });
        self.nodes.len() - 1
    }

    /// The inferences that lead from the assumption to each of the ends in turn. Those that several ends
    /// need are listed once.
    pub fn edges_to(&self, ends: &[usize]) -> Vec<Edge<Cause>> {
        let mut edges: Vec<Edge<Cause>> = Vec::new();
        for &end in ends {
            let listed = edges.len();
            let mut to = end;
            while let Some((from, cause)) = self.nodes[to].parent
                && edges[..listed].iter().all(|edge| edge.to != to)
            {
                edges.push(Edge { from, to, cause });
                to = from;
            }
            edges[listed..].reverse();
        }
        edges
    }
}

/// An inference between two nodes, which are given by their indexes.
pub(super) struct Edge<Cause> {
    pub from: usize,
    pub to: usize,
    pub cause: Cause,
}

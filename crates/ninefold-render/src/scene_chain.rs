//! A chain on the board: its nodes, and an arrow for each inference.

use ninefold_base::{Candidate, CandidateSet, Wide};
use ninefold_logic::proof::{Chain, Join, Node};

use super::scene::{Accent, Line, Scene, distance};

impl Scene {
    pub(super) fn follow(&mut self, chain: &Chain<Wide>, removed: CandidateSet<Wide>) {
        for node in &chain.nodes {
            self.accent(node.candidates(), Accent::Pattern);
            if node.single().is_none() {
                self.shaded |= node.cells;
            }
        }
        for (join, pair) in chain.inferences() {
            if let Join::Set(cells) = join {
                self.shaded |= cells;
            }
            let is_strong = !matches!(join, Join::Weak(_));
            self.lines.extend(nearest(pair).map(|ends| Line { ends, is_strong, has_arrow: true }));
        }
        // A loop has no ends, and its targets lie along the weak links that are drawn already.
        if chain.is_loop() {
            return;
        }
        for end in chain.ends() {
            self.accent(end.candidates(), Accent::End);
            for target in removed.iter().filter(|target| !end.cells.contains(target.cell)) {
                let ends = nearest([end, Node::of(target)]);
                self.lines.extend(ends.map(|ends| Line {
                    ends,
                    is_strong: false,
                    has_arrow: false,
                }));
            }
        }
    }
}

/// The members of two nodes that lie closest together.
fn nearest([from, to]: [Node<Wide>; 2]) -> Option<[Candidate; 2]> {
    let pairs = from.members().flat_map(|from| to.members().map(move |to| [from, to]));
    pairs.min_by_key(|[from, to]| distance(from.cell, to.cell))
}

//! A chain: its nodes, and an arrow for each inference.

use ninefold_base::{CandidateSet, Wide};
use ninefold_logic::proof::{Chain, Join};

use super::model::{Accent, Line, Scene, nearest_pair};

impl Scene {
    pub(super) fn show_chain(&mut self, chain: &Chain<Wide>, removed: CandidateSet<Wide>) {
        for node in &chain.nodes {
            self.accent(node.candidates(), Accent::Pattern);
            let is_group = node.single().is_none();
            if is_group {
                self.shaded |= node.cells;
            }
        }
        for (join, [from, to]) in chain.inferences() {
            if let Join::Set(cells) = join {
                self.shaded |= cells;
            }
            if let Some(ends) = nearest_pair(from.members(), to.members()) {
                let is_strong = !matches!(join, Join::Weak(_));
                self.lines.push(Line { ends, is_strong, has_arrow: true });
            }
        }
        // A loop has no ends, and its targets lie along the weak links that are drawn already.
        if chain.is_loop() {
            return;
        }
        for end in chain.ends() {
            self.accent(end.candidates(), Accent::End);
            for target in removed.iter().filter(|target| !end.cells.contains(target.cell)) {
                if let Some(ends) = nearest_pair(end.members(), std::iter::once(target)) {
                    self.lines.push(Line::weak(ends));
                }
            }
        }
    }
}

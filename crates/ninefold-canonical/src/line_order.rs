//! The canonical form of a grid of any size that has no rule but its boxes.
//!
//! A 25x25 has too many arrangements to find the smallest. So this is a search by individualisation
//! and refinement, as McKay and Piperno describe it in "Practical graph isomorphism, II":
//!
//! - A node is a stable colouring. Its children each give one line of a class a
//!   colour of its own. At a leaf all lines differ, and their colours put them in order.
//! - A node's *trace* has a hash of each colouring on the way to it. The form is that of the leaf with
//!   the least trace, which no disguise changes.
//! - Two leaves with the same digits show an automorphism. Lines that those map to each other lead to
//!   the same leaves, so one of them serves. That keeps sparse and regular grids quick.

use std::cmp::Ordering;

use crate::coloring::{Colors, Graph, joint_color};
use crate::relabelling::Relabelling;

/// The form of a grid whose boxes have this height and width. Its own are no taller than they are wide.
pub fn canonical(digits: &[u8], (height, width): (usize, usize)) -> Vec<u8> {
    let size = digits.len().isqrt();
    let shape = (height.min(width), height.max(width));
    let transposed =
        Vec::from_iter((0..size * size).map(|index| digits[index % size * size + index / size]));
    match height.cmp(&width) {
        Ordering::Less => form(digits, shape),
        Ordering::Equal => form(digits, shape).min(form(&transposed, shape)),
        Ordering::Greater => form(&transposed, shape),
    }
}

fn form(digits: &[u8], box_shape: (usize, usize)) -> Vec<u8> {
    let mut search = Search {
        graph: Graph::new(digits, box_shape),
        relabelling: Relabelling::any(digits.len().isqrt()),
        path: Vec::new(),
        trace: Vec::new(),
        best: None,
        automorphisms: Vec::new(),
    };
    search.visit(&search.graph.first_colors());
    search.best.expect("the first leaf is never pruned").digits
}

struct Search<'a> {
    graph: Graph<'a>,
    relabelling: Relabelling,
    /// The lines that were individualised on the way to the current node.
    path: Vec<usize>,
    trace: Vec<u64>,
    best: Option<Leaf>,
    /// Each has the image of every line.
    automorphisms: Vec<Vec<usize>>,
}

struct Leaf {
    path: Vec<usize>,
    trace: Vec<u64>,
    order: Vec<usize>,
    digits: Vec<u8>,
}

impl Search<'_> {
    /// Returns the depth to jump back to, if the rest of the branch below it is known already.
    fn visit(&mut self, colors: &Colors) -> Option<usize> {
        if self.best.as_ref().is_some_and(|best| self.trace > best.trace) {
            return None;
        }
        let Some(class) = self.graph.largest_class(colors) else { return self.visit_leaf(colors) };
        let (invariant, children) = self.least_children(colors, &class);
        let mut tried = 0;
        for (line, colors) in children {
            if self.orbit(line) & tried != 0 {
                continue;
            }
            tried |= 1 << line;
            self.path.push(line);
            self.trace.push(invariant);
            let jump = self.visit(&colors);
            self.path.pop();
            self.trace.pop();
            if jump.is_some_and(|depth| depth < self.path.len()) {
                return jump;
            }
        }
        None
    }

    /// The least hash that a child's colouring has, and the children that have it, one to an orbit.
    fn least_children(&self, colors: &Colors, class: &[usize]) -> (u64, Vec<(usize, Colors)>) {
        let mut least = u64::MAX;
        let mut children = Vec::new();
        let mut covered = 0;
        for &line in class {
            if covered & 1 << line != 0 {
                continue;
            }
            covered |= self.orbit(line);
            let child = self.graph.individualized(colors, line);
            let invariant = joint_color(&child);
            if invariant < least {
                least = invariant;
                children.clear();
            }
            if invariant == least {
                children.push((line, child));
            }
        }
        (least, children)
    }

    fn visit_leaf(&mut self, colors: &Colors) -> Option<usize> {
        let order = self.graph.order(colors);
        let digits = self.relabelling.least(&self.graph.reordered(&order));
        let leaf = Leaf { path: self.path.clone(), trace: self.trace.clone(), order, digits };
        let rank = (&leaf.trace, &leaf.digits);
        let Some(best) = self.best.as_ref().filter(|best| (&best.trace, &best.digits) <= rank)
        else {
            self.best = Some(leaf);
            return None;
        };
        if (&best.trace, &best.digits) < rank {
            return None;
        }
        let mut images = vec![0; leaf.order.len()];
        for (&line, &image) in best.order.iter().zip(&leaf.order) {
            images[line] = image;
        }
        self.automorphisms.push(images);
        // From where the two paths part, this branch is an image of the best leaf's.
        best.path.iter().zip(&leaf.path).position(|(best, own)| best != own)
    }

    /// A bit for each line that the known automorphisms take this one to, while they fix the path.
    fn orbit(&self, line: usize) -> u64 {
        let fixes_path =
            |images: &&Vec<usize>| self.path.iter().all(|&fixed| images[fixed] == fixed);
        let generators = Vec::from_iter(self.automorphisms.iter().filter(fixes_path));
        let mut orbit = 1 << line;
        let mut waiting = vec![line];
        while let Some(line) = waiting.pop() {
            for image in generators.iter().map(|images| images[line]) {
                if orbit & 1 << image == 0 {
                    orbit |= 1 << image;
                    waiting.push(image);
                }
            }
        }
        orbit
    }
}

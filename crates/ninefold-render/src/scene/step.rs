//! Makes the scene of a step from its proof.

use ninefold_base::{Candidate, CandidateSet, Wide};
use ninefold_logic::position::Position;
use ninefold_logic::proof::{Proof, ProofConstraint, Role};
use ninefold_logic::technique::{Figure, Step, words};

use super::model::{Accent, Line, Scene, distance};

impl Scene {
    /// A step's pattern and links in the position before it, with its move if that is wanted.
    pub fn of_step(position: &Position<Wide>, step: &Step, shows_move: bool) -> Scene {
        // The scene's words must name the digits in the puzzle's own symbols.
        step.speak(|| {
            if step.technique().is_single()
                && let Some(single) = step.placement()
                && let Some(truth) = step.proof().truths().next()
            {
                Scene::of_single(position, truth, single, shows_move)
            } else {
                Scene::of_pattern(position, step, shows_move)
            }
        })
    }

    /// The scene of any step but a single. The order matters, since later accents hide earlier ones.
    fn of_pattern(position: &Position<Wide>, step: &Step, shows_move: bool) -> Scene {
        let proof = step.proof();
        let figure = step.technique().figure();
        let removed = if shows_move { step.eliminations().collect() } else { CandidateSet::EMPTY };

        let mut scene = Scene { is_step: true, ..Scene::of_position(position, true) };
        scene.show_truths(position, proof, figure);
        scene.accent_sets(position, proof);
        scene.show_colors(proof);
        scene.show_deadly_pattern(position, proof);
        scene.accent(proof.fins(), Accent::Fin);
        match figure {
            Figure::Houses => scene.outline_links(position, proof),
            Figure::Lines => scene.connect_pattern(position, proof, removed),
            Figure::Chain => {
                if let Some(chain) = proof.chain() {
                    scene.show_chain(chain, removed);
                }
            }
            Figure::Sets => scene.join_sets(position, proof, removed),
        }
        scene.show_clues(position, proof);
        scene.show_cases(position, proof, removed);
        scene.outlined.dedup();

        scene.list_constraints("each has at least one true", proof.truths());
        if shows_move {
            let only_links =
                proof.links().filter(|&link| proof.truths().all(|truth| truth != link));
            scene.list_constraints("each has at most one true", only_links);
            scene.accent(removed, Accent::Removed);
            if let Some(placed) = step.placement() {
                scene.accents.retain(|&(candidate, _)| candidate != placed);
                scene.accents.push((placed, Accent::Placed));
            }
        }
        scene
    }

    /// Accents the candidates of each truth, and shades the cells of those that the figure is about.
    fn show_truths(&mut self, position: &Position<Wide>, proof: &Proof, figure: Figure) {
        for (role, truths, _) in proof.covers() {
            let accent = if role == Role::Pivot { Accent::Pivot } else { Accent::Pattern };
            for truth in truths {
                self.accent(truth.candidates(position), accent);
                if figure == Figure::Houses || truth.cell().is_some() {
                    self.shaded |= truth.cells(position);
                }
            }
        }
    }

    /// If the proof is a colouring, its colours replace the accents so far.
    fn show_colors(&mut self, proof: &Proof) {
        if proof.colors().next().is_some() {
            self.accents.clear();
        }
        for (index, &candidates) in proof.colors().flatten().enumerate() {
            self.accent(candidates, Accent::Color(index));
        }
    }

    fn show_deadly_pattern(&mut self, position: &Position<Wide>, proof: &Proof) {
        let Some(deadly) = proof.deadly(position) else { return };
        self.shaded |= deadly.pattern.cells();
        self.accent(
            (deadly.pattern & position.all_candidates()) - self.accented(),
            Accent::Pattern,
        );
        self.accent(deadly.escapes, Accent::Escape);
        self.constraints
            .push(format!("two solutions without: {}", words::or(deadly.escapes.iter())));
    }

    /// Outlines each link that is a house. A link between two cells outside any house is drawn as a line.
    fn outline_links(&mut self, position: &Position<Wide>, proof: &Proof) {
        self.outlined = proof.links().filter_map(ProofConstraint::house).collect();
        for link in proof.links().filter(|link| matches!(link, ProofConstraint::Apart(..))) {
            if let [first, second] = Vec::from_iter(link.members(position).iter())[..] {
                self.lines.push(Line::weak([first, second]));
            }
        }
    }

    /// Draws each constraint as lines between its accented candidates, and on to those that are removed.
    fn connect_pattern(
        &mut self,
        position: &Position<Wide>,
        proof: &Proof,
        removed: CandidateSet<Wide>,
    ) {
        let pattern = self.accented();
        let truths = proof.truths().map(|truth| (truth, true));
        let links = proof.links().map(|link| (link, false));
        for (constraint, is_strong) in truths.chain(links) {
            let members = constraint.candidates(position);
            let in_pattern = Vec::from_iter((members & pattern).iter());
            for &ends in in_pattern.array_windows() {
                self.connect_cells(ends, is_strong);
            }
            for target in (members & (removed - pattern)).iter() {
                let nearest =
                    in_pattern.iter().min_by_key(|member| distance(member.cell, target.cell));
                if let Some(&nearest) = nearest {
                    self.connect_cells([nearest, target], is_strong);
                }
            }
        }
    }

    /// Adds a line, unless it lies within one cell, or a line already leads from the one cell to the other.
    fn connect_cells(&mut self, ends: [Candidate; 2], is_strong: bool) {
        let cells = ends.map(Candidate::cell);
        let is_drawn = self.lines.iter().any(|line| line.ends.map(Candidate::cell) == cells);
        if cells[0] != cells[1] && !is_drawn {
            self.lines.push(Line { ends, is_strong, has_arrow: false });
        }
    }

    fn list_constraints(
        &mut self,
        label: &str,
        constraints: impl Iterator<Item = ProofConstraint>,
    ) {
        let names = Vec::from_iter(constraints.map(|constraint| constraint.to_string()));
        if !names.is_empty() {
            self.constraints.push(format!("{label}: {}", names.join(", ")));
        }
    }
}

//! What a board shows, whatever it is drawn with.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, CompactSort, House, Wide};
use ninefold_core::Puzzle;
use ninefold_logic::position::Position;
use ninefold_logic::proof::{Constraint, Role};
use ninefold_logic::technique::{Figure, Step};

#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub puzzle: Puzzle,
    /// The candidates to show, if any are.
    pub candidates: Option<CandidateSet<Wide>>,
    /// Cells and houses that must hold something, or where to look.
    pub shaded: CellSet<Wide>,
    /// The cells of the clues that a step cites.
    pub lit: CellSet<Wide>,
    /// Houses that can hold something only once.
    pub outlined: Vec<House>,
    pub wrong: CellSet<Wide>,
    /// Filled cells to notice, the empty cells that cannot take a digit, and lines from the first to the second.
    pub ringed: CellSet<Wide>,
    pub crossed: CellSet<Wide>,
    pub rays: Vec<[Cell; 2]>,
    /// A later accent on a candidate hides an earlier one.
    pub accents: Vec<(Candidate, Accent)>,
    pub lines: Vec<Line>,
    /// The constraints in words, for a terminal, which cannot draw them.
    pub constraints: Vec<String>,
    /// Whether it shows a step, whose words can stand without it.
    pub is_step: bool,
}

/// Each has a shape or sign of its own, besides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Accent {
    Pattern,
    Pivot,
    /// Either end of a chain.
    End,
    /// A way out of a deadly pattern.
    Escape,
    Fin,
    /// Colours A to D.
    Color(usize),
    Assumed,
    /// Under an assumption.
    ThenTrue,
    ThenFalse,
    /// Sets A to H.
    Set(usize),
    Placed,
    Removed,
    Missing,
}

impl Accent {
    pub fn meaning(self) -> &'static str {
        match self {
            Accent::Pattern => "pattern",
            Accent::Pivot => "pivot",
            Accent::End => "end of the chain",
            Accent::Escape => "escape",
            Accent::Fin => "fin",
            Accent::Color(index) => ["color A", "color B", "color C", "color D"][index % 4],
            Accent::Assumed => "assumed",
            Accent::ThenTrue => "then true",
            Accent::ThenFalse => "then false",
            Accent::Set(index) => {
                ["set A", "set B", "set C", "set D", "set E", "set F", "set G", "set H"][index]
            }
            Accent::Placed => "placed",
            Accent::Removed => "removed",
            Accent::Missing => "missing",
        }
    }
}

/// Of a strong line's ends at least one is true; of a weak line's, at most one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub ends: [Candidate; 2],
    pub is_strong: bool,
    /// Whether it points at its second end.
    pub has_arrow: bool,
}

impl Scene {
    /// The filled cells, and the pencil marks if the puzzle has its own.
    pub fn bare(puzzle: &Puzzle) -> Scene {
        Scene {
            puzzle: puzzle.clone(),
            candidates: puzzle.has_marks().then(|| puzzle.candidates().collect()),
            shaded: CellSet::EMPTY,
            lit: CellSet::EMPTY,
            outlined: Vec::new(),
            wrong: CellSet::EMPTY,
            ringed: CellSet::EMPTY,
            crossed: CellSet::EMPTY,
            rays: Vec::new(),
            accents: Vec::new(),
            lines: Vec::new(),
            constraints: Vec::new(),
            is_step: false,
        }
    }

    pub fn with_candidates(puzzle: &Puzzle) -> Scene {
        Scene { candidates: Some(puzzle.candidates().collect()), ..Scene::bare(puzzle) }
    }

    pub fn of_position(position: &Position<Wide>, shows_candidates: bool) -> Scene {
        Scene {
            candidates: shows_candidates.then(|| position.all_candidates()),
            ..Scene::bare(&position.to_puzzle())
        }
    }

    pub fn show_candidates(&mut self) {
        self.candidates.get_or_insert_with(|| self.puzzle.candidates().collect());
    }

    /// The digit that is placed, if it is to be drawn at full size for want of candidates around it.
    pub fn placed_alone(&self) -> Option<Candidate> {
        let placed = self.accents.iter().find(|(_, accent)| *accent == Accent::Placed);
        placed.filter(|_| self.candidates.is_none()).map(|&(placed, _)| placed)
    }

    pub fn accent(&mut self, candidates: CandidateSet<Wide>, accent: Accent) {
        self.accents.extend(candidates.iter().map(|candidate| (candidate, accent)));
    }

    pub fn accent_of(&self, candidate: Candidate) -> Option<Accent> {
        self.accents
            .iter()
            .rev()
            .find_map(|&(other, accent)| (other == candidate).then_some(accent))
    }

    /// The accents in use, for a legend.
    pub fn legend(&self) -> Vec<Accent> {
        let mut accents: Vec<_> = self.accents.iter().map(|&(_, accent)| accent).collect();
        accents.compact_sort();
        accents.dedup();
        accents
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens().digit(cell).is_some()
    }

    /// A step's pattern and links in the position before it, with its move if that is wanted.
    pub fn of_step(position: &Position<Wide>, step: &Step, shows_move: bool) -> Scene {
        step.speak(|| Scene::compose(position, step, shows_move))
    }

    fn compose(position: &Position<Wide>, step: &Step, shows_move: bool) -> Scene {
        let proof = &step.proof;
        let single = step.placement.filter(|_| step.technique().is_single());
        if let Some((single, truth)) = single.zip(proof.truths().next()) {
            return Scene::of_single(position, truth, single, shows_move);
        }
        let mut scene = Scene { is_step: true, ..Scene::of_position(position, true) };
        let figure = step.technique().figure();
        for (role, truths, _) in proof.covers() {
            for truth in truths {
                scene.accent(
                    truth.candidates(position),
                    if role == Role::Pivot { Accent::Pivot } else { Accent::Pattern },
                );
                if figure == Figure::Houses || truth.cell().is_some() {
                    scene.shaded |= truth.cells(position);
                }
            }
        }
        scene.accent_sets(position, proof);
        if proof.colors().next().is_some() {
            scene.accents.clear();
            proof
                .colors()
                .flatten()
                .enumerate()
                .for_each(|(index, &color)| scene.accent(color, Accent::Color(index)));
        }
        scene.show_deadly(position, proof);
        scene.accent(proof.fins(), Accent::Fin);

        let removed = if shows_move { step.eliminations().collect() } else { CandidateSet::EMPTY };
        match figure {
            Figure::Houses => {
                scene.outlined = proof.links().filter_map(Constraint::house).collect();
                let pairs = proof.links().filter(|link| matches!(link, Constraint::Apart(..)));
                scene.lines.extend(pairs.filter_map(|link| {
                    let ends = Vec::from_iter(link.members(position).iter()).try_into().ok()?;
                    Some(Line { ends, is_strong: false, has_arrow: false })
                }));
            }
            Figure::Lines => scene.connect(position, step, removed),
            Figure::Chain => {
                if let Some(chain) = proof.chain() {
                    scene.follow(chain, removed);
                }
            }
            Figure::Sets => scene.join_sets(position, proof, removed),
        }
        scene.show_clues(position, proof);
        scene.follow_cases(position, proof, removed);
        scene.outlined.dedup();
        let listed = |label: &str, constraints: Vec<Constraint>| {
            let names: Vec<_> = constraints.iter().map(Constraint::to_string).collect();
            (!names.is_empty()).then(|| format!("{label}: {}", names.join(", ")))
        };
        let weak = proof.links().filter(|&link| proof.truths().all(|truth| truth != link));
        scene.constraints.extend(listed("each has at least one true", proof.truths().collect()));
        scene
            .constraints
            .extend(listed("each has at most one true", weak.collect()).filter(|_| shows_move));

        scene.accent(removed, Accent::Removed);
        if let Some(placed) = step.placement.filter(|_| shows_move) {
            scene.accents.retain(|&(candidate, _)| candidate != placed);
            scene.accents.push((placed, Accent::Placed));
        }
        scene
    }

    /// Draws each constraint as lines between the highlighted candidates that it holds.
    fn connect(&mut self, position: &Position<Wide>, step: &Step, removed: CandidateSet<Wide>) {
        let pattern: CandidateSet<Wide> =
            self.accents.iter().map(|&(candidate, _)| candidate).collect();
        let truths = step.proof.truths().map(|truth| (truth, true));
        for (constraint, is_strong) in truths.chain(step.proof.links().map(|link| (link, false))) {
            let members = constraint.candidates(position);
            let inner: Vec<_> = (members & pattern).iter().collect();
            let along = inner.windows(2).map(|pair| [pair[0], pair[1]]);
            let outward = (members & (removed - pattern)).iter().filter_map(|target| {
                let nearest = inner.iter().min_by_key(|inner| distance(inner.cell, target.cell))?;
                Some([*nearest, target])
            });
            for ends in along.chain(outward) {
                let cells = ends.map(Candidate::cell);
                let is_drawn =
                    self.lines.iter().any(|line| line.ends.map(Candidate::cell) == cells);
                if cells[0] != cells[1] && !is_drawn {
                    self.lines.push(Line { ends, is_strong, has_arrow: false });
                }
            }
        }
    }
}

pub(super) fn distance(a: Cell, b: Cell) -> usize {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column())
}

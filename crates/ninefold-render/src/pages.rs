//! The pages of each kind of document: their words, and what their boards show.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Wide};
use ninefold_core::{Marks, Puzzle};
use ninefold_logic::explain::{Explanation, Hint, MistakeKind, Stage, Sweep};
use ninefold_logic::position::Position;
use ninefold_logic::technique::Step;
use ninefold_logic::technique::words::Focus;

use super::scene::{Accent, Scene};
use super::{Board, Document, Page};

const AMBIGUOUS: &str = "This puzzle has more than one solution, so no logic can finish it.";

fn page(heading: impl Into<String>, paragraphs: Vec<String>, scene: Scene) -> Page {
    Page::new(heading.into(), paragraphs, Board::Ready(Box::new(scene)))
}

/// The rules in words, unless everyone knows them.
fn rules_of(puzzle: &Puzzle) -> Vec<String> {
    let rules = puzzle.rules();
    Vec::from_iter((!rules.is_plain() || rules.size() > 9).then(|| rules.sentences().join(" ")))
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Document {
    /// One page: the filled cells, the pencil marks if the puzzle has any, and any further rules.
    pub fn position(puzzle: &Puzzle) -> Document {
        let page = page("", rules_of(puzzle), Scene::bare(puzzle));
        Document::from_iter([Page { is_position: true, ..page }])
    }

    /// The puzzle, a page for each step, and the end with a summary.
    pub fn explanation(explanation: &Explanation) -> Document {
        let (start, mut position) =
            (&explanation.start, Position::<Wide>::of_valid(&explanation.start));
        let mut pages = vec![page("The puzzle", rules_of(start), Scene::bare(start))];
        for (step, number) in explanation.steps().iter().zip(1..) {
            let heading = format!("Step {number}: {}", step.technique().name());
            let single = step.placement.filter(|_| step.technique().is_single());
            let board = Board::Due(Box::new((position.clone(), step.clone())));
            pages.push(Page {
                single: single.map(|placed| {
                    (number, step.speak(|| format!("{}={}", placed.cell, placed.digit)))
                }),
                ..Page::new(heading, vec![step.text()], board)
            });
            step.apply(&mut position);
        }

        let steps = counted(explanation.steps().len(), "step");
        let uses: Vec<_> = explanation
            .summary()
            .iter()
            .map(|(technique, count)| format!("{} ({count})", technique.name()))
            .collect();
        let summary = (!uses.is_empty()).then(|| format!("Techniques used: {}.", uses.join(", ")));
        pages.push(if explanation.is_solved() {
            page(
                format!("Solved in {steps}"),
                Vec::from_iter(summary),
                Scene::bare(explanation.end()),
            )
        } else {
            let why = if explanation.is_ambiguous() {
                AMBIGUOUS
            } else {
                "None of the allowed techniques applies any more."
            };
            let left = format!(
                "{why} These are the pencil marks of the {} left.",
                counted(position.empty_cells().len(), "cell")
            );
            page(
                format!("Stuck after {steps}"),
                [left].into_iter().chain(summary).collect(),
                Scene::with_candidates(explanation.end()),
            )
        });
        Document::from_iter(pages)
    }

    /// The mistakes if there are any, and then each step as far as `stage`.
    pub fn hint(hint: &Hint, stage: Stage) -> Document {
        let Ok((start, is_ambiguous)) = &hint.start else {
            let wrong = hint.repairs().flatten().map(|filled| filled.cell).collect();
            let is_undecided = hint.problem().is_some_and(|problem| problem.is_undecided());
            let heading = if is_undecided { "Undecided" } else { "No solution" };
            let scene = Scene { wrong, ..Scene::bare(&hint.puzzle) };
            let verdict = page(heading, vec![hint.diagnosis()], scene);
            return mistakes_page(hint).into_iter().chain([verdict]).collect();
        };
        let mut pages = Vec::from_iter(mistakes_page(hint));
        let after = if pages.is_empty() { "" } else { ", once that is put right" };
        let count = hint.steps().len();
        let mut reached = Position::of_valid(start);
        // A later step of a sequence would give away the moves before it.
        let shown = if hint.is_sequence && stage < Stage::Move { 1 } else { count };
        for (step, number) in hint.steps().iter().zip(1..).take(shown) {
            let heading = match (count, hint.is_sequence) {
                (1, _) => format!("Hint{after}"),
                (_, true) => format!("Step {number} of {count} to the next digit{after}"),
                (_, false) => format!("Hint {number} of {count}{after}"),
            };
            pages.push(hint_page(heading, &reached, step, stage, hint.puzzle.has_marks()));
            if hint.is_sequence {
                step.apply(&mut reached);
            }
        }
        if hint.is_solved() {
            pages.push(page(
                "Solved",
                vec!["Every cell is filled, and right.".to_owned()],
                Scene::bare(&hint.puzzle),
            ));
        } else if count == 0 {
            let why = if *is_ambiguous {
                AMBIGUOUS
            } else if hint.is_sequence {
                "The allowed techniques place no digit here."
            } else {
                "None of the allowed techniques applies here."
            };
            pages.push(page(
                format!("No hint{after}"),
                vec![why.to_owned()],
                Scene::with_candidates(start),
            ));
        }
        Document::from_iter(pages)
    }

    /// The initial load, and a page for each pass with what it changed.
    pub fn sweep(sweep: &Sweep) -> Document {
        let (title, load) = &sweep.passes[0];
        let loaded = "A given has its one digit, and every blank starts with all its candidates.";
        let mut pages = vec![page(
            title,
            vec![loaded.to_owned()],
            Scene::with_candidates(&sweep.position(load)),
        )];
        for ((_, before), (title, after)) in sweep.passes.iter().zip(&sweep.passes[1..]) {
            let removed = candidates(before) - candidates(after);
            let settled: CellSet<Wide> =
                removed.cells().iter().filter(|cell| after[*cell].len() == 1).collect();
            let mut scene = Scene {
                shaded: removed.cells(),
                ..Scene::with_candidates(&sweep.position(before))
            };
            scene.accent(removed, Accent::Removed);
            scene.accent(candidates(after) & CandidateSet::in_cells(settled), Accent::Placed);
            let change = match removed.len() {
                0 => "This pass changed nothing.".to_owned(),
                count => format!(
                    "This pass removed {} and settled {}.",
                    counted(count, "candidate"),
                    counted(settled.len(), "cell")
                ),
            };
            pages.push(page(title, vec![change], scene));
        }
        if sweep.is_solved() {
            let end = sweep.position(&sweep.passes[sweep.passes.len() - 1].1);
            pages.push(page(
                "Solved",
                vec!["Every cell has one candidate.".to_owned()],
                Scene::bare(&end),
            ));
        } else if let Some(last) = pages.last_mut() {
            last.paragraphs
                .push("A whole iteration has changed nothing, so the sweep is stuck.".to_owned());
            last.paragraphs.extend(sweep.is_ambiguous.then(|| AMBIGUOUS.to_owned()));
        }
        Document::from_iter(pages)
    }
}

fn candidates(marks: &Marks) -> CandidateSet<Wide> {
    marks.candidates().collect()
}

fn mistakes_page(hint: &Hint) -> Option<Page> {
    let mut scene = Scene::bare(&hint.puzzle);
    for mistake in hint.mistakes() {
        match mistake.kind() {
            MistakeKind::WrongEntry => scene.wrong.insert(mistake.candidate().cell),
            _ => scene.accents.push((mistake.candidate(), Accent::Missing)),
        }
    }
    let sentences: Vec<_> = hint.mistakes().iter().map(ToString::to_string).collect();
    (!sentences.is_empty()).then(|| page(counted(sentences.len(), "mistake"), sentences, scene))
}

fn hint_page(
    heading: String,
    position: &Position<Wide>,
    step: &Step,
    stage: Stage,
    has_marks: bool,
) -> Page {
    // The last stage repeats the pattern, and so replaces it.
    let said = Stage::ALL
        .into_iter()
        .filter(|&earlier| earlier == stage || (earlier < stage && earlier != Stage::Pattern));
    let mut scene = Scene { is_step: true, ..Scene::of_position(position, false) };
    match step.words.focus {
        _ if stage >= Stage::Pattern => {
            scene = Scene::of_step(position, step, stage == Stage::Move)
        }
        Focus::House(house) => scene.shaded = position.cells(house),
        Focus::Clue(_, ref cells) => scene.shaded = cells.iter().copied().collect(),
        Focus::Digits(digits) => {
            let filled = position
                .filled_among(Cell::all_in(position.size()).collect())
                .filter(|filled| digits.contains(filled.digit));
            scene.shaded = filled.map(Candidate::cell).collect();
        }
    }
    if has_marks {
        scene.show_candidates();
    }
    page(heading, said.map(|stage| step.hint(stage)).collect(), scene)
}

//! The pages of each kind of document: their words, and what their boards show.

use ninefold_base::{Candidate, CandidateSet, Cell, CellSet, Wide};
use ninefold_core::{Marks, Puzzle};
use ninefold_logic::explain::{Explanation, Hint, MistakeKind, ShownStep, Stage, Sweep};
use ninefold_logic::position::Position;
use ninefold_logic::technique::Step;
use ninefold_logic::technique::words::Focus;

use crate::document::Document;
use crate::page::{LazyScene, Page, Single, StepInPosition};
use crate::scene::{Accent, Scene};
use crate::setter::{doubt, introduction};

const AMBIGUOUS: &str = "This puzzle has more than one solution, so no logic can finish it.";

impl Document {
    /// One page: the filled cells, the pencil marks if the puzzle has any, and any further rules. A
    /// puzzle from a link shows what its setter drew and wrote, and any fog.
    pub fn position(puzzle: &Puzzle) -> Document {
        let page = page("", introduction(puzzle), Scene::bare(puzzle));
        Document::from_iter([Page { is_position: true, ..page }])
    }

    /// The puzzle, a page for each step, and the end with a summary.
    pub fn explanation(explanation: &Explanation) -> Document {
        let start = explanation.shown_start();
        let mut pages = vec![page("The puzzle", introduction(&start), Scene::bare(&start))];
        for (shown, number) in explanation.shown_steps().into_iter().zip(1..) {
            pages.push(step_page(number, shown));
        }
        pages.push(end_page(explanation));
        with_doubt(pages, &start)
    }

    /// The mistakes if there are any, and then each step as far as `stage`.
    pub fn hint(hint: &Hint, stage: Stage) -> Document {
        let mut pages = Vec::from_iter(mistakes_page(hint));
        let Ok(start) = hint.start() else {
            pages.push(no_solution_page(hint));
            return Document::from_iter(pages);
        };
        let condition = if pages.is_empty() { "" } else { ", once that is put right" };
        let count = hint.steps().len();
        // A later step of a sequence would give away the moves before it.
        let shown_count = if hint.is_sequence() && stage < Stage::Move { 1 } else { count };
        for (shown, number) in hint.shown_steps().iter().zip(1..).take(shown_count) {
            let heading = if count == 1 {
                format!("Hint{condition}")
            } else if hint.is_sequence() {
                format!("Step {number} of {count} to the next digit{condition}")
            } else {
                format!("Hint {number} of {count}{condition}")
            };
            pages.push(hint_page(heading, shown, stage, hint.puzzle().has_marks()));
        }
        if hint.is_solved() {
            let words = vec!["Every cell is filled, and right.".to_owned()];
            pages.push(page("Solved", words, Scene::bare(hint.puzzle())));
        } else if count == 0 {
            let why = if let Some(obstacle) = hint.obstacle() {
                obstacle
            } else if start.is_ambiguous {
                AMBIGUOUS
            } else if hint.is_sequence() {
                "The allowed techniques place no digit here."
            } else {
                "None of the allowed techniques applies here."
            };
            let position = hint.shown_start().unwrap_or_else(|| start.position.clone());
            pages.push(page(
                format!("No hint{condition}"),
                vec![why.to_owned()],
                Scene::with_candidates(&position),
            ));
        }
        with_doubt(pages, hint.puzzle())
    }

    /// The initial load, and a page for each pass with what it changed.
    pub fn sweep(sweep: &Sweep) -> Document {
        let (load_heading, loaded) = &sweep.titled_marks()[0];
        let words = "A given has its one digit, and every blank starts with all its candidates.";
        let scene = Scene::with_candidates(&sweep.position(loaded));
        let mut pages = vec![page(load_heading, vec![words.to_owned()], scene)];
        let mut marks = loaded;
        for (heading, marks_after) in &sweep.titled_marks()[1..] {
            pages.push(pass_page(heading, sweep, marks, marks_after));
            marks = marks_after;
        }
        if sweep.is_solved() {
            let words = vec!["Every cell has one candidate.".to_owned()];
            pages.push(page("Solved", words, Scene::bare(&sweep.position(marks))));
        } else if let Some(last) = pages.last_mut() {
            last.paragraphs
                .push("A whole iteration has changed nothing, so the sweep is stuck.".to_owned());
            if sweep.is_ambiguous() {
                last.paragraphs.push(AMBIGUOUS.to_owned());
            }
        }
        Document::from_iter(pages)
    }
}

fn page(heading: impl Into<String>, paragraphs: Vec<String>, scene: Scene) -> Page {
    Page::new(heading.into(), paragraphs, LazyScene::Ready(Box::new(scene)))
}

/// The document of these pages. If the puzzle is doubtful, the last says so.
fn with_doubt(mut pages: Vec<Page>, puzzle: &Puzzle) -> Document {
    if let Some(last) = pages.last_mut() {
        last.paragraphs.extend(doubt(puzzle));
    }
    Document::from_iter(pages)
}

/// Such as `1 step` or `2 steps`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The page for a step of an explanation, in the position before it.
fn step_page(number: usize, shown: ShownStep) -> Page {
    let ShownStep { step, position, puzzle } = shown;
    let heading = format!("Step {number}: {}", step.technique().name());
    let source = StepInPosition { position, step: step.clone(), puzzle };
    let mut page = Page::new(heading, vec![step.text()], LazyScene::OfStep(Box::new(source)));
    if let Some(placed) = step.placement()
        && step.technique().is_single()
    {
        let placement = step.speak(|| format!("{}={}", placed.cell, placed.digit));
        page.single = Some(Single { step_number: number, placement });
    }
    page
}

/// The last page of an explanation: the solution, or the position in which it is stuck.
fn end_page(explanation: &Explanation) -> Page {
    let end = explanation.shown_end();
    let steps = counted(explanation.steps().len(), "step");
    let mut uses = Vec::new();
    for (technique, count) in explanation.summary() {
        uses.push(format!("{} ({count})", technique.name()));
    }
    let mut paragraphs = Vec::new();
    if !uses.is_empty() {
        paragraphs.push(format!("Techniques used: {}.", uses.join(", ")));
    }
    if explanation.is_solved() {
        return page(format!("Solved in {steps}"), paragraphs, Scene::bare(&end));
    }
    if let Some(obstacle) = explanation.obstacle() {
        paragraphs.insert(0, obstacle.to_owned());
        return page(format!("After {steps}"), paragraphs, Scene::with_candidates(&end));
    }
    let why = if explanation.is_ambiguous() {
        AMBIGUOUS
    } else {
        "None of the allowed techniques applies any more."
    };
    let empty_count = end.rules().size().pow(2) - end.grid().filled().count();
    let cells = counted(empty_count, "cell");
    paragraphs.insert(0, format!("{why} These are the pencil marks of the {cells} left."));
    page(format!("Stuck after {steps}"), paragraphs, Scene::with_candidates(&end))
}

/// The page for a pass of a sweep, which shows the marks before it and what it changed.
fn pass_page(heading: &str, sweep: &Sweep, before: &Marks, after: &Marks) -> Page {
    let candidates_before: CandidateSet<Wide> = before.candidates().collect();
    let candidates_after: CandidateSet<Wide> = after.candidates().collect();
    let removed = candidates_before - candidates_after;
    let settled: CellSet<Wide> =
        removed.cells().iter().filter(|&cell| after[cell].len() == 1).collect();

    let mut scene = Scene::with_candidates(&sweep.position(before));
    scene.shaded = removed.cells();
    scene.accent(removed, Accent::Removed);
    scene.accent(candidates_after & CandidateSet::in_cells(settled), Accent::Placed);
    let change = match removed.len() {
        0 => "This pass changed nothing.".to_owned(),
        count => format!(
            "This pass removed {} and settled {}.",
            counted(count, "candidate"),
            counted(settled.len(), "cell")
        ),
    };
    page(heading, vec![change], scene)
}

/// The page for a position that has no solution, or none that was found in time.
fn no_solution_page(hint: &Hint) -> Page {
    let is_undecided = hint.problem().is_some_and(|problem| problem.is_undecided());
    let heading = if is_undecided {
        "Undecided"
    } else if hint.puzzle().is_doubtful() {
        "Not fully read"
    } else {
        "No solution"
    };
    let mut scene = Scene::bare(hint.puzzle());
    scene.wrong = hint.repairs().flatten().map(|filled| filled.cell).collect();
    page(heading, vec![hint.diagnosis()], scene)
}

/// The page for the player's mistakes, if there are any.
fn mistakes_page(hint: &Hint) -> Option<Page> {
    let mut scene = Scene::bare(hint.puzzle());
    let mut sentences = Vec::new();
    for mistake in hint.mistakes() {
        let candidate = mistake.candidate();
        match mistake.kind() {
            MistakeKind::WrongEntry => scene.wrong.insert(candidate.cell),
            MistakeKind::MissingCandidate => scene.accents.push((candidate, Accent::Missing)),
            // The enum is non-exhaustive, so the compiler cannot point out a new kind here. The tests will.
            kind => debug_assert!(false, "{kind:?} has no picture"),
        }
        sentences.push(mistake.to_string());
    }
    if sentences.is_empty() {
        return None;
    }
    Some(page(counted(sentences.len(), "mistake"), sentences, scene))
}

/// The page for one step of a hint, which gives away no more than the stage does.
fn hint_page(heading: String, shown: &ShownStep, stage: Stage, has_marks: bool) -> Page {
    let ShownStep { step, position, puzzle } = shown;
    let scene = if stage >= Stage::Pattern {
        Scene::of_step(position, step, stage == Stage::Move)
    } else {
        Scene {
            is_step: true,
            shaded: cells_to_look_at(position, step),
            ..Scene::of_position(position, false)
        }
    };
    let mut scene = scene.showing(puzzle);
    if has_marks {
        scene.show_candidates();
    }
    let mut paragraphs = Vec::new();
    for earlier in Stage::ALL {
        // The words of the last stage repeat those of the pattern, and so replace them.
        if earlier == stage || (earlier < stage && earlier != Stage::Pattern) {
            paragraphs.push(step.hint(earlier));
        }
    }
    page(heading, paragraphs, scene)
}

fn cells_to_look_at(position: &Position<Wide>, step: &Step) -> CellSet<Wide> {
    match &step.words().focus {
        Focus::House(house) => position.cells(*house),
        Focus::Clue(_, cells) => cells.iter().copied().collect(),
        Focus::Digits(digits) => {
            let filled = position.filled_among(Cell::all_in(position.size()).collect());
            filled.filter(|filled| digits.contains(filled.digit)).map(Candidate::cell).collect()
        }
    }
}

//! A document as text for a terminal.

mod board;
mod colors;
mod legend;
mod options;

use colors::{BOLD, Painter};
pub use options::TextStyle;

use crate::document::Document;
use crate::page::{Page, Single};

/// A folded run of singles has this many placements on each line.
const SINGLES_PER_LINE: usize = 9;

impl Document {
    /// Text for a terminal, without a final line end.
    pub fn to_text(&self, style: &TextStyle) -> String {
        let painter = Painter { has_color: style.color };
        let is_folded = |page: &Page| style.fold_singles && page.single.is_some();
        let mut blocks = Vec::new();
        let mut current_title = None;
        for run in self.pages.chunk_by(|page, next| is_folded(page) && is_folded(next)) {
            let first_page = &run[0];
            if first_page.title != current_title {
                current_title.clone_from(&first_page.title);
                if let Some(title) = &current_title {
                    blocks.push(painter.paint(title, BOLD.underline()));
                }
            }
            let lines = if run.len() > 1 {
                folded_singles(run, painter)
            } else {
                let shows_step_board = style.boards && !is_folded(first_page);
                page_lines(first_page, shows_step_board, painter)
            };
            blocks.push(lines.join("\n"));
        }
        blocks.join("\n\n")
    }
}

/// The lines for a run of pages that are all singles.
fn folded_singles(run: &[Page], painter: Painter) -> Vec<String> {
    let singles: Vec<&Single> = run.iter().filter_map(|page| page.single.as_ref()).collect();
    let first = singles[0].step_number;
    let last = singles[singles.len() - 1].step_number;
    let mut lines = vec![painter.paint(&format!("Steps {first}-{last}: Singles"), BOLD)];
    let placements = Vec::from_iter(singles.iter().map(|single| single.placement.as_str()));
    for row in placements.chunks(SINGLES_PER_LINE) {
        lines.push(row.join("  "));
    }
    lines
}

/// The lines for one page. A board that is not a step's is always shown.
fn page_lines(page: &Page, shows_step_board: bool, painter: Painter) -> Vec<String> {
    let mut lines = Vec::new();
    if !page.heading.is_empty() {
        lines.push(painter.paint(&page.heading, BOLD));
    }
    lines.extend(page.paragraphs.iter().cloned());
    if shows_step_board || !page.board.is_step() {
        let scene = page.board.scene();
        let has_keypads = scene.candidates.is_some_and(|candidates| !candidates.is_empty());
        lines.extend(board::lines(&scene, has_keypads, painter));
        lines.extend(legend::lines(&scene, has_keypads, painter));
    }
    lines
}

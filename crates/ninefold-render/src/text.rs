//! Pages as text for a terminal.

use anstyle::{AnsiColor, Color, Style};
use ninefold_base::HouseKind;
use ninefold_core::rules::{RuleKind, Rules};
use ninefold_logic::technique::words;

use super::scene::{Accent, Scene};
use super::{Page, TextStyle, text_board};

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const ENTRY: Style = AnsiColor::Blue.on_default().bold();
pub(super) const CANDIDATE: Style = AnsiColor::Red.on_default();
pub(super) const WRONG: Style =
    AnsiColor::BrightWhite.on_default().bg_color(Some(Color::Ansi(AnsiColor::Red))).bold();
pub(super) const BLOCKER: Style =
    AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightYellow)));
const MOVES_ACROSS: usize = 9;

pub(super) fn document(pages: &[Page], style: &TextStyle) -> String {
    let pen = Pen { color: style.color };
    let mut parts = Vec::new();
    let mut title = None;
    for run in pages.chunk_by(|a, b| style.fold_singles && a.single.is_some() && b.single.is_some())
    {
        let page = &run[0];
        if std::mem::replace(&mut title, page.title.as_deref()) != title {
            parts.extend(title.map(|title| pen.paint(title, BOLD.underline())));
        }
        let mut lines = Vec::new();
        let singles = Vec::from_iter(run.iter().filter_map(|page| page.single.as_ref()));
        if let [first, .., last] = singles[..] {
            lines.push(pen.paint(&format!("Steps {}-{}: Singles", first.0, last.0), BOLD));
            let moves = Vec::from_iter(singles.iter().map(|(_, placed)| placed.as_str()));
            lines.extend(moves.chunks(MOVES_ACROSS).map(|moves| moves.join("  ")));
        } else {
            lines.extend((!page.heading.is_empty()).then(|| pen.paint(&page.heading, BOLD)));
            lines.extend(page.paragraphs.iter().cloned());
            let is_folded = style.fold_singles && page.single.is_some();
            if !page.board.is_step() || (style.boards && !is_folded) {
                lines.extend(pen.board(&page.board.scene()));
            }
        }
        parts.push(lines.join("\n"));
    }
    parts.join("\n\n")
}

/// The sign before a candidate, and its colour.
pub(super) fn look(accent: Accent) -> (char, Style) {
    let on = |background: AnsiColor| AnsiColor::Black.on(background);
    match accent {
        Accent::Pattern => ('*', on(AnsiColor::BrightCyan)),
        Accent::Pivot | Accent::End => ('@', on(AnsiColor::BrightYellow)),
        Accent::Escape | Accent::Fin => ('+', on(AnsiColor::BrightGreen)),
        Accent::Color(index) => {
            let colors = [
                AnsiColor::BrightCyan,
                AnsiColor::BrightYellow,
                AnsiColor::BrightGreen,
                AnsiColor::BrightMagenta,
            ];
            (['A', 'B', 'C', 'D'][index % 4], on(colors[index % 4]))
        }
        Accent::Assumed => ('?', on(AnsiColor::BrightYellow)),
        Accent::ThenTrue => ('+', on(AnsiColor::BrightCyan)),
        Accent::ThenFalse => ('-', on(AnsiColor::White)),
        Accent::Set(index) => {
            let colors = [AnsiColor::BrightCyan, AnsiColor::BrightGreen, AnsiColor::BrightMagenta];
            (ninefold_logic::proof::SET_NAMES[index], on(colors[index % 3]))
        }
        Accent::Placed => ('=', on(AnsiColor::BrightGreen)),
        Accent::Removed => ('x', WRONG),
        Accent::Missing => ('!', WRONG),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub color: bool,
}

impl Pen {
    pub fn paint(self, text: &str, style: Style) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    fn board(self, scene: &Scene) -> Vec<String> {
        let has_keypads = scene.candidates.is_some_and(|candidates| !candidates.is_empty());
        let (rules, layout) = (scene.puzzle.rules(), scene.puzzle.rules().layout());
        let mut lines = text_board::lines(self, scene, has_keypads);

        let mut legend = Vec::new();
        if has_keypads || scene.puzzle.entries().next().is_some() {
            legend
                .push(format!("{} given", self.paint(if has_keypads { "[n]" } else { "n" }, BOLD)));
            legend.push(format!("{} entry", self.paint("(n)", ENTRY)));
        }
        legend.extend(
            (!scene.wrong.is_empty()).then(|| format!("{} at fault", self.paint("!n!", WRONG))),
        );
        if !scene.ringed.is_empty() {
            legend.push(format!("{} blocks its digit", self.paint("<n>", BLOCKER)));
        }
        if !scene.crossed.is_empty() && !has_keypads {
            legend.push(format!("{} blocked", self.paint("x", CANDIDATE)));
        }
        let signs = scene.legend().into_iter().map(|accent| (look(accent), accent.meaning()));
        legend.extend(signs.map(|((sign, style), meaning)| {
            format!("{} {meaning}", self.paint(&format!("{sign}n"), style))
        }));
        let shaded = layout.houses().iter().filter(|&&house| {
            layout.cells(house).iter().copied().eq(scene.shaded)
                && scene.is_step
                && scene.constraints.is_empty()
                && scene.accents.is_empty()
        });
        legend.extend(shaded.map(|&house| format!("look at {}", words::houses([house]))));
        lines.extend((!legend.is_empty()).then(|| format!("   {}", legend.join("  "))));
        let notes = region_numbers(rules).filter(|_| scene.is_step).into_iter().chain(clues(rules));
        lines.extend(notes.map(|note| self.paint(&format!("   {note}"), FAINT)));
        lines.extend(
            scene
                .constraints
                .iter()
                .map(|constraints| self.paint(&format!("   {constraints}"), FAINT)),
        );
        lines
    }
}

/// Steps name a jigsaw's regions by number.
fn region_numbers(rules: &Rules) -> Option<String> {
    let regions = rules.layout().houses_of(HouseKind::Region).iter();
    let starts = Vec::from_iter(
        regions.map(|&it| format!("{} at {}", it.index() + 1, rules.layout().cells(it)[0])),
    );
    (!starts.is_empty()).then(|| format!("regions: {}", starts.join(", ")))
}

/// The rules with cells, which text cannot draw in full.
fn clues(rules: &Rules) -> impl Iterator<Item = String> {
    let clues =
        rules.iter().filter(|rule| !rule.cells().is_empty() && rule.kind() != RuleKind::JIGSAW);
    clues.map(ToString::to_string)
}

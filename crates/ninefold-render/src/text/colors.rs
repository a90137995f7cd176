//! The signs and the ANSI styles of a board in text. Nothing is told by colour alone.

use anstyle::{AnsiColor, Color, Style};
use ninefold_logic::proof::SET_NAMES;

use crate::scene::Accent;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const ENTRY: Style = AnsiColor::Blue.on_default().bold();
pub(super) const CANDIDATE: Style = AnsiColor::Red.on_default();
pub(super) const WRONG: Style = on(AnsiColor::BrightWhite, AnsiColor::Red).bold();
pub(super) const BLOCKER: Style = YELLOW;

const CYAN: Style = on(AnsiColor::Black, AnsiColor::BrightCyan);
const YELLOW: Style = on(AnsiColor::Black, AnsiColor::BrightYellow);
const GREEN: Style = on(AnsiColor::Black, AnsiColor::BrightGreen);
const MAGENTA: Style = on(AnsiColor::Black, AnsiColor::BrightMagenta);
const WHITE: Style = on(AnsiColor::Black, AnsiColor::White);

/// One colour on another. `AnsiColor::on` does the same, but cannot be used in a constant.
const fn on(foreground: AnsiColor, background: AnsiColor) -> Style {
    foreground.on_default().bg_color(Some(Color::Ansi(background)))
}

/// The sign that stands before a candidate with this accent, and the style of both.
pub(super) fn sign_and_style(accent: Accent) -> (char, Style) {
    match accent {
        Accent::Pattern => ('*', CYAN),
        Accent::Pivot | Accent::End => ('@', YELLOW),
        Accent::Escape | Accent::Fin => ('+', GREEN),
        Accent::Color(index) => {
            [('A', CYAN), ('B', YELLOW), ('C', GREEN), ('D', MAGENTA)][index % 4]
        }
        Accent::Assumed => ('?', YELLOW),
        Accent::ThenTrue => ('+', CYAN),
        Accent::ThenFalse => ('-', WHITE),
        Accent::Set(index) => (SET_NAMES[index], [CYAN, GREEN, MAGENTA][index % 3]),
        Accent::Placed => ('=', GREEN),
        Accent::Removed => ('x', WRONG),
        Accent::Missing => ('!', WRONG),
    }
}

/// Applies styles to text, if colour is wanted.
#[derive(Clone, Copy)]
pub(super) struct Painter {
    pub has_color: bool,
}

impl Painter {
    pub fn paint(self, text: &str, style: Style) -> String {
        if self.has_color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

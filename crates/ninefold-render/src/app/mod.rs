//! Pictures for an app that draws its own board.
//!
//! Each is SVG whose `viewBox` is the grid alone, so clues outside the grid overflow it. Each follows the CSS
//! round it: its ink is `color`, its paper is `--paper`, and its other colours go by `color-scheme`.

mod colors;
mod markup;
mod overlay;
mod screen;

pub use overlay::{Overlay, overlay};
pub use screen::Screen;

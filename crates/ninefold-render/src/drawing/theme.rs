//! Gives a setter's black and white the values by which a dark theme knows them.
//!
//! Most black is just ink and most white is just paper, and a dark theme swaps those. But the rules tell a dot by
//! its being black or white, so a dot and its label keep their colours.

use ninefold_core::rules::sketch::{BLACK, INK, WHITE};
use ninefold_sheet::{Color, Drawing as Mark, Point, Shape};

pub(crate) const PAPER: u32 = 0xffffff;

/// No dot is wider than this share of a cell.
const LARGEST_DOT: f32 = 0.5;
/// A colour passes for black if no channel is above this, and for white if none is below the next.
const BRIGHTEST_BLACK: u8 = 0x38;
const DARKEST_WHITE: u8 = 0xfa;
/// A label is looked for on this many of the dots before it, which is more than a 16x16 has edges.
const MOST_DOTS: usize = 500;

/// The drawings, with their blacks and whites replaced.
pub(super) fn adapted(drawings: &[Mark]) -> Vec<Mark> {
    let mut marks = drawings.to_vec();
    let mut dots = Vec::new();
    for mark in &mut marks {
        match mark {
            Mark::Line(line) => {
                line.color = line.color.map(as_ink_or_paper);
                line.fill = line.fill.map(as_ink_or_paper);
            }
            Mark::Shape(shape) if is_dot(shape) => {
                dots.push(shape.center);
                shape.fill = shape.fill.map(as_black_or_white);
                shape.border = shape.border.map(as_black_or_white);
                // Without a rim, a black dot would be lost on dark paper.
                if shape.fill.is_some_and(is_black) && shape.border.is_none_or(is_black) {
                    shape.border = Some(Color::opaque(WHITE));
                    shape.border_width = shape.border_width.clamp(0.015, 0.025);
                }
            }
            Mark::Shape(shape) => {
                shape.fill = shape.fill.map(as_ink_or_paper);
                shape.border = shape.border.map(as_ink_or_paper);
            }
            Mark::Text(text) => {
                let is_under = |dot: &Point| {
                    (dot.x - text.center.x).hypot(dot.y - text.center.y) < LARGEST_DOT / 4.0
                };
                text.color = if dots.iter().rev().take(MOST_DOTS).any(is_under) {
                    as_black_or_white(text.color)
                } else {
                    as_ink_or_paper(text.color)
                };
            }
            Mark::Cage(cage) => cage.color = as_ink_or_paper(cage.color),
        }
    }
    marks
}

/// Whether it is a small black shape, or a small white one that has an outline.
pub(super) fn is_dot(shape: &Shape) -> bool {
    let has_outline = shape.border.is_some_and(|border| !is_white(border));
    shape.width.max(shape.height) <= LARGEST_DOT
        && shape.fill.is_some_and(|fill| is_black(fill) || (is_white(fill) && has_outline))
}

fn as_ink_or_paper(color: Color) -> Color {
    replaced(color, INK, PAPER)
}

fn as_black_or_white(color: Color) -> Color {
    replaced(color, BLACK, WHITE)
}

fn replaced(color: Color, black: u32, white: u32) -> Color {
    if is_black(color) {
        Color { rgb: black, ..color }
    } else if is_white(color) {
        Color { rgb: white, ..color }
    } else {
        color
    }
}

fn is_black(color: Color) -> bool {
    color.rgb.to_be_bytes()[1..].iter().all(|&channel| channel <= BRIGHTEST_BLACK)
}

fn is_white(color: Color) -> bool {
    color.rgb.to_be_bytes()[1..].iter().all(|&channel| channel >= DARKEST_WHITE)
}

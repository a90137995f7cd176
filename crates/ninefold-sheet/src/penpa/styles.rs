//! The colours and widths that Penpa's numbered styles stand for.

use crate::color::Color;

/// Penpa gives widths in pixels, and a cell has this many unless the setter zooms.
pub(super) const PIXEL: f32 = 1.0 / 38.0;

pub(super) const LIGHT_GREY: Color = Color::opaque(0xcccccc);
pub(super) const ARROW_GREY: Color = Color::opaque(0xb3b3b3);
const GREY: Color = Color::opaque(0x999999);
const RED: Color = Color::opaque(0xff0000);
const GREEN: Color = Color::opaque(0x208020);
const BLUE: Color = Color::opaque(0x187bcd);

/// The colour of a shaded cell.
pub(super) fn shade(style: u64) -> Option<Color> {
    const SHADES: [u32; 12] = [
        0x444444, 0xb3ffb3, 0xcccccc, 0x000000, 0xc0e0ff, 0xffa3a3, 0xffffa3, 0x999999, 0xffb3ff,
        0xffcc80, 0xcc99ff, 0xeecab1,
    ];
    SHADES.get(usize::try_from(style).ok()?.checked_sub(1)?).copied().map(Color::opaque)
}

/// The colour of a line, and its width in cells. Double lines are drawn solid.
pub(super) fn pen(style: u64) -> (Color, f32) {
    let color = match style {
        3 | 30 => GREEN,
        5 | 6 | 40 => GREY,
        7 | 14 | 15 => Color::opaque(0x777777),
        8 => RED,
        9 => BLUE,
        12 => Color::opaque(0x444444),
        20 => Color::WHITE,
        _ => Color::BLACK,
    };
    let pixels = match style {
        6 => 12.0,
        21 => 5.0,
        2 | 3 | 5 | 8 | 9 | 13 | 17 | 30 => 3.0,
        4 | 14 | 40 => 2.0,
        _ => 1.0,
    };
    (color, pixels * PIXEL)
}

/// Whether a line of this style is dashed or dotted.
pub(super) fn is_dashed(style: u64) -> bool {
    matches!(style, 10..=15 | 17 | 110 | 115)
}

/// The colour of a number.
pub(super) fn ink(style: u64) -> Color {
    match style {
        2 => Color::opaque(0x4c9900),
        3 => GREY,
        4 | 7 | 11 => Color::WHITE,
        8 => BLUE,
        9 => Color::opaque(0x0000ff),
        10 => RED,
        _ => Color::BLACK,
    }
}

/// The style of the circle that a number of this style stands in.
pub(super) fn circle_behind(style: u64) -> Option<u64> {
    match style {
        5 => Some(7),
        6 => Some(1),
        7 => Some(2),
        11 => Some(11),
        _ => None,
    }
}

/// How a circle, a square or a diamond is painted.
pub(super) struct Paint {
    pub fill: Option<Color>,
    pub border: Option<Color>,
    pub border_width: f32,
}

/// `None` for the double circle, and for any style that is not known.
pub(super) fn paint(style: u64, own_color: Option<Color>) -> Option<Paint> {
    let fill = match style {
        1 | 6 | 7 | 8 => Some(Color::WHITE),
        2 => Some(Color::BLACK),
        3 | 5 | 9 => Some(LIGHT_GREY),
        4 | 13 => None,
        11 => Some(RED),
        12 => Some(GREEN),
        _ => return None,
    };
    let fill = fill.map(|usual| own_color.unwrap_or(usual));
    let border = match style {
        2 | 11 | 12 => fill,
        3 | 7 => None,
        4 | 13 => own_color.or(Some(Color::BLACK)),
        6 => Some(GREY),
        _ => Some(Color::BLACK),
    };
    let pixels = if matches!(style, 6 | 8 | 9) { 2.0 } else { 1.0 };
    Some(Paint { fill, border, border_width: pixels * PIXEL })
}

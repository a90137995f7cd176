//! The shapes that every picture format draws. Coordinates run to the right and down.

pub(crate) use ninefold_core::rules::sketch::{Color, INK};

/// How far below the middle of a digit its baseline is, in ems.
pub(crate) const BASELINE: f32 = 0.36;

/// The width of the stroke that makes a text's halo, in ems.
pub(crate) const HALO_WIDTH: f32 = 0.13;
pub(crate) const HALO_COLOR: Color = 0xffffff;

/// A colour with an opacity. Its top byte says how transparent it is, so that `0xrrggbb` is opaque.
pub(crate) const fn translucent(color: Color, alpha: u8) -> Color {
    ((!alpha as u32) << 24) | (color & 0xffffff)
}

/// From 0 for transparent to 255 for opaque.
pub(crate) fn alpha(color: Color) -> u8 {
    !color.to_be_bytes()[0]
}

/// From 0 for black to 255 for white, by the weights of ITU-R BT.601.
pub(crate) fn brightness(color: Color) -> u32 {
    let [_, red, green, blue] = color.to_be_bytes().map(u32::from);
    (299 * red + 587 * green + 114 * blue + 500) / 1000
}

/// An x and a y, or a width and a height.
pub type Point = (f32, f32);

pub(crate) enum Shape {
    /// Straight segments through the points. It is closed if it has a fill.
    Polygon {
        points: Vec<Point>,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    Circle {
        center: Point,
        radius: f32,
        fill: Option<Color>,
        stroke: Option<Stroke>,
    },
    /// A quadratic Bézier curve from the first point to the last, which bends toward the middle one.
    Curve {
        points: [Point; 3],
        stroke: Stroke,
    },
    /// `at` is the middle of the text's height. It is the middle of its width too if the font is centred, and
    /// its left end otherwise.
    Text {
        at: Point,
        text: String,
        font: Font,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stroke {
    pub color: Color,
    pub width: f32,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// It has square ends, which close the corners of a grid.
    Solid,
    Dashed,
    /// It has round ends and bends.
    Round,
}

pub(crate) const fn solid(color: Color, width: f32) -> Stroke {
    Stroke { color, width, style: Style::Solid }
}

pub(crate) const fn dashed(color: Color, width: f32) -> Stroke {
    Stroke { color, width, style: Style::Dashed }
}

/// How a text is set.
#[derive(Clone, Copy, PartialEq)]
pub struct Font {
    /// The height of an em.
    pub size: f32,
    /// The colour, as `0xRRGGBB`.
    pub color: Color,
    /// Whether it is bold.
    pub is_bold: bool,
    /// Whether it is italic.
    pub is_italic: bool,
    /// Whether the text is centred on its point, rather than starting there.
    pub is_centered: bool,
    /// How far the text is turned clockwise about its point, in degrees.
    pub angle: f32,
    /// Whether each letter has a white rim, which keeps it legible on any colour.
    pub has_halo: bool,
    /// Whether a character that no font has is drawn as a box. Otherwise it is an error.
    pub is_lenient: bool,
}

impl Font {
    /// Regular type in the screen's ink, which starts at its point.
    pub const fn plain(size: f32) -> Font {
        Font {
            size,
            color: INK,
            is_bold: false,
            is_italic: false,
            is_centered: false,
            angle: 0.0,
            has_halo: false,
            is_lenient: false,
        }
    }

    pub(crate) const fn centered(size: f32, color: Color) -> Font {
        Font { color, is_centered: true, ..Font::plain(size) }
    }

    /// The same font in bold.
    #[must_use]
    pub const fn bold(self) -> Font {
        Font { is_bold: true, ..self }
    }
}

impl Shape {
    /// How far a polygon or a circle reaches from left to right.
    pub fn width(&self) -> f32 {
        match self {
            Shape::Polygon { points, .. } => {
                let places = points.iter().map(|&(x, _)| x);
                places.clone().fold(f32::MIN, f32::max) - places.fold(f32::MAX, f32::min)
            }
            Shape::Circle { radius, .. } => 2.0 * radius,
            Shape::Curve { .. } | Shape::Text { .. } => 0.0,
        }
    }

    /// Changes its stroke, so that a viewer which scales all lengths alike shows what [`zoom`](Self::zoom) gives.
    pub fn prepare_for_zoom(&mut self, factor: f32) {
        if let Shape::Polygon { stroke: Some(stroke), .. }
        | Shape::Circle { stroke: Some(stroke), .. }
        | Shape::Curve { stroke, .. } = self
        {
            stroke.width = stroke.zoomed(factor).width / factor;
        }
    }

    /// Makes it larger or smaller, with `anchor` staying where it is.
    pub fn zoom(&mut self, anchor: Point, factor: f32) {
        let zoom_points = |points: &mut [Point]| {
            for (x, y) in points {
                *x = anchor.0 + factor * (*x - anchor.0);
                *y = anchor.1 + factor * (*y - anchor.1);
            }
        };
        match self {
            Shape::Polygon { points, stroke, .. } => {
                zoom_points(points);
                *stroke = stroke.map(|stroke| stroke.zoomed(factor));
            }
            Shape::Circle { center, radius, stroke, .. } => {
                zoom_points(std::slice::from_mut(center));
                *radius *= factor;
                *stroke = stroke.map(|stroke| stroke.zoomed(factor));
            }
            Shape::Curve { points, stroke } => {
                zoom_points(points);
                *stroke = stroke.zoomed(factor);
            }
            Shape::Text { at, font, .. } => {
                zoom_points(std::slice::from_mut(at));
                font.size *= factor;
            }
        }
    }
}

impl Stroke {
    /// A width changes less than a length does, so that thin lines stay visible and thick ones neat. But a round
    /// stroke belongs to a clue, and must keep that clue's shape.
    fn zoomed(self, factor: f32) -> Stroke {
        let width_factor = if self.style == Style::Round { factor } else { factor.sqrt() };
        Stroke { width: self.width * width_factor, ..self }
    }
}

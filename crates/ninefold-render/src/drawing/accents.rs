//! The symbols that both a board and its legend show: accented candidates, blockers and blocked cells.

use std::f32::consts::TAU;

use ninefold_base::Digit;

use super::measure::candidate_font;
use super::model::Drawing;
use super::palette;
use crate::scene::Accent;
use crate::shapes::{Color, Font, INK, Point, Shape, Stroke, dashed, solid};

/// The size of a candidate's type.
pub(super) const CANDIDATE_SIZE: f32 = 14.0;
/// The radius of a round accent. The polygons are sized to look as large.
pub(super) const ACCENT_RADIUS: f32 = 9.0;
const EDGE_WIDTH: f32 = 1.3;

/// The shape behind an accented candidate.
#[derive(Clone, Copy)]
enum Badge {
    Circle,
    /// A regular polygon with a corner at the top.
    Pointed {
        corners: usize,
        radius: f32,
    },
    /// A regular polygon with a side at the top.
    FlatTopped {
        corners: usize,
        radius: f32,
    },
}

/// The badge of an accent, with its fill and its edge. Accents that can share a board differ in shape.
fn badge_of(accent: Accent) -> (Badge, Color, Stroke) {
    use Badge::{Circle, FlatTopped, Pointed};
    let edge = |color| solid(color, EDGE_WIDTH);
    match accent {
        Accent::Pattern | Accent::Color(0) | Accent::ThenTrue | Accent::Set(0) => {
            (Circle, 0xbfdbfe, edge(palette::ENTRY))
        }
        Accent::Pivot | Accent::End | Accent::Color(1) | Accent::Assumed => {
            (FlatTopped { corners: 4, radius: 11.6 }, 0xfed7aa, edge(0xc2410c))
        }
        Accent::Escape | Accent::Fin | Accent::Color(2) | Accent::Set(1) => {
            (Pointed { corners: 4, radius: 12.0 }, 0xbbf7d0, edge(0x15803d))
        }
        Accent::Color(_) | Accent::Set(2) => {
            (Pointed { corners: 5, radius: 11.0 }, 0xf5d0fe, edge(0xa21caf))
        }
        Accent::ThenFalse => (Pointed { corners: 4, radius: 11.0 }, 0xe5e7eb, edge(palette::FAINT)),
        Accent::Set(3) => (FlatTopped { corners: 6, radius: 10.5 }, 0xfde047, edge(0x854d0e)),
        Accent::Set(4) => (Pointed { corners: 3, radius: 13.5 }, 0xa5f3fc, edge(0x0e7490)),
        Accent::Set(5) => (FlatTopped { corners: 3, radius: 13.5 }, 0xe5e7eb, edge(0x374151)),
        Accent::Set(6) => (FlatTopped { corners: 5, radius: 11.0 }, 0xd9f99d, edge(0x3f6212)),
        Accent::Set(_) => (Pointed { corners: 6, radius: 10.5 }, 0xc4b5fd, edge(0x4c1d95)),
        Accent::Placed => (Circle, palette::PLACED, palette::PLACED_EDGE),
        Accent::Removed => (Circle, palette::REMOVED, solid(palette::REMOVED, 0.0)),
        Accent::Missing => (Circle, palette::WHITE, dashed(palette::CANDIDATE, 1.5)),
    }
}

impl Drawing {
    /// Draws a candidate on the badge of its accent, and strikes it out if it is removed. Without a digit, it is
    /// the `n` that stands for any digit in a legend.
    pub(super) fn accented_candidate(
        &mut self,
        center: Point,
        digit: Option<Digit>,
        accent: Accent,
        is_removed: bool,
    ) {
        self.badge(center, accent);
        let color = if accent == Accent::Placed { palette::WHITE } else { INK };
        let (name, font) = match digit {
            Some(digit) => (digit.to_string(), candidate_font(digit, CANDIDATE_SIZE, color)),
            None => ("n".to_owned(), Font::centered(CANDIDATE_SIZE, color)),
        };
        if is_removed {
            let (x, y) = center;
            self.text(center, name, font);
            self.segment((x - 7.0, y + 6.0), (x + 7.0, y - 6.0), palette::REMOVED_SLASH);
        } else {
            self.text(center, name, font.bold());
        }
    }

    fn badge(&mut self, center: Point, accent: Accent) {
        let (badge, fill, edge) = badge_of(accent);
        let points = match badge {
            Badge::Circle => return self.disc(center, ACCENT_RADIUS, fill, edge),
            Badge::Pointed { corners, radius } => regular_polygon(center, corners, radius, 0.0),
            Badge::FlatTopped { corners, radius } => regular_polygon(center, corners, radius, 0.5),
        };
        self.shapes.push(Shape::Polygon { points, fill: Some(fill), stroke: Some(edge) });
    }

    pub(super) fn blocker_disc(&mut self, center: Point, radius: f32) {
        self.disc(center, radius, palette::BLOCKER, palette::BLOCKER_EDGE);
    }

    /// Draws a cross that reaches this far to each side.
    pub(super) fn blocked_cross(&mut self, (x, y): Point, reach: f32) {
        for rise in [reach, -reach] {
            self.segment((x - reach, y - rise), (x + reach, y + rise), palette::BLOCKED_CROSS);
        }
    }
}

/// The corners of a regular polygon, clockwise from the top. `turn` rotates it by that share of a side.
fn regular_polygon((x, y): Point, corners: usize, radius: f32, turn: f32) -> Vec<Point> {
    let mut points = Vec::with_capacity(corners);
    for corner in 0..corners {
        let angle = TAU * (corner as f32 + turn) / corners as f32;
        points.push((x + radius * angle.sin(), y - radius * angle.cos()));
    }
    points
}

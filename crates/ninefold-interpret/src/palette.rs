//! Names the colours of drawings, and finds those that the prose speaks of.

use ninefold_base::CompactSort;
use ninefold_prose::{Hue, Tint, Tone};
use ninefold_sheet::Color;

/// The hues round the colour wheel, each with the angles in degrees between which it lies.
const WHEEL: [(Hue, f32, f32); 8] = [
    (Hue::Red, -15.0, 14.0),
    (Hue::Orange, 14.0, 42.0),
    (Hue::Yellow, 42.0, 68.0),
    (Hue::Green, 68.0, 155.0),
    (Hue::Teal, 155.0, 185.0),
    (Hue::Blue, 185.0, 250.0),
    (Hue::Purple, 250.0, 305.0),
    (Hue::Pink, 305.0, 345.0),
];

/// A colour with less saturation than this is white, grey or black.
const LEAST_SATURATION: f32 = 0.09;

/// A setter may call a colour by a name that is this many degrees away from it.
pub(crate) const NEAR: f32 = 45.0;
const FAR: f32 = 180.0;

/// A colour as it looks on white paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    angle: f32,
    saturation: f32,
    brightness: f32,
}

impl Paint {
    pub const WHITE: Paint = Paint { angle: 0.0, saturation: 0.0, brightness: 1.0 };
    pub const GREY: Paint = Paint { brightness: 0.8, ..Paint::WHITE };

    pub fn of(color: Color) -> Paint {
        let opacity = f32::from(color.alpha) / 255.0;
        let [_, red, green, blue] = color
            .rgb
            .to_be_bytes()
            .map(|channel| 1.0 - opacity + opacity * f32::from(channel) / 255.0);
        let brightness = red.max(green).max(blue);
        let chroma = brightness - red.min(green).min(blue);
        let angle = (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees();
        Paint { angle, saturation: chroma / brightness.max(f32::EPSILON), brightness }
    }

    pub fn hue(self) -> Hue {
        if !self.is_colorful() {
            return match self.brightness {
                0.97.. => Hue::White,
                ..0.3 => Hue::Black,
                _ => Hue::Grey,
            };
        }
        let on_wheel = WHEEL.iter().find(|&&(_, from, to)| self.degrees_outside(from, to) == 0.0);
        on_wheel.map_or(Hue::Red, |&(hue, ..)| hue)
    }

    pub fn is_white(self) -> bool {
        self.hue() == Hue::White
    }

    pub fn is_colorful(self) -> bool {
        self.saturation >= LEAST_SATURATION && self.brightness >= 0.2
    }

    /// Whether a player would take the two for one colour.
    pub fn is_like(self, other: Paint) -> bool {
        let is_same_angle = !self.is_colorful() || degrees_apart(self.angle, other.angle) < 12.0;
        self.is_colorful() == other.is_colorful()
            && self.is_white() == other.is_white()
            && is_same_angle
            && (self.lightness() - other.lightness()).abs() < 0.13
    }

    fn lightness(self) -> f32 {
        self.brightness * (1.0 - self.saturation / 2.0)
    }

    fn degrees_outside(self, from: f32, to: f32) -> f32 {
        (degrees_apart(self.angle, (from + to) / 2.0) - (to - from) / 2.0).max(0.0)
    }

    /// How badly a name fits it, in degrees of the colour wheel. Among colours that it fits, the most typical has
    /// the least.
    pub fn misfit(self, tint: Tint) -> f32 {
        let tone = match tint.tone {
            Some(Tone::Light) => 10.0 * (1.0 - self.lightness()),
            Some(Tone::Dark) => 10.0 * self.lightness(),
            None => 5.0,
        };
        let on_wheel = |from: f32, to: f32| {
            self.degrees_outside(from, to) + degrees_apart(self.angle, (from + to) / 2.0) / 20.0
        };
        let range = WHEEL.iter().find(|(hue, ..)| *hue == tint.hue);
        tone + match (tint.hue, range) {
            (Hue::Grey | Hue::Black | Hue::White, _) if self.is_colorful() => {
                FAR * self.saturation + 10.0
            }
            (hue, _) if !self.is_colorful() => match (hue, self.hue()) {
                (named, own) if named == own => 0.0,
                (Hue::Grey, Hue::Black) | (Hue::Black, Hue::Grey) => 20.0,
                _ => FAR,
            },
            // A pale red or a pale purple is pink too.
            (Hue::Pink, _) if self.lightness() > 0.6 => on_wheel(295.0, 350.0),
            (_, Some(&(_, from, to))) => on_wheel(from, to),
            // Brown is a dark orange.
            (_, None) => on_wheel(10.0, 45.0) + 10.0 * (self.brightness - 0.7),
        }
    }
}

fn degrees_apart(first: f32, second: f32) -> f32 {
    let turn = (first - second).rem_euclid(360.0);
    turn.min(360.0 - turn)
}

/// For each of the colours that are drawn, the name by which the prose calls it.
///
/// Each name first gets the colour that fits it best. So "purple" and "pink" find two lines that are both nearer
/// to purple. A colour that is left over goes with a name only if that fits it within `tolerance`.
pub(crate) fn match_names(paints: &[Paint], names: &[Tint], tolerance: f32) -> Vec<Option<Tint>> {
    let mut pairs = Vec::new();
    for (paint_index, paint) in paints.iter().enumerate() {
        for &name in names {
            pairs.push((paint.misfit(name), paint_index, name));
        }
    }
    pairs.compact_sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut matches = vec![None; paints.len()];
    for &(misfit, paint, name) in &pairs {
        if misfit < NEAR && matches[paint].is_none() && !matches.contains(&Some(name)) {
            matches[paint] = Some(name);
        }
    }
    for &(misfit, paint, name) in &pairs {
        if misfit < tolerance && matches[paint].is_none() {
            matches[paint] = Some(name);
        }
    }
    matches
}

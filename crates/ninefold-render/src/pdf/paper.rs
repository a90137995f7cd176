//! Lengths and page sizes.

use std::str::FromStr;

const POINTS_AN_INCH: f32 = 72.0;
const POINTS_A_MILLIMETER: f32 = POINTS_AN_INCH / 25.4;
/// The smallest margin, in points: the 3/8 inch that printers ask for.
const SMALLEST_MARGIN: f32 = 27.0;
/// The usual margin, as a share of a page's shorter side.
const MARGIN_SHARE: f32 = 0.07;
/// On small paper, type shrinks to no less than this share of its size on A4.
const SMALLEST_SCALE: f32 = 0.75;
/// The name of each unit, and its length in points.
const UNITS: [(&str, f32); 5] = [
    ("mm", POINTS_A_MILLIMETER),
    ("cm", 10.0 * POINTS_A_MILLIMETER),
    ("in", POINTS_AN_INCH),
    ("\"", POINTS_AN_INCH),
    ("pt", 1.0),
];

/// A distance on paper. It parses from a number and a unit: `mm`, `cm`, `in` or `pt`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Length {
    points: f32,
}

impl Length {
    /// So many millimetres.
    pub const fn millimeters(millimeters: f32) -> Length {
        Length { points: millimeters * POINTS_A_MILLIMETER }
    }

    /// So many inches.
    pub const fn inches(inches: f32) -> Length {
        Length { points: inches * POINTS_AN_INCH }
    }

    /// Reads a number and its unit. The unit may be left out if there is a default one, or if the number is 0.
    fn parse(text: &str, default_unit: Option<f32>) -> Option<Length> {
        let (number, unit) = split_unit(text);
        let number: f32 = number.trim().replace(',', ".").parse().ok()?;
        let points = match unit.or(default_unit) {
            Some(unit) => number * unit,
            None if number == 0.0 => number,
            None => return None,
        };
        (points >= 0.0 && points.is_finite()).then_some(Length { points })
    }
}

#[doc(hidden)]
impl Length {
    /// The length in points, of which an inch has 72.
    pub fn points(self) -> f32 {
        self.points
    }
}

/// The text before any unit, and the length of that unit in points.
fn split_unit(text: &str) -> (&str, Option<f32>) {
    for (name, points) in UNITS {
        if let Some(number) = text.trim().strip_suffix(name) {
            return (number, Some(points));
        }
    }
    (text, None)
}

impl FromStr for Length {
    type Err = InvalidSize;

    fn from_str(text: &str) -> Result<Length, InvalidSize> {
        Length::parse(&text.to_lowercase(), None).ok_or_else(|| {
            InvalidSize(format!(
                "`{text}` is not a length: give a number and a unit, such as 6mm or 0.25in"
            ))
        })
    }
}

/// The trim size of a page. It parses from `a4`, `a5`, `letter` or a size such as `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    /// Both sides are in points.
    width: f32,
    height: f32,
}

impl Paper {
    /// 210 by 297 mm, the default.
    pub const A4: Paper = Paper::sized(Length::millimeters(210.0), Length::millimeters(297.0));
    /// 148 by 210 mm.
    pub const A5: Paper = Paper::sized(Length::millimeters(148.0), Length::millimeters(210.0));
    /// 8.5 by 11 inches.
    pub const LETTER: Paper = Paper::sized(Length::inches(8.5), Length::inches(11.0));

    /// Any size whose sides are from 70 mm to 2 m.
    pub fn new(width: Length, height: Length) -> Result<Paper, InvalidSize> {
        // The limits leave a little room for rounding.
        let allowed = Length::millimeters(69.99)..=Length::millimeters(2000.01);
        if !allowed.contains(&width) || !allowed.contains(&height) {
            return Err(InvalidSize("the sides of a page must be from 70 mm to 2 m".to_owned()));
        }
        Ok(Paper::sized(width, height))
    }

    const fn sized(width: Length, height: Length) -> Paper {
        Paper { width: width.points, height: height.points }
    }
}

#[doc(hidden)]
impl Paper {
    /// The width in points.
    pub fn width(self) -> f32 {
        self.width
    }

    /// The height in points.
    pub fn height(self) -> f32 {
        self.height
    }

    /// The width and the height in points.
    pub fn size(self) -> (f32, f32) {
        (self.width, self.height)
    }

    /// How much larger than on A4 type and gaps should be.
    pub fn scale(self) -> f32 {
        (self.width.min(self.height) / Paper::A4.width).max(SMALLEST_SCALE)
    }

    /// The margin on each side, in points.
    pub fn margin(self) -> f32 {
        (MARGIN_SHARE * self.width.min(self.height)).max(SMALLEST_MARGIN)
    }
}

impl Default for Paper {
    fn default() -> Paper {
        Paper::A4
    }
}

impl FromStr for Paper {
    type Err = InvalidSize;

    fn from_str(text: &str) -> Result<Paper, InvalidSize> {
        match &*text.trim().to_lowercase() {
            "a4" => Ok(Paper::A4),
            "a5" => Ok(Paper::A5),
            "letter" => Ok(Paper::LETTER),
            size => match parse_sides(size) {
                Some((width, height)) => Paper::new(width, height),
                None => Err(InvalidSize(format!(
                    "`{text}` is not a page size: give a4, a5, letter, or a size with its unit, such as 6x9in or 129x198mm"
                ))),
            },
        }
    }
}

/// Reads a width and a height. A width without a unit has that of the height, as in `6x9in`.
fn parse_sides(text: &str) -> Option<(Length, Length)> {
    let (width, height) = text.split_once(['x', '×'])?;
    let (_, unit_of_height) = split_unit(height);
    Some((Length::parse(width, unit_of_height)?, Length::parse(height, None)?))
}

/// Text that is no [`Length`] or [`Paper`], or a size out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidSize(String);

//! Lengths and page sizes.

use std::str::FromStr;

const POINTS_AN_INCH: f32 = 72.0;
const POINTS_A_MILLIMETER: f32 = POINTS_AN_INCH / 25.4;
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
    #[doc(hidden)]
    pub points: f32,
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

    fn parse(text: &str, implied: Option<f32>) -> Option<Length> {
        let (number, unit) = split_unit(text);
        let number: f32 = number.trim().replace(',', ".").parse().ok()?;
        let points = number * unit.or(implied).or((number == 0.0).then_some(1.0))?;
        (points >= 0.0 && points.is_finite()).then_some(Length { points })
    }
}

fn split_unit(text: &str) -> (&str, Option<f32>) {
    let split =
        |(name, points): &(&str, f32)| Some((text.trim().strip_suffix(name)?, Some(*points)));
    UNITS.iter().find_map(split).unwrap_or((text, None))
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
    #[doc(hidden)]
    pub width: f32,
    #[doc(hidden)]
    pub height: f32,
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
        let allowed = Length::millimeters(69.99)..=Length::millimeters(2000.01);
        match allowed.contains(&width) && allowed.contains(&height) {
            true => Ok(Paper::sized(width, height)),
            false => Err(InvalidSize("the sides of a page must be from 70 mm to 2 m".to_owned())),
        }
    }

    const fn sized(width: Length, height: Length) -> Paper {
        Paper { width: width.points, height: height.points }
    }
}

#[doc(hidden)]
impl Paper {
    pub fn size(self) -> (f32, f32) {
        (self.width, self.height)
    }

    /// How much larger than on A4 type and gaps should be.
    pub fn scale(self) -> f32 {
        (self.width.min(self.height) / Paper::A4.width).max(0.75)
    }

    /// At least the 3/8 inch that printers ask for.
    pub fn margin(self) -> f32 {
        (0.07 * self.width.min(self.height)).max(27.0)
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
        let sides = |size: &str| {
            let (width, height) = size.split_once(['x', '×'])?;
            Length::parse(width, split_unit(height).1).zip(Length::parse(height, None))
        };
        match &*text.trim().to_lowercase() {
            "a4" => Ok(Paper::A4),
            "a5" => Ok(Paper::A5),
            "letter" => Ok(Paper::LETTER),
            size => match sides(size) {
                Some((width, height)) => Paper::new(width, height),
                None => Err(InvalidSize(format!(
                    "`{text}` is not a page size: give a4, a5, letter, or a size with its unit, such as 6x9in or 129x198mm"
                ))),
            },
        }
    }
}

/// Text that is no [`Length`] or [`Paper`], or a size out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidSize(String);

//! Gives each colour a twin for dark paper, which keeps its hue.
//!
//! What is fine must be bright to be seen. What is broad lies under light digits, so it stays in the darker half.
//! A *tone* runs from 0 for black to 1 for white.

use ninefold_core::rules::sketch::{BLACK, WHITE};

use crate::drawing::{PAPER, THIN_GRID_LINE};
use crate::shapes::{Color, INK, alpha};
use crate::svg::{Breadth, Coat, coat_attributes, hex};

const DARK_PAPER_TONE: f32 = 0.11;
const DIMMEST_FINE_TONE: f32 = 0.68;
const BRIGHTEST_TONE: f32 = 0.8;
const LEAST_FINE_OPACITY: f32 = 0.75;
/// White digits keep a contrast of over 3 to 1 on this.
const BRIGHTEST_BROAD_TONE: f32 = 0.5;
/// How fast a broad tone rises with the strength that its colour has on white.
const BROAD_GAIN: f32 = 0.58;
/// A pale colour is fully saturated by HSL's measure, and would glare once it is darkened.
const SATURATION_KEPT: f32 = 0.8;
/// So many halvings find a lightness as exactly as a byte holds it.
const HALVINGS: usize = 8;

/// Red, green and blue, from 0 to 1.
type Channels = [f32; 3];

/// The attributes for both light and dark paper. A browser without `light-dark()` drops the style, and
/// shows the light colours.
pub(super) fn themed_paint(coats: &[Coat]) -> String {
    let mut attributes = String::new();
    let mut style = String::new();
    for coat in coats {
        if let Some(value) = fixed_value(coat) {
            attributes += &coat_attributes(coat, &value);
        } else {
            let [light, dark] = twins(coat);
            attributes += &format!(" {}=\"{light}\"", coat.property);
            style += &format!("{}:light-dark({light},{dark});", coat.property);
        }
    }
    if style.is_empty() { attributes } else { format!("{attributes} style=\"{style}\"") }
}

/// The value of a colour that needs no twin.
fn fixed_value(coat: &Coat) -> Option<String> {
    match coat.color & 0xffffff {
        // A dot is known by its being black or white.
        BLACK | WHITE => Some(hex(coat.color)),
        PAPER => Some("var(--paper,#fff)".to_owned()),
        INK if coat.breadth == Breadth::Fine => Some("currentColor".to_owned()),
        color if color == THIN_GRID_LINE.color => Some(format!("var(--rule,{})", hex(color))),
        _ => None,
    }
}

/// The colour for light paper and that for dark, each with its own opacity.
fn twins(&Coat { color, breadth, .. }: &Coat) -> [String; 2] {
    let opacity = f32::from(alpha(color)) / 255.0;
    let light = css(channels(color), opacity);
    let dark = match breadth {
        Breadth::Fine => fine_twin(channels(color), opacity),
        Breadth::Broad => broad_twin(channels(color), opacity),
    };
    [light, dark]
}

fn fine_twin(color: Channels, opacity: f32) -> String {
    let wanted = tone(color).clamp(DIMMEST_FINE_TONE, BRIGHTEST_TONE);
    css(with_tone(color, wanted), opacity.max(LEAST_FINE_OPACITY))
}

/// A translucent colour gets only as much more opaque as it must, so that what lies under it still shows.
fn broad_twin(color: Channels, opacity: f32) -> String {
    let (lowest, highest) = extremes(color);
    let strength = opacity * (1.0 - tone(color)).max((highest - lowest) / 2.0);
    let rise = (BROAD_GAIN * strength.sqrt()).min(BRIGHTEST_BROAD_TONE - DARK_PAPER_TONE);
    let opacity = opacity.max(rise / (BRIGHTEST_TONE - DARK_PAPER_TONE)).max(f32::EPSILON);
    css(with_tone(color, DARK_PAPER_TONE + rise / opacity), opacity)
}

/// The colour of the same hue that has this tone.
fn with_tone(color: Channels, wanted: f32) -> Channels {
    let (lowest, highest) = extremes(color);
    let own_lightness = (lowest + highest) / 2.0;
    let room = |lightness: f32| lightness.min(1.0 - lightness).max(f32::EPSILON);
    let at = |lightness: f32| {
        let scale = SATURATION_KEPT * room(lightness) / room(own_lightness);
        color.map(|channel| lightness + scale * (channel - own_lightness))
    };
    let mut lightness = 0.5;
    let mut step = 0.25;
    for _ in 0..HALVINGS {
        lightness += if tone(at(lightness)) < wanted { step } else { -step };
        step /= 2.0;
    }
    at(lightness)
}

/// The grey that looks as bright, by the weights of sRGB and a gamma of 2.
fn tone([red, green, blue]: Channels) -> f32 {
    (0.2126 * red * red + 0.7152 * green * green + 0.0722 * blue * blue).sqrt()
}

fn extremes([red, green, blue]: Channels) -> (f32, f32) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn channels(color: Color) -> Channels {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue].map(|byte| f32::from(byte) / 255.0)
}

/// `#rrggbb`, or `#rrggbbaa` if it is translucent.
fn css([red, green, blue]: Channels, opacity: f32) -> String {
    let bytes = [red, green, blue, opacity].map(|share| (255.0 * share).round() as u8);
    let value = u32::from_be_bytes(bytes);
    if bytes[3] == u8::MAX { hex(value >> 8) } else { format!("#{value:08x}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast that WCAG defines between two opaque colours.
    fn contrast(first: Color, second: Color) -> f32 {
        let luminance = |color| {
            let [red, green, blue] =
                channels(color).map(|channel| ((channel + 0.055) / 1.055).powf(2.4));
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        luminance(first) / luminance(second)
    }

    fn twin(color: Color, breadth: Breadth) -> Color {
        let [_, dark] = twins(&Coat { property: "fill", color, breadth });
        Color::from_str_radix(&dark[1..], 16).unwrap()
    }

    #[test]
    fn clues_show_on_dark_paper_and_digits_show_on_clues() {
        let paper = 0x1a1d24;
        let ink = 0xe4e7ee;
        for color in [0x9299a5, 0xcfcfcf, 0x555555, 0x0000ff, 0xff0000, 0xffff00, 0x67f067] {
            assert!(contrast(twin(color, Breadth::Fine), paper) > 6.0, "{color:x}");
            assert!(contrast(twin(color, Breadth::Broad), paper) > 2.0, "{color:x}");
            assert!(contrast(ink, twin(color, Breadth::Broad)) > 3.0, "{color:x}");
        }
    }

    #[test]
    fn light_paper_gets_the_colour_itself_and_a_dot_keeps_it() {
        let paint =
            |color| themed_paint(&[Coat { property: "fill", color, breadth: Breadth::Broad }]);
        assert!(paint(0x67f067).starts_with(" fill=\"#67f067\" style=\"fill:light-dark(#67f067,"));
        assert_eq!(paint(BLACK), " fill=\"#000000\"");
    }
}

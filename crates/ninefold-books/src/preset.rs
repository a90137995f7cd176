//! The rules of a printer, and of large print.

use std::str::FromStr;

use ninefold_render::pdf::{Length, Paper, PdfError};

use super::Book;

/// Up to so many pages, KDP asks for an inside margin of so many inches.
const KDP_INSIDE_MARGINS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
/// Up to so many inches of width and height, KDP binds so many pages of white paper, and of cream.
const KDP_MOST_PAGES: [([f32; 2], [usize; 2]); 4] = [
    ([8.0, 10.0], [828, 776]),
    ([8.25, 8.25], [800, 750]),
    ([8.27, 11.69], [780, 730]),
    ([8.5, 11.69], [590, 550]),
];
/// In inches. A size in millimetres is that much off.
const ROUNDING: f32 = 0.01;
const KDP_FEWEST_PAGES: usize = 24;
/// In points: the outer half of a grid's frame, and a hair.
const OVERHANG: f32 = 2.5;
const USUAL_GUTTER: Length = Length::millimeters(6.0);

/// A printer's rules for a [`Book`]. It parses from its name in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// Amazon KDP's paperbacks on white paper, of 4 by 6 to 8.5 by 11.69 inches, with lines of 0.75 pt,
    /// text of 7 pt, and an inside margin that grows with the pages. A book has from 24 pages to 828,
    /// or in the largest sizes to 590.
    Kdp,
    /// The same on cream paper, which is thicker: up to 776 pages, or 550. Its name is `kdp-cream`.
    KdpCream,
}

/// A name that no [`Preset`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown preset `{0:.40}`; there are `kdp` and `kdp-cream`")]
pub struct UnknownPreset(String);

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(name: &str) -> Result<Preset, UnknownPreset> {
        match &*name.trim().to_ascii_lowercase() {
            "kdp" => Ok(Preset::Kdp),
            "kdp-cream" => Ok(Preset::KdpCream),
            _ => Err(UnknownPreset(name.to_owned())),
        }
    }
}

/// The thinnest line and the smallest type that a book may have, in points.
#[derive(Clone, Copy)]
pub(super) struct Least {
    pub line: f32,
    pub text: f32,
    /// Who asks for that type.
    pub authority: &'static str,
}

impl Book {
    pub(super) fn least(&self) -> Least {
        match self.preset {
            _ if self.is_large_print => Least { line: 0.75, text: 16.0, authority: "large print" },
            Some(Preset::Kdp | Preset::KdpCream) => {
                Least { line: 0.75, text: 7.0, authority: "KDP" }
            }
            // A press may lose a thinner line.
            None => Least { line: 0.4, text: 0.0, authority: "" },
        }
    }

    /// In points, for a book of so many pages.
    pub(super) fn gutter_for(&self, pages: usize) -> f32 {
        let needed = self.preset.map_or(0.0, |_| least_gutter(self.paper, inside_margin(pages)));
        self.gutter.map_or(USUAL_GUTTER.points.max(needed), |gutter| gutter.points)
    }

    /// The rules that no layout can see to.
    pub(super) fn check_preset(&self, pages: usize) -> Result<(), PdfError> {
        let Some(preset) = self.preset else { return Ok(()) };
        let Some(most) = most_pages(self.paper, preset) else {
            let rule =
                "KDP asks for pages from 4 by 6 to 8.5 by 11.69 inches; choose another paper";
            return Err(PdfError::Layout(rule.to_owned()));
        };
        let margin = inside_margin(pages);
        let broken = if pages < KDP_FEWEST_PAGES {
            format!(
                "at least {KDP_FEWEST_PAGES} pages, and this book has {pages}; add puzzles, or put fewer on a page"
            )
        } else if pages > most {
            let stock = if preset == Preset::KdpCream { "cream" } else { "white" };
            format!(
                "at most {most} pages of this size on {stock} paper, and this book has {pages}; drop puzzles, or put more on a page"
            )
        } else if self.gutter_for(pages) < least_gutter(self.paper, margin) {
            let gutter = (least_gutter(self.paper, margin) / 0.72).ceil() / 100.0;
            format!(
                "an inside margin of {margin} inch for {pages} pages; leave the gutter out, or make it {gutter}in"
            )
        } else {
            return Ok(());
        };
        Err(PdfError::Layout(format!("KDP asks for {broken}")))
    }
}

/// Unless KDP has no such size. One between those of its table has the limit of the next that holds it.
fn most_pages(paper: Paper, preset: Preset) -> Option<usize> {
    let [width, height] = <[f32; 2]>::from(paper.size()).map(|side| side / 72.0);
    if width < 4.0 - ROUNDING || height < 6.0 - ROUNDING {
        return None;
    }
    let holds_it = |size: [f32; 2]| width < size[0] + ROUNDING && height < size[1] + ROUNDING;
    let (_, [white, cream]) = KDP_MOST_PAGES.into_iter().find(|&(size, _)| holds_it(size))?;
    Some(if preset == Preset::KdpCream { cream } else { white })
}

fn inside_margin(pages: usize) -> f32 {
    let tier = KDP_INSIDE_MARGINS.into_iter().find(|&(most, _)| pages <= most);
    tier.unwrap_or(KDP_INSIDE_MARGINS[4]).1
}

fn least_gutter(paper: Paper, inside_margin: f32) -> f32 {
    Length::inches(inside_margin).points + OVERHANG - paper.margin()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_pages_depend_on_the_size_and_the_paper() {
        for (size, white, cream) in [
            ("4x6in", 828, 776),
            ("a5", 828, 776),
            ("8x10in", 828, 776),
            ("8.25x6in", 800, 750),
            ("8.25x8.25in", 800, 750),
            ("a4", 780, 730),
            ("8.27x11.69in", 780, 730),
            ("8.5x8.5in", 590, 550),
            ("letter", 590, 550),
            ("216x279mm", 590, 550),
        ] {
            for (preset, most) in [("kdp", white), ("KDP-cream", cream)] {
                let book = Book::new().paper(size.parse().unwrap()).preset(preset.parse().unwrap());
                assert!(book.check_preset(most).is_ok(), "{size} {preset}");
                let refusal = book.check_preset(most + 2).unwrap_err().to_string();
                assert!(refusal.contains(&format!("at most {most} pages")), "{size}: {refusal}");
            }
        }
    }
}

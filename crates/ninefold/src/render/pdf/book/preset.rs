//! The rules of a printer, and of large print.

use std::str::FromStr;

use super::Book;
use crate::render::pdf::{Length, Paper, PdfError};

/// Up to so many pages, KDP asks for an inside margin of so many inches.
const KDP_INSIDE_MARGINS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
const KDP_FEWEST_PAGES: usize = 24;
/// In points: the outer half of a grid's frame, and a hair.
const OVERHANG: f32 = 2.5;
const USUAL_GUTTER: Length = Length::millimeters(6.0);

/// A printer's rules for a [`Book`]. It parses from its name in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// Amazon KDP's paperbacks: 24 to 828 pages, of 4 by 6 to 8.5 by 11.69 inches, with lines of
    /// 0.75 pt, text of 7 pt, and an inside margin that grows with the pages.
    Kdp,
}

/// A name that no [`Preset`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown preset `{0:.40}`; there is `kdp`")]
pub struct UnknownPreset(String);

impl FromStr for Preset {
    type Err = UnknownPreset;

    fn from_str(name: &str) -> Result<Preset, UnknownPreset> {
        let is_kdp = name.trim().eq_ignore_ascii_case("kdp");
        is_kdp.then_some(Preset::Kdp).ok_or_else(|| UnknownPreset(name.to_owned()))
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
            Some(Preset::Kdp) => Least { line: 0.75, text: 7.0, authority: "KDP" },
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
        let [width, height] = <[f32; 2]>::from(self.paper.size()).map(|side| side / 72.0);
        let (margin, most) = (inside_margin(pages), KDP_INSIDE_MARGINS[4].0);
        let broken = if self.preset.is_none() {
            return Ok(());
        } else if !(3.99..8.51).contains(&width) || !(5.99..11.7).contains(&height) {
            "pages from 4 by 6 to 8.5 by 11.69 inches; choose another paper".to_owned()
        } else if pages < KDP_FEWEST_PAGES {
            format!(
                "at least {KDP_FEWEST_PAGES} pages, and this book has {pages}; add puzzles, or put fewer on a page"
            )
        } else if pages > most {
            format!(
                "at most {most} pages, and this book has {pages}; drop puzzles, or put more on a page"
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

fn inside_margin(pages: usize) -> f32 {
    let tier = KDP_INSIDE_MARGINS.into_iter().find(|&(most, _)| pages <= most);
    tier.unwrap_or(KDP_INSIDE_MARGINS[4]).1
}

fn least_gutter(paper: Paper, inside_margin: f32) -> f32 {
    Length::inches(inside_margin).points + OVERHANG - paper.margin()
}

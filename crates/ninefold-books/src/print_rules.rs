//! What a printer, or large print, asks of a book: its lines, its type, its gutter and its number of pages.

use ninefold_render::pdf::{Length, Paper, PdfError};

use crate::book::Book;
use crate::preset::Preset;

const POINTS_PER_INCH: f32 = 72.0;
const USUAL_GUTTER: Length = Length::millimeters(6.0);
/// How far a grid may reach beyond its frame, in points: the outer half of its border, and a little more.
const OVERHANG: f32 = 2.5;
/// A paper size that was given in millimetres may be off by this many inches.
const ROUNDING: f32 = 0.01;

const KDP_FEWEST_PAGES: usize = 24;
/// The width and the height of KDP's smallest page, in inches.
const KDP_SMALLEST_PAGE: [f32; 2] = [4.0, 6.0];
/// Up to each number of pages, KDP asks for an inside margin of so many inches.
const KDP_INSIDE_MARGINS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
const KDP_PAGE_LIMITS: [PageLimit; 4] = [
    PageLimit { width: 8.0, height: 10.0, white: 828, cream: 776 },
    PageLimit { width: 8.25, height: 8.25, white: 800, cream: 750 },
    PageLimit { width: 8.27, height: 11.69, white: 780, cream: 730 },
    PageLimit { width: 8.5, height: 11.69, white: 590, cream: 550 },
];

/// The most pages of white paper, and of cream, in a book up to a size in inches.
struct PageLimit {
    width: f32,
    height: f32,
    white: usize,
    cream: usize,
}

/// The thinnest line and the smallest type that a book may have, in points.
#[derive(Clone, Copy)]
pub(crate) struct Minimums {
    pub line_width: f32,
    pub type_size: f32,
    /// Who asks for that type, as an error names them.
    pub authority: &'static str,
}

impl Minimums {
    pub fn of(book: &Book) -> Minimums {
        if book.is_large_print {
            return Minimums { line_width: 0.75, type_size: 16.0, authority: "large print" };
        }
        match book.preset {
            Some(Preset::Kdp | Preset::KdpCream) => {
                Minimums { line_width: 0.75, type_size: 7.0, authority: "KDP" }
            }
            // A press may lose a thinner line.
            None => Minimums { line_width: 0.4, type_size: 0.0, authority: "" },
        }
    }
}

/// The gutter in points, if the book has this many pages.
pub(crate) fn gutter(book: &Book, page_count: usize) -> f32 {
    match (book.gutter, book.preset) {
        (Some(gutter), _) => gutter.points(),
        (None, Some(_)) => USUAL_GUTTER.points().max(smallest_gutter(book.paper, page_count)),
        (None, None) => USUAL_GUTTER.points(),
    }
}

/// Checks those rules of the book's preset that the layout cannot keep by itself.
pub(crate) fn check_preset(book: &Book, page_count: usize) -> Result<(), PdfError> {
    let Some(preset) = book.preset else { return Ok(()) };
    let refuse = |rule: &str| Err(PdfError::Layout(format!("KDP asks for {rule}")));
    let Some(limit) = page_limit(book.paper) else {
        return refuse("pages from 4 by 6 to 8.5 by 11.69 inches; choose another paper");
    };
    if page_count < KDP_FEWEST_PAGES {
        return refuse(&format!(
            "at least {KDP_FEWEST_PAGES} pages, and this book has {page_count}; add puzzles, or put fewer on a page"
        ));
    }
    let (most_pages, stock) = match preset {
        Preset::Kdp => (limit.white, "white"),
        Preset::KdpCream => (limit.cream, "cream"),
    };
    if page_count > most_pages {
        return refuse(&format!(
            "at most {most_pages} pages of this size on {stock} paper, and this book has {page_count}; drop puzzles, or put more on a page"
        ));
    }
    let smallest = smallest_gutter(book.paper, page_count);
    if gutter(book, page_count) < smallest {
        let margin = inside_margin(page_count);
        // This rounds up to a hundredth of an inch, which is 0.72 points.
        let inches = (smallest / 0.72).ceil() / 100.0;
        return refuse(&format!(
            "an inside margin of {margin} inch for {page_count} pages; leave the gutter out, or make it {inches}in"
        ));
    }
    Ok(())
}

/// The limit of the first size in KDP's table that holds this paper, or `None` if KDP has no such size.
fn page_limit(paper: Paper) -> Option<PageLimit> {
    let width = paper.width() / POINTS_PER_INCH;
    let height = paper.height() / POINTS_PER_INCH;
    let [smallest_width, smallest_height] = KDP_SMALLEST_PAGE;
    if width < smallest_width - ROUNDING || height < smallest_height - ROUNDING {
        return None;
    }
    KDP_PAGE_LIMITS
        .into_iter()
        .find(|limit| width < limit.width + ROUNDING && height < limit.height + ROUNDING)
}

/// The inside margin that KDP asks for, in inches.
fn inside_margin(page_count: usize) -> f32 {
    let [.., thickest] = KDP_INSIDE_MARGINS;
    let tier = KDP_INSIDE_MARGINS.into_iter().find(|&(most_pages, _)| page_count <= most_pages);
    let (_, margin) = tier.unwrap_or(thickest);
    margin
}

/// What must be added to the paper's margin, in points, to make that inside margin.
fn smallest_gutter(paper: Paper, page_count: usize) -> f32 {
    Length::inches(inside_margin(page_count)).points() + OVERHANG - paper.margin()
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
                assert!(check_preset(&book, most).is_ok(), "{size} {preset}");
                let refusal = check_preset(&book, most + 2).unwrap_err().to_string();
                assert!(refusal.contains(&format!("at most {most} pages")), "{size}: {refusal}");
            }
        }
    }
}

//! The strokes with which a board draws its grid again, or rubs out the lines of its margin. They are no rule.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use super::borders::{self, Edge, Stroke};
use super::draft::Group;
use super::window::Window;
use crate::color::Color;
use crate::sheet::Sheet;

/// The edges between the cells of the grid.
#[derive(Default)]
struct InnerEdges {
    between_regions: BTreeSet<Edge>,
    within_regions: BTreeSet<Edge>,
}

/// Drops such strokes from the drawings. Those that decorate the margin become illustrations.
pub(super) fn set_aside(sheet: &mut Sheet, regions: &[Group], window: Window) {
    let strokes = borders::strokes(&sheet.drawings);
    if strokes.is_empty() {
        return;
    }
    let inner = InnerEdges::of(regions, window);
    let style = |stroke: &Stroke| (stroke.color.rgb, stroke.width.to_bits());
    let mut grid_styles: BTreeMap<(u32, u32), BTreeSet<Edge>> = BTreeMap::new();
    for stroke in &strokes {
        grid_styles.entry(style(stroke)).or_default().extend(&stroke.edges);
    }
    grid_styles.retain(|_, edges| inner.are_redrawn_by(edges));

    let mut strokes = strokes.into_iter().peekable();
    for (index, drawing) in mem::take(&mut sheet.drawings).into_iter().enumerate() {
        let Some(stroke) = strokes.next_if(|stroke| stroke.index == index) else {
            sheet.drawings.push(drawing);
            continue;
        };
        let meets = |edges: &BTreeSet<Edge>| stroke.edges.iter().any(|edge| edges.contains(edge));
        let is_inside = meets(&inner.within_regions) || meets(&inner.between_regions);
        let enters_margin = stroke.edges.iter().any(|edge| !window.touches(edge));
        let is_border = stroke.is_dark() && !meets(&inner.within_regions) && !enters_margin;
        let is_eraser = stroke.color.rgb == Color::WHITE.rgb && !is_inside;
        if is_border || is_eraser || grid_styles.contains_key(&style(&stroke)) {
            continue;
        }
        if enters_margin && !is_inside {
            sheet.illustrations.push(drawing);
        } else {
            sheet.drawings.push(drawing);
        }
    }
}

impl InnerEdges {
    fn of(regions: &[Group], window: Window) -> InnerEdges {
        let region_of =
            |place| regions.iter().position(|region| region.binary_search(&place).is_ok());
        let mut inner = InnerEdges::default();
        for place in window.places() {
            for (edge, other) in borders::sides(place) {
                if other < place || window.cell(other).is_none() {
                    continue;
                }
                if region_of(place) == region_of(other) {
                    inner.within_regions.insert(edge);
                } else {
                    inner.between_regions.insert(edge);
                }
            }
        }
        inner
    }

    /// Whether the edges hold all the thin lines, or all the borders of regions and no thin line.
    fn are_redrawn_by(&self, edges: &BTreeSet<Edge>) -> bool {
        let holds = |part: &BTreeSet<Edge>| !part.is_empty() && edges.is_superset(part);
        holds(&self.within_regions)
            || (holds(&self.between_regions) && edges.is_disjoint(&self.within_regions))
    }
}

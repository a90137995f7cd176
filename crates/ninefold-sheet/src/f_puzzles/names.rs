//! The names of cells, such as `R3C12`. The ring around the grid has the numbers 0, and one past its size.

use ninefold_syntax::json::{items, text_of};
use serde_json::Value;

use crate::board::{Group, Place, number, place_named};
use crate::drawing::Point;

/// An error says what is wrong with the name.
pub(super) fn place(name: &Value) -> Result<Place, String> {
    let name = text_of(name);
    place_named(&name).ok_or_else(|| format!("`{name:.20}` is no cell such as R1C2"))
}

pub(super) fn places(names: &Value) -> Result<Group, String> {
    items(names).map(place).collect()
}

/// The centre of each cell in a list. In a cosmetic entry, a name may have fractions.
pub(super) fn points(names: &Value) -> Vec<Point> {
    items(names).filter_map(point).collect()
}

/// The middle of an item's `cell`, or else of its `cells`.
pub(super) fn middle(item: &Value) -> Option<Point> {
    point(&item["cell"]).or_else(|| {
        let points = points(&item["cells"]);
        let mean =
            |part: fn(&Point) -> f32| points.iter().map(part).sum::<f32>() / points.len() as f32;
        (!points.is_empty()).then(|| Point { x: mean(|point| point.x), y: mean(|point| point.y) })
    })
}

fn point(name: &Value) -> Option<Point> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some(Point { x: number(&column.into())? - 0.5, y: number(&row.into())? - 0.5 })
}

//! Says what each of a sheet's drawings looks like.

use ninefold_base::constraints::Layout;
use ninefold_sheet::Drawing;

use crate::element::{Element, Form};
use crate::{labels, shapes, strokes};

/// Drawings that mean nothing, such as the grid's own lines, are left out.
pub(crate) fn of(drawings: &[Drawing], layout: &Layout) -> Vec<Element> {
    let size = layout.size();
    let mut elements = Vec::new();
    for drawing in drawings {
        elements.extend(match drawing {
            Drawing::Line(line) => strokes::element(line, layout),
            Drawing::Shape(shape) => shapes::element(shape, size),
            Drawing::Cage(cage) => shapes::cage(cage, size),
            Drawing::Text(_) => None,
        });
    }
    // A text may come before the shape that it stands in.
    for drawing in drawings {
        if let Drawing::Text(text) = drawing {
            labels::add(text, &mut elements, size);
        }
    }
    drop_halos(&mut elements, size);
    elements
}

/// A white stroke only sets off the line that lies on it, or hollows out the one under it.
fn drop_halos(elements: &mut Vec<Element>, size: usize) {
    let mut is_inked = vec![false; size * size];
    for element in elements.iter().filter(|element| !element.paint.is_white()) {
        for cell in &element.cells {
            is_inked[cell.index_in(size)] = true;
        }
    }
    elements.retain(|element| {
        let is_stroke =
            matches!(element.form, Form::Line | Form::Arrow | Form::Stroke | Form::Pointer);
        !(is_stroke
            && element.paint.is_white()
            && element.cells.iter().all(|cell| is_inked[cell.index_in(size)]))
    });
}

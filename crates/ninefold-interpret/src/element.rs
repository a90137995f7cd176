//! A drawing, as what it looks like on the grid.

use ninefold_base::Cell;
use ninefold_sheet::Point;

use crate::palette::Paint;
use crate::plane::place_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// A stroke through the centres of cells.
    Line,
    /// The same with an arrowhead at its end.
    Arrow,
    /// A stroke from one corner of the grid to the opposite one.
    MainDiagonal,
    /// An arrow outside the grid. Its cells are the diagonal at which it points.
    Pointer,
    /// A small arrowhead in a cell that points out of it.
    OutwardHead,
    /// One that points into it.
    InwardHead,
    /// A sign such as `>` on an edge. Its first cell is the larger.
    Sign,
    Cage,
    /// A small circle on an edge.
    Dot,
    /// A circle on a corner.
    Corner,
    Circle,
    /// A small circle in the middle of a cell.
    Spot,
    /// A rounded shape over several cells.
    Pill,
    Square,
    Diamond,
    /// A tint over whole cells.
    Shade,
    /// Text on an edge.
    Letter,
    /// Text outside the grid. Its cells are the row or column beside it, if there is one.
    Outside,
    /// Any other text.
    Text,
    /// Any other stroke.
    Stroke,
    /// Any other shape.
    Shape,
}

#[derive(Clone, Debug)]
pub(crate) struct Element {
    pub form: Form,
    pub paint: Paint,
    pub cells: Vec<Cell>,
    /// Its middle, or the start of a stroke.
    pub place: Point,
    /// The text that it is, or that stands in it.
    pub label: String,
}

impl Element {
    pub fn new(form: Form, paint: Paint, cells: Vec<Cell>, place: Point) -> Element {
        Element { form, paint, cells, place, label: String::new() }
    }

    pub fn is_arrowhead(&self) -> bool {
        matches!(self.form, Form::OutwardHead | Form::InwardHead)
    }

    /// What it is called in a message, such as "green line".
    pub fn name(&self) -> String {
        let noun = match self.form {
            Form::Line | Form::Stroke => "line",
            Form::Arrow | Form::Pointer => "arrow",
            Form::MainDiagonal => "diagonal",
            Form::OutwardHead | Form::InwardHead => "arrowhead",
            Form::Dot | Form::Spot => "dot",
            Form::Corner | Form::Circle => "circle",
            Form::Pill => "pill",
            Form::Square => "square",
            Form::Diamond => "diamond",
            Form::Shade => "shading",
            Form::Shape => "shape",
            Form::Sign => return "inequality sign".to_owned(),
            Form::Cage => return "cage".to_owned(),
            Form::Letter | Form::Outside | Form::Text => return "text".to_owned(),
        };
        format!("{} {noun}", self.paint.hue().name())
    }

    /// Its label and its place, such as `"12" at r1c2`.
    pub fn whereabouts(&self, size: usize) -> String {
        let place = place_name(self.place, size);
        if self.label.is_empty() { place } else { format!("\"{:.20}\" {place}", self.label) }
    }
}

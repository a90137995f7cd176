//! How each type of constraint looks, in the setter's own colours and widths.

use ninefold_base::Cell;
use ninefold_syntax::json::{items, text_of};
use serde_json::Value;

use super::constraint::Constraint;
use super::fog;
use super::kind::Kind;
use crate::board::{self, color};
use crate::color::Color;
use crate::drawing::{Drawing, Layer, Line, Point, Shape, Text};
use crate::error::SheetError;
use crate::figures::{
    Figures, at_angle, bearing, center, disc, halfway, label, moved, square, stretched, stroke,
};

pub(super) const MOST: usize = 20_000;
pub(super) const TOO_MANY: SheetError =
    SheetError::TooLarge("this puzzle is over the limit of 20,000 drawings");

/// Many symbols may share one text, so each has at most this many characters of it.
const LONGEST_TEXT: usize = 500;
const THIN: f32 = 0.02;

type Drawn = Result<(), SheetError>;

pub(super) fn of(constraint: &Constraint) -> Result<Vec<Drawing>, SheetError> {
    let mut figures = Figures::default();
    let style = constraint.style();
    let side = constraint.size as f32;
    let diagonal = |left: f32| vec![Point { x: 0.0, y: left }, Point { x: side, y: side - left }];
    match constraint.kind {
        Kind::CosmeticSymbol => symbols(constraint, &mut figures)?,
        _ if !constraint.is_styled() => {}
        Kind::CosmeticLine => free_lines(constraint, &mut figures),
        Kind::DiagonalDown => figures.line(styled_line(diagonal(0.0), style)),
        Kind::DiagonalUp => figures.line(styled_line(diagonal(side), style)),
        Kind::Difference | Kind::Ratio | Kind::Xv => edge_clues(constraint, &mut figures)?,
        Kind::KillerCage | Kind::LookAndSay | Kind::CosmeticCage => {
            cages(constraint, &mut figures)?
        }
        Kind::Quadruple => quadruples(constraint, &mut figures)?,
        Kind::Arrow => arrows(constraint, &mut figures)?,
        Kind::LittleKiller
        | Kind::Sandwich
        | Kind::XSum
        | Kind::Skyscraper
        | Kind::NumberedRoom => {
            outer_clues(constraint, &mut figures)?;
        }
        Kind::Custom | Kind::Unknown => {}
        _ => {
            marked_cells(constraint, &mut figures)?;
            lines(constraint, &mut figures)?;
        }
    }
    Ok(figures.0)
}

fn length(value: &Value) -> f32 {
    board::number(value).unwrap_or_default()
}

fn centers(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| center(cell)).collect()
}

fn styled_line(points: Vec<Point>, style: &Value) -> Line {
    stroke(points, color(&style["color"]), length(&style["thickness"]))
}

fn styled_circle(cell: Cell, style: &Value) -> Shape {
    Shape {
        border: color(&style["stroke"]["color"]),
        border_width: length(&style["stroke"]["thickness"]),
        ..disc(center(cell), length(&style["size"]), color(&style["fill"]))
    }
}

/// A circle with a black outline, over the grid's lines.
fn badge(center: Point, diameter: f32, fill: Color) -> Shape {
    let border = Some(Color::BLACK);
    Shape { border, border_width: THIN, layer: Layer::Over, ..disc(center, diameter, Some(fill)) }
}

fn marked_cells(constraint: &Constraint, figures: &mut Figures) -> Drawn {
    let style = constraint.style();
    let fill = color(&style["color"]);
    let mut cells = constraint.marked_cells()?;
    if constraint.kind == Kind::Clone {
        cells = constraint.paths(&constraint.fields["groups"])?.concat();
    }
    if cells.len() > constraint.size * constraint.size {
        return Err(constraint.malformed("it has more cells than the grid"));
    }
    for &cell in &cells {
        figures.shape(match constraint.kind {
            Kind::Even => square(center(cell), length(&style["size"]), fill),
            Kind::Odd => disc(center(cell), length(&style["size"]), fill),
            Kind::CountingCircles => styled_circle(cell, style),
            _ => square(center(cell), 1.0, fill),
        });
        if fill.is_some() && matches!(constraint.kind, Kind::Maximum | Kind::Minimum) {
            for other in cell.neighbors(constraint.size).filter(|other| !cells.contains(other)) {
                figures.line(chevron(cell, other, constraint.kind == Kind::Maximum));
            }
        }
    }
    Ok(())
}

/// The sign inside a cell that compares it with a neighbour.
fn chevron(cell: Cell, other: Cell, points_outwards: bool) -> Line {
    let angle = bearing(center(cell), center(other));
    let [tip, base] = if points_outwards { [0.45, 0.36] } else { [0.36, 0.45] };
    let wing = |turn: f32| at_angle(at_angle(center(cell), angle, base), angle + turn, 0.12);
    let points = vec![wing(90.0), at_angle(center(cell), angle, tip), wing(-90.0)];
    stroke(points, Some(Color::BLACK), THIN)
}

/// Lines, with the bulbs, circles or diamonds at their ends.
fn lines(constraint: &Constraint, figures: &mut Figures) -> Drawn {
    let style = constraint.style();
    let has_ends = style["endPoints"].is_object();
    let lines = constraint.lines()?;
    let mut ends = Vec::new();
    for line in &lines {
        figures.line(styled_line(centers(line), if has_ends { &style["lines"] } else { style }));
        // A thermometer that starts on another is a branch of it.
        let is_branch = || lines.iter().any(|other| other[1..].contains(&line[0]));
        let count = if has_ends { 2 } else { usize::from(constraint.kind == Kind::Thermometer) };
        for end in [line[0], line[line.len() - 1]].into_iter().take(count) {
            if !ends.iter().any(|&(known, _)| known == end) {
                ends.push((end, has_ends || !is_branch()));
            }
        }
    }
    for (end, _) in ends.into_iter().filter(|&(_, is_drawn)| is_drawn) {
        let circle = styled_circle(end, &style["endPoints"]);
        let side = circle.width * std::f32::consts::FRAC_1_SQRT_2;
        figures.shape(match constraint.kind {
            Kind::Thermometer => {
                disc(center(end), 2.0 * length(&style["bulbRadius"]), color(&style["color"]))
            }
            Kind::Lockout => {
                Shape { width: side, height: side, is_rounded: false, angle: 45.0, ..circle }
            }
            _ => circle,
        });
    }
    Ok(())
}

fn arrows(constraint: &Constraint, figures: &mut Figures) -> Drawn {
    let style = constraint.style();
    let radius = length(&style["bulb"]["size"]) / 2.0;
    for arrow in constraint.list("bulbsWithArrows") {
        for shaft in constraint.paths(&arrow["arrows"])? {
            let mut points = centers(&shaft);
            points[0] = at_angle(points[0], bearing(points[0], points[1]), radius);
            figures.line(Line { has_head: true, ..styled_line(points, &style["arrow"]) });
        }
        let bulb = constraint.cells(&arrow["bulbCells"])?;
        if let Some((&first, &last)) = bulb.iter().min().zip(bulb.iter().max()) {
            figures.shape(stretched(styled_circle(first, &style["bulb"]), center(last)));
        }
    }
    Ok(())
}

/// The dots of a constraint show their numbers unless all have the usual one.
fn edge_clues(constraint: &Constraint, figures: &mut Figures) -> Drawn {
    const DIAMETER: f32 = 0.32;
    let is_black = constraint.kind == Kind::Ratio;
    let usual = if is_black { 2 } else { 1 };
    let [fill, ink] =
        if is_black { [Color::BLACK, Color::WHITE] } else { [Color::WHITE, Color::BLACK] };
    let are_numbered = constraint.list("clues").any(|clue| clue["value"] != usual);
    for clue in constraint.list("clues") {
        let [first, second] = constraint.edge(clue)?;
        let spot = halfway(center(first), center(second));
        let value = constraint.number(&clue["value"])?;
        if constraint.kind != Kind::Xv {
            figures.shape(badge(spot, DIAMETER, fill));
            if are_numbered {
                figures.text(label(spot, &value.to_string(), 0.24, ink));
            }
        } else if value == 5 || value == 10 {
            figures.shape(Shape { border: None, ..badge(spot, DIAMETER, fill) });
            figures.text(label(spot, if value == 5 { "V" } else { "X" }, DIAMETER, ink));
        }
    }
    Ok(())
}

fn cages(constraint: &Constraint, figures: &mut Figures) -> Drawn {
    let style = constraint.style();
    for cage in constraint.list("cages").filter(|cage| !fog::is_light(cage)) {
        let cells = constraint.cells(&cage["cells"])?;
        let places = cells.iter().map(|cell| (cell.row_index() as i32, cell.column_index() as i32));
        let has_label = color(&style["text"]["color"]).is_some() && cage["value"] != 0;
        let text = if has_label { text_of(&cage["value"]) } else { String::new() };
        figures.0.extend(board::cage(places.collect(), text, color(&style["cage"]["color"])));
    }
    Ok(())
}

fn quadruples(constraint: &Constraint, figures: &mut Figures) -> Drawn {
    for clue in constraint.list("clues") {
        let (row, column) = constraint.corner(clue)?;
        let spot = Point { x: column as f32, y: row as f32 };
        let digits = Vec::from_iter(items(&clue["digits"]).map(text_of));
        let rows = Vec::from_iter(digits.chunks(2).map(|row| row.join(" ")));
        figures.shape(badge(spot, 0.62, Color::WHITE));
        figures.text(label(spot, &rows.join("\n"), 0.22, Color::BLACK));
    }
    Ok(())
}

fn outer_clues(constraint: &Constraint, figures: &mut Figures) -> Drawn {
    let style = constraint.style();
    let ink = color(&style["color"]).or(color(&style["text"]["color"]));
    for clue in constraint.outer_clues()? {
        let (down, right) = clue.step;
        if down != 0 && right != 0 {
            let along = |share: f32| moved(clue.spot, right as f32 * share, down as f32 * share);
            let arrow = stroke(
                vec![along(0.23), along(0.43)],
                color(&style["arrow"]["color"]).or(ink),
                0.04,
            );
            figures.line(Line { has_head: true, ..arrow });
        }
        if let Some(ink) = ink {
            figures.text(label(clue.spot, &clue.value.to_string(), 0.45, ink));
        }
    }
    Ok(())
}

/// `None` if the setter has left the layer to be chosen.
fn named_layer(name: &Value) -> Option<Layer> {
    let is_over = matches!(name.as_str()?, "foreground" | "grid");
    Some(if is_over { Layer::Over } else { Layer::Under })
}

/// Unless the setter says otherwise, what lies on the grid's lines covers them.
fn layer_at(point: Point) -> Layer {
    let is_near_a_line = |place: f32| (place - place.round()).abs() < 0.25;
    if is_near_a_line(point.x) || is_near_a_line(point.y) { Layer::Over } else { Layer::Under }
}

fn free_lines(constraint: &Constraint, figures: &mut Figures) {
    let style = constraint.style();
    for line in constraint.list("lines") {
        let point = |point: &Value| Point { x: length(&point["x"]), y: length(&point["y"]) };
        let points = Vec::from_iter(items(line).map(point));
        let Some(&first) = points.first() else { continue };
        let layer = named_layer(&style["layer"]).unwrap_or(layer_at(first));
        figures.line(Line { layer, ..styled_line(points, style) });
    }
}

/// A symbol is a list of its two coordinates, the index of its parameters, and its layer.
fn symbols(constraint: &Constraint, figures: &mut Figures) -> Drawn {
    if constraint.list("symbols").count() > MOST {
        return Err(TOO_MANY);
    }
    for symbol in constraint.list("symbols") {
        let index = usize::try_from(symbol[2].as_u64().unwrap_or(0)).unwrap_or(usize::MAX);
        let params = &constraint.fields["params"][index];
        let spot = Point { x: length(&symbol[0]), y: length(&symbol[1]) };
        let layer = named_layer(&symbol[3]).unwrap_or(layer_at(spot));
        if !symbol.is_array() || !add_symbol(params, spot, layer, figures) {
            return Err(constraint.malformed("a symbol is of no known type"));
        }
    }
    Ok(())
}

/// Returns whether the type of the symbol is known.
fn add_symbol(params: &Value, spot: Point, layer: Layer, figures: &mut Figures) -> bool {
    let number = |name: &str| length(&params[name]);
    let angle = number("angle");
    let fill = color(&params["fill"]);
    let border = color(&params["stroke"]);
    let border_width = number("strokeWidth");
    let shape = Shape { angle, border, border_width, layer, ..square(spot, 0.0, fill) };
    match params["type"].as_str() {
        Some("rectangle") => {
            figures.shape(Shape { width: number("width"), height: number("height"), ..shape })
        }
        Some("ellipse") => figures.shape(Shape {
            width: 2.0 * number("rx"),
            height: 2.0 * number("ry"),
            is_rounded: true,
            ..shape
        }),
        Some("text") => {
            let text = format!("{:.LONGEST_TEXT$}", params["text"].as_str().unwrap_or_default());
            if let Some(ink) = fill.or(border.filter(|_| border_width > 0.0)) {
                figures.text(Text { angle, layer, ..label(spot, &text, number("size"), ink) });
            }
        }
        Some("arrow") => {
            let points = [-0.5, 0.5].map(|share| at_angle(spot, angle, share * number("length")));
            figures.line(Line {
                has_head: true,
                layer,
                ..stroke(points.to_vec(), border, border_width)
            });
        }
        _ => return false,
    }
    true
}

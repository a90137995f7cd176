//! Puts elements together into the figures that a sentence can be about.

use ninefold_base::constraints::{Layout, rectangle};
use ninefold_base::{Cell, CompactSort};
use ninefold_core::rules::{Rule, Rules};
use ninefold_prose::{Claim, Figure};

use crate::element::{Element, Form};
use crate::palette::Paint;
use crate::paths::{self, Path};
use crate::plane::distance;

/// The number of a little killer stands at most this far from the start of its arrow.
const POINTER_REACH: f32 = 0.95;

/// One figure of a puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Instance {
    pub paint: Paint,
    /// One group of cells, or for an arrow two.
    pub groups: Vec<Vec<Cell>>,
    pub label: String,
    /// The indexes of the elements that it is made of.
    pub elements: Vec<usize>,
    /// The rule that the link states for it as data.
    pub stated: Option<Rule>,
}

impl Instance {
    pub fn new(paint: Paint, cells: Vec<Cell>, elements: Vec<usize>) -> Instance {
        Instance { paint, groups: vec![cells], label: String::new(), elements, stated: None }
    }

    /// The figures of one kind that a link states as data. A setter may use the tool of one rule to draw another,
    /// so the prose has a say in these too.
    pub fn all_stated(figure: Figure, stated: &Rules) -> Vec<Instance> {
        let is_drawn_so = |rule: &&Rule| {
            figure.is_drawn()
                && rule.kind().figure() == Some(figure)
                && (rule.groups().len() == 1 || figure == Figure::Arrow)
        };
        let instance = |rule: &Rule| Instance {
            paint: Paint::GREY,
            groups: rule.groups().map(<[Cell]>::to_vec).collect(),
            label: match figure {
                Figure::Letter => rule.kind().id().to_owned(),
                _ => Vec::from_iter(rule.values().iter().map(i32::to_string)).join(" "),
            },
            elements: Vec::new(),
            stated: Some(rule.clone()),
        };
        stated.iter().filter(is_drawn_so).map(instance).collect()
    }

    pub fn cells(&self) -> &[Cell] {
        &self.groups[0]
    }

    pub fn is_stated_by(&self, claim: &Claim) -> bool {
        self.stated.as_ref().is_some_and(|rule| rule.is_stated_by(claim))
    }
}

/// The elements of a puzzle, of which earlier figures may have taken some.
pub(crate) struct Stock<'a> {
    pub elements: &'a [Element],
    pub is_taken: &'a [bool],
    pub layout: &'a Layout,
    /// Whether strokes that meet end to end are one line.
    pub joins_strokes: bool,
}

impl Stock<'_> {
    /// Every figure of one kind that the free elements make.
    pub fn instances(&self, figure: Figure) -> Vec<Instance> {
        let size = self.layout.size();
        let undrawn = |groups: Vec<Vec<Cell>>| {
            groups.into_iter().map(|cells| Instance::new(Paint::WHITE, cells, Vec::new())).collect()
        };
        match figure {
            Figure::Arrow => self.arrows(),
            Figure::Thermo => self.thermos(),
            Figure::CircledLine => self.lines_between(&[Form::Circle, Form::Square]),
            Figure::DiamondLine => self.lines_between(&[Form::Diamond]),
            Figure::Line => self.lines(),
            Figure::MainDiagonal => self.main_diagonals(),
            Figure::PointedDiagonal => self.pointed_diagonals(),
            Figure::Outside => self.singles(&[Form::Outside]),
            Figure::OutsideThree => {
                let mut lines = self.singles(&[Form::Outside]);
                for line in &mut lines {
                    line.groups[0].truncate(3);
                }
                lines
            }
            Figure::Cage => self.singles(&[Form::Cage]),
            Figure::Dot => self.singles(&[Form::Dot]),
            Figure::Letter => self.singles(&[Form::Letter]),
            Figure::Sign => self.singles(&[Form::Sign]),
            Figure::Corner => self.singles(&[Form::Corner]),
            Figure::Peak => self.extremes(Form::OutwardHead),
            Figure::Well => self.extremes(Form::InwardHead),
            Figure::Circle => self.singles(&[Form::Circle]),
            Figure::Square => self.squares(),
            Figure::Shading => self.areas(),
            Figure::NamedBox => undrawn(
                self.layout
                    .blocks()
                    .iter()
                    .map(|&block| self.layout.cells(block).to_vec())
                    .collect(),
            ),
            Figure::KnightMoves => undrawn(pairs(&[(1, -2), (1, 2), (2, -1), (2, 1)], size)),
            Figure::Diagonals => undrawn(straight_lines(&[(1, 1), (1, -1)], size)),
            Figure::BareEdges => undrawn(self.bare_edges()),
            Figure::RowsAndColumns => undrawn(straight_lines(&[(0, 1), (1, 0)], size)),
            Figure::Grid => undrawn(vec![rectangle(Cell::at(0, 0), (size, size)).collect()]),
        }
    }

    /// The indexes of the free elements that have one of these forms, and lie in the grid.
    fn free(&self, forms: &[Form]) -> Vec<usize> {
        let is_wanted = |&index: &usize| {
            let element = &self.elements[index];
            !self.is_taken[index] && forms.contains(&element.form) && !element.cells.is_empty()
        };
        (0..self.elements.len()).filter(is_wanted).collect()
    }

    /// The same, in sets of one colour.
    fn free_by_color(&self, forms: &[Form]) -> Vec<Vec<usize>> {
        paths::components(self.free(forms), |&a, &b| {
            self.elements[a].paint.is_like(self.elements[b].paint)
        })
    }

    fn singles(&self, forms: &[Form]) -> Vec<Instance> {
        let instance = |index: usize| {
            let Element { paint, cells, label, .. } = self.elements[index].clone();
            Instance { label, ..Instance::new(paint, cells, vec![index]) }
        };
        self.free(forms).into_iter().map(instance).collect()
    }

    /// With no squares, a tinted cell is one.
    fn squares(&self) -> Vec<Instance> {
        let squares = self.singles(&[Form::Square]);
        if squares.is_empty() { self.singles(&[Form::Shade]) } else { squares }
    }

    fn paths_of(&self, strokes: &[usize]) -> Vec<Path> {
        paths::without_doubles(
            strokes
                .iter()
                .flat_map(|&index| paths::unfolded(&self.elements[index].cells))
                .collect(),
        )
    }

    /// Those of some elements that lie on a path: a stroke with one of its steps, or a shape in one of its cells.
    fn lying_on(&self, path: &[Cell], candidates: &[usize]) -> Vec<usize> {
        let lies_on = |index: &usize| match &self.elements[*index].cells[..] {
            [cell] => path.contains(cell),
            cells => cells.windows(2).any(|step| {
                path.windows(2).any(|own| own == step || (own[0] == step[1] && own[1] == step[0]))
            }),
        };
        candidates.iter().copied().filter(lies_on).collect()
    }

    fn lines(&self) -> Vec<Instance> {
        let mut lines = Vec::new();
        for strokes in self.free_by_color(&[Form::Line]) {
            let paint = self.elements[strokes[0]].paint;
            // A line may have a mark of its own colour, as at the middle of a zipper.
            let mut parts = self.free(&[Form::Spot]);
            parts.retain(|&spot| self.elements[spot].paint.hue() == paint.hue());
            parts.extend_from_slice(&strokes);
            let pieces = self.paths_of(&strokes);
            for path in if self.joins_strokes { paths::joined(pieces, &[]) } else { pieces } {
                let elements = self.lying_on(&path, &parts);
                lines.push(Instance::new(paint, path, elements));
            }
        }
        lines
    }

    /// A bulb has the colour of its line, unless no line has such a bulb.
    fn thermos(&self) -> Vec<Instance> {
        let with_own_bulbs = self.thermos_whose(|bulb, line| bulb.hue() == line.hue());
        if with_own_bulbs.is_empty() { self.thermos_whose(|_, _| true) } else { with_own_bulbs }
    }

    fn thermos_whose(&self, bulb_fits: fn(Paint, Paint) -> bool) -> Vec<Instance> {
        let mut thermos = Vec::new();
        for strokes in self.free_by_color(&[Form::Line]) {
            let paint = self.elements[strokes[0]].paint;
            let mut bulbs = self.free(&[Form::Circle]);
            bulbs.retain(|&bulb| bulb_fits(self.elements[bulb].paint, paint));
            let pieces = self.paths_of(&strokes);
            // A circle in the middle of a line is a bulb only if no circle stands at an end.
            let cells_of = |bulbs: &[usize]| {
                Vec::from_iter(bulbs.iter().map(|&bulb| self.elements[bulb].cells[0]))
            };
            let mut roots = cells_of(&bulbs);
            roots.retain(|cell| pieces.iter().any(|path| paths::ends(path).contains(cell)));
            let reached = paths::from_roots(&roots, pieces.clone()).concat();
            roots.extend(cells_of(&bulbs).into_iter().filter(|cell| !reached.contains(cell)));
            for path in paths::from_roots(&roots, pieces) {
                let elements =
                    [self.lying_on(&path, &strokes), self.lying_on(&path[..1], &bulbs)].concat();
                thermos.push(Instance::new(paint, path, elements));
            }
        }
        thermos
    }

    fn lines_between(&self, end_forms: &[Form]) -> Vec<Instance> {
        let shapes = self.free(end_forms);
        let stops = Vec::from_iter(shapes.iter().map(|&shape| self.elements[shape].cells[0]));
        let heads = self.free(&[Form::InwardHead, Form::OutwardHead]);
        let mut lines = Vec::new();
        for strokes in self.free_by_color(&[Form::Line, Form::Arrow]) {
            for mut path in paths::joined(self.paths_of(&strokes), &stops) {
                if paths::is_closed(&path)
                    && let Some(start) = path.iter().position(|cell| stops.contains(cell))
                {
                    path = [&path[start..], &path[1..=start]].concat();
                }
                let places =
                    Vec::from_iter((0..path.len()).filter(|&place| stops.contains(&path[place])));
                for pair in places.windows(2) {
                    let cells = &path[pair[0]..=pair[1]];
                    let ends = paths::ends(cells);
                    let at_ends = ends.map(|end| self.lying_on(&[end], &shapes)).concat();
                    let elements =
                        [self.lying_on(cells, &strokes), self.lying_on(cells, &heads), at_ends]
                            .concat();
                    lines.push(Instance::new(
                        self.elements[strokes[0]].paint,
                        cells.to_vec(),
                        elements,
                    ));
                }
            }
        }
        lines
    }

    /// An arrow is followed back from its head, along any other strokes of its colour, to a circle or a pill.
    fn arrows(&self) -> Vec<Instance> {
        let bases = self.free(&[Form::Pill, Form::Circle]);
        let base_at = |cell: Cell| {
            let holders =
                bases.iter().copied().filter(|&base| self.elements[base].cells.contains(&cell));
            holders.max_by_key(|&base| {
                (self.elements[base].cells.len(), self.elements[base].paint.is_white())
            })
        };
        let heads = self.free(&[Form::InwardHead, Form::OutwardHead]);
        let mut arrows = Vec::new();
        for strokes in self.free_by_color(&[Form::Arrow, Form::Line]) {
            for &last in &strokes {
                let stroke = &self.elements[last];
                let head_at = |cell: Cell| {
                    heads.iter().copied().find(|&head| {
                        self.elements[head].cells[0] == cell
                            && self.elements[head].paint.is_like(stroke.paint)
                    })
                };
                let [start, end] = paths::ends(&stroke.cells);
                let (mut path, mut elements) = match (stroke.form, head_at(end), head_at(start)) {
                    (Form::Arrow, ..) => (stroke.cells.clone(), vec![last]),
                    (_, Some(head), _) => (stroke.cells.clone(), vec![last, head]),
                    (_, _, Some(head)) => (paths::reversed(&stroke.cells), vec![last, head]),
                    _ => continue,
                };
                while base_at(path[0]).is_none()
                    && let Some((index, stem)) =
                        self.stem_to(path[0], &strokes, &elements, &|cell| base_at(cell).is_some())
                {
                    path = [stem, path].concat();
                    elements.push(index);
                }
                let Some(base) = base_at(path[0]) else { continue };
                let base_cells = self.elements[base].cells.clone();
                elements.extend(self.lying_within(&base_cells, &bases, base));
                path.retain(|cell| !base_cells.contains(cell));
                arrows.push(Instance {
                    groups: vec![base_cells, path],
                    ..Instance::new(stroke.paint, Vec::new(), elements)
                });
            }
        }
        arrows
    }

    /// A base, and any shapes of its colour that only draw it a second time.
    fn lying_within(&self, cells: &[Cell], shapes: &[usize], base: usize) -> Vec<usize> {
        let is_part = |&shape: &usize| {
            let element = &self.elements[shape];
            element.cells.iter().all(|cell| cells.contains(cell))
                && element.paint.is_like(self.elements[base].paint)
        };
        shapes.iter().copied().filter(is_part).collect()
    }

    /// A stroke that leads to a cell, and its cells before that one. One that comes from a base is preferred.
    fn stem_to(
        &self,
        cell: Cell,
        strokes: &[usize],
        used: &[usize],
        is_base: &dyn Fn(Cell) -> bool,
    ) -> Option<(usize, Path)> {
        let mut stems = Vec::new();
        for &index in strokes.iter().filter(|index| !used.contains(index)) {
            let stroke = &self.elements[index];
            let Some(place) = stroke.cells.iter().position(|&own| own == cell) else { continue };
            stems.push((index, stroke.cells[..place].to_vec()));
            if stroke.form == Form::Line {
                stems.push((index, paths::reversed(&stroke.cells[place + 1..])));
            }
        }
        stems.retain(|(_, stem)| !stem.is_empty());
        stems.into_iter().min_by_key(|(_, stem)| !is_base(stem[0]))
    }

    /// A diagonal may be drawn from corner to corner, or only between the centres of its end cells.
    fn main_diagonals(&self) -> Vec<Instance> {
        let size = self.layout.size();
        let mut diagonals = self.singles(&[Form::MainDiagonal, Form::Line]);
        diagonals.retain(|diagonal| {
            let [first, last] = paths::ends(diagonal.cells());
            let (down, right) = first.offset_to(last);
            diagonal.cells().len() == size
                && down.unsigned_abs() == size - 1
                && right.unsigned_abs() == size - 1
        });
        diagonals
    }

    /// Each arrow gets the nearest number that no nearer arrow has.
    fn pointed_diagonals(&self) -> Vec<Instance> {
        let mut diagonals = self.singles(&[Form::Pointer]);
        let mut pairs = Vec::new();
        for (text, element) in
            self.elements.iter().enumerate().filter(|(_, element)| element.form == Form::Outside)
        {
            for (index, diagonal) in diagonals.iter().enumerate() {
                pairs.push((
                    distance(self.elements[diagonal.elements[0]].place, element.place),
                    index,
                    text,
                ));
            }
        }
        pairs.retain(|pair| pair.0 < POINTER_REACH);
        pairs.compact_sort_by(|a, b| a.0.total_cmp(&b.0));
        for shares_numbers in [false, true] {
            for &(_, index, text) in &pairs {
                let is_given = diagonals.iter().any(|diagonal| diagonal.elements.contains(&text));
                if diagonals[index].label.is_empty() && (shares_numbers || !is_given) {
                    diagonals[index].label.clone_from(&self.elements[text].label);
                    diagonals[index].elements.push(text);
                }
            }
        }
        diagonals
    }

    /// The cells that have arrowheads of this form, with any tint under them. With no arrowheads at all, the
    /// tint alone marks them.
    fn extremes(&self, head: Form) -> Vec<Instance> {
        let shades = self.free(&[Form::Shade]);
        if !self.elements.iter().any(Element::is_arrowhead) {
            return [self.singles(&[Form::Shade]), self.singles(&[Form::Square])].concat();
        }
        let mut cells = self.singles(&[head]);
        for cell in &mut cells {
            let under = self.lying_on(cell.cells(), &shades);
            cell.paint = under.first().map_or(Paint::GREY, |&shade| self.elements[shade].paint);
            cell.elements.extend(under);
        }
        cells
    }

    /// All the cells of one tint are one area if they could be a region. Otherwise each touching part is one.
    fn areas(&self) -> Vec<Instance> {
        let mut areas = Vec::new();
        for shades in self.free_by_color(&[Form::Shade]) {
            let paint = self.elements[shades[0]].paint;
            let touch = |&a: &usize, &b: &usize| {
                let cells = &self.elements[a].cells;
                cells.iter().any(|&cell| {
                    self.elements[b].cells.iter().any(|&other| cell == other || cell.borders(other))
                })
            };
            let cell_count: usize =
                shades.iter().map(|&shade| self.elements[shade].cells.len()).sum();
            let is_one_region = cell_count == self.layout.size() && self.joins_strokes;
            for part in if is_one_region { vec![shades] } else { paths::components(shades, touch) }
            {
                let mut cells = Vec::from_iter(
                    part.iter().flat_map(|&shade| self.elements[shade].cells.clone()),
                );
                cells.compact_sort();
                cells.dedup();
                areas.push(Instance::new(paint, cells, part));
            }
        }
        areas
    }

    fn bare_edges(&self) -> Vec<Vec<Cell>> {
        let mut edges = pairs(&[(0, 1), (1, 0)], self.layout.size());
        let is_mark = |element: &&Element| [Form::Dot, Form::Letter].contains(&element.form);
        edges.retain(|edge| self.elements.iter().filter(is_mark).all(|mark| mark.cells != *edge));
        edges
    }
}

/// Every two cells that are one of these moves apart.
fn pairs(moves: &[(isize, isize)], size: usize) -> Vec<Vec<Cell>> {
    let from = |cell: Cell| {
        moves.iter().filter_map(move |&step| Some(vec![cell, cell.moved(step, size)?]))
    };
    Cell::all_in(size).flat_map(from).collect()
}

/// Every line of several cells that crosses the grid in one of these directions.
fn straight_lines(steps: &[(isize, isize)], size: usize) -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    for &(down, right) in steps {
        let starts = Cell::all_in(size).filter(|cell| cell.moved((-down, -right), size).is_none());
        lines.extend(starts.map(|start| Vec::from_iter(start.ray((down, right), size))));
    }
    lines.retain(|line| line.len() > 1);
    lines
}

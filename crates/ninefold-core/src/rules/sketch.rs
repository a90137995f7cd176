//! How rules look, in the grid's own measure: a cell is one unit, and (0, 0) is the top left corner.

use std::cell::OnceCell;

use ninefold_base::constraints::{Layout, usual_boxes};
use ninefold_base::{Alphabet, Cell, CompactSort};
use ninefold_sheet::{Lane, Likeness};

use super::kind::RuleKind;
use super::rule::{Rule, of_kind};

/// A point: how far it is to the right, and how far down.
pub type Spot = (f32, f32);
/// A colour, as `0xrrggbb`.
pub type Color = u32;

/// Stands for the colour of the text, which a dark theme changes.
pub const INK: Color = 0x1b1f27;
/// Black and white stay as they are in a dark theme, since a dot is known by its colour. The theme finds
/// them by their exact values, which no other colour has.
pub const BLACK: Color = 0x000000;
/// See [`BLACK`].
pub const WHITE: Color = 0xfffffe;
pub(super) const PALE_GREY: Color = 0xcdd1d8;
pub(super) const GREY: Color = 0x9299a5;
/// The background of a cell that a rule shades.
pub const TINT: Color = 0xe3e6ec;
/// The colour of the small words with which a rule tags a cell.
pub const TAG: Color = 0x555b66;

/// The size of a tag's font.
pub const TAG_SIZE: f32 = 0.17;
/// A cell's tags shrink until their size, times their number of letters, is no more than this.
pub const TAG_ROOM: f32 = 1.6;

const STRIPE_WIDTH: f32 = 0.17;
const THIN: f32 = 0.03;
/// The distance from the grid's edge to the first clue outside it, and from that to the next.
const FIRST_OUTSIDE: f32 = 0.45;
const NEXT_OUTSIDE: f32 = 0.7;
/// Half the room that a clue outside the grid takes.
const OUTSIDE_RADIUS: f32 = 0.35;
/// Further clues that look along the same line share the last spot.
const LAST_OUTSIDE_STEP: u8 = 4;

/// What a rule adds to a board.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names of the fields say what they are")]
pub enum Mark {
    /// A tint over whole cells.
    Shade(Vec<Cell>),
    /// Small type in the lower corner of each cell, which tells shaded regions and lines apart.
    Tag(Vec<Cell>, String),
    /// A dashed outline, with a label in its first corner.
    Cage { cells: Vec<Cell>, label: String, color: Color },
    /// Straight segments through the spots, with round ends.
    Line { spots: Vec<Spot>, color: Color, width: f32 },
    /// A filled shape with corners.
    Patch { spots: Vec<Spot>, color: Color },
    /// A circle, which may be filled, outlined or both.
    Disc { center: Spot, radius: f32, fill: Option<Color>, edge: Option<Color> },
    /// One line of type.
    Text { center: Spot, text: String, height: f32, color: Color },
}

/// Where a drawing is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// It has colours.
    Screen,
    /// It has none.
    Print,
}

/// The look of a kind of line. Where colour is not enough, each line has a tag at its start.
pub(super) struct Stripe {
    pub color: Color,
    pub color_name: &'static str,
    pub tag: &'static str,
}

impl Stripe {
    /// What a sentence calls the line of one of these rules, such as `green line` or `line marked W`.
    pub fn name(rule: &Rule, rules: &[Rule], medium: Medium) -> String {
        let color = Stripe::of(rule.kind()).map_or("", |stripe| stripe.color_name);
        match (Stripe::tag(rule, rules, medium), medium) {
            (None, _) => format!("{color} line"),
            (Some(tag), Medium::Screen) => format!("{color} line marked {tag}"),
            (Some(tag), Medium::Print) => format!("line marked {tag}"),
        }
    }

    fn of(kind: RuleKind) -> Option<&'static Stripe> {
        kind.descriptor().stripe.as_ref()
    }

    /// A line has a tag in print, and among lines of other kinds. Lines of one kind that have different
    /// numbers are told apart by a further letter.
    fn tag(rule: &Rule, rules: &[Rule], medium: Medium) -> Option<String> {
        let tag = Stripe::of(rule.kind())?.tag;
        let mut numbers = Vec::from_iter(of_kind(rules, rule.kind()).iter().map(Rule::values));
        numbers.compact_sort();
        numbers.dedup();
        if numbers.len() > 1
            && let Ok(index) = numbers.binary_search(&rule.values())
        {
            return Some(format!("{tag}{}", letter(index)));
        }
        let striped_kinds = RuleKind::all()
            .filter(|&kind| Stripe::of(kind).is_some() && !of_kind(rules, kind).is_empty());
        (medium == Medium::Print || striped_kinds.count() > 1).then(|| tag.to_owned())
    }
}

/// For each of some rules, its lane if it is a stripe that could be confused with another.
pub(crate) fn lanes(rules: &[Rule]) -> Vec<Option<Lane>> {
    let path = |rule| if Stripe::of(Rule::kind(rule)).is_some() { rule.cells() } else { &[] };
    ninefold_sheet::lanes(&Vec::from_iter(rules.iter().map(path)), &|first, second| {
        let [first, second] = [&rules[first], &rules[second]];
        match first.kind() {
            kind if kind != second.kind() => Likeness::Unlike,
            RuleKind::WHISPERS if first.values() == second.values() => Likeness::Joinable,
            _ => Likeness::Alike,
        }
    })
}

/// The drawing of a puzzle's rules.
pub struct Sketch<'a> {
    /// The number of rows.
    pub size: usize,
    /// The marks under the grid's lines, from back to front.
    pub marks: Vec<Mark>,
    /// The marks over the grid's lines, from back to front.
    pub upper_marks: Vec<Mark>,
    /// The height and width of the boxes or, without any, of the usual ones.
    pub(super) box_shape: Option<(usize, usize)>,
    pub(super) alphabet: Alphabet,
    rules: &'a [Rule],
    medium: Medium,
    /// Where the clues outside the grid stand.
    outside: Vec<Spot>,
    lanes: OnceCell<Vec<Option<Lane>>>,
}

impl<'a> Sketch<'a> {
    pub(super) fn blank(
        layout: &Layout,
        rules: &'a [Rule],
        alphabet: Alphabet,
        medium: Medium,
    ) -> Sketch<'a> {
        Sketch {
            size: layout.size(),
            marks: Vec::new(),
            upper_marks: Vec::new(),
            box_shape: layout.boxes().or(usual_boxes(layout.size())),
            alphabet,
            rules,
            medium,
            outside: Vec::new(),
            lanes: OnceCell::new(),
        }
    }

    /// The cells that have a tint.
    pub fn shaded(&self) -> impl Iterator<Item = Cell> {
        let shades = self.marks.iter().filter_map(|mark| match mark {
            Mark::Shade(cells) => Some(cells),
            _ => None,
        });
        shades.flatten().copied()
    }

    /// The room that the clues outside the grid need on each side.
    pub fn ring(&self) -> f32 {
        let side = self.size as f32;
        let beyond = |&(x, y): &Spot| (-x).max(-y).max(x - side).max(y - side) + OUTSIDE_RADIUS;
        self.outside.iter().map(beyond).fold(0.0, f32::max)
    }

    pub(super) fn sort_by_depth(&mut self) {
        self.marks.compact_sort_by(|a, b| a.depth().total_cmp(&b.depth()).reverse());
    }

    pub(super) fn rules_of(&self, kind: RuleKind) -> &'a [Rule] {
        of_kind(self.rules, kind)
    }

    /// How many rules of its kind come before this one.
    pub(super) fn index_of(&self, rule: &Rule) -> usize {
        self.rules_of(rule.kind()).partition_point(|other| other < rule)
    }

    pub(super) fn shade(&mut self, cells: &[Cell]) {
        self.marks.push(Mark::Shade(cells.to_vec()));
    }

    pub(super) fn tag(&mut self, cells: &[Cell], tag: String) {
        self.marks.push(Mark::Tag(cells.to_vec(), tag));
    }

    pub(super) fn line(&mut self, spots: Vec<Spot>, color: Color, width: f32) {
        self.marks.push(Mark::Line { spots, color, width });
    }

    /// The rule's cells, joined in its kind's colour.
    pub(super) fn stripe(&mut self, rule: &Rule) {
        let color = rule.kind().stripe_color().unwrap_or(PALE_GREY);
        let spots = centers(rule.cells());
        let lanes = self.lanes.get_or_init(|| lanes(self.rules));
        match self.rules.binary_search(rule).ok().and_then(|index| lanes[index]) {
            Some(lane) => self.line(lane.course(&spots), color, lane.width),
            None => self.line(spots, color, STRIPE_WIDTH),
        }
        if let Some(tag) = Stripe::tag(rule, self.rules, self.medium) {
            self.tag(&rule.cells()[..1], tag);
        }
    }

    pub(super) fn disc(&mut self, cell: Cell, radius: f32, color: Color) {
        self.marks.push(Mark::Disc { center: center(cell), radius, fill: Some(color), edge: None });
    }

    pub(super) fn circle(&mut self, cell: Cell, radius: f32, color: Color) {
        self.marks.push(Mark::Disc { center: center(cell), radius, fill: None, edge: Some(color) });
    }

    pub(super) fn square(&mut self, cell: Cell, half_side: f32, color: Color) {
        self.marks.push(Mark::Patch { spots: square(center(cell), half_side), color });
    }

    /// A disc over the grid's lines, with some words in it.
    pub(super) fn badge(
        &mut self,
        center: Spot,
        radius: f32,
        [fill, edge]: [Color; 2],
        text: &str,
        height: f32,
    ) {
        self.upper_marks.push(Mark::Disc { center, radius, fill: Some(fill), edge: Some(edge) });
        self.write(center, text, height, if fill == BLACK { WHITE } else { BLACK });
    }

    pub(super) fn write(&mut self, center: Spot, text: &str, height: f32, color: Color) {
        if !text.is_empty() {
            self.upper_marks.push(Mark::Text { center, text: text.to_owned(), height, color });
        }
    }

    /// A thin line over the grid's lines.
    pub(super) fn pen(&mut self, spots: Vec<Spot>) {
        self.upper_marks.push(Mark::Line { spots, color: INK, width: THIN });
    }

    /// A free spot outside the grid, from which one looks through `first` in this direction.
    pub(super) fn claim_outside(&mut self, first: Cell, (down, right): (isize, isize)) -> Spot {
        let (x, y) = center(first);
        let at = |step: u8| {
            let distance = 0.5 + FIRST_OUTSIDE + NEXT_OUTSIDE * f32::from(step);
            (x - distance * right as f32, y - distance * down as f32)
        };
        let is_free = |spot: &Spot| self.outside.iter().all(|other| distance(*spot, *other) > 0.5);
        let spot = (0..LAST_OUTSIDE_STEP).map(at).find(is_free).unwrap_or(at(LAST_OUTSIDE_STEP));
        self.outside.push(spot);
        spot
    }
}

impl Mark {
    /// Wider marks lie further back, so that they hide no narrow ones.
    fn depth(&self) -> f32 {
        match self {
            Mark::Shade(_) | Mark::Patch { .. } => 2.0,
            Mark::Disc { fill: Some(_), .. } => 1.0,
            Mark::Line { width, .. } => *width,
            _ => 0.0,
        }
    }
}

/// The centre of a cell.
pub fn center(cell: Cell) -> Spot {
    (cell.column() as f32 - 0.5, cell.row() as f32 - 0.5)
}

pub(super) fn centers(cells: &[Cell]) -> Vec<Spot> {
    cells.iter().copied().map(center).collect()
}

/// The middle of some cells, such as the edge between two.
pub(super) fn middle(cells: &[Cell]) -> Spot {
    let (x, y) = centers(cells).iter().fold((0.0, 0.0), |(x, y), spot| (x + spot.0, y + spot.1));
    (x / cells.len() as f32, y / cells.len() as f32)
}

pub(super) fn distance(from: Spot, to: Spot) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// The spot at this distance from `from`, on the way to `to`.
pub fn toward(from: Spot, to: Spot, length: f32) -> Spot {
    let share = length / distance(from, to).max(f32::EPSILON);
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

/// The three spots of an open arrowhead at `tip`, for a line that comes from `from`.
pub fn chevron(from: Spot, tip: Spot, length: f32) -> Vec<Spot> {
    let base = toward(tip, from, length);
    let across_x = 0.8 * (base.1 - tip.1);
    let across_y = 0.8 * (tip.0 - base.0);
    vec![(base.0 + across_x, base.1 + across_y), tip, (base.0 - across_x, base.1 - across_y)]
}

/// The corners of a square. The first comes twice, so that the outline is closed.
pub(super) fn square((x, y): Spot, half: f32) -> Vec<Spot> {
    vec![
        (x - half, y - half),
        (x + half, y - half),
        (x + half, y + half),
        (x - half, y + half),
        (x - half, y - half),
    ]
}

/// The same, standing on a corner.
pub(super) fn diamond((x, y): Spot, half: f32) -> Vec<Spot> {
    vec![(x, y - half), (x + half, y), (x, y + half), (x - half, y), (x, y - half)]
}

/// `a` to `z`, and then `aa`, `ab` and so on.
pub(super) fn letter(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.to_string() } else { format!("{}{last}", letter(index / 26 - 1)) }
}

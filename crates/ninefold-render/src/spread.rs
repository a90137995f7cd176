//! Lays pages out side by side in one picture, each with its heading, its board and its words.

use ninefold_core::rules::sketch::BLACK;

use crate::drawing::{self, GRID_SIDE, MARGIN, PrintedGrid, WIDTH, plain_cell_side};
use crate::page::Page;
use crate::shapes::{Font, Point, Shape};
use crate::sheet::Sheet;

const PAGES_PER_ROW: usize = 3;
const HEADING_FONT: Font = Font::plain(20.0).bold();
const BODY_FONT: Font = Font::plain(15.0);
/// SVG cannot measure text. This many characters of a heading, or of a paragraph, surely fit across a page.
const HEADING_COLUMNS: usize = 46;
const BODY_COLUMNS: usize = 68;
/// A text with more capitals than this, if they are a third of it, has fewer characters on a line.
const FEWEST_SHOUTED: usize = 24;
/// The distance between two lines of text, in ems.
pub(crate) const LINE_HEIGHT: f32 = 1.45;
/// The room around a plain board, for the outer half of its frame.
const PLAIN_MARGIN: f32 = 3.0;
/// A plain board has no margin above it, so this parts it from its title.
const PLAIN_HEADING_GAP: f32 = 8.0;
/// A large grid is shown with its candidates at no less than this share of their classic size.
const SMALLEST_CANDIDATE_SCALE: f32 = 0.75;

/// A finished picture.
pub(crate) struct Spread {
    pub sheet: Sheet,
    /// Its width and its height.
    pub size: Point,
    /// A viewer shows it this many times as large as its own units.
    pub zoom: f32,
}

impl Spread {
    /// All these pages, in rows.
    pub fn of(pages: &[Page]) -> Spread {
        let mut sheet = Sheet::default();
        let mut width = 0f32;
        let mut height = 0f32;
        let mut zoom = 1f32;
        for row in pages.chunks(PAGES_PER_ROW) {
            let row_top = height;
            let mut row_right = 0.0;
            for page in row {
                // Only a plain page lacks margins of its own, to part it from what comes before.
                let after =
                    |edge: f32| if page.is_plain && edge > 0.0 { edge + MARGIN } else { edge };
                let left = after(row_right);
                let top = after(row_top);
                let panel = Spread::of_page(page);
                row_right = left + panel.size.0;
                width = width.max(row_right);
                height = height.max(top + panel.size.1);
                zoom = zoom.max(panel.zoom);
                sheet.paste((left, top), panel.sheet);
            }
        }
        Spread { sheet, size: (width, height), zoom }
    }

    /// A page's board and any legend, without its words.
    pub fn of_board(page: &Page) -> Spread {
        let scene = page.board.scene();
        let mut sheet = Sheet::default();
        let plain_side = GRID_SIDE + 2.0 * PLAIN_MARGIN;
        let mut size = (plain_side, plain_side);
        if !page.is_plain {
            let drawing = drawing::draw(&scene);
            size = (WIDTH, drawing.height);
            sheet.place((0.0, 0.0), 1.0, drawing.shapes);
        } else if page.is_position {
            let grid = PrintedGrid::new(&scene.puzzle, scene.candidates.is_some());
            grid.place(&mut sheet, (PLAIN_MARGIN, PLAIN_MARGIN), GRID_SIDE, 1.0);
        } else {
            let offset = PLAIN_MARGIN - MARGIN;
            sheet.place((offset, offset), 1.0, drawing::draw_plain(&scene).shapes);
        }
        let rows = scene.puzzle.rules().size();
        let cells_across = rows as f32 + 2.0 * drawing::setters_ring(&scene.puzzle);
        let zoom =
            (SMALLEST_CANDIDATE_SCALE * cells_across * plain_cell_side(rows) / GRID_SIDE).max(1.0);
        Spread { sheet, size, zoom }
    }

    /// One page: its title and heading, its board, and its paragraphs.
    fn of_page(page: &Page) -> Spread {
        let left = if page.is_plain { PLAIN_MARGIN } else { MARGIN };
        let mut column = TextColumn { left, bottom: 0.0, lines: Vec::new() };
        let heading_font =
            if page.is_plain { Font { color: BLACK, ..HEADING_FONT } } else { HEADING_FONT };
        for heading in [page.title.as_deref().unwrap_or(""), &page.heading] {
            if !heading.is_empty() {
                column.write(heading, page.font(heading_font), HEADING_COLUMNS);
                if page.is_plain {
                    column.bottom += PLAIN_HEADING_GAP;
                }
            }
        }

        let board = Spread::of_board(page);
        let mut sheet = Sheet::default();
        sheet.paste((0.0, column.bottom), board.sheet);
        column.bottom += board.size.1;

        for line in page.paragraphs.iter().flat_map(|paragraph| paragraph.lines()) {
            column.write(line, page.font(BODY_FONT), BODY_COLUMNS);
        }
        if !page.paragraphs.is_empty() {
            column.bottom += MARGIN;
        }
        sheet.place((0.0, 0.0), 1.0, column.lines);
        Spread { sheet, size: (board.size.0, column.bottom.ceil()), zoom: board.zoom }
    }
}

/// Lines of text that run down a page.
struct TextColumn {
    left: f32,
    bottom: f32,
    lines: Vec<Shape>,
}

impl TextColumn {
    /// Adds a text, wrapped at this many characters.
    fn write(&mut self, text: &str, font: Font, columns: usize) {
        // SVG drops leading spaces, so those of an outline become a margin of half an em each.
        let indent = text.len() - text.trim_start().len();
        let left = self.left + 0.5 * font.size * indent as f32;
        let capitals = text.chars().filter(|symbol| symbol.is_uppercase()).count();
        let is_shouted = capitals > FEWEST_SHOUTED && 3 * capitals > text.chars().count();
        let columns = if is_shouted { 3 * columns / 4 } else { columns };
        for line in textwrap::wrap(text.trim_start(), columns.saturating_sub(indent)) {
            self.bottom += LINE_HEIGHT * font.size;
            let at = (left, self.bottom - 0.4 * font.size);
            self.lines.push(Shape::Text { at, text: line.into(), font });
        }
    }
}

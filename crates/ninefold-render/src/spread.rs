//! Pages side by side in one picture, each with its heading, its board and its words.

use ninefold_core::rules::sketch::BLACK;

use super::drawing::{self, WIDTH};
use super::measure::{MARGIN, Measure, plain_cell};
use super::shapes::{Font, Point, Shape};
use super::sheet::Sheet;
use super::{Page, print_board};

const PAGES_ACROSS: usize = 3;
/// How many characters of a paragraph surely fit across a page.
const TEXT_COLUMNS: usize = 68;
/// Around a plain board, for the outer half of its frame.
const RIM: f32 = 3.0;

#[derive(Default)]
pub(super) struct Spread {
    pub sheet: Sheet,
    pub size: Point,
    /// A viewer shows it this many times as large as its own units.
    pub zoom: f32,
}

impl Spread {
    pub fn of(pages: &[Page]) -> Spread {
        let mut spread = Spread { zoom: 1.0, ..Spread::default() };
        for row in pages.chunks(PAGES_ACROSS) {
            let (mut right, top) = (0.0, spread.size.1);
            for page in row {
                let gap = |before: f32| if page.is_plain && before > 0.0 { MARGIN } else { 0.0 };
                let (panel, corner) = (panel(page), (right + gap(right), top + gap(top)));
                right = corner.0 + panel.size.0;
                spread.size =
                    (spread.size.0.max(right), spread.size.1.max(corner.1 + panel.size.1));
                spread.zoom = spread.zoom.max(panel.zoom);
                spread.sheet.paste(corner, panel.sheet);
            }
        }
        spread
    }

    /// A page's board and any legend, without its words.
    pub fn board(page: &Page) -> Spread {
        let (scene, mut sheet) = (page.board.scene(), Sheet::default());
        let plain_side = Measure::CLASSIC_SIDE + 2.0 * RIM;
        let mut size = (plain_side, plain_side);
        if !page.is_plain {
            let drawing = drawing::draw(&scene);
            size = (WIDTH, drawing.height);
            sheet.place((0.0, 0.0), 1.0, drawing.shapes);
        } else if page.is_position {
            let board = print_board::Board::new(&scene.puzzle, scene.candidates.is_some());
            board.place(&mut sheet, (RIM, RIM), Measure::CLASSIC_SIDE, 1.0);
        } else {
            sheet.place((RIM - MARGIN, RIM - MARGIN), 1.0, drawing::draw_plain(&scene).shapes);
        }
        // Enough to make the candidates of a large grid legible.
        let cells = page.board.size();
        let zoom = (0.75 * cells as f32 * plain_cell(cells) / Measure::CLASSIC_SIDE).max(1.0);
        Spread { sheet, size, zoom }
    }
}

fn panel(page: &Page) -> Spread {
    let (left, mut words) = (if page.is_plain { RIM } else { MARGIN }, Vec::new());
    let mut write = |text: &str, font: Font, columns: usize, bottom: &mut f32| {
        // SVG drops leading spaces, so an outline's are turned into a margin.
        let indent = text.len() - text.trim_start().len();
        for line in textwrap::wrap(text.trim_start(), columns.saturating_sub(indent)) {
            *bottom += 1.45 * font.size;
            let at = (left + 0.5 * font.size * indent as f32, *bottom - 0.4 * font.size);
            words.push(Shape::Text { at, text: line.into(), font });
        }
    };
    let (mut bottom, bold) = (0.0, Font { is_bold: true, ..Font::plain(20.0) });
    let bold = if page.is_plain { Font { color: BLACK, ..bold } } else { bold };
    let headings = [page.title.as_deref().unwrap_or(""), &page.heading];
    for heading in headings.into_iter().filter(|text| !text.is_empty()) {
        write(heading, bold, 46, &mut bottom);
        bottom += if page.is_plain { 8.0 } else { 0.0 };
    }
    let (board, mut sheet) = (Spread::board(page), Sheet::default());
    sheet.paste((0.0, bottom), board.sheet);
    bottom += board.size.1;
    for paragraph in page.paragraphs.iter().flat_map(|paragraph| paragraph.lines()) {
        write(paragraph, Font::plain(15.0), TEXT_COLUMNS, &mut bottom);
    }
    sheet.place((0.0, 0.0), 1.0, words);
    let height = if page.paragraphs.is_empty() { bottom } else { bottom + MARGIN };
    Spread { sheet, size: (board.size.0, height.ceil()), zoom: board.zoom }
}

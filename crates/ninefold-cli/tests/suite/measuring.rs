//! Measures a PDF's pages from what they draw, as a printer's check would.

use std::collections::HashMap;

use lopdf::{Dictionary, Document, Object, ObjectId};

/// The measurements of a page, in points.
pub struct Page {
    pub width: f32,
    /// The room around all ink: left, bottom, right and top.
    pub margins: [f32; 4],
    pub thinnest_line: f32,
    pub smallest_type: f32,
    /// The page's words, without white space.
    pub text: String,
}

/// Measures each page, and asserts that every font is embedded.
pub fn measure(pdf: &[u8]) -> Vec<Page> {
    let pdf = Document::load_mem(pdf).unwrap();
    let page = |(number, id)| {
        let text = pdf.extract_text(&[number]).unwrap().replace(char::is_whitespace, "");
        Page { text, ..measure_page(&pdf, id) }
    };
    pdf.get_pages().into_iter().map(page).collect()
}

/// A scale along x and y, and a shift. Nothing in a book is turned.
#[derive(Clone, Copy)]
struct Matrix([f32; 4]);

impl Matrix {
    fn of(numbers: &[f32]) -> Matrix {
        assert_eq!([numbers[1], numbers[2]], [0.0; 2]);
        Matrix([numbers[0], numbers[3], numbers[4], numbers[5]])
    }

    fn point(self, x: f32, y: f32) -> [f32; 2] {
        [self.0[0] * x + self.0[2], self.0[1] * y + self.0[3]]
    }

    fn after(self, inner: Matrix) -> Matrix {
        let [x, y] = self.point(inner.0[2], inner.0[3]);
        Matrix([self.0[0] * inner.0[0], self.0[1] * inner.0[1], x, y])
    }
}

fn measure_page(pdf: &Document, id: ObjectId) -> Page {
    let size =
        numbers(pdf.get_dictionary(id).unwrap().get(b"MediaBox").unwrap().as_array().unwrap());
    let fonts = pdf.get_page_fonts(id).unwrap().into_iter();
    let fonts: HashMap<_, _> = fonts.map(|(name, font)| (name, widths(pdf, font))).collect();
    let mut thinnest_line = f32::MAX;
    let mut smallest_type = f32::MAX;
    let mut margins = [f32::MAX; 4];
    let mut ink = |[x, y]: [f32; 2], reach: f32| {
        for (margin, room) in margins.iter_mut().zip([x, y, size[2] - x, size[3] - y]) {
            *margin = margin.min(room - reach);
        }
    };

    let mut matrix = Matrix([1.0, 1.0, 0.0, 0.0]);
    let mut text_matrix = matrix;
    let mut pen = 1.0;
    let mut saved = Vec::new();
    let mut path = Vec::new();
    let mut font = None;
    for operation in pdf.get_and_decode_page_content(id).unwrap().operations {
        let operands = &operation.operands;
        let values = numbers(operands);
        match &*operation.operator {
            "q" => saved.push((matrix, pen)),
            "Q" => (matrix, pen) = saved.pop().unwrap(),
            "cm" => matrix = matrix.after(Matrix::of(&values)),
            "w" => pen = values[0],
            "m" | "l" | "c" => path.extend(values.chunks(2).map(|xy| matrix.point(xy[0], xy[1]))),
            "f" => {
                for point in path.drain(..) {
                    ink(point, 0.0);
                }
            }
            "S" | "B" => {
                thinnest_line = thinnest_line.min(pen * matrix.0[0]);
                for point in path.drain(..) {
                    ink(point, pen * matrix.0[0] / 2.0);
                }
            }
            "Tf" => font = Some((&fonts[operands[0].as_name().unwrap()], values[0])),
            "Tm" => text_matrix = Matrix::of(&values),
            "TJ" | "Tj" => {
                let (widths, size) = font.unwrap();
                let placed = matrix.after(text_matrix);
                let parts = operands[0].as_array().unwrap_or(operands);
                let length: f32 = parts.iter().map(|part| advance(part, widths)).sum();
                smallest_type = smallest_type.min(size * placed.0[0]);
                ink(placed.point(0.0, -0.25 * size), 0.0);
                ink(placed.point(length * size / 1000.0, 0.75 * size), 0.0);
            }
            "h" | "BT" | "ET" | "Tr" | "g" | "G" | "J" | "j" | "d" | "M" | "gs" => {}
            other => panic!("`{other}` is not measured, or is not black ink"),
        }
    }
    Page { width: size[2], margins, thinnest_line, smallest_type, text: String::new() }
}

fn numbers(objects: &[Object]) -> Vec<f32> {
    objects.iter().filter_map(|object| object.as_float().ok()).collect()
}

/// How far some glyphs or a kern move the text on, in thousandths of the font's size.
fn advance(part: &Object, widths: &HashMap<u16, f32>) -> f32 {
    match part.as_str() {
        Ok(glyphs) => glyphs.chunks(2).map(|id| widths[&u16::from_be_bytes([id[0], id[1]])]).sum(),
        Err(_) => -part.as_float().unwrap(),
    }
}

fn widths(pdf: &Document, font: &Dictionary) -> HashMap<u16, f32> {
    let dictionary = |object| pdf.dereference(object).unwrap().1.as_dict().unwrap();
    let font = dictionary(&font.get(b"DescendantFonts").unwrap().as_array().unwrap()[0]);
    let descriptor = dictionary(font.get(b"FontDescriptor").unwrap());
    assert!(descriptor.has(b"FontFile2") || descriptor.has(b"FontFile3"));
    // Each run is a first glyph, a last one and their width.
    let runs = numbers(font.get(b"W").unwrap().as_array().unwrap());
    let run = |run: &[f32]| Vec::from_iter((run[0] as u16..=run[1] as u16).map(|id| (id, run[2])));
    runs.chunks(3).flat_map(run).collect()
}

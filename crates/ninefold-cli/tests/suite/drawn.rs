//! Pictures of puzzles, as an app draws them and as a camera sees them.

use ab_glyph::{Font, FontRef, point};
use image::{Rgb, RgbImage, imageops};
use rand::Rng;
use rand_pcg::Pcg64;

const CELL: u32 = 56;
const MARGIN: u32 = 70;

#[derive(Clone, Copy)]
pub struct Theme {
    pub paper: [u8; 3],
    pub given: [u8; 3],
    pub entry: [u8; 3],
    /// The widths of the thin lines, the thick ones and the border.
    pub lines: [u32; 3],
}

pub const LIGHT: Theme =
    Theme { paper: [250, 248, 242], given: [25; 3], entry: [30, 90, 220], lines: [1, 3, 3] };
pub const DARK: Theme =
    Theme { paper: [20, 22, 28], given: [230; 3], entry: [110, 170, 255], lines: [1, 3, 0] };

pub struct Board {
    pub picture: RgbImage,
    theme: Theme,
}

impl Board {
    /// `grid` has the givens and the entries.
    pub fn new(givens: &str, grid: &str, theme: Theme) -> Board {
        let size = givens.len().isqrt() as u32;
        let side = size * CELL + 2 * MARGIN;
        let mut board =
            Board { picture: RgbImage::from_pixel(side, side, Rgb(theme.paper)), theme };
        for line in 0..=size {
            board.draw_lines(line, size);
        }
        for (index, (given, digit)) in (0..).zip(givens.chars().zip(grid.chars())) {
            if digit != '.' {
                let color = if given == '.' { theme.entry } else { theme.given };
                let centre = [(index % size) as f32 + 0.5, (index / size) as f32 + 0.5];
                board.write(digit, centre, 0.8, color);
            }
        }
        board
    }

    /// Draws the horizontal and the vertical line with this number, from 0.
    fn draw_lines(&mut self, line: u32, size: u32) {
        let [thin, thick, border] = self.theme.lines;
        let width = if line.is_multiple_of(size) {
            border
        } else if line.is_multiple_of(size.isqrt()) {
            thick
        } else {
            thin
        };
        for along in 0..size * CELL {
            for across in 0..width {
                let x = MARGIN + along;
                let y = MARGIN + line * CELL + across - width / 2;
                self.picture[(x, y)] = Rgb(self.theme.given);
                self.picture[(y, x)] = Rgb(self.theme.given);
            }
        }
    }

    /// Writes a pencil mark where a keypad has its digit.
    pub fn mark(&mut self, index: usize, digit: usize) {
        let place = |cell: usize, third: usize| cell as f32 + 0.2 + 0.3 * third as f32;
        let centre = [place(index % 9, (digit - 1) % 3), place(index / 9, (digit - 1) / 3)];
        self.write(char::from(b'0' + digit as u8), centre, 0.32, self.theme.given);
    }

    /// Changes the paper of a cell, and leaves its ink and its lines.
    pub fn shade(&mut self, index: usize, color: [u8; 3]) {
        let left = MARGIN + index as u32 % 9 * CELL;
        let top = MARGIN + index as u32 / 9 * CELL;
        for (x, y) in (left..left + CELL).flat_map(|x| (top..top + CELL).map(move |y| (x, y))) {
            let levels = self.picture[(x, y)].0.iter_mut().zip(self.theme.paper).zip(color);
            for ((level, paper), tint) in levels {
                *level = (u32::from(*level) * u32::from(tint) / u32::from(paper)) as u8;
            }
        }
    }

    /// Draws a dashed cage around two cells side by side.
    pub fn cage(&mut self, index: u32) {
        const INSET: u32 = 5;
        let left = MARGIN + index % 9 * CELL + INSET;
        let top = MARGIN + index / 9 * CELL + INSET;
        let width = 2 * CELL - 2 * INSET;
        let height = CELL - 2 * INSET;
        let is_on_dash =
            |&(x, y): &(u32, u32)| (x % width == 0 || y % height == 0) && (x + y) % 7 < 4;
        for (x, y) in (0..=width).flat_map(|x| (0..=height).map(move |y| (x, y))).filter(is_on_dash)
        {
            self.picture[(left + x, top + y)] = Rgb(self.theme.given);
        }
    }

    /// Writes a symbol. Its centre and its size are measured in cells.
    pub fn write(&mut self, symbol: char, centre: [f32; 2], size: f32, color: [u8; 3]) {
        let font = FontRef::try_from_slice(include_bytes!(
            "../../../ninefold-render/fonts/Inter-Regular.otf"
        ))
        .unwrap();
        let glyph =
            font.glyph_id(symbol).with_scale_and_position(size * CELL as f32, point(0.0, 0.0));
        let outline = font.outline_glyph(glyph).unwrap();
        let corner =
            |centre: f32, extent: f32| (MARGIN as f32 + centre * CELL as f32 - extent / 2.0) as u32;
        let left = corner(centre[0], outline.px_bounds().width());
        let top = corner(centre[1], outline.px_bounds().height());
        outline.draw(|x, y, cover| {
            for (level, ink) in self.picture[(left + x, top + y)].0.iter_mut().zip(color) {
                *level = (f32::from(*level) * (1.0 - cover) + f32::from(ink) * cover) as u8;
            }
        });
    }

    /// A photo of the board: turned any way, tilted, bent, blurred, half in shadow and noisy.
    pub fn photograph(&self, random: &mut Pcg64) -> RgbImage {
        let (sin, cos) = random.random_range(0.0..std::f32::consts::TAU).sin_cos();
        let [tilt, bend] = [0.25, 0.06].map(|most: f32| random.random_range(-most..most));
        let light = random.random_range(0.45..1.0);
        let blur = random.random_range(0.5..1.4);
        let sharp = RgbImage::from_fn(800, 800, |x, y| {
            let [x, y] = [x, y].map(|pixel| pixel as f32 / 640.0 - 0.625);
            let [u, v] = [x * cos - y * sin, x * sin + y * cos]
                .map(|turned| 1.1 * turned / (1.0 + tilt * y));
            let seen =
                imageops::sample_bilinear(&self.picture, u + 0.5, v + 0.5 + 4.0 * bend * u * u);
            let shadow = 1.0 - 0.4 / (1.0 + (-30.0 * x).exp());
            Rgb(seen
                .map_or([110, 80, 60], |pixel| pixel.0)
                .map(|level| (f32::from(level) * light * shadow) as u8))
        });
        let mut photo = imageops::fast_blur(&sharp, blur);
        for level in photo.iter_mut() {
            *level = level.saturating_add(random.random_range(0..6));
        }
        photo
    }
}

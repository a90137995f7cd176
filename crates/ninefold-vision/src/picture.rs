//! A picture in colour, and in grey at ever smaller scales.

use crate::color::Color;
use crate::point::Point;

/// A larger picture is shrunk, since more pixels add time and no accuracy.
const MOST_PIXELS: usize = 4_200_000;
/// Grids are sought in a plane of at most so many pixels.
const SEARCHED_PIXELS: usize = 1_000_000;
/// No plane is halved to less than this.
const SMALLEST_SIDE: usize = 32;

/// Pixels, ready to be searched.
pub struct Picture {
    shrinkage: usize,
    colors: Vec<[u8; 3]>,
    /// A pyramid of grey pictures, each half as wide as the one before.
    planes: Vec<Plane>,
}

pub(crate) struct Plane {
    pub width: usize,
    pub height: usize,
    pub greys: Vec<u8>,
    /// The width of its pixels, in those of the first plane.
    pub scale: f32,
}

impl Picture {
    /// The bytes go row by row, as grey, grey and alpha, RGB or RGBA: their number says which.
    /// Transparent pixels count as white. Returns `None` if the bytes fit none of those layouts.
    pub fn new(width: usize, height: usize, bytes: &[u8]) -> Option<Picture> {
        let count = width.checked_mul(height)?;
        if count == 0 || !bytes.len().is_multiple_of(count) {
            return None;
        }
        let shrinkage = (1..).find(|factor| count / (factor * factor) <= MOST_PIXELS)?;
        let on_white =
            |level: u8, alpha: u8| 255 - (u32::from(255 - level) * u32::from(alpha) / 255) as u8;
        let colors = match bytes.len() / count {
            1 => shrunk(bytes, width, shrinkage, |[grey]| [grey; 3]),
            2 => shrunk(bytes, width, shrinkage, |[grey, alpha]| [on_white(grey, alpha); 3]),
            3 => shrunk(bytes, width, shrinkage, |color| color),
            4 => shrunk(bytes, width, shrinkage, |[r, g, b, alpha]| {
                [r, g, b].map(|level| on_white(level, alpha))
            }),
            _ => return None,
        };
        // These are the luma weights of BT.601, in 256ths.
        let grey = |&[r, g, b]: &[u8; 3]| {
            ((77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b)) >> 8) as u8
        };
        let width = width.div_ceil(shrinkage);
        let height = height.div_ceil(shrinkage);
        let first = Plane { width, height, greys: colors.iter().map(grey).collect(), scale: 1.0 };
        Some(Picture {
            shrinkage,
            colors,
            planes: std::iter::successors(Some(first), Plane::halved).collect(),
        })
    }

    /// How many of the caller's pixels are as wide as one here.
    pub(crate) fn shrinkage(&self) -> f32 {
        self.shrinkage as f32
    }

    pub(crate) fn contains(&self, Point { x, y }: Point, margin: f32) -> bool {
        let Plane { width, height, .. } = self.planes[0];
        (-margin..width as f32 + margin).contains(&x)
            && (-margin..height as f32 + margin).contains(&y)
    }

    /// The smallest plane whose pixels are no wider than this, or else the first.
    pub(crate) fn plane_for(&self, width: f32) -> &Plane {
        self.planes.iter().rfind(|plane| plane.scale <= width).unwrap_or(&self.planes[0])
    }

    /// The largest plane that is small enough to search for grids, or else the last.
    pub(crate) fn plane_to_search(&self) -> &Plane {
        let fitting = self.planes.partition_point(|plane| plane.greys.len() > SEARCHED_PIXELS);
        &self.planes[fitting.min(self.planes.len() - 1)]
    }

    #[inline]
    pub(crate) fn color_at(&self, point: Point) -> Color {
        let mut color = [0.0; 3];
        for (at, share) in self.planes[0].around(point) {
            for (sum, level) in color.iter_mut().zip(self.colors[at]) {
                *sum += share * f32::from(level);
            }
        }
        color
    }
}

/// Averages squares of pixels. Those at the far edges may be smaller.
fn shrunk<const CHANNELS: usize>(
    bytes: &[u8],
    width: usize,
    factor: usize,
    color_of: impl Fn([u8; CHANNELS]) -> [u8; 3],
) -> Vec<[u8; 3]> {
    let (pixels, _) = bytes.as_chunks::<CHANNELS>();
    let mut colors = Vec::new();
    let mut sums = vec![[0; 3]; width];
    for band in pixels.chunks(width * factor) {
        sums.fill([0u32; 3]);
        for row in band.chunks(width) {
            for (sum, color) in sums.iter_mut().zip(row.iter().map(|&pixel| color_of(pixel))) {
                *sum = [0, 1, 2].map(|channel| sum[channel] + u32::from(color[channel]));
            }
        }
        colors.extend(sums.chunks(factor).map(|columns| {
            let share = 1.0 / (columns.len() * (band.len() / width)) as f32;
            [0, 1, 2].map(|channel| {
                (columns.iter().map(|column| column[channel]).sum::<u32>() as f32 * share + 0.5)
                    as u8
            })
        }));
    }
    colors
}

impl Plane {
    fn halved(&self) -> Option<Plane> {
        let width = self.width / 2;
        let height = self.height / 2;
        if width.min(height) < SMALLEST_SIDE {
            return None;
        }
        let mut greys = Vec::with_capacity(width * height);
        for rows in self.greys.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
            greys.extend(squares.map(|(&[a, b], &[c, d])| {
                (([a, b, c, d].map(u16::from).iter().sum::<u16>() + 2) / 4) as u8
            }));
        }
        Some(Plane { width, height, greys, scale: 2.0 * self.scale })
    }

    /// Interpolates the grey at a point. A point outside the picture gets that of the nearest edge.
    #[inline]
    pub fn grey_at(&self, point: Point) -> f32 {
        self.around(point).iter().map(|&(at, share)| share * f32::from(self.greys[at])).sum()
    }

    /// The indexes of the four pixels around a point, each with its weight for bilinear interpolation.
    #[inline]
    fn around(&self, point: Point) -> [(usize, f32); 4] {
        let between = |place: f32, count: usize| {
            let place = (place / self.scale - 0.5).clamp(0.0, (count - 1) as f32);
            let first = place as u32;
            (first as usize, (first as usize + 1).min(count - 1), place - first as f32)
        };
        let (left, right, x) = between(point.x, self.width);
        let (top, bottom, y) = between(point.y, self.height);
        let top = top * self.width;
        let bottom = bottom * self.width;
        [
            (top + left, (1.0 - x) * (1.0 - y)),
            (top + right, x * (1.0 - y)),
            (bottom + left, (1.0 - x) * y),
            (bottom + right, x * y),
        ]
    }

    /// How much lighter each pixel is than the mean of the square that reaches so far around it.
    ///
    /// The square slides down the picture, so each pixel takes a constant amount of work.
    pub fn relief(&self, reach: usize) -> Vec<i16> {
        let width = self.width;
        let row = |y: usize| &self.greys[y * width..][..width];
        let mut relief = Vec::with_capacity(self.greys.len());
        // `columns` has the sum of each column over the rows of `summed`, and `totals` has the
        // prefix sums of those.
        let mut summed = 0..0;
        let mut columns = vec![0u32; width];
        let mut totals = vec![0u32; width + 1];
        for y in 0..self.height {
            let wanted = y.saturating_sub(reach)..(y + reach + 1).min(self.height);
            for entering in summed.end..wanted.end {
                for (sum, &grey) in columns.iter_mut().zip(row(entering)) {
                    *sum += u32::from(grey);
                }
            }
            for leaving in summed.start..wanted.start {
                for (sum, &grey) in columns.iter_mut().zip(row(leaving)) {
                    *sum -= u32::from(grey);
                }
            }
            summed = wanted;
            for x in 0..width {
                totals[x + 1] = totals[x].wrapping_add(columns[x]);
            }
            relief.extend(row(y).iter().enumerate().map(|(x, &grey)| {
                let left = x.saturating_sub(reach);
                let right = (x + reach + 1).min(width);
                let area = ((right - left) * summed.len()) as u32;
                let mean = (totals[right].wrapping_sub(totals[left]) + area / 2) / area;
                i16::from(grey) - mean as i16
            }));
        }
        relief
    }
}

//! A picture in colour, and in grey at ever smaller scales.

use crate::point::Point;

/// More pixels add time and no accuracy.
const MOST_PIXELS: usize = 4_200_000;
const SMALLEST_SIDE: usize = 32;

pub type Color = [f32; 3];

/// Pixels, ready to be searched.
pub struct Picture {
    shrinkage: usize,
    colors: Vec<[u8; 3]>,
    /// Each is half as wide as the one before.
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
    /// What is transparent is white. `None` is that they fit none of those.
    pub fn new(width: usize, height: usize, bytes: &[u8]) -> Option<Picture> {
        let count =
            width.checked_mul(height).filter(|&it| it > 0 && bytes.len().is_multiple_of(it))?;
        let shrinkage = (1..).find(|factor| count / (factor * factor) <= MOST_PIXELS)?;
        let on_white =
            |level: u8, alpha: u8| 255 - (u32::from(255 - level) * u32::from(alpha) / 255) as u8;
        let colors = match bytes.len() / count {
            1 => shrunk(bytes, width, shrinkage, |[grey]| [grey; 3]),
            2 => shrunk(bytes, width, shrinkage, |[grey, alpha]| [on_white(grey, alpha); 3]),
            3 => shrunk(bytes, width, shrinkage, |color| color),
            4 => shrunk(bytes, width, shrinkage, |[r, g, b, alpha]| {
                [r, g, b].map(|it| on_white(it, alpha))
            }),
            _ => return None,
        };
        let grey = |&[r, g, b]: &[u8; 3]| {
            ((77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b)) >> 8) as u8
        };
        let (width, height) = (width.div_ceil(shrinkage), height.div_ceil(shrinkage));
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

    /// The largest plane with at most so many pixels, or else the last.
    pub(crate) fn plane_within(&self, pixels: usize) -> &Plane {
        let fitting = self.planes.partition_point(|plane| plane.greys.len() > pixels);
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
    let (mut colors, mut sums) = (Vec::new(), vec![[0; 3]; width]);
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
                (columns.iter().map(|it| it[channel]).sum::<u32>() as f32 * share + 0.5) as u8
            })
        }));
    }
    colors
}

impl Plane {
    fn halved(&self) -> Option<Plane> {
        let (width, height) = (self.width / 2, self.height / 2);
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

    /// The edges go on for ever.
    #[inline]
    pub fn grey_at(&self, point: Point) -> f32 {
        self.around(point).iter().map(|&(at, share)| share * f32::from(self.greys[at])).sum()
    }

    /// The four pixels around a point, each with its share in it.
    #[inline]
    fn around(&self, point: Point) -> [(usize, f32); 4] {
        let between = |place: f32, count: usize| {
            let place = (place / self.scale - 0.5).clamp(0.0, (count - 1) as f32);
            let first = place as u32;
            (first as usize, (first as usize + 1).min(count - 1), place - first as f32)
        };
        let ((left, right, x), (top, bottom, y)) =
            (between(point.x, self.width), between(point.y, self.height));
        let [top, bottom] = [top * self.width, bottom * self.width];
        [
            (top + left, (1.0 - x) * (1.0 - y)),
            (top + right, x * (1.0 - y)),
            (bottom + left, (1.0 - x) * y),
            (bottom + right, x * y),
        ]
    }

    /// How much lighter each pixel is than the square that reaches so far around it.
    pub fn relief(&self, reach: usize) -> Vec<i16> {
        let (width, mut relief) = (self.width, Vec::with_capacity(self.greys.len()));
        let row = |y: usize| &self.greys[y * width..][..width];
        let (mut columns, mut totals, mut summed) =
            (vec![0u32; width], vec![0u32; width + 1], 0..0);
        for y in 0..self.height {
            let wanted = y.saturating_sub(reach)..(y + reach + 1).min(self.height);
            for entering in summed.end..wanted.end {
                columns
                    .iter_mut()
                    .zip(row(entering))
                    .for_each(|(sum, &grey)| *sum += u32::from(grey));
            }
            for leaving in summed.start..wanted.start {
                columns
                    .iter_mut()
                    .zip(row(leaving))
                    .for_each(|(sum, &grey)| *sum -= u32::from(grey));
            }
            summed = wanted;
            (0..width).for_each(|x| totals[x + 1] = totals[x].wrapping_add(columns[x]));
            relief.extend(row(y).iter().enumerate().map(|(x, &grey)| {
                let (left, right) = (x.saturating_sub(reach), (x + reach + 1).min(width));
                let area = ((right - left) * summed.len()) as u32;
                i16::from(grey)
                    - ((totals[right].wrapping_sub(totals[left]) + area / 2) / area) as i16
            }));
        }
        relief
    }
}

/// The value that so many others are below.
pub(crate) fn ranked(values: impl IntoIterator<Item = f32>, rank: impl Fn(usize) -> usize) -> f32 {
    let mut values = Vec::from_iter(values);
    match values.len() {
        0 => 0.0,
        count => *values.select_nth_unstable_by(rank(count).min(count - 1), f32::total_cmp).1,
    }
}

pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    ranked(values, |count| count / 2)
}

/// The median of each channel.
pub(crate) fn usual(colors: impl Iterator<Item = Color> + Clone) -> Color {
    [0, 1, 2].map(|channel| median(colors.clone().map(|color| color[channel])))
}

/// How far a colour is from the nearest whose channels are each within the range of these.
pub(crate) fn distance_from_range(color: Color, others: &[Color]) -> f32 {
    let nearest = [0, 1, 2].map(|channel| {
        let levels = others.iter().map(|other| other[channel]);
        let lowest = levels.clone().fold(f32::MAX, f32::min);
        color[channel].max(lowest).min(levels.fold(0.0, f32::max))
    });
    distance(color, nearest)
}

pub(crate) fn distance(first: Color, second: Color) -> f32 {
    first.iter().zip(second).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

//! Colour refinement, which tells a grid's rows and columns apart by what no disguise changes.
//!
//! The vertices are the rows, then the columns, and then the digits. Each given joins one of each. A
//! colour is a hash of the colours around its vertex, so a disguise has the same colours in other places.

use ninefold_base::CompactSort;

/// A colour for each vertex.
pub(super) type Colors = Vec<u64>;

pub(super) struct Graph<'a> {
    size: usize,
    /// The rows of a band, and the columns of a stack. Without boxes, each line is its own.
    box_shape: (usize, usize),
    /// In reading order.
    digits: &'a [u8],
    givens: Vec<Given>,
    /// The rows and columns that have a given. The order of the others makes no difference.
    used_lines: Vec<usize>,
}

struct Given {
    /// Its row, its column and its digit.
    vertices: [usize; 3],
    color: u64,
}

impl<'a> Graph<'a> {
    /// No digit may repeat in a row or a column.
    pub fn new(digits: &'a [u8], box_shape: (usize, usize)) -> Graph<'a> {
        let size = digits.len().isqrt();
        let by_rows = cycle_colors(size, |row, column| digits[size * row + column]);
        let by_columns = cycle_colors(size, |column, row| digits[size * row + column]);
        let mut givens = Vec::new();
        let mut is_used = vec![false; 2 * size];
        for (index, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            let row = index / size;
            let column = index % size;
            givens.push(Given {
                vertices: [row, size + column, 2 * size + usize::from(digit) - 1],
                color: mix(by_rows[index]) ^ by_columns[size * column + row],
            });
            is_used[row] = true;
            is_used[size + column] = true;
        }
        let used_lines = (0..2 * size).filter(|&line| is_used[line]).collect();
        Graph { size, box_shape, digits, givens, used_lines }
    }

    pub fn first_colors(&self) -> Colors {
        self.refined((0..3 * self.size).map(|vertex| mix((vertex / self.size) as u64)).collect())
    }

    /// The colours that follow once this line has one of its own.
    pub fn individualized(&self, colors: &Colors, line: usize) -> Colors {
        let mut colors = colors.clone();
        colors[line] = mix(colors[line]);
        self.refined(colors)
    }

    /// The most lines with givens that share a colour, unless each has its own.
    ///
    /// In a full grid the largest class takes rows and columns in turn, and a row and a column
    /// together tell much. Any number of rows alone tell nothing.
    pub fn largest_class(&self, colors: &Colors) -> Option<Vec<usize>> {
        let mut lines = self.used_lines.clone();
        lines.compact_sort_by_key(|&line| colors[line]);
        let largest =
            lines.chunk_by(|&a, &b| colors[a] == colors[b]).max_by_key(|class| class.len())?;
        (largest.len() > 1).then(|| largest.to_vec())
    }

    /// The rows and then the columns, by their colours, with each band and stack kept together.
    pub fn order(&self, colors: &Colors) -> Vec<usize> {
        let mut bands = Vec::from_iter(self.bands());
        bands.compact_sort_by_key(|band| {
            (band.start >= self.size, joint_color(&colors[band.clone()]))
        });
        let mut order = Vec::with_capacity(2 * self.size);
        for band in bands {
            let first = order.len();
            order.extend(band);
            order[first..].compact_sort_by_key(|&line| colors[line]);
        }
        order
    }

    /// The grid's digits, with its lines in this order.
    pub fn reordered(&self, order: &[usize]) -> Vec<u8> {
        let (rows, columns) = order.split_at(self.size);
        let mut digits = Vec::with_capacity(self.digits.len());
        for row in rows {
            let old_row = &self.digits[self.size * row..][..self.size];
            digits.extend(columns.iter().map(|column| old_row[column - self.size]));
        }
        digits
    }

    /// The lines of each band, and then of each stack.
    fn bands(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let (height, width) = self.box_shape;
        let bands = (0..self.size).step_by(height).map(move |first| first..first + height);
        let stacks = (self.size..2 * self.size).step_by(width);
        bands.chain(stacks.map(move |first| first..first + width))
    }

    /// Recolours the vertices by their neighbours, until that parts no more of them.
    fn refined(&self, mut colors: Colors) -> Colors {
        let mut classes = class_count(&colors);
        loop {
            let mut next = Vec::from_iter(colors.iter().map(|&color| mix(!color)));
            for given in &self.givens {
                let [row, column, digit] = given.vertices.map(|vertex| colors[vertex]);
                let color = mix(given.color ^ row ^ column.rotate_left(21) ^ digit.rotate_left(42));
                for vertex in given.vertices {
                    next[vertex] = next[vertex].wrapping_add(color);
                }
            }
            for band in self.bands() {
                let color = joint_color(&colors[band.clone()]);
                for line in band {
                    next[line] = next[line].wrapping_add(color);
                }
            }
            colors = next;
            let new_classes = class_count(&colors);
            if new_classes <= classes {
                return colors;
            }
            classes = new_classes;
        }
    }
}

/// A hash of some colours, whatever their order.
pub(super) fn joint_color(colors: &[u64]) -> u64 {
    mix(colors.iter().fold(0, |sum: u64, &color| sum.wrapping_add(mix(color))))
}

fn class_count(colors: &Colors) -> usize {
    let mut distinct = colors.clone();
    distinct.sort_unstable();
    distinct.dedup();
    distinct.len()
}

/// For each cell, line by line, a hash of the lengths of its cycles with all other lines.
///
/// A cycle steps across to the other line, and back to where its own line has that digit. Refinement
/// sees no difference between the lines of a full grid, and these lengths mostly do.
fn cycle_colors(size: usize, digit_at: impl Fn(usize, usize) -> u8) -> Vec<u64> {
    let mut colors = vec![0u64; size * size];
    for line in 0..size {
        let filled = Vec::from_iter((0..size).filter(|&place| digit_at(line, place) != 0));
        let mut places = vec![None; size + 1];
        for &place in &filled {
            places[usize::from(digit_at(line, place))] = Some(place);
        }
        for other in (0..size).filter(|&other| other != line) {
            let step = |&place: &usize| places[usize::from(digit_at(other, place))];
            for &start in &filled {
                // A blank breaks the cycle off.
                let length =
                    std::iter::successors(step(&start), step).position(|place| place == start);
                let color = &mut colors[size * line + start];
                *color = color.wrapping_add(length.map_or(0, |length| mix(length as u64)));
            }
        }
    }
    colors
}

/// SplitMix64, since a form must be the same on every machine.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

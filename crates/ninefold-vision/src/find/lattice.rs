//! A lattice of crossings, which grows along its lines. Those that are known nearby tell where the next is.

use std::collections::{BTreeMap, VecDeque};

use super::crossing::{Crossing, Lines};
use super::fit::bent_fit;
use crate::mesh::Mesh;
use crate::point::{Frame, Point};

/// A column and a row, counted from the seed.
type Place = [i32; 2];

/// The steps to the four neighbours, in the order of a crossing's arms.
const WAYS: [Place; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];
/// A lattice grows no further than this from its seed, which is enough to recognise a larger grid.
const FARTHEST: i32 = 12;
/// A line must be this clear, in grey levels, and have this share of the clearness of the seed's faintest.
const LEAST_CLEARNESS: f32 = 1.0;
const SHARE_OF_SEED: f32 = 0.2;
/// A thick line is followed past so many places where no thin one can be seen to cross it.
const MOST_UNCROSSED: usize = 2;
/// A window that shows more than this share of its lines is not sought again from other seeds.
const SETTLED_COVERAGE: f32 = 0.78;

pub struct Lattice {
    /// Where two lines were seen to cross.
    crossings: BTreeMap<Place, Point>,
    /// Which lines were seen to leave each place that was looked at.
    arms: BTreeMap<Place, [bool; 4]>,
}

/// A square part of a lattice, which may be a grid.
pub struct Window {
    pub mesh: Mesh,
    /// The share of its lines that were seen.
    pub coverage: f32,
    /// Whether the lattice fills it, and ends with it.
    pub is_whole: bool,
}

impl Window {
    /// Whether another seed within it could do no better.
    pub fn is_settled(&self) -> bool {
        self.coverage > SETTLED_COVERAGE
    }

    pub fn has_cell(&self, cell: Frame) -> bool {
        self.mesh.contains(cell.at(0.5, 0.5)) && cell.pitch() < self.mesh.area().sqrt() / 2.0
    }
}

impl Lattice {
    /// Grows a lattice breadth first from one cell. Returns `None` if that cell lacks a side.
    pub fn grow(lines: Lines, seed: Frame) -> Option<Lattice> {
        let corners = [[0, 0], [1, 0], [0, 1], [1, 1]];
        let seen =
            corners.map(|[x, y]| lines.crossing(seed.moved(x as f32, y as f32), LEAST_CLEARNESS));
        let sides = [seen[0].arms[1], seen[0].arms[3], seen[3].arms[0], seen[3].arms[2]];
        let faintest = sides.into_iter().reduce(f32::min)?;
        let has_clear_sides = faintest > 1.5 * LEAST_CLEARNESS;
        if !has_clear_sides {
            return None;
        }
        let least = LEAST_CLEARNESS.max(SHARE_OF_SEED * faintest);

        let crossings = corners.into_iter().zip(seen.map(|crossing| crossing.point)).collect();
        let mut lattice = Lattice { crossings, arms: BTreeMap::new() };
        let mut waiting = VecDeque::from(corners.map(|place| (place, 0)));
        while let Some((place, uncrossed)) = waiting.pop_front() {
            if lattice.arms.contains_key(&place) || place.iter().any(|index| index.abs() > FARTHEST)
            {
                continue;
            }
            let expected = lattice.expected(place.map(|index| index as f32));
            let is_alike = (0.5..2.0).contains(&(expected.pitch() / seed.pitch()));
            if !is_alike || !lines.picture.contains(expected.origin, 0.3 * seed.pitch()) {
                continue;
            }
            let Crossing { point, arms } = lines.crossing(expected, least);
            let arms @ [left, right, up, down] = arms.map(|clearness| clearness > least);
            let is_crossed = (left || right) && (up || down);
            lattice.arms.insert(place, arms);
            if is_crossed {
                lattice.crossings.insert(place, point);
            }
            let uncrossed = if is_crossed { 0 } else { uncrossed + 1 };
            if uncrossed > MOST_UNCROSSED {
                continue;
            }
            for (way, has_arm) in WAYS.iter().zip(arms) {
                if has_arm {
                    waiting.push_back(([place[0] + way[0], place[1] + way[1]], uncrossed));
                }
            }
        }
        Some(lattice)
    }

    /// Where the known crossings predict that this place is.
    fn expected(&self, [column, row]: [f32; 2]) -> Frame {
        bent_fit(
            self.crossings
                .iter()
                .map(|(&[x, y], &point)| ([x as f32 - column, y as f32 - row], point)),
        )
    }

    /// Whether a line leads from a place to the next along an axis.
    fn has_line(&self, from: Place, axis: usize) -> bool {
        let to = [from[0] + WAYS[2 * axis + 1][0], from[1] + WAYS[2 * axis + 1][1]];
        let has_arm = |place, arm: usize| self.arms.get(&place).is_some_and(|arms| arms[arm]);
        has_arm(from, 2 * axis + 1) || has_arm(to, 2 * axis)
    }

    /// Counts the lines that run through each column of cells of a window, and through each row.
    /// Both lists also have the strip before the window and the one after it.
    fn strips(&self, corner: Place, side: i32) -> [Vec<i32>; 2] {
        [0, 1].map(|axis| {
            let lines_through = |strip: i32| {
                let start = |line: i32| {
                    if axis == 0 {
                        [corner[0] + strip, corner[1] + line]
                    } else {
                        [corner[0] + line, corner[1] + strip]
                    }
                };
                (0..=side).filter(|&line| self.has_line(start(line), axis)).count() as i32
            };
            (-1..=side).map(lines_through).collect()
        })
    }

    /// The square of so many cells, around the seed, that has the most lines and the fewest that leave it.
    pub fn window(&self, side: i32) -> Window {
        // A line inside the window counts for it, and one that leaves it counts against it.
        let score =
            |strips: &Vec<i32>| 2 * inner(strips).iter().sum::<i32>() - strips.iter().sum::<i32>();
        // In a large lattice, the seed may be in a neighbouring grid.
        let beyond = if side == 9 && self.crossings.len() > 80 { FARTHEST - side } else { 0 };
        let firsts = 1 - side - beyond..=beyond;
        let corners = firsts.clone().flat_map(|x| firsts.clone().map(move |y| [x, y]));
        let each = corners.map(|corner| (corner, self.strips(corner, side)));
        let (corner, strips) = each
            .max_by_key(|(_, strips)| strips.iter().map(score).sum::<i32>())
            .expect("a side is not 0");
        let within = strips.each_ref().map(|counts| inner(counts)).concat();
        let goes_on =
            strips.iter().all(|counts| 3 * counts[0].max(counts[counts.len() - 1]) > 2 * side);
        let share = side as f32 / 9.0;
        let at = |column: usize, row: usize| {
            [corner[0] as f32 + share * column as f32, corner[1] as f32 + share * row as f32]
        };
        Window {
            mesh: Mesh::new(|column, row| self.expected(at(column, row)).origin),
            coverage: within.iter().sum::<i32>() as f32 / (2 * side * (side + 1)) as f32,
            is_whole: !goes_on && within.iter().all(|&lines| lines > 1),
        }
    }

    /// Whether it is a whole grid of four to six rows.
    pub fn is_small_grid(&self) -> bool {
        let is_grid = |window: Window| window.is_whole && window.coverage > 0.9;
        self.crossings.len() >= 20 && (4..=6).any(|side| is_grid(self.window(side)))
    }
}

/// The strips that lie within the window.
fn inner(strips: &[i32]) -> &[i32] {
    &strips[1..strips.len() - 1]
}

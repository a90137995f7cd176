//! Shaded cells. An app shades boxes, givens, and what has to do with the selected cell. A rule shades others.

use std::array;
use std::cmp::Reverse;

use super::edges::{Edge, box_of};
use super::reading::GridReading;
use crate::color::{SAME_GROUND, clusters, distance, magnitude};

/// The plain ground covers at least so many cells.
const FEWEST_PLAIN: usize = 15;
/// A newspaper shades the few cells whose digits are sent in for a prize.
const MOST_PRIZE_CELLS: usize = 7;
/// On paper, a tint changes the colour by at least this share of the light.
const LEAST_STEP: f32 = 0.054;

/// Whether each cell has another ground than the plain one.
type Tinted = [bool; 81];

/// The blank cells whose shade nothing explains. A shade on a digit may show a given, a match or a mistake.
pub fn find(grid: &GridReading, edges: &[Edge]) -> Vec<usize> {
    if !grid.is_screenshot {
        let cells = unexplained(grid, &tinted_on_paper(grid, edges));
        return if cells.len() > MOST_PRIZE_CELLS { cells } else { Vec::new() };
    }
    let grounds = grid.inked.each_ref().map(|inked| inked.ground);
    let mut groups = clusters(&grounds, SAME_GROUND);
    groups.sort_by_key(|group| Reverse(group.len()));
    let against =
        |plain: &Vec<usize>| unexplained(grid, &array::from_fn(|index| !plain.contains(&index)));
    // Any common ground may be the plain one. The selected cell has a shade of its own.
    let mut common = groups.iter().filter(|group| group.len() >= FEWEST_PLAIN);
    if common.any(|plain| against(plain).len() <= 1) { Vec::new() } else { against(&groups[0]) }
}

/// The tinted blank cells that are neither in a shaded box nor lit up by a selection.
fn unexplained(grid: &GridReading, tinted: &Tinted) -> Vec<usize> {
    let is_whole = |house_of: fn(usize) -> usize, house: usize| {
        (0..81).all(|index| house_of(index) != house || tinted[index])
    };
    let mut cells = Vec::from_iter((0..81).filter(|&index| tinted[index] && grid.is_blank(index)));
    cells.retain(|&index| !is_whole(box_of, box_of(index)));

    // The selected cell lights up one row and one column.
    let lines: [fn(usize) -> usize; 2] = [|index| index / 9, |index| index % 9];
    for line_of in lines {
        let covered = |&line: &usize| cells.iter().filter(|&&index| line_of(index) == line).count();
        let lit = (0..9).filter(|&line| is_whole(line_of, line)).max_by_key(covered);
        cells.retain(|&index| Some(line_of(index)) != lit);
    }

    // A selected digit lights up every cell that has it as a mark.
    for digit in 1..=9 {
        let marks = grid.marks.iter().filter(|mark| mark.digit == digit);
        let marked = Vec::from_iter(marks.map(|mark| mark.index));
        if marked.iter().all(|&index| tinted[index]) {
            cells.retain(|index| !marked.contains(index));
        }
    }
    cells
}

/// The light on paper is uneven, but only a tint changes sharply at the lines all around some cells.
fn tinted_on_paper(grid: &GridReading, edges: &[Edge]) -> Tinted {
    let (steps, level): (Vec<&Edge>, Vec<&Edge>) =
        edges.iter().partition(|edge| is_step(grid, edge));
    // Cells with no step between them merge into regions. Each step then votes for the darker one.
    let mut regions: [usize; 81] = array::from_fn(|index| index);
    for edge in level {
        let [kept, merged] = edge.cells.map(|index| regions[index]);
        regions = regions.map(|region| if region == merged { kept } else { region });
    }
    let mut darkness = [0; 81];
    for edge in steps {
        let [first, second] = edge.cells.map(|index| regions[index]);
        let vote = if magnitude(edge.grounds[0]) < magnitude(edge.grounds[1]) { 1 } else { -1 };
        darkness[first] += vote;
        darkness[second] -= vote;
    }
    regions.map(|region| darkness[region] > 0)
}

/// Whether the colour changes at this edge by far more than it does within the cells beside it.
fn is_step(grid: &GridReading, edge: &Edge) -> bool {
    let [first, second] = edge.cells.map(|index| grid.inked[index].ground);
    let [near_first, near_second] = edge.grounds;
    let step = distance(near_first, near_second).min(distance(first, second));
    let drift = distance(first, near_first).min(distance(second, near_second));
    step > LEAST_STEP * magnitude(first).max(magnitude(second)) && step > 2.0 * drift
}

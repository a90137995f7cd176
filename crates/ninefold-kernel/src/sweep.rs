//! Propagation: prunes every lane at once, without a branch.
//!
//! A *chute* is a band or a stack: three lines crossing three boxes. The three cells where a line
//! crosses a box are a *triad*. Three rules are applied to each chute:
//!
//! 1. A digit takes one triad in each line and each box, so its triads form one of six
//!    permutations. This covers locked candidates.
//! 2. A triad holds exactly three digits, so with three required, the rest go.
//! 3. A required digit with one place in its triad is a hidden single.

use std::hint::black_box;

use crate::cell_vectors::CellVectors;
use crate::grid::ALL_DIGITS;
use crate::vector::Vector;

/// Repeats a block for 0, 1 and 2. The compiler does not unroll loops this large.
macro_rules! thrice {
    (|$index:ident| $body:block) => {
        thrice!($index $body 0 1 2)
    };
    ($index:ident $body:block $($value:literal)+) => {$({
        let $index: usize = $value;
        $body
    })+};
}

/// Repeats a block for the nine triads of a chute.
macro_rules! each_triad {
    (|$line:ident, $block:ident| $body:block) => {
        thrice!(|$line| {
            thrice!(|$block| $body);
        })
    };
}

/// What a sweep learned, as sets of lanes.
pub(crate) struct Swept {
    /// The lanes in which a contradiction was found.
    pub dead: u32,
    /// The lanes whose masks add up as a solution's do. Unless such a lane is dead, no mask is empty.
    pub full: u32,
    /// The lanes in which the stacks took no digit from a triad. Another sweep is unlikely to be
    /// worth its time there.
    pub stalled: u32,
}

/// Running totals over the chutes.
struct Tally<V> {
    /// A lane of this falls to zero on a contradiction.
    alive: V,
    /// The sum of the masks of the digits that the stacks took from their triads.
    taken: V,
    /// The sum of all candidate masks after the stacks.
    left: V,
}

#[inline(always)]
pub(crate) fn sweep<V: Vector>(vectors: &mut CellVectors<V>) -> Swept {
    let cells = &mut vectors.0;
    let mut tally = Tally { alive: V::splat(1), taken: V::splat(0), left: V::splat(0) };
    for band in 0..3 {
        prune::<V, 9, 1, 27>(&mut cells[27 * band..], &mut tally);
    }
    for stack in 0..3 {
        prune::<V, 1, 9, 75>(&mut cells[3 * stack..], &mut tally);
    }
    Swept {
        dead: tally.alive.zero_lanes(),
        full: tally.left.equals(V::splat(9 * ALL_DIGITS)).high_bits(),
        stalled: tally.taken.zero_lanes(),
    }
}

/// Applies the rules to the chute that starts `cells`. Its lines are `ACROSS` cells apart, and the
/// cells of a line `ALONG` apart. `SPAN` is the distance from its first cell to just past its last.
#[inline(always)]
fn prune<V: Vector, const ACROSS: usize, const ALONG: usize, const SPAN: usize>(
    cells: &mut [V],
    tally: &mut Tally<V>,
) {
    let Some(cells) = cells.first_chunk_mut::<SPAN>() else { return };
    let is_stack = ACROSS == 1;
    let zero = V::splat(0);
    // The digits that each triad may hold, by its line and its box.
    let mut possible = [[zero; 3]; 3];
    thrice!(|line| {
        let mut any = [zero; 3];
        let mut placed = [zero; 3];
        thrice!(|block| {
            let at = line * ACROSS + 3 * block * ALONG;
            let a = cells[at];
            let b = cells[at + ALONG];
            let c = cells[at + 2 * ALONG];
            any[block] = a | b | c;
            placed[block] = a.if_single() | b.if_single() | c.if_single();
        });
        // A placed digit leaves the rest of its line. The permutations take it from its box.
        thrice!(|block| {
            let [b1, b2] = others(block);
            possible[line][block] = any[block].without(placed[b1] | placed[b2]);
            if is_stack {
                tally.taken = tally.taken + any[block];
            }
        });
    });

    // Rule 1. These are the six permutations, by the box in which they cross the first line.
    let mut rightward = [zero; 3];
    let mut leftward = [zero; 3];
    thrice!(|block| {
        let [b1, b2] = others(block);
        rightward[block] = possible[0][block] & possible[1][b1] & possible[2][b2];
        leftward[block] = possible[0][block] & possible[1][b2] & possible[2][b1];
    });
    let mut allowed = [[zero; 3]; 3];
    each_triad!(|line, block| {
        allowed[line][block] = rightward[(block + 3 - line) % 3] | leftward[(block + line) % 3];
    });
    // A digit with any permutation left has a triad in the first line.
    let placeable = allowed[0][0] | allowed[0][1] | allowed[0][2];
    tally.alive = tally.alive & placeable.equals(V::splat(ALL_DIGITS));
    // Reloading the cells below is cheaper than the spills from keeping all 27 in registers.
    let cells = black_box(cells);

    each_triad!(|line, block| {
        let at = line * ACROSS + 3 * block * ALONG;
        let [b1, b2] = others(block);
        let elsewhere = allowed[line][b1] | allowed[line][b2];
        // Rule 2. A digit that has no other triad in the line is required in this one.
        let third_required =
            allowed[line][block].without(elsewhere).without_lowest().without_lowest();
        let keep = allowed[line][block].without(elsewhere.only_if(third_required));

        // Rule 3. A digit is shared if it has another place in the line.
        let a = cells[at] & keep;
        let b = cells[at + ALONG] & keep;
        let c = cells[at + 2 * ALONG] & keep;
        let shared = elsewhere | (a & b) | (c & (a | b));
        let a = hidden_single(a, shared);
        let b = hidden_single(b, shared);
        let c = hidden_single(c, shared);
        cells[at] = a;
        cells[at + ALONG] = b;
        cells[at + 2 * ALONG] = c;

        if is_stack {
            tally.alive = tally.alive.min(a.min(b).min(c));
            tally.taken = tally.taken - keep;
            tally.left = tally.left + a + b + c;
        }
    });
}

/// The two of 0, 1 and 2 that follow this one, in a cycle.
#[inline(always)]
fn others(index: usize) -> [usize; 2] {
    [(index + 1) % 3, (index + 2) % 3]
}

/// A cell with a digit that no other cell of the line can take loses its `shared` digits.
#[inline(always)]
fn hidden_single<V: Vector>(cell: V, shared: V) -> V {
    cell.without(shared.only_if(cell.without(shared)))
}

/// The lanes in which every house has all nine digits. Of those, the full ones are solved.
#[inline(always)]
pub(crate) fn houses_complete<V: Vector>(vectors: &CellVectors<V>) -> u32 {
    let mut common = V::splat(ALL_DIGITS);
    for band in vectors.0.as_chunks::<27>().0 {
        let band = black_box(band);
        let mut rows = [V::splat(0); 3];
        let mut boxes = [V::splat(0); 3];
        each_triad!(|line, block| {
            let at = 9 * line + 3 * block;
            let triad = band[at] | band[at + 1] | band[at + 2];
            rows[line] = rows[line] | triad;
            boxes[block] = boxes[block] | triad;
        });
        common = common & rows[0] & rows[1] & rows[2] & boxes[0] & boxes[1] & boxes[2];
    }
    for column in 0..9 {
        let mut digits = V::splat(0);
        for row in 0..9 {
            digits = digits | vectors.0[9 * row + column];
        }
        common = common & digits;
    }
    common.equals(V::splat(ALL_DIGITS)).high_bits()
}

//! Which digits look like the givens. Paper has print and handwriting. An app may use colour, weight or
//! shading, and also uses those to highlight, so each way that the digits fall into groups is only a proposal.

use std::array;

use crate::color::{Color, SAME_GROUND, clusters, difference, distance, magnitude, median_color};
use crate::ink::CellInk;
use crate::rank::{median, ranked};

const FEWEST_GIVENS: usize = 17;
/// Digits are in one group if a chain of others joins them, each nearer to the next than this.
const SAME_INK: f32 = 40.0;
/// The same limit, for hues.
const SAME_HUE: f32 = 0.2;
/// Two shades are the same if they differ by less than this share.
const SAME_SHADE: f32 = 0.4;
/// Between regular and bold, the weight leaps by at least this factor.
const BOLDER: f32 = 1.13;
/// Two givens of one digit never differ in weight or height by this factor.
const UNLIKE_TWINS: f32 = 1.18;
/// A given whose colour is off by less than this is never in doubt.
const LEAST_TINGE: f32 = 22.0;
/// Inks that are nearer than this are exactly alike, as only a screen's are.
const EXACT_INK: f32 = 4.0;
/// A highlight that differs this much from the usual ground may bring its own ink.
const STRONG_HIGHLIGHT: f32 = 150.0;
/// A ground that differs this much from the usual one is a highlight.
const FAINT_HIGHLIGHT: f32 = 60.0;
/// Between these chances of handwriting, a digit could be either.
const UNSURE: std::ops::Range<f32> = 0.2..0.8;

/// What a digit is, by its looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The digit is the setter's.
    Given,
    /// The digit is the player's.
    Entry,
    /// Its looks do not say.
    Unsure,
}

/// A role for each cell, in reading order.
pub type Split = [Role; 81];

/// A cell with a digit.
#[derive(Clone, Copy)]
pub(crate) struct Filled<'a> {
    pub index: usize,
    pub digit: usize,
    pub inked: &'a CellInk,
    /// The chance that the digit is written by hand.
    pub written: f32,
}

/// Whether many digits have exactly one colour, and none is handwritten. An app with a textured board shows itself so.
pub(crate) fn has_exact_ink(filled: &[Filled]) -> bool {
    let inks = Vec::from_iter(filled.iter().map(ink_of));
    let is_common = |&ink: &Color| {
        inks.iter().filter(|&&other| distance(other, ink) < EXACT_INK).count() >= FEWEST_GIVENS
    };
    inks.iter().any(is_common) && filled.iter().all(|cell| cell.written < UNSURE.end)
}

/// The splits of a screenshot. The likeliest come first, and there is at least one.
pub(crate) fn on_screen(filled: &[Filled], blank_grounds: &[Color]) -> Vec<Split> {
    let by_type =
        |filled: &[Filled]| [by_weight(filled), by_ground(filled, blank_grounds)].concat();
    let mut of_inks = by_ink(filled);
    let mut splits = Vec::new();
    // An app that tells entries by weight or shade may colour only the wrong ones.
    if let Some(first) = of_inks.first_mut() {
        let givens =
            Vec::from_iter(filled.iter().copied().filter(|cell| first[cell.index] == Role::Given));
        let within = |finer: Split| -> Split {
            array::from_fn(
                |index| if first[index] == Role::Given { finer[index] } else { first[index] },
            )
        };
        splits.extend(by_type(&givens).into_iter().map(within));
        *first = within(all_given(&splits));
    }
    splits.extend(&of_inks);
    splits.extend(by_type(filled));
    splits.extend(by_hand(filled));
    if of_inks.is_empty() {
        splits.push(all_given(&splits));
    }
    splits.into_iter().map(|split| with_odd_givens_unsure(filled, split)).collect()
}

/// The splits of paper, or of a photo of a screen. The likeliest come first, and there is at least one.
pub(crate) fn in_photo(filled: &[Filled]) -> Vec<Split> {
    let mut splits = by_hand(filled);
    let is_handwritten = !splits.is_empty();
    splits.extend(by_hue(filled));
    if !is_handwritten {
        splits.push(all_given(&splits));
    }
    splits
}

/// The split of last resort, which has no entries. A digit that the likeliest proposal did not take
/// for a given is unsure.
fn all_given(proposals: &[Split]) -> Split {
    let likeliest = proposals.first().unwrap_or(&[Role::Given; 81]);
    likeliest.map(|role| if role == Role::Given { role } else { Role::Unsure })
}

/// A screen draws each digit of its givens alike. One that is thinner or smaller than its twins, or has a
/// tinge of another colour, may be an entry in a style that no proposal has found.
fn with_odd_givens_unsure(filled: &[Filled], mut split: Split) -> Split {
    let givens = Vec::from_iter(filled.iter().filter(|cell| split[cell.index] == Role::Given));
    let heights = givens.iter().filter_map(|cell| Some(cell.inked.digit()?.bounds.height));
    let tallest = UNLIKE_TWINS * ranked(heights, |count| count * 3 / 4);
    let ink = median_color(givens.iter().map(|cell| ink_of(cell)));
    let ground = median_color(givens.iter().map(|cell| cell.inked.ground));
    let tinges = Vec::from_iter(givens.iter().map(|cell| tinge(cell, ink)));
    let most_tinge = LEAST_TINGE.max(4.0 * median(tinges.iter().copied()));
    for (cell, tinge) in givens.iter().zip(tinges) {
        // Compression smears a strong highlight's colour into its digit.
        let is_tinged = tinge > most_tinge && distance(cell.inked.ground, ground) < FAINT_HIGHLIGHT;
        let is_outdone_by = |twin: &&Filled| {
            let (Some(own), Some(other)) = (cell.inked.digit(), twin.inked.digit()) else {
                return false;
            };
            // A digit that a clue touches seems larger and bolder than it is.
            let is_bare = other.bounds.height < tallest && other.bounds.width < other.bounds.height;
            let is_bolder = other.weight > UNLIKE_TWINS * own.weight;
            is_bare && (is_bolder || other.bounds.height > UNLIKE_TWINS * own.bounds.height)
        };
        if is_tinged || givens.iter().filter(|twin| twin.digit == cell.digit).any(is_outdone_by) {
            split[cell.index] = Role::Unsure;
        }
    }
    split
}

/// How far a digit's colour is from every blend of this ink with its ground, as thin strokes are.
fn tinge(cell: &Filled, ink: Color) -> f32 {
    let own = difference(ink_of(cell), cell.inked.ground);
    let pure = difference(ink, cell.inked.ground);
    let share = magnitude(own) / magnitude(pure).max(1.0);
    distance(own, pure.map(|level| share * level))
}

/// The split that gives each digit a role, by its index in `filled`. Returns `None` if that leaves
/// too few givens, or only givens.
fn split(filled: &[Filled], role: impl Fn(usize) -> Role) -> Option<Split> {
    split_with_givens(FEWEST_GIVENS, filled, role)
}

fn split_with_givens(
    fewest: usize,
    filled: &[Filled],
    role: impl Fn(usize) -> Role,
) -> Option<Split> {
    let mut split = [Role::Given; 81];
    for (place, cell) in filled.iter().enumerate() {
        split[cell.index] = role(place);
    }
    let givens = filled.iter().filter(|cell| split[cell.index] == Role::Given).count();
    if (fewest..filled.len()).contains(&givens) { Some(split) } else { None }
}

/// Handwritten digits are entries.
fn by_hand(filled: &[Filled]) -> Vec<Split> {
    // A neat digit passes for print, but has the colour of the pen that wrote others.
    let is_of_pen = |group: &Vec<usize>| {
        let written = group.iter().filter(|&&place| filled[place].written > 0.5).count();
        group.len() > 2
            && 3 * written >= 2 * group.len()
            && filled.len() - group.len() >= FEWEST_GIVENS
    };
    let of_pens =
        Vec::from_iter(clusters(&hues(filled), SAME_HUE).into_iter().filter(is_of_pen).flatten());
    let role = |place: usize| {
        let written = filled[place].written;
        if of_pens.contains(&place) || written >= UNSURE.end {
            Role::Entry
        } else if written >= UNSURE.start {
            Role::Unsure
        } else {
            Role::Given
        }
    };
    Vec::from_iter(split(filled, role))
}

fn ink_of(cell: &Filled) -> Color {
    cell.inked.digit().map_or(cell.inked.ground, |shape| shape.color)
}

/// Splits by the colour of the ink. Givens are greyer than entries, or else stronger.
fn by_ink(filled: &[Filled]) -> Vec<Split> {
    let inks = Vec::from_iter(filled.iter().map(ink_of));
    let ground = median_color(filled.iter().map(|cell| cell.inked.ground));
    let mut groups = clusters(&inks, SAME_INK);
    let dullness = |group: &Vec<usize>| {
        let ink @ [r, g, b] = median_color(group.iter().map(|&place| inks[place]));
        (4.0 * (r.max(g).max(b) - r.min(g).min(b)) - distance(ink, ground)) as i32
    };
    groups.sort_by_cached_key(dullness);
    let is_lit = |group: &Vec<usize>, least: f32| {
        group.iter().all(|&place| distance(filled[place].inked.ground, ground) > least)
    };
    // Many apps light up the selected cell, every cell with its digit, or both of two that clash.
    let is_highlight = |group: &Vec<usize>| {
        is_lit(group, STRONG_HIGHLIGHT)
            || (group.len() > 1
                && group.iter().all(|&place| filled[place].digit == filled[group[0]].digit))
    };
    // A puzzle with further rules may have fewer givens than any classic one.
    let is_classic = groups.iter().any(|group| group.len() >= FEWEST_GIVENS);
    let fewest = if is_classic { FEWEST_GIVENS } else { 1 };
    let with_givens = |givens: &Vec<usize>| {
        split_with_givens(fewest, filled, |place| {
            match groups.iter().find(|group| group.contains(&place)) {
                Some(group) if group == givens => Role::Given,
                Some(group) if is_highlight(group) => Role::Unsure,
                // An entry has more colour than a given, so a plainer ink on a lit cell is the highlight's.
                Some(group)
                    if dullness(group) < dullness(givens) && is_lit(group, FAINT_HIGHLIGHT) =>
                {
                    Role::Unsure
                }
                _ => Role::Entry,
            }
        })
    };
    groups.iter().filter_map(with_givens).collect()
}

/// On a photo the light is uneven, but an ink takes the same colours from it everywhere.
fn hues(filled: &[Filled]) -> Vec<Color> {
    let hue = |cell: &Filled| {
        let ink = ink_of(cell);
        let ground = cell.inked.ground;
        array::from_fn(|channel| (ink[channel] - ground[channel]) / distance(ink, ground).max(1.0))
    };
    filled.iter().map(hue).collect()
}

/// Splits by the hue of the ink, for a photo of a screen.
fn by_hue(filled: &[Filled]) -> Vec<Split> {
    let hues = hues(filled);
    let mut groups = clusters(&hues, SAME_HUE);
    groups.sort_by_cached_key(|group| {
        (-100.0 * median_color(group.iter().map(|&place| hues[place])).iter().sum::<f32>().abs())
            as i32
    });
    let has_many_others = |givens: &&Vec<usize>| filled.len() - givens.len() > 2;
    let with_givens = |givens: &Vec<usize>| {
        split(filled, |place| if givens.contains(&place) { Role::Given } else { Role::Entry })
    };
    groups.iter().filter(has_many_others).filter_map(with_givens).collect()
}

/// Splits at the greatest leap in the width of the strokes. Givens are bolder.
fn by_weight(filled: &[Filled]) -> Vec<Split> {
    let weights = Vec::from_iter(
        filled.iter().map(|cell| cell.inked.digit().map_or(f32::MAX, |shape| shape.weight)),
    );
    let mut sorted = weights.clone();
    sorted.sort_by(f32::total_cmp);
    let lighter = &sorted[..sorted.len().saturating_sub(FEWEST_GIVENS - 1)];
    let leap = lighter.array_windows().max_by(|[a, b], [c, d]| (b / a).total_cmp(&(d / c)));
    let Some(&[_, bold]) = leap.filter(|[regular, bold]| bold / regular > BOLDER) else {
        return Vec::new();
    };
    let light = Vec::from_iter(
        filled
            .iter()
            .zip(&weights)
            .filter(|&(_, &weight)| weight < bold)
            .map(|(cell, _)| cell.digit),
    );
    // One digit may just be drawn more thinly than the others.
    let is_one_digit = light.iter().all(|&digit| digit == light[0])
        && filled.iter().filter(|cell| cell.digit == light[0]).count() == light.len();
    let role = |place: usize| if weights[place] < bold { Role::Entry } else { Role::Given };
    if is_one_digit { Vec::new() } else { Vec::from_iter(split(filled, role)) }
}

/// Splits by shading. Givens have a ground that no blank cell has, and entries stand on that of the blanks.
fn by_ground(filled: &[Filled], blank_grounds: &[Color]) -> Vec<Split> {
    let grounds = Vec::from_iter(filled.iter().map(|cell| cell.inked.ground));
    let is_of_blanks = |place: usize| {
        blank_grounds.iter().any(|&ground| distance(ground, grounds[place]) < SAME_GROUND)
    };
    let box_of = |place: &usize| [filled[*place].index / 27, filled[*place].index % 9 / 3];
    let mut groups = clusters(&grounds, SAME_GROUND);
    // Shaded boxes are only decoration.
    groups.retain(|group| {
        group.iter().any(|own| {
            (0..filled.len()).any(|other| !group.contains(&other) && box_of(&other) == box_of(own))
        })
    });
    // Givens are shaded, and so further from white or black.
    groups.sort_by_cached_key(|group| (grounds[group[0]].iter().sum::<f32>() - 384.0).abs() as i32);
    let with_givens = |givens: &Vec<usize>| {
        let others = (0..filled.len()).filter(|place| !givens.contains(place));
        let plain =
            median_color(others.map(|place| grounds[place]).chain(blank_grounds.iter().copied()));
        let shade = difference(grounds[givens[0]], plain);
        // A highlight lies over givens and blanks alike, so under it a given is still darker by its shade.
        let is_lit_given = |place: usize| {
            let is_under = |&blank: &Color| {
                distance(difference(grounds[place], blank), shade) < SAME_SHADE * magnitude(shade)
            };
            blank_grounds.iter().any(is_under)
        };
        split(filled, |place| match groups.iter().find(|group| group.contains(&place)) {
            Some(group) if group == givens => Role::Given,
            Some(group) if is_of_blanks(place) || group.len() >= FEWEST_GIVENS => Role::Entry,
            _ if is_lit_given(place) => Role::Given,
            _ => Role::Unsure,
        })
    };
    let splits = groups.iter().filter(|group| !is_of_blanks(group[0])).filter_map(with_givens);
    splits.filter(|split| split.contains(&Role::Entry)).collect()
}

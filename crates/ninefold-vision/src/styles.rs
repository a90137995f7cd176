//! Which digits look like the givens. Paper has print and handwriting. An app may use colour, weight or
//! shading, and also uses those to highlight, so each way that the digits fall into groups is only a proposal.

use std::array;

use crate::ink::Inked;
use crate::picture::{Color, distance, median};

const FEWEST_GIVENS: usize = 17;
/// Digits are in one group if a chain of others joins them, each nearer to the next than this.
const SAME_INK: f32 = 40.0;
const SAME_HUE: f32 = 0.2;
const SAME_GROUND: f32 = 6.0;
/// Between regular and bold, the weight leaps by at least this factor.
const BOLDER: f32 = 1.13;
/// A highlight that differs this much from the usual ground may bring its own ink.
const STRONG_HIGHLIGHT: f32 = 150.0;
/// Between these chances of handwriting, a digit could be either.
const UNSURE: std::ops::Range<f32> = 0.2..0.8;

/// What a digit is, by its looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The setter's.
    Given,
    /// The player's.
    Entry,
    /// Its looks do not say.
    Unsure,
}

/// A role for each cell, in reading order.
pub type Split = [Role; 81];

/// A cell with a digit.
pub(crate) struct Filled<'a> {
    pub index: usize,
    pub digit: usize,
    pub inked: &'a Inked,
    pub written: f32,
}

/// The likeliest come first, and there is at least one. Unless the digits plainly differ, all may be givens.
pub(crate) fn propose(
    filled: &[Filled],
    blank_grounds: &[Color],
    is_screenshot: bool,
) -> Vec<Split> {
    let (mut splits, others) = match is_screenshot {
        true => (
            by_ink(filled),
            [by_weight(filled), by_ground(filled, blank_grounds), by_hand(filled)].concat(),
        ),
        false => (by_hand(filled), by_hue(filled)),
    };
    let is_plain = !splits.is_empty();
    splits.extend(others);
    splits.extend((!is_plain).then_some([Role::Given; 81]));
    splits
}

/// Unless it has too few givens, or nothing else.
fn split(filled: &[Filled], role: impl Fn(usize) -> Role) -> Option<Split> {
    let mut split = [Role::Given; 81];
    filled.iter().enumerate().for_each(|(place, cell)| split[cell.index] = role(place));
    let count = |role| filled.iter().filter(|it| split[it.index] == role).count();
    (count(Role::Given) >= FEWEST_GIVENS && count(Role::Given) < filled.len()).then_some(split)
}

fn by_hand(filled: &[Filled]) -> Vec<Split> {
    // A neat digit passes for print, but has the colour of the pen that wrote others.
    let is_of_pen = |group: &Vec<usize>| {
        let written = group.iter().filter(|&&place| filled[place].written > 0.5).count();
        group.len() > 2
            && 3 * written >= 2 * group.len()
            && filled.len() - group.len() >= FEWEST_GIVENS
    };
    let of_pens =
        Vec::from_iter(groups(&hues(filled), SAME_HUE).into_iter().filter(is_of_pen).flatten());
    let role = |place: usize| match filled[place].written {
        _ if of_pens.contains(&place) => Role::Entry,
        chance if UNSURE.contains(&chance) => Role::Unsure,
        chance if chance > 0.5 => Role::Entry,
        _ => Role::Given,
    };
    Vec::from_iter(split(filled, role))
}

fn ink_of(cell: &Filled) -> Color {
    cell.inked.digit().map_or(cell.inked.ground, |shape| shape.color)
}

/// Givens are greyer than entries, or else stronger.
fn by_ink(filled: &[Filled]) -> Vec<Split> {
    let (inks, ground) =
        (Vec::from_iter(filled.iter().map(ink_of)), usual(filled.iter().map(|it| it.inked.ground)));
    let mut groups = groups(&inks, SAME_INK);
    let dullness = |group: &Vec<usize>| {
        let ink @ [r, g, b] = usual(group.iter().map(|&place| inks[place]));
        (4.0 * (r.max(g).max(b) - r.min(g).min(b)) - distance(ink, ground)) as i32
    };
    groups.sort_by_cached_key(dullness);
    // Many apps light up the selected cell, every cell with its digit, or both of two that clash.
    let is_highlight = |group: &Vec<usize>| {
        group.iter().all(|&place| distance(filled[place].inked.ground, ground) > STRONG_HIGHLIGHT)
            || group.len() > 1
                && group.iter().all(|&place| filled[place].digit == filled[group[0]].digit)
    };
    let with_givens = |givens: &Vec<usize>| {
        split(filled, |place| match groups.iter().find(|group| group.contains(&place)) {
            Some(group) if group == givens => Role::Given,
            Some(group) if is_highlight(group) => Role::Unsure,
            _ => Role::Entry,
        })
    };
    groups.iter().filter_map(with_givens).collect()
}

/// On a photo the light is uneven, but an ink takes the same colours from it everywhere.
fn hues(filled: &[Filled]) -> Vec<Color> {
    let hue = |cell: &Filled| {
        let (ink, ground) = (ink_of(cell), cell.inked.ground);
        array::from_fn(|channel| (ink[channel] - ground[channel]) / distance(ink, ground).max(1.0))
    };
    filled.iter().map(hue).collect()
}

/// For a photo of a screen.
fn by_hue(filled: &[Filled]) -> Vec<Split> {
    let hues = hues(filled);
    let mut groups = groups(&hues, SAME_HUE);
    groups.sort_by_cached_key(|group| {
        (-100.0 * usual(group.iter().map(|&it| hues[it])).iter().sum::<f32>().abs()) as i32
    });
    let has_many_others = |givens: &&Vec<usize>| filled.len() - givens.len() > 2;
    let with_givens = |givens: &Vec<usize>| {
        split(filled, |it| if givens.contains(&it) { Role::Given } else { Role::Entry })
    };
    groups.iter().filter(has_many_others).filter_map(with_givens).collect()
}

fn by_weight(filled: &[Filled]) -> Vec<Split> {
    let weights = Vec::from_iter(
        filled.iter().map(|it| it.inked.digit().map_or(f32::MAX, |shape| shape.weight)),
    );
    let mut sorted = weights.clone();
    sorted.sort_by(f32::total_cmp);
    let lighter = &sorted[..sorted.len().saturating_sub(FEWEST_GIVENS - 1)];
    let leap = lighter.array_windows().max_by(|[a, b], [c, d]| (b / a).total_cmp(&(d / c)));
    let Some(&[_, bold]) = leap.filter(|[regular, bold]| bold / regular > BOLDER) else {
        return Vec::new();
    };
    let light =
        Vec::from_iter(filled.iter().zip(&weights).filter(|it| *it.1 < bold).map(|it| it.0.digit));
    // One digit may just be drawn more thinly than the others.
    let is_one_digit = light.iter().all(|&digit| digit == light[0])
        && filled.iter().filter(|it| it.digit == light[0]).count() == light.len();
    let role = |place: usize| if weights[place] < bold { Role::Entry } else { Role::Given };
    Vec::from_iter(split(filled, role).filter(|_| !is_one_digit))
}

/// Givens have a ground that no blank cell has, and entries stand on that of the blanks.
fn by_ground(filled: &[Filled], blank_grounds: &[Color]) -> Vec<Split> {
    let grounds = Vec::from_iter(filled.iter().map(|it| it.inked.ground));
    let is_of_blanks =
        |place: usize| blank_grounds.iter().any(|&it| distance(it, grounds[place]) < SAME_GROUND);
    let box_of = |place: &usize| [filled[*place].index / 27, filled[*place].index % 9 / 3];
    let mut groups = groups(&grounds, SAME_GROUND);
    // Shaded boxes are only decoration.
    groups.retain(|group| {
        group.iter().any(|own| {
            (0..filled.len()).any(|it| !group.contains(&it) && box_of(&it) == box_of(own))
        })
    });
    // Givens are shaded, and so further from white or black.
    groups.sort_by_cached_key(|group| (grounds[group[0]].iter().sum::<f32>() - 384.0).abs() as i32);
    let with_givens = |givens: &Vec<usize>| {
        split(filled, |place| match groups.iter().find(|group| group.contains(&place)) {
            Some(group) if group == givens => Role::Given,
            Some(group) if is_of_blanks(place) || group.len() >= FEWEST_GIVENS => Role::Entry,
            _ => Role::Unsure,
        })
    };
    let splits = groups.iter().filter(|group| !is_of_blanks(group[0])).filter_map(with_givens);
    splits.filter(|split| split.contains(&Role::Entry)).collect()
}

fn usual(colors: impl Iterator<Item = Color> + Clone) -> Color {
    array::from_fn(|channel| median(colors.clone().map(|color| color[channel])))
}

/// The places of the colours of each group.
fn groups(colors: &[Color], reach: f32) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (place, &color) in colors.iter().enumerate() {
        let is_near = |group: &mut Vec<usize>| {
            group.iter().any(|&other| distance(colors[other], color) < reach)
        };
        let joined = groups.extract_if(.., is_near).flatten().chain([place]).collect();
        groups.push(joined);
    }
    groups
}

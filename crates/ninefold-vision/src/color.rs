//! Colours, how far apart they are, and how they cluster.

use std::array;

use crate::rank::median;

/// Red, green and blue, each from 0 to 255.
pub type Color = [f32; 3];

/// Two grounds that are nearer than this count as one colour.
pub const SAME_GROUND: f32 = 6.0;

/// The median of each channel.
pub fn median_color(colors: impl Iterator<Item = Color> + Clone) -> Color {
    [0, 1, 2].map(|channel| median(colors.clone().map(|color| color[channel])))
}

/// How far a colour is from the nearest whose channels are each within the range of these.
pub fn distance_from_range(color: Color, others: &[Color]) -> f32 {
    let nearest = [0, 1, 2].map(|channel| {
        let levels = others.iter().map(|other| other[channel]);
        let lowest = levels.clone().fold(f32::MAX, f32::min);
        color[channel].max(lowest).min(levels.fold(0.0, f32::max))
    });
    distance(color, nearest)
}

pub fn distance(first: Color, second: Color) -> f32 {
    first.iter().zip(second).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

/// How far a colour is from black, or the size of a difference.
pub fn magnitude(color: Color) -> f32 {
    distance(color, [0.0; 3])
}

pub fn difference(first: Color, second: Color) -> Color {
    array::from_fn(|channel| first[channel] - second[channel])
}

/// Clusters the colours by single linkage: two are in one cluster if a chain of others joins them,
/// each nearer to the next than `reach`. Returns the indexes in each cluster.
pub fn clusters(colors: &[Color], reach: f32) -> Vec<Vec<usize>> {
    let mut clusters: Vec<Vec<usize>> = Vec::new();
    for (index, &color) in colors.iter().enumerate() {
        let is_near = |cluster: &mut Vec<usize>| {
            cluster.iter().any(|&other| distance(colors[other], color) < reach)
        };
        let joined = clusters.extract_if(.., is_near).flatten().chain([index]).collect();
        clusters.push(joined);
    }
    clusters
}

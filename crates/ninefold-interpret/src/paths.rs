//! Puts strokes together. A setter's line may come in pieces, and may go back over itself to draw a branch.

use ninefold_base::{Cell, CompactSort};

/// The cells along a stroke. There are at least two.
pub(crate) type Path = Vec<Cell>;

/// Cuts a stroke wherever it turns back, and leaves out what it then draws a second time.
pub(crate) fn unfolded(stroke: &[Cell]) -> Vec<Path> {
    let mut paths: Vec<Path> = Vec::new();
    let mut is_drawing = false;
    for (index, step) in stroke.windows(2).enumerate() {
        let is_retraced = stroke[..=index]
            .windows(2)
            .any(|earlier| earlier[0] == step[1] && earlier[1] == step[0]);
        match paths.last_mut() {
            _ if is_retraced => {}
            Some(path) if is_drawing => path.push(step[1]),
            _ => paths.push(step.to_vec()),
        }
        is_drawing = !is_retraced;
    }
    paths
}

/// Drops each path that is only a part of another, as when a line is drawn twice.
pub(crate) fn without_doubles(mut paths: Vec<Path>) -> Vec<Path> {
    paths.compact_sort_by_key(|path| std::cmp::Reverse(path.len()));
    let mut kept: Vec<Path> = Vec::new();
    for path in paths {
        let backwards = reversed(&path);
        let mut stretches = kept.iter().flat_map(|other| other.windows(path.len()));
        if !stretches.any(|stretch| stretch == path || stretch == backwards) {
            kept.push(path);
        }
    }
    kept
}

pub(crate) fn reversed(path: &[Cell]) -> Path {
    path.iter().rev().copied().collect()
}

pub(crate) fn ends(path: &[Cell]) -> [Cell; 2] {
    [path[0], path[path.len() - 1]]
}

pub(crate) fn is_closed(path: &[Cell]) -> bool {
    path.len() > 2 && path.first() == path.last()
}

/// Joins paths end to end, except in the cells at which lines stop.
pub(crate) fn joined(mut paths: Vec<Path>, stops: &[Cell]) -> Vec<Path> {
    let mut whole = Vec::new();
    while let Some(mut path) = paths.pop() {
        for _ in 0..2 {
            while let [_, end] = ends(&path)
                && !is_closed(&path)
                && !stops.contains(&end)
                && let Some(index) = straightest(&path, &paths)
            {
                let mut next = paths.swap_remove(index);
                if next[0] != end {
                    next.reverse();
                }
                path.extend_from_slice(&next[1..]);
            }
            path.reverse();
        }
        whole.push(path);
    }
    whole
}

/// Of the open paths that start or end where this one ends, the index of the one that bends least from it.
fn straightest(path: &[Cell], others: &[Path]) -> Option<usize> {
    let end = path[path.len() - 1];
    let (down, right) = path[path.len() - 2].offset_to(end);
    let bend = |other: &Path| {
        let (next_down, next_right) =
            end.offset_to(if other[0] == end { other[1] } else { other[other.len() - 2] });
        (next_down - down).abs() + (next_right - right).abs()
    };
    let meeting = (0..others.len())
        .filter(|&index| !is_closed(&others[index]) && ends(&others[index]).contains(&end));
    meeting.min_by_key(|&index| bend(&others[index]))
}

/// Gathers items into sets, so that two that are related are in one set.
pub(crate) fn components<T>(items: Vec<T>, are_related: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let mut sets: Vec<Vec<T>> = Vec::new();
    for item in items {
        let related = sets.extract_if(.., |set| set.iter().any(|other| are_related(other, &item)));
        let mut set = Vec::from_iter(related.flatten());
        set.push(item);
        sets.push(set);
    }
    sets
}

/// Whether one of two paths ends on the other, and so is a branch of it.
pub(crate) fn branches(first: &[Cell], second: &[Cell]) -> bool {
    let ends_on = |path: &[Cell], other: &[Cell]| {
        !is_closed(path) && ends(path).iter().any(|end| other.contains(end))
    };
    ends_on(first, second) || ends_on(second, first)
}

/// Each way from a root to a tip through these paths. A path that reaches no root is left out.
///
/// A path that starts at a root is taken whole, even through further roots. Any other is followed both ways from
/// where it first meets a root or another path.
pub(crate) fn from_roots(roots: &[Cell], mut paths: Vec<Path>) -> Vec<Path> {
    let mut ways: Vec<Path> = Vec::new();
    let mut trunks = Vec::from_iter(roots.iter().map(|&root| vec![root]));
    while !trunks.is_empty() {
        let mut grown = Vec::new();
        paths.retain(|path| {
            let last = path.len() - 1;
            let places = [0, last].into_iter().chain(1..last);
            let mut meetings =
                places.flat_map(|place| trunks.iter().map(move |trunk| (place, trunk)));
            let Some((place, trunk)) =
                meetings.find(|&(place, trunk)| trunk.contains(&path[place]))
            else {
                return true;
            };
            let stem =
                Vec::from_iter(trunk.iter().copied().take_while(|&cell| cell != path[place]));
            for arm in [path[place..].to_vec(), reversed(&path[..=place])] {
                if arm.len() > 1 {
                    grown.push([&stem[..], &arm].concat());
                }
            }
            false
        });
        ways.extend_from_slice(&grown);
        trunks = grown;
    }
    let all = ways.clone();
    ways.retain(|way| !all.iter().any(|other| other.len() > way.len() && other.starts_with(way)));
    ways
}

//! Penpa keeps lines as single segments, each under the numbers of its two ends. This joins them into lines.

use std::collections::BTreeMap;

use serde_json::Value;

use super::document::Document;
use super::frame::Frame;
use crate::color::Color;
use crate::drawing::Point;

#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub ids: [usize; 2],
    pub ends: [Point; 2],
    pub style: u64,
    pub own_color: Option<Color>,
}

impl Segment {
    pub fn has_look_of(&self, other: &Segment) -> bool {
        self.style == other.style && self.own_color == other.own_color
    }

    /// The points at its ends, and at each corner of a cell between them. `None` unless it runs along the
    /// grid's lines.
    pub fn corners(&self) -> Option<Vec<Point>> {
        let [from, to] = self.ends;
        let are_corners = [from.x, from.y, to.x, to.y].iter().all(|place| place.fract() == 0.0);
        if !are_corners || (from.x == to.x) == (from.y == to.y) {
            return None;
        }
        let length = (to.x - from.x + to.y - from.y).abs();
        let right = (to.x - from.x) / length;
        let down = (to.y - from.y) / length;
        let corner = |step: u8| Point {
            x: from.x + right * f32::from(step),
            y: from.y + down * f32::from(step),
        };
        Some((0..=length as u8).map(corner).collect())
    }
}

/// The segments of a tool. An item is `None` if it is no segment, such as a cross on an edge.
pub(super) fn of_tool<'a>(
    document: &'a Document,
    frame: &'a Frame,
    tool: &'a str,
) -> impl Iterator<Item = Option<Segment>> {
    entries(&document.problem[tool]).map(move |(key, style)| {
        let (from, to) = key.split_once(',')?;
        let ids = [from.parse().ok()?, to.parse().ok()?];
        let ends = [frame.point(ids[0])?, frame.point(ids[1])?];
        let own_color = document.colors[tool][key].as_str().and_then(Color::parse);
        Some(Segment { ids, ends, style: style.as_u64()?, own_color })
    })
}

/// The items of a tool that keeps them by their points.
pub(super) fn entries(items: &Value) -> impl Iterator<Item = (&String, &Value)> {
    items.as_object().into_iter().flatten().filter(|(_, item)| !item.is_null())
}

/// Segments of one look, joined end to end.
pub(super) struct Chain {
    pub first: Segment,
    pub points: Vec<Point>,
}

/// A chain ends wherever more or fewer than two segments of its look meet. A loop ends where it starts.
pub(super) fn chains(segments: &[Segment]) -> Vec<Chain> {
    let mut meeting: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (index, segment) in segments.iter().enumerate() {
        for id in segment.ids {
            meeting.entry(id).or_default().push(index);
        }
    }
    // The only segment of the same look that goes on from one end of another.
    let next = |index: usize, end: usize| {
        let others = meeting[&segments[index].ids[end]].iter().copied();
        let mut alike =
            others.filter(|&other| other != index && segments[other].has_look_of(&segments[index]));
        alike.next().filter(|_| alike.next().is_none())
    };
    let ends = (0..segments.len()).flat_map(|index| [(index, 0), (index, 1)]);
    let loose_ends = ends.clone().filter(|&(index, end)| next(index, end).is_none());
    let mut is_used = vec![false; segments.len()];
    let mut chains = Vec::new();
    for (mut index, mut start) in loose_ends.chain(ends) {
        let first = segments[index];
        let mut points = vec![first.ends[start]];
        while !std::mem::replace(&mut is_used[index], true) {
            let end = 1 - start;
            points.push(segments[index].ends[end]);
            let Some(following) = next(index, end) else { break };
            start = usize::from(segments[following].ids[0] != segments[index].ids[end]);
            index = following;
        }
        if points.len() > 1 {
            chains.push(Chain { first, points });
        }
    }
    chains
}

//! What stands in place of the usual boxes: a jigsaw's regions, other boxes, or nothing.

use std::collections::BTreeSet;

use ninefold_base::{Cell, CompactSort};

use crate::rules::kind::{ANY, Descriptor, Takes};
use crate::rules::layout::boxes;
use crate::rules::plan::{Plan, Planned};
use crate::rules::{Rule, RuleKind, usual_boxes};

pub(super) static JIGSAW: Descriptor = Descriptor {
    id: "jigsaw",
    aliases: &["irregular", "regions", "squiggly"],
    sure_names: &["jigsaw-sudoku", "nonomino"],
    common_names: &["jigsaw", "irregular", "squiggly"],
    label: Some("jigsaw"),
    stems: "jigsaw irregular squiggly nonomino",
    sentence: "The regions with thick borders take the place of boxes.",
    usage: "CELLS / CELLS / ...",
    takes: Takes { groups: 1..=ANY, cells: 1..=ANY, ..Takes::NOTHING },
    example: ".4.....9.....1...2.......7..87..25.31..2.5..92.67..85..1.......4...5.....9.....3.\njigsaw \
        AAAABCCCCAABBBBCCCAAADBBBBCEEEDDFFFCEEGDDDFFHEEGDIDFHHEGGIIDFHHEGIIIIFFHGGGGIIHHH",
    constrain: constrain_jigsaw,
    ..Descriptor::USUAL
};

pub(super) static BOXES: Descriptor = Descriptor {
    id: "boxes",
    sentence: "The boxes have this height and width, in place of the usual ones.",
    usage: "HEIGHT WIDTH",
    takes: Takes { values: 2..=2, ..Takes::NOTHING },
    example: "53.21...5..3............6..4...53.62\nboxes 3 2",
    constrain: |rule, plan| {
        let size = plan.size();
        let why = || format!("a box has {size} cells, in at least two rows and two columns");
        plan.set_boxes(Some(shape(rule, size).ok_or_else(why)?))
    },
    ..Descriptor::USUAL
};

pub(super) static NO_BOXES: Descriptor = Descriptor {
    id: "no-boxes",
    aliases: &["latin", "latin-square"],
    common_names: &["no-boxes", "latin-square"],
    label: Some("no boxes"),
    sentence: "There are no boxes.",
    example: "..8.....5.8372156..7.4.26.3...87.9...2.5.3.9...6.39...1.59.8.7..4936712.4.....8..\nno-boxes",
    constrain: |_, plan| plan.set_boxes(None),
    ..Descriptor::USUAL
};

#[doc(hidden)]
impl RuleKind {
    pub fn shapes_blocks(self) -> bool {
        [RuleKind::JIGSAW, RuleKind::BOXES, RuleKind::NO_BOXES].contains(&self)
    }
}

fn shape(rule: &Rule, size: usize) -> Option<(usize, usize)> {
    let [height, width] = [0, 1].map(|index| usize::try_from(rule.values()[index]).unwrap_or(0));
    (height > 1 && width > 1 && height.checked_mul(width) == Some(size)).then_some((height, width))
}

fn constrain_jigsaw(rule: &Rule, plan: &mut Plan) -> Planned {
    let size = plan.size();
    let mut is_taken = vec![false; size * size];
    for region in rule.groups() {
        if region.len() != size {
            return Err(format!(
                "the region at {} has {} cells, not {size}",
                region[0],
                region.len()
            ));
        }
        let mut take = |cell: &&Cell| std::mem::replace(&mut is_taken[cell.index_in(size)], true);
        if let Some(cell) = region.iter().find(&mut take) {
            return Err(format!("{cell} is in two regions"));
        }
    }
    match Cell::all_in(size).find(|cell| !is_taken[cell.index_in(size)]) {
        Some(cell) => Err(format!("{cell} is in no region")),
        None => plan.set_regions(rule.groups().map(<[Cell]>::to_vec).collect()),
    }
}

/// Regions that are rectangles are boxes, and what a grid has anyway needs no rule.
pub(super) fn simplify(rules: &mut Vec<Rule>, size: usize) {
    join_regions(rules, size);
    for rule in rules.iter_mut().filter(|rule| rule.kind() == RuleKind::JIGSAW) {
        let Some(last) = rule.cells().last() else { continue };
        let shape @ (height, width) = (last.row(), last.column());
        if height * width == size && rule.groups().eq(boxes(shape)) {
            *rule = match height > 1 && width > 1 {
                true => Rule::new(RuleKind::BOXES).with_values([height as i32, width as i32]),
                false => Rule::new(RuleKind::NO_BOXES),
            };
        }
    }
    let usual = usual_boxes(size);
    rules.retain(|rule| match rule.kind() {
        RuleKind::BOXES => usual.is_none() || shape(rule, size) != usual,
        RuleKind::NO_BOXES => usual.is_some(),
        _ => true,
    });
}

/// With no boxes, full extra regions that divide the grid are a jigsaw.
fn join_regions(rules: &mut Vec<Rule>, size: usize) {
    let is_region =
        |rule: &Rule| rule.kind() == RuleKind::EXTRA_REGION && rule.cells().len() == size;
    let mut regions = Vec::from_iter(
        rules.iter().filter(|rule| is_region(rule)).map(|rule| rule.cells().to_vec()),
    );
    let shaping = rules.iter().map(Rule::kind).filter(|kind| kind.shapes_blocks()).min();
    let has_no_blocks =
        shaping.map_or(usual_boxes(size).is_none(), |kind| kind == RuleKind::NO_BOXES);
    if has_no_blocks
        && regions.len() == size
        && BTreeSet::from_iter(regions.iter().flatten()).len() == size * size
    {
        regions.compact_sort();
        rules.retain(|rule| !is_region(rule) && rule.kind() != RuleKind::NO_BOXES);
        rules.push(Rule::new(RuleKind::JIGSAW).with_groups(regions));
    }
}

/// The height and width of the boxes under these rules or, without any, of the usual ones.
pub(super) fn box_shape(rules: &[Rule], size: usize) -> Option<(usize, usize)> {
    let own = rules.iter().find(|rule| rule.kind() == RuleKind::BOXES);
    own.map_or(usual_boxes(size), |rule| shape(rule, size))
}

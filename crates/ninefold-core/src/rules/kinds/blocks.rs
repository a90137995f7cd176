//! What stands in place of the usual boxes: a jigsaw's regions, other boxes, or nothing.

use std::collections::BTreeSet;

use ninefold_base::constraints::{boxes, usual_boxes};
use ninefold_base::{Cell, CompactSort};
use ninefold_prose::Figure::Grid;
use ninefold_prose::Wording;

use crate::rules::descriptor::{ANY, Category, Descriptor, Generated, Placement, Takes};
use crate::rules::foreign::{IssForm, IssType};
use crate::rules::plan::Plan;
use crate::rules::{Rule, RuleError, RuleKind};

pub(super) static JIGSAW: Descriptor = Descriptor {
    id: "jigsaw",
    category: Category::Blocks,
    name: Some("Jigsaw region"),
    aliases: &["irregular", "regions", "squiggly"],
    sure_names: &["jigsaw-sudoku", "nonomino"],
    common_names: &["jigsaw", "irregular", "squiggly"],
    label: Some("jigsaw"),
    stems: "jigsaw irregular squiggly nonomino",
    sentence: "The regions with thick borders take the place of boxes.",
    definition: "Its regions take the place of the boxes. Give a map, or the cells with `/` between regions",
    usage: "CELLS / CELLS / ...",
    takes: Takes { groups: 1..=ANY, group_names: &["region"], ..Takes::REGION },
    example: ".4.....9.....1...2.......7..87..25.31..2.5..92.67..85..1.......4...5.....9.....3.\njigsaw \
        AAAABCCCCAABBBBCCCAAADBBBBCEEEDDFFFCEEGDDDFFHEEGDIDFHHEGGIIDFHHEGIIIIFFHGGGGIIHHH",
    simplify: Some(simplify),
    constrain: constrain_jigsaw,
    generation: Generated::Drawn { place: 0 },
    placement: Some(Placement::Regions),
    ..Descriptor::DEFAULT
};

pub(super) static BOXES: Descriptor = Descriptor {
    id: "boxes",
    category: Category::Blocks,
    sentence: "The boxes have this height and width, in place of the usual ones.",
    definition: "Boxes of another shape. Bars in a typed grid say the same",
    usage: "HEIGHT WIDTH",
    takes: Takes::NOTHING.and(2..=2, "height width"),
    example: "53.21...5..3............6..4...53.62\nboxes 3 2",
    constrain: |rule, plan| {
        let size = plan.size();
        let Some(shape) = shape(rule, size) else {
            let reason = format!("a box has {size} cells, in at least two rows and two columns");
            return Err(RuleError::invalid(reason));
        };
        plan.set_boxes(Some(shape))
    },
    ..Descriptor::DEFAULT
};

pub(super) static NO_BOXES: Descriptor = Descriptor {
    id: "no-boxes",
    category: Category::Blocks,
    aliases: &["latin", "latin-square"],
    common_names: &["no-boxes", "latin-square"],
    label: Some("no boxes"),
    wordings: &[Wording::on(&[Grid]).saying(&["not box|not region"]).unless("row|column|repeat")],
    sentence: "There are no boxes.",
    definition: "Rows and columns alone",
    example: "..8.....5.8372156..7.4.26.3...87.9...2.5.3.9...6.39...1.59.8.7..4936712.4.....8..\nno-boxes",
    constrain: |_, plan| plan.set_boxes(None),
    iss: Some(IssType::new("NoBoxes", IssForm::Nothing)),
    ..Descriptor::DEFAULT
};

/// The height and width that a `boxes` rule gives, if boxes of that shape fit the grid.
fn shape(rule: &Rule, size: usize) -> Option<(usize, usize)> {
    let [height, width] = [0, 1].map(|index| usize::try_from(rule.values()[index]).unwrap_or(0));
    (height > 1 && width > 1 && height.checked_mul(width) == Some(size)).then_some((height, width))
}

fn constrain_jigsaw(rule: &Rule, plan: &mut Plan) -> Result<(), RuleError> {
    let size = plan.size();
    let mut is_taken = vec![false; size * size];
    for region in rule.groups() {
        if region.len() != size {
            let reason =
                format!("the region at {} has {} cells, not {size}", region[0], region.len());
            return Err(RuleError::invalid(reason));
        }
        for cell in region {
            if is_taken[cell.index_in(size)] {
                return Err(RuleError::invalid(format!("{cell} is in two regions")));
            }
            is_taken[cell.index_in(size)] = true;
        }
    }
    if let Some(cell) = Cell::all_in(size).find(|cell| !is_taken[cell.index_in(size)]) {
        return Err(RuleError::invalid(format!("{cell} is in no region")));
    }
    plan.set_regions(rule.groups().map(<[Cell]>::to_vec).collect())
}

/// Regions that are rectangles are boxes, and what a grid has anyway needs no rule.
fn simplify(rules: &mut Vec<Rule>, size: usize) {
    join_regions(rules, size);
    for rule in rules.iter_mut().filter(|rule| rule.kind() == RuleKind::JIGSAW) {
        // If the first region is a box, its last cell tells the shape.
        let Some(last) = rule.cells().last() else { continue };
        let height = last.row();
        let width = last.column();
        if height * width == size && rule.groups().eq(boxes((height, width))) {
            *rule = if height > 1 && width > 1 {
                Rule::new(RuleKind::BOXES).with_values([height as i32, width as i32])
            } else {
                Rule::new(RuleKind::NO_BOXES)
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

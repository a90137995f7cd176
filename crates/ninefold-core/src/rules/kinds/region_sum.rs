//! A line that adds up to the same in each box that it passes through.

use ninefold_base::Cell;

use crate::rules::kind::{Descriptor, Takes};
use crate::rules::sketch::Stripe;

pub(super) static REGION_SUM: Descriptor = Descriptor {
    id: "region-sum",
    aliases: &["region-sum-line", "region-sums"],
    label: Some("region sum"),
    noun: "region sum line from {first}",
    stems: "region sum equal same total line blue",
    sentence: "The borders of the boxes cut each {line} into stretches that add up to the same.",
    usage: "CELLS",
    takes: Takes::LINE,
    example: "3...........4.1.........6..5.3......\nregion-sum r1c2 r1c3 r1c4 r2c5 r3c5\nregion-sum r4c1 r4c2 r5c2 r6c3",
    constrain: |rule, plan| {
        let blocks = plan.blocks()?;
        let block_of = |cell: &Cell| blocks.iter().position(|cells| cells.contains(cell));
        plan.equal_sums(&Vec::from_iter(rule.cells().chunk_by(|a, b| block_of(a) == block_of(b))))
    },
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0x8fcdf5, color_name: "blue", tag: "S" }),
    ..Descriptor::USUAL
};

//! A line that adds up to the same in each box that it passes through.

use ninefold_base::Cell;
use ninefold_prose::Figure::Line;
use ninefold_prose::{Hue, Wording};

use super::parts::undirected;
use crate::rules::descriptor::{Descriptor, Takes};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::sketch::Stripe;

pub(super) static REGION_SUM: Descriptor = Descriptor {
    id: "region-sum",
    aliases: &["region-sum-line", "region-sums"],
    label: Some("region sum"),
    noun: "region sum line from {first}",
    stems: "region sum equal same total line blue",
    wordings: &[Wording::on(&[Line])
        .named("region sum|same sum line")
        .saying(&[
            "box|region",
            "same sum|sum same|sum .. same|same .. sum|border .. segment|segment .. border",
        ])
        .with_words(
            "break time separately multiple more once re border boundary divide split cut \
            segment n pass through different differ vary visit enter cross go new boarder part \
            between another count repeatable allowed determined travel run occupy reenter return \
            special set group subdivide partition span traverse thick outline edge toward \
            greater create sumline",
        )
        .mostly(Hue::Blue)
        .customary()],
    sentence: "The borders of the boxes cut each {line} into stretches that add up to the same.",
    definition: "Each stretch within a box or region has the same sum",
    usage: "CELLS",
    takes: Takes::LINE,
    example: "3...........4.1.........6..5.3......\nregion-sum r1c2 r1c3 r1c4 r2c5 r3c5\nregion-sum r4c1 r4c2 r5c2 r6c3",
    constrain: |rule, plan| {
        let blocks = plan.blocks()?;
        let block_of = |cell: &Cell| blocks.iter().position(|cells| cells.contains(cell));
        plan.equal_sums(&Vec::from_iter(rule.cells().chunk_by(|a, b| block_of(a) == block_of(b))))
    },
    needs_blocks: true,
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0x8fcdf5, color_name: "blue", tag: "S" }),
    turned: undirected,
    iss: Some(IssType::new("RegionSumLine", IssForm::Cells)),
    f_puzzles: Some(FPuzzlesKey::new("regionsumline", FPuzzlesForm::Lines)),
    ..Descriptor::DEFAULT
};

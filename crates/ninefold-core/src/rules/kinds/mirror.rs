//! Lines whose two halves match.

use ninefold_base::Cell;
use ninefold_prose::Figure::Line;
use ninefold_prose::{Hue, Wording};

use super::parts::undirected;
use crate::rules::descriptor::{Descriptor, Takes};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::sketch::{Color, Stripe};

pub(super) static PALINDROME: Descriptor = Descriptor {
    id: "palindrome",
    aliases: &["palindromes"],
    common_names: &["palindrome"],
    label: Some("palindrome"),
    noun: "palindrome from {first}",
    stems: "palindrom line grey same",
    wordings: &[Wording::on(&[Line])
        .named("palindrome")
        .saying(&[
            "read same|same forward|same .. backward|same both direction|same either direction|\
            same distance .. center .. same",
        ])
        .unless("sum")
        .with_words(
            "reversed reverse forward backward direction end either sequence way order \
            regardless start tip circle symmetric mirror front back circle",
        )
        .mostly(Hue::Grey)
        .customary()],
    sentence: "Each {line} reads the same from both ends.",
    definition: "It reads the same from both ends",
    usage: "CELLS",
    takes: Takes::LINE,
    example: "....1....5..........1..3..614.......\npalindrome r1c2 r2c3 r3c4 r4c5\npalindrome r4c1 r5c2 r6c3",
    constrain: |rule, plan| {
        mirrored(rule.cells()).try_for_each(|pair| plan.along(&pair, |a, b| a == b))
    },
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0xb9bec8, color_name: "grey", tag: "P" }),
    turned: undirected,
    iss: Some(IssType::new("Palindrome", IssForm::Cells)),
    f_puzzles: Some(FPuzzlesKey::new("palindrome", FPuzzlesForm::Lines).built_in()),
    ..Descriptor::DEFAULT
};

pub(super) static ZIPPER: Descriptor = Descriptor {
    id: "zipper",
    aliases: &["zipper-line", "zippers"],
    common_names: &["zipper"],
    label: Some("zipper"),
    noun: "zipper from {first}",
    stems: "zipper sum equal same total line",
    wordings: &[Wording::on(&[Line])
        .named("zipper")
        .saying(&["same distance|equidistant|same far", "sum"])
        .unless("cage")
        .with_words(
            "circle center middle away opposite side either spot dot odd even length point \
            position",
        )
        .mostly(Hue::Purple)],
    sentence: "On a {line}, digits as far from its middle add up to the same: the middle digit, if there is one.",
    definition: "Digits as far from the middle have one sum, which is the middle digit if there is one",
    usage: "CELLS",
    takes: Takes::LINE,
    example: "..3......5..........1......4...12...\nzipper r1c1 r2c2 r3c3 r4c4 r4c5",
    constrain: |rule, plan| {
        let cells = rule.cells();
        let pairs = Vec::from_iter(mirrored(cells));
        let mut groups = Vec::from_iter(pairs.iter().map(|pair| &pair[..]));
        if cells.len() % 2 == 1 {
            groups.push(std::slice::from_ref(&cells[cells.len() / 2]));
        }
        plan.equal_sums(&groups)
    },
    sketch: |rule, sketch| {
        sketch.stripe(rule);
        if rule.cells().len() % 2 == 1 {
            sketch.disc(rule.cells()[rule.cells().len() / 2], 0.2, ZIPPER_COLOR);
        }
    },
    stripe: Some(Stripe { color: ZIPPER_COLOR, color_name: "lavender", tag: "Z" }),
    turned: undirected,
    iss: Some(IssType::new("Zipper", IssForm::Cells)),
    f_puzzles: Some(FPuzzlesKey::new("zipperline", FPuzzlesForm::Lines)),
    ..Descriptor::DEFAULT
};

const ZIPPER_COLOR: Color = 0xc3b8f5;

/// The first cell with the last, and so on inwards.
fn mirrored(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (0..cells.len() / 2).map(|place| [cells[place], cells[cells.len() - 1 - place]])
}

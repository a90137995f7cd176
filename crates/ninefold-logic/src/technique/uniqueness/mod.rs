//! Techniques that rest on the puzzle having one solution.
//!
//! Each finds a kind of *deadly pattern*: candidates that would allow a second solution if their cells
//! held nothing else. So one of the other candidates of those cells, an *escape*, must be true.
//! `escapes` works out what that removes, and `types` reports it by the usual numbered types.

pub mod bug;
mod describe;
pub mod escapes;
pub mod loops;
mod rectangles;
mod types;

use super::{Descriptor, Figure, finder};

pub(super) static UNIQUE_RECTANGLE: Descriptor = Descriptor {
    id: "unique-rectangle",
    aliases: &[],
    name: "Unique rectangle",
    group: "uniqueness",
    summary: "If the four corners of a rectangle in two boxes held just two digits, those could swap and give a second solution. So some corner must hold another digit.",
    find: finder!(rectangles::find_unique),
    figure: Figure::Lines,
    example: ":::8.+7.51+9+4+2+2+91.+4+87..4+5.9+7+2...1.+27+954..98.+26+4.+7.+7+4.8+1+32+9.+62+8+43+9..7+57+4+1+8+6+3+293+1+9+52+7..+4:137",
    near_miss: ":::8.+7.51+9+4+2+2+91.+4+87..4+5.9+7+2...1.+27+954..98.+26+4.+7.+7+4.8+1+32+9.+62+8+43+9..7+57+4+1+8+6+3+293+1+9+52+7..+4:",
};

pub(super) static HIDDEN_RECTANGLE: Descriptor = Descriptor {
    id: "hidden-rectangle",
    name: "Hidden rectangle",
    summary: "In a rectangle in two boxes, one corner has only two candidates. If one of them forms conjugate pairs along both sides of the opposite corner, the other cannot go there, or the two could swap.",
    find: finder!(rectangles::find_hidden),
    example: ":::7.....+4..43..1..+72...4+7.3..+97...618...3.9..+2.....5.96..5+47.2.+91.8+7....+3...95...4.:212 612 213 914 916 519 527 631 632 936 539 687 697 897",
    near_miss: ":::7.....+4..43..1..+72...4+7.3..+97...618...3.9..+2.....5.96..5+47.2.+91.8+7....+3...95...4.:612 213 914 916 519 527 631 632 936 539 687 697 897",
    ..UNIQUE_RECTANGLE
};

pub(super) static AVOIDABLE_RECTANGLE: Descriptor = Descriptor {
    id: "avoidable-rectangle",
    name: "Avoidable rectangle",
    summary: "Digits that you wrote fill some corners of a rectangle in two boxes. The other corners must not complete a pattern of two digits that could swap.",
    find: finder!(rectangles::find_avoidable),
    example: ":::3+68+51+2+947+2+19+3+7+4..5...8+96+1+3+2..+2+45+9.1+3+1.+3+2+68+4.9.+9.+1372..+93.6+4+5.2....+7+23+5...25+9+8+1+3.4:888 889",
    near_miss: ":::3+68+51+2+947+2+19+3+7+4..5...8+96+1+3+2..+2+45+9.1+3+1.+3+2+68+4.9.+9.+1372..+93.6+4+5.2....+7+23+5...25+9+8+1+3.4:889",
    ..UNIQUE_RECTANGLE
};

pub(super) static UNIQUE_LOOP: Descriptor = Descriptor {
    id: "unique-loop",
    name: "Unique loop",
    summary: "This is a unique rectangle with six or more cells, two in each house that it touches. They cannot hold just two digits, or those could swap.",
    find: finder!(loops::find),
    example: ":::.976...3.+6.8+4..7....+28....65..+2...9+3+2.13.+9....7.+54..21.2.+7..3.....934......1+25...:432 135 136 645 845 646 846 755 458 558 658 861 663 471 871 673 678 878 879 181 582 882 687 188 588 391 491 991 892 697 498",
    near_miss: ":::.976...3.+6.8+4..7....+28....65..+2...9+3+2.13.+9....7.+54..21.2.+7..3.....934......1+25...:432 135 136 645 845 646 846 458 558 658 861 663 471 871 673 678 878 879 181 582 882 687 188 588 391 491 991 892 697 498",
    ..UNIQUE_RECTANGLE
};

pub(super) static BUG: Descriptor = Descriptor {
    id: "bug",
    aliases: &["bivalue-universal-grave"],
    name: "Bivalue universal grave",
    summary: "If every empty cell had two candidates, and every digit two places in each house, there could not be just one solution. So one of the few extra candidates must be true.",
    find: finder!(bug::find),
    example: ":::+4+29+6+3+1+587+856+7.+4+13.1+7+3.+58...9.73+654..+6.+4..+2..+5+2.514+76+9.+5+6+1..+3...3+9+2+4+7+68+51+74+8519...:238 239 939 852 277 278 279",
    near_miss: ":::+4+29+6+3+1+587+856+7.+4+13.1+7+3.+58...9.73+654..+6.+4..+2..+5+2.514+76+9.+5+6+1..+3...3+9+2+4+7+68+51+74+8519...:238 239 939 277 278 279",
    ..UNIQUE_RECTANGLE
};

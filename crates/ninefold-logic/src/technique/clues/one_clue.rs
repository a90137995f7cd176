//! What a glance at one clue shows. The idea is the same for all, but players know it by the clue's name.

use ninefold_base::{Budget, CompactSort, Geometry};
use ninefold_core::rules::{RuleKind, Rules};

use super::view::proof;
use super::wording::describe;
use super::{Offer, View, pairs, thermometer, with_clues};
use crate::filling::{Part, Piece};
use crate::position::Position;
use crate::technique::{Descriptor, Figure, Flow, Report, Technique, finder};

pub(crate) static CAGE_COMBINATIONS: Descriptor = Descriptor {
    id: "cage-combinations",
    aliases: &["cage-sum"],
    name: "Cage combinations",
    group: "clues",
    summary: "Only a few sets of different digits add up to a cage's sum.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::CAGE_COMBINATIONS
    )),
    figure: Figure::Houses,
    example: ".......3............................\ncage 12 r2c2 r3c1 r3c2",
    near_miss: "....................................\ncage 12 r2c2 r3c1 r3c2",
};

pub(crate) static THERMOMETER_RANGE: Descriptor = Descriptor {
    id: "thermometer-range",
    aliases: &["thermo-range"],
    name: "Thermometer range",
    group: "clues",
    summary: "Each cell of a thermometer leaves room for the cells below it and above it.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::THERMOMETER_RANGE
    )),
    figure: Figure::Houses,
    example: "............512346.6.215..1.6...6...\nthermo r6c6 r6c5 r5c4",
    near_miss: "............512346.6.215..1.....6...\nthermo r6c6 r6c5 r5c4",
};

pub(crate) static ARROW_BOUNDS: Descriptor = Descriptor {
    id: "arrow-bounds",
    aliases: &[],
    name: "Arrow bounds",
    group: "clues",
    summary: "An arrow and its circle limit each other, since they have one sum.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::ARROW_BOUNDS
    )),
    figure: Figure::Houses,
    example: "4216..356..4134562562341............\narrow r1c5 / r2c5 r2c4",
    near_miss: "4216...56..4134562562341............\narrow r1c5 / r2c5 r2c4",
};

pub(crate) static DOT_PAIRS: Descriptor = Descriptor {
    id: "dot-pairs",
    aliases: &["kropki-pairs"],
    name: "Dot pairs",
    group: "clues",
    summary: "Only some pairs of digits fit a dot, or an edge that is known to have none.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::DOT_PAIRS
    )),
    figure: Figure::Houses,
    example: ".......5............................\nwhite-dot r2c1 r2c2",
    near_miss: "....................................\nwhite-dot r2c1 r2c2",
};

pub(crate) static XV_PAIRS: Descriptor = Descriptor {
    id: "xv-pairs",
    aliases: &[],
    name: "XV pairs",
    group: "clues",
    summary: "Only some pairs of digits fit an X or a V, or an edge that is known to have neither.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::XV_PAIRS
    )),
    figure: Figure::Houses,
    example: "..235..5.12.561432..4561...64....21.\nv r4c1 r5c1",
    near_miss: "..235..5.12.561432...561...64....21.\nv r4c1 r5c1",
};

pub(crate) static SANDWICH_SUM: Descriptor = Descriptor {
    id: "sandwich-sum",
    aliases: &[],
    name: "Sandwich sum",
    group: "clues",
    summary: "A sandwich's sum limits how far apart its lowest and highest digits are, and what lies between them.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::SANDWICH_SUM
    )),
    figure: Figure::Houses,
    example: "......6.....4.....1.................\nsandwich 5 r1c3-r6c3",
    near_miss: "......6.....4.......................\nsandwich 5 r1c3-r6c3",
};

pub(crate) static LITTLE_KILLER_SUM: Descriptor = Descriptor {
    id: "little-killer-sum",
    aliases: &[],
    name: "Little killer sum",
    group: "clues",
    summary: "The sum of a diagonal leaves its cells only so much room.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::LITTLE_KILLER_SUM
    )),
    figure: Figure::Houses,
    example: ".......5............3...............\nlittle-killer 12 r1c3 r2c2 r3c1",
    near_miss: "....................3...............\nlittle-killer 12 r1c3 r2c2 r3c1",
};

pub(crate) static RENBAN_RANGE: Descriptor = Descriptor {
    id: "renban-range",
    aliases: &[],
    name: "Renban range",
    group: "clues",
    summary: "Only some runs of consecutive digits fit a renban line.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::RENBAN_RANGE
    )),
    figure: Figure::Houses,
    example: "2............2..........5...1.......\nrenban r3c1 r3c2 r2c2 r1c3",
    near_miss: "2.......................5...1.......\nrenban r3c1 r3c2 r2c2 r1c3",
};

pub(crate) static WHISPER_NEIGHBORS: Descriptor = Descriptor {
    id: "whisper-neighbors",
    aliases: &["whisper-neighbours"],
    name: "Whisper neighbors",
    group: "clues",
    summary: "Each digit on a whisper line needs neighbours that are far enough from it.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::WHISPER_NEIGHBORS
    )),
    figure: Figure::Houses,
    example: ".5............5.....................\nwhispers 3 r3c4 r3c3 r4c3 r5c4 r5c5 r4c5",
    near_miss: ".5..................................\nwhispers 3 r3c4 r3c3 r4c3 r5c4 r5c5 r4c5",
};

pub(crate) static CLUE_DIGITS: Descriptor = Descriptor {
    id: "clue-digits",
    aliases: &[],
    name: "Clue digits",
    group: "clues",
    summary: "One clue of any other kind rules out the digits that cannot meet it.",
    find: finder!(|position, budget, report| find_any(
        position,
        budget,
        report,
        Technique::CLUE_DIGITS
    )),
    figure: Figure::Houses,
    example: ".3..................................\npalindrome r1c2 r2c3 r3c4",
    near_miss: "....................................\npalindrome r1c2 r2c3 r3c4",
};

/// A cage with more empty cells, and more combinations than this, takes more than a glance.
const MOST_CELLS: usize = 3;
const MOST_SETS: usize = 4;

fn technique_for(kind: RuleKind) -> Technique {
    match kind {
        RuleKind::CAGE => Technique::CAGE_COMBINATIONS,
        RuleKind::THERMO | RuleKind::SLOW_THERMO => Technique::THERMOMETER_RANGE,
        RuleKind::ARROW | RuleKind::DOUBLE_ARROW => Technique::ARROW_BOUNDS,
        RuleKind::WHITE_DOT
        | RuleKind::BLACK_DOT
        | RuleKind::ALL_WHITE_DOTS
        | RuleKind::ALL_BLACK_DOTS
        | RuleKind::NON_CONSECUTIVE => Technique::DOT_PAIRS,
        RuleKind::X | RuleKind::V | RuleKind::ALL_XV => Technique::XV_PAIRS,
        RuleKind::SANDWICH => Technique::SANDWICH_SUM,
        RuleKind::LITTLE_KILLER => Technique::LITTLE_KILLER_SUM,
        RuleKind::RENBAN => Technique::RENBAN_RANGE,
        RuleKind::WHISPERS => Technique::WHISPER_NEIGHBORS,
        _ => Technique::CLUE_DIGITS,
    }
}

/// Most of these techniques have no clue of their kind in a puzzle, and need not look at it.
fn find_any<G: Geometry>(
    position: &Position<G>,
    budget: &Budget,
    report: Report<G>,
    technique: Technique,
) -> Flow {
    match !G::IS_CLASSIC && has_clue_for(position.rules(), technique) {
        true => with_clues(position, budget, report, &|view, offer| find(view, technique, offer)),
        false => Flow::Continue(()),
    }
}

fn has_clue_for(rules: &Rules, technique: Technique) -> bool {
    rules.iter().any(|rule| technique_for(rule.kind()) == technique)
}

fn find(view: &View, technique: Technique, offer: Offer) -> Flow {
    let is_wanted = |piece: &&Piece| {
        technique_for(view.rule(piece).kind()) == technique && view.open(piece).next().is_some()
    };
    let (of_pairs, others): (Vec<&Piece>, Vec<&Piece>) = (view.table.pieces.iter())
        .filter(is_wanted)
        .partition(|piece| matches!(*piece.parts[0], Part::Pair(..)));
    find_in_wholes(view, &others, offer)?;
    match technique {
        Technique::THERMOMETER_RANGE => thermometer::find(view, &of_pairs, offer),
        _ => pairs::find(view, &of_pairs, offer),
    }
}

/// For the clues that do not come down to pairs of cells.
fn find_in_wholes(view: &View, pieces: &[&Piece], offer: Offer) -> Flow {
    let (mut scratch, mut found) = (view.sheet.clone(), Vec::new());
    for &piece in pieces {
        let Some(next) = view.move_for(view.glance(piece, &mut scratch)) else { continue };
        let cells = view.open(piece).count();
        let sets = piece.sum().and_then(|sum| sum.count_sets(&view.sheet)).unwrap_or(1);
        if cells <= MOST_CELLS || sets <= MOST_SETS {
            found.push((cells, next, piece));
        }
    }
    found.compact_sort_by_key(|(cells, next, _)| (*cells > 1, next.order(), *cells));
    found.into_iter().try_for_each(|(_, next, piece)| {
        offer(&next, &|| (proof(piece, &[]), describe(view, piece, &next)))
    })
}

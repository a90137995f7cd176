//! Lines whose digits keep close together, or far apart.

use ninefold_base::DigitSet;
use ninefold_prose::Figure::{Cage, Diagonals, Dot, Line, RowsAndColumns, Shading, Thermo};
use ninefold_prose::{Hue, Wording};

use super::parts::{undirected, with_default_value, without_repeats};
use crate::rules::descriptor::{Descriptor, Generated, Placement, Reasoning, Takes, Tip};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::sketch::Stripe;

pub(super) static RENBAN: Descriptor = Descriptor {
    id: "renban",
    aliases: &["renbans"],
    sure_names: &["renban"],
    label: Some("renban"),
    noun: "renban line from {first}",
    stems: "renban consecutive line purple pink",
    wordings: &[Wording::on(&[Line, Cage, Shading])
        .named("renban")
        .saying(&["consecutive"])
        .unless("not consecutive|not two|not .. consecutive .. regardless|adjacent|differ|sum")
        .with_words(
            "# set distinct series sequence group run string range order arranged different some \
            n length gap repeat rearranged increase scrambled jumbled shuffled consecutive \
            unbroken contiguous permutation",
        )
        .mostly(Hue::Purple)
        .customary()],
    sentence: "Each {line} holds a set of consecutive digits, in any order.",
    definition: "The digits are consecutive, in any order",
    tip: Some(Tip {
        place: 4,
        text: "One digit on a renban line keeps all the others close to it.",
    }),
    usage: "CELLS",
    takes: Takes::LINE,
    example: "....5.6..2........2.3......5...52...\nrenban r1c1 r1c2 r2c3 r3c3\nrenban r6c4 r5c5 r4c6",
    constrain: |rule, plan| {
        let cells = without_repeats(rule.cells());
        plan.distinct(&cells, "on one renban line")?;
        let run = |skipped| DigitSet::up_to(skipped + cells.len()) - DigitSet::up_to(skipped);
        plan.combination(&cells, (0..=plan.size() - cells.len()).map(run).collect())
    },
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0xe6a8f0, color_name: "purple", tag: "R" }),
    turned: undirected,
    reasoning: Reasoning::Renban,
    generation: Generated::Drawn { place: 4 },
    placement: Some(Placement::Line {
        shortest: 3,
        longest: 5,
        may_start: |digits, length, _| {
            let (&last, earlier) = digits.split_last().expect("a line has a start");
            earlier.iter().all(|digit| (1..length).contains(&digit.abs_diff(last)))
        },
    }),
    iss: Some(IssType::new("Renban", IssForm::CellSet)),
    f_puzzles: Some(FPuzzlesKey::new("renban", FPuzzlesForm::Lines)),
    ..Descriptor::DEFAULT
};

pub(super) static WHISPERS: Descriptor = Descriptor {
    id: "whispers",
    aliases: &["whisper", "german-whispers", "german-whisper"],
    sure_names: &["dutch-whisper"],
    common_names: &["whisper"],
    label: Some("whispers"),
    noun: "whisper line from {first}",
    stems: "whisper german dutch differ adjacent neighbo line green",
    wordings: &[Wording::on(&[Line, Thermo, Dot, Diagonals, RowsAndColumns])
        .named("whisper")
        .saying(&["differ|apart", "least|minimum"])
        .unless("sum")
        .with_words(
            "# german dutch adjacent join successive consecutive next directly between absolute \
            another greater step pair gap",
        )
        .mostly(Hue::Green)
        .customary()
        .numbers(|clue| {
            let gap = clue.clause.number_in("least #|# least|minimum #").or(clue.number());
            Some(Vec::from_iter(gap.or(clue.clause.has("dutch").then_some(4))))
        })],
    sentence: "Neighbours on a {line} differ by at least its number, which is 5 in a 9x9 unless it is given.",
    own_sentence: |rule| {
        Some(format!("Neighbours on a {{line}} differ by at least {}.", rule.value()))
    },
    definition: "Neighbours differ by at least the difference, which is by default half the size, rounded up",
    tip: Some(Tip {
        place: 5,
        text: "A whisper line needs digits that are far apart, so try the lowest and the highest.",
    }),
    usage: "[DIFFERENCE] CELLS",
    takes: Takes::LINE.and(0..=1, "difference"),
    example: "....5...54............6.1.6.........\nwhispers r1c1 r2c2 r3c3 r3c4\nwhispers r6c2 r6c3 r5c4",
    normalize: |rule, size, rules| with_default_value(rule, size.div_ceil(2), 1, rules),
    constrain: |rule, plan| plan.along(rule.cells(), |a, b| (a - b).abs() >= rule.value()),
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0x8fe08f, color_name: "green", tag: "W" }),
    turned: undirected,
    reasoning: Reasoning::Whisper,
    generation: Generated::Drawn { place: 5 },
    placement: Some(Placement::Line {
        shortest: 3,
        longest: 7,
        may_start: |digits, _, size| {
            digits.windows(2).all(|pair| pair[0].abs_diff(pair[1]) >= size.div_ceil(2))
        },
    }),
    iss: Some(IssType::new("Whisper", IssForm::Cells).with_default(5)),
    f_puzzles: Some(FPuzzlesKey::new("whispers", FPuzzlesForm::Lines)),
    ..Descriptor::DEFAULT
};

pub(super) static NABNER: Descriptor = Descriptor {
    id: "nabner",
    sure_names: &["nabner"],
    label: Some("nabner"),
    noun: "nabner line from {first}",
    stems: "nabner non consecutive differ line",
    wordings: &[Wording::on(&[Line, Cage])
        .named("nabner")
        .saying(&["not two .. consecutive|not consecutive|not .. consecutive .. regardless|\
            not pair .. consecutive|not same or consecutive"])
        .unless("adjacent .. not consecutive")
        .with_words(
            "set distinct repeat regardless position anywhere order even adjacent next side \
            differ 1 apart repeat",
        )
        .mostly(Hue::Yellow)],
    sentence: "No two digits on a {line} are the same or consecutive.",
    definition: "No two digits are the same or consecutive",
    usage: "CELLS",
    takes: Takes::LINE,
    example: "....1.2.56.....1..3.................\nnabner r1c1 r2c2 r3c3\nnabner r5c4 r5c5 r4c6",
    constrain: |rule, plan| {
        plan.all_pairs(&without_repeats(rule.cells()), |a, b| (a - b).abs() > 1)
    },
    sketch: |rule, sketch| sketch.stripe(rule),
    stripe: Some(Stripe { color: 0xf2d465, color_name: "yellow", tag: "N" }),
    turned: undirected,
    f_puzzles: Some(FPuzzlesKey::new("nabner", FPuzzlesForm::Lines)),
    ..Descriptor::DEFAULT
};

//! Thermometers, whose digits rise from the bulb.

use ninefold_prose::Figure::Thermo;
use ninefold_prose::Wording;

use crate::rules::RuleError;
use crate::rules::descriptor::{Descriptor, Generated, Placement, Reasoning, Takes, Tip};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};
use crate::rules::sketch::{GREY, PALE_GREY, centers, toward};

pub(super) static THERMO: Descriptor = Descriptor {
    id: "thermo",
    name: Some("Thermometer"),
    aliases: &["thermos", "thermometer", "thermometers"],
    common_names: &["thermo", "thermometer"],
    label: Some("thermo"),
    noun: "thermometer from {first}",
    stems: "thermo increas grey line bulb",
    wordings: &[Wording::on(&[Thermo])
        .glossed("The digits rise along it")
        .named("thermo")
        .saying(&["increase|greater previous|greater one before"])
        .unless("tip bulb|toward bulb|not increase|decrease|one end|either end|repeatable")
        .with_words(
            "move away start toward order read outward go direction step beginning farther \
            opposite strict greater previous last next circular flat consecutive smallest \
            largest low high flow before",
        )
        .customary()],
    sentence: "Digits rise along a thermometer, from its bulb to its tip.",
    definition: "The digits rise from the first",
    tip: Some(Tip {
        place: 2,
        text: "A long thermometer leaves few choices: its bulb must be low, and its tip high.",
    }),
    usage: "BULB CELLS",
    takes: Takes::LINE.picked("Draw it from its bulb to its tip."),
    example: "..6.5.....3.......2.1......5....2...\nthermo r1c1 r1c2 r2c3 r3c3\nthermo r6c6 r5c5 r4c5",
    constrain: |rule, plan| {
        let length = rule.cells().len();
        if length > plan.size() {
            let reason = format!("its {length} cells cannot rise with {} digits", plan.size());
            return Err(RuleError::invalid(reason));
        }
        plan.along(rule.cells(), |low, high| low < high)
    },
    sketch: |rule, sketch| {
        sketch.line(centers(rule.cells()), PALE_GREY, STEM_WIDTH);
        sketch.disc(rule.cells()[0], BULB_RADIUS, PALE_GREY);
    },
    reasoning: Reasoning::Thermometer { is_strict: true },
    generation: Generated::Drawn { place: 2 },
    placement: Some(Placement::Line {
        shortest: 3,
        longest: 6,
        may_start: |digits, _, _| digits.is_sorted_by(|low, high| low < high),
    }),
    iss: Some(IssType::new("Thermo", IssForm::Cells)),
    f_puzzles: Some(FPuzzlesKey::new("thermometer", FPuzzlesForm::Lines).built_in()),
    ..Descriptor::DEFAULT
};

pub(super) static SLOW_THERMO: Descriptor = Descriptor {
    id: "slow-thermo",
    name: Some("Slow thermometer"),
    aliases: &["slow-thermometer"],
    common_names: &["thermo", "thermometer"],
    label: Some("slow thermo"),
    noun: "slow thermometer from {first}",
    stems: "slow thermo increas grey line bulb",
    wordings: &[Wording::on(&[Thermo])
        .glossed("The digits rise or stay the same along it")
        .named("slow thermo|thermo slow")
        .saying(&["same .. not decrease|stay same|remain same|not decrease|increase or repeat|\
            increase or same"])
        .with_words(
            "slow increase either decrease move away start toward order read outward go \
            direction step repeat greater least previous repeatable",
        )],
    sentence: "Digits rise or stay the same along a thermometer with a hollow bulb, from there to its tip.",
    definition: "The digits never fall from the first",
    usage: "BULB CELLS",
    takes: Takes::LINE.picked("Draw it from its bulb to its tip."),
    example: "....6.....3...4....3....6..1.......3\nslow-thermo r1c2 r1c3 r2c4 r3c5 r4c6\nslow-thermo r6c1 r5c2 r4c3",
    constrain: |rule, plan| plan.along(rule.cells(), |low, high| low <= high),
    sketch: |rule, sketch| {
        let mut spots = centers(rule.cells());
        spots[0] = toward(spots[0], spots[1], BULB_RADIUS + STEM_WIDTH / 2.0);
        sketch.line(spots, PALE_GREY, STEM_WIDTH);
        sketch.circle(rule.cells()[0], BULB_RADIUS, GREY);
        sketch.circle(rule.cells()[0], BULB_RADIUS - 0.07, GREY);
    },
    reasoning: Reasoning::Thermometer { is_strict: false },
    f_puzzles: Some(FPuzzlesKey::new("slowthermometer", FPuzzlesForm::Lines)),
    ..Descriptor::DEFAULT
};

const BULB_RADIUS: f32 = 0.38;
const STEM_WIDTH: f32 = 0.26;

//! A setter's own rule for two cells, as the list of the pairs that it allows.

use ninefold_base::CompactSort;
use ninefold_prose::Figure::{
    BareEdges, Cage, Diagonals, Dot, KnightMoves, Line, RowsAndColumns, Thermo,
};
use ninefold_prose::{Hue, Wording};

use super::parts::digit_set;
use crate::rules::descriptor::{ANY, Descriptor, Takes};
use crate::rules::sketch::{Color, Sketch, Stripe};
use crate::rules::{Rule, RuleError, RuleKind};

pub(super) static RELATION: Descriptor = Descriptor {
    id: "relation",
    label: Some("own rule"),
    noun: "line from {first}",
    stems: "line",
    wordings: &[
        Wording::on(&[Line, Dot])
            .titled("Alternating parity", "Of two neighbours, one is odd and one is even")
            .named("parity line")
            .saying(&["alternate .. odd|alternate .. even|alternate .. parity|differ parity|\
                different parity|opposite parity|one odd .. one even|one even .. one odd|\
                odd .. even .. alternate|not same parity"])
            .with_words("adjacent between odd even parity successive consecutive sequence")
            .mostly(Hue::Red)
            .numbers(|clue| clue.pairs(|a, b| (a + b) % 2 == 1)),
        Wording::on(&[Line, Dot, Thermo, Cage])
            .titled("Same parity", "The digits are all odd, or all even")
            .saying(&["same parity|all odd or all even|all even or all odd"])
            .unless("not")
            .with_words("either odd even")
            .numbers(|clue| clue.pairs(|a, b| (a + b) % 2 == 0)),
        Wording::on(&[Line])
            .titled("Consecutive neighbours", "Neighbours differ by 1")
            .saying(&["adjacent", "consecutive"])
            .unless("not|differ|run|set|order|sum")
            .numbers(|clue| clue.pairs(|a, b| (a - b).abs() == 1)),
        Wording::on(&[Line, Dot])
            .titled("Multiples", "Of two neighbours, one is a multiple of the other")
            .saying(&["one .. multiple .. other|one .. factor .. other|one .. divisible .. other|\
                one .. divide .. other"])
            .with_words("adjacent integer whole evenly either")
            .numbers(|clue| clue.pairs(|a, b| a % b == 0 || b % a == 0)),
        Wording::on(&[Dot, Line])
            .titled("Consecutive or double", "Neighbours differ by 1, or one is twice the other")
            .saying(&["consecutive or", "ratio|double"])
            .with_words("either adjacent 1 2")
            .numbers(|clue| clue.pairs(|a, b| (a - b).abs() == 1 || a == 2 * b || b == 2 * a)),
        Wording::on(&[KnightMoves, Line, Diagonals, BareEdges, RowsAndColumns])
            .saying(&["not sum #|not .. sum #"])
            .unless("cage|x|v|may sum|still|overlap")
            .with_words("# adjacent domino knightmare")
            .numbers(|clue| {
                let sums = clue.clause.list_after("sum");
                clue.pairs(|a, b| !sums.contains(&(a + b)))
            }),
        Wording::on(&[Line]).saying(&["adjacent", "sum .. # or #"]).with_words("either").numbers(
            |clue| {
                let sums = clue.clause.numbers_in("# or #");
                clue.pairs(|a, b| sums.contains(&(a + b)))
            },
        ),
        Wording::on(&[Line, Dot])
            .saying(&["differ # or #|differ either # or #|differ only # or #"])
            .with_words("adjacent")
            .numbers(|clue| {
                let gaps = clue.clause.list_after("differ");
                clue.pairs(|a, b| gaps.contains(&(a - b).abs()))
            }),
        Wording::on(&[Line, Dot])
            .saying(&["differ most #|differ not more #|differ # or less"])
            .with_words("adjacent")
            .numbers(|clue| {
                let gap = clue.clause.number_in("differ .. #")?;
                clue.pairs(|a, b| (a - b).abs() <= gap)
            }),
        Wording::on(&[Line])
            .titled("No consecutive neighbours", "Neighbours never differ by 1")
            .saying(&["adjacent", "not consecutive"])
            .unless("regardless|anywhere|even")
            .numbers(|clue| clue.pairs(|a, b| (a - b).abs() != 1)),
        Wording::on(&[Dot])
            .saying(&["sum odd"])
            .numbers(|clue| clue.pairs(|a, b| (a + b) % 2 == 1)),
        Wording::on(&[Line])
            .titled("High and low", "Of two neighbours, one is low and one is high")
            .saying(&["alternate", "low .. high|high .. low"])
            .unless("middle")
            .with_words("between adjacent 1234 6789 1 2 3 4 6 7 8 9")
            .numbers(|clue| {
                let side = |digit: i32| (2 * digit).cmp(&(clue.size + 1)) as i32;
                clue.pairs(|a, b| side(a) * side(b) < 0)
            }),
        Wording::on(&[RowsAndColumns])
            .saying(&["not two even .. adjacent|even not .. adjacent"])
            .numbers(|clue| clue.pairs(|a, b| a % 2 == 1 || b % 2 == 1)),
    ],
    sentence: "Along a {line}, from its dot, each digit and the next are one of the listed pairs.",
    own_sentence: |rule| {
        Some(format!(
            "Along a {{line}}, from its dot, each digit and the next are {}.",
            listed(rule)
        ))
    },
    definition: "Each digit and the next are one of the pairs, as in `relation 1:3 3:5 5:1 r1c1 r1c2 r1c3`",
    usage: "PAIRS CELLS",
    takes: Takes::LINE.and(2..=ANY, "pairs"),
    example: "....5...423.........3.......4...2...\nrelation 1:3 3:5 5:1 2:4 4:6 6:2 r1c1 r2c2 r3c3 r3c4",
    normalize,
    constrain: |rule, plan| plan.along(rule.cells(), allows(rule)),
    sketch,
    stripe: Some(Stripe { color: NEXT_COLOR, color_name: "brown", tag: "L" }),
    ..Descriptor::DEFAULT
};

pub(super) static RELATION_ALL: Descriptor = Descriptor {
    id: "relation-all",
    name: Some("Relation of all pairs"),
    label: Some("own rule"),
    noun: "line from {first}",
    stems: "line",
    sentence: "Along a {line}, from its dot, each digit and every later one are one of the listed pairs.",
    own_sentence: |rule| {
        Some(format!(
            "Along a {{line}}, from its dot, each digit and every later one are {}.",
            listed(rule)
        ))
    },
    definition: "Each digit and every later one are one of the pairs",
    usage: "PAIRS CELLS",
    takes: Takes::LINE.and(2..=ANY, "pairs"),
    example: "..3.......3.......1...5.5..64...2...\nrelation-all 1:3 1:5 3:5 2:4 2:6 4:6 r1c1 r2c2 r3c3",
    normalize,
    constrain: |rule, plan| plan.all_pairs(rule.cells(), allows(rule)),
    sketch,
    stripe: Some(Stripe { color: ALL_COLOR, color_name: "pink", tag: "A" }),
    ..Descriptor::DEFAULT
};

const NEXT_COLOR: Color = 0xd6b48f;
const ALL_COLOR: Color = 0xf9b4c6;

fn pairs(rule: &Rule) -> &[[i32; 2]] {
    rule.values().as_chunks().0
}

/// Puts the pairs in order, each once.
fn normalize(rule: Rule, size: usize, rules: &mut Vec<Rule>) -> Result<(), RuleError> {
    if rule.values().len() % 2 == 1 {
        return Err(RuleError::wrong_arguments("its numbers must come in pairs"));
    }
    for &number in rule.values() {
        digit_set(number, size)?;
    }
    let mut pairs = pairs(&rule).to_vec();
    pairs.compact_sort();
    pairs.dedup();
    rules.push(rule.without_values().with_values(pairs.into_iter().flatten()));
    Ok(())
}

fn allows(rule: &Rule) -> impl Fn(i32, i32) -> bool {
    |first, second| pairs(rule).binary_search(&[first, second]).is_ok()
}

/// The pairs in words, such as `1 then 3 or 5; 2 then 4`.
fn listed(rule: &Rule) -> String {
    let after = |pairs: &[[i32; 2]]| {
        let seconds = Vec::from_iter(pairs.iter().map(|pair| pair[1].to_string()));
        format!("{} then {}", pairs[0][0], seconds.join(" or "))
    };
    Vec::from_iter(pairs(rule).chunk_by(|a, b| a[0] == b[0]).map(after)).join("; ")
}

fn sketch(rule: &Rule, sketch: &mut Sketch) {
    sketch.stripe(rule);
    let color = if rule.kind() == RuleKind::RELATION { NEXT_COLOR } else { ALL_COLOR };
    sketch.disc(rule.cells()[0], 0.18, color);
}

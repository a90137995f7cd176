//! Edits and reviews, as a setter makes them.

use ninefold_base::Budget;
use ninefold_core::format::Format;
use ninefold_core::rules::{Rule, RuleKind, Rules};
use ninefold_core::{Grid, Puzzle};

use super::{Edit, Edited, Review, Solutions};

const REGIONS: [&str; 4] =
    ["r1c1 r1c2 r1c3 r2c1", "r1c4 r2c2 r2c3 r2c4", "r3c1 r3c2 r3c3 r4c1", "r3c4 r4c2 r4c3 r4c4"];

/// Each step is a line of rules to add or, after a minus sign, to remove. Between steps the puzzle is written
/// and read again, as the page does it.
fn edited(size: usize, steps: &[&str]) -> Result<Edited, String> {
    let mut last = Edit::default().apply(&Rules::new(size).unwrap()).unwrap();
    for step in steps {
        let edit = match step.strip_prefix('-') {
            Some(line) => Edit { remove: Some(line.parse().unwrap()), ..Edit::default() },
            None => Edit { add: Some(step.parse().unwrap()), ..Edit::default() },
        };
        last = edit.apply(&last.rules).map_err(|refusal| refusal.to_string())?;
        let record = Puzzle::new(Grid::empty(&last.rules)).to_text(Format::Json);
        assert_eq!(record.parse::<Puzzle>().unwrap().rules().list(), last.rules.list());
    }
    Ok(last)
}

fn lines(rules: &[Rule]) -> String {
    Vec::from_iter(rules.iter().map(Rule::to_string)).join("; ")
}

fn rules_after(size: usize, steps: &[&str]) -> String {
    lines(edited(size, steps).unwrap().rules.list())
}

#[test]
fn a_new_clue_replaces_what_it_would_hide_or_double() {
    for [old, new] in [
        ["white-dot r1c1 r1c2", "black-dot r1c1 r1c2"],
        ["greater-than r1c2 r1c1", "x r1c1 r1c2"],
        ["sandwich 10 r1c1-r1c9", "x-sum 15 r1c1-r1c9"],
        ["sandwich 10 r1c1-r1c9", "sandwich 12 r1c9-r1c1"],
        ["little-killer 5 r1c2 r2c1", "little-killer 6 r2c1 r1c2"],
        ["odd r1c1", "even r1c1"],
        ["cage 3 r1c1 r1c2", "cage 4 r1c1 r1c2"],
        ["thermo r1c1 r1c2", "thermo r1c3 r1c2 r1c1"],
        ["quadruple 1 r1c1 r1c2 r2c1 r2c2", "quadruple 2 3 r1c1 r1c2 r2c1 r2c2"],
        ["non-consecutive", "all-white-dots"],
    ] {
        let outcome = edited(9, &[old, new]).unwrap();
        assert_eq!(lines(outcome.rules.list()), new);
        assert_eq!(lines(&outcome.added), new);
        assert_eq!(lines(&outcome.replaced), old);
    }
    assert_eq!(rules_after(6, &["no-boxes", "boxes 3 2"]), "boxes 3 2");
}

#[test]
fn clues_that_can_both_be_seen_both_stay() {
    for steps in [
        ["white-dot r1c1 r1c2", "black-dot r1c2 r1c3"],
        ["skyscraper 2 r1c1 r1c2", "skyscraper 3 r1c9 r1c8"],
        ["cage 3 r1c1 r1c2", "cage 10 r1c2 r1c3"],
        ["thermo r1c1 r1c2 r1c3", "thermo r1c1 r1c2 r2c2"],
        ["arrow r1c1 r1c2 r1c3", "arrow r1c1 r2c1"],
        ["odd r1c1", "quadruple 1 r1c1"],
    ] {
        assert_eq!(edited(9, &steps).unwrap().rules.list().len(), 2, "{steps:?}");
    }
    let cages = [2, 3, 4, 5, 6].map(|column| format!("cage r1c1 r1c{column}"));
    let crowded = edited(9, &cages.each_ref().map(String::as_str)).unwrap();
    assert_eq!(lines(&crowded.replaced), "cage r1c1 r1c5");
}

#[test]
fn negative_rules_do_not_depend_on_the_order_of_the_edits() {
    for (negative, marks) in [
        ("all-white-dots", ["white-dot r1c1 r1c2", "black-dot r2c1 r2c2"]),
        ("all-black-dots", ["white-dot r1c1 r1c2", "black-dot 3 r2c1 r2c2"]),
        ("all-xv", ["x r1c1 r1c2", "v r2c1 r2c2"]),
    ] {
        for mark in marks {
            let expected = format!("{mark}; {negative}");
            let removal = format!("-{mark}");
            assert_eq!(rules_after(9, &[negative, mark]), expected);
            assert_eq!(rules_after(9, &[mark, negative, &removal, mark]), expected);
        }
    }
    let dotless = edited(9, &["all-white-dots"]).unwrap().rules;
    assert_eq!(dotless, edited(9, &["non-consecutive"]).unwrap().rules);
    let strict = rules_after(9, &["non-consecutive", "black-dot r1c1 r1c2"]);
    assert_eq!(strict, "black-dot r1c1 r1c2; non-consecutive");
    let kropki = rules_after(9, &["non-consecutive", "white-dot r1c1 r1c2"]);
    assert_eq!(kropki, "white-dot r1c1 r1c2; all-white-dots");
}

#[test]
fn every_kind_can_be_entered() {
    for kind in RuleKind::all() {
        let example = kind.example();
        let steps = Vec::from_iter(example.rules().iter().map(Rule::to_string));
        let steps = Vec::from_iter(steps.iter().map(String::as_str));
        assert_eq!(&edited(example.rules().size(), &steps).unwrap().rules, example.rules());
    }
}

#[test]
fn a_jigsaw_is_drawn_and_taken_apart_a_region_at_a_time() {
    let steps = REGIONS.map(|cells| format!("jigsaw {cells}"));
    let steps = steps.each_ref().map(String::as_str);
    let whole = format!("jigsaw {}", REGIONS.join(" / "));
    assert_eq!(rules_after(4, &steps), whole);
    assert_eq!(rules_after(4, &steps[..3]), whole);
    assert_eq!(rules_after(4, &[steps[0], &format!("-extra-region {}", REGIONS[0])]), "");

    let piece = format!("extra-region {}", REGIONS[0]).parse().ok();
    let started = edited(4, &steps[..1]).unwrap().rules;
    let unchanged = Edit { remove: piece.clone(), region: None, add: piece };
    assert_eq!(unchanged.apply(&started).unwrap().rules, started);

    let corners = "extra-region r1c1 r1c4 r4c1 r4c4";
    let with_corners = rules_after(4, &[corners, steps[0], steps[1], steps[2]]);
    assert_eq!(with_corners, format!("{whole}; {corners}"));

    let redrawn = edited(4, &[&whole, "jigsaw r1c1 r2c1 r2c2 r2c3"]).unwrap();
    assert_eq!(redrawn.replaced.len(), 2);
    let expected =
        format!("jigsaw r1c1 r2c1 r2c2 r2c3 / r1c2 r1c3 r1c4 r2c4 / {}", REGIONS[2..].join(" / "));
    assert_eq!(lines(redrawn.rules.list()), expected);

    let removal = Edit { remove: whole.parse().ok(), region: Some(1), add: None };
    let rest = removal.apply(&edited(4, &steps).unwrap().rules).unwrap().rules;
    let puzzle = Puzzle::new(Grid::empty(&rest));
    assert!(matches!(Review::of(&puzzle, &Budget::new()).unwrap().solutions, Solutions::Several));
    let review = Review::of_draft(&puzzle, &Budget::new()).unwrap();
    assert!(matches!(review.solutions, Solutions::Unfinished(1)));
    assert!(!lines(rest.list()).contains(REGIONS[1]));
}

#[test]
fn refusals_are_in_a_setters_words() {
    for (steps, refusal) in [
        (&["thermo r1c1"][..], "Thermometer: pick at least 2 cells."),
        (&["little-killer r1c2 r2c1"], "Little killer: type its sum."),
        (&["boxes 2"], "Boxes: type its height and width."),
        (&["cage 9 r1c1 r1c2"], "Killer cage: its sum cannot be 9, only from 3 to 7."),
        (&["x r1c1 r1c3"], "X: r1c1 and r1c3 share no edge."),
        (&["jigsaw r1c1 r1c2"], "A region has 4 cells, not 2."),
        (&["-odd r1c1"], "That clue is not in the puzzle."),
        (
            &["box-indexer r1c1", "no-boxes"],
            "Box indexer at r1c1 must be removed first, since it needs boxes or regions.",
        ),
    ] {
        assert_eq!(edited(4, steps).err().as_deref(), Some(refusal));
    }
}

#[test]
fn a_conflict_is_named_without_lines_of_rules() {
    let puzzle: Puzzle = "4... .... .... ....\ncage 3 r1c1 r1c2\nodd r4c4".parse().unwrap();
    let message = Review::of(&puzzle, &Budget::new()).unwrap().message().unwrap();
    assert_eq!(message, "These cannot all hold: the 3 cage at r1c1; 4 in r1c1.");
}

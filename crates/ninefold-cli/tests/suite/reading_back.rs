//! What a command writes about a variant reads back as that puzzle, or not at all.

use ninefold::{Format, Puzzle, Reader, RuleKind};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::common::*;
use crate::crossing::COMMANDS;

/// How many records of the output have the original's rules. Any other must be a solution, or must
/// not be readable at all.
fn times_read_back(written: &str, original: &Puzzle, context: &str) -> usize {
    let mut count = 0;
    for record in Reader::new(written.as_bytes()).flatten() {
        if !record.puzzle().grid().is_full() {
            assert!(record.puzzle().rules() == original.rules(), "{context} gives\n{written}");
            count += 1;
        }
    }
    count
}

/// Runs a command that must work, unless the puzzle's size or rules do not go with it.
fn output_or_refusal(line: &str, input: &str) -> String {
    let run = run(&words(line), input);
    let reasons = ["has no room for", "a disguise would break the rule"];
    let is_refused = run.code == 2 && reasons.iter().any(|reason| run.err.contains(reason));
    assert!(run.code == 0 || is_refused, "{line}: {}", run.err);
    run.out
}

#[test]
fn no_output_reads_back_as_another_puzzle() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(30);
    let kinds = Vec::from_iter(RuleKind::all());
    let always = ["jigsaw", "boxes", "no-boxes", "anti-knight"].map(|id| id.parse().unwrap());
    // ISS has some rules only as the pairs that they come down to.
    let formats = Format::all().filter(|&format| format != Format::Iss).map(Format::name);
    let mut lines = Vec::new();
    for format in formats.chain(["text"]) {
        lines.push(format!("deduce --using naked-single --to {format}"));
        for command in COMMANDS.iter().filter(|command| command.has_format(format)) {
            lines.push(format!("{} --to {format}", command.arguments));
        }
    }
    let mut read_back = 0;
    for kind in always.iter().chain(kinds.choose_multiple(&mut random, 4)) {
        let original = kind.example();
        let input = original.to_text(Format::Rules);
        for line in &lines {
            read_back += times_read_back(&output_or_refusal(line, &input), &original, line);
        }
        for format in ["rules", "json"] {
            let converted = output(&["convert", "--to", format], &input);
            assert_eq!(times_read_back(&converted, &original, "convert"), 1, "{converted}");
        }
        let proofs = output(&["explain", "--to", "json"], &input);
        for format in ["line", "json"] {
            let verdict = output(&["verify", "--to", format], &proofs);
            assert_eq!(times_read_back(&verdict, &original, "verify"), 1, "{verdict}");
        }
    }
    assert!(read_back > 200, "{read_back}");
}

#[test]
fn a_line_carries_its_rules_as_the_last_field() {
    let empty = "....\n....\n....\n....\n";
    assert_eq!(
        output(&["count", "--classic"], &format!("{empty}diagonal")),
        "................\t48\trules: diagonal\n"
    );
    assert_eq!(
        output(&["count", "--classic", "--rules", "diagonal"], &format!("{empty}cage 3 r1c1 r1c2")),
        "................\t8\trules: diagonal; cage 3 r1c1 r1c2\n"
    );
    let failed = run(&["solve"], &format!("{empty}diagonal")).out;
    assert_eq!(failed, "................\tmultiple-solutions\trules: diagonal\n");
}

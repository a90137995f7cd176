//! What a command writes about a variant reads back as that puzzle, or not at all.

use ninefold::{Format, Puzzle, Reader, RuleKind};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::common::*;
use crate::crossing::COMMANDS;

/// How many records of the output are the original. Any other must be a solution or an error.
fn times_read_back(written: &str, original: &Puzzle, context: &str) -> usize {
    let is_same = |puzzle: &Puzzle| {
        let is_solution = puzzle.grid().is_full();
        assert!(is_solution || puzzle.rules() == original.rules(), "{context} gives\n{written}");
        !is_solution
    };
    Reader::new(written.as_bytes()).flatten().filter(|record| is_same(record.puzzle())).count()
}

#[test]
fn no_output_reads_back_as_another_puzzle() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(30);
    let kinds = Vec::from_iter(RuleKind::all());
    let always = ["jigsaw", "boxes", "no-boxes", "anti-knight"].map(|id| id.parse().unwrap());
    // ISS has some rules only as the pairs that they come down to.
    let formats = Format::all().filter(|&format| format != Format::Iss).map(Format::name);
    let formats = Vec::from_iter(formats.chain(["text"]));
    let mut read_back = 0;
    for kind in always.iter().chain(kinds.choose_multiple(&mut random, 4)) {
        let original = kind.example();
        let input = original.to_text(Format::Rules);
        for command in COMMANDS.into_iter().chain(["deduce --using naked-single"]) {
            for format in &formats {
                let line = format!("{command} --to {format}");
                let written = run(&words(&line), &input).out;
                read_back += times_read_back(&written, &original, &line);
            }
        }
        let proofs = run(&["explain", "--to", "json"], &input).out;
        for format in ["line", "json"] {
            let verdict = run(&["verify", "--to", format], &proofs).out;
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

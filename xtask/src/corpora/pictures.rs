//! Labelled photos and screenshots: how many are read exactly, and whether a sure reading is ever wrong.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::{Explainer, Scan, ScanStatus, Scanner};
use rayon::prelude::*;

use crate::puzzles::read_text;

/// Each folder, whether the network was trained on most of it, and the percentage that must be right.
const SETS: [(&str, bool, usize); 4] = [
    ("newspapers", true, 95),
    ("handwritten", true, 70),
    ("screens", false, 85),
    ("books", false, 70),
];
const SURE_PERCENTAGE: usize = 80;
/// Their digits are labelled, but it is a fault to be sure of them, so they count for no share of sure
/// readings. The first has marks that are not all legible, and the second is a diagonal Sudoku.
const NEVER_SURE: [&str; 2] = ["alexdej-screens-11.jpg", "app-screens-17.png"];
/// Screenshots whose labels do not tell all: each with its numbers of entries and of pencil marks, which are
/// model-labelled. No number is given where there are no marks, or not all are legible.
const GAMES: [(&str, usize, Option<usize>); 4] = [
    ("alexdej-screens-02.jpg", 48, None),
    ("alexdej-screens-10.jpg", 5, Some(160)),
    ("alexdej-screens-11.jpg", 36, None),
    ("app-screens-15.png", 13, Some(140)),
];

struct Outcome {
    name: String,
    /// Its label: every digit, or why it has none.
    digits: String,
    scan: Scan,
    is_right: bool,
}

impl Outcome {
    fn is_sure(&self) -> bool {
        self.scan.status() == ScanStatus::Sure
    }
}

pub fn check(data: &Path) -> Result<String> {
    let mut report =
        "\n| Pictures | Count | Right | Right and sure | Doubtful | Unreadable | Sure, yet wrong |"
            .to_owned();
    let (mut faults, mut right, mut sure) = (Vec::new(), 0, 0);
    for (set, is_trained_on, percentage) in SETS.into_iter().chain([("refuse", false, 0)]) {
        let all = read(&data.join("pictures").join(set))?;
        for it in all.iter().filter(|it| !it.is_right || !it.is_sure()) {
            eprintln!(
                "{set}/{}: {}: {:?}",
                it.name,
                if it.is_right { "right" } else { "wrong" },
                it.scan.reason()
            );
        }
        faults.extend(
            all.iter()
                .filter(|it| it.is_sure() && !it.is_right)
                .map(|it| format!("{} is sure, yet wrong", it.name)),
        );
        // Every fifth puzzle, as in `training/photos.py`.
        let puzzles = BTreeSet::from_iter(all.iter().map(|it| &it.digits));
        let held_back = Vec::from_iter(puzzles.into_iter().step_by(5));
        let (unseen, seen): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| !is_trained_on || held_back.contains(&&it.digits));
        report += &row(set, &unseen);
        if is_trained_on {
            report += &row(&format!("{set}, trained on"), &seen);
        }
        let own = unseen.iter().filter(|it| it.is_right);
        if 100 * own.clone().count() < percentage * unseen.len() {
            faults.push(format!("under {percentage}% of {set} are right"));
        }
        for outcome in own {
            if !NEVER_SURE.contains(&outcome.name.as_str()) {
                right += 1;
                sure += usize::from(outcome.is_sure());
            } else if outcome.is_sure() {
                faults.push(format!("{} is sure, yet not all of it is read", outcome.name));
            }
        }
    }
    faults.extend(misread_games(&data.join("pictures/screens"))?);
    let variants = read_variants(&data.join("pictures/variants"))?;
    report += &row("variants", &Vec::from_iter(&variants));
    let sure_variants = variants.iter().filter(|it| it.is_sure());
    faults.extend(sure_variants.map(|it| format!("{} is sure, yet no classic puzzle", it.name)));
    ensure!(faults.is_empty(), "{}{report}", faults.join("; "));
    ensure!(
        100 * sure >= SURE_PERCENTAGE * right,
        "only {sure} of {right} right readings are sure{report}"
    );
    Ok(report)
}

fn row(name: &str, outcomes: &[&Outcome]) -> String {
    let tests: [fn(&Outcome) -> bool; 6] = [
        |_| true,
        |it| it.is_right,
        |it| it.is_right && it.is_sure(),
        |it| it.scan.status() == ScanStatus::Doubtful,
        |it| it.scan.status() == ScanStatus::Unreadable,
        |it| !it.is_right && it.is_sure(),
    ];
    let counts = tests.map(|test| outcomes.iter().filter(|it| test(it)).count().to_string());
    format!("\n| {name} | {} |", counts.join(" | "))
}

/// A reading is right if it has every digit, and also the givens where the label has those.
fn read(folder: &Path) -> Result<Vec<Outcome>> {
    let outcome = |line: &str| {
        let field = |index: usize| line.split('\t').nth(index).unwrap_or_default().to_owned();
        let (name, digits, givens) = (field(0), field(1), field(2));
        let scan = Scanner::new().scan_file(File::open(folder.join(&name))?)?;
        let is_right = scan.puzzle().grid().to_string() == digits
            && (givens.is_empty() || scan.puzzle().givens().to_string() == givens);
        Ok(Outcome { name, digits, scan, is_right })
    };
    read_text(&folder.join("labels.tsv"))?.par_lines().map(outcome).collect()
}

/// None of these is a classic 9x9, so no reading is right.
fn read_variants(folder: &Path) -> Result<Vec<Outcome>> {
    let outcome = |line: &&str| {
        let name = line.split('\t').next().unwrap_or_default().to_owned();
        let scan = Scanner::new().scan_file(File::open(folder.join(&name))?)?;
        Ok(Outcome { name, digits: String::new(), scan, is_right: false })
    };
    let sources = read_text(&folder.join("SOURCES.tsv"))?;
    Vec::from_iter(sources.lines().skip(1)).par_iter().map(outcome).collect()
}

/// The players in these pictures have made no mistake, so a sure reading must not blame them.
fn misread_games(folder: &Path) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for (name, entries, marks) in GAMES {
        let scan = Scanner::new().scan_file(File::open(folder.join(name))?)?;
        let puzzle = scan.puzzle();
        let read_entries = puzzle.entries().count();
        let read_marks = puzzle.candidates().count();
        if read_entries != entries || marks.is_some_and(|marks| marks != read_marks) {
            faults
                .push(format!("{name} is read with {read_entries} entries and {read_marks} marks"));
        }
        if scan.status() == ScanStatus::Sure && !Explainer::new().hint(puzzle).mistakes().is_empty()
        {
            faults.push(format!("{name} is sure, yet blames its player"));
        }
    }
    Ok(faults)
}

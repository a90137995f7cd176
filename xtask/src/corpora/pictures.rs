//! Labelled photos and screenshots: how many are read exactly, and whether a sure reading is ever wrong.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::Path;

use anyhow::{Result, ensure};
use ninefold::{Explainer, Scan, ScanStatus, Scanner};
use rayon::prelude::*;

use crate::puzzles::read_text;

/// A folder of labelled pictures.
struct PictureSet {
    folder: &'static str,
    /// Whether the network was trained on most of its pictures.
    is_trained_on: bool,
    /// The share of its other pictures that must be read right.
    right_percentage: usize,
}

const SETS: [PictureSet; 5] = [
    PictureSet { folder: "newspapers", is_trained_on: true, right_percentage: 95 },
    PictureSet { folder: "handwritten", is_trained_on: true, right_percentage: 70 },
    PictureSet { folder: "screens", is_trained_on: false, right_percentage: 85 },
    PictureSet { folder: "books", is_trained_on: false, right_percentage: 70 },
    PictureSet { folder: "refuse", is_trained_on: false, right_percentage: 0 },
];
/// The share of the right readings that must also be sure.
const SURE_PERCENTAGE: usize = 80;
/// Their digits are labelled, but it is a fault to be sure of them, so they count for no share of sure
/// readings. The first has marks that are not all legible, and the second is a diagonal Sudoku.
const NEVER_SURE: [&str; 2] = ["alexdej-screens-11.jpg", "app-screens-17.png"];

/// A screenshot of a game in progress, with what its label leaves out. The numbers are model-labelled.
struct Game {
    name: &'static str,
    entries: usize,
    /// The number of pencil marks, if there are some and all are legible.
    marks: Option<usize>,
}

const GAMES: [Game; 4] = [
    Game { name: "alexdej-screens-02.jpg", entries: 48, marks: None },
    Game { name: "alexdej-screens-10.jpg", entries: 5, marks: Some(160) },
    Game { name: "alexdej-screens-11.jpg", entries: 36, marks: None },
    Game { name: "app-screens-15.png", entries: 13, marks: Some(140) },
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
    let mut faults = Vec::new();
    let mut right = 0;
    let mut sure = 0;
    for PictureSet { folder: set, is_trained_on, right_percentage: percentage } in SETS {
        let all = read(&data.join("pictures").join(set))?;
        for outcome in &all {
            if !outcome.is_right || !outcome.is_sure() {
                let verdict = if outcome.is_right { "right" } else { "wrong" };
                eprintln!("{set}/{}: {verdict}: {:?}", outcome.name, outcome.scan.reason());
            }
            if outcome.is_sure() && !outcome.is_right {
                faults.push(format!("{} is sure, yet wrong", outcome.name));
            }
        }
        // Every fifth puzzle is held back from training, as in `training/photos.py`.
        let puzzles = BTreeSet::from_iter(all.iter().map(|outcome| &outcome.digits));
        let held_back = Vec::from_iter(puzzles.into_iter().step_by(5));
        let (unseen, seen): (Vec<_>, Vec<_>) =
            all.iter().partition(|outcome| !is_trained_on || held_back.contains(&&outcome.digits));
        report += &row(set, &unseen);
        if is_trained_on {
            report += &row(&format!("{set}, trained on"), &seen);
        }
        let read_right = unseen.iter().filter(|outcome| outcome.is_right);
        if 100 * read_right.clone().count() < percentage * unseen.len() {
            faults.push(format!("under {percentage}% of {set} are right"));
        }
        for outcome in read_right {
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
    let sure_variants = variants.iter().filter(|outcome| outcome.is_sure());
    faults.extend(
        sure_variants.map(|outcome| format!("{} is sure, yet no classic puzzle", outcome.name)),
    );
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
        |outcome| outcome.is_right,
        |outcome| outcome.is_right && outcome.is_sure(),
        |outcome| outcome.scan.status() == ScanStatus::Doubtful,
        |outcome| outcome.scan.status() == ScanStatus::Unreadable,
        |outcome| !outcome.is_right && outcome.is_sure(),
    ];
    let counts =
        tests.map(|test| outcomes.iter().filter(|outcome| test(outcome)).count().to_string());
    format!("\n| {name} | {} |", counts.join(" | "))
}

/// A reading is right if it has every digit, and also the givens where the label has those.
fn read(folder: &Path) -> Result<Vec<Outcome>> {
    let outcome = |line: &str| {
        let field = |index: usize| line.split('\t').nth(index).unwrap_or_default().to_owned();
        let name = field(0);
        let digits = field(1);
        let givens = field(2);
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
    for Game { name, entries, marks } in GAMES {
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

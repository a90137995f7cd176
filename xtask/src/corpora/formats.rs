//! Real files give their right readings, also when saved in other ways; other sizes are refused.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::{Format, Puzzle, Reader, Solver};

use crate::puzzles::read_text;

type Variant = (&'static str, fn(&str) -> Vec<u8>);

const VARIANTS: [Variant; 12] = [
    ("as it is", |text| text.into()),
    ("CRLF", |text| each_line(text, |line| format!("{line}\r\n"))),
    ("CR", |text| each_line(text, |line| format!("{line}\r"))),
    ("a byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("UTF-16", |text| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    }),
    ("no final newline", |text| text.trim_end_matches(['\r', '\n']).into()),
    ("trailing spaces", |text| each_line(text, |line| format!("{line}  \n"))),
    ("non-breaking spaces", |text| text.replace(' ', "\u{a0}").into()),
    ("empty rows around", |text| format!("\n\n{text}\n\n").into()),
    ("empty rows between", |text| each_line(text, |line| format!("{line}\n\n"))),
    ("a title", |text| format!("Puzzles of week 12, 2024\n{text}").into()),
    ("upper-case headers", |text| {
        each_line(text, |line| if line.len() < 200 && line.contains("ion") && !line.contains('<') || line.starts_with("Grid") { line.to_uppercase() } else { line.into() } + "\n")
    }),
];

fn each_line(text: &str, change: fn(&str) -> String) -> Vec<u8> {
    text.lines().map(change).collect::<String>().into()
}

pub fn check(data: &Path) -> Result<String> {
    let folder = data.join("formats");
    let sources = read_text(&folder.join("SOURCES.tsv"))?;
    let names: Vec<_> = sources
        .lines()
        .skip(1)
        .filter_map(|row| row.split('\t').next())
        .filter(|name| !name.contains("16"))
        .collect();
    let mut failures = Vec::new();
    for name in &names {
        let text = read_text(&folder.join(name))?;
        for (variant, change) in VARIANTS {
            failures.extend(
                check_sample(&change(&text), &folder.join(name))
                    .err()
                    .map(|error| format!("{name} with {variant}: {error:#}")),
            );
        }
    }
    let others: Vec<_> = fs::read_dir(folder.join("other-sizes"))?.collect::<Result<_, _>>()?;
    for (entry, (variant, change)) in
        others.iter().flat_map(|entry| VARIANTS.map(|variant| (entry, variant)))
    {
        let text = read_text(&entry.path())?;
        let fault = check_large(&change(&text), &text).err();
        failures.extend(
            fault.map(|error| format!("{:?} with {variant}: {error:#}", entry.file_name())),
        );
    }
    ensure!(
        failures.is_empty() && !names.is_empty() && !others.is_empty(),
        "\n{}",
        failures.join("\n")
    );
    Ok(format!(
        "{} classic samples and {} of 16x16 read, each saved in {} ways",
        names.len(),
        others.len(),
        VARIANTS.len()
    ))
}

/// These have no reading on file, but a misread one would hardly have a solution.
fn check_large(bytes: &[u8], clean: &str) -> Result<()> {
    let puzzle = Reader::new(bytes).only()?.into_puzzle();
    ensure!(
        puzzle.rules().size() == 16 && puzzle == clean.parse()?,
        "it is read as another puzzle"
    );
    Solver::new().first(&puzzle)?;
    Ok(())
}

fn check_sample(bytes: &[u8], path: &Path) -> Result<()> {
    let puzzles: Vec<Puzzle> = Reader::new(bytes)
        .map(|record| record.map(|record| record.into_puzzle()))
        .collect::<Result<_, _>>()?;
    let [expected, candidates] =
        ["expected", "candidates"].map(|kind| path.with_added_extension(kind));
    let agrees = |path: &Path, format| {
        Ok::<_, anyhow::Error>(
            read_text(path)?.lines().eq(puzzles.iter().map(|puzzle| puzzle.to_text(format))),
        )
    };
    agrees(&expected, Format::Line)?.then_some(()).context("the givens differ")?;
    ensure!(
        if candidates.exists() {
            agrees(&candidates, Format::Sukaku)?
        } else {
            !puzzles.iter().any(Puzzle::has_marks)
        },
        "the candidates differ"
    );
    Ok(())
}

//! Finds the `example` and `near_miss` of a technique's descriptor, in puzzles of our own.

mod clues;

use anyhow::{Context, Result};
use ninefold::{Explainer, Format, Generator, Puzzle, Technique, Techniques};
use rayon::prelude::*;

/// After this many puzzles, a rare technique may be shown where easier ones also apply.
const STRICT_PUZZLES: u32 = 20_000;
const MOST_PUZZLES: u32 = 400_000;
/// An example with more erased candidates would be too long a line.
const MOST_ERASED: usize = 40;

pub fn run(techniques: &Techniques) -> Result<()> {
    for technique in techniques.iter() {
        let found =
            (0..MOST_PUZZLES).into_par_iter().by_exponential_blocks().find_map_first(|number| {
                if technique.group() == "clues" {
                    return clues::example(technique, number.into());
                }
                let puzzle = Generator::new(0).generate(number.into()).ok()?;
                example(technique, &puzzle, number > STRICT_PUZZLES)
            });
        let (example, near_miss) = found.with_context(|| format!("no puzzle needs {technique}"))?;
        println!("// {technique}\nexample: {example:?},\nnear_miss: {near_miss:?},");
    }
    Ok(())
}

/// The position where the easier techniques run out and this one applies, and that position with
/// a candidate put back so that it does not.
fn example(technique: Technique, puzzle: &Puzzle, is_lenient: bool) -> Option<(String, String)> {
    let using = |wanted: &dyn Fn(Technique) -> bool| {
        Explainer::new().using(Technique::all().filter(|&other| wanted(other)).collect())
    };
    // The easiest techniques need erased candidates too, for there to be one to put back.
    let easier = using(&|other| match (technique.group(), technique.id()) {
        ("singles", _) => other.group() == "intersections",
        (_, "pointing") => other < technique || other.group() == "subsets",
        _ if is_lenient => matches!(other.group(), "singles" | "intersections"),
        _ => other < technique,
    });
    let applies = |line: &str| {
        line.parse().is_ok_and(|position| {
            !using(&|other| other == technique).hint(&position).steps().is_empty()
        })
    };
    let line = easier.deduce(puzzle).ok()?.end().to_text(Format::Hodoku);
    let [_, _, _, grid, deleted, ..] = line.split(':').collect::<Vec<_>>()[..] else { return None };
    let deleted: Vec<_> = deleted.split_whitespace().collect();
    let written = |deleted: &[&str]| format!(":::{grid}:{}", deleted.join(" "));
    let example = written(&deleted);
    if deleted.len() > MOST_ERASED || !applies(&example) {
        return None;
    }
    let mut restored =
        (0..deleted.len()).map(|back| written(&[&deleted[..back], &deleted[back + 1..]].concat()));
    Some((example, restored.find(|near_miss| !applies(near_miss))?))
}

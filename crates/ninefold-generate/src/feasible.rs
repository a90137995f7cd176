//! Refuses a request that no puzzle can meet. Each error is a sentence that says why.

use std::fmt::Display;
use std::ops::RangeInclusive;

use ninefold_base::Budget;
use ninefold_core::rules::RuleKind;
use ninefold_logic::technique::Technique;
use ninefold_rate::{Level, Score, reach};
use ninefold_search::Solver;

use crate::error::misfit;
use crate::request::Request;
use crate::symmetry::Symmetry;
use crate::variant::Variant;
use crate::{jigsaw, variant_solution};

/// Above this size, one attempt at a puzzle with clues would take minutes.
const LARGEST_WITH_CLUES: usize = 16;
/// The smallest size with two different digits that add up to 10.
const SMALLEST_WITH_X: usize = 6;

/// A request passes unless it can be refuted within the budget.
pub(crate) fn check(request: &Request, budget: &Budget) -> Result<(), String> {
    check_variant(&request.variant, budget)?;
    check_pattern(request, budget)?;
    check_starts(request, budget)?;
    if request.is_drill && request.needs.is_none() {
        return Err("a drill must name the technique that it needs".to_owned());
    }
    check_effort(request)?;
    check_givens(request)?;
    if request.variant.is_classic() {
        check_classic_difficulty(request)
    } else {
        check_variant_difficulty(request)
    }
}

fn check_variant(variant: &Variant, budget: &Budget) -> Result<(), String> {
    let size = variant.size;
    let mut rules = variant.fixed_rules().map_err(|error| misfit(&error))?;
    if variant.has_clues() && size > LARGEST_WITH_CLUES {
        return Err(format!(
            "a puzzle with clues is made only up to {LARGEST_WITH_CLUES}x{LARGEST_WITH_CLUES}"
        ));
    }
    if size < SMALLEST_WITH_X && variant.drawn_kinds().contains(&RuleKind::X) {
        return Err(format!(
            "no two different digits of a {size}x{size} add up to 10, as an X needs"
        ));
    }
    if variant.draws_regions() {
        rules = jigsaw::rules_without_regions(&rules)?;
    }
    if variant_solution::is_refuted(&rules, budget) {
        return Err(format!("no {size}x{size} grid can meet these rules"));
    }
    Ok(())
}

fn check_pattern(request: &Request, budget: &Budget) -> Result<(), String> {
    let Some(pattern) = &request.pattern else { return Ok(()) };
    pattern.check(&request.variant, budget)?;
    if request.givens.is_some() || request.symmetry != Symmetry::None || request.near.is_some() {
        return Err(
            "a pattern places every given, so leave out `clues`, `symmetry` and `near`".to_owned()
        );
    }
    let givens = pattern.given_count();
    let possible = request.possible_given_counts();
    if !possible.contains(&givens) {
        return Err(format!(
            "the pattern has {givens} givens, and a puzzle has from {}",
            span(&possible)
        ));
    }
    Ok(())
}

/// Checks the puzzles to climb from.
fn check_starts(request: &Request, budget: &Budget) -> Result<(), String> {
    let Some(starts) = &request.near else { return Ok(()) };
    if starts.is_empty() {
        return Err("there is no puzzle to climb from".to_owned());
    }
    if !request.variant.is_classic() || starts.iter().any(|start| !start.rules().is_classic()) {
        return Err("only a classic 9x9 can be climbed from".to_owned());
    }
    if request.levels.len() > 1 {
        return Err("a climb leads to one level, so ask for no more".to_owned());
    }
    for (start, number) in starts.iter().zip(1..) {
        let fault = match Solver::within(budget).solve(&start.clone().into()) {
            Err(error) if error.is_undecided() => break,
            Err(error) => error.to_string(),
            Ok(_) if request.symmetry.holds_for(start) => continue,
            Ok(_) => format!("no {} symmetry", request.symmetry),
        };
        return Err(format!("puzzle {number} of those to climb from has {fault}"));
    }
    Ok(())
}

fn check_effort(request: &Request) -> Result<(), String> {
    match &request.effort {
        Some(effort) if effort.is_empty() || *effort.end() == 0 => Err(format!(
            "no puzzle has an effort of {}: it is at least 1, and a range has the lower first",
            span(effort)
        )),
        _ => Ok(()),
    }
}

fn check_givens(request: &Request) -> Result<(), String> {
    let Some(wanted) = &request.givens else { return Ok(()) };
    if !request.given_counts().is_empty() {
        return Ok(());
    }
    let possible = request.possible_given_counts();
    let why = if wanted.is_empty() {
        "give the smaller number first".to_owned()
    } else if wanted.start() > possible.end() || wanted.end() < possible.start() {
        format!("a puzzle has from {}", span(&possible))
    } else {
        let symmetry = request.symmetry;
        let size = request.variant.size;
        let or_center = if size % 2 == 1 { ", or one more" } else { "" };
        format!("{symmetry} symmetry takes a multiple of {}{or_center}", symmetry.count_step(size))
    };
    Err(format!("no puzzle has {} clues: {why}", span(wanted)))
}

fn check_variant_difficulty(request: &Request) -> Result<(), String> {
    let variant = &request.variant;
    let is_above_easy = request.levels.iter().any(|&level| level > Level::Easy);
    let reason = if request.rating.is_some() {
        "only a classic 9x9 has a rating; ask for a level"
    } else if request.needs.is_some_and(Technique::reads_clues) && !variant.has_clues() {
        "only a puzzle with sums, lines or other clues needs that technique"
    } else if is_above_easy && variant.size == 4 && variant.rules.is_empty() {
        "every 4x4 is easy: hidden singles solve it"
    } else {
        return Ok(());
    };
    Err(reason.to_owned())
}

fn check_classic_difficulty(request: &Request) -> Result<(), String> {
    let mut lowest_ratings = Vec::new();
    if let Some(technique) = request.needs {
        if !technique.is_classic() {
            return Err(format!(
                "no classic puzzle needs {}; ask for further rules",
                technique.name()
            ));
        }
        lowest_ratings.push(*reach::needing(technique).start());
    }
    // The levels take turns, so the first few puzzles cover them all.
    for number in 0..request.levels.len().max(1) as u64 {
        if let Some(bounds) = request.rating_bounds(number) {
            check_rating_bounds(request, request.level(number), &bounds)?;
            lowest_ratings.push(*bounds.start());
        }
    }
    let fewest = request.given_counts().first().copied().unwrap_or_default();
    let most = reach::most_with_clues(fewest);
    if lowest_ratings.iter().any(|&lowest| lowest > most) {
        return Err(format!("no puzzle with {fewest} clues is so hard: it rates at most {most}"));
    }
    Ok(())
}

/// Checks that some rating within the bounds exists, and suits any technique that is needed.
fn check_rating_bounds(
    request: &Request,
    level: Option<Level>,
    bounds: &RangeInclusive<Score>,
) -> Result<(), String> {
    let mut descriptions = Vec::new();
    if let Some(level) = level {
        descriptions.push(format!("{level} ({})", span(&level.scores())));
    }
    if let Some(rating) = &request.rating {
        descriptions.push(format!("rated {}", span(rating)));
    }
    let wanted = descriptions.join(" and ");

    let ratings = Vec::from_iter(reach::ratings().filter(|rating| bounds.contains(rating)));
    if ratings.is_empty() {
        let why = if request.rating.as_ref().is_some_and(RangeInclusive::is_empty) {
            "give the lower rating first"
        } else {
            "the scale has no such rating"
        };
        return Err(format!("no puzzle is {wanted}: {why}"));
    }

    let Some(technique) = request.needs else { return Ok(()) };
    let reach = reach::needing(technique);
    if ratings.iter().any(|rating| reach.contains(rating)) {
        return Ok(());
    }
    let limit = if bounds.end() < reach.start() {
        format!("at least {}", reach.start())
    } else {
        format!("at most {}", reach.end())
    };
    Err(format!("no puzzle that needs {} is {wanted}: it rates {limit}", technique.name()))
}

/// A range in words, such as `17 to 80`, or just `17` if that is all it holds.
fn span<T: Display + PartialEq>(range: &RangeInclusive<T>) -> String {
    let start = range.start();
    let end = range.end();
    if start == end { start.to_string() } else { format!("{start} to {end}") }
}

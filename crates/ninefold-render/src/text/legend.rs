//! The lines under a board in text: what its signs mean, and what text cannot draw.

use ninefold_base::HouseKind;
use ninefold_core::rules::Rules;
use ninefold_logic::technique::words;

use super::board::FOG;
use super::colors::{BLOCKER, BOLD, CANDIDATE, ENTRY, FAINT, Painter, WRONG, sign_and_style};
use crate::scene::Scene;

const INDENT: &str = "   ";

pub(super) fn lines(scene: &Scene, has_keypads: bool, painter: Painter) -> Vec<String> {
    let mut lines = Vec::new();
    let entries = legend_entries(scene, has_keypads, painter);
    if !entries.is_empty() {
        lines.push(format!("{INDENT}{}", entries.join("  ")));
    }

    let rules = scene.puzzle.rules();
    let mut notes = Vec::new();
    if scene.is_step {
        notes.extend(region_numbers(rules));
    }
    // Text cannot draw a cage, a line or any other rule with cells of its own, so it spells those out.
    for rule in rules.iter().filter(|rule| rule.place().is_some()) {
        if !rule.groups().flatten().any(|&cell| scene.fogged.contains(cell)) {
            notes.push(rule.to_string());
        }
    }
    for note in notes.iter().chain(&scene.constraints) {
        lines.push(painter.paint(&format!("{INDENT}{note}"), FAINT));
    }
    lines
}

/// A sample and its meaning, for each sign that the board uses.
fn legend_entries(scene: &Scene, has_keypads: bool, painter: Painter) -> Vec<String> {
    let mut entries = Vec::new();
    let mut add = |sample: &str, style, meaning: &str| {
        entries.push(format!("{} {meaning}", painter.paint(sample, style)));
    };
    if has_keypads || scene.puzzle.entries().next().is_some() {
        add(if has_keypads { "[n]" } else { "n" }, BOLD, "given");
        add("(n)", ENTRY, "entry");
    }
    if !scene.fogged.is_empty() {
        add(&FOG.to_string(), FAINT, "fog");
    }
    if !scene.wrong.is_empty() {
        add("!n!", WRONG, "at fault");
    }
    if !scene.blockers.is_empty() {
        add("<n>", BLOCKER, "blocks its digit");
    }
    if !scene.blocked.is_empty() && !has_keypads {
        add("x", CANDIDATE, "blocked");
    }
    for accent in scene.legend() {
        let (sign, style) = sign_and_style(accent);
        add(&format!("{sign}n"), style, accent.meaning());
    }
    // Text cannot shade a house. If that is all that a step shows, the legend names the house.
    if scene.is_step && scene.constraints.is_empty() && scene.accents.is_empty() {
        let layout = scene.puzzle.rules().layout();
        for &house in layout.houses() {
            if layout.cells(house).iter().copied().eq(scene.shaded) {
                entries.push(format!("look at {}", words::houses([house])));
            }
        }
    }
    entries
}

/// Says where each region of a jigsaw starts, since steps name the regions by number.
fn region_numbers(rules: &Rules) -> Option<String> {
    let layout = rules.layout();
    let mut starts = Vec::new();
    for &region in layout.houses_of(HouseKind::Region) {
        starts.push(format!("{} at {}", region.index() + 1, layout.cells(region)[0]));
    }
    if starts.is_empty() { None } else { Some(format!("regions: {}", starts.join(", "))) }
}

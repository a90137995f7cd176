//! The lines that take more than a rule each: those that join where they meet, and those with classes of digits.

use std::collections::BTreeMap;

use ninefold_base::Cell;
use ninefold_syntax::maps;
use serde_json::Value;

use super::constraint::Constraint;
use crate::error::SheetError;
use crate::sheet::StatedRule;

/// Lines that share a cell are one renban.
pub(super) fn renbans(constraint: &Constraint) -> Result<Vec<StatedRule>, SheetError> {
    let mut rules = Vec::new();
    for network in networks(constraint.lines()?, constraint.size) {
        rules.push(constraint.rule("renban", &[], vec![cells_of(&network, constraint.size)]));
    }
    Ok(rules)
}

/// Lines that share a cell have one sum. Each visit to a region makes it, or with `singleRegionTotals` all the
/// visits together.
pub(super) fn region_sums(
    constraint: &Constraint,
    regions: &[Vec<Cell>],
) -> Result<Vec<StatedRule>, SheetError> {
    let size = constraint.size;
    let mut region_of = vec![regions.len(); size * size];
    for (number, cells) in regions.iter().enumerate() {
        for cell in cells {
            region_of[cell.index_in(size)] = number;
        }
    }
    let is_jigsaw = regions.len() == size && regions.iter().all(|cells| cells.len() == size);
    let mut rules = Vec::new();
    for network in networks(constraint.lines()?, size) {
        let cells = cells_of(&network, size);
        let inner_steps =
            steps(&network, size).filter(|&[from, to]| region_of[from] == region_of[to]);
        let visit_of = maps::components(size * size, inner_steps);
        let visits = grouped_by(&cells, &visit_of, size);
        let is_pooled = constraint.fields["singleRegionTotals"] == true;
        let parts = if is_pooled { grouped_by(&cells, &region_of, size) } else { visits.clone() };
        if is_jigsaw && network == [&cells[..]] && parts.len() == visits.len() {
            rules.push(constraint.rule("region-sum", &[], vec![cells]));
        } else if parts.len() > 1 {
            rules.push(constraint.rule("equal-sum", &[], parts));
        }
    }
    Ok(rules)
}

/// The indexes of the two cells of each step along some lines.
fn steps(lines: &[Vec<Cell>], size: usize) -> impl Iterator<Item = [usize; 2]> {
    let pairs = lines.iter().flat_map(|line| line.windows(2));
    pairs.map(move |pair| [pair[0].index_in(size), pair[1].index_in(size)])
}

/// Gathers the lines that are connected.
fn networks(lines: Vec<Vec<Cell>>, size: usize) -> Vec<Vec<Vec<Cell>>> {
    let network_of = maps::components(size * size, steps(&lines, size));
    let mut networks = vec![Vec::new(); size * size];
    for line in lines {
        networks[network_of[line[0].index_in(size)]].push(line);
    }
    networks.retain(|network| !network.is_empty());
    networks
}

/// The cells of some lines, each where it first occurs.
fn cells_of(lines: &[Vec<Cell>], size: usize) -> Vec<Cell> {
    let mut is_seen = vec![false; size * size];
    let mut cells = lines.concat();
    cells.retain(|cell| !std::mem::replace(&mut is_seen[cell.index_in(size)], true));
    cells
}

/// `labels` has one for each cell of the grid.
fn grouped_by(cells: &[Cell], labels: &[usize], size: usize) -> Vec<Vec<Cell>> {
    let mut groups: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
    for &cell in cells {
        groups.entry(labels[cell.index_in(size)]).or_default().push(cell);
    }
    groups.into_values().collect()
}

/// The classes into which a constraint sorts the digits. Bit *d* of each stands for the digit *d*.
struct Classes {
    masks: Vec<u64>,
    highest: i32,
}

impl Classes {
    /// `None` unless there are several, and no digit is in two.
    fn of(constraint: &Constraint) -> Option<Classes> {
        let masks: Vec<u64> =
            constraint.list("groups").map(Value::as_u64).collect::<Option<_>>()?;
        let mut taken = 0;
        for &mask in &masks {
            if mask == 0 || mask & taken != 0 {
                return None;
            }
            taken |= mask;
        }
        (masks.len() > 1).then_some(Classes { masks, highest: constraint.size as i32 })
    }

    fn class_of(&self, digit: i32) -> Option<usize> {
        self.masks.iter().position(|mask| mask >> digit & 1 == 1)
    }

    fn hold_every_digit(&self) -> bool {
        (1..=self.highest).all(|digit| self.class_of(digit).is_some())
    }

    /// Whether they are the same as these `count` classes, in any order.
    fn are(&self, count: i32, class_of: &dyn Fn(i32) -> i32) -> bool {
        let is_listed = |class| {
            let digits = (1..=self.highest).filter(|&digit| class_of(digit) == class);
            self.masks.contains(&digits.map(|digit| 1 << digit).sum())
        };
        self.masks.len() == count as usize && (0..count).all(is_listed)
    }

    /// Whether they are the low, the middle and the high digits, as the rule `entropic` has them.
    fn are_bands(&self) -> bool {
        let outer = (self.highest + 1) / 3;
        self.are(3, &|digit| i32::from(digit > outer) + i32::from(digit > self.highest - outer))
    }

    fn are_remainders(&self, divisor: i32) -> bool {
        self.are(divisor, &|digit| digit % divisor)
    }

    /// The pairs of digits that are in two different classes, one pair after another.
    fn mixed_pairs(&self) -> Vec<i32> {
        let mut pairs = Vec::new();
        for first in 1..=self.highest {
            for second in 1..=self.highest {
                let classes = self.class_of(first).zip(self.class_of(second));
                if classes.is_some_and(|(one, other)| one != other) {
                    pairs.extend([first, second]);
                }
            }
        }
        pairs
    }
}

/// The id of the rule that puts a digit of each class in every square of four cells.
pub(super) fn global_classes(constraint: &Constraint) -> Option<&'static str> {
    let classes = Classes::of(constraint)?;
    if classes.are_bands() {
        Some("global-entropy")
    } else {
        classes.are_remainders(3).then_some("global-mod")
    }
}

/// Any run of as many cells as there are classes has a digit of each. `None` if no rule says that.
pub(super) fn with_classes(constraint: &Constraint) -> Result<Option<Vec<StatedRule>>, SheetError> {
    const MOST_RUNS: usize = 2000;
    let Some(classes) = Classes::of(constraint) else { return Ok(None) };
    let count = classes.masks.len();
    let pairs = classes.mixed_pairs();
    let mut rules = Vec::new();
    for line in constraint.lines()? {
        if classes.are_bands() {
            rules.push(constraint.rule("entropic", &[], vec![line]));
        } else if classes.are_remainders(count as i32) {
            rules.push(constraint.rule("modular", &[count as i32], vec![line]));
        } else if rules.len() + line.len() > MOST_RUNS
            || (line.len() < count && !classes.hold_every_digit())
        {
            return Ok(None);
        } else if count == 2 {
            rules.push(constraint.rule("relation", &pairs, vec![line]));
        } else {
            for run in line.windows(count.min(line.len())) {
                rules.push(constraint.rule("relation-all", &pairs, vec![run.to_vec()]));
            }
        }
    }
    Ok(Some(rules))
}

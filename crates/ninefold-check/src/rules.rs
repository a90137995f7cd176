//! What a record's rules add up to, worked out afresh: a geometry, and some clues.

use crate::clues::{Clues, StatedClues};
use crate::geometry::Geometry;
use crate::houses::HousePlan;
use crate::record::Rule;
use crate::rejection::Check;
use crate::terms::LARGEST_SIZE;

const SMALLEST_SIZE: usize = 4;
/// This is far more than any puzzle has.
const MOST_RULES: usize = 5000;

pub struct Rules {
    pub geometry: Geometry,
    pub clues: Clues,
}

impl Rules {
    pub fn read(size: usize, rules: &[Rule]) -> Check<Rules> {
        require!(
            (SMALLEST_SIZE..=LARGEST_SIZE).contains(&size),
            "its size is not from {SMALLEST_SIZE} to {LARGEST_SIZE}"
        );
        require!(rules.len() <= MOST_RULES, "it has more than {MOST_RULES} rules");
        let stated_clues = StatedClues::parse(rules, size)?;
        let mut other_rules = Vec::new();
        for (index, rule) in rules.iter().enumerate() {
            if !stated_clues.is_clue(index) {
                other_rules.push(rule);
            }
        }
        let mut plan = HousePlan::of(size, &other_rules)?;
        plan.peer_groups.extend(stated_clues.peer_groups());
        let blocks = plan.blocks();
        let geometry = Geometry::new(size, plan.houses, &plan.peer_groups);
        let clues = stated_clues.read(&blocks, &geometry)?;
        Ok(Rules { geometry, clues })
    }
}

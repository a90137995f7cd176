//! Checks a `sum` reason: what is left when whole houses and clues are added and subtracted.

use crate::clues::Equation;
use crate::record::Sum;
use crate::rejection::Check;
use crate::replayed::ReplayedGrid;

/// These two limits keep every sum far from overflow.
const MOST_TIMES: u64 = 10_000;
const MOST_ADDED: usize = 5000;

/// Checks the reason, and returns the equation that it proves.
pub fn check(sum: &Sum, grid: &ReplayedGrid) -> Check<Equation> {
    require!(
        sum.houses.len() + sum.clues.len() <= MOST_ADDED
            && sum.clues.iter().all(|added| added.times.unsigned_abs() <= MOST_TIMES),
        "its sum is too large"
    );
    let mut proved = Equation::default();
    for &house in &sum.houses {
        let cells = grid.geometry.cells_of(house);
        require!(!cells.is_empty(), "{house} is no house of this puzzle");
        proved.add(&Equation::of_house(cells), 1);
        grid.budget.spend(cells.len())?;
    }
    for added in &sum.clues {
        let Some(equation) = &grid.clues.get(added.clue)?.equation else {
            return Err(format!("clue {} has no sum to add", added.clue));
        };
        proved.add(equation, added.times);
        grid.budget.spend(equation.weights.len())?;
    }
    let stated_weights = sum.cells.iter().map(|term| (term.cell(), term.times)).collect();
    require!(
        sum.cells.len() == proved.weights.len() && proved.weights == stated_weights,
        "its houses and clues do not leave the cells of its sum"
    );
    require!(proved.total == sum.total, "its sum is {}, not {}", proved.total, sum.total);
    Ok(proved)
}

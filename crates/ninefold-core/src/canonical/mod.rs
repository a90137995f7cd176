//! Disguises of a puzzle, and the one among them that stands for all.
//!
//! Every form is itself a disguise of its grid, so two grids with one form are the same puzzle. The searches
//! that need no rule but the boxes are in `ninefold-canonical`.

mod disguise;
mod relabelling;
#[cfg(test)]
mod test_solver;
mod turn;

pub use disguise::Disguise;
use ninefold_base::Alphabet;
use ninefold_canonical::{line_order, minlex};

use crate::model::{Clash, Grid};
use crate::rules::{Rule, RuleKind, Rules};

impl Grid {
    /// The same for all disguises of a grid, and itself one of them.
    ///
    /// With no rule but its boxes, a disguise may relabel the digits, swap lines within bands or
    /// stacks, swap bands or stacks, and transpose. The form of a classic 9x9 is the smallest of
    /// those as a line.
    ///
    /// Under further rules, a disguise may rotate or reflect the grid with its clues, and relabel
    /// the digits that no rule tells apart. The form then has the clues where they come to lie.
    ///
    /// ```
    /// let puzzle: ninefold::Puzzle = format!("{:.<81}", "7...3").parse()?;
    /// assert_eq!(puzzle.givens().canonical().unwrap().to_string(), format!("{:.>81}", "1..2"));
    ///
    /// let form = |text: &str| text.parse::<ninefold::Puzzle>().unwrap().givens().canonical();
    /// let thermo = form("2... .... .... ....\nthermo r1c1 r1c2");
    /// assert_eq!(thermo, form("...2 .... .... ....\nthermo r1c4 r2c4"));
    /// assert_ne!(thermo, form("3... .... .... ....\nthermo r1c1 r1c2"));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn canonical(&self) -> Result<Grid, Clash> {
        if let Some(clash) = self.clash() {
            return Err(clash);
        }
        Ok(match self.as_classic() {
            Some(digits) => Grid::classic(minlex::canonical(digits)),
            None if has_only_boxes(self.rules()) => by_line_order(self),
            None => turn::canonical(self),
        })
    }
}

/// Whether these rules survive every swap of lines within a band, and of bands.
fn has_only_boxes(rules: &Rules) -> bool {
    rules.iter().all(|rule| rule.kind().shapes_blocks() && !rule.kind().takes_cells())
}

/// The form's boxes are no taller than they are wide.
fn by_line_order(grid: &Grid) -> Grid {
    let (height, width) = grid.rules().layout().boxes().unwrap_or((1, 1));
    let rules = if height > width {
        let boxes = Rule::new(RuleKind::BOXES).with_values([width as i32, height as i32]);
        Rules::new(grid.size())
            .and_then(|plain| plain.with([boxes]))
            .expect("the boxes fit either way")
    } else {
        grid.rules().clone().written_in(Alphabet::STANDARD)
    };
    Grid::of(&rules, &line_order::canonical(grid.digits(), (height, width)))
}

//! The rules that only say which cells must differ. `docs/rules.md` defines each.
//!
//! To add such a rule, give it an arm in [`HousePlan::add_rule`].

use std::collections::{BTreeMap, BTreeSet};

use crate::record::Rule;
use crate::rejection::Check;
use crate::terms::{Cell, House, HouseKind, parse_cells};

/// The rules that replace the usual boxes. A puzzle has at most one of them.
const BLOCK_RULES: [&str; 3] = ["jigsaw", "boxes", "no-boxes"];

/// The houses of a puzzle, and its other groups of cells that must differ.
pub struct HousePlan {
    size: usize,
    /// The shape of the puzzle's boxes or, if it has none, of the usual ones. A prime size has
    /// no usual boxes.
    box_shape: Option<Rectangle>,
    pub houses: BTreeMap<House, Vec<Cell>>,
    pub peer_groups: Vec<Vec<Cell>>,
}

#[derive(Clone, Copy)]
struct Rectangle {
    height: usize,
    width: usize,
}

impl Rectangle {
    /// Its cells in reading order, with its top left corner at these indexes.
    fn cells_from(self, top: usize, left: usize) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.height * self.width);
        for row in top..top + self.height {
            cells.extend((left..left + self.width).map(|column| Cell::at(row, column)));
        }
        cells
    }
}

impl HousePlan {
    /// Reads the rules that are not clues.
    pub fn of(size: usize, rules: &[&Rule]) -> Check<HousePlan> {
        let mut plan = HousePlan {
            size,
            box_shape: usual_box_shape(size),
            houses: BTreeMap::new(),
            peer_groups: Vec::new(),
        };
        let row = Rectangle { height: 1, width: size };
        let column = Rectangle { height: size, width: 1 };
        plan.add_houses(HouseKind::Row, (0..size).map(|top| row.cells_from(top, 0)));
        plan.add_houses(HouseKind::Column, (0..size).map(|left| column.cells_from(0, left)));

        // The blocks come first, since other rules depend on their shape.
        let (block_rules, other_rules): (Vec<&Rule>, Vec<&Rule>) =
            rules.iter().partition(|rule| BLOCK_RULES.contains(&rule.rule.as_str()));
        match block_rules[..] {
            [] => plan.add_boxes(),
            [rule] => plan.add_rule(rule)?,
            _ => return Err("more than one of its rules shapes the boxes".to_owned()),
        }
        for rule in other_rules {
            plan.add_rule(rule)?;
        }
        Ok(plan)
    }

    /// The regions of a jigsaw, or else the boxes, each in reading order.
    pub fn blocks(&self) -> Vec<Vec<Cell>> {
        let mut regions = Vec::new();
        for (house, cells) in &self.houses {
            if house.kind == HouseKind::Region {
                let mut cells = cells.clone();
                cells.sort_unstable();
                regions.push(cells);
            }
        }
        if regions.is_empty() { self.boxes().unwrap_or_default() } else { regions }
    }

    fn add_rule(&mut self, rule: &Rule) -> Check {
        match rule.rule.as_str() {
            "no-boxes" => {}
            "boxes" => self.add_boxes_of_shape(&rule.values)?,
            "jigsaw" => self.add_jigsaw(&rule.groups)?,
            "diagonal" => {
                self.add_falling_diagonal();
                self.add_rising_diagonal();
            }
            "diagonal-down" => self.add_falling_diagonal(),
            "diagonal-up" => self.add_rising_diagonal(),
            "windoku" => self.add_windows()?,
            "disjoint" => self.add_disjoint_groups()?,
            "extra-region" => self.add_extra_region(&rule.cells)?,
            "anti-knight" => {
                self.forbid_repeats_at(1, 2);
                self.forbid_repeats_at(2, 1);
            }
            "anti-king" => self.forbid_repeats_at(1, 1),
            unknown => return Err(format!("`{unknown:.40}` is no rule that this checker knows")),
        }
        Ok(())
    }

    /// Adds houses of one kind, and numbers them from 1.
    fn add_houses(&mut self, kind: HouseKind, houses: impl IntoIterator<Item = Vec<Cell>>) {
        for (number, cells) in (1..).zip(houses) {
            self.houses.insert(House { kind, number }, cells);
        }
    }

    fn add_boxes(&mut self) {
        self.add_houses(HouseKind::Box, self.boxes().unwrap_or_default());
    }

    fn add_boxes_of_shape(&mut self, values: &[i32]) -> Check {
        let size = self.size;
        match *values {
            [height, width]
                if height > 0 && i64::from(height) * i64::from(width) == size as i64 =>
            {
                self.box_shape = Some(Rectangle { height: height as usize, width: width as usize });
                self.add_boxes();
                Ok(())
            }
            _ => Err(format!("its boxes do not have {size} cells")),
        }
    }

    fn add_jigsaw(&mut self, groups: &[Vec<String>]) -> Check {
        let size = self.size;
        let regions: Vec<_> =
            groups.iter().map(|names| self.parse_region(names)).collect::<Check<_>>()?;
        let covered = BTreeSet::from_iter(regions.iter().flatten()).len();
        require!(
            regions.len() == size
                && regions.iter().all(|cells| cells.len() == size)
                && covered == size * size,
            "the regions of its jigsaw do not divide the grid evenly"
        );
        self.add_houses(HouseKind::Region, regions);
        Ok(())
    }

    fn add_falling_diagonal(&mut self) {
        let cells = (0..self.size).map(|row| Cell::at(row, row)).collect();
        self.houses.insert(House { kind: HouseKind::Diagonal, number: 1 }, cells);
    }

    fn add_rising_diagonal(&mut self) {
        let cells = (0..self.size).map(|row| Cell::at(row, self.size - 1 - row)).collect();
        self.houses.insert(House { kind: HouseKind::Diagonal, number: 2 }, cells);
    }

    /// Windows have the shape of a box, and stand one cell from each other and from the border.
    fn add_windows(&mut self) -> Check {
        let shape = self.require_box_shape()?;
        let size = self.size;
        let starts = |length: usize| (1..size - length).step_by(length + 1);
        let mut windows = Vec::new();
        for top in starts(shape.height) {
            for left in starts(shape.width) {
                windows.push(shape.cells_from(top, left));
            }
        }
        self.add_houses(HouseKind::Window, windows);
        Ok(())
    }

    /// The cells that have the same place in their boxes form a house.
    fn add_disjoint_groups(&mut self) -> Check {
        let boxes = self.boxes()?;
        let groups = (0..self.size).map(|place| boxes.iter().map(|cells| cells[place]).collect());
        self.add_houses(HouseKind::Group, groups);
        Ok(())
    }

    /// A region with a cell for each digit is a house. A smaller one only forbids repeats.
    fn add_extra_region(&mut self, names: &[String]) -> Check {
        let cells = self.parse_region(names)?;
        if cells.len() == self.size {
            let earlier = self.houses.keys().filter(|house| house.kind == HouseKind::Extra).count();
            self.houses.insert(House { kind: HouseKind::Extra, number: earlier + 1 }, cells);
        } else {
            self.peer_groups.push(cells);
        }
        Ok(())
    }

    /// Makes peers of every two cells that are so many rows and columns apart.
    fn forbid_repeats_at(&mut self, rows: usize, columns: usize) {
        for top in 0..self.size - rows {
            for left in 0..self.size - columns {
                let bottom = top + rows;
                let right = left + columns;
                self.peer_groups.push(vec![Cell::at(top, left), Cell::at(bottom, right)]);
                self.peer_groups.push(vec![Cell::at(top, right), Cell::at(bottom, left)]);
            }
        }
    }

    fn require_box_shape(&self) -> Check<Rectangle> {
        Ok(self.box_shape.ok_or("one of its rules needs boxes")?)
    }

    fn boxes(&self) -> Check<Vec<Vec<Cell>>> {
        let shape = self.require_box_shape()?;
        let mut boxes = Vec::new();
        for top in (0..self.size).step_by(shape.height) {
            for left in (0..self.size).step_by(shape.width) {
                boxes.push(shape.cells_from(top, left));
            }
        }
        Ok(boxes)
    }

    /// A region is different cells of the grid, and no more of them than a house has.
    fn parse_region(&self, names: &[String]) -> Check<Vec<Cell>> {
        let cells = parse_cells(names, self.size)?;
        require!(
            cells.len() <= self.size && BTreeSet::from_iter(&cells).len() == cells.len(),
            "a region has too many cells, or one twice"
        );
        Ok(cells)
    }
}

/// The usual box is as near to a square as the size allows, and no higher than it is wide.
fn usual_box_shape(size: usize) -> Option<Rectangle> {
    let height = (2..=size.isqrt()).rfind(|&height| size.is_multiple_of(height))?;
    Some(Rectangle { height, width: size / height })
}

//! What a record's rules mean, worked out afresh. `docs/rules.md` defines each.

use std::collections::{BTreeMap, BTreeSet};

use crate::Check;
use crate::clues::{self, Stated};
use crate::geometry::Geometry;
use crate::record::Rule;
use crate::terms::{Cell, House, Kind, LARGEST_SIZE, Number};

/// Far more than any puzzle has.
const MOST_RULES: usize = 5000;

pub fn geometry(size: usize, rules: &[Rule]) -> Check<Geometry> {
    require!((4..=LARGEST_SIZE).contains(&size), "its size is not from 4 to {LARGEST_SIZE}");
    require!(rules.len() <= MOST_RULES, "it has more than {MOST_RULES} rules");
    let usual = (2..size).rfind(|height| height * height <= size && size.is_multiple_of(*height));
    let mut plan = Plan { size, box_height: usual, houses: BTreeMap::new(), groups: Vec::new() };
    plan.add_all(Kind::Row, (0..size).map(|row| rectangle((row, 0), (1, size))));
    plan.add_all(Kind::Column, (0..size).map(|column| rectangle((0, column), (size, 1))));
    let stated: Vec<_> = rules.iter().map(|rule| Stated::of(rule, size)).collect::<Check<_>>()?;
    let no_clues = rules.iter().zip(&stated).filter(|(_, clue)| clue.is_none()).map(|it| it.0);
    let (of_blocks, others): (Vec<_>, Vec<_>) =
        no_clues.partition(|rule| ["jigsaw", "boxes", "no-boxes"].contains(&&*rule.rule));
    require!(of_blocks.len() <= 1, "more than one of its rules shapes the boxes");
    plan.add_blocks(of_blocks.first().copied())?;
    others.into_iter().try_for_each(|rule| plan.add(rule))?;
    plan.groups.extend(stated.iter().flatten().filter_map(Stated::peers));
    let blocks = plan.blocks();
    let geometry = Geometry::new(size, plan.houses, &plan.groups);
    let clues = clues::read(&stated, &blocks, &geometry)?;
    Ok(geometry.with_clues(clues))
}

/// Given its top left corner, from 0, and its height and width.
fn rectangle((top, left): (usize, usize), (height, width): (usize, usize)) -> Vec<Cell> {
    (top..top + height)
        .flat_map(|row| (left..left + width).map(move |column| Cell::at(row, column)))
        .collect()
}

struct Plan {
    size: usize,
    /// Of the puzzle's boxes or, without any, of the usual ones.
    box_height: Option<usize>,
    houses: BTreeMap<House, Vec<Cell>>,
    groups: Vec<Vec<Cell>>,
}

impl Plan {
    fn add_blocks(&mut self, rule: Option<&Rule>) -> Check {
        let size = self.size;
        match rule.map(|rule| (&*rule.rule, rule)) {
            Some(("no-boxes", _)) => return Ok(()),
            Some(("jigsaw", rule)) => {
                let regions: Vec<_> =
                    rule.groups.iter().map(|names| self.cells(names)).collect::<Check<_>>()?;
                let covered = BTreeSet::from_iter(regions.iter().flatten()).len();
                require!(
                    regions.len() == size
                        && regions.iter().all(|cells| cells.len() == size)
                        && covered == size * size,
                    "the regions of its jigsaw do not divide the grid evenly"
                );
                self.add_all(Kind::Region, regions);
                return Ok(());
            }
            Some((_, rule)) => match rule.values[..] {
                [height, width]
                    if height > 0 && i64::from(height) * i64::from(width) == size as i64 =>
                {
                    self.box_height = Some(height as usize)
                }
                _ => return Err(format!("its boxes do not have {size} cells")),
            },
            None => {}
        }
        self.add_all(Kind::Box, self.boxes().unwrap_or_default());
        Ok(())
    }

    fn add(&mut self, rule: &Rule) -> Check {
        let size = self.size;
        match &*rule.rule {
            name @ ("diagonal" | "diagonal-down" | "diagonal-up") => {
                let falling = Vec::from_iter((0..size).map(|row| Cell::at(row, row)));
                let rising = Vec::from_iter((0..size).map(|row| Cell::at(row, size - 1 - row)));
                for (number, cells, other) in
                    [(1, falling, "diagonal-up"), (2, rising, "diagonal-down")]
                {
                    self.houses.extend(
                        (name != other).then_some((House { kind: Kind::Diagonal, number }, cells)),
                    );
                }
            }
            "windoku" => {
                let (height, width) = self.box_shape()?;
                let starts = |length: usize| {
                    (1..size).step_by(length + 1).filter(move |start| start + length < size)
                };
                let corners =
                    starts(height).flat_map(|top| starts(width).map(move |left| (top, left)));
                self.add_all(
                    Kind::Window,
                    corners.map(|corner| rectangle(corner, (height, width))),
                );
            }
            "disjoint" => {
                let boxes = self.boxes()?;
                self.add_all(
                    Kind::Group,
                    (0..size).map(|place| boxes.iter().map(|cells| cells[place]).collect()),
                );
            }
            "extra-region" => {
                let cells = self.cells(&rule.cells)?;
                if cells.len() == size {
                    let number =
                        1 + self.houses.keys().filter(|house| house.kind == Kind::Extra).count();
                    self.houses.insert(House { kind: Kind::Extra, number }, cells);
                } else {
                    self.groups.push(cells);
                }
            }
            "anti-knight" => self.keep_apart([(1, 2), (2, 1)]),
            "anti-king" => self.keep_apart([(1, 1)]),
            unknown => return Err(format!("`{unknown:.40}` is no rule that this checker knows")),
        }
        Ok(())
    }

    /// Numbers them in order.
    fn add_all(&mut self, kind: Kind, houses: impl IntoIterator<Item = Vec<Cell>>) {
        self.houses.extend((1..).map(|number| House { kind, number }).zip(houses));
    }

    fn box_shape(&self) -> Check<(usize, usize)> {
        let height = self.box_height.ok_or("one of its rules needs boxes")?;
        Ok((height, self.size / height))
    }

    fn boxes(&self) -> Check<Vec<Vec<Cell>>> {
        let (height, width) = self.box_shape()?;
        let corners = (0..width)
            .flat_map(|band| (0..height).map(move |stack| (band * height, stack * width)));
        Ok(corners.map(|corner| rectangle(corner, (height, width))).collect())
    }

    /// Cells so many rows and columns apart must differ.
    fn keep_apart<const COUNT: usize>(&mut self, distances: [(usize, usize); COUNT]) {
        for (down, across) in distances {
            for top in 0..self.size - down {
                for left in 0..self.size - across {
                    self.groups
                        .push(vec![Cell::at(top, left), Cell::at(top + down, left + across)]);
                    self.groups
                        .push(vec![Cell::at(top, left + across), Cell::at(top + down, left)]);
                }
            }
        }
    }

    /// Different cells of the grid, and no more than a house has.
    fn cells(&self, names: &[String]) -> Check<Vec<Cell>> {
        let cells = cells_named(names, self.size)?;
        require!(
            cells.len() <= self.size && BTreeSet::from_iter(&cells).len() == cells.len(),
            "a region has too many cells, or one twice"
        );
        Ok(cells)
    }

    /// The regions of a jigsaw, or else the boxes, each in reading order.
    fn blocks(&self) -> Vec<Vec<Cell>> {
        let regions = self.houses.iter().filter(|(house, _)| house.kind == Kind::Region);
        let mut regions = Vec::from_iter(regions.map(|(_, cells)| cells.clone()));
        regions.iter_mut().for_each(|cells| cells.sort_unstable());
        if regions.is_empty() { self.boxes().unwrap_or_default() } else { regions }
    }
}

/// Cells of the grid, named as `r1c2`.
pub fn cells_named(names: &[String], size: usize) -> Check<Vec<Cell>> {
    let number =
        |text: &str| Number::try_from(text.parse::<u8>().ok()?).ok().filter(|it| it.index() < size);
    let cell = |name: &String| {
        let (row, column) = name.strip_prefix('r')?.split_once('c')?;
        Some(Cell { row: number(row)?, column: number(column)? })
    };
    Ok(names
        .iter()
        .map(cell)
        .collect::<Option<_>>()
        .ok_or("a rule names a cell that the grid lacks")?)
}

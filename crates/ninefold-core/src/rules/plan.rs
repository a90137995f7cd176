//! A layout in the making: the words in which a rule says what it asks.

use std::collections::HashSet;
use std::sync::Arc;

use ninefold_base::{Cell, CompactSort, DigitSet, HouseKind};

use super::constraint::{Clue, Constraint, Relation, digits_where};
use super::layout::{Layout, boxes, rectangle};
use super::{Automaton, Rule, RuleError, RuleKind, usual_boxes};

/// So that a house's number fits a byte.
const MOST_EXTRA_HOUSES: usize = 100;
/// Each two of so many groups get an equation of their own, which tells more than a chain does.
const MOST_CROSSED: usize = 6;

/// `Err` says what is wrong with a rule.
pub(super) type Planned = Result<(), String>;

/// A layout to which rules are still adding. Those that shape the blocks come first.
pub(super) struct Plan<'a> {
    layout: Layout,
    rules: &'a [Rule],
    /// The index of the rule that is adding.
    current: usize,
    regions: Vec<Vec<Cell>>,
    further: Vec<(HouseKind, usize, Vec<Cell>)>,
    has_blocks_rule: bool,
    relations: HashSet<Arc<Relation>>,
    parts: usize,
}

impl<'a> Plan<'a> {
    /// The layout of the rules that are kept, by their index. The others still exempt cells from
    /// those, as a dot does. The rules must be settled, and in order.
    pub fn lay_out(
        size: usize,
        rules: &'a [Rule],
        is_kept: &dyn Fn(usize) -> bool,
    ) -> Result<Layout, RuleError> {
        let mut plan = Plan {
            layout: Layout::blank(size),
            rules,
            current: 0,
            regions: Vec::new(),
            further: Vec::new(),
            has_blocks_rule: false,
            relations: HashSet::new(),
            parts: 0,
        };
        for (index, rule) in rules.iter().enumerate().filter(|&(index, _)| is_kept(index)) {
            plan.current = index;
            (rule.kind().descriptor().constrain)(rule, &mut plan).map_err(|why| rule.error(why))?;
        }
        Ok(plan.finish())
    }

    pub fn highest_digit(&self) -> i32 {
        self.size() as i32
    }

    pub fn rules_of(&self, kind: RuleKind) -> &'a [Rule] {
        super::of_kind(self.rules, kind)
    }

    /// The cells of each box or region, in reading order.
    pub fn blocks(&self) -> Result<Vec<Vec<Cell>>, String> {
        let boxes = self.layout.boxes.into_iter().flat_map(boxes);
        let blocks = Vec::from_iter(boxes.chain(self.regions.iter().cloned()));
        if blocks.is_empty() { Err("it needs boxes or regions".to_owned()) } else { Ok(blocks) }
    }

    pub fn size(&self) -> usize {
        self.layout.size
    }

    /// The height and width of the boxes or, without any, of the usual ones.
    pub fn box_shape(&self) -> Result<(usize, usize), String> {
        let size = self.size();
        let shape = self.layout.boxes.or(usual_boxes(size));
        shape.ok_or_else(|| format!("it needs boxes, and a {size}x{size} grid can have none"))
    }

    pub fn set_boxes(&mut self, shape: Option<(usize, usize)>) -> Planned {
        if std::mem::replace(&mut self.has_blocks_rule, true) {
            return Err("another rule has shaped the boxes already".to_owned());
        }
        self.layout.boxes = shape;
        Ok(())
    }

    pub fn set_regions(&mut self, regions: Vec<Vec<Cell>>) -> Planned {
        (self.regions, self.layout.block_kind) = (regions, HouseKind::Region);
        self.set_boxes(None)
    }

    pub fn house(&mut self, kind: HouseKind, index: usize, cells: impl IntoIterator<Item = Cell>) {
        let mut cells = Vec::from_iter(cells);
        cells.compact_sort();
        self.further.push((kind, index, cells));
    }

    pub fn implied_house(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.layout.implied.extend(cells);
    }

    /// Adds an extra region as a house, if it has a cell for every digit.
    pub fn extra_house(&mut self, cells: &[Cell]) -> Planned {
        let count = self.further.iter().filter(|(kind, ..)| *kind == HouseKind::Extra).count();
        if count == MOST_EXTRA_HOUSES {
            return Err(format!("a puzzle has at most {MOST_EXTRA_HOUSES} full extra regions"));
        }
        self.house(HouseKind::Extra, count, cells.iter().copied());
        Ok(())
    }

    /// These cells differ. `phrase` says how two of them lie.
    pub fn distinct(&mut self, cells: &[Cell], phrase: &'static str) -> Planned {
        if cells.len() > self.size() {
            return Err(format!(
                "its {} cells cannot differ with {} digits",
                cells.len(),
                self.size()
            ));
        }
        if let Some(place) = (1..cells.len()).find(|&place| cells[..place].contains(&cells[place]))
        {
            return Err(format!("{} is listed twice", cells[place]));
        }
        let Layout { groups, grouped, .. } = &mut self.layout;
        groups.push((grouped.len()..grouped.len() + cells.len(), phrase));
        grouped.extend(cells);
        Ok(())
    }

    /// One table for all the rules that ask the same.
    pub fn relation(&mut self, allows: impl Fn(i32, i32) -> bool) -> Arc<Relation> {
        let relation = Arc::new(Relation::new(self.size(), &allows));
        self.relations.get(&relation).cloned().unwrap_or_else(|| {
            self.relations.insert(relation.clone());
            relation
        })
    }

    pub fn pair(&mut self, cells: [Cell; 2], relation: &Arc<Relation>) -> Planned {
        match cells[0] == cells[1] {
            true => self.within(cells[0], relation.with_itself()),
            false => self.add(Constraint::Pair { cells, relation: relation.clone() }),
        }
    }

    /// Each cell, and the one that is `distance` further along.
    pub fn apart(
        &mut self,
        cells: &[Cell],
        distance: usize,
        allows: impl Fn(i32, i32) -> bool,
    ) -> Planned {
        let relation = self.relation(allows);
        cells
            .windows(distance + 1)
            .try_for_each(|run| self.pair([run[0], run[distance]], &relation))
    }

    /// Each cell, and the next.
    pub fn along(&mut self, cells: &[Cell], allows: impl Fn(i32, i32) -> bool) -> Planned {
        self.apart(cells, 1, allows)
    }

    /// Each cell, and every later one.
    pub fn all_pairs(&mut self, cells: &[Cell], allows: impl Fn(i32, i32) -> bool) -> Planned {
        (1..cells.len()).try_for_each(|distance| self.apart(cells, distance, &allows))
    }

    pub fn digits(&self, is_among: impl Fn(i32) -> bool) -> DigitSet {
        digits_where(self.size(), is_among)
    }

    pub fn within(&mut self, cell: Cell, digits: DigitSet) -> Planned {
        self.add(Constraint::Automaton(Arc::new(Automaton::of_one_cell(cell, digits))))
    }

    /// The digits, each times its weight, add up to `total`. A cell may come more than once.
    pub fn sum(&mut self, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Planned {
        let mut terms = Vec::from_iter(terms);
        terms.compact_sort();
        terms.dedup_by(|next, kept| {
            kept.1 += if next.0 == kept.0 { next.1 } else { 0 };
            next.0 == kept.0
        });
        terms.retain(|&(_, weight)| weight != 0);
        self.add(Constraint::Linear { terms, total })
    }

    /// The groups all add up to the same.
    pub fn equal_sums(&mut self, groups: &[&[Cell]]) -> Planned {
        let shortest = (0..groups.len()).min_by_key(|&index| groups[index].len());
        for later in 0..groups.len() {
            let is_needed = |&earlier: &usize| {
                groups.len() <= MOST_CROSSED
                    || earlier + 1 == later
                    || shortest.is_some_and(|it| it == earlier || it == later)
            };
            for earlier in (0..later).filter(is_needed) {
                self.sum(weighted(groups[earlier], 1).chain(weighted(groups[later], -1)), 0)?;
            }
        }
        Ok(())
    }

    /// The digits of these cells, which must be known to differ, are one of the sets.
    pub fn combination(&mut self, cells: &[Cell], sets: Vec<DigitSet>) -> Planned {
        self.add(Constraint::Combination { cells: cells.to_vec(), sets })
    }

    pub fn automaton(&mut self, automaton: Result<Automaton, String>) -> Planned {
        self.add(Constraint::Automaton(Arc::new(automaton?)))
    }

    fn add(&mut self, constraint: Constraint) -> Planned {
        constraint.count_into(&mut self.parts)?;
        self.layout.clues.push(Clue { rule: self.current, constraint });
        Ok(())
    }

    fn finish(mut self) -> Layout {
        let mut layout = self.layout;
        self.further.compact_sort_by_key(|&(kind, index, _)| (kind, index));
        for (kind, index, cells) in self.further {
            layout.add_house(kind, index, cells);
        }
        let blocks = layout.boxes.into_iter().flat_map(boxes).chain(self.regions);
        for (index, cells) in blocks.enumerate() {
            layout.add_house(layout.block_kind, index, cells);
        }
        let size = layout.size;
        for column in 0..size {
            layout.add_house(HouseKind::Column, column, rectangle(Cell::at(0, column), (size, 1)));
        }
        for row in 0..size {
            layout.add_house(HouseKind::Row, row, rectangle(Cell::at(row, 0), (1, size)));
        }
        layout
    }
}

/// The terms of a sum.
pub(super) fn weighted(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}

//! The vocabulary in which a rule says what it asks of the grid.

use std::collections::HashSet;
use std::sync::Arc;

use ninefold_base::constraints::{
    Automaton, Clue, Constraint, Group, Layout, Relation, boxes, digits_where, rectangle,
    usual_boxes,
};
use ninefold_base::{Cell, CompactSort, DigitSet, HouseKind};

use super::error::RuleError;
use super::kind::RuleKind;
use super::rule::{Rule, of_kind};

/// The number of a house must fit in a byte.
const MOST_EXTRA_HOUSES: usize = 100;
/// Among up to this many groups with equal sums, each two get an equation. That tells more than a chain
/// of equations does.
const MOST_GROUPS_FOR_ALL_PAIRS: usize = 6;
/// The limit on the total [`Constraint::cost`] of a puzzle.
const MOST_COST: usize = 4_000_000;

/// A layout to which rules are still adding. Those that shape the blocks come first.
pub(super) struct Plan<'a> {
    layout: Layout,
    rules: &'a [Rule],
    /// The index of the rule that is adding.
    current: usize,
    /// Those of a jigsaw.
    regions: Vec<Vec<Cell>>,
    further_houses: Vec<FurtherHouse>,
    has_blocks_rule: bool,
    relations: HashSet<Arc<Relation>>,
    cost: usize,
}

/// A house that is no row, column or block.
struct FurtherHouse {
    kind: HouseKind,
    index: usize,
    cells: Vec<Cell>,
}

impl<'a> Plan<'a> {
    pub fn new(size: usize, rules: &'a [Rule]) -> Plan<'a> {
        Plan {
            layout: Layout::blank(size),
            rules,
            current: 0,
            regions: Vec::new(),
            further_houses: Vec::new(),
            has_blocks_rule: false,
            relations: HashSet::new(),
            cost: 0,
        }
    }

    /// The clues that are added from now on belong to the rule with this index.
    pub fn start_rule(&mut self, index: usize) {
        self.current = index;
    }

    pub fn size(&self) -> usize {
        self.layout.size()
    }

    pub fn highest_digit(&self) -> i32 {
        self.size() as i32
    }

    pub fn rules_of(&self, kind: RuleKind) -> &'a [Rule] {
        of_kind(self.rules, kind)
    }

    /// The cells of each box or region, in reading order.
    pub fn blocks(&self) -> Result<Vec<Vec<Cell>>, RuleError> {
        match self.layout.boxes() {
            Some(shape) => Ok(boxes(shape).collect()),
            None if self.regions.is_empty() => Err(RuleError::invalid("it needs boxes or regions")),
            None => Ok(self.regions.clone()),
        }
    }

    /// The height and width of the boxes or, without any, of the usual ones.
    pub fn box_shape(&self) -> Result<(usize, usize), RuleError> {
        let size = self.size();
        self.layout.boxes().or(usual_boxes(size)).ok_or_else(|| {
            RuleError::invalid(format!("it needs boxes, and a {size}x{size} grid can have none"))
        })
    }

    pub fn set_boxes(&mut self, shape: Option<(usize, usize)>) -> Result<(), RuleError> {
        self.set_blocks(HouseKind::Box, shape)
    }

    pub fn set_regions(&mut self, regions: Vec<Vec<Cell>>) -> Result<(), RuleError> {
        self.regions = regions;
        self.set_blocks(HouseKind::Region, None)
    }

    fn set_blocks(
        &mut self,
        kind: HouseKind,
        shape: Option<(usize, usize)>,
    ) -> Result<(), RuleError> {
        if self.has_blocks_rule {
            return Err(RuleError::invalid("another rule has shaped the boxes already"));
        }
        self.has_blocks_rule = true;
        self.layout.set_blocks(kind, shape);
        Ok(())
    }

    /// These cells hold every digit once. `index` counts the houses of their kind.
    pub fn house(&mut self, kind: HouseKind, index: usize, cells: impl IntoIterator<Item = Cell>) {
        let mut cells = Vec::from_iter(cells);
        cells.compact_sort();
        self.further_houses.push(FurtherHouse { kind, index, cells });
    }

    /// These cells hold every digit once because of the other houses.
    pub fn implied_house(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.layout.add_implied_house(cells);
    }

    /// Adds an extra region that has a cell for every digit.
    pub fn extra_house(&mut self, cells: &[Cell]) -> Result<(), RuleError> {
        let count =
            self.further_houses.iter().filter(|house| house.kind == HouseKind::Extra).count();
        if count == MOST_EXTRA_HOUSES {
            let reason = format!("a puzzle has at most {MOST_EXTRA_HOUSES} full extra regions");
            return Err(RuleError::too_large(reason));
        }
        self.house(HouseKind::Extra, count, cells.iter().copied());
        Ok(())
    }

    /// These cells differ. `phrase` says how two of them lie.
    pub fn distinct(&mut self, cells: &[Cell], phrase: &'static str) -> Result<(), RuleError> {
        if cells.len() > self.size() {
            let reason =
                format!("its {} cells cannot differ with {} digits", cells.len(), self.size());
            return Err(RuleError::invalid(reason));
        }
        for (index, cell) in cells.iter().enumerate() {
            if cells[..index].contains(cell) {
                return Err(RuleError::invalid(format!("{cell} is listed twice")));
            }
        }
        self.layout.add_group(Group { cells, phrase });
        Ok(())
    }

    /// The table of a test on two digits. All the rules that ask the same share one.
    pub fn relation(&mut self, allows: impl Fn(i32, i32) -> bool) -> Arc<Relation> {
        let relation = Arc::new(Relation::new(self.size(), &allows));
        if let Some(known) = self.relations.get(&relation) {
            return known.clone();
        }
        self.relations.insert(relation.clone());
        relation
    }

    /// Two cells hold digits that the relation allows. They may be the same cell.
    pub fn pair(&mut self, cells: [Cell; 2], relation: &Arc<Relation>) -> Result<(), RuleError> {
        if cells[0] == cells[1] {
            self.within(cells[0], relation.with_itself())
        } else {
            self.add(Constraint::Pair { cells, relation: relation.clone() })
        }
    }

    /// The test holds for each cell and the one that is `distance` further along.
    pub fn apart(
        &mut self,
        cells: &[Cell],
        distance: usize,
        allows: impl Fn(i32, i32) -> bool,
    ) -> Result<(), RuleError> {
        let relation = self.relation(allows);
        for run in cells.windows(distance + 1) {
            self.pair([run[0], run[distance]], &relation)?;
        }
        Ok(())
    }

    /// The test holds for each cell and the next.
    pub fn along(
        &mut self,
        cells: &[Cell],
        allows: impl Fn(i32, i32) -> bool,
    ) -> Result<(), RuleError> {
        self.apart(cells, 1, allows)
    }

    /// The test holds for each cell and every later one.
    pub fn all_pairs(
        &mut self,
        cells: &[Cell],
        allows: impl Fn(i32, i32) -> bool,
    ) -> Result<(), RuleError> {
        (1..cells.len()).try_for_each(|distance| self.apart(cells, distance, &allows))
    }

    /// The digits that pass a test.
    pub fn digits(&self, is_among: impl Fn(i32) -> bool) -> DigitSet {
        digits_where(self.size(), is_among)
    }

    /// The cell holds one of these digits.
    pub fn within(&mut self, cell: Cell, digits: DigitSet) -> Result<(), RuleError> {
        self.add(Constraint::Automaton(Arc::new(Automaton::of_one_cell(cell, digits))))
    }

    /// The digits, each times its weight, add up to `total`. A cell may come more than once.
    pub fn sum(
        &mut self,
        terms: impl IntoIterator<Item = (Cell, i32)>,
        total: i32,
    ) -> Result<(), RuleError> {
        let mut terms = Vec::from_iter(terms);
        terms.compact_sort();
        terms.dedup_by(|(cell, weight), (kept_cell, kept_weight)| {
            let is_repeat = cell == kept_cell;
            if is_repeat {
                *kept_weight += *weight;
            }
            is_repeat
        });
        terms.retain(|&(_, weight)| weight != 0);
        self.add(Constraint::Linear { terms, total })
    }

    /// The groups all add up to the same. Among many, each is tied to the next and to the shortest.
    pub fn equal_sums(&mut self, groups: &[&[Cell]]) -> Result<(), RuleError> {
        let shortest = (0..groups.len()).min_by_key(|&index| groups[index].len());
        for later in 0..groups.len() {
            for earlier in 0..later {
                let is_needed = groups.len() <= MOST_GROUPS_FOR_ALL_PAIRS
                    || earlier + 1 == later
                    || [Some(earlier), Some(later)].contains(&shortest);
                if is_needed {
                    self.sum(weighted(groups[earlier], 1).chain(weighted(groups[later], -1)), 0)?;
                }
            }
        }
        Ok(())
    }

    /// The digits of these cells, which must be known to differ, are one of the sets.
    pub fn combination(&mut self, cells: &[Cell], sets: Vec<DigitSet>) -> Result<(), RuleError> {
        self.add(Constraint::Combination { cells: cells.to_vec(), sets })
    }

    /// The automaton accepts the digits of its cells. This takes the result of [`Automaton::new`].
    pub fn automaton(&mut self, automaton: Option<Automaton>) -> Result<(), RuleError> {
        let too_large = || RuleError::too_large("it is too intricate for a grid of this size");
        self.add(Constraint::Automaton(Arc::new(automaton.ok_or_else(too_large)?)))
    }

    /// The same, for a rule that may be one which no digits can meet.
    pub fn possible_automaton(&mut self, automaton: Option<Automaton>) -> Result<(), RuleError> {
        let all = DigitSet::up_to(self.size());
        if automaton.as_ref().is_some_and(|automaton| !automaton.may_accept(|_| all)) {
            return Err(RuleError::invalid("no digits in its cells can meet it"));
        }
        self.automaton(automaton)
    }

    fn add(&mut self, constraint: Constraint) -> Result<(), RuleError> {
        add_cost(&constraint, &mut self.cost)?;
        self.layout.add_clue(Clue { rule: self.current, constraint });
        Ok(())
    }

    /// Numbers the houses: the further ones first, and then the blocks, the columns and the rows.
    pub fn finish(mut self) -> Layout {
        let mut layout = self.layout;
        self.further_houses.compact_sort_by_key(|house| (house.kind, house.index));
        for house in self.further_houses {
            layout.add_house(house.kind, house.index, house.cells);
        }
        let blocks = layout.boxes().map_or(self.regions, |shape| boxes(shape).collect());
        for (index, cells) in blocks.into_iter().enumerate() {
            layout.add_house(layout.block_kind(), index, cells);
        }
        let size = layout.size();
        for column in 0..size {
            layout.add_house(HouseKind::Column, column, rectangle(Cell::at(0, column), (size, 1)));
        }
        for row in 0..size {
            layout.add_house(HouseKind::Row, row, rectangle(Cell::at(row, 0), (1, size)));
        }
        layout
    }
}

/// Adds the cost of a constraint to that of a puzzle's others, and refuses one that is too many.
pub(super) fn add_cost(constraint: &Constraint, total: &mut usize) -> Result<(), RuleError> {
    *total += constraint.cost();
    if *total > MOST_COST {
        return Err(RuleError::too_large("with it, the puzzle's rules are too many to work with"));
    }
    Ok(())
}

/// The terms of a sum in which all these cells have one weight.
pub(super) fn weighted(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}

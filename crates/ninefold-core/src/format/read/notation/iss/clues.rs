//! The rules of one constraint.

use ninefold_base::{Cell, CompactSort};

use super::{cell, relations};
use crate::format::iss_types::{Arguments, TYPES, diagonal_step};
use crate::format::read::ReadError;
use crate::rules::{Rule, RuleKind};

/// Whispers with no number have this one at every size.
const USUAL_WHISPER: i32 = 5;

#[derive(Clone, Copy)]
pub struct Constraint<'a> {
    pub name: &'a str,
    /// With `~` between them.
    pub arguments: &'a str,
    pub size: usize,
}

impl<'a> Constraint<'a> {
    pub fn add_to(self, rules: &mut Vec<Rule>) -> Result<(), ReadError> {
        let (first, rest) = self.split_first();
        match self.name {
            "Cage" => rules.extend(cage(self.number(first)?, rest.cells()?)),
            "Sum" => {
                let numbers =
                    first.split('_').filter(|&part| part != "=").map(|part| self.number(part));
                let numbers: Vec<_> = numbers.collect::<Result<_, _>>()?;
                rules.push(Rule::new(RuleKind::SUM).with_values(numbers).with_cells(rest.cells()?));
            }
            "EqualSum" => {
                let groups = self
                    .arguments
                    .split("~-~")
                    .map(|arguments| Constraint { arguments, ..self }.cells());
                rules.push(
                    Rule::new(RuleKind::EQUAL_SUM)
                        .with_groups(groups.collect::<Result<Vec<_>, _>>()?),
                );
            }
            "SameValues" => {
                let (count, cells) = (self.number(first)?.unsigned_abs() as usize, rest.cells()?);
                let length = cells
                    .len()
                    .checked_div(count)
                    .filter(|&it| it > 0 && it * count == cells.len());
                let groups =
                    cells.chunks(length.ok_or_else(|| self.damaged())?).map(<[Cell]>::to_vec);
                rules.push(Rule::new(RuleKind::SAME_DIGITS).with_groups(groups));
            }
            "Arrow" => rules.push(Rule::new(RuleKind::ARROW).with_cells(self.cells()?)),
            "PillArrow" => {
                let cells = rest.cells()?;
                let parts = cells.split_at_checked(self.number(first)?.unsigned_abs() as usize);
                let (pill, shaft) = parts.ok_or_else(|| self.damaged())?;
                rules.push(Rule::new(RuleKind::ARROW).with_groups([pill.to_vec(), shaft.to_vec()]));
            }
            "Quad" => {
                let digits: Vec<_> =
                    rest.words().map(|word| self.number(word)).collect::<Result<_, _>>()?;
                rules.push(
                    Rule::new(RuleKind::QUADRUPLE)
                        .with_values(digits)
                        .with_cells([cell(first, self.size)?]),
                );
            }
            "Indexing" => {
                let kind = self.choice(
                    first,
                    [("C", RuleKind::COLUMN_INDEXER), ("R", RuleKind::ROW_INDEXER)],
                )?;
                rules.push(Rule::new(kind).with_cells(rest.cells()?));
            }
            "Diagonal" => {
                rules.push(Rule::new(self.choice(
                    first,
                    [("1", RuleKind::DIAGONAL_UP), ("-1", RuleKind::DIAGONAL_DOWN)],
                )?))
            }
            "Sandwich" => rules.push(
                Rule::new(RuleKind::SANDWICH)
                    .with_values([self.number(first)?])
                    .with_cells(self.line(rest.arguments)?),
            ),
            "LittleKiller" => {
                let start = cell(rest.arguments, self.size)?;
                let cells =
                    start.ray(diagonal_step(start.row(), start.column(), self.size), self.size);
                rules.push(
                    Rule::new(RuleKind::LITTLE_KILLER)
                        .with_values([self.number(first)?])
                        .with_cells(cells),
                );
            }
            "StrictKropki" => {
                rules.extend([RuleKind::ALL_WHITE_DOTS, RuleKind::ALL_BLACK_DOTS].map(Rule::new))
            }
            "Pair" | "PairX" | "Binary" | "BinaryX" => relations::add(self, rules)?,
            name => {
                let known = TYPES.iter().find(|(known, ..)| *known == name);
                let &(_, kind, arguments) =
                    known.ok_or_else(|| ReadError::variant(format_args!("{name:.40}")))?;
                self.add_plain(kind, arguments, rules)?;
            }
        }
        Ok(())
    }

    fn add_plain(
        self,
        kind: RuleKind,
        arguments: Arguments,
        rules: &mut Vec<Rule>,
    ) -> Result<(), ReadError> {
        let ((first, rest), rule) = (self.split_first(), Rule::new(kind));
        match arguments {
            Arguments::Nothing => rules.push(rule),
            Arguments::Cells => {
                let number = first.parse().ok();
                let cells = if number.is_some() { rest } else { self }.cells()?;
                let number = number.or((kind == RuleKind::WHISPERS).then_some(USUAL_WHISPER));
                rules.push(rule.with_values(number).with_cells(cells));
            }
            Arguments::Edges => {
                let (cells, before) = (self.cells()?, rules.len());
                for (place, &earlier) in cells.iter().enumerate() {
                    let later = cells[place..].iter().filter(|later| later.borders(earlier));
                    rules.extend(later.map(|&later| rule.clone().with_cells([earlier, later])));
                }
                if rules.len() == before {
                    return Err(ReadError::malformed(format!(
                        "no two cells of `.{}` share an edge",
                        self.name
                    )));
                }
            }
            Arguments::BothEnds => {
                let mut cells = self.line(first)?;
                for number in rest.arguments.split('~').take(2) {
                    if !number.is_empty() {
                        rules.push(
                            rule.clone()
                                .with_values([self.number(number)?])
                                .with_cells(cells.clone()),
                        );
                    }
                    cells.reverse();
                }
            }
        }
        Ok(())
    }

    /// The first argument, and a constraint with the others.
    pub fn split_first(self) -> (&'a str, Constraint<'a>) {
        let (first, arguments) = self.arguments.split_once('~').unwrap_or((self.arguments, ""));
        (first, Constraint { arguments, ..self })
    }

    fn words(self) -> impl Iterator<Item = &'a str> {
        self.arguments.split('~').filter(|word| !word.is_empty())
    }

    fn cells(self) -> Result<Vec<Cell>, ReadError> {
        // Each cell takes five characters.
        if self.arguments.len() > 10 * self.size.pow(2) {
            return Err(ReadError::too_large(
                "a constraint names more than twice the cells of the grid",
            ));
        }
        self.words().map(|name| cell(name, self.size)).collect()
    }

    fn number(self, word: &str) -> Result<i32, ReadError> {
        word.parse().map_err(|_| self.damaged())
    }

    fn choice(self, word: &str, kinds: [(&str, RuleKind); 2]) -> Result<RuleKind, ReadError> {
        kinds
            .into_iter()
            .find(|(name, _)| *name == word)
            .map(|(_, kind)| kind)
            .ok_or_else(|| self.damaged())
    }

    /// Of `R3` or `C12`, in decimal, from the left or the top.
    fn line(self, name: &str) -> Result<Vec<Cell>, ReadError> {
        let number = name.get(1..).and_then(|number| number.parse().ok()).unwrap_or(0);
        let (start, step) = match name.as_bytes().first() {
            Some(b'R' | b'r') => (Cell::new(number, 1), (0, 1)),
            Some(b'C' | b'c') => (Cell::new(1, number), (1, 0)),
            _ => (None, (0, 0)),
        };
        let start = start.filter(|start| start.is_in(self.size));
        let size = self.size;
        let start = start.ok_or_else(|| {
            ReadError::malformed(format!("`{name:.20}` is no row or column of a {size}x{size}"))
        })?;
        Ok(start.ray(step, size).collect())
    }

    pub fn damaged(self) -> ReadError {
        ReadError::malformed(format!(
            "`.{}` has the wrong arguments: `{:.40}`",
            self.name, self.arguments
        ))
    }
}

/// The sum 0 is none. A cell that is listed twice counts twice, and is no repeat.
fn cage(total: i32, cells: Vec<Cell>) -> Vec<Rule> {
    let (mut distinct, total) = (cells.clone(), (total != 0).then_some(total));
    distinct.compact_sort();
    distinct.dedup();
    if distinct.len() == cells.len() {
        return vec![Rule::new(RuleKind::CAGE).with_values(total).with_cells(distinct)];
    }
    let sum = total.map(|total| Rule::new(RuleKind::SUM).with_values([total]).with_cells(cells));
    sum.into_iter().chain([Rule::new(RuleKind::CAGE).with_cells(distinct)]).collect()
}

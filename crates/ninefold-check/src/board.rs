//! The position, as the checker replays it.

use crate::Check;
use crate::geometry::{Candidate, Candidates, Cell, Constraint, Number};
use crate::original::Original;
use crate::record::{Record, Step};

#[derive(Clone)]
pub struct Board {
    digits: [Option<Number>; 81],
    /// A filled cell has no candidates.
    possible: [bool; 729],
    pub original: Original,
}

impl Board {
    pub fn starting(record: &Record) -> Check<Board> {
        let givens = filled(&record.puzzle)?;
        let start =
            record.start.as_ref().map_or(Ok(givens.clone()), |start| filled(&start.grid))?;
        require!(givens.is_subset(&start), "the starting grid lacks one of the givens");
        let mut board =
            Board { digits: [None; 81], possible: [true; 729], original: Original::default() };
        for &candidate in &start {
            require!(
                board.has(candidate),
                "{candidate} clashes with another digit of the starting grid"
            );
            board.place(candidate);
        }
        if let Some(start) = &record.start {
            let marks = marks(&start.candidates)?;
            board.possible.iter_mut().zip(marks).for_each(|(possible, marked)| *possible &= marked);
        }
        board.original = Original::new(givens, start, &board.possible);
        Ok(board)
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.possible[candidate.index()]
    }

    pub fn candidates(&self, constraint: Constraint) -> Candidates {
        constraint.members().into_iter().filter(|&candidate| self.has(candidate)).collect()
    }

    /// Whether a filled cell has met it already.
    pub fn is_met(&self, constraint: Constraint) -> bool {
        constraint.members().into_iter().any(|candidate| self.is_placed(candidate))
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminations.iter().for_each(|candidate| self.possible[candidate.index()] = false);
        step.placements.iter().for_each(|&candidate| self.place(candidate));
    }

    /// The steps must lead to what the record says that they do.
    pub fn check_end(&self, record: &Record) -> Check {
        let all = || Cell::all().flat_map(|cell| Number::all().map(move |digit| cell.with(digit)));
        if let Some(grid) = &record.grid {
            require!(
                filled(grid)? == all().filter(|&candidate| self.is_placed(candidate)).collect(),
                "the steps do not lead to the record's `grid`"
            );
        }
        if let Some(candidates) = &record.candidates {
            let left = all().map(|candidate| self.has(candidate) || self.is_placed(candidate));
            require!(
                left.eq(marks(candidates)?),
                "the steps do not lead to the record's `candidates`"
            );
        }
        let is_solved = !self.digits.contains(&None);
        let wrong_status = if is_solved { "stuck" } else { "solved" };
        require!(
            record.status.as_deref() != Some(wrong_status),
            "the steps do not leave the puzzle {wrong_status}"
        );
        Ok(())
    }

    pub fn is_placed(&self, candidate: Candidate) -> bool {
        self.digits[candidate.cell().index()] == Some(candidate.digit)
    }

    fn place(&mut self, candidate: Candidate) {
        let cell = candidate.cell();
        self.digits[cell.index()] = Some(candidate.digit);
        let houses = cell.houses().map(|house| Constraint::Digit(house, candidate.digit));
        for other in
            houses.into_iter().chain([Constraint::Cell(cell)]).flat_map(Constraint::members)
        {
            self.possible[other.index()] = false;
        }
    }
}

fn filled(line: &str) -> Check<Candidates> {
    require!(
        line.len() == 81 && line.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()),
        "a grid must be 81 digits and dots"
    );
    let digit = |byte: u8| Number::try_from(byte.wrapping_sub(b'0')).ok();
    Ok(Cell::all()
        .zip(line.bytes())
        .filter_map(|(cell, byte)| Some(cell.with(digit(byte)?)))
        .collect())
}

fn marks(places: &str) -> Check<Vec<bool>> {
    let in_place = places
        .bytes()
        .zip((b'1'..=b'9').cycle())
        .all(|(byte, digit)| byte == digit || byte == b'.');
    require!(
        places.len() == 729 && in_place,
        "candidates must be 729 places, each its own digit or a dot"
    );
    Ok(places.bytes().map(|byte| byte != b'.').collect())
}

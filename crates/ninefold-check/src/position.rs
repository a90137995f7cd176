//! The positions that a record names, as they are written: their digits may clash.

use crate::geometry::Geometry;
use crate::record::{Record, Written};
use crate::rejection::Check;
use crate::rules::Rules;
use crate::terms::{Candidate, Candidates, Number, SYMBOLS};

#[derive(Clone)]
pub struct Position<'a> {
    pub rules: &'a Rules,
    pub filled: Candidates,
    /// Whether each candidate is marked. `None` means that all are.
    marks: Option<Vec<bool>>,
}

pub struct Positions<'a> {
    pub givens: Position<'a>,
    /// Where the steps start, or the position that is said to have no solution.
    pub start: Position<'a>,
    /// The player's position before any mistakes were put right, if the record shows it.
    pub player: Option<Position<'a>>,
}

impl<'a> Positions<'a> {
    pub fn of(record: &Record, rules: &'a Rules) -> Check<Positions<'a>> {
        let givens = Position::unmarked(parse_grid(&record.puzzle, &rules.geometry)?, rules);
        let player = match &record.player {
            Some(written) => Some(Position::parse(written, &givens)?),
            None => None,
        };
        let start = match &record.start {
            Some(written) => Position::parse(written, &givens)?,
            None => player.as_ref().unwrap_or(&givens).clone(),
        };
        Ok(Positions { givens, start, player })
    }
}

impl<'a> Position<'a> {
    pub fn unmarked(filled: Candidates, rules: &'a Rules) -> Position<'a> {
        Position { rules, filled, marks: None }
    }

    /// The same filled cells, with the marks of this line.
    pub fn marked(&self, line: &str) -> Check<Position<'a>> {
        Ok(Position { marks: Some(parse_marks(line, self.geometry())?), ..self.clone() })
    }

    fn parse(written: &Written, givens: &Position<'a>) -> Check<Position<'a>> {
        let filled = parse_grid(&written.grid, givens.geometry())?;
        require!(givens.filled.is_subset(&filled), "the starting grid lacks one of the givens");
        let marks = parse_marks(&written.candidates, givens.geometry())?;
        Ok(Position { rules: givens.rules, filled, marks: Some(marks) })
    }

    pub fn geometry(&self) -> &'a Geometry {
        &self.rules.geometry
    }

    pub fn is_marked(&self, candidate: Candidate) -> bool {
        let Some(marks) = &self.marks else { return true };
        self.geometry().candidate_index(candidate).is_some_and(|index| marks[index])
    }

    /// Whether the marks leave out a candidate that the filled cells allow.
    pub fn has_marks(&self) -> bool {
        self.geometry().candidates().any(|candidate| self.has_erased(candidate))
    }

    /// Whether the filled cells allow the candidate, but the marks leave it out.
    pub fn has_erased(&self, candidate: Candidate) -> bool {
        !self.is_marked(candidate) && !self.has_settled(candidate)
    }

    /// Whether a filled cell is this candidate, or rules it out.
    pub fn has_settled(&self, candidate: Candidate) -> bool {
        let cell = candidate.cell();
        let geometry = self.geometry();
        let in_cell = geometry.digits().map(|digit| cell.with(digit));
        let in_peers = geometry.peers(cell).iter().map(|peer| peer.with(candidate.digit));
        in_cell.chain(in_peers).any(|other| self.filled.contains(&other))
    }

    /// Whether a full grid agrees with every filled cell and every mark.
    pub fn allows(&self, solution: &Candidates) -> bool {
        self.filled.is_subset(solution) && !solution.iter().any(|&digit| self.has_erased(digit))
    }
}

/// Reads the filled cells from a line that has a digit, a dot or a zero for each cell.
pub fn parse_grid(line: &str, geometry: &Geometry) -> Check<Candidates> {
    let symbols = &SYMBOLS[..geometry.size()];
    let count = geometry.size().pow(2);
    let is_valid = |byte: u8| byte == b'.' || byte == b'0' || symbols.contains(&byte);
    require!(
        line.len() == count && line.bytes().all(is_valid),
        "a grid must be {count} digits and dots"
    );
    let mut filled = Candidates::new();
    for (cell, byte) in geometry.cells().zip(line.bytes()) {
        if let Some(index) = symbols.iter().position(|&symbol| symbol == byte) {
            filled.insert(cell.with(Number::at(index)));
        }
    }
    Ok(filled)
}

/// Reads whether each candidate is marked, from a line that has its digit or a dot for each.
pub fn parse_marks(line: &str, geometry: &Geometry) -> Check<Vec<bool>> {
    let symbols = &SYMBOLS[..geometry.size()];
    let count = geometry.size().pow(3);
    let mut places = line.bytes().zip(symbols.iter().cycle());
    require!(
        line.len() == count && places.all(|(byte, &digit)| byte == digit || byte == b'.'),
        "candidates must be {count} places, each its own digit or a dot"
    );
    Ok(line.bytes().map(|byte| byte != b'.').collect())
}

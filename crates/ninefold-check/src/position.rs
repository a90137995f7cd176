//! The positions that a record names, as they are written: their digits may clash.

use crate::Check;
use crate::geometry::Geometry;
use crate::record::{Record, Written};
use crate::terms::{Candidate, Candidates, Number, SYMBOLS};

#[derive(Clone)]
pub struct Position<'a> {
    pub geometry: &'a Geometry,
    pub filled: Candidates,
    /// Whether each candidate is marked. `None` is the same as all.
    marks: Option<Vec<bool>>,
}

pub struct Positions<'a> {
    pub givens: Position<'a>,
    /// Where the steps start, or the position that is said to have no solution.
    pub start: Position<'a>,
    /// Before any mistakes were put right, if the record shows that.
    pub player: Option<Position<'a>>,
}

impl<'a> Positions<'a> {
    pub fn of(record: &Record, geometry: &'a Geometry) -> Check<Positions<'a>> {
        let givens = Position::unmarked(filled(&record.puzzle, geometry)?, geometry);
        let read = |written: &Written| {
            let filled = filled(&written.grid, geometry)?;
            require!(givens.filled.is_subset(&filled), "the starting grid lacks one of the givens");
            Ok(Position { geometry, filled, marks: Some(marks(&written.candidates, geometry)?) })
        };
        let player = record.player.as_ref().map(read).transpose()?;
        let start = record.start.as_ref().map(read).transpose()?;
        let start = start.or_else(|| player.clone()).unwrap_or_else(|| givens.clone());
        Ok(Positions { givens, start, player })
    }
}

impl<'a> Position<'a> {
    pub fn unmarked(filled: Candidates, geometry: &'a Geometry) -> Position<'a> {
        Position { geometry, filled, marks: None }
    }

    pub fn is_marked(&self, candidate: Candidate) -> bool {
        self.marks
            .as_ref()
            .is_none_or(|marks| self.geometry.index(candidate).is_some_and(|index| marks[index]))
    }

    /// Whether the marks leave out a candidate that the filled cells allow.
    pub fn has_marks(&self) -> bool {
        self.geometry.candidates().any(|candidate| self.has_erased(candidate))
    }

    pub fn has_erased(&self, candidate: Candidate) -> bool {
        !self.is_marked(candidate) && !self.has_settled(candidate)
    }

    /// Whether a filled cell is this candidate, or rules it out.
    pub fn has_settled(&self, candidate: Candidate) -> bool {
        let (cell, geometry) = (candidate.cell(), self.geometry);
        let in_cell = geometry.digits().map(|digit| cell.with(digit));
        let in_peers = geometry.peers(cell).iter().map(|peer| peer.with(candidate.digit));
        in_cell.chain(in_peers).any(|other| self.filled.contains(&other))
    }

    /// Whether a full grid agrees with every filled cell and every mark.
    pub fn allows(&self, solution: &Candidates) -> bool {
        self.filled.is_subset(solution) && !solution.iter().any(|&digit| self.has_erased(digit))
    }
}

pub fn filled(line: &str, geometry: &Geometry) -> Check<Candidates> {
    let (symbols, count) = (&SYMBOLS[..geometry.size()], geometry.size().pow(2));
    let digit = |byte: u8| symbols.iter().position(|&symbol| symbol == byte).map(Number::at);
    require!(
        line.len() == count
            && line.bytes().all(|byte| b".0".contains(&byte) || digit(byte).is_some()),
        "a grid must be {count} digits and dots"
    );
    Ok(geometry
        .cells()
        .zip(line.bytes())
        .filter_map(|(cell, byte)| Some(cell.with(digit(byte)?)))
        .collect())
}

pub fn marks(places: &str, geometry: &Geometry) -> Check<Vec<bool>> {
    let (symbols, count) = (&SYMBOLS[..geometry.size()], geometry.size().pow(3));
    let in_place = places
        .bytes()
        .zip(symbols.iter().cycle())
        .all(|(byte, &digit)| byte == digit || byte == b'.');
    require!(
        places.len() == count && in_place,
        "candidates must be {count} places, each its own digit or a dot"
    );
    Ok(places.bytes().map(|byte| byte != b'.').collect())
}

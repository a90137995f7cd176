//! Follows assumptions through singles and clues, and can take them back.
//!
//! Each *line* places a digit or removes candidates. Every candidate that is gone remembers its line, which
//! is all that `trim` needs to find the reasons afterwards.

use std::collections::VecDeque;

use ninefold_base::{Candidate, Cell, Digit, House};

use super::trim::Trimmed;
use super::web::Web;
use crate::filling::Sheet;
use crate::proof::{Constraint, Fact};

/// More places of a digit in a house are seldom all in sight of one cell.
const MOST_POINTING: u8 = 3;

pub(super) struct Net<'a> {
    pub web: &'a Web<'a>,
    pub sheet: Sheet,
    pub lines: Vec<Line>,
    /// Whether the last line is a contradiction.
    pub has_failed: bool,
    /// By candidate, the line that removed it, if it is gone.
    causes: Vec<usize>,
    removed: Vec<Candidate>,
    /// By house and digit, how many places are left.
    places: Vec<u8>,
    /// By cell.
    is_placed: Vec<bool>,
    /// The truths with one candidate or none, and the demands whose cells have changed.
    singles: VecDeque<Constraint>,
    due: VecDeque<usize>,
    is_due: Vec<bool>,
    /// The digits of houses that have few places left.
    locks: VecDeque<(House, Digit)>,
    lost: Vec<Candidate>,
    /// The one digit that it follows, if it is blind to the others.
    pub only: Option<Digit>,
}

pub(super) struct Line {
    pub source: Source,
    pub placed: Option<Candidate>,
    removed_before: usize,
}

pub(super) enum Source {
    Assumed,
    Truth(Constraint),
    Demand(usize),
    /// Assuming the candidate led to a contradiction.
    Refuted(Candidate, Trimmed),
}

impl<'a> Net<'a> {
    pub fn new(web: &'a Web<'a>) -> Net<'a> {
        let (view, layout, size) = (web.view, web.view.rules.layout(), web.view.sheet.size());
        let count = |house: House, digit: Digit| {
            layout.cells(house).iter().filter(|&&cell| view.sheet[cell].contains(digit)).count()
                as u8
        };
        let places = layout
            .houses()
            .iter()
            .flat_map(|&house| Digit::up_to(size).map(move |it| count(house, it)));
        Net {
            web,
            sheet: view.sheet.clone(),
            lines: Vec::new(),
            has_failed: false,
            causes: vec![0; size.pow(3)],
            removed: Vec::new(),
            places: places.collect(),
            is_placed: Cell::all_in(size).map(|cell| !view.empty.contains(cell)).collect(),
            singles: VecDeque::new(),
            due: VecDeque::new(),
            is_due: vec![false; web.demands.len()],
            locks: VecDeque::new(),
            lost: Vec::new(),
            only: None,
        }
    }

    /// How many candidates have gone.
    pub fn progress(&self) -> usize {
        self.removed.len()
    }

    /// The line that removed a candidate of the position, and what that line says against it.
    pub fn cause(&self, candidate: Candidate) -> Option<(usize, Fact)> {
        (!self.sheet[candidate.cell].contains(candidate.digit)).then(|| {
            let line = self.causes[self.slot(candidate)];
            (line, self.lines[line].placed.map_or(Fact::is_not(candidate), Fact::is))
        })
    }

    /// Returns the line of the assumption.
    pub fn assume(&mut self, candidate: Candidate) -> usize {
        let line = self.lines.len();
        self.place(Source::Assumed, candidate);
        self.follow();
        line
    }

    pub fn deny(&mut self, candidate: Candidate, refutation: Trimmed) {
        self.add_line(Source::Refuted(candidate, refutation), None);
        self.remove(candidate);
        self.follow();
    }

    /// Takes back this line and all later ones.
    pub fn retract(&mut self, line: usize) {
        let size = self.sheet.size();
        for Candidate { cell, digit } in self.removed.drain(self.lines[line].removed_before..) {
            self.sheet[cell].insert(digit);
            for house in self.web.houses(cell) {
                self.places[size * house.number() + digit.index()] += 1;
            }
        }
        for placed in self.lines.drain(line..).filter_map(|line| line.placed) {
            self.is_placed[self.web.slot(placed.cell)] = false;
        }
        self.due.drain(..).for_each(|demand| self.is_due[demand] = false);
        self.singles.clear();
        self.locks.clear();
        self.has_failed = false;
    }

    fn slot(&self, candidate: Candidate) -> usize {
        self.sheet.size() * self.web.slot(candidate.cell) + candidate.digit.index()
    }

    /// Singles come before clues, since they are the easier to read.
    fn follow(&mut self) {
        while !self.has_failed {
            if let Some(truth) = self.singles.pop_front() {
                self.settle(truth);
            } else if let Some(demand) = self.due.pop_front() {
                self.is_due[demand] = false;
                self.apply(demand);
            } else if let Some((house, digit)) = self.locks.pop_front() {
                self.point(house, digit);
            } else {
                return;
            }
        }
    }

    fn settle(&mut self, truth: Constraint) {
        let only = match truth {
            Constraint::Digit(house, digit) => {
                let mut cells = self.web.view.rules.layout().cells(house).iter();
                cells
                    .find(|&&cell| self.sheet[cell].contains(digit))
                    .map(|&it| Candidate::new(it, digit))
            }
            Constraint::Cell(cell) | Constraint::Apart([cell, _], _) => {
                self.sheet.candidates_in(cell).next()
            }
        };
        match only {
            Some(only) if self.is_placed[self.web.slot(only.cell)] => {}
            Some(only) => self.place(Source::Truth(truth), only),
            None => self.fail(Source::Truth(truth)),
        }
    }

    fn apply(&mut self, demand: usize) {
        let mut lost = std::mem::take(&mut self.lost);
        if !self.web.consequences(demand, &mut self.sheet, &mut lost) {
            self.fail(Source::Demand(demand));
        } else if let Some(settled) = self.settled_by(demand, &lost) {
            self.place(Source::Demand(demand), settled);
        } else {
            lost.retain(|candidate| self.follows(candidate.digit));
            self.remove_all(Source::Demand(demand), &lost);
        }
        self.lost = lost;
    }

    /// A digit that a demand leaves alone in one of its cells.
    fn settled_by(&self, demand: usize, lost: &[Candidate]) -> Option<Candidate> {
        lost.chunk_by(|a, b| a.cell == b.cell).find_map(|own| {
            let cell = own[0].cell;
            let digit = (self.sheet[cell] - own.iter().map(|it| it.digit).collect()).single()?;
            (self.follows(digit) && self.web.demands[demand].cells.contains(&cell))
                .then_some(Candidate::new(cell, digit))
        })
    }

    /// A cell that sees every place of a digit in a house loses it.
    fn point(&mut self, house: House, digit: Digit) {
        if self.places[self.sheet.size() * house.number() + digit.index()] > 1 {
            let (mut lost, cells) =
                (std::mem::take(&mut self.lost), self.web.view.rules.layout().cells(house));
            lost.clear();
            self.web.add_seeing_all(cells, digit, &self.sheet, &mut lost);
            self.remove_all(Source::Truth(Constraint::Digit(house, digit)), &lost);
            self.lost = lost;
        }
    }

    fn remove_all(&mut self, source: Source, lost: &[Candidate]) {
        if !lost.is_empty() {
            self.add_line(source, None);
            lost.iter().for_each(|&candidate| self.remove(candidate));
        }
    }

    #[inline]
    fn follows(&self, digit: Digit) -> bool {
        self.only.is_none_or(|only| only == digit)
    }

    fn fail(&mut self, source: Source) {
        self.add_line(source, None);
        self.has_failed = true;
    }

    fn place(&mut self, source: Source, placed @ Candidate { cell, digit }: Candidate) {
        self.add_line(source, Some(placed));
        self.is_placed[self.web.slot(cell)] = true;
        self.sheet
            .candidates_in(cell)
            .filter(|&other| other != placed)
            .for_each(|it| self.remove(it));
        self.web
            .empty_peers(cell)
            .iter()
            .for_each(|&peer| self.remove(Candidate::new(peer, digit)));
    }

    fn add_line(&mut self, source: Source, placed: Option<Candidate>) {
        self.lines.push(Line { source, placed, removed_before: self.removed.len() });
    }

    #[inline]
    fn remove(&mut self, candidate @ Candidate { cell, digit }: Candidate) {
        if !self.sheet[cell].contains(digit) {
            return;
        }
        self.sheet[cell].remove(digit);
        self.removed.push(candidate);
        let (slot, size) = (self.slot(candidate), self.sheet.size());
        self.causes[slot] = self.lines.len() - 1;
        let (is_followed, is_blind) = (self.follows(digit), self.only.is_some());
        let mut note = |truth: Constraint, left: usize| match left {
            0 => self.singles.push_front(truth),
            1 => self.singles.push_back(truth),
            _ => {}
        };
        if !is_blind {
            note(Constraint::Cell(cell), self.sheet[cell].len());
        }
        for &house in self.web.houses(cell) {
            let places = &mut self.places[size * house.number() + digit.index()];
            *places -= 1;
            if is_followed {
                note(Constraint::Digit(house, digit), usize::from(*places));
                self.locks.extend((2..=MOST_POINTING).contains(places).then_some((house, digit)));
            }
        }
        for &demand in self.web.watchers(cell) {
            if !std::mem::replace(&mut self.is_due[demand], true) {
                self.due.push_back(demand);
            }
        }
    }
}

//! The clauses, given and learnt, and what follows from them.
//!
//! A clause is *watched* by its first two literals, and is looked at only when one of them turns
//! false. Then another that is not false takes its place. If there is none, the other watcher must
//! be true. A clause that is a reason has the literal that it set first.

use super::formula::Literal;
use super::trail::{ClauseId, Reason, Trail};

/// A learnt clause whose literals were set under no more guesses than this is never forgotten.
const LASTING_SPREAD: u32 = 2;

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another of its literals. While that is true, the clause need not be fetched.
    other: Literal,
}

/// Two literals that are false, or a clause whose literals all are.
pub type Conflict = (Literal, Reason);

pub(super) struct Clauses {
    /// What each literal implies, end to end, and where each literal's part starts.
    implied: Vec<Literal>,
    implied_starts: Vec<u32>,
    /// For each clause its length, its spread and its literals, so that one fetch has them all.
    store: Vec<Literal>,
    watches: Vec<Vec<Watch>>,
    /// How many literals of the trail have had their implications, and their watches, followed.
    implied_up_to: usize,
    watched_up_to: usize,
}

const HEADER: usize = 2;

impl Clauses {
    pub fn new(implications: Vec<Vec<Literal>>) -> Clauses {
        let watches = vec![Vec::new(); implications.len()];
        let (mut implied, mut implied_starts) = (Vec::new(), vec![0]);
        for mut literals in implications {
            literals.sort_unstable();
            literals.dedup();
            implied.extend(literals);
            implied_starts.push(implied.len() as u32);
        }
        Clauses {
            implied,
            implied_starts,
            store: Vec::new(),
            watches,
            implied_up_to: 0,
            watched_up_to: 0,
        }
    }

    /// `spread` is the number of depths among a learnt clause's literals, and 0 for a given one.
    pub fn add(&mut self, literals: &[Literal], spread: u32) -> ClauseId {
        let clause = ClauseId(self.store.len() as u32);
        self.store.extend([Literal(literals.len() as u32), Literal(spread)]);
        self.store.extend(literals);
        if let &[first, second, ..] = literals {
            self.watches[first.index()].push(Watch { clause, other: second });
            self.watches[second.index()].push(Watch { clause, other: first });
        }
        clause
    }

    #[inline]
    pub fn literals(&self, clause: ClauseId) -> &[Literal] {
        let start = clause.0 as usize;
        &self.store[start + HEADER..][..self.store[start].index()]
    }

    /// The false literals that, with this reason, set another.
    #[inline]
    pub fn causes<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Guess => &[],
            Reason::Pair(other) => std::slice::from_ref(other),
            Reason::Clause(clause) => &self.literals(*clause)[1..],
        }
    }

    /// The trail has been cut back.
    pub fn rewind(&mut self, trail: &Trail) {
        self.implied_up_to = self.implied_up_to.min(trail.literals.len());
        self.watched_up_to = self.watched_up_to.min(trail.literals.len());
    }

    /// Sets all that follows from the trail. Implications go first, since they cost the least.
    pub fn propagate(&mut self, trail: &mut Trail) -> Result<(), Conflict> {
        loop {
            while let Some(&literal) = trail.literals.get(self.implied_up_to) {
                self.implied_up_to += 1;
                self.follow_implications(literal, trail)?;
            }
            let Some(&literal) = trail.literals.get(self.watched_up_to) else { return Ok(()) };
            self.watched_up_to += 1;
            self.follow_watches(!literal, trail)?;
        }
    }

    #[inline]
    fn follow_implications(&self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let [start, end] = [0, 1].map(|next| self.implied_starts[literal.index() + next] as usize);
        for &implied in &self.implied[start..end] {
            match trail.value(implied) {
                None => trail.set(implied, Reason::Pair(!literal)),
                Some(false) => return Err((implied, Reason::Pair(!literal))),
                Some(true) => {}
            }
        }
        Ok(())
    }

    #[inline]
    fn follow_watches(&mut self, falsified: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let mut outcome = Ok(());
        watches.retain_mut(|watch| {
            if outcome.is_err() || trail.value(watch.other) == Some(true) {
                return true;
            }
            let start = watch.clause.0 as usize;
            let length = self.store[start].index();
            let literals = &mut self.store[start + HEADER..][..length];
            let first = if literals[0] == falsified { literals[1] } else { literals[0] };
            watch.other = first;
            if trail.value(first) == Some(true) {
                return true;
            }
            literals[0] = first;
            if let Some(free) = (2..length).find(|&at| trail.value(literals[at]) != Some(false)) {
                (literals[1], literals[free]) = (literals[free], falsified);
                self.watches[literals[1].index()].push(*watch);
                return false;
            }
            literals[1] = falsified;
            match trail.value(first) {
                None => trail.set(first, Reason::Clause(watch.clause)),
                _ => outcome = Err((first, Reason::Clause(watch.clause))),
            }
            true
        });
        self.watches[falsified.index()] = watches;
        outcome
    }

    /// Forgets the worse half of the learnt clauses, and none that is a reason.
    pub fn forget_some(&mut self, trail: &mut Trail, by_length: bool) {
        let spread = |clause: ClauseId| self.store[clause.0 as usize + 1].0;
        let is_reason = |clause: ClauseId| {
            let first = self.literals(clause)[0];
            trail.value(first) == Some(true) && trail.reason_for(first) == Reason::Clause(clause)
        };
        let (mut kept, mut doubtful): (Vec<_>, Vec<_>) =
            self.ids().partition(|&clause| spread(clause) <= LASTING_SPREAD || is_reason(clause));
        let fault =
            |clause| if by_length { self.literals(clause).len() as u32 } else { spread(clause) };
        doubtful.sort_by_key(|&clause| (fault(clause), std::cmp::Reverse(clause)));
        kept.extend(&doubtful[..doubtful.len() / 2]);
        kept.sort_unstable();

        let old_store = std::mem::take(&mut self.store);
        self.watches.iter_mut().for_each(Vec::clear);
        let new_ids = Vec::from_iter(kept.iter().map(|clause| {
            let old = &old_store[clause.0 as usize..];
            self.add(&old[HEADER..][..old[0].index()], old[1].0)
        }));
        trail.rename_reasons(|old| new_ids[kept.partition_point(|&clause| clause < old)]);
    }

    fn ids(&self) -> impl Iterator<Item = ClauseId> {
        let first = (!self.store.is_empty()).then_some(0);
        let next = |&start: &usize| {
            Some(start + HEADER + self.store[start].index()).filter(|&next| next < self.store.len())
        };
        std::iter::successors(first, next).map(|start| ClauseId(start as u32))
    }
}

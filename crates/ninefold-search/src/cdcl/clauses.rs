//! The clause database, with the original and the learnt clauses, and unit propagation over it.
//!
//! The formula's binary clauses are kept as lists of implications. Any other clause *watches* its first two
//! literals, and is looked at only when one of those becomes false. Another literal that is not false then
//! takes its place. If there is none, the other watched literal must be true. So a clause that is a reason
//! has the literal that it implied in its first place.

use std::cmp::Reverse;

use super::formula::Literal;
use super::trail::{ClauseId, Reason, Trail};
use super::tuning::ClauseRanking;

/// A clause whose literal block distance (LBD) is at most this is never deleted.
const GLUE_LBD: u32 = 2;
/// The words before a clause's literals in the arena: its length, and its LBD.
const HEADER_LENGTH: usize = 2;

/// An entry in the list of the clauses that watch one literal.
#[derive(Clone, Copy)]
struct Watcher {
    clause: ClauseId,
    /// Another literal of the clause. While that is true, the clause need not be fetched.
    blocker: Literal,
}

/// A conflict: the reason implies the literal, but the literal is already false.
pub(super) struct FalsifiedClause {
    pub literal: Literal,
    pub reason: Reason,
}

pub(super) struct ClauseDatabase {
    /// The literals that each literal implies, list after list.
    implications: Vec<Literal>,
    /// Where each literal's list starts in `implications`, and where the last one ends.
    implication_starts: Vec<u32>,
    /// Each clause's header and then its literals, so that one fetch from memory brings both.
    arena: Vec<Literal>,
    /// The clauses that watch each literal.
    watchers: Vec<Vec<Watcher>>,
    /// How many literals of the trail have been propagated through the implications.
    implications_done: usize,
    /// How many have been propagated through the watched clauses.
    watchers_done: usize,
}

impl ClauseDatabase {
    /// Starts with the binary clauses, given as the literals that each literal implies.
    pub fn new(implied_by_literal: Vec<Vec<Literal>>) -> ClauseDatabase {
        let watchers = vec![Vec::new(); implied_by_literal.len()];
        let mut implications = Vec::new();
        let mut implication_starts = vec![0];
        for mut implied in implied_by_literal {
            implied.sort_unstable();
            implied.dedup();
            implications.extend(implied);
            implication_starts.push(implications.len() as u32);
        }
        ClauseDatabase {
            implications,
            implication_starts,
            arena: Vec::new(),
            watchers,
            implications_done: 0,
            watchers_done: 0,
        }
    }

    /// Adds a clause of the formula. Its LBD is 0, so that it is never deleted.
    pub fn add_original(&mut self, literals: &[Literal]) {
        self.add(literals, 0);
    }

    /// Adds a clause, which watches its first two literals.
    pub fn add(&mut self, literals: &[Literal], lbd: u32) -> ClauseId {
        let clause = ClauseId(self.arena.len() as u32);
        self.arena.extend([Literal(literals.len() as u32), Literal(lbd)]);
        self.arena.extend(literals);
        if let &[first, second, ..] = literals {
            self.watchers[first.index()].push(Watcher { clause, blocker: second });
            self.watchers[second.index()].push(Watcher { clause, blocker: first });
        }
        clause
    }

    /// The false literals that make a reason imply its literal.
    #[inline]
    pub fn antecedents<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Decision => &[],
            Reason::Binary(other) => std::slice::from_ref(other),
            Reason::Clause(clause) => &literals_of(&self.arena, *clause)[1..],
        }
    }

    /// Call this after the trail has been cut back, so that propagation resumes at its new end.
    pub fn on_backtrack(&mut self, trail: &Trail) {
        self.implications_done = self.implications_done.min(trail.literals.len());
        self.watchers_done = self.watchers_done.min(trail.literals.len());
    }

    /// Assigns all that the trail implies. The implications go first, since they cost the least.
    pub fn propagate(&mut self, trail: &mut Trail) -> Result<(), FalsifiedClause> {
        loop {
            while let Some(&literal) = trail.literals.get(self.implications_done) {
                self.implications_done += 1;
                self.propagate_implications(literal, trail)?;
            }
            let Some(&literal) = trail.literals.get(self.watchers_done) else { return Ok(()) };
            self.watchers_done += 1;
            self.propagate_watchers(!literal, trail)?;
        }
    }

    #[inline]
    fn propagate_implications(
        &self,
        literal: Literal,
        trail: &mut Trail,
    ) -> Result<(), FalsifiedClause> {
        let start = self.implication_starts[literal.index()] as usize;
        let end = self.implication_starts[literal.index() + 1] as usize;
        let reason = Reason::Binary(!literal);
        for &implied in &self.implications[start..end] {
            match trail.value(implied) {
                None => trail.assign(implied, reason),
                Some(false) => return Err(FalsifiedClause { literal: implied, reason }),
                Some(true) => {}
            }
        }
        Ok(())
    }

    /// Visits each clause that watches a literal which has just become false.
    #[inline]
    fn propagate_watchers(
        &mut self,
        falsified: Literal,
        trail: &mut Trail,
    ) -> Result<(), FalsifiedClause> {
        let mut watchers = std::mem::take(&mut self.watchers[falsified.index()]);
        let mut outcome = Ok(());
        // The closure returns whether the clause goes on watching the falsified literal.
        watchers.retain_mut(|watcher| {
            if outcome.is_err() || trail.value(watcher.blocker) == Some(true) {
                return true;
            }
            let start = watcher.clause.0 as usize;
            let length = self.arena[start].index();
            let literals = &mut self.arena[start + HEADER_LENGTH..][..length];
            let other_watched = if literals[0] == falsified { literals[1] } else { literals[0] };
            watcher.blocker = other_watched;
            if trail.value(other_watched) == Some(true) {
                return true;
            }

            literals[0] = other_watched;
            let replacement =
                (2..length).find(|&index| trail.value(literals[index]) != Some(false));
            if let Some(index) = replacement {
                literals[1] = literals[index];
                literals[index] = falsified;
                self.watchers[literals[1].index()].push(*watcher);
                return false;
            }

            // All the other literals are false, so the clause is either unit or falsified.
            literals[1] = falsified;
            let reason = Reason::Clause(watcher.clause);
            if trail.value(other_watched).is_none() {
                trail.assign(other_watched, reason);
            } else {
                outcome = Err(FalsifiedClause { literal: other_watched, reason });
            }
            true
        });
        self.watchers[falsified.index()] = watchers;
        outcome
    }

    /// Deletes the worse half of the learnt clauses, and moves the others together.
    pub fn reduce(&mut self, trail: &mut Trail, ranking: ClauseRanking) {
        let kept = self.clauses_to_keep(trail, ranking);
        let old_arena = std::mem::take(&mut self.arena);
        for watchers in &mut self.watchers {
            watchers.clear();
        }
        let mut new_ids = Vec::with_capacity(kept.len());
        for &clause in &kept {
            new_ids.push(self.add(literals_of(&old_arena, clause), lbd_of(&old_arena, clause)));
        }
        trail.relocate_reasons(|old_id| new_ids[kept.partition_point(|&clause| clause < old_id)]);
    }

    /// The clauses with a low LBD, those that are reasons, and the better half of the others, in order.
    fn clauses_to_keep(&self, trail: &Trail, ranking: ClauseRanking) -> Vec<ClauseId> {
        let arena = &self.arena;
        let mut kept = Vec::new();
        let mut deletable = Vec::new();
        let mut start = 0;
        while start < arena.len() {
            let clause = ClauseId(start as u32);
            let literals = literals_of(arena, clause);
            let is_reason = trail.value(literals[0]) == Some(true)
                && trail.reason_for(literals[0]) == Reason::Clause(clause);
            if lbd_of(arena, clause) <= GLUE_LBD || is_reason {
                kept.push(clause);
            } else {
                deletable.push(clause);
            }
            start += HEADER_LENGTH + literals.len();
        }
        let rank = |clause| match ranking {
            ClauseRanking::Lbd => lbd_of(arena, clause),
            ClauseRanking::Length => literals_of(arena, clause).len() as u32,
        };
        // Of two clauses with the same rank, the newer is the better.
        deletable.sort_by_key(|&clause| (rank(clause), Reverse(clause)));
        kept.extend(&deletable[..deletable.len() / 2]);
        kept.sort_unstable();
        kept
    }
}

#[inline]
fn literals_of(arena: &[Literal], clause: ClauseId) -> &[Literal] {
    let start = clause.0 as usize;
    &arena[start + HEADER_LENGTH..][..arena[start].index()]
}

fn lbd_of(arena: &[Literal], clause: ClauseId) -> u32 {
    arena[clause.0 as usize + 1].0
}

//! Keeps what a search has prepared for one set of rules, while further puzzles have the same rules.

use std::cell::RefCell;
use std::sync::Arc;

use super::rule_set::Rules;

/// The tables that were last prepared, with their rules.
///
/// Tables can take longer to build than an easy puzzle takes to solve, and the puzzles of a file or of a
/// generator nearly always share their rules. So a search keeps one of these for each thread.
pub struct Prepared<T>(RefCell<Option<(Rules, Arc<T>)>>);

impl<T> Prepared<T> {
    /// Nothing is prepared yet.
    pub const fn none() -> Prepared<T> {
        Prepared(RefCell::new(None))
    }

    /// The tables for these rules. They are built unless the last call had the same rules.
    pub fn get(&self, rules: &Rules, build: impl FnOnce(&Rules) -> T) -> Arc<T> {
        let tables = match self.0.take() {
            Some((last_rules, tables)) if last_rules == *rules => tables,
            _ => Arc::new(build(rules)),
        };
        self.0.replace(Some((rules.clone(), Arc::clone(&tables))));
        tables
    }
}

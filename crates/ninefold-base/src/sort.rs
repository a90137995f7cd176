//! Stable sorting that is compiled once.
//!
//! The standard sort is ten kilobytes of code for each type and closure, and techniques are compiled three
//! times over. That was a fifth of the library, of its build time and of the web page. Here a long list
//! sorts its indexes instead, so all share one copy. The searches and the rater keep the standard sort.

use std::cmp::Ordering;

/// Up to here the standard sort inserts too.
const SHORT: usize = 20;

/// Each gives the order of the slice's `sort` with the same suffix.
pub trait CompactSort<T> {
    fn compact_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn compact_sort_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn compact_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.compact_sort_by(|a, b| key(a).cmp(&key(b)));
    }

    fn compact_sort(&mut self)
    where
        T: Ord,
    {
        self.compact_sort_by(T::cmp);
    }
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > SHORT {
            let order = order_of(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            return permute(self, order);
        }
        for mut at in 1..self.len() {
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }

    fn compact_sort_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys = Vec::from_iter(self.iter().map(key));
            permute(self, order_of(keys.len(), &mut |a, b| keys[a].cmp(&keys[b])));
        }
    }
}

#[inline(never)]
fn order_of(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    order
}

/// Moves the item from `order[index]` to `index`, a cycle at a time.
fn permute<T>(items: &mut [T], mut order: Vec<usize>) {
    for start in 0..order.len() {
        let mut at = start;
        while let from = std::mem::replace(&mut order[at], at)
            && from != start
        {
            items.swap(at, from);
            at = from;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn it_agrees_with_the_standard_sort_ties_included() {
        let mut random = Random::new([1; 4]);
        for count in 0..100 {
            let items = Vec::from_iter((0..count).map(|place| (random.below(9), place)));
            let [mut expected, mut direct, mut cached] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            direct.compact_sort_by_key(|item| item.0);
            cached.compact_sort_by_cached_key(|item| item.0);
            assert_eq!([direct, cached], [expected.clone(), expected]);
        }
    }
}

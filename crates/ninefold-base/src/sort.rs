//! Stable sorting that is compiled once.
//!
//! The standard sort is ten kilobytes of code for each type and closure, and techniques are compiled three
//! times over, so it would make up a fifth of the library and of the web page. Here a long list
//! sorts its indexes instead, so all share one copy. The searches and the rater keep the standard sort.

use std::cmp::Ordering;

/// A list up to this long gets an insertion sort, as it does in the standard library.
const SHORT: usize = 20;

/// Stable sorts that give the same order as the slice's own methods.
pub trait CompactSort<T> {
    /// Sorts as `sort_by` does.
    fn compact_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Sorts as `sort_by_cached_key` does.
    fn compact_sort_by_cached_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// Sorts as `sort_by_key` does.
    fn compact_sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.compact_sort_by(|a, b| key(a).cmp(&key(b)));
    }

    /// Sorts as `sort` does.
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
        loop {
            // An index that points at itself is done.
            let from = std::mem::replace(&mut order[at], at);
            if from == start {
                break;
            }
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

//! Many short lists in one allocation, laid out like the rows of a compressed sparse matrix.

pub(crate) struct FlatLists<T> {
    /// List `i` is `items[starts[i]..starts[i + 1]]`.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> FlatLists<T> {
    /// Builds `count` lists by a counting sort. `fill` must pass each item, after the index of its list, to
    /// the function that it is given. It is called twice: to count the items, and then to store them.
    pub fn new(count: usize, fill: impl Fn(&mut dyn FnMut(usize, T))) -> FlatLists<T> {
        // Each length is counted two places on, so that after summing, a list's start is one place on.
        let mut starts = vec![0; count + 2];
        fill(&mut |list, _| starts[list + 2] += 1);
        for index in 2..count + 2 {
            starts[index] += starts[index - 1];
        }
        // Storing a list's items advances that entry to its end, which is the start of the next list.
        let mut items = vec![T::default(); starts[count + 1] as usize];
        fill(&mut |list, item| {
            items[starts[list + 1] as usize] = item;
            starts[list + 1] += 1;
        });
        FlatLists { starts, items }
    }

    #[inline]
    pub fn get(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

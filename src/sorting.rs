//! Stable sorting that is compiled only once.
//!
//! Each use of `sort_by` compiles its own copy of the whole algorithm, and a hundred of those made a
//! tenth of the program. Only the innermost loops are worth that.

use std::cmp::Ordering;

pub trait Sort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Finds each key once, from the first item to the last, unless there is only one.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = sorted_indices(self.len(), &|a, b| compare(&self[a], &self[b]));
        rearrange(&sources, &mut |a, b| self.swap(a, b));
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        if self.len() < 2 {
            return;
        }
        let mut keys = Vec::with_capacity(self.len());
        for item in self.iter() {
            keys.push(key(item));
        }
        let sources = sorted_indices(self.len(), &|a, b| keys[a].cmp(&keys[b]));
        rearrange(&sources, &mut |a, b| self.swap(a, b));
    }
}

#[inline(never)]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// Brings the item at `sources[index]` to each index, one cycle at a time.
#[inline(never)]
fn rearrange(sources: &[usize], swap: &mut dyn FnMut(usize, usize)) {
    let mut is_done = vec![false; sources.len()];
    for first in 0..sources.len() {
        let mut index = first;
        while !std::mem::replace(&mut is_done[index], true) && sources[index] != first {
            swap(index, sources[index]);
            index = sources[index];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for count in 0..60_u64 {
            let items = Vec::from_iter((0..count).map(|index| (index * index * count % 7, index)));
            let [mut theirs, mut by_key, mut by_order] = [(); 3].map(|()| items.clone());
            theirs.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            by_order.order_by(|a, b| a.0.cmp(&b.0));
            assert_eq!([&by_key, &by_order], [&theirs; 2]);
        }
    }
}

//! Shares work out among the cores, and keeps the results in order.
//!
//! Each parallel iterator compiles its own copy of the code that splits work, so they all go through
//! the one here. An item should be worth a few microseconds at least.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

pub fn map<'a, T: Sync, R: Send>(items: &'a [T], work: impl Fn(&'a T) -> R + Sync) -> Vec<R> {
    map_indices(items.len(), &|index| work(&items[index]))
}

pub fn map_indices<R: Send>(count: usize, work: &(dyn Fn(usize) -> R + Sync)) -> Vec<R> {
    let mut slots = Vec::new();
    slots.resize_with(count, || Mutex::new(None));
    for_each_index(count, &|index| {
        let result = work(index);
        *slots[index].lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
    });
    let mut results = Vec::with_capacity(count);
    for slot in slots {
        results.extend(slot.into_inner().unwrap_or_else(PoisonError::into_inner));
    }
    results
}

#[inline(never)]
fn for_each_index(count: usize, work: &(dyn Fn(usize) + Sync)) {
    // Puzzles grow through a book, so a thread that is free must be able to take any one item.
    (0..count).into_par_iter().with_max_len(1).for_each(work);
}

//! A table without duplicates.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Deref;

/// Keeps one copy of each value, in the order of their first use.
pub struct Interner<T> {
    all: Vec<T>,
    indices: HashMap<T, usize>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Interner { all: Vec::new(), indices: HashMap::new() }
    }
}

impl<T: Clone + Eq + Hash> Interner<T> {
    /// The value's index.
    pub fn add(&mut self, value: T) -> usize {
        *self.indices.entry(value).or_insert_with_key(|value| {
            self.all.push(value.clone());
            self.all.len() - 1
        })
    }
}

impl<T> Deref for Interner<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.all
    }
}

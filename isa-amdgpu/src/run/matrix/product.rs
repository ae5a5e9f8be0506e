//! The arithmetic of a product, apart from where its elements lie.

use isa_core::Untyped;

use super::{Entry, Rows};
use crate::define::*;
use crate::names;
use crate::run::number::mode::Mode;

/// How the inner dimension is shared out: runs of elements go to the groups of lanes in turn.
#[derive(Clone, Copy)]
pub struct Spread {
    pub run: usize,
    pub groups: usize,
    /// Whether the second and the third of four groups change places.
    pub is_crossed: bool,
}

impl Spread {
    pub fn new(run: usize, groups: usize) -> Self {
        Spread { run: run.max(1), groups: groups.max(1), is_crossed: false }
    }

    /// The group of lanes, and the element in those lanes.
    pub fn locate(self, k: usize) -> (usize, usize) {
        let turn = k / self.run;
        let group = turn % self.groups;
        (if self.is_crossed { [0, 2, 1, 3][group % 4] } else { group }, turn / self.groups * self.run + k % self.run)
    }
}

/// What an instruction's modifiers say of its product.
pub struct Product {
    mode: Mode,
    neg_lo: u8,
    neg_hi: u8,
    saturates: bool,
}

impl Product {
    pub fn new(instruction: &Untyped, mode: Mode) -> Self {
        let list = |name| instruction.downcast(name).map_or(0, |PerSource::<0>(bits)| bits);
        let saturates = instruction.downcast(names::CLAMP) == Some(Clamp(true));
        Product { mode, neg_lo: list(names::NEG_LO) | list(names::NEG), neg_hi: list(names::NEG_HI), saturates }
    }

    /// An element of A, for which `source` is 0, or of B. Of two halves, `neg_hi` is for the upper one.
    pub fn factor(&self, source: u8, matrix: &Rows, lane: usize, item: usize) -> f64 {
        let list = if matrix.entry.width() == 16 && item % 2 == 1 { self.neg_hi } else { self.neg_lo };
        let is_marked = list >> source & 1 != 0;
        let value = matrix.number(lane, item, is_marked, self.mode);
        if is_marked && matrix.entry.format(self.mode).is_some() { -value } else { value }
    }

    /// An element of C, for which `neg_hi` means `abs`.
    pub fn addend(&self, matrix: &Rows, lane: usize, item: usize) -> f64 {
        let value = matrix.number(lane, item, true, self.mode);
        let value = if self.neg_hi & 4 != 0 { value.abs() } else { value };
        if self.neg_lo & 4 != 0 { -value } else { value }
    }

    /// Singles and doubles are rounded after each step. Narrower factors are summed as doubles.
    pub fn sum(&self, entry: Entry, row: &[f64], column: &[f64], addend: f64) -> f64 {
        let pairs = row.iter().zip(column);
        match entry {
            Entry::Double => pairs.fold(addend, |sum, (a, b)| a.mul_add(*b, sum)),
            Entry::Single => pairs.fold(addend as f32, |sum, (&a, &b)| (a as f32).mul_add(b as f32, sum)).into(),
            _ => pairs.fold(addend, |sum, (a, b)| sum + a * b),
        }
    }

    pub fn store(&self, result: &mut Rows, lane: usize, item: usize, value: f64) {
        result.set_number(lane, item, value, self.saturates, self.mode);
    }
}

/// A row with zeros put in. Each two of its elements have two bits each, which give their places among four.
pub fn expanded(packed: &[f64], index: impl Fn(usize) -> u64) -> Vec<f64> {
    let mut row = vec![0.0; 2 * packed.len()];
    for (k, &value) in packed.iter().enumerate() {
        row[k / 2 * 4 + index(k) as usize % 4] += value;
    }
    row
}

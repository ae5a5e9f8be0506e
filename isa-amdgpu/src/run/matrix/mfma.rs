//! CDNA's products. Small ones come in blocks, each of which is a product of its own.

use isa_core::semantics::Context;

use super::product::{Product, Spread, expanded};
use super::{Entry, Rows, Wave};
use crate::define::*;
use crate::names;
use crate::run::functions::Scale;

const LANES: usize = 64;

/// `side` is the number of rows and of columns of a block of the result.
pub trait MfmaProducts {
    fn mfma(&self, side: usize, a: Rows, b: Rows, c: Rows) -> Rows;
    /// On floats of up to 8 bits, perhaps with a scale for each 32 of them.
    fn tiny_mfma(&self, side: usize, a: Rows, b: Rows, c: Rows, scales: Option<[Rows; 2]>) -> Rows;
    /// Half of the elements of A are zeros that are left out.
    fn sparse_mfma(&self, side: usize, a: Rows, b: Rows, index: Rows, c: Rows) -> Rows;
}

impl MfmaProducts for Context<'_, Wave> {
    fn mfma(&self, side: usize, a: Rows, b: Rows, c: Rows) -> Rows {
        let product = Product::new(self.instruction, self.float_mode());
        let blocks = (c.items() * LANES / (side * side)).max(1);
        let spread = Spread::new(a.items(), LANES / (side * blocks));
        let [size, chosen, pattern] = [names::CBSZ, names::ABID, names::BLGP]
            .map(|name| if a.entry == Entry::Double { 0 } else { setting(self, name) });
        let span = LANES >> size.min(4);
        let a_lane = |lane: usize| if size == 0 { lane } else { lane % span + span * chosen };
        let b_lane = |lane: usize| match pattern {
            0 => lane,
            1 | 2 => lane % 32 + 32 * (pattern - 1),
            3 => (lane + 16) % LANES,
            _ => lane % 16 + 16 * (pattern - 4),
        };
        let lines = |source: u8, matrix: &Rows, moved: &dyn Fn(usize) -> usize| {
            lines(side * blocks, spread, matrix.items(), |lane, item, _| {
                product.factor(source, matrix, moved(lane), item)
            })
        };
        multiply(&product, side, a.entry, &lines(0, &a, &a_lane), &lines(1, &b, &b_lane), c)
    }

    fn tiny_mfma(&self, side: usize, a: Rows, b: Rows, c: Rows, scales: Option<[Rows; 2]>) -> Rows {
        const SHARING: usize = 32;
        let product = Product::new(self.instruction, self.float_mode());
        let lower = self.instruction.downcast(names::OP_SEL).map_or(0, |PerSource::<0>(bits)| bits);
        let upper = self.instruction.downcast(names::OP_SEL_HI).map_or(0, |ScaleHalves(bits)| bits);
        let [rows, columns] = [(0, &a), (1, &b)].map(|(source, matrix)| {
            let byte = usize::from((lower >> source & 1) + 2 * (upper >> source & 1));
            let scale = |lane: usize, k: usize| {
                let holder = lane % side + side * (k / SHARING);
                scales.as_ref().map_or(1.0, |it| Scale::of(it[usize::from(source)].bits(holder, 8, byte) as u8).0)
            };
            let spread = Spread::new(if matrix.entry.width() == 8 { 16 } else { SHARING }, LANES / side);
            lines(side, spread, SHARING, |lane, item, k| product.factor(source, matrix, lane, item) * scale(lane, k))
        });
        multiply(&product, side, a.entry, &rows, &columns, c)
    }

    fn sparse_mfma(&self, side: usize, a: Rows, b: Rows, index: Rows, c: Rows) -> Rows {
        let product = Product::new(self.instruction, self.float_mode());
        let groups = LANES / side;
        let own = Spread::new(a.items(), groups);
        let sets = (16 / a.items()).max(1);
        let set = if setting(self, names::CBSZ).is_multiple_of(4) { setting(self, names::ABID) % sets } else { 0 };
        let packed = lines(side, own, a.items(), |lane, item, _| product.factor(0, &a, lane, item));
        let row = |(row, packed): (usize, &Vec<f64>)| {
            expanded(packed, |k| {
                let (group, item) = own.locate(k);
                index.bits(row + side * group, 2, set * a.items() + item)
            })
        };
        let rows: Vec<_> = packed.iter().enumerate().map(row).collect();
        let spread = Spread::new(128 / b.entry.width(), groups);
        let columns = lines(side, spread, b.items(), |lane, item, _| product.factor(1, &b, lane, item));
        multiply(&product, side, a.entry, &rows, &columns, c)
    }
}

fn setting(cx: &Context<'_, Wave>, name: isa_core::Name) -> usize {
    cx.instruction.downcast(name).map_or(0, |Setting(value)| value.into())
}

/// The rows or the columns of all blocks. `element` takes a lane, an element in it, and its place in the line.
fn lines(count: usize, spread: Spread, items: usize, element: impl Fn(usize, usize, usize) -> f64) -> Vec<Vec<f64>> {
    let at = |line: usize, k: usize| {
        let (group, item) = spread.locate(k);
        element(line + count * group, item, k)
    };
    (0..count).map(|line| (0..items * spread.groups).map(|k| at(line, k)).collect()).collect()
}

/// The results go out in bands of rows: to the next group of lanes, and after the last to the next elements.
fn multiply(
    product: &Product,
    side: usize,
    entry: Entry,
    rows: &[Vec<f64>],
    columns: &[Vec<f64>],
    mut c: Rows,
) -> Rows {
    let height = if c.entry == Entry::Double { 1 } else { 4 };
    let groups = LANES / side;
    let blocks = rows.len() / side;
    for (line, row) in rows.iter().enumerate() {
        let (block, i) = (line / side, line % side);
        // Small blocks of doubles lie side by side, like their factors.
        let band = if height == 1 { i * blocks + block } else { line / height };
        let item = band / groups * height + i % height;
        for (j, column) in columns.iter().skip(block * side).take(side).enumerate() {
            let lane = j + side * (band % groups);
            let sum = product.sum(entry, row, column, product.addend(&c, lane, item));
            product.store(&mut c, lane, item, sum);
        }
    }
    c
}

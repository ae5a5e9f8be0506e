//! The products of gfx11 and gfx12, whose results have sixteen columns.

use isa_core::semantics::Context;

use super::product::{Product, Spread, expanded};
use super::{Entry, Rows, Wave};
use crate::define::*;
use crate::names;
use crate::run::functions::Scale;
use crate::run::number::format::Format;

const SIDE: usize = 16;

/// `depth` is the inner dimension.
pub trait WmmaProducts {
    /// gfx11: each sixteen lanes hold all of A and B. A result of 16 bits takes the half of `old` that `op_sel` picks.
    fn replicated_wmma(&self, a: Rows, b: Rows, c: Rows, old: Option<Rows>) -> Rows;
    fn wmma(&self, depth: usize, a: Rows, b: Rows, c: Rows) -> Rows;
    /// The result has another type than C.
    fn narrowing_wmma(&self, depth: usize, a: Rows, b: Rows, c: Rows, result: Entry) -> Rows;
    /// On floats of up to 8 bits, 128 deep, perhaps with a scale for each 16 or 32 of them.
    fn tiny_wmma(&self, a: Rows, b: Rows, c: Rows, scales: Option<[Rows; 2]>) -> Rows;
    /// Half of the elements of A are zeros that are left out.
    fn sparse_wmma(&self, depth: usize, a: Rows, b: Rows, index: Rows, c: Rows) -> Rows;
}

impl WmmaProducts for Context<'_, Wave> {
    fn replicated_wmma(&self, a: Rows, b: Rows, c: Rows, old: Option<Rows>) -> Rows {
        let product = Product::new(self.instruction, self.float_mode());
        let spread = Spread::new(SIDE, 1);
        let rows = lines(SIDE, spread, |lane, item, _| product.factor(0, &a, lane, item));
        let columns = lines(SIDE, spread, |lane, item, _| product.factor(1, &b, lane, item));
        let is_upper = self.instruction.downcast(names::OP_SEL).is_some_and(|PerSource::<0>(bits)| bits & 4 != 0);
        let groups = self.lanes / SIDE;
        let place = |i: usize| match c.entry.width() {
            16 => (i % groups, 2 * (i / groups) + usize::from(is_upper)),
            _ => (i % groups, i / groups),
        };
        let result = old.unwrap_or_else(|| c.clone()).of(c.entry);
        multiply(&product, a.entry, [&rows, &columns], &c, result, place)
    }

    fn wmma(&self, depth: usize, a: Rows, b: Rows, c: Rows) -> Rows {
        let entry = c.entry;
        self.narrowing_wmma(depth, a, b, c, entry)
    }

    /// Both factors lie alike, so the order of the inner dimension matters only where each step is rounded.
    fn narrowing_wmma(&self, depth: usize, a: Rows, b: Rows, c: Rows, result: Entry) -> Rows {
        let product = Product::new(self.instruction, self.float_mode());
        let spread = Spread::new(a.items(), depth / a.items());
        let rows = lines(depth, spread, |lane, item, _| product.factor(0, &a, lane, item));
        let columns = lines(depth, spread, |lane, item, _| product.factor(1, &b, lane, item));
        multiply(&product, a.entry, [&rows, &columns], &c, Rows::zeros(c.rows.len(), result), result_place(self))
    }

    fn tiny_wmma(&self, a: Rows, b: Rows, c: Rows, scales: Option<[Rows; 2]>) -> Rows {
        const DEPTH: usize = 128;
        let product = Product::new(self.instruction, self.float_mode());
        let choices =
            [(names::MATRIX_A_SCALE, names::MATRIX_A_SCALE_FMT), (names::MATRIX_B_SCALE, names::MATRIX_B_SCALE_FMT)];
        let [rows, columns] = [(0, &a), (1, &b)].map(|(source, matrix)| {
            let (row, format) = choices[usize::from(source)];
            let ScaleRow(chosen) = self.instruction.downcast(row).unwrap_or(ScaleRow(0));
            let format = self.instruction.downcast(format).unwrap_or(ScaleFormat::E8);
            let spread = Spread::new(if matrix.entry.width() == 8 { 16 } else { 32 }, 2);
            // A factor of 32 rows is two of sixteen, and has its scales in all lanes.
            let tiles = matrix.items() / (DEPTH / 2);
            let tile = |tile: usize| {
                let group = if tiles > 1 { tile } else { chosen.into() };
                lines(DEPTH, spread, |lane, item, k| {
                    let scale = scales.as_ref().map_or(1.0, |scales| {
                        scale(&scales[usize::from(source)], format, lane % SIDE + SIDE * group, k)
                    });
                    product.factor(source, matrix, lane, tile * DEPTH / 2 + item) * scale
                })
            };
            (0..tiles).flat_map(tile).collect::<Vec<_>>()
        });
        multiply(&product, a.entry, [&rows, &columns], &c, c.clone(), result_place(self))
    }

    fn sparse_wmma(&self, depth: usize, a: Rows, b: Rows, index: Rows, c: Rows) -> Rows {
        let product = Product::new(self.instruction, self.float_mode());
        let groups = self.lanes / SIDE;
        let packed_depth = depth / 2;
        let in_lane = |items: usize, groups: usize| Spread { is_crossed: groups == 4, ..Spread::new(items, groups) };
        let [a_spread, b_spread, index_spread] = match self.target.has(Feature::Clusters) {
            true => [8, 16, if a.entry.width() == 16 { 16 } else { 8 }].map(|run| Spread::new(run, 2)),
            false => [
                in_lane(a.items(), packed_depth / a.items()),
                in_lane(depth / groups, groups),
                in_lane(packed_depth / groups, groups),
            ],
        };
        let Setting(set) = self.instruction.downcast(names::INDEX_KEY).unwrap_or(Setting(0));
        let first_index = usize::from(set) * (packed_depth / groups) % (16 * index.rows.len());
        let packed = lines(packed_depth, a_spread, |lane, item, _| product.factor(0, &a, lane, item));
        let row = |(row, packed): (usize, &Vec<f64>)| {
            expanded(packed, |k| {
                let (group, item) = index_spread.locate(k);
                index.bits(row + SIDE * group, 2, first_index + item)
            })
        };
        let rows: Vec<_> = packed.iter().enumerate().map(row).collect();
        let columns = lines(depth, b_spread, |lane, item, _| product.factor(1, &b, lane, item));
        multiply(&product, a.entry, [&rows, &columns], &c, c.clone(), result_place(self))
    }
}

/// The scale of an element of a line. A scalar has one for all, and with the constant zero there is none.
fn scale(scales: &Rows, format: ScaleFormat, lane: usize, k: usize) -> f64 {
    let sharing = 32 / scales.rows.len();
    let bits = scales.bits(lane, 8, if scales.is_uniform { 0 } else { k / sharing });
    match format {
        _ if scales.is_uniform && bits == 0 => 1.0,
        ScaleFormat::E8 => Scale::of(bits as u8).0,
        ScaleFormat::E5m3 => Format::E5M3.decode(bits),
        ScaleFormat::E4m3 => Format::FP8.decode(bits & 0x7f),
    }
}

/// Sixteen rows or columns. `element` takes a lane, an element in it, and its place in the line.
fn lines(depth: usize, spread: Spread, element: impl Fn(usize, usize, usize) -> f64) -> Vec<Vec<f64>> {
    let at = |line: usize, k: usize| {
        let (group, item) = spread.locate(k);
        element(line + SIDE * group, item, k)
    };
    (0..SIDE).map(|line| (0..depth).map(|k| at(line, k)).collect()).collect()
}

/// On gfx12: the group of lanes and the element that hold a row of the result.
fn result_place(wave: &Wave) -> impl Fn(usize) -> (usize, usize) + use<> {
    let groups = wave.lanes / SIDE;
    let spread = Spread { is_crossed: groups == 4, ..Spread::new(SIDE / groups, groups) };
    move |row| spread.locate(row)
}

fn multiply(
    product: &Product,
    entry: Entry,
    [rows, columns]: [&[Vec<f64>]; 2],
    c: &Rows,
    mut result: Rows,
    place: impl Fn(usize) -> (usize, usize),
) -> Rows {
    for (i, row) in rows.iter().enumerate() {
        let (group, item) = place(i);
        for (j, column) in columns.iter().enumerate() {
            let lane = j + SIDE * group;
            product.store(&mut result, lane, item, product.sum(entry, row, column, product.addend(c, lane, item)));
        }
    }
    result
}

//! Whole products, with the places of their elements written out as the manuals give them.

use crate::state::{State, target};

/// A lane, and an element in that lane's registers.
type Place = (usize, usize);

fn a(block: usize, i: usize, k: usize) -> i32 {
    ((3 * i + 5 * k + block) % 7) as i32 - 3
}

fn b(block: usize, k: usize, j: usize) -> i32 {
    ((2 * j + k * k + 3 * block) % 5) as i32 - 2
}

fn c(i: usize, j: usize) -> i32 {
    (i * 32 + j) as i32
}

#[derive(Clone, Copy)]
enum Type {
    Double,
    Single,
    Half,
    Int(usize),
}

impl Type {
    fn width(self) -> usize {
        match self {
            Type::Double => 64,
            Type::Single => 32,
            Type::Half => 16,
            Type::Int(width) => width,
        }
    }

    fn bits(self, value: i32) -> u64 {
        match self {
            Type::Double => f64::from(value).to_bits(),
            Type::Single => (value as f32).to_bits().into(),
            Type::Half => half::f16::from_f32(value as f32).to_bits().into(),
            Type::Int(width) => value as u64 & !(u64::MAX << width),
        }
    }
}

fn put(state: &mut State, first: usize, ty: Type, (lane, item): Place, value: i32) {
    let start = item * ty.width();
    let bits = ty.bits(value) << (start % 32);
    state.wave.vector_mut(first + start / 32).unwrap()[lane] |= bits as u32;
    state.wave.vector_mut(first + start / 32 + 1).unwrap()[lane] |= (bits >> 32) as u32;
}

struct Case {
    processor: &'static str,
    /// D is in v0, A in v32, B in v64, and C or the indices in v96.
    text: &'static str,
    /// Blocks, side and depth.
    sizes: [usize; 3],
    types: [Type; 2],
    /// From a block, a row or column, and `k`.
    factor: fn(usize, usize, usize) -> Place,
    /// From a block, a row and a column.
    result: fn(usize, usize, usize) -> Place,
}

impl Case {
    fn cells(&self, last: usize) -> impl Iterator<Item = (usize, usize, usize)> + use<> {
        let [blocks, side, _] = self.sizes;
        (0..blocks).flat_map(move |block| (0..side).flat_map(move |line| (0..last).map(move |at| (block, line, at))))
    }

    /// `place_a` fills A, and gives its elements. C goes to the register `addend`.
    fn check_with(&self, addend: usize, mut place_a: impl FnMut(&mut State, usize, usize, usize) -> i32) {
        let [_, side, depth] = self.sizes;
        let [factor, result] = self.types;
        let mut state = State::new(target(self.processor), 0);
        let mut expected = State::new(target(self.processor), 0);
        let mut rows = Vec::new();
        for (block, line, k) in self.cells(depth) {
            rows.push(place_a(&mut state, block, line, k));
            put(&mut state, 64, factor, (self.factor)(block, line, k), b(block, k, line));
        }
        for (block, i, j) in self.cells(side) {
            let sum: i32 = (0..depth).map(|k| rows[(block * side + i) * depth + k] * b(block, k, j)).sum();
            put(&mut state, addend, result, (self.result)(block, i, j), c(i, j));
            put(&mut expected, 0, result, (self.result)(block, i, j), sum + c(i, j));
        }
        state.run(&state.prepare(self.text)).unwrap();
        for number in 0..32 {
            assert_eq!(state.wave.vector(number), expected.wave.vector(number), "v{number} of `{}`", self.text);
        }
    }

    fn check(&self) {
        self.check_with(96, |state, block, i, k| {
            put(state, 32, self.types[0], (self.factor)(block, i, k), a(block, i, k));
            a(block, i, k)
        });
    }

    /// Of each four elements two are kept. `packed` and `index` tell where one of those is, and its two bits.
    fn check_sparse(&self, packed: fn(usize, usize) -> Place, index: fn(usize, usize) -> Place) {
        self.check_with(0, |state, _, i, k| {
            let kept = [[0, 1], [1, 3], [0, 2], [2, 3], [0, 3]][(i + k / 4) % 5];
            let Some(rank) = kept.iter().position(|&place| place == k % 4) else { return 0 };
            put(state, 32, self.types[0], packed(i, k / 4 * 2 + rank), a(0, i, k));
            put(state, 96, Type::Int(2), index(i, k / 4 * 2 + rank), (k % 4) as i32);
            a(0, i, k)
        });
    }
}

#[test]
fn mfma_has_blocks_and_bands_of_rows() {
    let cases = [
        Case {
            processor: "gfx942",
            text: "v_mfma_f32_32x32x1_2b_f32 v[0:31], v32, v64, v[96:127]",
            sizes: [2, 32, 1],
            types: [Type::Single; 2],
            factor: |block, i, _| (32 * block + i, 0),
            result: |block, i, j| (j + i / 4 % 2 * 32, 16 * block + i / 8 * 4 + i % 4),
        },
        Case {
            processor: "gfx942",
            text: "v_mfma_f32_4x4x4_16b_f16 v[0:3], v[32:33], v[64:65], v[96:99]",
            sizes: [16, 4, 4],
            types: [Type::Half, Type::Single],
            factor: |block, i, k| (4 * block + i, k),
            result: |block, i, j| (4 * block + j, i),
        },
        Case {
            processor: "gfx942",
            text: "v_mfma_i32_16x16x32_i8 v[0:3], v[32:33], v[64:65], v[96:99]",
            sizes: [1, 16, 32],
            types: [Type::Int(8), Type::Int(32)],
            factor: |_, i, k| (i + k / 8 * 16, k % 8),
            result: |_, i, j| (j + i / 4 * 16, i % 4),
        },
        Case {
            processor: "gfx90a",
            text: "v_mfma_f64_16x16x4f64 v[0:7], v[32:33], v[64:65], v[96:103]",
            sizes: [1, 16, 4],
            types: [Type::Double; 2],
            factor: |_, i, k| (i + 16 * k, 0),
            result: |_, i, j| (j + i % 4 * 16, i / 4),
        },
        Case {
            processor: "gfx90a",
            text: "v_mfma_f64_4x4x4f64 v[0:1], v[32:33], v[64:65], v[96:97]",
            sizes: [4, 4, 4],
            types: [Type::Double; 2],
            factor: |block, i, k| (i + 4 * block + 16 * k, 0),
            result: |block, i, j| (j + 4 * block + 16 * i, 0),
        },
    ];
    cases.iter().for_each(Case::check);
}

#[test]
fn wmma_spreads_rows_by_generation_and_wave_size() {
    let cases = [
        Case {
            processor: "gfx1100-w64",
            text: "v_wmma_f32_16x16x16_f16 v[0:3], v[32:39], v[64:71], v[96:99]",
            sizes: [1, 16, 16],
            types: [Type::Half, Type::Single],
            factor: |_, i, k| (i, k),
            result: |_, i, j| (j + i % 4 * 16, i / 4),
        },
        Case {
            processor: "gfx1201-w64",
            text: "v_wmma_f16_16x16x16_f16 v[0:1], v[32:33], v[64:65], v[96:97]",
            sizes: [1, 16, 16],
            types: [Type::Half; 2],
            factor: |_, i, k| (i + k / 4 * 16, k % 4),
            result: |_, i, j| (j + i / 8 * 16 + i / 4 % 2 * 32, i % 4),
        },
        Case {
            processor: "gfx1201",
            text: "v_wmma_i32_16x16x32_iu4 v[0:7], v[32:33], v[64:65], v[96:103] neg_lo:[1,1,0]",
            sizes: [1, 16, 32],
            types: [Type::Int(4), Type::Int(32)],
            factor: |_, i, k| (i + k / 16 * 16, k % 16),
            result: |_, i, j| (j + i / 8 * 16, i % 8),
        },
        Case {
            processor: "gfx1250",
            text: "v_wmma_f32_16x16x32_f16 v[0:7], v[32:39], v[64:71], v[96:103]",
            sizes: [1, 16, 32],
            types: [Type::Half, Type::Single],
            factor: |_, i, k| (i + k / 8 % 2 * 16, k / 16 * 8 + k % 8),
            result: |_, i, j| (j + i / 8 * 16, i % 8),
        },
    ];
    cases.iter().for_each(Case::check);
}

#[test]
fn sparse_products_put_the_zeros_back() {
    let in_quarters = |i: usize, k: usize| (i + k / 4 * 16, k % 4);
    Case {
        processor: "gfx942",
        text: "v_smfmac_f32_16x16x32_f16 v[0:3], v[32:33], v[64:67], v96",
        sizes: [1, 16, 32],
        types: [Type::Half, Type::Single],
        factor: |_, j, k| (j + k / 8 * 16, k % 8),
        result: |_, i, j| (j + i / 4 * 16, i % 4),
    }
    .check_sparse(in_quarters, in_quarters);
    let in_halves = |i: usize, k: usize| (i + k / 8 * 16, k % 8);
    Case {
        processor: "gfx1201",
        text: "v_swmmac_i32_16x16x32_iu8 v[0:7], v[32:33], v[64:67], v96 neg_lo:[1,1,0]",
        sizes: [1, 16, 32],
        types: [Type::Int(8), Type::Int(32)],
        factor: |_, j, k| (j + k / 16 * 16, k % 16),
        result: |_, i, j| (j + i / 8 * 16, i % 8),
    }
    .check_sparse(in_halves, in_halves);
}

//! Bit fields, counts and sums of small integers.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

use isa_core::semantics::Shift;

/// The `width` bits from `offset` on, extended as the type's own shift does.
#[inline(always)]
pub fn field<T: Shift + Default>(value: T, offset: impl Shift, width: impl Shift) -> T {
    let width = width.count();
    let spare = (8 * size_of::<T>() as u32).saturating_sub(width);
    if width == 0 { T::default() } else { value.shr(offset).shl(spare).shr(spare) }
}

/// A count of bits, or -1 if it ran through all `width` of them.
#[inline(always)]
pub fn found(count: u32, width: u32) -> u32 {
    if count == width { u32::MAX } else { count }
}

/// The low 24 bits, with their sign.
#[inline(always)]
pub fn i24(value: i64) -> i64 {
    ((value as i32) << 8 >> 8).into()
}

/// The low 24 bits.
#[inline(always)]
pub fn u24(value: i64) -> i64 {
    value & 0xff_ffff
}

#[inline(always)]
pub fn median<T: Ord + Copy>(first: T, second: T, third: T) -> T {
    first.min(second).max(first.max(second).min(third))
}

/// Each bit, twice.
pub fn doubled_bits(value: u32) -> u64 {
    (0..32).filter(|bit| value >> bit & 1 != 0).fold(0, |all, bit| all | 3 << (2 * bit))
}

/// A bit for each four bits, which is set if any of them is.
pub fn quads(mask: impl Into<u64>) -> u64 {
    let mask = mask.into();
    (0..16).filter(|quad| mask >> (4 * quad) & 15 != 0).fold(0, |all, quad| all | 1 << quad)
}

/// Fills each four bits of which any is set.
pub fn whole_quads(mask: impl Into<u64>) -> u64 {
    doubled_bits(doubled_bits(quads(mask) as u32) as u32)
}

/// Looks each three bits up in a table of eight. The first source gives the highest bit of the index.
#[inline(always)]
pub fn look_up<T>(table: u8, sources: [T; 3]) -> T
where
    T: Copy + Default + Not<Output = T> + BitAnd<Output = T> + BitOr<Output = T>,
{
    let [first, second, third] = sources;
    let equal = |source: T, bit: u8| if bit != 0 { source } else { !source };
    let matching = |index: u8| equal(first, index & 4) & equal(second, index & 2) & equal(third, index & 1);
    (0..8).filter(|index| table >> index & 1 != 0).fold(T::default(), |all, index| all | matching(index))
}

/// Two words as one number.
#[inline(always)]
pub fn join(upper: u32, lower: u32) -> u64 {
    u64::from(upper) << 32 | u64::from(lower)
}

/// One of sixteen, by the low four bits of `index`.
#[inline(always)]
pub fn nibble(all: u64, index: u32) -> u32 {
    (all >> (4 * (index % 16))) as u32 % 16
}

/// One of eight bytes; for 8 to 11 the sign of one of four halves; for 12 zeros, and beyond that ones.
#[inline(always)]
pub fn pick_byte(bytes: u64, selector: u8) -> u8 {
    match selector {
        0..8 => (bytes >> (8 * selector)) as u8,
        8..12 => ((bytes >> (16 * (selector - 8))) as i16 >> 15) as u8,
        12 => 0,
        _ => 0xff,
    }
}

/// For each index, that entry of a table whose upper part comes first.
pub fn pick_entries<const U: usize, const L: usize>(upper: [u32; U], lower: [u32; L], indices: [u8; 16]) -> [u8; 16] {
    let word = |index: usize| lower.iter().chain(&upper).nth(index).copied().unwrap_or(0);
    let width = 2 * (U + L) as u32;
    indices.map(|index| crate::run::number::view::element_bits(width, index.into(), word) as u8)
}

/// The sum of the distances between elements.
#[inline(always)]
pub fn distance<T: Into<i64> + Copy, const N: usize>(first: [T; N], second: [T; N]) -> i64 {
    first.into_iter().zip(second).map(|(one, other)| (one.into() - other.into()).abs()).sum()
}

/// The same, without the bytes where the reference is zero.
#[inline(always)]
pub fn masked_distance(bytes: [u8; 4], reference: [u8; 4]) -> i64 {
    distance(from_fn(|index| if reference[index] == 0 { 0 } else { bytes[index] }), reference)
}

/// Adds to each of four sums a measure of the four bytes that start at its index.
pub fn sliding(bytes: [u8; 8], sums: [i64; 4], measure: impl Fn([u8; 4]) -> i64) -> [i64; 4] {
    from_fn(|start| sums[start] + measure(from_fn(|index| bytes[start + index])))
}

/// The sum of the products of elements.
#[inline(always)]
pub fn dot<T: Into<i64>, const N: usize>(first: [T; N], second: [T; N]) -> i64 {
    first.into_iter().zip(second).map(|(one, other)| one.into() * other.into()).sum()
}

/// The `N` equal parts of a word, with or without a sign.
#[inline(always)]
pub fn parts<const N: usize>(word: [u8; N], is_signed: bool) -> [i16; N] {
    let spare = 16 - 32 / N;
    word.map(|part| if is_signed { i16::from(part) << spare >> spare } else { part.into() })
}

/// The next state of a shift register with feedback.
#[inline(always)]
pub fn scramble(state: u32) -> u32 {
    state << 1 ^ if state >> 31 != 0 { 0xc5 } else { 0 }
}

/// Applies a function to each pair of elements.
#[inline(always)]
pub fn zip<T: Copy, R, const N: usize>(first: [T; N], second: [T; N], each: impl Fn(T, T) -> R) -> [R; N] {
    from_fn(|index| each(first[index], second[index]))
}

/// Takes the elements of `new` whose bits are set in a mask, and otherwise those of `old`.
pub fn blend(mask: u32, new: [u32; 32], old: [u32; 32]) -> [u32; 32] {
    from_fn(|index| if mask >> index & 1 != 0 { new[index] } else { old[index] })
}

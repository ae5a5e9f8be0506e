//! The functions on integers that statements call.

use isa_core::semantics::{Fault, Shift};

use super::views::{Element, Elements, Integer};
use crate::define::BitRange;

// Traps

pub fn trap(cause: &'static str) -> Result<(), Fault> {
    Err(Fault::Trap(cause))
}

pub fn system_call() -> Result<(), Fault> {
    Err(Fault::SystemCall)
}

/// Compilers put one after a division, with a code that tells Linux so.
pub fn trap_if(holds: bool, code: i64) -> Result<(), Fault> {
    const DIVISION_BY_ZERO: i64 = 7;
    match code {
        _ if !holds => Ok(()),
        DIVISION_BY_ZERO => trap("the program divides by zero"),
        _ => trap("the trap's condition holds"),
    }
}

pub fn or_overflow<T>(result: Option<T>) -> Result<T, Fault> {
    result.ok_or(Fault::Trap("the signed result overflows"))
}

/// Whether the sum is no signed word, or one of its terms is none.
pub fn overflows_word(left: i64, right: i64) -> bool {
    [left, right, left.wrapping_add(right)].into_iter().any(|value| i32::try_from(value).is_err())
}

// Addresses

/// An address in the 256 MiB that hold the delay slot of the jump at `pc`.
#[inline]
pub fn in_region(pc: i64, low_bits: i64) -> i64 {
    (pc.wrapping_add(4) & !0x0fff_ffff) | low_bits
}

// Numbers of twice the width

#[inline]
pub fn wide(value: impl Integer) -> i128 {
    value.wide()
}

#[inline]
pub fn wrapped<T: Integer>(value: i128) -> T {
    T::wrapped(value)
}

#[inline]
pub fn saturated<T: Integer>(value: i128) -> T {
    T::wrapped(value.clamp(T::MIN.wide(), T::MAX.wide()))
}

/// Clamps to the range that its type would have with so many bits.
#[inline]
pub fn saturated_to<T: Integer>(value: T, bits: u32) -> T {
    let unused = T::BITS.wrapping_sub(bits);
    value.max(T::MIN.shr(unused)).min(T::MAX.shr(unused))
}

#[inline]
pub fn product<T: Integer>(left: T, right: T) -> i128 {
    left.wide().wrapping_mul(right.wide())
}

#[inline]
pub fn high_product<T: Integer>(left: T, right: T) -> T {
    T::wrapped(product(left, right) >> T::BITS)
}

/// A number of twice the width.
pub fn joined<T: Integer>(high: T, low: T) -> i128 {
    high.wide() << T::BITS | low.wide()
}

/// The high half and the low half.
pub fn halves<T: Integer>(value: impl Integer) -> (T, T) {
    (T::wrapped(value.wide() >> T::BITS), T::wrapped(value.wide()))
}

// Fixed-point fractions

/// A fraction on the scale of a product of two.
#[inline]
pub fn as_product<T: Integer>(fraction: T) -> i128 {
    fraction.wide() << (T::BITS - 1)
}

/// Back from that scale, rounding down.
#[inline]
pub fn fraction<T: Integer>(product: i128) -> T {
    saturated(product >> (T::BITS - 1))
}

#[inline]
pub fn nearest_fraction<T: Integer>(product: i128) -> T {
    fraction(product + (1 << (T::BITS - 2)))
}

// Bits

/// All ones, or zero.
#[inline]
pub fn mask<T: Integer>(holds: bool) -> T {
    T::wrapped(-i128::from(holds))
}

#[inline]
pub fn one_bit<T: Integer>(index: T) -> T {
    T::wrapped(1).shl(index)
}

/// The bits of an unsigned type from the lowest up to an index.
#[inline]
pub fn low_bits<T: Integer>(last: T) -> T {
    T::MAX.shr(!last)
}

/// As many from the highest down.
#[inline]
pub fn high_bits<T: Integer>(last: T) -> T {
    T::MAX.shl(!last)
}

#[inline]
pub fn select<T: Integer>(mask: T, where_set: T, where_clear: T) -> T {
    (where_set & mask) | (where_clear & !mask)
}

#[inline]
pub fn rounded_shift<T: Integer>(value: T, count: T) -> T {
    let count = count.count() % T::BITS;
    let last_lost = if count == 0 { mask(false) } else { value.shr(count - 1) & T::wrapped(1) };
    value.shr(count).add(last_lost)
}

pub fn extract<T: Integer, const WIDTH: u8>(value: T, range: BitRange<WIDTH, false>) -> T {
    value.shr(range.position) & low_bits(T::wrapped(range.size.wide() - 1))
}

pub fn insert<T: Integer, const WIDTH: u8>(old: T, value: T, range: BitRange<WIDTH, true>) -> T {
    let field = low_bits(T::wrapped(range.size.wide() - 1)).shl(range.position);
    select(field, value.shl(range.position), old)
}

/// Swaps each run of so many bits with its neighbour.
pub fn swap_neighbours<T: Integer>(value: T, bits: u32) -> T {
    let lower_runs = T::wrapped(i128::from(u64::MAX / ((1 << bits) + 1)));
    select(lower_runs, value.shr(bits), value.shl(bits))
}

/// The highest bit of an unsigned type, which is a float's sign.
pub fn sign_of<T: Integer>(_: T) -> T {
    T::wrapped(1).shl(T::BITS - 1)
}

// Lanes

/// The lower of the two half-width lanes, extended.
#[inline]
pub fn even<T: Integer>(pair: T) -> T {
    odd(pair.shl(T::BITS / 2))
}

/// The upper one.
#[inline]
pub fn odd<T: Integer>(pair: T) -> T {
    pair.shr(T::BITS / 2)
}

#[inline]
pub fn dot<T: Integer>(left: T, right: T) -> T {
    even(left).mul(even(right)).add(odd(left).mul(odd(right)))
}

/// A lane of `low` or, counting on, of `high`.
#[inline]
pub fn across<T: Element>(low: Elements<T>, high: Elements<T>, lane: impl Shift) -> T {
    let lane = lane.count();
    if lane & low.count() == 0 { low.at(lane) } else { high.at(lane) }
}

/// The first for an even lane, and the second for an odd one.
#[inline]
pub fn by_turns<T>(lane: u32, first: T, second: T) -> T {
    if lane.is_multiple_of(2) { first } else { second }
}

/// Moves each run of so many bytes down, and fills it from the same run of `above`.
pub fn slide(vector: u128, above: u128, count: u32, run: usize) -> u128 {
    let count = count as usize % run;
    let [vector, above] = [vector, above].map(u128::to_le_bytes);
    let byte = |at: usize| if at % run + count < run { vector[at + count] } else { above[at + count - run] };
    u128::from_le_bytes(core::array::from_fn(byte))
}

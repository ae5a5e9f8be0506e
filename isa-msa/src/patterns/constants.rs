//! The functions that patterns pass their constants through.

use isa_core::Subtarget;
use isa_core::codegen::Type;

/// The constant with the other sign.
pub fn minus(value: i64, _: Type, _: &Subtarget) -> Option<i64> {
    value.checked_neg()
}

/// The index of its one set bit.
pub fn only_bit(value: i64, ty: Type, _: &Subtarget) -> Option<i64> {
    let bits = value << (64 - ty.bits());
    (bits.count_ones() == 1).then_some(value.trailing_zeros().into())
}

/// The index of its one clear bit.
pub fn missing_bit(value: i64, ty: Type, target: &Subtarget) -> Option<i64> {
    only_bit(!value, ty, target)
}

/// The index of the highest bit in a run of ones at the bottom, which leaves at least one zero.
pub fn low_run(value: i64, _: Type, _: &Subtarget) -> Option<i64> {
    (value > 0 && value & value.wrapping_add(1) == 0).then(|| value.ilog2().into())
}

/// The first of two masks that share out the bits of a byte.
pub fn split_byte(masks: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    (masks[0] == !masks[1]).then_some(masks[0] & 0xff)
}

/// One less than the length of a run of ones at the bottom, whose complement is the second mask.
pub fn split_low(masks: &[i64], ty: Type, target: &Subtarget) -> Option<i64> {
    low_run(masks[0], ty, target).filter(|_| masks[0] == !masks[1])
}

/// The same for a run at the top.
pub fn split_high(masks: &[i64], ty: Type, target: &Subtarget) -> Option<i64> {
    split_low(&[masks[1], masks[0]], ty, target).map(|below| i64::from(ty.element().bits()) - 2 - below)
}

/// One less than the width of the signed numbers between two bounds.
pub fn signed_range(bounds: &[i64], ty: Type, target: &Subtarget) -> Option<i64> {
    split_low(&[bounds[1], bounds[0]], ty, target).map(|below| below + 1)
}

// The masks of shuffles. Indices from the number of lanes on are those of the second source.

/// Whether lane `at` of `count` has the index `rule(at, count)`, in which one vector may be both sources.
fn follows(mask: &[i64], rule: impl Fn(i64, i64) -> i64) -> bool {
    let count = mask.len() as i64;
    let wrap = if mask.iter().all(|&index| index < count) { count } else { 2 * count };
    mask.iter().zip(0..).all(|(&index, at)| index == rule(at, count) % wrap)
}

/// The one lane that it repeats.
pub fn one_lane(mask: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    follows(mask, |_, _| mask[0]).then_some(mask[0])
}

/// The first lane of a run of consecutive ones.
pub fn slid(mask: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    follows(mask, |at, _| mask[0] + at).then_some(mask[0])
}

/// The order that it gives each group of four lanes, with two bits for each.
pub fn quartet(mask: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    let holds = mask.iter().zip(0..).all(|(&index, at)| index == at / 4 * 4 + mask[at as usize % 4] % 4);
    holds.then(|| mask[..4].iter().rev().fold(0, |order, index| order << 2 | index))
}

/// The even lanes of one source, and then of the other.
pub fn evens(mask: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    follows(mask, |at, _| 2 * at).then_some(0)
}

/// The odd lanes of one source, and then of the other.
pub fn odds(mask: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    follows(mask, |at, _| 2 * at + 1).then_some(0)
}

/// The lanes of the low halves in turns.
pub fn lows_in_turn(mask: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    follows(mask, |at, count| at % 2 * count + at / 2).then_some(0)
}

/// The lanes of the high halves in turns.
pub fn highs_in_turn(mask: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    follows(mask, |at, count| at % 2 * count + at / 2 + count / 2).then_some(0)
}

/// The even lanes in turns.
pub fn evens_in_turn(mask: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    follows(mask, |at, count| at % 2 * count + at / 2 * 2).then_some(0)
}

/// The odd lanes in turns.
pub fn odds_in_turn(mask: &[i64], _: Type, _: &Subtarget) -> Option<i64> {
    follows(mask, |at, count| at % 2 * count + at / 2 * 2 + 1).then_some(0)
}

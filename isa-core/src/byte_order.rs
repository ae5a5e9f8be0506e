//! Between an instruction's bytes in memory and its bits as the tables number them.
//!
//! The tables see an instruction as one little-endian number, made of units in the order of memory. On a big-endian
//! target the bytes of each unit are swapped. The macros place the units of a longer word.

use crate::Subtarget;
use crate::table::ByteOrder;

/// Swaps the bytes of each unit if the target is big-endian. It is its own inverse.
#[inline]
fn swap_units(word: u32, target: &Subtarget) -> u32 {
    match (target.is_big_endian(), target.unit()) {
        (false, _) | (true, 1) => word,
        (true, 2) => word.swap_bytes().rotate_left(16),
        (true, _) => word.swap_bytes(),
    }
}

/// The same for a whole instruction.
#[inline]
pub(crate) fn swap_all_units(bits: u128, target: &Subtarget) -> u128 {
    if !target.is_big_endian() {
        return bits;
    }
    let word = |start: u32| u128::from(swap_units((bits >> start) as u32, target)) << start;
    word(0) | word(32) | word(64) | word(96)
}

/// The bits of the first sixteen bytes, padded with zeros.
#[inline]
pub(crate) fn load(bytes: &[u8], target: &Subtarget) -> u128 {
    let bits = match bytes.first_chunk() {
        Some(bytes) => u128::from_le_bytes(*bytes),
        None => bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)),
    };
    swap_all_units(bits, target)
}

/// Between a word that follows the layout and its bytes as a little-endian number. It is its own inverse.
#[inline]
pub(crate) fn swap_trailing_word(word: u32, target: &Subtarget) -> u32 {
    match target.isa.byte_order {
        _ if !target.is_big_endian() => word,
        ByteOrder::BigUnitsWith(_) => swap_units(word, target),
        _ => word.swap_bytes(),
    }
}

/// Between a literal of so many bytes and those bytes as a little-endian number. It is its own inverse.
#[inline]
pub(crate) fn swap_literal(literal: u64, size: usize, target: &Subtarget) -> u64 {
    if target.is_big_endian() { literal.swap_bytes() >> (64 - 8 * size) } else { literal }
}

//! Appends numbers and data to a listing, without the cost of `fmt`.

use isa_core::Subtarget;

/// Appends the low `digits` hex digits of `value`.
#[inline]
pub fn hex(out: &mut Vec<u8>, value: u64, digits: usize) {
    const PAIRS: [[u8; 2]; 256] = {
        let (digit, mut pairs, mut byte) = (b"0123456789abcdef", [[0; 2]; 256], 0);
        while byte < 256 {
            pairs[byte] = [digit[byte >> 4], digit[byte & 15]];
            byte += 1;
        }
        pairs
    };
    let pairs = value.to_be_bytes().map(|byte| PAIRS[usize::from(byte)]);
    out.extend_from_slice(&pairs.as_flattened()[16 - digits..]);
}

/// How many hex digits `value` has.
#[inline]
pub fn hex_digits(value: u64) -> usize {
    (value | 1).ilog2() as usize / 4 + 1
}

/// The value of up to eight bytes, in the target's order.
#[inline]
pub fn value(bytes: &[u8], target: &Subtarget) -> u64 {
    let append = |value: u64, &byte: &u8| value << 8 | u64::from(byte);
    if target.is_big_endian() { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
}

/// Appends the directive that assembles to `bytes`.
pub fn data(out: &mut Vec<u8>, bytes: &[u8], target: &Subtarget) {
    let (directive, size) = match target.unit() {
        4 if bytes.len().is_multiple_of(4) => (".long", 4),
        2 if bytes.len().is_multiple_of(2) => (".short", 2),
        _ => (".byte", 1),
    };
    out.extend_from_slice(directive.as_bytes());
    for (index, unit) in bytes.chunks(size).enumerate() {
        out.extend_from_slice(if index == 0 { b" 0x" } else { b", 0x" });
        hex(out, value(unit, target), 2 * size);
    }
}

/// The bytes in hex, in memory order.
pub fn bytes(bytes: &[u8], separator: &str) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(separator)
}

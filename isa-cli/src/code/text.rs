//! Appends numbers and data to a listing, without the cost of `fmt`.

use isa_core::Subtarget;

/// Appends the low `digits` hex digits of `value`, from 1 to 16.
#[inline]
pub fn hex(out: &mut Vec<u8>, value: u64, digits: usize) {
    if digits > 8 {
        word(out, (value >> 32) as u32, digits - 8);
    }
    word(out, value as u32, digits.min(8));
}

/// Appends the comment that gives an instruction's address, of at least twelve digits.
#[inline(always)]
pub fn address(out: &mut Vec<u8>, address: u64) {
    if let Ok(address) = u32::try_from(address) {
        let mut text = *b"// 0000________:";
        text[7..15].copy_from_slice(&eight_digits(address));
        return out.extend_from_slice(&text);
    }
    out.extend_from_slice(b"// ");
    hex(out, address, hex_digits(address).max(12));
    out.push(b':');
}

/// Appends the first `count` of two words, each after a blank.
#[inline(always)]
pub fn words(out: &mut Vec<u8>, [first, second]: [u32; 2], count: usize) {
    let mut text = [b' '; 18];
    text[1..9].copy_from_slice(&eight_digits(first));
    text[10..].copy_from_slice(&eight_digits(second));
    start_of(out, &text, 9 * count);
}

#[inline(always)]
fn word(out: &mut Vec<u8>, value: u32, digits: usize) {
    start_of(out, &eight_digits(value << (32 - 4 * digits)), digits);
}

/// Makes all of them at once, with a nibble in each byte of a number.
#[inline(always)]
fn eight_digits(value: u32) -> [u8; 8] {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let value = u64::from(value);
    let halves = (value | value << 16) & 0x0000_ffff_0000_ffff;
    let bytes = (halves | halves << 8) & 0x00ff_00ff_00ff_00ff;
    let nibbles = (bytes | bytes << 4) & (0x0f * EACH);
    let letters = (nibbles + 6 * EACH) >> 4 & EACH;
    let text = nibbles + u64::from(b'0') * EACH + u64::from(b'a' - b'0' - 10) * letters;
    text.to_be_bytes()
}

/// Appends the first `length` of `bytes`. Copying all and cutting back spares a call to `memcpy`.
#[inline]
pub fn start_of<const N: usize>(out: &mut Vec<u8>, bytes: &[u8; N], length: usize) {
    let end = out.len() + length;
    out.extend_from_slice(bytes);
    out.truncate(end);
}

/// How many hex digits `value` has.
#[inline]
pub fn hex_digits(value: u64) -> usize {
    (value | 1).ilog2() as usize / 4 + 1
}

/// The value of up to eight bytes, in the target's order.
fn value(bytes: &[u8], target: &Subtarget) -> u64 {
    let append = |value: u64, &byte: &u8| value << 8 | u64::from(byte);
    if target.is_big_endian() { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) }
}

/// What starts a hexadecimal number in the target's source.
pub fn hex_prefix(target: &Subtarget) -> &'static str {
    Some(target.notation().hex).filter(|prefix| !prefix.is_empty()).unwrap_or("0x")
}

/// Appends the directive that assembles to `bytes`.
pub fn data(out: &mut Vec<u8>, bytes: &[u8], target: &Subtarget) {
    let (directive, size) = match target.unit() {
        4 if bytes.len().is_multiple_of(4) => (".long", 4),
        2 if bytes.len().is_multiple_of(2) => (".short", 2),
        _ => (".byte", 1),
    };
    units(out, directive, size, bytes, target);
}

/// Appends a `directive` whose values each have `size` bytes.
pub fn units(out: &mut Vec<u8>, directive: &str, size: usize, bytes: &[u8], target: &Subtarget) {
    out.extend_from_slice(directive.as_bytes());
    for (index, unit) in bytes.chunks(size).enumerate() {
        out.extend_from_slice(if index == 0 { b" " } else { b", " });
        out.extend_from_slice(hex_prefix(target).as_bytes());
        hex(out, value(unit, target), 2 * size);
    }
}

/// The bytes in hex, in memory order.
pub fn bytes(bytes: &[u8], separator: &str) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(separator)
}

#[cfg(test)]
mod tests {
    #[test]
    fn hex_gives_the_low_digits() {
        for digits in 1..=16 {
            let mut out = Vec::new();
            super::hex(&mut out, 0xfedc_ba98_7654_3210, digits);
            assert_eq!(out, b"fedcba9876543210"[16 - digits..]);
        }
    }
}

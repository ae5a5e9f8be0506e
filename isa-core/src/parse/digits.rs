//! Reads the numbers that most operands hold. How many digits one has is hard to predict, so nothing branches on that.

/// Eight bytes from `at` on, with the first one lowest, and with zeros past the end.
#[inline(always)]
pub fn window(text: &[u8], at: usize) -> u64 {
    match (text.get(at..).and_then(<[u8]>::first_chunk), text.last_chunk()) {
        (Some(bytes), _) => u64::from_le_bytes(*bytes),
        (None, Some(last)) if at < text.len() => u64::from_le_bytes(*last) >> (8 * (at + 8 - text.len())),
        _ => text.iter().skip(at).rfold(0, |all, &byte| all << 8 | u64::from(byte)),
    }
}

/// The value of the one to seven decimal digits at `at`, and how many they are.
#[inline(always)]
pub fn decimal(text: &[u8], at: usize) -> Option<(u32, usize)> {
    decimal_in(window(text, at))
}

/// The same at the start of a [`window`].
#[inline(always)]
pub fn decimal_in(window: u64) -> Option<(u32, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let values = window ^ (u64::from(b'0') * EACH);
    // A carry only comes from a byte that is no digit, and only those before the first such count.
    let others = (values.wrapping_add((0x80 - 10) * EACH) | values) & (0x80 * EACH);
    let count = others.trailing_zeros() / 8;
    if !(1..8).contains(&count) {
        return None;
    }
    let digits = values << (64 - 8 * count);
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, count as usize))
}

/// The value of the first one to fifteen hexadecimal digits at `at`, and how many they are.
#[inline(always)]
pub fn hexadecimal(text: &[u8], at: usize) -> Option<(u64, usize)> {
    const VALUES: &[Option<u8>; 256] = &{
        let mut all = [None; 256];
        let mut byte = 0_u8;
        while byte.is_ascii() {
            if let Some(value) = (byte as char).to_digit(16) {
                all[byte as usize] = Some(value as u8);
            }
            byte += 1;
        }
        all
    };
    let digits = text.get(at..)?.iter().take(15).map_while(|&byte| VALUES[usize::from(byte)]);
    let (value, count) = digits.fold((0, 0), |(value, count), digit| (value << 4 | u64::from(digit), count + 1));
    (count > 0).then_some((value, count))
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    #[test]
    fn decimals_of_each_length_end_at_any_other_byte() {
        for count in 1..8 {
            let digits = &"9081726"[..count];
            for before in ["", "r", "a long start "] {
                let text = [before.as_bytes(), digits.as_bytes()].concat();
                let expected = Some((digits.parse().unwrap(), count));
                assert_eq!(decimal(&text, before.len()), expected);
                for next in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                    assert_eq!(decimal(&[&text[..], &[next, b'1']].concat(), before.len()), expected);
                }
            }
        }
    }

    #[test]
    fn no_digit_or_too_many_are_left_to_the_caller() {
        for (text, at) in [("", 0), ("12", 2), ("12", 40), ("x1", 0), ("12345678", 0), ("long enough 1", 13)] {
            assert_eq!(decimal(text.as_bytes(), at), None, "{text}");
        }
        assert_eq!(hexadecimal(b"0xg", 2), None);
        assert_eq!(hexadecimal(b"0x1fA, 2", 2), Some((0x1fa, 3)));
    }
}

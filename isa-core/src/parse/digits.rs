//! Reads the numbers that most operands hold.

/// The value of the one to seven decimal digits that start a text, and the text after them. A leading zero would
/// mean octal, so it is refused.
#[inline(always)]
pub fn leading_decimal(text: &[u8]) -> Option<(u32, &[u8])> {
    let [first @ b'0'..=b'9', ref rest @ ..] = *text else { return None };
    let (mut value, mut rest) = (u32::from(first - b'0'), rest);
    while let [digit @ b'0'..=b'9', ref after @ ..] = *rest {
        if value >= 1_000_000 || value == 0 {
            return None;
        }
        (value, rest) = (10 * value + u32::from(digit - b'0'), after);
    }
    Some((value, rest))
}

/// The same for the first one to fifteen hexadecimal digits.
#[inline(always)]
pub fn leading_hexadecimal(text: &[u8]) -> Option<(u64, &[u8])> {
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
    let digits = text.iter().take(15).map_while(|&byte| VALUES[usize::from(byte)]);
    let (value, count) = digits.fold((0, 0), |(value, count), digit| (value << 4 | u64::from(digit), count + 1));
    (count > 0).then_some((value, text.get(count..)?))
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    #[test]
    fn a_number_ends_at_any_other_byte() {
        assert_eq!(leading_decimal(b"0"), Some((0, &b""[..])));
        assert_eq!(leading_decimal(b"9081726:1"), Some((9_081_726, &b":1"[..])));
        assert_eq!(leading_hexadecimal(b"1fA, 2"), Some((0x1fa, &b", 2"[..])));
    }

    #[test]
    fn so_do_decimals_of_each_length() {
        for count in 1..8 {
            let digits = &"9081726"[..count];
            for next in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                let text = [digits.as_bytes(), &[next, b'1']].concat();
                assert_eq!(leading_decimal(&text), Some((digits.parse().unwrap(), &text[count..])));
            }
        }
    }

    #[test]
    fn no_digit_too_many_or_a_leading_zero_are_left_to_the_caller() {
        for text in ["", "x1", "/1", "10000000", "010", "00"] {
            assert_eq!(leading_decimal(text.as_bytes()), None, "{text}");
        }
        assert_eq!(leading_hexadecimal(b"g"), None);
    }
}

//! An operand type's hash table, which leads from a short name to its value.

use crate::lookup::mix;
use crate::record::record;

record! {
    /// A slot of that open-addressed table.
    NameSlot, NameSlotView {
        /// The name as a [`Token`]; zero if the slot is free.
        token: u64,
        /// One bit for each processor that has the name.
        processors: u64,
        /// The raw value.
        value: u16,
    }
}

/// The start of a text, up to a blank, a square bracket or a mark such as `,` or `)`. Its first byte may be such a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// With the last one lowest.
    pub bytes: u64,
    /// How many they are.
    pub length: usize,
}

impl Token {
    /// The one that starts a text, unless it has more than eight bytes.
    #[inline(always)]
    pub fn at_start_of(text: &[u8]) -> Option<Token> {
        let [first @ 1..=u8::MAX, ..] = *text else { return None };
        let mut token = Token { bytes: first.into(), length: 1 };
        while let Some(&byte) = text.get(token.length)
            && byte > b','
            && !matches!(byte, b'['..=b']')
        {
            token = Token { bytes: token.bytes << 8 | u64::from(byte), length: token.length + 1 };
        }
        Some(token).filter(|token| token.length <= 8)
    }

    /// Where the search for it starts, before that is cut to the table's size.
    #[inline(always)]
    pub fn hash(self) -> usize {
        mix(0, self.bytes) as u32 as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_ends_at_a_low_mark_or_a_bracket() {
        let length = |text: &str| Token::at_start_of(text.as_bytes()).map(|token| token.length);
        assert_eq!(["$w1[0]", "$sp)", "r1, r2", "v0.h v1", "eight__8"].map(length), [3, 3, 2, 4, 8].map(Some));
        assert_eq!(["", "nine____9", "\0r1"].map(length), [None; 3]);
    }
}

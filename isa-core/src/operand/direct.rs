//! The codes that need no translating.

/// Why a code is not its own raw value. The marks of an instruction's operands are joined, and tested once.
pub(crate) mod mark {
    pub const NOT_ENCODED: u8 = 1 << 0;
    pub const NOT_DECODED: u8 = 1 << 1;
    pub const LITERAL: u8 = 1 << 2;
    /// The marks of a plan whose first lanes are not all that it takes.
    pub const IRREGULAR: u8 = NOT_ENCODED | NOT_DECODED;
    /// The marks from this bit up stand for an instruction set's first features.
    pub const FIRST_FEATURE: u8 = 3;
}

/// The codes below 512 that are their own raw value, for [`Info::direct`](crate::Info::direct).
///
/// It only spares calls: the operand's `decode` and `encode` must accept these codes too, and leave them as they are.
/// A set of codes is given as one bit for each, 64 to a word.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Direct {
    marks: [[u8; 8]; 64],
    pub(crate) modifiers: u32,
}

impl Direct {
    pub(crate) const ALL: Direct = Direct { marks: [[0; 8]; 64], modifiers: u32::MAX };
    pub(crate) const NONE: Direct = Direct::new([0; 8]);

    /// These codes are their own raw value on every target, and break no rule.
    pub const fn new(codes: [u64; 8]) -> Self {
        Direct { modifiers: 0, ..Direct::ALL }.marking(codes, u64::MAX, mark::NOT_ENCODED | mark::NOT_DECODED)
    }

    /// Leaves out these codes on targets with a feature, given as `feature as u8`. Only the first five features of an
    /// instruction set can be told apart this quickly; a later one leaves them out everywhere.
    pub const fn unless(self, feature: u8, codes: [u64; 8]) -> Self {
        let mark = match feature {
            ..5 => 1 << (mark::FIRST_FEATURE + feature),
            _ => mark::NOT_ENCODED | mark::NOT_DECODED,
        };
        self.marking(codes, 0, mark)
    }

    /// Adds the code that stands for the first word after the layout. The raw value holds that word above it.
    /// An operand that is always that word has the code zero.
    pub const fn with_literal(mut self, code: u16) -> Self {
        self.marks[code as usize / 8 % 64][code as usize % 8] = mark::LITERAL;
        self
    }

    /// Adds bits from 512 up that may be set in any of the codes.
    pub const fn with_modifiers(self, modifiers: u32) -> Self {
        Direct { modifiers, ..self }
    }

    const fn marking(mut self, codes: [u64; 8], inverted: u64, mark: u8) -> Self {
        const ONES: u64 = 0x0101_0101_0101_0101;
        let mut at = 0;
        while at < 64 {
            // Spreads eight bits over eight bytes, since a step for each code would slow the compiler down.
            let picked = (((codes[at / 8] ^ inverted) >> (at % 8 * 8) & 0xff) * ONES) & 0x8040_2010_0804_0201;
            let marks = ((picked + 0x7f * ONES) >> 7 & ONES) * mark as u64;
            self.marks[at] = (u64::from_le_bytes(self.marks[at]) | marks).to_le_bytes();
            at += 1;
        }
        self
    }

    #[inline(always)]
    pub(crate) const fn marks(&self, code: u64) -> u8 {
        self.marks.as_flattened()[(code % 512) as usize]
    }
}

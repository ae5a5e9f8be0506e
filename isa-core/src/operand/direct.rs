//! The codes that need no translating.

use core::num::NonZero;

/// The codes below 512 that are their own raw value on every target, for [`Info::direct`](crate::Info::direct).
#[derive(Clone, Copy, Debug)]
pub struct Direct {
    pub(crate) decoded: [u64; 8],
    pub(crate) encoded: [u64; 8],
    pub(crate) literal: Option<NonZero<u16>>,
}

impl Direct {
    pub(crate) const ALL: Direct = Direct::new([u64::MAX; 8], [u64::MAX; 8]);
    pub(crate) const NONE: Direct = Direct::new([0; 8], [0; 8]);

    /// Takes one bit for each code, 64 to a word: those that decode to themselves, and those that also break no
    /// rule on encoding.
    pub const fn new(decoded: [u64; 8], encoded: [u64; 8]) -> Self {
        Direct { decoded, encoded, literal: None }
    }

    /// Adds the code, other than zero, that stands for the first word after the layout. The raw value holds that word above it.
    #[must_use]
    pub const fn with_literal(self, code: u16) -> Self {
        Direct { literal: NonZero::new(code), ..self }
    }

    #[inline(always)]
    pub(crate) fn has(set: &[u64; 8], code: u32) -> bool {
        set[code as usize / 64 % 8] >> (code % 64) & 1 != 0
    }
}

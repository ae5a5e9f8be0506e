//! Bit fields of the little-endian records that describe a kernel.

use isa_asm::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits {
    start: usize,
    width: usize,
}

/// `width` bits, from bit `shift` of the word at byte `offset`.
pub(super) const fn bits(offset: usize, shift: usize, width: usize) -> Bits {
    Bits { start: offset * 8 + shift, width }
}

/// Both kinds of record hold COMPUTE_PGM_RSRC1, COMPUTE_PGM_RSRC2 and their property flags at these offsets.
pub(super) const fn rsrc1(shift: usize, width: usize) -> Bits {
    bits(48, shift, width)
}

pub(super) const fn rsrc2(shift: usize, width: usize) -> Bits {
    bits(52, shift, width)
}

pub(super) const fn property(shift: usize, width: usize) -> Bits {
    bits(56, shift, width)
}

impl Bits {
    pub fn max(self) -> u64 {
        u64::MAX >> (64 - self.width)
    }

    pub fn get(self, record: &[u8]) -> i64 {
        let places = (self.start..self.start + self.width).rev();
        places.fold(0, |value, at| value << 1 | i64::from(record[at / 8] >> (at % 8) & 1))
    }

    pub fn put(self, record: &mut [u8], value: i64) -> Result<(), Error> {
        if value as u64 > self.max() {
            return Err(Error::new(format!("{value} is out of range (0..={})", self.max())));
        }
        for (bit, at) in (self.start..self.start + self.width).enumerate() {
            record[at / 8] = record[at / 8] & !(1 << (at % 8)) | ((value >> bit & 1) as u8) << (at % 8);
        }
        Ok(())
    }
}

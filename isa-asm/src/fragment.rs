//! Padding, fill and the like: their sizes and their bytes.

use crate::section::store;
use crate::{Error, Expr, Target};

/// One repeated value.
#[derive(Clone, Copy)]
pub(crate) struct FillPattern {
    pub value: i64,
    pub size: usize,
}

impl FillPattern {
    pub const ZERO: Self = Self { value: 0, size: 1 };
}

/// Contents whose size may have to wait for layout.
#[derive(Clone, Copy)]
pub(crate) enum Fragment {
    /// Without a pattern, the target pads.
    Align {
        alignment: u64,
        most: u64,
        pattern: Option<FillPattern>,
    },
    Fill {
        count: Expr,
        pattern: FillPattern,
    },
    /// Up to an offset, or an address in an image. Without a pattern it is zeros, which a loader need not write.
    Origin {
        to: Expr,
        pattern: Option<FillPattern>,
    },
    Leb128 {
        value: Expr,
        signed: bool,
    },
    /// What the target puts after the fixup of this index.
    Insertion {
        fixup: usize,
        bytes: &'static [u8],
    },
    /// What the instruction of this fixup needs beyond its shortest encoding.
    Growth {
        fixup: usize,
    },
}

impl Fragment {
    /// The size at `offset`, if its expression is `value`.
    pub fn size(self, offset: u64, value: i64) -> Result<u64, Error> {
        match self {
            Self::Align { alignment, most, pattern } => {
                let size = Some(offset.wrapping_neg() % alignment).filter(|&size| size <= most).unwrap_or(0);
                match pattern.map_or(1, |pattern| pattern.size as u64) {
                    unit if size.is_multiple_of(unit) => Ok(size),
                    unit => Err(Error::new(format!("{size} bytes of padding cannot be made of {unit}-byte values"))),
                }
            }
            Self::Fill { pattern, .. } => u64::try_from(value)
                .map(|count| count.saturating_mul(pattern.size as u64))
                .map_err(|_| Error::new(format!("the count {value} is negative"))),
            Self::Origin { .. } => u64::try_from(value)
                .ok()
                .and_then(|to| to.checked_sub(offset))
                .ok_or_else(|| Error::new(format!("cannot move back from offset {offset} to {value}"))),
            Self::Leb128 { signed: true, .. } => Ok((65 - (value ^ (value >> 63)).leading_zeros()).div_ceil(7).into()),
            Self::Leb128 { signed: false, .. } => Ok((64 - (value | 1).leading_zeros()).div_ceil(7).into()),
            Self::Insertion { bytes, .. } => Ok(bytes.len() as u64),
            Self::Growth { .. } => Ok(value as u64),
        }
    }

    fn pattern(self) -> Option<FillPattern> {
        match self {
            Self::Align { pattern, .. } => pattern,
            Self::Fill { pattern, .. } => Some(pattern),
            Self::Origin { pattern, .. } => Some(pattern.unwrap_or(FillPattern::ZERO)),
            _ => None,
        }
    }

    pub fn is_zero(self) -> bool {
        self.pattern().is_some_and(|pattern| pattern.value == 0)
    }

    /// Fills `out`, which holds zeros.
    pub fn write(self, value: i64, out: &mut [u8], big_endian: bool, target: &dyn Target) {
        match (self, self.pattern()) {
            _ if self.is_zero() => {}
            (_, Some(FillPattern { value, size })) => {
                out.chunks_exact_mut(size).for_each(|unit| store(value, unit, big_endian));
            }
            (Self::Leb128 { signed, .. }, _) => {
                let value = if signed { i128::from(value) } else { i128::from(value as u64) };
                let last = out.len() - 1;
                for (index, byte) in out.iter_mut().enumerate() {
                    *byte = ((value >> (7 * index)) as u8 & 0x7f) | (u8::from(index < last) << 7);
                }
            }
            (Self::Insertion { bytes, .. }, _) => out.copy_from_slice(bytes),
            (Self::Growth { .. }, _) => {}
            _ => target.pad(out),
        }
    }
}

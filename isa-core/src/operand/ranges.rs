//! Ranges of codes that the engine decodes and encodes by itself.

use core::ops::RangeInclusive;

use crate::Subtarget;

/// Some of an operand type's codes, for [`Info::ranges`](crate::Info::ranges).
///
/// Each code in a range is valid, and is its own raw value. The engine never calls [`decode`](crate::Operand::decode) or
/// [`encode`](crate::Operand::encode) for one, so those two handle only the codes that are left.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct CodeRange {
    pub(crate) first: u32,
    pub(crate) last: u32,
    pub(crate) step: u32,
    pub(crate) unless: Option<Condition>,
    /// The width of the literal that the code stands for.
    pub(crate) literal_bits: Option<u8>,
}

/// A feature that a [`CodeRange`] can depend on: one of the `conditions` of `#[subtargets]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition(#[doc(hidden)] pub u8);

impl CodeRange {
    /// No codes at all, for a list of ranges that has a fixed length.
    pub const EMPTY: CodeRange = CodeRange { first: 1, last: 0, step: 1, unless: None, literal_bits: None };

    /// These codes, on every target.
    pub const fn new(codes: RangeInclusive<u32>) -> Self {
        CodeRange { first: *codes.start(), last: *codes.end(), ..CodeRange::EMPTY }
    }

    /// The code that stands for a literal of 8 to 64 bits after the layout. An operand that is always that literal has
    /// the code zero. The type must implement [`from_parts`](crate::Operand::from_parts) and its inverse.
    pub const fn literal(code: u32, bits: u8) -> Self {
        assert!(bits.is_multiple_of(8) && bits >= 8 && bits <= 64, "a literal has one to eight bytes");
        CodeRange { literal_bits: Some(bits), ..CodeRange::new(code..=code) }
    }

    /// Keeps only the first code and every `step`th after it, as for tuples of registers that must be aligned.
    pub const fn step_by(self, step: u32) -> Self {
        assert!(step > 0, "a step is at least 1");
        CodeRange { step, ..self }
    }

    /// Takes the range away from the targets on which a condition holds.
    pub const fn unless(self, condition: Condition) -> Self {
        CodeRange { unless: Some(condition), ..self }
    }

    pub(crate) fn contains(&self, code: u64, target: &Subtarget) -> bool {
        let is_inside = (u64::from(self.first)..=self.last.into()).contains(&code);
        is_inside
            && (code - u64::from(self.first)).is_multiple_of(self.step.into())
            && self.unless.is_none_or(|condition| !target.meets(condition))
    }
}

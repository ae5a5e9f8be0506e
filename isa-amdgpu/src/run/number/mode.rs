//! What decides how a result is rounded and limited.

use super::format::{Format, Rounding};
use super::real::{Precision, Real};

/// The float settings of the MODE register, in their own places, and some facts of the instruction and the processor.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mode(pub(crate) u32);

impl Mode {
    pub(crate) const ROUNDING: u32 = 0xf;
    pub(crate) const DENORMALS: u32 = 0xf0;
    pub(crate) const SINGLE_DENORMALS: u32 = 0x30;
    /// `clamp` turns a NaN into zero.
    pub(crate) const DX10_CLAMP: u32 = 1 << 8;
    /// A minimum or a maximum passes a signalling NaN on.
    pub(crate) const IEEE: u32 = 1 << 9;
    /// A narrow float that overflows becomes the greatest finite one.
    pub(crate) const FP16_OVERFLOW: u32 = 1 << 23;
    pub(crate) const OF_REGISTER: u32 =
        Self::ROUNDING | Self::DENORMALS | Self::DX10_CLAMP | Self::IEEE | Self::FP16_OVERFLOW;
    /// The instruction has `clamp`, and an integer result.
    pub(crate) const SATURATES: u32 = 1 << 28;
    /// Floats of 8 bits have no negative zero, as on CDNA 3.
    pub(crate) const FNUZ: u32 = 1 << 29;
    /// FP8 stands for the unsigned E5M3, which gfx12.5 asks for with `clamp`.
    pub(crate) const E5M3: u32 = 1 << 30;

    #[inline(always)]
    pub(crate) fn has(self, bits: u32) -> bool {
        self.0 & bits != 0
    }

    /// Singles have their own two bits in each setting. Those of halves and doubles follow.
    #[inline(always)]
    fn setting(self, first_bit: u32, width: u32) -> u32 {
        self.0 >> (first_bit + if width == 32 { 0 } else { 2 }) & 3
    }

    #[inline(always)]
    pub(crate) fn rounding(self, width: u32) -> Rounding {
        match self.setting(0, width) {
            _ if width < 16 => Rounding::Nearest,
            0 => Rounding::Nearest,
            1 => Rounding::Up,
            2 => Rounding::Down,
            _ => Rounding::TowardZero,
        }
    }

    #[inline(always)]
    pub(crate) fn flushes_sources(self, format: &Format) -> bool {
        format.obeys_mode && self.setting(4, format.width()) & 1 == 0
    }

    #[inline(always)]
    pub(crate) fn flushes_results(self, format: &Format) -> bool {
        format.obeys_mode && self.setting(4, format.width()) & 2 == 0
    }

    /// A number as a float, rounded as MODE says.
    #[inline(always)]
    pub fn round<P: Precision>(self, value: impl Into<f64>) -> Real<P> {
        Real::rounded(value.into(), self)
    }
}

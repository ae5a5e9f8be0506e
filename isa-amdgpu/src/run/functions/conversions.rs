//! Conversions that do not round as MODE says, or that scale.

use core::array::from_fn;

use super::scramble;
use crate::operand::data::F32;
use crate::run::number::format::{Rounding, power_of_two};
use crate::run::number::real::{Precision, Real};

impl<P: Precision> Real<P> {
    #[inline(always)]
    pub fn toward_zero<Q: Precision>(self) -> Real<Q> {
        Real::rounded_as(self.get(), Rounding::TowardZero, self.mode)
    }

    #[inline(always)]
    pub fn nearest<Q: Precision>(self) -> Real<Q> {
        Real::rounded_as(self.get(), Rounding::Nearest, self.mode)
    }

    /// Rounds up with the chance that the dropped bits give, by the highest bits of `seed`.
    #[inline(never)]
    pub fn stochastic<Q: Precision>(self, seed: u32) -> Real<Q> {
        Real::rounded_as(self.get(), Rounding::Random(seed), self.mode)
    }

    /// Times a scale.
    #[inline(never)]
    pub fn scaled_up<Q: Precision>(self, scale: Scale) -> Real<Q> {
        Real::rounded_as(self.get() * scale.0, Rounding::Nearest, self.mode)
    }

    /// Divided by a scale.
    #[inline(never)]
    pub fn scaled_down<Q: Precision>(self, scale: Scale) -> Real<Q> {
        Real::rounded_as(self.get() / scale.0, Rounding::Nearest, self.mode)
    }

    /// Divided by a scale, and rounded as [`stochastic`](Self::stochastic).
    #[inline(never)]
    pub fn scaled_randomly<Q: Precision>(self, scale: Scale, seed: u32) -> Real<Q> {
        Real::rounded_as(self.get() / scale.0, Rounding::Random(seed), self.mode)
    }

    /// -1 to 1, as a signed 16-bit fraction.
    pub fn snorm(self) -> i16 {
        (self.get().clamp(-1.0, 1.0) * f64::from(i16::MAX)).round_ties_even() as i16
    }

    /// 0 to 1, as an unsigned 16-bit fraction.
    pub fn unorm(self) -> u16 {
        (self.get() * f64::from(u16::MAX)).round_ties_even() as u16
    }
}

impl Real<F32> {
    /// The power of two that its exponent stands for.
    pub fn scale(self) -> Scale {
        Scale::of(self.exponent() as u8)
    }
}

/// A power of two, or NaN, that a block of narrow floats shares.
#[derive(Clone, Copy)]
pub struct Scale(pub(crate) f64);

impl Scale {
    /// From eight bits of exponent.
    pub fn of(exponent: u8) -> Self {
        Scale(if exponent == u8::MAX { f64::NAN } else { power_of_two(i32::from(exponent) - 127) })
    }
}

/// Scales floats down, each with the next state of a shift register as its seed.
pub fn narrow_randomly<P: Precision, Q: Precision, const N: usize>(
    values: [Real<P>; N],
    scale: Scale,
    mut seed: u32,
) -> [Real<Q>; N] {
    values.map(|value| {
        let next = scramble(seed);
        value.scaled_randomly(scale, core::mem::replace(&mut seed, next))
    })
}

/// The same, where each two floats share a state and take a half of it.
pub fn narrow_pairs_randomly<P: Precision, Q: Precision, const N: usize>(
    values: [Real<P>; N],
    scale: Scale,
    mut seed: u32,
) -> [Real<Q>; N] {
    from_fn(|index| {
        let own = if index % 2 == 0 { seed << 16 } else { seed & 0xffff_0000 };
        seed = if index % 2 == 0 { seed } else { scramble(seed) };
        values[index].scaled_randomly(scale, own)
    })
}

/// The elements of two arrays by turns.
pub fn interleave<T: Copy>(even: [T; 16], odd: [T; 16]) -> [T; 32] {
    from_fn(|index| if index % 2 == 0 { even[index / 2] } else { odd[index / 2] })
}

/// A word with one byte replaced by a float, rounded to nearest and saturated.
pub fn with_byte(word: u32, index: u32, value: Real<F32>) -> u32 {
    let mut bytes = word.to_le_bytes();
    bytes[index as usize % 4] = value.get().round_ties_even() as u8;
    u32::from_le_bytes(bytes)
}

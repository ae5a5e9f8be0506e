//! Minima, rounding to whole numbers, approximations and the other operations on one kind of float.

use core::f64::consts::TAU;

use isa_core::semantics::Arithmetic;

use crate::operand::data::F32;
use crate::run::number::format::{Rounding, power_of_two};
use crate::run::number::mode::Mode;
use crate::run::number::real::{Precision, Real, sum_to_odd};

impl<P: Precision> Real<P> {
    /// Whether it comes before a number, with -0 before +0.
    #[inline(always)]
    fn precedes(self, other: Self) -> bool {
        self < other || self == other && self.is_negative()
    }

    #[inline(always)]
    fn unless_nan(self, other: Self, choice: Self) -> Self {
        let passes_signals = self.mode.has(Mode::IEEE);
        match (self.is_nan(), other.is_nan()) {
            (false, false) => choice,
            _ if passes_signals && self.is_signalling() => self.quieted(),
            _ if passes_signals && other.is_signalling() => other.quieted(),
            (true, true) => self.quieted(),
            (true, false) => other,
            (false, true) => self,
        }
    }

    /// Prefers a number to a NaN, but in IEEE mode not to a signalling one.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.unless_nan(other, if self.precedes(other) { self } else { other })
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.unless_nan(other, if self.precedes(other) { other } else { self })
    }

    #[inline(always)]
    fn or_nan(self, other: Self, choice: Self) -> Self {
        match (self.is_nan(), other.is_nan()) {
            (false, false) => choice,
            (true, _) if self.is_signalling() || !other.is_signalling() => self.quieted(),
            _ => other.quieted(),
        }
    }

    /// Any NaN gives NaN.
    #[inline(always)]
    pub fn minimum(self, other: Self) -> Self {
        self.or_nan(other, if self.precedes(other) { self } else { other })
    }

    #[inline(always)]
    pub fn maximum(self, other: Self) -> Self {
        self.or_nan(other, if self.precedes(other) { other } else { self })
    }

    /// With any NaN it is the least of the three.
    #[inline]
    pub fn median(self, second: Self, third: Self) -> Self {
        let lesser = self.min(second);
        let has_nan = self.is_nan() || second.is_nan() || third.is_nan();
        if has_nan { lesser.min(third) } else { lesser.max(self.max(second).min(third)) }
    }

    #[inline(always)]
    pub fn floor(self) -> Self {
        self.with(self.get().floor())
    }

    #[inline(always)]
    pub fn ceil(self) -> Self {
        self.with(self.get().ceil())
    }

    #[inline(always)]
    pub fn trunc(self) -> Self {
        self.with(self.get().trunc())
    }

    #[inline(always)]
    pub fn round_ties_even(self) -> Self {
        self.with(self.get().round_ties_even())
    }

    /// What it is above its floor, and always below one.
    pub fn fract(self) -> Self {
        let one = self.with(1.0);
        let difference = self.sub(self.floor());
        if difference == one { one.with_bits(one.bits - 1) } else { difference }
    }

    /// A fraction from a half up to one, and the power of two that it is to be multiplied by.
    pub fn frexp(self) -> (Self, i32) {
        const LIFT: i32 = 64;
        let value = self.get();
        if value == 0.0 || !value.is_finite() {
            return (self, 0);
        }
        let lift = if value.is_subnormal() { LIFT } else { 0 };
        let bits = (value * power_of_two(lift)).to_bits();
        let fraction = f64::from_bits(bits & !f64::INFINITY.to_bits() | 0.5_f64.to_bits());
        (self.with(fraction), (bits >> 52 & 0x7ff) as i32 - 1022 - lift)
    }

    /// `self * factor + addend`, rounded twice and without denormals.
    #[inline(always)]
    pub fn mad(self, factor: Self, addend: Self) -> Self {
        self.flushed().mul(factor.flushed()).flushed().add(addend.flushed()).flushed()
    }

    /// The two factors of a product in which zero times anything is zero.
    #[inline(always)]
    pub fn zero_wins(self, other: Self) -> [Self; 2] {
        if self.get() == 0.0 || other.get() == 0.0 { [self.with_bits(0); 2] } else { [self, other] }
    }

    /// Whether the bit of its class is set: signalling NaN, quiet NaN, and then from -∞ up to +∞.
    #[inline(always)]
    pub fn is_among(self, classes: impl Into<u32>) -> bool {
        let magnitude = self.abs().bits;
        let rank = match magnitude {
            0 => 0,
            _ if self.exponent() == 0 => 1,
            _ if magnitude == P::FORMAT.exponent_mask() => 3,
            _ => 2,
        };
        let class = match (self.is_nan(), self.is_negative()) {
            (true, _) => u32::from(!self.is_signalling()),
            (false, true) => 5 - rank,
            (false, false) => 6 + rank,
        };
        classes.into() >> class & 1 != 0
    }

    /// A function's true value, rounded to nearest. For singles the hardware has no denormals here.
    #[inline(always)]
    fn approximate(self, function: impl Fn(f64) -> f64) -> Self {
        let flushed = |value: Self| if P::BITS == 32 { value.flushed() } else { value };
        let value = function(flushed(self).get());
        // The hardware's own NaN is negative, whatever the host's is.
        let value = if value.is_nan() && !self.is_nan() { -f64::NAN } else { value };
        flushed(Self::rounded_as(value, Rounding::Nearest, self.mode))
    }

    #[inline(always)]
    pub fn recip(self) -> Self {
        self.approximate(f64::recip)
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        self.approximate(f64::sqrt)
    }

    #[inline(always)]
    pub fn rsqrt(self) -> Self {
        self.approximate(|value| value.sqrt().recip())
    }

    pub fn exp2(self) -> Self {
        self.approximate(f64::exp2)
    }

    pub fn log2(self) -> Self {
        self.approximate(f64::log2)
    }

    pub fn tanh(self) -> Self {
        self.approximate(f64::tanh)
    }

    /// The sine of so many revolutions.
    pub fn sin_turns(self) -> Self {
        self.approximate(|turns| if turns == 0.0 { turns } else { sine(turns - turns.round()) })
    }

    pub fn cos_turns(self) -> Self {
        self.approximate(|turns| sine(0.25 - (turns - turns.round()).abs()))
    }

    /// An infinity becomes the greatest finite value of its sign.
    pub fn finite(self) -> Self {
        if self.get().is_infinite() { self.with_bits(self.bits - 1) } else { self }
    }

    /// An infinity becomes the zero of its sign.
    pub fn zero_for_infinite(self) -> Self {
        if self.get().is_infinite() { self.with(0.0_f64.copysign(self.get())) } else { self }
    }

    /// This plus the products of elements, rounded once and to nearest.
    pub fn plus_dot<A: Precision, B: Precision, const N: usize>(
        self,
        first: [Real<A>; N],
        second: [Real<B>; N],
    ) -> Self {
        let products = first.into_iter().zip(second).map(|(one, other)| one.get() * other.get());
        let sum = products.fold(self.get(), |sum, product| sum_to_odd(sum, product, Rounding::Nearest));
        Self::rounded_as(sum, Rounding::Nearest, self.mode)
    }
}

/// Of at most half a revolution. Folding it into a quarter makes the zeros exact.
fn sine(turns: f64) -> f64 {
    let folded = if turns.abs() > 0.25 { 0.5_f64.copysign(turns) - turns } else { turns };
    (folded * TAU).sin()
}

/// Where a direction meets a cube.
pub struct CubeHit {
    /// From 0 to 5: +x, -x, +y, -y, +z, -z.
    pub face: Real<F32>,
    pub s: Real<F32>,
    pub t: Real<F32>,
    /// The coordinate of greatest magnitude.
    pub major: Real<F32>,
}

pub fn cube(x: Real<F32>, y: Real<F32>, z: Real<F32>) -> CubeHit {
    let hit = |axis: u8, major: Real<F32>, ahead: [Real<F32>; 2], behind: [Real<F32>; 2]| {
        let is_behind = major.get() < 0.0;
        let [s, t] = if is_behind { behind } else { ahead };
        CubeHit { face: major.with((2 * axis + u8::from(is_behind)).into()), s, t, major }
    };
    if z.abs() >= x.abs() && z.abs() >= y.abs() {
        hit(2, z, [x, y.neg()], [x.neg(), y.neg()])
    } else if y.abs() >= x.abs() {
        hit(1, y, [x, z], [x, z.neg()])
    } else {
        hit(0, x, [z.neg(), y.neg()], [z, y.neg()])
    }
}

/// The product of a specular exponent and a logarithm, or the least number where the surface is not lit.
pub fn lit_product(exponent: Real<F32>, logarithm: Real<F32>, cosine: Real<F32>) -> Real<F32> {
    let least = f64::from(f32::MIN);
    let [first, second] = exponent.zero_wins(logarithm);
    if logarithm.get() > least && cosine.get() > 0.0 { first.mul(second) } else { exponent.with(least) }
}

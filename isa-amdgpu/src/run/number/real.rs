//! A float together with the mode in which it is computed.

use core::cmp::Ordering;
use core::marker::PhantomData;

use isa_core::semantics::Arithmetic;
use rustc_apfloat::ieee::Double;
use rustc_apfloat::{Float, Round};

use super::format::{Format, Rounding, power_of_two};
use super::mode::Mode;
use crate::operand::data::{Bf16, F16, F32, F64};

/// A kind of float.
pub trait Precision: Copy + 'static {
    const FORMAT: &'static Format;
    const BITS: u32 = Self::FORMAT.width();

    /// The format that it stands for in a mode.
    #[inline(always)]
    fn format(_: Mode) -> &'static Format {
        Self::FORMAT
    }
}

/// Four bits of exponent and three of fraction.
#[derive(Clone, Copy)]
pub enum Fp8 {}
/// Five bits of exponent and two of fraction.
#[derive(Clone, Copy)]
pub enum Bf8 {}
/// Two bits of exponent and three of fraction.
#[derive(Clone, Copy)]
pub enum Fp6 {}
/// Three bits of exponent and two of fraction.
#[derive(Clone, Copy)]
pub enum Bf6 {}
/// Two bits of exponent and one of fraction.
#[derive(Clone, Copy)]
pub enum Fp4 {}

macro_rules! precisions {
    ($($name:ty = $format:ident),*) => {$(
        impl Precision for $name {
            const FORMAT: &'static Format = &Format::$format;
        }
    )*};
}

precisions!(F64 = F64, F32 = F32, F16 = F16, Bf16 = BF16, Fp6 = FP6, Bf6 = BF6, Fp4 = FP4);

impl Precision for Fp8 {
    const FORMAT: &'static Format = &Format::FP8;

    fn format(mode: Mode) -> &'static Format {
        match (mode.has(Mode::FNUZ), mode.has(Mode::E5M3)) {
            (true, _) => &Format::FP8_FNUZ,
            (_, true) => &Format::E5M3,
            _ => Self::FORMAT,
        }
    }
}

impl Precision for Bf8 {
    const FORMAT: &'static Format = &Format::BF8;

    fn format(mode: Mode) -> &'static Format {
        if mode.has(Mode::FNUZ) { &Format::BF8_FNUZ } else { Self::FORMAT }
    }
}

/// A float of precision `P`. Its arithmetic rounds as its mode says. Denormals are flushed as operands come and go.
#[derive(Clone, Copy)]
pub struct Real<P> {
    pub(crate) bits: u64,
    pub(crate) mode: Mode,
    precision: PhantomData<P>,
}

impl<P: Precision> Real<P> {
    #[inline(always)]
    pub(crate) fn new(bits: u64, mode: Mode) -> Self {
        Real { bits, mode, precision: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn rounded(value: f64, mode: Mode) -> Self {
        Self::rounded_as(value, mode.rounding(P::BITS), mode)
    }

    #[inline(always)]
    pub(crate) fn rounded_as(value: f64, rounding: Rounding, mode: Mode) -> Self {
        let bits = match (P::BITS, rounding) {
            (64, _) => value.to_bits(),
            (32, Rounding::Nearest) => (value as f32).to_bits().into(),
            _ => P::format(mode).encode(value, rounding, P::BITS < 32 && mode.has(Mode::FP16_OVERFLOW)),
        };
        Self::new(bits, mode)
    }

    /// Its value, exactly.
    #[inline(always)]
    pub fn get(self) -> f64 {
        match P::BITS {
            64 => f64::from_bits(self.bits),
            32 => self.single().into(),
            _ => P::format(self.mode).decode(self.bits),
        }
    }

    #[inline(always)]
    fn single(self) -> f32 {
        f32::from_bits(self.bits as u32)
    }

    /// Another number, in the same precision and mode.
    #[inline(always)]
    pub fn with(self, value: f64) -> Self {
        Self::rounded(value, self.mode)
    }

    #[inline(always)]
    pub(crate) fn with_bits(self, bits: u64) -> Self {
        Self::new(bits, self.mode)
    }

    /// The same value in another precision.
    #[inline(always)]
    pub fn convert<Q: Precision>(self) -> Real<Q> {
        Real::rounded(self.get(), self.mode)
    }

    #[inline(always)]
    pub fn is_nan(self) -> bool {
        match P::BITS {
            16 => self.bits & P::FORMAT.magnitude_mask() > P::FORMAT.exponent_mask(),
            _ => self.get().is_nan(),
        }
    }

    #[inline(always)]
    pub(crate) fn is_signalling(self) -> bool {
        self.is_nan() && self.bits & P::FORMAT.quiet_bit() == 0
    }

    #[inline(always)]
    pub(crate) fn is_negative(self) -> bool {
        self.bits & P::FORMAT.sign_bit() != 0
    }

    /// The field of its exponent, with the bias.
    #[inline(always)]
    pub(crate) fn exponent(self) -> i32 {
        ((self.bits & P::FORMAT.exponent_mask()) >> P::FORMAT.fraction_bits) as i32
    }

    #[inline(always)]
    pub(crate) fn quieted(self) -> Self {
        self.with_bits(self.bits | P::FORMAT.quiet_bit())
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self.with_bits(self.bits & P::FORMAT.magnitude_mask())
    }

    /// Zero for a denormal, whatever the mode.
    #[inline(always)]
    pub fn flushed(self) -> Self {
        self.with_bits(P::FORMAT.flush(self.bits))
    }

    #[inline(always)]
    fn rounding(self) -> Rounding {
        self.mode.rounding(P::BITS)
    }

    /// `self * factor + addend`, rounded once.
    #[inline(always)]
    pub fn mul_add(self, factor: Self, addend: Self) -> Self {
        match (P::BITS, self.rounding()) {
            (32, Rounding::Nearest) => {
                self.with_bits(self.single().mul_add(factor.single(), addend.single()).to_bits().into())
            }
            (64, Rounding::Nearest) => self.with(self.get().mul_add(factor.get(), addend.get())),
            (64, rounding) => self.with_bits(directed_mul_add([self.bits, factor.bits, addend.bits], rounding)),
            (_, rounding) => self.with(sum_to_odd(self.get() * factor.get(), addend.get(), rounding)),
        }
    }

    /// Times two to a power.
    #[inline]
    pub fn ldexp(self, exponent: impl Into<i32>) -> Self {
        const BEYOND_ANY_SINGLE: i32 = 400;
        let exponent = exponent.into();
        match P::BITS {
            64 => self.with_bits(double(self.bits).scalbn_r(exponent, round(self.rounding())).to_bits() as u64),
            _ => self.with(self.get() * power_of_two(exponent.clamp(-BEYOND_ANY_SINGLE, BEYOND_ANY_SINGLE))),
        }
    }
}

pub(crate) fn double(bits: u64) -> Double {
    Double::from_bits(bits.into())
}

pub(crate) fn round(rounding: Rounding) -> Round {
    match rounding {
        Rounding::Nearest | Rounding::Random(_) => Round::NearestTiesToEven,
        Rounding::Up => Round::TowardPositive,
        Rounding::Down => Round::TowardNegative,
        Rounding::TowardZero => Round::TowardZero,
    }
}

fn directed_mul_add(operands: [u64; 3], rounding: Rounding) -> u64 {
    let [first, factor, addend] = operands.map(double);
    first.mul_add_r(factor, addend, round(rounding)).value.to_bits() as u64
}

fn directed_product(first: u64, second: u64, rounding: Rounding) -> u64 {
    double(first).mul_r(double(second), round(rounding)).value.to_bits() as u64
}

/// A sum whose last bit is set if it is inexact. Rounding that to a narrower format is as good as rounding the true sum.
pub(crate) fn sum_to_odd(first: f64, second: f64, rounding: Rounding) -> f64 {
    let sum = first + second;
    if sum == 0.0 && rounding == Rounding::Down {
        return -(-first - second);
    }
    let part_of_second = sum - first;
    let error = (first - (sum - part_of_second)) + (second - part_of_second);
    match error.partial_cmp(&0.0) {
        _ if sum.to_bits() & 1 != 0 => sum,
        Some(Ordering::Greater) => sum.next_up(),
        Some(Ordering::Less) => sum.next_down(),
        _ => sum,
    }
}

impl<P: Precision> Arithmetic for Real<P> {
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        match (P::BITS, self.rounding()) {
            (32, Rounding::Nearest) => self.with_bits((self.single() + other.single()).to_bits().into()),
            (64, Rounding::Nearest) => self.with(self.get() + other.get()),
            (64, _) => self.mul_add(self.with(1.0), other),
            (_, rounding) => self.with(sum_to_odd(self.get(), other.get(), rounding)),
        }
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.add(other.neg())
    }

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        match (P::BITS, self.rounding()) {
            (32, Rounding::Nearest) => self.with_bits((self.single() * other.single()).to_bits().into()),
            (64, rounding) if rounding != Rounding::Nearest => {
                self.with_bits(directed_product(self.bits, other.bits, rounding))
            }
            _ => self.with(self.get() * other.get()),
        }
    }

    /// No instruction divides, so this has no care for the mode of a double.
    fn div(self, other: Self) -> Self {
        self.with(self.get() / other.get())
    }

    fn rem(self, other: Self) -> Self {
        self.with(self.get() % other.get())
    }

    #[inline(always)]
    fn neg(self) -> Self {
        self.with_bits(self.bits ^ P::FORMAT.sign_bit())
    }
}

impl<P: Precision> PartialEq for Real<P> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

/// Each comparison stands by itself, which lets the compiler vectorise it.
impl<P: Precision> PartialOrd for Real<P> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.get().partial_cmp(&other.get())
    }

    #[inline(always)]
    fn lt(&self, other: &Self) -> bool {
        self.get() < other.get()
    }

    #[inline(always)]
    fn le(&self, other: &Self) -> bool {
        self.get() <= other.get()
    }

    #[inline(always)]
    fn gt(&self, other: &Self) -> bool {
        self.get() > other.get()
    }

    #[inline(always)]
    fn ge(&self, other: &Self) -> bool {
        self.get() >= other.get()
    }
}

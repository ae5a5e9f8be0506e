//! A value in a floating-point unit: how its bits are read, and how a result is rounded to them.

use super::exact::{Exact, Rounding};

/// The exceptions, as the fields of FCSR and MSACSR have them.
pub const INEXACT: u8 = 1;
pub const UNDERFLOW: u8 = 2;
pub const OVERFLOW: u8 = 4;
pub const DIVISION_BY_ZERO: u8 = 8;
pub const INVALID: u8 = 16;
/// A lane is rounded to a subnormal. Even if that is exact, it is an underflow where that exception is enabled.
pub const SUBNORMAL: u8 = 0x80;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Float,
    Signed,
    Unsigned,
    /// Signed, from -1 up to 1.
    Fraction,
}

/// What the control register says.
#[derive(Clone, Copy)]
pub struct Mode {
    pub rounding: Rounding,
    /// Whether results below the normal range become zero.
    pub flushes: bool,
    /// Whether the highest bit of a NaN's fraction makes it signalling, as before IEEE 754-2008.
    pub has_legacy_nans: bool,
    /// MSA flushes operands too, and calls flushing inexact.
    pub is_vector: bool,
}

#[derive(Clone, Copy)]
pub struct Real {
    pub(super) bits: u64,
    pub(super) width: u8,
    pub(super) kind: Kind,
    pub(super) mode: Mode,
    /// The exceptions of the operations that it comes from.
    pub(super) raised: u8,
}

#[derive(Clone, Copy)]
pub enum Value {
    Finite(Exact),
    Infinite { is_negative: bool },
    Nan,
}

impl Value {
    pub fn is_zero(self) -> bool {
        matches!(self, Value::Finite(number) if number.is_zero())
    }

    pub fn is_negative(self) -> bool {
        matches!(self, Value::Finite(Exact { is_negative: true, .. }) | Value::Infinite { is_negative: true })
    }
}

impl Real {
    #[inline]
    pub(super) fn fraction_bits(self) -> u32 {
        match self.width {
            16 => 10,
            32 => 23,
            _ => 52,
        }
    }

    #[inline]
    pub(super) fn sign_bit(self) -> u64 {
        1 << (self.width - 1)
    }

    #[inline]
    pub(super) fn infinity(self) -> u64 {
        self.sign_bit() - self.least_normal()
    }

    #[inline]
    pub(super) fn least_normal(self) -> u64 {
        1 << self.fraction_bits()
    }

    /// The exponent of the least number above zero.
    #[inline]
    fn least_exponent(self) -> i32 {
        let bias = (self.infinity() >> (self.fraction_bits() + 1)) as i32;
        1 - bias - self.fraction_bits() as i32
    }

    #[inline]
    pub(super) fn unsigned_bits(self) -> u64 {
        self.bits & !self.sign_bit()
    }

    #[inline]
    pub(super) fn is_negative(self) -> bool {
        self.bits & self.sign_bit() != 0
    }

    #[inline]
    pub(super) fn is_nan(self) -> bool {
        self.kind == Kind::Float && self.unsigned_bits() > self.infinity()
    }

    pub(super) fn is_signalling(self) -> bool {
        self.is_nan() && (self.bits & self.least_normal() >> 1 != 0) == self.mode.has_legacy_nans
    }

    #[inline]
    pub(super) fn is_subnormal(self) -> bool {
        self.kind == Kind::Float && (1..self.least_normal()).contains(&self.unsigned_bits())
    }

    #[inline]
    pub(super) fn raising(self, exceptions: u8) -> Self {
        Real { raised: self.raised | exceptions, ..self }
    }

    #[inline]
    pub(super) fn with_sign(self, is_negative: bool, unsigned_bits: u64) -> Self {
        Real { bits: unsigned_bits | if is_negative { self.sign_bit() } else { 0 }, ..self }
    }

    /// What an operation takes it for.
    #[inline]
    pub(super) fn as_operand(self) -> Self {
        let is_flushed = self.mode.flushes && self.mode.is_vector && self.is_subnormal();
        if is_flushed { self.with_sign(self.is_negative(), 0).raising(INEXACT) } else { self }
    }

    /// Its value as a float.
    #[inline]
    pub(super) fn value(self) -> Value {
        let is_negative = self.is_negative();
        let bits = self.unsigned_bits();
        if bits >= self.infinity() {
            return if self.is_nan() { Value::Nan } else { Value::Infinite { is_negative } };
        }
        let binades = (bits >> self.fraction_bits()).saturating_sub(1);
        let significand = (bits - (binades << self.fraction_bits())).into();
        Value::Finite(Exact { is_negative, significand, exponent: self.least_exponent() + binades as i32 })
    }

    /// A result in its format. A NaN is that of an invalid operation.
    #[inline]
    pub(super) fn holding(self, value: Value) -> Self {
        match value {
            Value::Finite(number) => self.rounded(number),
            Value::Infinite { is_negative } => self.with_sign(is_negative, self.infinity()),
            Value::Nan => self.default_nan().raising(INVALID),
        }
    }

    pub(super) fn default_nan(self) -> Self {
        let quiet_bit = self.least_normal() >> 1;
        self.with_sign(false, self.infinity() | if self.mode.has_legacy_nans { quiet_bit - 1 } else { quiet_bit })
    }

    /// The result where an operand is a NaN: the first signalling one, or else the first.
    #[cold]
    pub(super) fn nan_among(self, operands: &[Real]) -> Self {
        let signalling = operands.iter().find(|it| it.is_signalling());
        let result = self.raising(if signalling.is_some() { INVALID } else { 0 }).default_nan();
        match signalling.or_else(|| operands.iter().find(|it| it.is_nan())) {
            Some(nan) if !self.mode.has_legacy_nans => {
                let payload = nan.bits << (64 - nan.fraction_bits()) >> (64 - self.fraction_bits());
                result.with_sign(nan.is_negative(), result.bits | payload)
            }
            _ => result,
        }
    }

    fn rounded(self, number: Exact) -> Self {
        let Mode { rounding, flushes, is_vector, .. } = self.mode;
        if number.is_zero() {
            return self.with_sign(number.is_negative, 0);
        }
        // That of its last bit, if exponents had no limit.
        let exponent = number.magnitude() - self.fraction_bits() as i32;
        let binades = exponent - self.least_exponent();
        if binades < 0 && flushes {
            return self.with_sign(number.is_negative, 0).raising(if is_vector { INEXACT | UNDERFLOW } else { 0 });
        }
        let (units, is_inexact) = number.units(exponent.max(self.least_exponent()), rounding);
        let bits = (u128::from(binades.max(0).cast_unsigned()) << self.fraction_bits()) + units;
        if bits >= self.infinity().into() {
            let bits = self.infinity() - u64::from(!number.leads_away(rounding));
            return self.with_sign(number.is_negative, bits).raising(OVERFLOW | INEXACT);
        }
        // Tininess is judged after rounding.
        let is_tiny = || binades < -1 || number.units(exponent, rounding).0 < (2 * self.least_normal()).into();
        let raised = match is_inexact {
            true if binades < 0 && is_tiny() => INEXACT | UNDERFLOW,
            true => INEXACT,
            false => 0,
        };
        let result = self.with_sign(number.is_negative, bits as u64).raising(raised);
        result.raising(if is_vector && result.is_subnormal() { SUBNORMAL } else { 0 })
    }
}

//! Conversions between floats, integers and fixed-point fractions.

use super::exact::{Exact, Rounding};
use super::real::{INEXACT, INVALID, Kind, Mode, OVERFLOW, Real, Value};
use crate::run::views::Integer;

impl Real {
    /// The same, to be rounded otherwise than the control register says.
    pub fn rounding(self, rounding: Rounding) -> Real {
        Real { mode: Mode { rounding, ..self.mode }, ..self }
    }

    /// Its bits, read as a signed integer.
    pub fn as_signed(self) -> Real {
        Real { kind: Kind::Signed, ..self }
    }

    /// Its bits, read as an unsigned integer.
    pub fn as_unsigned(self) -> Real {
        Real { kind: Kind::Unsigned, ..self }
    }

    /// Reads its bits as a fixed-point fraction, and gives those of a float of twice the width. That is always exact.
    pub fn fraction_to_float<T: Integer>(self) -> T {
        T::wrapped(Real { kind: Kind::Fraction, ..self }.to_float(2 * self.width).bits.into())
    }

    pub fn to_float(self, width: u8) -> Real {
        let source = self.as_operand();
        let result = Real { kind: Kind::Float, width, ..source };
        let signed = Exact::whole(i128::from(self.unsigned_bits()) - i128::from(self.bits & self.sign_bit()));
        result.holding(match self.kind {
            Kind::Float if self.is_nan() => return result.nan_among(&[self]),
            Kind::Float => source.value(),
            Kind::Signed => Value::Finite(signed),
            Kind::Unsigned => Value::Finite(Exact::whole(self.bits.into())),
            Kind::Fraction => Value::Finite(signed.scaled(1 - i32::from(self.width))),
        })
    }

    pub fn to_signed(self, width: u8) -> Real {
        self.to_whole(Kind::Signed, width)
    }

    pub fn to_unsigned(self, width: u8) -> Real {
        self.to_whole(Kind::Unsigned, width)
    }

    pub fn to_fraction(self, width: u8) -> Real {
        self.to_whole(Kind::Fraction, width)
    }

    /// What does not fit is clamped, and a NaN gives zero. With legacy NaNs, both give the greatest value.
    fn to_whole(self, kind: Kind, width: u8) -> Real {
        const TOO_LARGE: u128 = 1 << 65;
        let source = self.as_operand();
        let count = 1_i128 << width;
        let least = if kind == Kind::Unsigned { 0 } else { -count / 2 };
        let greatest = least + count - 1;
        let exponent = if kind == Kind::Fraction { 1 - i32::from(width) } else { 0 };
        let (units, is_inexact) = match source.value() {
            Value::Finite(number) if number.magnitude() < 64 => number.units(exponent, self.mode.rounding),
            Value::Nan => (0, false),
            _ => (TOO_LARGE, false),
        };
        let whole = if self.is_negative() { -units.cast_signed() } else { units.cast_signed() };
        let clamped = whole.clamp(least, greatest);
        let raised = match kind {
            _ if self.is_nan() => INVALID,
            _ if clamped == whole => u8::from(is_inexact) * INEXACT,
            Kind::Fraction => OVERFLOW | INEXACT,
            _ => INVALID,
        };
        let result = if raised == INVALID && self.mode.has_legacy_nans { greatest } else { clamped };
        Real { bits: result.rem_euclid(count) as u64, kind, width, ..source }.raising(raised)
    }
}

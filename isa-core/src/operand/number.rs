//! The operands that `#[operand]` makes from a number or a `bool`.
#![allow(missing_docs)]

use crate::{Cause, Decoding, Encoding, Parser, Text};

/// A number whose value is `field * scale + bias`.
pub struct Number {
    /// Zero where the field's width decides.
    pub bits: u8,
    pub signed: bool,
    /// Whether text may give an unsigned field's bits as a negative number.
    pub wraps: bool,
    pub scale: u32,
    pub bias: i64,
    /// Values from this one up are printed in hexadecimal.
    pub hex_from: Option<i64>,
    /// The unsigned width that a signed field is extended to, and the rule that other values break.
    pub extension: Option<(u8, &'static str)>,
}

impl Number {
    #[inline]
    fn bits(&self, field: u32) -> u32 {
        if self.bits == 0 { field.max(1) } else { self.bits.into() }
    }

    #[inline]
    pub fn decode(&self, code: u32, cx: &Decoding<'_>) -> Option<i64> {
        let spare = 64 - self.bits(cx.width());
        let top = i64::from(code) << spare;
        let field = if self.signed { top >> spare } else { i64::from(code) };
        let field = self.extension.map_or(field, |(width, _)| field & ((1 << width) - 1));
        (top.cast_unsigned() >> spare == code.into()).then(|| field * i64::from(self.scale) + self.bias)
    }

    #[inline]
    pub fn encode(&self, value: i64, cx: &Encoding<'_>) -> Result<u32, Cause> {
        let (bits, scale) = (self.bits(cx.width()), i64::from(self.scale));
        let least = if self.signed { -(1 << (bits - 1)) } else { 0 };
        let (min, max) = (least * scale + self.bias, (least + (1 << bits) - 1) * scale + self.bias);
        if let Some((width, rule)) = self.extension {
            let fits = (0..=max).contains(&value) || ((1 << width) + min..1 << width).contains(&value);
            fits.then_some(value as u32 & (u32::MAX >> (32 - bits))).ok_or(Cause::Invalid(rule))
        } else if !(min..=max).contains(&value) {
            Err(Cause::OutOfRange { min, max })
        } else if (value - self.bias) % scale != 0 {
            Err(Cause::Misaligned(self.scale))
        } else {
            Ok(((value - self.bias) / scale) as u32 & (u32::MAX >> (32 - bits)))
        }
    }

    #[inline]
    pub fn print(&self, value: i64, out: &mut Text) {
        if self.hex_from.is_some_and(|from| value >= from) {
            out.hex(value)
        } else {
            out.decimal(value)
        };
    }

    #[inline]
    pub fn parse<T: TryFrom<i64>>(&self, input: &mut Parser<'_>) -> Result<T, Cause> {
        let value = input.deferrable()?.unwrap_or(self.bias);
        self.narrow(value, input.covered())
    }

    /// Fits a value into the Rust type. Whether it fits the field shows on encoding.
    #[inline]
    pub fn narrow<T: TryFrom<i64>>(&self, value: i64, covered: u32) -> Result<T, Cause> {
        let (bits, scale) = (self.bits(32 - covered.leading_zeros()), i64::from(self.scale));
        let half = 1 << (bits - 1);
        let value = match (self.wraps, self.signed) {
            (true, false) if (-half..0).contains(&value) => value + 2 * half,
            (true, true) if (half..2 * half).contains(&value) => value - 2 * half,
            _ => value,
        };
        let (least, most) = (
            if self.signed || self.wraps { -half } else { 0 },
            if self.signed && !self.wraps { half } else { 2 * half } - 1,
        );
        T::try_from(value).map_err(|_| match self.extension {
            Some((_, rule)) => Cause::Invalid(rule),
            None => Cause::OutOfRange { min: least * scale + self.bias, max: most * scale + self.bias },
        })
    }
}

/// A bit that is written as a word when it is set.
pub struct Switch {
    pub on: &'static str,
    pub off: Option<&'static str>,
}

impl Switch {
    #[inline]
    pub fn parse(&self, input: &mut Parser<'_>) -> Result<bool, Cause> {
        if input.eat_word(self.on) {
            Ok(true)
        } else if self.off.is_some_and(|off| input.eat_word(off)) {
            Ok(false)
        } else {
            Err(Cause::Expected(self.on))
        }
    }
}

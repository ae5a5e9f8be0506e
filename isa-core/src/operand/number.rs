//! The operands that `#[operand]` makes from a number or a `bool`.
#![allow(missing_docs)]

use crate::{Cause, Decoding, Encoding, Parser, Site, Text};

/// A number whose value is `field * scale + bias`, unless it has a table. Values are wide enough for a `u64` or an `i64`.
pub struct Number {
    /// Zero where the field's width decides.
    pub bits: u8,
    pub is_signed: bool,
    /// Whether text may give the field's bits with the other signedness.
    pub wraps: bool,
    pub scale: u32,
    pub bias: i64,
    /// Values from this one up are printed in hexadecimal.
    pub hex_from: Option<i64>,
    /// The unsigned width that a signed field is extended to.
    pub extended_bits: Option<u8>,
    pub table: Option<Table>,
    /// Says which values there are, where they are no simple range.
    pub rule: Option<&'static str>,
    pub distance: Option<Distance>,
    /// Whether its text is the address that it points to.
    pub is_address: bool,
}

/// The value of each code.
pub enum Table {
    List(&'static [i128]),
    Function(fn(u32) -> Option<i64>),
}

/// How a number points to an address.
#[derive(Clone, Copy)]
pub struct Distance {
    /// Whether it counts from the instruction, and not from zero.
    pub is_relative: bool,
    /// Bytes from the instruction's address to where it counts from.
    pub from: i64,
    /// That place is rounded down to a multiple of this.
    pub align: u32,
    /// Bytes for each one that it counts.
    pub step: u32,
}

impl Distance {
    fn origin(self, address: u64) -> u64 {
        if self.is_relative { address.wrapping_add_signed(self.from) & !(u64::from(self.align) - 1) } else { 0 }
    }

    pub fn target(self, value: i128, address: u64) -> u64 {
        self.origin(address).wrapping_add((value as u64).wrapping_mul(self.step.into()))
    }

    fn value(self, target: i64, address: u64) -> Result<i64, Cause> {
        let bytes = target.wrapping_sub(self.origin(address).cast_signed());
        let step = i64::from(self.step);
        if bytes % step == 0 { Ok(bytes / step) } else { Err(Cause::Misaligned(self.step)) }
    }
}

impl Table {
    fn value(&self, code: u32) -> Option<i128> {
        match self {
            Table::List(values) => values.get(code as usize).copied(),
            Table::Function(function) => function(code).map(i128::from),
        }
    }
}

/// For `Operand::encode`, whose codes have 32 bits.
pub fn narrow_code(code: u64) -> Result<u32, Cause> {
    code.try_into().map_err(|_| Cause::OutOfRange { min: 0, max: u32::MAX.into() })
}

fn ones(count: u32) -> u64 {
    u64::MAX >> (64 - count)
}

fn out_of_range(min: i128, max: i128) -> Cause {
    let narrow = |bound: i128| bound.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
    Cause::OutOfRange { min: narrow(min), max: narrow(max) }
}

impl Number {
    #[inline]
    fn bits(&self, field_width: u32) -> u32 {
        if self.bits == 0 { field_width.max(1) } else { self.bits.into() }
    }

    /// The least and the greatest value in so many bits.
    #[inline]
    fn range(&self, bits: u32) -> (i128, i128) {
        let count = 1_i128 << bits;
        let least = if self.is_signed { -count / 2 } else { 0 };
        (self.scaled(least), self.scaled(least + count - 1))
    }

    #[inline]
    fn scaled(&self, field: i128) -> i128 {
        field * i128::from(self.scale) + i128::from(self.bias)
    }

    /// In a field wider than its own bits, a signed number is sign-extended.
    #[inline]
    pub fn decode<T: TryFrom<i128>>(&self, code: u64, cx: &Decoding<'_>) -> Option<T> {
        if let Some(table) = &self.table {
            let code = u32::try_from(code).ok().filter(|code| code >> self.bits == 0)?;
            return self.narrow(table.value(code)?, cx.width()).ok();
        }
        let bits = self.bits(cx.width());
        let unused = 64 - cx.width().max(bits);
        let field = if self.is_signed { ((code << unused).cast_signed() >> unused).into() } else { i128::from(code) };
        let value = self.scaled(field);
        let (min, max) = self.range(bits);
        let value = Some(value).filter(|value| (min..=max).contains(value))?;
        T::try_from(self.extended_bits.map_or(value, |width| value & i128::from(ones(width.into())))).ok()
    }

    #[inline]
    pub fn encode(&self, value: i128, cx: &Encoding<'_>) -> Result<u64, Cause> {
        let code = self.code(value, self.bits(cx.width()))?;
        Ok(code & ones(cx.width().max(self.bits(cx.width()))))
    }

    /// The code of a value, sign-extended to 64 bits.
    #[inline]
    fn code(&self, value: i128, bits: u32) -> Result<u64, Cause> {
        let (min, max) = self.range(bits);
        let refusal = self.rule.map_or(out_of_range(min, max), Cause::Invalid);
        if let Some(table) = &self.table {
            let is_it = |&code: &u32| table.value(code).is_some_and(|its| its as u64 == value as u64);
            return (0..1 << bits).find(is_it).map(u64::from).ok_or(refusal);
        }
        let value = match self.extended_bits {
            Some(width) if value < 0 || value >> width != 0 => return Err(refusal),
            Some(width) if value >> (width - 1) != 0 => value - (1 << width),
            _ => value,
        };
        if !(min..=max).contains(&value) {
            return Err(refusal);
        }
        let offset = value - i128::from(self.bias);
        let scale = i128::from(self.scale);
        if offset % scale == 0 { Ok((offset / scale) as u64) } else { Err(Cause::Misaligned(self.scale)) }
    }

    #[inline(always)]
    pub fn print(&self, value: i128, out: &mut Text, site: Site<'_>) {
        let notation = &site.target().isa.dialect.notation;
        if let Some(distance) = self.distance.filter(|distance| self.is_address && distance.is_relative) {
            let bytes = Distance { align: 1, ..distance }.target(value, 0).cast_signed();
            out.push(notation.here).push(if bytes < 0 { "" } else { "+" }).decimal(bytes);
            return;
        }
        let value = match self.distance {
            Some(distance) if self.is_address => distance.target(value, 0).into(),
            _ => value,
        };
        let is_hex = self.hex_from.is_some_and(|from| value >= from.into());
        match i64::try_from(value) {
            Ok(value) if !is_hex => out.decimal(value),
            Ok(value) if notation.hex.is_empty() => out.hex(value),
            _ => out.number(value, is_hex, notation.hex),
        };
    }

    #[inline(always)]
    pub fn parse<T: TryFrom<i128>>(&self, input: &mut Parser<'_>) -> Result<T, Cause> {
        let value = match self.distance.filter(|_| self.is_address) {
            None => input.deferrable()?,
            Some(distance) => {
                let target = if distance.is_relative { input.address()? } else { input.deferrable()? };
                target.map(|target| Distance { align: 1, ..distance }.value(target, 0)).transpose()?
            }
        };
        self.narrow(value.map_or_else(|| self.placeholder(), i128::from), input.width())
    }

    /// The value that stands in for a symbol's.
    fn placeholder(&self) -> i128 {
        let first_in = |table: &Table| (0..1 << self.bits).find_map(|code| table.value(code));
        self.table.as_ref().and_then(first_in).unwrap_or(self.bias.into())
    }

    /// The value for a symbol's, in an instruction at `address`.
    pub fn resolve<T: TryFrom<i128>>(&self, value: i64, address: u64, site: Site<'_>) -> Result<T, Cause> {
        let value = self.distance.map_or(Ok(value), |distance| distance.value(value, address))?;
        self.narrow(value.into(), site.field.width())
    }

    /// The value for a number that an alias has computed. Without `bits` of its own, encoding checks its range.
    pub fn of_number<T: TryFrom<i128>>(&self, number: i128) -> Option<T> {
        if self.bits == 0 {
            return T::try_from(number).ok();
        }
        let value = self.narrow::<i128>(number, 0).ok()?;
        self.code(value, self.bits.into()).ok()?;
        self.narrow(value, 0).ok()
    }

    /// Fits a value into the Rust type. Whether it fits the field shows on encoding.
    #[inline]
    fn narrow<T: TryFrom<i128>>(&self, value: i128, field_width: u32) -> Result<T, Cause> {
        let bits = self.bits(field_width);
        let half = 1_i128 << (bits - 1);
        // An expression has 64 bits and no sign of its own.
        let wraps = self.wraps || bits == 64;
        let value = match (wraps, self.is_signed) {
            (true, false) if (-half..0).contains(&value) => value + 2 * half,
            (true, true) if (half..2 * half).contains(&value) => value - 2 * half,
            _ => value,
        };
        let as_unsigned = || T::try_from(i128::from(value as u64)).ok().filter(|_| self.table.is_some());
        T::try_from(value).ok().or_else(as_unsigned).ok_or_else(|| {
            let least = if self.is_signed || wraps { -half } else { 0 };
            let end = if self.is_signed && !wraps { half } else { 2 * half };
            self.rule.map_or(out_of_range(self.scaled(least), self.scaled(end - 1)), Cause::Invalid)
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

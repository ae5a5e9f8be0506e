//! Plain numbers in scalar instructions.

use core::marker::PhantomData;

use isa_core::{Cause, CodeRange, Decoding, Encoding, Info, Operand, Parser, Site, Style, Text, operand};

use crate::Gfx;
use crate::operand::data::{B32, Data, Number};
use crate::operand::{Location, Place, class, constant};

/// Sixteen bits that are sign-extended. They print as unsigned, and read either way.
#[operand(Gfx, bits = 16, wraps, hex)]
pub struct Simm16(pub u16);

/// Sixteen bits that are zero-extended.
#[operand(Gfx, bits = 16, hex)]
pub struct Uimm16(pub u16);

/// A count or a selection, which prints in decimal while it is small.
#[operand(Gfx, bits = 16, wraps, hex_from = 65)]
pub struct Count(pub u16);

/// The number of a barrier, as an inline constant.
pub type BarrierId = Location<crate::operand::data::B32, { class::INLINE }>;

/// What `s_endpgm` tells a debugger. Zero is not written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ExitCode(pub u16);

impl Operand for ExitCode {
    const INFO: Info = Info::new("ExitCode", 16).style(Style::Optional).plain();

    fn from_raw(raw: u64) -> Self {
        ExitCode(raw as u16)
    }

    fn to_raw(self) -> u64 {
        self.0.into()
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.decimal(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.integer_in(0..=0xffff).map(|code| ExitCode(code as u16))
    }
}

/// A branch's distance in words, from the instruction after it.
///
/// It is written as that number, or as a label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BranchOffset(pub i16);

impl Operand for BranchOffset {
    const INFO: Info = Info::new("BranchOffset", 16).relative().plain();

    fn from_raw(raw: u64) -> Self {
        BranchOffset(raw as i16)
    }

    fn to_raw(self) -> u64 {
        self.0.cast_unsigned().into()
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.decimal(self.0.cast_unsigned());
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        match input.deferrable()?.unwrap_or(0) {
            words @ -0x8000..=0xffff => Ok(BranchOffset(words as i16)),
            _ => Err(Cause::OutOfRange { min: -0x8000, max: 0xffff }),
        }
    }

    fn constant(self, _: Site<'_>) -> Option<i64> {
        Some(self.0.into())
    }

    fn branch_target(self, address: u64) -> Option<u64> {
        Some(address.wrapping_add_signed(4 + 4 * i64::from(self.0)))
    }

    fn resolve(self, target: i64, address: u64, _: Site<'_>) -> Result<Self, Cause> {
        match target.wrapping_sub_unsigned(address).wrapping_sub(4) {
            bytes if bytes % 4 != 0 => Err(Cause::Misaligned(4)),
            bytes => i16::try_from(bytes / 4)
                .map(BranchOffset)
                .map_err(|_| Cause::Invalid("a branch reaches 128 KiB either way")),
        }
    }
}

/// A constant of type `T` that always takes the word after the instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Literal<T>(u32, PhantomData<T>);

impl<T> Literal<T> {
    /// The constant with these bits.
    pub const fn new(bits: u32) -> Self {
        Literal(bits, PhantomData)
    }

    /// Its bits.
    pub const fn bits(self) -> u32 {
        self.0
    }
}

impl<T: Data> Literal<T> {
    /// A 16-bit float's literal keeps the sign extension of a negative integer, as a 16-bit integer's does.
    fn from_integer(value: i64) -> Result<Self, Cause> {
        constant::from_integer(value, T::NUMBER, true, false).map(|_| Literal::new(value as u32))
    }
}

impl<T: Data> Operand for Literal<T> {
    const INFO: Info = match T::NUMBER {
        // These have a range to check.
        Number::B16 | Number::F16 | Number::Bf16 => Info::new("Literal", 0).with_literals(),
        _ => Info::new("Literal", 0).ranges(&[const { CodeRange::literal(0, 32) }]),
    }
    .reads_as::<Literal<B32>>();

    fn from_raw(raw: u64) -> Self {
        Literal::new((raw >> 32) as u32)
    }

    fn to_raw(self) -> u64 {
        u64::from(self.0) << 32
    }

    fn from_parts(_: u64, literal: u64) -> Self {
        Literal::new(literal as u32)
    }

    fn to_parts(self) -> (u64, Option<u64>) {
        (0, Some(self.0.into()))
    }

    fn decode(_: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        cx.trailing(0).map(Literal::new)
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        if cx.is_strict() {
            Self::from_integer(self.0.cast_signed().into())?;
        }
        cx.set_trailing(0, self.0).map(|()| 0)
    }

    /// An integer prints as the inline constant with the same bits would.
    fn print(self, out: &mut Text, site: Site<'_>) {
        let inline = constant::inline(self.0.into(), T::NUMBER, site.target().generation() >= 8);
        match inline.filter(|_| T::NUMBER == Number::B32).map(|source| source.place()) {
            Some(Place::Scalar(scalar)) => out.push(crate::operand::Scalar::CODES.name(scalar.raw(), site.target())),
            _ => out.hex(self.0),
        };
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let wrapped = input.eat_pair("lit", b'(');
        let literal = match input.real() {
            Some(real) => Literal::new(constant::from_real(real, T::NUMBER, true, false)?.literal()),
            None => Self::from_integer(input.deferrable()?.unwrap_or(0))?,
        };
        if wrapped { input.expect(b')').map(|()| literal) } else { Ok(literal) }
    }

    fn constant(self, _: Site<'_>) -> Option<i64> {
        Some(self.0.into())
    }

    fn resolve(self, value: i64, _: u64, _: Site<'_>) -> Result<Self, Cause> {
        Self::from_integer(value)
    }
}

//! An operand type as a value.

use core::any::TypeId;
use core::fmt;

use super::{Info, Operand, Register, Site, Style, Value};
use crate::fact::find_fact;
use crate::fast::{ExceptionTable, exception};
use crate::values::{Parts, Values};
use crate::{Cause, Decoding, Encoding, Fact, Parser, Role, Subtarget, Text, Untyped};

type EachRegister<'a> = &'a mut dyn FnMut(Register, Role);

/// An operand type, for code that handles all of them alike.
pub struct OperandType {
    pub(crate) print: fn(Site<'_>, &mut Text),
    /// The type that it [reads as](Info::reads_as), or its own.
    view: TypeId,
    id: TypeId,
    pub(crate) info: Info,
    pub(crate) exceptions: &'static ExceptionTable,
    /// Gives the raw value, and leaves a literal in the context.
    pub(crate) decode: fn(u64, &mut Decoding<'_>) -> Option<u64>,
    /// Encodes the operand of an index, or leaves the cause in the context.
    pub(crate) encode: fn(usize, &mut Encoding<'_>) -> Option<u64>,
    /// Reads the parser's current operand into its values.
    pub(crate) parse: fn(&mut Parser<'_>) -> Result<(), Cause>,
    pub(crate) settle: fn(u64, &mut Untyped) -> Result<(), Cause>,
    pub(crate) registers: fn(Site<'_>, EachRegister<'_>),
    pub(crate) constant: fn(Site<'_>) -> Option<i64>,
    pub(crate) value: fn(Site<'_>) -> Value,
    pub(crate) branch_target: fn(Site<'_>, u64) -> Option<u64>,
    pub(crate) resolve: fn(Site<'_>, i64, u64) -> Result<Parts, Cause>,
    pub(crate) from_number: fn(i128, &Subtarget) -> Option<u64>,
    /// The parts of a raw value that [`Operand::to_raw`] gave.
    pub(crate) split: fn(u64) -> Parts,
    /// The parts of the operand of an index.
    pub(crate) parts: fn(&Values, usize) -> Parts,
    pub(crate) debug: fn(&Values, usize, &mut fmt::Formatter<'_>) -> fmt::Result,
}

/// What a type's ranges say of a code.
pub(crate) enum CodeKind {
    /// It is its own raw value.
    Itself,
    /// It stands for a literal of so many bits.
    Literal(u8),
    /// The type's own functions must tell.
    Other,
}

impl OperandType {
    pub(super) const fn of<T: Operand>() -> Self {
        let id = TypeId::of::<T>();
        OperandType {
            id,
            view: if let Some(view) = T::INFO.view { view } else { id },
            info: T::INFO,
            exceptions: const { if T::INFO.ranges.is_empty() { ExceptionTable::ALL } else { Self::exceptions::<T>() } },
            decode: |code, cx| {
                let (raw, literal) = T::decode_wide(code, cx)?.to_parts();
                cx.literal = literal;
                Some(raw)
            },
            encode: |index, cx| {
                let value: T = cx.instruction().values().load(index);
                value.encode_wide(cx).map_err(|cause| cx.cause = cause).ok()
            },
            print: |site, out| site.load::<T>().print(out, site),
            parse: |input| T::parse(input).map(|value| input.store(value)),
            settle: |raw, instruction| T::from_raw(raw).settle(instruction),
            registers: |site, each| site.load::<T>().registers(site, each),
            constant: |site| site.load::<T>().constant(site),
            value: |site| site.load::<T>().as_value(site),
            branch_target: |site, address| site.load::<T>().branch_target(address),
            resolve: |site, value, address| site.load::<T>().resolve(value, address, site).map(T::to_parts),
            from_number: |number, target| T::__from_number(number, target).map(T::to_raw),
            split: |raw| T::from_raw(raw).to_parts(),
            parts: |values, index| values.load::<T>(index).to_parts(),
            debug: |values, index, f| values.load::<T>(index).fmt(f),
        }
    }

    const fn exceptions<T: Operand>() -> &'static ExceptionTable {
        &const { ExceptionTable::of(T::INFO.ranges) }
    }

    /// Whether it is `T`, or [reads as](Info::reads_as) one.
    #[inline]
    pub fn is<T: Operand>(&self) -> bool {
        self.view == TypeId::of::<T>() || self.id == TypeId::of::<T>()
    }

    /// Its fact of type `F`, if [`Info::facts`] gave it one.
    pub fn fact<F: Fact>(&self) -> Option<&'static F> {
        find_fact(self.info.facts)
    }

    /// The name of the class of values that it takes.
    pub fn class(&self) -> &'static str {
        self.info.class
    }

    /// Bits in the data that it stands for, or `None` if that is no register or depends on its value.
    pub fn width(&self) -> Option<u16> {
        Some(self.info.width).filter(|&width| width != 0)
    }

    /// Whether it is written after the other operands, in any order.
    #[inline]
    pub(crate) fn is_modifier(&self) -> bool {
        matches!(self.info.style, Style::Optional | Style::Always | Style::Required)
    }

    #[inline]
    pub(crate) fn classify(&self, code: u64, target: &Subtarget) -> CodeKind {
        // The table is derived from the ranges, and mostly spares a search through them.
        match self.exceptions.get(code).map(|flags| flags & target.exceptions) {
            Some(0) => CodeKind::Itself,
            Some(exception::NOT_IN_RANGE) => CodeKind::Other,
            _ => match self.info.ranges.iter().find(|range| range.contains(code, target)) {
                Some(range) => range.literal_bits.map_or(CodeKind::Itself, CodeKind::Literal),
                None => CodeKind::Other,
            },
        }
    }
}

impl fmt::Debug for OperandType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.class())
    }
}

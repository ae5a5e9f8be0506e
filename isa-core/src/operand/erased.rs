//! An operand type as a value.

use core::any::TypeId;
use core::fmt;

use super::meaning::Meaning;
use super::{Info, Operand, Site};
use crate::fact::find_fact;
use crate::fast::{ExceptionTable, exception};
use crate::values::Values;
use crate::{Cause, Decoding, Encoding, Fact, Parser, Subtarget, Text};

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
    pub(crate) debug: fn(&Values, usize, &mut fmt::Formatter<'_>) -> fmt::Result,
    pub(crate) meaning: &'static Meaning,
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
            decode: decode::<T>,
            encode: encode::<T>,
            print: print::<T>,
            parse: parse::<T>,
            debug: debug::<T>,
            meaning: const { if let Some(shared) = T::INFO.meaning { shared } else { Meaning::of::<T>() } },
        }
    }

    const fn exceptions<T: Operand>() -> &'static ExceptionTable {
        &const { ExceptionTable::of(T::INFO.ranges) }
    }

    /// Whether it is `T`, or [reads as](Info::reads_as) one.
    #[inline]
    pub fn is<T: Operand>(&self) -> bool {
        // The two are the same for a type that reads as no other.
        self.view == TypeId::of::<T>() || const { T::INFO.view.is_some() } && self.id == TypeId::of::<T>()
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

// These are no closures, since the compiler makes a copy of a closure, and a shim for it, in each unit that names it.

fn decode<T: Operand>(code: u64, cx: &mut Decoding<'_>) -> Option<u64> {
    let (raw, literal) = T::decode_wide(code, cx)?.to_parts();
    cx.literal = literal;
    Some(raw)
}

fn encode<T: Operand>(index: usize, cx: &mut Encoding<'_>) -> Option<u64> {
    match cx.instruction().values().load::<T>(index).encode_wide(cx) {
        Ok(code) => Some(code),
        Err(cause) => {
            cx.cause = cause;
            None
        }
    }
}

fn print<T: Operand>(site: Site<'_>, out: &mut Text) {
    site.load::<T>().print(out, site);
}

fn parse<T: Operand>(input: &mut Parser<'_>) -> Result<(), Cause> {
    let value = T::parse(input)?;
    input.store(value);
    Ok(())
}

fn debug<T: Operand>(values: &Values, index: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    values.load::<T>(index).fmt(f)
}

impl fmt::Debug for OperandType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.class())
    }
}

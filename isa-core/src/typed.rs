//! The typed enums, as thin views of the engine's raw values.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::decoder::Yield;
use crate::describe::Operation;
use crate::encode::Encoded;
use crate::expr::Symbols;
use crate::parse::{self, Parsed};
use crate::table::{Family, MAX_OPERANDS, Real, Set, Values, mostly_plain};
use crate::{Cause, Description, Error, Processor, Subtarget, Target, Untyped};

/// An operation, a form and the operands' values, for no processor in particular.
#[derive(Clone)]
#[allow(missing_docs)]
#[repr(C)]
pub struct Raw {
    pub values: Values,
    pub family: &'static Family,
    pub op: u16,
    pub form: u8,
}

impl Raw {
    #[inline]
    pub(crate) fn new(family: &'static Family) -> Self {
        Raw { values: [0; MAX_OPERANDS], family, op: 0, form: 0 }
    }

    /// The raw form of a typed value.
    pub fn of<T: Typed>(value: &T) -> Self {
        let mut raw = Raw::new(T::FAMILIES[0]);
        value.store(&mut raw, 0);
        raw
    }
}

impl PartialEq for Raw {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.family, other.family)
            && (self.op, self.form, self.values) == (other.op, other.form, other.values)
    }
}

impl Hash for Raw {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.family.name, self.op, self.form, self.values).hash(state);
    }
}

impl fmt::Debug for Raw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct(self.family.ops.get(usize::from(self.op)).map_or("", |op| op.variant));
        if let Some(form) = self.rows().next().and_then(|row| Description::new(self.family, row).form()) {
            out.field("form", &format_args!("{form}"));
        }
        for (name, kind, value) in self.fields() {
            out.field(name, &fmt::from_fn(|f| (kind.debug)(value, f)));
        }
        out.finish()
    }
}

/// A struct of operands that several operations share. `#[shape]` implements it.
#[allow(missing_docs)]
pub trait Shape: Copy {
    fn load(raw: &Raw) -> Self;
    fn store(&self, raw: &mut Raw);
}

/// An enum of the ways to encode an operation. `#[forms]` implements it.
#[allow(missing_docs)]
pub trait Forms: Copy {
    /// The form's own operands start at `first`.
    fn load(raw: &Raw, first: usize) -> Self;
    fn store(&self, raw: &mut Raw, first: usize);
}

/// An instruction with named, typed operands: a value of an `#[isa]` or an `#[isa_set]` enum.
///
/// A value belongs to no processor in particular, so most methods take a target.
pub trait Typed: Copy + fmt::Debug + Eq + Hash + Send + Sync + 'static {
    /// The processors of its instruction set.
    type Processor: Processor;

    #[doc(hidden)]
    const FAMILIES: &'static [&'static Family];

    /// The value of the operation that has this rank in a group. Groups are counted through all its families.
    #[doc(hidden)]
    fn load(group: usize, raw: &Raw, rank: usize) -> Option<Self>;

    /// Fills in `raw`, and looks up its real on a processor.
    #[doc(hidden)]
    fn store(&self, raw: &mut Raw, processor: u8) -> Real;

    /// The instruction on a target, for a look at its operands, registers and control flow.
    ///
    /// # Errors
    /// If the target lacks the operation in this form.
    #[inline]
    fn untyped(&self, target: impl Into<Target<Self::Processor>>) -> Result<Untyped, Error> {
        let target = *target.into();
        let mut untyped = Untyped::blank(Self::FAMILIES[0], target);
        untyped.take(self, target.index).map(|()| untyped)
    }

    /// Its bytes on a target.
    ///
    /// # Errors
    /// If the target lacks the instruction, an operand does not fit, or a constraint is broken.
    #[inline]
    fn encode(&self, target: impl Into<Target<Self::Processor>>) -> Result<Encoded, Error> {
        let target = *target.into();
        let mut untyped = Untyped::blank(Self::FAMILIES[0], target);
        untyped.take(self, target.index)?;
        untyped.encode_inline()
    }

    /// Calls `emit` with the reals that it stands for on a target, as [`Untyped::expand`] does.
    ///
    /// # Errors
    /// If the target lacks the instruction, an operand does not fit, or a scratch register is lacking.
    fn expand(
        &self,
        target: impl Into<Target<Self::Processor>>,
        scratch: &[impl crate::codegen::Storage],
        emit: impl FnMut(&Untyped),
    ) -> Result<(), Error> {
        self.untyped(target)?.expand(scratch, emit)
    }

    /// Its text on a target or, if that target lacks it, on the first processor that has it.
    fn display(&self, target: impl Into<Target<Self::Processor>>) -> impl fmt::Display {
        let target = *target.into();
        let mut untyped = Untyped::blank(Self::FAMILIES[0], target);
        if untyped.take(self, target.index).is_err()
            && let Some(row) = untyped.raw.rows().next()
        {
            untyped.target = Subtarget::new(untyped.target.isa, row.processors().trailing_zeros() as u8);
            untyped.select(row);
        }
        untyped
    }

    /// What the tables say of its encoding on a target.
    ///
    /// # Errors
    /// If the target lacks the operation in this form.
    fn description(&self, target: impl Into<Target<Self::Processor>>) -> Result<Description, Error> {
        self.untyped(target).map(|untyped| untyped.description())
    }

    /// Its operation: what stays the same on every processor.
    fn operation(&self) -> Operation {
        let raw = Raw::of(self);
        Operation::new(raw.family, raw.op)
    }

    /// Every operation of this enum.
    fn operations() -> impl Iterator<Item = Operation> {
        Self::FAMILIES.iter().flat_map(|&family| (0..family.ops.len() as u16).map(move |op| Operation::new(family, op)))
    }
}

/// All the instructions of an instruction set: an `#[isa_set]` enum. [`Decoder`](crate::Decoder) reads them.
pub trait InstructionSet: Typed {
    #[doc(hidden)]
    const SET: &'static Set;

    /// The size of every layout, or zero if they differ.
    #[doc(hidden)]
    const ONLY_SIZE: usize;

    #[doc(hidden)]
    const MOSTLY_PLAIN: bool = mostly_plain(Self::FAMILIES);

    /// One for each group.
    #[doc(hidden)]
    const YIELDS: &'static [Yield<Self>];

    /// How many levels of a decision tree it takes to reach most reals.
    #[doc(hidden)]
    const DEPTH: usize;

    /// Reads one instruction from its text.
    ///
    /// # Errors
    /// If the text is no instruction that the target can encode.
    fn parse(target: impl Into<Target<Self::Processor>>, text: &str) -> Result<Self, Error> {
        parse::line::<Self, _>(target.into(), text, None, |parsed| {
            parsed.instruction.typed().ok_or_else(|| Cause::UnknownMnemonic(None).into())
        })
    }

    /// Turns the text of one instruction into its bytes.
    ///
    /// # Errors
    /// If the text is no instruction that the target can encode.
    fn assemble(target: impl Into<Target<Self::Processor>>, text: &str) -> Result<Encoded, Error> {
        parse::line::<Self, _>(target.into(), text, None, |parsed| {
            parsed.bytes.ok_or_else(|| Cause::NeedsExpansion.into())
        })
    }

    /// Reads one instruction whose operands may name symbols.
    ///
    /// # Errors
    /// If the text is no instruction that the target can encode.
    fn parse_with(
        target: impl Into<Target<Self::Processor>>,
        text: &str,
        symbols: Option<&mut dyn Symbols>,
    ) -> Result<Parsed, Error> {
        parse::line::<Self, _>(target.into(), text, symbols, |parsed| Ok(parsed.clone()))
    }

    /// The operations that go by a mnemonic, each with the processors that take the mnemonic for it.
    fn lookup(mnemonic: &str) -> impl Iterator<Item = (Operation, crate::Processors)> {
        Self::SET.entries(mnemonic).filter_map(|entry| {
            let family = *Self::FAMILIES.get(usize::from(entry.family()))?;
            Some((
                Operation::new(family, entry.op() as u16),
                crate::Processors { isa: family.isa, mask: entry.processors() },
            ))
        })
    }
}

//! The typed enums, as thin views of the engine's raw values.

use core::fmt;
use core::hash::{Hash, Hasher};

use crate::decoder::BuildItem;
use crate::describe::Operation;
use crate::encode::Encoded;
use crate::expr::Symbols;
use crate::parse::{self, Parsed};
use crate::table::{Family, Real, Set};
use crate::values::Values;
use crate::{Cause, Description, Error, OperationId, Processor, Processors, Subtarget, Target, Untyped};

/// An operation, a form and the operands' values, for no processor in particular.
#[derive(Clone)]
#[allow(missing_docs)]
#[repr(C)]
pub struct Raw {
    pub values: Values,
    pub family: &'static Family,
    pub operation: u16,
    pub form: u8,
}

impl Raw {
    #[inline]
    pub(crate) fn new(family: &'static Family) -> Self {
        Raw { values: Values::ZERO, family, operation: 0, form: 0 }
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
            && (self.operation, self.form, &self.values) == (other.operation, other.form, &other.values)
    }
}

impl Hash for Raw {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.family.name, self.operation, self.form, &self.values).hash(state);
    }
}

impl fmt::Debug for Raw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct(Operation::new(self.family, self.operation).path().1);
        if let Some(form) = self.rows().next().and_then(|row| Description::new(self.family, row).form()) {
            out.field("form", &format_args!("{form}"));
        }
        let fields = self.rows().next().map_or(&[][..], |row| self.family.layout_of(row).fields);
        for (index, field) in fields.iter().enumerate().filter(|(_, field)| !field.ty.info.text_only) {
            out.field(field.name, &fmt::from_fn(|f| (field.ty.debug)(&self.values, index, f)));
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

    /// How many operations it has.
    const OPERATION_COUNT: usize;

    #[doc(hidden)]
    const FAMILIES: &'static [&'static Family];

    /// The place of its operation, counted through all its families.
    #[doc(hidden)]
    fn __position(&self) -> u32;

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
        let mut position = self.__position() as usize;
        let mut families = Self::FAMILIES;
        while let [family, later @ ..] = families
            && !later.is_empty()
            && position >= family.operations.len()
        {
            position -= family.operations.len();
            families = later;
        }
        Operation::new(families[0], position as u16)
    }

    /// The number of its operation among those of this enum. It costs no more than a `match`.
    #[inline]
    fn operation_id(&self) -> OperationId {
        OperationId(self.__position())
    }

    /// Every operation of this enum, in the order of their [ids](OperationId).
    fn operations() -> impl Iterator<Item = Operation> {
        let of_family = |&family: &&'static Family| {
            (0..family.operations.len()).map(move |index| Operation::new(family, index as u16))
        };
        Self::FAMILIES.iter().flat_map(of_family)
    }
}

/// Whether most layouts are plain, so that it pays the decoder to test for that first.
const fn is_mostly_plain(mut families: &[&Family]) -> bool {
    let mut plain = 0;
    let mut all = 0;
    while let [family, other_families @ ..] = families {
        let mut layouts = family.layouts;
        all += layouts.len();
        while let [layout, other_layouts @ ..] = layouts {
            plain += layout.fast.is_plain() as usize;
            layouts = other_layouts;
        }
        families = other_families;
    }
    2 * plain > all
}

/// All the instructions of an instruction set: an `#[isa_set]` enum. [`Decoder`](crate::Decoder) reads them.
pub trait InstructionSet: Typed {
    #[doc(hidden)]
    const SET: &'static Set;

    /// The size of every layout, or zero if they differ.
    #[doc(hidden)]
    const ONLY_SIZE: usize;

    #[doc(hidden)]
    const IS_MOSTLY_PLAIN: bool = is_mostly_plain(Self::FAMILIES);

    /// One for each group.
    #[doc(hidden)]
    const ITEM_BUILDERS: &'static [BuildItem<Self>];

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

    /// As [`parse_with`](Self::parse_with), into the caller's own memory. That spares a copy of several hundred bytes.
    ///
    /// # Errors
    /// If the text is no instruction that the target can encode.
    #[inline(always)]
    fn parse_into<'a>(
        target: impl Into<Target<Self::Processor>>,
        text: &str,
        symbols: &mut dyn Symbols,
        room: &'a mut Option<Parsed>,
    ) -> Result<&'a Parsed, Error> {
        parse::into::<Self>(target.into(), text, symbols, room)
    }

    /// Calls `each` with every reading of one instruction whose operands may name symbols, so that an assembler can pick
    /// the shortest encoding that reaches.
    ///
    /// The first is what [`parse_with`](Self::parse_with) gives. While they wait for a symbol, more follow: those with as
    /// much fixed text in their syntax. One that waits for none is the last, and is the one to take, since it has read
    /// as a register or a constant what the others took for a symbol.
    ///
    /// # Errors
    /// If there is no reading.
    fn parse_all(
        target: impl Into<Target<Self::Processor>>,
        text: &str,
        symbols: &mut dyn Symbols,
        each: &mut dyn FnMut(&Parsed),
    ) -> Result<(), Error> {
        parse::readings::<Self>(target.into(), text, symbols, each)
    }

    /// Whether the text of some instructions does not start with a mnemonic, as in `r1 = 5`.
    fn has_free_syntax() -> bool {
        Self::SET.unhashed_spellings().any(parse::is_free)
    }

    /// The operations that go by a mnemonic, each with the processors that take the mnemonic for it.
    fn lookup(mnemonic: &str) -> impl Iterator<Item = (Operation, Processors)> {
        let is_named = |&spelling: &_| Self::SET.name(spelling).eq_ignore_ascii_case(mnemonic);
        Self::SET.spellings_of(isa_schema::Word::new(mnemonic)).filter(is_named).filter_map(|spelling| {
            let family = *Self::FAMILIES.get(usize::from(spelling.family()))?;
            let processors = Processors { isa: family.isa, mask: spelling.processors() };
            Some((Operation::new(family, spelling.operation()), processors))
        })
    }
}

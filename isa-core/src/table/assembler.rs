//! What a definition declares for the assembler of whole sources, and how `isa-asm` gets at it.

use super::Expander;
use crate::codegen::Expansion;
use crate::expr::Notation;
use crate::{Error, OperandDescription, Subtarget, Untyped};

/// The parts of `#[dialect]` that concern a source, and not one instruction.
pub struct Conventions {
    /// The size of `.word`.
    pub word_bytes: u8,
    /// The text of the instructions that pad code.
    pub padding: &'static [&'static str],
    /// Whether a flat binary is an image of memory, with data and addresses.
    pub is_flat: bool,
    pub aligns_by_exponent: bool,
    pub has_byte_strings: bool,
    pub directives: &'static [Directive],
}

impl Conventions {
    pub const GNU: Conventions = Conventions {
        word_bytes: 4,
        padding: &[],
        is_flat: false,
        aligns_by_exponent: false,
        has_byte_strings: false,
        directives: &[],
    };
}

pub struct Directive {
    /// In lower case, with its dot.
    pub name: &'static str,
    /// The word that must follow, if any.
    pub argument: &'static str,
    /// The common directive that it stands for. Without one it is ignored.
    pub means: Option<&'static str>,
}

/// An operator on expressions, such as `%hi`.
#[derive(Debug)]
pub struct DeclaredOperator {
    pub name: &'static str,
    pub kind: OperatorKind,
    /// What it makes of a number. Without this, only a linker can tell.
    pub value: Option<fn(i64) -> i64>,
    pub is_thread_local: bool,
}

impl PartialEq for DeclaredOperator {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for DeclaredOperator {}

/// What an operator applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperatorKind {
    /// The address.
    Absolute,
    /// The distance to it from the instruction.
    Relative,
    /// The distance that the instruction at the address has found with a relative operator.
    Paired,
}

/// A processor's part of an ELF header.
pub struct Elf {
    pub machine: u16,
    pub flags: u32,
    pub is_64: bool,
    pub has_explicit_addends: bool,
    pub data_relocations: &'static [RelocationRule],
}

/// `#[relocation]` or `#[data_relocation]`.
pub struct RelocationRule {
    pub name: &'static str,
    pub kind: u32,
    /// The name of the operator that asks for it; empty for a bare symbol.
    pub operator: &'static str,
    /// Data has none.
    pub operand: Option<crate::Name>,
    /// For data: its size, and whether its own address is subtracted.
    pub bytes: u8,
    pub is_relative: bool,
    /// Where it applies, from the instruction's first byte.
    pub offset: u8,
    pub addend: i8,
    /// Whether it names the instruction's own address in place of the symbol.
    pub is_paired: bool,
}

#[doc(hidden)]
impl Subtarget {
    pub fn __conventions(&self) -> &'static Conventions {
        &self.isa.dialect.conventions
    }

    pub fn __elf(&self) -> Option<&'static Elf> {
        self.isa.processors.get(usize::from(self.index))?.elf
    }
}

#[doc(hidden)]
impl Notation {
    pub fn __operators(&self) -> &'static [DeclaredOperator] {
        self.operators
    }
}

#[doc(hidden)]
impl OperandDescription {
    pub fn __is_relative(&self) -> bool {
        self.field.ty.info.relative
    }

    /// Whether it is relative, and yet its text is the address.
    pub fn __is_address(&self) -> bool {
        self.field.ty.info.is_address
    }
}

#[doc(hidden)]
impl Untyped {
    /// Calls `emit` with the reals of one of its other forms, or without one with those that it stands for. After an
    /// error, some may have been emitted.
    pub fn __expand_as(&self, form: Option<&Expander>, emit: &mut dyn FnMut(&Untyped)) -> Result<(), Error> {
        Expansion::without_scratch(*self.target(), &mut |real, _| emit(real), |out| match form {
            Some(form) => (form.run)(self, out),
            None => out.push_untyped(self),
        })
    }
}

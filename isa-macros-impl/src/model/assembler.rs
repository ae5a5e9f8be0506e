//! What is declared for the assembler of whole sources.

use proc_macro2::Ident;
use syn::Expr;

#[derive(Default)]
pub struct Conventions {
    pub word_bytes: u8,
    pub padding: Vec<String>,
    pub is_flat: bool,
    pub aligns_by_exponent: bool,
    pub has_byte_strings: bool,
    pub directives: Vec<Directive>,
}

pub struct Directive {
    pub name: String,
    pub argument: String,
    /// Without it, the directive is ignored.
    pub means: Option<String>,
}

pub struct Operator {
    pub name: String,
    pub kind: OperatorKind,
    pub value: Option<Expr>,
    pub is_thread_local: bool,
}

/// As `isa_core`'s.
#[derive(Clone, Copy, Debug)]
pub enum OperatorKind {
    Absolute,
    Relative,
    Paired,
}

#[derive(Clone, Copy)]
pub struct Elf {
    pub machine: u16,
    pub flags: u32,
    pub is_64: bool,
    pub has_explicit_addends: bool,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Relocation {
    pub name: String,
    pub kind: u32,
    pub operator: String,
    /// Data has none.
    pub operand: Option<Ident>,
    pub bytes: u8,
    pub is_relative: bool,
    pub offset: u8,
    pub addend: i8,
    pub is_paired: bool,
}

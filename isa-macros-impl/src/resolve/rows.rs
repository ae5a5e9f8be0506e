//! What resolving a family gives: the contents of its tables. Numbers are indices into those.

use std::collections::BTreeMap;
use std::ops::Range;

use isa_schema::{Action, Anchor, Binding};
use proc_macro2::{Ident, Span};

use super::Semantics;
use super::patterns::Patterns;
use crate::model::{Cpus, Expansion, Fact, Formula, Relocation, Run, Segment};
use crate::support::Interner;
use crate::support::tokens::Fragment;

#[derive(Default)]
pub struct Resolved {
    /// In the order of their operations.
    pub rows: Vec<Row>,
    pub layouts: Interner<OperandLayout>,
    pub formats: Interner<FormatRow>,
    pub fields: Interner<BoundField>,
    pub properties: Interner<RowProperties>,
    pub mnemonics: Interner<String>,
    pub type_checks: TypeChecks,
    /// For each operation.
    pub aliases: Vec<Vec<Alias>>,
    /// For each operation.
    pub twins: Vec<Option<usize>>,
    pub patterns: Patterns,
    /// Each with the index of its operation.
    pub expansions: Vec<(usize, Expansion)>,
    /// Empty without `#[runs]`.
    pub semantics: Interner<Semantics>,
}

/// One encoding of an operation, on all the processors that agree about it.
#[derive(Clone, PartialEq, Eq)]
pub struct Row {
    pub cpus: Cpus,
    pub operation: usize,
    pub form: usize,
    pub opcode: u32,
    /// The fixed bits, with those that decoding ignores.
    pub bits: u128,
    pub layout: usize,
    pub properties: usize,
    pub mnemonic: usize,
    pub also_read: Vec<usize>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct RowProperties {
    pub flags: u64,
    pub target_flags: u64,
    pub uses: u64,
    pub defs: u64,
    pub class: Option<usize>,
    pub expansion: Option<usize>,
    pub facts: Vec<Fact>,
    pub semantics: Option<usize>,
    /// The expansions that `#[relax]` gives.
    pub other_forms: Range<usize>,
    pub relocations: Vec<Relocation>,
}

/// Operands of particular types in one format.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OperandLayout {
    pub fields: Vec<usize>,
    pub syntax: Syntax,
    pub format: usize,
}

/// What an operand layout owes to its format and its form, whatever the operands' types.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct FormatRow {
    pub name: String,
    pub form: String,
    pub diagram: Vec<Segment>,
    pub mask: u128,
    /// In bytes; zero for a pseudo.
    pub size: u8,
    pub trailing_words: u8,
    pub has_trailing_operand: bool,
    pub suffix: String,
    pub printed_suffix: String,
    pub has_shared_bits: bool,
    pub has_copies: bool,
    pub checks: Vec<Check>,
    pub infers: Vec<Fragment>,
    pub flow: Option<Fragment>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Check {
    Function { path: Fragment, on_decoding: bool },
    Constraint { formula: Formula<usize>, message: String },
}

impl Check {
    pub fn holds_on_decoding(&self) -> bool {
        !matches!(self, Check::Function { on_decoding: false, .. })
    }
}

/// An operand, and the bits that one layout has for it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BoundField {
    pub name: String,
    pub ty: Fragment,
    pub role: Role,
    pub binding: Binding,
    pub is_omittable: bool,
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Read,
    Write,
    ReadWrite,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Syntax {
    /// Each action, with the fixed text before it.
    pub steps: Vec<(String, Action)>,
    pub anchor: Anchor,
    /// How much fixed text it has, apart from blanks, commas and what is optional.
    pub specificity: u8,
}

pub struct Alias {
    pub mnemonic: String,
    pub cpus: Cpus,
    pub syntax: Syntax,
    /// The indices of the fields that only it has.
    pub own_operands: Vec<usize>,
    /// By the operand's index.
    pub assignments: Vec<(usize, Assignment)>,
    pub inverse: Vec<(usize, Formula<usize>)>,
    pub condition: Option<Formula<usize>>,
    pub is_printed: bool,
    pub remarks: Vec<String>,
}

pub enum Assignment {
    Formula(Formula<usize>),
    /// A function of the value that was written, and the type of that value.
    Function(Ident, Fragment),
}

/// What only the compiler can tell of an operand's type.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TypeTest {
    /// Its codes fit in so many bits.
    FitsIn(u8),
    /// The number stands for one of its values.
    Admits(i128),
    HasDefault,
    IsWrittenByHand,
    /// It holds a value of so many bits or, with zero, may be left out of a pattern.
    SuitsPattern(u16),
}

pub struct TypeCheck {
    pub ty: Fragment,
    pub test: TypeTest,
    pub span: Span,
    pub message: String,
}

/// Each test of each type is made once, and blames the first place that needs it.
#[derive(Default)]
pub struct TypeChecks(BTreeMap<(String, TypeTest), TypeCheck>);

impl TypeChecks {
    pub fn add(&mut self, ty: &Fragment, test: TypeTest, span: Span, message: impl FnOnce() -> String) {
        self.0.entry((ty.text.clone(), test)).or_insert_with(|| TypeCheck {
            ty: ty.clone(),
            test,
            span,
            message: message(),
        });
    }

    pub fn iter(&self) -> impl Iterator<Item = &TypeCheck> {
        self.0.values()
    }
}

impl Resolved {
    /// The indices of an operation's rows.
    pub fn row_range(&self, operation: usize) -> std::ops::Range<usize> {
        self.rows.partition_point(|row| row.operation < operation)
            ..self.rows.partition_point(|row| row.operation <= operation)
    }

    pub fn format_of(&self, row: &Row) -> &FormatRow {
        &self.formats[self.layouts[row.layout].format]
    }

    pub fn fields_of(&self, row: &Row) -> impl Iterator<Item = &BoundField> + use<'_> {
        self.layouts[row.layout].fields.iter().map(|&field| &self.fields[field])
    }
}

//! The constant tables that the macros emit and the engine walks. `isa-schema` has the records of the long ones.
#![allow(missing_docs)]

mod assembler;
mod field;
mod formula;
mod layout;
mod lookup;
mod overlap;
mod syntax;

pub use assembler::*;
pub use field::*;
pub use formula::*;
use isa_schema::{Operation, OperationView, Row, RowIndex, RowIndexView, RowView, Timing};
pub use layout::*;
pub use lookup::*;
pub use overlap::*;
pub use syntax::*;

pub use crate::codegen::table::*;
use crate::expr::Notation;
use crate::{Error, Fact, Register, Subtarget, Translation};

/// The row that a processor has for an operation and a form, and that row's layout.
pub type Real = Option<(RowView, &'static Layout)>;

/// Gives the single registers behind the implicit register of that index.
pub type ExpandImplicit = fn(u8, &Subtarget, &mut dyn FnMut(Register));
pub type Translate = fn(&mut Translation<'_>) -> Result<(), Error>;

/// What `#[subtargets]` declares.
pub struct Isa {
    pub processors: &'static [ProcessorRow],
    pub modes: &'static [Mode],
    pub features: &'static [&'static str],
    /// The features that ranges of codes can depend on, in the order of their [`Condition`](crate::Condition)s.
    pub conditions: &'static [u8],
    pub registers: &'static [&'static str],
    pub target_flags: &'static [&'static str],
    pub classes: &'static [&'static str],
    pub units: &'static [&'static str],
    /// By processor, and then by scheduling class.
    pub models: &'static [&'static [[u8; Timing::SIZE]]],
    pub implicit: Option<ExpandImplicit>,
    pub enclosing: Option<fn(Register, &Subtarget) -> Register>,
    pub translate: Option<Translate>,
    pub byte_order: ByteOrder,
    /// Bytes in the shortest instruction.
    pub unit: u8,
    pub dialect: Dialect,
}

#[derive(Clone, Copy)]
pub enum ByteOrder {
    Little,
    Big,
    /// Big on targets with the feature of this index.
    BigWith(u8),
    /// The same, but only within each unit: the units of a longer word keep the least significant first.
    BigUnitsWith(u8),
}

/// How an instruction set's assembly text differs from others'.
pub struct Dialect {
    pub comment: &'static str,
    pub optional_commas: bool,
    /// Whether the names of operands, and the words of a syntax, are read in any letter case.
    pub ignores_case: bool,
    pub notation: Notation,
    /// Whether an operand that is all in parentheses is no number.
    pub has_indirect_parentheses: bool,
    pub conventions: Conventions,
}

pub struct ProcessorRow {
    /// The processor's name, then its other names.
    pub names: &'static [&'static str],
    pub generation: u8,
    pub revision: u8,
    /// What its whole generation is called in a message.
    pub generation_name: &'static str,
    pub features: u128,
    /// One bit for each of the instruction set's conditions that holds in its default modes.
    pub conditions: u8,
    pub facts: &'static [&'static dyn Fact],
    pub elf: Option<&'static Elf>,
}

pub struct Mode {
    pub feature: u8,
    pub on: &'static str,
    pub off: Option<&'static str>,
    pub processors: u64,
}

/// What an `#[isa]` enum declares.
pub struct Family {
    pub name: &'static str,
    pub isa: &'static Isa,
    /// The mnemonics, and the names and summaries of the operations.
    pub text: &'static str,
    pub operations: &'static [[u8; Operation::SIZE]],
    pub aliases: &'static [Alias],
    pub rows: &'static [[u8; Row::SIZE]],
    pub layouts: &'static [Layout],
    pub properties: &'static [Properties],
    /// For each processor, where its column of `row_indices` starts. Processors that agree share a column.
    pub columns: &'static [u32],
    /// By column, then by operation, then by form.
    pub row_indices: &'static [[u8; RowIndex::SIZE]],
    /// The most forms that an operation has.
    pub forms: u8,
    /// How many groups of operations with the same fields there are.
    pub groups: u16,
    pub patterns: Patterns,
    pub expanders: &'static [Expander],
}

impl Family {
    #[inline]
    pub(crate) fn row(&self, index: u16) -> Option<RowView> {
        self.rows.get(usize::from(index)).map(RowView)
    }

    #[inline]
    pub(crate) fn layout_of(&self, row: RowView) -> &'static Layout {
        entry(self.layouts, row.layout()).unwrap_or(&Layout::EMPTY)
    }

    #[inline]
    pub(crate) fn operation(&self, index: u16) -> Option<OperationView> {
        entry(self.operations, index).map(OperationView)
    }

    #[inline]
    pub(crate) fn aliases_of(&self, operation: OperationView) -> &'static [Alias] {
        self.aliases.get(operation.first_alias() as usize..operation.end_alias() as usize).unwrap_or(&[])
    }

    pub(crate) fn text(&self, start: u32, end: u32) -> &'static str {
        self.text.get(start as usize..end as usize).unwrap_or("")
    }

    pub(crate) fn mnemonic(&self, row: RowView) -> &'static str {
        self.text(row.mnemonic_start(), row.mnemonic_start() + u32::from(row.mnemonic_length()))
    }

    /// Inlined into a family's own code, where the places and lengths of its tables are constants.
    #[inline(always)]
    pub fn real(&self, operation: u16, form: u8, processor: u8) -> Real {
        let column = *self.columns.get(usize::from(processor))? as usize;
        let at = column + usize::from(operation) * usize::from(self.forms) + usize::from(form);
        let index = RowIndexView(self.row_indices.get(at)?);
        Some((self.row(index.row())?, self.layouts.get(usize::from(index.layout()))?))
    }

    pub(crate) fn rows_of(&'static self, operation: OperationView) -> impl Iterator<Item = RowView> + use<> {
        (operation.first_row()..operation.end_row()).filter_map(|index| self.row(index))
    }
}

/// An entry of a table, by an index that another table holds. A miss would be a fault of the macros. It must not make
/// a user's program panic, but the tests are to see it.
#[inline(always)]
pub(crate) fn entry<T>(table: &'static [T], index: impl Into<usize>) -> Option<&'static T> {
    let found = table.get(index.into());
    debug_assert!(found.is_some(), "a table holds an index past the end of another");
    found
}

/// What is known of a row besides its bits and its text. Many rows share one.
pub struct Properties {
    pub flags: u64,
    pub target_flags: u64,
    pub uses: u32,
    pub defs: u32,
    pub class: Option<u8>,
    pub expansion: Option<u16>,
    /// The expanders that `#[relax]` gives.
    pub other_forms: core::ops::Range<u16>,
    pub relocations: &'static [RelocationRule],
    pub facts: &'static [&'static dyn Fact],
    /// A statement and its action, or nothing.
    pub semantics: &'static [&'static dyn Fact],
}

impl Properties {
    pub(crate) const EMPTY: Properties = Properties {
        semantics: &[],
        flags: 0,
        target_flags: 0,
        uses: 0,
        defs: 0,
        class: None,
        expansion: None,
        other_forms: 0..0,
        relocations: &[],
        facts: &[],
    };
}

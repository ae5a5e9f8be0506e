//! A family's tables.

use crate::record::record;

record! {
    /// One encoding of an operation, on the processors that agree about it. The indices are into its family's tables.
    Row, RowView {
        /// One bit for each processor.
        processors: u64,
        /// The bits that don't come from operands.
        bits: u128,
        /// The index of its operand layout.
        layout: u16,
        /// The index of its operation.
        operation: u16,
        /// Where its mnemonic starts in the family's text.
        mnemonic_start: u32,
        /// Bytes in its mnemonic.
        mnemonic_length: u8,
        /// The index of its flags, implicit registers and other properties.
        properties: u16,
        /// The value of the format's `op` field.
        opcode: u32,
        /// The index of its form.
        form: u8,
        /// One if some alias may be printed in its place.
        has_printed_alias: u8,
    }
}

record! {
    /// One variant of a family. Its name, the same in capitals, and its summary follow one another in the family's text.
    Operation, OperationView {
        /// Where the variant's name starts.
        variant_start: u32,
        /// Where its name in capitals starts.
        name_start: u32,
        /// Where its summary starts.
        summary_start: u32,
        /// Where its summary ends.
        summary_end: u32,
        /// The index of its first alias.
        first_alias: u32,
        /// The index after its last alias.
        end_alias: u32,
        /// Its place in the family.
        index: u16,
        /// The index of its first row.
        first_row: u16,
        /// The index after its last row.
        end_row: u16,
        /// The index of its twin, or else its own.
        twin: u16,
        /// The group of operations that have the same fields.
        group: u16,
        /// Its place in that group.
        rank: u16,
        /// How many forms it has.
        forms: u8,
    }
}

record! {
    /// What an operand layout is made of, as indices.
    LayoutParts, LayoutPartsView {
        /// How many entries it takes of the list of all layouts' fields.
        field_count: u8,
        /// The index of its syntax.
        syntax: u16,
        /// The index of its format.
        format: u16,
    }
}

record! {
    /// An entry of the list of all layouts' fields.
    FieldIndex, FieldIndexView {
        /// The index of the field.
        field: u32,
    }
}

record! {
    /// The row that a processor has for an operation and a form.
    RowIndex, RowIndexView {
        /// The index of the row.
        row: u16,
        /// A copy of the row's layout, so that the encoder can load both at once.
        layout: u16,
    }
}

impl RowIndex {
    /// The processor lacks the operation in this form.
    pub const NONE: RowIndex = RowIndex { row: u16::MAX, layout: u16::MAX };
}

record! {
    /// What a scheduling class costs on one processor.
    Timing, TimingView {
        /// Cycles until the result is ready.
        latency: u16,
        /// The index of the unit.
        unit: u8,
    }
}

impl Timing {
    /// The values that say that the model does not know.
    pub const UNKNOWN: Timing = Timing { latency: u16::MAX, unit: u8::MAX };
}

/// In an operand type's tables of codes and of values: there is none.
pub const NO_CODE: u16 = u16::MAX;

/// The hash by which an operand's name is compared.
pub const fn hash_operand_name(name: &str) -> u32 {
    // FNV-1a.
    let mut hash = 0x811c_9dc5_u32;
    let mut rest = name.as_bytes();
    while let [byte, others @ ..] = rest {
        hash = (hash ^ *byte as u32).wrapping_mul(0x0100_0193);
        rest = others;
    }
    hash
}

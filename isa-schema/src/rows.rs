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
        /// The index of its mnemonic.
        mnemonic: u16,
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

//! The classes of places that an operand takes, as bits to combine.

/// The numbered scalar registers, the trap handler's included.
pub const SGPR: u32 = 1 << 0;
/// The lower half of a named pair other than EXEC, which also stands for the pair.
pub(crate) const PAIR_LOW: u32 = 1 << 1;
pub(crate) const PAIR_HIGH: u32 = 1 << 2;
/// VCC and the other named pairs, except EXEC.
pub const NAMED: u32 = PAIR_LOW | PAIR_HIGH;
pub(crate) const EXEC_LOW: u32 = 1 << 3;
/// The upper half of EXEC.
pub const EXEC_HIGH: u32 = 1 << 4;
/// The execution mask.
pub const EXEC: u32 = EXEC_LOW | EXEC_HIGH;
/// The register M0.
pub const M0: u32 = 1 << 5;
/// The register that reads as zero and drops what is written.
pub const NULL: u32 = 1 << 6;
/// The bounds of the shared and private address ranges.
pub const APERTURE: u32 = 1 << 7;
/// SCC, and the hardware's other read-only values.
pub const STATUS: u32 = 1 << 8;
/// The word of LDS that M0 points at.
pub const LDS_DIRECT: u32 = 1 << 9;
/// The constants that have a code of their own.
pub const INLINE: u32 = 1 << 10;
/// A constant in a word after the instruction.
pub const LITERAL: u32 = 1 << 11;
/// The vector registers.
pub const VGPR: u32 = 1 << 12;
/// The accumulation registers.
pub const AGPR: u32 = 1 << 13;
/// No place: lets a tuple of vector registers start at an odd number even where others are aligned.
pub const UNALIGNED: u32 = 1 << 14;
/// No place: a literal always has 64 bits.
pub const ONLY_LITERAL64: u32 = 1 << 15;
/// No place: the operand has no modifiers, since its bit of `op_sel` picks a byte.
pub const NO_OP_SEL: u32 = 1 << 16;

/// Every scalar register that can be written.
pub const SCALAR_REGISTER: u32 = SGPR | NAMED | EXEC | M0 | NULL;
/// Everything scalar that is no constant.
pub const SCALAR: u32 = SCALAR_REGISTER | APERTURE | STATUS;
/// Everything that a vector instruction can read.
pub const ANY: u32 = SCALAR | LDS_DIRECT | INLINE | LITERAL | VGPR;

/// What is left of a class for data of that many registers.
pub(crate) const fn for_size(class: u32, registers: u8) -> u32 {
    match registers {
        0 | 1 => class,
        2 => class & !(PAIR_HIGH | EXEC_HIGH | M0 | LDS_DIRECT),
        _ => class & (SGPR | NULL | INLINE | LITERAL | VGPR | AGPR | UNALIGNED),
    }
}

/// What descriptions call a class.
pub(crate) const fn name(class: u32) -> &'static str {
    match (class & (VGPR | AGPR), class & SCALAR != 0, class & INLINE != 0) {
        (0, _, false) => "ScalarRegister",
        (0, false, true) => "InlineConstant",
        (0, true, true) => "ScalarSource",
        (VGPR, false, false) => "VectorRegister",
        (AGPR, false, false) => "AccumulationRegister",
        (_, false, false) => "VectorOrAccumulationRegister",
        _ => "VectorSource",
    }
}

/// What an error says that a class takes.
pub(crate) const fn expected(class: u32) -> &'static str {
    match (class & (VGPR | AGPR), class & SCALAR != 0, class & INLINE != 0) {
        (0, _, false) => "a scalar register that this operand takes",
        (0, false, true) => "an integer from -16 to 64",
        (0, true, true) if class & LITERAL == 0 => "a scalar register or an inline constant",
        (0, true, true) => "a scalar register or a constant",
        (VGPR, false, false) => "a vector register",
        (AGPR, false, false) => "an accumulation register",
        (_, false, false) => "a vector or accumulation register",
        (_, false, true) => "a vector register or an inline constant",
        (_, true, false) => "a register",
        (_, true, true) if class & LITERAL == 0 => "a register or an inline constant",
        _ => "a register or a constant",
    }
}

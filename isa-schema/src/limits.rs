//! How much the tables have room for. The macros refuse a definition that needs more.

/// Processors in an instruction set: one bit of a `u64` each.
pub const PROCESSORS: usize = 64;
/// Features and modes: one bit of a `u128` each.
pub const FEATURES: usize = 128;
/// Features that a range of codes can depend on.
pub const CONDITIONS: usize = 6;
/// Implicit registers: one bit of a `u32` each.
pub const IMPLICIT_REGISTERS: usize = 32;
/// An instruction set's own flags: one bit of a `u64` each.
pub const TARGET_FLAGS: usize = 64;
/// Scheduling classes, and likewise units.
pub const SCHEDULING_CLASSES: usize = 255;
/// Operands of an operation, with those of its form or its alias.
pub const OPERANDS: usize = 16;
/// Bits in a layout.
pub const LAYOUT_BITS: usize = 128;
/// Bits in a field.
pub const FIELD_BITS: usize = 64;
/// Runs of bits that make up a field.
pub const FRAGMENTS: usize = 16;
/// 32-bit words that may follow a layout.
pub const TRAILING_WORDS: usize = 4;
/// Optional groups in one syntax.
pub const OPTIONAL_GROUPS: usize = 8;
/// Operators on expressions, such as `%hi`.
pub const OPERATORS: usize = 128;
/// Bytes in a mnemonic.
pub const MNEMONIC_BYTES: usize = 255;
/// Encodings in a family.
pub const ROWS: usize = 65_534;
/// Families in a set.
pub const FAMILIES: usize = 256;
/// Nodes in a selection pattern.
pub const PATTERN_NODES: usize = 24;
/// Fields that a selection pattern binds.
pub const PATTERN_LEAVES: usize = 6;
/// The first forms of an operation, whose values are made without a call. There may be more.
pub const USUAL_FORMS: usize = 2;

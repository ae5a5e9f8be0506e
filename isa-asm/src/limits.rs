//! Bounds on one run. Input past any of them is refused with an error that names it.

use crate::Error;

/// The bytes in one source file.
pub const SOURCE: usize = 2 << 30;
/// How deeply macro calls, repetitions and includes may nest, all together.
pub const NESTING: usize = 256;
/// How deeply an expression may nest.
pub const EXPRESSION_NESTING: u32 = isa_core::expr::MAX_NESTING;
/// The bytes of text that macros, repetitions and includes may add.
pub const EXPANSION: u64 = 256 << 20;
/// The bytes that all sections may hold. Sections without contents, such as `.bss`, don't count.
pub const OUTPUT: u64 = 256 << 20;
/// The size of a section without contents.
pub const RESERVED: u64 = 1 << 40;
/// How many symbols, pending expression terms, fixups, debug directives and listed lines there may be, all together.
pub const RECORDS: usize = 4 << 20;
/// How many sections there may be.
pub const SECTIONS: usize = 30_000;
/// The highest number of a `.file`.
pub const FILE_NUMBER: u32 = 65_535;
/// How many terms may be evaluated while symbols and layout settle.
pub const EVALUATION: u64 = 50_000_000;
/// How many errors are reported before the run stops. Warnings past this number are dropped.
pub const ERRORS: usize = 1000;

/// How many errors get a suggestion from the source's own names, each of which costs a search through them.
pub(crate) const SUGGESTIONS: usize = 10;

pub(crate) fn output_exceeded() -> Error {
    Error::fatal(format!("the output would exceed the limit of {} MiB", OUTPUT >> 20))
}

//! Memory: scalar, flat, buffer and image accesses, and exports.

mod words;

/// The operands that only memory instructions have.
pub mod operands {
    pub use super::words::*;
}

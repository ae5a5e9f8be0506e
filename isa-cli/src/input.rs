//! Readers for the files that hold machine code. They know containers, not instruction sets.

pub mod bundle;
pub mod elf;
pub mod hex;
pub(crate) mod intel_hex;
pub(crate) mod kind;
mod name;
#[cfg(test)]
mod testing;

pub use name::Name;

/// The order of a word's bytes in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    /// The least significant byte comes first.
    Little,
    /// The most significant byte comes first.
    Big,
}

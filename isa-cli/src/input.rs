//! Readers for the files that hold machine code. They know containers, not instruction sets.

pub mod hex;
pub(crate) mod intel_hex;
pub(crate) mod kind;

pub use isa_object::{ByteOrder, Name, bundle, elf};

//! Opens the files that hold machine code.
//!
//! [`bundle::find`] gives the code objects inside another file, and [`elf::Elf`] the code and symbols of one. With the
//! default feature `amdgpu`, the module `kernel` reads its kernels. The default feature `compression` reads compressed
//! offload bundles. With the feature `run`, the module `launch` runs a kernel, and with `process`, the module of that
//! name runs a program.

pub mod bundle;
pub mod elf;
#[cfg(feature = "amdgpu")]
pub mod kernel;
#[cfg(feature = "run")]
pub mod launch;
mod name;
#[cfg(feature = "process")]
pub mod process;

pub use name::Name;

/// The order of a word's bytes in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    /// The least significant byte comes first.
    Little,
    /// The most significant byte comes first.
    Big,
}

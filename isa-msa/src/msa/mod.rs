//! MSA: operations on 32 vector registers of 128 bits.
//!
//! A vector's *data format* divides it into lanes of 8 (`b`), 16 (`h`), 32 (`w`) or 64 (`d`) bits; `v` takes it whole.
//! Each format of an operation is a variant of its own: `addv.h` is [`Arithmetic::AddvH`].

mod arithmetic;
mod bitwise;
mod branch;
mod fixed;
mod float;
pub(crate) mod formats;
pub(crate) mod operands;
mod pseudo;
pub(crate) mod shapes;
mod transfer;

pub use arithmetic::Arithmetic;
pub use bitwise::Bitwise;
pub use branch::Branch;
pub use fixed::Fixed;
pub use float::Float;
pub use pseudo::Pseudo;
pub use transfer::Transfer;

//! The base architecture: integer and scalar floating-point operations, control flow and the system.

pub(crate) mod addresses;
pub(crate) mod bit_range;
mod bitwise;
mod branch;
mod compact;
mod float;
mod float_move;
pub(crate) mod formats;
pub(crate) mod hooks;
mod integer;
mod memory;
mod multiply;
pub(crate) mod numbers;
pub(crate) mod registers;
pub(crate) mod shapes;
mod system;

pub use bitwise::Bitwise;
pub use branch::Branch;
pub use compact::Compact;
pub use float::Float;
pub use float_move::FloatMove;
pub use integer::Integer;
pub use memory::Memory;
pub use multiply::Multiply;
pub use system::System;

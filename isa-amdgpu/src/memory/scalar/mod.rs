//! Scalar accesses: one address and one result for the whole wave.

mod offset;
pub(super) mod operands;
mod operations;
mod rules;
pub(super) mod shapes;

pub use operations::Smem;

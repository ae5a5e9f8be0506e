//! Accesses by an address in each lane.

pub(super) mod operands;
mod operations;
pub(super) mod shapes;

pub use operations::Flat;

//! Accesses by an address in each lane.

mod based;
pub(super) mod operands;
mod operations;
mod rules;
pub(super) mod shapes;
mod transfer;

pub use based::BasedFlat;
pub use operations::Flat;
pub use transfer::Transfer;

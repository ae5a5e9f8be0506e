//! Accesses to images.

pub(super) mod coordinates;
pub(super) mod operands;
mod operations;
mod rules;
pub(super) mod shapes;

pub use operations::Mimg;

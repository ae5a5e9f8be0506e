//! The memory that the waves of a workgroup (LDS) or of the whole device (GDS) have in common.

pub mod formats;
pub mod operands;
mod operations;
#[cfg(feature = "select")]
mod patterns;
pub mod shapes;
mod swizzle;

pub use operations::Ds;

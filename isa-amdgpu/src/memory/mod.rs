//! Memory: scalar, flat, buffer and image accesses, copies of tensors, and exports.
//!
//! Operations go by their names on GCN, and gfx11's names are renames. An atomic that returns the old value is an
//! operation of its own, and the twin of the one that does not.

mod buffer;
mod cache;
mod export;
mod flat;
pub mod formats;
mod image;
mod scalar;
mod tensors;
mod tuple;
mod words;

pub use buffer::{Mtbuf, Mubuf};
pub(crate) use cache::Direction;
#[cfg(feature = "run")]
pub(crate) use cache::scales_offset;
pub use export::Exp;
pub use flat::{BasedFlat, Flat, Transfer};
pub use image::Mimg;
pub use scalar::Smem;
pub use tensors::Tensor;
pub(crate) use tuple::may_fault;

/// The operands that only memory instructions have.
pub mod operands {
    pub use super::buffer::element::{DataFormat, ElementFormat, NumberFormat};
    pub use super::buffer::operands::*;
    pub use super::cache::{Access, Cache, Reading, Returning, Updating, Writing};
    pub use super::export::operands::*;
    pub use super::flat::operands::*;
    pub use super::image::coordinates::{Arguments, Coordinates, MoreCoordinates};
    pub use super::image::operands::*;
    pub use super::scalar::operands::*;
    pub use super::tuple::{Extent, Tuple};
    pub use super::words::*;
}

/// The operands of memory operations, by pattern.
pub mod shapes {
    pub use super::buffer::shapes::*;
    pub use super::flat::shapes::*;
    pub use super::image::shapes::*;
    pub use super::scalar::shapes::*;
    pub use super::tensors::{PlaneCopy, TensorCopy};
}

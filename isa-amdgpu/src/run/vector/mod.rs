//! The unit of vector operations.
//!
//! An instruction runs in three stages. Its sources are copied into a [`Frame`], with all their modifiers applied. Its
//! statement then runs on every lane of the frame, active or not, in a loop that the compiler vectorises. Last, its
//! results go from the frame to the active lanes. Only the loop is compiled for each operation.

mod across;
mod address;
pub(crate) mod buffer;
mod direct;
mod frame;
mod input;
mod output;
mod plan;
mod transfer;

pub use across::{Across, Crossing, transposes};
pub use frame::Frame;
pub(crate) use plan::{Plan, register_at};

pub use super::prelude::*;

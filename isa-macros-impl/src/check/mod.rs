//! The mistakes that only show among several declarations.

mod clash;
mod forms;
mod names;

pub use clash::{Between, PossibleOverlap, clashes};
pub use forms::{forget_faulty_forms, forms};
pub use names::names;

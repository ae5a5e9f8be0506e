//! Floating point, mostly worked out with integers: the host's has neither rounding modes nor exceptions in safe Rust.
//!
//! A statement computes with [`Real`]s. Each carries its format, the modes, and the exceptions that led to it, which
//! are signalled when it is written.

mod arithmetic;
mod convert;
mod exact;
mod order;
mod real;
mod views;

pub use exact::Rounding;
pub use order::{class, compare, condition};
pub use views::{AllFloats, AllNarrow, Floats, Fmt, Narrow};

//! Products of matrices, which lie across the registers of a whole wave. They run whatever EXEC says.
//!
//! `D = A × B + C`. A lane holds some elements of one row of A or one column of B. The lanes fall into groups of as
//! many as there are rows, and the groups share the inner dimension out.

mod mfma;
mod product;
mod rows;
mod wmma;

pub use mfma::MfmaProducts;
pub use rows::Entry::*;
pub use rows::{Entry, Rows};
pub use wmma::WmmaProducts;

pub use super::wave::Wave;

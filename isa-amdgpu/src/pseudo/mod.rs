//! Operations that have no encoding, and expand to others.

mod imm64;
mod pairs;
#[cfg(feature = "select")]
mod patterns;
mod scalar;
mod scalar_steps;
mod vector;
mod vector_steps;
pub(crate) mod words;

pub use imm64::Imm64;
pub use scalar::ScalarPseudo;
pub use vector::VectorPseudo;

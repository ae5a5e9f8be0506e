//! Operations that have no encoding, and expand to others.

mod imm64;
mod pairs;
mod scalar;
mod vector;

pub use imm64::Imm64;
pub use scalar::ScalarPseudo;
pub use vector::VectorPseudo;

use isa_core::codegen::Expansion;
use isa_core::{Error, Typed};

use crate::vector::Form;

/// Emits a vector operation in one word if its operands allow, and otherwise in two.
pub(crate) fn shortest<T: Typed>(out: &mut Expansion<'_>, in_form: impl Fn(Form) -> T) -> Result<(), Error> {
    out.push(in_form(Form::E32)).or_else(|_| out.push(in_form(Form::PLAIN_E64)))
}

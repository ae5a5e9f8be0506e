//! Accesses through a buffer's descriptor.

pub(super) mod element;
pub(super) mod operands;
pub(super) mod shapes;
mod typed;
mod untyped;

pub use typed::Mtbuf;
pub use untyped::Mubuf;

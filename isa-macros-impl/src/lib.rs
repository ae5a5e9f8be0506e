//! What the attribute macros of `isa-core` do. `isa-macros` only calls this library, which has no stable interface.
//!
//! A declaration goes through these stages, each a folder that uses only those before it:
//!
//! | stage | job |
//! | --- | --- |
//! | `support` | errors, tokens and names |
//! | `gather` | lets one declaration see those that it names |
//! | `model` | what was declared, as plain data |
//! | `read` | from attributes to the model |
//! | `resolve` | works out each encoding of each operation on each processor |
//! | `check` | finds the mistakes that only show among several declarations |
//! | `emit`, `pages` | write the tables and conversions, and the manual |
//! | `expand` | drives the others, in the two steps that every attribute takes |

mod check;
mod emit;
mod expand;
mod gather;
mod model;
mod pages;
mod read;
mod resolve;
#[cfg(any(test, feature = "simulate"))]
pub mod simulate;
mod support;
#[cfg(test)]
mod tests;

pub use expand::{attribute, generate};
pub use gather::Kind;

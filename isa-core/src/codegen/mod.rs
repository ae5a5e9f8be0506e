//! The back end of a code generator: expanding pseudos, and selecting instructions for trees of operations.
//!
//! An instruction set takes part through `#[expand]` and `#[select]` on its operations, and through one type that
//! implements [`Storage`]. A compiler shows its trees through `Ir`. Selection needs the feature `select`, which is on by
//! default.

mod expand;
#[cfg(feature = "select")]
mod ir;
#[cfg(feature = "select")]
mod pattern;
#[cfg(feature = "select")]
mod select;
mod storage;
pub(crate) mod table;
#[cfg(feature = "tree")]
mod tree;
mod types;

pub use expand::Expansion;
#[doc(hidden)]
pub use expand::field;
#[cfg(feature = "select")]
pub use ir::{Ir, Node};
#[cfg(feature = "select")]
pub use pattern::Pattern;
#[cfg(feature = "select")]
pub use select::{MAX_DEPTH, MAX_NODES, MAX_SCRATCH, Reason, SelectError, Selector};
pub use storage::Storage;
#[cfg(feature = "tree")]
pub use tree::{Statement, Tree, Value};
pub use types::{Constant, Type};

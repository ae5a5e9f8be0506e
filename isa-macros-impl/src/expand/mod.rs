//! The two steps of every attribute.
//!
//! [`attribute`] emits the item without our attributes, and a call that gathers the declarations that the item names.
//! That call ends in [`generate`], which has all of them in view. Under rustdoc, a second such call writes the item with
//! its page of the manual.

mod attribute;
mod generate;
mod plain;
mod recover;

pub use attribute::attribute;
pub use generate::generate;

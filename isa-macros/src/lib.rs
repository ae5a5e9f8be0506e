//! The attribute macros of `isa-core`. Use them through that crate.
//!
//! Every attribute works in two steps. It first emits its item, without the helper attributes, and a call that
//! gathers the declarations that the item refers to (`gather`). That call ends in `finish!`, which reads them all
//! (`model`), works out each real encoding (`resolve`), checks them against each other (`clash`) and writes the
//! tables (`emit`). Under rustdoc, a second such call writes the item with its page of the manual (`pages`).

mod args;
mod clash;
mod digest;
mod each;
mod emit;
mod errors;
mod finish;
mod gather;
mod keys;
mod model;
mod pages;
mod resolve;
#[cfg(test)]
mod simulate;
mod start;
#[cfg(test)]
mod tests;
mod tree;

use gather::Kind;
use proc_macro::TokenStream;

/// Declares the features and modes that processors differ in.
#[proc_macro_attribute]
pub fn features(args: TokenStream, item: TokenStream) -> TokenStream {
    start::expand(Kind::Features, args.into(), item.into()).into()
}

/// Declares the processors of an instruction set.
#[proc_macro_attribute]
pub fn subtargets(args: TokenStream, item: TokenStream) -> TokenStream {
    start::expand(Kind::Subtargets, args.into(), item.into()).into()
}

/// Makes an operand type from a table of codes, a number or a `bool`.
#[proc_macro_attribute]
pub fn operand(args: TokenStream, item: TokenStream) -> TokenStream {
    start::expand(Kind::Operand, args.into(), item.into()).into()
}

/// Declares a bit layout, and with it an attribute of the same name for operations.
#[proc_macro_attribute]
pub fn format(args: TokenStream, item: TokenStream) -> TokenStream {
    start::expand(Kind::Format, args.into(), item.into()).into()
}

/// Declares operands and properties that several operations share.
#[proc_macro_attribute]
pub fn shape(args: TokenStream, item: TokenStream) -> TokenStream {
    start::expand(Kind::Shape, args.into(), item.into()).into()
}

/// Declares several ways to encode one operation on one processor.
#[proc_macro_attribute]
pub fn forms(args: TokenStream, item: TokenStream) -> TokenStream {
    start::expand(Kind::Forms, args.into(), item.into()).into()
}

/// Declares a family of operations, one for each variant.
#[proc_macro_attribute]
pub fn isa(args: TokenStream, item: TokenStream) -> TokenStream {
    start::expand(Kind::Family, args.into(), item.into()).into()
}

/// Joins families, or other sets, into one instruction set with one decoder and one parser.
#[proc_macro_attribute]
pub fn isa_set(args: TokenStream, item: TokenStream) -> TokenStream {
    start::expand(Kind::Set, args.into(), item.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn finish(input: TokenStream) -> TokenStream {
    finish::expand(input.into()).into()
}

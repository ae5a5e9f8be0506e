//! The attribute macros of `isa-core`. Use them through that crate.

use isa_macros_impl::{Kind, attribute};
use proc_macro::TokenStream;

/// Declares the features and modes that processors differ in.
#[proc_macro_attribute]
pub fn features(args: TokenStream, item: TokenStream) -> TokenStream {
    attribute(Kind::Features, args.into(), item.into()).into()
}

/// Declares the processors of an instruction set.
#[proc_macro_attribute]
pub fn subtargets(args: TokenStream, item: TokenStream) -> TokenStream {
    attribute(Kind::Subtargets, args.into(), item.into()).into()
}

/// Makes an operand type from a table of codes, a number or a `bool`.
#[proc_macro_attribute]
pub fn operand(args: TokenStream, item: TokenStream) -> TokenStream {
    attribute(Kind::Operand, args.into(), item.into()).into()
}

/// Declares a bit layout, and with it an attribute of the same name for operations.
#[proc_macro_attribute]
pub fn format(args: TokenStream, item: TokenStream) -> TokenStream {
    attribute(Kind::Format, args.into(), item.into()).into()
}

/// Declares operands and properties that several operations share.
#[proc_macro_attribute]
pub fn shape(args: TokenStream, item: TokenStream) -> TokenStream {
    attribute(Kind::Shape, args.into(), item.into()).into()
}

/// Declares several ways to encode one operation on one processor.
#[proc_macro_attribute]
pub fn forms(args: TokenStream, item: TokenStream) -> TokenStream {
    attribute(Kind::Forms, args.into(), item.into()).into()
}

/// Declares a family of operations, one for each variant.
#[proc_macro_attribute]
pub fn isa(args: TokenStream, item: TokenStream) -> TokenStream {
    attribute(Kind::Family, args.into(), item.into()).into()
}

/// Declares the selection patterns of a family's operations, apart from their encodings.
#[proc_macro_attribute]
pub fn patterns(args: TokenStream, item: TokenStream) -> TokenStream {
    attribute(Kind::Patterns, args.into(), item.into()).into()
}

/// Joins families, or other sets, into one instruction set with one decoder and one parser.
#[proc_macro_attribute]
pub fn isa_set(args: TokenStream, item: TokenStream) -> TokenStream {
    attribute(Kind::Set, args.into(), item.into()).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn generate(input: TokenStream) -> TokenStream {
    isa_macros_impl::generate(input.into()).into()
}

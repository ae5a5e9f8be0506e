//! The generated code. The layout of its tables is documented in `isa-core`'s `table.rs`.

mod codegen;
mod lookup;
mod operand;
mod set;
mod subtargets;
mod tables;
mod typed;

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::DeriveInput;

pub use operand::operand;
pub use set::set;
pub use subtargets::subtargets;
pub use typed::{family, forms, shape};

use crate::model::Isa;

pub struct Context<'a> {
    /// The path of `isa_core`.
    pub core: &'a TokenTree,
    /// The path of the subtargets' enum.
    pub subtargets: &'a TokenStream,
    pub item: &'a DeriveInput,
    pub isa: &'a Isa,
}

/// Wraps generated items so that no name leaks out, and no lint of the user's applies.
fn sealed(core: &TokenTree, items: &TokenStream) -> TokenStream {
    quote! {
        #[allow(unused, unreachable_patterns, non_local_definitions, deprecated, clippy::all, clippy::pedantic, clippy::nursery, clippy::restriction)]
        const _: () = {
            use #core as __isa;
            use #core::__private as __t;
            use ::core::option::Option::{None as __None, Some as __Some};
            #items
        };
    }
}

/// A number whose type the context decides.
fn int(value: impl TryInto<u128>) -> Literal {
    Literal::u128_unsuffixed(value.try_into().unwrap_or(u128::MAX))
}

fn option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or(quote!(__None), |value| quote!(__Some(#value)))
}

/// Appends the low `size` bytes of a number to a record.
fn put(record: &mut Vec<u8>, size: usize, value: impl TryInto<u128>) {
    record.extend(&value.try_into().unwrap_or(u128::MAX).to_le_bytes()[..size]);
}

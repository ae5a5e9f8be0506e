//! The generated code: the tables that `isa-core`'s `table` module declares, and the conversions of typed values.

mod assembler;
mod assertions;
mod codes;
mod lookup;
mod operand;
mod patterns;
mod semantics;
mod set;
mod subtargets;
mod syntax;
mod tables;
mod typed;

pub use assertions::overlap_checks;
pub use operand::operand;
pub use patterns::pattern_functions;
use proc_macro2::{Ident, Literal, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
pub use set::{operand_names, set};
pub use subtargets::subtargets;
use syn::DeriveInput;
pub use typed::{family, forms, shape};

use crate::model::{Fact, Isa};

#[derive(Clone, Copy)]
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

/// An index or a count, whose type the context decides.
fn int(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

/// An index for a record. The limits that were checked make it fit; where one was refused, the tables are never used.
fn narrow<T: TryFrom<usize> + Default>(value: usize) -> T {
    value.try_into().unwrap_or_default()
}

fn option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or(quote!(__None), |value| quote!(__Some(#value)))
}

/// The name of a variant without fields, which the engine's enum has too.
fn variant(value: impl std::fmt::Debug) -> Ident {
    format_ident!("{}", format!("{value:?}"))
}

/// A slice of records, from a byte string.
fn records<const N: usize>(all: impl IntoIterator<Item = [u8; N]>) -> TokenStream {
    let bytes = Literal::byte_string(&all.into_iter().flatten().collect::<Vec<u8>>());
    quote!(#bytes.as_chunks().0)
}

/// An open-addressed hash table with room for so many entries. A free slot has its default value.
fn hash_table<T: Clone + Default>(entries: usize) -> Vec<T> {
    vec![T::default(); (2 * entries + 1).next_power_of_two()]
}

fn insert_by_hash<T: Default + PartialEq>(table: &mut [T], hash: usize, entry: T) {
    let mut at = hash % table.len();
    while table[at] != T::default() {
        at = (at + 1) % table.len();
    }
    table[at] = entry;
}

fn facts(all: &[Fact]) -> TokenStream {
    let values = all.iter().map(|fact| &fact.value);
    quote!(&[#(&#values),*])
}

//! What an `#[isa_set]` becomes.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use isa_schema::{Bucket, Candidate, Node, Spelling};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::lookup::{Decoding, Parsing, starts};
use super::{Context, int, records, sealed};
use crate::resolve::digest::{Digest, Member};
use crate::resolve::tree::Trees;

pub fn set(cx: &Context<'_>, members: &[Member], digests: &[Digest], trees: &Trees) -> TokenStream {
    sealed(cx.core, &[conversions(cx, members), lookup_tables(cx, digests, trees)].into_iter().collect())
}

/// Defines `__ITEM_BUILDERS` too.
fn conversions(cx: &Context<'_>, members: &[Member]) -> TokenStream {
    let name = &cx.item.ident;
    let subtargets = cx.subtargets;
    let mut families = Vec::new();
    let mut builders = Vec::new();
    for Member { ty, digests, .. } in members {
        families.extend((0..digests.len()).map(|at| quote!(<#ty as __isa::Typed>::FAMILIES[#at])));
        let groups: usize = digests.iter().map(|digest| digest.contents.groups).sum();
        builders.extend((0..groups).map(|group| quote!(__t::build_item::<#name, #ty, #group>)));
    }
    let counts = members.iter().map(|member| member.digests.iter().map(|digest| digest.variants.len()).sum::<usize>());
    let operation_count: usize = counts.clone().sum();
    let first_operations = starts(counts).into_iter().map(int);
    let variants: Vec<&Ident> = members.iter().map(|member| &member.variant).collect();
    let builder_count = builders.len();
    quote! {
        static __ITEM_BUILDERS: [__t::BuildItem<#name>; #builder_count] = [#(#builders),*];
        impl __isa::Typed for #name {
            type Processor = #subtargets;
            const OPERATION_COUNT: usize = #operation_count;
            const FAMILIES: &'static [&'static __t::Family] = &[#(#families),*];
            #[inline]
            fn __position(&self) -> u32 {
                match self { #(Self::#variants(inner) => #first_operations + __isa::Typed::__position(inner),)* _ => 0 }
            }
            #[inline]
            fn load(group: usize, raw: &__t::Raw, rank: usize) -> ::core::option::Option<Self> {
                __Some(__ITEM_BUILDERS.get(group)?(raw, rank, 0, &[])?.ok()?.instruction)
            }
            #[inline]
            fn store(&self, raw: &mut __t::Raw, processor: u8) -> __t::Real {
                match self { #(Self::#variants(inner) => __isa::Typed::store(inner, raw, processor),)* _ => __None }
            }
        }
    }
}

/// A static that holds records as bytes.
fn byte_table<const N: usize>(name: &TokenStream, all: impl Iterator<Item = [u8; N]>) -> TokenStream {
    let bytes: Vec<u8> = all.flatten().collect();
    let length = bytes.len();
    let bytes = Literal::byte_string(&bytes);
    quote!(static #name: [u8; #length] = *#bytes;)
}

fn lookup_tables(cx: &Context<'_>, digests: &[Digest], trees: &Trees) -> TokenStream {
    let name = &cx.item.ident;
    let decoding = Decoding::of(trees, digests);
    let candidate_count = decoding.candidates.len();
    let roots = records(decoding.roots.into_iter().map(Node::to_bytes));
    let nodes = byte_table(&quote!(__NODES), decoding.nodes.into_iter().map(Node::to_bytes));
    let candidates = byte_table(&quote!(__CANDIDATES), decoding.candidates.into_iter().map(Candidate::to_bytes));
    let Parsing { buckets, spellings, unhashed, names } = Parsing::of(digests);
    let buckets = records(buckets.into_iter().map(Bucket::to_bytes));
    let spellings = records(spellings.into_iter().map(Spelling::to_bytes));
    let suffixes: BTreeSet<_> =
        digests.iter().flat_map(|digest| &digest.contents.suffixes).map(|it| (Reverse(it.len()), it)).collect();
    let suffixes = suffixes.into_iter().map(|(_, suffix)| suffix);
    let sizes: BTreeSet<u8> = trees.patterns.iter().filter(|(_, it)| it.is_fast).map(|(_, it)| it.size).collect();
    let only_size = sizes.first().filter(|_| sizes.len() == 1).map_or(0, |&size| usize::from(size));
    let depth = trees.usual_depth();
    quote! {
        #nodes
        #candidates
        static __LAYOUTS: [&__t::Layout; #candidate_count] =
            __t::layouts_of(__CANDIDATES.as_chunks().0, <#name as __isa::Typed>::FAMILIES);
        static __SET: __t::Set = __t::Set {
            roots: #roots, nodes: __NODES.as_chunks().0, candidates: __CANDIDATES.as_chunks().0, layouts: &__LAYOUTS,
            buckets: #buckets, spellings: #spellings, unhashed: &[#(#unhashed),*], names: #names,
            suffixes: &[#(__t::Suffix::new(#suffixes)),*],
        };
        impl __isa::InstructionSet for #name {
            // A constant lets the decoder know where its tables are, and how long.
            const SET: &'static __t::Set =
                &__t::Set { nodes: __NODES.as_chunks().0, candidates: __CANDIDATES.as_chunks().0, layouts: &__LAYOUTS, ..__SET };
            const ONLY_SIZE: usize = #only_size;
            const ITEM_BUILDERS: &'static [__t::BuildItem<Self>] = &__ITEM_BUILDERS;
            const DEPTH: usize = #depth;
        }
    }
}

/// A module with a constant for the name of each operand in the set.
pub fn operand_names(cx: &Context<'_>, module: &Ident, digests: &[Digest]) -> TokenStream {
    let names: BTreeSet<&String> = digests.iter().flat_map(|digest| &digest.contents.operand_names).collect();
    let core = cx.core;
    let constant = |name: &String| {
        let constant = format_ident!("{}", name.to_uppercase());
        let doc = format!("The operand `{name}`.");
        quote!(#[doc = #doc] pub const #constant: #core::Name = #core::Name::new(#name);)
    };
    let constants = names.into_iter().map(constant);
    let visibility = &cx.item.vis;
    let doc = format!("The names of the operands of `{}`.", cx.item.ident);
    quote!(#[doc = #doc] #[allow(dead_code, unreachable_pub)] #visibility mod #module { #(#constants)* })
}

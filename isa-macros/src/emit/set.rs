//! The lookup tables of an instruction set, and its conversions.

use std::collections::BTreeMap;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::lookup::Lookup;
use super::{Context, put, sealed};
use crate::digest::Digest;
use crate::model::{Cpus, Member};
use crate::tree::Trees;

pub fn set(cx: &Context<'_>, members: &[Member], digests: &[Digest], trees: &Trees) -> TokenStream {
    let (name, subtargets) = (&cx.item.ident, cx.subtargets);
    let (mut families, mut yields, mut stores, mut conversions) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for Member { variant, ty, digests } in members {
        families.extend((0..digests.len()).map(|at| quote!(<#ty as __isa::Typed>::FAMILIES[#at])));
        let groups: usize = digests.iter().map(|digest| digest.groups).sum();
        yields.extend((0..groups).map(|at| quote!(__t::yield_group::<#name, #ty, #at>)));
        stores.push(quote!(Self::#variant(inner) => __isa::Typed::store(inner, raw, processor)));
        conversions.push(quote!(impl ::core::convert::From<#ty> for #name {
            #[inline]
            fn from(inner: #ty) -> Self { Self::#variant(inner) }
        }));
    }
    let Lookup { roots, nodes, candidates } = Lookup::of(trees, digests);
    let (node_bytes, candidate_bytes, depth) = (nodes.len(), candidates.len(), trees.usual_depth());
    let [roots, nodes, candidates] = [roots, nodes, candidates].map(|bytes| Literal::byte_string(&bytes));
    let (buckets, entries, names) = mnemonics(digests);
    let (buckets, entries) = (Literal::byte_string(&buckets), Literal::byte_string(&entries));
    let mut suffixes: Vec<&String> = digests.iter().flat_map(|digest| &digest.suffixes).collect();
    suffixes.sort_by_key(|suffix| (usize::MAX - suffix.len(), *suffix));
    suffixes.dedup();
    let fits = families.len() <= 1 << 8 && yields.len() <= 1 << 16;
    let too_large = (!fits).then(|| quote!(::core::compile_error!("the set is too large");));
    let mut sizes = trees.patterns.iter().map(|(_, pattern)| pattern.simple_size).filter(|&size| size != 0);
    let only_size = sizes.next().filter(|&first| sizes.all(|size| size == first)).unwrap_or(0);
    let count = yields.len();
    let items = quote! {
        #too_large
        static __NODES: [u8; #node_bytes] = *#nodes;
        static __CANDIDATES: [u8; #candidate_bytes] = *#candidates;
        static __PLANS: [&__t::Plan; #candidate_bytes / 40] =
            __t::plans_of(__CANDIDATES.as_chunks().0, <#name as __isa::Typed>::FAMILIES);
        static __YIELDS: [__t::Yield<#name>; #count] = [#(#yields),*];
        static __SET: __t::Set = __t::Set {
            roots: #roots.as_chunks().0, nodes: __NODES.as_chunks().0, candidates: __CANDIDATES.as_chunks().0,
            plans: &__PLANS, buckets: #buckets.as_chunks().0, entries: #entries.as_chunks().0, names: #names,
            suffixes: &[#(#suffixes),*],
        };
        impl __isa::InstructionSet for #name {
            // A constant lets the decoder know where its tables are, and how long.
            const SET: &'static __t::Set = &__t::Set { nodes: __NODES.as_chunks().0, candidates: __CANDIDATES.as_chunks().0, plans: &__PLANS, ..__SET };
            const ONLY_SIZE: usize = #only_size;
            const YIELDS: &'static [__t::Yield<Self>] = &__YIELDS;
            const DEPTH: usize = #depth;
        }
        impl __isa::Typed for #name {
            type Processor = #subtargets;
            const FAMILIES: &'static [&'static __t::Family] = &[#(#families),*];
            #[inline]
            fn load(group: usize, raw: &__t::Raw, rank: usize) -> ::core::option::Option<Self> {
                __Some(__YIELDS.get(group)?(raw, rank, 0, &[])?.ok()?.instruction)
            }
            #[inline]
            fn store(&self, raw: &mut __t::Raw, processor: u8) -> __t::Real {
                match self { #(#stores,)* _ => __None }
            }
        }
        #(#conversions)*
    };
    sealed(cx.core, &items)
}

/// The hash table's buckets, its entries, and the text of all names.
fn mnemonics(digests: &[Digest]) -> (Vec<u8>, Vec<u8>, String) {
    // For each name: operations that print it, then those that only read it, then aliases.
    let mut by_name: BTreeMap<&str, BTreeMap<_, Cpus>> = BTreeMap::new();
    for (family, digest) in digests.iter().enumerate() {
        for it in &digest.spellings {
            *by_name
                .entry(&it.name)
                .or_default()
                .entry((it.alias != 0, it.signature == 0, family, it.op, it.alias))
                .or_default() |= it.cpus;
        }
    }
    let mut buckets = vec![[0u16; 2]; (2 * by_name.len() + 1).next_power_of_two()];
    let (mut entries, mut names) = (Vec::new(), String::new());
    for (name, meanings) in by_name {
        let hash = name.bytes().fold(0u32, |hash, byte| hash.rotate_left(5).wrapping_add(u32::from(byte | 0x20)));
        let probes = (hash.wrapping_mul(0x9e37_79b1) as usize >> 12..).map(|at| at & (buckets.len() - 1));
        let free = probes.take(buckets.len()).find(|&at| buckets[at][1] == 0).unwrap_or(0);
        buckets[free] = [(entries.len() / 20) as u16, meanings.len() as u16];
        for ((_, _, family, op, alias), cpus) in meanings {
            put(&mut entries, 8, cpus);
            put(&mut entries, 4, names.len());
            put(&mut entries, 2, op);
            put(&mut entries, 1, name.len());
            put(&mut entries, 1, family);
            put(&mut entries, 4, alias);
        }
        names.push_str(name);
    }
    (buckets.as_flattened().iter().flat_map(|half| half.to_le_bytes()).collect(), entries, names)
}

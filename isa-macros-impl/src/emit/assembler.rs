//! What is declared for the assembler of whole sources.

use proc_macro2::TokenStream;
use quote::quote;

use super::{option, variant};
use crate::model::{Conventions, Directive, Elf, Operator, Relocation};

pub fn conventions(conventions: &Conventions) -> TokenStream {
    let Conventions { word_bytes, padding, is_flat, aligns_by_exponent, has_byte_strings, directives } = conventions;
    let directives = directives.iter().map(|Directive { name, argument, means }| {
        let means = option(means.as_ref());
        quote!(__t::Directive { name: #name, argument: #argument, means: #means })
    });
    quote!(__t::Conventions {
        word_bytes: #word_bytes, padding: &[#(#padding),*], is_flat: #is_flat, aligns_by_exponent: #aligns_by_exponent,
        has_byte_strings: #has_byte_strings, directives: &[#(#directives),*],
    })
}

pub fn operator(Operator { name, kind, value, is_thread_local }: &Operator) -> TokenStream {
    let kind = variant(*kind);
    let value = option(value.as_ref());
    quote!(__t::DeclaredOperator { name: #name, kind: __t::OperatorKind::#kind, value: #value, is_thread_local: #is_thread_local })
}

pub fn elf(Elf { machine, flags, is_64, has_explicit_addends }: Elf, data_relocations: &[Relocation]) -> TokenStream {
    let data_relocations = relocations(data_relocations);
    quote!(&__t::Elf {
        machine: #machine, flags: #flags, is_64: #is_64, has_explicit_addends: #has_explicit_addends,
        data_relocations: #data_relocations,
    })
}

pub fn relocations(all: &[Relocation]) -> TokenStream {
    let rules = all.iter().map(|relocation| {
        let Relocation { name, kind, operator, operand, bytes, is_relative, offset, addend, is_paired } = relocation;
        let operand = operand.as_ref().map(|name| syn::ext::IdentExt::unraw(name).to_string());
        let operand = option(operand.map(|name| quote!(__isa::Name::new(#name))));
        quote!(__t::RelocationRule {
            name: #name, kind: #kind, operator: #operator, operand: #operand, bytes: #bytes, is_relative: #is_relative,
            offset: #offset, addend: #addend, is_paired: #is_paired,
        })
    });
    quote!(&[#(#rules),*])
}

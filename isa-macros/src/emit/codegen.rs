//! A family's patterns and expansions.

use std::cmp::Reverse;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{quote, quote_spanned};

use super::{int, option};
use crate::model::{Expansion, Family, Operation, Step};
use crate::resolve::{Output, Pattern, Resolved};

/// The fields of `__FAMILY`, and the checks to put beside it.
pub fn codegen(family: &Family<'_>, resolved: &Resolved) -> (TokenStream, TokenStream) {
    let mut rows: Vec<&Pattern> = resolved.patterns.all.iter().collect();
    rows.sort_by_key(|pattern| (&pattern.root, Reverse(pattern.size)));
    let rows = rows.into_iter().map(pattern);
    let names = &resolved.patterns.names.all;
    let functions = resolved.patterns.functions.all.iter().map(|(function, takes_slice)| {
        if *takes_slice {
            quote!(__t::PatternFunction::Many(#function))
        } else {
            quote!(__t::PatternFunction::One(#function))
        }
    });
    let expansions = resolved.expansions.iter().map(|(op, it)| expansion(&family.operations[*op], it));
    let checks = resolved.patterns.checks.values().map(|check| {
        let (ty, bits, message) = (&check.ty, check.bits, &check.message);
        let holds = quote!(__t::suits_pattern(&<#ty as __isa::Operand>::INFO, #bits));
        quote_spanned!(check.span=> const _: () = ::core::assert!(#holds, "{}", #message);)
    });
    let fields = quote! {
        patterns: &[#(#rows),*],
        pattern_names: &[#(#names),*],
        pattern_functions: &[#(#functions),*],
        expanders: &[#(#expansions),*],
    };
    (fields, checks.collect())
}

fn pattern(pattern: &Pattern) -> TokenStream {
    let Pattern { root, text, outline, .. } = pattern;
    let (steps, cpus, op) = (Literal::byte_string(&pattern.steps), outline.cpus, int(outline.op));
    let (size, rank, commuting) = (int(pattern.size), pattern.rank as i16, int(pattern.commuting));
    let output = match pattern.output {
        Output::None => quote!(None),
        Output::Field(index) => quote!(Field(#index)),
        Output::Implicit(index) => quote!(Implicit(#index)),
    };
    let divergent = option(pattern.divergent);
    quote!(__t::PatternRow {
        root: #root, text: #text, steps: #steps, processors: #cpus, op: #op, size: #size, rank: #rank,
        commuting: #commuting, divergent: #divergent, output: __t::Output::#output,
    })
}

fn expansion(operation: &Operation<'_>, expansion: &Expansion) -> TokenStream {
    let fields = operation.fields.typed().map(|(index, field)| {
        let (name, ty) = (Ident::new_raw(&field.name, expansion.span), &field.ty);
        quote!(let #name: #ty = __isa::codegen::field(__pseudo, #index);)
    });
    let steps = expansion.steps.iter().map(|step| match step {
        Step::Instruction(instruction) => quote!(__out.push(#instruction)?;),
        Step::Call(function, arguments) => quote!(#function(__out, #arguments)?;),
    });
    let text = expansion.text();
    quote!(__t::Expander {
        text: #text,
        run: |__pseudo, __out| { #(#fields)* #(#steps)* ::core::result::Result::Ok(()) },
    })
}

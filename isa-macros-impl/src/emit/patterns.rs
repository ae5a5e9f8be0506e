//! A family's patterns and expansions.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use isa_schema::PatternStep;
use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::{Context, int, option, records, sealed};
use crate::model::{Effect, Expansion, Operation, PatternSet, Step};
use crate::resolve::{Output, Pattern, Resolved};

fn function(path: &Ident, takes_several: bool) -> TokenStream {
    if takes_several { quote!(__t::PatternFunction::Many(#path)) } else { quote!(__t::PatternFunction::One(#path)) }
}

/// A constant on a `#[patterns]` enum for each function in its trees, so that their names resolve where it stands.
pub fn pattern_functions(cx: &Context<'_>, set: &PatternSet) -> TokenStream {
    let properties = set.properties.iter().chain(set.entries.iter().flat_map(|(_, properties)| properties));
    let trees = properties
        .filter_map(|it| if let Effect::Select(selection) = &it.effect { selection.tree.as_ref() } else { None });
    let functions: BTreeMap<&Ident, bool> = trees.flat_map(|tree| tree.functions()).collect();
    let constants = functions.into_iter().map(|(name, takes_several)| {
        let value = function(name, takes_several);
        quote!(#[doc(hidden)] pub const #name: __t::PatternFunction = #value;)
    });
    let name = &cx.item.ident;
    sealed(cx.core, &quote!(#[allow(non_upper_case_globals, unreachable_pub)] impl #name { #(#constants)* }))
}

pub fn patterns(resolved: &Resolved) -> TokenStream {
    let mut rows: Vec<&Pattern> = resolved.patterns.all.iter().collect();
    rows.sort_by_key(|pattern| (&pattern.root, Reverse(pattern.size)));
    let rows = rows.into_iter().map(pattern);
    let names = resolved.patterns.names.iter();
    let functions = resolved.patterns.functions.iter().map(|it| match (&it.home, &it.name) {
        (Some(home), name) => quote!(#home::#name),
        (None, name) => function(name, it.takes_several),
    });
    quote!(__t::Patterns { rows: &[#(#rows),*], names: &[#(#names),*], functions: &[#(#functions),*] })
}

fn pattern(pattern: &Pattern) -> TokenStream {
    let Pattern { root, text, outline, rank, .. } = pattern;
    let steps = records(pattern.steps.iter().copied().map(PatternStep::to_bytes));
    let processors = outline.cpus;
    let [operation, size, commuting] = [outline.operation, pattern.size, pattern.commuting].map(int);
    let divergent = option(pattern.divergent);
    let output = match pattern.output {
        Output::None => quote!(None),
        Output::Field(index) => quote!(Field(#index)),
        Output::Implicit(index) => quote!(Implicit(#index)),
    };
    quote!(__t::PatternRow {
        root: #root, text: #text, steps: #steps, processors: #processors, operation: #operation, size: #size, rank: #rank,
        commuting: #commuting, divergent: #divergent, output: __t::Output::#output,
    })
}

pub fn expander(operation: &Operation<'_>, expansion: &Expansion) -> TokenStream {
    let fields = operation.fields.typed().map(|(index, field)| {
        let name = Ident::new_raw(&field.name, expansion.span);
        let ty = &field.ty;
        quote!(let #name: #ty = __isa::codegen::field(__pseudo, #index);)
    });
    let steps = expansion.steps.iter().map(|step| match step {
        Step::Instruction(instruction) => quote!(__out.push(#instruction)?;),
        Step::Condition(condition) => {
            quote!(let __holds: bool = #condition; __holds.then_some(()).ok_or(__isa::Cause::Invalid("this form does not apply"))?;)
        }
        Step::Call(function, arguments) => quote!(#function(__out, #arguments)?;),
    });
    let text = expansion.text();
    // A closure would be optimised twice, as itself and in the shim that makes a pointer of it.
    quote!({
        fn __run(__pseudo: &__isa::Untyped, __out: &mut __isa::codegen::Expansion<'_>) -> ::core::result::Result<(), __isa::Error> {
            #(#fields)* #(#steps)* ::core::result::Result::Ok(())
        }
        __t::Expander { text: #text, run: __run }
    })
}

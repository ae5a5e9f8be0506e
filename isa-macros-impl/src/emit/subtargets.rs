//! What `#[subtargets]` becomes.

use isa_schema::Timing;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};
use syn::DeriveInput;

use super::{assembler, facts, int, narrow, option, records, sealed};
use crate::model::{ByteOrder, Dialect, Isa, IsaCode, Mode, Operator, Processor};
use crate::support::snake_case;
use crate::support::syntax::variants;

pub fn subtargets(core: &TokenTree, item: &DeriveInput, isa: &Isa, code: &IsaCode) -> TokenStream {
    let name = &item.ident;
    let variants = variants(item).take(isa.processors.len()).map(|variant| &variant.ident);
    let table = table(isa, code);
    let features = code.types.features.iter().filter(|_| !isa.features.is_empty());
    let conditions =
        isa.conditions.iter().enumerate().map(|(index, &feature)| condition(index, &isa.features[feature]));
    let enums = member_enums(isa, code);
    let members = enums.iter().map(MemberEnum::implementation);
    let items = quote! {
        #table
        impl __isa::Processor for #name {
            const ALL: &'static [Self] = &[#(Self::#variants),*];
            const ISA: &'static __t::Isa = &__ISA;
            #[inline]
            fn index(self) -> u8 { self as u8 }
        }
        impl #name { #(#conditions)* }
        impl ::core::fmt::Display for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result { f.pad(__isa::Processor::name(*self)) }
        }
        #(impl __isa::Feature for #features {
            const ISA: &'static __t::Isa = &__ISA;
            #[inline]
            fn index(self) -> u8 { self as u8 }
        })*
        #(#members)*
    };
    enums.iter().map(|it| it.declaration(item)).chain([sealed(core, &items)]).collect()
}

/// Defines `__ISA`.
fn table(isa: &Isa, code: &IsaCode) -> TokenStream {
    let Isa { features, registers, target_flags, .. } = isa;
    let processors = (0..isa.processors.len()).map(|cpu| processor(isa, code, cpu));
    let modes = isa.modes.iter().map(mode);
    let conditions = isa.conditions.iter().copied().map(int);
    let (classes, units) = (&isa.schedule.classes, &isa.schedule.units);
    let models = (0..isa.processors.len()).map(|cpu| model(isa, cpu));
    let implicit = option(implicit(code));
    let enclosing = option(code.enclosing_hook.as_ref());
    let translate = option(code.translate_hook.as_ref());
    let byte_order = match isa.byte_order {
        ByteOrder::Little => quote!(Little),
        ByteOrder::Big => quote!(Big),
        ByteOrder::BigWith(feature) => quote!(BigWith(#feature as u8)),
        ByteOrder::BigUnitsWith(feature) => quote!(BigUnitsWith(#feature as u8)),
    };
    let unit = isa.unit / 8;
    let dialect = dialect(&isa.dialect, &code.operators);
    quote! {
        static __ISA: __t::Isa = __t::Isa {
            processors: &[#(#processors),*],
            modes: &[#(#modes),*],
            features: &[#(#features),*],
            conditions: &[#(#conditions),*],
            registers: &[#(#registers),*],
            target_flags: &[#(#target_flags),*],
            classes: &[#(#classes),*],
            units: &[#(#units),*],
            models: &[#(#models),*],
            implicit: #implicit,
            enclosing: #enclosing,
            translate: #translate,
            byte_order: __t::ByteOrder::#byte_order,
            unit: #unit,
            dialect: #dialect,
        };
    }
}

fn processor(isa: &Isa, code: &IsaCode, cpu: usize) -> TokenStream {
    let processor = &isa.processors[cpu];
    let Processor { names, features, .. } = processor;
    let generation = processor.generation.major;
    let revision = processor.generation.minor.unwrap_or(0);
    let generation_name = format!("{}{generation}", isa.key);
    let conditions =
        isa.conditions.iter().rev().fold(0, |all, feature| all << 1 | u8::from(features >> feature & 1 != 0));
    let facts = facts(&code.facts[cpu]);
    let elf = option(processor.elf.map(|elf| assembler::elf(elf, &code.data_relocations)));
    quote!(__t::ProcessorRow {
        names: &[#(#names),*], generation: #generation, revision: #revision, generation_name: #generation_name,
        features: #features, conditions: #conditions, facts: #facts, elf: #elf,
    })
}

fn mode(Mode { feature, on, off, cpus }: &Mode) -> TokenStream {
    let feature = int(*feature);
    let off = option(off.as_ref());
    quote!(__t::Mode { feature: #feature, on: #on, off: #off, processors: #cpus })
}

fn model(isa: &Isa, cpu: usize) -> TokenStream {
    let timing = |class| {
        let cost = isa.schedule.cost(class, cpu);
        let latency = cost.and_then(|cost| cost.latency).unwrap_or(Timing::UNKNOWN.latency);
        Timing { latency, unit: cost.and_then(|cost| cost.unit).map_or(Timing::UNKNOWN.unit, narrow) }.to_bytes()
    };
    records((0..isa.schedule.classes.len()).map(timing))
}

fn dialect(dialect: &Dialect, operators: &[Operator]) -> TokenStream {
    let Dialect {
        comment,
        optional_commas,
        ignores_case,
        hex_prefix,
        binary_prefix,
        here,
        has_indirect_parentheses,
        ..
    } = dialect;
    let operators = operators.iter().map(assembler::operator);
    let conventions = assembler::conventions(&dialect.conventions);
    quote!(__t::Dialect {
        comment: #comment, optional_commas: #optional_commas, ignores_case: #ignores_case,
        notation: __isa::expr::Notation::new(#hex_prefix, #binary_prefix, #here, &[#(#operators),*]),
        has_indirect_parentheses: #has_indirect_parentheses, conventions: #conventions,
    })
}

fn condition(index: usize, feature: &str) -> TokenStream {
    let name = format_ident!("{}", snake_case(feature).to_uppercase());
    let doc = format!("The target has the feature `{feature}`.");
    let index = int(index);
    quote!(#[doc = #doc] pub const #name: __isa::Condition = __isa::Condition(#index);)
}

/// The function that gives the single registers behind an implicit one, unless each is just itself.
fn implicit(code: &IsaCode) -> Option<TokenStream> {
    if code.implicit_hook.is_none() && code.register_values.is_empty() {
        return None;
    }
    let arms = code.register_values.iter().map(|(index, value)| {
        let index = int(*index);
        let ty = &value.func;
        quote!(#index => __each(#ty::CODES.register(#value.raw(), __target)))
    });
    let name = quote!(__ISA.registers[__index as usize]);
    let others = match (&code.implicit_hook, &code.types.registers) {
        (Some(hook), Some(ty)) => quote!(#hook(<#ty as __isa::Member>::ALL[__index as usize], __target, __each)),
        (Some(hook), None) => quote!(#hook(#name, __target, __each)),
        (None, _) => quote!(__each(__isa::Register::new(#name, #name, 0))),
    };
    Some(quote!(|__index, __target, __each| match __index { #(#arms,)* _ => #others }))
}

/// An enum of flags, of implicit registers or of scheduling classes.
struct MemberEnum<'a> {
    name: &'a Ident,
    what: &'static str,
    marker_trait: TokenStream,
    members: &'a [String],
}

fn member_enums<'a>(isa: &'a Isa, code: &'a IsaCode) -> Vec<MemberEnum<'a>> {
    let all = [
        (&code.types.flags, "flag", quote!(TargetFlag), &isa.target_flags),
        (&code.types.registers, "implicit register", quote!(ImplicitRegister), &isa.registers),
        (&code.types.classes, "scheduling class", quote!(SchedulingClass), &isa.schedule.classes),
    ];
    all.into_iter()
        .filter_map(|(name, what, marker_trait, members)| {
            Some(MemberEnum { name: name.as_ref()?, what, marker_trait, members })
        })
        .collect()
}

impl MemberEnum<'_> {
    fn variants(&self) -> Vec<Ident> {
        self.members.iter().map(|member| format_ident!("{member}")).collect()
    }

    fn declaration(&self, subtargets: &DeriveInput) -> TokenStream {
        let MemberEnum { name, what, members, .. } = self;
        let visibility = &subtargets.vis;
        let doc = format!("Any {what} that `{}` declares.", subtargets.ident);
        let docs = members.iter().map(|member| format!("The {what} `{member}`."));
        let variants = self.variants();
        quote! {
            #[doc = #doc]
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #[allow(non_camel_case_types, clippy::upper_case_acronyms, clippy::enum_variant_names)]
            #[non_exhaustive]
            #visibility enum #name { #(#[doc = #docs] #variants),* }
        }
    }

    fn implementation(&self) -> TokenStream {
        let MemberEnum { name, marker_trait, members, .. } = self;
        let variants = self.variants();
        let indices = (0..members.len()).map(int);
        quote! {
            impl __isa::Member for #name {
                const ALL: &'static [Self] = &[#(Self::#variants),*];
                const ISA: &'static __t::Isa = &__ISA;
                #[inline]
                fn index(self) -> u8 { match self { #(Self::#variants => #indices),* } }
                fn name(self) -> &'static str { match self { #(Self::#variants => #members),* } }
            }
            impl __isa::#marker_trait for #name {}
        }
    }
}

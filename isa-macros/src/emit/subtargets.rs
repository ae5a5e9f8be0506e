//! The table of processors.

use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::quote;
use syn::DeriveInput;

use super::{int, option, sealed};
use crate::model::Isa;

pub fn subtargets(core: &TokenTree, item: &DeriveInput, isa: &Isa) -> TokenStream {
    let Isa { features, registers, target_flags, big_endian, options, .. } = isa;
    let name = &item.ident;
    let variants = isa.processors.iter().map(|processor| &processor.variant);
    let processors = isa.processors.iter().map(|processor| {
        let (names, features, (major, minor)) = (&processor.names, processor.features, processor.generation);
        let (group, minor) = (format!("{}{major}", isa.key), minor.unwrap_or(0));
        quote!(__t::ProcessorRow { names: &[#(#names),*], generation: (#major, #minor), group: #group, features: #features })
    });
    let modes = isa.modes.iter().map(|mode| {
        let (feature, on, off, cpus) = (int(mode.feature), &mode.on, option(mode.off.as_ref()), mode.cpus);
        quote!(__t::Mode { feature: #feature, on: #on, off: #off, processors: #cpus })
    });
    let feature = options.features.as_ref().filter(|_| !features.is_empty()).map(|path| {
        quote!(impl __isa::Feature for #path {
            #[inline]
            fn index(self) -> u8 { self as u8 }
        })
    });
    let (implicit, unit) = (option(implicit(isa)), isa.unit / 8);
    let translate = option(options.translate.as_ref().map(|path| quote!(#path)));
    let (comment, optional_commas) = (options.comment.as_deref().unwrap_or("#"), options.optional_commas);
    let (classes, units) = (&isa.schedule.classes, &isa.schedule.units);
    let models = (0..isa.processors.len()).map(|cpu| Literal::byte_string(&isa.schedule.table(cpu)));
    let items = quote! {
        static __ISA: __t::Isa = __t::Isa {
            processors: &[#(#processors),*],
            modes: &[#(#modes),*],
            features: &[#(#features),*],
            registers: &[#(#registers),*],
            target_flags: &[#(#target_flags),*],
            classes: &[#(#classes),*],
            units: &[#(#units),*],
            models: &[#(#models),*],
            implicit: #implicit,
            translate: #translate,
            big_endian: #big_endian,
            unit: #unit,
            comment: #comment,
            optional_commas: #optional_commas,
        };
        impl __isa::Processor for #name {
            const ALL: &'static [Self] = &[#(Self::#variants),*];
            const ISA: &'static __t::Isa = &__ISA;
            #[inline]
            fn index(self) -> u8 { self as u8 }
        }
        impl ::core::fmt::Display for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result { f.pad(__isa::Processor::name(*self)) }
        }
        #feature
    };
    sealed(core, &items)
}

/// The function that gives the single registers behind an implicit one, unless each is just itself.
fn implicit(isa: &Isa) -> Option<TokenStream> {
    let own = isa.options.implicit.as_ref();
    if isa.register_values.is_empty() {
        return own.map(|own| quote!(#own));
    }
    let arms = isa.register_values.iter().map(|(name, value)| {
        let ty = &value.func;
        quote!(#name => __each(#ty::CODES.register(#value.raw(), __target)))
    });
    let others = match own {
        Some(own) => quote!(#own(__name, __target, __each)),
        None => quote!(__each(__isa::Register::new(__name, __name, 0))),
    };
    Some(quote!(|__name, __target, __each| match __name { #(#arms,)* _ => #others }))
}

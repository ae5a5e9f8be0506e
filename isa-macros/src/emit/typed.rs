//! The conversions between typed values and raw ones.

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{Context, choice, int, sealed, tables::tables};
use crate::gather;
use crate::model::{Family, FieldList, Forms, Operands, Operation, Shape};
use crate::resolve::Resolved;

/// The code that moves a list of fields, through locals `f0`, `f1` and so on.
struct Moves {
    /// `{ name: f0, .. }`, both as a pattern and as a constructor.
    fields: TokenStream,
    load: TokenStream,
    store: TokenStream,
}

/// `first` is added to each operand's index.
fn moves(list: &FieldList, first: &TokenStream) -> Moves {
    let (mut fields, mut load, mut store) = (Vec::new(), TokenStream::new(), TokenStream::new());
    for (index, field) in list.typed() {
        let (name, ty, local, index) = (&field.ident, &field.ty, format_ident!("f{index}"), int(index));
        fields.push(quote!(#name: #local));
        load.extend(quote!(let #local = <#ty as __isa::Operand>::from_raw(raw.values[#first #index]);));
        store.extend(quote!(raw.values[#first #index] = <#ty as __isa::Operand>::to_raw(#local);));
    }
    if let Some((name, _)) = &list.forms {
        let count = int(list.operands.len());
        fields.push(quote!(#name: form));
        load.extend(quote!(let form = __t::Forms::load(raw, #count);));
        store.extend(quote!(__t::Forms::store(&form, raw, #count);));
    }
    Moves { fields: quote!({ #(#fields),* }), load, store }
}

pub fn shape(cx: &Context<'_>, shape: &Shape) -> TokenStream {
    let name = &cx.item.ident;
    let (parameters, arguments, clause) = cx.item.generics.split_for_impl();
    let bounds = clause.iter().flat_map(|clause| &clause.predicates);
    let types = shape.fields.typed().map(|(_, field)| &field.ty);
    let Moves { fields, load, store } = moves(&shape.fields, &quote!());
    let items = quote! {
        impl #parameters __t::Shape for #name #arguments where Self: ::core::marker::Copy, #(#types: __isa::Operand,)* #(#bounds),* {
            #[inline]
            fn load(raw: &__t::Raw) -> Self { #load Self #fields }
            #[inline]
            fn store(&self, raw: &mut __t::Raw) { let Self #fields = *self; #store }
        }
    };
    sealed(cx.core, &items)
}

pub fn forms(cx: &Context<'_>, forms: &Forms) -> TokenStream {
    let (mut loads, mut stores) = (Vec::new(), Vec::new());
    for (index, form) in forms.0.iter().enumerate() {
        let (name, Moves { fields, load, store }) = (&form.ident, moves(&form.fields, &quote!(first+)));
        let (index, pattern) = (
            int(index),
            if index + 1 == forms.0.len() { quote!(_) } else { quote::ToTokens::into_token_stream(int(index)) },
        );
        loads.push(quote!(#pattern => { #load Self::#name #fields }));
        stores.push(quote!(Self::#name #fields => { raw.form = #index; #store }));
    }
    let name = &cx.item.ident;
    let items = quote! {
        impl __t::Forms for #name {
            fn load(raw: &__t::Raw, first: usize) -> Self { match raw.form { #(#loads)* } }
            fn store(&self, raw: &mut __t::Raw, first: usize) { match *self { #(#stores)* } }
        }
    };
    sealed(cx.core, &items)
}

/// Operations whose fields are the same share their conversions, which keeps the compiler's work small.
fn groups<'a>(family: &'a Family<'a>) -> impl Iterator<Item = Vec<(usize, &'a Operation<'a>)>> {
    let mut groups: BTreeMap<String, Vec<_>> = BTreeMap::new();
    for (op, operation) in family.operations.iter().enumerate() {
        let list = &operation.fields;
        let key = match &operation.operands {
            Operands::Shape(ty) => gather::key(ty),
            Operands::Named => {
                let fields = list.typed().map(|(index, field)| format!("{index} {}: {},", field.name, field.type_name));
                fields
                    .chain(list.forms.iter().map(|(field, ty)| format!("{} {field}: {ty}", list.operands.len())))
                    .collect()
            }
            Operands::Wrong => continue,
        };
        groups.entry(key).or_default().push((op, operation));
    }
    groups.into_values()
}

pub fn family(cx: &Context<'_>, family: &Family<'_>, resolved: &Resolved) -> TokenStream {
    let (mut loads, mut stores) = (Vec::new(), Vec::new());
    // Dense numbers let the compiler turn the choice of a variant into a table, and jump only once.
    let mut places = vec![[0; 2]; family.operations.len()];
    for (at, group) in (0u16..).zip(groups(family)) {
        (0..).zip(&group).for_each(|(rank, (op, _))| places[*op] = [at, rank]);
        let variants: Vec<_> = group.iter().map(|(_, operation)| &operation.ident).collect();
        let Moves { fields, load, store } = match group[0].1.operands {
            Operands::Shape(_) => Moves {
                fields: quote!((shape)),
                load: quote!(let shape = __t::Shape::load(raw);),
                store: quote!(__t::Shape::store(&shape, raw);),
            },
            _ => moves(&group[0].1.fields, &quote!()),
        };
        let (last, earlier) = (variants.last(), (0..variants.len() - 1).map(int));
        loads.push(quote!({ #load match rank { #(#earlier => Self::#variants #fields,)* _ => Self::#last #fields } }));
        stores.push(quote!(#(Self::#variants #fields)|* => { #store }));
    }
    let (name, subtargets) = (&cx.item.ident, cx.subtargets);
    let (variants, ops) =
        (family.operations.iter().map(|operation| &operation.ident), (0..family.operations.len()).map(int));
    let places = places.iter().map(|[group, rank]| quote!([#group, #rank]));
    let load = choice(&quote!(group), &loads);
    let tables = tables(cx, family, resolved);
    let items = quote! {
        #tables
        impl __isa::Typed for #name {
            type Processor = #subtargets;
            const FAMILIES: &'static [&'static __t::Family] = &[&__FAMILY];
            // Inlined, the value would be built in registers, with a jump for each variant.
            #[inline(never)]
            fn from_raw(_: usize, raw: &__t::Raw) -> Self {
                static PLACES: &[[u16; 2]] = &[#(#places),*];
                let [group, rank] = PLACES.get(raw.op as usize).copied().unwrap_or([0; 2]);
                #load
            }
            fn to_raw(&self, raw: &mut __t::Raw) {
                raw.family = &__FAMILY;
                raw.op = match self { #(Self::#variants { .. } => #ops),* };
                match *self { #(#stores)* _ => {} }
            }
        }
        impl ::core::fmt::Debug for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result { ::core::fmt::Debug::fmt(&__t::Raw::of(self), f) }
        }
        impl ::core::cmp::PartialEq for #name {
            fn eq(&self, other: &Self) -> bool { __t::Raw::of(self) == __t::Raw::of(other) }
        }
        impl ::core::cmp::Eq for #name {}
        impl ::core::hash::Hash for #name {
            fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) { ::core::hash::Hash::hash(&__t::Raw::of(self), state) }
        }
    };
    sealed(cx.core, &items)
}

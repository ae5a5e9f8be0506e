//! The conversions between typed values and raw ones.

use isa_schema::limits;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::{Context, int, sealed, tables::tables};
use crate::model::{Family, Field, FieldList, Forms, Operands, Shape};
use crate::resolve::Resolved;

/// The code that moves a list of fields, through locals `f0`, `f1` and so on.
struct Moves {
    /// `{ name: f0, .. }`, both as a constructor and as a pattern for a reference.
    fields: TokenStream,
    load: TokenStream,
    store: TokenStream,
}

/// `first` is added to each operand's index.
fn moves(list: &FieldList, first: &TokenStream) -> Moves {
    let mut fields = Vec::new();
    let mut load = TokenStream::new();
    let mut store = TokenStream::new();
    for (index, field) in list.typed() {
        let Field { ident: name, ty, .. } = field;
        let local = format_ident!("f{index}");
        let index = int(index);
        fields.push(quote!(#name: #local));
        load.extend(quote!(let #local = <#ty as __isa::Operand>::__load(&raw.values, #first #index);));
        store.extend(quote!(<#ty as __isa::Operand>::__store(*#local, &mut raw.values, #first #index);));
    }
    if let Some((name, _)) = &list.forms {
        let count = int(list.operands.len());
        fields.push(quote!(#name: form));
        load.extend(quote!(let form = __t::Forms::load(raw, #count);));
        store.extend(quote!(__t::Forms::store(form, raw, #count);));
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
            fn store(&self, raw: &mut __t::Raw) { let Self #fields = self; #store }
        }
    };
    sealed(cx.core, &items)
}

pub fn forms(cx: &Context<'_>, forms: &Forms) -> TokenStream {
    let mut loads = Vec::new();
    let mut stores = Vec::new();
    let ty = &cx.item.ident;
    for (index, form) in forms.0.iter().enumerate() {
        let name = &form.ident;
        let Moves { fields, load, store } = moves(&form.fields, &quote!(first+));
        let is_last = index + 1 == forms.0.len();
        let index = int(index);
        let pattern = if is_last { quote!(_) } else { quote!(#index) };
        loads.push(quote!(#pattern => { #load #ty::#name #fields }));
        stores.push(quote!(#ty::#name #fields => { raw.form = #index; #store }));
    }
    // The first forms are the usual ones, and cost no call. The tuple keeps them out of the others' memory.
    let [usual_loads, usual_stores] = [&loads, &stores].map(|arms| &arms[..arms.len().min(limits::USUAL_FORMS)]);
    let items = quote! {
        #[cold]
        #[inline(never)]
        fn __load(raw: &__t::Raw, first: usize) -> (#ty,) { (match raw.form { #(#loads)* },) }
        #[cold]
        #[inline(never)]
        fn __store(form: &#ty, raw: &mut __t::Raw, first: usize) { match form { #(#stores)* } }
        impl __t::Forms for #ty {
            #[inline]
            fn load(raw: &__t::Raw, first: usize) -> Self {
                match raw.form { #(#usual_loads)* _ => __load(raw, first).0 }
            }
            #[inline]
            fn store(&self, raw: &mut __t::Raw, first: usize) {
                match self { #(#usual_stores)* _ => __store(self, raw, first) }
            }
        }
    };
    sealed(cx.core, &items)
}

pub fn family(cx: &Context<'_>, family: &Family<'_>, resolved: &Resolved) -> TokenStream {
    let mut loads = Vec::new();
    let mut stores = Vec::new();
    let name = &cx.item.ident;
    let subtargets = cx.subtargets;
    let groups = family.groups();
    let loaders: Vec<_> = (0..groups.len()).map(|at| format_ident!("__load{at}")).collect();
    for (group, loader) in groups.iter().zip(&loaders) {
        let variants: Vec<_> = group.iter().map(|&op| &family.operations[op].ident).collect();
        let first = &family.operations[group[0]];
        let Moves { fields, load, store } = match first.operands {
            Operands::Shape(_) => Moves {
                fields: quote!((shape)),
                load: quote!(let shape = __t::Shape::load(raw);),
                store: quote!(__t::Shape::store(shape, raw);),
            },
            _ => moves(&first.fields, &quote!()),
        };
        let last = variants.last();
        let earlier = (0..variants.len() - 1).map(int);
        // Dense ranks let the compiler turn the choice of a variant into a table.
        loads.push(quote! {
            #[inline(always)]
            fn #loader(raw: &__t::Raw, rank: usize) -> #name {
                #load
                match rank { #(#earlier => #name::#variants #fields,)* _ => #name::#last #fields }
            }
        });
        stores.push(quote!(#(Self::#variants #fields)|* => { #store }));
    }
    let count = family.operations.len();
    let variants = family.operations.iter().map(|operation| &operation.ident);
    let positions = (0..count).map(int);
    let tables = tables(cx, family, resolved);
    let move_operands = quote!(match self { #(#stores)* _ => {} });
    let has_forms = family.operations.iter().any(|operation| operation.forms.len() > 1);
    // A real that is looked up first is loaded while the processor recovers from mispredicting the match.
    let store = match has_forms {
        true => quote!(#move_operands __FAMILY.real(operation, raw.form, processor)),
        false => quote!(let real = __FAMILY.real(operation, 0, processor); #move_operands real),
    };
    let items = quote! {
        #tables
        #(#loads)*
        impl __isa::Typed for #name {
            type Processor = #subtargets;
            const OPERATION_COUNT: usize = #count;
            const FAMILIES: &'static [&'static __t::Family] = &[&__FAMILY];
            #[inline]
            fn __position(&self) -> u32 { match self { #(Self::#variants { .. } => #positions),* } }
            #[inline]
            fn load(group: usize, raw: &__t::Raw, rank: usize) -> ::core::option::Option<Self> {
                const LOADS: &[fn(&__t::Raw, usize) -> #name] = &[#(#loaders),*];
                __Some(LOADS.get(group)?(raw, rank))
            }
            fn store(&self, raw: &mut __t::Raw, processor: u8) -> __t::Real {
                let operation = __isa::Typed::__position(self) as u16;
                (raw.family, raw.operation, raw.form) = (&__FAMILY, operation, 0);
                #store
            }
        }
    };
    sealed(cx.core, &items)
}

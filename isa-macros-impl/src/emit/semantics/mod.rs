//! A function for each distinct `#[does]`: it reads the names, runs the statement, and writes the names.

mod rewrite;

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use rewrite::{Does, Rewriter, Use, context, local};
use syn::ext::IdentExt;
use syn::visit_mut::VisitMut;
use syn::{Expr, Path};

use super::{int, option};
use crate::model::NamedPlace;
use crate::resolve::Semantics;

/// Defines `__SEMANTICS`, with the facts of each statement. Statements see all that the unit's module holds.
pub fn semantics(unit: &Path, all: &[Semantics]) -> TokenStream {
    let module = unit.segments.iter().take(unit.segments.len() - 1);
    let root = unit.leading_colon;
    let import = (unit.segments.len() > 1).then(|| quote!(use #root #(#module::)* *;));
    let facts = all.iter().map(|semantics| facts(unit, semantics).unwrap_or_else(syn::Error::into_compile_error));
    let count = all.len();
    quote! {
        static __SEMANTICS: [&[&dyn __isa::Fact]; #count] = {
            #import
            use __isa::semantics as __s;
            [#({ #facts }),*]
        };
    }
}

fn facts(unit: &Path, semantics: &Semantics) -> syn::Result<TokenStream> {
    let Does { view, own_views, mut statements } = syn::parse2(semantics.statement.fragment.tokens.clone())?;
    let mut rewriter = Rewriter::new(&semantics.operands);
    rewriter.statements(&mut statements);
    if let Some((name, _)) = own_views.iter().find(|(name, _)| rewriter.uses.iter().all(|it| it.name != *name)) {
        return Err(syn::Error::new(name.span(), format!("the statement has no operand or place `{name}`")));
    }
    let view = view.map_or(quote!(__s::Natural), |view| view.into_token_stream());
    let mut function = Function { unit, semantics, accesses: Vec::new(), later_accesses: Vec::new(), slots: 0 };
    function.slots = rewriter.uses.len();
    let mut reads = TokenStream::new();
    let mut writes = TokenStream::new();
    for (slot, used) in rewriter.uses.iter().enumerate() {
        let own_view = own_views.iter().find(|(name, _)| *name == used.name).map(|(_, ty)| ty.to_token_stream());
        let binding = function.bind(used, slot, own_view.as_ref().unwrap_or(&view))?;
        function.accesses.push(binding.access);
        reads.extend(binding.read);
        writes.extend(binding.write);
    }
    let accesses = function.accesses.iter().chain(&function.later_accesses);
    let text = semantics.text();
    let cx = context(Span::call_site());
    Ok(quote! {
        fn __does(cx: __s::Context<'_, #unit>) -> ::core::result::Result<(), __s::Fault> {
            <#unit as __s::Unit<#view>>::each_lane(cx, #[inline(always)] |mut #cx| {
                #reads
                { #(#statements)*; }
                #writes
                ::core::result::Result::Ok(())
            })
        }
        &[&__s::Statement::__new(#text, const { &[#(#accesses),*] }), &__s::Action::<#unit>::__new(__does)]
    })
}

struct Function<'a> {
    unit: &'a Path,
    semantics: &'a Semantics,
    accesses: Vec<TokenStream>,
    /// Those of the names from which places are worked out.
    later_accesses: Vec<TokenStream>,
    slots: usize,
}

/// The code for one name.
struct Binding {
    read: TokenStream,
    write: Option<TokenStream>,
    access: TokenStream,
}

/// The value that implements `Read` for a name.
struct Holder {
    ty: TokenStream,
    value: TokenStream,
    /// The name that it stands for, with its index if that is an operand.
    name: String,
    operand: Option<usize>,
}

impl Function<'_> {
    fn bind(&mut self, used: &Use, slot: usize, view: &TokenStream) -> syn::Result<Binding> {
        let Holder { ty, value, name, operand } = self.holder(&used.name, &self.semantics.places)?;
        let unit = self.unit;
        let span = Span::call_site().located_at(used.name.span());
        let cx = context(span);
        let variable = local(&used.name);
        let holder = format_ident!("__holder{slot}", span = Span::mixed_site());
        let slot = int(slot);
        let as_read = quote_spanned!(span=> <#ty as __s::Read<#unit, #view>>);
        let read = match used.reads {
            true => quote_spanned!(span=> #cx.slot = #slot; let mut #variable = #as_read::read(&#holder, &mut #cx)?;),
            false => quote_spanned!(span=> let mut #variable: #as_read::Value;),
        };
        let write = used.written_at.map(|span| {
            let span = Span::call_site().located_at(span);
            let ty = respanned(&ty, span);
            quote_spanned!(span=> #cx.slot = #slot; <#ty as __s::Write<#unit, #view>>::write(&#holder, &mut #cx, #variable)?;)
        });
        let operand = option(operand.map(int));
        let [reads, writes] = [used.reads, write.is_some()];
        Ok(Binding {
            read: quote!(let #holder: #ty = #value; #read),
            write,
            access: quote!(__s::Access::__new(#name, #operand, [#reads, #writes], #as_read::FACTS)),
        })
    }

    fn holder(&mut self, name: &Ident, places: &[NamedPlace]) -> syn::Result<Holder> {
        let text = name.unraw().to_string();
        if let Some(place) = places.iter().find(|place| place.name == text) {
            return self.place(place);
        }
        let Some(operand) = self.semantics.operands.iter().find(|operand| operand.name == text) else {
            return Ok(Holder { ty: quote!(#name), value: quote!(#name), name: text, operand: None });
        };
        let cx = context(name.span());
        let index = int(operand.index);
        let ty = respanned(&operand.ty.tokens, name.span());
        Ok(Holder { ty, value: quote!(#cx.__operand(#index)), name: text, operand: Some(operand.index) })
    }

    /// A place is another name, or is worked out from others before the statement runs.
    fn place(&mut self, place: &NamedPlace) -> syn::Result<Holder> {
        let mut value: Expr = syn::parse2(place.value.fragment.tokens.clone())?;
        if let Expr::Path(path) = &value
            && let Some(other) = path.path.get_ident()
        {
            return self.holder(other, &[]);
        }
        let message = "expected a name, or a value that starts with its type, as in `Cell(base + offset)`";
        let ty = type_of(&value).ok_or_else(|| syn::Error::new_spanned(&value, message))?;
        let mut rewriter = Rewriter::new(&self.semantics.operands);
        rewriter.visit_expr_mut(&mut value);
        let mut reads = TokenStream::new();
        for used in &rewriter.uses {
            if let Some(span) = used.written_at.or(self.defines(&used.name).then(|| used.name.span())) {
                return Err(syn::Error::new(
                    span,
                    "a place only reads operands, and places that no `#[place]` defines",
                ));
            }
            self.slots += 1;
            let binding = self.bind(used, self.slots - 1, &quote!(__s::Natural))?;
            self.later_accesses.push(binding.access);
            reads.extend(binding.read);
        }
        Ok(Holder { ty, value: quote!({ #reads #value }), name: place.name.to_string(), operand: None })
    }

    fn defines(&self, name: &Ident) -> bool {
        self.semantics.places.iter().any(|place| place.name == *name)
    }
}

/// `Cell` for `Cell(..)`, `Cell { .. }`, `Cell::at(..)` and `Cell::at(..)?`.
fn type_of(value: &Expr) -> Option<TokenStream> {
    let path = match value {
        Expr::Try(tried) => return type_of(&tried.expr),
        Expr::Call(call) if let Expr::Path(function) = &*call.func => &function.path,
        Expr::Struct(literal) => &literal.path,
        _ => return None,
    };
    let is_type = |segment: &syn::PathSegment| segment.ident.to_string().starts_with(char::is_uppercase);
    let segments = path.segments.iter().take(path.segments.iter().position(is_type)? + 1);
    Some(quote!(#(#segments)::*))
}

/// The same tokens, for which the compiler blames another place.
fn respanned(tokens: &TokenStream, place: Span) -> TokenStream {
    let moved = |mut token: proc_macro2::TokenTree| {
        token.set_span(token.span().located_at(place));
        token
    };
    tokens.clone().into_iter().map(moved).collect()
}

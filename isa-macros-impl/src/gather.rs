//! How one declaration learns of others.
//!
//! Each declaration comes with a `macro_rules` of the same name, which adds the declaration's tokens to its input
//! and calls the next macro in a list. So names resolve by Rust's own rules, across crates and in any order of
//! expansion, and every token keeps its span. The subtargets come last, and call `generate!`.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{DeriveInput, Visibility, parse_quote};

use crate::support::hash_of;
use crate::support::tokens::{flatten, split_first, text_of};

/// What an attribute declares, or a packet holds.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    Features,
    Subtargets,
    Operand,
    Format,
    Shape,
    Forms,
    Family,
    Patterns,
    Set,
    /// The digests of one or more families.
    Digests,
    /// A hash of the text of the subtargets and their features.
    Fingerprint,
    /// Another packet, whose item is wanted with its page of the manual.
    Page,
}

impl Kind {
    pub(crate) const ALL: [Kind; 12] = {
        use Kind::*;
        [Features, Subtargets, Operand, Format, Shape, Forms, Family, Patterns, Set, Digests, Fingerprint, Page]
    };

    /// The attribute that declares it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Kind::Features => "features",
            Kind::Subtargets => "subtargets",
            Kind::Operand => "operand",
            Kind::Format => "format",
            Kind::Shape => "shape",
            Kind::Forms => "forms",
            Kind::Family => "isa",
            Kind::Patterns => "patterns",
            Kind::Set => "isa_set",
            Kind::Digests => "digests",
            Kind::Fingerprint => "fingerprint",
            Kind::Page => "page",
        }
    }
}

/// The name of a declaration that another one needs.
pub struct Reference {
    pub path: TokenStream,
}

/// A declaration on its way between macros.
#[derive(Clone)]
pub struct Packet {
    pub kind: Kind,
    /// The name that it was asked for by, which an import may have changed.
    pub name: String,
    pub args: TokenStream,
    pub body: TokenStream,
}

impl Packet {
    pub fn new(kind: Kind, args: TokenStream, body: impl ToTokens) -> Self {
        Packet { kind, name: String::new(), args, body: body.into_token_stream() }
    }

    pub fn read(token: &TokenTree) -> Option<Packet> {
        let TokenTree::Group(group) = token else { return None };
        let [TokenTree::Ident(kind), TokenTree::Group(args), TokenTree::Group(body)] = &flatten(group.stream())[..]
        else {
            return None;
        };
        let kind = Kind::ALL.into_iter().find(|it| kind == it.name())?;
        Some(Packet::new(kind, args.stream(), body.stream()))
    }

    pub fn item(&self) -> Option<DeriveInput> {
        syn::parse2(self.body.clone()).ok()
    }

    /// The first argument, which names the subtargets.
    pub fn subtargets(&self) -> TokenStream {
        split_first(self.args.clone()).0
    }

    /// The arguments after that.
    pub fn options(&self) -> TokenStream {
        split_first(self.args.clone()).1
    }
}

impl ToTokens for Packet {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let kind = Ident::new(self.kind.name(), Span::call_site());
        let args = &self.args;
        let body = &self.body;
        tokens.extend(quote!({ #kind (#args) { #body } }));
    }
}

/// A call that adds the declarations named in `wanted` to `have`, and ends in the macro `last`.
///
/// What arrives is `[names] own`, then one packet for each name, then the packets that `last` adds.
pub fn call(own: &Packet, have: &[Packet], wanted: &[Reference], last: &TokenStream) -> TokenStream {
    let names = have.iter().map(|packet| packet.name.clone()).chain(wanted.iter().map(|it| text_of(&it.path)));
    let mut macros = wanted.iter().map(|it| &it.path).chain([last]);
    let first = macros.next();
    quote!(#first! { #({ #macros })* [#(#names)*] #own #(#have)* })
}

/// The macro that hands `packet` on.
pub fn export(name: &Ident, visibility: &Visibility, packet: &Packet) -> TokenStream {
    define(name, visibility, &quote!(({ $($next:tt)+ } $($rest:tt)*) => { $($next)+! { $($rest)* #packet } };))
}

/// The macro of a declaration that no other needs. A call that names it by mistake still arrives, and can say so.
pub fn export_name(name: &Ident, visibility: &Visibility, kind: Kind) -> TokenStream {
    // An exported macro needs a place of its own in the source, which a type that a `macro_rules` declares may lack.
    let in_crate = if let Visibility::Public(_) = visibility { &parse_quote!(pub(crate)) } else { visibility };
    export(name, in_crate, &Packet::new(kind, quote!(), quote!()))
}

/// The subtargets' macro, which ends every call.
pub fn export_last(name: &Ident, visibility: &Visibility, core: &TokenTree, packets: &[Packet]) -> TokenStream {
    let fingerprint = Packet::new(Kind::Fingerprint, quote!(), hash_of(quote!(#(#packets)*).to_string()));
    let rules = quote! {
        (outline $($rest:tt)*) => { #core::__outline! { $($rest)* } };
        ($($rest:tt)*) => { #core::__generate! { $($rest)* #fingerprint #(#packets)* } };
    };
    define(name, visibility, &rules)
}

fn define(name: &Ident, visibility: &Visibility, rules: &TokenStream) -> TokenStream {
    // Exported macros all land in the crate's root, so the place of the declaration is part of the name.
    let place = hash_of((name.span().file(), name.span().start()));
    let unique = format_ident!("__isa_{}_{:x}", name, place, span = Span::call_site());
    let export = matches!(visibility, Visibility::Public(_)).then(|| quote!(#[macro_export]));
    quote! {
        #[doc(hidden)]
        #[allow(non_local_definitions, unused_macros, clippy::crate_in_macro_def)]
        #export
        macro_rules! #unique { (found) => { ::core::primitive::u8 }; #rules }
        #[doc(hidden)]
        #[allow(unused_imports, clippy::single_component_path_imports)]
        #visibility use #unique as #name;
    }
}

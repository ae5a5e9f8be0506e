//! How one declaration learns of others.
//!
//! Each declaration comes with a `macro_rules` of the same name, which adds the declaration's tokens to its input
//! and calls the next macro in a list. So names resolve by Rust's own rules, across crates and in any order of
//! expansion, and every token keeps its span. The subtargets come last, and call `finish!`.

use std::hash::{DefaultHasher, Hash, Hasher};

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, format_ident, quote};
use syn::{DeriveInput, Visibility};

use crate::args;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Features,
    Subtargets,
    Operand,
    Format,
    Shape,
    Forms,
    Family,
    Set,
    /// The digests of one or more families.
    Digests,
    /// Another packet, whose item is wanted with its page of the manual.
    Page,
}

impl Kind {
    const ALL: [Kind; 10] = {
        use Kind::*;
        [Features, Subtargets, Operand, Format, Shape, Forms, Family, Set, Digests, Page]
    };

    /// The attribute that declares it.
    pub fn name(self) -> &'static str {
        ["features", "subtargets", "operand", "format", "shape", "forms", "isa", "isa_set", "digests", "page"]
            [self as usize]
    }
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
        let [TokenTree::Ident(kind), TokenTree::Group(args), TokenTree::Group(body)] =
            &args::flatten(group.stream())[..]
        else {
            return None;
        };
        let kind = Kind::ALL.into_iter().find(|it| kind == it.name())?;
        Some(Packet::new(kind, args.stream(), body.stream()))
    }

    pub fn item(&self) -> Option<DeriveInput> {
        syn::parse2(self.body.clone()).ok()
    }

    pub fn split_args(&self) -> (TokenStream, TokenStream) {
        split_args(self.args.clone())
    }
}

/// The first argument, which names the subtargets, and the others.
pub fn split_args(arguments: TokenStream) -> (TokenStream, TokenStream) {
    let mut tokens = arguments.into_iter();
    (tokens.by_ref().take_while(|token| !args::is_punct(token, ',')).collect(), tokens.collect())
}

impl ToTokens for Packet {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (kind, args, body) = (Ident::new(self.kind.name(), Span::call_site()), &self.args, &self.body);
        tokens.extend(quote!({ #kind (#args) { #body } }));
    }
}

pub fn key(path: &impl ToTokens) -> String {
    path.to_token_stream().to_string().replace(' ', "")
}

/// A call that adds the declarations named in `wanted` to `have`, and ends in the macro `last`.
///
/// What arrives is `[names] own`, then one packet for each name, then the packets that `last` adds.
pub fn call(own: &Packet, have: &[Packet], wanted: &[TokenStream], last: &TokenStream) -> TokenStream {
    let names = have.iter().map(|packet| packet.name.clone()).chain(wanted.iter().map(key));
    let mut macros = wanted.iter().chain([last]);
    let first = macros.next();
    quote!(#first! { #({ #macros })* [#(#names)*] #own #(#have)* })
}

/// The macro that hands `packet` on.
pub fn export(name: &Ident, visibility: &Visibility, packet: &Packet) -> TokenStream {
    define(name, visibility, &quote!(({ $($next:tt)+ } $($rest:tt)*) => { $($next)+! { $($rest)* #packet } };))
}

/// The subtargets' macro, which ends every call.
pub fn export_last(name: &Ident, visibility: &Visibility, core: &TokenTree, packets: &[Packet]) -> TokenStream {
    define(name, visibility, &quote!(($($rest:tt)*) => { #core::__finish! { $($rest)* #(#packets)* } };))
}

fn define(name: &Ident, visibility: &Visibility, rules: &TokenStream) -> TokenStream {
    // Exported macros all land in the crate's root, so the place of the declaration is part of the name.
    let mut hasher = DefaultHasher::new();
    (name.span().file(), name.span().start()).hash(&mut hasher);
    let unique = format_ident!("__isa_{}_{:x}", name, hasher.finish(), span = Span::call_site());
    let export = matches!(visibility, Visibility::Public(_)).then(|| quote!(#[macro_export]));
    quote! {
        #[doc(hidden)]
        #[allow(non_local_definitions, unused_macros, clippy::crate_in_macro_def)]
        #export
        macro_rules! #unique { #rules }
        #[doc(hidden)]
        #[allow(unused_imports, clippy::single_component_path_imports)]
        #visibility use #unique as #name;
    }
}

//! The attribute macros as a library, and just enough of the compiler's macro expansion to drive them.

#[path = "../../isa-macros/src/args.rs"]
mod args;
#[path = "../../isa-macros/src/clash.rs"]
mod clash;
#[path = "../../isa-macros/src/digest.rs"]
mod digest;
#[path = "../../isa-macros/src/each.rs"]
mod each;
#[path = "../../isa-macros/src/emit/mod.rs"]
mod emit;
#[path = "../../isa-macros/src/errors.rs"]
mod errors;
#[path = "../../isa-macros/src/finish.rs"]
mod finish;
#[path = "../../isa-macros/src/gather.rs"]
mod gather;
#[path = "../../isa-macros/src/keys.rs"]
mod keys;
#[path = "../../isa-macros/src/model/mod.rs"]
mod model;
#[path = "../../isa-macros/src/pages/mod.rs"]
mod pages;
#[path = "../../isa-macros/src/resolve/mod.rs"]
mod resolve;
#[path = "../../isa-macros/src/start.rs"]
mod start;
#[path = "../../isa-macros/src/tree.rs"]
mod tree;

use std::collections::{HashMap, VecDeque};

use gather::{Kind, key};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{DeriveInput, Item, UseTree};

const KINDS: [Kind; 8] = {
    use Kind::*;
    [Features, Subtargets, Operand, Format, Shape, Forms, Family, Set]
};

/// A `macro_rules` of `gather`: what it adds to its input, and whether it then finishes or calls the next.
struct Rule {
    packets: TokenStream,
    is_last: bool,
}

#[derive(Default)]
struct Expander {
    rules: HashMap<String, Rule>,
    /// The calls that are yet to be expanded, each with its macro's name.
    calls: VecDeque<(String, TokenStream)>,
}

/// Expands every annotated item of a source file, with its page of the manual.
pub fn expand(source: &str) {
    proc_macro2::extra::invalidate_current_thread_spans();
    let Ok(file) = syn::parse_file(source) else { return };
    let mut expander = Expander::default();
    for item in file.items {
        let Ok(mut item) = syn::parse2::<DeriveInput>(item.into_token_stream()) else { continue };
        let kind_of = |attribute: &syn::Attribute| KINDS.into_iter().find(|it| attribute.path().is_ident(it.name()));
        if let Some((at, kind)) = item.attrs.iter().enumerate().find_map(|(at, it)| Some((at, kind_of(it)?))) {
            let arguments = args::tokens_of(&item.attrs.remove(at));
            expander.take(start::expand(kind, arguments, item.into_token_stream()));
        }
    }
    while let Some(at) = expander.calls.iter().position(|(name, _)| expander.knows(name)) {
        let (name, input) = expander.calls.remove(at).unwrap();
        expander.call(&name, input);
    }
}

impl Expander {
    fn knows(&self, name: &str) -> bool {
        name.ends_with("::__finish") || self.rules.contains_key(name)
    }

    fn call(&mut self, name: &str, input: TokenStream) {
        let rule = self.rules.get(name);
        let packets = rule.map(|rule| &rule.packets);
        if rule.is_none_or(|rule| rule.is_last) {
            return self.take(finish::expand(quote!(isa_core #input #packets)));
        }
        let mut rest = input.into_iter();
        if let Some(proc_macro2::TokenTree::Group(next)) = rest.next() {
            self.calls.push_back((key(&next.stream()), quote!(#(#rest)* #packets)));
        }
    }

    /// Notes the macros that an expansion defines and calls.
    fn take(&mut self, output: TokenStream) {
        // Expressions and types pass through the macros unread, so the compiler is the one to refuse them.
        let Ok(file) = syn::parse2::<syn::File>(output) else { return };
        let mut defined = None;
        for item in file.items {
            match item {
                Item::Macro(it) if it.ident.is_some() => defined = Rule::read(it.mac.tokens),
                // Of the two sides of a `#[cfg]`, only one is expanded.
                Item::Macro(it) if it.attrs.iter().any(|it| key(it).starts_with("#[cfg(not(")) => {}
                Item::Macro(it) => self.calls.push_back((key(&it.mac.path), it.mac.tokens)),
                Item::Use(syn::ItemUse { tree: UseTree::Rename(it), .. }) => {
                    self.rules.extend(defined.take().map(|rule| (it.rename.to_string(), rule)));
                }
                _ => {}
            }
        }
    }
}

impl Rule {
    /// Reads `(..) => { callee! { $($rest)* packets } };`.
    fn read(rule: TokenStream) -> Option<Rule> {
        let last_group = |tokens: TokenStream| {
            let inside = |token| if let proc_macro2::TokenTree::Group(it) = token { Some(it.stream()) } else { None };
            tokens.into_iter().filter_map(inside).last()
        };
        let call = last_group(rule)?;
        let is_last = !args::is_punct(&call.clone().into_iter().next()?, '$');
        Some(Rule { packets: last_group(call)?.into_iter().skip(3).collect(), is_last })
    }
}

//! Just enough of the compiler's macro expansion to drive the attributes without it, for tests and fuzzing.

use std::collections::{HashMap, VecDeque};

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{DeriveInput, Item, UseTree};

use crate::gather::Kind;
use crate::support::syntax::tokens_of;
use crate::support::tokens::{is_punct, text_of};

/// A `macro_rules` of `gather`: what it adds to its input, and whether it then finishes or calls the next.
#[derive(Clone)]
struct Rule {
    packets: TokenStream,
    is_last: bool,
}

/// Knows the declarations of the files that it has read.
#[derive(Clone, Default)]
pub struct Expander {
    rules: HashMap<String, Rule>,
    /// The calls that are yet to be expanded, each with its macro's name.
    calls: VecDeque<(String, TokenStream)>,
    mistakes: Vec<String>,
    /// What has been generated, apart from the macros that gather.
    pub items: Vec<Item>,
}

impl Expander {
    /// Expands every annotated item of a source file, with its page of the manual, and gives the new errors.
    pub fn read(&mut self, source: &str) -> Vec<String> {
        for item in syn::parse_file(source).map(|file| file.items).unwrap_or_default() {
            let Ok(mut item) = syn::parse2::<DeriveInput>(item.into_token_stream()) else { continue };
            let kind_of =
                |attribute: &syn::Attribute| Kind::ALL.into_iter().find(|it| attribute.path().is_ident(it.name()));
            if let Some((at, kind)) = item.attrs.iter().enumerate().find_map(|(at, it)| Some((at, kind_of(it)?))) {
                let arguments = tokens_of(&item.attrs.remove(at));
                self.take(crate::attribute(kind, arguments, item.into_token_stream()));
            }
        }
        while let Some(at) = self.calls.iter().position(|(name, _)| self.knows(name)) {
            let Some((name, input)) = self.calls.remove(at) else { break };
            self.call(&name, input);
        }
        std::mem::take(&mut self.mistakes)
    }

    fn knows(&self, name: &str) -> bool {
        name.ends_with("::__generate") || self.rules.contains_key(name)
    }

    fn call(&mut self, name: &str, input: TokenStream) {
        let rule = self.rules.get(name);
        let packets = rule.map(|rule| &rule.packets);
        if rule.is_none_or(|rule| rule.is_last) {
            return self.take(crate::generate(quote!(isa_core #input #packets)));
        }
        let mut rest = input.into_iter();
        if let Some(proc_macro2::TokenTree::Group(next)) = rest.next() {
            self.calls.push_back((text_of(&next.stream()), quote!(#(#rest)* #packets)));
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
                Item::Macro(it) if text_of(&it.mac.path) == "::core::compile_error" => {
                    self.mistakes.extend(it.mac.parse_body().map(|message: syn::LitStr| message.value()));
                }
                Item::Macro(it) if text_of(&it.mac.tokens).starts_with("outline") => {}
                // Of the two sides of a `#[cfg]`, only one is expanded.
                Item::Macro(it) if it.attrs.iter().any(|it| text_of(it).starts_with("#[cfg(not(")) => {}
                Item::Macro(it) => self.calls.push_back((text_of(&it.mac.path), it.mac.tokens)),
                Item::Use(syn::ItemUse { tree: UseTree::Rename(it), .. }) => {
                    self.rules.extend(defined.take().map(|rule| (it.rename.to_string(), rule)));
                }
                other => self.items.push(other),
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
        let is_last = !is_punct(&call.clone().into_iter().next()?, '$');
        Some(Rule { packets: last_group(call)?.into_iter().skip(3).collect(), is_last })
    }
}

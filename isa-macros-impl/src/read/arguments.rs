//! Splits the arguments of an attribute whose grammar is not Rust's `Meta`, or whose keys the instruction set chooses.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::spanned::Spanned;
use syn::{Attribute, Lit, LitStr};

use crate::support::Errors;
use crate::support::syntax::tokens_of;
use crate::support::tokens::{flatten, is_punct};

/// One item between commas.
#[derive(Clone)]
pub enum Argument {
    /// `"text"`
    Text(LitStr),
    /// `name`
    Word(Ident),
    /// `!name`
    Negated(Ident),
    /// `name = value`
    Pair(Ident, TokenStream),
    /// `name(..)`
    List(Ident, proc_macro2::Group),
    Other(TokenStream),
}

impl Argument {
    pub fn span(&self) -> Span {
        match self {
            Argument::Text(text) => text.span(),
            Argument::Other(tokens) => tokens.span(),
            Argument::Word(name) | Argument::Negated(name) | Argument::Pair(name, _) | Argument::List(name, _) => {
                name.span()
            }
        }
    }

    /// As it was written.
    pub fn tokens(&self) -> TokenStream {
        match self {
            Argument::Text(text) => text.to_token_stream(),
            Argument::Word(name) => name.to_token_stream(),
            Argument::Negated(name) => quote!(!#name),
            Argument::Pair(name, value) => quote!(#name = #value),
            Argument::List(name, list) => quote!(#name #list),
            Argument::Other(tokens) => tokens.clone(),
        }
    }

    pub fn is_word(&self, word: &str) -> bool {
        matches!(self, Argument::Word(name) if name == word)
    }

    /// Reports it as something that the attribute does not take.
    pub fn refuse(&self, keys: &[&str], errors: &mut Errors) {
        match self {
            Argument::Word(name) | Argument::Negated(name) | Argument::Pair(name, _) | Argument::List(name, _)
                if !keys.iter().any(|key| name == key) =>
            {
                errors.unknown(name.span(), "key", &name.to_string(), keys);
            }
            _ => errors.at(self.span(), "this argument is out of place, or has the wrong form"),
        }
    }

    fn classify(item: &[TokenTree]) -> Argument {
        let stream = |tokens: &[TokenTree]| tokens.iter().cloned().collect::<TokenStream>();
        match item {
            [TokenTree::Literal(literal)] if let Lit::Str(text) = Lit::new(literal.clone()) => Argument::Text(text),
            [TokenTree::Ident(name)] => Argument::Word(name.clone()),
            [not, TokenTree::Ident(name)] if is_punct(not, '!') => Argument::Negated(name.clone()),
            [TokenTree::Ident(name), equals, value @ ..]
                if is_punct(equals, '=') && value.first().is_some_and(|first| !is_punct(first, '=')) =>
            {
                Argument::Pair(name.clone(), stream(value))
            }
            [TokenTree::Ident(name), TokenTree::Group(list)] => Argument::List(name.clone(), list.clone()),
            _ => Argument::Other(stream(item)),
        }
    }
}

pub fn split(tokens: TokenStream) -> Vec<Argument> {
    let tokens = flatten(tokens);
    tokens.split(|token| is_punct(token, ',')).filter(|item| !item.is_empty()).map(Argument::classify).collect()
}

pub fn of(attribute: &Attribute) -> Vec<Argument> {
    split(tokens_of(attribute))
}

/// A list of bare names.
pub fn words(tokens: TokenStream, errors: &mut Errors) -> Vec<Ident> {
    let word = |argument| match argument {
        Argument::Word(name) => Some(name),
        other => {
            errors.at(other.span(), "expected a name");
            None
        }
    };
    split(tokens).into_iter().filter_map(word).collect()
}

/// Takes out the arguments that `pick` makes something of.
pub fn take<T>(all: &mut Vec<Argument>, pick: impl Fn(&Argument) -> Option<T>) -> Vec<T> {
    let mut picked = Vec::new();
    all.retain(|argument| pick(argument).map(|value| picked.push(value)).is_none());
    picked
}

pub fn take_pairs(all: &mut Vec<Argument>) -> Vec<(Ident, TokenStream)> {
    take(
        all,
        |argument| if let Argument::Pair(key, value) = argument { Some((key.clone(), value.clone())) } else { None },
    )
}

/// Takes out a bare word, and tells whether it was there.
pub fn take_flag(all: &mut Vec<Argument>, word: &str) -> bool {
    all.extract_if(.., |argument| argument.is_word(word)).count() > 0
}

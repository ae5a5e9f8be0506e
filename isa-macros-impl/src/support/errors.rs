//! Collects every mistake, so that one run reports them all.

use std::fmt::Display;

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

#[derive(Default)]
pub struct Errors {
    errors: Vec<syn::Error>,
    warnings: Vec<syn::Error>,
}

/// One attribute is looked at for many processors and cases, and is reported once.
fn add_once(list: &mut Vec<syn::Error>, new: syn::Error) {
    let place = |error: &syn::Error| (error.span().start(), error.span().end());
    if !list.iter().any(|old| place(old) == place(&new) && old.to_string() == new.to_string()) {
        list.push(new);
    }
}

impl Errors {
    pub fn at(&mut self, span: Span, message: impl Display) {
        self.push(syn::Error::new(span, message));
    }

    pub fn push(&mut self, errors: syn::Error) {
        errors.into_iter().for_each(|error| add_once(&mut self.errors, error));
    }

    /// For what is likely a mistake, but has a meaning that programs may rely on.
    pub fn warn(&mut self, span: Span, message: impl Display) {
        add_once(&mut self.warnings, syn::Error::new(span, message));
    }

    /// The value, or `None` once the error is noted.
    pub fn take<T>(&mut self, result: Result<T, impl Into<syn::Error>>) -> Option<T> {
        result.map_err(|error| self.push(error.into())).ok()
    }

    pub fn count(&self) -> usize {
        self.errors.len()
    }

    /// Reports a name that is none of `known`.
    pub fn unknown<S: AsRef<str>>(&mut self, span: Span, what: &str, name: &str, known: impl IntoIterator<Item = S>) {
        self.at(span, unknown(what, name, known));
    }

    /// The index of a name among `known`. One that is not there is reported.
    pub fn find<S: AsRef<str>>(&mut self, what: &str, name: &Ident, known: &[S]) -> Option<usize> {
        let text = name.to_string();
        let found = known.iter().position(|it| text == it.as_ref());
        if found.is_none() {
            self.unknown(name.span(), what, &text, known);
        }
        found
    }

    /// Warnings wait until the errors are mended, since they may be no more than an echo of those.
    pub fn into_tokens(self) -> TokenStream {
        if self.errors.is_empty() {
            self.warnings.iter().map(warning).collect()
        } else {
            self.errors.into_iter().map(syn::Error::into_compile_error).collect()
        }
    }
}

/// On stable Rust, a macro can only warn by using something that is deprecated.
fn warning(warning: &syn::Error) -> TokenStream {
    let message = warning.to_string();
    let used = Ident::new("Definition", warning.span());
    quote!(const _: () = { #[deprecated = #message] struct #used; let _ = #used; };)
}

pub fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> String {
    let known: Vec<String> = known.into_iter().map(|it| it.as_ref().to_owned()).collect();
    match nearest(name, &known) {
        Some(near) => format!("unknown {what} `{name}`; did you mean `{near}`?"),
        None if (1..=12).contains(&known.len()) => format!("unknown {what} `{name}`; expected {}", either(&known)),
        None => format!("unknown {what} `{name}`"),
    }
}

pub fn nearest<'a, S: AsRef<str>>(name: &str, known: &'a [S]) -> Option<&'a str> {
    let distance = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    let best = known.iter().map(AsRef::as_ref).min_by_key(|other| distance(other))?;
    (distance(best) <= (name.len() + 1) / 3 && name.len() > 2).then_some(best)
}

fn either(names: &[String]) -> String {
    let quoted: Vec<String> = names.iter().map(|name| format!("`{name}`")).collect();
    match quoted.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}

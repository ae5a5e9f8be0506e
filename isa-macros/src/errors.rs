//! Collects every mistake, so that one run reports them all.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};

#[derive(Default)]
pub struct Errors(Vec<(String, Span, syn::Error)>);

impl Errors {
    pub fn at(&mut self, span: Span, message: impl Display) {
        self.push(syn::Error::new(span, message));
    }

    /// One attribute is looked at for many processors and cases, and is reported once.
    pub fn push(&mut self, errors: syn::Error) {
        for error in errors {
            let (message, span) = (error.to_string(), error.span());
            let is_same = |other: &Span| other.start() == span.start() && other.end() == span.end();
            if !self.0.iter().any(|(text, other, _)| *text == message && is_same(other)) {
                self.0.push((message, span, error));
            }
        }
    }

    pub fn take<T>(&mut self, result: Result<T, impl Into<syn::Error>>) -> Option<T> {
        result.map_err(|error| self.push(error.into())).ok()
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Reports a name that is none of `known`.
    pub fn unknown<S: AsRef<str>>(&mut self, span: Span, what: &str, name: &str, known: impl IntoIterator<Item = S>) {
        self.at(span, unknown(what, name, known));
    }

    pub fn into_tokens(self) -> TokenStream {
        self.0.into_iter().map(|(_, _, error)| error.into_compile_error()).collect()
    }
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

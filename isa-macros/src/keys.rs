//! Arguments that go by fixed keys, such as `bits = 4, signed`.

use std::ops::RangeInclusive;

use proc_macro2::{Ident, Span, TokenStream};
use syn::LitStr;
use syn::parse::Parse;
use syn::spanned::Spanned;

use crate::args::{self, Arg};
use crate::errors::Errors;

/// Hands out each key's value. [`finish`](Keys::finish) reports the arguments that nobody asked for.
pub struct Keys<'a> {
    rest: Vec<Arg>,
    known: Vec<&'static str>,
    /// The keys that were given, each with the place of its name and of its value.
    given: Vec<(&'static str, Span, Span)>,
    errors: &'a mut Errors,
}

/// Where each key stood, for the mistakes that only show among several.
pub struct Given(Vec<(&'static str, Span, Span)>);

impl Given {
    pub fn key(&self, key: &str) -> Option<Span> {
        self.0.iter().find(|it| it.0 == key).map(|it| it.1)
    }

    pub fn value(&self, key: &str) -> Option<Span> {
        self.0.iter().find(|it| it.0 == key).map(|it| it.2)
    }
}

impl<'a> Keys<'a> {
    pub fn new(rest: Vec<Arg>, errors: &'a mut Errors) -> Self {
        Keys { rest, known: Vec::new(), given: Vec::new(), errors }
    }

    /// `read` gives `None` for an argument that is not `wanted`.
    fn take<T>(&mut self, key: &'static str, wanted: &str, read: impl Fn(&Arg) -> Option<T>) -> Option<T> {
        self.known.push(key);
        let is_it =
            |arg: &mut Arg| matches!(arg, Arg::Word(name, _) | Arg::Pair(name, _) | Arg::List(name, _) if name == key);
        let found: Vec<Arg> = self.rest.extract_if(.., is_it).collect();
        let (arg, others) = found.split_first()?;
        others.iter().for_each(|other| self.errors.at(other.span(), format!("`{key}` is given twice")));
        let place = if let Arg::Pair(_, value) = arg { value.span() } else { arg.span() };
        let value = read(arg);
        match value {
            Some(_) => self.given.push((key, arg.span(), place)),
            None => self.errors.at(place, format!("`{key}` takes {wanted}")),
        }
        value
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        self.take(key, "no value", |arg| matches!(arg, Arg::Word(_, true)).then_some(())).is_some()
    }

    pub fn value<T: Parse>(&mut self, key: &'static str, wanted: &str) -> Option<T> {
        self.take(key, wanted, |arg| if let Arg::Pair(_, value) = arg { syn::parse2(value.clone()).ok() } else { None })
    }

    pub fn text(&mut self, key: &'static str) -> Option<String> {
        self.value::<LitStr>(key, "a string").map(|text| text.value())
    }

    pub fn number<T: TryFrom<i64>>(&mut self, key: &'static str, range: RangeInclusive<i64>) -> Option<T> {
        let wanted = format!("a number from {} to {}", range.start(), range.end());
        self.take(key, &wanted, |arg| {
            let Arg::Pair(_, value) = arg else { return None };
            let mut tokens = value.clone().into_iter().peekable();
            let sign = if tokens.next_if(|token| args::is_punct(token, '-')).is_some() { -1 } else { 1 };
            let size = args::evaluate(&syn::parse2(tokens.collect::<TokenStream>()).ok()?, None).ok()?;
            T::try_from(Some(sign * i64::try_from(size).ok()?).filter(|value| range.contains(value))?).ok()
        })
    }

    fn list<T>(&mut self, key: &'static str, wanted: &str, item: fn(Arg) -> Option<T>) -> Vec<T> {
        let read = |arg: &Arg| match arg {
            Arg::List(_, list) => args::split(list.clone()).into_iter().map(item).collect(),
            _ => None,
        };
        self.take(key, wanted, read).unwrap_or_default()
    }

    pub fn names(&mut self, key: &'static str) -> Vec<Ident> {
        self.list(key, "names in parentheses", |arg| if let Arg::Word(name, true) = arg { Some(name) } else { None })
    }

    pub fn texts(&mut self, key: &'static str) -> Vec<LitStr> {
        self.list(key, "strings in parentheses", |arg| if let Arg::Text(text) = arg { Some(text) } else { None })
    }

    pub fn finish(self) -> Given {
        self.rest.iter().for_each(|arg| arg.refuse(&self.known, self.errors));
        Given(self.given)
    }
}

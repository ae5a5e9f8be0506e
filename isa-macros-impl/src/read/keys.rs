//! Arguments that go by fixed keys, such as `bits = 4, signed`. darling reads them into a struct.

use darling::FromMeta;
use darling::ast::NestedMeta;
use proc_macro2::{Ident, TokenStream};
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Expr, Meta, Path, Token, parse_quote};

use super::arguments::{self, Argument};
use super::formula;
use crate::support::Errors;
use crate::support::tokens::text_of;

/// Reads keys that are all optional. One that is wrong is reported and left out, so that the others still count.
/// `selector` is the instruction set's own key, which the caller has taken.
pub fn read<T: FromMeta + Default>(all: &[Argument], selector: Option<&str>, errors: &mut Errors) -> T {
    let mut items: Vec<NestedMeta> = Vec::new();
    for argument in all {
        match syn::parse2::<Meta>(argument.tokens()) {
            Ok(meta) => items.push(NestedMeta::Meta(meta)),
            Err(error) if matches!(argument, Argument::Pair(..)) => errors.push(error),
            Err(_) => errors.at(argument.span(), "this argument is out of place, or has the wrong form"),
        }
    }
    T::from_list(&items).unwrap_or_else(|_| {
        let mut sound = Vec::new();
        for item in items {
            sound.push(item.clone());
            let Err(error) = T::from_list(&sound) else { continue };
            sound.pop();
            for mistake in error.flatten() {
                errors.push(in_our_words::<T>(
                    &item,
                    mistake.add_sibling_alts_for_unknown_field(selector.as_slice()).into(),
                ));
            }
        }
        T::from_list(&sound).unwrap_or_default()
    })
}

pub fn read_tokens<T: FromMeta + Default>(tokens: TokenStream, errors: &mut Errors) -> T {
    read(&arguments::split(tokens), None, errors)
}

/// darling speaks of fields, which here are something else.
fn in_our_words<T: FromMeta>(item: &NestedMeta, error: syn::Error) -> syn::Error {
    let message = error.to_string();
    let message = if let Some(key) = message.strip_prefix("Duplicate field ") {
        format!("{key} is given twice")
    } else if let NestedMeta::Meta(meta) = item
        && message.starts_with("Unexpected ")
    {
        format!("`{}` takes {}", text_of(meta.path()), kind_of_value::<T>(meta.path()))
    } else {
        let replacements = [
            ("Unknown field:", "unknown key"),
            (". Did you", "; did you"),
            (". Available values:", "; expected one of"),
        ];
        replacements.into_iter().fold(message, |message, (theirs, ours)| message.replace(theirs, ours))
    };
    syn::Error::new(error.span(), message)
}

/// What a key takes, found by trying.
fn kind_of_value<T: FromMeta>(key: &Path) -> &'static str {
    let samples: [(Meta, _); 3] = [
        (parse_quote!(#key), "no value"),
        (parse_quote!(#key = name), "a name"),
        (parse_quote!(#key = "a b"), "a string"),
    ];
    let is_taken = |sample: &Meta| T::from_list(&[NestedMeta::Meta(sample.clone())]).is_ok();
    samples.iter().find(|(sample, _)| is_taken(sample)).map_or("another kind of value", |(_, kind)| kind)
}

/// A constant expression with a value from `MIN` to `MAX`.
#[derive(Clone, Copy)]
pub struct Bounded<const MIN: i64, const MAX: i64>(i64);

impl<const MIN: i64, const MAX: i64> Bounded<MIN, MAX> {
    /// The value, in a type that the bounds fit.
    pub fn get<T: TryFrom<i64> + Default>(self) -> T {
        T::try_from(self.0).unwrap_or_default()
    }
}

impl<const MIN: i64, const MAX: i64> FromMeta for Bounded<MIN, MAX> {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let value = meta.require_name_value().ok().map(|pair| &pair.value);
        let number = value.and_then(|value| i64::try_from(formula::constant(value).ok()?).ok());
        number.filter(|number| (MIN..=MAX).contains(number)).map(Bounded).ok_or_else(|| {
            let key = text_of(meta.path());
            let span = value.map_or(meta.span(), Spanned::span);
            syn::Error::new(span, format!("`{key}` takes a number from {MIN} to {MAX}")).into()
        })
    }
}

/// `key(a, b, c)`.
pub struct List<T>(pub Vec<T>);

pub type Names = List<Ident>;

impl<T> Default for List<T> {
    fn default() -> Self {
        List(Vec::new())
    }
}

impl<T: syn::parse::Parse> FromMeta for List<T> {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let items = meta.require_list()?.parse_args_with(Punctuated::<T, Token![,]>::parse_terminated)?;
        Ok(List(items.into_iter().collect()))
    }
}

/// `key = expression`. darling's own reading of an `Expr` would look inside a string.
pub struct Expression(pub Expr);

impl FromMeta for Expression {
    fn from_expr(expr: &Expr) -> darling::Result<Self> {
        Ok(Expression(expr.clone()))
    }
}

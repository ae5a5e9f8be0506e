//! `#[does]` and `#[place]`, as far as a build without semantics needs them.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Meta};

use super::arguments::Argument;
use crate::model::{NamedPlace, RustCode};
use crate::support::tokens::Fragment;

/// `selector` is the key of selectors.
pub fn code(attribute: &Attribute, arguments: &[Argument], selector: &str) -> RustCode {
    let parts = arguments.iter().map(Argument::tokens);
    let tokens = quote!(#(#parts),*);
    RustCode {
        source: source(attribute, selector).unwrap_or_else(|| tokens.to_string()),
        fragment: Fragment::new(&tokens),
    }
}

pub fn place(attribute: &Attribute, arguments: &[Argument], selector: &str) -> Option<NamedPlace> {
    let Argument::Pair(name, _) = arguments.first()? else { return None };
    let RustCode { fragment, source } = code(attribute, arguments, selector);
    let value: TokenStream = fragment.tokens.into_iter().skip(2).collect();
    let value = RustCode { fragment: Fragment::new(&value), source };
    is_place(&name.to_string()).then(|| NamedPlace { name: name.clone(), value })
}

/// Places go by names in capitals.
pub fn is_place(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase)
}

/// What stands between an attribute's parentheses, on one line and without its selector.
fn source(attribute: &Attribute, selector: &str) -> Option<String> {
    let Meta::List(list) = &attribute.meta else { return None };
    let text = list.delimiter.span().join().source_text()?;
    let words: Vec<&str> = text.strip_prefix('(')?.strip_suffix(')')?.split_whitespace().collect();
    let line = words.join(" ");
    let code = line.rsplit_once(&format!(", {selector} = \"")).map_or(&*line, |(code, _)| code);
    Some(code.trim_end_matches(',').to_owned())
}

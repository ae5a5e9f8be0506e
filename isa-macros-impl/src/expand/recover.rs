//! Goes on after a slip in Rust's own syntax. The compiler has reported it before it calls the macro.

use proc_macro2::{Delimiter, Punct, Spacing, TokenStream, TokenTree};

use crate::support::tokens::{is_punct, regroup};

/// An item with the commas that are missing between its variants and between its fields.
pub fn with_commas(item: TokenStream) -> TokenStream {
    let mend = |token| match token {
        TokenTree::Group(body) if body.delimiter() == Delimiter::Brace => {
            regroup(&body, list_with_commas(body.stream()))
        }
        other => other,
    };
    item.into_iter().map(mend).collect()
}

fn list_with_commas(list: TokenStream) -> TokenStream {
    let mut mended: Vec<TokenTree> = Vec::new();
    for token in with_commas(list) {
        let starts_an_entry = is_punct(&token, '#') || matches!(token, TokenTree::Ident(_));
        if starts_an_entry && ends_an_entry(&mended) {
            mended.push(Punct::new(',', Spacing::Alone).into());
        }
        mended.push(token);
    }
    mended.into_iter().collect()
}

fn ends_an_entry(tokens: &[TokenTree]) -> bool {
    match tokens {
        [.., TokenTree::Ident(visibility)] | [.., TokenTree::Ident(visibility), TokenTree::Group(_)]
            if visibility == "pub" =>
        {
            false
        }
        [.., hash, TokenTree::Group(_)] if is_punct(hash, '#') => false,
        [.., TokenTree::Punct(mark)] => mark.as_char() == '>',
        [.., _] => true,
        [] => false,
    }
}

/// An item without any attribute, so that the compiler does not go on to refuse each of ours.
pub fn without_attributes(item: TokenStream) -> TokenStream {
    let mut kept: Vec<TokenTree> = Vec::new();
    for token in item {
        match token {
            TokenTree::Group(_) if kept.last().is_some_and(|last| is_punct(last, '#')) => drop(kept.pop()),
            TokenTree::Group(group) => kept.push(regroup(&group, without_attributes(group.stream()))),
            other => kept.push(other),
        }
    }
    kept.into_iter().collect()
}

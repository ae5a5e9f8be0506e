//! Small operations on streams of tokens.

use std::hash::{Hash, Hasher};

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;

/// The text of a path or a type without blanks, by which two are told apart.
pub fn text_of(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

/// Rust code of the user's, such as a type or the path of a function. Two are equal if their text is.
#[derive(Clone)]
pub struct Fragment {
    pub tokens: TokenStream,
    pub text: String,
}

impl Fragment {
    pub fn new(tokens: &impl ToTokens) -> Self {
        Fragment { tokens: tokens.to_token_stream(), text: text_of(tokens) }
    }
}

impl PartialEq for Fragment {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Fragment {}

impl Hash for Fragment {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl ToTokens for Fragment {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.tokens.to_tokens(tokens);
    }
}

/// Looks through the invisible groups that a `macro_rules` fragment leaves.
pub fn flatten(tokens: TokenStream) -> Vec<TokenTree> {
    let open = |token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => flatten(group.stream()),
        other => vec![other],
    };
    tokens.into_iter().flat_map(open).collect()
}

pub fn is_punct(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// The tokens before the first comma, and those after it.
pub fn split_first(arguments: TokenStream) -> (TokenStream, TokenStream) {
    let mut tokens = arguments.into_iter();
    let first = tokens.by_ref().take_while(|token| !is_punct(token, ',')).collect();
    (first, tokens.collect())
}

/// A group like this one, around other tokens.
pub fn regroup(group: &Group, inside: TokenStream) -> TokenTree {
    let mut new = Group::new(group.delimiter(), inside);
    new.set_span(group.span());
    new.into()
}

/// A copy in which `replace` has had its say on every name and literal. It also gets the token that follows.
pub fn substitute(
    tokens: TokenStream,
    replace: &impl Fn(&TokenTree, Option<&TokenTree>) -> Option<TokenStream>,
) -> TokenStream {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let one = |(at, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => regroup(group, substitute(group.stream(), replace)).into(),
        _ => replace(token, tokens.get(at + 1)).unwrap_or_else(|| token.to_token_stream()),
    };
    tokens.iter().enumerate().map(one).collect()
}

//! The arguments of helper attributes, whose keys depend on the instruction set.

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Attribute, BinOp, Expr, Lit, LitStr, Meta};

use crate::errors::Errors;

/// One item between commas.
#[derive(Clone)]
pub enum Arg {
    /// `"text"`
    Text(LitStr),
    /// `name`, or `!name` with `false`
    Word(Ident, bool),
    /// `name = value`
    Pair(Ident, TokenStream),
    /// `name(..)`
    List(Ident, TokenStream),
    Other(TokenStream),
}

impl Arg {
    pub fn span(&self) -> Span {
        match self {
            Arg::Text(text) => text.span(),
            Arg::Word(name, _) | Arg::Pair(name, _) | Arg::List(name, _) => name.span(),
            Arg::Other(tokens) => tokens.span(),
        }
    }

    /// Reports it as something that the attribute does not take.
    pub fn refuse(&self, keys: &[&str], errors: &mut Errors) {
        match self {
            Arg::Word(name, _) | Arg::Pair(name, _) | Arg::List(name, _) if !keys.iter().any(|key| name == key) => {
                errors.unknown(name.span(), "key", &name.to_string(), keys);
            }
            _ => errors.at(self.span(), "this argument is out of place, or has the wrong form"),
        }
    }
}

pub fn name_of(attribute: &Attribute) -> String {
    attribute.path().segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

pub fn tokens_of(attribute: &Attribute) -> TokenStream {
    match &attribute.meta {
        Meta::List(list) => list.tokens.clone(),
        Meta::NameValue(pair) => pair.value.to_token_stream(),
        Meta::Path(_) => TokenStream::new(),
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

pub fn split(tokens: TokenStream) -> Vec<Arg> {
    let stream = |tokens: &[TokenTree]| tokens.iter().cloned().collect::<TokenStream>();
    let tokens = flatten(tokens);
    let items = tokens.split(|token| is_punct(token, ',')).filter(|item| !item.is_empty());
    let classify = |item: &[TokenTree]| match item {
        [TokenTree::Literal(literal)] => match Lit::new(literal.clone()) {
            Lit::Str(text) => Arg::Text(text),
            _ => Arg::Other(stream(item)),
        },
        [TokenTree::Ident(name)] => Arg::Word(name.clone(), true),
        [not, TokenTree::Ident(name)] if is_punct(not, '!') => Arg::Word(name.clone(), false),
        [TokenTree::Ident(name), equals, value @ ..] if is_punct(equals, '=') && !value.is_empty() => {
            Arg::Pair(name.clone(), stream(value))
        }
        [TokenTree::Ident(name), TokenTree::Group(list)] => Arg::List(name.clone(), list.stream()),
        _ => Arg::Other(stream(item)),
    };
    items.map(classify).collect()
}

pub fn of(attribute: &Attribute) -> Vec<Arg> {
    split(tokens_of(attribute))
}

/// A list of bare names.
pub fn words(tokens: TokenStream, errors: &mut Errors) -> Vec<Ident> {
    let word = |arg| match arg {
        Arg::Word(name, true) => Some(name),
        other => {
            errors.at(other.span(), "expected a name");
            None
        }
    };
    split(tokens).into_iter().filter_map(word).collect()
}

pub fn text(tokens: &TokenStream, errors: &mut Errors) -> Option<LitStr> {
    errors.take(syn::parse2(tokens.clone()))
}

/// The value of a constant expression, in which one name may stand for a number.
pub fn evaluate(expr: &Expr, variable: Option<(&str, u64)>) -> syn::Result<u64> {
    let refuse = |message| syn::Error::new(expr.span(), message);
    match expr {
        Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => number.base10_parse(),
        Expr::Paren(inner) => evaluate(&inner.expr, variable),
        Expr::Group(inner) => evaluate(&inner.expr, variable),
        Expr::Path(path) => variable
            .filter(|(name, _)| path.path.is_ident(name))
            .map(|(_, value)| value)
            .ok_or_else(|| refuse("expected a number; constants are out of a macro's sight")),
        Expr::Index(syn::ExprIndex { expr: row, index, .. }) => {
            let Expr::Array(row) = &**row else { return Err(refuse("only a row of numbers has an index")) };
            let item = usize::try_from(evaluate(index, variable)?).ok().and_then(|at| row.elems.iter().nth(at));
            evaluate(item.ok_or_else(|| refuse("the index is past the end of the row"))?, variable)
        }
        Expr::Binary(binary) => {
            let (a, b) = (evaluate(&binary.left, variable)?, evaluate(&binary.right, variable)?);
            let shift = u32::try_from(b).unwrap_or(u32::MAX);
            let value = match binary.op {
                BinOp::Add(_) => a.checked_add(b),
                BinOp::Sub(_) => a.checked_sub(b),
                BinOp::Mul(_) => a.checked_mul(b),
                BinOp::Div(_) => a.checked_div(b),
                BinOp::Rem(_) => a.checked_rem(b),
                BinOp::Shl(_) => 1u64.checked_shl(shift).and_then(|factor| a.checked_mul(factor)),
                BinOp::Shr(_) => a.checked_shr(shift),
                BinOp::BitOr(_) => Some(a | b),
                BinOp::BitAnd(_) => Some(a & b),
                BinOp::BitXor(_) => Some(a ^ b),
                _ => return Err(refuse("expected an arithmetic operator")),
            };
            value.ok_or_else(|| refuse("the value is negative, too large or undefined"))
        }
        _ => Err(refuse("expected a number that is not negative")),
    }
}

pub fn number(tokens: &TokenStream, errors: &mut Errors) -> Option<u64> {
    errors.take(syn::parse2(tokens.clone()).and_then(|expr| evaluate(&expr, None)))
}

/// An operand's raw value, in which a negative number is sign-extended.
pub fn raw_value(tokens: &TokenStream, errors: &mut Errors) -> Option<u64> {
    match &flatten(tokens.clone())[..] {
        [minus, size] if is_punct(minus, '-') => number(&size.to_token_stream(), errors).map(u64::wrapping_neg),
        _ => number(tokens, errors),
    }
}

/// A copy of `tokens` in which `replace` has had its say on every name and literal.
pub fn substitute(
    tokens: TokenStream,
    replace: &impl Fn(&TokenTree, Option<&TokenTree>) -> Option<TokenStream>,
) -> TokenStream {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let one = |(at, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => {
            let mut inner = proc_macro2::Group::new(group.delimiter(), substitute(group.stream(), replace));
            inner.set_span(group.span());
            inner.into_token_stream()
        }
        _ => replace(token, tokens.get(at + 1)).unwrap_or_else(|| token.to_token_stream()),
    };
    tokens.iter().enumerate().map(one).collect()
}

pub fn span_of(attribute: &Attribute) -> Span {
    attribute.path().segments.last().map_or_else(Span::call_site, |segment| segment.ident.span())
}

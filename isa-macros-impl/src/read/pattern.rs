//! The trees of `#[select]`.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

use super::arguments::{self, Argument};
use super::formula;
use crate::model::{Selection, Tree, Ty};
use crate::support::Errors;
use crate::support::tokens::{flatten, is_punct};

pub fn selection(all: Vec<Argument>, errors: &mut Errors) -> Option<Selection> {
    let before = errors.count();
    let mut selection = Selection::default();
    for argument in all {
        let span = argument.span();
        let Some(tokens) = read_argument(argument, &mut selection, errors) else { continue };
        let tree = errors.take(parse(&flatten(tokens), span));
        if tree.is_some_and(|tree| selection.tree.replace(tree).is_some()) {
            errors.at(span, "each `#[select]` holds one tree");
        }
    }
    (errors.count() == before).then_some(selection)
}

/// Notes a key in `selection`, or gives the tokens of a tree.
fn read_argument(argument: Argument, selection: &mut Selection, errors: &mut Errors) -> Option<TokenStream> {
    let span = argument.span();
    match argument {
        Argument::Word(word) if word == "uniform" || word == "divergent" => {
            selection.divergent = Some(word == "divergent")
        }
        Argument::Pair(key, value) if key == "into" => selection.into = arguments::words(value, errors).pop(),
        Argument::Pair(key, value) if key == "priority" => {
            selection.priority = errors.take(number(&flatten(value), span));
            if selection.priority.is_some_and(|priority| priority.unsigned_abs() > 99) {
                errors.at(span, "a priority is from -99 to 99");
            }
        }
        Argument::Pair(key, value) => {
            selection.pins.extend(errors.take(parse(&flatten(value), span)).map(|value| (key, value)))
        }
        Argument::Text(text) => return errors.take(text.parse()),
        Argument::List(..) | Argument::Other(_) => return Some(argument.tokens()),
        Argument::Word(_) | Argument::Negated(_) => {
            errors.at(span, "expected a tree such as `add.i32(a, b)`, `uniform` or `divergent`");
        }
    }
    None
}

fn number(tokens: &[TokenTree], span: Span) -> syn::Result<i32> {
    i32::try_from(formula::constant(&syn::parse2(tokens.iter().cloned().collect())?)?)
        .map_err(|_| syn::Error::new(span, "a number in a pattern is a signed one of 32 bits"))
}

fn parse(tokens: &[TokenTree], outer: Span) -> syn::Result<Tree> {
    let span = tokens.first().map_or(outer, TokenTree::span);
    let refuse = || syn::Error::new(span, "expected `operation(..)`, a field, `#field`, `base + #field` or a number");
    if let Some(at) = tokens.windows(2).position(|pair| is_punct(&pair[0], '+') && is_punct(&pair[1], '#')) {
        return Ok(Tree::Sum(Box::new([parse(&tokens[..at], span)?, parse(&tokens[at + 1..], span)?])));
    }
    match tokens {
        [TokenTree::Ident(name)] => Ok(Tree::Name(name.clone())),
        [mark, TokenTree::Ident(field)] if is_punct(mark, '#') => Ok(Tree::Immediate(field.clone(), None)),
        [mark, TokenTree::Ident(function), TokenTree::Group(field)] if is_punct(mark, '#') => {
            Ok(match field.delimiter() {
                Delimiter::Bracket => Tree::Gathered(function.clone(), syn::parse2(field.stream())?),
                _ => Tree::Immediate(syn::parse2(field.stream())?, Some(function.clone())),
            })
        }
        [path @ .., TokenTree::Group(operands)] if matches!(path, [TokenTree::Ident(_), ..]) => {
            let word = |word: &[TokenTree]| if let [TokenTree::Ident(it)] = word { Some(it.to_string()) } else { None };
            let mut words: Vec<_> =
                path.split(|it| is_punct(it, '.')).map(word).collect::<Option<_>>().ok_or_else(refuse)?;
            let count = words[1..].iter().rev().take(2).take_while(|word| Ty::parse(word).is_some()).count();
            let mut types = words.split_off(words.len() - count).into_iter().map(|word| Ty::parse(&word));
            let inner = flatten(operands.stream());
            let operands = inner.split(|it| is_punct(it, ',')).filter(|operand| !operand.is_empty());
            let operands = operands.map(|operand| parse(operand, span)).collect::<syn::Result<_>>()?;
            let (ty, from) = (types.next().flatten(), types.next().flatten());
            Ok(Tree::Operation { name: words.join("."), ty, from, operands, span })
        }
        [TokenTree::Ident(_), ..] | [] => Err(refuse()),
        _ => Ok(Tree::Number(number(tokens, span)?, span)),
    }
}

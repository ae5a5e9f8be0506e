//! `#[select]` and `#[data]`, as they are written.

use std::fmt;

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::spanned::Spanned;

use crate::args::{self, Arg, is_punct};
use crate::errors::Errors;

/// An integer or a float; a vector of them if `lanes` is not zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ty {
    pub lanes: u8,
    pub is_float: bool,
    pub bits: u8,
}

impl Ty {
    pub const fn integer(bits: u8) -> Ty {
        Ty { lanes: 0, is_float: false, bits }
    }

    pub fn parse(name: &str) -> Option<Ty> {
        let (lanes, element) = name.split_at(name.find(['i', 'f'])?);
        let number = |digits: &str| digits.parse::<u8>().ok().filter(|_| !digits.starts_with('0'));
        let lanes = if lanes.is_empty() { 0 } else { number(lanes.strip_prefix('v')?)? };
        let (is_float, bits) = (element.starts_with('f'), number(&element[1..])?);
        (bits <= 64 && (!is_float || [16, 32, 64].contains(&bits))).then_some(Ty { lanes, is_float, bits })
    }

    pub fn size(self) -> u16 {
        u16::from(self.bits) * u16::from(self.lanes.max(1))
    }

    /// As `isa_core::codegen::Type` holds it.
    pub fn code(ty: Option<Ty>) -> u16 {
        ty.map_or(0, |ty| u16::from_le_bytes([ty.bits | u8::from(ty.is_float) << 7, ty.lanes]))
    }
}

impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lanes = if self.lanes == 0 { String::new() } else { format!("v{}", self.lanes) };
        write!(f, "{lanes}{}{}", if self.is_float { 'f' } else { 'i' }, self.bits)
    }
}

#[derive(Clone)]
pub enum Tree {
    Operation {
        name: String,
        ty: Option<Ty>,
        from: Option<Ty>,
        operands: Vec<Tree>,
        span: Span,
    },
    /// A field, or an implicit register.
    Name(Ident),
    /// A field that takes a constant, and the function that the constant goes through.
    Immediate(Ident, Option<Ident>),
    /// A function that sees several constants at once, and the field for what it gives.
    Gathered(Ident, Option<Ident>),
    Number(i32, Span),
    /// An address: a base, and an offset that may be left out.
    Sum(Box<[Tree; 2]>),
}

/// One `#[select]`. Without a tree, it gives the defaults for those after it.
#[derive(Clone, Default)]
pub struct Selection {
    pub tree: Option<Tree>,
    pub divergent: Option<bool>,
    /// The implicit register that takes the result.
    pub into: Option<Ident>,
    pub priority: Option<i32>,
    /// Fields that are no leaves, with a number or a name for each.
    pub pins: Vec<(Ident, Tree)>,
}

impl Selection {
    pub fn read(all: Vec<Arg>, errors: &mut Errors) -> Option<Selection> {
        let (mut selection, before) = (Selection::default(), errors.count());
        for arg in all {
            let (span, mut tree) = (arg.span(), None);
            match arg {
                Arg::Word(word, true) if word == "uniform" || word == "divergent" => {
                    selection.divergent = Some(word == "divergent");
                }
                Arg::Pair(key, value) if key == "into" => selection.into = args::words(value, errors).pop(),
                Arg::Pair(key, value) if key == "priority" => {
                    selection.priority = errors.take(number(&args::flatten(value), span));
                    if selection.priority.is_some_and(|priority| priority.unsigned_abs() > 99) {
                        errors.at(span, "a priority is from -99 to 99");
                    }
                }
                Arg::Pair(key, value) => {
                    selection.pins.extend(errors.take(parse(&args::flatten(value), span)).map(|value| (key, value)));
                }
                Arg::Text(text) => tree = errors.take(text.parse::<TokenStream>()),
                Arg::List(name, operands) => {
                    let operands = Group::new(Delimiter::Parenthesis, operands);
                    tree = Some(quote!(#name #operands));
                }
                Arg::Other(tokens) => tree = Some(tokens),
                Arg::Word(..) => errors.at(span, "expected a tree such as `add.i32(a, b)`, `uniform` or `divergent`"),
            }
            let tree = tree.and_then(|tokens| errors.take(parse(&args::flatten(tokens), span)));
            if tree.is_some_and(|tree| selection.tree.replace(tree).is_some()) {
                errors.at(span, "each `#[select]` holds one tree");
            }
        }
        (errors.count() == before).then_some(selection)
    }
}

fn number(tokens: &[TokenTree], span: Span) -> syn::Result<i32> {
    let is_negative = tokens.first().is_some_and(|first| is_punct(first, '-'));
    let rest: TokenStream = tokens[usize::from(is_negative)..].iter().cloned().collect();
    let value = i128::from(args::evaluate(&syn::parse2(rest)?, None)?);
    i32::try_from(if is_negative { -value } else { value })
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
            let inner = args::flatten(operands.stream());
            let operands = inner.split(|it| is_punct(it, ',')).filter(|operand| !operand.is_empty());
            let operands = operands.map(|operand| parse(operand, span)).collect::<syn::Result<_>>()?;
            let (ty, from) = (types.next().flatten(), types.next().flatten());
            Ok(Tree::Operation { name: words.join("."), ty, from, operands, span })
        }
        [TokenTree::Ident(_), ..] | [] => Err(refuse()),
        _ => Ok(Tree::Number(number(tokens, span)?, span)),
    }
}

impl Tree {
    pub fn span(&self) -> Span {
        match self {
            Tree::Operation { span, .. } | Tree::Number(_, span) => *span,
            Tree::Name(name) | Tree::Immediate(name, _) | Tree::Gathered(name, _) => Spanned::span(name),
            Tree::Sum(parts) => parts[0].span(),
        }
    }

    /// The same tree with its address's offset left out, and that offset, if it has one.
    pub fn without_offset(&self) -> Option<(Tree, &Tree)> {
        match self {
            Tree::Sum(parts) => Some((parts[0].clone(), &parts[1])),
            Tree::Operation { name, ty, from, operands, span } => {
                let (at, (inner, offset)) =
                    operands.iter().enumerate().find_map(|(at, it)| Some((at, it.without_offset()?)))?;
                let mut operands = operands.clone();
                operands[at] = inner;
                Some((Tree::Operation { name: name.clone(), ty: *ty, from: *from, operands, span: *span }, offset))
            }
            _ => None,
        }
    }
}

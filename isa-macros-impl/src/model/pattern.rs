//! `#[select]` and `#[data]`, as they are written.

use std::fmt;

use isa_schema::{FLOAT_TYPE, type_code};
use proc_macro2::{Ident, Span};
use syn::spanned::Spanned;

use crate::support::tokens::Fragment;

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
        let code = type_code(name)?;
        Some(Ty { lanes: (code >> 8) as u8, is_float: code & FLOAT_TYPE != 0, bits: (code & !FLOAT_TYPE) as u8 })
    }

    pub fn size(self) -> u16 {
        u16::from(self.bits) * u16::from(self.lanes.max(1))
    }

    /// As the tables hold it.
    pub fn code(ty: Option<Ty>) -> u16 {
        ty.and_then(|ty| type_code(&ty.to_string())).unwrap_or(0)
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
    /// The `#[patterns]` item that it stands in, which has a constant for each of its functions.
    pub home: Option<Fragment>,
}

impl Tree {
    pub fn span(&self) -> Span {
        match self {
            Tree::Operation { span, .. } | Tree::Number(_, span) => *span,
            Tree::Name(name) | Tree::Immediate(name, _) | Tree::Gathered(name, _) => Spanned::span(name),
            Tree::Sum(parts) => parts[0].span(),
        }
    }

    /// The functions that it names, each with whether it takes several constants.
    pub fn functions(&self) -> Vec<(&Ident, bool)> {
        match self {
            Tree::Operation { operands, .. } => operands.iter().flat_map(Tree::functions).collect(),
            Tree::Sum(parts) => parts.iter().flat_map(Tree::functions).collect(),
            Tree::Immediate(_, Some(function)) => vec![(function, false)],
            Tree::Gathered(function, _) => vec![(function, true)],
            Tree::Name(_) | Tree::Immediate(_, None) | Tree::Number(..) => Vec::new(),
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

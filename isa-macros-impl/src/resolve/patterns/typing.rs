//! Gives every node of a pattern its type.

use proc_macro2::Span;

use super::signatures::{self, Kind, Signature, Want};
use crate::model::{Tree, Ty};
use crate::support::errors;

#[derive(Clone)]
pub struct Node<'a> {
    pub part: Part<'a>,
    /// The type of its value. An address, an index and a store have none.
    pub value: Option<Ty>,
    pub operands: Vec<Node<'a>>,
}

#[derive(Clone)]
pub enum Part<'a> {
    Operation {
        name: String,
        ty: Option<Ty>,
        from: Option<Ty>,
        signature: Signature,
    },
    /// No operation, and whether it is a lane's index.
    Leaf(&'a Tree, bool),
}

pub struct Typer {
    /// For operations whose type nothing else tells.
    pub data: Option<Ty>,
    pub is_commutable: bool,
}

fn refuse<T>(span: Span, message: String) -> syn::Result<T> {
    Err(syn::Error::new(span, message))
}

impl Typer {
    pub fn node<'a>(&self, tree: &'a Tree, want: Want) -> syn::Result<Node<'a>> {
        let want = match (want, tree) {
            (Want::Mask(ty), Tree::Gathered(..)) => {
                return Ok(Node { part: Part::Leaf(tree, false), value: Some(ty), operands: Vec::new() });
            }
            (Want::Mask(ty), _) => Want::Type(ty),
            _ => want,
        };
        let expected = if let Want::Type(ty) = want { Some(ty) } else { None };
        match tree {
            Tree::Operation { name, ty, from, operands, span } => {
                self.operation(name, (*ty, *from), operands, want, *span)
            }
            Tree::Sum(parts) if want == Want::Address => {
                let signature = Signature { kind: Kind::Alike(2), is_float: Some(false), commutes: true };
                let operands = parts.iter().map(|part| self.node(part, want)).collect::<syn::Result<_>>()?;
                Ok(Node {
                    part: Part::Operation { name: "add".into(), ty: None, from: None, signature },
                    value: None,
                    operands,
                })
            }
            Tree::Sum(_) => refuse(tree.span(), "only an address is written with `+`; use `add(..)`".into()),
            _ if want == Want::Anything => refuse(tree.span(), "a pattern starts with an operation".into()),
            Tree::Immediate(..) | Tree::Gathered(..) | Tree::Number(..)
                if let Some(ty) = expected.filter(|ty| ty.lanes != 0) =>
            {
                refuse(tree.span(), format!("type mismatch: expected {ty}, and this is a scalar; use `splat(..)`"))
            }
            _ => Ok(Node { part: Part::Leaf(tree, want == Want::Index), value: expected, operands: Vec::new() }),
        }
    }

    fn signature(&self, name: &str, ty: Option<Ty>, count: usize, want: Want) -> Result<Signature, String> {
        if name.starts_with("target.") {
            let commutes = self.is_commutable && want == Want::Anything && count >= 2;
            return Ok(Signature { kind: Kind::Alike(count), is_float: None, commutes });
        }
        signatures::signature(name, ty).ok_or_else(|| errors::unknown("operation", name, signatures::names()))
    }

    fn operation<'a>(
        &self,
        name: &str,
        (written, from): (Option<Ty>, Option<Ty>),
        operands: &'a [Tree],
        want: Want,
        span: Span,
    ) -> syn::Result<Node<'a>> {
        let expected = if let Want::Type(ty) = want { Some(ty) } else { None };
        let signature = self.signature(name, written.or(expected).or(self.data), operands.len(), want);
        let signature @ Signature { kind, is_float, .. } = signature.or_else(|message| refuse(span, message))?;
        let changes_kind = name.ends_with("tofp") || name.starts_with("fpto");
        let data = self.data.map(|ty| if changes_kind { Ty { is_float: is_float == Some(true), ..ty } } else { ty });
        let Some(ty) = written.or(expected.filter(|_| kind.gives_its_type())).or(data) else {
            return refuse(
                span,
                format!("`{name}` needs a type: write `{name}.i32`, or give the operation `#[data(i32)]`"),
            );
        };
        let needs_lanes = matches!(kind, Kind::Splat | Kind::Insert | Kind::Extract | Kind::Build | Kind::Shuffle);
        if is_float.is_some_and(|it| it != ty.is_float) || needs_lanes && ty.lanes == 0 {
            return refuse(span, format!("type mismatch: `{name}` does not work on {ty}"));
        }
        let from = match (kind, operands) {
            (Kind::Convert, [operand]) => {
                let inner = matches!(operand, Tree::Operation { .. }).then(|| self.node(operand, Want::Anything).ok());
                let same_size = changes_kind.then_some(Ty { is_float: !ty.is_float, ..ty });
                match from.or(inner.flatten().and_then(|it| it.value)).or(same_size).or(self.data) {
                    Some(from) if signatures::can_convert(name, ty, from) => Some(from),
                    Some(from) => {
                        return refuse(span, format!("type mismatch: `{name}` does not turn {from} into {ty}"));
                    }
                    None => return refuse(span, format!("`{name}` needs its operand's type too, as in `sext.i32.i8`")),
                }
            }
            _ if from.is_some() && kind != Kind::Convert => return refuse(span, format!("`{name}` takes one type")),
            _ => None,
        };
        let (value, wants) = (kind.result(ty), kind.operands(ty, from));
        let found = value.map_or("no value".into(), |ty| ty.to_string());
        match (want, value) {
            _ if wants.len() != operands.len() => {
                refuse(span, format!("`{name}` takes {} operands, not {}", wants.len(), operands.len()))
            }
            (Want::Type(wanted), _) if value != Some(wanted) => {
                refuse(span, format!("type mismatch: expected {wanted}, and `{name}` gives {found}"))
            }
            (Want::Address | Want::Index, _) if !value.is_some_and(|ty| !ty.is_float && ty.lanes == 0) => {
                refuse(span, format!("type mismatch: expected an integer, and `{name}` gives {found}"))
            }
            _ => {
                let operands =
                    operands.iter().zip(wants).map(|(it, want)| self.node(it, want)).collect::<syn::Result<_>>()?;
                Ok(Node { part: Part::Operation { name: name.into(), ty: Some(ty), from, signature }, value, operands })
            }
        }
    }
}

impl<'a> Node<'a> {
    /// Each node before its operands.
    pub fn all(&self) -> Vec<&Node<'a>> {
        [self].into_iter().chain(self.operands.iter().flat_map(Node::all)).collect()
    }

    /// Leaves it to the flag `Commutable` to swap operands that differ only in their fields. Those of different
    /// shapes still match either way round, so that an IR need not put constants or inverted operands last.
    pub fn keep_order(&mut self, repeated: &impl Fn(&Node<'_>) -> bool) {
        if let (Part::Operation { signature, .. }, [first, second, ..]) = (&mut self.part, &self.operands[..]) {
            signature.commutes &= !first.is_like(second, repeated);
        }
        self.operands.iter_mut().for_each(|it| it.keep_order(repeated));
    }

    fn is_like(&self, other: &Node<'_>, repeated: &impl Fn(&Node<'_>) -> bool) -> bool {
        match (&self.part, &other.part) {
            (Part::Leaf(Tree::Name(_), _), Part::Leaf(Tree::Name(_), _)) => !repeated(self) && !repeated(other),
            (Part::Operation { name, from, .. }, Part::Operation { name: its_name, from: its_from, .. }) => {
                (name, from) == (its_name, its_from)
                    && self.operands.iter().zip(&other.operands).all(|(one, other)| one.is_like(other, repeated))
            }
            _ => false,
        }
    }

    /// For a comparison of order, the opposite one of swapped operands.
    pub fn mirrored(&self) -> Option<Node<'a>> {
        let mut mirrored = self.clone();
        let Part::Operation { name, .. } = &mut mirrored.part else { return None };
        *name = signatures::mirror(name)?;
        mirrored.operands.reverse();
        Some(mirrored)
    }

    pub fn text(&self) -> String {
        let operands: Vec<String> = self.operands.iter().map(Node::text).collect();
        match &self.part {
            Part::Operation { ty: None, .. } => operands.join(" + "),
            Part::Operation { name, ty, from, .. } => {
                let types: String = ty.iter().chain(from).map(|ty| format!(".{ty}")).collect();
                format!("{name}{types}({})", operands.join(", "))
            }
            Part::Leaf(leaf, _) => leaf_text(leaf),
        }
    }
}

pub fn leaf_text(leaf: &Tree) -> String {
    match leaf {
        Tree::Name(name) => name.to_string(),
        Tree::Immediate(field, None) => format!("#{field}"),
        Tree::Immediate(field, Some(function)) => format!("#{function}({field})"),
        Tree::Gathered(function, None) => format!("#{function}[]"),
        Tree::Gathered(function, Some(field)) => format!("#{function}[{field}]"),
        Tree::Number(number, _) => number.to_string(),
        Tree::Operation { .. } | Tree::Sum(_) => String::new(),
    }
}

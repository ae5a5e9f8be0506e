//! Named fields, of a variant, a form or a `#[shape]`.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{GenericArgument, PathArguments, Type};

use super::Property;
use crate::support::tokens::{Fragment, substitute};

#[derive(Clone)]
pub struct Field {
    pub ident: Ident,
    pub name: String,
    pub ty: Fragment,
    /// Where to report that it does not fit.
    pub span: Span,
    /// Whether it is absent wherever a layout has no place for it.
    pub is_optional: bool,
    /// The fields without which it is absent.
    pub needs: Vec<String>,
    pub is_text_only: bool,
    pub is_hidden: bool,
}

#[derive(Clone, Default)]
pub struct FieldList {
    pub operands: Vec<Field>,
    /// The `#[forms]` field, and the name of its type.
    pub forms: Option<(Ident, String)>,
    /// Whether the list misses a field of the Rust type, which has been reported.
    pub is_broken: bool,
}

impl FieldList {
    /// The fields of the Rust type, each with its index among the operands.
    pub fn typed(&self) -> impl Iterator<Item = (usize, &Field)> {
        self.operands.iter().enumerate().filter(|(_, field)| !field.is_text_only)
    }
}

pub struct Shape {
    /// Each parameter, with its default.
    pub parameters: Vec<(Ident, Option<TokenStream>)>,
    pub fields: FieldList,
    pub properties: Vec<Property>,
}

impl Shape {
    /// Its fields, with the arguments of `ty` in place of its parameters. `None` if some are missing, which the
    /// compiler reports.
    pub fn instantiate(&self, ty: &Type) -> Option<FieldList> {
        let mut arguments = arguments(ty).into_iter();
        let mut bound: Vec<(&Ident, TokenStream)> = Vec::new();
        for (name, default) in &self.parameters {
            let value = match arguments.next() {
                Some(argument) => argument.to_token_stream(),
                None => bind(default.as_ref()?, &bound),
            };
            bound.push((name, value));
        }
        let mut list = self.fields.clone();
        for field in &mut list.operands {
            field.ty = Fragment::new(&bind(&field.ty.tokens, &bound));
            field.span = ty.span();
        }
        Some(list)
    }
}

fn bind(tokens: &TokenStream, bound: &[(&Ident, TokenStream)]) -> TokenStream {
    substitute(tokens.clone(), &|token, _| match token {
        TokenTree::Ident(word) => bound.iter().find(|(name, _)| *name == word).map(|(_, value)| value.clone()),
        _ => None,
    })
}

fn arguments(ty: &Type) -> Vec<&GenericArgument> {
    match ty {
        Type::Group(group) => arguments(&group.elem),
        Type::Path(ty) => match ty.path.segments.last().map(|segment| &segment.arguments) {
            Some(PathArguments::AngleBracketed(list)) => list.args.iter().collect(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

//! Named fields, of a variant, a form or a `#[shape]`.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Data, DeriveInput, Fields, GenericArgument, PathArguments, Type};

use super::{Isa, Property, bare_path, has, named};
use crate::errors::Errors;
use crate::{args, gather};

#[derive(Clone)]
pub struct Field {
    pub ident: Ident,
    pub name: String,
    pub ty: TokenStream,
    /// The type's text, by which types are told apart.
    pub type_name: String,
    /// Where to report that it does not fit.
    pub span: Span,
    pub optional: bool,
    pub needs: Vec<String>,
    pub text_only: bool,
    pub hidden: bool,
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
    pub fn read(fields: &Fields, errors: &mut Errors) -> FieldList {
        let list = FieldList::read_partial(fields, errors);
        // With forms, a field may need one of theirs.
        let needs = fields.iter().flat_map(|field| named(&field.attrs, "needs")).filter(|_| list.forms.is_none());
        for name in needs.flat_map(|it| args::words(args::tokens_of(it), &mut Errors::default())) {
            if list.operands.iter().all(|field| name != field.name) {
                errors.unknown(name.span(), "field", &name.to_string(), list.operands.iter().map(|field| &field.name));
            }
        }
        list
    }

    /// The fields of a form, which may refer to those of an operation.
    pub fn read_partial(fields: &Fields, errors: &mut Errors) -> FieldList {
        let mut list = FieldList::default();
        for (ident, field) in fields.iter().filter_map(|field| Some((field.ident.clone()?, field))) {
            for marker in ["forms", "optional", "hidden", "text"] {
                if let Some(extra) = named(&field.attrs, marker).flat_map(args::of).next() {
                    errors.at(extra.span(), format!("`#[{marker}]` takes no arguments"));
                }
            }
            if has(&field.attrs, "forms") {
                let name = bare_path(&field.ty).map(|path| gather::key(&path)).unwrap_or_default();
                if list.forms.replace((ident.clone(), name)).is_some() {
                    errors.at(ident.span(), "only one field can be `#[forms]`");
                    list.is_broken = true;
                }
                continue;
            }
            let needs = named(&field.attrs, "needs").flat_map(|it| args::words(args::tokens_of(it), errors));
            list.operands.push(Field {
                name: ident.to_string().trim_start_matches("r#").to_owned(),
                ty: field.ty.to_token_stream(),
                type_name: gather::key(&field.ty),
                span: ident.span(),
                optional: has(&field.attrs, "optional"),
                needs: needs.map(|name| name.to_string()).collect(),
                text_only: has(&field.attrs, "text"),
                hidden: has(&field.attrs, "hidden"),
                ident,
            });
        }
        list
    }

    /// The fields of the Rust type, each with its index among the operands.
    pub fn typed(&self) -> impl Iterator<Item = (usize, &Field)> {
        self.operands.iter().enumerate().filter(|(_, field)| !field.text_only)
    }
}

pub struct Shape {
    /// Each parameter, with its default.
    parameters: Vec<(Ident, Option<TokenStream>)>,
    pub fields: FieldList,
    pub properties: Vec<Property>,
}

impl Shape {
    pub fn read(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> Shape {
        let types = item
            .generics
            .type_params()
            .map(|it| (it.ident.clone(), it.default.as_ref().map(|(_, ty)| ty.to_token_stream())));
        let constants = item
            .generics
            .const_params()
            .map(|it| (it.ident.clone(), it.default.as_ref().map(|(_, it)| it.to_token_stream())));
        let mut parameters: Vec<_> = types.chain(constants).collect();
        let place = |name: &Ident| {
            item.generics
                .params
                .iter()
                .position(|it| it.to_token_stream().into_iter().take(2).any(|token| *name == token.to_string()))
        };
        parameters.sort_by_key(|(name, _)| place(name));
        let fields = if let Data::Struct(data) = &item.data {
            FieldList::read(&data.fields, errors)
        } else {
            FieldList::default()
        };
        Shape { parameters, fields, properties: Property::read_all(isa, &item.attrs, errors) }
    }

    /// Its fields, with the arguments of `ty` in place of its parameters. `None` if some are missing, which the
    /// compiler reports.
    pub fn instantiate(&self, ty: &Type) -> Option<FieldList> {
        let mut arguments = arguments(ty).into_iter();
        let mut bound: Vec<(&Ident, TokenStream)> = Vec::new();
        let apply = |tokens: &TokenStream, bound: &[(&Ident, TokenStream)]| {
            args::substitute(tokens.clone(), &|token, _| match token {
                TokenTree::Ident(word) => bound.iter().find(|(name, _)| *name == word).map(|(_, value)| value.clone()),
                _ => None,
            })
        };
        for (name, default) in &self.parameters {
            let value =
                arguments.next().map(|it| it.to_token_stream()).or_else(|| Some(apply(default.as_ref()?, &bound)))?;
            bound.push((name, value));
        }
        let mut list = self.fields.clone();
        for field in &mut list.operands {
            field.ty = apply(&field.ty, &bound);
            (field.type_name, field.span) = (gather::key(&field.ty), ty.span());
        }
        Some(list)
    }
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

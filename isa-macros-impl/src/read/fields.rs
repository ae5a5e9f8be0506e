//! Named fields, and `#[shape]`.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Data, DeriveInput, Fields, GenericParam};

use super::{arguments, compat, property};
use crate::model::{Field, FieldList, Isa, Shape};
use crate::support::Errors;
use crate::support::syntax::{bare_path, has, named};
use crate::support::tokens::{Fragment, text_of};

pub fn fields(fields: &Fields, errors: &mut Errors) -> FieldList {
    let list = fields_of_form(fields, errors);
    compat::check_needs(fields, &list, errors);
    list
}

/// The fields of a form may refer to those of an operation.
pub fn fields_of_form(fields: &Fields, errors: &mut Errors) -> FieldList {
    let mut list = FieldList::default();
    for (ident, field) in fields.iter().filter_map(|field| Some((field.ident.clone()?, field))) {
        for marker in ["forms", "text", "optional", "hidden"] {
            if let Some(extra) = named(&field.attrs, marker).flat_map(arguments::of).next() {
                errors.at(extra.span(), format!("`#[{marker}]` takes no arguments"));
            }
        }
        if has(&field.attrs, "forms") {
            let name = bare_path(&field.ty).map(|path| text_of(&path)).unwrap_or_default();
            if list.forms.replace((ident.clone(), name)).is_some() {
                errors.at(ident.span(), "only one field can be `#[forms]`");
                list.is_broken = true;
            }
            continue;
        }
        let mut operand = operand(ident, Fragment::new(&field.ty));
        operand.is_text_only = has(&field.attrs, "text");
        compat::apply_markers(&field.attrs, &mut operand, errors);
        list.operands.push(operand);
    }
    list
}

fn operand(ident: Ident, ty: Fragment) -> Field {
    Field {
        name: ident.unraw().to_string(),
        span: ident.span(),
        ident,
        ty,
        is_optional: false,
        needs: Vec::new(),
        is_text_only: false,
        is_hidden: false,
    }
}

pub fn shape(isa: &Isa, item: &DeriveInput, errors: &mut Errors) -> Shape {
    Shape {
        parameters: item.generics.params.iter().filter_map(parameter).collect(),
        fields: if let Data::Struct(data) = &item.data { fields(&data.fields, errors) } else { FieldList::default() },
        properties: property::properties(isa, &item.attrs, errors),
    }
}

/// Its name and its default.
fn parameter(parameter: &GenericParam) -> Option<(Ident, Option<TokenStream>)> {
    match parameter {
        GenericParam::Type(it) => Some((it.ident.clone(), it.default.as_ref().map(|(_, ty)| ty.to_token_stream()))),
        GenericParam::Const(it) => {
            Some((it.ident.clone(), it.default.as_ref().map(|(_, value)| value.to_token_stream())))
        }
        GenericParam::Lifetime(_) => None,
    }
}

//! `#[group]`: properties that hold from one variant on, up to the next `#[group]`.

use syn::{Attribute, DeriveInput, parse_quote_spanned};

use super::arguments::{self, Argument};
use super::vocabulary;
use crate::support::Errors;
use crate::support::syntax::{name_of, span_of, variants_mut};

/// Copies each group's properties to its variants, before their own.
pub fn distribute(item: &mut DeriveInput, errors: &mut Errors) {
    let mut shared = Vec::new();
    for variant in variants_mut(item) {
        let is_group =
            |attribute: &mut Attribute| attribute.path().is_ident("group") && vocabulary::is_property(attribute);
        let groups: Vec<Attribute> = variant.attrs.extract_if(.., is_group).collect();
        if !groups.is_empty() {
            shared = groups.iter().flat_map(arguments::of).filter_map(|it| property(&it, errors)).collect();
        }
        variant.attrs.splice(..0, shared.iter().cloned());
    }
}

fn property(argument: &Argument, errors: &mut Errors) -> Option<Attribute> {
    let tokens = argument.tokens();
    if !matches!(argument, Argument::Word(_) | Argument::List(..)) || syn::parse2::<syn::Meta>(tokens.clone()).is_err()
    {
        errors.at(argument.span(), "expected a property, such as `flags(MayLoad)`");
        return None;
    }
    let attribute: Attribute = parse_quote_spanned!(argument.span()=> #[#tokens]);
    if !vocabulary::is_property(&attribute) || attribute.path().is_ident("group") {
        errors.unknown(span_of(&attribute), "property", &name_of(&attribute), vocabulary::property_names());
        return None;
    }
    Some(attribute)
}

//! `#[isa]` and `#[isa_set]`.

use std::collections::BTreeMap;

use proc_macro2::{Ident, Span};
use syn::spanned::Spanned;
use syn::{Attribute, DeriveInput, Fields, Type, Variant};

use super::{Cpus, FieldList, Form, Isa, Property, Scope, bare_path, is_real, named, snake_case, summary, variants};
use crate::args::{self, Arg};
use crate::digest::Digest;
use crate::errors::Errors;
use crate::gather::{self, Kind, Packet};

/// A format attribute on a variant.
pub struct Real {
    pub format: String,
    pub span: Span,
    /// `None` for every processor that has the format.
    pub cpus: Option<Cpus>,
    /// Each key, its span, its value and the value's span.
    pub fixed: Vec<(String, Span, u64, Span)>,
}

/// How a variant holds its operands.
pub enum Operands {
    Named,
    Shape(Box<Type>),
    /// It has been reported.
    Wrong,
}

pub struct Operation<'a> {
    pub ident: Ident,
    pub summary: String,
    /// What `{}` stands for in its first `#[mnemonic]`.
    pub stem: String,
    /// What the variables of `#[each]` stand for.
    pub cases: Vec<(String, String)>,
    pub operands: Operands,
    pub fields: FieldList,
    /// Empty without a `#[forms]` field.
    pub forms: &'a [Form],
    pub reals: Vec<Real>,
    pub shape_properties: &'a [Property],
    pub properties: Vec<Property>,
    /// Whether something about it has been reported, so that more would only be noise.
    pub is_broken: bool,
}

pub struct Family<'a> {
    pub properties: Vec<Property>,
    pub operations: Vec<Operation<'a>>,
}

impl<'a> Family<'a> {
    pub fn read(isa: &Isa, scope: &'a Scope, item: &DeriveInput, errors: &mut Errors) -> Self {
        let properties = Property::read_all(isa, &item.attrs, errors);
        Family {
            properties,
            operations: variants(item).map(|variant| Operation::read(isa, scope, variant, errors)).collect(),
        }
    }

    /// The indices of operations whose fields are the same. They share their conversions, which keeps the compiler's
    /// work small.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups: BTreeMap<String, Vec<_>> = BTreeMap::new();
        for (op, Operation { operands, fields: list, .. }) in self.operations.iter().enumerate() {
            let key = match operands {
                Operands::Shape(ty) => gather::key(ty),
                Operands::Named => {
                    let fields = list.typed().map(|(index, it)| format!("{index} {}: {},", it.name, it.type_name));
                    let forms = list.forms.iter().map(|(field, ty)| format!("{} {field}: {ty}", list.operands.len()));
                    fields.chain(forms).collect()
                }
                Operands::Wrong => continue,
            };
            groups.entry(key).or_default().push(op);
        }
        groups.into_values().collect()
    }

    /// Each operation's group, and its rank in that group.
    pub fn places(&self) -> Vec<(usize, usize)> {
        let mut places = vec![(0, 0); self.operations.len()];
        for (group, ops) in self.groups().into_iter().enumerate() {
            ops.into_iter().enumerate().for_each(|(rank, op)| places[op] = (group, rank));
        }
        places
    }
}

impl<'a> Operation<'a> {
    fn read(isa: &Isa, scope: &'a Scope, variant: &Variant, errors: &mut Errors) -> Self {
        let text = |arg| match arg {
            Arg::Text(text) => Some((String::new(), text.value())),
            Arg::Pair(key, value) => Some((key.to_string(), syn::parse2::<syn::LitStr>(value).ok()?.value())),
            _ => None,
        };
        let texts = |name| named(&variant.attrs, name).flat_map(args::of).filter_map(text).collect::<Vec<_>>();
        let mut operation = Operation {
            ident: variant.ident.clone(),
            summary: summary(&variant.attrs),
            stem: texts("__stem").pop().map_or_else(|| snake_case(&variant.ident.to_string()), |(_, stem)| stem),
            cases: texts("__case"),
            operands: Operands::Named,
            fields: FieldList::read(&variant.fields, errors),
            forms: &[],
            reals: Vec::new(),
            shape_properties: &[],
            properties: Property::read_all(isa, &variant.attrs, errors),
            is_broken: false,
        };
        for attribute in variant.attrs.iter().filter(|attribute| is_real(attribute)) {
            let real = read_real(isa, attribute, errors);
            operation.is_broken |= real.is_none();
            operation.reals.extend(real);
        }
        operation.is_broken |= operation.read_shape(scope, variant, errors).is_none();
        operation.is_broken |= operation.read_forms(scope, errors).is_none();
        operation
    }

    fn read_shape(&mut self, scope: &'a Scope, variant: &Variant, errors: &mut Errors) -> Option<()> {
        let Fields::Unnamed(fields) = &variant.fields else { return Some(()) };
        self.operands = Operands::Wrong;
        let ty = fields.unnamed.first().map(|field| &field.ty).filter(|_| fields.unnamed.len() == 1);
        let Some((ty, shape)) = ty.and_then(|ty| Some((ty, scope.shapes.get(&gather::key(&bare_path(ty)?))?))) else {
            errors.at(fields.span(), "expected named fields, or one `#[shape]`");
            return None;
        };
        self.operands = Operands::Shape(Box::new(ty.clone()));
        self.shape_properties = &shape.as_ref()?.properties;
        self.fields = shape.as_ref()?.instantiate(ty)?;
        Some(())
    }

    fn read_forms(&mut self, scope: &'a Scope, errors: &mut Errors) -> Option<()> {
        if let Some((field, name)) = &self.fields.forms {
            let Some(forms) = scope.forms.get(name) else {
                errors.at(field.span(), format!("`{name}` is no `#[forms]` enum"));
                return None;
            };
            self.forms = &forms.as_ref()?.0;
        }
        let count =
            self.fields.operands.len() + self.forms.iter().map(|form| form.fields.operands.len()).max().unwrap_or(0);
        if count > 16 {
            errors.at(self.ident.span(), format!("an operation has at most 16 operands, and this one has {count}"));
            self.operands = Operands::Wrong;
            return None;
        }
        Some(())
    }
}

fn read_real(isa: &Isa, attribute: &Attribute, errors: &mut Errors) -> Option<Real> {
    let (cpus, rest) = isa.selected(args::of(attribute), errors);
    let mut real =
        Real { format: gather::key(attribute.path()), span: args::span_of(attribute), cpus, fixed: Vec::new() };
    let mut is_sound = cpus != Some(0);
    for arg in rest {
        let Arg::Pair(key, value) = &arg else {
            errors.at(arg.span(), "expected `field = value`");
            return None;
        };
        let name = key.to_string();
        if matches!(args::split(value.clone())[..], [Arg::Text(_)]) {
            errors.unknown(key.span(), "selector key", &name, [&isa.key]);
            return None;
        }
        if real.fixed.iter().any(|(other, ..)| *other == name) {
            errors.at(key.span(), format!("`{name}` is given twice"));
        }
        let number = args::number(value, errors);
        is_sound &= number.is_some();
        real.fixed.extend(number.map(|number| (name, key.span(), number, value.span())));
    }
    is_sound.then_some(real)
}

/// A variant of an `#[isa_set]`: a family, or another set.
pub struct Member {
    pub variant: Ident,
    pub ty: Type,
    pub digests: Vec<Digest>,
}

pub fn members(item: &DeriveInput, packets: &[Packet], errors: &mut Errors) -> Vec<Member> {
    let member = |variant: &Variant| {
        let field = variant.fields.iter().next().filter(|field| field.ident.is_none() && variant.fields.len() == 1)?;
        let name = gather::key(&bare_path(&field.ty)?);
        let packet = packets.iter().find(|packet| packet.name == name && packet.kind == Kind::Digests)?;
        Some(Member { variant: variant.ident.clone(), ty: field.ty.clone(), digests: Digest::unpack(packet)? })
    };
    let checked = |variant: &Variant| {
        member(variant).or_else(|| {
            errors.at(variant.ident.span(), "expected a variant that holds one `#[isa]` or `#[isa_set]` enum");
            None
        })
    };
    variants(item).filter_map(checked).collect()
}

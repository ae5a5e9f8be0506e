//! `#[isa]` and `#[patterns]`.

use std::collections::BTreeMap;

use proc_macro2::{Ident, Span};

use super::{Cpus, FieldList, Form, Property};

pub struct Family<'a> {
    pub properties: Vec<Property>,
    pub operations: Vec<Operation<'a>>,
    /// What `#[runs]` names.
    pub unit: Option<syn::Path>,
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

/// How a variant holds its operands.
pub enum Operands {
    Named,
    /// The text of the shape's type.
    Shape(String),
    /// It has been reported.
    Wrong,
}

/// A format attribute on a variant.
pub struct Real {
    pub format: String,
    pub span: Span,
    /// `None` for every processor that has the format.
    pub cpus: Option<Cpus>,
    pub fixed: Vec<FixedField>,
}

/// `name = value`, for a field of a layout.
#[derive(Clone)]
pub struct FixedField {
    pub name: String,
    pub name_span: Span,
    pub value: u64,
    pub value_span: Span,
}

/// The selection patterns of a family.
pub struct PatternSet {
    pub properties: Vec<Property>,
    /// The names of operations, each with its patterns.
    pub entries: Vec<(Ident, Vec<Property>)>,
}

/// An operation's group, and its rank in that group.
pub type GroupPlace = (usize, usize);

impl<'a> Family<'a> {
    /// The properties of an operation apart from its formats and forms, most general first.
    pub fn properties_of(&'a self, operation: &'a Operation<'a>) -> impl Iterator<Item = &'a Property> + Clone {
        self.properties.iter().chain(operation.shape_properties).chain(&operation.properties)
    }

    /// The indices of operations whose fields are the same. They share their conversions, which keeps the compiler's
    /// work small.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, operation) in self.operations.iter().enumerate() {
            if let Some(signature) = operation.signature() {
                groups.entry(signature).or_default().push(index);
            }
        }
        groups.into_values().collect()
    }

    /// For each operation.
    pub fn group_places(&self) -> Vec<GroupPlace> {
        let mut places = vec![(0, 0); self.operations.len()];
        for (group, members) in self.groups().into_iter().enumerate() {
            for (rank, operation) in members.into_iter().enumerate() {
                places[operation] = (group, rank);
            }
        }
        places
    }
}

impl Operation<'_> {
    /// The same for operations whose variants hold the same.
    fn signature(&self) -> Option<String> {
        let list = &self.fields;
        match &self.operands {
            Operands::Shape(ty) => Some(ty.clone()),
            Operands::Named => {
                let fields = list.typed().map(|(index, field)| format!("{index} {}: {},", field.name, field.ty.text));
                let forms = list.forms.iter().map(|(field, ty)| format!("{} {field}: {ty}", list.operands.len()));
                Some(fields.chain(forms).collect())
            }
            Operands::Wrong => None,
        }
    }

    /// A text with `{}` and the variables of `#[each]` filled in.
    pub fn fill_in(&self, text: &str, mnemonic: &str) -> String {
        let with_case =
            |text: String, (variable, case): &(String, String)| text.replace(&format!("{{{variable}}}"), case);
        self.cases.iter().fold(text.replace("{}", mnemonic), with_case)
    }

    /// The most operands that one of its forms has, with its own.
    pub fn operand_count(&self) -> usize {
        self.fields.operands.len() + self.forms.iter().map(|form| form.fields.operands.len()).max().unwrap_or(0)
    }
}

//! `#[forms]`.

use proc_macro2::{Ident, Span};

use super::{Cpus, FieldList, Formula, Property};

pub struct Forms(pub Vec<Form>);

pub struct Form {
    pub ident: Ident,
    pub name: String,
    pub rules: Vec<Rule>,
    pub suffix: String,
    /// Whether its suffix is printed only where the operation has another such form.
    pub is_quiet: bool,
    /// A name that it shares with other forms, by which to take them away together.
    pub group: Option<String>,
    pub fields: FieldList,
    pub properties: Vec<Property>,
}

/// How to derive a real from one that was declared.
#[derive(Clone)]
pub struct Rule {
    pub span: Span,
    pub cpus: Cpus,
    pub of: Vec<String>,
    /// Empty for the declared format itself.
    pub to: Vec<String>,
    /// Its only name is the declared opcode.
    pub opcode: Option<Formula<Ident>>,
    pub append: Option<String>,
    /// The formats that its own attribute names.
    pub named: Vec<Ident>,
}

impl Rule {
    /// The formats that its reals can be in, before any is appended.
    pub fn results(&self) -> &[String] {
        if self.to.is_empty() { &self.of } else { &self.to }
    }
}

impl Form {
    /// The names that `#[without]` knows it by.
    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        [&self.name].into_iter().chain(&self.group).map(|name| &**name)
    }
}

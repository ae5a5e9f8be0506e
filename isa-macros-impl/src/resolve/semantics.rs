//! An operation's `#[does]`, with all that its code depends on. Operations that agree about that share the code.

use proc_macro2::{TokenStream, TokenTree};

use crate::model::{NamedPlace, Operation, RustCode};
use crate::support::tokens::Fragment;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Semantics {
    pub statement: RustCode,
    pub places: Vec<NamedPlace>,
    pub operands: Vec<NamedOperand>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NamedOperand {
    pub name: String,
    pub index: usize,
    pub ty: Fragment,
}

impl Semantics {
    pub fn new(operation: &Operation<'_>, statement: &RustCode, places: &[&NamedPlace]) -> Self {
        let mut words = Vec::new();
        add_words(statement.fragment.tokens.clone(), &mut words);
        let places = places.iter().filter(|place| words.iter().any(|word| place.name == word));
        let places: Vec<NamedPlace> = places.map(|&place| place.clone()).collect();
        places.iter().for_each(|place| add_words(place.value.fragment.tokens.clone(), &mut words));
        let operands = operation.fields.typed().filter(|(_, field)| words.contains(&field.name));
        let operands =
            operands.map(|(index, field)| NamedOperand { name: field.name.clone(), index, ty: field.ty.clone() });
        Semantics { statement: statement.clone(), places, operands: operands.collect() }
    }

    /// For the manual, and for descriptions.
    pub fn text(&self) -> String {
        let places: Vec<&str> = self.places.iter().map(|place| &*place.value.source).collect();
        match places.is_empty() {
            true => self.statement.source.clone(),
            false => format!("{} where {}", self.statement.source, places.join(", ")),
        }
    }
}

fn add_words(tokens: TokenStream, words: &mut Vec<String>) {
    for token in tokens {
        match token {
            TokenTree::Ident(word) => words.push(word.to_string().trim_start_matches("r#").to_owned()),
            TokenTree::Group(group) => add_words(group.stream(), words),
            _ => {}
        }
    }
}

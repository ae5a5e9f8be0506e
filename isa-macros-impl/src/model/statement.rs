//! `#[does]` and `#[place]`. Their code is parsed only where a family has `#[runs]`.

use proc_macro2::Ident;

use crate::support::tokens::Fragment;

/// Some Rust code, and how it was written.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RustCode {
    pub fragment: Fragment,
    pub source: String,
}

/// `#[place(NAME = value)]`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct NamedPlace {
    pub name: Ident,
    pub value: RustCode,
}

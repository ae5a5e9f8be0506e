//! The attributes that may stand on a format, a form, an enum, a shape or a variant.

use proc_macro2::{Ident, Span};
use syn::LitStr;

use super::{Cpus, Expansion, FixedField, Formula, NamedPlace, Relocation, RustCode, Selection, Template, Ty};
use crate::support::tokens::Fragment;

#[derive(Clone)]
pub struct Property {
    pub cpus: Cpus,
    pub span: Span,
    pub effect: Effect,
}

#[derive(Clone)]
pub enum Effect {
    Flags {
        common: Change,
        target: Change,
    },
    Uses(Change),
    Defs(Change),
    /// Facts to add, and the names of the types whose facts go.
    Facts {
        added: Vec<Fact>,
        removed: Vec<String>,
    },
    Outputs(Vec<Ident>),
    Omittable(Vec<Ident>),
    /// Each name with whether it is tied or untied.
    Tied(Vec<(Ident, bool)>),
    /// Of the property's processors, those that may have the operation.
    Only(Cpus),
    Mnemonic {
        text: LitStr,
        keeps_old: bool,
    },
    AlsoRead(LitStr),
    Alias(Box<Alias>),
    Syntax(Template),
    /// The whole text.
    Line(Template),
    /// The text before the mnemonic.
    Prefix(Template),
    /// Forms, fields or parts that are taken away, or given back.
    Presence {
        names: Vec<Ident>,
        is_present: bool,
    },
    /// Values for fields that no operand fills. Unless they are ignored, decoding insists on them.
    Fixed {
        fields: Vec<FixedField>,
        is_ignored: bool,
    },
    /// What forms print after the mnemonic.
    Suffix(Vec<(Ident, String)>),
    /// What may follow the mnemonic of an operation that has no forms.
    ReadSuffix(String),
    Check {
        function: Fragment,
        on_decoding: bool,
    },
    Constraint(Constraint),
    Infer(Fragment),
    Flow(Fragment),
    /// `Variant` of the same enum, or `Family::Variant`.
    Overlaps(Vec<(Option<Ident>, Ident)>),
    Twin(Ident),
    Pseudo,
    /// The index of a scheduling class.
    Sched(usize),
    Select(Selection),
    /// The types for which its patterns hold.
    Data(Vec<Ty>),
    Expand(Expansion),
    /// Other instructions that an assembler may put in its place.
    Relax(Expansion),
    Relocation(Relocation),
    Does(RustCode),
    Place(NamedPlace),
}

/// Bits to set, and bits to clear.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub set: u64,
    pub cleared: u64,
}

impl Change {
    pub fn apply(self, mask: &mut u64) {
        *mask = (*mask & !self.cleared) | self.set;
    }
}

/// A constant of one of the instruction set's own types.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Fact {
    /// As far as the expression tells. A later fact of the same type replaces an earlier one.
    pub type_name: String,
    pub value: Fragment,
}

/// What must hold of operands' raw values, both ways.
#[derive(Clone)]
pub struct Constraint {
    pub formula: Formula<Ident>,
    /// The formula as it was written.
    pub text: String,
    pub message: String,
}

#[derive(Clone)]
pub struct Alias {
    /// Its first word, which may hold `{}`, operands and the variables of `#[each]`.
    pub first_word: String,
    pub rest: Template,
    /// The operands that only it has, with their types.
    pub own_operands: Vec<(Ident, Fragment)>,
    pub assignments: Vec<(Ident, Assigned)>,
    /// For printing: what to write, from the operation's operands.
    pub inverse: Vec<(Ident, Formula<Ident>)>,
    pub condition: Option<Formula<Ident>>,
    pub is_printed: bool,
    /// Its assignments and its condition as they were written.
    pub remarks: Vec<String>,
}

#[derive(Clone)]
pub enum Assigned {
    Formula(Formula<Ident>, Span),
    /// A function of the value that was written for the same operand.
    Function(Ident),
}

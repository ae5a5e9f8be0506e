//! Syntaxes, aliases and their formulas.

use isa_schema::{Action, Anchor, Placement};
use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::{int, option, variant};
use crate::model::Formula;
use crate::resolve::{Alias, Assignment, Syntax};
use crate::support::Interner;

/// Many layouts have the same syntax, so each is written once.
#[derive(Default)]
pub struct Syntaxes(Interner<Syntax>);

impl Syntaxes {
    pub fn index(&mut self, syntax: &Syntax) -> usize {
        self.0.add(syntax.clone())
    }

    /// Defines `__SYNTAXES`.
    pub fn table(&self) -> TokenStream {
        let all = self.0.iter().map(|syntax| {
            let steps = syntax.steps.iter().map(|(before, it)| step(before, *it));
            let is_whole_line = syntax.anchor != Anchor::FirstWord;
            quote!(__t::Syntax { steps: &[#(#steps),*], is_whole_line: #is_whole_line })
        });
        quote!(const __SYNTAXES: &[__t::Syntax] = &[#(#all),*];)
    }
}

fn step(before: &str, action: Action) -> TokenStream {
    let action = match action {
        Action::Operand(index) => quote!(Operand(#index)),
        Action::Optional(count) => quote!(Optional(#count)),
        Action::Placed(Placement { operand, offset, sign }) => {
            let sign = variant(sign);
            quote!(Placed(__t::Placement { operand: #operand, offset: #offset, sign: __t::Sign::#sign }))
        }
        Action::Text | Action::Mnemonic | Action::WordStart | Action::WordEnd => {
            let name = variant(action);
            quote!(#name)
        }
    };
    quote!(__t::Step::new(#before, __t::Action::#action))
}

pub fn formula(formula: &Formula<usize>) -> TokenStream {
    match formula {
        // A raw value has 64 bits, and no sign of its own.
        Formula::Number(number) => {
            let number = Literal::i64_unsuffixed(*number as i64);
            quote!(__t::Formula::Number(#number))
        }
        Formula::Name(operand) => {
            let operand = int(*operand);
            quote!(__t::Formula::Operand(#operand))
        }
        Formula::Binary(operator, left, right) => {
            let operator = variant(operator);
            let [left, right] = [left, right].map(|side| self::formula(side));
            quote!(__t::Formula::Binary(__t::Operator::#operator, &#left, &#right))
        }
    }
}

pub fn alias(alias: &Alias, syntaxes: &mut Syntaxes) -> TokenStream {
    let Alias { mnemonic, cpus, is_printed, .. } = alias;
    let syntax = syntaxes.index(&alias.syntax);
    let own_operands = alias.own_operands.iter().copied().map(int);
    let for_operand = |operand: usize, value: TokenStream| {
        let operand = int(operand);
        quote!((#operand, #value))
    };
    let assignments = alias.assignments.iter().map(|(operand, it)| for_operand(*operand, assignment(it)));
    let inverse = alias.inverse.iter().map(|(operand, it)| for_operand(*operand, formula(it)));
    let condition = option(alias.condition.as_ref().map(formula));
    quote!(__t::Alias {
        mnemonic: #mnemonic, processors: #cpus, syntax: __SYNTAXES[#syntax], own_operands: &[#(&__FIELDS[#own_operands]),*],
        assignments: &[#(#assignments),*], inverse: &[#(#inverse),*], condition: #condition, is_printed: #is_printed,
    })
}

fn assignment(assignment: &Assignment) -> TokenStream {
    match assignment {
        Assignment::Formula(it) => {
            let formula = formula(it);
            quote!(__t::Assignment::Formula(#formula))
        }
        Assignment::Function(function, ty) => quote!(__t::Assignment::Function(|raw| {
            #function(<#ty as __isa::Operand>::from_raw(raw)).map(<#ty as __isa::Operand>::to_raw)
        })),
    }
}

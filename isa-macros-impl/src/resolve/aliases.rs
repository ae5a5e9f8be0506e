//! The other syntaxes of an operation.

use isa_schema::{Binding, limits};
use proc_macro2::Ident;
use syn::LitStr;

use super::syntax::{self, Mnemonic, Operand, Templates};
use super::{Alias, Assignment, BoundField, Resolved, Role, Syntax, TypeTest};
use crate::model::{self, Assigned, Effect, Formula, Isa, Operation, Piece, Property, Template};
use crate::support::Errors;

pub struct Context<'a> {
    pub isa: &'a Isa,
    pub operation: &'a Operation<'a>,
    /// What `{}` stands for.
    pub mnemonic: &'a str,
    pub prefix: Option<&'a Template>,
}

impl Context<'_> {
    pub fn aliases<'p>(
        &self,
        properties: impl Iterator<Item = &'p Property>,
        out: &mut Resolved,
        errors: &mut Errors,
    ) -> Vec<Alias> {
        let alias = |property: &Property| {
            let Effect::Alias(alias) = &property.effect else { return None };
            Some(Alias { cpus: property.cpus, ..self.alias(alias, out, errors)? })
        };
        properties.filter(|_| !self.operation.is_broken).filter_map(alias).collect()
    }

    fn alias(&self, written: &model::Alias, out: &mut Resolved, errors: &mut Errors) -> Option<Alias> {
        let before = errors.count();
        let operands = errors.take(self.operands(written))?;
        let (mnemonic, syntax) = self.syntax(written, &operands, errors)?;
        let own_operand = |(name, ty): &(Ident, crate::support::tokens::Fragment)| BoundField {
            name: name.to_string(),
            ty: ty.clone(),
            role: Role::Read,
            binding: Binding::Unencoded,
            is_omittable: false,
            runs: Vec::new(),
        };
        let mut alias = Alias {
            mnemonic,
            cpus: 0,
            syntax,
            own_operands: written.own_operands.iter().map(|it| out.fields.add(own_operand(it))).collect(),
            assignments: Vec::new(),
            inverse: Vec::new(),
            condition: None,
            is_printed: written.is_printed,
            remarks: written.remarks.clone(),
        };
        let names: Vec<&str> = operands.iter().map(|operand| &*operand.name).collect();
        for (name, assigned) in &written.assignments {
            let assignment = self.assignment(name, assigned, &alias, &names, out, errors)?;
            alias.assignments.push(assignment);
        }
        if let Some(condition) = &written.condition {
            alias.condition = Some(over_written_values(condition, &alias, &names, errors)?);
        }
        for (name, formula) in &written.inverse {
            let mut own = |name: &Ident| errors.find("field", name, &names[..self.operation.fields.operands.len()]);
            let formula = formula.substitute(&mut |name| own(name).map(Formula::Name))?;
            alias.inverse.push((find(name, &names, errors)?, formula));
        }
        if alias.is_printed && errors.count() == before {
            errors.take(
                self.check_printing(&alias, &names).map_err(|message| syn::Error::new(written.rest.span, message)),
            );
        }
        Some(alias)
    }

    /// The operation's operands by their index, and the alias's own at the end. Those between have no name.
    fn operands(&self, written: &model::Alias) -> syn::Result<Vec<Operand>> {
        let named = |name: String| Operand { name, is_present: true, is_written: true };
        let mut operands: Vec<Operand> =
            self.operation.fields.operands.iter().map(|field| named(field.name.clone())).collect();
        operands.resize_with(limits::OPERANDS, || named(String::new()));
        for (count, (name, _)) in written.own_operands.iter().enumerate() {
            if operands.iter().any(|operand| *name == operand.name) {
                return Err(syn::Error::new(name.span(), format!("there is already an operand `{name}`")));
            } else if self.operation.operand_count() + count >= limits::OPERANDS {
                let message = format!("an operation has at most {} operands, with those of an alias", limits::OPERANDS);
                return Err(syn::Error::new(name.span(), message));
            }
            operands[limits::OPERANDS - 1 - count] = named(name.to_string());
        }
        Ok(operands)
    }

    /// An alias that does not start with a word has no mnemonic of its own, and goes by the operation's.
    fn syntax(&self, written: &model::Alias, operands: &[Operand], errors: &mut Errors) -> Option<(String, Syntax)> {
        let span = written.rest.span;
        let first_word = self.operation.fill_in(&written.first_word, self.mnemonic);
        let is_whole_line = !first_word.starts_with(|it: char| it.is_ascii_alphanumeric() || "_.$".contains(it));
        let mut text = written.rest.clone();
        let mnemonic = if is_whole_line {
            text.pieces.splice(..0, errors.take(Template::parse(&first_word, span))?.pieces);
            Mnemonic::plain(&LitStr::new(self.mnemonic, span))
        } else {
            Mnemonic::parse(&LitStr::new(&first_word, span), errors)
        };
        if !is_whole_line && text.pieces.contains(&Piece::Mnemonic) {
            errors.at(span, "`{}` stands for the mnemonic only in `#[line]`, or first in an alias");
            return None;
        }
        let templates = Templates { prefix: self.prefix, mnemonic: &mnemonic, text: Some(&text), is_whole_line };
        let syntax = syntax::of_alias(self.isa, &templates, operands, errors);
        Some((mnemonic.stem, syntax))
    }

    fn assignment(
        &self,
        name: &Ident,
        assigned: &Assigned,
        alias: &Alias,
        names: &[&str],
        out: &mut Resolved,
        errors: &mut Errors,
    ) -> Option<(usize, Assignment)> {
        let fields = &self.operation.fields.operands;
        let index = errors.find("field", name, &names[..fields.len()])?;
        let ty = &fields[index].ty;
        match assigned {
            Assigned::Function(function) => Some((index, Assignment::Function(function.clone(), ty.clone()))),
            Assigned::Formula(formula, span) => {
                if let Formula::Number(number) = *formula {
                    out.type_checks
                        .add(ty, TypeTest::Admits(number), *span, || format!("{number} is no value of `{}`", ty.text));
                }
                Some((index, Assignment::Formula(over_written_values(formula, alias, names, errors)?)))
            }
        }
    }

    /// What is printed must tell all of the instruction, and we must know what to print.
    fn check_printing(&self, alias: &Alias, names: &[&str]) -> Result<(), String> {
        let is_assigned = |index: usize| alias.assignments.iter().any(|(other, _)| *other == index);
        let is_own = |index: usize| index >= self.operation.fields.operands.len();
        for (index, name) in names.iter().enumerate().filter(|(_, name)| !name.is_empty()) {
            let is_written = is_in_text(alias, index);
            if !is_written && !is_assigned(index) && !is_own(index) {
                return Err(format!("printing this alias would lose `{name}`; give its value, as in `{name} = 0`"));
            }
            let is_computed = |(other, assignment): &(usize, Assignment)| {
                *other == index && !matches!(assignment, Assignment::Formula(Formula::Number(_) | Formula::Name(_)))
            };
            let needs_inverse = is_written && (is_own(index) || alias.assignments.iter().any(is_computed));
            if needs_inverse && alias.inverse.iter().all(|(other, _)| *other != index) {
                return Err(format!(
                    "say what to print for `{name}`, from the operation's operands: `print({name} = ..)`"
                ));
            }
        }
        Ok(())
    }
}

fn find(name: &Ident, names: &[&str], errors: &mut Errors) -> Option<usize> {
    let index = names.iter().position(|other| name == other);
    if index.is_none() {
        errors.unknown(name.span(), "field", &name.to_string(), names.iter().filter(|name| !name.is_empty()));
    }
    index
}

fn is_in_text(alias: &Alias, operand: usize) -> bool {
    alias.syntax.steps.iter().any(|(_, action)| action.operand() == Some(operand))
}

/// A name stands for the value that was written or, if the text lacks it, for what an earlier assignment gave it.
fn over_written_values(
    formula: &Formula<Ident>,
    alias: &Alias,
    names: &[&str],
    errors: &mut Errors,
) -> Option<Formula<usize>> {
    formula.substitute(&mut |name| {
        let index = find(name, names, errors)?;
        match alias.assignments.iter().find(|(other, _)| *other == index) {
            Some((_, Assignment::Formula(earlier))) if !is_in_text(alias, index) => Some(earlier.clone()),
            _ => Some(Formula::Name(index)),
        }
    })
}

//! Binds an operation's opcode and operands to the bits of one layout.

use isa_schema::Binding;

use super::derivations::Derivation;
use super::settings::Settings;
use super::syntax::Operand;
use super::{BoundField, Check, FormatRow, Resolved, Role, TypeTest};
use crate::model::{Effect, Field, FixedField, Format, Formula, Isa, Layout, Operation, Run, ones};
use crate::support::{Errors, Interner, errors};

/// A format, and its layout on the processors at hand with any words that a form appends.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub format: &'a Format,
    pub layout: &'a Layout,
}

pub struct Binder<'a> {
    pub isa: &'a Isa,
    pub operation: &'a Operation<'a>,
    pub derivation: Derivation<'a>,
    pub place: Option<Place<'a>>,
    pub settings: &'a Settings<'a>,
}

#[derive(Default)]
pub struct Bound {
    pub fields: Vec<usize>,
    /// The same, as the syntax needs them.
    pub operands: Vec<Operand>,
    pub format: FormatRow,
    pub opcode: u32,
    /// The bits that don't come from operands.
    pub bits: u128,
    /// The bits that operands hold.
    claimed: u128,
}

/// The operands that need a place in the layout, and have none.
pub fn without_a_place<'a>(
    operation: &'a Operation<'_>,
    settings: &Settings<'_>,
    layout: &Layout,
) -> impl Iterator<Item = &'a Field> {
    let needs_a_place = |field: &&Field| !field.is_optional && !field.is_text_only && !settings.lacks(&field.name);
    operation.fields.operands.iter().filter(needs_a_place).filter(|field| !layout.has(&field.name))
}

impl Place<'_> {
    /// The instruction's bits that give a field of the layout a value.
    fn assign(self, field: &FixedField) -> syn::Result<u128> {
        let FixedField { name, value, .. } = field;
        let format = &self.format.name;
        let width = self.layout.width(name);
        if width == 0 {
            return Err(syn::Error::new(
                field.name_span,
                errors::unknown(&format!("field of `{format}`:"), name, self.layout.fields()),
            ));
        }
        self.layout.assign(name, *value).ok_or_else(|| {
            let what = if name == "op" { "opcode" } else { "value" };
            let message = match self.layout.implied(name) {
                Some(_) => format!("`{format}` has no layout for `{name} = {value}`"),
                None => format!(
                    "{what} {value:#x} does not fit {format}'s {width}-bit `{name}` field (0..={:#x})",
                    ones(width)
                ),
            };
            syn::Error::new(field.value_span, message)
        })
    }
}

impl Binder<'_> {
    pub fn bind(&self, out: &mut Resolved, errors: &mut Errors) -> Option<Bound> {
        let mut bound = Bound { format: self.format_row(), ..Bound::default() };
        if let Some(place) = self.place {
            errors.take(self.place_opcode(place, &mut bound))?;
        }
        let of_form = self.derivation.form.iter().flat_map(|it| &it.form.fields.operands);
        let fields: Vec<&Field> = self.operation.fields.operands.iter().chain(of_form).collect();
        for field in &fields {
            let field = self.bind_field(field, &fields, &mut bound, out);
            bound.fields.push(out.fields.add(field));
        }
        bound.format.checks = self.checks(&bound.operands);
        if let Some(place) = self.place {
            let ignored = errors.take(self.fill_unused(place, &mut bound))?;
            self.warn_of_unfilled(place, bound.format.mask | bound.claimed | ignored, &fields, errors);
        }
        Some(bound)
    }

    fn format_row(&self) -> FormatRow {
        let mut infers = Interner::default();
        for &infer in &self.settings.infers {
            infers.add(infer.clone());
        }
        let mut row = FormatRow {
            infers: infers.to_vec(),
            flow: self.settings.flow.cloned(),
            suffix: self.settings.read_suffix.to_owned(),
            ..FormatRow::default()
        };
        if let Some(form) = self.derivation.form.map(|it| it.form) {
            row.form.clone_from(&form.name);
            row.suffix.clone_from(&form.suffix);
            self.settings.suffix(&form.name).unwrap_or(&form.suffix).clone_into(&mut row.printed_suffix);
        }
        if let Some(Place { format, layout }) = self.place {
            row.name.clone_from(&format.name);
            row.diagram.clone_from(&layout.diagram);
            row.mask = layout.mask;
            row.size = layout.size / 8;
            row.trailing_words = layout.trailing.as_ref().map_or(0, |trailing| trailing.count);
        }
        row
    }

    /// Places the keys of the format attribute.
    fn place_opcode(&self, place: Place<'_>, bound: &mut Bound) -> syn::Result<()> {
        bound.bits = place.layout.bits;
        for field in self.derivation.real.iter().flat_map(|real| &real.fixed) {
            let mut field = field.clone();
            if field.name == "op" {
                field.value = self.derived_opcode(&field)?;
            }
            bound.bits |= place.assign(&field)?;
            bound.format.mask |= place.layout.place_of(&field.name);
            if field.name == "op" {
                let too_wide =
                    |_| syn::Error::new(field.value_span, "an opcode has at most 32 bits; give the rest another name");
                bound.opcode = field.value.try_into().map_err(too_wide)?;
            }
        }
        let is_an_operand = self.operation.fields.operands.iter().any(|field| field.name == "op");
        if place.layout.place_of("op") & !bound.format.mask != 0 && !is_an_operand {
            let message =
                format!("`{}` needs an opcode of {} bits: `op = ..`", place.format.name, place.layout.width("op"));
            return Err(syn::Error::new(self.derivation.span, message));
        }
        Ok(())
    }

    fn derived_opcode(&self, declared: &FixedField) -> syn::Result<u64> {
        let Some(formula) = self.derivation.form.and_then(|form| form.rule.opcode.as_ref()) else {
            return Ok(declared.value);
        };
        let derived = formula.evaluate(&|_| Some(declared.value.into())).and_then(|value| value.try_into().ok());
        derived.ok_or_else(|| syn::Error::new(declared.value_span, "the value is negative, too large or undefined"))
    }

    fn binding(&self, field: &Field, all: &[&Field]) -> Binding {
        let is_present = |name: &String| !self.settings.lacks(name) && all.iter().any(|other| other.name == *name);
        match self.place {
            _ if self.settings.lacks(&field.name) || !field.needs.iter().all(is_present) => Binding::Absent,
            _ if field.is_text_only => Binding::Text,
            None => Binding::Unencoded,
            Some(place) if place.layout.is_trailing(&field.name) => Binding::Trailing,
            Some(place) if place.layout.has(&field.name) => Binding::Bits,
            Some(_) => Binding::Absent,
        }
    }

    fn bind_field(&self, field: &Field, all: &[&Field], bound: &mut Bound, out: &mut Resolved) -> BoundField {
        let binding = self.binding(field, all);
        let mut runs = Vec::new();
        if let Some(place) = self.place {
            self.check_type(field, binding, place, out);
            let is_own =
                |run: &&Run| binding == Binding::Bits && run.field == field.name && !self.settings.lacks(&run.part);
            runs.extend(place.layout.runs.iter().filter(is_own).cloned());
            let own = runs.iter().fold(0, |own, run| own | run.place());
            let format = &mut bound.format;
            format.has_copies |= own & place.layout.copies != 0;
            format.has_shared_bits |= format.has_copies || own & (bound.claimed | format.mask) != 0;
            format.has_trailing_operand |= binding == Binding::Trailing;
            bound.claimed |= own;
        }
        let is_present = binding != Binding::Absent;
        bound.operands.push(Operand {
            name: field.name.clone(),
            is_present,
            is_written: is_present && !field.is_hidden,
        });
        BoundField {
            name: field.name.clone(),
            ty: field.ty.clone(),
            role: self.role(field),
            binding,
            is_omittable: self.settings.omittable.contains(&field.ident),
            runs,
        }
    }

    fn role(&self, field: &Field) -> Role {
        if self.settings.tied.contains(&&field.ident) {
            Role::ReadWrite
        } else if self.settings.outputs.contains(&field.ident) {
            Role::Write
        } else {
            Role::Read
        }
    }

    fn check_type(&self, field: &Field, binding: Binding, Place { format, layout }: Place<'_>, out: &mut Resolved) {
        let Field { name, ty, span, .. } = field;
        let mut add = |test, message: &dyn Fn() -> String| out.type_checks.add(ty, test, *span, message);
        let width = layout.width(name);
        let is_taken_away = field.is_optional || field.is_text_only || self.settings.lacks(name);
        match binding {
            Binding::Bits if width != 0 => add(TypeTest::FitsIn(width), &|| {
                format!("{}'s {width}-bit `{name}` field is too narrow for `{}`", format.name, ty.text)
            }),
            Binding::Trailing => add(TypeTest::IsWrittenByHand, &|| {
                format!(
                    "`{name}` follows the layout, which takes a type written by hand; give it a field in `bits` instead"
                )
            }),
            Binding::Absent if !is_taken_away && !layout.has(name) => add(TypeTest::HasDefault, &|| {
                let cpu = self.isa.first(self.derivation.cpus);
                format!(
                    "`{}` has no field `{name}` on {cpu}; take it away with `#[without({name})]` if that is meant",
                    format.name
                )
            }),
            _ => {}
        }
    }

    /// A constraint on an operand that this encoding lacks does not apply.
    fn checks(&self, operands: &[Operand]) -> Vec<Check> {
        let mut index_of =
            |name: &syn::Ident| operands.iter().position(|it| it.is_present && *name == it.name).map(Formula::Name);
        // A format and a shape may both ask for the same check.
        let mut checks = Interner::default();
        for effect in &self.settings.checks {
            let check = match effect {
                Effect::Check { function, on_decoding } => {
                    Some(Check::Function { path: function.clone(), on_decoding: *on_decoding })
                }
                Effect::Constraint(it) => it
                    .formula
                    .substitute(&mut index_of)
                    .map(|formula| Check::Constraint { formula, message: it.message.clone() }),
                _ => None,
            };
            check.map(|check| checks.add(check));
        }
        checks.to_vec()
    }

    /// Applies `#[fixed]` to the fields that nothing else fills, and gives the bits that decoding is to ignore.
    fn fill_unused(&self, place: Place<'_>, bound: &mut Bound) -> syn::Result<u128> {
        let taken = bound.format.mask | bound.claimed;
        let mut ignored = 0;
        for &(field, is_ignored) in &self.settings.fixed {
            let own = place.layout.place_of(&field.name);
            if is_ignored {
                ignored |= own;
            }
            let is_left_clear = is_ignored && field.value == 0;
            if own != 0 && own & taken == 0 && !is_left_clear {
                bound.bits |= place.assign(field)?;
                bound.format.mask |= if is_ignored { 0 } else { own };
            }
        }
        Ok(ignored)
    }

    /// Such bits are reserved, so the definition works. More often than not, a key or an operand was forgotten.
    fn warn_of_unfilled(&self, place: Place<'_>, filled: u128, operands: &[&Field], errors: &mut Errors) {
        let is_named =
            |run: &&Run| self.settings.lacks(&run.field) || operands.iter().any(|field| field.name == run.field);
        let accounted = place.layout.runs.iter().filter(is_named).fold(filled, |all, run| all | run.place());
        // An extension serves many operations, so only the format's own fields count.
        let is_own = |run: &Run| run.part.is_empty() && run.place() != 0 && place.format.has(&run.field);
        let is_unfilled = |run: &&Run| is_own(run) && run.place() & accounted == 0;
        for Run { field, .. } in place.layout.runs.iter().filter(is_unfilled) {
            let message = format!(
                "nothing fills the field `{field}` of `{}`, so it is written as zero and ignored; \
                 give it an operand or a value, or say so with `#[fixed({field} = 0, ignored)]`",
                place.format.name
            );
            errors.warn(self.derivation.span, message);
        }
    }
}

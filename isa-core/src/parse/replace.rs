//! Gives one operand of an instruction another value, with no knowledge of its type.

use super::{Matching, Parsed, Parser};
use crate::table::{Binding, Field};
use crate::untyped::NO_SUCH_OPERAND;
use crate::values::{Parts, Values};
use crate::{Cause, Error, Site, Style, Text, Untyped, Value};

impl Untyped {
    /// Gives the operand of an [index](crate::OperandDescription::index) the value that `text` spells, as the operand
    /// would print. Empty text leaves a modifier out. Whether the value fits shows on encoding.
    ///
    /// # Errors
    /// If there is no such operand, or the text is none of its values. The instruction is unchanged then.
    pub fn replace_text(&mut self, index: usize, text: &str) -> Result<(), Error> {
        let field = self.replaceable(index)?;
        let mut edited = self.clone();
        edited.read(index, field, text).map_err(|cause| Site { instruction: self, field, index }.error(cause))?;
        // A text-only modifier spells bits of other operands, which the new text has reset. Unless it contradicts that
        // text, it goes on holding.
        for (index, field) in self.fields().enumerate().filter(|(_, field)| field.binding == Binding::Text) {
            let mut settled = edited.clone();
            let old_text = printed(Site { instruction: self, field, index });
            let value = settled.parse_operand(index, field, old_text.as_str());
            if value.and_then(|((raw, _), _)| (field.ty.meaning.settle)(raw, &mut settled)).is_ok() {
                edited = settled;
            }
        }
        *self = edited;
        Ok(())
    }

    /// The same for a number: a constant, the value of a modifier, or 0 or 1 for a switch.
    ///
    /// # Errors
    /// As [`replace_text`](Self::replace_text).
    pub fn replace_number(&mut self, index: usize, number: i64) -> Result<(), Error> {
        let field = self.replaceable(index)?;
        if field.ty.info.style == Style::Positional {
            return self.replace_text(index, Text::new().decimal(number).as_str());
        }
        let site = Site { instruction: self, field, index };
        let holds_it = |instruction: &Untyped| match (Site { instruction, field, index }).value() {
            Value::Integer(value) => value == number,
            Value::Switch(is_set) => i64::from(is_set) == number,
            _ => false,
        };
        let mut edited = self.clone();
        let raw = (field.ty.meaning.from_number)(number.into(), &self.target);
        raw.into_iter().for_each(|raw| edited.set_raw(index, raw));
        // The raw value of a hand-written type need not be its number, but its text has that after a keyword.
        if !holds_it(&edited)
            && let Some((keyword, _)) = printed(site).as_str().split_once(':')
        {
            edited.replace_text(index, Text::new().push(keyword).push(":").decimal(number).as_str())?;
        }
        if !holds_it(&edited) {
            let cause = raw.map_or(field.ty.info.out_of_bounds(), |_| Cause::Expected("its text, and not a number"));
            return Err(site.error(cause));
        }
        *self = edited;
        Ok(())
    }

    fn replaceable(&self, index: usize) -> Result<&'static Field, Error> {
        let field = self.field(index).filter(|field| field.is_present()).ok_or(NO_SUCH_OPERAND)?;
        if field.ty.info.style == Style::Hidden {
            let site = Site { instruction: self, field, index };
            return Err(site.error(Cause::Invalid("it follows from the text of another operand")));
        }
        Ok(field)
    }

    fn read(&mut self, index: usize, field: &'static Field, text: &str) -> Result<(), Cause> {
        let text = text.trim();
        if text.is_empty() && field.ty.info.__has_default() {
            self.set_raw(index, field.ty.info.default.into());
            return Ok(());
        }
        let (parts, hidden) = self.parse_operand(index, field, text)?;
        self.set_parts(index, parts);
        hidden.into_iter().for_each(|raw| self.set_parts(index + 1, (raw, None)));
        Ok(())
    }

    /// Its value, and that of the hidden operand after it, if there is one.
    fn parse_operand(&self, index: usize, field: &'static Field, text: &str) -> Result<(Parts, Option<u64>), Cause> {
        let mut parsed = Parsed { instruction: self.clone(), bytes: None, fixup: None, second_fixup: None };
        parsed.instruction.raw.values = Values::ZERO;
        let mut input = Parser {
            text,
            at: 0,
            target: &self.target,
            symbols: None,
            matching: Matching::of(&self.target),
            parsed: &mut parsed,
            field: Some(field),
            index,
            written: 0,
            given: 0,
            deferred: None,
        };
        let hidden = self.field(index + 1).filter(|next| next.ty.info.style == Style::Hidden);
        if hidden.is_some() {
            input.values().set_raw(index + 1, self.values().raw(index + 1));
        }
        loop {
            let start = input.at;
            (field.ty.parse)(&mut input)?;
            input.written = 1 << index;
            if input.is_at_end() {
                let values = input.values();
                return Ok((values.parts(index, field.ty.info.has_literals), hidden.map(|_| values.raw(index + 1))));
            } else if !field.ty.info.repeatable || input.at == start {
                return Err(Cause::Expected("the end of the operand"));
            }
        }
    }
}

fn printed(site: Site<'_>) -> Text {
    let mut text = Text::new();
    (site.field.print)(site, &mut text);
    text
}

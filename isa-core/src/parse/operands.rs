//! Matches a line against the syntax of one encoding.

use isa_schema::limits;

use super::{Failure, Fixup, Matcher, Matching};
use crate::decode::implied_value;
use crate::encode::Strictness;
use crate::expr::is_name_byte;
use crate::fast::Remaining;
use crate::table::{Action, Alias, Binding, Field, Placement, Sign, Step, Syntax, entry, shown_value};
use crate::{Cause, Encoded, Error, Site, Style};

const MUST_BE_KNOWN: Cause = Cause::Invalid("this value must be known here, and the symbol's is not");

impl Matcher<'_> {
    #[inline(always)]
    fn syntax(&self) -> Syntax {
        self.alias.map_or(self.input.parsed.instruction.layout.syntax, |alias| alias.syntax)
    }

    #[inline(always)]
    fn field(&self, index: usize) -> Option<&'static Field> {
        Alias::field(self.alias, &self.input.parsed.instruction, index)
    }

    #[inline(always)]
    fn is_written(&self, index: usize) -> bool {
        self.input.written >> index & 1 != 0
    }

    /// Reads all operands for the selected encoding, and encodes it.
    #[inline(always)]
    pub(super) fn attempt(&mut self) -> Result<(), Failure> {
        (self.input.written, self.input.given) = (0, 0);
        self.input.parsed.fixup = None;
        self.input.parsed.second_fixup = None;
        self.input.values().clear();
        let syntax = self.syntax();
        let outcome = self.read_to_end(syntax.steps, false);
        if syntax.is_whole_line {
            self.leave_word();
        }
        let has_modifiers = outcome?;
        self.give_defaults();
        if let Some(alias) = self.alias {
            self.assign(alias)?;
        }
        if has_modifiers {
            self.settle(syntax)?;
        }
        match self.input.parsed.instruction.encode_fast() {
            Some((bits, size)) if self.input.parsed.instruction.check().is_ok() => {
                self.input.parsed.bytes = Some(Encoded::new(bits, size));
                Ok(())
            }
            _ => self.encode_in_general(),
        }
    }

    /// For the operands that the text has left out. They are zero so far.
    #[inline(always)]
    fn give_defaults(&mut self) {
        let layout = self.input.parsed.instruction.layout;
        for index in Remaining::of(u32::from(layout.defaults) & !(self.input.written | self.input.given)) {
            let Some(field) = entry(layout.fields, index) else { break };
            self.input.values().set_raw(index, field.ty.info.default.into());
        }
    }

    #[inline(never)]
    fn encode_in_general(&mut self) -> Result<(), Failure> {
        let instruction = &self.input.parsed.instruction;
        self.input.parsed.bytes = match instruction.encode_over(None, Strictness::Strict) {
            Ok(bytes) => Some(bytes),
            Err(error) if error.cause() == Cause::NeedsExpansion => None,
            Err(error) if self.is_about_placeholder(error) => {
                Some(instruction.encode_over(None, Strictness::Placeholder).map_err(|error| self.bad_values(error))?)
            }
            Err(error) => return Err(self.bad_values(error)),
        };
        Ok(())
    }

    /// Whether only the value that stands in for a symbol's breaks a rule, as zero may.
    #[cold]
    fn is_about_placeholder(&self, error: Error) -> bool {
        let Some(operand) = error.operand() else { return false };
        let is_number =
            self.field(operand).is_some_and(|field| !field.ty.info.has_literals && field.ty.info.parts.is_empty());
        is_number && self.input.parsed.fixups().any(|fixup| fixup.operand == operand)
    }

    /// Follows the steps, and reads the modifiers. Tells whether the syntax has any.
    #[inline(always)]
    fn read_to_end(&mut self, mut steps: &'static [Step], mut has_modifiers: bool) -> Result<bool, Failure> {
        while let [step, rest @ ..] = steps {
            match step.action {
                Action::Operand(index) => has_modifiers |= self.operand_step(step, index.into())?,
                Action::Optional(count) => {
                    self.fixed_text(step, true)?;
                    return self.read_with_or_without(rest, count.into(), has_modifiers);
                }
                _ => self.unusual_step(step)?,
            }
            steps = rest;
        }
        if has_modifiers {
            self.modifiers()?;
        }
        if self.input.target.isa.dialect.optional_commas && self.input.written != 0 {
            self.input.eat(b',');
        }
        if !self.input.is_at_end() {
            let wanted =
                if has_modifiers { "a modifier of this instruction, or the end" } else { "the end of the instruction" };
            return Err(self.bad_text(Cause::Expected(wanted)));
        }
        Ok(has_modifiers)
    }

    /// Keeps the recursion out of the usual path.
    #[inline(never)]
    fn read_rest(&mut self, steps: &'static [Step], has_modifiers: bool) -> Result<bool, Failure> {
        self.read_to_end(steps, has_modifiers)
    }

    /// Reads the rest of the line with an optional group, which is the first `count` steps, or else without it.
    #[inline(never)]
    fn read_with_or_without(
        &mut self,
        steps: &'static [Step],
        count: usize,
        has_modifiers: bool,
    ) -> Result<bool, Failure> {
        let text = self.input.text;
        let at = self.input.at;
        let matching = self.input.matching;
        let (values, written, given) = (self.input.values().clone(), self.input.written, self.input.given);
        let fixups = (self.input.parsed.fixup, self.input.parsed.second_fixup);
        self.read_rest(steps, has_modifiers).or_else(|with| {
            (self.input.text, self.input.at, self.input.matching) = (text, at, matching);
            (*self.input.values(), self.input.written, self.input.given) = (values, written, given);
            (self.input.parsed.fixup, self.input.parsed.second_fixup) = fixups;
            let after = steps.get(count..).unwrap_or(&[]);
            self.read_rest(after, has_modifiers).map_err(|without| Failure::furthest(Some(with), without))
        })
    }

    /// Reads an operand that has a place. Tells whether it is a modifier instead, which comes later.
    #[inline(always)]
    fn operand_step(&mut self, step: &Step, index: usize) -> Result<bool, Failure> {
        let Some(field) = self.field(index) else { return Ok(false) };
        if !field.is_positional {
            return Ok(field.is_modifier);
        }
        if self.is_omitting && field.is_omittable {
            let value = implied_value(field, self.input.target);
            self.input.values().set_raw(index, value);
            self.input.given |= 1 << index;
            return Ok(false);
        }
        // If the operands before it were left out, the comma goes too.
        if !step.is_blank && (self.input.written != 0 || step.before.text != ", ") {
            self.fixed_text(step, true)?;
        }
        let start = self.input.at;
        if let Err(cause) = self.read(index, field) {
            self.read_after_modifiers(index, field, start, cause)?;
        }
        Ok(false)
    }

    /// Tries an operand again, since a modifier may stand before it, as older syntaxes had it.
    #[cold]
    fn read_after_modifiers(
        &mut self,
        index: usize,
        field: &'static Field,
        start: usize,
        cause: Cause,
    ) -> Result<(), Failure> {
        let failure = self.bad_operand(index, field, start, cause);
        self.input.at = start;
        if self.input.peek() == b',' || self.modifiers().is_err() || self.input.at == start {
            return Err(failure);
        }
        self.input.eat(b',');
        let start = self.input.at;
        self.read(index, field).map_err(|cause| self.bad_operand(index, field, start, cause))
    }

    #[inline(never)]
    fn unusual_step(&mut self, step: &Step) -> Result<(), Failure> {
        self.fixed_text(step, step.action != Action::Text)?;
        match step.action {
            Action::Placed(placement) => self.placed(placement),
            Action::Mnemonic => self.mnemonic(),
            Action::WordStart => {
                let length = self.input.rest().find(|it: char| it.is_ascii_whitespace());
                self.input.text =
                    length.and_then(|length| self.line.get(..self.input.at + length)).unwrap_or(self.line);
                self.input.matching = Matching::IN_WORD;
                Ok(())
            }
            Action::WordEnd if is_name_byte(self.input.peek()) => {
                Err(self.bad_text(Cause::Expected("the end of the mnemonic")))
            }
            Action::WordEnd => {
                self.leave_word();
                self.input.advance(0);
                Ok(())
            }
            Action::Operand(_) | Action::Optional(_) | Action::Text => Ok(()),
        }
    }

    fn leave_word(&mut self) {
        self.input.text = self.line;
        self.input.matching = Matching::of(self.input.target);
    }

    /// Reads the name that led to this spelling, and the form's suffix if it is there.
    fn mnemonic(&mut self) -> Result<(), Failure> {
        if !self.input.eat_word(self.name) {
            return Err(self.bad_text(Cause::Expected("an instruction")));
        }
        self.input.eat_word(self.input.parsed.instruction.layout.format.suffix.text);
        Ok(())
    }

    fn placed(&mut self, placement: Placement) -> Result<(), Failure> {
        let index = usize::from(placement.operand);
        let Some(field) = self.field(index) else { return Ok(()) };
        if matches!(placement.sign, Sign::Required | Sign::Spaced) && !matches!(self.input.peek(), b'+' | b'-') {
            return Err(self.bad_text(Cause::Expected("`+` or `-`")));
        }
        let start = self.input.at;
        let earlier = self.is_written(index).then(|| self.input.values().raw(index));
        match self.read(index, field) {
            Err(Cause::Expected(_)) if self.input.at == start && field.ty.info.__has_default() => return Ok(()),
            outcome => outcome.map_err(|cause| self.bad_operand(index, field, start, cause))?,
        }
        let Some(earlier) = earlier else { return Ok(()) };
        if self.input.parsed.fixups().any(|fixup| fixup.operand == index) {
            return Err(self.bad_operand(index, field, start, MUST_BE_KNOWN));
        }
        if self.input.values().raw(index) != shown_value(placement, earlier, field) {
            let rule =
                if placement.offset == 0 { "it must be the same each time" } else { "the list must be consecutive" };
            return Err(self.bad_operand(index, field, start, Cause::Invalid(rule)));
        }
        self.input.values().set_raw(index, earlier);
        Ok(())
    }

    /// Reads the fixed text of a syntax. If it `runs_on`, an operand may follow its last word with no gap.
    #[inline(always)]
    fn fixed_text(&mut self, step: &Step, runs_on: bool) -> Result<(), Failure> {
        let is_done = step.is_blank || step.mark.is_some_and(|mark| self.input.eat(mark.get()));
        if is_done { Ok(()) } else { self.tokens(step.before.text, runs_on) }
    }

    fn tokens(&mut self, text: &'static str, runs_on: bool) -> Result<(), Failure> {
        let optional_commas = self.input.target.isa.dialect.optional_commas;
        let mut rest = text.trim_start();
        while let Some(token) = first_token(rest) {
            let input = self.input.rest().as_bytes();
            let is_last = token.len() == rest.len();
            let matching = self.input.matching;
            if matching.starts_with(input, token) && (is_last && runs_on || matching.ends_a_name(input, token.len())) {
                self.input.advance(token.len());
            } else if token != "," || !optional_commas {
                return Err(self.bad_text(Cause::Expected(if text == ", " { "`,`" } else { text.trim() })));
            }
            rest = rest[token.len()..].trim_start();
        }
        Ok(())
    }

    #[inline]
    fn read(&mut self, index: usize, field: &'static Field) -> Result<(), Cause> {
        let start = self.input.at;
        self.input.field = Some(field);
        self.input.index = index;
        self.input.deferred = None;
        (field.parse)(&mut self.input)?;
        self.input.written |= 1 << index;
        self.spans[index % limits::OPERANDS] = (start as u32, self.input.at as u32);
        let Some(token) = self.input.deferred else { return Ok(()) };
        self.wait(Fixup { operand: index, token, relative: field.ty.info.relative })
    }

    #[cold]
    fn wait(&mut self, fixup: Fixup) -> Result<(), Cause> {
        if self.input.parsed.fixup.is_none() {
            self.input.parsed.fixup = Some(fixup);
        } else if self.each.is_none() {
            return Err(Cause::Invalid("only one operand can wait for a symbol's value"));
        } else if self.input.parsed.second_fixup.replace(fixup).is_some() {
            return Err(Cause::Invalid("only two operands can wait for a symbol's value"));
        }
        Ok(())
    }

    /// Reads modifiers in any order, until the text is none of them.
    fn modifiers(&mut self) -> Result<(), Failure> {
        let steps = self.syntax().steps;
        // Text mostly has them in the order of the syntax, so the search goes on from the last one found.
        let mut next = 0;
        'text: while !self.input.is_at_end() {
            let before_comma = self.input.at;
            if self.input.target.isa.dialect.optional_commas {
                self.input.eat(b',');
            }
            let start = self.input.at;
            for at in (next..steps.len()).chain(0..next) {
                let Action::Operand(index) = steps[at].action else { continue };
                if self.modifier(index.into())? {
                    next = at;
                    continue 'text;
                }
            }
            self.input.at = if self.input.is_at_end() { start } else { before_comma };
            break;
        }
        Ok(())
    }

    /// Reads one operand, if it is a modifier and is next.
    #[inline(always)]
    fn modifier(&mut self, index: usize) -> Result<bool, Failure> {
        let Some(field) = self.field(index).filter(|field| field.is_modifier) else { return Ok(false) };
        let start = self.input.at;
        let is_repeated = self.is_written(index) && !field.ty.info.repeatable;
        match self.read(index, field) {
            Err(Cause::Expected(_)) if self.input.at == start => Ok(false),
            Err(cause) => Err(self.bad_operand(index, field, start, cause)),
            Ok(()) if is_repeated => Err(self.bad_operand(index, field, start, Cause::Invalid("it is given twice"))),
            Ok(()) => Ok(self.input.at != start),
        }
    }

    /// Gives the operands that an alias computes their values.
    #[inline(never)]
    fn assign(&mut self, alias: &'static Alias) -> Result<(), Failure> {
        for (index, field) in (0..limits::OPERANDS).rev().zip(alias.own_operands) {
            if !self.is_written(index) {
                self.input.values().set_raw(index, field.ty.info.default.into());
            }
        }
        let written = &self.input.values().clone();
        let is_needed_now = |Fixup { operand, .. }| {
            self.input.parsed.instruction.field(operand).is_none()
                || alias.assignments.iter().any(|(own, it)| usize::from(*own) == operand || it.reads(*own, operand))
        };
        if self.input.parsed.fixups().any(is_needed_now) {
            return Err(self.bad_values(MUST_BE_KNOWN.into()));
        }
        for (index, &field) in (0..limits::OPERANDS).rev().zip(alias.own_operands) {
            if (field.ty.meaning.from_number)(written.raw(index).cast_signed().into(), self.input.target).is_none() {
                let site = Site { instruction: &self.input.parsed.instruction, field, index };
                return Err(self.bad_values(site.error(field.ty.info.out_of_bounds())));
            }
        }
        let out_of_range = || Error::from(Cause::Invalid("an operand is out of range"));
        if !alias.allows(written) {
            return Err(self.bad_values(out_of_range()).into_last_resort());
        }
        for entry in alias.assignments {
            let Some(value) = alias.assigned(entry, &self.input.parsed.instruction, written) else {
                return Err(self.bad_values(out_of_range()).into_last_resort());
            };
            self.input.parsed.instruction.raw.values.set_raw(entry.0.into(), value);
        }
        Ok(())
    }

    /// Asks for the modifiers that are required, and lets the text-only ones take effect.
    fn settle(&mut self, syntax: Syntax) -> Result<(), Failure> {
        for step in syntax.steps {
            let Action::Operand(index) = step.action else { continue };
            let index = usize::from(index);
            let Some(field) = self.field(index) else { continue };
            if !self.is_written(index) {
                if field.ty.info.style == Style::Required {
                    let mut failure = self.bad_text(Cause::Invalid("this modifier is required"));
                    failure.error = failure.error.about(field.name);
                    return Err(failure.into_last_resort());
                }
            } else if field.binding == Binding::Text {
                let instruction = &mut self.input.parsed.instruction;
                let raw = instruction.values().raw(index);
                instruction.raw.values.set_raw(index, field.base);
                if let Err(cause) = (field.ty.meaning.settle)(raw, instruction) {
                    let site = Site { instruction: &self.input.parsed.instruction, field, index };
                    return Err(self.bad_values(site.error(cause)));
                }
            }
        }
        Ok(())
    }
}

/// A word, or one mark with its repetitions: `>>` is one token, but `])` and `))` are two.
fn first_token(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    let is_letter = |it: char| it.is_ascii_alphanumeric() || it == '_';
    let goes_on = |it: char| if is_letter(first) { is_letter(it) } else { it == first && !"()[]{}".contains(first) };
    let end = text.char_indices().skip(1).find(|&(_, it)| !goes_on(it));
    text.get(..end.map_or(text.len(), |(at, _)| at))
}

//! Matches the operands' text against one encoding.

use super::{Failure, Fixup, Matcher};
use crate::print::Snippet;
use crate::table::{Alias, Binding, MAX_OPERANDS, Slot, Syntax};
use crate::{Cause, Error, Site, Style};

impl Matcher<'_> {
    /// Reads all operands for the selected real, and encodes it.
    pub(super) fn attempt(&mut self, alias: Option<&Alias>, omitting: bool) -> Result<(), Failure> {
        let syntax = alias.map_or(self.parsed.instruction.plan.syntax, |alias| alias.syntax);
        (self.input.written, self.parsed.fixup) = (0, None);
        for (slot, value) in self.parsed.instruction.slots().zip(&mut self.input.values) {
            *value = slot.kind.info.default.into();
        }
        let has_modifiers = self.positional(syntax, omitting)?;
        if has_modifiers {
            self.modifiers(syntax)?;
        }
        if self.input.target.isa.optional_commas && self.input.written != 0 {
            self.input.eat(b',');
        }
        if !self.input.is_at_end() {
            let wanted =
                if has_modifiers { "a modifier of this instruction, or the end" } else { "the end of the instruction" };
            return Err(self.here(Cause::Expected(wanted)));
        }
        for (slot, pin) in alias.map_or(&[][..], |alias| alias.pinned) {
            let Some(value) = pin.value(*slot, &self.input.values) else {
                return Err(Failure {
                    progress: 0,
                    ..self.refused(Cause::Invalid("an operand is out of range").into())
                });
            };
            self.input.values[usize::from(*slot) % MAX_OPERANDS] = value;
        }
        if let Some((fixup, alias)) = self.parsed.fixup.zip(alias)
            && alias.pinned.iter().any(|(slot, _)| usize::from(*slot) == fixup.operand)
        {
            return Err(self.refused(Cause::Invalid("this value must be known here, and the symbol's is not").into()));
        }
        self.parsed.instruction.raw.values = self.input.values;
        if has_modifiers {
            self.settle(syntax)?;
        }
        self.parsed.bytes = match self.parsed.instruction.encode() {
            Ok(bytes) => Some(bytes),
            Err(error) if error.cause() == Cause::NeedsExpansion => None,
            Err(error) => return Err(self.refused(error)),
        };
        Ok(())
    }

    /// Reads the operands that have a place, and tells whether the syntax has modifiers too.
    fn positional(&mut self, syntax: Syntax, omitting: bool) -> Result<bool, Failure> {
        let (mut has_modifiers, mut first) = (false, true);
        for &(Snippet { text: before, .. }, index) in syntax.steps {
            let index = usize::from(index);
            let Some(slot) = self.parsed.instruction.slot(index) else { continue };
            if slot.kind.info.style != Style::Positional {
                has_modifiers = true;
            } else if omitting && slot.omittable {
                self.input.values[index % MAX_OPERANDS] = crate::decode::given(slot, self.input.target);
            } else {
                self.punctuation(if first && before == ", " { "" } else { before })?;
                first = false;
                let start = self.input.at;
                if let Err(failure) = self.operand(index, slot) {
                    // A modifier may stand between operands, as older syntaxes had it.
                    self.input.at = start;
                    if self.input.peek() == b',' || self.modifiers(syntax).is_err() || self.input.at == start {
                        return Err(failure);
                    }
                    self.input.eat(b',');
                    self.operand(index, slot)?;
                }
            }
        }
        self.punctuation(syntax.tail)?;
        Ok(has_modifiers)
    }

    /// Reads the fixed text of a syntax.
    #[inline(always)]
    fn punctuation(&mut self, text: &'static str) -> Result<(), Failure> {
        let is_done = matches!(text.as_bytes(), [] | [b' ']) || text == ", " && self.input.eat(b',');
        if is_done { Ok(()) } else { self.marks(text) }
    }

    fn marks(&mut self, text: &'static str) -> Result<(), Failure> {
        let optional_commas = self.input.target.isa.optional_commas;
        let mut rest = text.as_bytes();
        while let [mark, others @ ..] = rest {
            rest = others;
            let is_split = rest.first() == Some(mark) && self.input.rest().as_bytes().get(1) != Some(mark);
            if *mark != b' ' && (is_split || !self.input.eat(*mark)) && !(*mark == b',' && optional_commas) {
                return Err(self.here(Cause::Expected(if text == ", " { "`,`" } else { text.trim() })));
            }
        }
        Ok(())
    }

    #[inline]
    fn operand(&mut self, index: usize, slot: &'static Slot) -> Result<(), Failure> {
        let start = self.input.at;
        self.read(index, slot).map_err(|cause| self.bad_operand(index, slot, start, cause))
    }

    #[inline]
    fn read(&mut self, index: usize, slot: &'static Slot) -> Result<(), Cause> {
        let start = self.input.at;
        (self.input.slot, self.input.index, self.input.deferred) = (Some(slot), index, None);
        self.input.values[index % MAX_OPERANDS] = (slot.kind.parse)(&mut self.input)?;
        self.input.written |= 1 << index;
        self.spans[index % MAX_OPERANDS] = (start as u32, self.input.at as u32);
        if let Some(token) = self.input.deferred {
            let fixup = Fixup { operand: index, token, relative: slot.kind.info.relative };
            if self.parsed.fixup.replace(fixup).is_some() {
                return Err(Cause::Invalid("only one operand can wait for a symbol's value"));
            }
        }
        Ok(())
    }

    /// Reads modifiers in any order, until the text is none of them.
    fn modifiers(&mut self, syntax: Syntax) -> Result<(), Failure> {
        // Text mostly has them in the order of the syntax, so the search goes on from the last one found.
        let mut next = 0;
        'text: while !self.input.is_at_end() {
            let before_comma = self.input.at;
            if self.input.target.isa.optional_commas {
                self.input.eat(b',');
            }
            let start = self.input.at;
            for step in (next..syntax.steps.len()).chain(0..next) {
                let index = usize::from(syntax.steps[step].1);
                let slot = self.parsed.instruction.slot(index).filter(|slot| slot.kind.info.style != Style::Positional);
                let Some(slot) = slot else { continue };
                let again = self.input.written >> index & 1 != 0 && !slot.kind.info.repeatable;
                match self.read(index, slot) {
                    Err(Cause::Expected(_)) if self.input.at == start => {}
                    Err(cause) => return Err(self.bad_operand(index, slot, start, cause)),
                    Ok(()) if again => {
                        return Err(self.bad_operand(index, slot, start, Cause::Invalid("it is given twice")));
                    }
                    Ok(()) if self.input.at == start => {}
                    Ok(()) => {
                        next = step;
                        continue 'text;
                    }
                }
            }
            self.input.at = if self.input.is_at_end() { start } else { before_comma };
            break;
        }
        Ok(())
    }

    /// Asks for the modifiers that are required, and lets the text-only ones take effect.
    fn settle(&mut self, syntax: Syntax) -> Result<(), Failure> {
        for &(_, index) in syntax.steps {
            let index = usize::from(index);
            let Some(slot) = self.parsed.instruction.slot(index) else { continue };
            if self.input.written >> index & 1 == 0 {
                if slot.kind.info.style == Style::Required {
                    let mut failure = self.here(Cause::Invalid("this modifier is required"));
                    (failure.error, failure.progress) = (failure.error.about(slot.name), 0);
                    return Err(failure);
                }
            } else if slot.binding == Binding::Text {
                let value = self.input.values[index % MAX_OPERANDS];
                self.parsed.instruction.set_raw(index, slot.base.into());
                if let Err(cause) = (slot.kind.settle)(value, &mut self.parsed.instruction) {
                    return Err(self.refused(Site { instruction: &self.parsed.instruction, slot, index }.error(cause)));
                }
            }
        }
        Ok(())
    }

    /// The span from `start` to where the parser stopped or, if it read nothing, to the end of the next token.
    fn span_from(&self, start: usize) -> core::ops::Range<usize> {
        let read = self.input.text.get(start..self.input.at).unwrap_or("").trim_end();
        let rest = self.input.text.get(start..).unwrap_or("");
        let token = rest
            .char_indices()
            .skip(1)
            .find(|&(_, it)| it == ',' || it.is_whitespace())
            .map_or(rest.len(), |(at, _)| at);
        start..start + if read.is_empty() { token } else { read.len() }
    }

    #[cold]
    fn here(&self, cause: Cause) -> Failure {
        let after_comma = self.input.rest().strip_prefix(',').map_or(self.input.rest(), str::trim_start);
        let start = self.input.text.len() - after_comma.len();
        Failure { progress: 2 * self.input.at + 1, error: Error::from(cause).at(self.span_from(start)) }
    }

    #[cold]
    fn bad_operand(&self, index: usize, slot: &'static Slot, start: usize, cause: Cause) -> Failure {
        let error = Site { instruction: &self.parsed.instruction, slot, index }.error(cause);
        Failure { progress: 2 * self.input.at + 2, error: error.at(self.span_from(start)) }
    }

    /// The text was read to its end, and the values are at fault. A form that cannot hold a kind of value says
    /// less than one that can and still objects.
    #[cold]
    fn refused(&self, error: Error) -> Failure {
        let index = error.operand().filter(|index| self.input.written >> index & 1 != 0);
        let (start, end) = index.map_or((0, self.input.at as u32), |index| self.spans[index % MAX_OPERANDS]);
        let text = self.input.text.get(start as usize..end as usize).unwrap_or("");
        let start = start as usize + (text.len() - text.trim_start().len());
        let is_misfit = error
            .operand()
            .and_then(|index| self.parsed.instruction.slot(index))
            .is_some_and(|slot| slot.misfit(0) == error.cause());
        Failure { progress: usize::MAX - usize::from(is_misfit), error: error.at(start..start + text.trim().len()) }
    }
}

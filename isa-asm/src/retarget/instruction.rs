//! The least change that gives one instruction's text the same meaning on another processor.

use isa_core::expr::{self, Symbols, Term};
use isa_core::{Cause, Decoder, InstructionSet, Parsed, Target, Text, Untyped};

use crate::arguments::split_word;
use crate::{Context, Error};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Keep,
    /// Another mnemonic before the same operands.
    Rename(String),
    Replace(String),
}

pub(super) struct Translation {
    pub edit: Edit,
    pub extent: Extent,
}

/// What a branch by a number depends on.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// The size before the change.
    pub size: usize,
    pub is_resized: bool,
    /// How far it branches from its own address, if a number says so.
    pub distance: Option<i64>,
}

/// Remembers the text of the expressions whose values come later.
struct Recorder<'a> {
    cx: &'a mut Context,
    deferred: Vec<(u32, String)>,
}

impl Symbols for Recorder<'_> {
    fn evaluate(&mut self, text: &str, extent: expr::Extent) -> Result<(Term, usize), expr::Error> {
        let (term, length) = self.cx.evaluate(text, extent)?;
        if let Term::Deferred(token) = term {
            self.deferred.push((token, text[..length].trim_end().into()));
        }
        Ok((term, length))
    }
}

pub(super) struct Route<I: InstructionSet> {
    pub from: Target<I::Processor>,
    pub to: Target<I::Processor>,
}

impl<I: InstructionSet> Route<I> {
    /// `None` if the text is not one instruction, but a macro of the target's own.
    pub fn translate(&self, text: &str, cx: &mut Context) -> Option<Result<Translation, Error>> {
        let mut recorder = Recorder { cx, deferred: Vec::new() };
        let old = I::parse_with(self.from, text, Some(&mut recorder)).ok()?;
        let size = old.bytes?.len();
        let symbol = old.fixup.and_then(|fixup| {
            Some((fixup.operand, recorder.deferred.into_iter().find(|(token, _)| *token == fixup.token)?.1))
        });
        let distance = old.instruction.flow(0).target().filter(|_| symbol.is_none()).map(u64::cast_signed);
        let outcome = self
            .in_same_form(text, &old, symbol.as_ref(), cx)
            .or_else(|error| self.in_other_form(text, &old, cx).ok_or(error));
        Some(
            outcome.map(|(edit, new)| Translation { edit, extent: Extent { size, is_resized: new != size, distance } }),
        )
    }

    /// Gives the edit and the new size.
    fn in_same_form(
        &self,
        text: &str,
        old: &Parsed,
        symbol: Option<&(usize, String)>,
        cx: &mut Context,
    ) -> Result<(Edit, usize), Error> {
        let moved = old.instruction.on(self.to).map_err(|error| self.no_counterpart(&old.instruction, error))?;
        let bytes = moved.encode().map_err(|error| self.no_counterpart(&old.instruction, error))?;
        let mut is_right = |text: &str| {
            I::parse_with(self.to, text, Some(cx))
                .is_ok_and(|new| new.bytes == Some(bytes) && new.fixup.is_some() == symbol.is_some())
        };
        let (word, operands) = split_word(text);
        let (before, after) = (old.instruction.description().mnemonic(), moved.description().mnemonic());
        if before == after && is_right(text) {
            return Ok((Edit::Keep, bytes.len()));
        }
        let suffix = moved.description().suffix();
        let renamed = [after, if word.to_ascii_lowercase().ends_with(suffix) { suffix } else { "" }].concat();
        if is_right(&format!("{renamed}{operands}")) {
            return Ok((if renamed == word { Edit::Keep } else { Edit::Rename(renamed) }, bytes.len()));
        }
        let mut printed = Text::new();
        let place = moved.print_marking(&mut printed, symbol.map_or(usize::MAX, |(operand, _)| *operand));
        let mut printed = printed.to_string();
        if let Some((place, (_, expression))) = place.zip(symbol) {
            printed.replace_range(place, expression);
        }
        if is_right(&printed) {
            return Ok((Edit::Replace(printed), bytes.len()));
        }
        Err(Error::new(format!("these operands cannot be written for {}", self.to.name())))
    }

    /// The same operation and operands in whichever other form takes them.
    fn in_other_form(&self, text: &str, old: &Parsed, cx: &mut Context) -> Option<(Edit, usize)> {
        let (was, (word, operands)) = (old.instruction.description(), split_word(text));
        let mnemonic = was.operation().encodings_on(&self.to).next()?.mnemonic();
        let new = I::parse_with(self.to, &format!("{mnemonic}{operands}"), Some(cx)).ok()?;
        let is = new.instruction.description();
        let edit = if mnemonic == word { Edit::Keep } else { Edit::Rename(mnemonic.into()) };
        (is.operation() == was.operation() && is.form() != was.form()).then_some((edit, new.bytes?.len()))
    }

    /// Checks that the new processor has every instruction that a macro of the target's own stood for.
    pub fn check_expansion(&self, code: &[u8]) -> Result<(), Error> {
        let mut decoder = Decoder::<I>::new(self.from, code);
        while let Some(decoded) = decoder.next_untyped() {
            let old = decoded.map_err(|error| Error::new(error.to_string()))?.instruction;
            old.on(self.to).and_then(|moved| moved.encode()).map_err(|error| self.no_counterpart(old, error))?;
        }
        Ok(())
    }

    fn no_counterpart(&self, old: &Untyped, error: isa_core::Error) -> Error {
        let (was, to) = (old.description(), self.to.name());
        let help = match (error.cause(), error.operand()) {
            (cause @ Cause::Unavailable(_), None) => cause.to_string(),
            _ => error.to_string(),
        };
        let name = [was.mnemonic(), was.suffix()].concat();
        let operands = if old.on(self.to).is_ok() { " with these operands" } else { "" };
        Error::new(format!("`{name}`{operands} has no counterpart on {to}")).help(help)
    }
}

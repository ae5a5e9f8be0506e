//! The least change that gives one instruction's text the same meaning on another processor.

use isa_core::expr::{self, Symbols, Term};
use isa_core::{Cause, Decoder, Encoded, InstructionSet, Name, Parsed, Site, Style, Target, Text, Untyped};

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

/// The operand that waits for a value, and its expression.
type Deferred = (usize, String);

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
        let (old, symbol) = (&old.instruction, symbol.as_ref());
        if let Some(error) = old.on(self.to).ok().and_then(|moved| self.check_nothing_is_guessed(old, &moved).err()) {
            return Some(Err(error));
        }
        let moved = old.on(self.to).and_then(|moved| Ok((moved.encode()?, moved)));
        let moved =
            moved.or_else(|error| self.respelled(old, symbol, cx).ok_or_else(|| self.no_counterpart(old, error)));
        Some(moved.and_then(|(bytes, moved)| {
            let is_right = |text: &str| {
                let new = I::parse_with(self.to, text, Some(cx));
                new.is_ok_and(|new| new.bytes == Some(bytes) && new.fixup.is_some() == symbol.is_some())
            };
            let edit = least_edit(text, old, &moved, symbol, is_right)
                .ok_or_else(|| Error::new(format!("these operands cannot be written for {}", self.to.name())))?;
            Ok(Translation { edit, extent: Extent { size, is_resized: bytes.len() != size, distance } })
        }))
    }

    /// The same operation and operands in another form, or with a constant that is held in another way.
    fn respelled(&self, old: &Untyped, symbol: Option<&Deferred>, cx: &mut Context) -> Option<(Encoded, Untyped)> {
        let operation = old.description().operation();
        let mnemonic = operation.encodings_on(&self.to).next()?.mnemonic();
        // The printed text has names where the source may have numbers, whose meaning depends on the processor.
        let text = [mnemonic, split_word(&print(old, symbol)).1].concat();
        let Parsed { instruction, bytes, .. } = I::parse_with(self.to, &text, Some(cx)).ok()?;
        // The same text may stand for another value there, as an offset does that counts in other units.
        let agrees = |was: Site<'_>| {
            instruction.operand(Name::new(was.description().name())).is_none_or(|is| {
                format!("{was:?}") == format!("{is:?}") || was.constant().is_some_and(|it| is.constant() == Some(it))
            })
        };
        (instruction.description().operation() == operation && old.operands().all(agrees))
            .then_some((bytes?, instruction))
    }

    /// A modifier that cannot be left out has no default that would be right.
    fn check_nothing_is_guessed(&self, old: &Untyped, new: &Untyped) -> Result<(), Error> {
        let mut required = new.description().operands().filter(|operand| operand.style() == Style::Required);
        let Some(unknown) = required.find(|operand| old.operand(Name::new(operand.name())).is_none()) else {
            return Ok(());
        };
        let (name, from, to) = (unknown.name(), self.from.name(), self.to.name());
        Err(Error::new(format!("on {to} this needs `{name}`, which code for {from} does not tell")))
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

fn least_edit(
    text: &str,
    old: &Untyped,
    new: &Untyped,
    symbol: Option<&Deferred>,
    mut is_right: impl FnMut(&str) -> bool,
) -> Option<Edit> {
    let (mnemonic, suffix) = (new.description().mnemonic(), new.description().suffix());
    if old.description().mnemonic() == mnemonic && is_right(text) {
        return Some(Edit::Keep);
    }
    let (word, operands) = split_word(text);
    let renamed = [mnemonic, if word.to_ascii_lowercase().ends_with(suffix) { suffix } else { "" }].concat();
    if is_right(&[&renamed, operands].concat()) {
        return Some(if renamed == word { Edit::Keep } else { Edit::Rename(renamed) });
    }
    Some(print(new, symbol)).filter(|printed| is_right(printed)).map(Edit::Replace)
}

fn print(instruction: &Untyped, symbol: Option<&Deferred>) -> String {
    let mut text = Text::new();
    let place = instruction.print_marking(&mut text, symbol.map_or(usize::MAX, |(operand, _)| *operand));
    let mut text = text.to_string();
    if let Some((place, (_, expression))) = place.zip(symbol) {
        text.replace_range(place, expression);
    }
    text
}

//! The least change that gives one instruction's text the same meaning on another processor.

use isa_core::expr::{self, Symbols, Term};
use isa_core::{Cause, Decoder, InstructionSet, Name, Style, Target, Text, Untyped};

use super::branches::Destination;
use crate::arguments::split_word;
use crate::{Context, Error, Expr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Keep,
    /// Another mnemonic before the same operands.
    Rename(String),
    Replace(String),
}

/// What a statement becomes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Change {
    pub edit: Edit,
    /// The instructions that follow it, on lines of their own.
    pub followers: Vec<String>,
}

impl Change {
    pub const NONE: Change = Change { edit: Edit::Keep, followers: Vec::new() };
}

pub(super) struct Translation {
    pub original: Untyped,
    pub change: Change,
    /// The size after the change.
    pub size: usize,
    pub destination: Option<Destination>,
    pub caveat: Option<&'static str>,
    /// The operand that waits for its value, and its expression.
    pub waiting: Option<(Name, Expr)>,
}

/// The operand that waits for a value, and its expression.
type Deferred = (Name, String);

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
    pub fn translate_text(&self, text: &str, cx: &mut Context) -> Option<Result<Translation, Error>> {
        let mut recorder = Recorder { cx, deferred: Vec::new() };
        let old = I::parse_with(self.from, text, Some(&mut recorder)).ok().filter(|old| old.bytes.is_some())?;
        let symbol = old.fixup.and_then(|fixup| {
            let operand = old.instruction.description().operands().find(|it| it.index() == fixup.operand)?;
            let (_, expression) = recorder.deferred.into_iter().find(|(token, _)| *token == fixup.token)?;
            Some((Name::new(operand.name()), expression))
        });
        let waiting =
            symbol.as_ref().zip(old.fixup).and_then(|((name, _), it)| Some((*name, cx.deferred(it.token).ok()?)));
        let translation = self.translate(old.instruction, Some(text), symbol, cx);
        Some(translation.map(|translation| Translation { waiting, ..translation }))
    }

    /// Whether the translation of an instruction with a placeholder is right for the value that the operand then gets.
    pub fn holds_for(&self, old: &Untyped, operand: Name, value: i64) -> bool {
        let resolved = |mut instruction: Untyped| {
            let index = instruction.operand(operand)?.description().index();
            instruction.resolve(index, value, 0).ok().map(|()| instruction)
        };
        let first = |instruction: &Untyped| self.counterparts(instruction).ok()?.0.into_iter().next();
        let bytes = |instruction: Untyped| instruction.encode().ok();
        // A value that is wrong in the source is for the assembler to report.
        let Some(known) = resolved(old.clone()).filter(|known| known.encode().is_ok()) else { return true };
        first(&known).and_then(bytes).is_some_and(|right| first(old).and_then(resolved).and_then(bytes) == Some(right))
    }

    /// Without a `text` to keep as much of as it can, it prints the instruction anew.
    pub fn translate(
        &self,
        original: Untyped,
        text: Option<&str>,
        symbol: Option<Deferred>,
        cx: &mut Context,
    ) -> Result<Translation, Error> {
        let old = &original;
        let (moved, caveat) = self.counterparts(old)?;
        let mut edits = Vec::new();
        let mut size = 0;
        for new in &moved {
            let bytes = new.encode().map_err(|error| self.no_counterpart(old, error))?;
            let (text, symbol) = if edits.is_empty() { (text, symbol.as_ref()) } else { (None, None) };
            let is_right = |text: &str| {
                let parsed = I::parse_with(self.to, text, Some(cx));
                parsed.is_ok_and(|parsed| parsed.bytes == Some(bytes) && parsed.fixup.is_some() == symbol.is_some())
            };
            let unwritable = || Error::new(format!("these operands cannot be written for {}", self.to.name()));
            edits.push(least_edit(text, old, new, symbol, is_right).ok_or_else(unwritable)?);
            size += bytes.len();
        }
        let edit = edits.into_iter().next().unwrap_or(Edit::Replace(String::new()));
        let change = Change { edit, followers: moved.iter().skip(1).map(Untyped::to_string).collect() };
        let destination = old.flow(0).target().map(|target| match symbol {
            None => Destination::Distance(target.cast_signed()),
            Some((_, expression)) if expression.contains(['+', '-']) => Destination::Computed,
            Some((_, label)) => Destination::Label(label),
        });
        Ok(Translation { original, change, size, destination, caveat, waiting: None })
    }

    fn counterparts(&self, old: &Untyped) -> Result<(Vec<Untyped>, Option<&'static str>), Error> {
        let mut moved = Vec::new();
        let caveat = old.translate(self.to, |new| moved.push(new.clone()));
        let caveat = caveat.map_err(|error| self.no_counterpart(old, error))?;
        let mut kept = moved.iter().filter(|new| new.description().operation() == old.description().operation());
        kept.try_for_each(|new| self.check_nothing_is_guessed(old, new))?;
        Ok((moved, caveat))
    }

    /// A modifier that cannot be left out has no default that would be right.
    fn check_nothing_is_guessed(&self, old: &Untyped, new: &Untyped) -> Result<(), Error> {
        let mut required = new.description().operands().filter(|operand| operand.style() == Style::Required);
        let Some(unknown) = required.find(|operand| old.operand(Name::new(operand.name())).is_none()) else {
            return Ok(());
        };
        let name = unknown.name();
        let from = self.from.name();
        let to = self.to.name();
        Err(Error::new(format!("on {to} this needs `{name}`, which code for {from} does not tell")))
    }

    /// Checks a macro of the target's own: the new processor must have each instruction in its `code`, and read the
    /// names in its `text` alike.
    pub fn check_expansion(&self, text: &str, code: &[u8]) -> Result<(), Error> {
        let mut decoder = Decoder::<I>::new(self.from, code);
        while let Some(decoded) = decoder.next_untyped() {
            let old = decoded.map_err(|error| Error::new(error.to_string()))?.instruction;
            old.on(self.to).and_then(|moved| moved.encode()).map_err(|error| self.no_counterpart(old, error))?;
            let mut words = split_word(text).1.split([',', '(', ')']).map(str::trim);
            if let Some(word) = words.find(|word| self.is_read_differently(word, old)) {
                let error = Error::new(format!("`{word}` means something else on {}", self.to.name())).at(word);
                return Err(error.help("write it in a way that both processors share, such as by its number"));
            }
        }
        Ok(())
    }

    /// Tries a word as the first operand of an instruction, on both processors.
    fn is_read_differently(&self, word: &str, instruction: &Untyped) -> bool {
        let Some(first) = instruction.operands().next() else { return false };
        let text = print(instruction, Some(&(Name::new(first.description().name()), word.into())));
        let Ok(old) = I::parse_with(self.from, &text, None) else { return false };
        I::assemble(self.to, &text).ok() != old.instruction.on(self.to).and_then(|moved| moved.encode()).ok()
    }

    fn no_counterpart(&self, old: &Untyped, error: isa_core::Error) -> Error {
        let (was, to) = (old.description(), self.to.name());
        let (operands, help) = match (error.cause(), error.operand()) {
            (cause @ Cause::Unavailable(_), None) => ("", cause.to_string()),
            (_, None) => ("", error.to_string()),
            _ => (" with these operands", error.to_string()),
        };
        let name = [was.mnemonic(), was.suffix()].concat();
        Error::new(format!("`{name}`{operands} has no counterpart on {to}")).help(help)
    }
}

fn least_edit(
    text: Option<&str>,
    old: &Untyped,
    new: &Untyped,
    symbol: Option<&Deferred>,
    mut is_right: impl FnMut(&str) -> bool,
) -> Option<Edit> {
    if let Some(text) = text {
        let mnemonic = new.description().mnemonic();
        let suffix = new.description().suffix();
        if old.description().mnemonic() == mnemonic && is_right(text) {
            return Some(Edit::Keep);
        }
        let (word, operands) = split_word(text);
        let renamed = [mnemonic, if word.to_ascii_lowercase().ends_with(suffix) { suffix } else { "" }].concat();
        if is_right(&[&renamed, operands].concat()) {
            return Some(if renamed == word { Edit::Keep } else { Edit::Rename(renamed) });
        }
    }
    Some(print(new, symbol)).filter(|printed| is_right(printed)).map(Edit::Replace)
}

fn print(instruction: &Untyped, symbol: Option<&Deferred>) -> String {
    let mut text = Text::new();
    let operand = symbol.and_then(|(name, _)| instruction.operand(*name));
    let place = instruction.print_marking(&mut text, operand.map_or(usize::MAX, |site| site.description().index()));
    let mut text = text.to_string();
    if let Some((place, (_, expression))) = place.zip(symbol) {
        text.replace_range(place, expression);
    }
    text
}

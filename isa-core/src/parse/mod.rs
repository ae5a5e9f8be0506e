//! Text to instructions: finds the encodings that go by a mnemonic, and takes the first that fits.

mod cursor;
mod operands;
mod suggest;

pub use cursor::Parser;

use crate::expr::Symbols;
use crate::lookup::Entry;
use crate::table::{Family, MAX_OPERANDS, Row, Set};
use crate::{Cause, Description, Encoded, Error, InstructionSet, Processors, Subtarget, Target, Untyped};

/// An instruction that was read from text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed {
    /// The instruction.
    pub instruction: Untyped,
    /// Its bytes, or `None` for a pseudo that has no encoding.
    pub bytes: Option<Encoded>,
    /// The operand that waits for a symbol's value. It holds a placeholder of the final size.
    pub fixup: Option<Fixup>,
}

/// An operand that waits for a symbol's value, which [`Untyped::resolve`] takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixup {
    /// The operand's index.
    pub operand: usize,
    /// What [`Symbols::evaluate`] gave for the expression.
    pub token: u32,
    /// Whether the operand holds a distance from the instruction.
    pub relative: bool,
}

/// Why one encoding did not fit, and how far it got. The one that got furthest explains the failure.
struct Failure {
    progress: usize,
    error: Error,
}

struct Matcher<'a> {
    input: Parser<'a>,
    parsed: &'a mut Parsed,
    /// Where each operand's text is.
    spans: [(u32, u32); MAX_OPERANDS],
    nearest: Option<Failure>,
}

/// Reads one instruction, and gives a view of it. Most callers need far less than a copy of all of it.
#[inline(always)]
pub(crate) fn line<I: InstructionSet, T>(
    target: Target<I::Processor>,
    text: &str,
    symbols: Option<&mut dyn Symbols>,
    view: impl FnOnce(&Parsed) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut parsed = Parsed { instruction: Untyped::blank(I::FAMILIES[0], *target), bytes: None, fixup: None };
    read(I::SET, I::FAMILIES, &target, text, symbols, &mut parsed)?;
    view(&parsed)
}

fn read(
    set: &Set,
    families: &[&'static Family],
    target: &Subtarget,
    text: &str,
    symbols: Option<&mut dyn Symbols>,
    parsed: &mut Parsed,
) -> Result<(), Error> {
    let symbols = symbols.map(|symbols| -> &mut dyn Symbols { symbols });
    let real = Description::new(parsed.instruction.raw.family, Row::NONE);
    let input =
        Parser { text, at: 0, target, symbols, real, slot: None, index: 0, values: [0; _], written: 0, deferred: None };
    let mut matcher = Matcher { input, parsed, spans: [(0, 0); _], nearest: None };
    matcher.input.advance(0);
    let (start, word) = (matcher.input.at, matcher.input.peek_word());
    let span = start..start + word.len();
    if word.is_empty() {
        return Err(Error::from(Cause::Expected("an instruction")).at(span));
    }
    matcher.input.advance(word.len());

    let (entries, suffix) = lookup(set, word);
    let (mut elsewhere, mut name) = (0, "");
    for entry in entries {
        let Some(&family) = families.get(usize::from(entry.family())) else { continue };
        if target.is_in(entry.processors()) && matcher.try_forms(family, entry, suffix) {
            return Ok(());
        }
        if matcher.nearest.is_none() {
            let rows = family.ops.get(entry.op()).into_iter().flat_map(|op| family.rows_of(op));
            let fitting = rows
                .filter(|row| family.plans.get(row.plan()).is_some_and(|plan| selects(suffix, plan.frame.suffix.0)));
            elsewhere |= entry.processors() & fitting.fold(0, |mask, row| mask | row.processors());
            name = set.name(entry);
        }
    }
    Err(match matcher.nearest {
        Some(failure) => failure.error,
        None if name.is_empty() => Error::from(Cause::UnknownMnemonic(suggest::nearest(set, target, word))).at(span),
        None => {
            let error = Error::from(Cause::Unavailable(Processors { isa: target.isa, mask: elsewhere }));
            error.about(if suffix.is_empty() { name } else { suffix }).on(target).at(span)
        }
    })
}

/// The entries for a mnemonic, and the form's suffix that was taken off it.
#[inline]
fn lookup(set: &Set, word: &str) -> (impl Iterator<Item = Entry> + use<>, &'static str) {
    for &suffix in set.suffixes {
        if let Some((stem, end)) = word.len().checked_sub(suffix.len()).and_then(|at| word.split_at_checked(at))
            && end.eq_ignore_ascii_case(suffix)
            && let entries = set.entries(stem)
            && entries.len() > 0
        {
            return (entries, suffix);
        }
    }
    (set.entries(word), "")
}

#[inline]
fn selects(written: &str, suffix: &str) -> bool {
    written.is_empty() || written == suffix
}

impl Matcher<'_> {
    fn try_forms(&mut self, family: &'static Family, entry: Entry, suffix: &str) -> bool {
        let Some(op) = family.ops.get(entry.op()) else { return false };
        let alias = entry.alias().and_then(|alias| op.aliases.get(alias));
        let start = self.input.at;
        self.parsed.instruction.raw.family = family;
        for (row, _) in (0..op.forms).filter_map(|form| family.real(op.index, form, self.input.target.index)) {
            self.parsed.instruction.select(row);
            if !selects(suffix, self.parsed.instruction.plan.frame.suffix.0) {
                continue;
            }
            self.input.real = Description::new(family, row);
            for omitting in [false, true] {
                if omitting && !self.parsed.instruction.slots().any(|slot| slot.omittable) {
                    break;
                }
                let Err(failure) = self.attempt(alias, omitting) else { return true };
                if self.nearest.as_ref().is_none_or(|nearest| failure.progress > nearest.progress) {
                    self.nearest = Some(failure);
                }
                self.input.at = start;
            }
        }
        false
    }
}

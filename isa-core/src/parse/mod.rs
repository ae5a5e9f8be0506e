//! Text to instructions: finds the encodings that the text may be, and takes the first that fits.

mod blame;
mod cursor;
pub(crate) mod digits;
mod operands;
mod replace;
mod suggest;

use blame::Failure;
pub(crate) use cursor::Matching;
pub use cursor::Parser;
use isa_schema::{Anchor, SpellingView, Word, limits};

use crate::expr::Symbols;
use crate::table::{Alias, Family, Set, Suffix, entry};
use crate::{Cause, Encoded, Error, InstructionSet, Processors, Subtarget, Target, Untyped};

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
    /// Another such operand. Only [`InstructionSet::parse_all`] allows one.
    pub second_fixup: Option<Fixup>,
}

impl Parsed {
    /// The operands that wait for a symbol's value, in the order of the text.
    pub fn fixups(&self) -> impl Iterator<Item = Fixup> + use<> {
        self.fixup.into_iter().chain(self.second_fixup)
    }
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

/// An instruction set's tables, with its type erased so that the parser is compiled once.
#[derive(Clone, Copy)]
struct Tables {
    set: &'static Set,
    families: &'static [&'static Family],
}

/// Matches one line against one encoding after another.
struct Matcher<'a> {
    input: Parser<'a>,
    line: &'a str,
    /// The mnemonic that is being tried, for a syntax that has it somewhere inside.
    name: &'static str,
    /// The alias that is being tried.
    alias: Option<&'static Alias>,
    /// Whether the operands that may be left out are taken to be.
    is_omitting: bool,
    /// Where each operand's text is.
    spans: [(u32, u32); limits::OPERANDS],
    /// The failure that got furthest, which explains best if nothing fits.
    nearest: Option<Failure>,
    /// Takes each reading, if more than the first is wanted.
    each: Option<&'a mut dyn FnMut(&Parsed)>,
    /// How much fixed text the first reading has.
    found: Option<u8>,
}

fn blank(family: &'static Family, target: Subtarget) -> Parsed {
    Parsed { instruction: Untyped::blank(family, target), bytes: None, fixup: None, second_fixup: None }
}

/// Reads one instruction, and gives a view of it. Most callers need far less than a copy of all of it.
#[inline(always)]
pub(crate) fn line<I: InstructionSet, T>(
    target: Target<I::Processor>,
    text: &str,
    symbols: Option<&mut dyn Symbols>,
    view: impl FnOnce(&Parsed) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut parsed = blank(I::FAMILIES[0], *target);
    read(Tables { set: I::SET, families: I::FAMILIES }, &target, text, symbols, None, &mut parsed)?;
    view(&parsed)
}

/// Reads one instruction into `room`, and uses any that it holds as the blank one.
#[inline(always)]
pub(crate) fn into<'a, I: InstructionSet>(
    target: Target<I::Processor>,
    text: &str,
    symbols: &mut dyn Symbols,
    room: &'a mut Option<Parsed>,
) -> Result<&'a Parsed, Error> {
    let parsed = room.get_or_insert_with(|| blank(I::FAMILIES[0], *target));
    parsed.instruction.target = *target;
    read(Tables { set: I::SET, families: I::FAMILIES }, &target, text, Some(symbols), None, parsed)?;
    Ok(parsed)
}

/// Calls `each` with every reading of one instruction.
pub(crate) fn readings<I: InstructionSet>(
    target: Target<I::Processor>,
    text: &str,
    symbols: &mut dyn Symbols,
    each: &mut dyn FnMut(&Parsed),
) -> Result<(), Error> {
    let mut parsed = blank(I::FAMILIES[0], *target);
    read(Tables { set: I::SET, families: I::FAMILIES }, &target, text, Some(symbols), Some(each), &mut parsed)
}

/// Whether a spelling's text may start with something other than its mnemonic.
pub(crate) fn is_free(spelling: SpellingView) -> bool {
    matches!(Anchor::from_code(spelling.anchor()), Anchor::Inside | Anchor::Nowhere)
}

fn read(
    tables: Tables,
    target: &Subtarget,
    text: &str,
    symbols: Option<&mut dyn Symbols>,
    each: Option<&mut dyn FnMut(&Parsed)>,
    parsed: &mut Parsed,
) -> Result<(), Error> {
    // The casts shorten the lifetimes of the trait objects.
    let symbols = symbols.map(|symbols| -> &mut dyn Symbols { symbols });
    let each = each.map(|each| -> &mut dyn FnMut(&Parsed) { each });
    let mut matcher = Matcher::new(target, text, symbols, each, parsed);
    if matcher.try_spellings(tables) { Ok(()) } else { Err(matcher.explain(tables)) }
}

/// The spellings of a mnemonic, and the form's suffix that was taken off it.
#[inline(always)]
fn lookup(set: &Set, word: &str) -> (impl Iterator<Item = SpellingView> + use<>, &'static Suffix) {
    let is_hashed = |spelling: &SpellingView| Anchor::from_code(spelling.anchor()) == Anchor::FirstWord;
    let word = Word::new(word);
    for suffix in set.suffixes {
        if let Some(stem) = suffix.stem_of(word)
            && let spellings = set.spellings_of(stem)
            && spellings.len() > 0
        {
            return (spellings.filter(is_hashed), suffix);
        }
    }
    (set.spellings_of(word).filter(is_hashed), &Suffix::NONE)
}

/// The spellings outside the hash table that a line may be.
fn unhashed<'a>(set: &'static Set, line: &'a str) -> impl Iterator<Item = SpellingView> + 'a {
    let line = line.trim_start().as_bytes();
    set.unhashed_spellings().filter(move |&spelling| {
        let starts_at = |at: usize| Matching::IN_WORD.starts_with(&line[at..], set.name(spelling));
        match Anchor::from_code(spelling.anchor()) {
            Anchor::FirstWord | Anchor::Start => starts_at(0),
            Anchor::Inside => (0..line.len()).any(starts_at),
            Anchor::Nowhere => true,
        }
    })
}

impl<'a> Matcher<'a> {
    #[inline(always)]
    fn new(
        target: &'a Subtarget,
        line: &'a str,
        symbols: Option<&'a mut dyn Symbols>,
        each: Option<&'a mut dyn FnMut(&Parsed)>,
        parsed: &'a mut Parsed,
    ) -> Self {
        let input = Parser {
            text: line,
            at: 0,
            target,
            symbols,
            matching: Matching::of(target),
            parsed,
            field: None,
            index: 0,
            written: 0,
            given: 0,
            deferred: None,
        };
        let spans = [(0, 0); _];
        Matcher { input, line, name: "", alias: None, is_omitting: false, spans, nearest: None, each, found: None }
    }

    /// Goes back to the first token of the line.
    #[inline]
    fn restart(&mut self) {
        self.input.at = 0;
        self.input.advance(0);
    }

    /// Tells whether any spelling fits.
    #[inline(always)]
    fn try_spellings(&mut self, tables: Tables) -> bool {
        self.restart();
        let word = self.input.peek_word();
        self.input.advance(word.len());
        let (spellings, suffix) = lookup(tables.set, word);
        for spelling in spellings {
            if self.try_spelling(tables, spelling, suffix) {
                return true;
            }
        }
        if !tables.set.unhashed.is_empty() {
            self.try_unhashed(tables);
        }
        self.found.is_some()
    }

    #[inline(never)]
    fn try_unhashed(&mut self, tables: Tables) {
        unhashed(tables.set, self.line).any(|spelling| self.try_whole_line(tables, spelling));
    }

    fn try_whole_line(&mut self, tables: Tables, spelling: SpellingView) -> bool {
        self.restart();
        self.name = tables.set.name(spelling);
        self.try_spelling(tables, spelling, &Suffix::NONE)
    }

    /// Tries each form of one operation, and tells whether the search is over.
    #[inline(always)]
    fn try_spelling(&mut self, tables: Tables, spelling: SpellingView, suffix: &Suffix) -> bool {
        let target = self.input.target;
        if !target.is_in(spelling.processors()) || self.found.is_some_and(|found| spelling.specificity() < found) {
            return false;
        }
        let Some(&family) = entry(tables.families, spelling.family()) else { return false };
        let Some(operation) = family.operation(spelling.operation()) else { return false };
        self.alias = spelling.alias().checked_sub(1).and_then(|alias| entry(family.aliases_of(operation), alias));
        self.input.parsed.instruction.raw.family = family;
        for (row, layout) in
            (0..operation.forms()).filter_map(|form| family.real(operation.index(), form, target.index))
        {
            if !suffix.selects(&layout.format.suffix) {
                continue;
            }
            self.input.parsed.instruction.select_with(row, layout);
            if self.try_encoding() && self.report(spelling) {
                return true;
            }
        }
        false
    }

    /// Tells whether the selected encoding fits, with all its operands or without those that may be left out.
    #[inline(always)]
    fn try_encoding(&mut self) -> bool {
        let start = self.input.at;
        let outcome = self.attempt();
        self.input.at = start;
        outcome.map_or_else(|failure| self.try_omitting(failure), |()| true)
    }

    /// The second try, after the `failure` of the first.
    #[inline(never)]
    fn try_omitting(&mut self, failure: Failure) -> bool {
        self.note(failure);
        if !self.input.parsed.instruction.fields().any(|field| field.is_omittable) {
            return false;
        }
        let start = self.input.at;
        self.is_omitting = true;
        let outcome = self.attempt();
        self.is_omitting = false;
        self.input.at = start;
        outcome.map_err(|failure| self.note(failure)).is_ok()
    }

    fn note(&mut self, failure: Failure) {
        self.nearest = Some(Failure::furthest(self.nearest.take(), failure));
    }

    /// Hands on a reading, and tells whether it is the last that is wanted.
    #[inline]
    fn report(&mut self, spelling: SpellingView) -> bool {
        self.found.get_or_insert(spelling.specificity());
        let Some(each) = &mut self.each else { return true };
        each(self.input.parsed);
        self.input.parsed.fixup.is_none()
    }

    /// Why nothing fits.
    #[cold]
    fn explain(&mut self, tables: Tables) -> Error {
        self.restart();
        let target = self.input.target;
        let word = self.input.peek_word();
        let span = self.input.at..self.input.at + word.len();
        let (spellings, suffix) = lookup(tables.set, word);
        let mut name = "";
        let mut elsewhere = self.processors_that_read_it(tables);
        let mut is_known_here = false;
        for spelling in spellings {
            let processors = processors_with_suffix(tables, spelling, suffix);
            is_known_here |= target.is_in(processors);
            elsewhere.mask |= processors;
            name = tables.set.name(spelling);
        }
        // Text that is no operand of the first word says less than a word that is no mnemonic.
        let is_telling = |failure: &Failure| is_known_here || elsewhere.is_empty() && failure.is_past(span.end);
        match self.nearest.take().filter(is_telling) {
            Some(failure) => failure.error,
            None if !name.is_empty() || !elsewhere.is_empty() => {
                let subject = if suffix.text.is_empty() { name } else { suffix.text };
                Error::from(Cause::Unavailable(elsewhere)).about(subject).on(target).at(span)
            }
            None if word.is_empty() => Error::from(Cause::Expected("an instruction")).at(span),
            None => Error::from(Cause::UnknownMnemonic(suggest::nearest(tables.set, target, word))).at(span),
        }
    }

    /// The other processors on which the line fits a spelling that this one lacks, and that the hash table does not find.
    fn processors_that_read_it(&mut self, tables: Tables) -> Processors {
        let target = self.input.target;
        let mut mask = 0;
        for spelling in unhashed(tables.set, self.line).filter(|spelling| !target.is_in(spelling.processors())) {
            let other = Subtarget::new(target.isa, spelling.processors().trailing_zeros() as u8);
            let mut parsed = blank(self.input.parsed.instruction.raw.family, other);
            let symbols = self.input.symbols.as_deref_mut().map(|symbols| -> &mut dyn Symbols { symbols });
            let mut matcher = Matcher::new(&other, self.line, symbols, None, &mut parsed);
            if matcher.try_whole_line(tables, spelling) {
                mask |= spelling.processors();
            }
        }
        Processors { isa: target.isa, mask }
    }
}

/// The processors that take a spelling with a form's suffix.
fn processors_with_suffix(tables: Tables, spelling: SpellingView, suffix: &Suffix) -> u64 {
    let Some(&family) = entry(tables.families, spelling.family()) else { return 0 };
    let rows = family.operation(spelling.operation()).into_iter().flat_map(|operation| family.rows_of(operation));
    let fitting = rows.filter(|&row| suffix.selects(&family.layout_of(row).format.suffix));
    spelling.processors() & fitting.fold(0, |mask, row| mask | row.processors())
}

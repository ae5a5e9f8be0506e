//! Reading the text of operands.

use super::{Parsed, digits};
use crate::expr::{Extent, Symbols, Term, is_name_byte, name_length};
use crate::table::Field;
use crate::values::Values;
use crate::{Cause, Description, Operand, Subtarget};

/// The text of one instruction, and a position in it. Blanks between tokens are skipped throughout.
pub struct Parser<'a> {
    /// Within a word that holds operands, it ends where that word does.
    pub(super) text: &'a str,
    /// Never at a blank.
    pub(super) at: usize,
    pub(super) target: &'a Subtarget,
    pub(super) symbols: Option<&'a mut dyn Symbols>,
    pub(crate) matching: Matching,
    /// The encoding that is being tried, with the values that have been read.
    pub(super) parsed: &'a mut Parsed,
    /// The operand that is being read, and its index.
    pub(super) field: Option<&'static Field>,
    pub(super) index: usize,
    /// One bit for each operand that the text has given so far.
    pub(super) written: u32,
    /// The same for those that have a value without a text of their own.
    pub(super) given: u32,
    /// The token of the symbol that the current operand waits for.
    pub(super) deferred: Option<u32>,
}

/// How text is compared with a name.
#[derive(Clone, Copy)]
pub(crate) struct Matching {
    pub ignores_case: bool,
    /// Within a word, one name may run into the next.
    pub(super) is_in_word: bool,
}

impl Matching {
    /// Letter case never matters in a mnemonic.
    pub(super) const IN_WORD: Matching = Matching { ignores_case: true, is_in_word: true };

    #[inline]
    pub fn of(target: &Subtarget) -> Self {
        Matching { ignores_case: target.isa.dialect.ignores_case, is_in_word: false }
    }

    #[inline]
    pub fn starts_with(self, text: &[u8], name: &str) -> bool {
        // A loop beats a call to `memcmp`, since most names differ within two bytes.
        let is_same = |(a, b): (&u8, &u8)| a == b || self.ignores_case && a.eq_ignore_ascii_case(b);
        text.len() >= name.len() && name.as_bytes().iter().zip(text).all(is_same)
    }

    /// Whether a name can end after so many bytes of the text. One that ends in punctuation always can.
    #[inline]
    pub fn ends_a_name(self, text: &[u8], length: usize) -> bool {
        let is_letter = |at: usize| text.get(at).is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        !is_letter(length) || self.is_in_word || !is_letter(length.wrapping_sub(1))
    }
}

impl<'a> Parser<'a> {
    /// The processor and its modes.
    #[inline]
    pub fn target(&self) -> &'a Subtarget {
        self.target
    }

    /// The bits of the operand's code that this layout holds, up to bit 31.
    #[inline]
    pub fn covered(&self) -> u32 {
        self.field.map_or(0, |field| field.covered as u32)
    }

    #[inline]
    pub(crate) fn width(&self) -> u32 {
        self.field.map_or(0, Field::width)
    }

    #[inline(always)]
    pub(crate) fn store<T: Operand>(&mut self, value: T) {
        let index = self.index;
        self.values().store(index, value);
    }

    #[inline(always)]
    pub(super) fn values(&mut self) -> &mut Values {
        &mut self.parsed.instruction.raw.values
    }

    /// The encoding whose operands are being read.
    #[inline]
    pub fn description(&self) -> Description {
        self.parsed.instruction.description()
    }

    /// The name of the field that is being read.
    #[inline]
    pub fn field(&self) -> &'static str {
        self.field.map_or("", |field| field.name)
    }

    /// What earlier words have made of a [repeatable](crate::Info::repeatable) modifier.
    pub fn previous<T: Operand>(&self) -> Option<T> {
        (self.written >> self.index & 1 != 0).then(|| self.parsed.instruction.values().load(self.index))
    }

    /// Sets the field after the current one, for an operand that is too large for one raw value. That field
    /// is [hidden](crate::Style::Hidden).
    pub fn set_next<T: Operand>(&mut self, value: T) {
        let next = self.index + 1;
        if next < isa_schema::limits::OPERANDS {
            self.values().store(next, value);
            self.given |= 1 << next;
        }
    }

    /// The text that has not been read.
    #[inline]
    pub fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or("")
    }

    /// The same as bytes, which is a little quicker.
    #[inline(always)]
    pub fn rest_bytes(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at.min(self.text.len())..]
    }

    /// The current position, for [`rewind`](Self::rewind).
    #[inline]
    pub fn position(&self) -> usize {
        self.at
    }

    /// Goes back to an earlier position.
    #[inline]
    pub fn rewind(&mut self, position: usize) {
        self.at = position;
    }

    /// Skips some bytes, and the blanks after them.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.skip_to(self.at.saturating_add(bytes).min(self.text.len()));
    }

    /// Goes to a position within the text, and on past any blanks.
    #[inline(always)]
    pub(crate) fn skip_to(&mut self, mut at: usize) {
        // Most bytes are told by the first test.
        while let Some(&byte @ ..=b' ') = self.text.as_bytes().get(at)
            && matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
        {
            at += 1;
        }
        self.at = at;
    }

    /// The next byte, or zero at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    /// Whether only a comment is left, or nothing.
    #[inline]
    pub fn is_at_end(&self) -> bool {
        let comment = self.target.isa.dialect.comment;
        self.at >= self.text.len()
            || !self.peek().is_ascii_alphanumeric()
                && (self.rest().starts_with(comment) || self.rest().starts_with("//"))
    }

    /// Takes one punctuation mark, if it is next.
    #[inline]
    pub fn eat(&mut self, mark: u8) -> bool {
        let found = self.text.as_bytes().get(self.at) == Some(&mark);
        if found {
            self.skip_to(self.at + 1);
        }
        found
    }

    /// Takes one punctuation mark.
    ///
    /// # Errors
    /// If something else is next.
    #[inline]
    pub fn expect(&mut self, mark: u8) -> Result<(), Cause> {
        if self.eat(mark) { Ok(()) } else { Err(Cause::Expected(quoted(mark))) }
    }

    /// The name that is next, which is empty if there is none. It is not consumed.
    #[inline]
    pub fn peek_word(&self) -> &'a str {
        let rest = self.rest();
        rest.get(..name_length(rest)).unwrap_or("")
    }

    /// Takes a whole word, if it is next.
    #[inline(always)]
    pub fn eat_word(&mut self, word: &str) -> bool {
        // Callers try many words, and most differ in their first letter, whatever its case.
        word.bytes().next().is_none_or(|first| first | 0x20 == self.peek() | 0x20) && self.eat_whole_word(word)
    }

    #[inline]
    fn eat_whole_word(&mut self, word: &str) -> bool {
        let rest = self.rest_bytes();
        let found = self.matching.starts_with(rest, word)
            && (self.matching.is_in_word || !rest.get(word.len()).copied().is_some_and(is_name_byte));
        if found {
            self.advance(word.len());
        }
        found
    }

    /// Takes a word and the mark after it, as in `name(`, if both are next.
    #[inline]
    pub fn eat_pair(&mut self, word: &str, mark: u8) -> bool {
        let start = self.at;
        let found = self.eat_word(word) && self.eat(mark);
        if !found {
            self.at = start;
        }
        found
    }

    /// Takes `name:`.
    ///
    /// # Errors
    /// If something else is next, in which case nothing is consumed.
    #[inline]
    pub fn keyword(&mut self, name: &'static str) -> Result<(), Cause> {
        if self.eat_pair(name, b':') { Ok(()) } else { Err(Cause::Expected(name)) }
    }

    /// Reads an integer expression whose value is known.
    ///
    /// # Errors
    /// If there is none.
    #[inline]
    pub fn integer(&mut self) -> Result<i64, Cause> {
        match self.term(Extent::Whole)? {
            Term::Known(value) => Ok(value),
            Term::Deferred(_) => Err(Cause::Invalid("this value must be known here, and the symbol's is not")),
        }
    }

    /// Reads an integer expression whose value is known and within bounds.
    ///
    /// # Errors
    /// If there is none, or it is out of range.
    #[inline]
    pub fn integer_in(&mut self, range: core::ops::RangeInclusive<i64>) -> Result<i64, Cause> {
        let value = self.integer()?;
        if range.contains(&value) {
            Ok(value)
        } else {
            Err(Cause::OutOfRange { min: *range.start(), max: *range.end() })
        }
    }

    /// Reads an integer expression. `None` means that its value comes later, through [`Operand::resolve`].
    ///
    /// # Errors
    /// If there is no expression.
    #[inline]
    pub fn deferrable(&mut self) -> Result<Option<i64>, Cause> {
        self.deferrable_within(Extent::Whole)
    }

    /// As [`deferrable`](Self::deferrable), for an expression that may have to stop before an operator.
    ///
    /// # Errors
    /// If there is no expression.
    #[inline]
    pub fn deferrable_within(&mut self, extent: Extent) -> Result<Option<i64>, Cause> {
        // The keyword of a modifier is no symbol.
        if self.peek().is_ascii_alphabetic() && self.rest().as_bytes().get(self.peek_word().len()) == Some(&b':') {
            return Err(Cause::Expected("a number"));
        }
        Ok(match self.term(extent)? {
            Term::Known(value) => Some(value),
            Term::Deferred(token) => {
                self.deferred = Some(token);
                None
            }
        })
    }

    /// Reads the address that an operand must reach. It comes later, through [`Operand::resolve`]. With no symbols at
    /// hand the text must count from the instruction, as in `.+8`, and this gives that distance.
    pub(crate) fn address(&mut self) -> Result<Option<i64>, Cause> {
        if self.symbols.is_none() {
            let here = [self.target.notation().here, "."].into_iter().find(|here| self.rest().starts_with(here));
            self.advance(here.ok_or(Cause::Expected("an address that counts from this instruction's"))?.len());
            return if matches!(self.peek(), b'+' | b'-') { self.integer().map(Some) } else { Ok(Some(0)) };
        }
        if let Some(address) = self.deferrable()? {
            let token = self.symbols.as_mut().and_then(|symbols| symbols.defer(address));
            self.deferred = Some(token.ok_or(Cause::Invalid("the instruction's own address is not known here"))?);
        }
        Ok(None)
    }

    #[inline]
    fn term(&mut self, extent: Extent) -> Result<Term, Cause> {
        match self.plain_number() {
            Some((value, length)) => {
                self.advance(length);
                Ok(Term::Known(value))
            }
            None => self.expression(extent),
        }
    }

    /// A decimal or hexadecimal number that no operator follows, and its length. Nearly all numbers are, and they skip
    /// the expression parser.
    #[inline(always)]
    fn plain_number(&self) -> Option<(i64, usize)> {
        let text = self.rest_bytes();
        let magnitude = text.strip_prefix(b"-").unwrap_or(text);
        let (value, rest) = match magnitude {
            [b'0', b'x', rest @ ..] => {
                digits::leading_hexadecimal(rest).map(|(value, rest)| (value.cast_signed(), rest))?
            }
            _ => digits::leading_decimal(magnitude).map(|(value, rest)| (value.into(), rest))?,
        };
        let ends = matches!(rest, [] | [b',' | b']' | b':' | b'(' | b')', ..] | [b' ', b'a'..=b'z', ..]);
        ends.then_some((if magnitude.len() < text.len() { -value } else { value }, text.len() - rest.len()))
    }

    #[inline(never)]
    fn expression(&mut self, extent: Extent) -> Result<Term, Cause> {
        let rest = self.rest();
        let result = match &mut self.symbols {
            Some(symbols) => symbols.evaluate(rest, extent),
            None => self.target.notation().constant(rest, extent).map(|(value, length)| (Term::Known(value), length)),
        };
        match result {
            Ok((_, length)) if self.is_indirect(length) => {
                Err(Cause::Expected("a number without parentheses around it"))
            }
            Ok((term, length)) => {
                self.advance(length);
                Ok(term)
            }
            Err(error) if error.at == 0 && !self.peek().is_ascii_digit() => Err(Cause::Expected("a number")),
            Err(error) => {
                self.advance(error.at);
                Err(Cause::Invalid(error.message))
            }
        }
    }

    /// Whether the expression of that length is a whole operand in parentheses, in a dialect where those mean memory.
    fn is_indirect(&self, length: usize) -> bool {
        let mut depth = 0_usize;
        let closes_first = |byte: u8| {
            depth = (depth + usize::from(byte == b'(')).saturating_sub(usize::from(byte == b')'));
            depth == 0
        };
        self.target.isa.dialect.has_indirect_parentheses
            && self.peek() == b'('
            && !self.text.get(..self.at).is_some_and(|before| before.trim_end().ends_with(['#', '(', '+', '-']))
            && self.rest().bytes().position(closes_first).is_some_and(|last| last + 1 == length)
    }

    /// Takes a number with a point or an exponent, such as `-0.5` or `1e3`, if one is next.
    #[inline]
    pub fn real(&mut self) -> Option<f64> {
        if let [_, b'x', ..] = self.rest_bytes() {
            return None;
        }
        let rest = self.rest();
        let digits = |from: usize| from + rest.bytes().skip(from).take_while(u8::is_ascii_digit).count();
        let byte = |at: usize| rest.as_bytes().get(at).copied().unwrap_or(0);
        let whole = digits(usize::from(byte(0) == b'-'));
        let mut end = if byte(whole) == b'.' { digits(whole + 1) } else { whole };
        if byte(end) | 0x20 == b'e' {
            end = digits(end + 1 + usize::from(matches!(byte(end + 1), b'+' | b'-')));
        }
        let value = rest.get(..end).filter(|_| end > whole && !is_name_byte(byte(end)))?.parse().ok()?;
        self.advance(end);
        Some(value)
    }
}

fn quoted(mark: u8) -> &'static str {
    const MARKS: &str = "`,``(``)``[``]``:``|``{``}``<``>``+``-``*``=``#``!``.``&``@``$``%`";
    let found = MARKS.as_bytes().as_chunks::<3>().0.iter().position(|quoted| quoted[1] == mark);
    found.and_then(|at| MARKS.get(3 * at..3 * at + 3)).unwrap_or("other text")
}

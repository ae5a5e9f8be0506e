//! Reading the text of operands.

use crate::expr::{self, Extent, Symbols, Term, is_name_byte};
use crate::table::{Slot, Values};
use crate::{Cause, Description, Operand, Subtarget};

/// The text of one instruction, and a position in it. Blanks between tokens are skipped throughout.
pub struct Parser<'a> {
    pub(super) text: &'a str,
    /// Never at a blank.
    pub(super) at: usize,
    pub(super) target: &'a Subtarget,
    pub(super) symbols: Option<&'a mut dyn Symbols>,
    /// The real that is being tried.
    pub(super) real: Description,
    pub(super) slot: Option<&'static Slot>,
    pub(super) index: usize,
    pub(super) values: Values,
    /// One bit for each operand that the text has given so far.
    pub(super) written: u32,
    /// The token of the symbol that the current operand waits for.
    pub(super) deferred: Option<u32>,
}

impl<'a> Parser<'a> {
    /// The processor and its modes.
    #[inline]
    pub fn target(&self) -> &'a Subtarget {
        self.target
    }

    /// The bits of the operand's code that this layout holds.
    #[inline]
    pub fn covered(&self) -> u32 {
        self.slot.map_or(0, |slot| slot.covered)
    }

    /// The encoding whose operands are being read.
    #[inline]
    pub fn description(&self) -> Description {
        self.real
    }

    /// The name of the field that is being read.
    #[inline]
    pub fn field(&self) -> &'static str {
        self.slot.map_or("", |slot| slot.name)
    }

    /// What earlier words have made of a [repeatable](crate::Info::repeatable) modifier.
    pub fn previous<T: Operand>(&self) -> Option<T> {
        self.values.get(self.index).filter(|_| self.written >> self.index & 1 != 0).map(|&raw| T::from_raw(raw))
    }

    /// Sets the field after the current one, for an operand that is too large for one raw value. That field
    /// is `#[hidden]`.
    pub fn set_next<T: Operand>(&mut self, value: T) {
        if let Some(next) = self.values.get_mut(self.index + 1) {
            *next = value.to_raw();
        }
    }

    /// The text that has not been read.
    #[inline]
    pub fn rest(&self) -> &'a str {
        self.text.get(self.at..).unwrap_or("")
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
        self.at = self.at.saturating_add(bytes).min(self.text.len());
        while matches!(self.peek(), b' ' | b'\t' | b'\r' | b'\n') {
            self.at += 1;
        }
    }

    /// The next byte, or zero at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.at).copied().unwrap_or(0)
    }

    /// Whether only a comment is left, or nothing.
    #[inline]
    pub fn is_at_end(&self) -> bool {
        let comment = self.target.isa.comment;
        self.at >= self.text.len()
            || !self.peek().is_ascii_alphanumeric()
                && (self.rest().starts_with(comment) || self.rest().starts_with("//"))
    }

    /// Takes one punctuation mark, if it is next.
    #[inline]
    pub fn eat(&mut self, mark: u8) -> bool {
        let found = self.peek() == mark;
        if found {
            self.advance(1);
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
        rest.get(..rest.bytes().position(|byte| !is_name_byte(byte)).unwrap_or(rest.len())).unwrap_or("")
    }

    /// Takes a whole word, if it is next.
    #[inline]
    pub fn eat_word(&mut self, word: &str) -> bool {
        let rest = self.rest().as_bytes();
        let found = rest.first() == word.as_bytes().first()
            && rest
                .strip_prefix(word.as_bytes())
                .is_some_and(|after| !after.first().copied().is_some_and(is_name_byte));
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

    #[inline]
    fn term(&mut self, extent: Extent) -> Result<Term, Cause> {
        match plain_number(self.rest().as_bytes()) {
            Some((value, length)) => {
                self.advance(length);
                Ok(Term::Known(value))
            }
            None => self.expression(extent),
        }
    }

    fn expression(&mut self, extent: Extent) -> Result<Term, Cause> {
        let rest = self.rest();
        let result = match &mut self.symbols {
            Some(symbols) => symbols.evaluate(rest, extent),
            None => expr::constant(rest, extent).map(|(value, length)| (Term::Known(value), length)),
        };
        match result {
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

    /// Takes a number with a point or an exponent, such as `-0.5` or `1e3`, if one is next.
    #[inline]
    pub fn real(&mut self) -> Option<f64> {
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

/// A decimal or hexadecimal number that no operator follows. Nearly all numbers are, and they skip the
/// expression parser.
#[inline]
fn plain_number(text: &[u8]) -> Option<(i64, usize)> {
    let sign = usize::from(text.first() == Some(&b'-'));
    let (radix, start) = match text.get(sign..)? {
        [b'0', b'x', ..] => (16, sign + 2),
        [b'0', b'0'..=b'9', ..] => return None,
        _ => (10, sign),
    };
    let (mut value, mut end) = (0, start);
    while let Some(digit) =
        text.get(end).and_then(|&byte| char::from(byte).to_digit(radix)).filter(|_| end < start + 15)
    {
        (value, end) = (value * i64::from(radix) + i64::from(digit), end + 1);
    }
    let ends = match text.get(end..)? {
        [] | [b',' | b']' | b':' | b'(' | b')', ..] => true,
        [b' ', next, ..] => next.is_ascii_alphabetic(),
        _ => false,
    };
    (ends && end > start).then_some((if sign == 1 { -value } else { value }, end))
}

fn quoted(mark: u8) -> &'static str {
    const MARKS: &str = "`,``(``)``[``]``:``|``{``}``<``>``+``-``*``=``#``!``.``&``@``$``%`";
    let found = MARKS.as_bytes().as_chunks::<3>().0.iter().position(|quoted| quoted[1] == mark);
    found.and_then(|at| MARKS.get(3 * at..3 * at + 3)).unwrap_or("other text")
}

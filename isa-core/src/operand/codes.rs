//! The operands that `#[operand]` makes from a table of `#[code]`s.

use core::fmt;

use isa_schema::{NO_CODE, NameSlot, NameSlotView, Token, limits};

use crate::parse::{Matching, digits};
use crate::print::Snippet;
use crate::table::Isa;
use crate::{Cause, Parser, Processors, Register, Subtarget, Text, Value};

/// The codes and names of an operand type's values on each processor.
///
/// `#[operand]` puts one in the type's `CODES` constant, for operands that are written by hand to build on.
/// Values are raw ones, as [`Operand::to_raw`](crate::Operand::to_raw) gives them.
pub struct Codes {
    #[doc(hidden)]
    pub class_of: [u8; limits::PROCESSORS],
    #[doc(hidden)]
    pub classes: &'static [CodeClass],
    /// A name comes before any shorter one that it starts with.
    #[doc(hidden)]
    pub names: &'static [CodeName],
    /// A hash table of the short names, which spares most text a search through `names`.
    #[doc(hidden)]
    pub slots: &'static [[u8; NameSlot::SIZE]],
    /// The values that are written as a number, each with that number.
    #[doc(hidden)]
    pub constants: &'static [(u16, f64)],
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub what: &'static str,
    #[doc(hidden)]
    pub isa: &'static Isa,
}

/// The tables for processors that agree.
#[allow(missing_docs)]
pub struct CodeClass {
    /// By code.
    pub values: &'static [u16],
    /// By value.
    pub codes: &'static [u16],
    /// By value.
    pub names: &'static [Snippet<8>],
}

/// A name or, where `count` is not zero, a series of names with a number inside.
#[allow(missing_docs)]
pub struct CodeName {
    pub prefix: &'static str,
    pub suffix: &'static str,
    /// The value of the first name.
    pub value: u16,
    /// The number in the first name.
    pub first: u16,
    pub count: u16,
    pub processors: u64,
}

impl CodeName {
    /// The value whose name starts the text, and the length of that name.
    #[inline]
    fn read(&self, text: &[u8], matching: Matching) -> Option<(u64, usize)> {
        if !matching.starts_with(text, self.prefix) {
            return None;
        }
        let mut end = self.prefix.len();
        let mut value = self.value;
        if self.count != 0 {
            let (number, rest) = digits::leading_decimal(text.get(end..)?)?;
            let offset = number.wrapping_sub(self.first.into());
            if offset >= self.count.into() || !matching.starts_with(rest, self.suffix) {
                return None;
            }
            end = text.len() - rest.len() + self.suffix.len();
            value += offset as u16;
        }
        matching.ends_a_name(text, end).then_some((value.into(), end))
    }
}

impl Codes {
    #[inline]
    fn class(&self, target: &Subtarget) -> Option<&CodeClass> {
        self.classes.get(usize::from(self.class_of[usize::from(target.index) % limits::PROCESSORS]))
    }

    /// One more than the greatest code.
    pub(crate) const fn end(&self) -> u64 {
        match self.classes {
            [first, ..] => first.values.len() as u64,
            [] => 0,
        }
    }

    /// Whether a code has a value on any of these processors.
    pub(crate) const fn has_code(&self, code: u64, mut processors: u64) -> bool {
        while processors != 0 && code < self.end() {
            let class = &self.classes[self.class_of[processors.trailing_zeros() as usize] as usize];
            if class.values[code as usize] != NO_CODE {
                return true;
            }
            processors &= processors - 1;
        }
        false
    }

    /// The value that a code stands for.
    #[inline]
    pub fn value(&self, code: u32, target: &Subtarget) -> Option<u64> {
        self.class(target)?.values.get(code as usize).filter(|&&value| value != NO_CODE).map(|&value| value.into())
    }

    /// A value's code.
    ///
    /// # Errors
    /// If the target lacks the value.
    #[inline]
    pub fn code(&self, value: u64, target: &Subtarget) -> Result<u32, Cause> {
        self.find_code(value, target).ok_or_else(|| self.unavailable(value))
    }

    #[inline]
    fn find_code(&self, value: u64, target: &Subtarget) -> Option<u32> {
        let code = *self.class(target)?.codes.get(usize::try_from(value).ok()?)?;
        (code != NO_CODE).then_some(code.into())
    }

    #[cold]
    fn unavailable(&self, value: u64) -> Cause {
        let others = Processors::matching(self.isa, |other| self.find_code(value, other).is_some());
        if others.is_empty() { Cause::Expected(self.what) } else { Cause::Unavailable(others) }
    }

    /// A value's name, or `?` if it is no value.
    #[inline]
    pub fn name(&self, value: u64, target: &Subtarget) -> &'static str {
        self.snippet(value, target).text
    }

    /// Appends a value's name.
    #[inline]
    pub fn print(&self, value: u64, target: &Subtarget, out: &mut Text) {
        out.paste(self.snippet(value, target));
    }

    #[inline]
    fn snippet(&self, value: u64, target: &Subtarget) -> &'static Snippet<8> {
        let found = self.class(target).and_then(|class| class.names.get(usize::try_from(value).ok()?));
        found.unwrap_or(&const { Snippet::new("?") })
    }

    /// The value that goes by a name on the target.
    pub fn named(&self, name: &str, target: &Subtarget) -> Option<u64> {
        let available = self.names.iter().filter(|it| target.is_in(it.processors));
        let mut readings = available.filter_map(|it| it.read(name.as_bytes(), Matching::of(target)));
        readings.find(|(_, end)| *end == name.len()).map(|(value, _)| value)
    }

    /// A value as a register.
    #[inline]
    pub fn register(&self, value: u64, target: &Subtarget) -> Register {
        Register::new(self.name(value, target), self.name, value as u16)
    }

    /// The value that [`register`](Self::register) made a register of, if it is one of this type.
    #[inline]
    pub fn value_of(&self, register: Register) -> Option<u64> {
        (register.file() == self.name).then_some(register.number().into())
    }

    /// The number that a value is written as, if any.
    fn constant(&self, value: u64) -> Option<f64> {
        self.constants.iter().find(|(its, _)| u64::from(*its) == value).map(|(_, number)| *number)
    }

    #[doc(hidden)]
    pub fn integer(&self, value: u64) -> Option<i64> {
        self.constant(value).filter(|&number| number as i64 as f64 == number).map(|number| number as i64)
    }

    #[doc(hidden)]
    pub fn describe(&self, value: u64, target: &Subtarget) -> Value {
        let name = self.name(value, target);
        match (self.constant(value), self.integer(value)) {
            (_, Some(integer)) if !name.contains('.') => Value::Integer(integer),
            (Some(number), _) => Value::Float(number),
            (None, _) => Value::Name(name),
        }
    }

    /// The number as a raw value, if the target has that.
    #[doc(hidden)]
    pub fn value_for_number(&self, number: i128, target: &Subtarget) -> Option<u64> {
        u64::try_from(number).ok().filter(|&value| self.find_code(value, target).is_some())
    }

    /// Reads a name, or a code as a number.
    ///
    /// # Errors
    /// As [`parse`](Self::parse).
    pub fn parse_name_or_code(&self, input: &mut Parser<'_>) -> Result<u64, Cause> {
        self.parse(input).or_else(|cause| {
            let code = input.integer().ok().filter(|_| self.constants.is_empty());
            code.and_then(|code| self.value(code.try_into().ok()?, input.target())).ok_or(cause)
        })
    }

    /// Reads a name. Where one starts with another, as `X+` with `X`, the longer one wins.
    ///
    /// # Errors
    /// [`Cause::Expected`] if the text is none of the names, and [`Cause::Unavailable`] if only other processors
    /// know it.
    #[inline]
    pub fn parse(&self, input: &mut Parser<'_>) -> Result<u64, Cause> {
        if let Some(token) = Token::at_start_of(input.rest_bytes())
            && let Some(value) = self.look_up(token, input.target())
        {
            input.skip_to(input.position() + token.length);
            return Ok(value);
        }
        self.search(input)
    }

    #[inline(always)]
    fn look_up(&self, token: Token, target: &Subtarget) -> Option<u64> {
        let mut at = token.hash();
        loop {
            at &= self.slots.len().wrapping_sub(1);
            let slot = NameSlotView(self.slots.get(at)?);
            if slot.token() == token.bytes && target.is_in(slot.processors()) {
                return Some(slot.value().into());
            } else if slot.token() == 0 {
                return None;
            }
            at += 1;
        }
    }

    #[inline(never)]
    fn search(&self, input: &mut Parser<'_>) -> Result<u64, Cause> {
        let text = input.rest_bytes();
        let mut elsewhere = 0;
        let mut length = 0;
        for name in self.names {
            let Some((value, end)) = name.read(text, input.matching) else { continue };
            if input.target().is_in(name.processors) {
                input.advance(end);
                return Ok(value);
            }
            elsewhere |= name.processors;
            length = end;
        }
        if elsewhere == 0 {
            return self.parse_constant(input).ok_or(Cause::Expected(self.what));
        }
        input.advance(length);
        Err(Cause::Unavailable(Processors { isa: self.isa, mask: elsewhere }))
    }

    /// Reads a number in any notation, if a value is written as that number.
    #[cold]
    fn parse_constant(&self, input: &mut Parser<'_>) -> Option<u64> {
        if self.constants.is_empty() {
            return None;
        }
        let start = input.position();
        let number = input.real().or_else(|| input.integer().ok().map(|integer| integer as f64));
        let mut equal = self.constants.iter().filter(|(_, its)| Some(its.to_bits()) == number.map(f64::to_bits));
        let found = equal.find(|(value, _)| self.find_code((*value).into(), input.target()).is_some());
        if found.is_none() {
            input.rewind(start);
        }
        found.map(|(value, _)| (*value).into())
    }
}

impl fmt::Debug for Codes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

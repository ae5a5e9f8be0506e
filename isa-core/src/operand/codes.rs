//! The operands that `#[operand]` makes from a table of `#[code]`s.

use crate::print::Snippet;
use crate::table::Isa;
use crate::{Cause, Parser, Processors, Register, Subtarget, Text};

const NONE: u16 = u16::MAX;

/// The codes and names of an operand type's values on each processor.
///
/// `#[operand]` puts one in the type's `CODES` constant, for operands that are written by hand to build on.
/// Values are raw ones, as [`Operand::to_raw`](crate::Operand::to_raw) gives them.
pub struct Codes {
    #[doc(hidden)]
    pub class_of: [u8; 64],
    #[doc(hidden)]
    pub classes: &'static [CodeClass],
    #[doc(hidden)]
    pub spellings: &'static [Spelling],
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
    pub values: &'static [u16],
    pub codes: &'static [u16],
    pub names: &'static [Snippet<8>],
}

/// A name or, where `count` is not zero, a series of names with a number inside.
#[allow(missing_docs)]
pub struct Spelling {
    pub prefix: &'static str,
    pub suffix: &'static str,
    pub value: u16,
    pub first: u16,
    pub count: u16,
    pub processors: u64,
}

impl Spelling {
    /// The value that `text` starts with, and the length of its name.
    #[inline]
    fn read(&self, text: &[u8]) -> Option<(u64, usize)> {
        let prefix = self.prefix.as_bytes();
        // A loop beats a call to `memcmp`, since most names differ within two bytes.
        if text.len() < prefix.len() || prefix.iter().zip(text).any(|(a, b)| a != b) {
            return None;
        }
        let (mut end, mut value) = (prefix.len(), self.value);
        if self.count != 0 {
            let digits = text[end..].iter().take(5).take_while(|byte| byte.is_ascii_digit());
            let (number, length) =
                digits.fold((0u32, 0), |(number, length), digit| (number * 10 + u32::from(digit - b'0'), length + 1));
            let is_plain = length == 1 || length > 1 && text[end] != b'0';
            let offset =
                number.checked_sub(self.first.into()).filter(|&offset| is_plain && offset < self.count.into())?;
            if !self.suffix.is_empty() && !text[end + length..].starts_with(self.suffix.as_bytes()) {
                return None;
            }
            (end, value) = (end + length + self.suffix.len(), value + offset as u16);
        }
        let goes_on = text.get(end).is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        (!goes_on).then_some((value.into(), end))
    }
}

impl Codes {
    #[inline]
    fn class(&self, target: &Subtarget) -> Option<&CodeClass> {
        self.classes.get(usize::from(self.class_of[usize::from(target.index & 63)]))
    }

    /// The value that a code stands for.
    #[inline]
    pub fn value(&self, code: u32, target: &Subtarget) -> Option<u64> {
        self.class(target)?.values.get(code as usize).filter(|&&value| value != NONE).map(|&value| value.into())
    }

    /// A value's code.
    ///
    /// # Errors
    /// If the target lacks the value.
    #[inline]
    pub fn code(&self, value: u64, target: &Subtarget) -> Result<u32, Cause> {
        let code = self.class(target).and_then(|class| class.codes.get(usize::try_from(value).ok()?));
        code.filter(|&&code| code != NONE).map(|&code| code.into()).ok_or_else(|| self.unavailable(value))
    }

    #[cold]
    fn unavailable(&self, value: u64) -> Cause {
        let has_it = |class: &CodeClass| {
            usize::try_from(value).is_ok_and(|at| class.codes.get(at).is_some_and(|&code| code != NONE))
        };
        let all = (0..self.isa.processors.len()).zip(self.class_of);
        match all
            .filter(|&(_, class)| self.classes.get(usize::from(class)).is_some_and(has_it))
            .fold(0, |mask, (at, _)| mask | 1 << at)
        {
            0 => Cause::Expected(self.what),
            mask => Cause::Unavailable(Processors { isa: self.isa, mask }),
        }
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
        let spellings = self.spellings.iter().filter(|spelling| target.is_in(spelling.processors));
        spellings.filter_map(|it| it.read(name.as_bytes())).find(|(_, end)| *end == name.len()).map(|(value, _)| value)
    }

    /// A value as a register.
    pub fn register(&self, value: u64, target: &Subtarget) -> Register {
        Register::new(self.name(value, target), self.name, value as u16)
    }

    /// Reads a name, or a code as a number.
    ///
    /// # Errors
    /// As [`parse`](Self::parse).
    pub fn parse_name_or_code(&self, input: &mut Parser<'_>) -> Result<u64, Cause> {
        self.parse(input).or_else(|cause| {
            let code = input.integer().ok().and_then(|code| u32::try_from(code).ok());
            code.and_then(|code| self.value(code, input.target())).ok_or(cause)
        })
    }

    /// Reads a name.
    ///
    /// # Errors
    /// [`Cause::Expected`] if the text is none of the names, and [`Cause::Unavailable`] if only other processors
    /// know it.
    #[inline]
    pub fn parse(&self, input: &mut Parser<'_>) -> Result<u64, Cause> {
        let text = input.rest().as_bytes();
        let (mut elsewhere, mut length) = (0, 0);
        for spelling in self.spellings {
            match spelling.read(text) {
                Some((value, end)) if input.target().is_in(spelling.processors) => {
                    input.advance(end);
                    return Ok(value);
                }
                Some((_, end)) => (elsewhere, length) = (elsewhere | spelling.processors, end),
                None => {}
            }
        }
        input.advance(length);
        Err(if elsewhere == 0 {
            Cause::Expected(self.what)
        } else {
            Cause::Unavailable(Processors { isa: self.isa, mask: elsewhere })
        })
    }
}

//! A reader for the text after a directive's name.

use isa_core::expr::name_length;

use crate::Error;
use crate::source::quotation_length;

/// Splits `text` after the letters, digits and name punctuation that start it.
#[inline]
pub(crate) fn split_word(text: &str) -> (&str, &str) {
    text.split_at(name_length(text))
}

/// The word, or else the character, that starts `text`.
pub(crate) fn first_token(text: &str) -> &str {
    match split_word(text).0 {
        "" => &text[..text.ceil_char_boundary(1)],
        word => word,
    }
}

/// The unread arguments of a statement. Expressions are read by [`Context`](crate::Context).
#[derive(Clone, Copy, Debug)]
pub struct Arguments<'a>(&'a str);

impl<'a> Arguments<'a> {
    /// A reader of `text`.
    pub fn new(text: &'a str) -> Self {
        Self(text.trim_ascii_start())
    }

    /// What is left, from its first token on.
    pub fn rest(&self) -> &'a str {
        self.0
    }

    /// Whether nothing is left.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes all that is left.
    pub fn take_rest(&mut self) -> &'a str {
        self.take(self.0.len())
    }

    pub(crate) fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(length);
        *self = Self::new(rest);
        taken
    }

    /// What has been taken since it was at `start`.
    pub(crate) fn taken_since(&self, start: Self) -> &'a str {
        start.0[..start.0.len() - self.0.len()].trim_ascii_end()
    }

    /// Takes the text before the next comma.
    pub fn until_comma(&mut self) -> &'a str {
        self.take(self.0.find(',').unwrap_or(self.0.len())).trim_ascii_end()
    }

    /// Takes `punctuation` if it comes next.
    pub fn eat(&mut self, punctuation: char) -> bool {
        self.0.strip_prefix(punctuation).map(|rest| *self = Self::new(rest)).is_some()
    }

    /// Takes `punctuation`, which must come next.
    pub fn expect(&mut self, punctuation: char) -> Result<(), Error> {
        if self.eat(punctuation) { Ok(()) } else { Err(self.expected(&format!("`{punctuation}`"))) }
    }

    /// Checks that nothing is left.
    pub fn end(&self) -> Result<(), Error> {
        if self.is_empty() { Ok(()) } else { Err(self.expected("the end of the statement")) }
    }

    /// An error that says `what` should have come next.
    pub fn expected(&self, what: &str) -> Error {
        match first_token(self.0) {
            "" => Error::new(format!("expected {what}")).at(self.0),
            token => Error::new(format!("expected {what}, found `{token}`")).at(token),
        }
    }

    /// Takes a name, which may be in quotes.
    pub fn name(&mut self) -> Result<&'a str, Error> {
        if self.0.starts_with('"') {
            return self.quoted();
        }
        match split_word(self.0).0.as_bytes() {
            [] | [b'0'..=b'9', ..] => Err(self.expected("a name")),
            word => Ok(self.take(word.len())),
        }
    }

    /// Takes a string, and gives what stands between its quotes as it is.
    pub fn quoted(&mut self) -> Result<&'a str, Error> {
        if !self.0.starts_with('"') {
            return Err(self.expected("a string"));
        }
        let string = self.take(quotation_length(self.0.as_bytes()));
        let is_closed = |inner: &&str| inner.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 0;
        let inner = string[1..].strip_suffix('"').filter(is_closed);
        inner.ok_or_else(|| Error::new("this string is never closed").at(string))
    }

    /// Takes a string, and gives the bytes that it stands for.
    pub fn string(&mut self) -> Result<Vec<u8>, Error> {
        let mut rest = self.quoted()?;
        if rest.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Error::new("this string is not UTF-8").at(rest).help("write other bytes as `\\xNN`"));
        }
        let mut bytes = Vec::with_capacity(rest.len());
        while let Some((plain, escape)) = rest.split_once('\\') {
            bytes.extend(plain.bytes());
            let number = |skip: usize, radix: u32, most: usize| {
                let digits = escape[skip..].chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
                u8::from_str_radix(&escape[skip..skip + digits], radix).ok().map(|byte| (byte, skip + digits))
            };
            let (byte, length) = match escape.bytes().next() {
                Some(b'x' | b'X') => number(1, 16, usize::MAX),
                Some(b'0'..=b'7') => number(0, 8, 3),
                Some(b'b') => Some((8, 1)),
                Some(b'f') => Some((12, 1)),
                Some(b'n') => Some((b'\n', 1)),
                Some(b'r') => Some((b'\r', 1)),
                Some(b't') => Some((b'\t', 1)),
                Some(byte @ (b'"' | b'\\')) => Some((byte, 1)),
                _ => None,
            }
            .ok_or_else(|| Error::new("this escape stands for no byte").at(first_token(escape)))?;
            bytes.push(byte);
            rest = &escape[length..];
        }
        bytes.extend(rest.bytes());
        Ok(bytes)
    }

    /// Takes a string, and gives it as text.
    pub(crate) fn text(&mut self) -> Result<String, Error> {
        Ok(String::from_utf8_lossy(&self.string()?).into())
    }

    /// Reads items that commas separate, of which there may be none.
    pub fn list(&mut self, mut item: impl FnMut(&mut Self) -> Result<(), Error>) -> Result<(), Error> {
        while !self.is_empty() {
            item(self)?;
            if !self.is_empty() {
                self.expect(',')?;
            }
        }
        Ok(())
    }
}

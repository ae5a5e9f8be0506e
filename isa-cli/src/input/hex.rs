//! Machine code that was pasted as text: bare hex, an array, or a listing from another tool.

mod line;

use self::line::{Line, Width, tokens};
use super::{ByteOrder, Name};

/// The place and cause of a fault in a dump.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {reason}")]
#[non_exhaustive]
pub struct Error {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in the line, counted from 1.
    pub column: usize,
    /// What is wrong. It is safe to print.
    pub reason: String,
}

/// The bytes that a dump stands for. Eight hex digits are a dword, stored in `order`, and two are a byte.
///
/// ```
/// use isa_cli::input::{ByteOrder, hex};
///
/// assert_eq!(hex::parse(b"s_endpgm ; BF810000", ByteOrder::Little)?, [0x00, 0x00, 0x81, 0xbf]);
/// # Ok::<(), hex::Error>(())
/// ```
pub fn parse(dump: &[u8], order: ByteOrder) -> Result<Vec<u8>, Error> {
    let (text, ..) = encoding_rs::UTF_8.decode(dump);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = line::blank_block_comments(&text).map_err(|fault| fault.locate(&text))?;
    let mut reader =
        Reader { order, bytes: Vec::new(), width: None, next_address: None, declared: None, array: Array::NotSeen };
    text.lines().try_for_each(|line| reader.line(Line::split(line))).map_err(|fault| fault.locate(&text))?;
    match reader.array {
        Array::Open { bracket, .. } => Err(Fault::new(bracket, "is never closed").locate(&text)),
        _ if reader.bytes.is_empty() && !text.trim().is_empty() => {
            let reason = "found no machine code; expected bytes (`81 bf`), dwords (`BF810000`) or a listing of them";
            Err(Error { line: 1, column: 1, reason: reason.into() })
        }
        _ => Ok(reader.bytes),
    }
}

/// A slice of the dump, and the rest of a sentence about it.
struct Fault<'a> {
    culprit: &'a str,
    predicate: String,
}

impl<'a> Fault<'a> {
    fn new(culprit: &'a str, predicate: impl Into<String>) -> Self {
        Self { culprit, predicate: predicate.into() }
    }

    fn locate(self, text: &str) -> Error {
        let before = &text[..self.culprit.as_ptr().addr() - text.as_ptr().addr()];
        let shown = &self.culprit[..self.culprit.floor_char_boundary(40)];
        let ellipsis = if shown.len() < self.culprit.len() { "..." } else { "" };
        Error {
            line: before.matches('\n').count() + 1,
            column: before.chars().rev().take_while(|&c| c != '\n').count() + 1,
            reason: format!("`{}{ellipsis}` {}", Name(shown.as_bytes()), self.predicate),
        }
    }
}

#[derive(Clone, Copy)]
enum Array<'a> {
    NotSeen,
    Open { bracket: &'a str, element: Option<Width> },
    Closed,
}

struct Reader<'a> {
    order: ByteOrder,
    bytes: Vec<u8>,
    /// The width of the values so far.
    width: Option<Width>,
    next_address: Option<u64>,
    /// The element type of a declaration whose array opens on a later line.
    declared: Option<Width>,
    array: Array<'a>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: Line<'a>) -> Result<(), Fault<'a>> {
        let code = line.code;
        if let Array::Open { element, .. } = self.array {
            return self.elements(code, element);
        }
        if line::is_data(code) {
            return self.values(code);
        }
        if let Some(list) = line.encoding()? {
            return tokens(list).try_for_each(|byte| match line::strip_0x(byte) {
                Some(_) => self.values(byte),
                None => Err(Fault::new(byte, "stands for bits that a fixup has yet to fill in")),
            });
        }
        if let Some((address, values)) = line.addressed() {
            return self.values_at(address, values);
        }
        if let Some(words) = line.commented_words() {
            if code.is_empty() {
                return Err(Fault::new(words, "could be code or a comment; remove the `;` or the line"));
            }
            return self.values(words);
        }
        if let Some((declaration, bracket, rest)) = line.array_start() {
            if !declaration.is_empty() && !self.bytes.is_empty() {
                return Err(Fault::new(declaration, "starts a second piece of code; give one array at a time"));
            }
            let element = Width::declared(declaration).or(self.declared.take());
            self.array = Array::Open { bracket, element };
            return self.elements(rest, element);
        }
        if line.starts_section() {
            self.next_address = None;
            return Ok(());
        }
        if code.ends_with('=') {
            self.declared = Width::declared(code);
        }
        // A title comes before the code, and the rest of a program after its array.
        let prose_allowed = self.bytes.is_empty() || matches!(self.array, Array::Closed);
        match code {
            "..." => Err(Fault::new(code, "stands for bytes that were left out; `objdump -z` prints them")),
            _ if line.emits_data() => Err(Fault::new(code, "is assembly source with no encoding beside it")),
            _ if line.is_decoration() || (prose_allowed && line::is_prose(code)) => Ok(()),
            _ if line::is_prose(code) => Err(Fault::new(code, "is neither hex nor an instruction with its encoding")),
            _ => self.values(code),
        }
    }

    fn values_at(&mut self, label: &'a str, values: &'a str) -> Result<(), Fault<'a>> {
        let address = line::address(label).ok_or_else(|| Fault::new(label, "is not an address"))?;
        if let Some(expected) = self.next_address.filter(|&expected| expected != address) {
            return Err(Fault::new(
                label,
                format!("does not follow on from the line before, which ends at {expected:#x}"),
            ));
        }
        let start = self.bytes.len();
        self.values(values)?;
        self.next_address = Some(address.wrapping_add((self.bytes.len() - start) as u64));
        Ok(())
    }

    fn values(&mut self, text: &'a str) -> Result<(), Fault<'a>> {
        tokens(text).try_for_each(|token| self.push(token, line::value(token, None)?))
    }

    /// Reads a line's worth of an array, in which numbers follow the rules of C.
    fn elements(&mut self, text: &'a str, element: Option<Width>) -> Result<(), Fault<'a>> {
        let (inside, after) = text.split_once(['}', ']']).map_or((text, None), |(inside, after)| (inside, Some(after)));
        for token in tokens(inside) {
            if line::strip_0x(token).is_none() && (token != "0" || element.is_none()) {
                return Err(Fault::new(token, "has no `0x`, so in an array it may not be hex"));
            }
            self.push(token, line::value(token.trim_end_matches(['u', 'U', 'l', 'L']), element)?)?;
        }
        if let Some(after) = after {
            self.array = Array::Closed;
            if let Some(token) = tokens(after).find(|token| token.contains(char::is_alphanumeric)) {
                return Err(Fault::new(token, "follows the end of the array"));
            }
        }
        Ok(())
    }

    fn push(&mut self, token: &'a str, (value, width): (u32, Width)) -> Result<(), Fault<'a>> {
        // A mixture usually means a column of offsets, or a dword that lost its leading zeros.
        if self.width.replace(width).is_some_and(|earlier| earlier != width) {
            return Err(Fault::new(token, "mixes bytes and dwords in one dump; an address needs a `:` after it"));
        }
        match (width, self.order) {
            (Width::Byte, _) => self.bytes.push(value as u8),
            (Width::Dword, ByteOrder::Little) => self.bytes.extend(value.to_le_bytes()),
            (Width::Dword, ByteOrder::Big) => self.bytes.extend(value.to_be_bytes()),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;

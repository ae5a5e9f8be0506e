//! Machine code that was pasted as text: bare hex, an array, or a listing from another tool.

mod line;
mod source;
mod table;

use self::line::{Line, Width, tokens};
use self::source::Conditions;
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
    if let Some(bytes) = table::parse(&text, order) {
        return bytes.map_err(|fault| fault.locate(&text));
    }
    let text = line::blank_block_comments(&text).map_err(|fault| fault.locate(&text))?;
    let mut reader = Reader::new(order);
    text.lines().try_for_each(|line| reader.line(line)).map_err(|fault| fault.locate(&text))?;
    reader.first_column.check().map_err(|fault| fault.locate(&text))?;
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
    Open { bracket: &'a str, element: Option<Width>, length: Option<(&'a str, usize)> },
    Closed,
}

struct Reader<'a> {
    order: ByteOrder,
    bytes: Vec<u8>,
    /// The width of the values so far.
    width: Option<Width>,
    /// The address that the first byte would have, by the addresses of the current section.
    origin: Option<u64>,
    /// A line that was taken for a title, but that would be an instruction in a listing.
    doubtful_title: Option<&'a str>,
    /// A declaration whose array opens on a later line.
    declaration: &'a str,
    array: Array<'a>,
    conditions: Conditions<'a>,
    /// An alignment that is not met, whose padding the dump does not show.
    padding: Option<&'a str>,
    first_column: FirstColumn<'a>,
}

/// Watches lines of bare values for a first column that counts up as offsets do.
#[derive(Default)]
struct FirstColumn<'a> {
    /// What the next line would start with, counting bytes or counting values.
    next: Option<[u64; 2]>,
    pairs: usize,
    counting_pairs: usize,
    culprit: Option<&'a str>,
}

impl<'a> FirstColumn<'a> {
    fn watch(&mut self, line: &'a str) -> Result<(), Fault<'a>> {
        let Some(first) = tokens(line).next() else { return Ok(()) };
        let (value, width) = line::value(first, None)?;
        let rest = line.strip_prefix(first).unwrap_or_default();
        let is_set_apart =
            (rest.starts_with("  ") || rest.starts_with('\t')) && rest.trim().split(' ').all(line::is_dword);
        if is_set_apart && width == Width::Dword && tokens(rest).count() > 1 {
            return Err(Fault::new(first, "stands apart, so it may be an address; put a `:` after it if it is"));
        }
        if let Some(next) = self.next.take() {
            self.pairs += 1;
            if next.contains(&value) {
                self.counting_pairs += 1;
                self.culprit.get_or_insert(first);
            }
        }
        let others = tokens(line).count() as u64 - 1;
        let size = others * width as u64;
        self.next = (size > 0 && size.is_multiple_of(4)).then_some([value + size, value + others]);
        Ok(())
    }

    fn check(&self) -> Result<(), Fault<'a>> {
        let advice = "counts up from the line before, as an address does; put a `:` after each, or one value on a line";
        self.culprit.filter(|_| 2 * self.counting_pairs > self.pairs).map_or(Ok(()), |it| Err(Fault::new(it, advice)))
    }
}

impl<'a> Reader<'a> {
    fn new(order: ByteOrder) -> Self {
        let (bytes, width, origin, doubtful_title, declaration, conditions, padding, first_column) = Default::default();
        let array = Array::NotSeen;
        Self { order, bytes, width, origin, doubtful_title, declaration, array, conditions, padding, first_column }
    }

    fn line(&mut self, text: &'a str) -> Result<(), Fault<'a>> {
        let line = Line::split(text);
        let code = line.code;
        if let Array::Open { bracket, element, length } = self.array {
            self.conditions.read(text, Some(bracket))?;
            return self.elements(code, element, length);
        }
        self.conditions.read(text, None)?;
        if line::is_data(code) {
            self.first_column.watch(code)?;
            return self.values(code);
        }
        if let Some(title) = self.doubtful_title.filter(|_| line.is_listed_instruction()) {
            return Err(Fault::new(title, "looks like an instruction, but has no encoding beside it"));
        }
        if let Some(list) = line.encoding()? {
            return tokens(list).try_for_each(|byte| match line::strip_0x(byte) {
                Some(_) => self.values(byte),
                None => Err(Fault::new(byte, "stands for bits that a fixup has yet to fill in")),
            });
        }
        if let Some((address, values)) = line.examined() {
            return self.at(address, |reader| tokens(values).try_for_each(|it| reader.push(it, line::examined(it)?)));
        }
        if let Some((address, values)) = line.addressed() {
            if line::is_binary(values) && !code.ends_with(values) {
                return Err(Fault::new(values, "may be the bits that `xxd -b` prints; dump hex digits instead"));
            }
            return self.at(address, |reader| reader.values(values));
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
            let declaration = if declaration.is_empty() { std::mem::take(&mut self.declaration) } else { declaration };
            self.conditions.read(text, Some(bracket))?;
            let element = Width::declared(declaration);
            let length = source::declared_length(declaration).filter(|_| self.bytes.is_empty());
            self.array = Array::Open { bracket, element, length };
            return self.elements(rest, element, length);
        }
        if line.starts_section() {
            self.origin = None;
            return Ok(());
        }
        if line.alignment().is_some_and(|alignment| !self.bytes.len().is_multiple_of(alignment)) {
            self.padding = Some(code);
        } else if line.changes_section() {
            self.padding = None;
        }
        if code.ends_with('=') {
            if !self.bytes.is_empty() {
                return Err(Fault::new(code, "starts a second piece of code; give one array at a time"));
            }
            self.declaration = code;
        }
        // A title comes before the code, and the rest of a program after its array.
        let is_after_array = matches!(self.array, Array::Closed) && !line::holds_dword(code);
        let is_skipped = (self.bytes.is_empty() || is_after_array) && line.is_title();
        if is_skipped && line.looks_like_instruction() {
            self.doubtful_title.get_or_insert(code);
        }
        match code {
            "*" => Err(Fault::new(code, "stands for repeated lines, but not for how many; `od -v` prints them all")),
            _ if line.is_ellipsis() => {
                Err(Fault::new(code, "stands for bytes that were left out; `objdump -z` prints them"))
            }
            _ if line.emits_data() => Err(Fault::new(code, "is assembly source with no encoding beside it")),
            _ if line.is_decoration() || line.is_debugger_talk() || is_skipped => Ok(()),
            _ if line::is_prose(code) => Err(Fault::new(code, "is neither hex nor an instruction with its encoding")),
            _ => self.values(code),
        }
    }

    /// Reads values at an address, which must follow on from those before.
    fn at(&mut self, label: &'a str, read: impl FnOnce(&mut Self) -> Result<(), Fault<'a>>) -> Result<(), Fault<'a>> {
        let address = line::address(label).ok_or_else(|| Fault::new(label, "is not an address"))?;
        let offset = self.bytes.len() as u64;
        let expected = self.origin.get_or_insert(address.wrapping_sub(offset)).wrapping_add(offset);
        if expected != address {
            return Err(Fault::new(
                label,
                format!("does not follow on from the line before, which ends at {expected:#x}"),
            ));
        }
        read(self)
    }

    fn values(&mut self, text: &'a str) -> Result<(), Fault<'a>> {
        tokens(text).try_for_each(|token| self.push(token, line::value(token, None)?))
    }

    /// Reads a line's worth of an array, in which numbers follow the rules of C.
    fn elements(
        &mut self,
        text: &'a str,
        element: Option<Width>,
        length: Option<(&'a str, usize)>,
    ) -> Result<(), Fault<'a>> {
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
            let count = self.bytes.len() / self.width.map_or(1, |width| width as usize);
            if let Some((digits, _)) = length.filter(|&(_, declared)| declared != count) {
                return Err(Fault::new(digits, format!("is the array's length, but it lists {count} values")));
            }
        }
        Ok(())
    }

    fn push(&mut self, token: &'a str, (value, width): (u64, Width)) -> Result<(), Fault<'a>> {
        self.conditions.check()?;
        if let Some(directive) = self.padding {
            return Err(Fault::new(directive, "adds padding that the listing does not show; disassemble the object"));
        }
        // A mixture usually means a column of offsets, or a dword that lost its leading zeros.
        if self.width.replace(width).is_some_and(|earlier| earlier != width) {
            return Err(Fault::new(token, "mixes bytes and dwords in one dump; an address needs a `:` after it"));
        }
        let bytes = &value.to_le_bytes()[..width as usize];
        match self.order {
            ByteOrder::Little => self.bytes.extend(bytes),
            ByteOrder::Big => self.bytes.extend(bytes.iter().rev()),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;

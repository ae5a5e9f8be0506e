//! Source text, places in it, and its division into statements.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use crate::arguments::split_word;
use crate::{Error, Place, Syntax, limits};

/// A file, or one expansion of a macro's body. An expansion has the lines of its body, so it reports that file.
pub(crate) struct Source {
    pub text: String,
    pub is_ascii: bool,
    pub path: Rc<str>,
    pub caller: Option<(Origin, Span)>,
    first_line: usize,
    /// After how many lines the text repeats its body, or 0.
    period: usize,
    /// An offset and the number of line ends before it, to count on from.
    counted: Cell<(usize, usize)>,
}

pub(crate) enum Origin {
    Include,
    Macro(Rc<str>),
    Repetition,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Include => f.write_str("in the file included here"),
            Self::Macro(name) => write!(f, "in this call of `{name}`"),
            Self::Repetition => f.write_str("in this repetition"),
        }
    }
}

impl Source {
    pub fn new(text: String, path: Rc<str>, first_line: usize, caller: Option<(Origin, Span)>) -> Rc<Self> {
        Self::repeating(text, path, first_line, 0, caller)
    }

    pub fn repeating(
        text: String,
        path: Rc<str>,
        first_line: usize,
        period: usize,
        caller: Option<(Origin, Span)>,
    ) -> Rc<Self> {
        Rc::new(Self { is_ascii: text.is_ascii(), text, path, caller, first_line, period, counted: Cell::new((0, 0)) })
    }

    pub fn line_of(&self, offset: usize) -> usize {
        let (from, line) = self.counted.get();
        let between = memchr::memchr_iter(b'\n', &self.text.as_bytes()[from.min(offset)..from.max(offset)]).count();
        let line = if offset < from { line - between } else { line + between };
        self.counted.set((offset, line));
        self.first_line + line.checked_rem(self.period).unwrap_or(line)
    }

    /// The offsets of the text at `addresses`, if it is part of this source.
    pub fn locate(&self, addresses: &Range<usize>) -> Option<Range<usize>> {
        let base = self.text.as_ptr().addr();
        let range = addresses.start.checked_sub(base)?..addresses.end.checked_sub(base)?;
        self.text.get(range.clone()).map(|_| range)
    }
}

#[derive(Clone)]
pub(crate) struct Span {
    pub source: Rc<Source>,
    pub range: Range<usize>,
}

impl Span {
    /// For what no statement causes.
    pub fn nowhere() -> Self {
        Span { source: Source::new(String::new(), "".into(), 1, None), range: 0..0 }
    }

    pub fn caller(&self) -> Option<&(Origin, Span)> {
        self.source.caller.as_ref()
    }

    /// The calls that led here, innermost first. The middle of a long chain is left out.
    pub fn backtrace(&self) -> Vec<(String, Place)> {
        const KEPT_AT_EACH_END: usize = 5;
        let mut callers: Vec<_> = std::iter::successors(self.caller(), |(_, call)| call.caller()).collect();
        if callers.len() > 2 * KEPT_AT_EACH_END {
            callers.drain(KEPT_AT_EACH_END..callers.len() - KEPT_AT_EACH_END);
        }
        callers.into_iter().map(|(origin, call)| (origin.to_string(), call.place())).collect()
    }

    pub fn place(&self) -> Place {
        const REACH: usize = 400;
        let (text, at) = (&self.source.text, self.range.start);
        let before = &text[text.floor_char_boundary(at.saturating_sub(REACH))..at];
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = text[at..text.floor_char_boundary(at + REACH)].lines().next().unwrap_or_default();
        Place {
            path: self.source.path.to_string(),
            line: self.source.line_of(at),
            text: [before, after].concat(),
            range: before.len()..before.len() + self.range.len().min(after.len()),
        }
    }
}

/// Finds where statements end.
pub(crate) struct Splitter {
    comment: u8,
    /// What must follow that byte.
    comment_rest: &'static [u8],
    separator: u8,
    verbatim_blocks: &'static [(&'static str, &'static str)],
}

impl Splitter {
    pub fn new(syntax: &Syntax) -> Self {
        Self {
            comment: syntax.comment,
            comment_rest: syntax.comment_rest(),
            separator: syntax.separator.unwrap_or(b'\n'),
            verbatim_blocks: syntax.verbatim_blocks,
        }
    }

    /// The statement at `from`, without outer blanks or a comment, and where the next one starts.
    #[inline]
    pub fn statement(&self, text: &str, from: usize) -> (Range<usize>, usize) {
        let bytes = text.as_bytes();
        let start = from + bytes[from..].iter().take_while(|&&byte| is_blank(byte)).count();
        if bytes.get(start) == Some(&b'#') {
            return (start..start, after_line(bytes, start));
        }
        let mut at = start;
        let next = loop {
            at += self.ordinary_run(&bytes[at..]);
            match bytes[at..] {
                [] => break at,
                [b'\n' | b'\r', ..] => break at + 1,
                [b'"' | b'\'', ..] => at += quotation_length(&bytes[at..]),
                [b'/', b'/', ..] => break after_line(bytes, at),
                _ if self.starts_comment(&bytes[at..]) => break after_line(bytes, at),
                [byte, ..] if byte == self.separator => break at + 1,
                _ => at += 1,
            }
        };
        (start..start + bytes[start..at].trim_ascii_end().len(), next)
    }

    #[inline]
    fn starts_comment(&self, text: &[u8]) -> bool {
        matches!(text, [first, rest @ ..] if *first == self.comment && rest.starts_with(self.comment_rest))
    }

    /// Whether `byte` may end a statement or start a quotation. It has no branches, so that it vectorises.
    #[inline]
    fn is_special(&self, byte: u8) -> bool {
        [b'\n', b'\r', b'/', b'"', b'\'', self.comment, self.separator]
            .iter()
            .fold(false, |any, &it| any | (it == byte))
    }

    #[inline]
    fn ordinary_run(&self, bytes: &[u8]) -> usize {
        let (chunks, rest) = bytes.as_chunks::<16>();
        for (index, chunk) in chunks.iter().enumerate() {
            let mut marks = [0; 16];
            for (mark, &byte) in marks.iter_mut().zip(chunk) {
                *mark = if self.is_special(byte) { 0xff } else { 0 };
            }
            if marks != [0; 16] {
                return index * 16 + u128::from_le_bytes(marks).trailing_zeros() as usize / 8;
            }
        }
        chunks.len() * 16 + rest.iter().take_while(|&&byte| !self.is_special(byte)).count()
    }

    /// A file's text, without its byte order mark, lone CRs and block comments. Lines keep their numbers.
    pub fn prepare(&self, bytes: Vec<u8>) -> Result<String, Error> {
        if matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
            return Err(Error::fatal("this file is UTF-16").help("save it as UTF-8"));
        }
        let mut text = text_of(bytes);
        if text.len() > limits::SOURCE {
            return Err(Error::fatal(format!("the source exceeds the limit of {} GiB", limits::SOURCE >> 30)));
        }
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        if memchr::memmem::find(text.as_bytes(), b"/*").is_some() {
            self.without_block_comments(&text, true)
        } else {
            Ok(text)
        }
    }

    /// Blanks the block comments. Either lines keep their numbers, or else bytes keep their offsets.
    pub fn without_block_comments(&self, text: &str, keeps_lines: bool) -> Result<String, Error> {
        let bytes = text.as_bytes();
        let mut out = String::with_capacity(text.len());
        // A comment does not end a statement, so the line ends inside it move to after that statement.
        let mut at = 0;
        let mut line_is_blank = true;
        let mut moved_lines = 0;
        while at < bytes.len() {
            let length = match bytes[at..] {
                [b'/', b'*', ..] => {
                    let Some(end) = memchr::memmem::find(&bytes[at + 2..], b"*/") else {
                        let line = text[..at].matches('\n').count() + 1;
                        return Err(Error::fatal(format!("the `/*` comment on line {line} is never closed")));
                    };
                    for byte in &bytes[at..at + end + 4] {
                        moved_lines += usize::from(*byte == b'\n' && !line_is_blank && keeps_lines);
                        out.push(if *byte == b'\n' && line_is_blank { '\n' } else { ' ' });
                    }
                    at += end + 4;
                    continue;
                }
                [b'\n', ..] => {
                    out.extend(std::iter::repeat_n('\n', std::mem::take(&mut moved_lines) + 1));
                    (at, line_is_blank) = (at + 1, true);
                    continue;
                }
                [b'"' | b'\'', ..] => quotation_length(&bytes[at..]),
                [byte, ..]
                    if self.starts_comment(&bytes[at..])
                        || byte == b'#' && line_is_blank
                        || bytes[at..].starts_with(b"//") =>
                {
                    memchr::memchr(b'\n', &bytes[at..]).unwrap_or(bytes.len() - at)
                }
                [byte, ..] if is_blank(byte) => 1,
                [b'.', ..] if line_is_blank && let Some(length) = self.verbatim_length(&text[at..]) => length,
                _ => self.ordinary_run(&bytes[at..]).max(1),
            };
            line_is_blank &= is_blank(bytes[at]);
            out.push_str(&text[at..at + length]);
            at += length;
        }
        Ok(out)
    }

    /// The length of the verbatim block that starts `text`, up to its closing directive or else the end.
    fn verbatim_length(&self, text: &str) -> Option<usize> {
        let starts_with = |line: &str, directive| split_word(line.trim_ascii_start()).0.eq_ignore_ascii_case(directive);
        let &(_, end) = self.verbatim_blocks.iter().find(|block| starts_with(text, block.0))?;
        let inside = text.split_inclusive('\n').take_while(|line| !starts_with(line, end));
        // The last line end is left to the caller, which then knows that a line begins.
        Some(text[..inside.map(str::len).sum()].trim_ascii_end().len())
    }
}

/// `bytes` as text in which every line end has an LF. Offsets stay, unless they are not UTF-8.
pub(crate) fn text_of(mut bytes: Vec<u8>) -> String {
    let mut at = 0;
    while let Some(distance) = memchr::memchr(b'\r', &bytes[at..]) {
        at += distance + 1;
        if bytes.get(at) != Some(&b'\n') {
            bytes[at - 1] = b'\n';
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into())
}

#[inline]
pub(crate) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | 0x0c)
}

fn after_line(bytes: &[u8], from: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &bytes[from..]).map_or(bytes.len(), |length| from + length + 1)
}

/// The length of the string or character constant that starts `bytes`. An open string ends with its line.
pub(crate) fn quotation_length(bytes: &[u8]) -> usize {
    match bytes {
        [b'\'', b'\\', b' '..=b'~', b'\'', ..] => 4,
        [b'\'', b' '..=b'~', b'\'', ..] => 3,
        [b'"', ..] => {
            let mut at = 1;
            loop {
                match bytes[at..] {
                    [] | [b'\n', ..] => return at,
                    [b'"', ..] => return at + 1,
                    [b'\\', b'"' | b'\\', ..] => at += 2,
                    _ => at += 1,
                }
            }
        }
        _ => 1,
    }
}

//! The shapes that a line of a dump can have.

use super::Fault;

const DATA_DIRECTIVES: &[&str] = &[
    ".byte", ".short", ".half", ".hword", ".int", ".long", ".word", ".dword", ".quad", ".2byte", ".4byte", ".8byte",
    ".float", ".double", ".ascii", ".asciz", ".string", ".fill", ".zero", ".space", ".skip", ".incbin",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Byte,
    Dword,
}

impl Width {
    /// The width of the element type in an array's declaration, if it is a familiar one.
    pub fn declared(declaration: &str) -> Option<Self> {
        let words = || declaration.split(|c: char| !c.is_alphanumeric() && c != '_');
        let names = |types: &[&str]| words().any(|word| types.iter().any(|name| word.eq_ignore_ascii_case(name)));
        if names(&["char", "uint8_t", "u8", "byte"]) {
            Some(Self::Byte)
        } else if names(&["short", "long"]) {
            None
        } else {
            names(&["int", "unsigned", "uint", "uint32_t", "u32", "dword"]).then_some(Self::Dword)
        }
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|token| !token.is_empty())
}

pub fn strip_0x(token: &str) -> Option<&str> {
    token.strip_prefix("0x").or_else(|| token.strip_prefix("0X"))
}

fn hex_digits(token: &str) -> Option<&str> {
    Some(strip_0x(token).unwrap_or(token))
        .filter(|rest| !rest.is_empty() && rest.bytes().all(|b| b.is_ascii_hexdigit()))
}

pub fn address(token: &str) -> Option<u64> {
    u64::from_str_radix(hex_digits(token)?, 16).ok()
}

/// A token's value and width. Unless the width is `declared`, the number of digits gives it.
pub fn value(token: &str, declared: Option<Width>) -> Result<(u32, Width), Fault<'_>> {
    let digits = hex_digits(token).ok_or_else(|| Fault::new(token, "is not a hex number"))?;
    let width = match (declared, digits.len()) {
        (Some(width), _) => width,
        (None, 2) => Width::Byte,
        (None, 8) => Width::Dword,
        (None, count) => {
            let advice = "write 2 for a byte or 8 for a dword";
            return Err(Fault::new(token, format!("is ambiguous: its count of hex digits is {count}; {advice}")));
        }
    };
    match u32::from_str_radix(digits, 16) {
        Ok(value) if width == Width::Dword || value <= 0xff => Ok((value, width)),
        _ => Err(Fault::new(token, "does not fit the array's element type")),
    }
}

fn is_value(token: &str) -> bool {
    hex_digits(token).is_some_and(|digits| matches!(digits.len(), 2 | 8))
}

/// Whether `text` is one or more bytes or dwords, and nothing else.
pub fn is_data(text: &str) -> bool {
    tokens(text).next().is_some() && tokens(text).all(is_value)
}

/// Whether `text` is mostly words, so that it cannot be hex with a slip in it.
pub fn is_prose(text: &str) -> bool {
    let near_value = |token: &&str| {
        let token = token.trim_matches(|c: char| !c.is_alphanumeric());
        let strays = token.chars().filter(|c| !c.is_ascii_hexdigit()).count();
        let mistyped = (token.len() == 2 && strays == 1 && token.starts_with(|c: char| c.is_ascii_digit()))
            || (token.len() >= 7 && strays <= 1);
        is_value(token) || strip_0x(token).is_some() || mistyped
    };
    let text_tokens = || text.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|token| !token.is_empty());
    text.contains(|c: char| c.is_alphabetic() && !c.is_ascii_hexdigit())
        && 2 * text_tokens().filter(near_value).count() < text_tokens().count()
}

/// Replaces each `/* */` comment with spaces, keeping lines and columns as they are.
pub fn blank_block_comments(text: &str) -> Result<String, Fault<'_>> {
    let mut blanked = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(['/', '#', ';']) {
        blanked.push_str(&rest[..start]);
        rest = &rest[start..];
        let end;
        if let Some(body) = rest.strip_prefix("/*") {
            end = body.find("*/").ok_or_else(|| Fault::new(&rest[..2], "is never closed"))? + 4;
            blanked.extend(rest[..end].chars().map(|c| if c == '\n' { c } else { ' ' }));
        } else {
            let comments_out_line = rest.starts_with("//") || rest.starts_with('#');
            end = if comments_out_line { rest.find('\n').unwrap_or(rest.len()) } else { 1 };
            blanked.push_str(&rest[..end]);
        }
        rest = &rest[end..];
    }
    Ok(blanked + rest)
}

/// A line, split where its comment starts.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub code: &'a str,
    /// The comment with its marker, or nothing.
    comment: &'a str,
}

impl<'a> Line<'a> {
    pub fn split(line: &'a str) -> Self {
        // The `;` of `[u8; 4]` starts no comment.
        let mut in_brackets = false;
        let start = line.char_indices().find(|&(at, c)| {
            in_brackets = c == '[' || (in_brackets && c != ']');
            c == '#' || (c == ';' && !in_brackets) || line[at..].starts_with("//")
        });
        let (code, comment) = line.split_at(start.map_or(line.len(), |(at, _)| at));
        Self { code: code.trim(), comment }.unless_separated(line)
    }

    /// Takes `;` between values for what it is, an unknown separator, so that no value is dropped as a comment.
    fn unless_separated(self, line: &'a str) -> Self {
        let next = self.comment.strip_prefix(';').and_then(|rest| rest.split(';').flat_map(tokens).next());
        if is_data(self.code) && next.is_some_and(is_value) { Self { code: line.trim(), comment: "" } } else { self }
    }

    /// The list in llvm-mc's `text ; encoding: [0x00,0x00]`.
    pub fn encoding(self) -> Result<Option<&'a str>, Fault<'a>> {
        const MARK: &str = "encoding: [";
        let Some(start) = self.comment.to_ascii_lowercase().find(MARK) else { return Ok(None) };
        let (mark, rest) = self.comment[start..].split_at(MARK.len());
        rest.split_once(']').map(|(list, _)| Some(list)).ok_or_else(|| Fault::new(mark, "is never closed"))
    }

    /// The address and values of objdump's `text // ADDRESS: WORDS <target>` or `ADDRESS: VALUES  text`.
    pub fn addressed(self) -> Option<(&'a str, &'a str)> {
        let split = |text: &'a str| {
            let (label, rest) = text.trim().split_once(':')?;
            address(label).and(Some((label, rest.trim()))).filter(|_| !rest.trim().is_empty())
        };
        if let Some((label, rest)) = split(self.code) {
            let gap = [rest.find('\t'), rest.find("  ")].into_iter().flatten().min();
            return match gap.map(|at| rest.split_at(at)) {
                Some((values, text)) if !tokens(text).next().is_some_and(is_value) => Some((label, values)),
                _ => Some((label, rest)).filter(|_| !is_prose(rest)),
            };
        }
        let (label, rest) = split(self.comment.strip_prefix("//")?)?;
        let values = rest.split(['<', ';']).next()?;
        (!is_prose(values)).then_some((label, values))
    }

    /// The words of Mesa's `text ; WORDS`.
    pub fn commented_words(self) -> Option<&'a str> {
        let words = self.comment.strip_prefix(';')?.trim();
        let starts_with_dword = tokens(words).next().and_then(hex_digits).is_some_and(|digits| digits.len() == 8);
        let follows_text = self.code.is_empty() || self.code.contains(|c: char| !c.is_ascii_hexdigit());
        let follows_value = tokens(self.code).next().is_some_and(is_value);
        (starts_with_dword && follows_text && !follows_value && !is_prose(words)).then_some(words)
    }

    /// The declaration, the opening bracket and the rest of a line that starts an array.
    pub fn array_start(self) -> Option<(&'a str, &'a str, &'a str)> {
        let initialiser = self.code.find('=').map_or(0, |at| at + 1);
        let opening = self.code[initialiser..].trim_start_matches([' ', '\t', '&']);
        let (bracket, rest) = opening.split_at_checked(1).filter(|(bracket, _)| ["{", "["].contains(bracket))?;
        let is_title = initialiser == 0 && is_prose(rest);
        (!is_title).then_some((&self.code[..initialiser], bracket, rest))
    }

    /// Whether this is objdump's heading for a section, whose addresses start afresh.
    pub fn starts_section(self) -> bool {
        const HEADING: &str = "Disassembly of section";
        self.code.get(..HEADING.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADING))
    }

    pub fn emits_data(self) -> bool {
        tokens(self.code)
            .next()
            .is_some_and(|first| DATA_DIRECTIVES.iter().any(|name| first.eq_ignore_ascii_case(name)))
    }

    /// Whether the line is blank, a label, a directive, a rule or a Markdown fence.
    pub fn is_decoration(self) -> bool {
        let code = self.code;
        let is_label = code.ends_with(">:") || (code.ends_with(':') && tokens(code).count() == 1);
        is_label || code.starts_with('.') || code.starts_with("```") || !code.contains(char::is_alphanumeric)
    }
}

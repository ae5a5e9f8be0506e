//! The shapes that a line of a dump can have.

use super::Fault;

#[rustfmt::skip]
const DATA_DIRECTIVES: &[&str] = &[
    ".byte", ".short", ".half", ".hword", ".int", ".long", ".word", ".dword", ".quad", ".2byte", ".4byte", ".8byte",
    ".float", ".double", ".ascii", ".asciz", ".string", ".fill", ".zero", ".space", ".skip", ".incbin",
    ".octa", ".single", ".value", ".uleb128", ".sleb128", ".dc", ".dc.b", ".dc.w", ".dc.l", ".asciiz", ".org", ".inst",
    ".include", ".rept", ".irp", ".irpc",
];

/// The size of a value, in bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Width {
    Byte = 1,
    Half = 2,
    Dword = 4,
    Quad = 8,
}

impl Width {
    /// The width of the element type in an array's declaration, if it is a familiar one.
    pub fn declared(declaration: &str) -> Option<Self> {
        let words = || declaration.split(|c: char| !c.is_alphanumeric() && c != '_');
        let names = |types: &[&str]| words().any(|word| types.iter().any(|name| word.eq_ignore_ascii_case(name)));
        if names(&["char", "uint8_t", "int8_t", "u8", "i8", "byte"]) {
            Some(Self::Byte)
        } else if names(&["short", "uint16_t", "int16_t", "u16", "i16"]) {
            Some(Self::Half)
        } else if names(&["uint64_t", "int64_t", "u64", "i64"]) || declaration.contains("long long") {
            Some(Self::Quad)
        } else if names(&["long"]) {
            None
        } else {
            names(&["int", "unsigned", "uint", "uint32_t", "int32_t", "u32", "i32", "dword"]).then_some(Self::Dword)
        }
    }
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|token| !token.is_empty())
}

pub fn strip_0x(token: &str) -> Option<&str> {
    token.strip_prefix("0x").or_else(|| token.strip_prefix("0X"))
}

pub fn hex_digits(token: &str) -> Option<&str> {
    Some(strip_0x(token).unwrap_or(token))
        .filter(|rest| !rest.is_empty() && rest.bytes().all(|b| b.is_ascii_hexdigit()))
}

pub fn address(token: &str) -> Option<u64> {
    u64::from_str_radix(hex_digits(token)?, 16).ok()
}

/// A token's value and width. Unless the width is `declared`, the number of digits gives it.
pub fn value(token: &str, declared: Option<Width>) -> Result<(u64, Width), Fault<'_>> {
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
    match u64::from_str_radix(digits, 16) {
        Ok(value) if value <= u64::MAX >> (64 - 8 * width as u32) => Ok((value, width)),
        _ => Err(Fault::new(token, "does not fit the array's element type")),
    }
}

/// A value of gdb's `x` command, whose digits are padded to its width.
pub fn examined(token: &str) -> Result<(u64, Width), Fault<'_>> {
    let width = match strip_0x(token).map(str::len) {
        Some(4) => Some(Width::Half),
        Some(16) => Some(Width::Quad),
        Some(_) => None,
        None => return Err(Fault::new(token, "has no `0x`, so it may not be hex; examine memory with `x/x`")),
    };
    value(token, width)
}

pub fn is_dword(token: &str) -> bool {
    hex_digits(token).is_some_and(|digits| digits.len() == 8)
}

/// Whether `text` is several groups of eight binary digits.
pub fn is_binary(text: &str) -> bool {
    tokens(text).count() > 1 && tokens(text).all(|it| it.len() == 8 && it.bytes().all(|digit| b"01".contains(&digit)))
}

pub fn holds_dword(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|word| is_dword(word.trim_end_matches(['u', 'U', 'l', 'L'])))
}

/// Splits `ADDRESS: REST`. gdb may put an arrow before the address and a `<symbol>` after it.
fn split_address(text: &str) -> Option<(&str, &str)> {
    let text = text.trim().trim_start_matches("=>").trim_start();
    let (label, rest) = text.split_at(text.find([':', ' '])?);
    let rest = if rest.starts_with(" <") { rest.split_once(">:")?.1 } else { rest.strip_prefix(':')? };
    address(label).and(Some((label, rest))).filter(|_| !rest.trim().is_empty())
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

    /// The address and values of gdb's `x` command, which puts a tab before each.
    pub fn examined(self) -> Option<(&'a str, &'a str)> {
        let (label, values) = split_address(self.code)?;
        let is_number = |token: &str| strip_0x(token).is_some() || token.parse::<i128>().is_ok();
        let is_examined = strip_0x(label).is_some() && tokens(values).all(is_number);
        let has_prefixes = tokens(values).all(|token| strip_0x(token).is_some());
        let has_tabs = values.starts_with('\t') && !values.contains(' ');
        (is_examined && (has_tabs || has_prefixes && self.code.contains(">:"))).then_some((label, values))
    }

    /// The address and values of objdump's `text // ADDRESS: WORDS <target>` or `ADDRESS: VALUES  text`.
    pub fn addressed(self) -> Option<(&'a str, &'a str)> {
        let split = |text: &'a str| split_address(text).map(|(label, rest)| (label, rest.trim()));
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

    /// The alignment that a directive asks for, in bytes. `.align` is left out, since its unit depends on the target.
    pub fn alignment(self) -> Option<usize> {
        let mut words = tokens(self.code);
        let directive = words.next()?.to_ascii_lowercase();
        let number = words.next()?;
        let number = strip_0x(number).map_or(number.parse(), |digits| u32::from_str_radix(digits, 16)).ok()?;
        match directive.trim_end_matches(['w', 'l']) {
            ".p2align" => 1usize.checked_shl(number),
            ".balign" => Some(number.max(1) as usize),
            _ => None,
        }
    }

    pub fn changes_section(self) -> bool {
        let is_named = |word: &str| [".section", ".text"].iter().any(|name| word.eq_ignore_ascii_case(name));
        tokens(self.code).next().is_some_and(is_named)
    }

    pub fn emits_data(self) -> bool {
        tokens(self.code)
            .find(|token| !token.ends_with(':'))
            .is_some_and(|first| DATA_DIRECTIVES.iter().any(|name| first.eq_ignore_ascii_case(name)))
    }

    /// Whether the line marks a place where something was left out.
    pub fn is_ellipsis(self) -> bool {
        let is_dots = self.code.contains(['…', '⋮']) || self.code.matches('.').count() > 1;
        is_dots && !self.code.contains(char::is_alphanumeric)
    }

    /// Whether the line is gdb's prompt, or closes its listing.
    pub fn is_debugger_talk(self) -> bool {
        self.code.starts_with("(gdb)") || self.code.eq_ignore_ascii_case("End of assembler dump.")
    }

    /// Whether the line is words that can stand above a dump, and no part of one.
    pub fn is_title(self) -> bool {
        let mut words = tokens(self.code).map(|word| word.trim_end_matches(':'));
        let starts_as_code = match (words.next().and_then(hex_digits), words.next().and_then(hex_digits)) {
            (Some(first), second) => first.len() >= 6 || second.is_some_and(|second| second.len() >= 2),
            (None, _) => false,
        };
        let is_code = self.addressed().is_some()
            || self.examined().is_some()
            || self.commented_words().is_some()
            || self.array_start().is_some()
            || self.emits_data()
            || !matches!(self.encoding(), Ok(None));
        let is_words = self.is_decoration() || self.is_debugger_talk() || is_prose(self.code) && !starts_as_code;
        is_words && !is_code
    }

    /// Whether the line starts with a word such as `s_nop`, or names a register such as `$2`.
    pub fn looks_like_instruction(self) -> bool {
        let mut words = tokens(self.code);
        let is_word = |word: &&str| word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        words.next().filter(is_word).is_some_and(|first| first.contains('_') || words.any(|it| it.starts_with('$')))
    }

    /// Whether the line is an instruction with its encoding in a comment.
    pub fn is_listed_instruction(self) -> bool {
        let is_addressed = self.addressed().is_some() && split_address(self.code).is_none();
        is_addressed || self.commented_words().is_some() || matches!(self.encoding(), Ok(Some(_)))
    }

    /// Whether the line holds at most a comment, a rule or a Markdown fence.
    pub fn is_blank(self) -> bool {
        self.code.starts_with("```") || !self.code.contains(char::is_alphanumeric)
    }

    /// Whether the line is blank, a label, a directive, a rule or a Markdown fence.
    pub fn is_decoration(self) -> bool {
        let code = self.code;
        let is_label = code.ends_with(">:") || (code.ends_with(':') && tokens(code).count() == 1);
        is_label || code.starts_with('.') || self.is_blank()
    }
}

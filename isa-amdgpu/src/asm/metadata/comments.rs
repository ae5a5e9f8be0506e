//! Takes the assembler's comments out of YAML, and leaves its strings as they are.

/// What the text is in the middle of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Within {
    /// The place where a value may start.
    #[default]
    Gap,
    Plain,
    Quotes(u8),
    Comment,
    /// The lines after `|` or `>`, which are indented by more than this.
    Block(usize),
}

/// Reads a document line by line.
#[derive(Default)]
pub(super) struct Comments {
    within: Within,
}

pub(super) fn indentation(line: &str) -> usize {
    line.len() - line.trim_ascii_start().len()
}

impl Comments {
    /// The next line, with blanks for its comments.
    pub fn blank(&mut self, line: &str) -> String {
        match self.within {
            Within::Block(parent) if line.trim_ascii().is_empty() || indentation(line) > parent => return line.into(),
            Within::Block(_) | Within::Plain => self.within = Within::Gap,
            _ => {}
        }
        let mut bytes = line.as_bytes().to_vec();
        let mut at = 0;
        while at < bytes.len() {
            let (length, is_comment) = self.token(line, at);
            if is_comment {
                bytes[at..at + length].fill(b' ');
            }
            at += length;
        }
        let is_in_string = matches!(self.within, Within::Quotes(_));
        String::from_utf8_lossy(if is_in_string { &bytes } else { bytes.trim_ascii_end() }).into()
    }

    /// Passes what starts at `at`, and tells its length and whether it is part of a comment.
    fn token(&mut self, line: &str, at: usize) -> (usize, bool) {
        let (before, rest) = line.as_bytes().split_at(at);
        let is_after_blank = before.last().is_none_or(u8::is_ascii_whitespace);
        let is_before_blank = rest.get(1).is_none_or(u8::is_ascii_whitespace);
        let (within, length, is_comment) = match (self.within, rest) {
            (Within::Comment, [b'*', b'/', ..]) => (Within::Gap, 2, true),
            (Within::Comment, _) => (Within::Comment, 1, true),
            (Within::Quotes(b'"'), [b'\\', _, ..]) | (Within::Quotes(b'\''), [b'\'', b'\'', ..]) => {
                (self.within, 2, false)
            }
            (Within::Quotes(quote), [first, ..]) if *first == quote => (Within::Gap, 1, false),
            (Within::Quotes(_), _) => (self.within, 1, false),
            (_, [b';', ..] | [b'/', b'/', ..]) => (self.within, rest.len(), true),
            (_, [b'#', ..]) if is_after_blank => (self.within, rest.len(), true),
            (Within::Plain, [b'/', b'*', ..]) if let Some(length) = inner_comment(rest) => (self.within, length, false),
            (_, [b'/', b'*', ..]) => (Within::Comment, 2, true),
            (Within::Gap, [quote @ (b'"' | b'\''), ..]) => (Within::Quotes(*quote), 1, false),
            (Within::Gap, [b'|' | b'>', ..]) => (Within::Block(parent_indentation(line, at)), 1, false),
            (Within::Block(_), _) => (self.within, 1, false),
            (Within::Gap, [b'!', ..]) => (Within::Gap, rest.iter().take_while(|&&it| it != b' ').count(), false),
            (Within::Gap, [b'-', ..]) | (_, [b':', ..]) if is_before_blank => (Within::Gap, 1, false),
            (Within::Gap, [b':' | b'[' | b'{', ..]) | (_, [b',', ..]) => (Within::Gap, 1, false),
            (_, [b' ' | b'\t', ..]) => (self.within, 1, false),
            _ => (Within::Plain, 1, false),
        };
        self.within = within;
        (length, is_comment)
    }
}

/// The length of the `/* */` that starts `rest`, if more of a plain value follows, which makes it part of that value.
fn inner_comment(rest: &[u8]) -> Option<usize> {
    let length = rest[2..].windows(2).position(|pair| pair == b"*/")? + 4;
    let next = rest[length..].trim_ascii_start().first()?;
    (!b",]};#/".contains(next)).then_some(length)
}

/// The column of the key, or else of the last dash, whose value starts at `at`.
fn parent_indentation(line: &str, at: usize) -> usize {
    let key = line.len() - line.trim_start_matches([' ', '-']).len();
    if key < at { key } else { line[..key].rfind('-').unwrap_or(0) }
}

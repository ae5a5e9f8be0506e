//! Instructions to text.

use core::fmt;
use core::ops::Range;

use crate::table::{MAX_OPERANDS, Syntax};
use crate::{Site, Style, Untyped};

const CAPACITY: usize = 512;

/// A buffer for the text of one instruction. It holds 512 bytes, several times the longest real instruction;
/// text past that is replaced by `...`.
#[derive(Clone)]
pub struct Text {
    bytes: [u8; CAPACITY + 3],
    len: usize,
}

impl Text {
    /// An empty buffer.
    pub const fn new() -> Self {
        Text { bytes: [0; _], len: 0 }
    }

    /// Empties it.
    #[inline]
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The text, as bytes.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.get(..self.len).unwrap_or(&[])
    }

    /// The text.
    #[inline]
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(self.as_bytes()).unwrap_or("")
    }

    /// Appends a string.
    #[inline]
    pub fn push(&mut self, text: &str) -> &mut Self {
        self.push_bytes(text.as_bytes())
    }

    #[inline]
    fn push_bytes(&mut self, text: &[u8]) -> &mut Self {
        let end = self.len + text.len();
        match self.bytes[..CAPACITY].get_mut(self.len..end) {
            Some(room) => {
                copy_short(room, text);
                self.len = end;
            }
            None => self.overflow(),
        }
        self
    }

    #[cold]
    fn overflow(&mut self) {
        if let Some(room) = self.bytes.get_mut(self.len..).filter(|_| self.len <= CAPACITY) {
            room.fill(b'.');
            self.len = self.bytes.len();
        }
    }

    /// Appends a number in decimal.
    #[inline]
    pub fn decimal(&mut self, value: impl Into<i64>) -> &mut Self {
        self.number::<10>(value.into(), "", "-")
    }

    /// Appends a number as `0x1f` or `-0x1f`.
    #[inline]
    pub fn hex(&mut self, value: impl Into<i64>) -> &mut Self {
        self.number::<16>(value.into(), "0x", "-0x")
    }

    #[inline]
    fn number<const BASE: u64>(&mut self, value: i64, plus: &str, minus: &str) -> &mut Self {
        if value < 0 {
            self.push(minus)
        } else {
            self.push(plus)
        };
        let mut rest = value.unsigned_abs();
        let count = 1 + if BASE == 16 { (rest | 1).ilog2() / 4 } else { (rest | 1).ilog10() } as usize;
        match self.bytes[..CAPACITY].get_mut(self.len..self.len + count) {
            Some(room) => {
                for digit in room.iter_mut().rev() {
                    *digit = b"0123456789abcdef"[(rest % BASE) as usize];
                    rest /= BASE;
                }
                self.len += count;
            }
            None => self.overflow(),
        }
        self
    }
}

/// Copies with two overlapping moves, which for a few bytes beats a call to `memcpy`.
#[inline]
fn copy_short(to: &mut [u8], from: &[u8]) {
    fn both_ends<const N: usize>(to: &mut [u8], from: &[u8]) {
        let last = from.len() - N;
        to[..N].copy_from_slice(&from[..N]);
        to[last..last + N].copy_from_slice(&from[last..last + N]);
    }
    match from.len() {
        0 => {}
        1 => to[0] = from[0],
        2..=4 => both_ends::<2>(to, from),
        5..=8 => both_ends::<4>(to, from),
        9..=16 => both_ends::<8>(to, from),
        _ => to.copy_from_slice(from),
    }
}

impl Default for Text {
    fn default() -> Self {
        Text::new()
    }
}

impl fmt::Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text);
        Ok(())
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl Untyped {
    /// Appends its text.
    #[inline]
    pub fn print(&self, out: &mut Text) {
        self.print_marking(out, usize::MAX);
    }

    /// Appends its text, and tells where in `out` one operand stands, so that a label can take its place.
    pub fn print_marking(&self, out: &mut Text, operand: usize) -> Option<Range<usize>> {
        let (mnemonic, syntax) = self.spelling();
        out.push(mnemonic).push(self.plan.frame.suffix.1);
        let mut marked = None;
        for &(before, index) in syntax.steps {
            let index = usize::from(index);
            let Some(slot) = self.slot(index) else { continue };
            let (site, info) = (Site { instruction: self, slot, index }, &slot.kind.info);
            match info.style {
                Style::Positional => out.push(before),
                Style::Optional if site.raw() == info.default.into() && !info.text_only => continue,
                _ => out.push(" "),
            };
            let start = out.len;
            (slot.kind.print)(site, out);
            if out.len == start && info.style != Style::Positional {
                out.len -= 1;
            } else if index == operand {
                marked = Some(start..out.len);
            }
        }
        out.push(syntax.tail);
        marked
    }

    #[inline]
    fn spelling(&self) -> (&'static str, Syntax) {
        let family = self.raw.family;
        if self.row.has_printed_alias() {
            let values = self.values();
            let mut aliases = family.ops.get(usize::from(self.raw.op)).map_or(&[][..], |op| op.aliases).iter();
            let found = aliases.find(|alias| {
                let mut pins = alias.pinned.iter();
                alias.printed
                    && self.target.is_in(alias.processors)
                    && pins
                        .all(|(slot, pin)| Some(values[usize::from(*slot) % MAX_OPERANDS]) == pin.value(*slot, values))
            });
            if let Some(alias) = found {
                return (alias.mnemonic, alias.syntax);
            }
        }
        (family.mnemonics.get(self.row.mnemonic()).unwrap_or(&""), self.plan.syntax)
    }
}

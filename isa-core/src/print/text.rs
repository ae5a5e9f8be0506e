//! A buffer for the text of one instruction.

use core::fmt;

const CAPACITY: usize = 512;

/// Fixed text with its first bytes at hand, so that one move of a known size appends it.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Snippet<const N: usize> {
    head: [u8; N],
    pub(crate) text: &'static str,
}

#[allow(missing_docs)]
impl<const N: usize> Snippet<N> {
    pub const fn new(text: &'static str) -> Self {
        let mut head = [0; N];
        // The compiler's interpreter takes far longer over `copy_from_slice`.
        let (bytes, length) = (text.as_bytes(), text.len());
        let mut at = 0;
        while at < length && at < N {
            head[at] = bytes[at];
            at += 1;
        }
        Snippet { head, text }
    }
}

/// A buffer for the text of one instruction. It holds 512 bytes, several times the longest real instruction;
/// text past that is replaced by `...`.
#[derive(Clone)]
pub struct Text {
    bytes: [u8; CAPACITY + 3],
    pub(super) len: usize,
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

    #[inline(always)]
    pub(crate) fn paste<const N: usize>(&mut self, snippet: &Snippet<N>) -> &mut Self {
        self.put(&snippet.head, snippet.text.len()).unwrap_or_else(|| self.push_long(snippet.text.as_bytes()));
        self
    }

    /// Appends the first `count` bytes of a longer text, mostly by one move of a known size.
    #[inline(always)]
    pub(super) fn push_start_of(&mut self, text: &[u8], count: usize) {
        if text.first_chunk::<32>().and_then(|head| self.put(head, count)).is_none() {
            self.push_long(text.get(..count).unwrap_or(text));
        }
    }

    /// Appends the first `count` of some bytes, if there are that many and there is room for all.
    #[inline(always)]
    fn put<const N: usize>(&mut self, bytes: &[u8; N], count: usize) -> Option<()> {
        let at = self.len;
        (at <= CAPACITY - N && count <= N).then(|| {
            self.bytes[at..at + N].copy_from_slice(bytes);
            self.len = at + count;
        })
    }

    #[cold]
    #[inline(never)]
    fn push_long(&mut self, text: &[u8]) {
        self.push_bytes(text);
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
        let value = value.into();
        let digits = usize::try_from(value).ok().and_then(|value| SMALL_NUMBERS.get(value));
        if digits.and_then(|digits| self.put(digits, digits[3].into())).is_none() {
            self.number(value.into(), false, "");
        }
        self
    }

    /// Appends a number as `0x1f` or `-0x1f`.
    #[inline]
    pub fn hex(&mut self, value: impl Into<i64>) -> &mut Self {
        let value = value.into();
        if u32::try_from(value).ok().and_then(|word| self.hex_word(word)).is_none() {
            self.number(value.into(), true, "");
        }
        self
    }

    /// Makes all eight digits at once, since the length of a literal is hard to predict.
    #[inline]
    fn hex_word(&mut self, word: u32) -> Option<()> {
        const ONES: u64 = 0x0101_0101_0101_0101;
        let zeros = (word | 1).leading_zeros() / 4;
        let mut digits = u64::from(word << (4 * zeros));
        digits = (digits << 16 | digits) & 0x0000_ffff_0000_ffff;
        digits = (digits << 8 | digits) & 0x00ff_00ff_00ff_00ff;
        digits = (digits << 4 | digits) & (15 * ONES);
        let letters = (digits + 6 * ONES) >> 4 & ONES;
        let mut text = *b"0x        ";
        text[2..].copy_from_slice(&(digits + 0x30 * ONES + 39 * letters).to_be_bytes());
        self.put(&text, 10 - zeros as usize)
    }

    /// Appends any number of up to 64 bits. An empty `hex_prefix` stands for `0x`.
    pub(crate) fn number(&mut self, value: i128, is_hex: bool, hex_prefix: &str) -> &mut Self {
        if value < 0 {
            self.push("-");
        }
        let magnitude = value.unsigned_abs() as u64;
        if is_hex {
            self.push(if hex_prefix.is_empty() { "0x" } else { hex_prefix }).digits::<16>(magnitude)
        } else {
            self.digits::<10>(magnitude)
        }
    }

    #[inline(always)]
    fn digits<const BASE: u64>(&mut self, mut rest: u64) -> &mut Self {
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

/// The digits of each number, and in the last byte how many they are.
static SMALL_NUMBERS: [[u8; 4]; 1000] = {
    let mut all = [[0; 4]; 1000];
    let mut number = 0;
    while number < 1000 {
        let [a, b, c] = [b'0' + (number / 100) as u8, b'0' + (number / 10 % 10) as u8, b'0' + (number % 10) as u8];
        all[number] = match number {
            0..10 => [c, 0, 0, 1],
            10..100 => [b, c, 0, 2],
            _ => [a, b, c, 3],
        };
        number += 1;
    }
    all
};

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

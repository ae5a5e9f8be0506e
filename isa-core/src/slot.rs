//! Where one operand's bits are in one layout.
#![allow(missing_docs)]

use crate::operand::Kind;
use crate::shortcut::Shortcut;
use crate::table::Words;
use crate::{Cause, Decoding, Encoding, Name};

/// A run of an instruction's bits that makes up part of an operand's code.
#[derive(Clone, Copy)]
pub struct Piece {
    pub(crate) mask: u32,
    pub(crate) word: u8,
    pub(crate) rotate: u8,
}

impl Piece {
    /// The instruction's bits that hold its part of a code.
    #[inline]
    pub(crate) const fn spread(self, code: u32) -> u128 {
        ((code & self.mask).rotate_left(self.rotate as u32) as u128) << (32 * (self.word & 3))
    }

    /// Its bits in the first two words.
    pub(crate) const fn place(self) -> u64 {
        self.spread(u32::MAX) as u64
    }

    #[inline]
    pub(crate) fn get(self, words: &Words) -> u32 {
        words[usize::from(self.word & 3)].rotate_right(self.rotate.into()) & self.mask
    }
}

/// What the macro knows of a piece: the part's name (empty for the operand's main code), the first bit within
/// that part, the length, and where the bits come from.
pub struct Run(pub &'static str, pub u8, pub u8, pub Source);

pub enum Source {
    At(u8),
    InvertedAt(u8),
    Given(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    /// In the layout's bits, or given by it.
    Bits,
    /// In the words that follow the layout.
    Trailing,
    /// Not in this encoding, so it must keep its default.
    Absent,
    /// Only in the text.
    Text,
    /// An operand of a pseudo, which has no bits to fit.
    Unencoded,
}

pub type DecodeHook = fn(u32, &mut Decoding<'_>) -> Option<u64>;
pub type EncodeHook = fn(u64, &mut Encoding<'_>) -> Option<u32>;

/// One operand of a plan. What decoding and encoding need most comes first.
#[repr(C)]
pub struct Slot {
    pub(crate) shortcut: Shortcut,
    pub(crate) decode: Option<DecodeHook>,
    pub(crate) encode: Option<EncodeHook>,
    /// Inverted and given bits of the code.
    pub(crate) base: u32,
    /// The bits of the code that the instruction holds.
    pub(crate) covered: u32,
    pub(crate) first: Piece,
    pub(crate) extra: u8,
    pub(crate) role: crate::Role,
    pub(crate) binding: Binding,
    pub(crate) omittable: bool,
    pub(crate) key: Name,
    pub(crate) tag: u32,
    pub(crate) kind: &'static Kind,
    pub(crate) more: [Piece; 11],
    /// The instruction's bits that it holds.
    pub(crate) place: u128,
    pub(crate) name: &'static str,
}

impl Slot {
    pub const fn new(
        kind: &'static Kind,
        name: &'static str,
        role: crate::Role,
        binding: Binding,
        runs: &[Run],
    ) -> Self {
        const EMPTY: Piece = Piece { mask: 0, word: 0, rotate: 0 };
        let mut slot = Slot {
            shortcut: Shortcut::NONE,
            decode: None,
            encode: None,
            base: if matches!(binding, Binding::Absent | Binding::Text) { kind.info.default } else { 0 },
            covered: 0,
            first: EMPTY,
            extra: 0,
            role,
            binding,
            omittable: false,
            key: Name::new(name),
            tag: kind.info.tag,
            kind,
            more: [EMPTY; 11],
            place: 0,
            name,
        };
        let mut rest = runs;
        while let [Run(part, from, length, source), others @ ..] = rest {
            rest = others;
            let Some(start) = kind.info.part(part) else { continue };
            let to = start + *from;
            let mask = (u32::MAX >> (32 - *length)) << to;
            match *source {
                Source::Given(value) => slot.base |= value << to,
                Source::At(at) | Source::InvertedAt(at) => {
                    let piece = Piece { mask, word: at / 32, rotate: (at % 32 + 32 - to) % 32 };
                    if slot.covered == 0 {
                        slot.first = piece;
                    } else if slot.first.word == piece.word && slot.first.rotate == piece.rotate {
                        // Bits that move by the same distance move together.
                        slot.first.mask |= mask;
                    } else {
                        // The run with the lowest bits of the code is the one that the shortcut moves.
                        let is_main = mask.trailing_zeros() < slot.first.mask.trailing_zeros();
                        (slot.first, slot.more[slot.extra as usize]) =
                            if is_main { (piece, slot.first) } else { (slot.first, piece) };
                        slot.extra += 1;
                    }
                    slot.covered |= mask;
                    slot.place |= piece.spread(u32::MAX);
                    if matches!(source, Source::InvertedAt(_)) {
                        slot.base |= mask;
                    }
                }
            }
        }
        // In a field wider than its own codes, even a plain type must refuse the rest.
        let is_plain = kind.info.plain && (kind.info.bits() == 0 || (slot.covered as u64) >> kind.info.bits() == 0);
        if !is_plain && matches!(binding, Binding::Bits | Binding::Trailing) {
            (slot.decode, slot.encode) = (Some(kind.decode), Some(kind.encode));
        }
        slot.shortcut = Shortcut::of(&slot);
        slot
    }

    pub const fn omittable(self) -> Self {
        Slot { omittable: self.covered == 0 && matches!(self.binding, Binding::Bits), ..self }
    }

    #[inline]
    fn extra_pieces(&self) -> &[Piece] {
        self.more.get(..self.extra.into()).unwrap_or(&[])
    }

    #[inline]
    pub(crate) fn get(&self, words: &Words) -> u32 {
        self.extra_pieces().iter().fold(self.first.get(words), |code, piece| code | piece.get(words)) ^ self.base
    }

    /// The instruction's bits for a code.
    #[inline]
    pub(crate) fn spread(&self, code: u32) -> u128 {
        let code = code ^ self.base;
        self.extra_pieces().iter().fold(self.first.spread(code), |bits, piece| bits | piece.spread(code))
    }

    /// Whether a field that the layout repeats has the same bits each time.
    pub(crate) fn copies_agree(&self, words: &Words) -> bool {
        let code = self.get(words) ^ self.base;
        self.extra_pieces().iter().chain([&self.first]).all(|piece| piece.get(words) == code & piece.mask)
    }

    /// Bits in the operand's main code.
    #[inline]
    pub(crate) const fn width(&self) -> u32 {
        32 - self.covered.leading_zeros()
    }

    #[inline]
    pub(crate) fn is_encoded(&self) -> bool {
        !matches!(self.binding, Binding::Absent | Binding::Text)
    }

    /// Whether the layout fixes the operand, so that it takes no bits.
    pub(crate) fn is_given(&self) -> bool {
        self.binding == Binding::Bits && self.covered == 0
    }

    #[cold]
    pub(crate) fn misfit(&self, code: u64) -> Cause {
        let lowest = 1 << (self.covered.trailing_zeros() % 32);
        let is_number = self.kind.info.parts.is_empty() && self.base & !self.covered == 0;
        match self.binding {
            Binding::Absent => Cause::Invalid("this encoding has no place for it"),
            _ if self.is_given() => Cause::Invalid("this encoding fixes it to another value"),
            _ if is_number && !code.is_multiple_of(lowest.into()) => Cause::Misaligned(lowest),
            _ if is_number && code > self.covered.into() => Cause::OutOfRange { min: 0, max: self.covered.into() },
            _ => Cause::Invalid("this encoding cannot hold that kind of value"),
        }
    }
}

//! Where one operand's bits are in one layout.
#![allow(missing_docs)]

use core::num::NonZero;

use crate::operand::{Direct, Kind};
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
    /// Its bits, if it is in the first two words.
    const fn place(self) -> u64 {
        (self.mask.rotate_left(self.rotate as u32) as u64) << (32 * (self.word & 1))
    }

    #[inline]
    pub(crate) fn get(self, words: &Words) -> u32 {
        words[usize::from(self.word & 3)].rotate_right(self.rotate.into()) & self.mask
    }

    #[inline]
    pub(crate) fn put(self, words: &mut Words, code: u32) {
        words[usize::from(self.word & 3)] |= (code & self.mask).rotate_left(self.rotate.into());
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

/// The way round an operand's hooks, for the codes that are their own raw value. Most operands in real code take it.
#[derive(Clone, Copy)]
pub(crate) struct Shortcut {
    codes: &'static Direct,
    /// Bits of the first two words that close the way when they are set.
    others: u64,
    mask: u32,
    base: u32,
    sign: u32,
    rotate: u8,
    /// The code that stands for the word after the layout.
    literal: Option<NonZero<u16>>,
}

impl Shortcut {
    const NONE: Shortcut =
        Shortcut { codes: &Direct::NONE, others: 0, mask: 0, base: 0, sign: 0, rotate: 0, literal: None };

    /// Stands where a plan has no operand.
    pub(crate) const IDLE: Shortcut = Shortcut { codes: &Direct::ALL, ..Shortcut::NONE };

    /// The raw value in the first two words, and whether the way is open. There is no branch to mispredict.
    #[inline(always)]
    pub(crate) fn decode(&self, low: u64) -> (u64, bool) {
        let code = low.rotate_right(self.rotate.into()) as u32 & self.mask ^ self.base;
        let is_open = ((low | 1) & self.others == 0) & Direct::has(&self.codes.decoded, code);
        (u64::from(code).wrapping_sub(self.sign.into()), is_open)
    }

    /// The bits to set in the first two words, and whether the way is open.
    #[inline(always)]
    pub(crate) fn encode(&self, raw: u64) -> (u64, bool) {
        let code = raw.wrapping_add(self.sign.into());
        let bits = code ^ u64::from(self.base);
        let is_open = (bits & !u64::from(self.mask) == 0) & Direct::has(&self.codes.encoded, code as u32);
        (core::hint::select_unpredictable(is_open, bits, 0).rotate_left(self.rotate.into()), is_open)
    }

    /// Whether a code that [`decode`](Self::decode) gave stands for the word after the layout.
    #[inline(always)]
    pub(crate) fn is_literal(&self, code: u64, low: u64) -> bool {
        (low | 1) & self.others == 0 && self.is_literal_code(code as u32)
    }

    /// The bits to set in the first two words, if the raw value is a literal.
    #[inline(always)]
    pub(crate) fn encode_literal(&self, raw: u64) -> Option<u64> {
        let bits = raw as u32 ^ self.base;
        (self.is_literal_code(raw as u32) && bits & !self.mask == 0)
            .then(|| u64::from(bits).rotate_left(self.rotate.into()))
    }

    #[inline(always)]
    fn is_literal_code(&self, code: u32) -> bool {
        self.literal.is_some_and(|literal| u32::from(literal.get()) == code)
    }

    const fn of(slot: &Slot) -> Shortcut {
        let (info, first) = (&slot.kind.info, slot.first);
        let (mut others, mut at) = (0, 0);
        while at < slot.extra as usize {
            let piece = slot.more[at];
            if piece.mask & first.mask != 0 {
                return Shortcut::NONE;
            }
            // Bit 0 counts as always set, and stands for the later words.
            others |= if piece.word < 2 { piece.place() } else { 1 };
            at += 1;
        }
        let (lowest, place) = (first.mask.trailing_zeros(), first.place().trailing_zeros());
        let rotate = place.wrapping_sub(lowest) % 64;
        let plain = Shortcut {
            codes: &Direct::ALL,
            others,
            mask: first.mask,
            base: slot.base,
            sign: 0,
            rotate: rotate as u8,
            literal: None,
        };
        let width = slot.width();
        match (info.direct, info.linear) {
            _ if first.word >= 2 || matches!(slot.binding, Binding::Trailing) => Shortcut::NONE,
            _ if (first.mask as u64).rotate_left(rotate) != first.place() => Shortcut::NONE,
            _ if slot.decode.is_none() => plain,
            (Some((codes, implied)), _) if first.mask | slot.base < 512 => {
                Shortcut { codes, literal: codes.literal, base: slot.base | implied & !slot.covered, ..plain }
            }
            (_, Some(linear))
                if slot.extra == 0
                    && slot.base == 0
                    && first.mask & 1 != 0
                    && (info.bits() == 0 || info.bits() as u32 == width)
                    && width + linear.shift <= linear.room =>
            {
                let sign = (linear.signed as u32) << (width + linear.shift - 1);
                let rotate = (rotate.wrapping_sub(linear.shift) % 64) as u8;
                Shortcut { mask: first.mask << linear.shift, base: sign, sign, rotate, ..plain }
            }
            _ => Shortcut::NONE,
        }
    }
}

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
                        slot.more[slot.extra as usize] = piece;
                        slot.extra += 1;
                    }
                    slot.covered |= mask;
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

    #[inline]
    pub(crate) fn put(&self, words: &mut Words, code: u32) {
        let code = code ^ self.base;
        self.first.put(words, code);
        for piece in self.extra_pieces() {
            piece.put(words, code);
        }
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

    /// Whether the layout fixes the operand, so that it takes no bits.
    pub(crate) fn is_given(&self) -> bool {
        self.binding == Binding::Bits && self.covered == 0
    }

    #[cold]
    pub(crate) fn misfit(&self, code: u64) -> Cause {
        match self.binding {
            Binding::Absent => Cause::Invalid("this encoding has no place for it"),
            _ if self.kind.info.plain
                && self.kind.info.parts.is_empty()
                && self.base == 0
                && code > self.covered.into() =>
            {
                Cause::OutOfRange { min: 0, max: self.covered.into() }
            }
            _ if self.is_given() => Cause::Invalid("this encoding fixes it to another value"),
            _ => Cause::Invalid("this encoding cannot hold that kind of value"),
        }
    }
}

//! The way round an operand's hooks, for the codes that are their own raw value. Most operands in real code take it.

use crate::Style;
use crate::operand::{Direct, mark};
use crate::table::{Binding, Slot, Words};

/// Moves an operand's main run of bits to or from the first two words, with no branch to mispredict.
#[derive(Clone, Copy)]
pub(crate) struct Lane {
    codes: &'static Direct,
    mask: u64,
    /// Turns a raw value into its bits, apart from those that are flipped.
    offset: u64,
    rotate: u8,
}

impl Lane {
    /// What speaks against taking a raw value for a code.
    #[inline(always)]
    pub fn marks(&self, raw: u64) -> u8 {
        self.codes.marks(raw)
    }

    #[inline(always)]
    pub fn decode(&self, flipped: u64) -> u64 {
        (flipped.rotate_right(self.rotate.into()) & self.mask).wrapping_sub(self.offset)
    }

    /// The bits for the first two words, still to be flipped, and those that found no place.
    #[inline(always)]
    pub fn encode(&self, raw: u64) -> (u64, u64) {
        let bits = raw.wrapping_add(self.offset);
        ((bits & self.mask).rotate_left(self.rotate.into()), bits & !self.mask)
    }
}

/// An operand's lane, and what a plan must know to use it.
#[derive(Clone, Copy)]
pub(crate) struct Shortcut {
    pub lane: Lane,
    /// The instruction's bits that are inverted, or hold a sign. A plan flips those of all its operands at once.
    pub flip: u64,
    /// The operand's other bits, which are nearly always zero.
    pub others: u64,
    /// The inverted, given and implied bits of a code.
    base: u32,
    /// The bits of a code that are the same in the raw value.
    kept: u32,
    /// Whether the raw value is zero unless some of `others` are set.
    pub is_idle: bool,
    /// Whether no code has marks.
    pub is_plain: bool,
}

impl Shortcut {
    pub const NONE: Shortcut = Shortcut::marked(&Direct::NONE);

    /// Stands where a plan has no operand.
    pub const IDLE: Shortcut = Shortcut { is_idle: true, is_plain: true, ..Shortcut::marked(&Direct::ALL) };

    /// Moves no bits.
    const fn marked(codes: &'static Direct) -> Shortcut {
        let lane = Lane { codes, mask: 0, offset: 0, rotate: 0 };
        Shortcut { lane, flip: 0, others: 0, base: 0, kept: 0, is_idle: false, is_plain: false }
    }

    /// For codes that are their own raw value.
    const fn of_code(codes: &'static Direct, mask: u64, base: u32, rotate: u32) -> Shortcut {
        let lane = Lane { codes, mask, offset: (base as u64 & !mask).wrapping_neg(), rotate: rotate as u8 };
        Shortcut { lane, flip: (base as u64 & mask).rotate_left(rotate), base, ..Shortcut::NONE }
    }

    /// Whether every value needs the operand's hook.
    pub const fn is_none(&self) -> bool {
        self.kept == 0 && self.lane.codes.marks(0) & mark::NOT_ENCODED != 0
    }

    /// The operand's bits in the first two words, unless some found no place.
    #[inline(always)]
    pub fn encode(&self, raw: u64) -> Option<u64> {
        let (bits, excess) = self.lane.encode(raw);
        (excess == 0).then_some(bits ^ self.flip)
    }

    pub const fn of(slot: &Slot) -> Shortcut {
        let (info, first) = (&slot.kind.info, slot.first);
        let (others, mut at) = (slot.place as u64 & !first.place(), 0);
        while at < slot.extra as usize {
            if slot.more[at].mask & first.mask != 0 || slot.more[at].place() & first.place() != 0 {
                return Shortcut::NONE;
            }
            at += 1;
        }
        let rotate = first.place().trailing_zeros().wrapping_sub(first.mask.trailing_zeros()) % 64;
        let (mask, base, width) = (first.mask as u64, slot.base, slot.width());
        let is_trailing = matches!(slot.binding, Binding::Trailing);
        let own = match (info.direct, info.linear) {
            (Some((codes, 0)), _) if is_trailing && codes.marks(0) == mark::LITERAL && slot.decode.is_some() => {
                return Shortcut::marked(codes);
            }
            _ if is_trailing || mask.rotate_left(rotate) != first.place() => return Shortcut::NONE,
            _ if slot.decode.is_none() => {
                Shortcut { kept: u32::MAX, is_plain: true, ..Shortcut::of_code(&Direct::ALL, mask, base, rotate) }
            }
            (Some((codes, implied)), _) if first.mask | base < 512 => {
                let base = base | implied & !slot.covered;
                Shortcut { kept: 511 | codes.modifiers, ..Shortcut::of_code(codes, mask, base, rotate) }
            }
            (_, Some(linear))
                if slot.extra == 0
                    && base == 0
                    && mask & 1 != 0
                    && (info.bits() == 0 || info.bits() as u32 == width)
                    && width + linear.shift <= linear.room =>
            {
                let sign = (linear.signed as u64) << (width + linear.shift - 1);
                let (rotate, offset) = (rotate.wrapping_sub(linear.shift) % 64, sign.wrapping_sub(linear.bias as u64));
                let lane = Lane { codes: &Direct::ALL, mask: mask << linear.shift, offset, rotate: rotate as u8 };
                return Shortcut { lane, flip: sign.rotate_left(rotate), is_plain: true, ..Shortcut::NONE };
            }
            _ => return Shortcut::NONE,
        };
        // A small modifier is seldom set, and costs nothing until it is.
        let is_rare =
            mask == 0 || !matches!(info.style, Style::Positional) && info.default == 0 && mask.count_ones() <= 2;
        if is_rare && own.base == 0 && own.lane.codes.marks(0) == 0 {
            Shortcut { lane: Lane { mask: 0, ..own.lane }, others: slot.place as u64, is_idle: true, ..own }
        } else {
            Shortcut { others, ..own }
        }
    }
}

impl Slot {
    /// The code from all of the operand's bits, if its marks alone decide whether it is the raw value.
    #[inline(always)]
    pub(crate) fn own_value(&self, words: &Words) -> Option<u64> {
        let code = self.get(words) ^ self.base ^ self.shortcut.base;
        (code & !self.shortcut.kept == 0).then_some(code.into())
    }

    /// The code of a raw value that needs no hook on a target that `closing` has the marks of.
    #[inline(always)]
    pub(crate) fn own_code(&self, raw: u64, closing: u8) -> Option<u32> {
        let (base, kept) = (u64::from(self.shortcut.base), self.shortcut.kept);
        let is_open = kept != 0 && self.shortcut.lane.marks(raw) & (closing | mark::NOT_ENCODED) == 0;
        let fits = raw & !u64::from(kept) == 0 && (raw ^ base) & !u64::from(self.covered) == 0;
        (is_open && fits).then_some((raw ^ base) as u32 ^ self.base)
    }
}

//! The way round an operand's hooks, for the codes that are their own raw value. Most operands in real code take it.

use crate::Style;
use crate::operand::{Direct, mark};
use crate::table::{Binding, Slot, Words};

/// Moves an operand's main run of bits to or from the first two words, with no branch to mispredict.
#[derive(Clone, Copy)]
pub(crate) struct Shortcut {
    codes: &'static Direct,
    mask: u64,
    base: u64,
    /// Turns a raw value into its bits, once `base` has flipped their sign.
    addend: u64,
    /// The complement of `mask`, which spares encoding a step.
    outside: u64,
    /// The operand's other bits, which are nearly always zero.
    pub others: u64,
    /// The bits of a code that are the same in the raw value.
    kept: u32,
    rotate: u8,
    /// Whether the raw value is zero unless some of `others` are set.
    pub is_idle: bool,
    /// Whether no code has marks.
    pub is_plain: bool,
}

impl Shortcut {
    pub const NONE: Shortcut = Shortcut {
        codes: &Direct::NONE,
        mask: 0,
        base: 0,
        addend: 0,
        outside: u64::MAX,
        others: 0,
        kept: 0,
        rotate: 0,
        is_idle: false,
        is_plain: false,
    };

    /// Stands where a plan has no operand.
    pub const IDLE: Shortcut = Shortcut { codes: &Direct::ALL, is_idle: true, is_plain: true, ..Shortcut::NONE };

    /// What speaks against taking a raw value for a code.
    #[inline(always)]
    pub fn marks(&self, raw: u64) -> u8 {
        self.codes.marks(raw)
    }

    #[inline(always)]
    pub fn decode(&self, low: u64) -> u64 {
        (low.rotate_right(self.rotate.into()) & self.mask ^ self.base).wrapping_sub(self.addend)
    }

    /// The bits to set in the first two words, unless the second number shows that some found no place. A literal's
    /// word shows only there.
    #[inline(always)]
    pub fn encode(&self, raw: u64) -> (u64, u64) {
        let bits = raw.wrapping_add(self.addend) ^ self.base;
        (u64::from(bits as u32).rotate_left(self.rotate.into()), bits & self.outside)
    }

    pub const fn of(slot: &Slot) -> Shortcut {
        let shortcut = Shortcut::choose(slot);
        Shortcut { outside: !shortcut.mask, ..shortcut }
    }

    const fn choose(slot: &Slot) -> Shortcut {
        let (info, first) = (&slot.kind.info, slot.first);
        let (others, mut at) = (slot.place as u64 & !first.place(), 0);
        while at < slot.extra as usize {
            if slot.more[at].mask & first.mask != 0 || slot.more[at].place() & first.place() != 0 {
                return Shortcut::NONE;
            }
            at += 1;
        }
        let rotate = first.place().trailing_zeros().wrapping_sub(first.mask.trailing_zeros()) % 64;
        let (mask, base, width) = (first.mask as u64, slot.base as u64, slot.width());
        let plain = Shortcut { mask, base, others, kept: u32::MAX, rotate: rotate as u8, ..Shortcut::IDLE };
        let is_trailing = matches!(slot.binding, Binding::Trailing);
        let own = match (info.direct, info.linear) {
            (Some((codes, 0)), _) if is_trailing && codes.marks(0) == mark::LITERAL && slot.decode.is_some() => {
                return Shortcut { codes, ..Shortcut::NONE };
            }
            _ if is_trailing || mask.rotate_left(rotate) != first.place() => return Shortcut::NONE,
            _ if slot.decode.is_none() => plain,
            (Some((codes, implied)), _) if mask | base < 512 => {
                let base = base | (implied & !slot.covered) as u64;
                Shortcut { codes, base, kept: 511 | codes.modifiers, is_plain: false, ..plain }
            }
            (_, Some(linear))
                if slot.extra == 0
                    && base == 0
                    && mask & 1 != 0
                    && (info.bits() == 0 || info.bits() as u32 == width)
                    && width + linear.shift <= linear.room
                    && width + linear.shift <= 32 =>
            {
                let sign = (linear.signed as u64) << (width + linear.shift - 1);
                let (mask, rotate) = (mask << linear.shift, (rotate.wrapping_sub(linear.shift) % 64) as u8);
                let addend = sign.wrapping_sub(linear.bias as u64);
                return Shortcut { mask, base: sign, addend, rotate, kept: 0, is_idle: false, ..plain };
            }
            _ => return Shortcut::NONE,
        };
        // A small modifier is seldom set, and costs nothing until it is.
        let is_rare =
            mask == 0 || !matches!(info.style, Style::Positional) && info.default == 0 && mask.count_ones() <= 2;
        if is_rare && own.base == 0 && own.codes.marks(0) == 0 {
            Shortcut { mask: 0, others: slot.place as u64, ..own }
        } else {
            Shortcut { is_idle: false, ..own }
        }
    }
}

impl Slot {
    /// The code from all of the operand's bits, if its marks alone decide whether it is the raw value.
    #[inline(always)]
    pub(crate) fn own_value(&self, words: &Words) -> Option<u64> {
        let code = self.get(words) ^ self.base ^ self.shortcut.base as u32;
        (code & !self.shortcut.kept == 0).then_some(code.into())
    }

    /// The code of a raw value that needs no hook on a target that `closing` has the marks of.
    #[inline(always)]
    pub(crate) fn own_code(&self, raw: u64, closing: u8) -> Option<u32> {
        let Shortcut { base, kept, .. } = self.shortcut;
        let is_open = kept != 0 && self.shortcut.marks(raw) & (closing | mark::NOT_ENCODED) == 0;
        let fits = raw & !u64::from(kept) == 0 && (raw ^ base) & !u64::from(self.covered) == 0;
        (is_open && fits).then_some((raw ^ base) as u32 ^ self.base)
    }
}

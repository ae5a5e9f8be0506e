//! The bytes of one instruction to its real and its raw values.

use core::hint::{cold_path, select_unpredictable};

use crate::lookup::{Candidate, Node};
use crate::operand::mark;
use crate::table::{Family, IDLE, MAX_OPERANDS, PLAIN, Plan, Set, Slot, UNROLLED, Values, Words, join};
use crate::{InstructionSet, Subtarget, Untyped};

/// What an operand may ask while it is decoded.
pub struct Decoding<'a> {
    target: &'a Subtarget,
    slot: &'a Slot,
    /// The bytes after the layout's own.
    rest: &'a [u8],
    allowed: u8,
    taken: u8,
    truncated: bool,
}

impl Decoding<'_> {
    /// The processor and its modes.
    #[inline]
    pub fn target(&self) -> &Subtarget {
        self.target
    }

    /// The bits of the operand's code that this layout holds.
    #[inline]
    pub fn covered(&self) -> u32 {
        self.slot.covered
    }

    #[inline]
    pub(crate) fn width(&self) -> u32 {
        self.slot.width()
    }

    /// One of the words that follow the layout, which thereby become part of the instruction.
    #[inline]
    pub fn trailing(&mut self, index: u8) -> Option<u32> {
        if index >= self.allowed {
            return None;
        }
        let word = self.rest.as_chunks().0.get(usize::from(index));
        self.truncated |= word.is_none();
        self.taken = self.taken.max(index + 1);
        word.map(|word| in_order(u32::from_le_bytes(*word), self.target))
    }
}

/// The raw value of an operand that the layout fixes.
pub(crate) fn given(slot: &Slot, target: &Subtarget) -> u64 {
    let mut cx = Decoding { target, slot, rest: &[], allowed: 0, taken: 0, truncated: false };
    slot.decode.and_then(|decode| decode(slot.base, &mut cx)).unwrap_or(slot.base.into())
}

/// Converts between a word's value and its bytes read as little-endian.
#[inline]
pub(crate) fn in_order(word: u32, target: &Subtarget) -> u32 {
    match (target.is_big_endian(), target.unit()) {
        (false, _) | (true, 1) => word,
        (true, 2) => word.swap_bytes().rotate_left(16),
        (true, _) => word.swap_bytes(),
    }
}

/// The first sixteen bytes, padded with zeros.
#[inline]
pub(crate) fn load(bytes: &[u8], target: &Subtarget) -> Words {
    let (mut words, (whole, rest)) = ([0; 4], bytes.as_chunks());
    for (word, bytes) in words.iter_mut().zip(whole) {
        *word = u32::from_le_bytes(*bytes);
    }
    if let Some(last) = words.get_mut(whole.len()) {
        *last = rest.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
    }
    if target.is_big_endian() { words.map(|word| in_order(word, target)) } else { words }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    Opcode,
    Operand(&'static str),
    Truncated,
}

/// An instruction that nothing but its first two words and its operands decide. Nearly every real one is like that.
#[derive(Clone, Copy)]
pub(crate) struct Simple {
    low: u64,
    pub real: Candidate,
    pub plan: &'static Plan,
}

impl Simple {
    /// Looks up the instruction at the start of `bytes`.
    #[inline(always)]
    pub fn find<I: InstructionSet>(root: Node, bytes: &[u8], target: &Subtarget) -> Option<Self> {
        let mut low = u64::from_le_bytes(*bytes.first_chunk()?);
        if target.is_big_endian() {
            cold_path();
            low = u64::from(in_order(low as u32, target)) | u64::from(in_order((low >> 32) as u32, target)) << 32;
        }
        I::SET.simple_match(root, I::DEPTH, low).map(|(real, plan)| Simple { low, real, plan })
    }

    /// Decodes its operands, and gives its size.
    #[inline(always)]
    pub fn decode<I: InstructionSet>(self, bytes: &[u8], target: &Subtarget, values: &mut Values) -> Option<usize> {
        let Simple { low, real, plan } = self;
        let flipped = low ^ plan.flip;
        // With a constant size, the processor can start on the next instruction before this one is known.
        let size = if I::ONLY_SIZE == 0 { real.simple_size() } else { I::ONLY_SIZE };
        if I::MOSTLY_PLAIN {
            if !plan.is_plain {
                cold_path();
                return Some(size + complete(plan, true, low, bytes, target, values)?);
            }
            plan.first_lanes::<PLAIN>(|index, lane| values[index] = lane.decode(flipped));
            return Some(size);
        }
        let mut marks = plan.marks;
        plan.first_lanes::<UNROLLED>(|index, lane| {
            values[index] = lane.decode(flipped);
            marks |= lane.marks(values[index]);
        });
        values[IDLE].fill(0);
        let (marks, others) = (marks & (target.closing | mark::NOT_DECODED), low & plan.others);
        if others | u64::from(marks) == 0 {
            return Some(size);
        } else if others != 0 || marks != mark::LITERAL || plan.frame.trailing.0 == 0 {
            return Some(size + complete(plan, plan.marks != 0, low, bytes, target, values)?);
        }
        give_literal(plan, in_order(u32::from_le_bytes(*bytes.get(size..)?.first_chunk()?), target), values);
        Some(size + 4)
    }
}

#[inline(never)]
fn give_literal(plan: &Plan, word: u32, values: &mut Values) {
    plan.first_lanes::<UNROLLED>(|index, lane| {
        let is_literal = lane.marks(values[index]) & mark::LITERAL != 0;
        values[index] |= select_unpredictable(is_literal, u64::from(word) << 32, 0);
    });
}

/// Corrects the values that the lanes gave, or with `afresh` all of them, and gives the bytes that they take after the
/// layout.
#[inline(never)]
fn complete(
    plan: &Plan,
    afresh: bool,
    low: u64,
    bytes: &[u8],
    target: &Subtarget,
    values: &mut Values,
) -> Option<usize> {
    let (words, closing, mut which) = ([low as u32, (low >> 32) as u32, 0, 0], target.closing | mark::NOT_DECODED, 0);
    for (index, (slot, value)) in plan.slots.iter().zip(values.iter_mut()).enumerate() {
        if afresh {
            *value = slot.shortcut.lane.decode(low ^ slot.shortcut.flip);
        }
        if low & slot.shortcut.others != 0 {
            match slot.own_value(&words) {
                Some(whole) => *value = whole,
                None => which |= 1 << index,
            }
        }
        which |= u32::from(slot.shortcut.lane.marks(*value) & closing != 0) << index;
    }
    if which == 0 { Some(0) } else { by_hooks(plan, &words, which, bytes, target, values).ok() }
}

/// Decodes the instruction at the start of `bytes` into `out`, and gives its size.
#[inline(never)]
pub(crate) fn decode_any(
    set: &Set,
    families: &[&'static Family],
    bytes: &[u8],
    out: &mut Untyped,
) -> Result<usize, Miss> {
    let words = load(bytes, &out.target);
    let (low, mut miss) =
        (join(&words) as u64, if bytes.len() < out.target.unit() { Miss::Truncated } else { Miss::Opcode });
    for candidate in set.candidates(out.target.index, low).filter(|candidate| candidate.matches(low)) {
        match select(candidate, families, out).ok_or(Miss::Opcode).and_then(|()| attempt(&words, bytes, out)) {
            Ok(size) => return Ok(size),
            // The most specific candidate explains best, unless more bytes could still make another one fit.
            Err(other) if miss == Miss::Opcode || other == Miss::Truncated => miss = other,
            Err(_) => {}
        }
    }
    Err(miss)
}

#[inline(always)]
pub(crate) fn select(candidate: Candidate, families: &[&'static Family], out: &mut Untyped) -> Option<()> {
    let &family = families.get(usize::from(candidate.family()))?;
    (out.row, out.plan) = (family.row(candidate.row())?, family.plans.get(candidate.plan())?);
    (out.raw.family, out.raw.op, out.raw.form) = (family, candidate.op(), candidate.form());
    Some(())
}

/// Decodes the real that `out` has selected, and gives its size.
fn attempt(words: &Words, bytes: &[u8], out: &mut Untyped) -> Result<usize, Miss> {
    let frame = out.plan.frame;
    if bytes.len() < frame.size.into() {
        return Err(Miss::Truncated);
    } else if (join(words) ^ out.row.bits()) & frame.mask != 0 {
        return Err(Miss::Opcode);
    } else if let Some(slot) = out.slots().find(|slot| frame.repeats && !slot.copies_agree(words)) {
        return Err(Miss::Operand(slot.name));
    }
    let all = (1 << out.plan.slots.len()) - 1;
    let size = usize::from(frame.size) + by_hooks(out.plan, words, all, bytes, &out.target, &mut out.raw.values)?;
    if frame.guards.iter().all(|guard| guard(out)) { Ok(size) } else { Err(Miss::Operand("")) }
}

/// Decodes the operands that have a bit in `which`, and gives the bytes that they take after the layout.
#[inline(always)]
fn by_hooks(
    plan: &Plan,
    words: &Words,
    mut which: u32,
    bytes: &[u8],
    target: &Subtarget,
    values: &mut Values,
) -> Result<usize, Miss> {
    let (frame, mut taken) = (plan.frame, 0);
    let rest = bytes.get(frame.size.into()..).unwrap_or(&[]);
    while let Some(slot) = plan.slots.get(which.trailing_zeros() as usize) {
        let (code, allowed) = (slot.get(words), frame.trailing.0);
        let mut cx = Decoding { target, slot, rest, allowed, taken, truncated: false };
        let Some(value) = slot.decode.map_or(Some(code.into()), |decode| decode(code, &mut cx)) else {
            return Err(if cx.truncated { Miss::Truncated } else { Miss::Operand(slot.name) });
        };
        taken = cx.taken;
        values[which.trailing_zeros() as usize % MAX_OPERANDS] = value;
        which &= which - 1;
    }
    Ok(4 * usize::from(taken))
}

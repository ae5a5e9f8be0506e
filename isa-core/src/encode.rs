//! Instructions to bytes.

use core::fmt;
use core::hint::select_unpredictable;
use core::ops::Deref;

use crate::decode::in_order;
use crate::operand::mark;
use crate::shortcut::Lane;
use crate::table::{Binding, IDLE, MAX_OPERANDS, PLAIN, Slot, UNROLLED, join};
use crate::{Cause, Error, Site, Subtarget, Untyped};

const MAX_TRAILING: usize = 4;

/// The bytes of one instruction, held in place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Encoded {
    bytes: [u8; 16 + 4 * MAX_TRAILING],
    size: usize,
}

impl Encoded {
    #[inline(always)]
    pub(crate) fn new(bits: u128, size: usize) -> Self {
        let mut bytes = [0; 16 + 4 * MAX_TRAILING];
        bytes[..16].copy_from_slice(&bits.to_le_bytes());
        Encoded { bytes, size }
    }

    fn append(&mut self, words: &[u32; MAX_TRAILING], count: usize, target: &Subtarget) {
        let room = self.bytes.get_mut(self.size..).unwrap_or(&mut []);
        for (bytes, &word) in room.as_chunks_mut().0.iter_mut().zip(words).take(count) {
            *bytes = in_order(word, target).to_le_bytes();
        }
        self.size += 4 * count;
    }
}

impl Deref for Encoded {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        self.bytes.get(..self.size).unwrap_or(&[])
    }
}

impl AsRef<[u8]> for Encoded {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl fmt::Debug for Encoded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02x?}", &**self)
    }
}

/// What an operand may ask while it is encoded.
pub struct Encoding<'a> {
    instruction: &'a Untyped,
    covered: u32,
    given: u32,
    strict: bool,
    /// One bit for each trailing word that has a value.
    filled: u8,
    trailing: [u32; MAX_TRAILING],
    /// Why the last operand was refused. Kept here so that success travels in registers.
    pub(crate) cause: Cause,
}

impl Encoding<'_> {
    /// The processor and its modes.
    #[inline]
    pub fn target(&self) -> &Subtarget {
        &self.instruction.target
    }

    /// The whole instruction.
    #[inline]
    pub fn instruction(&self) -> &Untyped {
        self.instruction
    }

    /// Whether to refuse values that have bits but break a rule. False only for an instruction that was decoded
    /// from those very bits.
    #[inline]
    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// The bits of the operand's code that this layout holds.
    #[inline]
    pub fn covered(&self) -> u32 {
        self.covered
    }

    /// The bits of the operand's code that this layout implies to be set.
    #[inline]
    pub fn given(&self) -> u32 {
        self.given
    }

    #[inline]
    pub(crate) fn width(&self) -> u32 {
        32 - self.covered.leading_zeros()
    }

    /// Sets one of the words that follow the layout.
    ///
    /// # Errors
    /// If the layout has no such word, or another operand gave it another value.
    #[inline]
    pub fn set_trailing(&mut self, index: u8, value: u32) -> Result<(), Cause> {
        let word = self.trailing.get_mut(usize::from(index)).filter(|_| index < self.instruction.plan.frame.trailing.0);
        let word = word.ok_or(Cause::Invalid("this encoding has no room for a literal"))?;
        if self.filled >> index & 1 != 0 && *word != value {
            return Err(Cause::Invalid("an instruction holds one literal value, and this is a second"));
        }
        *word = value;
        self.filled |= 1 << index;
        Ok(())
    }
}

impl Untyped {
    /// Its bytes.
    ///
    /// # Errors
    /// If an operand does not fit, or a constraint is broken.
    pub fn encode(&self) -> Result<Encoded, Error> {
        self.encode_inline()
    }

    #[cold]
    fn refusal(&self, index: usize, slot: &'static Slot, cause: Cause) -> Error {
        Site { instruction: self, slot, index }.error(cause)
    }

    #[inline(always)]
    pub(crate) fn encode_inline(&self) -> Result<Encoded, Error> {
        let Some((bits, size)) = self.by_shortcuts() else { return self.encode_over(None, true) };
        self.check()?;
        Ok(Encoded::new(bits, size))
    }

    #[inline(always)]
    fn check(&self) -> Result<(), Error> {
        self.plan.check.map_or(Ok(()), |check| check(self))
    }

    /// The bits and the size of nearly any real instruction, without a call.
    #[inline(always)]
    pub(crate) fn by_shortcuts(&self) -> Option<(u128, usize)> {
        let (plan, values, size) = (self.plan, self.values(), usize::from(self.plan.simple_size));
        if size == 0 || self.target.is_big_endian() {
            return None;
        }
        let (mut low, mut excess, mut marks) = (self.row.bits() as u64 ^ plan.flip, 0, 0);
        let mut encode = |index: usize, lane: &Lane| {
            let (bits, rest) = lane.encode(values[index]);
            (low, excess) = (low ^ bits, excess | rest);
        };
        if plan.is_plain {
            plan.first_lanes::<PLAIN>(encode);
            return (excess == 0).then_some((low.into(), size));
        }
        let mut encode = |index: usize, lane: &Lane| {
            encode(index, lane);
            marks |= lane.marks(values[index]);
        };
        plan.first_lanes::<UNROLLED>(&mut encode);
        let any = |values: &[u64]| values.iter().fold(0, |any, value| any | value);
        let idle =
            if plan.marks == mark::IRREGULAR { any(values.get(plan.later_lanes(encode))?) } else { any(&values[IDLE]) };
        marks &= self.target.closing | mark::NOT_ENCODED;
        if excess | idle | u64::from(marks) == 0 {
            return Some((low.into(), size));
        } else if marks == 0 {
            return Some((self.with_other_bits()?.into(), size));
        }
        let word = (excess >> 32) as u32;
        (marks == mark::LITERAL && excess << 32 | idle == 0 && self.holds_literal(word))
            .then(|| (u128::from(low) | u128::from(word) << (8 * size), size + 4))
    }

    /// Whether each operand that stands for the literal holds this word, and no other holds one.
    #[inline(never)]
    fn holds_literal(&self, word: u32) -> bool {
        let mut wrong = 0;
        let mut compare = |index: usize, lane: &Lane| {
            let value = self.values()[index];
            let held = select_unpredictable(lane.marks(value) & mark::LITERAL != 0, word, 0);
            wrong |= held ^ (lane.encode(value).1 >> 32) as u32;
        };
        self.plan.first_lanes::<UNROLLED>(&mut compare);
        self.plan.later_lanes(&mut compare);
        wrong == 0 && self.plan.frame.trailing.0 != 0
    }

    /// The layout's bits, where no code is marked but some have bits that their shortcut does not move.
    #[inline(never)]
    fn with_other_bits(&self) -> Option<u64> {
        let mut operands = self.slots().zip(self.values());
        operands.try_fold(self.row.bits() as u64, |low, (slot, &value)| match slot.shortcut.encode(value) {
            Some(own) => Some(low | own),
            None => Some(low | slot.spread(slot.own_code(value, self.target.closing)?) as u64),
        })
    }

    /// Encodes any instruction. The bits that no operand claims come from `original`.
    #[inline(never)]
    pub(crate) fn encode_over(&self, original: Option<u128>, strict: bool) -> Result<Encoded, Error> {
        let frame = self.plan.frame;
        if frame.size == 0 {
            return Err(Error::from(Cause::NeedsExpansion).about(self.description().operation().name()));
        }
        let cause = Cause::UnknownEncoding;
        let mut cx = Encoding { instruction: self, covered: 0, given: 0, strict, filled: 0, trailing: [0; _], cause };
        let mut bits = self.place_operands(&mut cx)?;
        if strict {
            self.check()?;
            if !frame.guards.is_empty() {
                self.check_guards()?;
            }
        }
        if let Some(original) = original {
            let claimed = self.slots().fold(frame.mask, |claimed, slot| claimed | slot.place);
            bits = bits & claimed | original & !claimed & u128::MAX >> (128 - 8 * u32::from(frame.size));
        }
        if self.target.is_big_endian() {
            bits = join(&[0, 32, 64, 96].map(|start| in_order((bits >> start) as u32, &self.target)));
        }
        let mut encoded = Encoded::new(bits, frame.size.into());
        if cx.filled != 0 {
            encoded.append(&cx.trailing, 8 - cx.filled.leading_zeros() as usize, &self.target);
        }
        Ok(encoded)
    }

    #[inline(always)]
    fn place_operands(&self, cx: &mut Encoding<'_>) -> Result<u128, Error> {
        let (frame, closing) = (self.plan.frame, self.target.closing | mark::NOT_ENCODED);
        let (mut bits, mut claimed) = (self.row.bits(), frame.mask);
        for (index, (slot, &value)) in self.slots().zip(self.values()).enumerate() {
            let own = match slot.shortcut.encode(value) {
                Some(own) if slot.shortcut.lane.marks(value) & closing == 0 => own.into(),
                _ => slot.spread(slot.own_code(value, closing).map_or_else(|| self.by_hook(index, slot, cx), Ok)?),
            };
            if frame.shared {
                if (bits ^ own) & claimed & slot.place != 0 {
                    let rule = "it shares bits with the opcode or another operand, and they disagree";
                    return Err(self.refusal(index, slot, Cause::Invalid(rule)));
                }
                claimed |= slot.place;
            }
            bits |= own;
        }
        Ok(bits)
    }

    #[inline(always)]
    fn by_hook(&self, index: usize, slot: &'static Slot, cx: &mut Encoding<'_>) -> Result<u32, Error> {
        let value = self.values()[index % MAX_OPERANDS];
        (cx.covered, cx.given) = (slot.covered, slot.base & !slot.covered);
        let wide = match slot.encode {
            None => value,
            Some(encode) => encode(value, cx).ok_or_else(|| self.refusal(index, slot, cx.cause))?.into(),
        };
        if (wide ^ u64::from(slot.base)) & !u64::from(slot.covered) != 0 && slot.binding != Binding::Text {
            return Err(self.refusal(index, slot, slot.misfit(wide)));
        }
        Ok(wide as u32)
    }

    /// Bits that the decoder would take for something else are no encoding of this instruction.
    fn check_guards(&self) -> Result<(), Error> {
        let mut copy = self.clone();
        if !self.plan.frame.guards.iter().all(|guard| guard(&mut copy)) {
            return Err(Cause::Invalid("the instruction has no encoding with these operands").into());
        }
        match self.operands().find(|site| site.raw() != copy.values()[site.index % MAX_OPERANDS]) {
            Some(site) => Err(site.error(Cause::Invalid("its size does not agree with the other operands"))),
            None => Ok(()),
        }
    }
}

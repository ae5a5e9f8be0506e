//! Instructions to bytes.

use core::fmt;
use core::ops::Deref;

use crate::decode::in_order;
use crate::table::{self, Binding, MAX_OPERANDS, Slot, Words};
use crate::{Cause, Error, Site, Subtarget, Untyped};

const MAX_TRAILING: usize = 4;

/// The bytes of one instruction, held in place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Encoded {
    bytes: [u8; 16 + 4 * MAX_TRAILING],
    size: usize,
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
    slot: &'a Slot,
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
        self.slot.covered
    }

    /// The bits of the operand's code that this layout implies to be set.
    #[inline]
    pub fn given(&self) -> u32 {
        self.slot.base & !self.slot.covered
    }

    #[inline]
    pub(crate) fn width(&self) -> u32 {
        self.slot.width()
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
        self.pack(true, None)
    }

    /// Encodes a value that was decoded from `original`, and keeps its spare bits.
    pub(crate) fn encode_over(&self, original: &Words, strict: bool) -> Result<Encoded, Error> {
        self.pack(strict, Some(original))
    }

    #[cold]
    fn refusal(&self, index: usize, slot: &'static Slot, cause: Cause) -> Error {
        Site { instruction: self, slot, index }.error(cause)
    }

    /// Encodes, taking the bits that no operand claims from `original`.
    #[inline(always)]
    fn pack(&self, strict: bool, original: Option<&Words>) -> Result<Encoded, Error> {
        let frame = self.plan.frame;
        let (mut low, mut missed) = (0, 0u32);
        self.plan.shortcuts(
            #[inline(always)]
            |index, shortcut| {
                let (bits, is_open) = shortcut.encode(self.values()[index % MAX_OPERANDS]);
                low |= bits;
                missed |= u32::from(!is_open) << index;
            },
        );
        missed &= (1 << self.plan.slots.len()) - 1;
        let (mut words, mut size) = (self.row.bits(), usize::from(frame.size));
        (words[0], words[1]) = (words[0] | low as u32, words[1] | (low >> 32) as u32);
        let is_simple = size != 0 && !frame.shared && frame.guards.is_empty();
        if !is_simple || original.is_some() || self.target.is_big_endian() {
            return self.finish(words, missed, strict, original);
        }
        let (mut low, mut high) = (table::low(&words), u64::from(words[2]) | u64::from(words[3]) << 32);
        if missed != 0 {
            let Some((bits, word)) = self.one_literal(missed) else { return self.finish(words, missed, strict, None) };
            (low, high) = if size == 4 { (low | bits | word << 32, 0) } else { (low | bits, word) };
            size += 4;
        }
        if strict {
            frame.checks.iter().try_for_each(|check| check(self))?;
        }
        let mut encoded = Encoded { bytes: [0; _], size };
        encoded.bytes[..8].copy_from_slice(&low.to_le_bytes());
        encoded.bytes[8..16].copy_from_slice(&high.to_le_bytes());
        Ok(encoded)
    }

    /// The bits and the word of a literal, if that is all that `missed` has and it follows one or two words.
    #[inline(always)]
    fn one_literal(&self, missed: u32) -> Option<(u64, u64)> {
        let (frame, index) = (self.plan.frame, missed.trailing_zeros() as usize % MAX_OPERANDS);
        let raw = self.values()[index];
        let bits = self.slot(index)?.shortcut.encode_literal(raw)?;
        (missed == 1 << index && frame.trailing.0 != 0 && matches!(frame.size, 4 | 8)).then_some((bits, raw >> 32))
    }

    /// Places the operands that have a bit in `missed`, through their hooks.
    #[inline(never)]
    fn finish(&self, mut words: Words, missed: u32, strict: bool, original: Option<&Words>) -> Result<Encoded, Error> {
        let frame = self.plan.frame;
        if frame.size == 0 {
            return Err(Error::from(Cause::NeedsExpansion).about(self.description().operation().name()));
        }
        let mut encoded = Encoded { bytes: [0; _], size: frame.size.into() };
        if let Some(slot) = self.slot(0) {
            let cause = Cause::UnknownEncoding;
            let mut cx = Encoding { instruction: self, slot, strict, filled: 0, trailing: [0; _], cause };
            let mut codes = [0; MAX_OPERANDS];
            // Whether shared bits agree shows only in the codes of all operands.
            let mut rest = if frame.shared { (1 << self.plan.slots.len()) - 1 } else { missed };
            while let (index, Some(slot)) = (rest.trailing_zeros() as usize, self.slot(rest.trailing_zeros() as usize))
            {
                rest &= rest - 1;
                let value = self.values()[index % MAX_OPERANDS];
                let wide = match slot.encode {
                    None => value,
                    Some(encode) => {
                        cx.slot = slot;
                        encode(value, &mut cx).ok_or_else(|| self.refusal(index, slot, cx.cause))?.into()
                    }
                };
                if (wide ^ u64::from(slot.base)) & !u64::from(slot.covered) != 0 && slot.binding != Binding::Text {
                    return Err(self.refusal(index, slot, slot.misfit(wide)));
                }
                codes[index % MAX_OPERANDS] = wide as u32;
                slot.put(&mut words, wide as u32);
            }
            if frame.shared {
                self.check_shared_bits(&words, &codes)?;
            }
            encoded.size += 4 * (8 - cx.filled.leading_zeros() as usize);
            self.place_trailing(&mut encoded, cx.trailing);
        }
        if strict {
            frame.checks.iter().try_for_each(|check| check(self))?;
            if !frame.guards.is_empty() {
                self.check_guards()?;
            }
        }
        if let Some(original) = original {
            self.restore_spare_bits(&mut words, original);
        }
        for (bytes, word) in encoded.bytes.as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = (u32::from_le_bytes(*bytes) | in_order(word, &self.target)).to_le_bytes();
        }
        Ok(encoded)
    }

    #[inline]
    fn place_trailing(&self, encoded: &mut Encoded, words: [u32; MAX_TRAILING]) {
        let room = encoded.bytes.get_mut(self.plan.frame.size.into()..encoded.size).unwrap_or(&mut []);
        for (bytes, word) in room.as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = in_order(word, &self.target).to_le_bytes();
        }
    }

    fn check_shared_bits(&self, words: &Words, codes: &[u32; MAX_OPERANDS]) -> Result<(), Error> {
        let (fixed, mask) = (self.row.bits(), self.plan.frame.mask);
        for (index, (slot, &code)) in self.slots().zip(codes).enumerate().filter(|(_, (slot, _))| slot.covered != 0) {
            let mut own = [0; 4];
            slot.put(&mut own, code);
            if slot.get(words) != code || (0..4).any(|word| own[word] & mask[word] & !fixed[word] != 0) {
                let rule = "it shares bits with the opcode or another operand, and they disagree";
                return Err(self.refusal(index, slot, Cause::Invalid(rule)));
            }
        }
        Ok(())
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

    fn restore_spare_bits(&self, words: &mut Words, original: &Words) {
        let mut claimed = self.plan.frame.mask;
        self.slots().for_each(|slot| slot.put(&mut claimed, !slot.base));
        let bits = u32::from(self.plan.frame.size) * 8;
        for (word, start) in (0..4).zip([0, 32, 64, 96]) {
            let inside = u32::MAX.checked_shr(32 - bits.saturating_sub(start).min(32)).unwrap_or(0);
            words[word] = words[word] & claimed[word] | original[word] & !claimed[word] & inside;
        }
    }
}

//! Instructions to bytes.

use core::fmt;
use core::ops::Deref;

use isa_schema::limits;

use crate::byte_order::{load, swap_all_units, swap_literal, swap_trailing_word};
use crate::fast::Remaining;
use crate::operand::CodeKind;
use crate::table::{Binding, Field};
use crate::{Cause, Error, Site, Subtarget, Untyped, fast};

const LAYOUT_BYTES: usize = limits::LAYOUT_BITS / 8;
const TRAILING_BYTES: usize = 4 * limits::TRAILING_WORDS;

/// The bytes of one instruction, held in place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Encoded {
    /// Zero from `size` on.
    bytes: [u8; LAYOUT_BYTES + TRAILING_BYTES],
    size: usize,
}

impl Encoded {
    #[inline(always)]
    pub(crate) fn new(bits: u128, size: usize) -> Self {
        let mut bytes = [0; _];
        bytes[..LAYOUT_BYTES].copy_from_slice(&bits.to_le_bytes());
        Encoded { bytes, size }
    }

    pub(crate) fn copy_of(bytes: &[u8]) -> Self {
        let mut encoded = Encoded::new(0, 0);
        encoded.append(bytes);
        encoded
    }

    fn append(&mut self, bytes: &[u8]) {
        let end = self.size + bytes.len();
        debug_assert!(end <= self.bytes.len());
        if let Some(room) = self.bytes.get_mut(self.size..end) {
            room.copy_from_slice(bytes);
            self.size = end;
        }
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strictness {
    /// Every rule must hold.
    Strict,
    /// The operands need only have bits. One of them stands in for a symbol, so its value means nothing yet.
    Placeholder,
}

/// The bytes after the layout.
#[derive(Default)]
struct Trailing {
    /// As one little-endian number.
    bytes: u128,
    /// The bits that have been given a value.
    filled: u128,
    /// Bytes in the literal, if there is one.
    literal_size: Option<usize>,
}

/// What an operand may ask while it is encoded.
pub struct Encoding<'a> {
    instruction: &'a Untyped,
    field: &'static Field,
    strictness: Strictness,
    trailing: &'a mut Trailing,
    /// Why the operand was refused. Kept here so that success travels in registers.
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

    /// Whether to refuse values that have bits but break a rule. False only while an operand stands in for a symbol.
    #[inline]
    pub fn is_strict(&self) -> bool {
        self.strictness == Strictness::Strict
    }

    /// The bits of the operand's code that this layout holds, up to bit 31.
    #[inline]
    pub fn covered(&self) -> u32 {
        self.field.covered as u32
    }

    /// The bits of the operand's code that this layout implies to be set, up to bit 31.
    #[inline]
    pub fn given(&self) -> u32 {
        (self.field.base & !self.field.covered) as u32
    }

    #[inline]
    pub(crate) fn width(&self) -> u32 {
        self.field.width()
    }

    /// Sets one of the 32-bit words that follow the layout.
    ///
    /// # Errors
    /// If the layout has no such word, or another operand gave it another value.
    #[inline]
    pub fn set_trailing(&mut self, index: u8, value: u32) -> Result<(), Cause> {
        self.fill(4 * usize::from(index), 4, swap_trailing_word(value, self.target()).into())
    }

    /// Sets the literal of 8 to 64 bits that follows the layout.
    ///
    /// # Errors
    /// If the value does not fit, the layout has no room, or another operand has another literal.
    pub fn set_literal(&mut self, bits: u8, value: u64) -> Result<(), Cause> {
        let size = usize::from(bits / 8).clamp(1, 8);
        let max = u64::MAX >> (64 - 8 * size);
        if value > max {
            return Err(Cause::OutOfRange { min: 0, max: max.cast_signed() });
        }
        if *self.trailing.literal_size.get_or_insert(size) != size {
            return Err(SECOND_LITERAL);
        }
        self.fill(0, size, swap_literal(value, size, self.target()))
    }

    fn fill(&mut self, start: usize, size: usize, bytes: u64) -> Result<(), Cause> {
        if start + size > 4 * usize::from(self.instruction.layout.format.trailing_words) {
            return Err(Cause::Invalid("this encoding has no room for a literal"));
        }
        let place = u128::from(u64::MAX >> (64 - 8 * size)) << (8 * start);
        let bytes = u128::from(bytes) << (8 * start);
        if (self.trailing.bytes ^ bytes) & self.trailing.filled & place != 0 {
            return Err(SECOND_LITERAL);
        }
        self.trailing.bytes |= bytes;
        self.trailing.filled |= place;
        Ok(())
    }

    /// The code of the operand of that index, by the rules of its type.
    #[inline]
    fn encode(&mut self, index: usize) -> Result<u64, Cause> {
        let (ty, values) = (self.field.ty, self.instruction.values());
        if self.field.is_plain {
            return Ok(values.raw(index));
        } else if !self.field.has_ranges {
            return (ty.encode)(index, self).ok_or(self.cause);
        }
        let (raw, literal) = if ty.info.has_literals { values.code_and_literal(index) } else { (values.raw(index), 0) };
        match self.field.classify(raw, self.target()) {
            CodeKind::Itself => Ok(raw),
            CodeKind::Literal(bits) => self.set_literal(bits, literal).map(|()| raw),
            CodeKind::Other => (ty.encode)(index, self).ok_or(self.cause),
        }
    }
}

const SECOND_LITERAL: Cause = Cause::Invalid("an instruction holds one literal value, and this is a second");

impl Untyped {
    /// Its bytes.
    ///
    /// # Errors
    /// If an operand does not fit, or a constraint is broken.
    pub fn encode(&self) -> Result<Encoded, Error> {
        self.encode_inline()
    }

    /// Its bytes, with the reserved bits of `original`, the bytes from which it was decoded before an edit.
    ///
    /// # Errors
    /// As [`encode`](Self::encode).
    pub fn encode_like(&self, original: &[u8]) -> Result<Encoded, Error> {
        self.encode_over(Some(load(original, &self.target)), Strictness::Strict)
    }

    #[inline(always)]
    pub(crate) fn encode_inline(&self) -> Result<Encoded, Error> {
        let Some((bits, size)) = self.encode_fast() else { return self.encode_over(None, Strictness::Strict) };
        self.check()?;
        Ok(Encoded::new(bits, size))
    }

    #[inline(always)]
    pub(crate) fn encode_fast(&self) -> Option<(u128, usize)> {
        fast::encode(self.layout, self.row.bits() as u64, self.values(), &self.target)
    }

    #[inline(always)]
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.layout.check.map_or(Ok(()), |check| check(self))
    }

    /// The general path, which encodes any instruction. The bits that no operand claims come from `original`.
    #[inline(never)]
    pub(crate) fn encode_over(&self, original: Option<u128>, strictness: Strictness) -> Result<Encoded, Error> {
        let format = self.layout.format;
        if format.size == 0 {
            return Err(Error::from(Cause::NeedsExpansion).about(self.description().operation().name()));
        }
        let mut trailing = Trailing::default();
        let mut bits = self.encode_fields(strictness, &mut trailing)?;
        if strictness == Strictness::Strict {
            self.check()?;
            self.check_inferred()?;
        }
        if let Some(original) = original {
            let claimed = self.fields().fold(format.mask, |claimed, field| claimed | field.place);
            let reserved = !claimed & (u128::MAX >> (128 - 8 * u32::from(format.size)));
            bits = (bits & claimed) | (original & reserved);
        }
        let mut encoded = Encoded::new(swap_all_units(bits, &self.target), format.size.into());
        if trailing.filled != 0 {
            let size = TRAILING_BYTES - trailing.filled.leading_zeros() as usize / 8;
            encoded.append(&trailing.bytes.to_le_bytes()[..size]);
        }
        Ok(encoded)
    }

    #[inline(always)]
    fn encode_fields(&self, strictness: Strictness, trailing: &mut Trailing) -> Result<u128, Error> {
        let format = self.layout.format;
        let (quick_bits, remaining) = match format.has_shared_bits {
            true => (0, Remaining::all(self.layout.fields)),
            false => fast::encode_each(self.layout.fields, self.values(), &self.target),
        };
        let mut bits = self.row.bits() | u128::from(quick_bits);
        let mut claimed = format.mask;
        for index in remaining {
            let Some(field) = self.field(index) else { break };
            let site = Site { instruction: self, field, index };
            let mut cx = Encoding { instruction: self, field, strictness, trailing, cause: Cause::UnknownEncoding };
            let own = encode_field(site, &mut cx)?;
            if format.has_shared_bits {
                if (bits ^ own) & claimed & field.place != 0 {
                    let rule = "it shares bits with the opcode or another operand, and they disagree";
                    return Err(site.error(Cause::Invalid(rule)));
                }
                claimed |= field.place;
            }
            bits |= own;
        }
        Ok(bits)
    }

    /// Bits that the decoder would take for something else are no encoding of this instruction.
    #[inline(always)]
    fn check_inferred(&self) -> Result<(), Error> {
        let Some(infer) = self.layout.format.infer else { return Ok(()) };
        let mut decoded = self.clone();
        if !infer(&mut decoded) {
            return Err(Cause::Invalid("the instruction has no encoding with these operands").into());
        }
        match self.operands().find(|site| site.raw() != decoded.values().raw(site.index)) {
            Some(site) => Err(site.error(Cause::Invalid("its size does not agree with the other operands"))),
            None => Ok(()),
        }
    }
}

/// The instruction's bits for one operand.
#[inline(always)]
fn encode_field(site: Site<'_>, cx: &mut Encoding<'_>) -> Result<u128, Error> {
    let Site { field, index, .. } = site;
    let code = cx.encode(index).map_err(|cause| site.error(cause))?;
    if !field.holds(code) && field.binding != Binding::Text {
        return Err(site.error(field.misfit(code)));
    }
    Ok(field.insert(code))
}

//! The bytes of one instruction to its row and its operands' raw values.
//!
//! [`Match`] serves an instruction whose first 64 bits settle which row it is. [`search`] serves every other.

use core::hint::cold_path;

use isa_schema::{CandidateView, NodeView};

use crate::byte_order::{load, swap_all_units, swap_literal, swap_trailing_word};
use crate::fast::{self, Outcome};
use crate::operand::CodeKind;
use crate::table::{Family, Field, Layout, Set, entry};
use crate::values::Values;
use crate::{InstructionSet, Subtarget, Untyped};

/// What an operand may ask while it is decoded.
pub struct Decoding<'a> {
    target: &'a Subtarget,
    field: &'a Field,
    /// The bytes after the layout's own.
    rest: &'a [u8],
    /// How many of those the format allows the instruction.
    room: usize,
    /// How many of those the operands have taken.
    taken: usize,
    is_truncated: bool,
    pub(crate) literal: Option<u64>,
}

impl<'a> Decoding<'a> {
    #[inline(always)]
    fn new(target: &'a Subtarget, field: &'a Field, rest: &'a [u8], room: usize) -> Self {
        Decoding { target, field, rest, room, taken: 0, is_truncated: false, literal: None }
    }

    /// The processor and its modes.
    #[inline]
    pub fn target(&self) -> &Subtarget {
        self.target
    }

    /// The bits of the operand's code that this layout holds, up to bit 31.
    #[inline]
    pub fn covered(&self) -> u32 {
        self.field.covered as u32
    }

    #[inline]
    pub(crate) fn width(&self) -> u32 {
        self.field.width()
    }

    /// One of the 32-bit words that follow the layout, which thereby become part of the instruction.
    #[inline]
    pub fn trailing(&mut self, index: u8) -> Option<u32> {
        let bytes = self.take(4 * usize::from(index), 4)?;
        Some(swap_trailing_word(u32::from_le_bytes(*bytes.first_chunk()?), self.target))
    }

    /// The literal of 8 to 64 bits that follows the layout, which thereby becomes part of the instruction.
    #[inline]
    pub fn literal(&mut self, bits: u8) -> Option<u64> {
        let size = usize::from(bits / 8).clamp(1, 8);
        let literal = self.take(0, size)?.iter().rev().fold(0, |literal, &byte| literal << 8 | u64::from(byte));
        Some(swap_literal(literal, size, self.target))
    }

    #[inline]
    fn take(&mut self, start: usize, size: usize) -> Option<&'a [u8]> {
        let end = start + size;
        if end > self.room {
            return None;
        }
        self.taken = self.taken.max(end);
        self.is_truncated |= end > self.rest.len();
        self.rest.get(start..end)
    }

    /// The raw value of a code, by the rules of the field's type.
    #[inline]
    fn decode(&mut self, code: u64) -> Option<u64> {
        if self.field.is_plain {
            return Some(code);
        }
        match self.field.classify(code, self.target) {
            CodeKind::Itself => Some(code),
            CodeKind::Literal(bits) => {
                self.literal = Some(self.literal(bits)?);
                Some(code)
            }
            CodeKind::Other => (self.field.ty.decode)(code, self),
        }
    }
}

/// The raw value of an operand that the layout implies.
pub(crate) fn implied_value(field: &Field, target: &Subtarget) -> u64 {
    Decoding::new(target, field, &[], 0).decode(field.base).unwrap_or(field.base)
}

/// Why some bytes are not an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    Opcode,
    /// The bits of the operand of this name mean nothing.
    Operand(&'static str),
    /// The operands break a rule together.
    Rule,
    Truncated,
}

/// The only row that an instruction's first 64 bits can be, if its operands are valid. Nearly all real code has one.
#[derive(Clone, Copy)]
pub(crate) struct Match {
    bits: u64,
    pub candidate: CandidateView,
    layout: &'static Layout,
}

impl Match {
    /// Looks up the instruction at the start of `bytes`. The last few bytes of the input are left to [`search`].
    #[inline(always)]
    pub fn find<I: InstructionSet>(root: NodeView, bytes: &[u8], target: &Subtarget) -> Option<Self> {
        let mut bits = u64::from_le_bytes(*bytes.first_chunk()?);
        if target.is_big_endian() {
            cold_path();
            bits = swap_all_units(bits.into(), target) as u64;
        }
        let (candidate, layout) = I::SET.fast_match(root, I::DEPTH, bits)?;
        Some(Match { bits, candidate, layout })
    }

    /// Decodes its operands, and gives its size.
    #[inline(always)]
    pub fn decode<I: InstructionSet>(self, bytes: &[u8], target: &Subtarget, values: &mut Values) -> Option<usize> {
        // With a constant size, the processor can start on the next instruction before this one is known.
        let size = if I::ONLY_SIZE == 0 { self.candidate.fast_size().into() } else { I::ONLY_SIZE };
        // Where nearly all layouts are plain, the rest are too few to be worth their code in the decoder's loop.
        if I::IS_MOSTLY_PLAIN {
            if self.layout.fast.is_plain() {
                self.layout.fast.decode_plain(self.bits, values);
                return Some(size);
            }
            cold_path();
        } else {
            match self.layout.fast.decode(self.bits, target, values) {
                Outcome::Done => return Some(size),
                Outcome::NeedsLiteral => {
                    let literal = u32::from_le_bytes(*bytes.get(size..)?.first_chunk()?);
                    self.layout.fast.give_literal(swap_literal(literal.into(), 4, target), values);
                    return Some(size + 4);
                }
                Outcome::NeedsGeneralPath => {}
            }
        }
        Some(size + decode_fields_of_match(self.layout, self.bits, bytes, target, values)?)
    }
}

/// Keeps the general path out of the decoder's loop, and its result in registers.
#[inline(never)]
fn decode_fields_of_match(
    layout: &Layout,
    bits: u64,
    bytes: &[u8],
    target: &Subtarget,
    values: &mut Values,
) -> Option<usize> {
    decode_fields(layout, bits.into(), bytes, target, values).ok()
}

/// The general path: decodes each operand in turn, and gives the bytes that they take after the layout.
#[inline(always)]
fn decode_fields(
    layout: &Layout,
    bits: u128,
    bytes: &[u8],
    target: &Subtarget,
    values: &mut Values,
) -> Result<usize, Miss> {
    let mut taken = 0;
    let mut literal_size = None;
    for index in fast::decode_each(layout.fields, bits as u64, target, values) {
        let Some(field) = entry(layout.fields, index) else { break };
        let rest = bytes.get(layout.format.size.into()..).unwrap_or(&[]);
        let mut cx = Decoding::new(target, field, rest, 4 * usize::from(layout.format.trailing_words));
        let Some(raw) = cx.decode(field.extract(bits)) else {
            return Err(if cx.is_truncated { Miss::Truncated } else { Miss::Operand(field.name) });
        };
        values.set_raw(index, raw);
        if let Some(literal) = cx.literal {
            // Operands share the literal, so they must agree on its width.
            if *literal_size.get_or_insert(cx.taken) != cx.taken {
                return Err(Miss::Operand(field.name));
            }
            values.set_literal(index, literal);
        }
        taken = taken.max(cx.taken);
    }
    Ok(taken)
}

/// Tries each row that the bytes may be, decodes the first that fits into `out`, and gives its size.
#[inline(never)]
pub(crate) fn search(
    set: &Set,
    families: &'static [&'static Family],
    bytes: &[u8],
    out: &mut Untyped,
) -> Result<usize, Miss> {
    let bits = load(bytes, &out.target);
    let mut miss = if bytes.len() < out.target.unit() { Miss::Truncated } else { Miss::Opcode };
    for candidate in set.matches(out.target.index, bits as u64) {
        select(candidate, families, out);
        match decode_selected(bits, bytes, out) {
            Ok(size) => return Ok(size),
            // The most specific candidate explains best, unless more bytes could still make another one fit.
            Err(other) if miss == Miss::Opcode || other == Miss::Truncated => miss = other,
            Err(_) => {}
        }
    }
    Err(miss)
}

/// Makes `out` an instruction of the candidate's row, and leaves its operands as they are.
#[inline(always)]
pub(crate) fn select(candidate: CandidateView, families: &'static [&'static Family], out: &mut Untyped) {
    if let Some(&family) = entry(families, candidate.family())
        && let Some(row) = entry(family.rows, candidate.row())
        && let Some(layout) = entry(family.layouts, candidate.layout())
    {
        out.row = isa_schema::RowView(row);
        out.layout = layout;
        out.raw.family = family;
        out.raw.operation = candidate.operation();
        out.raw.form = candidate.form();
    }
}

fn decode_selected(bits: u128, bytes: &[u8], out: &mut Untyped) -> Result<usize, Miss> {
    let format = out.layout.format;
    if bytes.len() < format.size.into() {
        return Err(Miss::Truncated);
    }
    if (bits ^ out.row.bits()) & format.mask != 0 {
        return Err(Miss::Opcode);
    }
    if let Some(field) = out.fields().find(|field| format.has_copies && !field.copies_agree(bits)) {
        return Err(Miss::Operand(field.name));
    }
    let trailing = decode_fields(out.layout, bits, bytes, &out.target, &mut out.raw.values)?;
    if format.accept.is_some_and(|accept| !accept(out)) {
        return Err(Miss::Rule);
    }
    Ok(usize::from(format.size) + trailing)
}

//! Bytes to instructions.

use core::fmt;
use core::marker::PhantomData;
use core::num::NonZero;

use crate::encode::Encoded;
use crate::table::{self, Candidate, Family, MAX_OPERANDS, Set, Slot, Words};
use crate::{Cause, Error, InstructionSet, Processors, Subtarget, Target, Untyped};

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
#[inline(never)]
fn load(bytes: &[u8], target: &Subtarget) -> Words {
    let (mut head, count) = ([0; 16], bytes.len().min(16));
    head[..count].copy_from_slice(&bytes[..count]);
    core::array::from_fn(|word| in_order(u32::from_le_bytes(head.as_chunks().0[word]), target))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Miss {
    Opcode,
    Operand(&'static str),
    Truncated,
}

/// Decodes the instruction at the start of `bytes` into `out`, and gives its size and the index of its family.
#[inline(always)]
fn decode<I: InstructionSet>(bytes: &[u8], out: &mut Untyped) -> Result<(usize, usize), Miss> {
    decode_simple::<I>(bytes, out).map_or_else(|| decode_any(I::SET, I::FAMILIES, bytes, out), Ok)
}

/// Nearly every instruction is its first candidate, and has nothing to check but its operands.
#[inline(always)]
fn decode_simple<I: InstructionSet>(bytes: &[u8], out: &mut Untyped) -> Option<(usize, usize)> {
    let (set, families) = (I::SET, I::FAMILIES);
    let mut low = u64::from_le_bytes(*bytes.first_chunk()?);
    if out.target.is_big_endian() {
        low = table::low(&load(bytes, &out.target));
    }
    let candidate = set.first_match(out.target.index, low)?;
    let size = NonZero::new(candidate.simple_size())?.get();
    // With a constant size, the processor can start on the next instruction before this one is known.
    let size = if I::ONLY_SIZE == 0 { size } else { I::ONLY_SIZE };
    select(candidate, families, out)?;
    let mut missed = 0;
    out.plan.shortcuts(
        #[inline(always)]
        |index, shortcut| {
            let (value, is_open) = shortcut.decode(low);
            out.raw.values[index % MAX_OPERANDS] = value;
            missed |= u32::from(!is_open) << index;
        },
    );
    if missed != 0 && one_literal(low, missed, bytes.get(size..)?, out).is_some() {
        return Some((size + 4, candidate.family().into()));
    }
    let trailing =
        if missed == 0 { 0 } else { by_hooks(&[low as u32, (low >> 32) as u32, 0, 0], missed, bytes, out).ok()? };
    Some((size + trailing, candidate.family().into()))
}

/// Takes the word after the layout, if all that `missed` has is one operand that stands for it.
#[inline(always)]
fn one_literal(low: u64, missed: u32, rest: &[u8], out: &mut Untyped) -> Option<()> {
    let index = missed.trailing_zeros() as usize % MAX_OPERANDS;
    let (slot, word) = (out.slot(index)?, u32::from_le_bytes(*rest.first_chunk()?));
    let value = &mut out.raw.values[index];
    (missed == 1 << index && out.plan.frame.trailing.0 != 0 && slot.shortcut.is_literal(*value, low))
        .then(|| *value |= u64::from(in_order(word, &out.target)) << 32)
}

#[inline(never)]
fn decode_any(
    set: &Set,
    families: &[&'static Family],
    bytes: &[u8],
    out: &mut Untyped,
) -> Result<(usize, usize), Miss> {
    let words = load(bytes, &out.target);
    let (low, mut miss) =
        (table::low(&words), if bytes.len() < out.target.unit() { Miss::Truncated } else { Miss::Opcode });
    for candidate in set.candidates(out.target.index, low).filter(|candidate| candidate.matches(low)) {
        match select(candidate, families, out).ok_or(Miss::Opcode).and_then(|()| attempt(&words, bytes, out)) {
            Ok(size) => return Ok((size, candidate.family().into())),
            Err(other) if other != Miss::Opcode && miss != Miss::Truncated => miss = other,
            Err(_) => {}
        }
    }
    Err(miss)
}

#[inline(always)]
fn select(candidate: Candidate, families: &[&'static Family], out: &mut Untyped) -> Option<()> {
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
    } else if (2..4).any(|word| (words[word] ^ out.row.bits()[word]) & frame.mask[word] != 0) {
        return Err(Miss::Opcode);
    } else if let Some(slot) = out.slots().find(|slot| frame.repeats && !slot.copies_agree(words)) {
        return Err(Miss::Operand(slot.name));
    }
    let size = usize::from(frame.size) + by_hooks(words, (1 << out.plan.slots.len()) - 1, bytes, out)?;
    if frame.guards.iter().all(|guard| guard(out)) { Ok(size) } else { Err(Miss::Operand("")) }
}

/// Decodes the operands that have a bit in `which`, and gives the bytes that they take after the layout.
#[inline(never)]
fn by_hooks(words: &Words, mut which: u32, bytes: &[u8], out: &mut Untyped) -> Result<usize, Miss> {
    let (frame, mut taken) = (out.plan.frame, 0);
    let rest = bytes.get(frame.size.into()..).unwrap_or(&[]);
    while let Some(slot) = out.slot(which.trailing_zeros() as usize) {
        let (code, allowed) = (slot.get(words), frame.trailing.0);
        let mut cx = Decoding { target: &out.target, slot, rest, allowed, taken, truncated: false };
        let Some(value) = slot.decode.map_or(Some(code.into()), |decode| decode(code, &mut cx)) else {
            return Err(if cx.truncated { Miss::Truncated } else { Miss::Operand(slot.name) });
        };
        taken = cx.taken;
        out.set_raw(which.trailing_zeros() as usize, value);
        which &= which - 1;
    }
    Ok(4 * usize::from(taken))
}

/// Reads instructions from any bytes, and goes on after those that are none.
pub struct Decoder<'a, I> {
    bytes: &'a [u8],
    offset: usize,
    current: Untyped,
    set: PhantomData<I>,
}

impl<'a, I: InstructionSet> Decoder<'a, I> {
    /// Starts at the first byte.
    #[inline]
    pub fn new(target: impl Into<Target<I::Processor>>, bytes: &'a [u8]) -> Self {
        Decoder { bytes, offset: 0, current: Untyped::blank(I::FAMILIES[0], *target.into()), set: PhantomData }
    }

    /// Where the next instruction starts.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Goes on at another offset.
    pub fn seek(&mut self, offset: usize) {
        self.offset = offset;
    }

    /// The next instruction as the untyped view, which is quicker when its type is of no interest.
    #[inline]
    pub fn next_untyped(&mut self) -> Option<Result<Decoded<'a, &Untyped>, DecodeError>> {
        let step = self.step()?;
        Some(step.map(|Decoded { offset, bytes, .. }| Decoded { instruction: &self.current, offset, bytes }))
    }

    /// Decodes into `current`. The index of its family stands for the instruction.
    #[inline(always)]
    fn step(&mut self) -> Option<Result<Decoded<'a, usize>, DecodeError>> {
        let offset = self.offset;
        let rest = self.bytes.get(offset..).filter(|rest| !rest.is_empty())?;
        Some(match decode::<I>(rest, &mut self.current) {
            Ok((size, family)) => {
                self.offset += size;
                Ok(Decoded { instruction: family, offset, bytes: rest.get(..size).unwrap_or(rest) })
            }
            Err(miss) => {
                let target = self.current.target;
                let size = target.unit().min(rest.len());
                self.offset += size;
                Err(DecodeError { offset, size, miss, words: load(rest, &target), target, set: I::SET })
            }
        })
    }
}

impl<'a, I: InstructionSet> Iterator for Decoder<'a, I> {
    type Item = Result<Decoded<'a, I>, DecodeError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.step()? {
            Ok(Decoded { instruction: family, offset, bytes }) => {
                Ok(Decoded { instruction: I::from_raw(family, &self.current.raw), offset, bytes })
            }
            Err(error) => Err(error),
        })
    }
}

impl<I: InstructionSet> core::iter::FusedIterator for Decoder<'_, I> {}

/// An instruction, and where it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoded<'a, I> {
    /// What the bytes mean.
    pub instruction: I,
    /// Bytes from the start of the input.
    pub offset: usize,
    /// The bytes that it was read from.
    pub bytes: &'a [u8],
}

impl<I: InstructionSet> Decoded<'_, I> {
    /// Encodes [`instruction`](Self::instruction) again, edited or not, with the original's spare bits.
    ///
    /// An unedited instruction gives the same bytes, even where it breaks a constraint. An edited one is checked
    /// as any value is.
    ///
    /// # Errors
    /// As [`Typed::encode`](crate::Typed::encode).
    pub fn encode(&self, target: impl Into<Target<I::Processor>>) -> Result<Encoded, Error> {
        let target = target.into();
        let now = self.instruction.untyped(target)?;
        let mut before = Untyped::blank(now.raw.family, *target);
        let family = decode_any(I::SET, I::FAMILIES, self.bytes, &mut before).ok().map(|(_, family)| family);
        if family.is_none() || before.description() != now.description() {
            return now.encode();
        }
        let unedited = family.map(|family| I::from_raw(family, &before.raw)) == Some(self.instruction);
        now.encode_over(&load(self.bytes, &target), !unedited)
    }
}

/// Bytes that are no instruction.
#[derive(Clone, Copy)]
pub struct DecodeError {
    offset: usize,
    size: usize,
    miss: Miss,
    words: Words,
    target: Subtarget,
    set: &'static Set,
}

impl DecodeError {
    /// Bytes from the start of the input.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// How many bytes the decoder skipped.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Why they are no instruction here.
    pub fn cause(&self) -> Cause {
        match self.miss {
            Miss::Truncated => Cause::Truncated,
            Miss::Operand(_) => Cause::Invalid("an operand's bits mean nothing"),
            Miss::Opcode => {
                let low = table::low(&self.words);
                let has_it = |it: &u8| self.set.candidates(*it, low).any(|it| it.matches(low));
                let all = 0..self.target.isa.processors.len() as u8;
                match all.filter(has_it).filter(|&it| it != self.target.index).fold(0, |mask, it| mask | 1 << it) {
                    0 => Cause::UnknownEncoding,
                    mask => Cause::Unavailable(Processors { isa: self.target.isa, mask }),
                }
            }
        }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.miss, self.cause()) {
            (Miss::Operand(name), _) if !name.is_empty() => {
                write!(f, "the bits of `{name}` mean nothing on {}", self.target.name())
            }
            (_, cause @ Cause::Unavailable(_)) => {
                write!(f, "this opcode is not available on {}; {cause}", self.target.name())
            }
            (_, cause) => cause.fmt(f),
        }
    }
}

impl fmt::Debug for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("DecodeError")
            .field("offset", &self.offset)
            .field("size", &self.size)
            .field("cause", &self.cause())
            .finish()
    }
}

impl core::error::Error for DecodeError {}

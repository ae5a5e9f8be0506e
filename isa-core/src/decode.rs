//! Bytes to instructions.

use core::fmt;
use core::marker::PhantomData;

use crate::encode::Encoded;
use crate::table::{Candidate, Family, Set, Slot, Words, low};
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
#[inline]
fn load(bytes: &[u8], target: &Subtarget) -> Words {
    match bytes.first_chunk::<16>() {
        Some(head) if !target.is_big_endian() => {
            core::array::from_fn(|word| u32::from_le_bytes(head.as_chunks().0[word]))
        }
        _ => load_any(bytes, target),
    }
}

#[inline(never)]
fn load_any(bytes: &[u8], target: &Subtarget) -> Words {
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
#[inline]
fn decode(set: &Set, families: &[&'static Family], bytes: &[u8], out: &mut Untyped) -> Result<(usize, usize), Miss> {
    let words = load(bytes, &out.target);
    let Some(first) = set.candidates(out.target.index, &words).find(|candidate| candidate.matches(low(&words))) else {
        return decode_any(set, families, bytes, out);
    };
    attempt(first, families, &words, bytes, out).or_else(|_| decode_any(set, families, bytes, out))
}

/// Tries every candidate, for the rare bits that the first one turns down.
#[cold]
#[inline(never)]
fn decode_any(
    set: &Set,
    families: &[&'static Family],
    bytes: &[u8],
    out: &mut Untyped,
) -> Result<(usize, usize), Miss> {
    let words = load(bytes, &out.target);
    let mut miss = if bytes.len() < out.target.unit() { Miss::Truncated } else { Miss::Opcode };
    for candidate in set.candidates(out.target.index, &words).filter(|candidate| candidate.matches(low(&words))) {
        match attempt(candidate, families, &words, bytes, out) {
            Ok(found) => return Ok(found),
            Err(other) if other != Miss::Opcode && miss != Miss::Truncated => miss = other,
            Err(_) => {}
        }
    }
    Err(miss)
}

#[inline(always)]
fn attempt(
    candidate: Candidate,
    families: &[&'static Family],
    words: &Words,
    bytes: &[u8],
    out: &mut Untyped,
) -> Result<(usize, usize), Miss> {
    let index = usize::from(candidate.family());
    let &family = families.get(index).ok_or(Miss::Opcode)?;
    let (row, plan) = family.row(candidate.row()).zip(family.plans.get(candidate.plan())).ok_or(Miss::Opcode)?;
    (out.raw.family, out.raw.op, out.raw.form) = (family, candidate.op(), candidate.form());
    (out.row, out.plan) = (row, plan);
    let (frame, low) = (plan.frame, low(words));
    let mut size = usize::from(frame.size);
    if bytes.len() < size {
        return Err(Miss::Truncated);
    } else if size > 8 || frame.repeats {
        check_further_bits(words, out)?;
    }
    for (slot, value) in plan.slots.iter().zip(&mut out.raw.values) {
        *value = match slot.shortcut.decode(low) {
            Some(value) => value,
            None => {
                let rest = bytes.get(frame.size.into()..).unwrap_or(&[]);
                let allowed = frame.trailing.0;
                let mut cx = Decoding { target: &out.target, slot, rest, allowed, taken: 0, truncated: false };
                let Some(value) = by_hook(words, &mut cx) else {
                    return Err(if cx.truncated { Miss::Truncated } else { Miss::Operand(slot.name) });
                };
                size = size.max(usize::from(frame.size) + 4 * usize::from(cx.taken));
                value
            }
        };
    }
    if frame.guards.is_empty() || pass_guards(out) { Ok((size, index)) } else { Err(Miss::Operand("")) }
}

#[inline(never)]
fn by_hook(words: &Words, cx: &mut Decoding<'_>) -> Option<u64> {
    let code = cx.slot.get(words);
    cx.slot.decode.map_or(Some(code.into()), |decode| decode(code, cx))
}

/// Checks what a candidate does not: the last two words, and fields that a layout holds twice.
#[inline(never)]
fn check_further_bits(words: &Words, out: &Untyped) -> Result<(), Miss> {
    if (2..4).any(|word| (words[word] ^ out.row.bits()[word]) & out.plan.frame.mask[word] != 0) {
        return Err(Miss::Opcode);
    }
    out.slots().find(|slot| !slot.copies_agree(words)).map_or(Ok(()), |slot| Err(Miss::Operand(slot.name)))
}

#[inline(never)]
fn pass_guards(out: &mut Untyped) -> bool {
    out.plan.frame.guards.iter().all(|guard| guard(out))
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
        Some(step.map(|(offset, bytes, _)| Decoded { instruction: &self.current, offset, bytes }))
    }

    #[inline]
    fn step(&mut self) -> Option<Result<(usize, &'a [u8], usize), DecodeError>> {
        let offset = self.offset;
        let rest = self.bytes.get(offset..).filter(|rest| !rest.is_empty())?;
        Some(match decode(I::SET, I::FAMILIES, rest, &mut self.current) {
            Ok((size, family)) => {
                self.offset += size;
                Ok((offset, rest.get(..size).unwrap_or(rest), family))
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
            Ok((offset, bytes, family)) => {
                Ok(Decoded { instruction: I::from_raw(family, &self.current.raw)?, offset, bytes })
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
        let family = decode(I::SET, I::FAMILIES, self.bytes, &mut before).ok().map(|(_, family)| family);
        if family.is_none() || before.description() != now.description() {
            return now.encode();
        }
        let unedited = family.and_then(|family| I::from_raw(family, &before.raw)) == Some(self.instruction);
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
                let has_it = |it: &u8| self.set.candidates(*it, &self.words).any(|it| it.matches(low(&self.words)));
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

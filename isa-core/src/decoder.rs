//! Walks through code, and tells what is wrong with bytes that are none.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Range;

use crate::decode::{Miss, decode_any, decode_simple, load, select};
use crate::encode::Encoded;
use crate::table::{Candidate, Family, Set, Words, join};
use crate::typed::Raw;
use crate::{Cause, Error, InstructionSet, Processors, Subtarget, Target, Untyped};

/// Reads instructions from any bytes, and goes on after those that are none.
#[derive(Clone)]
pub struct Decoder<'a, I> {
    bytes: &'a [u8],
    offset: usize,
    root: u32,
    current: Untyped,
    set: PhantomData<I>,
}

impl<'a, I: InstructionSet> Decoder<'a, I> {
    /// Starts at the first byte.
    #[inline]
    pub fn new(target: impl Into<Target<I::Processor>>, bytes: &'a [u8]) -> Self {
        let current = Untyped::blank(I::FAMILIES[0], *target.into());
        Decoder { bytes, offset: 0, root: I::SET.root(current.target.index), current, set: PhantomData }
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
        let step = self.step(|candidate, current| _ = select(candidate, I::FAMILIES, current))?;
        Some(step.map(|Decoded { offset, bytes, .. }| Decoded { instruction: &self.current, offset, bytes }))
    }

    /// Where each instruction starts and ends, for tools that only walk code. It is the quickest way through, and
    /// takes the same steps as the others.
    #[inline]
    pub fn spans(mut self) -> impl Iterator<Item = Result<Range<usize>, DecodeError>> {
        core::iter::from_fn(move || Some(self.step(|_, _| ())?.map(|it| it.offset..it.offset + it.bytes.len())))
    }

    /// Decodes into `current`, where `keep` notes as much of a simple real as the caller needs. The index of the
    /// family stands for the instruction.
    #[inline(always)]
    fn step(&mut self, keep: impl FnOnce(Candidate, &mut Untyped)) -> Option<Result<Decoded<'a, usize>, DecodeError>> {
        let (offset, rest, current) = (self.offset, self.bytes.get(self.offset..)?, &mut self.current);
        let (size, family) = match decode_simple::<I>(self.root, rest, &current.target, &mut current.raw.values) {
            Some((candidate, size)) => {
                keep(candidate, current);
                (size, candidate.family().into())
            }
            None if rest.is_empty() => return None,
            None => match decode_any(I::SET, I::FAMILIES, rest, current) {
                Ok(found) => found,
                Err(miss) => {
                    let (target, size) = (current.target, current.target.unit().min(rest.len()));
                    self.offset += size;
                    return Some(Err(DecodeError {
                        offset,
                        size,
                        miss,
                        words: load(rest, &target),
                        target,
                        set: I::SET,
                    }));
                }
            },
        };
        self.offset = offset + size;
        Some(Ok(Decoded { instruction: family, offset, bytes: rest.get(..size)? }))
    }
}

impl<'a, I: InstructionSet> Iterator for Decoder<'a, I> {
    type Item = Result<Decoded<'a, I>, DecodeError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self.step(|real, current| (current.raw.op, current.raw.form) = (real.op(), real.form()))? {
            Ok(Decoded { instruction: family, offset, bytes }) => {
                Some(Ok(Decoded { instruction: I::from_raw(family, &self.current.raw), offset, bytes }))
            }
            Err(error) => Some(Err(error)),
        }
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
        let mut now = Untyped::blank(I::FAMILIES[0], *target.into());
        self.instruction.to_raw(&mut now.raw);
        now.bind()?;
        let original = join(&load(self.bytes, &now.target));
        // The same real with the same bits is unedited, which spares decoding them again.
        let first = I::SET.first_match(I::SET.root(now.target.index), original as u64);
        if first.is_some_and(|first| first.simple_size() != 0 && is_selected(first, I::FAMILIES, &now)) {
            if now.by_shortcuts() == Some((original, self.bytes.len())) {
                return Ok(Encoded::new(original, self.bytes.len()));
            }
            let again = now.encode_over(Some(original), false);
            if again.as_deref() == Ok(self.bytes) {
                return again;
            }
        }
        self.encode_if_edited(&now, original)
    }

    #[inline(never)]
    fn encode_if_edited(&self, now: &Untyped, original: u128) -> Result<Encoded, Error> {
        let mut before = Untyped::blank(now.raw.family, now.target);
        match decode_any(I::SET, I::FAMILIES, self.bytes, &mut before) {
            Ok((_, family)) if before.description() == now.description() => {
                now.encode_over(Some(original), I::from_raw(family, &before.raw) != self.instruction)
            }
            _ => now.encode(),
        }
    }
}

#[inline(always)]
fn is_selected(candidate: Candidate, families: &[&'static Family], instruction: &Untyped) -> bool {
    let Raw { family, op, form, .. } = instruction.raw;
    (candidate.op(), candidate.form()) == (op, form)
        && families.get(usize::from(candidate.family())).is_some_and(|&it| core::ptr::eq(it, family))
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
                let low = join(&self.words) as u64;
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

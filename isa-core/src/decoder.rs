//! Walks through code, and tells what is wrong with bytes that are none.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Range;

use crate::decode::{Miss, Simple, decode_any, load, select};
use crate::encode::Encoded;
use crate::lookup::{Candidate, Node};
use crate::table::{Family, Set, Words, join};
use crate::typed::Raw;
use crate::{Cause, Error, InstructionSet, Processors, Subtarget, Target, Typed, Untyped};

/// Reads instructions from any bytes, and goes on after those that are none.
#[derive(Clone)]
pub struct Decoder<'a, I> {
    bytes: &'a [u8],
    offset: usize,
    /// The bytes from `offset` on.
    rest: &'a [u8],
    root: Node,
    /// What stands at `offset`. Looking it up a step early lets the processor overlap that with the step before.
    ahead: Option<Simple>,
    current: Untyped,
    set: PhantomData<I>,
}

impl<'a, I: InstructionSet> Decoder<'a, I> {
    /// Starts at the first byte.
    #[inline]
    pub fn new(target: impl Into<Target<I::Processor>>, bytes: &'a [u8]) -> Self {
        let current = Untyped::blank(I::FAMILIES[0], *target.into());
        let root = I::SET.root(current.target.index);
        let ahead = Simple::find::<I>(root, bytes, &current.target);
        Decoder { bytes, offset: 0, rest: bytes, root, ahead, current, set: PhantomData }
    }

    /// Where the next instruction starts.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Goes on at another offset.
    pub fn seek(&mut self, offset: usize) {
        self.go_on(offset, self.bytes.get(offset..).unwrap_or(&[]));
    }

    #[inline(always)]
    fn go_on(&mut self, offset: usize, rest: &'a [u8]) {
        (self.offset, self.rest) = (offset, rest);
        self.ahead = Simple::find::<I>(self.root, rest, &self.current.target);
    }

    /// The next instruction as the untyped view, which is quicker when its type is of no interest.
    #[inline]
    pub fn next_untyped(&mut self) -> Option<Result<Decoded<'a, &Untyped>, DecodeError>> {
        let Some(Decoded { instruction: real, offset, bytes }) = self.simple_step() else {
            return self.any_step(Some);
        };
        select(real, I::FAMILIES, &mut self.current)?;
        Some(Ok(Decoded { instruction: &self.current, offset, bytes }))
    }

    /// Where each instruction starts and ends, for tools that only walk code. It is the quickest way through, and
    /// takes the same steps as the others.
    #[inline]
    pub fn spans(mut self) -> impl Iterator<Item = Result<Range<usize>, DecodeError>> {
        core::iter::from_fn(move || match self.simple_step() {
            Some(found) => Some(Ok(found.span())),
            None => Some(self.any_step(Some)?.map(|found| found.span())),
        })
    }

    /// Decodes the operands of a simple real into `current`, or stays where it is.
    #[inline(always)]
    fn simple_step(&mut self) -> Option<Decoded<'a, Candidate>> {
        let (simple, offset, rest) = (self.ahead?, self.offset, self.rest);
        let size = simple.decode::<I>(rest, &self.current.target, &mut self.current.raw.values)?;
        let (bytes, rest) = rest.split_at_checked(size)?;
        self.go_on(offset + size, rest);
        Some(Decoded { instruction: simple.real, offset, bytes })
    }

    /// Decodes whatever comes next into `current`, and gives a view of that.
    #[cold]
    #[inline(never)]
    fn any_step<'s, T>(
        &'s mut self,
        view: impl FnOnce(&'s Untyped) -> Option<T>,
    ) -> Option<Result<Decoded<'a, T>, DecodeError>> {
        let (offset, rest) = (self.offset, Some(self.rest).filter(|rest| !rest.is_empty())?);
        let (found, target) = (decode_any(I::SET, I::FAMILIES, rest, &mut self.current), self.current.target);
        let size = found.unwrap_or(target.unit().min(rest.len()));
        self.seek(offset + size);
        Some(match found {
            Ok(_) => Ok(Decoded { instruction: view(&self.current)?, offset, bytes: rest.get(..size)? }),
            Err(miss) => Err(DecodeError { offset, size, miss, words: load(rest, &target), target, set: I::SET }),
        })
    }
}

impl<'a, I: InstructionSet> Iterator for Decoder<'a, I> {
    type Item = Result<Decoded<'a, I>, DecodeError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let Some(Decoded { instruction: real, offset, bytes }) = self.simple_step() else {
            return self.any_step(Untyped::typed);
        };
        let (group, rank) = real.place();
        self.current.raw.form = real.form();
        I::YIELDS.get(group)?(&self.current.raw, rank, offset, bytes)
    }
}

impl<I: InstructionSet> core::iter::FusedIterator for Decoder<'_, I> {}

/// Makes a decoder's item from the raw values, the operation's rank in its group, the offset and the bytes.
pub type Yield<I> = for<'a> fn(&Raw, usize, usize, &'a [u8]) -> Option<Result<Decoded<'a, I>, DecodeError>>;

/// The [`Yield`] for a group of one of a set's members. It makes the whole item, so that the value is built in place.
pub fn yield_group<'a, I: From<M>, M: Typed, const GROUP: usize>(
    raw: &Raw,
    rank: usize,
    offset: usize,
    bytes: &'a [u8],
) -> Option<Result<Decoded<'a, I>, DecodeError>> {
    Some(Ok(Decoded { instruction: M::load(GROUP, raw, rank)?.into(), offset, bytes }))
}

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

impl<I> Decoded<'_, I> {
    #[inline]
    fn span(&self) -> Range<usize> {
        self.offset..self.offset + self.bytes.len()
    }
}

impl<I: InstructionSet> Decoded<'_, I> {
    /// Encodes [`instruction`](Self::instruction) again, edited or not, with the original's spare bits.
    ///
    /// An unedited instruction gives the same bytes, even where it breaks a constraint. An edited one is checked
    /// as any value is.
    ///
    /// # Errors
    /// As [`Typed::encode`].
    pub fn encode(&self, target: impl Into<Target<I::Processor>>) -> Result<Encoded, Error> {
        let mut now = Untyped::blank(I::FAMILIES[0], *target.into());
        now.take(&self.instruction, now.target.index)?;
        let original = join(&load(self.bytes, &now.target));
        // The same real with the same bits is unedited, which spares decoding them again.
        let first = I::SET.simple_match(I::SET.root(now.target.index), I::DEPTH, original as u64);
        if first.is_some_and(|(first, _)| is_selected(first, I::FAMILIES, &now)) {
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
            Ok(_) if before.description() == now.description() => {
                now.encode_over(Some(original), before.typed() != Some(self.instruction))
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

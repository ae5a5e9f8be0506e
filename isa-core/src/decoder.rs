//! Walks through code, and tells what is wrong with bytes that are none.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Range;

use isa_schema::{CandidateView, NodeView, limits};

use crate::byte_order::load;
use crate::decode::{Match, Miss, search, select};
use crate::encode::{Encoded, Strictness};
use crate::table::{Family, Set, entry};
use crate::typed::Raw;
use crate::{Cause, Error, InstructionSet, Processors, Subtarget, Target, Typed, Untyped};

/// Reads instructions from any bytes, and goes on after those that are none.
#[derive(Clone)]
pub struct Decoder<'a, I> {
    bytes: &'a [u8],
    offset: usize,
    /// The bytes from `offset` on.
    rest: &'a [u8],
    root: NodeView,
    /// What stands at `offset`. Looking it up a step early lets the processor overlap that with the step before.
    ahead: Option<Match>,
    current: Untyped,
    set: PhantomData<I>,
}

impl<'a, I: InstructionSet> Decoder<'a, I> {
    /// Starts at the first byte.
    #[inline]
    pub fn new(target: impl Into<Target<I::Processor>>, bytes: &'a [u8]) -> Self {
        let current = Untyped::blank(I::FAMILIES[0], *target.into());
        let root = I::SET.root(current.target.index);
        let ahead = Match::find::<I>(root, bytes, &current.target);
        Decoder { bytes, offset: 0, rest: bytes, root, ahead, current, set: PhantomData }
    }

    /// Where the next instruction starts.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Goes on at another offset.
    pub fn seek(&mut self, offset: usize) {
        self.move_to(offset, self.bytes.get(offset..).unwrap_or(&[]));
    }

    #[inline(always)]
    fn move_to(&mut self, offset: usize, rest: &'a [u8]) {
        self.offset = offset;
        self.rest = rest;
        self.ahead = Match::find::<I>(self.root, rest, &self.current.target);
    }

    /// The next instruction as the untyped view, which is quicker when its type is of no interest.
    #[inline]
    pub fn next_untyped(&mut self) -> Option<Result<Decoded<'a, &Untyped>, DecodeError>> {
        let Some(Decoded { instruction: candidate, offset, bytes }) = self.matched_step() else {
            return self.searched_step(Some);
        };
        select(candidate, I::FAMILIES, &mut self.current);
        Some(Ok(Decoded { instruction: &self.current, offset, bytes }))
    }

    /// Where each instruction starts and ends, for tools that only walk code. It is the quickest way through, and
    /// takes the same steps as the others.
    #[inline]
    pub fn spans(mut self) -> impl Iterator<Item = Result<Range<usize>, DecodeError>> {
        core::iter::from_fn(move || match self.matched_step() {
            Some(found) => Some(Ok(found.span())),
            None => Some(self.searched_step(Some)?.map(|found| found.span())),
        })
    }

    /// Decodes the operands of the match that is ahead into `current`. If there is none, it stays where it is.
    #[inline(always)]
    fn matched_step(&mut self) -> Option<Decoded<'a, CandidateView>> {
        let found = self.ahead?;
        let offset = self.offset;
        let size = found.decode::<I>(self.rest, &self.current.target, &mut self.current.raw.values)?;
        let (bytes, rest) = self.rest.split_at_checked(size)?;
        self.move_to(offset + size, rest);
        Some(Decoded { instruction: found.candidate, offset, bytes })
    }

    /// Decodes whatever comes next into `current`, and gives a view of that.
    #[cold]
    #[inline(never)]
    fn searched_step<'s, T>(
        &'s mut self,
        view: impl FnOnce(&'s Untyped) -> Option<T>,
    ) -> Option<Result<Decoded<'a, T>, DecodeError>> {
        let Decoder { offset, rest, .. } = *self;
        if rest.is_empty() {
            return None;
        }
        let target = self.current.target;
        let found = search(I::SET, I::FAMILIES, rest, &mut self.current);
        let size = found.unwrap_or(target.unit().min(rest.len()));
        self.seek(offset + size);
        if let Err(miss) = found {
            return Some(Err(DecodeError {
                offset,
                size,
                miss,
                bits: load(rest, &target) as u64,
                target,
                set: I::SET,
            }));
        }
        let decoded = view(&self.current).zip(rest.get(..size));
        debug_assert!(decoded.is_some(), "an instruction that was found is whole, and belongs to the set");
        decoded.map(|(instruction, bytes)| Ok(Decoded { instruction, offset, bytes }))
    }
}

impl<'a, I: InstructionSet> Iterator for Decoder<'a, I> {
    type Item = Result<Decoded<'a, I>, DecodeError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let Some(Decoded { instruction: candidate, offset, bytes }) = self.matched_step() else {
            return self.searched_step(Untyped::typed);
        };
        self.current.raw.form = candidate.form();
        entry(I::ITEM_BUILDERS, candidate.group())?(&self.current.raw, candidate.rank().into(), offset, bytes)
    }
}

impl<I: InstructionSet> core::iter::FusedIterator for Decoder<'_, I> {}

/// Makes a decoder's item from the raw values, the operation's rank in its group, the offset and the bytes.
pub type BuildItem<I> = for<'a> fn(&Raw, usize, usize, &'a [u8]) -> Option<Result<Decoded<'a, I>, DecodeError>>;

/// The [`BuildItem`] for a group of one of a set's members. It makes the whole item, so that the value is built in place.
pub fn build_item<'a, I: From<M>, M: Typed, const GROUP: usize>(
    raw: &Raw,
    rank: usize,
    offset: usize,
    bytes: &'a [u8],
) -> Option<Result<Decoded<'a, I>, DecodeError>> {
    // Any other form takes a call. With that out of the way, the rest needs no registers saved and no copies.
    if const { has_rare_forms(M::FAMILIES) } && usize::from(raw.form) >= limits::USUAL_FORMS {
        return build_rare_item::<I, M>(raw, rank, offset, bytes, GROUP);
    }
    Some(Ok(Decoded { instruction: M::load(GROUP, raw, rank)?.into(), offset, bytes }))
}

#[cold]
#[inline(never)]
fn build_rare_item<'a, I: From<M>, M: Typed>(
    raw: &Raw,
    rank: usize,
    offset: usize,
    bytes: &'a [u8],
    group: usize,
) -> Option<Result<Decoded<'a, I>, DecodeError>> {
    Some(Ok(Decoded { instruction: M::load(group, raw, rank)?.into(), offset, bytes }))
}

/// A member that is a set itself does not count, since its own builders see to that.
const fn has_rare_forms(families: &[&Family]) -> bool {
    matches!(families, [only] if only.forms as usize > limits::USUAL_FORMS)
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
    /// Encodes [`instruction`](Self::instruction) again, edited or not, with the original's reserved bits.
    ///
    /// An unedited instruction gives the same bytes, even where it breaks a constraint. An edited one is checked
    /// as any value is.
    ///
    /// # Errors
    /// As [`Typed::encode`].
    pub fn encode(&self, target: impl Into<Target<I::Processor>>) -> Result<Encoded, Error> {
        let now = self.instruction.untyped(target)?;
        let original = load(self.bytes, &now.target);
        if now.encode_fast() == Some((original, self.bytes.len())) && now.check().is_ok() {
            return Ok(Encoded::new(original, self.bytes.len()));
        }
        self.encode_after_comparing(&now, original)
    }

    #[inline(never)]
    fn encode_after_comparing(&self, now: &Untyped, original: u128) -> Result<Encoded, Error> {
        let mut before = Untyped::blank(now.raw.family, now.target);
        let size = search(I::SET, I::FAMILIES, self.bytes, &mut before);
        if size.is_err() || before.description() != now.description() {
            now.encode()
        } else if size == Ok(self.bytes.len()) && before.typed() == Some(self.instruction) {
            Ok(Encoded::copy_of(self.bytes))
        } else {
            now.encode_over(Some(original), Strictness::Strict)
        }
    }
}

/// Bytes that are no instruction.
#[derive(Clone, Copy)]
pub struct DecodeError {
    offset: usize,
    size: usize,
    miss: Miss,
    /// The first 64 bits.
    bits: u64,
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
            Miss::Operand(_) | Miss::Rule => Cause::Invalid("an operand's bits mean nothing"),
            Miss::Opcode => {
                let has_opcode = |other: &Subtarget| self.set.matches(other.index, self.bits).next().is_some();
                let others =
                    Processors::matching(self.target.isa, |it| it.index != self.target.index && has_opcode(it));
                if others.is_empty() { Cause::UnknownEncoding } else { Cause::Unavailable(others) }
            }
        }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.miss, self.cause()) {
            (Miss::Operand(name), _) => {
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

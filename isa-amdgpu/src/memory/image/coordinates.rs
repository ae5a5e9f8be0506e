//! The address registers of an image access: one tuple or, from gfx10 on, a list.
//!
//! A list names up to twelve registers, which is more than one operand holds. So `vaddr` has the first four and all
//! the text, and the hidden `more` has the rest.

use core::fmt::{self, Debug};
use core::hash::Hash;
use core::marker::PhantomData;

use isa_core::{Cause, Decoding, Encoding, Error, Info, Operand, Parser, Register, Role, Site, Style, Text, Untyped};

use crate::memory::tuple::{AsWritten, each_register, sized};
use crate::names;
use crate::operand::data::Varying;
use crate::operand::{Place, Source, VReg, Vgpr};
use crate::refusal::refuse;

const MOST: usize = 12;
/// Where a code has the number of words that follow the instruction.
const NSA: u8 = 8;
/// Where the raw value of parsed coordinates has the sizes that were written, for encoding to check.
const WRITTEN: u8 = 42;

/// What an operation takes in its address registers.
pub trait Arguments: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// The groups that the operation also writes.
    const WRITTEN: &'static [usize] = &[];

    /// The sizes of the tuples that a list names from gfx11 on, if it does not name single registers.
    fn groups(_instruction: &Untyped) -> &'static [u8] {
        &[]
    }

    /// The least and the greatest number of registers. They differ only where the descriptor decides.
    fn count(instruction: &Untyped) -> (u8, u8) {
        let count = Self::groups(instruction).iter().sum();
        (count, count)
    }
}

/// The sizes of the tuples in a list. Only the first four and the last can be more than one register.
#[derive(Clone, Copy, PartialEq)]
struct Sizes {
    length: usize,
    sizes: [u8; MOST],
}

impl Sizes {
    fn of(sizes: &[u8]) -> Self {
        Sizes { length: sizes.len().min(MOST), sizes: core::array::from_fn(|at| sizes.get(at).copied().unwrap_or(0)) }
    }

    fn as_slice(&self) -> &[u8] {
        &self.sizes[..self.length]
    }

    /// In 18 bits that are not all zero, if a list can have these sizes.
    fn pack(&self) -> Option<u64> {
        let (&last, others) = self.as_slice().split_last()?;
        let start = self.length as u64 | u64::from(last) << 4;
        others.iter().enumerate().try_fold(start, |bits, (at, &size)| match (at, size) {
            (_, 1) => Some(bits),
            (..4, ..=3) => Some(bits | u64::from(size) << (10 + 2 * at)),
            _ => None,
        })
    }

    /// What the instruction calls for. Where the descriptor decides, that is the least, or what the text gave.
    fn wanted<A: Arguments>(instruction: &Untyped, is_list: bool) -> Self {
        let ((least, most), groups) = (A::count(instruction), A::groups(instruction));
        let room = match instruction.target().generation() {
            _ if !is_list => 1,
            ..=10 => MOST as u8,
            _ if !groups.is_empty() => return Sizes::of(groups),
            _ => 4 + u8::from(instruction.operand(names::MORE).is_some()),
        };
        let written = written(instruction);
        let tuple = (written >> 4) as u8 & 0x3f;
        let is_rounded_up = tuple == 8 && (5..8).contains(&most);
        if room == 1 && written & 0xf == 1 && ((least..=most).contains(&tuple) || is_rounded_up) {
            return Sizes::of(&[tuple]);
        }
        let length = least.min(room);
        let mut sizes = Sizes::of(&[1; MOST][..length.into()]);
        sizes.sizes[usize::from(length.max(1) - 1)] = least + 1 - length;
        sizes
    }
}

fn written(instruction: &Untyped) -> u64 {
    instruction.downcast(names::VADDR).map_or(0, |AsWritten(raw)| raw >> WRITTEN)
}

/// The address registers of an image access, whose number follows from the operation and its other operands.
///
/// gfx12 takes only a list. In one that has no room for all registers, the last entry starts a tuple of the rest.
///
/// It is written as in `v[4:5]` or `[v4, v9]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Coordinates<A>(u64, PhantomData<A>);

impl<A: Arguments> Debug for Coordinates<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = (self.0 as u32).to_le_bytes().map(Vgpr);
        if self.is_list() { head.fmt(f) } else { head[0].fmt(f) }
    }
}

/// The entries of a list of [`Coordinates`] after the fourth.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoreCoordinates<A>([u8; 8], PhantomData<A>);

impl<A> Debug for MoreCoordinates<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<A> Default for MoreCoordinates<A> {
    fn default() -> Self {
        MoreCoordinates([0; 8], PhantomData)
    }
}

impl<A> From<Vgpr> for Coordinates<A> {
    /// Consecutive registers, from this one on.
    fn from(Vgpr(first): Vgpr) -> Self {
        Coordinates(first.into(), PhantomData)
    }
}

impl<A: Arguments> Coordinates<A> {
    /// A list, by the first register of each entry. `None` if it has more than twelve.
    pub fn list(entries: &[Vgpr]) -> Option<(Self, MoreCoordinates<A>)> {
        let number = |at: usize| entries.get(at).map_or(0, |register| register.0);
        let words = entries.len().saturating_sub(1).div_ceil(4).max(1);
        let head = Self::of(u32::from_le_bytes(core::array::from_fn(number)), words as u32, 0);
        (entries.len() <= MOST).then(|| (head, MoreCoordinates(core::array::from_fn(|at| number(4 + at)), PhantomData)))
    }

    /// Whether it is a list, not one tuple.
    pub const fn is_list(self) -> bool {
        self.words() != 0
    }

    /// The first register of each entry. Those past the last that the operation takes mean nothing.
    pub fn entries(self, more: MoreCoordinates<A>) -> [Vgpr; MOST] {
        let head = (self.0 as u32).to_le_bytes();
        core::array::from_fn(|at| Vgpr(if at < 4 { head[at] } else { more.0[at - 4] }))
    }

    /// `padding` is the last byte of a third word, which names no register.
    fn of(head: u32, words: u32, padding: u8) -> Self {
        Coordinates(u64::from(head) | u64::from(words & 3) << 32 | u64::from(padding) << 34, PhantomData)
    }

    const fn words(self) -> u32 {
        (self.0 >> 32) as u32 & 3
    }

    fn tuples(self, instruction: &Untyped) -> impl Iterator<Item = (Source, u8)> {
        let Sizes { length, sizes } = Sizes::wanted::<A>(instruction, self.is_list());
        let entries = self.entries(instruction.downcast(names::MORE).unwrap_or_default());
        entries.map(|Vgpr(number)| Source::new(Place::Vgpr(number))).into_iter().zip(sizes).take(length)
    }

    /// The words that its list needs after the instruction, before gfx12.
    fn words_needed(self, instruction: &Untyped) -> u32 {
        Sizes::wanted::<A>(instruction, self.is_list()).length.saturating_sub(1).div_ceil(4) as u32
    }

    /// Whether it is a list of one register, which before gfx12 is written as a tuple.
    fn is_lone(self, instruction: &Untyped) -> bool {
        self.0 >> 8 == 1 << 24 && self.words_needed(instruction) == 0
    }

    fn words_encoded(self, cx: &Encoding<'_>) -> u32 {
        if cx.is_strict() { self.words_needed(cx.instruction()) } else { self.words() }
    }

    fn check(self, cx: &mut Encoding<'_>) -> Result<(), Cause> {
        let instruction = cx.instruction();
        let generation = cx.target().generation();
        let sizes = Sizes::wanted::<A>(instruction, self.is_list());
        let written = written(instruction);
        let entries = self.entries(instruction.downcast(names::MORE).unwrap_or_default());
        if generation < 10 && self.is_list() {
            return Err(Cause::Invalid("a list of registers needs gfx10 or later"));
        } else if generation >= 12 && !self.is_list() && sizes.as_slice() != [1] {
            return Err(Cause::Invalid("gfx12 takes a list of registers, as in `[v1, v2]`"));
        } else if written != 0 && Some(written) != sizes.pack() {
            return Err(Cause::Invalid("its registers do not agree with the operation, `dim` and `a16`"));
        } else if generation < 12 && self.words_needed(instruction) != self.words() && !self.is_lone(instruction) {
            return Err(Cause::Invalid("its list is too long or too short for the operation, `dim` and `a16`"));
        } else if generation >= 12 && self.words() > 1 {
            return Err(Cause::Invalid("this encoding has no room for so long a list"));
        }
        let mut tuples = entries.into_iter().zip(sizes.as_slice());
        tuples.try_for_each(|(first, &size)| VReg::<Varying>::from(first).with_count(size).encode(cx).map(drop))
    }
}

/// Refuses bits whose list ends before the registers that the operation takes.
pub(super) fn has_whole_list<A: Arguments>(instruction: &Untyped) -> Result<(), Error> {
    refuse(
        instruction,
        names::VADDR,
        "the list ends before the registers that the operation takes",
        |vaddr: Coordinates<A>| written(instruction) == 0 && vaddr.words_needed(instruction) > vaddr.words(),
    )
}

fn parse_entries(input: &mut Parser<'_>) -> Result<([Vgpr; MOST], Sizes), Cause> {
    let mut entries = [Vgpr(0); MOST];
    let mut sizes = Sizes::of(&[]);
    let is_list = input.target().generation() >= 10 && input.eat(b'[');
    for (entry, size) in entries.iter_mut().zip(&mut sizes.sizes) {
        let tuple = VReg::<Varying>::parse_place(input)?;
        (*entry, *size) = (Vgpr(tuple.number()), tuple.count());
        sizes.length += 1;
        if !is_list || input.eat(b']') {
            return Ok((entries, sizes));
        }
        input.expect(b',')?;
    }
    Err(Cause::Invalid("a list has at most twelve entries"))
}

impl<A: Arguments> Operand for Coordinates<A> {
    const INFO: Info = Info::new("Coordinates", 8).parts(&[("nsa", NSA)]).reads_as::<AsWritten>();

    fn from_raw(raw: u64) -> Self {
        Coordinates(raw & ((1 << WRITTEN) - 1), PhantomData)
    }

    fn to_raw(self) -> u64 {
        self.0
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        Some(match code >> NSA {
            _ if cx.target().generation() >= 12 => Self::of(code, 1, 0),
            0 => Self::of(code, 0, 0),
            words @ (1 | 2) => Self::of(code & 0xff | cx.trailing(0)? << 8, words, 0),
            words => Self::of(code & 0xff | cx.trailing(0)? << 8, words, (cx.trailing(2)? >> 24) as u8),
        })
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        if cx.is_strict() {
            self.check(cx)?;
        }
        if cx.target().generation() >= 12 {
            return Ok(self.0 as u32);
        }
        let words = self.words_encoded(cx);
        let more = cx.instruction().downcast::<MoreCoordinates<A>>(names::MORE).unwrap_or_default();
        let listed = u128::from(self.0 as u32 >> 8) | u128::from(more.to_raw()) << 24 | u128::from(self.0 >> 34) << 88;
        (0..words as u8).try_for_each(|word| cx.set_trailing(word, (listed >> (32 * word)) as u32))?;
        Ok(self.0 as u32 & 0xff | words << NSA)
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        let is_list = Sizes::wanted::<A>(site.instruction(), self.is_list()).length > 1;
        let mut gap = if is_list { "[" } else { "" };
        for (first, size) in self.tuples(site.instruction()) {
            sized(first, size).print(out.push(gap), site);
            gap = ", ";
        }
        out.push(if is_list { "]" } else { "" });
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        let (entries, sizes) = parse_entries(input)?;
        let written = sizes.pack().ok_or(Cause::Invalid("no list has tuples of these sizes"))?;
        let is_gfx12 = input.target().generation() >= 12;
        let list = Self::list(&entries[..sizes.length]).filter(|_| sizes.length > 1 || is_gfx12 && sizes.sizes[0] == 1);
        let (head, more) = list.unwrap_or((entries[0].into(), MoreCoordinates::default()));
        input.set_next(more);
        Ok(Coordinates(head.0 | written << WRITTEN, PhantomData))
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        for (at, (first, size)) in self.tuples(site.instruction()).enumerate() {
            let role = if A::WRITTEN.contains(&at) { Role::ReadWrite } else { site.role() };
            each_register(first, size, site, &mut |register, _| each(register, role));
        }
    }
}

impl<A: Arguments> Operand for MoreCoordinates<A> {
    const INFO: Info = Info::new("MoreCoordinates", 8).style(Style::Hidden).parts(&[("nsa", NSA)]);

    fn from_raw(raw: u64) -> Self {
        MoreCoordinates(raw.to_le_bytes(), PhantomData)
    }

    fn to_raw(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        let listed = (0..(code >> NSA) as u8)
            .try_fold(0, |all, word| Some(all | u128::from(cx.trailing(word)?) << (32 * word)))?;
        Some(Self::from_raw((listed >> 24) as u64 | u64::from(code & 0xff)))
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        if cx.target().generation() >= 12 {
            return Ok(self.0[0].into());
        }
        Ok(cx.instruction().downcast::<Coordinates<A>>(names::VADDR).map_or(0, |vaddr| vaddr.words_encoded(cx)) << NSA)
    }

    fn print(self, _: &mut Text, _: Site<'_>) {}

    fn parse(_: &mut Parser<'_>) -> Result<Self, Cause> {
        Err(Cause::Expected("nothing, since `vaddr` holds the whole list"))
    }
}

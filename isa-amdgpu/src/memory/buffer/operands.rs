//! The operands of buffer accesses.

use core::fmt::Debug;
use core::hash::Hash;
use core::marker::PhantomData;

use isa_core::{
    Cause, Decoding, Encoding, Info, Name, Operand, Parser, Site, Style, Subtarget, Text, Untyped, operand,
};

use crate::memory::operands::Extent;
use crate::operand::data::{Data, Size};
use crate::{Feature, Gfx, names};

/// Bytes that are added to the place in the buffer.
#[operand(Gfx, keyword = "offset")]
pub struct BufferOffset(pub u32);

/// Whether one more register, after the data, tells if the access met memory that is not there.
#[operand(Gfx, switch = "tfe", off = "notfe")]
pub struct Tfe(pub bool);

/// What the address registers of a buffer access hold.
///
/// It is written as in `offen` or `idxen`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Addressing {
    /// There are none.
    #[default]
    Off,
    /// An offset in bytes: `offen`.
    Offset,
    /// The index of a record: `idxen`.
    Index,
    /// An index, then an offset.
    IndexAndOffset,
    /// On gfx6 and gfx7, a whole address: `addr64`.
    Address,
}

impl Addressing {
    const ALL: [Self; 5] = [Self::Off, Self::Offset, Self::Index, Self::IndexAndOffset, Self::Address];
}

impl Operand for Addressing {
    const INFO: Info = Info::new("Addressing", 2).style(Style::Optional);

    #[inline]
    fn from_raw(raw: u64) -> Self {
        Self::ALL.get(raw as usize).copied().unwrap_or_default()
    }

    #[inline]
    fn to_raw(self) -> u64 {
        self as u64
    }

    #[inline]
    fn decode(code: u32, _: &mut Decoding<'_>) -> Option<Self> {
        Self::ALL.get(code as usize).copied()
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        Some(self as u32).filter(|&code| code <= cx.covered()).ok_or(Cause::Invalid("only gfx6 and gfx7 have `addr64`"))
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push(["", "offen", "idxen", "idxen offen", "addr64"][self as usize]);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        match (input.eat_word("idxen"), input.eat_word("offen")) {
            (false, true) if input.eat_word("idxen") => Ok(Self::IndexAndOffset),
            (true, true) => Ok(Self::IndexAndOffset),
            (true, false) => Ok(Self::Index),
            (false, true) => Ok(Self::Offset),
            (false, false) => input.eat_word("addr64").then_some(Self::Address).ok_or(Cause::Expected("offen")),
        }
    }
}

/// As many address registers as the [`Addressing`] needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ByMode {}

impl Extent for ByMode {
    const FIELD: Name = names::VADDR;
    const RULE: &'static str = "it has a register for each of `idxen` and `offen`, two for `addr64`, or is `off`";

    #[inline]
    fn count(instruction: &Untyped) -> u8 {
        [0, 1, 1, 2, 2][instruction.downcast::<Addressing>(names::MODE).unwrap_or_default() as usize]
    }
}

/// The data of a buffer access: any [`Data`] of a fixed size, or [`Halves`].
pub trait Components: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// How many registers it takes.
    fn registers(target: &Subtarget) -> u8;

    /// Whether it ends in the lower half of a register that it would share with one more component.
    fn ends_in_half(_target: &Subtarget) -> bool {
        false
    }
}

impl<T: Data> Components for T {
    #[inline]
    fn registers(_: &Subtarget) -> u8 {
        if let Size::Fixed(count) = T::SIZE { count } else { 1 }
    }
}

/// As many 16-bit components as `T` has words. Most processors pack two into a register; those with
/// [`Feature::UnpackedD16`] do not, so one value names more registers there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Halves<T>(PhantomData<T>);

impl<T: Data> Components for Halves<T> {
    fn registers(target: &Subtarget) -> u8 {
        registers_for_halves(T::registers(target), target)
    }

    fn ends_in_half(target: &Subtarget) -> bool {
        leaves_half(T::registers(target), target)
    }
}

pub(crate) fn registers_for_halves(count: u8, target: &Subtarget) -> u8 {
    if target.has(Feature::UnpackedD16) { count } else { count.div_ceil(2) }
}

/// Whether one more 16-bit component would take no more registers.
pub(crate) fn leaves_half(count: u8, target: &Subtarget) -> bool {
    registers_for_halves(count + 1, target) == registers_for_halves(count, target)
}

/// The registers of a `T`, and one more with [`Tfe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BufferData<T>(PhantomData<T>);

impl<T: Components> Extent for BufferData<T> {
    const FIELD: Name = names::VDATA;
    const RULE: &'static str = "it has as many registers as the data needs, and one more with `tfe`";

    #[inline]
    fn count(instruction: &Untyped) -> u8 {
        T::registers(instruction.target()) + u8::from(instruction.downcast(names::TFE) == Some(Tfe(true)))
    }

    fn ends_in_half(instruction: &Untyped) -> bool {
        T::ends_in_half(instruction.target())
    }
}

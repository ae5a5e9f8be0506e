//! The addresses of flat, global and scratch accesses.

use core::fmt::Debug;
use core::hash::Hash;

use isa_core::{Cause, Decoding, Encoding, Info, Name, Operand, Parser, Register, Role, Site, Style, Text, Untyped};

use crate::memory::operands::{Extent, Tuple};
use crate::names;
use crate::operand::data::{B32, B64, Data, F32, F64, Pair, PkBf16, PkF16};
use crate::operand::{Location, Place, Scalar, Source, VReg, Vgpr, class};

/// The code of `off` on gfx9. On gfx10.3 it turns both parts of a scratch address off.
const OFF: u32 = 0x7f;

/// An address space, and the operands that make an address in it.
pub trait Segment: Copy + Debug + Eq + Hash + Send + Sync + 'static {
    /// What each lane adds.
    type Lane: Operand + Eq + Hash;
    /// What the whole wave adds.
    type Wave: Operand + Eq + Hash;
    /// What the whole wave adds in a load into LDS, or in a prefetch.
    type LdsWave: Operand + Eq + Hash;
    /// What the instruction adds.
    type Offset: Operand + Eq + Hash;
}

/// What each lane adds to an address in a segment.
pub type LaneAddress<S> = <S as Segment>::Lane;
/// What the whole wave adds to an address in a segment.
pub type WaveAddress<S> = <S as Segment>::Wave;
/// What the instruction adds to an address in a segment.
pub type SegmentOffset<S> = <S as Segment>::Offset;

/// The flat address space, in which an address's range tells global memory, scratch and LDS apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unified {}

impl Segment for Unified {
    type Lane = VReg<B64>;
    type Wave = GlobalBase;
    type LdsWave = AnyGlobalBase;
    type Offset = FlatOffset;
}

/// The flat address space, by a scalar base and an unsigned offset in each lane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Based {}

impl Segment for Based {
    type Lane = VReg<B32>;
    type Wave = Location<B64, { class::SGPR | class::NAMED | class::EXEC }>;
    type LdsWave = Self::Wave;
    type Offset = SignedOffset;
}

/// The device's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Global {}

impl Segment for Global {
    type Lane = Tuple<ByBase>;
    type Wave = GlobalBase;
    type LdsWave = AnyGlobalBase;
    type Offset = SignedOffset;
}

/// Each lane's private memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scratch {}

impl Segment for Scratch {
    type Lane = ScratchIndex;
    type Wave = ScratchBase;
    type LdsWave = ScratchBase;
    type Offset = SignedOffset;
}

/// The value of an atomic operation. A [`Pair`] is a new value and one to compare with.
pub trait AtomicValue: Data {
    /// What memory holds.
    type Old: Data;
}

/// What an atomic operation with a `V` as its value returns.
pub type OldValue<V> = <V as AtomicValue>::Old;

impl<T: Data> AtomicValue for Pair<T> {
    type Old = T;
}

macro_rules! single_values {
    ($($data:ty),*) => {$(
        impl AtomicValue for $data {
            type Old = Self;
        }
    )*};
}

single_values!(B32, B64, F32, F64, PkF16, PkBf16);

/// Bytes that are added to a global or scratch address.
pub type SignedOffset = AddressOffset<true>;
/// Bytes that are added to a flat address: none before gfx9, and negative only on gfx12.
pub type FlatOffset = AddressOffset<false>;

/// Bytes that are added to an address. Before gfx12 they can be negative only if `SIGNED`.
///
/// It is written as in `offset:-16`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AddressOffset<const SIGNED: bool>(pub i32);

impl<const SIGNED: bool> Operand for AddressOffset<SIGNED> {
    const INFO: Info = Info::new("AddressOffset", 0).style(Style::Optional);

    #[inline]
    fn from_raw(raw: u64) -> Self {
        Self(raw as i32)
    }

    #[inline]
    fn to_raw(self) -> u64 {
        self.0.cast_unsigned().into()
    }

    #[inline]
    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        // Only gfx12's field reaches bit 23.
        let spare = if SIGNED { cx.covered().leading_zeros() % 32 } else { 8 };
        Some(Self((code << spare).cast_signed() >> spare))
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        let max = i64::from(cx.covered() >> 1);
        let min = if SIGNED || cx.target().generation() >= 12 { -max - 1 } else { 0 };
        let fits = (min..=max).contains(&self.0.into()) || !cx.is_strict();
        if fits { Ok(self.0.cast_unsigned() & cx.covered()) } else { Err(Cause::OutOfRange { min, max }) }
    }

    fn print(self, out: &mut Text, _: Site<'_>) {
        out.push("offset:").decimal(self.0);
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        input.keyword("inst_offset").or_else(|_| input.keyword("offset"))?;
        Ok(Self::saturating(input.deferrable()?.unwrap_or(0)))
    }

    fn constant(self, _: Site<'_>) -> Option<i64> {
        Some(self.0.into())
    }

    fn resolve(self, value: i64, _: u64, _: Site<'_>) -> Result<Self, Cause> {
        Ok(Self::saturating(value))
    }
}

impl<const SIGNED: bool> AddressOffset<SIGNED> {
    /// A value too large for the type is too large for the field, so encoding gives the true range.
    fn saturating(value: i64) -> Self {
        Self(value.try_into().unwrap_or(i32::MAX))
    }
}

/// The scalar register that an address starts from, or `off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Base<T, const CLASS: u32>(Location<T, CLASS>);

/// A pair of scalar registers that holds a global address, or `off`.
pub type GlobalBase = Base<B64, { class::SGPR | class::NAMED }>;
/// The same, where EXEC may be the pair too.
pub type AnyGlobalBase = Base<B64, { class::SGPR | class::NAMED | class::EXEC | class::NULL }>;
/// A scalar register that holds an offset into scratch memory, or `off`.
pub type ScratchBase = Base<B32, { class::SGPR | class::NAMED | class::M0 | class::EXEC_LOW | class::NULL }>;

impl<T: Data, const CLASS: u32> Base<T, CLASS> {
    /// No register.
    pub const OFF: Self = Base(Location::new(Place::Scalar(Scalar::Null)));

    /// The register, or the first of the pair.
    pub fn register(self) -> Option<Scalar> {
        (self != Self::OFF).then(|| Scalar::from_raw(self.0.number().into()))
    }
}

impl<T: Data, const CLASS: u32> From<Scalar> for Base<T, CLASS> {
    fn from(register: Scalar) -> Self {
        Base(register.into())
    }
}

/// The code of `off`. From gfx10 on it is that of `null`.
#[inline]
fn off_code(target: &isa_core::Subtarget) -> u32 {
    match target.generation() {
        ..=9 => OFF,
        10 => 0x7d,
        _ => 0x7c,
    }
}

impl<T: Data, const CLASS: u32> Operand for Base<T, CLASS> {
    const INFO: Info = Location::<T, CLASS>::INFO.default(Scalar::Null.raw() as u32);

    #[inline]
    fn from_raw(raw: u64) -> Self {
        Base(Location::from_raw(raw))
    }

    #[inline]
    fn to_raw(self) -> u64 {
        self.0.to_raw()
    }

    #[inline]
    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        let is_scratch_off = CLASS & class::M0 != 0 && code == OFF && cx.target().generation() == 10;
        if code == off_code(cx.target()) || is_scratch_off {
            Some(Self::OFF)
        } else {
            Location::decode(code, cx).map(Base)
        }
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        if self != Self::OFF {
            return self.0.encode(cx);
        }
        let is_all_off = || cx.instruction().downcast::<ScratchIndex>(names::VADDR).is_some_and(|index| !index.is_on);
        Ok(if CLASS & class::M0 != 0 && cx.target().generation() == 10 && is_all_off() {
            OFF
        } else {
            off_code(cx.target())
        })
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        if self == Self::OFF {
            out.push("off");
        } else {
            self.0.print(out, site);
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        if input.eat_word("off") {
            return Ok(Self::OFF);
        }
        match Location::parse(input).map(Base)? {
            base if base == Self::OFF && input.target().generation() <= 10 => Err(Cause::Expected("`off`")),
            base => Ok(base),
        }
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        self.0.registers(site, each);
    }
}

/// A whole address in two registers where the base is off, and otherwise an unsigned offset in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ByBase {}

impl ByBase {
    pub(super) fn has_base(instruction: &Untyped) -> bool {
        instruction.downcast(names::SADDR).is_some_and(|base: Source| base.place() != Place::Scalar(Scalar::Null))
    }
}

impl Extent for ByBase {
    const FIELD: Name = names::VADDR;
    const RULE: &'static str = "it is one register beside a scalar base, and two beside `off`";

    #[inline]
    fn count(instruction: &Untyped) -> u8 {
        1 + u8::from(instruction.downcast(names::SADDR).map(Source::place) == Some(Place::Scalar(Scalar::Null)))
    }
}

/// The vector register that holds an offset into scratch memory, or `off`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScratchIndex {
    number: u8,
    is_on: bool,
}

impl ScratchIndex {
    /// No register.
    pub const OFF: Self = ScratchIndex { number: 0, is_on: false };

    /// Where the code holds that of the base, on processors where only that tells whether the register is on.
    const BASE: u8 = 9;

    /// The register.
    pub fn register(self) -> Option<Vgpr> {
        self.is_on.then_some(Vgpr(self.number))
    }
}

impl From<Vgpr> for ScratchIndex {
    fn from(Vgpr(number): Vgpr) -> Self {
        ScratchIndex { number, is_on: true }
    }
}

impl Operand for ScratchIndex {
    const INFO: Info = Info::new("ScratchIndex", 8).width(32).parts(&[("enabled", 8), ("base", Self::BASE)]);

    #[inline]
    fn from_raw(raw: u64) -> Self {
        ScratchIndex { number: raw as u8, is_on: raw >> 8 != 0 }
    }

    #[inline]
    fn to_raw(self) -> u64 {
        u64::from(self.number) | u64::from(self.is_on) << 8
    }

    #[inline]
    fn decode(code: u32, cx: &mut Decoding<'_>) -> Option<Self> {
        if cx.covered() >> Self::BASE == 0 {
            return Some(Self::from_raw(code.into()));
        }
        let (base, target) = (code >> Self::BASE, cx.target());
        let is_on = base == off_code(target);
        (is_on || base != OFF || target.revision() >= 3).then_some(ScratchIndex { number: code as u8, is_on })
    }

    fn encode(self, cx: &mut Encoding<'_>) -> Result<u32, Cause> {
        if cx.covered() >> Self::BASE == 0 {
            return Ok(self.to_raw() as u32);
        }
        let target = cx.target();
        let base = cx
            .instruction()
            .downcast::<Source>(names::SADDR)
            .map(Source::to_raw)
            .filter(|&raw| raw != Scalar::Null.raw());
        let base = match (self.is_on, base) {
            (true, None) => off_code(target),
            (false, Some(raw)) => Scalar::CODES.code(raw, target)?,
            (false, None) if target.generation() == 10 && target.revision() >= 3 => OFF,
            (false, None) => return Err(Cause::Invalid("here a scratch address needs a vector or a scalar register")),
            (true, Some(_)) => return Err(Cause::Invalid("here a scratch address has only one register")),
        };
        Ok(u32::from(self.number) | base << Self::BASE)
    }

    fn print(self, out: &mut Text, site: Site<'_>) {
        match self.register() {
            Some(register) => register.print(out, site),
            None => _ = out.push("off"),
        }
    }

    fn parse(input: &mut Parser<'_>) -> Result<Self, Cause> {
        if input.eat_word("off") {
            Ok(Self::OFF)
        } else {
            VReg::<B32>::parse_place(input).map(|it| Vgpr(it.number()).into())
        }
    }

    fn registers(self, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
        if let Some(register) = self.register() {
            register.registers(site, each);
        }
    }
}

//! The longer expansions of the scalar pseudos.

use isa_core::codegen::Expansion;
use isa_core::{Cause, Error};

use super::pairs::{Partial, by_halves, long_product, nth};
use crate::define::*;
use crate::scalar::{Sop2, Sopk};
use crate::vector::Move;

/// MODE's bits for rounding, denormals, clamping, IEEE behaviour and the seven traps.
pub(super) const FLOAT_MODE: i32 = 0x7_f3ff;
/// From gfx9 on, one more says whether 16-bit results saturate.
pub(super) const FLOAT_MODE_GFX9: i32 = FLOAT_MODE | 1 << 23;

/// Emits `step` for each register of a tuple, with a lane for each.
pub(super) fn in_lanes(
    out: &mut Expansion<'_>,
    tuple: Source,
    count: u8,
    Count(first): Count,
    step: impl Fn(Source, SInline<B32>) -> Move,
) -> Result<(), Error> {
    let last = if out.target().has(Feature::Wave64) { 64 } else { 32 } - i64::from(count);
    if i64::from(first) > last {
        return Err(Error::from(Cause::OutOfRange { min: 0, max: last }).about("lane"));
    }
    (0..count).try_for_each(|at| out.push(step(nth(tuple, at)?, (i32::from(first) + i32::from(at)).into())))
}

pub(super) fn within_float_mode(out: &mut Expansion<'_>, HwReg { id, offset, size }: HwReg) -> Result<(), Error> {
    let mask = if out.target().generation() >= 9 { FLOAT_MODE_GFX9 } else { FLOAT_MODE };
    let is_float_bit = |bit: u8| mask.checked_shr(bit.into()).is_some_and(|rest| rest & 1 != 0);
    let holds = id == HwRegId::Named(HwRegister::Mode) && (offset..offset.saturating_add(size)).all(is_float_bit);
    holds.then_some(()).ok_or(Error::from(Cause::Expected("floating-point bits of MODE")).about("hwreg"))
}

/// MODE, up to the highest bit of a mask.
fn mode_field(mask: i32) -> HwReg {
    HwReg { size: 32 - mask.leading_zeros() as u8, ..HwReg::whole(HwRegister::Mode) }
}

pub(super) fn get_mode(out: &mut Expansion<'_>, sdst: SDst32, mask: i32) -> Result<(), Error> {
    out.push(Sopk::SGetregB32 { sdst, hwreg: mode_field(mask) })?;
    out.push(Sop2::SAndB32 { sdst, src0: mask.into(), src1: (*sdst).into() })
}

pub(super) fn set_mode(out: &mut Expansion<'_>, new: SSrc32, mask: i32) -> Result<(), Error> {
    let (sdst, hwreg) = (out.scratch::<SDst32>()?, mode_field(mask));
    let src0 = (*sdst).into();
    if new.place() == Place::Scalar(Scalar::Scc) {
        return Err(Cause::Invalid("SCC changes before it would be read").into());
    }
    out.push(Sopk::SGetregB32 { sdst, hwreg })?;
    out.push(Sop2::SXorB32 { sdst, src0, src1: new })?;
    out.push(Sop2::SAndn2B32 { sdst, src0, src1: mask.into() })?;
    out.push(Sop2::SXorB32 { sdst, src0, src1: new })?;
    out.push(Sopk::SSetregB32 { hwreg, src0: sdst })
}

pub(super) fn with_carry(out: &mut Expansion<'_>, operands: [Source; 3], subtracts: bool) -> Result<(), Error> {
    by_halves(out, operands, |out, half, [sdst, src0, src1]| {
        let sdst = sdst.into();
        let src0 = src0.into();
        let src1 = src1.into();
        out.push(match (subtracts, half) {
            (false, 0) => Sop2::SAddU32 { sdst, src0, src1 },
            (false, _) => Sop2::SAddcU32 { sdst, src0, src1 },
            (true, 0) => Sop2::SSubU32 { sdst, src0, src1 },
            (true, _) => Sop2::SSubbU32 { sdst, src0, src1 },
        })
    })
}

pub(super) fn spread_sign(out: &mut Expansion<'_>, pair: Source) -> Result<(), Error> {
    out.push(Sop2::SAshrI32 { sdst: nth(pair, 1)?.into(), src0: pair.into(), src1: 31.into() })
}

pub(super) fn multiply(out: &mut Expansion<'_>, operands: [Source; 3]) -> Result<(), Error> {
    long_product(out, operands, |out, step, [sdst, src0, src1]| {
        let sdst = sdst.into();
        let src0 = src0.into();
        let src1 = src1.into();
        out.push(match step {
            Partial::Low => Sop2::SMulI32 { sdst, src0, src1 },
            Partial::High => Sop2::SMulHiU32 { sdst, src0, src1 },
            Partial::Sum => Sop2::SAddI32 { sdst, src0, src1 },
        })
    })
}

//! Operations that have no encoding, and expand to others.
//!
//! A floating-point register is lane 0 of the vector register with its number, so writing one may change the other.

use isa_core::Error;
use isa_core::codegen::Expansion;

use super::{Arithmetic, Bitwise, Branch, Transfer};
use crate::base::{self, Integer};
use crate::define::*;

/// Operations on vectors that stand for other instructions.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "select", patterns(crate::patterns::pseudo::PseudoPatterns))]
#[rustfmt::skip]
#[non_exhaustive]
#[pseudo]
#[each(df: B, H, W, D)]
#[each(float: W as Fw = 2, D as Fd)]
#[each(by: Vidx "32", #[only(r = "Gp64")] Vidx64 "64")]
#[outputs(wd, rd, fd)] #[sched(Several)]
pub enum Pseudo {
    // Floats to and from lanes

    /// Moves one lane to a floating-point register.
    #[each(float)] #[alias("copy_{Float}")] #[sched(VectorAdd)]
    #[flags(UsesCustomInserter)]
    #[expand(Transfer::SplatiFloat(Indexed { wd: whole_of(fd), ws, lane }))]
    CopyFloatPseudo { fd: Fpr, ws: Vector, lane: Lane },
    /// Puts a floating-point register in every lane.
    #[each(float)] #[alias("fill_{Float}")] #[sched(VectorAdd)] #[flags(UsesCustomInserter)]
    #[expand(Transfer::SplatiFloat(Indexed { wd, ws: whole_of(fs), lane: Lane(0) }))]
    FillFloatPseudo { wd: Vector, fs: Fpr },
    /// Replaces one lane with a floating-point register.
    #[each(float)] #[tied(wd)] #[alias("insert_{Float}")] #[sched(VectorLogic)]
    #[flags(UsesCustomInserter)]
    #[expand(Transfer::InsveFloat { wd, lane, ws: whole_of(fs) })]
    InsertFloatPseudo { wd: Vector, lane: Lane, fs: Fpr },

    // Lanes that a general register names, modulo the number of lanes

    /// Replaces the lane that a {by}-bit index names. It takes a scratch general register.
    #[each(df: B, H, W, #[only(r = "Gp64")] D)] #[each(by)] #[tied(wd)] #[flags(UsesCustomInserter)]
    #[expand(rotated(wd, index, df, by, Transfer::InsertDf { wd, lane: Lane(0), rs: value }))]
    InsertDfByPseudo { wd: Vector, index: Gpr, value: Gpr },
    /// Replaces the lane that a {by}-bit index names with a float. It takes a scratch general register.
    #[each(float)] #[each(by)] #[tied(wd)] #[flags(UsesCustomInserter)]
    #[expand(rotated_around(value, wd, index, float, by, |ws| Transfer::InsveFloat { wd, lane: Lane(0), ws }))]
    InsertFloatByPseudo { wd: Vector, index: Gpr, value: Fpr },
    /// Sign-extends a lane into a general register. It takes a scratch vector.
    #[each(df: B, H, W, #[only(r = "Gp64")] D)]
    #[expand(through_scratch(|wd| {
        [Transfer::SplatDf(Indexed { wd, ws, lane: index }), Transfer::CopySDf(Extract { rd, ws: wd, lane: Lane(0) })]
    }))]
    CopyDfVidxPseudo { rd: Gpr, ws: Vector, index: Gpr },
    /// Moves a lane to a floating-point register.
    #[each(float)] #[sched(VectorAdd)]
    #[expand(Transfer::SplatFloat(Indexed { wd: whole_of(fd), ws, lane: index }))]
    CopyFloatVidxPseudo { fd: Fpr, ws: Vector, index: Gpr },

    // Logic, for a compiler that keeps vectors of different lanes apart

    /// `{kind}.v` on {df} lanes.
    #[each(kind: And, Or, Nor, Xor)] #[each(df: H, W, D)] #[sched(VectorLogic)]
    #[expand(Bitwise::KindV(Binary { wd, ws, wt }))]
    KindVDfPseudo(Binary),
    /// `bsel.v` on {lanes} lanes.
    #[each(lanes: H, W, D, Fw, Fd)] #[tied(wd)] #[sched(VectorAdd)] #[expand(Bitwise::BselV(Binary { wd, ws, wt }))]
    BselLanesPseudo(Binary),

    // What takes two instructions

    /// Tests `ws != wt`, lane by lane.
    #[each(df)] #[flags(Commutable)]
    #[expand(Arithmetic::CeqDf(Binary { wd, ws, wt }), Bitwise::NorV(Binary { wd, ws: wd, wt: wd }))]
    CneDfPseudo(Binary),
    /// Gives each lane's magnitude. In place, it takes a scratch vector.
    #[each(df)] #[expand(with_zero(wd, ws, Arithmetic::AddADf))]
    AbsDfPseudo(Unary),

    // Tests, which branch over one instruction

    /// Gives 1 where `{jump}.{df}` would branch, and otherwise 0.
    #[each(jump: Bnz as Snz, Bz as Sz)] #[each(df: B, H, W, D, V = 4)] #[flags(UsesCustomInserter)]
    #[expand(
        Branch::JumpDf(VectorTest { wt: ws, offset: Displacement(12) }),
        Integer::Addiu(Constant { rt: rd, rs: Gpr::ZERO, imm: Simm16(1) }),
        Integer::Addiu(Constant { rt: rd, rs: Gpr::ZERO, imm: Simm16(0) }),
    )]
    JumpDfPseudo { rd: Gpr, ws: Vector },
}

fn whole_of(Fpr(number): Fpr) -> Vector {
    Vector(number)
}

/// Runs `step` while lane `index` is rotated to the bottom. A lane has `1 << shift` bytes.
fn rotated(out: &mut Expansion<'_>, wd: Vector, index: Gpr, shift: u8, wide: u8, step: Transfer) -> Result<(), Error> {
    let rd: Gpr = out.scratch()?;
    let bytes = if shift == 0 { index } else { rd };
    let scaled = Shift { rd, rt: index, sa: Uimm5(shift) };
    if shift != 0 {
        out.push(if wide == 0 { base::Bitwise::Sll(scaled) } else { base::Bitwise::Dsll(scaled) })?;
    }
    out.push(Transfer::SldB(Indexed { wd, ws: wd, lane: bytes }))?;
    out.push(step)?;
    let negated = Registers { rd, rs: Gpr::ZERO, rt: bytes };
    out.push(if wide == 0 { Integer::Subu(negated) } else { Integer::Dsubu(negated) })?;
    out.push(Transfer::SldB(Indexed { wd, ws: wd, lane: rd }))
}

/// The same for a float, which must be saved first if it is a part of the vector that rotates.
fn rotated_around(
    out: &mut Expansion<'_>,
    value: Fpr,
    wd: Vector,
    index: Gpr,
    shift: u8,
    wide: u8,
    step: impl Fn(Vector) -> Transfer,
) -> Result<(), Error> {
    let mut ws = whole_of(value);
    if ws == wd {
        ws = out.scratch()?;
        out.push(Transfer::MoveV(Unary { wd: ws, ws: wd }))?;
    }
    rotated(out, wd, index, shift, wide, step(ws))
}

fn through_scratch(out: &mut Expansion<'_>, steps: impl Fn(Vector) -> [Transfer; 2]) -> Result<(), Error> {
    steps(out.scratch()?).into_iter().try_for_each(|step| out.push(step))
}

/// Runs `step` with zero as its second source.
fn with_zero(out: &mut Expansion<'_>, wd: Vector, ws: Vector, step: fn(Binary) -> Arithmetic) -> Result<(), Error> {
    let wt = if wd == ws { out.scratch()? } else { wd };
    out.push(Transfer::LdiB { wd: wt, imm: Simm10(0) })?;
    out.push(step(Binary { wd, ws, wt }))
}

//! The pseudos of the scalar unit.

use isa_core::codegen::Expansion;
use isa_core::{Cause, Error};

use super::pairs::{Partial, by_halves, clear_high, load_pair, long_product, move_low, nth};
use crate::codegen::move_word;
use crate::define::*;
use crate::scalar::{Sop1, Sop2, Sopk, Sopp};
use crate::vector::Move;

/// MODE's bits for rounding, denormals, clamping, IEEE behaviour and the seven traps.
const FLOAT_MODE: i32 = 0x7_f3ff;
/// From gfx9 on, one more says whether 16-bit results saturate.
const FLOAT_MODE_GFX9: i32 = FLOAT_MODE | 1 << 23;

/// A scalar operation that stands for other instructions.
#[isa(Gfx)]
#[each(size: B32 "32", B64 "64")]
#[each(words:
    S32 = 1 "a register", S64 "two registers", S96 "three registers", S128 "four registers", S160 "five registers",
    S192 "six registers", S224 "seven registers", S256 "eight registers", S288 "nine registers", S320 "ten registers",
    S352 "eleven registers", S384 "twelve registers", S512 = 16 "sixteen registers", S1024 = 32 "thirty-two registers",
)]
#[flags(SALU)] #[outputs(sdst)] #[sched(Salu)] #[select(uniform)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum ScalarPseudo {
    // Spills

    /// Saves {words} in consecutive lanes of a vector register.
    #[pseudo] #[each(words)] #[tied(vgpr)] #[flags(MayStore, UnmodeledSideEffects)] #[uses(EXEC)] #[sched(Several)]
    #[expand(in_lanes(*data, words, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillWordsSave { data: SDst<words>, vgpr: VReg<B32>, lane: Count },
    /// Brings {words} back from consecutive lanes of a vector register.
    #[pseudo] #[each(words)] #[flags(MayLoad, UnmodeledSideEffects)] #[uses(EXEC)] #[sched(Several)]
    #[expand(in_lanes(*sdst, words, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillWordsRestore { sdst: SDst<words>, vgpr: VReg<B32>, lane: Count },

    // Waits that a later pass may weaken or drop

    /// An optional `s_waitcnt`.
    #[pseudo(gfx = "..=11")] #[flags(UnmodeledSideEffects)] #[expand(Sopp::SWaitcnt { counters })]
    SWaitcntSoft { counters: Waitcnt },
    /// An optional `s_waitcnt_vscnt`.
    #[pseudo(gfx = "10,11")] #[flags(MayLoad, MayStore, UnmodeledSideEffects)]
    #[expand(Sopk::SWaitcntVscnt { src0, imm })]
    SWaitcntVscntSoft { src0: SDst32, imm: Simm16 },
    /// An optional `s_wait_{counter}`.
    #[each(counter: Loadcnt, Storecnt, Samplecnt, Bvhcnt, Dscnt, Kmcnt)] #[pseudo(gfx = "12")]
    #[flags(UnmodeledSideEffects)] #[expand(Sopp::SWaitCounter { imm })]
    SWaitCounterSoft { imm: Simm16 },

    // The floating-point mode

    /// An `s_setreg_b32` that writes only floating-point bits of MODE, and so has no other effect.
    #[pseudo] #[uses(MODE)] #[defs(MODE)] #[expand(within_float_mode(hwreg), Sopk::SSetregB32 { hwreg, src0 })]
    SSetregB32Mode { hwreg: HwReg, src0: SDst32 },
    /// The same for `s_setreg_imm32_b32`.
    #[pseudo] #[uses(MODE)] #[defs(MODE)] #[expand(within_float_mode(hwreg), Sopk::SSetregImm32B32 { hwreg, literal })]
    SSetregImm32B32Mode { hwreg: HwReg, literal: Literal<B32> },
    /// Reads the floating-point bits of MODE, with zeros between them.
    #[pseudo] #[uses(MODE)] #[defs(SCC)] #[sched(Several)]
    #[expand(get_mode(sdst, FLOAT_MODE))] #[expand(get_mode(sdst, FLOAT_MODE_GFX9), gfx = "9..")]
    SGetFpmode { sdst: SDst32 },
    /// Sets the floating-point bits of MODE, and keeps the others. It takes a scratch scalar register.
    #[pseudo] #[uses(MODE)] #[defs(MODE, SCC)] #[sched(Several)]
    #[expand(set_mode(src0, FLOAT_MODE))] #[expand(set_mode(src0, FLOAT_MODE_GFX9), gfx = "9..")]
    SSetFpmode { src0: SSrc32 },

    // Changes of EXEC, which must stay at the end of their block

    /// `s_mov_b{size}` as a terminator.
    #[pseudo] #[each(size)] #[flags(Terminator, CheapAsAMove)] #[expand(Sop1::SMovSize { sdst, src0 })]
    SMovSizeTerm { sdst: SDst<size>, src0: SSrc<size> },
    /// `s_{kind}_b{size}` as a terminator.
    #[pseudo] #[each(kind: And, Or, Xor, Andn2)] #[each(size)] #[flags(Terminator)] #[defs(SCC)]
    #[expand(Sop2::SKindSize { sdst, src0, src1 })]
    SKindSizeTerm { sdst: SDst<size>, src0: SSrc<size>, src1: SSrc<size> },
    /// `s_and_saveexec_b{size}` as a terminator.
    #[each(size: #[pseudo(gfx = "10..")] B32, #[pseudo] B64)] #[flags(Terminator, UnmodeledSideEffects)] #[uses(EXEC)]
    #[defs(SCC, EXEC)] #[expand(Sop1::SAndSaveexecSize { sdst, src0 })]
    SAndSaveexecSizeTerm { sdst: SDst<size>, src0: SSrc<size> },

    // Sixty-four bits

    /// Loads any 64 bits, with one instruction if it can.
    #[pseudo] #[flags(MoveImm, Rematerializable, CheapAsAMove)] #[sched(Several)]
    #[expand(load_pair(*sdst, imm, |src0| Sop1::SMovB64 { sdst, src0: src0.into() }))]
    SMovB64ImmPseudo { sdst: SDst64, imm: Imm64 },
    /// Adds 64-bit integers.
    #[pseudo] #[flags(UsesCustomInserter)] #[defs(SCC)] #[sched(Several)] #[select(add.i64(src0, src1), gfx = "..=11")]
    #[expand(with_carry([*sdst, *src0, *src1], false))] #[expand(Sop2::SAddU64 { sdst, src0, src1 }, gfx = "12")]
    SAddU64Pseudo { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Subtracts 64-bit integers.
    #[pseudo] #[flags(UsesCustomInserter)] #[defs(SCC)] #[sched(Several)] #[select(sub.i64(src0, src1), gfx = "..=11")]
    #[expand(with_carry([*sdst, *src0, *src1], true))] #[expand(Sop2::SSubU64 { sdst, src0, src1 }, gfx = "12")]
    SSubU64Pseudo { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Keeps the low 64 bits of a product. It takes two scratch registers if the result overlaps a source.
    #[pseudo(gfx = "9..=11")] #[flags(Commutable)] #[defs(SCC)] #[sched(Several)] #[select(mul.i64(src0, src1))]
    #[expand(multiply([*sdst, *src0, *src1]))]
    SMulU64Pseudo { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Widens a word with zeros.
    #[pseudo] #[sched(Several)] #[select(zext.i64.i32(src0))]
    #[expand(move_word(*sdst, *src0), clear_high(*sdst))]
    SZextB64Pseudo { sdst: SDst64, src0: SSrc32 },
    /// Widens a word with copies of its sign.
    #[pseudo] #[defs(SCC)] #[sched(Several)] #[select(sext.i64.i32(src0))]
    #[expand(move_word(*sdst, *src0), spread_sign(*sdst))]
    SSextB64Pseudo { sdst: SDst64, src0: SSrc32 },
    /// Takes the low word of a pair.
    #[pseudo] #[select(trunc.i32.i64(src0))] #[expand(move_low(*sdst, *src0))]
    STruncB64Pseudo { sdst: SDst32, src0: SSrc64 },

    // Counts

    /// Counts the {end} zeros of a word; zero gives 32.
    #[pseudo] #[each(end:
        #[select(ctlz.i32(src0))] Flbit as Ctlz "leading", #[select(cttz.i32(src0))] Ff1 as Cttz "trailing",
    )]
    #[defs(SCC)] #[sched(Several)]
    #[expand(Sop1::SEndI32B32 { sdst, src0 }, Sop2::SMinU32 { sdst, src0: (*sdst).into(), src1: 32.into() })]
    SEndB32Pseudo { sdst: SDst32, src0: SSrc32 },
    /// Counts the {end} zeros among 64 bits; zero gives 64.
    #[pseudo] #[each(end: Flbit as Ctlz "leading", Ff1 as Cttz "trailing")] #[defs(SCC)] #[sched(Several)]
    #[select("{End}.i64(src0)")] #[select("{End}.zero_poison.i64(src0)")]
    #[expand(
        Sop1::SEndI32B64 { sdst: (*sdst).into(), src0 },
        Sop2::SMinU32 { sdst: (*sdst).into(), src0: (*sdst).into(), src1: 64.into() },
        clear_high(*sdst),
    )]
    SEndB64Pseudo { sdst: SDst64, src0: SSrc64 },
    /// Counts the set bits among 64.
    #[pseudo] #[defs(SCC)] #[sched(Several)] #[select(ctpop.i64(src0))]
    #[expand(Sop1::SBcnt1I32B64 { sdst: (*sdst).into(), src0 }, clear_high(*sdst))]
    SCtpopB64Pseudo { sdst: SDst64, src0: SSrc64 },

    // Branches with an `s_nop` after them, for gfx10.1, which goes wrong at a distance of 0x3f words. The distance
    // counts from the `s_nop`.

    /// `s_branch`, then `s_nop`.
    #[pseudo] #[flags(Barrier, Terminator, Branch)] #[sched(Branch)]
    #[expand(Sopp::SBranch { target }, Sopp::SNop { imm: Count(0) })]
    SBranchPadSNop { target: BranchOffset },
    /// `s_cbranch_{test}`, then `s_nop`.
    #[pseudo]
    #[each(test:
        #[uses(SCC)] Scc0, #[uses(SCC)] Scc1, #[uses(VCC)] Vccz, #[uses(VCC)] Vccnz,
        #[uses(EXEC)] Execz, #[uses(EXEC)] Execnz,
    )]
    #[flags(Terminator, Branch)] #[sched(Branch)] #[expand(Sopp::SCbranchTest { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchTestPadSNop { target: BranchOffset },
    /// `s_cbranch_{test}`, then `s_nop`.
    #[each(test: Cdbgsys, Cdbguser, CdbgsysOrUser, CdbgsysAndUser)] #[pseudo(gfx = "..=11")]
    #[flags(Terminator, Branch)] #[sched(Branch)] #[expand(Sopp::SCbranchTest { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchTestPadSNop { target: BranchOffset },
}

type S32 = B32;
type S64 = B64;
type S96 = B96;
type S128 = B128;
type S160 = Regs<B32, 5>;
type S192 = Regs<B32, 6>;
type S224 = Regs<B32, 7>;
type S256 = B256;
type S288 = Regs<B32, 9>;
type S320 = Regs<B32, 10>;
type S352 = Regs<B32, 11>;
type S384 = Regs<B32, 12>;
type S512 = B512;
type S1024 = Regs<B32, 32>;

/// Emits `step` for each register of a tuple, with a lane for each.
fn in_lanes(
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

fn within_float_mode(out: &mut Expansion<'_>, HwReg { id, offset, size }: HwReg) -> Result<(), Error> {
    let mask = if out.target().generation() >= 9 { FLOAT_MODE_GFX9 } else { FLOAT_MODE };
    let is_float_bit = |bit: u8| mask.checked_shr(bit.into()).is_some_and(|rest| rest & 1 != 0);
    let holds = id == HwRegId::Named(HwRegister::Mode) && (offset..offset.saturating_add(size)).all(is_float_bit);
    holds.then_some(()).ok_or(Error::from(Cause::Expected("floating-point bits of MODE")).about("hwreg"))
}

/// MODE, up to the highest bit of a mask.
fn mode_field(mask: i32) -> HwReg {
    HwReg { size: 32 - mask.leading_zeros() as u8, ..HwReg::whole(HwRegister::Mode) }
}

fn get_mode(out: &mut Expansion<'_>, sdst: SDst32, mask: i32) -> Result<(), Error> {
    out.push(Sopk::SGetregB32 { sdst, hwreg: mode_field(mask) })?;
    out.push(Sop2::SAndB32 { sdst, src0: mask.into(), src1: (*sdst).into() })
}

fn set_mode(out: &mut Expansion<'_>, new: SSrc32, mask: i32) -> Result<(), Error> {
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

fn with_carry(out: &mut Expansion<'_>, operands: [Source; 3], subtracts: bool) -> Result<(), Error> {
    by_halves(out, operands, |out, half, [sdst, src0, src1]| {
        let (sdst, src0, src1) = (sdst.into(), src0.into(), src1.into());
        out.push(match (subtracts, half) {
            (false, 0) => Sop2::SAddU32 { sdst, src0, src1 },
            (false, _) => Sop2::SAddcU32 { sdst, src0, src1 },
            (true, 0) => Sop2::SSubU32 { sdst, src0, src1 },
            (true, _) => Sop2::SSubbU32 { sdst, src0, src1 },
        })
    })
}

fn spread_sign(out: &mut Expansion<'_>, pair: Source) -> Result<(), Error> {
    out.push(Sop2::SAshrI32 { sdst: nth(pair, 1)?.into(), src0: pair.into(), src1: 31.into() })
}

fn multiply(out: &mut Expansion<'_>, operands: [Source; 3]) -> Result<(), Error> {
    long_product(out, operands, |out, step, [sdst, src0, src1]| {
        let (sdst, src0, src1) = (sdst.into(), src0.into(), src1.into());
        out.push(match step {
            Partial::Low => Sop2::SMulI32 { sdst, src0, src1 },
            Partial::High => Sop2::SMulHiU32 { sdst, src0, src1 },
            Partial::Sum => Sop2::SAddI32 { sdst, src0, src1 },
        })
    })
}

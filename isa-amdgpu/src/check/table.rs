//! The hazards of every processor.

use super::kinds::Kinds;
use super::registers::{ANY, EXEC, HARDWARE, M0, Registers, SCALAR, SGPR, SGPR_OR_VCC, VCC, VECTOR, VGPR};
use super::rule::Relation::*;
use super::rule::Remedy::*;
use super::rule::*;
use super::step::Part;
use crate::define::Dependency::*;
use crate::define::{HwRegister, Scalar};

macro_rules! import {
    ($from:ident as $ty:ty = $convert:expr; $($name:ident)*) => { $(const $name: $ty = $convert($from::$name);)* };
}

import! { Kinds as Who = Who::any;
    SALU SCALAR_WORK BRANCH LEAVING SALU_READING_SGPR SALU_READING_VCC GETREG SETREG SETTING_VSKIP DENORM_MODE
    RETURN_FROM_TRAP MESSAGE DEALLOCATION EARLY_M0 VALU VECTOR_WORK VALU_WRITING_SCALAR COMPARE DPP TRANSCENDENTAL DOT
    READ_LANE WRITE_LANE PERMLANE DIV_FMAS DOUBLE_FMA SHIFTED_RESULT ZERO_FLAG ACC_READ ACC_WRITE MFMA WMMA XDL SPARSE
    SINGLE_MFMA SMALL_DOUBLE_MFMA LARGE_DOUBLE_MFMA TWO_PASSES SMEM VMEM LDS EXPORT RESOURCE DEVICE SCALAR_BUFFER LOAD STORE
    WIDE_STORE OVERWRITING_ITS_SOURCE FLOAT_ATOMIC LONG_NSA ODD_OFFSET WAIT WAIT_FOR_ALL WAIT_FOR_LGKM WAIT_FOR_STORES
    SA_SDST VA_SDST VA_VCC VA_VDST VM_VSRC PAIR PARAMETER GWS ORDERED_COUNT ASYNC_ARRIVAL END WRITING_VCC WRITING_HALF_OF_VCC
    SETTING_STATE READING_STATUS USING_XNACK_STATE READING_SCRATCH_LO READING_SCRATCH_HI WAIT_FOR_SGPRS WAIT_FOR_ALUS WAIT_FOR_IDLE
}
import! { Part as Part = core::convert::identity; RESULT ACTIVE PASSED FACTOR ADDEND MASK CARRY LANE DATA }

const MEMORY: Who = VMEM.or(LDS).or(EXPORT);
const DOUBLE_MFMA: Who = SMALL_DOUBLE_MFMA.or(LARGE_DOUBLE_MFMA);
const PLAIN_VALU: Who = VALU.but(MFMA).but(WMMA);
/// All that uses vector registers, but for the matrix core.
const NO_MFMA: Who = VALU.or(MEMORY).but(MFMA);
const ANYTHING: Who = SALU.or(VALU).or(SMEM).or(MEMORY).or(PARAMETER);
/// All but waits and program control.
const WORK: Who = SCALAR_WORK.or(VALU).or(SMEM).or(MEMORY);
const S102: Registers = Registers::scalars(Scalar::Sgpr(102), 1);
const S103: Registers = Registers::scalars(Scalar::Sgpr(103), 1);
const TRAP_STATUS: Registers = Registers::hardware(HwRegister::TrapStatus.raw() as u8);

/// Each row has its reason, its processors, its instructions with the gaps between them, and its remedy.
macro_rules! hazards {
    ($($why:literal [$($processor:ident)+] $first:expr $(, $gap:expr, $next:expr)+ => $remedy:expr;)*) => {
        pub const RULES: &[Rule] = &[$(Rule {
            processors: Processors::empty()$(.union(Processors::$processor))+,
            first: $first,
            then: &[$(($gap, $next)),+],
            remedy: $remedy,
            why: $why,
        }),*];

        /// The hazards that the check knows.
        ///
        /// The last instruction of a row needs the remedy before it, unless each gap is filled. `states(2)` is two wait
        /// states, `passes(3)` three more than the earlier instruction has passes, and `valus(2)` two vector instructions.
        /// `results(2)` is the same, or a wait on `va_vdst` for no more than have come. `scalar_results(2)` is two writes of
        /// scalar registers by either ALU.
        /// The registers of each instruction overlap those of the one before. `GFX9` includes CDNA.
        ///
        /// | why | processors | first | gap, and next | remedy |
        /// | --- | --- | --- | --- | --- |
        $(#[doc = concat!(
            "| ", $why, " | ", $(stringify!($processor), " ",)+ "| `", stringify!($first), "` | ",
            $("`", stringify!($gap), "`, `", stringify!($next), "`<br>",)+ " | `", stringify!($remedy), "` |"
        )])*
        pub mod hazards {}
    };
}

hazards! {
    // Scalar registers that the vector unit writes

    "a scalar load does not wait for an SGPR that the vector unit writes"
    [GFX6] VALU.writes(SCALAR), states(4), SMEM.reads(SCALAR) => Nops;
    "a scalar load from a buffer reads its descriptor early"
    [GFX6] SALU.writes(SGPR), states(4), SCALAR_BUFFER.reads(SGPR) => Nops;
    "an access to memory does not wait for an SGPR that the vector unit writes"
    [GFX8 GFX9] VALU.writes(SCALAR), states(5), VMEM.reads(SCALAR).with(ACTIVE, SCALAR) => Nops;
    "`v_div_fmas` does not wait for VCC"
    [GFX6 GFX7 GFX8 GFX9] VALU.writes(VCC), states(4), DIV_FMAS.reads(VCC) => Nops;
    "the number of a lane is read early"
    [GFX6 GFX7 GFX8 GFX9] VALU.writes(SCALAR), states(4), READ_LANE.or(WRITE_LANE).with(LANE, SCALAR) => Nops;
    "`vccz` and `execz` lag behind their registers"
    [GFX6 GFX7 GFX8 GFX9] VALU.writes(SCALAR), states(5), ZERO_FLAG.reads(SCALAR) => Nops;
    "a write to half of VCC leaves `vccz` as it was"
    [GFX6 GFX7 GFX8 GFX9] WRITING_HALF_OF_VCC, until(WRITING_VCC), BRANCH.reads(VCC) => Insert("s_mov_b64 vcc, vcc");
    "a scalar load into VCC leaves `vccz` as it was"
    [GFX6 GFX7] SMEM.and(WRITING_VCC), until(WRITING_VCC), BRANCH.reads(VCC) => Insert("s_mov_b64 vcc, vcc");
    "the vector unit does not wait for an SGPR that it writes itself"
    [CDNA3 CDNA4] VALU.writes(SCALAR), states(2), VALU.reads(SCALAR) => Nops;
    "LLVM waits even for a carry from the vector unit, though the manual says that it is forwarded"
    [CDNA3 CDNA4] VALU.writes(SCALAR), states(2), VALU.with(CARRY, SCALAR) => Nops;

    // M0 and the hardware registers

    "a message, or an access to GDS, reads M0 early"
    [GFX8 GFX9] SALU.writes(M0), states(1), MESSAGE => Nops;
    "an index or an address in M0 is read early"
    [GFX9] SALU.writes(M0), states(1), EARLY_M0 => Nops;
    "a hardware register takes time to change"
    [GFX6 GFX7 GFX8 GFX9] SETREG.writes(HARDWARE), states(2), GETREG.reads(HARDWARE) => Nops;
    "a hardware register takes time to change"
    [GFX6 GFX7] SETREG.writes(HARDWARE), states(1), SETREG.writes(HARDWARE) => Nops;
    "a hardware register takes time to change"
    [GFX8 GFX9] SETREG.writes(HARDWARE), states(2), SETREG.writes(HARDWARE) => Nops;
    "a return from a trap reads TRAPSTS early"
    [GFX8 GFX9] SETREG.writes(TRAP_STATUS), states(1), RETURN_FROM_TRAP => Nops;
    "MODE's bit that skips vector instructions takes time to change"
    [GFX6 GFX7 GFX8 GFX9] SETTING_VSKIP, states(2), VALU.or(MEMORY) => Nops;
    "an atomic on floats reads MODE late"
    [GFX10_1 GFX10_3] FLOAT_ATOMIC, states(3).or(VALU).or(WAIT), DENORM_MODE => Nops;
    "`s_getreg_b32` does not wait for the instructions that may change the wave's status"
    [GFX12_5] WORK, FOR_GOOD.or(WAIT_FOR_ALUS), READING_STATUS => Insert("s_wait_alu 0");
    "the wave's priority and its halt take time to show in its status"
    [GFX12_5] SETTING_STATE, states(1), READING_STATUS => Nops;
    "the state of replays may be used only while the wave is idle"
    [GFX12_5] WORK.but(USING_XNACK_STATE), FOR_GOOD.or(WAIT_FOR_IDLE), USING_XNACK_STATE => Insert("s_wait_idle");
    "a new value of `s102` is forwarded in place of the base of scratch memory"
    [GFX12_5] WORK.writes(S102), scalar_results(10).or(WAIT_FOR_SGPRS), READING_SCRATCH_LO
        => Insert("s_wait_alu depctr_sa_sdst(0) depctr_va_sdst(0)");
    "a new value of `s103` is forwarded in place of the base of scratch memory"
    [GFX12_5] WORK.writes(S103), scalar_results(10).or(WAIT_FOR_SGPRS), READING_SCRATCH_HI
        => Insert("s_wait_alu depctr_sa_sdst(0) depctr_va_sdst(0)");

    // Between lanes

    "DPP reads its registers early"
    [GFX8 GFX9] VALU.writes(VGPR), states(2), DPP.reads(VGPR) => Nops;
    "DPP reads EXEC early"
    [GFX8 GFX9] VALU.writes(EXEC), states(5), DPP => Nops;
    "a single lane is read early"
    [CDNA3 CDNA4] VALU.writes(VGPR), states(1), READ_LANE.reads(VGPR) => Nops;
    "an access to a single lane reads EXEC early"
    [CDNA3 CDNA4] VALU.writes(EXEC), states(4), READ_LANE.or(WRITE_LANE) => Nops;
    "an exchange of lanes reads its registers early"
    [CDNA4] VALU.writes(VGPR), states(2), PERMLANE.reads(VGPR) => Nops;
    "an exchange of lanes reads EXEC early"
    [CDNA4] COMPARE.writes(EXEC), states(4), PERMLANE => Nops;
    "an exchange of lanes misses the EXEC of the vector instruction before it"
    [GFX10_1 GFX11 GFX12] COMPARE.writes(EXEC), until(VECTOR_WORK), PERMLANE => Insert("v_cmp_eq_u32_e64 null, 0, 0");

    // Results that are not forwarded

    "a transcendental result is not forwarded to the plain vector unit"
    [CDNA3 CDNA4] TRANSCENDENTAL.writes(VGPR), states(1), VALU.but(TRANSCENDENTAL).reads(VGPR) => Nops;
    "a result that is shifted within its register is not forwarded"
    [CDNA3 CDNA4] SHIFTED_RESULT.writes(VGPR), states(1), VALU.uses(VGPR) => Nops;
    "a dot product is forwarded only to the sum of the same operation"
    [CDNA2 CDNA3 CDNA4] DOT.writes(VGPR), states(3), NO_MFMA.uses(VGPR).only(OtherOperation) => Nops;
    "a dot product is forwarded only to the sum of the same operation"
    [CDNA2 CDNA3 CDNA4] DOT.writes(VGPR), states(3), DOT.with(FACTOR, VGPR).only(SameOperation) => Nops;
    "the vector unit does not wait for a transcendental result"
    [GFX11_0] TRANSCENDENTAL.writes(VGPR), valus(6).or_two(TRANSCENDENTAL).or(MEMORY).or(VA_VDST), VALU.reads(VGPR)
        => Depctr(VaVdst);
    "of two results with a change of EXEC between them, only a half is forwarded"
    [GFX11 IN_WAVE64] VALU.writes(VGPR), valus(3).or(MEMORY).or(VA_VDST).or_overwritten(), SALU.writes(EXEC).only(Beside),
        REST.or(MEMORY).or(VA_VDST).or_overwritten(), VALU.writes(VGPR).only(Beside),
        valus(5).or(MEMORY).or(VA_VDST).or_overwritten(), VALU.reads(VGPR) => Depctr(VaVdst);
    "a transcendental operation runs beside the next vector instruction"
    [GFX12_5] TRANSCENDENTAL.with(RESULT, ANY), valus(1), VALU.but(TRANSCENDENTAL).reads(ANY) => VectorNops;
    "a transcendental operation runs beside the next vector instruction"
    [GFX12_5] TRANSCENDENTAL.reads(VGPR), valus(1), VALU.but(TRANSCENDENTAL).but(PAIR).writes(VGPR) => VectorNops;

    // Sources that are read late

    "a wide store reads its data late"
    [GFX7 GFX8 VEGA CDNA1 CDNA2] WIDE_STORE.with(DATA, VECTOR), states(1), VALU.writes(VECTOR) => Nops;
    "a wide store reads its data late"
    [CDNA3 CDNA4] WIDE_STORE.with(DATA, VECTOR), states(2), VALU.writes(VECTOR) => Nops;
    "an access to memory reads its scalar registers late"
    [GFX10_1] VMEM.or(LDS).reads(SCALAR).with(ACTIVE, SCALAR), until(VALU).or(WAIT_FOR_ALL).or(VM_VSRC),
        SALU.or(SMEM).with(RESULT, SCALAR) => Depctr(VmVsrc);
    "a scalar load reads its registers late"
    [GFX10_1] SMEM.reads(SCALAR), until(SCALAR_WORK).or(WAIT_FOR_LGKM), VALU.writes(SCALAR) => Insert("s_mov_b32 null, 0");
    "the vector unit may write EXEC before another unit has read it"
    [GFX10_1] SALU.or(SMEM).or(MEMORY).reads(EXEC).with(ACTIVE, EXEC), until(VALU_WRITING_SCALAR).or(SA_SDST),
        VALU.writes(EXEC) => Depctr(SaSdst);
    "a store that is just issued still needs the registers that are given back"
    [GFX11] VMEM.and(STORE), states(1), DEALLOCATION => Nops;

    // Loads of parameters, and direct loads from LDS. Their own fields count as waits before them.

    "a direct load may overtake the vector instructions that its own count lets be outstanding"
    [GFX11 GFX12_0] VALU.uses(VGPR), results(15).or(MEMORY), PARAMETER.writes(VGPR) => Depctr(VaVdst);
    "a transcendental operation finishes out of order, so a direct load must wait for a count of zero"
    [GFX11 GFX12_0] TRANSCENDENTAL.uses(VGPR), valus(15).or(MEMORY).or(VA_VDST).or_used_again(), PARAMETER.writes(VGPR)
        => Depctr(VaVdst);
    "a transcendental operation finishes out of order, so a direct load must wait for a count of zero"
    [GFX11 GFX12_0] VALU.uses(VGPR), results(15).or(MEMORY).or_used_again(), TRANSCENDENTAL,
        REST.or(MEMORY).or(VA_VDST).or_used_again(), PARAMETER.writes(VGPR) => Depctr(VaVdst);
    "a direct load may overwrite a register before an access to memory has read it"
    [GFX11 GFX12_0] VMEM.or(LDS).reads(VGPR), until(VALU).or(EXPORT).or(WAIT_FOR_ALL).or(VM_VSRC), PARAMETER.writes(VGPR)
        => Depctr(VmVsrc);

    // The order of accesses

    "an operation on a global counter or semaphore must be waited for at once"
    [GFX6 GFX7 GFX8 GFX9 GFX10_1 GFX10_3 GFX11] GWS.or(ORDERED_COUNT), until(WAIT_FOR_LGKM), ANYTHING.but(WAIT)
        => Insert("s_waitcnt lgkmcnt(0)");
    "the wave must not end right after the wait for an ordered count"
    [GFX6 GFX7 GFX8 GFX9 GFX10_1 GFX10_3 GFX11] ORDERED_COUNT, states(2), END => Nops;
    "an asynchronous arrival at a barrier must not overlap with accesses that have yet to read their registers"
    [GFX12_5] VMEM.or(LDS), until(VM_VSRC), ASYNC_ARRIVAL => Depctr(VmVsrc);
    "nothing may follow an asynchronous arrival at a barrier until that has read its address"
    [GFX12_5] ASYNC_ARRIVAL, until(VM_VSRC), WORK => Depctr(VmVsrc);
    "over a branch, an access to memory may overtake one to LDS"
    [GFX10_1] LDS, until(LDS).or(DEVICE).or(WAIT_FOR_STORES), BRANCH, until(LDS).or(DEVICE).or(WAIT_FOR_STORES), DEVICE
        => Insert("s_waitcnt_vscnt null, 0");
    "over a branch, an access to LDS may overtake one to memory"
    [GFX10_1] DEVICE, until(LDS).or(DEVICE).or(WAIT_FOR_STORES), BRANCH, until(LDS).or(DEVICE).or(WAIT_FOR_STORES), LDS
        => Insert("s_waitcnt_vscnt null, 0");
    "after an image with a long list of coordinates, a buffer's offset is garbled"
    [GFX10_1] LONG_NSA, states(1), ODD_OFFSET => Nops;
    "with XNACK a run of scalar accesses is replayed whole, so it must keep its sources"
    [GFX8 GFX9 GFX10_1 GFX12_5 WITH_XNACK] SMEM.and(LOAD).reads(ANY), run_of(SMEM), SMEM.writes(ANY) => Nops;
    "with XNACK a run of scalar accesses is replayed whole, so it must keep its sources"
    [GFX8 GFX9 GFX10_1 GFX12_5 WITH_XNACK] SMEM.and(OVERWRITING_ITS_SOURCE), run_of(SMEM), SMEM => Nops;
    "with XNACK a run of scalar accesses is replayed whole, so it must keep its sources and what it loads"
    [GFX8 GFX9 GFX10_1 GFX12_5 WITH_XNACK] SMEM.and(LOAD), run_of(SMEM), OVERWRITING_ITS_SOURCE.or(STORE).and(SMEM) => Nops;
    "with XNACK a run of vector accesses is replayed whole, so it must keep its sources"
    [GFX8 GFX9 WITH_XNACK] VMEM.and(LOAD).reads(VECTOR), run_of(VMEM), VMEM.writes(VECTOR) => Nops;
    "with XNACK a run of vector accesses is replayed whole, so it must keep its sources"
    [GFX8 GFX9 WITH_XNACK] VMEM.and(OVERWRITING_ITS_SOURCE), run_of(VMEM), VMEM => Nops;
    "with XNACK a run of vector accesses is replayed whole, so it must keep its sources and what it loads"
    [GFX8 GFX9 WITH_XNACK] VMEM.and(LOAD), run_of(VMEM), OVERWRITING_ITS_SOURCE.or(STORE).and(VMEM) => Nops;

    // Stale copies of scalar registers

    "the vector unit keeps a copy of a mask, which hides a new value from the scalar unit"
    [GFX11 IN_WAVE64] VALU.with(MASK, SGPR_OR_VCC), UNTIL_OVERWRITTEN, SALU.writes(SGPR_OR_VCC), until(SA_SDST),
        SALU.or(VALU).reads(SGPR_OR_VCC).with(PASSED, SGPR_OR_VCC) => Depctr(SaSdst);
    "the vector unit keeps a copy of a mask, which hides its own new value"
    [GFX11 IN_WAVE64] VALU.with(MASK, SGPR), UNTIL_OVERWRITTEN, VALU.writes(SGPR), until(VA_SDST),
        VALU.or(LEAVING).reads(SGPR).with(PASSED, SGPR) => Depctr(VaSdst);
    "the vector unit keeps a copy of a mask, which hides its own new value"
    [GFX11 IN_WAVE64] VALU.with(MASK, VCC), UNTIL_OVERWRITTEN, VALU.writes(VCC), until(VA_VCC),
        VALU.or(LEAVING).reads(VCC).with(PASSED, VCC) => Depctr(VaVcc);
    "once the vector unit has read a pair of SGPRs, a new value from the scalar unit is not waited for"
    [GFX12_0] VALU.reads(SGPR).only(InPairs), FOR_GOOD, SALU.writes(SGPR), until(SA_SDST).or(SMEM).or(RESOURCE),
        SALU.or(VALU).reads(SGPR).with(PASSED, SGPR) => Depctr(SaSdst);
    "once the vector unit has read a pair of SGPRs, a new value of its own is not waited for"
    [GFX12_0] VALU.reads(SGPR).only(InPairs), FOR_GOOD, VALU.writes(SGPR),
        until(VA_SDST).or(SMEM).or(RESOURCE).or(SALU_READING_SGPR), VALU.or(LEAVING).reads(SGPR).with(PASSED, SGPR)
        => Depctr(VaSdst);
    "once the vector unit has read VCC, a new value from the scalar unit is not waited for"
    [GFX12_0] VALU.reads(VCC).only(InPairs), FOR_GOOD, SALU.writes(VCC),
        until(SA_SDST).or(SMEM).or(RESOURCE).or_overwritten(), SALU.or(VALU).reads(VCC).with(PASSED, VCC) => Depctr(SaSdst);
    "once the vector unit has read VCC, a new value of its own is not waited for"
    [GFX12_0] VALU.reads(VCC).only(InPairs), FOR_GOOD, VALU.writes(VCC),
        until(VA_VCC).or(SMEM).or(RESOURCE).or(SALU_READING_VCC).or_overwritten(),
        VALU.or(LEAVING).reads(VCC).with(PASSED, VCC) => Depctr(VaVcc);

    // The matrix core of CDNA 1

    "the matrix core reads EXEC early"
    [CDNA1] VALU.writes(EXEC), states(4), MFMA.or(ACC_WRITE) => Nops;
    "the matrix core reads vector registers early"
    [CDNA1] VALU.writes(VGPR), states(2), MFMA.or(ACC_WRITE).reads(VGPR) => Nops;
    "a product is forwarded only whole, to the next sum"
    [CDNA1] MFMA.writes(VECTOR), states(2), MFMA.with(ADDEND, VECTOR).only(Partly) => Nops;
    "a product is forwarded only whole, to the next sum"
    [CDNA1] MFMA.writes(VECTOR), states(4), MFMA.with(FACTOR, VECTOR) => Nops;
    "nothing waits for the result of a product"
    [CDNA1] MFMA.writes(VECTOR), passes(2), ACC_READ.reads(VECTOR) => Nops;
    "nothing waits for the result of a product"
    [CDNA1] MFMA.writes(VECTOR), passes(-1), ACC_WRITE.writes(VECTOR) => Nops;
    "a product reads its addend through all its passes"
    [CDNA1] MFMA.with(ADDEND, VECTOR), passes(-3), ACC_WRITE.writes(VECTOR) => Nops;
    "a write to an accumulation register is not waited for"
    [CDNA1] ACC_WRITE.writes(VECTOR), states(1), MFMA.with(ADDEND, VECTOR) => Nops;
    "a write to an accumulation register is not waited for"
    [CDNA1] ACC_WRITE.writes(VECTOR), states(3), MFMA.or(ACC_READ).with(FACTOR, VECTOR) => Nops;
    "an access to memory does not wait for a copy from an accumulation register"
    [CDNA1] ACC_READ.writes(VGPR), states(2), VMEM.or(LDS).reads(VGPR) => Nops;
    "a copy from or to an accumulation register hides the result before it from an access to memory"
    [CDNA1] VALU.but(MFMA).writes(VGPR), states(1), ACC_READ.or(ACC_WRITE), states(1), VMEM.or(LDS).reads(VGPR) => Nops;

    // The matrix core from CDNA 2 on

    "the matrix core reads EXEC early"
    [CDNA2 CDNA3 CDNA4] PLAIN_VALU.writes(EXEC), states(4), MFMA => Nops;
    "the matrix core reads vector registers early"
    [CDNA2 CDNA3 CDNA4] PLAIN_VALU.but(DOT).writes(VECTOR), states(2), MFMA.reads(VECTOR) => Nops;
    "a short product is not ready even for the next sum"
    [CDNA2 CDNA3 CDNA4] SMALL_DOUBLE_MFMA.writes(VECTOR), states(4), MFMA.but(XDL).with(ADDEND, VECTOR) => Nops;
    "a short product is not ready even for the next sum"
    [CDNA3 CDNA4] TWO_PASSES.writes(VECTOR), states(2), MFMA.with(ADDEND, VECTOR).only(Exactly) => Nops;
    "a product is forwarded only whole, to the next sum"
    [CDNA2] XDL.writes(VECTOR), passes(0), XDL.with(ADDEND, VECTOR).only(Partly) => Nops;
    "a product is forwarded only whole, to the next sum"
    [CDNA2] XDL.writes(VECTOR), passes(1), DOUBLE_MFMA.with(ADDEND, VECTOR).only(Partly) => Nops;
    "a product is forwarded only whole, to the next sum"
    [CDNA3 CDNA4] XDL.writes(VECTOR), passes(1), MFMA.with(ADDEND, VECTOR).only(Partly) => Nops;
    "a product is forwarded only whole, to the next sum"
    [CDNA4] XDL.writes(VECTOR), passes(2), XDL.with(ADDEND, VECTOR).only(Partly) => Nops;
    "a product is forwarded only whole, to the next sum"
    [CDNA4] XDL.but(TWO_PASSES).writes(VECTOR), passes(2), MFMA.with(ADDEND, VECTOR).only(Partly) => Nops;
    "a product is forwarded only whole, to the next sum"
    [CDNA3 CDNA4] SINGLE_MFMA.writes(VECTOR), passes(0), MFMA.but(XDL).with(ADDEND, VECTOR).only(Partly) => Nops;
    "a product is forwarded only whole, to the next sum"
    [CDNA2 CDNA3 CDNA4] LARGE_DOUBLE_MFMA.writes(VECTOR), passes(1), MFMA.but(XDL).with(ADDEND, VECTOR).only(Partly) => Nops;
    "a product is not forwarded to the factors of another"
    [CDNA2 CDNA3 CDNA4] XDL.or(LARGE_DOUBLE_MFMA).writes(VECTOR), passes(3), MFMA.with(FACTOR, VECTOR) => Nops;
    "a product is not forwarded to the factors of another"
    [CDNA4] XDL.but(TWO_PASSES).writes(VECTOR), passes(4), MFMA.with(FACTOR, VECTOR) => Nops;
    "a product is not forwarded to the factors of another"
    [CDNA2 CDNA3 CDNA4] SINGLE_MFMA.or(SMALL_DOUBLE_MFMA).writes(VECTOR), passes(2), MFMA.with(FACTOR, VECTOR) => Nops;
    "nothing waits for the result of a product"
    [CDNA2 CDNA3 CDNA4] XDL.writes(VECTOR), passes(3), NO_MFMA.uses(VECTOR) => Nops;
    "nothing waits for the result of a product"
    [CDNA4] XDL.but(TWO_PASSES).writes(VECTOR), passes(4), NO_MFMA.uses(VECTOR) => Nops;
    "nothing waits for the result of a product"
    [CDNA2 CDNA3 CDNA4] SINGLE_MFMA.or(SMALL_DOUBLE_MFMA).writes(VECTOR), passes(2), NO_MFMA.uses(VECTOR) => Nops;
    "nothing waits for the result of a product"
    [CDNA2 CDNA3 CDNA4] SMALL_DOUBLE_MFMA.writes(VECTOR), states(9), MEMORY.reads(VECTOR) => Nops;
    "nothing waits for the result of a product"
    [CDNA2 CDNA3 CDNA4] LARGE_DOUBLE_MFMA.writes(VECTOR), passes(3), PLAIN_VALU.reads(VECTOR) => Nops;
    "nothing waits for the result of a product"
    [CDNA2 CDNA3 CDNA4] LARGE_DOUBLE_MFMA.writes(VECTOR), states(18), MEMORY.reads(VECTOR) => Nops;
    "nothing waits for the result of a product"
    [CDNA2 CDNA3 CDNA4] LARGE_DOUBLE_MFMA.writes(VECTOR), states(11), NO_MFMA.writes(VECTOR) => Nops;
    "a product reads its addend through all its passes"
    [CDNA2 CDNA3 CDNA4] XDL.with(ADDEND, VECTOR), passes(-1), NO_MFMA.writes(VECTOR) => Nops;
    "a product of doubles shares its unit with their FMA"
    [CDNA2 CDNA3 CDNA4] DOUBLE_MFMA, states(2), DOUBLE_FMA => Nops;
    "a product of doubles hides the result before it from an access to memory"
    [CDNA2] VALU.writes(VECTOR), states(1), DOUBLE_MFMA, states(1), VMEM.or(LDS).reads(VECTOR) => Nops;

    // WMMA

    "a product is not forwarded to the factors of the next"
    [GFX11 GFX12] WMMA.writes(VGPR), valus(1), WMMA.with(FACTOR, VGPR) => VectorNops;
    "a product runs beside the instructions after it"
    [GFX12_5] XDL.but(SPARSE).writes(VGPR), valus(1).plus_passes_over(2), XDL.with(FACTOR, VGPR) => VectorNops;
    "a product runs beside the instructions after it"
    [GFX12_5] SPARSE.writes(VGPR), valus(1).plus_passes_over(4), XDL.with(FACTOR, VGPR) => VectorNops;
    "a product runs beside the instructions after it"
    [GFX12_5] XDL.but(SPARSE).writes(VGPR), valus(0).plus_passes_over(2), PLAIN_VALU.uses(VGPR) => VectorNops;
    "a product runs beside the instructions after it"
    [GFX12_5] SPARSE.writes(VGPR), valus(0).plus_passes_over(4), PLAIN_VALU.uses(VGPR) => VectorNops;
    "a product reads its factors while the instructions after it run"
    [GFX12_5] XDL.but(SPARSE).with(FACTOR, VGPR), valus(0).plus_passes_over(2), PLAIN_VALU.writes(VGPR) => VectorNops;
    "a product reads its factors while the instructions after it run"
    [GFX12_5] SPARSE.with(FACTOR, VGPR), valus(0).plus_passes_over(4), PLAIN_VALU.writes(VGPR) => VectorNops;
}

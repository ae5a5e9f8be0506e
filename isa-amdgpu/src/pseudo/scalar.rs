//! The pseudos of the scalar unit.

use super::pairs::{clear_high, load_pair, move_low};
use super::scalar_steps::*;
use super::words::move_word;
use crate::define::*;
use crate::scalar::{Sop1, Sop2, Sopk, Sopp};
use crate::vector::Move;

/// A scalar operation that stands for other instructions.
#[isa(Gfx)]
#[cfg_attr(feature = "select", patterns(super::patterns::scalar::ScalarPseudoPatterns))]
#[flags(SALU)] #[outputs(sdst)] #[sched(Salu)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum ScalarPseudo {
    // Spills
    #[group(pseudo, tied(vgpr), flags(MayStore, UnmodeledSideEffects), uses(EXEC), sched(Several))]

    /// Saves a register in one lane of a vector register.
    #[expand(in_lanes(*data, 1, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS32Save { data: SDst<B32>, vgpr: VReg<B32>, lane: Count },
    /// Saves two registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 2, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS64Save { data: SDst<B64>, vgpr: VReg<B32>, lane: Count },
    /// Saves three registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 3, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS96Save { data: SDst<B96>, vgpr: VReg<B32>, lane: Count },
    /// Saves four registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 4, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS128Save { data: SDst<B128>, vgpr: VReg<B32>, lane: Count },
    /// Saves five registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 5, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS160Save { data: SDst<Regs<B32, 5>>, vgpr: VReg<B32>, lane: Count },
    /// Saves six registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 6, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS192Save { data: SDst<Regs<B32, 6>>, vgpr: VReg<B32>, lane: Count },
    /// Saves seven registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 7, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS224Save { data: SDst<Regs<B32, 7>>, vgpr: VReg<B32>, lane: Count },
    /// Saves eight registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 8, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS256Save { data: SDst<B256>, vgpr: VReg<B32>, lane: Count },
    /// Saves nine registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 9, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS288Save { data: SDst<Regs<B32, 9>>, vgpr: VReg<B32>, lane: Count },
    /// Saves ten registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 10, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS320Save { data: SDst<Regs<B32, 10>>, vgpr: VReg<B32>, lane: Count },
    /// Saves eleven registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 11, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS352Save { data: SDst<Regs<B32, 11>>, vgpr: VReg<B32>, lane: Count },
    /// Saves twelve registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 12, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS384Save { data: SDst<Regs<B32, 12>>, vgpr: VReg<B32>, lane: Count },
    /// Saves sixteen registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 16, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS512Save { data: SDst<B512>, vgpr: VReg<B32>, lane: Count },
    /// Saves thirty-two registers in consecutive lanes of a vector register.
    #[expand(in_lanes(*data, 32, lane, |src0, lane| Move::VWritelaneB32 { vdst: vgpr, src0: src0.into(), lane }))]
    SiSpillS1024Save { data: SDst<Regs<B32, 32>>, vgpr: VReg<B32>, lane: Count },

    // Reloads
    #[group(pseudo, flags(MayLoad, UnmodeledSideEffects), uses(EXEC), sched(Several))]

    /// Brings a register back from one lane of a vector register.
    #[expand(in_lanes(*sdst, 1, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS32Restore { sdst: SDst<B32>, vgpr: VReg<B32>, lane: Count },
    /// Brings two registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 2, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS64Restore { sdst: SDst<B64>, vgpr: VReg<B32>, lane: Count },
    /// Brings three registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 3, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS96Restore { sdst: SDst<B96>, vgpr: VReg<B32>, lane: Count },
    /// Brings four registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 4, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS128Restore { sdst: SDst<B128>, vgpr: VReg<B32>, lane: Count },
    /// Brings five registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 5, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS160Restore { sdst: SDst<Regs<B32, 5>>, vgpr: VReg<B32>, lane: Count },
    /// Brings six registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 6, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS192Restore { sdst: SDst<Regs<B32, 6>>, vgpr: VReg<B32>, lane: Count },
    /// Brings seven registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 7, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS224Restore { sdst: SDst<Regs<B32, 7>>, vgpr: VReg<B32>, lane: Count },
    /// Brings eight registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 8, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS256Restore { sdst: SDst<B256>, vgpr: VReg<B32>, lane: Count },
    /// Brings nine registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 9, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS288Restore { sdst: SDst<Regs<B32, 9>>, vgpr: VReg<B32>, lane: Count },
    /// Brings ten registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 10, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS320Restore { sdst: SDst<Regs<B32, 10>>, vgpr: VReg<B32>, lane: Count },
    /// Brings eleven registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 11, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS352Restore { sdst: SDst<Regs<B32, 11>>, vgpr: VReg<B32>, lane: Count },
    /// Brings twelve registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 12, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS384Restore { sdst: SDst<Regs<B32, 12>>, vgpr: VReg<B32>, lane: Count },
    /// Brings sixteen registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 16, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS512Restore { sdst: SDst<B512>, vgpr: VReg<B32>, lane: Count },
    /// Brings thirty-two registers back from consecutive lanes of a vector register.
    #[expand(in_lanes(*sdst, 32, lane, |sdst, lane| {
        Move::VReadlaneB32 { sdst: sdst.into(), src0: (*vgpr).into(), lane }
    }))]
    SiSpillS1024Restore { sdst: SDst<Regs<B32, 32>>, vgpr: VReg<B32>, lane: Count },

    // Waits that a later pass may weaken or drop
    #[group(flags(UnmodeledSideEffects))]

    /// An optional `s_waitcnt`.
    #[pseudo(gfx = "..=11")] #[expand(Sopp::SWaitcnt { counters })]
    SWaitcntSoft { counters: Waitcnt },
    /// An optional `s_waitcnt_vscnt`.
    #[pseudo(gfx = "10,11")] #[flags(MayLoad, MayStore)] #[expand(Sopk::SWaitcntVscnt { src0, imm })]
    SWaitcntVscntSoft { src0: SDst32, imm: Simm16 },
    /// An optional `s_wait_loadcnt`.
    #[pseudo(gfx = "12")] #[expand(Sopp::SWaitLoadcnt { imm })]
    SWaitLoadcntSoft { imm: Simm16 },
    /// An optional `s_wait_storecnt`.
    #[pseudo(gfx = "12")] #[expand(Sopp::SWaitStorecnt { imm })]
    SWaitStorecntSoft { imm: Simm16 },
    /// An optional `s_wait_samplecnt`.
    #[pseudo(gfx = "12")] #[expand(Sopp::SWaitSamplecnt { imm })]
    SWaitSamplecntSoft { imm: Simm16 },
    /// An optional `s_wait_bvhcnt`.
    #[pseudo(gfx = "12")] #[expand(Sopp::SWaitBvhcnt { imm })]
    SWaitBvhcntSoft { imm: Simm16 },
    /// An optional `s_wait_dscnt`.
    #[pseudo(gfx = "12")] #[expand(Sopp::SWaitDscnt { imm })]
    SWaitDscntSoft { imm: Simm16 },
    /// An optional `s_wait_kmcnt`.
    #[pseudo(gfx = "12")] #[expand(Sopp::SWaitKmcnt { imm })]
    SWaitKmcntSoft { imm: Simm16 },

    // The floating-point mode
    #[group(pseudo, uses(MODE))]

    /// An `s_setreg_b32` that writes only floating-point bits of MODE, and so has no other effect.
    #[defs(MODE)] #[expand(within_float_mode(hwreg), Sopk::SSetregB32 { hwreg, src0 })]
    SSetregB32Mode { hwreg: HwReg, src0: SDst32 },
    /// An `s_setreg_imm32_b32` that writes only floating-point bits of MODE, and so has no other effect.
    #[defs(MODE)] #[expand(within_float_mode(hwreg), Sopk::SSetregImm32B32 { hwreg, literal })]
    SSetregImm32B32Mode { hwreg: HwReg, literal: Literal<B32> },
    /// Reads the floating-point bits of MODE, with zeros between them.
    #[defs(SCC)] #[sched(Several)] #[expand(get_mode(sdst, FLOAT_MODE))]
    #[expand(get_mode(sdst, FLOAT_MODE_GFX9), gfx = "9..")]
    SGetFpmode { sdst: SDst32 },
    /// Sets the floating-point bits of MODE, and keeps the others. It takes a scratch scalar register.
    #[defs(MODE, SCC)] #[sched(Several)] #[expand(set_mode(src0, FLOAT_MODE))]
    #[expand(set_mode(src0, FLOAT_MODE_GFX9), gfx = "9..")]
    SSetFpmode { src0: SSrc32 },

    // Changes of EXEC, which must stay at the end of their block
    #[group(flags(Terminator))]

    /// `s_mov_b32` as a terminator.
    #[pseudo] #[flags(CheapAsAMove)] #[expand(Sop1::SMovB32 { sdst, src0 })]
    SMovB32Term { sdst: SDst<B32>, src0: SSrc<B32> },
    /// `s_mov_b64` as a terminator.
    #[pseudo] #[flags(CheapAsAMove)] #[expand(Sop1::SMovB64 { sdst, src0 })]
    SMovB64Term { sdst: SDst<B64>, src0: SSrc<B64> },
    /// `s_and_b32` as a terminator.
    #[pseudo] #[defs(SCC)] #[expand(Sop2::SAndB32 { sdst, src0, src1 })]
    SAndB32Term { sdst: SDst<B32>, src0: SSrc<B32>, src1: SSrc<B32> },
    /// `s_and_b64` as a terminator.
    #[pseudo] #[defs(SCC)] #[expand(Sop2::SAndB64 { sdst, src0, src1 })]
    SAndB64Term { sdst: SDst<B64>, src0: SSrc<B64>, src1: SSrc<B64> },
    /// `s_or_b32` as a terminator.
    #[pseudo] #[defs(SCC)] #[expand(Sop2::SOrB32 { sdst, src0, src1 })]
    SOrB32Term { sdst: SDst<B32>, src0: SSrc<B32>, src1: SSrc<B32> },
    /// `s_or_b64` as a terminator.
    #[pseudo] #[defs(SCC)] #[expand(Sop2::SOrB64 { sdst, src0, src1 })]
    SOrB64Term { sdst: SDst<B64>, src0: SSrc<B64>, src1: SSrc<B64> },
    /// `s_xor_b32` as a terminator.
    #[pseudo] #[defs(SCC)] #[expand(Sop2::SXorB32 { sdst, src0, src1 })]
    SXorB32Term { sdst: SDst<B32>, src0: SSrc<B32>, src1: SSrc<B32> },
    /// `s_xor_b64` as a terminator.
    #[pseudo] #[defs(SCC)] #[expand(Sop2::SXorB64 { sdst, src0, src1 })]
    SXorB64Term { sdst: SDst<B64>, src0: SSrc<B64>, src1: SSrc<B64> },
    /// `s_andn2_b32` as a terminator.
    #[pseudo] #[defs(SCC)] #[expand(Sop2::SAndn2B32 { sdst, src0, src1 })]
    SAndn2B32Term { sdst: SDst<B32>, src0: SSrc<B32>, src1: SSrc<B32> },
    /// `s_andn2_b64` as a terminator.
    #[pseudo] #[defs(SCC)] #[expand(Sop2::SAndn2B64 { sdst, src0, src1 })]
    SAndn2B64Term { sdst: SDst<B64>, src0: SSrc<B64>, src1: SSrc<B64> },
    /// `s_and_saveexec_b32` as a terminator.
    #[pseudo(gfx = "10..")] #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    #[expand(Sop1::SAndSaveexecB32 { sdst, src0 })]
    SAndSaveexecB32Term { sdst: SDst<B32>, src0: SSrc<B32> },
    /// `s_and_saveexec_b64` as a terminator.
    #[pseudo] #[flags(UnmodeledSideEffects)] #[uses(EXEC)] #[defs(SCC, EXEC)]
    #[expand(Sop1::SAndSaveexecB64 { sdst, src0 })]
    SAndSaveexecB64Term { sdst: SDst<B64>, src0: SSrc<B64> },

    // Sixty-four bits
    #[group(sched(Several))]

    /// Loads any 64 bits, with one instruction if it can.
    #[pseudo] #[flags(MoveImm, Rematerializable, CheapAsAMove)]
    #[expand(load_pair(*sdst, imm, |src0| Sop1::SMovB64 { sdst, src0: src0.into() }))]
    SMovB64ImmPseudo { sdst: SDst64, imm: Imm64 },
    /// Adds 64-bit integers.
    #[pseudo] #[flags(UsesCustomInserter)] #[defs(SCC)] #[expand(with_carry([*sdst, *src0, *src1], false))]
    #[expand(Sop2::SAddU64 { sdst, src0, src1 }, gfx = "12")]
    SAddU64Pseudo { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Subtracts 64-bit integers.
    #[pseudo] #[flags(UsesCustomInserter)] #[defs(SCC)] #[expand(with_carry([*sdst, *src0, *src1], true))]
    #[expand(Sop2::SSubU64 { sdst, src0, src1 }, gfx = "12")]
    SSubU64Pseudo { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Keeps the low 64 bits of a product. It takes two scratch registers if the result overlaps a source.
    #[pseudo(gfx = "9..=11")] #[flags(Commutable)] #[defs(SCC)] #[expand(multiply([*sdst, *src0, *src1]))]
    SMulU64Pseudo { sdst: SDst64, src0: SSrc64, src1: SSrc64 },
    /// Widens a word with zeros.
    #[pseudo] #[expand(move_word(*sdst, *src0), clear_high(*sdst))]
    SZextB64Pseudo { sdst: SDst64, src0: SSrc32 },
    /// Widens a word with copies of its sign.
    #[pseudo] #[defs(SCC)] #[expand(move_word(*sdst, *src0), spread_sign(*sdst))]
    SSextB64Pseudo { sdst: SDst64, src0: SSrc32 },

    // Narrowing
    #[group()]

    /// Takes the low word of a pair.
    #[pseudo] #[expand(move_low(*sdst, *src0))]
    STruncB64Pseudo { sdst: SDst32, src0: SSrc64 },

    // Counts
    #[group(pseudo, defs(SCC), sched(Several))]

    /// Counts the leading zeros of a word; zero gives 32.
    #[expand(Sop1::SFlbitI32B32 { sdst, src0 }, Sop2::SMinU32 { sdst, src0: (*sdst).into(), src1: 32.into() })]
    SCtlzB32Pseudo { sdst: SDst32, src0: SSrc32 },
    /// Counts the trailing zeros of a word; zero gives 32.
    #[expand(Sop1::SFf1I32B32 { sdst, src0 }, Sop2::SMinU32 { sdst, src0: (*sdst).into(), src1: 32.into() })]
    SCttzB32Pseudo { sdst: SDst32, src0: SSrc32 },
    /// Counts the leading zeros among 64 bits; zero gives 64.
    #[expand(
        Sop1::SFlbitI32B64 { sdst: (*sdst).into(), src0 },
        Sop2::SMinU32 { sdst: (*sdst).into(), src0: (*sdst).into(), src1: 64.into() },
        clear_high(*sdst),
    )]
    SCtlzB64Pseudo { sdst: SDst64, src0: SSrc64 },
    /// Counts the trailing zeros among 64 bits; zero gives 64.
    #[expand(
        Sop1::SFf1I32B64 { sdst: (*sdst).into(), src0 },
        Sop2::SMinU32 { sdst: (*sdst).into(), src0: (*sdst).into(), src1: 64.into() },
        clear_high(*sdst),
    )]
    SCttzB64Pseudo { sdst: SDst64, src0: SSrc64 },
    /// Counts the set bits among 64.
    #[expand(Sop1::SBcnt1I32B64 { sdst: (*sdst).into(), src0 }, clear_high(*sdst))]
    SCtpopB64Pseudo { sdst: SDst64, src0: SSrc64 },

    // Branches with an `s_nop` after them, for gfx10.1, which goes wrong at a distance of 0x3f words. The distance
    // counts from the `s_nop`.
    #[group(flags(Terminator, Branch), sched(Branch))]

    /// `s_branch`, then `s_nop`.
    #[pseudo] #[flags(Barrier)] #[expand(Sopp::SBranch { target }, Sopp::SNop { imm: Count(0) })]
    SBranchPadSNop { target: BranchOffset },
    /// `s_cbranch_scc0`, then `s_nop`.
    #[pseudo] #[uses(SCC)] #[expand(Sopp::SCbranchScc0 { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchScc0PadSNop { target: BranchOffset },
    /// `s_cbranch_scc1`, then `s_nop`.
    #[pseudo] #[uses(SCC)] #[expand(Sopp::SCbranchScc1 { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchScc1PadSNop { target: BranchOffset },
    /// `s_cbranch_vccz`, then `s_nop`.
    #[pseudo] #[uses(VCC)] #[expand(Sopp::SCbranchVccz { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchVcczPadSNop { target: BranchOffset },
    /// `s_cbranch_vccnz`, then `s_nop`.
    #[pseudo] #[uses(VCC)] #[expand(Sopp::SCbranchVccnz { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchVccnzPadSNop { target: BranchOffset },
    /// `s_cbranch_execz`, then `s_nop`.
    #[pseudo] #[uses(EXEC)] #[expand(Sopp::SCbranchExecz { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchExeczPadSNop { target: BranchOffset },
    /// `s_cbranch_execnz`, then `s_nop`.
    #[pseudo] #[uses(EXEC)] #[expand(Sopp::SCbranchExecnz { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchExecnzPadSNop { target: BranchOffset },
    /// `s_cbranch_cdbgsys`, then `s_nop`.
    #[pseudo(gfx = "..=11")] #[expand(Sopp::SCbranchCdbgsys { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchCdbgsysPadSNop { target: BranchOffset },
    /// `s_cbranch_cdbguser`, then `s_nop`.
    #[pseudo(gfx = "..=11")] #[expand(Sopp::SCbranchCdbguser { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchCdbguserPadSNop { target: BranchOffset },
    /// `s_cbranch_cdbgsys_or_user`, then `s_nop`.
    #[pseudo(gfx = "..=11")] #[expand(Sopp::SCbranchCdbgsysOrUser { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchCdbgsysOrUserPadSNop { target: BranchOffset },
    /// `s_cbranch_cdbgsys_and_user`, then `s_nop`.
    #[pseudo(gfx = "..=11")] #[expand(Sopp::SCbranchCdbgsysAndUser { target }, Sopp::SNop { imm: Count(0) })]
    SCbranchCdbgsysAndUserPadSNop { target: BranchOffset },
}

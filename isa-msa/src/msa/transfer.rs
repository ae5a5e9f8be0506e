//! Moving lanes: to and from memory, general registers and other lanes.

use crate::define::*;

/// Loads, stores, moves and permutations of vectors.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[cfg_attr(feature = "select", patterns(crate::patterns::transfer::TransferPatterns))]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: B, H, W, D)] #[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[sched(VectorLogic)]
pub enum Transfer {
    // Memory

    /// Loads 16 bytes, from an address that need not be aligned.
    #[each(df)] #[mi10(op = 8, df = df)] #[outputs(wd)] #[flags(MayLoad)] #[sched(FloatLoad)]
    #[does(u128, MEM: InLanes<df>, wd = MEM)]
    Ld(VectorAccess<Scaled<df>>),
    /// Stores 16 bytes, to an address that need not be aligned.
    #[each(df)] #[mi10(op = 9, df = df)] #[flags(MayStore)] #[sched(FloatStore)]
    #[does(u128, MEM: InLanes<df>, MEM = wd)]
    St(VectorAccess<Scaled<df>>),

    // Whole registers

    /// Copies all 128 bits.
    #[each(df: V = 0)] #[elm_move(op = 2)] #[outputs(wd)]
    #[does(u128, wd = ws)]
    Move(Unary),
    /// Reads a control register.
    #[elm_move(op = 1)] #[mnemonic("cfcmsa")] #[outputs(rd)]
    #[does(u32, rd = cs)]
    Cfcmsa { rd: Gpr, cs: VectorControl },
    /// Writes a control register, which may raise a floating-point exception.
    #[elm_move(op = 0)] #[mnemonic("ctcmsa")] #[outputs(cd)]
    #[does(u32, cd = rs)]
    Ctcmsa { cd: VectorControl, rs: Gpr },

    // One value to every lane

    /// Puts a constant in every lane. Bytes take its low 8 bits.
    #[each(df)] #[i10(op = 6, df = df)] #[flags(Rematerializable)]
    #[does(Signed<df>, wd = imm)]
    Ldi { wd: Vector, imm: Simm10 },
    /// Puts the low bits of a general register in every lane.
    #[each(df: B, H, W, #[only(r = "Gp64")] D)] #[r2(op = 0, df = df)] #[sched(VectorAdd)]
    #[does(Signed<df>, wd = rs)]
    Fill { wd: Vector, rs: Gpr },
    /// Repeats the lane that a general register names, modulo the number of lanes.
    #[each(df)] #[r3(minor = 0x14, op = 1, df = df)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, ws: All<df>, wd = ws.at(lane))]
    Splat(Indexed<Gpr>),
    /// Repeats one lane.
    #[each(df)] #[elm(op = 1, df = df)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, ws: All<df>, wd = ws.at(lane))]
    Splati(Indexed<Lane>),

    // Single lanes

    /// Sign-extends a lane into a general register.
    #[each(df: B, H, W, #[only(r = "Gp64")] D)] #[elm(op = 2, df = df)] #[sched(VectorAdd)]
    #[does(ws: AllOf<Signed<df>>, rd = wrapped(wide(ws.at(lane))))]
    CopyS(Extract),
    /// Zero-extends a lane into a general register.
    #[each(df: B, H, #[only(r = "Gp64")] W)] #[elm(op = 3, df = df)] #[sched(VectorAdd)]
    #[does(ws: All<df>, rd = ws.at(lane).into())]
    CopyU(Extract),
    /// Replaces one lane with the low bits of a general register.
    #[each(df: B, H, W, #[only(r = "Gp64")] D)] #[elm(op = 4, df = df)] #[tied(wd)] #[syntax("{wd}[{lane}], {rs}")]
    #[sched(VectorAdd)]
    #[does(Unsigned<df>, lane: u32, if LANE == lane { wd = rs })]
    Insert { wd: Vector, lane: Lane, rs: Gpr },
    /// Replaces one lane with lane 0 of another vector.
    #[each(df)] #[elm(op = 5, df = df)] #[tied(wd)] #[syntax("{wd}[{lane}], {ws}[0]")]
    #[does(Unsigned<df>, lane: u32, ws: All<df>, if LANE == lane { wd = ws.at(0) })]
    Insve { wd: Vector, lane: Lane, ws: Vector },

    // Permutations. With two lanes several of them coincide, and only one has the pattern.

    /// Slides `ws` down by as many bytes as a general register says, and fills from `wd`. Each run of as many bytes as
    /// there are lanes slides by itself.
    #[each(df)] #[r3(minor = 0x14, op = 0, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(u128, lane: u32, wd = slide(ws, wd, lane, 16 >> df))]
    Sld(Indexed<Gpr>),
    /// Slides as `sld`, by a constant.
    #[each(df)] #[elm(op = 0, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(u128, lane: u32, wd = slide(ws, wd, lane, 16 >> df))]
    Sldi(Indexed<Lane>),
    /// Reorders each group of four lanes by the four 2-bit indices in the constant.
    #[each(df: B, H, W)] #[imm8(minor = 0x02, op = df)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, ws: All<df>, imm: u32, wd = ws.at(LANE / 4 * 4 + (imm >> (LANE % 4 * 2)) % 4))]
    Shf(Immediate<Uimm8>),
    /// Replaces each index in `wd` with that lane of `wt` and, counting on, `ws`.
    #[each(df)] #[r3(minor = 0x15, op = 0, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, ws: All<df>, wt: All<df>, wd = if wd & 0xc0 == 0 { across(wt, ws, wd) } else { 0 })]
    Vshf(Binary),
    /// Gathers the even lanes: those of `wt` in the low half, and those of `ws` in the high.
    #[each(df)] #[r3(minor = 0x14, op = 2, df = df)]
    #[does(Unsigned<df>, ws: All<df>, wt: All<df>, wd = across(wt, ws, 2 * LANE))]
    Pckev(Binary),
    /// Gathers the odd lanes: those of `wt` in the low half, and those of `ws` in the high.
    #[each(df)] #[r3(minor = 0x14, op = 3, df = df)]
    #[does(Unsigned<df>, ws: All<df>, wt: All<df>, wd = across(wt, ws, 2 * LANE + 1))]
    Pckod(Binary),
    /// Alternates the lanes of the two high halves, starting with `wt`.
    #[each(df)] #[r3(minor = 0x14, op = 4, df = df)]
    #[does(Unsigned<df>, ws: All<df>, wt: All<df>, wd = by_turns(LANE, wt, ws).at((LANES + LANE) / 2))]
    Ilvl(Binary),
    /// Alternates the lanes of the two low halves, starting with `wt`.
    #[each(df)] #[r3(minor = 0x14, op = 5, df = df)]
    #[does(Unsigned<df>, ws: All<df>, wt: All<df>, wd = by_turns(LANE, wt, ws).at(LANE / 2))]
    Ilvr(Binary),
    /// Alternates the even lanes of the sources, starting with `wt`.
    #[each(df)] #[r3(minor = 0x14, op = 6, df = df)]
    #[does(Unsigned<df>, ws: All<df>, wt: All<df>, wd = by_turns(LANE, wt, ws).at(LANE & !1))]
    Ilvev(Binary),
    /// Alternates the odd lanes of the sources, starting with `wt`.
    #[each(df)] #[r3(minor = 0x14, op = 7, df = df)]
    #[does(Unsigned<df>, ws: All<df>, wt: All<df>, wd = by_turns(LANE, wt, ws).at(LANE | 1))]
    Ilvod(Binary),
}

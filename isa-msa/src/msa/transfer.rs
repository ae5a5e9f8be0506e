//! Moving lanes: to and from memory, general registers and other lanes.

use super::constants::*;
use crate::define::*;

/// Loads, stores, moves and permutations of vectors.
#[isa_core::isa(Mips)]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: #[data(v16i8)] B, #[data(v8i16)] H, #[data(v4i32, v4f32)] W, #[data(v2i64, v2f64)] D)]
#[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[sched(VectorLogic)]
pub enum Transfer {
    // Memory

    /// Loads 16 bytes, from an address that need not be aligned.
    #[each(df)] #[mi10(op = 8, df = df)] #[outputs(wd)] #[flags(MayLoad)] #[sched(FloatLoad)]
    #[select(load(base + #offset))]
    Ld(VectorAccess<Scaled<df>>),
    /// Stores 16 bytes, to an address that need not be aligned.
    #[each(df)] #[mi10(op = 9, df = df)] #[flags(MayStore)] #[sched(FloatStore)] #[select(store(wd, base + #offset))]
    St(VectorAccess<Scaled<df>>),

    // Whole registers

    /// Copies all 128 bits.
    #[each(df: V = 0)] #[elm_move(op = 2)] #[outputs(wd)]
    Move(Unary),
    /// Reads a control register.
    #[elm_move(op = 1)] #[mnemonic("cfcmsa")] #[outputs(rd)]
    Cfcmsa { rd: Gpr, cs: VectorControl },
    /// Writes a control register, which may raise a floating-point exception.
    #[elm_move(op = 0)] #[mnemonic("ctcmsa")] #[outputs(cd)]
    Ctcmsa { cd: VectorControl, rs: Gpr },

    // One value to every lane

    /// Puts a constant in every lane. Bytes take its low 8 bits.
    #[each(df: B, H, #[data(v4i32)] W, #[data(v2i64)] D)]
    #[i10(op = 6, df = df)] #[flags(Rematerializable)] #[select(splat(#imm))]
    Ldi { wd: Vector, imm: Simm10 },
    /// Puts the low bits of a general register in every lane.
    #[each(df: B, H, #[data(v4i32)] W, #[data(v2i64)] #[requires(Gp64)] D)]
    #[r2(op = 0, df = df)] #[sched(VectorAdd)] #[select(splat(rs))]
    Fill { wd: Vector, rs: Gpr },
    /// Repeats the lane that a general register names, modulo the number of lanes.
    #[each(df)] #[r3(minor = 0x14, op = 1, df = df)] #[sched(VectorAdd)] #[select(splat(extractelement(ws, lane)))]
    Splat(Indexed<Gpr>),
    /// Repeats one lane.
    #[each(df)] #[elm(op = 1, df = df)] #[sched(VectorAdd)] #[select(splat(extractelement(ws, #lane)))]
    #[select(shufflevector(ws, ws, #one_lane[lane]), priority = 7)]
    Splati(Indexed<Lane>),

    // Single lanes

    /// Sign-extends a lane into a general register.
    #[each(df: B, H, #[data(v4i32)] W, #[data(v2i64)] #[requires(Gp64)] D)]
    #[elm(op = 2, df = df)] #[sched(VectorAdd)]
    #[select(extractelement(ws, #lane))] #[select(sext.i32(extractelement(ws, #lane)), when = 1 - df / 2)]
    #[select(sext.i64(extractelement(ws, #lane)), when = 3 - df, r = "Gp64")]
    CopyS(Extract),
    /// Zero-extends a lane into a general register.
    #[each(df: B, H, #[data(v4i32)] #[requires(Gp64)] W)] #[elm(op = 3, df = df)] #[sched(VectorAdd)]
    #[select(zext.i32(extractelement(ws, #lane)), when = 2 - df)]
    #[select(zext.i64(extractelement(ws, #lane)), r = "Gp64")]
    CopyU(Extract),
    /// Replaces one lane with the low bits of a general register.
    #[each(df: B, H, #[data(v4i32)] W, #[data(v2i64)] #[requires(Gp64)] D)]
    #[elm(op = 4, df = df)] #[tied(wd)] #[syntax("{wd}[{lane}], {rs}")]
    #[sched(VectorAdd)] #[select(insertelement(wd, rs, #lane))]
    Insert { wd: Vector, lane: Lane, rs: Gpr },
    /// Replaces one lane with lane 0 of another vector.
    #[each(df)] #[elm(op = 5, df = df)] #[tied(wd)] #[syntax("{wd}[{lane}], {ws}[0]")]
    #[select(insertelement(wd, extractelement(ws, 0), #lane))]
    Insve { wd: Vector, lane: Lane, ws: Vector },

    // Permutations. With two lanes several of them coincide, and only one has the pattern.

    /// Slides `ws` down by as many bytes as a general register says, and fills from `wd`. Each run of as many bytes as
    /// there are lanes slides by itself.
    #[each(df)] #[r3(minor = 0x14, op = 0, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    Sld(Indexed<Gpr>),
    /// Slides as `sld`, by a constant.
    #[each(df: #[select(shufflevector(ws, wd, #slid[lane]), priority = -1)] B, H, W, D)]
    #[elm(op = 0, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    Sldi(Indexed<Lane>),
    /// Reorders each group of four lanes by the four 2-bit indices in the constant.
    #[each(df: #[select(bswap.v8i16(ws), imm = 0xb1)] #[select(bswap.v4i32(ws), imm = 0x1b)] B, H, W)]
    #[imm8(minor = 0x02, op = df)] #[sched(VectorAdd)] #[select(shufflevector(ws, ws, #quartet[imm]))]
    Shf(Immediate<Uimm8>),
    /// Replaces each index in `wd` with that lane of `wt` and, counting on, `ws`.
    #[each(df)] #[r3(minor = 0x15, op = 0, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[select(shufflevector(wt, ws, wd), priority = -2)]
    Vshf(Binary),
    /// Gathers the even lanes: those of `wt` in the low half, and those of `ws` in the high.
    #[each(df)] #[r3(minor = 0x14, op = 2, df = df)]
    #[select(shufflevector(wt, ws, #evens[]), priority = 2, when = 3 - df)]
    Pckev(Binary),
    /// Gathers the odd lanes: those of `wt` in the low half, and those of `ws` in the high.
    #[each(df)] #[r3(minor = 0x14, op = 3, df = df)]
    #[select(shufflevector(wt, ws, #odds[]), priority = 1, when = 3 - df)]
    Pckod(Binary),
    /// Alternates the lanes of the two high halves, starting with `wt`.
    #[each(df)] #[r3(minor = 0x14, op = 4, df = df)]
    #[select(shufflevector(wt, ws, #highs_in_turn[]), priority = 4, when = 3 - df)]
    Ilvl(Binary),
    /// Alternates the lanes of the two low halves, starting with `wt`.
    #[each(df)] #[r3(minor = 0x14, op = 5, df = df)]
    #[select(shufflevector(wt, ws, #lows_in_turn[]), priority = 3, when = 3 - df)]
    Ilvr(Binary),
    /// Alternates the even lanes of the sources, starting with `wt`.
    #[each(df)] #[r3(minor = 0x14, op = 6, df = df)] #[select(shufflevector(wt, ws, #evens_in_turn[]), priority = 6)]
    Ilvev(Binary),
    /// Alternates the odd lanes of the sources, starting with `wt`.
    #[each(df)] #[r3(minor = 0x14, op = 7, df = df)] #[select(shufflevector(wt, ws, #odds_in_turn[]), priority = 5)]
    Ilvod(Binary),
}

//! Logic, shifts and single bits.
//!
//! A shift count or bit index that comes from a lane of `wt` is taken modulo the lane's width.

use super::constants::*;
use crate::define::*;

/// Logic, shifts and bit operations on vectors.
#[isa_core::isa(Mips)]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: #[data(v16i8)] B, #[data(v8i16)] H, #[data(v4i32)] W, #[data(v2i64)] D)]
#[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[sched(VectorLogic)]
pub enum Bitwise {
    // Logic

    /// Keeps the bits that are set in both sources.
    #[each(df: V = 0)] #[whole(op = 0)] #[data(v16i8, v8i16, v4i32, v2i64)] #[select(and(ws, wt))]
    And(Binary),
    /// Keeps the bits that are set in either source.
    #[each(df: V = 0)] #[whole(op = 1)] #[data(v16i8, v8i16, v4i32, v2i64)] #[select(or(ws, wt))]
    Or(Binary),
    /// Sets the bits that are clear in both sources.
    #[each(df: V = 0)] #[whole(op = 2)] #[data(v16i8, v8i16, v4i32, v2i64)] #[select(not(or(ws, wt)))]
    #[select(not(ws), wt = ws)]
    Nor(Binary),
    /// Sets the bits in which the sources differ.
    #[each(df: V = 0)] #[whole(op = 3)] #[data(v16i8, v8i16, v4i32, v2i64)] #[select(xor(ws, wt))]
    Xor(Binary),
    /// Keeps, in each byte, the bits that the constant has.
    #[each(df: B)] #[imm8(minor = 0x00, op = 0)] #[select(and(ws, splat(#imm)))]
    Andi(Immediate<Uimm8>),
    /// Sets, in each byte, the bits that the constant has.
    #[each(df: B)] #[imm8(minor = 0x00, op = 1)] #[select(or(ws, splat(#imm)))]
    Ori(Immediate<Uimm8>),
    /// Sets, in each byte, just the bits that neither it nor the constant has.
    #[each(df: B)] #[imm8(minor = 0x00, op = 2)] #[select(not(or(ws, splat(#imm))))]
    Nori(Immediate<Uimm8>),
    /// Flips, in each byte, the bits that the constant has.
    #[each(df: B)] #[imm8(minor = 0x00, op = 3)] #[select(xor(ws, splat(#imm)))]
    Xori(Immediate<Uimm8>),

    // Selection by a mask

    /// Copies bits of `ws` into `wd` where `wt` is set.
    #[each(df: V = 0)] #[whole(op = 4)] #[tied(wd)] #[sched(VectorAdd)]
    #[data(v16i8, v8i16, v4i32, v2i64, v4f32, v2f64)] #[select(select(wt, ws, wd), priority = -1)]
    Bmnz(Binary),
    /// Copies bits of `ws` into `wd` where `wt` is clear.
    #[each(df: V = 0)] #[whole(op = 5)] #[tied(wd)] #[sched(VectorAdd)]
    #[data(v16i8, v8i16, v4i32, v2i64, v4f32, v2f64)] #[select(select(wt, wd, ws), priority = -2)]
    Bmz(Binary),
    /// Takes bits of `wt` where `wd` is set, and of `ws` where it is clear.
    #[each(df: V = 0)] #[whole(op = 6)] #[tied(wd)] #[sched(VectorAdd)]
    #[data(v16i8, v8i16, v4i32, v2i64, v4f32, v2f64)] #[select(select(wd, wt, ws))]
    #[select(or.v16i8(and(wt, wd), and(ws, not(wd))))] #[select(or.v8i16(and(wt, wd), and(ws, not(wd))))]
    #[select(or.v4i32(and(wt, wd), and(ws, not(wd))))] #[select(or.v2i64(and(wt, wd), and(ws, not(wd))))]
    Bsel(Binary),
    /// Copies bits of `ws` into `wd` where the constant is set.
    #[each(df: B)] #[imm8(minor = 0x01, op = 0)] #[tied(wd)] #[sched(VectorAdd)]
    #[select(or(and(ws, splat(#split_byte[imm])), and(wd, splat(#split_byte[imm]))), priority = -1)]
    Bmnzi(Immediate<Uimm8>),
    /// Copies bits of `ws` into `wd` where the constant is clear.
    #[each(df: B)] #[imm8(minor = 0x01, op = 1)] #[tied(wd)] #[sched(VectorAdd)]
    Bmzi(Immediate<Uimm8>),
    /// Takes bits of the constant where `wd` is set, and of `ws` where it is clear.
    #[each(df: B)] #[imm8(minor = 0x01, op = 2)] #[tied(wd)] #[sched(VectorAdd)] #[select(select(wd, splat(#imm), ws))]
    Bseli(Immediate<Uimm8>),

    // Shifts

    /// Shifts each lane left by its own count.
    #[each(df)] #[r3(minor = 0x0d, op = 0, df = df)] #[select(shl(ws, wt))]
    Sll(Binary),
    /// Shifts each lane right by its own count, copying the sign.
    #[each(df)] #[r3(minor = 0x0d, op = 1, df = df)] #[select(ashr(ws, wt))]
    Sra(Binary),
    /// Shifts each lane right by its own count, filling with zeros.
    #[each(df)] #[r3(minor = 0x0d, op = 2, df = df)] #[select(lshr(ws, wt))]
    Srl(Binary),
    /// Shifts as `sra`, then adds the last bit that fell out.
    #[each(df)] #[r3(minor = 0x15, op = 1, df = df)]
    Srar(Binary),
    /// Shifts as `srl`, then adds the last bit that fell out.
    #[each(df)] #[r3(minor = 0x15, op = 2, df = df)]
    Srlr(Binary),
    /// Shifts left by a constant.
    #[each(df)] #[bit(minor = 0x09, op = 0, df = df)] #[select(shl(ws, splat(#imm)))]
    Slli(Immediate<BitIndex>),
    /// Shifts right by a constant, copying the sign.
    #[each(df)] #[bit(minor = 0x09, op = 1, df = df)] #[select(ashr(ws, splat(#imm)))]
    Srai(Immediate<BitIndex>),
    /// Shifts right by a constant, filling with zeros.
    #[each(df)] #[bit(minor = 0x09, op = 2, df = df)] #[select(lshr(ws, splat(#imm)))]
    Srli(Immediate<BitIndex>),
    /// Shifts as `srai`, then adds the last bit that fell out.
    #[each(df)] #[bit(minor = 0x0a, op = 2, df = df)]
    Srari(Immediate<BitIndex>),
    /// Shifts as `srli`, then adds the last bit that fell out.
    #[each(df)] #[bit(minor = 0x0a, op = 3, df = df)]
    Srlri(Immediate<BitIndex>),

    // Single bits

    /// Clears the bit that `wt` names in each lane.
    #[each(df)] #[r3(minor = 0x0d, op = 3, df = df)] #[sched(VectorAdd)] #[select(and(ws, not(shl(splat(1), wt))))]
    Bclr(Binary),
    /// Sets the bit that `wt` names in each lane.
    #[each(df)] #[r3(minor = 0x0d, op = 4, df = df)] #[sched(VectorAdd)] #[select(or(ws, shl(splat(1), wt)))]
    Bset(Binary),
    /// Flips the bit that `wt` names in each lane.
    #[each(df)] #[r3(minor = 0x0d, op = 5, df = df)] #[sched(VectorAdd)] #[select(xor(ws, shl(splat(1), wt)))]
    Bneg(Binary),
    /// Clears the same bit in every lane.
    #[each(df: B, H, #[select(fabs.v4f32(ws), imm = 31)] W, #[select(fabs.v2f64(ws), imm = 63)] D)]
    #[bit(minor = 0x09, op = 3, df = df)] #[sched(VectorAdd)]
    #[select(and(ws, splat(#missing_bit(imm))), when = df)]
    Bclri(Immediate<BitIndex>),
    /// Sets the same bit in every lane.
    #[each(df)] #[bit(minor = 0x09, op = 4, df = df)] #[sched(VectorAdd)]
    #[select(or(ws, splat(#only_bit(imm))), priority = 1)]
    Bseti(Immediate<BitIndex>),
    /// Flips the same bit in every lane.
    #[each(df: B, H, #[select(fneg.v4f32(ws), imm = 31)] W, #[select(fneg.v2f64(ws), imm = 63)] D)]
    #[bit(minor = 0x09, op = 5, df = df)] #[sched(VectorAdd)]
    #[select(xor(ws, splat(#only_bit(imm))), priority = 1)]
    Bnegi(Immediate<BitIndex>),

    // Runs of bits

    /// Copies the highest `wt + 1` bits of each lane into `wd`.
    #[each(df)] #[r3(minor = 0x0d, op = 6, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    Binsl(Binary),
    /// Copies the lowest `wt + 1` bits of each lane into `wd`.
    #[each(df)] #[r3(minor = 0x0d, op = 7, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    Binsr(Binary),
    /// Copies the highest `imm + 1` bits of each lane into `wd`.
    #[each(df: B, H, #[select(copysign.v4f32(wd, ws), imm = 0)] W, #[select(copysign.v2f64(wd, ws), imm = 0)] D)]
    #[bit(minor = 0x09, op = 6, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[select(or(and(ws, splat(#split_high[imm])), and(wd, splat(#split_high[imm]))), priority = 1)]
    Binsli(Immediate<BitIndex>),
    /// Copies the lowest `imm + 1` bits of each lane into `wd`.
    #[each(df)] #[bit(minor = 0x09, op = 7, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[select(or(and(ws, splat(#split_low[imm])), and(wd, splat(#split_low[imm]))))]
    Binsri(Immediate<BitIndex>),

    // Counting

    /// Counts the set bits of each lane.
    #[each(df)] #[r2(op = 1, df = df)] #[sched(VectorCount)] #[select(ctpop(ws))]
    Pcnt(Unary),
    /// Counts the ones above each lane's highest zero.
    #[each(df)] #[r2(op = 2, df = df)] #[select(ctlz(not(ws)))]
    Nloc(Unary),
    /// Counts the zeros above each lane's highest one.
    #[each(df)] #[r2(op = 3, df = df)] #[select(ctlz(ws))]
    Nlzc(Unary),
}

//! What the operations of [`Bitwise`](crate::msa::Bitwise) compute.

use super::constants::*;
use crate::Mips;

#[isa_core::patterns(Mips)]
#[each(df: #[data(v16i8)] B, #[data(v8i16)] H, #[data(v4i32)] W, #[data(v2i64)] D)]
#[rustfmt::skip]
pub(crate) enum BitwisePatterns {
    // Logic
    #[each(df: V = 0)] #[data(v16i8, v8i16, v4i32, v2i64)] #[select(and(ws, wt))] And,
    #[each(df: V = 0)] #[data(v16i8, v8i16, v4i32, v2i64)] #[select(or(ws, wt))] Or,
    #[each(df: V = 0)] #[data(v16i8, v8i16, v4i32, v2i64)] #[select(not(or(ws, wt)))] #[select(not(ws), wt = ws)] Nor,
    #[each(df: V = 0)] #[data(v16i8, v8i16, v4i32, v2i64)] #[select(xor(ws, wt))] Xor,
    #[each(df: B)] #[select(and(ws, splat(#imm)))] Andi,
    #[each(df: B)] #[select(or(ws, splat(#imm)))] Ori,
    #[each(df: B)] #[select(not(or(ws, splat(#imm))))] Nori,
    #[each(df: B)] #[select(xor(ws, splat(#imm)))] Xori,

    // Selection by a mask
    #[each(df: V = 0)] #[data(v16i8, v8i16, v4i32, v2i64, v4f32, v2f64)] #[select(select(wt, ws, wd), priority = -1)]
    Bmnz,
    #[each(df: V = 0)] #[data(v16i8, v8i16, v4i32, v2i64, v4f32, v2f64)] #[select(select(wt, wd, ws), priority = -2)]
    Bmz,
    #[each(df: V = 0)] #[data(v16i8, v8i16, v4i32, v2i64, v4f32, v2f64)] #[select(select(wd, wt, ws))]
    #[select(or.v16i8(and(wt, wd), and(ws, not(wd))))] #[select(or.v8i16(and(wt, wd), and(ws, not(wd))))]
    #[select(or.v4i32(and(wt, wd), and(ws, not(wd))))] #[select(or.v2i64(and(wt, wd), and(ws, not(wd))))] Bsel,
    #[each(df: B)] #[select(or(and(ws, splat(#split_byte[imm])), and(wd, splat(#split_byte[imm]))), priority = -1)]
    Bmnzi,
    #[each(df: B)] #[select(select(wd, splat(#imm), ws))] Bseli,

    // Shifts
    #[each(df)] #[select(shl(ws, wt))] Sll,
    #[each(df)] #[select(ashr(ws, wt))] Sra,
    #[each(df)] #[select(lshr(ws, wt))] Srl,
    #[each(df)] #[select(shl(ws, splat(#imm)))] Slli,
    #[each(df)] #[select(ashr(ws, splat(#imm)))] Srai,
    #[each(df)] #[select(lshr(ws, splat(#imm)))] Srli,

    // Single bits
    #[each(df)] #[select(and(ws, not(shl(splat(1), wt))))] Bclr,
    #[each(df)] #[select(or(ws, shl(splat(1), wt)))] Bset,
    #[each(df)] #[select(xor(ws, shl(splat(1), wt)))] Bneg,
    #[each(df: H, #[select(fabs.v4f32(ws), imm = 31)] W, #[select(fabs.v2f64(ws), imm = 63)] D)]
    #[select(and(ws, splat(#missing_bit(imm))))] Bclri,
    #[each(df)] #[select(or(ws, splat(#only_bit(imm))), priority = 1)] Bseti,
    #[each(df: B, H, #[select(fneg.v4f32(ws), imm = 31)] W, #[select(fneg.v2f64(ws), imm = 63)] D)]
    #[select(xor(ws, splat(#only_bit(imm))), priority = 1)] Bnegi,

    // Runs of bits
    #[each(df: B, H, #[select(copysign.v4f32(wd, ws), imm = 0)] W, #[select(copysign.v2f64(wd, ws), imm = 0)] D)]
    #[select(or(and(ws, splat(#split_high[imm])), and(wd, splat(#split_high[imm]))), priority = 1)] Binsli,
    #[each(df)] #[select(or(and(ws, splat(#split_low[imm])), and(wd, splat(#split_low[imm]))))] Binsri,

    // Counting
    #[each(df)] #[select(ctpop(ws))] Pcnt,
    #[each(df)] #[select(ctlz(not(ws)))] Nloc,
    #[each(df)] #[select(ctlz(ws))] Nlzc,
}

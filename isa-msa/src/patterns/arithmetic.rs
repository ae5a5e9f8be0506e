//! What the operations of [`Arithmetic`](crate::msa::Arithmetic) compute.

use super::constants::*;
use crate::Mips;

#[isa_core::patterns(Mips)]
#[each(df: #[data(v16i8)] B, #[data(v8i16)] H, #[data(v4i32)] W, #[data(v2i64)] D)]
#[rustfmt::skip]
pub(crate) enum ArithmeticPatterns {
    // Addition
    #[each(df)] #[select(add(ws, wt))] Addv,
    #[each(df)] #[select(add(ws, splat(#imm)))] Addvi,
    #[each(df)] #[select(add(abs(ws), abs(wt)))] AddA,
    #[each(df)] #[select(sadd.sat(ws, wt))] AddsS,
    #[each(df)] #[select(uadd.sat(ws, wt))] AddsU,

    // Subtraction
    #[each(df)] #[select(sub(ws, wt))] Subv,
    #[each(df)] #[select(sub(ws, splat(#imm)))] #[select(add(ws, splat(#minus(imm))), priority = -1)] Subvi,
    #[each(df)] #[select(ssub.sat(ws, wt))] SubsS,
    #[each(df)] #[select(usub.sat(ws, wt))] SubsU,
    #[each(df)] #[select(abds(ws, wt))] AsubS,
    #[each(df)] #[select(abdu(ws, wt))] AsubU,

    // Averages, which cannot overflow
    #[each(df)] #[select(avgfloors(ws, wt))] AveS,
    #[each(df)] #[select(avgflooru(ws, wt))] AveU,
    #[each(df)] #[select(avgceils(ws, wt))] AverS,
    #[each(df)] #[select(avgceilu(ws, wt))] AverU,

    // Multiplication and division
    #[each(df)] #[select(mul(ws, wt))] Mulv,
    #[each(df)] #[select(add(wd, mul(ws, wt)))] Maddv,
    #[each(df)] #[select(sub(wd, mul(ws, wt)))] Msubv,
    #[each(df)] #[select(sdiv(ws, wt))] DivS,
    #[each(df)] #[select(udiv(ws, wt))] DivU,
    #[each(df)] #[select(srem(ws, wt))] ModS,
    #[each(df)] #[select(urem(ws, wt))] ModU,

    // Bounds
    #[each(df)] #[select(smax(ws, wt))] MaxS,
    #[each(df)] #[select(umax(ws, wt))] MaxU,
    #[each(df)] #[select(smin(ws, wt))] MinS,
    #[each(df)] #[select(umin(ws, wt))] MinU,
    #[each(df)] #[select(smax(ws, splat(#imm)))] MaxiS,
    #[each(df)] #[select(umax(ws, splat(#imm)))] MaxiU,
    #[each(df)] #[select(smin(ws, splat(#imm)))] MiniS,
    #[each(df)] #[select(umin(ws, splat(#imm)))] MiniU,
    #[each(df)] #[select(smin(smax(ws, splat(#signed_range[imm])), splat(#signed_range[imm])))]
    #[select(smax(splat(#signed_range[imm]), smin(ws, splat(#signed_range[imm]))))] SatS,
    #[each(df)] #[select(umin(ws, splat(#low_run(imm))), priority = -1)] SatU,

    // Comparisons: a lane becomes all ones where the relation holds, and zero elsewhere
    #[each(df)] #[select(icmp.eq(ws, wt))] Ceq,
    #[each(df)] #[select(icmp.slt(ws, wt))] CltS,
    #[each(df)] #[select(icmp.ult(ws, wt))] CltU,
    #[each(df)] #[select(icmp.sle(ws, wt))] CleS,
    #[each(df)] #[select(icmp.ule(ws, wt))] CleU,
    #[each(df)] #[select(icmp.eq(ws, splat(#imm)))] Ceqi,
    #[each(df)] #[select(icmp.slt(ws, splat(#imm)))] CltiS,
    #[each(df)] #[select(icmp.ult(ws, splat(#imm)))] CltiU,
    #[each(df)] #[select(icmp.sle(ws, splat(#imm)))] CleiS,
    #[each(df)] #[select(icmp.ule(ws, splat(#imm)))] CleiU,
}

//! What the operations of [`Float`](crate::msa::Float) compute.

use crate::Mips;

#[isa_core::patterns(Mips)]
#[each(df: #[data(v4f32)] W, #[data(v2f64)] D)]
#[rustfmt::skip]
pub(crate) enum FloatPatterns {
    // Arithmetic
    #[each(df)] #[select(fadd(ws, wt))] Fadd,
    #[each(df)] #[select(fsub(ws, wt))] Fsub,
    #[each(df)] #[select(fmul(ws, wt))] Fmul,
    #[each(df)] #[select(fdiv(ws, wt))] Fdiv,
    #[each(df)] #[select(fma(ws, wt, wd))] #[select(fmuladd(ws, wt, wd))] Fmadd,
    #[each(df)] #[select(fma(fneg(ws), wt, wd))] #[select(fmuladd(fneg(ws), wt, wd))] Fmsub,
    #[each(df)] #[select(ldexp(ws, wt))] Fexp2,
    #[each(df)] #[select(sqrt(ws))] Fsqrt,
    #[each(df)] #[select(rint(ws))] Frint,

    // Bounds, where a number wins over a quiet NaN
    #[each(df)] #[select(minnum(ws, wt))] Fmin,
    #[each(df)] #[select(maxnum(ws, wt))] Fmax,

    // Quiet comparisons: a lane becomes all ones where the relation holds, and zero elsewhere
    #[each(df)] #[select(fcmp.false(ws, wt))] Fcaf,
    #[each(df)] #[select(fcmp.uno(ws, wt))] Fcun,
    #[each(df)] #[select(fcmp.ord(ws, wt))] Fcor,
    #[each(df)] #[select(fcmp.oeq(ws, wt))] Fceq,
    #[each(df)] #[select(fcmp.ueq(ws, wt))] Fcueq,
    #[each(df)] #[select(fcmp.one(ws, wt))] Fcne,
    #[each(df)] #[select(fcmp.une(ws, wt))] Fcune,
    #[each(df)] #[select(fcmp.olt(ws, wt))] Fclt,
    #[each(df)] #[select(fcmp.ult(ws, wt))] Fcult,
    #[each(df)] #[select(fcmp.ole(ws, wt))] Fcle,
    #[each(df)] #[select(fcmp.ule(ws, wt))] Fcule,

    // Conversions that keep the width
    #[each(df)] #[select(fptosi(ws))] FtruncS,
    #[each(df)] #[select(fptoui(ws))] FtruncU,
    #[each(df)] #[select(sitofp(ws))] FfintS,
    #[each(df)] #[select(uitofp(ws))] FfintU,
}

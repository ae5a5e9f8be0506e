//! Floating-point arithmetic, comparisons and conversions, lane by lane.
//!
//! MSACSR gives the rounding mode and takes the exceptions. The data format is that of the result.

use crate::define::*;

/// Floating-point operations on vectors.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "select", patterns(crate::patterns::float::FloatPatterns))]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: W, D)] #[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[flags(MayRaiseFPException)] #[uses(MSACSR)] #[defs(MSACSR)]
#[sched(VectorCompare)]
pub enum Float {
    // Arithmetic

    /// Adds, rounding by the current mode.
    #[each(df)] #[r3f(minor = 0x1b, op = 0, df = df)] #[flags(Commutable)] #[sched(VectorMultiply)]
    Fadd(Binary),
    /// Subtracts `wt` from `ws`.
    #[each(df)] #[r3f(minor = 0x1b, op = 1, df = df)] #[sched(VectorMultiply)]
    Fsub(Binary),
    /// Multiplies, rounding by the current mode.
    #[each(df)] #[r3f(minor = 0x1b, op = 2, df = df)] #[sched(VectorMultiply)]
    Fmul(Binary),
    /// Divides `ws` by `wt`.
    #[each(df)] #[r3f(minor = 0x1b, op = 3, df = df)] #[sched(VectorMultiply)]
    Fdiv(Binary),
    /// Adds the product to `wd`, rounding once.
    #[each(df)] #[r3f(minor = 0x1b, op = 4, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    Fmadd(Binary),
    /// Subtracts the product from `wd`, rounding once.
    #[each(df)] #[r3f(minor = 0x1b, op = 5, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    Fmsub(Binary),
    /// Multiplies `ws` by two to the power of the integer in `wt`.
    #[each(df)] #[r3f(minor = 0x1b, op = 7, df = df)]
    Fexp2(Binary),
    /// Gives the binary exponent, as a floating-point number.
    #[each(df)] #[r2f(op = 7, df = df)]
    Flog2(Unary),
    /// Gives the square root, correctly rounded.
    #[each(df)] #[r2f(op = 3, df = df)] #[sched(VectorMultiply)]
    Fsqrt(Unary),
    /// Approximates the reciprocal of the square root.
    #[each(df)] #[r2f(op = 4, df = df)] #[sched(VectorMultiply)]
    Frsqrt(Unary),
    /// Approximates the reciprocal.
    #[each(df)] #[r2f(op = 5, df = df)] #[sched(VectorMultiply)]
    Frcp(Unary),
    /// Rounds to a whole number by the current mode, and stays floating-point.
    #[each(df)] #[r2f(op = 6, df = df)]
    Frint(Unary),
    /// Sets one of ten bits, which tells the kind of value and its sign.
    #[each(df)] #[r2f(op = 0, df = df)] #[flags(!MayRaiseFPException)] #[uses(!MSACSR)] #[defs(!MSACSR)]
    Fclass(Unary),

    // Bounds, where a number wins over a quiet NaN

    /// Takes the lesser lane.
    #[each(df)] #[r3f(minor = 0x1b, op = 12, df = df)]
    Fmin(Binary),
    /// Takes the lane that is nearer to zero.
    #[each(df)] #[r3f(minor = 0x1b, op = 13, df = df)]
    FminA(Binary),
    /// Takes the greater lane.
    #[each(df)] #[r3f(minor = 0x1b, op = 14, df = df)]
    Fmax(Binary),
    /// Takes the lane that is further from zero.
    #[each(df)] #[r3f(minor = 0x1b, op = 15, df = df)]
    FmaxA(Binary),

    // Quiet comparisons: a lane becomes all ones where the relation holds, and zero elsewhere

    /// Holds for no operands.
    #[each(df)] #[r3f(minor = 0x1a, op = 0, df = df)] #[flags(Commutable)]
    Fcaf(Binary),
    /// Holds if either lane is a NaN.
    #[each(df)] #[r3f(minor = 0x1a, op = 1, df = df)] #[flags(Commutable)]
    Fcun(Binary),
    /// Holds if neither lane is a NaN.
    #[each(df)] #[r3f(minor = 0x1c, op = 1, df = df)] #[flags(Commutable)]
    Fcor(Binary),
    /// Tests `ws == wt`, which a NaN fails.
    #[each(df)] #[r3f(minor = 0x1a, op = 2, df = df)] #[flags(Commutable)]
    Fceq(Binary),
    /// Tests `ws == wt`, which a NaN passes.
    #[each(df)] #[r3f(minor = 0x1a, op = 3, df = df)] #[flags(Commutable)]
    Fcueq(Binary),
    /// Tests `ws != wt`, which a NaN fails.
    #[each(df)] #[r3f(minor = 0x1c, op = 3, df = df)] #[flags(Commutable)]
    Fcne(Binary),
    /// Tests `ws != wt`, which a NaN passes.
    #[each(df)] #[r3f(minor = 0x1c, op = 2, df = df)] #[flags(Commutable)]
    Fcune(Binary),
    /// Tests `ws < wt`, which a NaN fails.
    #[each(df)] #[r3f(minor = 0x1a, op = 4, df = df)]
    Fclt(Binary),
    /// Tests `ws < wt`, which a NaN passes.
    #[each(df)] #[r3f(minor = 0x1a, op = 5, df = df)]
    Fcult(Binary),
    /// Tests `ws <= wt`, which a NaN fails.
    #[each(df)] #[r3f(minor = 0x1a, op = 6, df = df)]
    Fcle(Binary),
    /// Tests `ws <= wt`, which a NaN passes.
    #[each(df)] #[r3f(minor = 0x1a, op = 7, df = df)]
    Fcule(Binary),

    // Signalling comparisons: the same, but a quiet NaN is an invalid operation too

    /// Holds for no operands; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 8, df = df)]
    Fsaf(Binary),
    /// Holds if either lane is a NaN; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 9, df = df)]
    Fsun(Binary),
    /// Holds if neither lane is a NaN; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1c, op = 9, df = df)]
    Fsor(Binary),
    /// Tests `ws == wt`, which a NaN fails; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 10, df = df)]
    Fseq(Binary),
    /// Tests `ws == wt`, which a NaN passes; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 11, df = df)]
    Fsueq(Binary),
    /// Tests `ws != wt`, which a NaN fails; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1c, op = 11, df = df)]
    Fsne(Binary),
    /// Tests `ws != wt`, which a NaN passes; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1c, op = 10, df = df)]
    Fsune(Binary),
    /// Tests `ws < wt`, which a NaN fails; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 12, df = df)]
    Fslt(Binary),
    /// Tests `ws < wt`, which a NaN passes; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 13, df = df)]
    Fsult(Binary),
    /// Tests `ws <= wt`, which a NaN fails; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 14, df = df)]
    Fsle(Binary),
    /// Tests `ws <= wt`, which a NaN passes; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 15, df = df)]
    Fsule(Binary),

    // Conversions that keep the width

    /// Converts to signed integers, rounding toward zero.
    #[each(df)] #[r2f(op = 1, df = df)]
    FtruncS(Unary),
    /// Converts to unsigned integers, rounding toward zero.
    #[each(df)] #[r2f(op = 2, df = df)]
    FtruncU(Unary),
    /// Converts to signed integers, rounding by the current mode.
    #[each(df)] #[r2f(op = 12, df = df)]
    FtintS(Unary),
    /// Converts to unsigned integers, rounding by the current mode.
    #[each(df)] #[r2f(op = 13, df = df)]
    FtintU(Unary),
    /// Converts from signed integers.
    #[each(df)] #[r2f(op = 14, df = df)]
    FfintS(Unary),
    /// Converts from unsigned integers.
    #[each(df)] #[r2f(op = 15, df = df)]
    FfintU(Unary),

    // Conversions that halve or double it

    /// Narrows two vectors into one, with `ws` in the high half.
    #[each(df: H = 0, W = 1)] #[r3f(minor = 0x1b, op = 8, df = df)]
    Fexdo(Binary),
    /// Narrows two vectors into one of fixed-point fractions, with `ws` in the high half.
    #[each(df: H = 0, W = 1)] #[r3f(minor = 0x1b, op = 10, df = df)]
    Ftq(Binary),
    /// Widens the lanes of the high half.
    #[each(df)] #[r2f(op = 8, df = df)]
    Fexupl(Unary),
    /// Widens the lanes of the low half.
    #[each(df)] #[r2f(op = 9, df = df)]
    Fexupr(Unary),
    /// Widens the fixed-point fractions of the high half to floating point, exactly.
    #[each(df)] #[r2f(op = 10, df = df)] #[flags(!MayRaiseFPException)] #[uses(!MSACSR)] #[defs(!MSACSR)]
    Ffql(Unary),
    /// Widens the fixed-point fractions of the low half to floating point, exactly.
    #[each(df)] #[r2f(op = 11, df = df)] #[flags(!MayRaiseFPException)] #[uses(!MSACSR)] #[defs(!MSACSR)]
    Ffqr(Unary),
}

//! Floating-point arithmetic, comparisons and conversions, lane by lane.
//!
//! MSACSR gives the rounding mode and takes the exceptions. The data format is that of the result.

use crate::define::*;

/// Floating-point operations on vectors.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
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
    #[does(Floats<df>, wd = ws + wt)]
    Fadd(Binary),
    /// Subtracts `wt` from `ws`.
    #[each(df)] #[r3f(minor = 0x1b, op = 1, df = df)] #[sched(VectorMultiply)]
    #[does(Floats<df>, wd = ws - wt)]
    Fsub(Binary),
    /// Multiplies, rounding by the current mode.
    #[each(df)] #[r3f(minor = 0x1b, op = 2, df = df)] #[sched(VectorMultiply)]
    #[does(Floats<df>, wd = ws * wt)]
    Fmul(Binary),
    /// Divides `ws` by `wt`.
    #[each(df)] #[r3f(minor = 0x1b, op = 3, df = df)] #[sched(VectorMultiply)]
    #[does(Floats<df>, wd = ws / wt)]
    Fdiv(Binary),
    /// Adds the product to `wd`, rounding once.
    #[each(df)] #[r3f(minor = 0x1b, op = 4, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    #[does(Floats<df>, wd = wd.plus_product(ws, wt))]
    Fmadd(Binary),
    /// Subtracts the product from `wd`, rounding once.
    #[each(df)] #[r3f(minor = 0x1b, op = 5, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    #[does(Floats<df>, wd = wd.minus_product(ws, wt))]
    Fmsub(Binary),
    /// Multiplies `ws` by two to the power of the integer in `wt`.
    #[each(df)] #[r3f(minor = 0x1b, op = 7, df = df)]
    #[does(Floats<df>, wt: Signed<{ df + 2 }>, wd = ws.scaled(wt))]
    Fexp2(Binary),
    /// Gives the binary exponent, as a floating-point number.
    #[each(df)] #[r2f(op = 7, df = df)]
    #[does(Floats<df>, wd = ws.exponent())]
    Flog2(Unary),
    /// Gives the square root, correctly rounded.
    #[each(df)] #[r2f(op = 3, df = df)] #[sched(VectorMultiply)]
    #[does(Floats<df>, wd = ws.sqrt())]
    Fsqrt(Unary),
    /// Approximates the reciprocal of the square root.
    #[each(df)] #[r2f(op = 4, df = df)] #[sched(VectorMultiply)]
    #[does(Floats<df>, wd = ws.sqrt().reciprocal())]
    Frsqrt(Unary),
    /// Approximates the reciprocal.
    #[each(df)] #[r2f(op = 5, df = df)] #[sched(VectorMultiply)]
    #[does(Floats<df>, wd = ws.reciprocal())]
    Frcp(Unary),
    /// Rounds to a whole number by the current mode, and stays floating-point.
    #[each(df)] #[r2f(op = 6, df = df)]
    #[does(Floats<df>, wd = ws.whole())]
    Frint(Unary),
    /// Sets one of ten bits, which tells the kind of value and its sign.
    #[each(df)] #[r2f(op = 0, df = df)] #[flags(!MayRaiseFPException)] #[uses(!MSACSR)] #[defs(!MSACSR)]
    #[does(Unsigned<{ df + 2 }>, wd = class(ws))]
    Fclass(Unary),

    // Bounds, where a number wins over a quiet NaN

    /// Takes the lesser lane.
    #[each(df)] #[r3f(minor = 0x1b, op = 12, df = df)]
    #[does(Floats<df>, wd = ws.min(wt))]
    Fmin(Binary),
    /// Takes the lane that is nearer to zero.
    #[each(df)] #[r3f(minor = 0x1b, op = 13, df = df)]
    #[does(Floats<df>, wd = ws.min_magnitude(wt))]
    FminA(Binary),
    /// Takes the greater lane.
    #[each(df)] #[r3f(minor = 0x1b, op = 14, df = df)]
    #[does(Floats<df>, wd = ws.max(wt))]
    Fmax(Binary),
    /// Takes the lane that is further from zero.
    #[each(df)] #[r3f(minor = 0x1b, op = 15, df = df)]
    #[does(Floats<df>, wd = ws.max_magnitude(wt))]
    FmaxA(Binary),

    // Quiet comparisons: a lane becomes all ones where the relation holds, and zero elsewhere

    /// Holds for no operands.
    #[each(df)] #[r3f(minor = 0x1a, op = 0, df = df)] #[flags(Commutable)]
    #[does(Floats<df>, wd = compare(ws, wt, Never))]
    Fcaf(Binary),
    /// Holds if either lane is a NaN.
    #[each(df)] #[r3f(minor = 0x1a, op = 1, df = df)] #[flags(Commutable)]
    #[does(Floats<df>, wd = compare(ws, wt, Unordered))]
    Fcun(Binary),
    /// Holds if neither lane is a NaN.
    #[each(df)] #[r3f(minor = 0x1c, op = 1, df = df)] #[flags(Commutable)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Equal | Greater))]
    Fcor(Binary),
    /// Tests `ws == wt`, which a NaN fails.
    #[each(df)] #[r3f(minor = 0x1a, op = 2, df = df)] #[flags(Commutable)]
    #[does(Floats<df>, wd = compare(ws, wt, Equal))]
    Fceq(Binary),
    /// Tests `ws == wt`, which a NaN passes.
    #[each(df)] #[r3f(minor = 0x1a, op = 3, df = df)] #[flags(Commutable)]
    #[does(Floats<df>, wd = compare(ws, wt, Equal | Unordered))]
    Fcueq(Binary),
    /// Tests `ws != wt`, which a NaN fails.
    #[each(df)] #[r3f(minor = 0x1c, op = 3, df = df)] #[flags(Commutable)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Greater))]
    Fcne(Binary),
    /// Tests `ws != wt`, which a NaN passes.
    #[each(df)] #[r3f(minor = 0x1c, op = 2, df = df)] #[flags(Commutable)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Greater | Unordered))]
    Fcune(Binary),
    /// Tests `ws < wt`, which a NaN fails.
    #[each(df)] #[r3f(minor = 0x1a, op = 4, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less))]
    Fclt(Binary),
    /// Tests `ws < wt`, which a NaN passes.
    #[each(df)] #[r3f(minor = 0x1a, op = 5, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Unordered))]
    Fcult(Binary),
    /// Tests `ws <= wt`, which a NaN fails.
    #[each(df)] #[r3f(minor = 0x1a, op = 6, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Equal))]
    Fcle(Binary),
    /// Tests `ws <= wt`, which a NaN passes.
    #[each(df)] #[r3f(minor = 0x1a, op = 7, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Equal | Unordered))]
    Fcule(Binary),

    // Signalling comparisons: the same, but a quiet NaN is an invalid operation too

    /// Holds for no operands; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 8, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Never | Signals))]
    Fsaf(Binary),
    /// Holds if either lane is a NaN; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 9, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Unordered | Signals))]
    Fsun(Binary),
    /// Holds if neither lane is a NaN; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1c, op = 9, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Equal | Greater | Signals))]
    Fsor(Binary),
    /// Tests `ws == wt`, which a NaN fails; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 10, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Equal | Signals))]
    Fseq(Binary),
    /// Tests `ws == wt`, which a NaN passes; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 11, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Equal | Unordered | Signals))]
    Fsueq(Binary),
    /// Tests `ws != wt`, which a NaN fails; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1c, op = 11, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Greater | Signals))]
    Fsne(Binary),
    /// Tests `ws != wt`, which a NaN passes; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1c, op = 10, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Greater | Unordered | Signals))]
    Fsune(Binary),
    /// Tests `ws < wt`, which a NaN fails; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 12, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Signals))]
    Fslt(Binary),
    /// Tests `ws < wt`, which a NaN passes; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 13, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Unordered | Signals))]
    Fsult(Binary),
    /// Tests `ws <= wt`, which a NaN fails; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 14, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Equal | Signals))]
    Fsle(Binary),
    /// Tests `ws <= wt`, which a NaN passes; any NaN signals.
    #[each(df)] #[r3f(minor = 0x1a, op = 15, df = df)]
    #[does(Floats<df>, wd = compare(ws, wt, Less | Equal | Unordered | Signals))]
    Fsule(Binary),

    // Conversions that keep the width

    /// Converts to signed integers, rounding toward zero.
    #[each(df)] #[r2f(op = 1, df = df)]
    #[does(Floats<df>, wd = ws.rounding(Rounding::Zero).to_signed(32 << df))]
    FtruncS(Unary),
    /// Converts to unsigned integers, rounding toward zero.
    #[each(df)] #[r2f(op = 2, df = df)]
    #[does(Floats<df>, wd = ws.rounding(Rounding::Zero).to_unsigned(32 << df))]
    FtruncU(Unary),
    /// Converts to signed integers, rounding by the current mode.
    #[each(df)] #[r2f(op = 12, df = df)]
    #[does(Floats<df>, wd = ws.to_signed(32 << df))]
    FtintS(Unary),
    /// Converts to unsigned integers, rounding by the current mode.
    #[each(df)] #[r2f(op = 13, df = df)]
    #[does(Floats<df>, wd = ws.to_unsigned(32 << df))]
    FtintU(Unary),
    /// Converts from signed integers.
    #[each(df)] #[r2f(op = 14, df = df)]
    #[does(Floats<df>, wd = ws.as_signed().to_float(32 << df))]
    FfintS(Unary),
    /// Converts from unsigned integers.
    #[each(df)] #[r2f(op = 15, df = df)]
    #[does(Floats<df>, wd = ws.as_unsigned().to_float(32 << df))]
    FfintU(Unary),

    // Conversions that halve or double it

    /// Narrows two vectors into one, with `ws` in the high half.
    #[each(df: H = 0, W = 1)] #[r3f(minor = 0x1b, op = 8, df = df)]
    #[does(Narrow<df>, ws: AllFloats<df>, wt: AllFloats<df>, wd = across(wt, ws, LANE).to_float(16 << df))]
    Fexdo(Binary),
    /// Narrows two vectors into one of fixed-point fractions, with `ws` in the high half.
    #[each(df: H = 0, W = 1)] #[r3f(minor = 0x1b, op = 10, df = df)]
    #[does(Narrow<df>, ws: AllFloats<df>, wt: AllFloats<df>, wd = across(wt, ws, LANE).to_fraction(16 << df))]
    Ftq(Binary),
    /// Widens the lanes of the high half.
    #[each(df)] #[r2f(op = 8, df = df)]
    #[does(Floats<df>, ws: AllNarrow<df>, wd = ws.at(LANES + LANE).to_float(32 << df))]
    Fexupl(Unary),
    /// Widens the lanes of the low half.
    #[each(df)] #[r2f(op = 9, df = df)]
    #[does(Floats<df>, ws: AllNarrow<df>, wd = ws.at(LANE).to_float(32 << df))]
    Fexupr(Unary),
    /// Widens the fixed-point fractions of the high half to floating point, exactly.
    #[each(df)] #[r2f(op = 10, df = df)] #[flags(!MayRaiseFPException)] #[uses(!MSACSR)] #[defs(!MSACSR)]
    #[does(Unsigned<{ df + 2 }>, ws: AllNarrow<df>, wd = ws.at(LANES + LANE).fraction_to_float())]
    Ffql(Unary),
    /// Widens the fixed-point fractions of the low half to floating point, exactly.
    #[each(df)] #[r2f(op = 11, df = df)] #[flags(!MayRaiseFPException)] #[uses(!MSACSR)] #[defs(!MSACSR)]
    #[does(Unsigned<{ df + 2 }>, ws: AllNarrow<df>, wd = ws.at(LANE).fraction_to_float())]
    Ffqr(Unary),
}

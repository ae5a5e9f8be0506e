//! Scalar floating-point arithmetic, comparisons and conversions.
//!
//! A format is `s` or `d` for single or double precision, `w` or `l` for an integer of 32 or 64 bits, and `ps` for a
//! pair of singles. FCSR gives the rounding mode and takes the exceptions.

use crate::define::*;

/// Scalar floating-point computation.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[rustfmt::skip]
#[non_exhaustive]
#[each(fmt: S = 16, #[fact(Double)] D = 17)] #[mnemonic("{}.{fmt}")]
#[each(to: L = [0, 64], W = [4, 32])]
#[flags(MayRaiseFPException)] #[uses(FCSR)] #[defs(FCSR)]
#[sched(FloatLong)]
pub enum Float {
    // Arithmetic

    /// Adds, rounding by the current mode.
    #[each(fmt: #[sched(FloatShort)] S, #[sched(FloatShort)] D, #[only(r = "PairedSingle")] Ps = 22)]
    #[cop1(op = 0x00, fmt = fmt)] #[flags(Commutable)]
    #[does(Fmt<fmt>, fd = fs + ft)]
    Add(FloatBinary),
    /// Subtracts `ft` from `fs`.
    #[each(fmt: #[sched(FloatShort)] S, #[sched(FloatShort)] D, #[only(r = "PairedSingle")] Ps = 22)]
    #[cop1(op = 0x01, fmt = fmt)]
    #[does(Fmt<fmt>, fd = fs - ft)]
    Sub(FloatBinary),
    /// Multiplies, rounding by the current mode.
    #[each(fmt: #[sched(FloatShort)] S, D, #[only(r = "PairedSingle")] Ps = 22)]
    #[cop1(op = 0x02, fmt = fmt)] #[flags(Commutable)]
    #[does(Fmt<fmt>, fd = fs * ft)]
    Mul(FloatBinary),
    /// Divides `fs` by `ft`.
    #[each(fmt: #[sched(SingleDivide)] S, #[sched(DoubleDivide)] D)] #[cop1(op = 0x03, fmt = fmt)]
    #[does(Fmt<fmt>, fd = fs / ft)]
    Div(FloatBinary),
    /// Gives the square root, correctly rounded.
    #[each(fmt: #[sched(SingleDivide)] S, #[sched(DoubleRoot)] D)] #[cop1(op = 0x04, fmt = fmt, ft = 0)]
    #[does(Fmt<fmt>, fd = fs.sqrt())]
    Sqrt(FloatUnary),
    /// Clears the sign.
    #[each(fmt)] #[cop1(op = 0x05, fmt = fmt, ft = 0)] #[sched(FloatShort)]
    #[does(Bits<fmt>, fd = fs & !sign_of(fs))]
    Abs(FloatUnary),
    /// Flips the sign.
    #[each(fmt)] #[cop1(op = 0x07, fmt = fmt, ft = 0)] #[sched(FloatShort)]
    #[does(Bits<fmt>, fd = fs ^ sign_of(fs))]
    Neg(FloatUnary),
    /// Approximates the reciprocal.
    #[each(fmt: #[sched(SingleReciprocal)] S, #[sched(DoubleReciprocal)] D)] #[cop1(op = 0x15, fmt = fmt, ft = 0)]
    #[does(Fmt<fmt>, fd = fs.reciprocal())]
    Recip(FloatUnary),
    /// Approximates the reciprocal of the square root.
    #[each(fmt: #[sched(SingleReciprocal)] S, #[sched(DoubleReciprocal)] D)] #[cop1(op = 0x16, fmt = fmt, ft = 0)]
    #[does(Fmt<fmt>, fd = fs.sqrt().reciprocal())]
    Rsqrt(FloatUnary),
    /// Rounds to a whole number by the current mode, and stays floating-point.
    #[each(fmt)] #[cop1(op = 0x1a, fmt = fmt, ft = 0, r = "6")]
    #[does(Fmt<fmt>, fd = fs.whole())]
    Rint(FloatUnary),

    // A product and a sum

    /// Gives `fs * ft + fr`, rounding twice.
    #[each(fmt: #[sched(FloatShort)] S, D)] #[cop1x(op = 4, fmt = fmt - 16, r = "..=5")]
    #[does(Fmt<fmt>, fd = fs * ft + fr)]
    Madd(FloatTernary),
    /// Gives `fs * ft - fr`, rounding twice.
    #[each(fmt: #[sched(FloatShort)] S, D)] #[cop1x(op = 5, fmt = fmt - 16, r = "..=5")]
    #[does(Fmt<fmt>, fd = fs * ft - fr)]
    Msub(FloatTernary),
    /// Gives `-(fs * ft + fr)`, rounding twice.
    #[each(fmt: #[sched(FloatShort)] S, D)] #[cop1x(op = 6, fmt = fmt - 16, r = "..=5")]
    #[does(Fmt<fmt>, fd = -(fs * ft + fr))]
    Nmadd(FloatTernary),
    /// Gives `-(fs * ft - fr)`, rounding twice.
    #[each(fmt: #[sched(FloatShort)] S, D)] #[cop1x(op = 7, fmt = fmt - 16, r = "..=5")]
    #[does(Fmt<fmt>, fd = -(fs * ft - fr))]
    Nmsub(FloatTernary),
    /// Adds the product to `fd`, rounding once.
    #[each(fmt)] #[cop1(op = 0x18, fmt = fmt, r = "6")] #[tied(fd)] #[sched(FloatShort)]
    #[does(Fmt<fmt>, fd = fd.plus_product(fs, ft))]
    Maddf(FloatBinary),
    /// Subtracts the product from `fd`, rounding once.
    #[each(fmt)] #[cop1(op = 0x19, fmt = fmt, r = "6")] #[tied(fd)] #[sched(FloatShort)]
    #[does(Fmt<fmt>, fd = fd.minus_product(fs, ft))]
    Msubf(FloatBinary),

    // Bounds, where a number wins over a quiet NaN

    /// Takes the lesser value.
    #[each(fmt)] #[cop1(op = 0x1c, fmt = fmt, r = "6")] #[sched(FloatShort)]
    #[does(Fmt<fmt>, fd = fs.min(ft))]
    Min(FloatBinary),
    /// Takes the value that is nearer to zero.
    #[each(fmt)] #[cop1(op = 0x1d, fmt = fmt, r = "6")] #[sched(FloatShort)]
    #[does(Fmt<fmt>, fd = fs.min_magnitude(ft))]
    Mina(FloatBinary),
    /// Takes the greater value.
    #[each(fmt)] #[cop1(op = 0x1e, fmt = fmt, r = "6")] #[sched(FloatShort)]
    #[does(Fmt<fmt>, fd = fs.max(ft))]
    Max(FloatBinary),
    /// Takes the value that is further from zero.
    #[each(fmt)] #[cop1(op = 0x1f, fmt = fmt, r = "6")] #[sched(FloatShort)]
    #[does(Fmt<fmt>, fd = fs.max_magnitude(ft))]
    Maxa(FloatBinary),

    // Comparisons. From its lowest bit, a condition's number says: unordered, equal, less, and any NaN signals

    /// Sets a condition code to whether `{cond}` holds between `fs` and `ft`.
    #[each(cond: F, Un, Eq, Ueq, Olt, Ult, Ole, Ule, Sf, Ngle, Seq, Ngl, Lt, Nge, Le, Ngt)] #[each(fmt)]
    #[compare(op = cond, fmt = fmt, r = "..=5")] #[flags(Compare)] #[mnemonic("c.{cond}.{fmt}")]
    #[alias("{} {fs}, {ft}", cc = 0, print)] #[sched(FloatCondition)]
    #[does(Fmt<fmt>, cc = compare(fs, ft, cond))]
    C { cc: Fcc, fs: Fpr, ft: Fpr },
    /// Gives all ones if `{cond}` holds between `fs` and `ft`, and zero otherwise.
    #[each(cond: Af, Un, Eq, Ueq, Lt, Ult, Le, Ule, Saf, Sun, Seq, Sueq, Slt, Sult, Sle, Sule)] #[each(fmt)]
    #[cop1(op = cond, fmt = fmt + 4, r = "6")] #[mnemonic("cmp.{cond}.{fmt}")] #[sched(FloatShort)]
    #[does(Fmt<fmt>, fd = compare(fs, ft, cond))]
    Cmp(FloatBinary),
    /// Gives all ones if neither single is a NaN.
    #[cop1(op = 0x11, fmt = 20, r = "6")] #[mnemonic("cmp.or.s")] #[sched(FloatShort)]
    #[does(Fmt<16>, fd = compare(fs, ft, Less | Equal | Greater))]
    CmpOrS(FloatBinary),
    /// Gives all ones if neither double is a NaN.
    #[cop1(op = 0x11, fmt = 21, r = "6")] #[mnemonic("cmp.or.d")] #[sched(FloatShort)]
    #[does(Fmt<17>, fd = compare(fs, ft, Less | Equal | Greater))]
    CmpOrD(FloatBinary),
    /// Gives all ones if the singles differ, or one is a NaN.
    #[cop1(op = 0x12, fmt = 20, r = "6")] #[mnemonic("cmp.une.s")] #[sched(FloatShort)]
    #[does(Fmt<16>, fd = compare(fs, ft, Less | Greater | Unordered))]
    CmpUneS(FloatBinary),
    /// Gives all ones if the doubles differ, or one is a NaN.
    #[cop1(op = 0x12, fmt = 21, r = "6")] #[mnemonic("cmp.une.d")] #[sched(FloatShort)]
    #[does(Fmt<17>, fd = compare(fs, ft, Less | Greater | Unordered))]
    CmpUneD(FloatBinary),
    /// Gives all ones if the singles differ, and neither is a NaN.
    #[cop1(op = 0x13, fmt = 20, r = "6")] #[mnemonic("cmp.ne.s")] #[sched(FloatShort)]
    #[does(Fmt<16>, fd = compare(fs, ft, Less | Greater))]
    CmpNeS(FloatBinary),
    /// Gives all ones if the doubles differ, and neither is a NaN.
    #[cop1(op = 0x13, fmt = 21, r = "6")] #[mnemonic("cmp.ne.d")] #[sched(FloatShort)]
    #[does(Fmt<17>, fd = compare(fs, ft, Less | Greater))]
    CmpNeD(FloatBinary),
    /// Compares as `cmp.or.s`, and signals on any NaN.
    #[cop1(op = 0x19, fmt = 20, r = "6")] #[mnemonic("cmp.sor.s")] #[sched(FloatShort)]
    #[does(Fmt<16>, fd = compare(fs, ft, Less | Equal | Greater | Signals))]
    CmpSorS(FloatBinary),
    /// Compares as `cmp.or.d`, and signals on any NaN.
    #[cop1(op = 0x19, fmt = 21, r = "6")] #[mnemonic("cmp.sor.d")] #[sched(FloatShort)]
    #[does(Fmt<17>, fd = compare(fs, ft, Less | Equal | Greater | Signals))]
    CmpSorD(FloatBinary),
    /// Compares as `cmp.une.s`, and signals on any NaN.
    #[cop1(op = 0x1a, fmt = 20, r = "6")] #[mnemonic("cmp.sune.s")] #[sched(FloatShort)]
    #[does(Fmt<16>, fd = compare(fs, ft, Less | Greater | Unordered | Signals))]
    CmpSuneS(FloatBinary),
    /// Compares as `cmp.une.d`, and signals on any NaN.
    #[cop1(op = 0x1a, fmt = 21, r = "6")] #[mnemonic("cmp.sune.d")] #[sched(FloatShort)]
    #[does(Fmt<17>, fd = compare(fs, ft, Less | Greater | Unordered | Signals))]
    CmpSuneD(FloatBinary),
    /// Compares as `cmp.ne.s`, and signals on any NaN.
    #[cop1(op = 0x1b, fmt = 20, r = "6")] #[mnemonic("cmp.sne.s")] #[sched(FloatShort)]
    #[does(Fmt<16>, fd = compare(fs, ft, Less | Greater | Signals))]
    CmpSneS(FloatBinary),
    /// Compares as `cmp.ne.d`, and signals on any NaN.
    #[cop1(op = 0x1b, fmt = 21, r = "6")] #[mnemonic("cmp.sne.d")] #[sched(FloatShort)]
    #[does(Fmt<17>, fd = compare(fs, ft, Less | Greater | Signals))]
    CmpSneD(FloatBinary),
    /// Sets one of ten bits, which tells the kind of value and its sign.
    #[each(fmt)] #[cop1(op = 0x1b, fmt = fmt, ft = 0, r = "6")] #[flags(!MayRaiseFPException)] #[uses(!FCSR)]
    #[defs(!FCSR)] #[sched(FloatShort)]
    #[does(Bits<fmt>, fd = class(fs))]
    Class(FloatUnary),

    // Conversions that round by the current mode
    #[group(fact(Conversion))]

    /// Converts to single precision.
    #[each(fmt: D, W = 20, L = 21)] #[cop1(op = 0x20, fmt = fmt, ft = 0)] #[mnemonic("cvt.s.{fmt}")]
    #[does(Fmt<fmt>, fd = fs.to_float(32))]
    CvtS(FloatUnary),
    /// Converts to double precision.
    #[each(fmt: S, W = 20, L = 21)] #[cop1(op = 0x21, fmt = fmt, ft = 0)] #[mnemonic("cvt.d.{fmt}")]
    #[does(Fmt<fmt>, fd = fs.to_float(64))]
    CvtD(FloatUnary),
    /// Converts to an integer of 32 bits.
    #[each(fmt)] #[cop1(op = 0x24, fmt = fmt, ft = 0)] #[mnemonic("cvt.w.{fmt}")]
    #[does(Fmt<fmt>, fd = fs.to_signed(32))]
    CvtW(FloatUnary),
    /// Converts to an integer of 64 bits.
    #[each(fmt)] #[cop1(op = 0x25, fmt = fmt, ft = 0)] #[mnemonic("cvt.l.{fmt}")]
    #[does(Fmt<fmt>, fd = fs.to_signed(64))]
    CvtL(FloatUnary),

    // Conversions with a rounding of their own. `to` has a step in the opcode, and a width

    /// Converts to an integer, rounding to the nearest, and ties to even.
    #[each(to)] #[each(fmt)] #[cop1(op = 0x08 + to[0], fmt = fmt, ft = 0)] #[mnemonic("round.{to}.{fmt}")]
    #[does(Fmt<fmt>, fd = fs.rounding(Rounding::Nearest).to_signed(to[1]))]
    Round(FloatUnary),
    /// Converts to an integer, rounding toward zero.
    #[each(to)] #[each(fmt)] #[cop1(op = 0x09 + to[0], fmt = fmt, ft = 0)] #[mnemonic("trunc.{to}.{fmt}")]
    #[does(Fmt<fmt>, fd = fs.rounding(Rounding::Zero).to_signed(to[1]))]
    Trunc(FloatUnary),
    /// Converts to an integer, rounding up.
    #[each(to)] #[each(fmt)] #[cop1(op = 0x0a + to[0], fmt = fmt, ft = 0)] #[mnemonic("ceil.{to}.{fmt}")]
    #[does(Fmt<fmt>, fd = fs.rounding(Rounding::Up).to_signed(to[1]))]
    Ceil(FloatUnary),
    /// Converts to an integer, rounding down.
    #[each(to)] #[each(fmt)] #[cop1(op = 0x0b + to[0], fmt = fmt, ft = 0)] #[mnemonic("floor.{to}.{fmt}")]
    #[does(Fmt<fmt>, fd = fs.rounding(Rounding::Down).to_signed(to[1]))]
    Floor(FloatUnary),

    // Making and splitting pairs

    /// Pairs two singles, with `fs` as the upper.
    #[cop1(op = 0x26, fmt = 16)] #[only(r = "PairedSingle")] #[mnemonic("cvt.ps.s")]
    #[does(u32, fd: u64, fd = wrapped(joined(fs, ft)))]
    CvtPsS(FloatBinary),
    /// Takes the upper single of a pair.
    #[cop1(op = 0x20, fmt = 22, ft = 0)] #[only(r = "PairedSingle")] #[mnemonic("cvt.s.pu")]
    #[does(u64, fd: u32, fd = odd(fs) as u32)]
    CvtSPu(FloatUnary),
    /// Takes the lower single of a pair.
    #[cop1(op = 0x28, fmt = 22, ft = 0)] #[only(r = "PairedSingle")] #[mnemonic("cvt.s.pl")]
    #[does(u64, fd: u32, fd = even(fs) as u32)]
    CvtSPl(FloatUnary),
}

//! Integer arithmetic and comparisons, lane by lane.
//!
//! A name that ends in `S` reads lanes as signed, in `U` as unsigned, and in `A` by their magnitude.

use crate::define::*;

/// Integer arithmetic and comparisons on vectors.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[cfg_attr(feature = "select", patterns(crate::patterns::arithmetic::ArithmeticPatterns))]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: B, H, W, D)] #[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[sched(VectorAdd)]
pub enum Arithmetic {
    // Addition

    /// Adds, wrapping around.
    #[each(df)] #[r3(minor = 0x0e, op = 0, df = df)] #[flags(Commutable)]
    #[does(Unsigned<df>, wd = ws + wt)]
    Addv(Binary),
    /// Adds a constant, wrapping around.
    #[each(df)] #[i5(minor = 0x06, op = 0, df = df)]
    #[does(Unsigned<df>, wd = ws + imm)]
    Addvi(Immediate<Uimm5>),
    /// Adds the magnitudes, wrapping around.
    #[each(df)] #[r3(minor = 0x10, op = 0, df = df)] #[flags(Commutable)]
    #[does(Signed<df>, wd = ws.wrapping_abs() + wt.wrapping_abs())]
    AddA(Binary),
    /// Adds the magnitudes, and stops at the greatest signed value.
    #[each(df)] #[r3(minor = 0x10, op = 1, df = df)] #[flags(Commutable)]
    #[does(Signed<df>, wd = ws.saturating_abs().saturating_add(wt.saturating_abs()))]
    AddsA(Binary),
    /// Adds, and clamps to the signed range.
    #[each(df)] #[r3(minor = 0x10, op = 2, df = df)] #[flags(Commutable)]
    #[does(Signed<df>, wd = ws.saturating_add(wt))]
    AddsS(Binary),
    /// Adds, and clamps to the unsigned range.
    #[each(df)] #[r3(minor = 0x10, op = 3, df = df)] #[flags(Commutable)]
    #[does(Unsigned<df>, wd = ws.saturating_add(wt))]
    AddsU(Binary),
    /// Adds the odd half-width lanes of `ws` and the even ones of `wt`, sign-extended.
    #[each(df: H, W, D)] #[r3(minor = 0x15, op = 4, df = df)] #[sched(VectorLogic)]
    #[does(Signed<df>, wd = odd(ws) + even(wt))]
    HaddS(Binary),
    /// Adds the odd half-width lanes of `ws` and the even ones of `wt`, zero-extended.
    #[each(df: H, W, D)] #[r3(minor = 0x15, op = 5, df = df)] #[sched(VectorLogic)]
    #[does(Unsigned<df>, wd = odd(ws) + even(wt))]
    HaddU(Binary),

    // Subtraction

    /// Subtracts, wrapping around.
    #[each(df)] #[r3(minor = 0x0e, op = 1, df = df)]
    #[does(Unsigned<df>, wd = ws - wt)]
    Subv(Binary),
    /// Subtracts a constant, wrapping around.
    #[each(df)] #[i5(minor = 0x06, op = 1, df = df)]
    #[does(Unsigned<df>, wd = ws - imm)]
    Subvi(Immediate<Uimm5>),
    /// Subtracts, and clamps to the signed range.
    #[each(df)] #[r3(minor = 0x11, op = 0, df = df)]
    #[does(Signed<df>, wd = ws.saturating_sub(wt))]
    SubsS(Binary),
    /// Subtracts unsigned lanes, and stops at zero.
    #[each(df)] #[r3(minor = 0x11, op = 1, df = df)]
    #[does(Unsigned<df>, wd = ws.saturating_sub(wt))]
    SubsU(Binary),
    /// Subtracts a signed lane from an unsigned one, and clamps to the unsigned range.
    #[each(df)] #[r3(minor = 0x11, op = 2, df = df)]
    #[does(Unsigned<df>, wt: Signed<df>, wd = saturated(wide(ws) - wide(wt)))]
    SubsusU(Binary),
    /// Subtracts unsigned lanes, and clamps to the signed range.
    #[each(df)] #[r3(minor = 0x11, op = 3, df = df)]
    #[does(Unsigned<df>, wd: Signed<df>, wd = saturated(wide(ws) - wide(wt)))]
    SubsuuS(Binary),
    /// Gives the distance between signed lanes.
    #[each(df)] #[r3(minor = 0x11, op = 4, df = df)]
    #[does(Signed<df>, wd: Unsigned<df>, wd = ws.abs_diff(wt))]
    AsubS(Binary),
    /// Gives the distance between unsigned lanes.
    #[each(df)] #[r3(minor = 0x11, op = 5, df = df)]
    #[does(Unsigned<df>, wd = ws.abs_diff(wt))]
    AsubU(Binary),
    /// Subtracts the even half-width lanes of `wt` from the odd ones of `ws`, sign-extended.
    #[each(df: H, W, D)] #[r3(minor = 0x15, op = 6, df = df)] #[sched(VectorLogic)]
    #[does(Signed<df>, wd = odd(ws) - even(wt))]
    HsubS(Binary),
    /// Subtracts the even half-width lanes of `wt` from the odd ones of `ws`, zero-extended.
    #[each(df: H, W, D)] #[r3(minor = 0x15, op = 7, df = df)] #[sched(VectorLogic)]
    #[does(Unsigned<df>, wd = odd(ws) - even(wt))]
    HsubU(Binary),

    // Averages, which cannot overflow

    /// Halves the signed sum, rounding down.
    #[each(df)] #[r3(minor = 0x10, op = 4, df = df)] #[flags(Commutable)]
    #[does(Signed<df>, wd = wrapped((wide(ws) + wide(wt)) >> 1))]
    AveS(Binary),
    /// Halves the unsigned sum, rounding down.
    #[each(df)] #[r3(minor = 0x10, op = 5, df = df)] #[flags(Commutable)]
    #[does(Unsigned<df>, wd = wrapped((wide(ws) + wide(wt)) >> 1))]
    AveU(Binary),
    /// Halves the signed sum, rounding up.
    #[each(df)] #[r3(minor = 0x10, op = 6, df = df)] #[flags(Commutable)]
    #[does(Signed<df>, wd = wrapped((wide(ws) + wide(wt) + 1) >> 1))]
    AverS(Binary),
    /// Halves the unsigned sum, rounding up.
    #[each(df)] #[r3(minor = 0x10, op = 7, df = df)] #[flags(Commutable)]
    #[does(Unsigned<df>, wd = wrapped((wide(ws) + wide(wt) + 1) >> 1))]
    AverU(Binary),

    // Multiplication and division

    /// Multiplies, and keeps the low half of the product.
    #[each(df)] #[r3(minor = 0x12, op = 0, df = df)] #[sched(VectorMultiply)]
    #[does(Unsigned<df>, wd = ws * wt)]
    Mulv(Binary),
    /// Adds the product to `wd`, wrapping around.
    #[each(df)] #[r3(minor = 0x12, op = 1, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    #[does(Unsigned<df>, wd += ws * wt)]
    Maddv(Binary),
    /// Subtracts the product from `wd`, wrapping around.
    #[each(df)] #[r3(minor = 0x12, op = 2, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    #[does(Unsigned<df>, wd -= ws * wt)]
    Msubv(Binary),
    /// Divides signed lanes, rounding toward zero. A zero divisor gives any value.
    #[each(df)] #[r3(minor = 0x12, op = 4, df = df)] #[sched(VectorDivide)]
    #[does(Signed<df>, wd = ws / wt)]
    DivS(Binary),
    /// Divides unsigned lanes. A zero divisor gives any value.
    #[each(df)] #[r3(minor = 0x12, op = 5, df = df)] #[sched(VectorDivide)]
    #[does(Unsigned<df>, wd = ws / wt)]
    DivU(Binary),
    /// Gives the signed remainder, which has the sign of `ws`.
    #[each(df)] #[r3(minor = 0x12, op = 6, df = df)] #[sched(VectorDivide)]
    #[does(Signed<df>, wd = ws % wt)]
    ModS(Binary),
    /// Gives the unsigned remainder.
    #[each(df)] #[r3(minor = 0x12, op = 7, df = df)] #[sched(VectorDivide)]
    #[does(Unsigned<df>, wd = ws % wt)]
    ModU(Binary),

    // Dot products: each lane of the result comes from two lanes of half its width in each source

    /// Sums two neighbouring signed products.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 0, df = df)] #[flags(Commutable)] #[sched(VectorMultiply)]
    #[does(Signed<df>, wd = dot(ws, wt))]
    DotpS(Binary),
    /// Sums two neighbouring unsigned products.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 1, df = df)] #[flags(Commutable)] #[sched(VectorMultiply)]
    #[does(Unsigned<df>, wd = dot(ws, wt))]
    DotpU(Binary),
    /// Adds two neighbouring signed products to `wd`.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 2, df = df)] #[tied(wd)] #[flags(Commutable)] #[sched(VectorMultiply)]
    #[does(Signed<df>, wd += dot(ws, wt))]
    DpaddS(Binary),
    /// Adds two neighbouring unsigned products to `wd`.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 3, df = df)] #[tied(wd)] #[flags(Commutable)] #[sched(VectorMultiply)]
    #[does(Unsigned<df>, wd += dot(ws, wt))]
    DpaddU(Binary),
    /// Subtracts two neighbouring signed products from `wd`.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 4, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    #[does(Signed<df>, wd -= dot(ws, wt))]
    DpsubS(Binary),
    /// Subtracts two neighbouring unsigned products from `wd`.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 5, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    #[does(Unsigned<df>, wd -= dot(ws, wt))]
    DpsubU(Binary),

    // Bounds

    /// Takes the greater signed lane.
    #[each(df)] #[r3(minor = 0x0e, op = 2, df = df)] #[sched(VectorLogic)]
    #[does(Signed<df>, wd = ws.max(wt))]
    MaxS(Binary),
    /// Takes the greater unsigned lane.
    #[each(df)] #[r3(minor = 0x0e, op = 3, df = df)] #[sched(VectorLogic)]
    #[does(Unsigned<df>, wd = ws.max(wt))]
    MaxU(Binary),
    /// Takes the lesser signed lane.
    #[each(df)] #[r3(minor = 0x0e, op = 4, df = df)] #[sched(VectorLogic)]
    #[does(Signed<df>, wd = ws.min(wt))]
    MinS(Binary),
    /// Takes the lesser unsigned lane.
    #[each(df)] #[r3(minor = 0x0e, op = 5, df = df)] #[sched(VectorLogic)]
    #[does(Unsigned<df>, wd = ws.min(wt))]
    MinU(Binary),
    /// Takes the lane that is further from zero, with its sign.
    #[each(df)] #[r3(minor = 0x0e, op = 6, df = df)] #[sched(VectorLogic)]
    #[does(Signed<df>, wd = if ws.unsigned_abs() > wt.unsigned_abs() { ws } else { wt })]
    MaxA(Binary),
    /// Takes the lane that is nearer to zero, with its sign.
    #[each(df)] #[r3(minor = 0x0e, op = 7, df = df)] #[sched(VectorLogic)]
    #[does(Signed<df>, wd = if ws.unsigned_abs() < wt.unsigned_abs() { ws } else { wt })]
    MinA(Binary),
    /// Raises signed lanes to at least a constant.
    #[each(df)] #[i5(minor = 0x06, op = 2, df = df)] #[sched(VectorLogic)]
    #[does(Signed<df>, wd = ws.max(imm))]
    MaxiS(Immediate<Simm5>),
    /// Raises unsigned lanes to at least a constant.
    #[each(df)] #[i5(minor = 0x06, op = 3, df = df)] #[sched(VectorLogic)]
    #[does(Unsigned<df>, wd = ws.max(imm))]
    MaxiU(Immediate<Uimm5>),
    /// Lowers signed lanes to at most a constant.
    #[each(df)] #[i5(minor = 0x06, op = 4, df = df)] #[sched(VectorLogic)]
    #[does(Signed<df>, wd = ws.min(imm))]
    MiniS(Immediate<Simm5>),
    /// Lowers unsigned lanes to at most a constant.
    #[each(df)] #[i5(minor = 0x06, op = 5, df = df)] #[sched(VectorLogic)]
    #[does(Unsigned<df>, wd = ws.min(imm))]
    MiniU(Immediate<Uimm5>),
    /// Clamps to the range of a signed number of `imm + 1` bits.
    #[each(df)] #[bit(minor = 0x0a, op = 0, df = df)] #[sched(VectorCount)]
    #[does(Signed<df>, imm: u32, wd = saturated_to(ws, imm + 1))]
    SatS(Immediate<BitIndex>),
    /// Clamps to the range of an unsigned number of `imm + 1` bits.
    #[each(df)] #[bit(minor = 0x0a, op = 1, df = df)] #[sched(VectorCount)]
    #[does(Unsigned<df>, imm: u32, wd = saturated_to(ws, imm + 1))]
    SatU(Immediate<BitIndex>),

    // Comparisons: a lane becomes all ones where the relation holds, and zero elsewhere

    /// Tests `ws == wt`.
    #[each(df)] #[r3(minor = 0x0f, op = 0, df = df)] #[flags(Commutable)] #[sched(VectorCompare)]
    #[does(Signed<df>, wd = mask(ws == wt))]
    Ceq(Binary),
    /// Tests `ws < wt`, signed.
    #[each(df)] #[r3(minor = 0x0f, op = 2, df = df)] #[sched(VectorCompare)]
    #[does(Signed<df>, wd = mask(ws < wt))]
    CltS(Binary),
    /// Tests `ws < wt`, unsigned.
    #[each(df)] #[r3(minor = 0x0f, op = 3, df = df)] #[sched(VectorCompare)]
    #[does(Unsigned<df>, wd = mask(ws < wt))]
    CltU(Binary),
    /// Tests `ws <= wt`, signed.
    #[each(df)] #[r3(minor = 0x0f, op = 4, df = df)] #[sched(VectorCompare)]
    #[does(Signed<df>, wd = mask(ws <= wt))]
    CleS(Binary),
    /// Tests `ws <= wt`, unsigned.
    #[each(df)] #[r3(minor = 0x0f, op = 5, df = df)] #[sched(VectorCompare)]
    #[does(Unsigned<df>, wd = mask(ws <= wt))]
    CleU(Binary),
    /// Tests `ws == imm`.
    #[each(df)] #[i5(minor = 0x07, op = 0, df = df)] #[sched(VectorCompare)]
    #[does(Signed<df>, wd = mask(ws == imm))]
    Ceqi(Immediate<Simm5>),
    /// Tests `ws < imm`, signed.
    #[each(df)] #[i5(minor = 0x07, op = 2, df = df)] #[sched(VectorCompare)]
    #[does(Signed<df>, wd = mask(ws < imm))]
    CltiS(Immediate<Simm5>),
    /// Tests `ws < imm`, unsigned.
    #[each(df)] #[i5(minor = 0x07, op = 3, df = df)] #[sched(VectorCompare)]
    #[does(Unsigned<df>, wd = mask(ws < imm))]
    CltiU(Immediate<Uimm5>),
    /// Tests `ws <= imm`, signed.
    #[each(df)] #[i5(minor = 0x07, op = 4, df = df)] #[sched(VectorCompare)]
    #[does(Signed<df>, wd = mask(ws <= imm))]
    CleiS(Immediate<Simm5>),
    /// Tests `ws <= imm`, unsigned.
    #[each(df)] #[i5(minor = 0x07, op = 5, df = df)] #[sched(VectorCompare)]
    #[does(Unsigned<df>, wd = mask(ws <= imm))]
    CleiU(Immediate<Uimm5>),
}

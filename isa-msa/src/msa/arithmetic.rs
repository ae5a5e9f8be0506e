//! Integer arithmetic and comparisons, lane by lane.
//!
//! A name that ends in `S` reads lanes as signed, in `U` as unsigned, and in `A` by their magnitude.

use crate::define::*;

/// Integer arithmetic and comparisons on vectors.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "select", patterns(crate::patterns::arithmetic::ArithmeticPatterns))]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: B, H, W, D)] #[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[sched(VectorAdd)]
pub enum Arithmetic {
    // Addition

    /// Adds, wrapping around.
    #[each(df)] #[r3(minor = 0x0e, op = 0, df = df)] #[flags(Commutable)]
    Addv(Binary),
    /// Adds a constant, wrapping around.
    #[each(df)] #[i5(minor = 0x06, op = 0, df = df)]
    Addvi(Immediate<Uimm5>),
    /// Adds the magnitudes, wrapping around.
    #[each(df)] #[r3(minor = 0x10, op = 0, df = df)] #[flags(Commutable)]
    AddA(Binary),
    /// Adds the magnitudes, and stops at the greatest signed value.
    #[each(df)] #[r3(minor = 0x10, op = 1, df = df)] #[flags(Commutable)]
    AddsA(Binary),
    /// Adds, and clamps to the signed range.
    #[each(df)] #[r3(minor = 0x10, op = 2, df = df)] #[flags(Commutable)]
    AddsS(Binary),
    /// Adds, and clamps to the unsigned range.
    #[each(df)] #[r3(minor = 0x10, op = 3, df = df)] #[flags(Commutable)]
    AddsU(Binary),
    /// Adds the odd half-width lanes of `ws` and the even ones of `wt`, sign-extended.
    #[each(df: H, W, D)] #[r3(minor = 0x15, op = 4, df = df)] #[sched(VectorLogic)]
    HaddS(Binary),
    /// Adds the odd half-width lanes of `ws` and the even ones of `wt`, zero-extended.
    #[each(df: H, W, D)] #[r3(minor = 0x15, op = 5, df = df)] #[sched(VectorLogic)]
    HaddU(Binary),

    // Subtraction

    /// Subtracts, wrapping around.
    #[each(df)] #[r3(minor = 0x0e, op = 1, df = df)]
    Subv(Binary),
    /// Subtracts a constant, wrapping around.
    #[each(df)] #[i5(minor = 0x06, op = 1, df = df)]
    Subvi(Immediate<Uimm5>),
    /// Subtracts, and clamps to the signed range.
    #[each(df)] #[r3(minor = 0x11, op = 0, df = df)]
    SubsS(Binary),
    /// Subtracts unsigned lanes, and stops at zero.
    #[each(df)] #[r3(minor = 0x11, op = 1, df = df)]
    SubsU(Binary),
    /// Subtracts a signed lane from an unsigned one, and clamps to the unsigned range.
    #[each(df)] #[r3(minor = 0x11, op = 2, df = df)]
    SubsusU(Binary),
    /// Subtracts unsigned lanes, and clamps to the signed range.
    #[each(df)] #[r3(minor = 0x11, op = 3, df = df)]
    SubsuuS(Binary),
    /// Gives the distance between signed lanes.
    #[each(df)] #[r3(minor = 0x11, op = 4, df = df)]
    AsubS(Binary),
    /// Gives the distance between unsigned lanes.
    #[each(df)] #[r3(minor = 0x11, op = 5, df = df)]
    AsubU(Binary),
    /// Subtracts the even half-width lanes of `wt` from the odd ones of `ws`, sign-extended.
    #[each(df: H, W, D)] #[r3(minor = 0x15, op = 6, df = df)] #[sched(VectorLogic)]
    HsubS(Binary),
    /// Subtracts the even half-width lanes of `wt` from the odd ones of `ws`, zero-extended.
    #[each(df: H, W, D)] #[r3(minor = 0x15, op = 7, df = df)] #[sched(VectorLogic)]
    HsubU(Binary),

    // Averages, which cannot overflow

    /// Halves the signed sum, rounding down.
    #[each(df)] #[r3(minor = 0x10, op = 4, df = df)] #[flags(Commutable)]
    AveS(Binary),
    /// Halves the unsigned sum, rounding down.
    #[each(df)] #[r3(minor = 0x10, op = 5, df = df)] #[flags(Commutable)]
    AveU(Binary),
    /// Halves the signed sum, rounding up.
    #[each(df)] #[r3(minor = 0x10, op = 6, df = df)] #[flags(Commutable)]
    AverS(Binary),
    /// Halves the unsigned sum, rounding up.
    #[each(df)] #[r3(minor = 0x10, op = 7, df = df)] #[flags(Commutable)]
    AverU(Binary),

    // Multiplication and division

    /// Multiplies, and keeps the low half of the product.
    #[each(df)] #[r3(minor = 0x12, op = 0, df = df)] #[sched(VectorMultiply)]
    Mulv(Binary),
    /// Adds the product to `wd`, wrapping around.
    #[each(df)] #[r3(minor = 0x12, op = 1, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    Maddv(Binary),
    /// Subtracts the product from `wd`, wrapping around.
    #[each(df)] #[r3(minor = 0x12, op = 2, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    Msubv(Binary),
    /// Divides signed lanes, rounding toward zero. A zero divisor gives any value.
    #[each(df)] #[r3(minor = 0x12, op = 4, df = df)] #[sched(VectorDivide)]
    DivS(Binary),
    /// Divides unsigned lanes. A zero divisor gives any value.
    #[each(df)] #[r3(minor = 0x12, op = 5, df = df)] #[sched(VectorDivide)]
    DivU(Binary),
    /// Gives the signed remainder, which has the sign of `ws`.
    #[each(df)] #[r3(minor = 0x12, op = 6, df = df)] #[sched(VectorDivide)]
    ModS(Binary),
    /// Gives the unsigned remainder.
    #[each(df)] #[r3(minor = 0x12, op = 7, df = df)] #[sched(VectorDivide)]
    ModU(Binary),

    // Dot products: each lane of the result comes from two lanes of half its width in each source

    /// Sums two neighbouring signed products.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 0, df = df)] #[flags(Commutable)] #[sched(VectorMultiply)]
    DotpS(Binary),
    /// Sums two neighbouring unsigned products.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 1, df = df)] #[flags(Commutable)] #[sched(VectorMultiply)]
    DotpU(Binary),
    /// Adds two neighbouring signed products to `wd`.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 2, df = df)] #[tied(wd)] #[flags(Commutable)] #[sched(VectorMultiply)]
    DpaddS(Binary),
    /// Adds two neighbouring unsigned products to `wd`.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 3, df = df)] #[tied(wd)] #[flags(Commutable)] #[sched(VectorMultiply)]
    DpaddU(Binary),
    /// Subtracts two neighbouring signed products from `wd`.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 4, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    DpsubS(Binary),
    /// Subtracts two neighbouring unsigned products from `wd`.
    #[each(df: H, W, D)] #[r3(minor = 0x13, op = 5, df = df)] #[tied(wd)] #[sched(VectorMultiply)]
    DpsubU(Binary),

    // Bounds

    /// Takes the greater signed lane.
    #[each(df)] #[r3(minor = 0x0e, op = 2, df = df)] #[sched(VectorLogic)]
    MaxS(Binary),
    /// Takes the greater unsigned lane.
    #[each(df)] #[r3(minor = 0x0e, op = 3, df = df)] #[sched(VectorLogic)]
    MaxU(Binary),
    /// Takes the lesser signed lane.
    #[each(df)] #[r3(minor = 0x0e, op = 4, df = df)] #[sched(VectorLogic)]
    MinS(Binary),
    /// Takes the lesser unsigned lane.
    #[each(df)] #[r3(minor = 0x0e, op = 5, df = df)] #[sched(VectorLogic)]
    MinU(Binary),
    /// Takes the lane that is further from zero, with its sign.
    #[each(df)] #[r3(minor = 0x0e, op = 6, df = df)] #[sched(VectorLogic)]
    MaxA(Binary),
    /// Takes the lane that is nearer to zero, with its sign.
    #[each(df)] #[r3(minor = 0x0e, op = 7, df = df)] #[sched(VectorLogic)]
    MinA(Binary),
    /// Raises signed lanes to at least a constant.
    #[each(df)] #[i5(minor = 0x06, op = 2, df = df)] #[sched(VectorLogic)]
    MaxiS(Immediate<Simm5>),
    /// Raises unsigned lanes to at least a constant.
    #[each(df)] #[i5(minor = 0x06, op = 3, df = df)] #[sched(VectorLogic)]
    MaxiU(Immediate<Uimm5>),
    /// Lowers signed lanes to at most a constant.
    #[each(df)] #[i5(minor = 0x06, op = 4, df = df)] #[sched(VectorLogic)]
    MiniS(Immediate<Simm5>),
    /// Lowers unsigned lanes to at most a constant.
    #[each(df)] #[i5(minor = 0x06, op = 5, df = df)] #[sched(VectorLogic)]
    MiniU(Immediate<Uimm5>),
    /// Clamps to the range of a signed number of `imm + 1` bits.
    #[each(df)] #[bit(minor = 0x0a, op = 0, df = df)] #[sched(VectorCount)]
    SatS(Immediate<BitIndex>),
    /// Clamps to the range of an unsigned number of `imm + 1` bits.
    #[each(df)] #[bit(minor = 0x0a, op = 1, df = df)] #[sched(VectorCount)]
    SatU(Immediate<BitIndex>),

    // Comparisons: a lane becomes all ones where the relation holds, and zero elsewhere

    /// Tests `ws == wt`.
    #[each(df)] #[r3(minor = 0x0f, op = 0, df = df)] #[flags(Commutable)] #[sched(VectorCompare)]
    Ceq(Binary),
    /// Tests `ws < wt`, signed.
    #[each(df)] #[r3(minor = 0x0f, op = 2, df = df)] #[sched(VectorCompare)]
    CltS(Binary),
    /// Tests `ws < wt`, unsigned.
    #[each(df)] #[r3(minor = 0x0f, op = 3, df = df)] #[sched(VectorCompare)]
    CltU(Binary),
    /// Tests `ws <= wt`, signed.
    #[each(df)] #[r3(minor = 0x0f, op = 4, df = df)] #[sched(VectorCompare)]
    CleS(Binary),
    /// Tests `ws <= wt`, unsigned.
    #[each(df)] #[r3(minor = 0x0f, op = 5, df = df)] #[sched(VectorCompare)]
    CleU(Binary),
    /// Tests `ws == imm`.
    #[each(df)] #[i5(minor = 0x07, op = 0, df = df)] #[sched(VectorCompare)]
    Ceqi(Immediate<Simm5>),
    /// Tests `ws < imm`, signed.
    #[each(df)] #[i5(minor = 0x07, op = 2, df = df)] #[sched(VectorCompare)]
    CltiS(Immediate<Simm5>),
    /// Tests `ws < imm`, unsigned.
    #[each(df)] #[i5(minor = 0x07, op = 3, df = df)] #[sched(VectorCompare)]
    CltiU(Immediate<Uimm5>),
    /// Tests `ws <= imm`, signed.
    #[each(df)] #[i5(minor = 0x07, op = 4, df = df)] #[sched(VectorCompare)]
    CleiS(Immediate<Simm5>),
    /// Tests `ws <= imm`, unsigned.
    #[each(df)] #[i5(minor = 0x07, op = 5, df = df)] #[sched(VectorCompare)]
    CleiU(Immediate<Uimm5>),
}

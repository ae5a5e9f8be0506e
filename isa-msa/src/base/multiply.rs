//! Multiplication and division.
//!
//! Release 5 leaves results of twice the width in HI and LO. Release 6 has an instruction for each half instead.
//! Division by zero gives any value, and does not trap.

use crate::define::*;

/// Integer multiplication and division.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[sched(Multiply)]
#[rustfmt::skip]
#[non_exhaustive]
pub enum Multiply {
    // Into a general register

    /// Gives the low word of a product. Release 5 leaves any value in HI and LO.
    #[special2(op = 0x02, r = "..=5")] #[special(op = 0x18, sa = 2, r = "6")] #[flags(Commutable)]
    #[defs(HI, LO, r = "..=5")] #[sched(LongMultiply, r = "..=5")]
    #[does(i32, rd = rs * rt)]
    Mul(Registers),
    /// Gives the high word of a signed product.
    #[special(op = 0x18, sa = 3, r = "6")] #[flags(Commutable)]
    #[does(i32, rd = high_product(rs, rt))]
    Muh(Registers),
    /// Gives the low word of an unsigned product.
    #[special(op = 0x19, sa = 2, r = "6")] #[flags(Commutable)]
    #[does(u32, rd = rs * rt)]
    Mulu(Registers),
    /// Gives the high word of an unsigned product.
    #[special(op = 0x19, sa = 3, r = "6")] #[flags(Commutable)]
    #[does(u32, rd = high_product(rs, rt))]
    Muhu(Registers),
    /// Divides signed words, rounding toward zero.
    #[special(op = 0x1a, sa = 2, r = "6")] #[alias("div {rd}, {rt}", rs = rd, print)] #[sched(Divide)]
    #[does(i32, rd = rs / rt)]
    Div(Registers),
    /// Gives the remainder of signed words.
    #[special(op = 0x1a, sa = 3, r = "6")] #[sched(Divide)]
    #[does(i32, rd = rs % rt)]
    Mod(Registers),
    /// Divides unsigned words.
    #[special(op = 0x1b, sa = 2, r = "6")] #[alias("divu {rd}, {rt}", rs = rd, print)] #[sched(Divide)]
    #[does(u32, rd = rs / rt)]
    Divu(Registers),
    /// Gives the remainder of unsigned words.
    #[special(op = 0x1b, sa = 3, r = "6")] #[sched(Divide)]
    #[does(u32, rd = rs % rt)]
    Modu(Registers),
    /// Gives the low doubleword of a signed product.
    #[special(op = 0x1c, sa = 2, r = "6")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(LongMultiply)]
    #[does(rd = rs * rt)]
    Dmul(Registers),
    /// Gives the high doubleword of a signed product.
    #[special(op = 0x1c, sa = 3, r = "6")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(LongMultiply)]
    #[does(rd = high_product(rs, rt))]
    Dmuh(Registers),
    /// Gives the low doubleword of an unsigned product.
    #[special(op = 0x1d, sa = 2, r = "6")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(Accumulate)]
    #[does(u64, rd = rs * rt)]
    Dmulu(Registers),
    /// Gives the high doubleword of an unsigned product.
    #[special(op = 0x1d, sa = 3, r = "6")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(LongMultiply)]
    #[does(u64, rd = high_product(rs, rt))]
    Dmuhu(Registers),
    /// Divides signed doublewords, rounding toward zero.
    #[special(op = 0x1e, sa = 2, r = "6")] #[only(r = "Gp64")] #[sched(Divide)]
    #[does(rd = rs / rt)]
    Ddiv(Registers),
    /// Gives the remainder of signed doublewords.
    #[special(op = 0x1e, sa = 3, r = "6")] #[only(r = "Gp64")] #[sched(Divide)]
    #[does(rd = rs % rt)]
    Dmod(Registers),
    /// Divides unsigned doublewords.
    #[special(op = 0x1f, sa = 2, r = "6")] #[only(r = "Gp64")] #[sched(UnsignedDivide)]
    #[does(u64, rd = rs / rt)]
    Ddivu(Registers),
    /// Gives the remainder of unsigned doublewords.
    #[special(op = 0x1f, sa = 3, r = "6")] #[only(r = "Gp64")] #[sched(UnsignedDivide)]
    #[does(u64, rd = rs % rt)]
    Dmodu(Registers),

    // Products into HI and LO

    /// Multiplies signed words.
    #[special(op = 0x18, rd = 0, sa = 0, r = "..=5")] #[flags(Commutable)]
    #[does(i32, HI_LO = product(rs, rt) as i64)]
    Mult(HiLo),
    /// Multiplies unsigned words.
    #[special(op = 0x19, rd = 0, sa = 0, r = "..=5")] #[flags(Commutable)]
    #[does(u32, HI_LO = product(rs, rt) as i64)]
    Multu(HiLo),
    /// Multiplies signed doublewords.
    #[special(op = 0x1c, rd = 0, sa = 0, r = "..=5")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(Accumulate)]
    #[does((HI, LO) = (high_product(rs, rt), rs * rt))]
    Dmult(HiLo),
    /// Multiplies unsigned doublewords.
    #[special(op = 0x1d, rd = 0, sa = 0, r = "..=5")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(Accumulate)]
    #[does(u64, (HI, LO) = (high_product(rs, rt), rs * rt))]
    Dmultu(HiLo),
    /// Adds the product of signed words to HI and LO.
    #[special2(op = 0x00, rd = 0, r = "..=5")] #[uses(HI, LO)] #[flags(Commutable)] #[sched(Accumulate)]
    #[does(i32, HI_LO += product(rs, rt) as i64)]
    Madd(HiLo),
    /// Adds the product of unsigned words to HI and LO.
    #[special2(op = 0x01, rd = 0, r = "..=5")] #[uses(HI, LO)] #[flags(Commutable)] #[sched(Accumulate)]
    #[does(u32, HI_LO += product(rs, rt) as i64)]
    Maddu(HiLo),
    /// Subtracts the product of signed words from HI and LO.
    #[special2(op = 0x04, rd = 0, r = "..=5")] #[uses(HI, LO)] #[flags(Commutable)] #[sched(Accumulate)]
    #[does(i32, HI_LO -= product(rs, rt) as i64)]
    Msub(HiLo),
    /// Subtracts the product of unsigned words from HI and LO.
    #[special2(op = 0x05, rd = 0, r = "..=5")] #[uses(HI, LO)] #[flags(Commutable)] #[sched(Accumulate)]
    #[does(u32, HI_LO -= product(rs, rt) as i64)]
    Msubu(HiLo),

    // The quotient into LO, and the remainder into HI. Without `$zero`, assemblers take the name for a macro

    /// Divides signed words.
    #[special(op = 0x1a, rd = 0, sa = 0, r = "..=5")] #[mnemonic("div")] #[syntax("$zero, {rs}, {rt}")]
    #[alias("div $0, {rs}, {rt}")] #[sched(Divide)]
    #[does(i32, (HI, LO) = (rs % rt, rs / rt))]
    DivHiLo(HiLo),
    /// Divides unsigned words.
    #[special(op = 0x1b, rd = 0, sa = 0, r = "..=5")] #[mnemonic("divu")] #[syntax("$zero, {rs}, {rt}")]
    #[alias("divu $0, {rs}, {rt}")] #[sched(UnsignedDivide)]
    #[does(u32, (HI, LO) = (rs % rt, rs / rt))]
    DivuHiLo(HiLo),
    /// Divides signed doublewords.
    #[special(op = 0x1e, rd = 0, sa = 0, r = "..=5")] #[only(r = "Gp64")] #[mnemonic("ddiv")]
    #[syntax("$zero, {rs}, {rt}")] #[alias("ddiv $0, {rs}, {rt}")] #[sched(Divide)]
    #[does((HI, LO) = (rs % rt, rs / rt))]
    DdivHiLo(HiLo),
    /// Divides unsigned doublewords.
    #[special(op = 0x1f, rd = 0, sa = 0, r = "..=5")] #[only(r = "Gp64")] #[mnemonic("ddivu")]
    #[syntax("$zero, {rs}, {rt}")] #[alias("ddivu $0, {rs}, {rt}")] #[sched(UnsignedDivide)]
    #[does(u64, (HI, LO) = (rs % rt, rs / rt))]
    DdivuHiLo(HiLo),

    // Moves

    /// Reads HI: a product's high half, or a remainder.
    #[special(op = 0x10, rs = 0, rt = 0, sa = 0, r = "..=5")] #[uses(HI)] #[flags(MoveReg)] #[sched(FromHiLo)]
    #[does(rd = HI)]
    Mfhi { rd: Gpr },
    /// Reads LO: a product's low half, or a quotient.
    #[special(op = 0x12, rs = 0, rt = 0, sa = 0, r = "..=5")] #[uses(LO)] #[flags(MoveReg)] #[sched(FromHiLo)]
    #[does(rd = LO)]
    Mflo { rd: Gpr },
    /// Copies a general register to HI.
    #[special(op = 0x11, rt = 0, rd = 0, sa = 0, r = "..=5")] #[defs(HI)] #[flags(MoveReg)] #[sched(ToHiLo)]
    #[does(HI = rs)]
    Mthi { rs: Gpr },
    /// Copies a general register to LO.
    #[special(op = 0x13, rt = 0, rd = 0, sa = 0, r = "..=5")] #[defs(LO)] #[flags(MoveReg)] #[sched(ToHiLo)]
    #[does(LO = rs)]
    Mtlo { rs: Gpr },
}

//! Multiplication and division.
//!
//! Release 5 leaves results of twice the width in HI and LO. Release 6 has an instruction for each half instead.
//! Division by zero gives any value, and does not trap.

use crate::define::*;

/// Integer multiplication and division.
#[isa_core::isa(Mips)]
#[sched(Multiply)]
#[rustfmt::skip]
#[non_exhaustive]
pub enum Multiply {
    // Into a general register

    /// Gives the low word of a product. Release 5 leaves any value in HI and LO.
    #[special2(op = 0x02, r = "..=5")] #[special(op = 0x18, sa = 2, r = "6")] #[flags(Commutable)]
    #[defs(HI, LO, r = "..=5")] #[sched(LongMultiply, r = "..=5")]
    Mul(Registers),
    /// Gives the high word of a signed product.
    #[special(op = 0x18, sa = 3, r = "6")] #[flags(Commutable)]
    Muh(Registers),
    /// Gives the low word of an unsigned product.
    #[special(op = 0x19, sa = 2, r = "6")] #[flags(Commutable)]
    Mulu(Registers),
    /// Gives the high word of an unsigned product.
    #[special(op = 0x19, sa = 3, r = "6")] #[flags(Commutable)]
    Muhu(Registers),
    /// Divides signed words, rounding toward zero.
    #[special(op = 0x1a, sa = 2, r = "6")] #[alias("div {rd}, {rt}", rs = rd, print)] #[sched(Divide)]
    Div(Registers),
    /// Gives the remainder of signed words.
    #[special(op = 0x1a, sa = 3, r = "6")] #[sched(Divide)]
    Mod(Registers),
    /// Divides unsigned words.
    #[special(op = 0x1b, sa = 2, r = "6")] #[alias("divu {rd}, {rt}", rs = rd, print)] #[sched(Divide)]
    Divu(Registers),
    /// Gives the remainder of unsigned words.
    #[special(op = 0x1b, sa = 3, r = "6")] #[sched(Divide)]
    Modu(Registers),
    /// Gives the low doubleword of a signed product.
    #[special(op = 0x1c, sa = 2, r = "6")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(LongMultiply)]
    Dmul(Registers),
    /// Gives the high doubleword of a signed product.
    #[special(op = 0x1c, sa = 3, r = "6")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(LongMultiply)]
    Dmuh(Registers),
    /// Gives the low doubleword of an unsigned product.
    #[special(op = 0x1d, sa = 2, r = "6")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(Accumulate)]
    Dmulu(Registers),
    /// Gives the high doubleword of an unsigned product.
    #[special(op = 0x1d, sa = 3, r = "6")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(LongMultiply)]
    Dmuhu(Registers),
    /// Divides signed doublewords, rounding toward zero.
    #[special(op = 0x1e, sa = 2, r = "6")] #[only(r = "Gp64")] #[sched(Divide)]
    Ddiv(Registers),
    /// Gives the remainder of signed doublewords.
    #[special(op = 0x1e, sa = 3, r = "6")] #[only(r = "Gp64")] #[sched(Divide)]
    Dmod(Registers),
    /// Divides unsigned doublewords.
    #[special(op = 0x1f, sa = 2, r = "6")] #[only(r = "Gp64")] #[sched(UnsignedDivide)]
    Ddivu(Registers),
    /// Gives the remainder of unsigned doublewords.
    #[special(op = 0x1f, sa = 3, r = "6")] #[only(r = "Gp64")] #[sched(UnsignedDivide)]
    Dmodu(Registers),

    // Products into HI and LO

    /// Multiplies signed words.
    #[special(op = 0x18, rd = 0, sa = 0, r = "..=5")] #[flags(Commutable)]
    Mult(HiLo),
    /// Multiplies unsigned words.
    #[special(op = 0x19, rd = 0, sa = 0, r = "..=5")] #[flags(Commutable)]
    Multu(HiLo),
    /// Multiplies signed doublewords.
    #[special(op = 0x1c, rd = 0, sa = 0, r = "..=5")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(Accumulate)]
    Dmult(HiLo),
    /// Multiplies unsigned doublewords.
    #[special(op = 0x1d, rd = 0, sa = 0, r = "..=5")] #[only(r = "Gp64")] #[flags(Commutable)] #[sched(Accumulate)]
    Dmultu(HiLo),
    /// Adds the product of signed words to HI and LO.
    #[special2(op = 0x00, rd = 0, r = "..=5")] #[uses(HI, LO)] #[flags(Commutable)] #[sched(Accumulate)]
    Madd(HiLo),
    /// Adds the product of unsigned words to HI and LO.
    #[special2(op = 0x01, rd = 0, r = "..=5")] #[uses(HI, LO)] #[flags(Commutable)] #[sched(Accumulate)]
    Maddu(HiLo),
    /// Subtracts the product of signed words from HI and LO.
    #[special2(op = 0x04, rd = 0, r = "..=5")] #[uses(HI, LO)] #[flags(Commutable)] #[sched(Accumulate)]
    Msub(HiLo),
    /// Subtracts the product of unsigned words from HI and LO.
    #[special2(op = 0x05, rd = 0, r = "..=5")] #[uses(HI, LO)] #[flags(Commutable)] #[sched(Accumulate)]
    Msubu(HiLo),

    // The quotient into LO, and the remainder into HI. Without `$zero`, assemblers take the name for a macro

    /// Divides signed words.
    #[special(op = 0x1a, rd = 0, sa = 0, r = "..=5")] #[mnemonic("div")] #[syntax("$zero, {rs}, {rt}")]
    #[alias("div $0, {rs}, {rt}")] #[sched(Divide)]
    DivHiLo(HiLo),
    /// Divides unsigned words.
    #[special(op = 0x1b, rd = 0, sa = 0, r = "..=5")] #[mnemonic("divu")] #[syntax("$zero, {rs}, {rt}")]
    #[alias("divu $0, {rs}, {rt}")] #[sched(UnsignedDivide)]
    DivuHiLo(HiLo),
    /// Divides signed doublewords.
    #[special(op = 0x1e, rd = 0, sa = 0, r = "..=5")] #[only(r = "Gp64")] #[mnemonic("ddiv")]
    #[syntax("$zero, {rs}, {rt}")] #[alias("ddiv $0, {rs}, {rt}")] #[sched(Divide)]
    DdivHiLo(HiLo),
    /// Divides unsigned doublewords.
    #[special(op = 0x1f, rd = 0, sa = 0, r = "..=5")] #[only(r = "Gp64")] #[mnemonic("ddivu")]
    #[syntax("$zero, {rs}, {rt}")] #[alias("ddivu $0, {rs}, {rt}")] #[sched(UnsignedDivide)]
    DdivuHiLo(HiLo),

    // Moves

    /// Reads HI: a product's high half, or a remainder.
    #[special(op = 0x10, rs = 0, rt = 0, sa = 0, r = "..=5")] #[uses(HI)] #[flags(MoveReg)] #[sched(FromHiLo)]
    Mfhi { rd: Gpr },
    /// Reads LO: a product's low half, or a quotient.
    #[special(op = 0x12, rs = 0, rt = 0, sa = 0, r = "..=5")] #[uses(LO)] #[flags(MoveReg)] #[sched(FromHiLo)]
    Mflo { rd: Gpr },
    /// Copies a general register to HI.
    #[special(op = 0x11, rt = 0, rd = 0, sa = 0, r = "..=5")] #[defs(HI)] #[flags(MoveReg)] #[sched(ToHiLo)]
    Mthi { rs: Gpr },
    /// Copies a general register to LO.
    #[special(op = 0x13, rt = 0, rd = 0, sa = 0, r = "..=5")] #[defs(LO)] #[flags(MoveReg)] #[sched(ToHiLo)]
    Mtlo { rs: Gpr },
}

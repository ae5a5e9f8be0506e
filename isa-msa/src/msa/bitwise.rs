//! Logic, shifts and single bits.
//!
//! A shift count or bit index that comes from a lane of `wt` is taken modulo the lane's width.

use crate::define::*;

/// Logic, shifts and bit operations on vectors.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[cfg_attr(feature = "select", patterns(crate::patterns::bitwise::BitwisePatterns))]
#[rustfmt::skip]
#[non_exhaustive]
#[each(df: B, H, W, D)] #[mnemonic("{}.{df}")] #[check(msa_is_on)]
#[sched(VectorLogic)]
pub enum Bitwise {
    // Logic

    /// Keeps the bits that are set in both sources.
    #[each(df: V = 0)] #[whole(op = 0)]
    #[does(u128, wd = ws & wt)]
    And(Binary),
    /// Keeps the bits that are set in either source.
    #[each(df: V = 0)] #[whole(op = 1)]
    #[does(u128, wd = ws | wt)]
    Or(Binary),
    /// Sets the bits that are clear in both sources.
    #[each(df: V = 0)] #[whole(op = 2)]
    #[does(u128, wd = !(ws | wt))]
    Nor(Binary),
    /// Sets the bits in which the sources differ.
    #[each(df: V = 0)] #[whole(op = 3)]
    #[does(u128, wd = ws ^ wt)]
    Xor(Binary),
    /// Keeps, in each byte, the bits that the constant has.
    #[each(df: B)] #[imm8(minor = 0x00, op = 0)]
    #[does(Unsigned<df>, wd = ws & imm)]
    Andi(Immediate<Uimm8>),
    /// Sets, in each byte, the bits that the constant has.
    #[each(df: B)] #[imm8(minor = 0x00, op = 1)]
    #[does(Unsigned<df>, wd = ws | imm)]
    Ori(Immediate<Uimm8>),
    /// Sets, in each byte, just the bits that neither it nor the constant has.
    #[each(df: B)] #[imm8(minor = 0x00, op = 2)]
    #[does(Unsigned<df>, wd = !(ws | imm))]
    Nori(Immediate<Uimm8>),
    /// Flips, in each byte, the bits that the constant has.
    #[each(df: B)] #[imm8(minor = 0x00, op = 3)]
    #[does(Unsigned<df>, wd = ws ^ imm)]
    Xori(Immediate<Uimm8>),

    // Selection by a mask

    /// Copies bits of `ws` into `wd` where `wt` is set.
    #[each(df: V = 0)] #[whole(op = 4)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(u128, wd = select(wt, ws, wd))]
    Bmnz(Binary),
    /// Copies bits of `ws` into `wd` where `wt` is clear.
    #[each(df: V = 0)] #[whole(op = 5)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(u128, wd = select(wt, wd, ws))]
    Bmz(Binary),
    /// Takes bits of `wt` where `wd` is set, and of `ws` where it is clear.
    #[each(df: V = 0)] #[whole(op = 6)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(u128, wd = select(wd, wt, ws))]
    Bsel(Binary),
    /// Copies bits of `ws` into `wd` where the constant is set.
    #[each(df: B)] #[imm8(minor = 0x01, op = 0)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = select(imm, ws, wd))]
    Bmnzi(Immediate<Uimm8>),
    /// Copies bits of `ws` into `wd` where the constant is clear.
    #[each(df: B)] #[imm8(minor = 0x01, op = 1)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = select(imm, wd, ws))]
    Bmzi(Immediate<Uimm8>),
    /// Takes bits of the constant where `wd` is set, and of `ws` where it is clear.
    #[each(df: B)] #[imm8(minor = 0x01, op = 2)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = select(wd, imm, ws))]
    Bseli(Immediate<Uimm8>),

    // Shifts

    /// Shifts each lane left by its own count.
    #[each(df)] #[r3(minor = 0x0d, op = 0, df = df)]
    #[does(Unsigned<df>, wd = ws << wt)]
    Sll(Binary),
    /// Shifts each lane right by its own count, copying the sign.
    #[each(df)] #[r3(minor = 0x0d, op = 1, df = df)]
    #[does(Signed<df>, wd = ws >> wt)]
    Sra(Binary),
    /// Shifts each lane right by its own count, filling with zeros.
    #[each(df)] #[r3(minor = 0x0d, op = 2, df = df)]
    #[does(Unsigned<df>, wd = ws >> wt)]
    Srl(Binary),
    /// Shifts as `sra`, then adds the last bit that fell out.
    #[each(df)] #[r3(minor = 0x15, op = 1, df = df)]
    #[does(Signed<df>, wd = rounded_shift(ws, wt))]
    Srar(Binary),
    /// Shifts as `srl`, then adds the last bit that fell out.
    #[each(df)] #[r3(minor = 0x15, op = 2, df = df)]
    #[does(Unsigned<df>, wd = rounded_shift(ws, wt))]
    Srlr(Binary),
    /// Shifts left by a constant.
    #[each(df)] #[bit(minor = 0x09, op = 0, df = df)]
    #[does(Unsigned<df>, wd = ws << imm)]
    Slli(Immediate<BitIndex>),
    /// Shifts right by a constant, copying the sign.
    #[each(df)] #[bit(minor = 0x09, op = 1, df = df)]
    #[does(Signed<df>, wd = ws >> imm)]
    Srai(Immediate<BitIndex>),
    /// Shifts right by a constant, filling with zeros.
    #[each(df)] #[bit(minor = 0x09, op = 2, df = df)]
    #[does(Unsigned<df>, wd = ws >> imm)]
    Srli(Immediate<BitIndex>),
    /// Shifts as `srai`, then adds the last bit that fell out.
    #[each(df)] #[bit(minor = 0x0a, op = 2, df = df)]
    #[does(Signed<df>, wd = rounded_shift(ws, imm))]
    Srari(Immediate<BitIndex>),
    /// Shifts as `srli`, then adds the last bit that fell out.
    #[each(df)] #[bit(minor = 0x0a, op = 3, df = df)]
    #[does(Unsigned<df>, wd = rounded_shift(ws, imm))]
    Srlri(Immediate<BitIndex>),

    // Single bits

    /// Clears the bit that `wt` names in each lane.
    #[each(df)] #[r3(minor = 0x0d, op = 3, df = df)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = ws & !one_bit(wt))]
    Bclr(Binary),
    /// Sets the bit that `wt` names in each lane.
    #[each(df)] #[r3(minor = 0x0d, op = 4, df = df)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = ws | one_bit(wt))]
    Bset(Binary),
    /// Flips the bit that `wt` names in each lane.
    #[each(df)] #[r3(minor = 0x0d, op = 5, df = df)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = ws ^ one_bit(wt))]
    Bneg(Binary),
    /// Clears the same bit in every lane.
    #[each(df)] #[bit(minor = 0x09, op = 3, df = df)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = ws & !one_bit(imm))]
    Bclri(Immediate<BitIndex>),
    /// Sets the same bit in every lane.
    #[each(df)] #[bit(minor = 0x09, op = 4, df = df)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = ws | one_bit(imm))]
    Bseti(Immediate<BitIndex>),
    /// Flips the same bit in every lane.
    #[each(df)] #[bit(minor = 0x09, op = 5, df = df)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = ws ^ one_bit(imm))]
    Bnegi(Immediate<BitIndex>),

    // Runs of bits

    /// Copies the highest `wt + 1` bits of each lane into `wd`.
    #[each(df)] #[r3(minor = 0x0d, op = 6, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = select(high_bits(wt), ws, wd))]
    Binsl(Binary),
    /// Copies the lowest `wt + 1` bits of each lane into `wd`.
    #[each(df)] #[r3(minor = 0x0d, op = 7, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = select(low_bits(wt), ws, wd))]
    Binsr(Binary),
    /// Copies the highest `imm + 1` bits of each lane into `wd`.
    #[each(df)] #[bit(minor = 0x09, op = 6, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = select(high_bits(imm), ws, wd))]
    Binsli(Immediate<BitIndex>),
    /// Copies the lowest `imm + 1` bits of each lane into `wd`.
    #[each(df)] #[bit(minor = 0x09, op = 7, df = df)] #[tied(wd)] #[sched(VectorAdd)]
    #[does(Unsigned<df>, wd = select(low_bits(imm), ws, wd))]
    Binsri(Immediate<BitIndex>),

    // Counting

    /// Counts the set bits of each lane.
    #[each(df)] #[r2(op = 1, df = df)] #[sched(VectorCount)]
    #[does(Unsigned<df>, wd = ws.count_ones() as _)]
    Pcnt(Unary),
    /// Counts the ones above each lane's highest zero.
    #[each(df)] #[r2(op = 2, df = df)]
    #[does(Unsigned<df>, wd = ws.leading_ones() as _)]
    Nloc(Unary),
    /// Counts the zeros above each lane's highest one.
    #[each(df)] #[r2(op = 3, df = df)]
    #[does(Unsigned<df>, wd = ws.leading_zeros() as _)]
    Nlzc(Unary),
}

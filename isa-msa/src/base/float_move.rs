//! Moves to, from and between floating-point registers. None looks at the value, so none raises an exception.

use crate::define::*;

/// Moves of floating-point registers.
#[isa_core::isa(Mips)]
#[cfg_attr(feature = "run", runs(crate::run::prelude::Core))]
#[rustfmt::skip]
#[non_exhaustive]
#[each(fmt: S = 16, #[fact(Double)] D = 17)]
#[sched(FloatShort)]
pub enum FloatMove {
    // Between floating-point registers

    /// Copies a value, bit for bit.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x06, fmt = fmt, ft = 0)] #[flags(MoveReg)]
    #[does(Bits<fmt>, fd = fs)]
    Mov(FloatUnary),
    /// Copies `fs` if a condition is false.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1_on_flag(tf = 0, fmt = fmt, r = "..=5")]
    #[does(Bits<fmt>, if !cc { fd = fs })]
    Movf { fd: Fpr, fs: Fpr, cc: Fcc },
    /// Copies `fs` if a condition is true.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1_on_flag(tf = 1, fmt = fmt, r = "..=5")]
    #[does(Bits<fmt>, if cc { fd = fs })]
    Movt { fd: Fpr, fs: Fpr, cc: Fcc },
    /// Copies `fs` if a general register is zero.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x12, fmt = fmt, r = "..=5")] #[tied(fd)]
    #[does(Bits<fmt>, rt: i64, if rt == 0 { fd = fs })]
    Movz { fd: Fpr, fs: Fpr, rt: Gpr },
    /// Copies `fs` unless a general register is zero.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x13, fmt = fmt, r = "..=5")] #[tied(fd)]
    #[does(Bits<fmt>, rt: i64, if rt != 0 { fd = fs })]
    Movn { fd: Fpr, fs: Fpr, rt: Gpr },
    /// Takes `ft` if the lowest bit of `fd` is set, and `fs` otherwise.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x10, fmt = fmt, r = "6")] #[tied(fd)] #[sched(FloatCondition)]
    #[does(Bits<fmt>, fd = if fd & 1 != 0 { ft } else { fs })]
    Sel(FloatBinary),
    /// Gives `fs` if the lowest bit of `ft` is clear, and zero otherwise.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x14, fmt = fmt, r = "6")]
    #[does(Bits<fmt>, fd = if ft & 1 == 0 { fs } else { 0 })]
    Seleqz(FloatBinary),
    /// Gives `fs` if the lowest bit of `ft` is set, and zero otherwise.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x17, fmt = fmt, r = "6")]
    #[does(Bits<fmt>, fd = if ft & 1 != 0 { fs } else { 0 })]
    Selnez(FloatBinary),

    // A new pair, whose upper single comes from `fs` and whose lower from `ft`

    /// Pairs the two lower singles.
    #[each(fmt: Ps = 22)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x2c, fmt = fmt)] #[only(r = "PairedSingle")]
    #[sched(FloatLong)]
    #[does(u64, fd = even(fs) << 32 | even(ft))]
    Pll(FloatBinary),
    /// Pairs the lower single of `fs` and the upper of `ft`.
    #[each(fmt: Ps = 22)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x2d, fmt = fmt)] #[only(r = "PairedSingle")]
    #[sched(FloatLong)]
    #[does(u64, fd = even(fs) << 32 | odd(ft))]
    Plu(FloatBinary),
    /// Pairs the upper single of `fs` and the lower of `ft`.
    #[each(fmt: Ps = 22)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x2e, fmt = fmt)] #[only(r = "PairedSingle")]
    #[sched(FloatLong)]
    #[does(u64, fd = odd(fs) << 32 | even(ft))]
    Pul(FloatBinary),
    /// Pairs the two upper singles.
    #[each(fmt: Ps = 22)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x2f, fmt = fmt)] #[only(r = "PairedSingle")]
    #[sched(FloatLong)]
    #[does(u64, fd = odd(fs) << 32 | odd(ft))]
    Puu(FloatBinary),

    // To and from general registers

    /// Reads the low word of `fs`, and sign-extends it.
    #[cop1_move(op = 0)] #[outputs(rt)] #[sched(FloatTransfer)]
    #[does(i32, rt = fs)]
    Mfc1(Exchange<Fpr>),
    /// Reads the high word of `fs`, and sign-extends it.
    #[cop1_move(op = 3)] #[outputs(rt)] #[sched(FloatTransfer)]
    #[does(rt = fs >> 32)]
    Mfhc1(Exchange<Fpr>),
    /// Reads all 64 bits of `fs`.
    #[cop1_move(op = 1)] #[outputs(rt)] #[only(r = "Gp64")] #[flags(Bitcast)] #[sched(FloatTransfer)]
    #[does(rt = fs)]
    Dmfc1(Exchange<Fpr>),
    /// Reads a control register.
    #[cop1_move(op = 2)] #[outputs(rt)] #[flags(UnmodeledSideEffects)] #[sched(FloatTransfer)]
    #[does(u32, rt = fs)]
    Cfc1(Exchange<FloatControl>),
    /// Writes the low word of `fs`, and leaves any value in the high.
    #[cop1_move(op = 4)] #[outputs(fs)] #[sched(FloatTransfer)]
    #[does(i32, fs = rt)]
    Mtc1(Exchange<Fpr>),
    /// Writes the high word of `fs`, and keeps the low.
    #[cop1_move(op = 7)] #[tied(fs)] #[flags(!MoveReg)] #[sched(FloatTransfer)]
    #[does(u64, fs = rt << 32 | even(fs))]
    Mthc1(Exchange<Fpr>),
    /// Writes all 64 bits of `fs`.
    #[cop1_move(op = 5)] #[outputs(fs)] #[only(r = "Gp64")] #[flags(Bitcast)] #[sched(FloatTransfer)]
    #[does(fs = rt)]
    Dmtc1(Exchange<Fpr>),
    /// Writes a control register. Setting a cause bit that is enabled traps.
    #[cop1_move(op = 6)] #[outputs(fs)] #[flags(UnmodeledSideEffects)] #[sched(FloatTransfer)]
    #[does(u32, fs = rt)]
    Ctc1(Exchange<FloatControl>),
}

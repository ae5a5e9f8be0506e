//! Moves to, from and between floating-point registers. None looks at the value, so none raises an exception.

use crate::define::*;

/// Moves of floating-point registers.
#[isa_core::isa(Mips)]
#[rustfmt::skip]
#[non_exhaustive]
#[each(fmt: S = 16, #[fact(Double)] D = 17)]
#[sched(FloatShort)]
pub enum FloatMove {
    // Between floating-point registers

    /// Copies a value, bit for bit.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x06, fmt = fmt, ft = 0)] #[flags(MoveReg)]
    Mov(FloatUnary),
    /// Copies `fs` if a condition is false.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1_on_flag(tf = 0, fmt = fmt, r = "..=5")]
    Movf { fd: Fpr, fs: Fpr, cc: Fcc },
    /// Copies `fs` if a condition is true.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1_on_flag(tf = 1, fmt = fmt, r = "..=5")]
    Movt { fd: Fpr, fs: Fpr, cc: Fcc },
    /// Copies `fs` if a general register is zero.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x12, fmt = fmt, r = "..=5")] #[tied(fd)]
    Movz { fd: Fpr, fs: Fpr, rt: Gpr },
    /// Copies `fs` unless a general register is zero.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x13, fmt = fmt, r = "..=5")] #[tied(fd)]
    Movn { fd: Fpr, fs: Fpr, rt: Gpr },
    /// Takes `ft` if the lowest bit of `fd` is set, and `fs` otherwise.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x10, fmt = fmt, r = "6")] #[tied(fd)] #[sched(FloatCondition)]
    Sel(FloatBinary),
    /// Gives `fs` if the lowest bit of `ft` is clear, and zero otherwise.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x14, fmt = fmt, r = "6")]
    Seleqz(FloatBinary),
    /// Gives `fs` if the lowest bit of `ft` is set, and zero otherwise.
    #[each(fmt)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x17, fmt = fmt, r = "6")]
    Selnez(FloatBinary),

    // A new pair, whose upper single comes from `fs` and whose lower from `ft`

    /// Pairs the two lower singles.
    #[each(fmt: Ps = 22)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x2c, fmt = fmt)] #[only(r = "PairedSingle")]
    #[sched(FloatLong)]
    Pll(FloatBinary),
    /// Pairs the lower single of `fs` and the upper of `ft`.
    #[each(fmt: Ps = 22)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x2d, fmt = fmt)] #[only(r = "PairedSingle")]
    #[sched(FloatLong)]
    Plu(FloatBinary),
    /// Pairs the upper single of `fs` and the lower of `ft`.
    #[each(fmt: Ps = 22)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x2e, fmt = fmt)] #[only(r = "PairedSingle")]
    #[sched(FloatLong)]
    Pul(FloatBinary),
    /// Pairs the two upper singles.
    #[each(fmt: Ps = 22)] #[mnemonic("{}.{fmt}")] #[cop1(op = 0x2f, fmt = fmt)] #[only(r = "PairedSingle")]
    #[sched(FloatLong)]
    Puu(FloatBinary),

    // To and from general registers

    /// Reads the low word of `fs`, and sign-extends it.
    #[cop1_move(op = 0)] #[outputs(rt)] #[sched(FloatTransfer)]
    Mfc1(Exchange<Fpr>),
    /// Reads the high word of `fs`, and sign-extends it.
    #[cop1_move(op = 3)] #[outputs(rt)] #[sched(FloatTransfer)]
    Mfhc1(Exchange<Fpr>),
    /// Reads all 64 bits of `fs`.
    #[cop1_move(op = 1)] #[outputs(rt)] #[only(r = "Gp64")] #[flags(Bitcast)] #[sched(FloatTransfer)]
    Dmfc1(Exchange<Fpr>),
    /// Reads a control register.
    #[cop1_move(op = 2)] #[outputs(rt)] #[flags(UnmodeledSideEffects)] #[sched(FloatTransfer)]
    Cfc1(Exchange<FloatControl>),
    /// Writes the low word of `fs`, and leaves any value in the high.
    #[cop1_move(op = 4)] #[outputs(fs)] #[sched(FloatTransfer)]
    Mtc1(Exchange<Fpr>),
    /// Writes the high word of `fs`, and keeps the low.
    #[cop1_move(op = 7)] #[tied(fs)] #[flags(!MoveReg)] #[sched(FloatTransfer)]
    Mthc1(Exchange<Fpr>),
    /// Writes all 64 bits of `fs`.
    #[cop1_move(op = 5)] #[outputs(fs)] #[only(r = "Gp64")] #[flags(Bitcast)] #[sched(FloatTransfer)]
    Dmtc1(Exchange<Fpr>),
    /// Writes a control register. Setting a cause bit that is enabled traps.
    #[cop1_move(op = 6)] #[outputs(fs)] #[flags(UnmodeledSideEffects)] #[sched(FloatTransfer)]
    Ctc1(Exchange<FloatControl>),
}

//! The registers of the base.

use isa_core::{Register, Role, Site, Subtarget, operand};

use crate::Mips;

/// A general register, of 32 or 64 bits as the processor has it.
///
/// The names of the calling convention are read too: those of o32 on a 32-bit processor, and those of n64 on a
/// 64-bit one, where `$t0` is `$12`.
#[operand(Mips, bits = 5, register = 0, what = "a general register")]
#[rustfmt::skip]
#[code(1..=27, "${}", first = 1)]
#[code(0, "$zero", "$0")] #[code(29, "$sp", "$29")] #[code(30, "$fp", "$30", "$s8")]
#[code(31, "$ra", "$31")] #[code(28, "$gp", "$28")]
#[code(1, "$at", "$AT")] #[code(2, "$v0")] #[code(3, "$v1")]
#[code(4, "$a0")] #[code(5, "$a1")] #[code(6, "$a2")] #[code(7, "$a3")]
#[code(8, "$t0", r = "!Gp64")] #[code(9, "$t1", r = "!Gp64")]
#[code(10, "$t2", r = "!Gp64")] #[code(11, "$t3", r = "!Gp64")]
#[code(8, "$a4", r = "Gp64")] #[code(9, "$a5", r = "Gp64")]
#[code(10, "$a6", r = "Gp64")] #[code(11, "$a7", r = "Gp64")]
#[code(12, "$t0", r = "Gp64")] #[code(13, "$t1", r = "Gp64")]
#[code(14, "$t2", r = "Gp64")] #[code(15, "$t3", r = "Gp64")]
#[code(12, "$t4")] #[code(13, "$t5")] #[code(14, "$t6")] #[code(15, "$t7")] #[code(24, "$t8")] #[code(25, "$t9")]
#[code(16, "$s0")] #[code(17, "$s1")] #[code(18, "$s2")] #[code(19, "$s3")]
#[code(20, "$s4")] #[code(21, "$s5")] #[code(22, "$s6")] #[code(23, "$s7")]
#[code(26, "$k0", "$kt0")] #[code(27, "$k1", "$kt1")]
pub struct Gpr(pub u8);

impl Gpr {
    /// Reads as zero, and ignores what is written.
    pub const ZERO: Gpr = Gpr(0);
    /// The assembler's temporary.
    pub const AT: Gpr = Gpr(1);
    /// The global pointer.
    pub const GP: Gpr = Gpr(28);
    /// The stack pointer.
    pub const SP: Gpr = Gpr(29);
    /// The frame pointer.
    pub const FP: Gpr = Gpr(30);
    /// The return address.
    pub const RA: Gpr = Gpr(31);
}

/// A floating-point register: the low half of the [`Vector`](crate::define::Vector) of the same number.
#[operand(Mips, bits = 5, register = 64, what = "a floating-point register")]
#[code(0..=31, "$f{}", "${}")]
pub struct Fpr(pub u8);

/// One of release 5's floating-point condition codes.
#[operand(Mips, bits = 3, register = 1, what = "a condition code")]
#[code(0..=7, "$fcc{}")]
pub struct Fcc(pub u8);

/// A control register of the floating-point unit. Number 31 is FCSR.
#[operand(Mips, bits = 5, register = 32, touches = behind_control, what = "a control register's number")]
#[code(0..=31, "${}")]
pub struct FloatControl(pub u8);

impl FloatControl {
    #[cfg(feature = "run")]
    pub(crate) const IMPLEMENTATION: Self = FloatControl(0);
    pub(crate) const CONDITIONS: Self = FloatControl(25);
    pub(crate) const EXCEPTIONS: Self = FloatControl(26);
    pub(crate) const ENABLES: Self = FloatControl(28);
    pub(crate) const STATUS: Self = FloatControl(31);

    /// FCSR.
    pub(crate) fn status(target: &Subtarget) -> Register {
        Self::CODES.register(Self::STATUS.raw(), target)
    }

    /// Whether it is another way to some of FCSR's bits.
    pub(crate) fn is_view_of_status(self) -> bool {
        matches!(self, Self::CONDITIONS | Self::EXCEPTIONS | Self::ENABLES)
    }
}

/// FCSR holds the condition codes, which release 6 dropped, and a write through one of its views keeps its other bits.
fn behind_control(control: FloatControl, site: Site<'_>, each: &mut dyn FnMut(Register, Role)) {
    let target = site.target();
    if control.is_view_of_status() {
        each(
            FloatControl::status(target).implicit(true),
            if site.role().writes() { Role::ReadWrite } else { Role::Read },
        );
    }
    if matches!(control, FloatControl::CONDITIONS | FloatControl::STATUS) && target.generation() < 6 {
        (0..8).for_each(|number| each(Fcc::CODES.register(number, target).implicit(true), site.role()));
    }
}

/// A system control register.
#[operand(Mips, bits = 5, register = 0, what = "a coprocessor register's number")]
#[code(0..=31, "${}")]
pub struct Cop0(pub u8);

/// A register of coprocessor 2, whose meaning is up to the chip.
#[operand(Mips, bits = 5, register = 0, what = "a coprocessor register's number")]
#[code(0..=31, "${}")]
pub struct Cop2(pub u8);

/// A hardware register that `rdhwr` reads.
#[operand(Mips, bits = 5, register = 0, what = "a hardware register")]
#[rustfmt::skip]
#[code(0..=31, "${}")]
#[code(0, "$hwr_cpunum")] #[code(1, "$hwr_synci_step")] #[code(2, "$hwr_cc")] #[code(3, "$hwr_ccres")]
#[code(29, "$hwr_ulr")]
pub struct Hardware(pub u8);

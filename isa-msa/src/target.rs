//! The processors and their modes.

use isa_core::{Register, Subtarget, features, subtargets};

/// What MIPS processors differ in, and the modes that they run in.
#[features]
#[non_exhaustive]
pub enum Feature {
    /// General registers of 64 bits, and the instructions on doublewords.
    Gp64,
    /// Operations on two single-precision values in one register.
    PairedSingle,
    /// Mode: MSA's instructions may be assembled. On by default from release 5.
    Msa,
    /// Mode: floating-point registers have 64 bits. On by default; it changes no encoding.
    Fp64,
    /// Mode: NaNs follow IEEE 754-2008. Always on in release 6; it changes no encoding.
    Nan2008,
    /// Mode: a word's most significant byte comes first in memory.
    BigEndian,
}

/// A MIPS processor. Selectors use the key `r`, for the release of the architecture.
#[subtargets(
    key = r, features = Feature, byte_order = BigEndian, flags = Flag, registers = Implicit, classes = Class,
    implicit = implicit_register, enclosing = enclosing_register
)]
#[registers(RA, HI, LO, FCSR, MSACSR)]
#[target_flags(Likely, ForbiddenSlot, Privileged)]
#[mode(BigEndian, on = "big-endian", off = "little-endian")]
#[mode(Msa, on = "msa")]
#[mode(Fp64, on = "fp64")]
#[mode(Nan2008, on = "nan2008", r = "..=5")]
#[model(Several)]
#[model(
    Integer(
        Alu = 1, Jump = 1, Call = 2, Trap = 1,
        Accumulate = 1, ToHiLo = 2, Multiply = 4, LongMultiply = 5, FromHiLo = 5, Divide = 33, UnsignedDivide = 31,
    ),
    LoadStore(Load = 2, Store = 1, Cache = 5),
    System(ReadSystem = 2, WriteSystem = 3, Tlb = 4),
    Coprocessor2(Coprocessor2 = 1),
    Float(
        FloatLoad = 2, FloatStore = 1, FloatTransfer = 2, FloatCondition = 2, FloatShort = 4, FloatLong = 5,
        SingleReciprocal = 13, DoubleReciprocal = 25, SingleDivide = 17, DoubleDivide = 32, DoubleRoot = 29,
        VectorLogic = 1, VectorAdd = 2, VectorCount = 3, VectorCompare = 4, VectorMultiply = 5, VectorDivide = 33,
    ),
)]
#[non_exhaustive]
#[rustfmt::skip]
pub enum Mips {
    /// MIPS32, release 5.
    #[target("5", alias("p5600", "m5100", "m5101"), features(PairedSingle, Msa, Fp64))]
    Mips32r5,
    /// MIPS64, release 5.
    #[target("5", extends = Mips32r5, features(Gp64))]
    Mips64r5,
    /// MIPS32, release 6.
    #[target("6", alias("m6201"), features(Msa, Fp64, Nan2008))]
    Mips32r6,
    /// MIPS64, release 6.
    #[target("6", extends = Mips32r6, alias("i6400", "i6500", "p6600"), features(Gp64))]
    Mips64r6,
    /// MIPS32, release 2.
    #[target(
        "2", alias("4kec", "m4k", "m14k", "24kc", "24kf", "34kc", "34kf", "74kc", "74kf", "1004kc", "1004kf"),
        features(PairedSingle, Fp64),
    )]
    Mips32r2,
    /// MIPS64, release 2.
    #[target("2", extends = Mips32r2, features(Gp64))]
    Mips64r2,
    /// MIPS32, release 3.
    #[target("3", extends = Mips32r2, alias("interaptiv"))]
    Mips32r3,
    /// MIPS64, release 3.
    #[target("3", extends = Mips64r2)]
    Mips64r3,
}

/// Makes an implicit register equal to the one that an operand would name.
fn implicit_register(register: Implicit, target: &Subtarget, each: &mut dyn FnMut(Register)) {
    use crate::define::{FloatControl, Gpr, VectorControl};
    each(match register {
        Implicit::RA => Gpr::CODES.register(Gpr::RA.0.into(), target),
        Implicit::FCSR => FloatControl::status(target),
        Implicit::MSACSR => VectorControl::CODES.register(1, target),
        Implicit::HI => Register::new("$hi", "HiLo", 1),
        Implicit::LO => Register::new("$lo", "HiLo", 0),
    });
}

fn enclosing_register(register: Register, target: &Subtarget) -> Register {
    use crate::define::{Fcc, FloatControl, Fpr, Vector};
    let is_view = |number| FloatControl(number as u8).is_view_of_status();
    match Fpr::CODES.value_of(register) {
        // A double takes an even register and the next, and goes by the name of the first.
        Some(number) if !target.has(Feature::Fp64) => Fpr::CODES.register(number & !1, target),
        Some(number) if target.has(Feature::Msa) => Vector::CODES.register(number, target),
        _ if Fcc::CODES.value_of(register).is_some() || FloatControl::CODES.value_of(register).is_some_and(is_view) => {
            FloatControl::status(target)
        }
        _ => register,
    }
}

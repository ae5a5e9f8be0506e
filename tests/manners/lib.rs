//! Every attribute, in a crate that gives the macros no help: an older edition, one renamed dependency, no `std`,
//! no prelude, and strict lints. That it compiles, and passes clippy, is most of the test.
#![no_std]
#![no_implicit_prelude]
#![forbid(unsafe_code)]
#![deny(warnings, missing_docs, unused, unreachable_pub, clippy::all, clippy::pedantic)]

use ::renamed::{features, format, forms, isa, isa_set, operand, shape, subtargets};

/// Names that generated code must not rely on.
pub struct Option;
/// See [`Option`].
pub struct Result;
/// See [`Option`].
pub mod core {}

/// What processors differ in.
#[features]
pub enum Feature {
    /// Has the long form.
    Long,
}

/// The processors.
#[subtargets(key = cpu, features = Feature, unit = 16, crate = ::renamed)]
#[registers(CARRY, LINK = Reg(15))]
#[model(Alu(Simple = 1))]
pub enum Cpu {
    /// The only one.
    #[target("1", features(Long))]
    One,
}

/// A register.
#[operand(Cpu, bits = 4, register = 16)]
#[code(0..=15, "r{}")]
pub struct Reg(pub u8);

/// A constant.
#[operand(Cpu, bits = 4, signed)]
pub struct Small(pub i8);

/// A page near either end of memory.
#[operand(Cpu, bits = 4, sign_extends = 16)]
pub struct Page(pub u16);

/// Saturates the result.
#[operand(Cpu, switch = "sat")]
pub struct Saturate(pub bool);

/// How to round.
#[operand(Cpu, bits = 2, keyword = "round")]
pub enum Round {
    /// To the nearest.
    #[code(0, "near")]
    Near,
    /// In another way.
    #[code(1..=3, "mode{}")]
    Mode(u8),
}

/// One halfword.
#[format(Cpu)]
#[layout(bits = "0 op:7 rd:4 rs:4")]
#[outputs(rd)]
pub struct short {}

/// One word.
#[format(Cpu)]
#[layout(bits = "_:13 round:2 sat 1 op:7 rd:4 rs:4", cpu = "Long")]
#[outputs(rd)]
pub struct long {}

/// The sizes of an instruction.
#[forms(Cpu)]
pub enum Form {
    /// Without modifiers.
    #[form(of(short))]
    Short,
    /// With modifiers.
    #[form(of(short), to(long), suffix = ".l")]
    Long { sat: Saturate, round: Round },
}

/// A destination and a source.
#[shape(Cpu)]
pub struct Unary<T> {
    pub rd: Reg,
    pub rs: T,
    #[forms]
    pub form: Form,
}

/// Arithmetic.
#[isa(Cpu)]
#[sched(Simple)]
pub enum Alu {
    /// Is left out, so that its opcode is free.
    #[cfg(false)]
    #[short(op = 1)]
    Gone(Unary<NoSuchType>),
    /// Does `{kind}` with a register.
    #[cfg(true)]
    #[each(kind: Add = 1, Sub)]
    #[short(op = kind)]
    #[defs(CARRY)]
    Kind(Unary<Reg>),
    /// Loads a constant.
    #[short(op = 3)]
    #[reserved(rd = 15)]
    #[alias("clear {rd}")]
    Load { rd: Reg, rs: Small },
}

/// Any instruction.
#[isa_set(Cpu)]
pub enum Instruction {
    /// Is left out.
    #[cfg(false)]
    Gone(NoSuchFamily),
    /// Arithmetic.
    Alu(Alu),
}

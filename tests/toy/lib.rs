//! A tiny instruction set, compiled once, on which the cases in `tests/ui` make their mistakes.
#![allow(missing_docs)]

pub mod machine;

pub use isa_core::{Error, Flow, Untyped, features, format, forms, isa, isa_set, operand, patterns, shape, subtargets};

#[features]
pub enum Feature {
    Vector,
    Wide,
}

#[subtargets(key = rev, features = Feature)]
#[registers(CARRY, LINK)]
#[target_flags(Privileged)]
pub enum Toy {
    #[target("1")]
    Toy1,
    #[target("2", features(Vector))]
    Toy2,
}

#[operand(Toy, bits = 4, register = 32)]
#[code(0..=15, "r{}")]
pub struct Reg(pub u8);

#[operand(Toy, bits = 8)]
pub struct Byte(pub u8);

#[operand(Toy, switch = "clamp")]
pub struct Clamp(pub bool);

#[format(Toy)]
#[layout(bits = "10 op:6 _:12 rd:4 ra:4 rb:4")]
#[outputs(rd)]
pub struct rrr {}

/// Its opcodes are those of `rrr` from 0x30 on.
#[format(Toy)]
#[layout(bits = "1011 op:4 _:12 rd:4 imm:8")]
#[outputs(rd)]
pub struct rri {}

#[format(Toy)]
#[layout(bits = "11 op:8 clamp _:9 rd:4 ra:4 rb:4", rev = "2")]
#[outputs(rd)]
pub struct long {}

#[shape(Toy)]
pub struct Binary {
    pub rd: Reg,
    pub ra: Reg,
    pub rb: Reg,
}

#[forms(Toy)]
pub enum Form {
    #[form(of(rrr))]
    Short,
    #[form(of(rrr), to(long), op = op + 0x40, suffix = "_long", rev = "2")]
    Long { clamp: Clamp },
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

//! An invented GPU with instructions of 128 bits, in upper case, with a predicate before the mnemonic.

use isa_core::*;

use crate::harness::{self, Row};

#[subtargets(key = sm)]
pub enum Cpu { #[target("1")] First }

#[operand(Cpu, bits = 8, register = 32)] #[code(0..=254, "R{}")] #[code(255, "RZ")]
pub struct Reg(pub u8);

#[operand(Cpu, bits = 4, register = 1, default = 7)]
#[code(0..=6, "P{}")] #[code(7, "PT")] #[code(8..=14, "!P{}", value = 8)]
pub struct Predicate(pub u8);

#[operand(Cpu, switch = ".FTZ")]
pub struct Flush(pub bool);

#[operand(Cpu, bits = 2)]
pub enum Rounding { #[code(0, "RN")] Nearest, #[code(1, "RM")] Down, #[code(2, "RP")] Up, #[code(3, "RZ")] Zero }

#[operand(Cpu, bits = 64, hex)] pub struct Constant(pub u64);
#[operand(Cpu, bits = 40, signed)] pub struct Offset(pub i64);

#[format(Cpu, bits = "_:48 flush rounding:2 _:5 c:8 _:24 b:8 a:8 d:8 guard:4 op:12")] pub struct three {}
#[format(Cpu, bits = "op[12] _:31 value:64 _:8 d:8 guard:4 op[11:0]")] pub struct constant {}
#[format(Cpu, bits = "_:48 offset:40 _:8 a:8 d:8 guard:4 op:12")] pub struct memory {}

#[isa(Cpu)]
#[prefix("{@{guard} }")]
pub enum Ops {
    #[three(op = 0x223)] #[mnemonic("FFMA{flush}{.{rounding}}")]
    Ffma { guard: Predicate, flush: Flush, rounding: Rounding, d: Reg, a: Reg, b: Reg, c: Reg },
    #[constant(op = 0x1802)] #[mnemonic("MOV.64")]
    Move { guard: Predicate, d: Reg, value: Constant },
    #[memory(op = 0x381)] #[mnemonic("LDG")] #[syntax("{d}, [{a}{?{offset:+}}]")]
    Load { guard: Predicate, d: Reg, a: Reg, offset: Offset },
    #[three(op = 0x210, c = 255, flush = 0, rounding = 0)] #[line("{d} = {a} + {b}")]
    Add { guard: Predicate, d: Reg, a: Reg, b: Reg },
}

#[isa_set(Cpu)]
pub enum Wide { Ops(Ops) }

const PRINTED: &[Row] = &[
    ("FFMA R1, R2, R3, RZ", "2372010203000000ff00000000000000"),
    ("@P0 FFMA.FTZ R1, R2, R3, R4", "23020102030000000480000000000000"),
    ("@!P2 FFMA.FTZ.RZ R1, R2, R3, R4", "23a201020300000004e0000000000000"),
    ("FFMA.RM R1, R2, R3, R4", "23720102030000000420000000000000"),
    ("MOV.64 R9, 0xfedcba9876543210", "027809001032547698badcfe00000080"),
    ("LDG R1, [R2]", "81730102000000000000000000000000"),
    ("@P6 LDG R1, [R2+549755813887]", "8163010200ffffffff7f000000000000"),
    ("LDG R1, [R2-8]", "8173010200f8ffffffff000000000000"),
    ("@P1 R1 = R2 + R3", "1012010203000000ff00000000000000"),
];

#[test]
fn text_and_bytes_match() {
    harness::round_trips::<Wide>(Cpu::First, PRINTED);
    harness::reads::<Wide>(Cpu::First, &[("@PT ffma.rn R1,R2,R3,RZ", PRINTED[0].1), ("LDG R1, [R2 - 8]", PRINTED[7].1)]);
    let refused = ["FFMA.RZ.FTZ R1, R2, R3, R4", "@P7 LDG R1, [R2]", "LDG R1, [R2+549755813888]", "LDG R1, [R2 8]"];
    harness::refuses::<Wide>(Cpu::First, &refused);
}

#[test]
fn nearby_encodings_round_trip() {
    harness::mutations_agree::<Wide>(Cpu::First, PRINTED);
}

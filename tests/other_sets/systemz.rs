//! `SystemZ`: big-endian instructions of two, four and six bytes, and addresses with optional parts.

use isa_core::*;

use crate::harness::{self, Row};

#[subtargets(key = arch, unit = 16, byte_order = big)]
pub enum Cpu { #[target("13")] Z13 }

#[operand(Cpu, bits = 4, register = 64)] #[code(0..=15, "%r{}")] pub struct Reg(pub u8);
#[operand(Cpu, bits = 4, register = 64)] #[code(0..=15, "%f{}")] pub struct Float(pub u8);
#[operand(Cpu, bits = 5, register = 128)] #[code(0..=31, "%v{}")] pub struct Vector(pub u8);

#[operand(Cpu, bits = 4)]
pub enum Condition {
    #[code(1, "o", value = 1)] O, #[code(2, "h")] H, #[code(3, "nle")] Nle, #[code(4, "l")] L, #[code(5, "nhe")] Nhe,
    #[code(6, "lh")] Lh, #[code(7, "ne", "nz")] Ne, #[code(8, "e", "z")] E, #[code(9, "nlh")] Nlh,
    #[code(10, "he")] He, #[code(11, "nl")] Nl, #[code(12, "le")] Le, #[code(13, "nh")] Nh, #[code(14, "no")] No,
}

#[operand(Cpu, bits = 2)]
pub enum Element { #[code(0, "b")] Byte, #[code(1, "h")] Half, #[code(2, "f")] Word, #[code(3, "g")] Double }

#[operand(Cpu)] pub struct Number(pub u32);
#[operand(Cpu, signed)] pub struct Signed(pub i32);
#[operand(Cpu, bias = 1)] pub struct Length(pub u16);
#[operand(Cpu, signed, relative, step = 2, address)] pub struct Distance(pub i32);

#[format(Cpu, bits = "op:8 r1:4 r2:4")] pub struct rr {}
#[format(Cpu, bits = "op:16 m:4 0000 r1:4 r2:4")] pub struct rrf {}
#[format(Cpu, bits = "op:8 r1:4 x:4 b:4 d:12")] pub struct rx {}
#[format(Cpu, bits = "op[15:8] r1:4 x/r3:4 b:4 d[11:0] d[19:12] op[7:0]")] pub struct rxy {}
#[format(Cpu, bits = "op[11:4] r1/m:4 op[3:0] i:16")] pub struct ri {}
#[format(Cpu, bits = "op[11:4] r1:4 op[3:0] i:32")] pub struct ril {}
#[format(Cpu, bits = "op[15:8] r1:4 r2:4 i:16 m:4 0000 op[7:0]")] pub struct rie {}
#[format(Cpu, bits = "op[15:8] r1:4 r2:4 start:8 end:8 rotation:8 op[7:0]")] pub struct rotate {}
#[format(Cpu, bits = "op:8 l1:8 b1:4 d1:12 b2:4 d2:12")] pub struct ss {}
#[format(Cpu, bits = "op:8 l1:4 l2:4 b1:4 d1:12 b2:4 d2:12")] pub struct packed {}
#[format(Cpu, bits = "op[15:8] v1[3:0] v2[3:0] v3[3:0] 0000 0000 0000 00 size:2 v1[4] v2[4] v3[4] 0 op[7:0]")] pub struct vrr {}
#[format(Cpu, bits = "op[15:8] v1[3:0] x:4 b:4 d:12 m:4 v1[4] 000 op[7:0]")] pub struct vrx {}

#[shape(Cpu)]
#[syntax("{r1}, {d}{({?{x},}{b})}")]
pub struct Indexed<D> { pub r1: Reg, pub d: D, pub x: Reg, pub b: Reg }

#[isa(Cpu)]
pub enum Ops {
    #[rr(op = 0x18)]
    Lr { r1: Reg, r2: Reg },
    #[rr(op = 0x07)] #[alias("br {r2}", r1 = 15, print)]
    Bcr { r1: Number, r2: Reg },
    #[rrf(op = 0xb987, m = 0)] #[check(r1 % 2 == 0, "a pair starts at an even register")]
    Dlgr { r1: Reg, r2: Reg },
    #[rrf(op = 0xb398)]
    Cfebr { r1: Reg, m: Number, r2: Float },
    #[rrf(op = 0xb9e2)] #[mnemonic("locgr{m}")]
    Locgr { m: Condition, r1: Reg, r2: Reg },
    #[rx(op = 0x58)]
    L(Indexed<Number>),
    #[rxy(op = 0xe304)]
    Lg(Indexed<Signed>),
    #[rxy(op = 0xeb04)] #[syntax("{r1}, {r3}, {d}{({b})}")]
    Lmg { r1: Reg, r3: Reg, d: Signed, b: Reg },
    #[rxy(op = 0xeb0d)] #[syntax("{r1}, {r3}, {d}{({b})}")]
    Sllg { r1: Reg, r3: Reg, d: Signed, b: Reg },
    #[ri(op = 0xa79)]
    Lghi { r1: Reg, i: Signed },
    #[ri(op = 0xa74)] #[mnemonic("j{m}")]
    Brc { m: Condition, i: Distance },
    #[ri(op = 0xa74, m = 15)]
    J { i: Distance },
    #[ril(op = 0xc09)]
    Iilf { r1: Reg, i: Number },
    #[ril(op = 0xc05)]
    Brasl { r1: Reg, i: Distance },
    #[rie(op = 0xec76)] #[mnemonic("crj{m}")] #[check(m % 2 == 0)]
    Crj { m: Condition, r1: Reg, r2: Reg, i: Distance },
    #[rotate(op = 0xec55)] #[syntax("{r1}, {r2}, {start}, {end}{, {rotation}}")]
    Risbg { r1: Reg, r2: Reg, start: Number, end: Number, rotation: Number },
    #[ss(op = 0xd2)] #[syntax("{d1}({l1}{,{b1}}), {d2}{({b2})}")]
    Mvc { d1: Number, l1: Length, b1: Reg, d2: Number, b2: Reg },
    #[packed(op = 0xfa)] #[syntax("{d1}({l1}{,{b1}}), {d2}({l2}{,{b2}})")]
    Ap { d1: Number, l1: Length, b1: Reg, d2: Number, l2: Length, b2: Reg },
    #[vrr(op = 0xe7f3)] #[mnemonic("va{size}")]
    Va { size: Element, v1: Vector, v2: Vector, v3: Vector },
    #[vrx(op = 0xe706)] #[syntax("{v1}, {d}{({?{x},}{b})}{, {m}}")]
    Vl { v1: Vector, d: Number, x: Reg, b: Reg, m: Number },
}

#[isa_set(Cpu)]
pub enum SystemZ { Ops(Ops) }

const PRINTED: &[Row] = &[
    ("lr %r1, %r2", "1812"),
    ("br %r14", "07fe"),
    ("dlgr %r2, %r5", "b9870025"),
    ("cfebr %r0, 5, %f9", "b3985009"),
    ("locgrne %r1, %r2", "b9e27012"),
    ("l %r1, 8(%r2,%r3)", "58123008"),
    ("l %r1, 8(%r3)", "58103008"),
    ("l %r1, 4095", "58100fff"),
    ("lg %r1, -8(%r15)", "e310fff8ff04"),
    ("lg %r1, 524287(%r4,%r15)", "e314ffff7f04"),
    ("lmg %r6, %r15, 48(%r15)", "eb6ff0300004"),
    ("sllg %r1, %r2, 3", "eb120003000d"),
    ("lghi %r3, -32768", "a7398000"),
    ("jne .+8", "a7740004"),
    ("jnle .-8", "a734fffc"),
    ("j .+0", "a7f40000"),
    ("iilf %r1, 4275878552", "c019fedcba98"),
    ("brasl %r14, .-65538", "c0e5ffff7fff"),
    ("crjlh %r1, %r2, .+16", "ec1200086076"),
    ("risbg %r1, %r2, 32, 191, 5", "ec1220bf0555"),
    ("mvc 0(256,%r1), 8(%r2)", "d2ff10002008"),
    ("mvc 0(1), 8", "d20000000008"),
    ("ap 0(4,%r1), 16(16,%r2)", "fa3f10002010"),
    ("vaf %v17, %v2, %v31", "e712f0002af3"),
    ("vl %v16, 0(%r1), 3", "e70010003806"),
];

const ALSO_READ: &[Row] = &[
    ("jnz .+8", "a7740004"),
    ("l %r1,8(%r2, %r3)", "58123008"),
    ("bcr 15, %r14", "07fe"),
    ("risbg %r1, %r2, 32, 191", "ec1220bf0055"),
];

const REFUSED: &[&str] =
    &["l %r1, 4096", "l %r1, -1(%r2)", "lg %r1, 524288", "dlgr %r1, %r2", "mvc 0(0,%r1), 0(%r2)", "mvc 0(257,%r1), 0", "jxx .+8"];

#[test]
fn text_and_bytes_match() {
    harness::round_trips::<SystemZ>(Cpu::Z13, PRINTED);
    harness::reads::<SystemZ>(Cpu::Z13, ALSO_READ);
    harness::refuses::<SystemZ>(Cpu::Z13, REFUSED);
}

#[test]
fn nearby_encodings_round_trip() {
    harness::mutations_agree::<SystemZ>(Cpu::Z13, PRINTED);
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_agrees() {
    harness::llvm_agrees("-triple=s390x -mcpu=z13", &[PRINTED, ALSO_READ], REFUSED);
}

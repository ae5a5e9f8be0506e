//! AArch64: optional shifts, aliases that compute, vector arrangements and lists.

use isa_core::*;

use crate::harness::{self, Row};

#[subtargets(key = arch)]
#[dialect(comment = "//", ignore_case)]
pub enum Cpu { #[target("8")] V8 }

#[operand(Cpu, bits = 5, register = 64)] #[code(0..=30, "x{}")] #[code(31, "xzr")]
pub struct X(pub u8);

#[operand(Cpu, bits = 5, register = 64)] #[code(0..=30, "x{}")] #[code(31, "sp")]
pub struct XOrSp(pub u8);

#[operand(Cpu, bits = 5, register = 32)] #[code(0..=30, "w{}")] #[code(31, "wzr")]
pub struct W(pub u8);

#[operand(Cpu, bits = 5, register = 128)] #[code(0..=31, "v{}")]
pub struct V(pub u8);

#[operand(Cpu, bits = 3)]
pub enum Lanes {
    #[code(0, "8b")] B8, #[code(1, "16b")] B16, #[code(2, "4h")] H4, #[code(3, "8h")] H8,
    #[code(4, "2s")] S2, #[code(5, "4s")] S4, #[code(7, "2d")] D2,
}

#[operand(Cpu, bits = 4)]
pub enum Condition {
    #[code(0, "eq")] Eq, #[code(1, "ne")] Ne, #[code(2, "hs", "cs")] Hs, #[code(3, "lo", "cc")] Lo,
    #[code(4, "mi")] Mi, #[code(5, "pl")] Pl, #[code(6, "vs")] Vs, #[code(7, "vc")] Vc,
    #[code(8, "hi")] Hi, #[code(9, "ls")] Ls, #[code(10, "ge")] Ge, #[code(11, "lt")] Lt,
    #[code(12, "gt")] Gt, #[code(13, "le")] Le, #[code(14, "al")] Al, #[code(15, "nv")] Nv,
}

#[operand(Cpu, bits = 2)]
pub enum Shift { #[code(0, "lsl")] Lsl, #[code(1, "lsr")] Lsr, #[code(2, "asr")] Asr }

#[operand(Cpu, bits = 1)]
pub enum Extension { #[code(0, "uxtw")] Unsigned, #[code(1, "sxtw")] Signed }

/// A few of the constants of `fmov`.
#[operand(Cpu, bits = 8)]
pub enum Float { #[code(0x00, 2.0)] Two, #[code(0x60, 0.5)] Half, #[code(0x70, 1.0)] One }

#[operand(Cpu)] pub struct Number(pub u16);
#[operand(Cpu, bits = 6)] pub struct Bit(pub u8);
#[operand(Cpu, bits = 1, scale = 12)] pub struct ByPage(pub u8);
#[operand(Cpu, bits = 2, scale = 16)] pub struct ByHalf(pub u8);
#[operand(Cpu, bits = 1, scale = 3)] pub struct BySize(pub u8);
#[operand(Cpu, scale = 8)] pub struct Scaled(pub u16);
#[operand(Cpu, signed)] pub struct Unscaled(pub i16);
#[operand(Cpu, signed, scale = 8)] pub struct PairOffset(pub i16);
#[operand(Cpu, signed, scale = 4, relative)] pub struct Distance(pub i32);
#[operand(Cpu, bits = 21, signed, scale = 4096, relative, align = 4096)] pub struct Page(pub i64);
#[operand(Cpu, bits = 13, values = bit_pattern, hex)] pub struct Pattern(pub u64);

/// A rotated run of ones, repeated in every element of 2 to 64 bits.
fn bit_pattern(code: u32) -> Option<i64> {
    let (rotation, length) = (code >> 6 & 63, code & 63);
    let size = 1 << (code >> 12 << 6 | !length & 63).checked_ilog2()?;
    let ones = length % size + 1;
    let element = u64::MAX >> (64 - ones);
    let repeated = (0..64).step_by(size as usize).fold(0, |all, at| all | element << at);
    (ones < size && rotation < size).then_some(repeated.rotate_right(rotation).cast_signed())
}

#[format(Cpu, bits = "1 op:2 100010 shift imm:12 rn:5 rd:5")] pub struct immediate {}
#[format(Cpu, bits = "1 op:7 shift:2 0 rm:5 amount:6 rn:5 rd:5")] pub struct shifted {}
#[format(Cpu, bits = "100100100 imm:13 rn:5 rd:5")] pub struct logical {}
#[format(Cpu, bits = "111100101 shift:2 imm:16 rd:5")] pub struct wide {}
#[format(Cpu, bits = "1101001101 r:6 s:6 rn:5 rd:5")] pub struct bitfield {}
#[format(Cpu, bits = "00011010100 rm:5 cond:4 01 rn:5 rd:5")] pub struct conditional {}
#[format(Cpu, bits = "01010100 to:19 0 cond:4")] pub struct branch {}
#[format(Cpu, bits = "bit[5] 0110110 bit[4:0] to:14 rt:5")] pub struct test_bit {}
#[format(Cpu, bits = "1 to[1:0] 10000 to[20:2] rd:5")] pub struct page {}
#[format(Cpu, bits = "1101011001011111000000 rn:5 00000")] pub struct jump {}
#[format(Cpu, bits = "1111100101 imm:12 rn:5 rt:5")] pub struct load {}
#[format(Cpu, bits = "11111000010 imm:9 op:2 rn:5 rt:5")] pub struct indexed {}
#[format(Cpu, bits = "11111000011 rm:5 extension 10 amount 10 rn:5 rt:5")] pub struct extended {}
#[format(Cpu, bits = "1010100011 imm:7 rt2:5 rn:5 rt:5")] pub struct pair {}
#[format(Cpu, bits = "01001000001 rs:5 011111 rn:5 rt:5")] pub struct swap {}
#[format(Cpu, bits = "0 t[0] 001110 t[2:1] 1 vm:5 100001 vn:5 vd:5")] pub struct vector {}
#[format(Cpu, bits = "0 t[0] 001100010000001000 t[2:1] rn:5 vt:5")] pub struct structure {}
#[format(Cpu, bits = "01001110000 index:2 100 000111 rn:5 vd:5")] pub struct element {}
#[format(Cpu, bits = "0100111100000 imm[7:5] 111101 imm[4:0] vd:5")] pub struct constant {}

#[isa(Cpu)]
pub enum Ops {
    #[immediate(op = 0)] #[syntax("{rd}, {rn}, #{imm}{, lsl #{shift}}")]
    #[alias("mov {rd}, {rn}", imm = 0, shift = 0, check(rd == 31 || rn == 31), print)]
    Add { rd: XOrSp, rn: XOrSp, imm: Number, shift: ByPage },
    #[immediate(op = 3)] #[syntax("{rd}, {rn}, #{imm}{, lsl #{shift}}")]
    #[alias("cmp {rn}, #{imm}{, lsl #{shift}}", rd = 31, print)]
    Subs { rd: X, rn: XOrSp, imm: Number, shift: ByPage },
    #[shifted(op = 0x0b)] #[mnemonic("add")] #[syntax("{rd}, {rn}, {rm}{, {shift} #{amount}}")]
    AddShifted { rd: X, rn: X, rm: X, shift: Shift, amount: Bit },
    #[shifted(op = 0x2a)] #[syntax("{rd}, {rn}, {rm}{, {shift} #{amount}}")]
    #[alias("mov {rd}, {rm}", rn = 31, shift = 0, amount = 0, print)]
    Orr { rd: X, rn: X, rm: X, shift: Shift, amount: Bit },
    #[logical] #[syntax("{rd}, {rn}, #{imm}")]
    And { rd: XOrSp, rn: X, imm: Pattern },
    #[wide] #[syntax("{rd}, #{imm}{, lsl #{shift}}")]
    Movk { rd: X, imm: Number, shift: ByHalf },
    #[bitfield] #[syntax("{rd}, {rn}, #{r}, #{s}")]
    #[alias("lsr {rd}, {rn}, #{r}", s = 63, print)]
    #[alias("lsl {rd}, {rn}, #{by}", by: Bit, r = -by & 63, s = 63 - by, print(by = 63 - s))]
    #[alias("ubfx {rd}, {rn}, #{r}, #{width}", width: Number, s = r + width - 1, check(width > 0), print(width = s - r + 1))]
    Ubfm { rd: X, rn: X, r: Bit, s: Bit },
    #[conditional]
    #[alias("cset {rd}, {cond}", rn = 31, rm = 31, cond = cond ^ 1, check(cond < 14), print(cond = cond ^ 1))]
    #[alias("cinc {rd}, {rn}, {cond}", rm = rn, cond = cond ^ 1, check(cond < 14), print(cond = cond ^ 1))]
    Csinc { rd: W, rn: W, rm: W, cond: Condition },
    #[branch] #[mnemonic("b.{cond}")] #[syntax("#{to}")]
    B { cond: Condition, to: Distance },
    #[test_bit] #[syntax("{rt}, #{bit}, #{to}")]
    Tbz { rt: X, bit: Bit, to: Distance },
    #[page] #[syntax("{rd}, #{to}")]
    Adrp { rd: X, to: Page },
    #[jump] #[alias("ret", rn = 30, print)]
    Ret { rn: X },
    #[load] #[syntax("{rt}, [{rn}{, #{imm}}]")]
    Ldr { rt: X, rn: XOrSp, imm: Scaled },
    #[indexed(op = 0)] #[syntax("{rt}, [{rn}{, #{imm}}]")] #[alias("ldr")]
    Ldur { rt: X, rn: XOrSp, imm: Unscaled },
    #[indexed(op = 3)] #[mnemonic("ldr")] #[syntax("{rt}, [{rn}, #{imm}]!")]
    LdrBefore { rt: X, rn: XOrSp, imm: Unscaled },
    #[extended] #[mnemonic("ldr")] #[syntax("{rt}, [{rn}, {rm}, {extension}{ #{amount}}]")]
    LdrExtended { rt: X, rn: XOrSp, rm: W, extension: Extension, amount: BySize },
    #[pair] #[syntax("{rt}, {rt2}, [{rn}], #{imm}")] #[check(rt != rt2, "the registers must differ")]
    Ldp { rt: X, rt2: X, rn: XOrSp, imm: PairOffset },
    #[swap] #[syntax("{rs}, {rs+1}, {rt}, {rt+1}, [{rn}]")] #[check((rs | rt) & 1 == 0, "a pair starts at an even register")]
    Casp { rs: X, rt: X, rn: XOrSp },
    #[vector] #[mnemonic("add")] #[syntax("{vd}.{t}, {vn}.{t}, {vm}.{t}")]
    AddVector { vd: V, vn: V, vm: V, t: Lanes },
    #[structure] #[syntax("{{ {vt}.{t}, {vt+1}.{t} }}, [{rn}]")]
    Ld2 { vt: V, t: Lanes, rn: XOrSp },
    #[element] #[mnemonic("mov")] #[syntax("{vd}.s[{index}], {rn}")]
    Ins { vd: V, index: Number, rn: W },
    #[constant] #[syntax("{vd}.4s, #{imm}")]
    Fmov { vd: V, imm: Float },
}

#[isa_set(Cpu)]
pub enum AArch64 { Ops(Ops) }

const PRINTED: &[Row] = &[
    ("add sp, sp, #16", "ff430091"),
    ("add x0, x1, #1, lsl #12", "20044091"),
    ("mov x29, sp", "fd030091"),
    ("mov x0, x1", "e00301aa"),
    ("cmp x1, #3", "3f0c00f1"),
    ("add x0, x1, x2", "2000028b"),
    ("add x0, xzr, x2, asr #3", "e00f828b"),
    ("and x0, x1, #0xff00", "201c7892"),
    ("and x0, x1, #0xaaaaaaaaaaaaaaaa", "20f00192"),
    ("movk x0, #4660, lsl #48", "8046e2f2"),
    ("lsl x0, x1, #3", "20f07dd3"),
    ("lsr x0, x1, #3", "20fc43d3"),
    ("ubfx x0, x1, #4, #8", "202c44d3"),
    ("cset w0, eq", "e0179f1a"),
    ("cinc w0, w1, lt", "20a4811a"),
    ("csinc w0, w1, w2, hs", "2024821a"),
    ("b.ne #-8", "c1ffff54"),
    ("tbz x3, #40, #8", "430040b6"),
    ("adrp x0, #-8192", "e0ffffd0"),
    ("ret", "c0035fd6"),
    ("ret x1", "20005fd6"),
    ("ldr x0, [x1]", "200040f9"),
    ("ldr x0, [sp, #32760]", "e0ff7ff9"),
    ("ldur x0, [x1, #-3]", "20d05ff8"),
    ("ldr x0, [x1, #-8]!", "208c5ff8"),
    ("ldr x0, [x1, w2, uxtw]", "204862f8"),
    ("ldr x0, [x1, w2, sxtw #3]", "20d862f8"),
    ("ldp x29, x30, [sp], #16", "fd7bc1a8"),
    ("casp x0, x1, x2, x3, [x4]", "827c2048"),
    ("add v0.4s, v1.4s, v2.4s", "2084a24e"),
    ("add v0.16b, v1.16b, v31.16b", "20843f4e"),
    ("ld2 { v31.8h, v0.8h }, [x0]", "1f84404c"),
    ("mov v0.s[1], w1", "201c0c4e"),
    ("fmov v1.4s, #0.5", "01f4034f"),
];

const ALSO_READ: &[Row] = &[
    ("ldr x0, [x1, #-3]", "20d05ff8"),
    ("ldr x0, [x1, #4]", "204040f8"),
    ("ld2 {v0.4s,v1.4s},[x0]", "0088404c"),
    ("B.CS #8", "42000054"),
    ("add x0, x1, #1, lsl #0", "20040091"),
    ("and x0, x1, #-16", "20ec7c92"),
    ("fmov v1.4s, #5.0e-1", "01f4034f"),
    ("fmov v1.4s, #2.00000000", "01f4004f"),
];

const REFUSED: &[&str] = &[
    "add v0.4s, v1.8b, v2.4s", "ld2 { v0.4s, v2.4s }, [x0]", "casp x1, x2, x2, x3, [x4]", "cset w0, al",
    "lsl x0, x1, #64", "ubfx x0, x1, #60, #8", "and x0, x1, #5", "movk x0, #1, lsl #8", "ldp x0, x1, [sp], #4",
    "ldr x0, [x1, #257]", "b.xx #8", "fmov v1.4s, #0.1",
];

#[test]
fn text_and_bytes_match() {
    harness::round_trips::<AArch64>(Cpu::V8, PRINTED);
    harness::reads::<AArch64>(Cpu::V8, ALSO_READ);
    harness::refuses::<AArch64>(Cpu::V8, REFUSED);
}

#[test]
fn nearby_encodings_round_trip() {
    harness::mutations_agree::<AArch64>(Cpu::V8, PRINTED);
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_agrees() {
    harness::llvm_agrees("-triple=aarch64 -mattr=+lse", &[PRINTED, ALSO_READ], REFUSED);
}

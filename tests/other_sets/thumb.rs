//! Thumb-2: two sizes, register lists, conditions in mnemonics, and immediates that are computed.

use isa_core::*;

use crate::harness::{self, Row};

#[subtargets(key = arch, unit = 16)]
#[dialect(comment = "@", ignore_case)]
pub enum Cpu { #[target("7")] V7 }

#[operand(Cpu, register = 32, what = "a register")]
#[code(13, "sp")] #[code(14, "lr")] #[code(15, "pc")] #[code(0..=15, "r{}")]
pub struct Reg(pub u8);

#[operand(Cpu, bits = 16, list = Reg)]
pub struct List(pub u16);

#[operand(Cpu, bits = 4)]
pub enum Condition {
    #[code(0, "eq")] Eq, #[code(1, "ne")] Ne, #[code(2, "hs", "cs")] Hs, #[code(3, "lo", "cc")] Lo,
    #[code(4, "mi")] Mi, #[code(5, "pl")] Pl, #[code(6, "vs")] Vs, #[code(7, "vc")] Vc,
    #[code(8, "hi")] Hi, #[code(9, "ls")] Ls, #[code(10, "ge")] Ge, #[code(11, "lt")] Lt,
    #[code(12, "gt")] Gt, #[code(13, "le")] Le,
}

#[operand(Cpu, switch = "s")]
pub struct SetsFlags(pub bool);

#[operand(Cpu, bits = 3, letters = "aif")]
pub struct Interrupts(pub u8);

#[operand(Cpu)]
pub struct Number(pub u16);

#[operand(Cpu, scale = 4)]
pub struct Words(pub u16);

#[operand(Cpu, bits = 5, values = right_shift)]
pub struct RightShift(pub u8);

#[operand(Cpu, bits = 9, values = sign_and_magnitude)]
pub struct Offset(pub i16);

#[operand(Cpu, bits = 12, values = modified_immediate)]
pub struct Modified(pub u32);

#[operand(Cpu, signed, scale = 2, relative, from = 4)]
pub struct Distance(pub i32);

#[operand(Cpu, bits = 24, signed, scale = 2, relative, from = 4)]
pub struct Far(pub i32);

#[operand(Cpu, scale = 2, relative, from = 4)]
pub struct Forward(pub u8);

#[operand(Cpu, scale = 4, relative, from = 4, align = 4)]
pub struct Pool(pub u16);

fn right_shift(code: u32) -> Option<i64> {
    Some(if code == 0 { 32 } else { code.into() })
}

fn sign_and_magnitude(code: u32) -> Option<i64> {
    let magnitude = i64::from(code & 0xff);
    (code != 0).then_some(if code >> 8 == 1 { magnitude } else { -magnitude })
}

fn modified_immediate(code: u32) -> Option<i64> {
    let byte = code & 0xff;
    let value = match code >> 8 {
        0 => byte,
        1..=3 if byte == 0 => return None,
        pattern @ 1..=3 => byte * [0x0001_0001, 0x0100_0100, 0x0101_0101][pattern as usize - 1],
        _ => (byte | 0x80).rotate_right(code >> 7),
    };
    Some(value.into())
}

#[format(Cpu, bits = "0001110 imm:3 rn:3 rd:3")] pub struct add3 {}
#[format(Cpu, bits = "00110 rd:3 imm:8")] pub struct add8 {}
#[format(Cpu, bits = "00001 imm:5 rn:3 rd:3")] pub struct shift {}
#[format(Cpu, bits = "010001 op:2 rd[3] rm:4 rd[2:0]")] pub struct high {}
#[format(Cpu, bits = "1011010 list[14] list[7:0] list[13:8]=0 list[15]=0")] pub struct push {}
#[format(Cpu, bits = "1011110 list[15] list[7:0] list[14:8]=0")] pub struct pop {}
#[format(Cpu, bits = "11001 rn:3 list[7:0] list[15:8]=0")] pub struct multiple {}
#[format(Cpu, bits = "01101 imm:5 rn:3 rt:3")] pub struct load {}
#[format(Cpu, bits = "01001 rt:3 to:8")] pub struct pool {}
#[format(Cpu, bits = "1101 cond:4 to:8")] pub struct branch {}
#[format(Cpu, bits = "1011 op 0 to[5] 1 to[4:0] rn:3")] pub struct zero {}
#[format(Cpu, bits = "10111111 cond:4 mask:4")] pub struct block {}
#[format(Cpu, bits = "10110110011 op 0 which:3")] pub struct interrupts {}
#[format(Cpu, bits = "1110100100101101 | list:16")] pub struct push_wide {}
#[format(Cpu, bits = "111110000101 rn:4 | rt:4 1 before imm[8] 1 imm[7:0]")] pub struct indexed {}
#[format(Cpu, bits = "111110000101 rn:4 | rt:4 000000 imm:2 rm:4")] pub struct scaled {}
#[format(Cpu, bits = "11110 imm[11] 0 op:4 s rn:4 | 0 imm[10:8] rd:4 imm[7:0]")] pub struct modified {}
#[format(Cpu, bits = "1110101 op:4 s rn:4 | 0 imm[4:2] rd:4 imm[1:0] 00 rm:4")] pub struct shifted {}
#[format(Cpu, bits = "11110 imm[11] 100100 imm[15:12] | 0 imm[10:8] rd:4 imm[7:0]")] pub struct wide {}
#[format(Cpu, bits = "111100110110 rn:4 | 0 lsb[4:2] rd:4 lsb[1:0] 0 msb:5")] pub struct field {}
#[format(Cpu, bits = "111010001101 rn:4 | 11110000000 op rm:4")] pub struct table {}

// Two bits of the distance are stored inverted unless it is negative.
#[format(Cpu, bits = "111100 to[20:11] | 11 !to[22] 1 !to[21] to[10:0] to[23]=0")] pub struct forward {}
#[format(Cpu, bits = "111101 to[20:11] | 11 to[22] 1 to[21] to[10:0] to[23]=1")] pub struct backward {}

#[forms(Cpu)]
pub enum Direction {
    #[form(of(forward))] Forward,
    #[form(of(forward), to(backward))] Backward,
}

#[isa(Cpu)]
pub enum Ops {
    #[add3] #[mnemonic("adds")] #[syntax("{rd}, {rn}, #{imm}")]
    Add3 { rd: Reg, rn: Reg, imm: Number },
    #[add8] #[mnemonic("adds")] #[syntax("{rd}, #{imm}")]
    Add8 { rd: Reg, imm: Number },
    #[shift] #[syntax("{rd}, {rn}, #{imm}")]
    Lsrs { rd: Reg, rn: Reg, imm: RightShift },
    #[high(op = 2)]
    Mov { rd: Reg, rm: Reg },
    #[push] #[syntax("{{{list}}}")] #[check(list != 0, "the list is empty")]
    Push { list: List },
    #[push_wide] #[mnemonic("push.w")] #[alias("push")] #[syntax("{{{list}}}")] #[check(list & 0xa000 == 0 && list != 0)]
    PushWide { list: List },
    #[pop] #[syntax("{{{list}}}")]
    Pop { list: List },
    #[multiple] #[syntax("{rn}!, {{{list}}}")] #[check(list >> rn & 1 == 0, "the base is written back")]
    Ldm { rn: Reg, list: List },
    #[load] #[syntax("{rt}, [{rn}{, #{imm}}]")]
    Ldr { rt: Reg, rn: Reg, imm: Words },
    #[pool] #[mnemonic("ldr")] #[syntax("{rt}, [pc, #{to}]")]
    LdrPool { rt: Reg, to: Pool },
    #[indexed(before = 1)] #[mnemonic("ldr")] #[syntax("{rt}, [{rn}, #{imm}]!")]
    LdrBefore { rt: Reg, rn: Reg, imm: Offset },
    #[indexed(before = 0)] #[mnemonic("ldr")] #[syntax("{rt}, [{rn}], #{imm}")]
    LdrAfter { rt: Reg, rn: Reg, imm: Offset },
    #[scaled] #[mnemonic("ldr.w")] #[syntax("{rt}, [{rn}, {rm}{, lsl #{imm}}]")]
    LdrScaled { rt: Reg, rn: Reg, rm: Reg, imm: Number },
    #[modified(op = 8)] #[mnemonic("add{s}.w")] #[syntax("{rd}, {rn}, #{imm}")]
    AddModified { s: SetsFlags, rd: Reg, rn: Reg, imm: Modified },
    #[shifted(op = 8)] #[mnemonic("add{s}.w")] #[syntax("{rd}, {rn}, {rm}{, lsl #{imm}}")]
    AddShifted { s: SetsFlags, rd: Reg, rn: Reg, rm: Reg, imm: Number },
    #[wide] #[syntax("{rd}, #{imm}")]
    Movw { rd: Reg, imm: Number },
    #[field] #[mnemonic("bfm")] #[check(msb >= lsb)]
    #[alias("bfi {rd}, {rn}, #{lsb}, #{width}", width: Number, msb = lsb + width - 1, print(width = msb - lsb + 1))]
    Bfi { rd: Reg, rn: Reg, lsb: Number, msb: Number },
    #[table(op = 1)] #[syntax("[{rn}, {rm}, lsl #1]")]
    Tbh { rn: Reg, rm: Reg },
    #[branch] #[mnemonic("b{cond}")] #[syntax("#{to}")]
    B { cond: Condition, to: Distance },
    #[zero(op = 0)] #[syntax("{rn}, #{to}")]
    Cbz { rn: Reg, to: Forward },
    #[forward] #[syntax("#{to}")]
    Bl { to: Far, #[forms] direction: Direction },
    #[block] #[mnemonic("it.mask")] #[check(mask != 0)]
    #[alias("it {cond}", mask = 8, print)]
    #[alias("itt {cond}", mask = (cond & 1) << 3 | 4, print)]
    #[alias("ite {cond}", mask = (!cond & 1) << 3 | 4, print)]
    It { cond: Condition, mask: Number },
    #[interrupts(op = 1)]
    Cpsid { which: Interrupts },
}

#[isa_set(Cpu)]
pub enum Thumb { Ops(Ops) }

const PRINTED: &[Row] = &[
    ("adds r0, r1, #3", "c81c"),
    ("adds r7, #200", "c837"),
    ("lsrs r0, r1, #32", "0808"),
    ("mov r8, r1", "8846"),
    ("push {r4, r5, lr}", "30b5"),
    ("push.w {r4, r8, lr}", "2de91041"),
    ("pop {r4, pc}", "10bd"),
    ("ldm r0!, {r1, r2}", "06c8"),
    ("ldr r0, [r1]", "0868"),
    ("ldr r0, [r1, #124]", "c86f"),
    ("ldr r2, [pc, #8]", "024a"),
    ("ldr r0, [r9, #-4]!", "59f8040d"),
    ("ldr r0, [r1], #255", "51f8ff0b"),
    ("ldr.w r0, [r1, r2]", "51f80200"),
    ("ldr.w r0, [r1, r2, lsl #2]", "51f82200"),
    ("add.w r0, r1, #16711935", "01f1ff10"),
    ("adds.w r0, r1, #1069547520", "11f17f50"),
    ("adds.w r0, r1, r2, lsl #29", "11eb4270"),
    ("movw r9, #64206", "4ff6ce29"),
    ("bfi r0, r1, #4, #8", "61f30b10"),
    ("tbh [pc, r0, lsl #1]", "dfe810f0"),
    ("bhs #-8", "fcd2"),
    ("cbz r1, #126", "f9b3"),
    ("bl #4194308", "00f002f0"),
    ("bl #-4194308", "fff7fef7"),
    ("it eq", "08bf"),
    ("itt ne", "1cbf"),
    ("ite ne", "14bf"),
    ("ite ge", "acbf"),
    ("cpsid if", "73b6"),
];

const ALSO_READ: &[Row] = &[
    ("push {r4-r7, lr}", "f0b5"),
    ("push {r4, r8}", "2de91001"),
    ("bcs #-8", "fcd2"),
    ("ADDS R0, R1, #3 @ a comment", "c81c"),
    ("ldr r0, [r1, #0]", "0868"),
    ("add.w r0, r1, #0xff00ff00", "01f1ff20"),
];

const REFUSED: &[&str] = &[
    "lsrs r0, r1, #33", "push {}", "ldm r0!, {r0, r1}", "ldr r0, [r1, #256]!", "adds.w r0, r1, #0x101", "cbz r8, #4",
    "bfi r0, r1, #30, #3",
];

#[test]
fn text_and_bytes_match() {
    harness::round_trips::<Thumb>(Cpu::V7, PRINTED);
    harness::reads::<Thumb>(Cpu::V7, ALSO_READ);
    harness::refuses::<Thumb>(Cpu::V7, REFUSED);
}

#[test]
fn nearby_encodings_round_trip() {
    harness::mutations_agree::<Thumb>(Cpu::V7, PRINTED);
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_agrees() {
    harness::llvm_agrees("-triple=thumbv7", &[PRINTED, ALSO_READ], REFUSED);
}

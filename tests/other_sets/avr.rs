//! AVR: registers of a subrange, pointers that step, and encodings that only their operands tell apart.

use isa_core::*;

use crate::harness::{self, Row};

#[subtargets(key = core, unit = 16)]
#[dialect(comment = ";", ignore_case)]
pub enum Cpu { #[target("6")] Mega }

#[operand(Cpu, bits = 5, register = 8)] #[code(0..=31, "r{}")]
pub struct Reg(pub u8);

#[operand(Cpu, bits = 4)]
pub enum Pointer {
    #[code(12, "X")] X, #[code(13, "X+")] XUp, #[code(14, "-X")] XDown,
    #[code(9, "Y+")] YUp, #[code(10, "-Y")] YDown,
    #[code(1, "Z+")] ZUp, #[code(2, "-Z")] ZDown,
}

#[operand(Cpu, bits = 1)]
pub enum Base { #[code(0, "Z")] Z, #[code(1, "Y")] Y }

#[operand(Cpu)] pub struct Number(pub u16);
#[operand(Cpu, bits = 8, wraps)] pub struct Byte(pub u8);
#[operand(Cpu, bits = 22, address, step = 2)] pub struct Address(pub u32);
#[operand(Cpu, signed, relative, from = 2, step = 2, address)] pub struct Distance(pub i16);

#[format(Cpu, bits = "00 op:4 rr[4] rd:5 rr[3:0]")] pub struct two {}
#[format(Cpu, bits = "op:4 k[7:4] rd[3:0] k[3:0] rd[4]=1")] pub struct immediate {}
#[format(Cpu, bits = "10010110 k[5:4] rd[2:1] k[3:0] rd[4:3]=3 rd[0]=0")] pub struct word {}
#[format(Cpu, bits = "00000001 rd[4:1] rr[4:1] rd[0]=0 rr[0]=0")] pub struct pairs {}
#[format(Cpu, bits = "000000110 rd[2:0] 1 rr[2:0] rd[4:3]=2 rr[4:3]=2")] pub struct fraction {}
#[format(Cpu, bits = "100100 op rd:5 pointer:4")] pub struct indirect {}
#[format(Cpu, bits = "10 q[5] 0 q[4:3] op rd:5 base q[2:0]")] pub struct displaced {}
#[format(Cpu, bits = "100100 op rd:5 0000 | k:16")] pub struct direct {}
#[format(Cpu, bits = "1001010 to[21:17] 111 to[16] | to[15:0]")] pub struct long {}
#[format(Cpu, bits = "1100 to:12")] pub struct near {}
#[format(Cpu, bits = "111100 to:7 bit:3")] pub struct branch {}
#[format(Cpu, bits = "10110 port[5:4] rd:5 port[3:0]")] pub struct input {}
#[format(Cpu, bits = "100101000 bit:3 1000")] pub struct status {}

#[isa(Cpu)]
pub enum Ops {
    #[two(op = 3)] #[alias("lsl {rd}", rr = rd, print)]
    Add { rd: Reg, rr: Reg },
    #[two(op = 9)] #[alias("clr {rd}", rr = rd, print)]
    Eor { rd: Reg, rr: Reg },
    #[immediate(op = 14)] #[alias("ser {rd}", k = 255)]
    Ldi { rd: Reg, k: Byte },
    #[immediate(op = 7)] #[alias("cbr {rd}, {k}", k = 255 - k)]
    Andi { rd: Reg, k: Byte },
    #[word]
    Adiw { rd: Reg, k: Number },
    #[pairs]
    Movw { rd: Reg, rr: Reg },
    #[fraction]
    Fmul { rd: Reg, rr: Reg },
    #[indirect(op = 0)]
    Ld { rd: Reg, pointer: Pointer },
    #[indirect(op = 1)]
    St { pointer: Pointer, rd: Reg },
    #[indirect(op = 0, pointer = 5)] #[syntax("{rd}, Z+")]
    Lpm { rd: Reg },
    #[displaced(op = 0)] #[syntax("{rd}, {base}+{q}")] #[alias("ld {rd}, {base}", q = 0, print)]
    Ldd { rd: Reg, base: Base, q: Number },
    #[displaced(op = 1)] #[syntax("{base}+{q}, {rd}")]
    Std { base: Base, q: Number, rd: Reg },
    #[direct(op = 0)]
    Lds { rd: Reg, k: Number },
    #[direct(op = 1)]
    Sts { k: Number, rd: Reg },
    #[long]
    Call { to: Address },
    #[near]
    Rjmp { to: Distance },
    #[branch] #[alias("breq {to}", bit = 1, print)]
    Brbs { bit: Number, to: Distance },
    #[input]
    In { rd: Reg, port: Number },
    #[status] #[alias("sei", bit = 7, print)]
    Bset { bit: Number },
}

#[isa_set(Cpu)]
pub enum Avr { Ops(Ops) }

const PRINTED: &[Row] = &[
    ("add r1, r31", "1f0e"),
    ("lsl r17", "110f"),
    ("clr r1", "1124"),
    ("ldi r16, 255", "0fef"),
    ("andi r31, 15", "ff70"),
    ("adiw r26, 63", "df96"),
    ("movw r2, r30", "1f01"),
    ("fmul r17, r23", "1f03"),
    ("ld r0, X", "0c90"),
    ("ld r0, X+", "0d90"),
    ("ld r0, -Y", "0a90"),
    ("ld r0, Z", "0080"),
    ("st Z+, r5", "5192"),
    ("lpm r7, Z+", "7590"),
    ("ldd r0, Y+5", "0d80"),
    ("std Z+63, r1", "17ae"),
    ("lds r3, 4660", "30903412"),
    ("sts 65535, r31", "f093ffff"),
    ("call 262142", "0f94ffff"),
    ("in r0, 63", "0fb6"),
    ("sei", "7894"),
];

const ALSO_READ: &[Row] = &[
    ("ser r20", "4fef"),
    ("ldi r16, -1", "0fef"),
    ("cbr r16, 0xf0", "0f70"),
    ("eor r1, r1", "1124"),
    ("LD R0, x+ ; a comment", "0d90"),
    ("bset 7", "7894"),
];

const REFUSED: &[&str] = &["ldi r15, 1", "adiw r25, 1", "adiw r22, 1", "fmul r24, r16", "ldd r0, X+1"];

/// LLVM leaves a relocation in place of each distance, so these are the manual's encodings.
#[test]
fn distances_count_words_from_the_next_instruction() {
    harness::round_trips::<Avr>(Cpu::Mega, &[("rjmp .+6", "02c0"), ("breq .-2", "f1f3"), ("brbs 3, .+128", "fbf1")]);
    harness::refuses::<Avr>(Cpu::Mega, &["rjmp .+3", "breq .+130", "call 3", "movw r1, r2", "ldd r0, Y+64"]);
}

#[test]
fn text_and_bytes_match() {
    harness::round_trips::<Avr>(Cpu::Mega, PRINTED);
    harness::reads::<Avr>(Cpu::Mega, ALSO_READ);
    harness::refuses::<Avr>(Cpu::Mega, REFUSED);
}

#[test]
fn nearby_encodings_round_trip() {
    harness::mutations_agree::<Avr>(Cpu::Mega, PRINTED);
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn llvm_agrees() {
    harness::llvm_agrees("-triple=avr -mcpu=atmega2560", &[PRINTED, ALSO_READ], REFUSED);
}

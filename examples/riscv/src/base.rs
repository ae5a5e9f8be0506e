//! The instructions of 32 bits. `#[relax]` names the other encodings that an assembler may choose.

use isa_core::{Flow, Untyped, isa};

use crate::formats::*;
use crate::operands::*;
use crate::{Compressed as C, Rv, names};

/// The base integer instructions, RV32I.
#[isa(Rv)]
#[runs(crate::run::Hart)]
#[outputs(rd)]
#[place(MEM = Cell(rs1 + imm))]
#[rustfmt::skip]
pub enum Base {
    /// Adds, wrapping around.
    #[r(op = 0, funct7 = 0)] #[flags(Commutable, Add)]
    #[relax(C::Mv { rd, rs2 }, if rs1 == ZERO && rd != ZERO)] #[relax(C::Mv { rd, rs2: rs1 }, if rs2 == ZERO && rd != ZERO)]
    #[relax(C::Add { rd, rs2 }, if rs1 == rd && rd != ZERO)] #[relax(C::Add { rd, rs2: rs1 }, if rs2 == rd && rd != ZERO)]
    #[does(rd = rs1 + rs2)]
    Add { rd: Reg, rs1: Reg, rs2: Reg },
    /// Subtracts `rs2` from `rs1`.
    #[r(op = 0, funct7 = 0x20)] #[alias("neg {rd}, {rs2}")] #[relax(C::Sub { rd, rs2 }, if rs1 == rd)]
    #[does(rd = rs1 - rs2)]
    Sub { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives 1 if `rs1` is less than `rs2`, else 0.
    #[r(op = 2, funct7 = 0)] #[alias("sltz {rd}, {rs1}")] #[alias("sgtz {rd}, {rs2}")] #[alias("sgt {rd}, {rs2}, {rs1}")]
    #[does(i32, rd = (rs1 < rs2).into())]
    Slt { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives 1 if `rs1` is less than `rs2` as unsigned numbers, else 0.
    #[r(op = 3, funct7 = 0)] #[alias("snez {rd}, {rs2}")] #[alias("sgtu {rd}, {rs2}, {rs1}")]
    #[does(rd = (rs1 < rs2).into())]
    Sltu { rd: Reg, rs1: Reg, rs2: Reg },
    /// Sets the bits that are set in just one source.
    #[r(op = 4, funct7 = 0)] #[flags(Commutable)]
    #[relax(C::Xor { rd, rs2 }, if rs1 == rd)] #[relax(C::Xor { rd, rs2: rs1 }, if rs2 == rd)]
    #[does(rd = rs1 ^ rs2)]
    Xor { rd: Reg, rs1: Reg, rs2: Reg },
    /// Sets the bits that are set in either source.
    #[r(op = 6, funct7 = 0)] #[flags(Commutable)]
    #[relax(C::Or { rd, rs2 }, if rs1 == rd)] #[relax(C::Or { rd, rs2: rs1 }, if rs2 == rd)]
    #[does(rd = rs1 | rs2)]
    Or { rd: Reg, rs1: Reg, rs2: Reg },
    /// Sets the bits that are set in both sources.
    #[r(op = 7, funct7 = 0)] #[flags(Commutable)]
    #[relax(C::And { rd, rs2 }, if rs1 == rd)] #[relax(C::And { rd, rs2: rs1 }, if rs2 == rd)]
    #[does(rd = rs1 & rs2)]
    And { rd: Reg, rs1: Reg, rs2: Reg },
    /// Shifts left, by the low five bits of `rs2`.
    #[r(op = 1, funct7 = 0)] #[does(rd = rs1 << rs2)]
    Sll { rd: Reg, rs1: Reg, rs2: Reg },
    /// Shifts right likewise, filling with zeros.
    #[r(op = 5, funct7 = 0)] #[does(rd = rs1 >> rs2)]
    Srl { rd: Reg, rs1: Reg, rs2: Reg },
    /// Shifts right likewise, keeping the sign.
    #[r(op = 5, funct7 = 0x20)] #[does(i32, rd = rs1 >> rs2)]
    Sra { rd: Reg, rs1: Reg, rs2: Reg },

    /// Adds a constant.
    #[i(op = 0, major = 0x13)] #[flags(Add)] #[alias("mv {rd}, {rs1}")] #[alias("nop", rd = 0)]
    #[relax(C::Addi4spn { rd, rs1, imm: Uimm(imm.0.cast_unsigned()) })]
    #[relax(C::Nop { imm }, if rd == ZERO && rs1 == ZERO && imm.0 == 0)]
    #[relax(C::Addi { rd, imm }, if rs1 == rd && rd != ZERO && imm.0 != 0)]
    #[relax(C::Li { rd, imm }, if rs1 == ZERO && rd != ZERO)]
    #[relax(C::Addi16sp { rd, imm }, if rs1 == rd)]
    #[relax(C::Mv { rd, rs2: rs1 }, if imm.0 == 0 && rd != ZERO)]
    #[does(rd = rs1 + imm)]
    Addi { rd: Reg, rs1: Reg, imm: Imm },
    /// Gives 1 if `rs1` is less than a constant, else 0.
    #[i(op = 2, major = 0x13)]
    #[does(i32, rd = (rs1 < imm).into())]
    Slti { rd: Reg, rs1: Reg, imm: Imm },
    /// Gives 1 if `rs1` is less than a sign-extended constant as unsigned numbers, else 0.
    #[i(op = 3, major = 0x13)] #[alias("seqz {rd}, {rs1}", imm = 1)]
    #[does(rd = (rs1 < imm).into())]
    Sltiu { rd: Reg, rs1: Reg, imm: Imm },
    /// Flips the bits that are set in a constant.
    #[i(op = 4, major = 0x13)] #[alias("not {rd}, {rs1}", imm = -1)]
    #[does(rd = rs1 ^ imm)]
    Xori { rd: Reg, rs1: Reg, imm: Imm },
    /// Sets the bits that are set in a constant.
    #[i(op = 6, major = 0x13)]
    #[does(rd = rs1 | imm)]
    Ori { rd: Reg, rs1: Reg, imm: Imm },
    /// Keeps the bits that are set in a constant.
    #[i(op = 7, major = 0x13)] #[alias("zext.b {rd}, {rs1}", imm = 255)] #[relax(C::Andi { rd, imm }, if rs1 == rd)]
    #[does(rd = rs1 & imm)]
    Andi { rd: Reg, rs1: Reg, imm: Imm },
    /// Shifts left by a constant.
    #[shift(op = 1, funct7 = 0)] #[relax(C::Slli { rd, imm }, if rs1 == rd && rd != ZERO && imm.0 != 0)]
    #[does(rd = rs1 << imm)]
    Slli { rd: Reg, rs1: Reg, imm: Shift },
    /// Shifts right by a constant, filling with zeros.
    #[shift(op = 5, funct7 = 0)] #[relax(C::Srli { rd, imm }, if rs1 == rd && imm.0 != 0)]
    #[does(rd = rs1 >> imm)]
    Srli { rd: Reg, rs1: Reg, imm: Shift },
    /// Shifts right by a constant, keeping the sign.
    #[shift(op = 5, funct7 = 0x20)] #[relax(C::Srai { rd, imm }, if rs1 == rd && imm.0 != 0)]
    #[does(i32, rd = rs1 >> imm)]
    Srai { rd: Reg, rs1: Reg, imm: Shift },
    /// Loads the upper 20 bits, and clears the others.
    #[u(op = 0x37)] #[flags(MoveImm)] #[relax(C::Lui { rd, imm: Upper(imm.0) }, if rd != ZERO)]
    #[relocation(imm, R_RISCV_HI20 = 26, operator = "%hi")]
    #[relocation(imm, R_RISCV_TPREL_HI20 = 29, operator = "%tprel_hi")]
    #[does(rd = imm << 12)]
    Lui { rd: Reg, imm: Uimm },
    /// Adds 20 upper bits to the instruction's own address.
    #[u(op = 0x17)]
    #[relocation(imm, R_RISCV_PCREL_HI20 = 23, operator = "%pcrel_hi")]
    #[relocation(imm, R_RISCV_GOT_HI20 = 20, operator = "%got_pcrel_hi")]
    #[relocation(imm, R_RISCV_TLS_GOT_HI20 = 21, operator = "%tls_ie_pcrel_hi")]
    #[relocation(imm, R_RISCV_TLS_GD_HI20 = 22, operator = "%tls_gd_pcrel_hi")]
    #[does(rd = PC + (imm << 12))]
    Auipc { rd: Reg, imm: Uimm },

    #[group(flags(MayLoad), syntax("{rd}, {imm}({rs1})"), alias("{} {rd}, ({rs1})"))]
    /// Loads a signed byte.
    #[i(op = 0, major = 0x03)] #[does(i8, rd = MEM)]
    Lb { rd: Reg, rs1: Reg, imm: Imm },
    /// Loads a signed halfword.
    #[i(op = 1, major = 0x03)] #[does(i16, rd = MEM)]
    Lh { rd: Reg, rs1: Reg, imm: Imm },
    /// Loads a word.
    #[i(op = 2, major = 0x03)]
    #[relax(C::Lw { rd, rs1, imm: Uimm(imm.0.cast_unsigned()) })] #[relax(C::Lwsp { rd, rs1, imm: Uimm(imm.0.cast_unsigned()) })]
    #[does(rd = MEM)]
    Lw { rd: Reg, rs1: Reg, imm: Imm },
    /// Loads an unsigned byte.
    #[i(op = 4, major = 0x03)] #[does(u8, rd = MEM)]
    Lbu { rd: Reg, rs1: Reg, imm: Imm },
    /// Loads an unsigned halfword.
    #[i(op = 5, major = 0x03)] #[does(u16, rd = MEM)]
    Lhu { rd: Reg, rs1: Reg, imm: Imm },

    #[group(alias("{} {rs2}, ({rs1})"))]
    /// Stores the low byte.
    #[s(op = 0)] #[does(u8, MEM = rs2)]
    Sb { rs2: Reg, rs1: Reg, imm: Imm },
    /// Stores the low halfword.
    #[s(op = 1)] #[does(u16, MEM = rs2)]
    Sh { rs2: Reg, rs1: Reg, imm: Imm },
    /// Stores a word.
    #[s(op = 2)]
    #[relax(C::Sw { rs2, rs1, imm: Uimm(imm.0.cast_unsigned()) })] #[relax(C::Swsp { rs2, rs1, imm: Uimm(imm.0.cast_unsigned()) })]
    #[does(MEM = rs2)]
    Sw { rs2: Reg, rs1: Reg, imm: Imm },

    // A branch that does not reach becomes the opposite one, over a jump.
    #[group()]
    /// Branches if the registers are equal.
    #[b(op = 0)] #[alias("beqz {rs1}, {to}")]
    #[relax(C::Beqz { rs1, to }, if rs2 == ZERO)] #[relax(C::Beqz { rs1: rs2, to }, if rs1 == ZERO)]
    #[relax(C::Bnez { rs1, to: Distance(6) }, Base::Jal { rd: ZERO, to: to.after(2) }, if rs2 == ZERO)]
    #[relax(C::Bnez { rs1: rs2, to: Distance(6) }, Base::Jal { rd: ZERO, to: to.after(2) }, if rs1 == ZERO)]
    #[relax(Base::Bne { rs1, rs2, to: Distance(8) }, Base::Jal { rd: ZERO, to: to.after(4) })]
    #[does(if rs1 == rs2 { NEXT = PC + to })]
    Beq { rs1: Reg, rs2: Reg, to: Distance },
    /// Branches if the registers differ.
    #[b(op = 1)] #[alias("bnez {rs1}, {to}")]
    #[relax(C::Bnez { rs1, to }, if rs2 == ZERO)] #[relax(C::Bnez { rs1: rs2, to }, if rs1 == ZERO)]
    #[relax(C::Beqz { rs1, to: Distance(6) }, Base::Jal { rd: ZERO, to: to.after(2) }, if rs2 == ZERO)]
    #[relax(C::Beqz { rs1: rs2, to: Distance(6) }, Base::Jal { rd: ZERO, to: to.after(2) }, if rs1 == ZERO)]
    #[relax(Base::Beq { rs1, rs2, to: Distance(8) }, Base::Jal { rd: ZERO, to: to.after(4) })]
    #[does(if rs1 != rs2 { NEXT = PC + to })]
    Bne { rs1: Reg, rs2: Reg, to: Distance },
    /// Branches if `rs1` is less than `rs2`.
    #[b(op = 4)] #[alias("bltz {rs1}, {to}")] #[alias("bgtz {rs2}, {to}")] #[alias("bgt {rs2}, {rs1}, {to}")]
    #[relax(Base::Bge { rs1, rs2, to: Distance(8) }, Base::Jal { rd: ZERO, to: to.after(4) })]
    #[does(i32, if rs1 < rs2 { NEXT = PC + to })]
    Blt { rs1: Reg, rs2: Reg, to: Distance },
    /// Branches if `rs1` is at least `rs2`.
    #[b(op = 5)] #[alias("bgez {rs1}, {to}")] #[alias("blez {rs2}, {to}")] #[alias("ble {rs2}, {rs1}, {to}")]
    #[relax(Base::Blt { rs1, rs2, to: Distance(8) }, Base::Jal { rd: ZERO, to: to.after(4) })]
    #[does(i32, if rs1 >= rs2 { NEXT = PC + to })]
    Bge { rs1: Reg, rs2: Reg, to: Distance },
    /// Branches if `rs1` is less than `rs2` as unsigned numbers.
    #[b(op = 6)] #[alias("bgtu {rs2}, {rs1}, {to}")]
    #[relax(Base::Bgeu { rs1, rs2, to: Distance(8) }, Base::Jal { rd: ZERO, to: to.after(4) })]
    #[does(if rs1 < rs2 { NEXT = PC + to })]
    Bltu { rs1: Reg, rs2: Reg, to: Distance },
    /// Branches if `rs1` is at least `rs2` as unsigned numbers.
    #[b(op = 7)] #[alias("bleu {rs2}, {rs1}, {to}")]
    #[relax(Base::Bltu { rs1, rs2, to: Distance(8) }, Base::Jal { rd: ZERO, to: to.after(4) })]
    #[does(if rs1 >= rs2 { NEXT = PC + to })]
    Bgeu { rs1: Reg, rs2: Reg, to: Distance },
    /// Jumps, and leaves the next instruction's address in `rd`.
    #[j] #[flags(Call)] #[flow(link)] #[alias("j {to}")] #[alias("jal {to}", rd = 1)]
    #[relax(C::J { to }, if rd == ZERO)] #[relax(C::Jal { to }, if rd == RA)]
    #[does(rd = NEXT; NEXT = PC + to)]
    Jal { rd: Reg, to: Distance },
    /// Jumps to `rs1` plus a constant, and leaves the next instruction's address in `rd`.
    #[i(op = 0, major = 0x67)] #[flags(Call)] #[flow(link)] #[syntax("{rd}, {imm}({rs1})")]
    #[alias("ret", rs1 = 1)] #[alias("jr {rs1}")] #[alias("jr {imm}({rs1})")] #[alias("jalr {rs1}", rd = 1)]
    #[alias("jalr {imm}({rs1})", rd = 1)] #[alias("jalr {rd}, {rs1}")] #[alias("jalr {rd}, {rs1}, {imm}")]
    #[relax(C::Jr { rs1 }, if rd == ZERO && imm.0 == 0)] #[relax(C::Jalr { rs1 }, if rd == RA && imm.0 == 0)]
    #[does(rd = NEXT; NEXT = (rs1 + imm) & !1)]
    Jalr { rd: Reg, rs1: Reg, imm: Imm },

    /// Completes earlier accesses of the first kinds before later ones of the second.
    #[fence(op = 0)] #[alias("fence", pred = 15, succ = 15)]
    #[does({})]
    Fence { pred: Accesses, succ: Accesses },
    /// Orders reads and writes, except that a later read may pass a write.
    #[fence(op = 8, pred = 3, succ = 3)] #[mnemonic("fence.tso")]
    #[does({})]
    FenceTso,
    /// Calls the operating system.
    #[system(op = 0, funct3 = 0)]
    #[does(system_call()?)]
    Ecall,
    /// Hands control to a debugger.
    #[system(op = 1, funct3 = 0)] #[relax(C::Ebreak)]
    #[does(trap("the program stops at a breakpoint")?)]
    Ebreak,
    /// Always traps.
    #[system(op = 0xc00, funct3 = 1)] #[flags(Trap)] #[relax(C::Unimp)]
    #[does(trap("the program traps")?)]
    Unimp,
}

/// Multiplication and division.
#[isa(Rv)]
#[runs(crate::run::Hart)]
#[only(rv = "M")]
#[outputs(rd)]
#[rustfmt::skip]
pub enum Multiply {
    /// Gives the low word of the product.
    #[r(op = 0, funct7 = 1)] #[does(rd = rs1 * rs2)]
    Mul { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives the high word of the signed product.
    #[r(op = 1, funct7 = 1)] #[does(rs1: i32, rs2: i32, rd = high_product(rs1, rs2))]
    Mulh { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives the high word of signed `rs1` times unsigned `rs2`.
    #[r(op = 2, funct7 = 1)] #[does(rs1: i32, rd = high_product(rs1, rs2))]
    Mulhsu { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives the high word of the unsigned product.
    #[r(op = 3, funct7 = 1)] #[does(rd = high_product(rs1, rs2))]
    Mulhu { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives the signed quotient.
    #[r(op = 4, funct7 = 1)] #[does(i32, rd = rs1 / rs2)]
    Div { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives the unsigned quotient.
    #[r(op = 5, funct7 = 1)] #[does(rd = rs1 / rs2)]
    Divu { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives the signed remainder.
    #[r(op = 6, funct7 = 1)] #[does(i32, rd = rs1 % rs2)]
    Rem { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives the unsigned remainder.
    #[r(op = 7, funct7 = 1)] #[does(rd = rs1 % rs2)]
    Remu { rd: Reg, rs1: Reg, rs2: Reg },
}

/// A jump that keeps no return address is no call, and one to `ra` returns.
pub(crate) fn link(jump: &Untyped, flow: Flow) -> Flow {
    match (jump.downcast(names::RD), jump.downcast(names::RS1)) {
        (Some(Reg(1..)), _) => flow,
        (_, Some(RA)) => Flow::Return,
        _ => Flow::Jump(flow.target()),
    }
}

//! The instructions of 32 bits.

use isa_core::codegen::Expansion;
use isa_core::{Error, Flow, Name, Untyped, isa};

use crate::Rv;
use crate::formats::*;
use crate::operands::*;

/// The base integer instructions, RV32I.
#[isa(Rv)]
#[outputs(rd)]
#[rustfmt::skip]
pub enum Base {
    /// Adds, wrapping around.
    #[r(op = 0, funct7 = 0)] #[flags(Commutable, Add)]
    Add { rd: Reg, rs1: Reg, rs2: Reg },
    /// Subtracts `rs2` from `rs1`.
    #[r(op = 0, funct7 = 0x20)] #[alias("neg {rd}, {rs2}")]
    Sub { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives 1 if `rs1` is less than `rs2`, else 0.
    #[r(op = 2, funct7 = 0)] #[alias("sltz {rd}, {rs1}")] #[alias("sgtz {rd}, {rs2}")] #[alias("sgt {rd}, {rs2}, {rs1}")]
    Slt { rd: Reg, rs1: Reg, rs2: Reg },
    /// Gives 1 if `rs1` is less than `rs2` as unsigned numbers, else 0.
    #[r(op = 3, funct7 = 0)] #[alias("snez {rd}, {rs2}")] #[alias("sgtu {rd}, {rs2}, {rs1}")]
    Sltu { rd: Reg, rs1: Reg, rs2: Reg },
    /// Sets the bits that are set in {logic}.
    #[each(logic: Xor = 4 "just one source", Or = 6 "either source", And "both sources")]
    #[r(op = logic, funct7 = 0)] #[flags(Commutable)]
    Logic { rd: Reg, rs1: Reg, rs2: Reg },
    /// Shifts {way}, by the low five bits of `rs2`.
    #[each(way: Sll = [1, 0] "left", Srl = [5, 0] "right, filling with zeros", Sra = [5, 0x20] "right, keeping the sign")]
    #[r(op = way[0], funct7 = way[1])]
    Way { rd: Reg, rs1: Reg, rs2: Reg },

    /// Adds a constant.
    #[i(op = 0, major = 0x13)] #[flags(Add)] #[alias("mv {rd}, {rs1}")] #[alias("nop", rd = 0)]
    Addi { rd: Reg, rs1: Reg, imm: Imm },
    /// Gives 1 if `rs1` is less than a constant, else 0.
    #[i(op = 2, major = 0x13)]
    Slti { rd: Reg, rs1: Reg, imm: Imm },
    /// Gives 1 if `rs1` is less than a sign-extended constant as unsigned numbers, else 0.
    #[i(op = 3, major = 0x13)] #[alias("seqz {rd}, {rs1}", imm = 1)]
    Sltiu { rd: Reg, rs1: Reg, imm: Imm },
    /// Flips the bits that are set in a constant.
    #[i(op = 4, major = 0x13)] #[alias("not {rd}, {rs1}", imm = -1)]
    Xori { rd: Reg, rs1: Reg, imm: Imm },
    /// Sets the bits that are set in a constant.
    #[i(op = 6, major = 0x13)]
    Ori { rd: Reg, rs1: Reg, imm: Imm },
    /// Keeps the bits that are set in a constant.
    #[i(op = 7, major = 0x13)] #[alias("zext.b {rd}, {rs1}", imm = 255)]
    Andi { rd: Reg, rs1: Reg, imm: Imm },
    /// Shifts {way}, by a constant.
    #[each(way: Sll = [1, 0] "left", Srl = [5, 0] "right, filling with zeros", Sra = [5, 0x20] "right, keeping the sign")]
    #[shift(op = way[0], funct7 = way[1])]
    Wayi { rd: Reg, rs1: Reg, imm: Shift },
    /// Loads the upper 20 bits, and clears the others.
    #[u(op = 0x37)] #[flags(MoveImm)]
    Lui { rd: Reg, imm: Uimm },
    /// Adds 20 upper bits to the instruction's own address.
    #[u(op = 0x17)]
    Auipc { rd: Reg, imm: Uimm },
    /// Loads any constant, in one or two instructions.
    #[pseudo] #[flags(MoveImm)] #[expand(load(rd, imm))]
    Li { rd: Reg, imm: Word },

    /// Loads {size}.
    #[each(size: Lb "a signed byte", Lh "a signed halfword", Lw "a word", Lbu = 4 "an unsigned byte", Lhu "an unsigned halfword")]
    #[i(op = size, major = 0x03)] #[flags(MayLoad)] #[syntax("{rd}, {imm}({rs1})")] #[alias("{size} {rd}, ({rs1})")]
    Size { rd: Reg, rs1: Reg, imm: Imm },
    /// Stores {size}.
    #[each(size: Sb "the low byte", Sh "the low halfword", Sw "a word")]
    #[s(op = size)] #[alias("{size} {rs2}, ({rs1})")]
    Size { rs2: Reg, rs1: Reg, imm: Imm },

    /// Branches if `rs1` is {test} `rs2`.
    #[each(test:
        #[alias("beqz {rs1}, {to}")] Beq "equal to",
        #[alias("bnez {rs1}, {to}")] Bne "other than",
        #[alias("bltz {rs1}, {to}")] #[alias("bgtz {rs2}, {to}")] #[alias("bgt {rs2}, {rs1}, {to}")] Blt = 4 "less than",
        #[alias("bgez {rs1}, {to}")] #[alias("blez {rs2}, {to}")] #[alias("ble {rs2}, {rs1}, {to}")] Bge "at least",
        #[alias("bgtu {rs2}, {rs1}, {to}")] Bltu "below, as an unsigned number,",
        #[alias("bleu {rs2}, {rs1}, {to}")] Bgeu "not below, as an unsigned number,",
    )]
    #[b(op = test)]
    Test { rs1: Reg, rs2: Reg, to: Distance },
    /// Jumps, and leaves the next instruction's address in `rd`.
    #[j] #[flags(Call)] #[flow(link)] #[alias("j {to}")] #[alias("jal {to}", rd = 1)]
    Jal { rd: Reg, to: Distance },
    /// Jumps to `rs1` plus a constant, and leaves the next instruction's address in `rd`.
    #[i(op = 0, major = 0x67)] #[flags(Call)] #[flow(link)] #[syntax("{rd}, {imm}({rs1})")]
    #[alias("ret", rs1 = 1)] #[alias("jr {rs1}")] #[alias("jr {imm}({rs1})")] #[alias("jalr {rs1}", rd = 1)]
    #[alias("jalr {imm}({rs1})", rd = 1)] #[alias("jalr {rd}, {rs1}")] #[alias("jalr {rd}, {rs1}, {imm}")]
    Jalr { rd: Reg, rs1: Reg, imm: Imm },

    /// Completes earlier accesses of the first kinds before later ones of the second.
    #[fence(op = 0)] #[alias("fence", pred = 15, succ = 15)]
    Fence { pred: Accesses, succ: Accesses },
    /// Orders reads and writes, except that a later read may pass a write.
    #[fence(op = 8, pred = 3, succ = 3)] #[mnemonic("fence.tso")]
    FenceTso,
    /// Calls the operating system.
    #[system(op = 0, funct3 = 0)]
    Ecall,
    /// Hands control to a debugger.
    #[system(op = 1, funct3 = 0)]
    Ebreak,
    /// Always traps.
    #[system(op = 0xc00, funct3 = 1)] #[flags(Trap)]
    Unimp,
}

/// Multiplication and division.
#[isa(Rv)]
#[requires(M)]
#[outputs(rd)]
#[rustfmt::skip]
pub enum Multiply {
    /// Gives the {result}.
    #[each(result:
        Mul "low word of the product", Mulh "high word of the signed product",
        Mulhsu "high word of signed `rs1` times unsigned `rs2`", Mulhu "high word of the unsigned product",
        Div "signed quotient", Divu "unsigned quotient", Rem "signed remainder", Remu "unsigned remainder",
    )]
    #[r(op = result, funct7 = 1)]
    Result { rd: Reg, rs1: Reg, rs2: Reg },
}

/// `addi` sign-extends its twelve bits, so the upper part makes up for a negative lower one.
fn load(out: &mut Expansion<'_>, rd: Reg, Word(value): Word) -> Result<(), Error> {
    let low = value << 20 >> 20;
    let high = value.wrapping_sub(low).cast_unsigned() >> 12;
    if high == 0 {
        return out.push(Base::Addi { rd, rs1: Reg(0), imm: Imm(low) });
    }
    out.push(Base::Lui { rd, imm: Uimm(high) })?;
    if low == 0 { Ok(()) } else { out.push(Base::Addi { rd, rs1: rd, imm: Imm(low) }) }
}

/// A jump that keeps no return address is no call, and one to `ra` returns.
pub(crate) fn link(jump: &Untyped, flow: Flow) -> Flow {
    match (jump.get(Name::new("rd")), jump.get(Name::new("rs1"))) {
        (Some(Reg(1..)), _) => flow,
        (_, Some(Reg(1))) => Flow::Return,
        _ => Flow::Jump(flow.target()),
    }
}

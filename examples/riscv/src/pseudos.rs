//! The sequences that are written as one instruction.

use isa_core::codegen::Expansion;
use isa_core::{Error, isa};

use crate::operands::*;
use crate::{Base, Rv};

/// The register that a tail call overwrites.
const T1: Reg = Reg(6);

/// What an assembler makes sequences of.
#[isa(Rv)]
#[pseudo]
#[outputs(rd)]
#[rustfmt::skip]
pub enum Pseudo {
    /// Loads any constant, in one or two instructions.
    #[flags(MoveImm)] #[expand(load(rd, imm))]
    Li { rd: Reg, imm: Word },
    /// Extends the sign of the low byte.
    #[mnemonic("sext.b")] #[expand(Base::Slli { rd, rs1, imm: Shift(24) }, Base::Srai { rd, rs1: rd, imm: Shift(24) })]
    SextB { rd: Reg, rs1: Reg },
    /// Extends the sign of the low halfword.
    #[mnemonic("sext.h")] #[expand(Base::Slli { rd, rs1, imm: Shift(16) }, Base::Srai { rd, rs1: rd, imm: Shift(16) })]
    SextH { rd: Reg, rs1: Reg },
    /// Keeps the low halfword.
    #[mnemonic("zext.h")] #[expand(Base::Slli { rd, rs1, imm: Shift(16) }, Base::Srli { rd, rs1: rd, imm: Shift(16) })]
    ZextH { rd: Reg, rs1: Reg },
    /// Adds the thread pointer, and tells the linker for which variable.
    #[mnemonic("add")] #[expand(Base::Add { rd, rs1, rs2 })]
    #[relocation(variable, R_RISCV_TPREL_ADD = 32, operator = "%tprel_add")]
    AddThreadPointer { rd: Reg, rs1: Reg, rs2: Reg, variable: Word },

    #[group(relocation(to, R_RISCV_CALL_PLT = 19))]
    /// Calls any address, and leaves the return address in `rd`.
    #[flags(Call)] #[alias("call {to}", rd = 1)]
    #[expand(Base::Auipc { rd, imm: to.high() }, Base::Jalr { rd, rs1: rd, imm: to.low() })]
    Call { rd: Reg, to: Far },
    /// Jumps to any address, and overwrites `t1`.
    #[flags(Branch, Barrier)]
    #[expand(Base::Auipc { rd: T1, imm: to.high() }, Base::Jalr { rd: ZERO, rs1: T1, imm: to.low() })]
    Tail { to: Far },
    /// Jumps to any address, and overwrites `rd`.
    #[flags(Branch, Barrier)]
    #[expand(Base::Auipc { rd, imm: to.high() }, Base::Jalr { rd: ZERO, rs1: rd, imm: to.low() })]
    Jump { to: Far, rd: Reg },

    #[group(relocation(at, R_RISCV_PCREL_HI20 = 23), relocation(at, R_RISCV_PCREL_LO12_I = 24, offset = 4, paired))]
    /// Loads an address.
    #[alias("lla")] #[expand(Base::Auipc { rd, imm: at.high() }, Base::Addi { rd, rs1: rd, imm: at.low() })]
    La { rd: Reg, at: Far },
    /// Loads from any address, as `{access}` does.
    #[each(access: Lb, Lh, Lw, Lbu, Lhu)] #[mnemonic("{access}")] #[flags(MayLoad)]
    #[expand(Base::Auipc { rd, imm: at.high() }, Base::Access { rd, rs1: rd, imm: at.low() })]
    AccessFar { rd: Reg, at: Far },

    #[group(relocation(at, R_RISCV_PCREL_HI20 = 23), relocation(at, R_RISCV_PCREL_LO12_S = 25, offset = 4, paired))]
    /// Stores to any address, as `{access}` does, and overwrites `rd`.
    #[each(access: Sb, Sh, Sw)] #[mnemonic("{access}")] #[flags(MayStore)]
    #[expand(Base::Auipc { rd, imm: at.high() }, Base::Access { rs2, rs1: rd, imm: at.low() })]
    AccessFar { rs2: Reg, at: Far, rd: Reg },
}

fn load(out: &mut Expansion<'_>, rd: Reg, Word(value): Word) -> Result<(), Error> {
    let (high, low) = (Far(value).high(), Far(value).low());
    if high.0 == 0 {
        return out.push(Base::Addi { rd, rs1: ZERO, imm: low });
    }
    // A small number and a shift both have short forms.
    let shift = value.trailing_zeros();
    if low.0 != 0 && (-32..32).contains(&(value >> shift)) {
        out.push(Base::Addi { rd, rs1: ZERO, imm: Imm(value >> shift) })?;
        return out.push(Base::Slli { rd, rs1: rd, imm: Shift(shift as u8) });
    }
    out.push(Base::Lui { rd, imm: high })?;
    if low.0 == 0 { Ok(()) } else { out.push(Base::Addi { rd, rs1: rd, imm: low }) }
}

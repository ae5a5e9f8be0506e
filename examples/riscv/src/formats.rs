//! The bit layouts. Those that start with `c` have 16 bits, and most of them reach only `x8` to `x15`.

use isa_core::format;

use crate::Rv;

/// Three registers.
#[format(Rv, bits = "funct7:7 rs2:5 rs1:5 op:3 rd:5 0110011")]
pub struct r {}

/// Two registers and a constant. `major` tells arithmetic from loads and `jalr`.
#[format(Rv, bits = "imm:12 rs1:5 op:3 rd:5 major:7")]
#[relocation(imm, R_RISCV_LO12_I = 27, operator = "%lo")]
#[relocation(imm, R_RISCV_PCREL_LO12_I = 24, operator = "%pcrel_lo")]
#[relocation(imm, R_RISCV_TPREL_LO12_I = 30, operator = "%tprel_lo")]
pub struct i {}

/// A shift by a constant.
#[format(Rv, bits = "funct7:7 imm:5 rs1:5 op:3 rd:5 0010011")]
pub struct shift {}

/// A store.
#[format(Rv, bits = "imm[11:5] rs2:5 rs1:5 op:3 imm[4:0] 0100011")]
#[syntax("{rs2}, {imm}({rs1})")]
#[flags(MayStore)]
#[relocation(imm, R_RISCV_LO12_S = 28, operator = "%lo")]
#[relocation(imm, R_RISCV_PCREL_LO12_S = 25, operator = "%pcrel_lo")]
#[relocation(imm, R_RISCV_TPREL_LO12_S = 31, operator = "%tprel_lo")]
pub struct s {}

/// A conditional branch.
#[format(Rv, bits = "to[12] to[10:5] rs2:5 rs1:5 op:3 to[4:1] to[11] 1100011")]
#[flags(Branch, Terminator)]
#[relocation(to, R_RISCV_BRANCH = 16)]
pub struct b {}

/// The upper 20 bits of a word.
#[format(Rv, bits = "imm:20 rd:5 op:7")]
pub struct u {}

/// A jump.
#[format(Rv, bits = "to[20] to[10:1] to[11] to[19:12] rd:5 1101111")]
#[relocation(to, R_RISCV_JAL = 17)]
pub struct j {}

/// An ordering of accesses.
#[format(Rv, bits = "op:4 pred:4 succ:4 00000 000 00000 0001111")]
#[flags(UnmodeledSideEffects)]
pub struct fence {}

/// A request to the environment.
#[format(Rv, bits = "op:12 00000 funct3:3 00000 1110011")]
#[flags(UnmodeledSideEffects)]
pub struct system {}

/// Two registers.
#[format(Rv, bits = "op:4 rd/rs1:5 rs2:5 10")]
pub struct cr {}

/// A register and a short constant.
#[format(Rv, bits = "op:3 imm[5] rd:5 imm[4:0] quadrant:2")]
pub struct ci {}

/// A step of the stack pointer.
#[format(Rv, bits = "011 imm[9] 00010 imm[4] imm[6] imm[8:7] imm[5] 01 rd=2")]
pub struct ci_stack {}

/// A load from the stack.
#[format(Rv, bits = "010 imm[5] rd:5 imm[4:2] imm[7:6] 10 rs1=2")]
pub struct ci_load {}

/// A store to the stack.
#[format(Rv, bits = "110 imm[5:2] imm[7:6] rs2:5 10 rs1=2")]
pub struct css {}

/// An address on the stack.
#[format(Rv, bits = "000 imm[5:4] imm[9:6] imm[2] imm[3] rd[2:0] 00 rd[4:3]=1 rs1=2")]
pub struct ciw {}

/// A load or a store.
#[format(Rv, bits = "op:3 imm[5:3] rs1[2:0] imm[2] imm[6] rd[2:0]/rs2[2:0] 00 rd[4:3]=1 rs1[4:3]=1 rs2[4:3]=1")]
pub struct cl {}

/// Arithmetic on two registers.
#[format(Rv, bits = "100011 rd[2:0] op:2 rs2[2:0] 01 rd[4:3]=1 rs2[4:3]=1")]
pub struct ca {}

/// Arithmetic on a register and a constant.
#[format(Rv, bits = "100 imm[5] op:2 rd[2:0] imm[4:0] 01 rd[4:3]=1")]
pub struct cb_constant {}

/// A branch on one register.
#[format(Rv, bits = "op:3 to[8] to[4:3] rs1[2:0] to[7:6] to[2:1] to[5] 01 rs1[4:3]=1")]
#[flags(Branch, Terminator)]
#[relocation(to, R_RISCV_RVC_BRANCH = 44)]
pub struct cb {}

/// A jump.
#[format(Rv, bits = "op:3 to[11] to[4] to[9:8] to[10] to[6] to[7] to[3:1] to[5] 01")]
#[relocation(to, R_RISCV_RVC_JUMP = 45)]
pub struct cj {}

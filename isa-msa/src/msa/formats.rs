//! MSA's bit layouts. `minor` picks a group of operations, `op` one of the group, and `df` the data format.

use isa_core::{Cause, Error, Untyped, format};

use crate::{Feature, Mips};

/// Refuses an instruction where the `msa` mode is off.
///
/// # Errors
/// If it is off.
pub fn msa_is_on(instruction: &Untyped) -> Result<(), Error> {
    if instruction.target().has(Feature::Msa) { Ok(()) } else { Err(Cause::Invalid("MSA is switched off").into()) }
}

/// 3R: three registers.
#[format(Mips)]
#[layout(bits = "011110 op:3 df:2 wt/lane:5 ws:5 wd:5 minor:6")]
#[outputs(wd)]
pub struct r3 {}

/// 3RF: three registers, in one of two floating-point or fixed-point formats.
#[format(Mips)]
#[layout(bits = "011110 op:4 df wt:5 ws:5 wd:5 minor:6")]
#[outputs(wd)]
pub struct r3f {}

/// 2R: two registers.
#[format(Mips)]
#[layout(bits = "011110 110000 op:2 df:2 ws/rs:5 wd:5 011110")]
#[outputs(wd)]
pub struct r2 {}

/// 2RF: two registers, in one of two floating-point formats.
#[format(Mips)]
#[layout(bits = "011110 11001 op:4 df ws:5 wd:5 011110")]
#[outputs(wd)]
pub struct r2f {}

/// VEC: three registers, taken whole.
#[format(Mips)]
#[layout(bits = "011110 op:5 wt:5 ws:5 wd:5 011110")]
#[outputs(wd)]
pub struct whole {}

/// I5: two registers and a constant of 5 bits.
#[format(Mips)]
#[layout(bits = "011110 op:3 df:2 imm:5 ws:5 wd:5 minor:6")]
#[outputs(wd)]
pub struct i5 {}

/// I8: two registers and a byte.
#[format(Mips)]
#[layout(bits = "011110 op:2 imm:8 ws:5 wd:5 minor:6")]
#[outputs(wd)]
pub struct imm8 {}

/// I10: a register and a constant of 10 bits.
#[format(Mips)]
#[layout(bits = "011110 op:3 df:2 imm:10 wd:5 000111")]
#[outputs(wd)]
pub struct i10 {}

/// BIT: two registers and a bit's index. The wider the lanes, the more bits the index takes from the data format.
#[format(Mips)]
#[layout(bits = "011110 op:3 1110 imm:3 ws:5 wd:5 minor:6 df=0")]
#[layout(bits = "011110 op:3 110 imm:4 ws:5 wd:5 minor:6 df=1")]
#[layout(bits = "011110 op:3 10 imm:5 ws:5 wd:5 minor:6 df=2")]
#[layout(bits = "011110 op:3 0 imm:6 ws:5 wd:5 minor:6 df=3")]
#[outputs(wd)]
pub struct bit {}

/// ELM: two registers and a lane's index. The more lanes, the more bits the index takes from the data format.
#[format(Mips)]
#[layout(bits = "011110 op:4 00 lane:4 ws/rs:5 wd/rd:5 011001 df=0")]
#[layout(bits = "011110 op:4 100 lane:3 ws/rs:5 wd/rd:5 011001 df=1")]
#[layout(bits = "011110 op:4 1100 lane:2 ws/rs:5 wd/rd:5 011001 df=2")]
#[layout(bits = "011110 op:4 11100 lane ws/rs:5 wd/rd:5 011001 df=3")]
#[outputs(wd)]
pub struct elm {}

/// ELM without a lane: a copy of a whole register.
#[format(Mips)]
#[layout(bits = "011110 op:4 111110 ws/rs/cs:5 wd/rd/cd:5 011001")]
#[flags(MoveReg, UnmodeledSideEffects)]
pub struct elm_move {}

/// MI10: a vector, a base register and an offset in lanes.
#[format(Mips)]
#[layout(bits = "011110 offset:10 base:5 wd:5 op:4 df:2")]
pub struct mi10 {}

/// A branch on a vector, in the opcode space of the floating-point unit.
#[format(Mips)]
#[layout(bits = "010001 op:5 wt:5 offset:16")]
pub struct vector_branch {}

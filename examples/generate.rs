//! Builds a kernel from typed instructions and labels: a loop that raises each lane's `v0` to the power in `s0`.
//!
//! `cargo run --example generate -- [CPU]`

use anyhow::Context;
use isa_amdgpu::operand::{Scalar, Vgpr};
use isa_amdgpu::scalar::operands::{BranchOffset, ExitCode};
use isa_amdgpu::scalar::{Sop2, Sopc, Sopp};
use isa_amdgpu::vector::shapes::Binary;
use isa_amdgpu::vector::{Float, Form};
use isa_amdgpu::{Decoder, Gfx, Instruction, InstructionSet, Processor, Typed};

fn main() -> anyhow::Result<()> {
    let cpu = std::env::args().nth(1).unwrap_or("gfx1100".into());
    let gfx = Gfx::from_name(&cpu).with_context(|| format!("unknown processor `{cpu}`"))?;
    let (count, base, power) = (Scalar::Sgpr(0), Vgpr(0), Vgpr(1));

    let mut code = isa_amdgpu::asm::builder(gfx);
    let (again, done) = (code.label(), code.label());
    // Text and typed values mix freely.
    code.push(Instruction::parse(gfx, "v_mov_b32 v1, 1.0")?)?;
    code.bind(again)?;
    code.push(Sopc::SCmpEqU32 { src0: count.into(), src1: 0.into() })?;
    code.branch(Sopp::SCbranchScc1 { target: BranchOffset(0) }, done)?;
    code.push(Float::VMulF32(Binary { vdst: power.into(), src0: base.into(), src1: power.into(), form: Form::E32 }))?;
    code.push(Sop2::SSubU32 { sdst: count.into(), src0: count.into(), src1: 1.into() })?;
    code.branch(Sopp::SBranch { target: BranchOffset(0) }, again)?;
    code.bind(done)?;
    code.push(Sopp::SEndpgm { imm: ExitCode(0) })?;

    for decoded in Decoder::new(gfx, &code.finish(0)?) {
        let decoded = decoded?;
        println!("{:4x}  {:02x?}  {}", decoded.offset, decoded.bytes, decoded.instruction.display(gfx));
    }
    Ok(())
}
